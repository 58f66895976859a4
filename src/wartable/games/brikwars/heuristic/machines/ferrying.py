"""Taking a vehicle to a place, with no thought of fighting."""

import math
from collections.abc import Iterator
from functools import partial

from wartable.engine import Answer
from wartable.games.brikwars.driving.handling import driven_by, handling
from wartable.games.brikwars.driving.order import undrivable
from wartable.games.brikwars.driving.speed import speed_of
from wartable.games.brikwars.flying.flight import FLIGHT, manoeuvres
from wartable.games.brikwars.flying.heights import medium_of
from wartable.games.brikwars.heuristic.gunnery import order
from wartable.games.brikwars.heuristic.machines.courses import Course, courses, risk
from wartable.games.brikwars.heuristic.machines.flight import is_open
from wartable.games.brikwars.state import Battle
from wartable.tabletop import Point, bearing, turn

_NEAR = 5
"""Inches from its goal at which a Hover Flyer is content to land."""
_ABOUT_FACE = 2
"""The inches that it counts as, to end with its back to the goal."""


def heading_for(battle: Battle, unit: str, goal: Point, *, lands: bool = False) -> Iterator[Answer]:
    """The safe courses for what a unit drives, from the one that ends nearest."""
    machine = driven_by(battle, unit)
    if undrivable(battle, machine):
        return
    hull, medium = battle.things[machine], medium_of(battle, machine)
    if lands and not hull.aloft and not speed_of(battle, machine) and hull.at == goal:
        yield order(unit, "drive", speed=0, **{FLIGHT: "taxi"} if medium == "hover" else {})
    wishes = [""]
    if medium in ("flyer", "hover"):
        open_to = manoeuvres(battle, machine, speed_of(battle, machine))
        wishes = ["land"] * (lands and medium == "hover" and "land" in open_to) + open_to[:1]
    for wish in wishes:
        keys = {FLIGHT: wish} if wish else {}
        helm = handling(battle, machine, keys)
        found = sorted(courses(battle, helm, goal, 0), key=partial(_astray, goal))
        for course in found:
            if wish == "land":
                near = math.dist(course.end.at, goal) <= _NEAR
                fit = near and is_open(battle, machine, course.end, 0)
            else:
                fit = not risk(battle, helm, course)
            if fit:
                yield order(unit, "drive", **keys, speed=course.speed, **course.keys)
                return


def _astray(goal: Point, course: Course) -> float:
    gap, aside = (
        math.dist(course.end.at, goal),
        turn(course.end.facing, bearing(course.end.at, goal)),
    )
    return gap + min(gap, _ABOUT_FACE) * abs(aside) / 180
