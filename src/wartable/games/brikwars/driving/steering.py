"""From an order to its legs, and from a dragged point to an order."""

import math
from collections.abc import Mapping, Sequence
from typing import Any

from wartable.engine import Answer, Refusal
from wartable.games.brikwars.driving.course import FRESH, How, Leg, Progress, Turn
from wartable.games.brikwars.driving.handling import Handling, handling, unbidden_speed
from wartable.games.brikwars.driving.rails import along_rails
from wartable.games.brikwars.driving.turning import Plotter
from wartable.games.brikwars.state import Battle
from wartable.tabletop import Point, ahead, bearing, turn, within
from wartable.tabletop.measuring import PLACES, rounded

STRAIGHT, TOWARD, HARSHLY, PATH = "straight", "toward", "harshly", "path"
MOST_TURNS = 24

_GRAIN = 10**PLACES
_ON_COURSE = 0.5
"""Degrees."""
_THERE = 0.05
"""Inches."""


def steer_toward(
    battle: Battle, machine: str, speed: float | None, goal: Point, harsh: bool = False
) -> Answer:
    """The keys of a legal `drive` order that gets as near to a point as its steering allows.

    The speed is the nearest that may be declared, or with None the one that would end there.
    """
    helm, goal = handling(battle, machine), rounded(battle.table.clamp(goal))
    ways = ways_to_steer(battle, helm)
    way = HARSHLY if harsh and HARSHLY in ways else TOWARD if TOWARD in ways else STRAIGHT
    keys: Answer = {"steer": way} if way == STRAIGHT else {"steer": way, "to": list(goal)}
    wanted = _speed_for(battle, helm, goal, harsh=way == HARSHLY) if speed is None else speed
    return {"speed": helm.nearest(round(wanted, PLACES)), **keys}


def ways_to_steer(battle: Battle, helm: Handling) -> tuple[str, ...]:
    if not helm.steers or helm.goal:
        return (STRAIGHT,)
    if helm.drive.medium == "train":
        return STRAIGHT, TOWARD
    harsh = helm.harsh and battle.rules.drive.inertia != "zero"
    return (STRAIGHT, TOWARD, HARSHLY, PATH) if harsh else (STRAIGHT, TOWARD, PATH)


def declared_speed(battle: Battle, helm: Handling, answer: Mapping[str, Any]) -> float:
    """An order that gives none takes the one that suits its point, or keeps what it has."""
    if "speed" in answer:
        return helm.nearest(answer["speed"])
    if goal := helm.goal or answer.get("to"):
        harsh = answer.get("steer") == HARSHLY
        return _speed_for(battle, helm, (goal[0], goal[1]), harsh=harsh)
    if battle.rules.drive.inertia == "zero":
        return helm.nearest(sum([row["run"] for row in answer.get("path", ())]))
    return unbidden_speed(battle, helm)


def legs_of(
    battle: Battle,
    helm: Handling,
    speed: float,
    answer: Mapping[str, Any],
    progress: Progress = FRESH,
) -> tuple[Leg, ...] | Refusal:
    """`answer` may have `steer`, with its `to` or its `path`."""
    to = helm.goal or answer.get("to")
    goal = (to[0], to[1]) if to and helm.steers else None
    if helm.drive.medium == "train":
        return along_rails(battle, helm, speed, goal)
    if not helm.steers and any(row["turn"] for row in answer.get("path", ())):
        return Refusal(helm.rule, "It cannot turn in this move.")
    plotter = Plotter(battle, helm, speed, progress)
    if goal:
        make_for(plotter, goal, harsh=answer.get("steer") == HARSHLY)
    for number, row in enumerate(answer.get("path", ()), 1):
        if refusal := plotter.follow(row["run"], row["turn"], row["how"]):
            return Refusal(refusal.rule, f"Turn {number} of the path: {refusal.reason}")
    return plotter.finished()


def rows_of(turns: Sequence[Turn]) -> list[Answer]:
    return [each._asdict() for each in turns]


def make_for(plotter: Plotter, goal: Point, *, harsh: bool) -> list[Turn]:
    """Turn as soon and as hard as is allowed, until it points at the goal or the move is over."""
    turns: list[Turn] = []
    while len(turns) < MOST_TURNS and _error(plotter, goal):
        run = math.ceil(round(plotter.wait(harsh=harsh) * _GRAIN, 3)) / _GRAIN
        if not within(run, plotter.left):
            break
        plotter.straight(run)
        degrees = math.trunc(_hardest(plotter, goal, harsh=harsh) * _GRAIN) / _GRAIN
        how: How = "harsh" if harsh else "easy"
        if abs(degrees) < _ON_COURSE or plotter.bend(degrees, how):
            break
        turns.append(Turn(run, degrees, how))
    return turns


def _error(plotter: Plotter, goal: Point) -> float:
    error = turn(plotter.heading, bearing(plotter.at, goal))
    return error if abs(error) >= _ON_COURSE and math.dist(plotter.at, goal) > _THERE else 0


def _hardest(plotter: Plotter, goal: Point, *, harsh: bool) -> float:
    error, inertia = _error(plotter, goal), plotter.table.inertia
    if inertia == "zero" or not error:
        return error
    if plotter.helm.pivots:
        most = min(abs(error), plotter.spare_steps(harsh=harsh) * plotter.step)
    elif inertia == "turn-distance":
        most = min(abs(error), plotter.step)
    else:
        side, radius = math.copysign(1, error), plotter.rate(harsh=harsh) + plotter.beam
        centre = ahead(plotter.at, plotter.heading + 90 * side, radius)
        round_to = side * (bearing(centre, goal) - bearing(centre, plotter.at))
        tangent = math.degrees(math.acos(radius / max(radius, math.dist(centre, goal))))
        most = min((round_to - tangent) % 360, plotter.left / plotter.arc_cost(1, harsh=harsh))
    return math.copysign(most, error)


def _speed_for(battle: Battle, helm: Handling, goal: Point, *, harsh: bool) -> float:
    """It backs up to a point behind it only if it is going backward already, or must."""
    thing = battle.things[helm.machine]
    behind = abs(turn(thing.facing, bearing(thing.at, goal))) > 90
    sign = -1 if helm.slowest < 0 and (helm.fastest <= 0 or (behind and helm.speed < 0)) else 1
    speed = helm.nearest(sign * math.dist(thing.at, goal))
    if helm.steers and helm.drive.medium != "train":
        plotter = Plotter(battle, helm, helm.fastest if sign > 0 else helm.slowest, FRESH)
        make_for(plotter, goal, harsh=harsh)
        speed = helm.nearest(round(sign * (plotter.gone + math.dist(plotter.at, goal)), PLACES))
    return speed
