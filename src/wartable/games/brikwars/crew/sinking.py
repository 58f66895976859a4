"""The end of a Boat (`brikwars.boat.water`)."""

from wartable.engine import Cue, Effect, Step, Steps
from wartable.games.brikwars.combat.casualties import Destroy
from wartable.games.brikwars.crew.aboard import BUILT_IN, abandon, aboard, disembark
from wartable.games.brikwars.state import Battle

RULE = "brikwars.boat.water"


class Sink(Effect[Battle], frozen=True):
    """It is destroyed, and whatever was aboard is left in the water."""

    machine: str

    def apply(self, battle: Battle) -> Steps:
        machine, steps = self.machine, list[Step]()
        if machine not in battle.things or not battle.things[machine].design:
            return ()
        if leaps := abandon(battle, machine):
            return (*leaps, self)
        cue = Cue("pulse", machine, style="fall", text="Glub!")
        battle.log(RULE, f"{battle.label(machine)} sinks, with dignity and bubbles.", cue=cue)
        for piece, place in aboard(battle, machine).items():
            if place != BUILT_IN:
                steps += disembark(battle, piece)
        return (Destroy(machine), *steps)
