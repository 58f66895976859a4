"""The moves that a machine might make, and whether it would live through one and the next."""

import dataclasses
import math
from collections.abc import Iterator
from typing import NamedTuple

from msgspec.structs import replace

from wartable.engine import Answer, Refusal
from wartable.games.brikwars.driving.course import FRESH, Leg
from wartable.games.brikwars.driving.forecast import Forecast, forecast
from wartable.games.brikwars.driving.handling import Handling, bound_speed
from wartable.games.brikwars.driving.steering import STRAIGHT, TOWARD, legs_of, ways_to_steer
from wartable.games.brikwars.driving.turning import Turned
from wartable.games.brikwars.heuristic.footwork import route_peril
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.pieces import NOBODY, Mark, without
from wartable.games.brikwars.state import Battle
from wartable.tabletop import Point, ahead
from wartable.tabletop.hulls import Hull
from wartable.tabletop.measuring import PLACES, rounded

_TURNS = (30, -30, 60, -60, 100, -100, 170, -170)
_HARD_OVER = (150, -150)
_FORESIGHT = 4
"""Moves. In so many, whatever cannot stop can come full circle."""
_BUMP = 2
"""A speed at which a collision is only a nudge."""


class Course(NamedTuple):
    keys: Answer
    """`steer`, and its `to`."""
    speed: float
    legs: tuple[Leg, ...]
    end: Hull
    track: tuple[Point, ...]
    """These two are as if the table were empty."""


def courses(battle: Battle, helm: Handling, goal: Point, short: float) -> Iterator[Course]:
    """At each of a few speeds: straight on, toward the goal, and fanning out to both sides.

    One of the speeds would leave it `short` inches from the goal.
    """
    thing, low, high = battle.things[helm.machine], helm.slowest, helm.fastest
    stride = battle.rules.skill.fast_attacker - 0.1
    wanted = (high, low, 0, high / 2, high / 4, stride, math.dist(thing.at, goal) - short)
    for speed in dict.fromkeys([round(helm.nearest(each), PLACES) for each in wanted]):
        goals: list[Point | None] = [None]
        if TOWARD in ways_to_steer(battle, helm) and (speed or helm.pivots):
            way, far = thing.facing + 180 * (speed < 0), max(2 * abs(speed), 6)
            turns = _TURNS if speed >= 0 else _TURNS[2:4]
            goals += [goal, *[ahead(thing.at, way + each, far) for each in turns]]
        found = (_course(battle, helm, speed, each) for each in goals)
        yield from {course.legs: course for course in reversed([*filter(None, found)])}.values()


def _course(battle: Battle, helm: Handling, speed: float, goal: Point | None) -> Course | None:
    keys: Answer = {"steer": STRAIGHT}
    if goal:
        keys = {"steer": TOWARD, "to": list(rounded(battle.table.clamp(goal)))}
    legs = legs_of(battle, helm, speed, keys)
    if isinstance(legs, Refusal):
        return None
    end = battle.things[helm.machine].hull
    track = [end.at]
    for leg in legs:
        track.append(ahead(track[-1], leg.heading, leg.inches * leg.stretch))
        end = end._replace(at=track[-1], facing=leg.facing)
    return Course(keys, speed, legs, end, tuple(track))


def risk(battle: Battle, helm: Handling, course: Course) -> float:
    """0 if it is safe. A mishap now is worse than one to come, and worse the faster it is."""
    seen = forecast(battle, helm, course.speed, course.legs, FRESH)
    if not _is_clear(battle, helm, seen):
        return 1 + abs(course.speed) / _BUMP
    return 0 if _has_way_out(battle, helm, course.speed, seen, _FORESIGHT) else 1


def _is_clear(battle: Battle, helm: Handling, seen: Forecast) -> bool:
    """Enemies on foot are run down."""
    why, other = seen.halt
    if battle.traits[Trait.peril] and route_peril(battle, helm.machine, seen.route):
        return False
    if why == "collision" and other in battle.units and helm.grounded:
        team = battle.team(battle.units[other].seat)
        return team not in (NOBODY, battle.team(helm.seat)) and helm.drive.medium != "flyer"
    return why == "done"


def _has_way_out(
    battle: Battle,
    helm: Handling,
    speed: float,
    seen: Forecast,
    moves: int,
    turns: tuple[int, ...] = (0, *_HARD_OVER),
) -> bool:
    """Whether, braking all that it may, it can stop or keep turning one way."""
    later = dataclasses.replace(helm, speed=speed, answer={})
    bound_speed(battle, later, helm.drive.acceleration)
    stalls = helm.drive.medium == "flyer" and not helm.grounded
    speed = later.nearest(battle.rules.flyer.minimum_speed if stalls else 0)
    if not speed or not moves:
        return True
    trial = _moved(battle, helm.machine, seen)
    at, way = seen.end.at, seen.end.facing + 180 * (speed < 0)
    for each in turns if helm.steers else (0,):
        goal = ahead(at, way + each, abs(speed)) if each else None
        if course := _course(trial, later, speed, goal):
            then = forecast(trial, later, speed, course.legs, FRESH)
            onward = (each,) if each else _HARD_OVER if stalls else turns
            clear = _is_clear(trial, later, then)
            if clear and _has_way_out(trial, later, speed, then, moves - 1, onward):
                return True
    return False


def _moved(battle: Battle, machine: str, seen: Forecast) -> Battle:
    """The copy keeps its Land, which is slow to build: a machine is never in its own way."""
    trial, thing, run = battle.copy(), battle.things[machine], seen.run
    marks = (*without(thing.marks, Turned.name), Mark(Turned.name, amount=min(run.since, 1000)))
    end = seen.end
    trial.things[machine] = replace(thing, at=end.at, facing=end.facing, z=run.z, marks=marks)
    return trial
