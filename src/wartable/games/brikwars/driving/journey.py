"""A machine's move under way, from one thing that happens to the next (§ 4.2)."""

from operator import attrgetter
from typing import Self

from msgspec.structs import replace

from wartable.engine import Effect, Steps
from wartable.games.brikwars.driving.advancing import advance
from wartable.games.brikwars.driving.course import FRESH, Leg, Progress
from wartable.games.brikwars.driving.forecast import IMPACT, MISHAPS, forecast
from wartable.games.brikwars.driving.ground import HitGround
from wartable.games.brikwars.driving.handling import Handling, is_machine
from wartable.games.brikwars.driving.overturning import is_overturned
from wartable.games.brikwars.driving.running import Halt, Run
from wartable.games.brikwars.driving.speed import set_speed, speed_of
from wartable.games.brikwars.driving.surfaces import Aground, BottomedOut, Flooded
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.movement.routes import Route, Stop
from wartable.games.brikwars.movement.walking import Moving
from wartable.games.brikwars.physics.collisions import Collide
from wartable.games.brikwars.physics.falling import Settle
from wartable.games.brikwars.physics.motion import Motion
from wartable.games.brikwars.pieces import Mark
from wartable.games.brikwars.state import Battle
from wartable.tabletop import ahead

UNSEEN = Route(())
_HELD = {"stuck": BottomedOut.name, "flooded": Flooded.name, "aground": Aground.name}
_NUDGE = 0.01
"""Inches."""


class Journey(Moving, frozen=True):
    """`route` goes as far as the first thing that it hits, and it has gone `done` inches of it."""

    helm: Handling
    legs: tuple[Leg, ...]
    progress: Progress
    moving: bool
    """It is not only turning on the spot, so if its speed is 0 then something has stopped it."""
    stops: tuple[Stop, ...] = ()
    done: float = 0

    def verb(self, run: Run) -> str:
        raise NotImplementedError

    def upset(self, battle: Battle, run: Run, halt: Halt) -> Steps:
        """It has come to a Harsh Turn, or to something that trips or derails it."""
        raise NotImplementedError

    def onward(self, battle: Battle) -> Steps:
        """From where it is, at the start or once it has got past something."""
        return (self.laid_out(battle),)

    def laid_out(self, battle: Battle) -> Self:
        machine, speed = self.unit, speed_of(battle, self.unit)
        route = forecast(battle, self.helm, speed, self.legs, self.progress).route
        stops = [Stop(max(0, each.inches - self.done), each.step) for each in self.stops]
        for trait in battle.profile(machine).traits[Trait.drive_stops]:
            stops += trait.drive_stops(battle, machine, route)
        return replace(self, route=route, stops=(), done=0).with_stops(stops)

    def with_stops(self, more: list[Stop]) -> Self:
        return replace(self, stops=tuple(sorted((*self.stops, *more), key=attrgetter("inches"))))

    def is_over(self, battle: Battle) -> bool:
        machine = self.unit
        if not is_machine(battle, machine) or is_overturned(battle, machine):
            return True
        stopped = self.moving and not speed_of(battle, machine)
        return stopped or bool(self.helm.grounded and battle.carrier(machine))

    def apply(self, battle: Battle) -> Steps:
        if self.is_over(battle):
            return ()
        run = Run(battle, self.helm, speed_of(battle, self.unit), self.legs, self.progress)
        halt = run.go(self.stops[0].inches - self.done) if self.stops else run.go()
        rest = replace(self, legs=tuple(run.legs), progress=run.progress, done=self.done + run.gone)
        return (*advance(battle, run, self.verb(run)), *rest._after(battle, run, halt))

    def _after(self, battle: Battle, run: Run, halt: Halt) -> Steps:
        machine, (why, other) = self.unit, halt
        if why == "done" or (why == "buffers" and self.helm.drive.medium != "train"):
            return ()
        if why == "pause":
            return self.stops[0].step, replace(self, stops=self.stops[1:])
        if why == "collision":
            return self._collide(battle, run, other)
        if why in ("harsh", "trip", "derail"):
            return self.upset(battle, run, halt)
        report(battle, self.helm, halt)
        if why == "fall":
            return Settle(machine), _Landed(self, run.z)
        set_speed(battle, machine, 0)
        if why in _HELD:
            battle.mark(machine, Mark(_HELD[why], other))
        bow = ahead(run.hull.at, run.heading, run.hull.bow + _NUDGE)
        return (HitGround(machine, run.speed, bow),) if why == "aground" else ()

    def _collide(self, battle: Battle, run: Run, other: str) -> Steps:
        """`brikwars.crash.impact`. What it meets a second time was not knocked clear."""
        machine, struck, key = self.unit, self.progress.struck, _key(battle, other)
        if key in struck or not run.speed:
            return _stop_short(battle, machine, other)
        rest = replace(self, progress=replace(self.progress, struck=(*struck, key)))
        motion = Motion(run.heading % 360, run.speed)
        return Collide(run.striker, other, motion, machine), _Check(rest, other, key)


def report(battle: Battle, helm: Handling, halt: Halt) -> None:
    label, text, rule = MISHAPS[halt.why]
    text = f"{label.lower()} {text.format(halt.piece and battle.label(halt.piece))}"
    battle.log(rule, f"{battle.label(helm.machine)} {text}!", helm.seat)


def _key(battle: Battle, piece: str) -> str:
    """What is left of something keeps its id, but is not the thing that was hit."""
    return f"{piece} {battle.things[piece].kind}" if piece in battle.things else piece


def _stop_short(battle: Battle, machine: str, other: str) -> Steps:
    text = f"{battle.label(machine)} is brought up short by {battle.label(other)}."
    battle.log(IMPACT, text, battle.roller(machine))
    set_speed(battle, machine, 0)
    return ()


class _Check(Effect[Battle], frozen=True):
    """It stops if what it has hit is still against it, even with none of its move left."""

    journey: Journey
    other: str
    key: str

    def apply(self, battle: Battle) -> Steps:
        journey, machine = self.journey, self.journey.unit
        if journey.is_over(battle) or not (speed := speed_of(battle, machine)):
            return ()
        nudge = replace(journey.legs[0], inches=min(_NUDGE, journey.legs[0].inches))
        halt = Run(battle, journey.helm, speed, (nudge,), FRESH).go()
        if halt == ("collision", self.other) and _key(battle, self.other) == self.key:
            return _stop_short(battle, machine, self.other)
        return journey.onward(battle)


class _Landed(Effect[Battle], frozen=True):
    """After a fall it drives on, if it did come down."""

    journey: Journey
    z: float

    def apply(self, battle: Battle) -> Steps:
        journey = self.journey
        fell = not journey.is_over(battle) and battle.things[journey.unit].z < self.z
        return journey.onward(battle) if fell else ()
