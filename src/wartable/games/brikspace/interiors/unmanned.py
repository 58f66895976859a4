"""What a ship does without, for each console that was not worked.

Topic "unmanned": `{"action": "give-up", "systems": [n, ...]}`, where the engines are -1.
"""

from msgspec.structs import replace

from wartable.engine import Action, Answer, Ask, Cue, Decision, Item, Steps, Subset
from wartable.engine.names import counted, series
from wartable.games.brikspace.craft import ENGINES, Craft
from wartable.games.brikspace.interiors.consoles import UNMANNED
from wartable.games.brikspace.state import Battle
from wartable.games.brikspace.words import naming


def restore(battle: Battle, ship: str) -> None:
    craft = battle.craft[ship]
    parts = [replace(part, unmanned=False) if part.unmanned else part for part in craft.parts]
    battle.change(ship, parts=tuple(parts), unpiloted=False)


def systems(ship: Craft) -> list[int]:
    """The undestroyed weapons and abilities by their places, and then the engines."""
    parts = [number for number, part in enumerate(ship.parts) if part.hit_points]
    return parts + [ENGINES] * bool(ship.engines)


class GiveUp(Ask[Battle], frozen=True):
    """It is answered unasked if there is nothing to give up, or everything."""

    seat: int
    ship: str

    def question(self, battle: Battle) -> Decision | None:
        ship, deck = battle.live_ship(self.ship), battle.deck(self.ship)
        if not (ship and deck and ship.controller == self.seat):
            return None
        items = tuple([Item(number, ship.component_label(number)) for number in systems(ship)])
        empty = len(deck.unmanned())
        count = min(empty, len(items))
        choice = Subset("systems", "Weapons and systems", UNMANNED, items, count, count)
        action = Action("give-up", "Do without", UNMANNED, (naming("ship", ship, UNMANNED), choice))
        prompt = f"{ship.name} has {counted(empty, 'unmanned console')}. Choose {count} to give up."
        return Decision(self.seat, "unmanned", prompt, UNMANNED, (action,))

    def answered(self, battle: Battle, answer: Answer) -> Steps:
        ship, lost = battle.craft[self.ship], answer["systems"]
        for number in lost:
            ship = ship.with_part(number, unmanned=True) if number != ENGINES else ship
        battle.put(replace(ship, unpiloted=ENGINES in lost))
        # What is given up stops working for the crew, and what they have back for a hijacker.
        battle.running = tuple(
            run
            for run in battle.running
            if run.ship != ship.id
            or (
                run.part not in lost
                if battle.sides[run.seat] == ship.side
                else run.part in lost or run.part not in ship.passives
            )
        )
        if lost:
            names = series(ship.component_label(number) for number in lost)
            cue = Cue("pulse", ship.id, style="emp", text="Unmanned")
            battle.log(UNMANNED, f"{ship.name} does without its {names}.", self.seat, cue=cue)
        return ()
