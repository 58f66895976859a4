"""Trains keep to their track (§ 4.2).

A stretch of track is a four-cornered Feature whose first and last corners are at one end of it.
Stretches join where their ends meet.
"""

import math
from collections.abc import Iterator

from wartable.games.brikwars.driving.course import Leg, Risk
from wartable.games.brikwars.driving.handling import Handling
from wartable.games.brikwars.driving.turning import turn_rate
from wartable.games.brikwars.state import Battle
from wartable.tabletop import Point, along, bearing, turn, within
from wartable.tabletop.measuring import distance_to_segment

RULE = "brikwars.drive.train"

Rail = tuple[Point, Point]
_GAUGE = 0.5
"""How far off a rail a Train's middle may be, and how far apart two ends that are joined."""
_STRAIGHT = 1
"""A bend of fewer degrees is none."""
_MOST_STRETCHES = 200
_MOST_BRANCHINGS = 400


def rails(battle: Battle) -> list[Rail]:
    """Each stretch twice, once in either direction."""
    found: list[Rail] = []
    for feature in battle.terrain.values():
        if "track" in feature.flags and len(feature.outline.corners) == 4:
            a, b, c, d = feature.outline.corners
            found += [(along(a, d, 0.5), along(b, c, 0.5)), (along(b, c, 0.5), along(a, d, 0.5))]
    return found


def rail_under(battle: Battle, machine: str, heading: float) -> Rail | None:
    """The stretch that it is on, in the direction nearest to a heading."""
    at = battle.things[machine].at
    near = [
        (round(off, 2), round(askew), rail)
        for rail in rails(battle)
        if within(off := distance_to_segment(at, *rail), _GAUGE)
        and (askew := abs(turn(heading, bearing(*rail)))) < 90
    ]
    return min(near)[2] if near else None


def along_rails(
    battle: Battle, helm: Handling, speed: float, goal: Point | None
) -> tuple[Leg, ...]:
    """At each branch it takes the way that comes nearest to `goal`, or else the straightest."""
    thing, astern, table = battle.things[helm.machine], 180 * (speed < 0), battle.rules.drive
    first = rail_under(battle, helm.machine, thing.facing + astern)
    if first is None or not speed:
        return ()
    move = battle.rules.move
    reach = abs(speed) + move.slopes.steep * move.vehicle_obstacles.slopes
    lines = _lines(rails(battle), [first], reach - math.dist(thing.at, first[1]))
    line, ends = next(lines)
    for _, (other, other_ends) in zip(range(_MOST_BRANCHINGS if goal else 0), lines, strict=False):
        if goal and _miss(other, goal) < _miss(line, goal):
            line, ends = other, other_ends
    legs, at, owed = list[Leg](), thing.at, 0.0
    fast = within(table.train, abs(speed))
    for before, rail in zip((first, *line), line, strict=False):
        facing = (bearing(*rail) + astern) % 360
        degrees, risk = _bend(battle, helm, speed, before, rail)
        if risk == "derail" and fast:
            legs.append(Leg(0, bearing(*before), facing, risk=risk))
        elif risk:
            while owed < degrees:  # One roll covers the next 45 degrees of Harsh Turning.
                owed += table.turn_distance.step
                legs.append(Leg(0, bearing(*before), facing, risk="harsh", spun=facing))
            owed -= degrees
        if not within(length := math.dist(at, rail[1]), 0):
            legs.append(Leg(length, bearing(at, rail[1]), facing))
        at = rail[1]
    if ends and fast:
        legs.append(Leg(_GAUGE, bearing(*line[-1]), facing, risk="derail"))
    return tuple(legs)


def _bend(
    battle: Battle, helm: Handling, speed: float, before: Rail, after: Rail
) -> tuple[float, Risk]:
    """A bend has the shorter of its two stretches to be made in."""
    table, degrees = battle.rules.drive, abs(turn(bearing(*before), bearing(*after)))
    if degrees < _STRAIGHT or table.inertia == "zero":
        return degrees, ""
    rate = min(math.dist(*before), math.dist(*after)) * table.turn_distance.step / degrees
    rate = round(rate / (table.turn_radius if table.inertia == "turn-radius" else 1), 2)
    if within(turn_rate(battle, helm, speed), rate):
        return degrees, ""
    if within(turn_rate(battle, helm, speed, harsh=True), rate):
        return degrees, "harsh"
    return degrees, "derail" if within(table.train, abs(speed)) else ""


def _lines(track: list[Rail], line: list[Rail], left: float) -> Iterator[tuple[list[Rail], bool]]:
    """Each way on for `left` inches, straightest first, and whether the track ends there."""
    end, heading = line[-1][1], bearing(*line[-1])
    onward = sorted(
        (askew, rail)
        for rail in track
        if within(math.dist(end, rail[0]), _GAUGE)
        and not within(math.dist(end, rail[1]), math.dist(end, rail[0]))
        and within(askew := round(abs(turn(heading, bearing(*rail))), 3), 90)
    )
    if left <= 0 or not onward or len(line) >= _MOST_STRETCHES:
        yield line, not onward
        return
    for _, rail in onward:
        yield from _lines(track, [*line, rail], left - math.dist(*rail))


def _miss(line: list[Rail], goal: Point) -> float:
    return round(min([distance_to_segment(goal, *rail) for rail in line]), 6)
