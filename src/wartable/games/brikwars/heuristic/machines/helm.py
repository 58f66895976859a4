"""Driving, sailing, flying and walking a robot: the best course that is safe."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from wartable.engine import Answer
from wartable.games.brikwars.driving.handling import Handling, driven_by, handling
from wartable.games.brikwars.driving.order import undrivable
from wartable.games.brikwars.driving.speed import speed_of
from wartable.games.brikwars.flying.flight import FLIGHT
from wartable.games.brikwars.heuristic.chores import any_way
from wartable.games.brikwars.heuristic.gunnery import order
from wartable.games.brikwars.heuristic.machines import flight
from wartable.games.brikwars.heuristic.machines.courses import Course, courses, risk
from wartable.games.brikwars.heuristic.machines.stations import Station
from wartable.games.brikwars.heuristic.machines.theatre import Theatre
from wartable.games.brikwars.robots.brain import brain_of


class Plan(NamedTuple):
    risk: float
    answer: Answer


def driving(theatre: Theatre, unit: str) -> Iterator[Answer]:
    """A Robot Brain is left to its program."""
    battle = theatre.battle
    if not (machine := driven_by(battle, unit)):
        return
    if brain_of(battle, unit):
        return
    yield from any_way(battle, unit, "rise")
    drive = battle.profile(machine).drive
    if not (drive and (drive.driven or speed_of(battle, machine))) or undrivable(battle, machine):
        return
    station, plans = Station(theatre, machine), list[Plan]()
    for wish in flight.wishes(battle, machine, station) or [""]:
        keys = {FLIGHT: wish} if wish else {}
        if plan := _manoeuvre(station, handling(battle, machine, keys), wish):
            plans.append(Plan(plan.risk, order(unit, "drive", **keys, **plan.answer)))
            if not plan.risk:
                break
    yield from [plan.answer for plan in sorted(plans, key=lambda plan: plan.risk)]


def _manoeuvre(station: Station, helm: Handling, wish: str) -> Plan | None:
    """A Flyer's strip has been looked over already."""
    if helm.drive.medium == "flyer" and wish in ("take-off", "land"):
        least = station.theatre.battle.rules.flyer.minimum_speed
        return Plan(0, {"speed": round(helm.nearest(least), 2)})
    return _safest(station, helm, lands=wish == "land")


def _safest(station: Station, helm: Handling, *, lands: bool) -> Plan | None:
    """Courses are ranked as if the table were empty, and only then tried, the best first."""
    battle = station.theatre.battle
    found = list(courses(battle, helm, station.quarry.body.at, station.wanted))
    if lands:
        found = [it for it in found if flight.is_open(battle, helm.machine, it.end, 0)]
    found.sort(key=lambda it: -_worth(station, helm, it, lands=lands))
    best = Plan(math.inf, {})
    for course in found:
        danger = 0 if lands else risk(battle, helm, course)
        if danger < best.risk:
            best = Plan(danger, {"speed": course.speed, **course.keys})
        if not danger:
            break
    return best if best.answer else None


def _worth(station: Station, helm: Handling, course: Course, *, lands: bool) -> float:
    if helm.drive.medium == "flyer" and helm.grounded and station.weapons:
        return flight.room_ahead(station.theatre.battle, helm.machine, course.end)
    return station.worth(course.end, course.track, 0 if lands else course.speed)
