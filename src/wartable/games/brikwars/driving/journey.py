"""A machine's move under way, from one thing that happens to the next (§ 4.2).

Its player is asked how to go on after a skid, and to steer a move that is forced. That question's
topic is `steer`, and its actions are the ways to steer of the `drive` order.
"""

import dataclasses
from collections.abc import Mapping
from operator import attrgetter
from typing import Any

from msgspec.structs import replace

from wartable.engine import (
    Action,
    Answer,
    Ask,
    Cue,
    Decision,
    Effect,
    Preview,
    Refusal,
    Steps,
)
from wartable.games.brikwars.crew.aboard import driver_of
from wartable.games.brikwars.driving.course import FRESH, Leg, Progress
from wartable.games.brikwars.driving.crushing import imperil
from wartable.games.brikwars.driving.forecast import (
    IMPACT,
    MISHAPS,
    ROLLOVER,
    drive_preview,
    forecast,
    harsh_ur,
    top_heavy,
)
from wartable.games.brikwars.driving.ground import HitGround
from wartable.games.brikwars.driving.handling import Handling, handling, is_machine
from wartable.games.brikwars.driving.overturning import Overturn, is_overturned
from wartable.games.brikwars.driving.params import steering_options
from wartable.games.brikwars.driving.piloting import HARSH_TURN, PilotingRoll
from wartable.games.brikwars.driving.running import Halt, Run
from wartable.games.brikwars.driving.speed import (
    SKID,
    SPEED,
    course_of,
    set_skid,
    set_speed,
    speed_of,
)
from wartable.games.brikwars.driving.steering import legs_of
from wartable.games.brikwars.driving.surfaces import Aground, BottomedOut, Flooded
from wartable.games.brikwars.driving.turning import note_run
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.movement.routes import Route, Stop
from wartable.games.brikwars.movement.walking import Moving
from wartable.games.brikwars.physics.collisions import Collide
from wartable.games.brikwars.physics.falling import Settle, riders
from wartable.games.brikwars.physics.motion import Motion
from wartable.games.brikwars.pieces import Mark
from wartable.games.brikwars.ranged.opportunity import Spotted
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.victory import standing
from wartable.games.brikwars.wording import inches
from wartable.tabletop import ahead

_UNSEEN = Route(())
_HELD = {"stuck": BottomedOut.name, "flooded": Flooded.name, "aground": Aground.name}


class SetOff(Effect[Battle], frozen=True):
    """Lays out the rest of the move, and shows it to whoever may take Opportunity Fire."""

    helm: Handling
    answer: Mapping[str, Any]
    progress: Progress = FRESH

    def apply(self, battle: Battle) -> Steps:
        helm, progress = self.helm, self.progress
        if not is_machine(battle, helm.machine):
            return ()
        speed = speed_of(battle, helm.machine)
        legs = _legs(battle, helm, self.answer, progress)
        route = forecast(battle, helm, speed, legs, progress).route
        journey = Journey(helm.machine, route, helm, legs, progress, bool(speed))
        return (Spotted(journey) if route.end.inches else journey,)


def _legs(
    battle: Battle, helm: Handling, answer: Mapping[str, Any], progress: Progress
) -> tuple[Leg, ...]:
    """A path that has become too much for the machine since it was given is not followed."""
    legs = legs_of(battle, helm, speed_of(battle, helm.machine), answer, progress)
    return _legs(battle, helm, {}, progress) if isinstance(legs, Refusal) else legs


class Steer(Ask[Battle], frozen=True):
    helm: Handling
    progress: Progress = FRESH

    def question(self, battle: Battle) -> Decision | None:
        if not is_machine(battle, self.helm.machine):
            return None
        helm, seats = self._helm(battle), standing(battle)
        options = steering_options(battle.copy(), lambda _: helm, self.progress)
        actions = tuple([Action(str(it.value), it.label, SPEED, it.params) for it in options])
        left = abs(helm.fastest) - self.progress.spent
        prompt = f"{battle.label(helm.machine)} has {inches(left)} still to go. Steer it."
        if helm.seat not in seats:
            return Decision(seats[0], "steer", prompt, SPEED, actions[:1])
        return Decision(helm.seat, "steer", prompt, SPEED, actions)

    def answered(self, battle: Battle, answer: Answer) -> Steps:
        return (SetOff(self.helm, {**answer, "steer": answer["action"]}, self.progress),)

    def preview(self, battle: Battle, seat: int, answer: Answer) -> Preview:
        helm, progress = self._helm(battle), self.progress
        legs = _legs(battle, helm, {**answer, "steer": answer["action"]}, progress)
        seen = forecast(battle, helm, helm.fastest, legs, progress)
        return drive_preview(battle, helm, helm.fastest, seen)

    def _helm(self, battle: Battle) -> Handling:
        speed = speed_of(battle, self.helm.machine)
        return dataclasses.replace(self.helm, slowest=speed, fastest=speed)


class Journey(Moving, frozen=True):
    """`route` is what others were shown, and `done` the inches of it that it has gone."""

    helm: Handling
    legs: tuple[Leg, ...]
    progress: Progress
    moving: bool
    """It is not only turning on the spot, so if its speed is 0 then something has stopped it."""
    stops: tuple[Stop, ...] = ()
    done: float = 0
    tumbling: bool = False

    def with_stops(self, more: list[Stop]) -> "Journey":
        return replace(self, stops=tuple(sorted((*self.stops, *more), key=attrgetter("inches"))))

    def apply(self, battle: Battle) -> Steps:
        helm, machine = self.helm, self.unit
        if not is_machine(battle, machine) or is_overturned(battle, machine):
            return ()
        speed = speed_of(battle, machine)
        if (self.moving and not speed) or (helm.grounded and battle.carrier(machine)):
            return ()
        if helm.steers and helm.driver and not self.tumbling and not _steerable(battle, machine):
            helm = dataclasses.replace(helm, steers=False, driver="")
            return (replace(self, helm=helm, legs=_legs(battle, helm, {}, self.progress)),)
        run = Run(battle, helm, speed, self.legs, self.progress)
        halt = run.go(self.stops[0].inches - self.done) if self.stops else run.go()
        rest = replace(self, legs=tuple(run.legs), progress=run.progress, done=self.done + run.gone)
        return (*self._make(battle, run), *rest._after(battle, run, halt))

    def _make(self, battle: Battle, run: Run) -> Steps:
        machine, hull = self.unit, run.hull
        thing, done = battle.things[machine], battle.activation(machine)
        set_skid(battle, machine, run.skid, (run.heading - run.astern) % 360)
        note_run(battle, self.helm, run.since)
        if not run.gone and hull.facing == thing.facing:
            return ()
        stranded = [each for each in riders(battle, machine) if not battle.carrier(each)]
        battle.tally(machine, travelled=done.travelled + run.gone, heading=run.heading % 360)
        battle.change(machine, facing=hull.facing)
        for trait in battle.profile(machine).traits[Trait.covers]:
            trait.covers(battle, machine, [point.at for point in run.points])
        if battle.listener:
            verb = "tumbles" if self.tumbling else "reverses" if run.astern else "travels"
            text = f"{verb} {inches(run.gone)}" if run.gone else "turns on the spot"
            if hull.facing != thing.facing:
                text += f", and faces {round(hull.facing) % 360}°"
            path = tuple([(round(it.at[0], 2), round(it.at[1], 2)) for it in run.points])
            cue = Cue("walk", machine, path=path) if len(path) > 2 else None
            battle.log(SPEED, f"{thing.name} {text}.", self.helm.seat, cue=cue)
        return (*battle.relocate(machine, hull.at, run.z), *map(Settle, stranded))

    def _after(self, battle: Battle, run: Run, halt: Halt) -> Steps:
        machine, (why, other) = self.unit, halt
        if why == "done" or (why == "buffers" and self.helm.drive.medium != "train"):
            return ()
        if why == "pause":
            return self.stops[0].step, replace(self, stops=self.stops[1:])
        if why == "harsh":
            ur, spun = harsh_ur(battle, run.progress), run.legs[0].spun
            run.dare()
            made = replace(self, legs=tuple(run.legs), progress=run.progress)
            lost = LoseGrip(self.helm, run.progress, spun)
            return (PilotingRoll(machine, ur, HARSH_TURN, (made,), (lost,)),)
        if why == "collision":
            return self._collide(battle, run, other)
        if why == "trip" and self.tumbling:
            return (replace(self, legs=tuple([replace(leg, skid=0) for leg in self.legs])),)
        label, text, rule = MISHAPS[why]
        text = f"{label.lower()} {text.format(other and battle.label(other))}"
        battle.log(rule, f"{battle.label(machine)} {text}!", self.helm.seat)
        if why in ("trip", "derail"):
            return (RollOver(machine),)
        if why == "fall":
            return Settle(machine), _Landed(self, run.z)
        set_speed(battle, machine, 0)
        if why in _HELD:
            battle.mark(machine, Mark(_HELD[why], other))
        bow = ahead(run.hull.at, run.heading, run.hull.bow + 0.01)
        return (HitGround(machine, run.speed, bow),) if why == "aground" else ()

    def _collide(self, battle: Battle, run: Run, other: str) -> Steps:
        """`brikwars.crash.impact`. What it meets a second time was not knocked clear."""
        machine, struck, key = self.unit, self.progress.struck, _key(battle, other)
        if key in struck or not run.speed:
            return _stop_short(battle, machine, other)
        rest = replace(self, progress=replace(self.progress, struck=(*struck, key)))
        motion = Motion(run.heading % 360, run.speed)
        return Collide(machine, other, motion), _Check(rest, other, key)


def _key(battle: Battle, piece: str) -> str:
    """What is left of something keeps its id, but is not the thing that was hit."""
    return f"{piece} {battle.things[piece].kind}" if piece in battle.things else piece


def _stop_short(battle: Battle, machine: str, other: str) -> Steps:
    text = f"{battle.label(machine)} is brought up short by {battle.label(other)}."
    battle.log(IMPACT, text, battle.roller(machine))
    set_speed(battle, machine, 0)
    return ()


def _steerable(battle: Battle, machine: str) -> bool:
    figures = battle.profile(machine).drive
    return bool(driver_of(battle, machine) and figures and figures.steers)


class _Check(Effect[Battle], frozen=True):
    """It stops if what it has hit is still against it, even with none of its move left."""

    journey: Journey
    other: str
    key: str

    def apply(self, battle: Battle) -> Steps:
        journey, machine = self.journey, self.journey.unit
        if not is_machine(battle, machine) or not (speed := speed_of(battle, machine)):
            return ()
        nudge = replace(journey.legs[0], inches=min(0.01, journey.legs[0].inches))
        halt = Run(battle, journey.helm, speed, (nudge,), FRESH).go()
        if halt == ("collision", self.other) and _key(battle, self.other) == self.key:
            return _stop_short(battle, machine, self.other)
        return (journey,)


class _Landed(Effect[Battle], frozen=True):
    """After a fall it drives on, if it did come down."""

    journey: Journey
    z: float

    def apply(self, battle: Battle) -> Steps:
        machine = self.journey.unit
        fell = is_machine(battle, machine) and battle.things[machine].z < self.z
        return (self.journey,) if fell else ()


class LoseGrip(Effect[Battle], frozen=True):
    helm: Handling
    progress: Progress
    facing: float

    def apply(self, battle: Battle) -> Steps:
        helm, machine = self.helm, self.helm.machine
        if not is_machine(battle, machine):
            return ()
        thing, speed = battle.things[machine], speed_of(battle, machine)
        if top_heavy(battle, helm, thing.at, course_of(battle, machine)):
            return (RollOver(machine),)
        length = helm.drive.class_number if speed else 0
        set_skid(battle, machine, length, thing.facing)
        text = (
            f"{thing.name} skids for {inches(length)}!" if speed else f"{thing.name} slews round."
        )
        battle.log(SKID, text, helm.seat, cue=Cue("pulse", machine, text="Screeech!"))
        line = course_of(battle, machine)
        legs = (Leg(0, line, self.facing, skid=length, turns=True),)
        swing = Journey(machine, _UNSEEN, helm, legs, self.progress, moving=False)
        return swing, _Recover(helm, self.progress)


class _Recover(Effect[Battle], frozen=True):
    helm: Handling
    progress: Progress

    def apply(self, battle: Battle) -> Steps:
        left = abs(speed_of(battle, self.helm.machine)) - self.progress.spent
        return (Steer(self.helm, self.progress),) if left > 1e-6 else ()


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
        helm = handling(battle, machine)
        legs = (Leg(speed, course_of(battle, machine), thing.facing),)
        slide = Journey(machine, _UNSEEN, helm, legs, FRESH, moving=True, tumbling=True)
        return (*imperil(battle, machine, speed), slide, Overturn(machine))
