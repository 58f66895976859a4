"""Where there is room for a robot that has left the ground, and what it would come down on."""

import math
from collections.abc import Iterator

from msgspec.structs import replace

from wartable.engine import Refusal
from wartable.games.brikwars.crew.aboard import company
from wartable.games.brikwars.physics.falling import aloft
from wartable.games.brikwars.physics.sliding import SLACK
from wartable.games.brikwars.pieces import RADIUS, mark_of
from wartable.games.brikwars.robots.carrying import Clutched
from wartable.games.brikwars.state import Battle
from wartable.tabletop import Point, Polygon, along, within
from wartable.tabletop.solids import Solid

STRIDE = 0.25
"""The inches between the places at which a way through the air is looked at."""


def outline_at(battle: Battle, machine: str, at: Point) -> Polygon:
    return replace(battle.things[machine], at=at).outline


def on_table(battle: Battle, machine: str, at: Point) -> bool:
    corners = [start for start, _ in outline_at(battle, machine, at).edges()]
    return all(map(battle.table.holds, corners))


def beneath(battle: Battle, machine: str, at: Point) -> Iterator[tuple[Solid, float]]:
    """The solids that would be over or under it there, each with the height of its top."""
    own, radius = Solid(machine, outline_at(battle, machine, at), 0), battle.things[machine].radius
    for solid in battle.land.raised:
        if solid.name == machine or math.dist(solid.centre, at) > solid.radius + radius:
            continue
        if solid.ramp:
            if solid.contains(at):
                yield solid, solid.top(at)
        elif solid.contains(at) or own.contains(solid.centre) or within(own.gap(solid), 0):
            yield solid, solid.height


def floor_under(battle: Battle, machine: str, at: Point, z: float) -> float:
    tops = [top for _, top in beneath(battle, machine, at) if within(top, z)]
    return max(tops, default=0)


def highest(battle: Battle, machine: str, at: Point, z: float) -> float:
    """How high it can rise from there, before its head meets a ceiling."""
    land, height = battle.land, battle.things[machine].height
    ceilings = [
        solid.base
        for solid, _ in (beneath(battle, machine, at) if land.storied else ())
        if solid.base > z and solid.name in land.features
        if land.features[solid.name].role == "floor" or solid.contains(at)
    ]
    return max(z, min(ceilings, default=math.inf) - height - SLACK)


def obstruction(battle: Battle, machine: str, at: Point, z: float) -> str:
    """What it would be inside, there and at that height. What it touches now does not count."""
    hull = battle.things[machine]
    for solid, top in beneath(battle, machine, at):
        if not within(top, z) and solid.base < z + hull.height:
            nearer = solid.distance(at) < solid.distance(hull.at) - SLACK
            if nearer or solid.contains(at):
                return solid.name
    return ""


def underfoot(battle: Battle, machine: str, at: Point, z: float) -> list[str]:
    """The units that are standing where it would."""
    outline, own = outline_at(battle, machine, at), company(battle, machine)
    top = z + battle.things[machine].height
    return [
        name
        for name, unit in battle.units.items()
        if outline.overlaps(unit.at, RADIUS - SLACK) and name not in own
        if z - SLACK <= unit.z < top and not aloft(battle, name)
    ]


def unfit(battle: Battle, machine: str, at: Point, z: float, rule: str) -> Refusal | None:
    """Why it cannot choose to stand there."""
    if not on_table(battle, machine, at):
        return Refusal(rule, "It would not be wholly on the table.")
    for piece in filter(None, [obstruction(battle, machine, at, z)]):
        return Refusal(rule, f"{battle.label(piece)} is in the way.")
    for unit in underfoot(battle, machine, at, z):
        return Refusal(rule, f"{battle.label(unit)} is standing there.")
    return None


def way(start: Point, end: Point) -> Iterator[tuple[float, Point]]:
    """Shares of a line and their points, ending with its end."""
    count = max(1, math.ceil(math.dist(start, end) / STRIDE))
    return ((step / count, along(start, end, step / count)) for step in range(1, count + 1))


def in_the_way(battle: Battle, machine: str, to: Point, z: float) -> str:
    """The first thing that it would not clear on a straight line at this height."""
    found = (obstruction(battle, machine, at, z) for _, at in way(battle.place(machine), to))
    return next(filter(None, found), "")


def off_the_ground(battle: Battle, machine: str) -> bool:
    hull = battle.things[machine]
    return hull.aloft or hull.z < 0 or mark_of(hull, Clutched.name) is not None
