"""The Movement phase (`brikspace.turn.movement-phase`).

Topic "move", asked until every ship and pod has moved:
- `{"action": "move", "craft": id, ...}` with the keys of `course`.
- `{"action": "launch", "carrier": id, "craft": [ids], "side": degrees}`: `side` is the heading from
  the carrier's centre to where the first craft is put, and the others fan out from there.
- `{"action": "coast"}`: all that have not moved.
"""

from collections.abc import Iterator

from wartable.engine import Action, Answer, Ask, Barred, Choice, Decision, Effect, Preview, Steps
from wartable.games.brikspace.combat.aiming import DISABLED, UNMANNED
from wartable.games.brikspace.craft import Craft
from wartable.games.brikspace.forecast.facts import coasting_facts, move_facts
from wartable.games.brikspace.movement import bays
from wartable.games.brikspace.movement.course import helm_option, plot
from wartable.games.brikspace.movement.flight import Coast, fly
from wartable.games.brikspace.movement.ramming import COLLISIONS
from wartable.games.brikspace.state import Battle

_PHASE = "brikspace.turn.movement-phase"
_COAST = Action("coast", "Coast the rest", _PHASE, hint="They keep their vectors and facings")


def unmoved(battle: Battle) -> list[Craft]:
    """The active player's ships and pods that are yet to move."""
    seat, moved = battle.active, battle.moved
    return [
        each
        for each in battle.craft.values()
        if each.controller == seat and each.kind in ("ship", "pod") and each.id not in moved
    ]


def drifting_wrecks(battle: Battle) -> Steps:
    """`brikspace.wreck.drift`."""
    return [Coast(each) for each in battle.wrecks if battle.craft[each].controller == battle.active]


class MovementPhase(Effect[Battle], frozen=True):
    def apply(self, battle: Battle) -> Steps:
        battle.phase = "movement"
        return (*drifting_wrecks(battle), *_STEPS) if battle.wrecks else _STEPS


class MoveOrders(Ask[Battle], frozen=True):
    between_actions = True

    def question(self, battle: Battle) -> Decision | None:
        waiting = unmoved(battle)
        if not waiting:
            return None
        actions = []
        steered = [each for each in waiting if not (each.disabled or each.unpiloted)]
        if helms := [helm_option(battle, each) for each in steered]:
            craft = Choice("craft", "Craft", _PHASE, tuple(helms))
            actions.append(Action("move", "Move", _PHASE, (craft,)))
        if battle.docked and (
            able := [option for each in waiting if (option := bays.launch_option(battle, each))]
        ):
            carrier = Choice("carrier", "Carrier", bays.LAUNCH, tuple(able))
            actions.append(Action("launch", "Launch docked craft", bays.LAUNCH, (carrier,)))
        return Decision(battle.active, "move", "Move your ships.", _PHASE, (*actions, _COAST))

    def answered(self, battle: Battle, answer: Answer) -> Steps:
        if answer["action"] == "move":
            return (*fly(battle, plot(battle, answer)), self)
        if answer["action"] == "coast":
            return [Coast(each.id) for each in unmoved(battle)]
        carrier = battle.craft[answer["carrier"]]
        bays.launch(battle, battle.active, carrier, answer["craft"], answer["side"])
        return (self,)

    def preview(self, battle: Battle, seat: int, answer: Answer) -> Preview:
        if answer["action"] == "move":
            return move_facts(battle, plot(battle, answer))
        return coasting_facts(battle, unmoved(battle)) if answer["action"] == "coast" else ()

    def barred(self, battle: Battle, seat: int) -> Iterator[Barred]:
        for ship in battle.ships_of(seat):
            move, launch = (
                {"action": "move", "craft": ship.id},
                {"action": "launch", "carrier": ship.id},
            )
            if ship.id in battle.moved:
                yield Barred(move, f"Move {ship.name}", _PHASE, "It has already moved this turn.")
            elif ship.disabled:
                yield Barred(
                    move, f"Move {ship.name}", DISABLED.rule, "It is disabled, and coasts."
                )
            elif ship.unpiloted:
                reason = "Its engines were given up for want of crew, so it coasts."
                yield Barred(move, f"Move {ship.name}", UNMANNED.rule, reason)
            if battle.aboard(ship.id) and (
                ship.id in battle.moved or not bays.launch_option(battle, ship)
            ):
                reason = "A carrier launches before it moves, from a working bay with room outside."
                yield Barred(launch, f"Launch from {ship.name}", bays.LAUNCH, reason)
        reason = "Weapons fire in the Attack phase, once every ship has moved."
        yield Barred({"action": "fire"}, "Fire", "brikspace.turn.phases", reason)


_STEPS = (MoveOrders(), COLLISIONS, bays.Recover())
