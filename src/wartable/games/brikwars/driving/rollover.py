"""Rolling over (§ 4.2)."""

from msgspec.structs import replace

from wartable.engine import Cue, Effect, Steps
from wartable.games.brikwars.driving.course import FRESH, Leg
from wartable.games.brikwars.driving.crushing import imperil
from wartable.games.brikwars.driving.forecast import ROLLOVER
from wartable.games.brikwars.driving.handling import handling, is_machine
from wartable.games.brikwars.driving.journey import UNSEEN, Journey
from wartable.games.brikwars.driving.overturning import Overturn, is_overturned
from wartable.games.brikwars.driving.running import Halt, Run
from wartable.games.brikwars.driving.speed import course_of, speed_of
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.wording import inches


class RollOver(Effect[Battle], frozen=True):
    """`brikwars.crash.rollover`: it slides on for a whole turn's speed, and lies there."""

    machine: str

    def apply(self, battle: Battle) -> Steps:
        machine = self.machine
        if not is_machine(battle, machine) or is_overturned(battle, machine):
            return ()
        thing, speed = battle.things[machine], abs(speed_of(battle, machine))
        cue = Cue("pulse", machine, style="crash", text="Whoa!")
        battle.log(ROLLOVER, f"{thing.name} rolls over at {inches(speed)}!", thing.seat, cue=cue)
        legs = (Leg(speed, course_of(battle, machine), thing.facing),)
        slide = _Tumble(machine, UNSEEN, handling(battle, machine), legs, FRESH, moving=True)
        return (*imperil(battle, machine, speed), *slide.onward(battle), Overturn(machine))


class _Tumble(Journey, frozen=True):
    def verb(self, run: Run) -> str:
        return "tumbles"

    def upset(self, battle: Battle, run: Run, halt: Halt) -> Steps:
        """It is over already."""
        return (replace(self, legs=tuple([replace(leg, skid=0) for leg in self.legs])),)
