"""Using an enemy ship's weapons and abilities from its consoles (`brikspace.interior.hijack`).

Topic "hijack", as the Attack phase opens: "fire", "torpedo" or "activate" as in `combat.phase`, or
`{"action": "hold"}`.
"""

from wartable.engine import Action, Answer, Ask, Decision, Preview, Steps
from wartable.engine.names import counted
from wartable.games.brikspace.boarding.seizure import part_used, use, use_facts, uses
from wartable.games.brikspace.craft import Craft
from wartable.games.brikspace.interiors.plan import HELM
from wartable.games.brikspace.state import Battle

_RULE = "brikspace.interior.hijack"
_HOLD = Action("hold", "Use nothing more", _RULE)


def idle_parts(ship: Craft) -> list[int]:
    """Those that the controller did not use in their latest turn."""
    used = *ship.fired, *ship.activated
    return [
        number
        for number, part in enumerate(ship.parts)
        if part.hit_points and number not in used and (part.unmanned or number not in ship.passives)
    ]


def hijacks(battle: Battle) -> Steps:
    return [Hijack(battle.active, ship) for ship in battle.afloat()]


class Hijack(Ask[Battle], frozen=True):
    """It draws no responses."""

    seat: int
    ship: str

    def question(self, battle: Battle) -> Decision | None:
        seat, ship, deck = self.seat, battle.live_ship(self.ship), battle.deck(self.ship)
        if not (ship and deck) or ship.side == battle.sides[seat]:
            return None
        if ship.disabled:  # `brikspace.interior.disabled`
            return None
        consoles = [it for it, worker in deck.worked.items() if worker == seat and it != HELM]
        taken = [number for name, number in battle.seizures if name == ship.id]
        left, free = len(consoles) - len(taken), [n for n in idle_parts(ship) if n not in taken]
        if left < 1 or not (actions := uses(battle, seat, ship, free)):
            return None
        prompt = (
            f"Your minifigs hold {counted(left, 'console')} of {ship.name}. Use what it did not."
        )
        return Decision(seat, "hijack", prompt, _RULE, (*actions, _HOLD))

    def answered(self, battle: Battle, answer: Answer) -> Steps:
        if answer["action"] == _HOLD.name:
            return ()
        ship = battle.craft[self.ship]
        number = part_used(ship, answer)
        battle.seizures += ((ship.id, number),)
        battle.log(_RULE, f"A console gives the boarders {ship.parts[number].label}.", self.seat)
        return (*use(battle, self.seat, answer), self)

    def preview(self, battle: Battle, seat: int, answer: Answer) -> Preview:
        return use_facts(battle, seat, answer)
