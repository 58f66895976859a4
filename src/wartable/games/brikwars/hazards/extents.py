"""Where a blast or a flame comes from, and what it reaches."""

import math
from collections.abc import Iterable, Iterator

from wartable.games.brikwars.pieces import RADIUS, Target
from wartable.games.brikwars.state import Battle
from wartable.tabletop import Point, ahead, along, bearing, in_arc, within
from wartable.tabletop.measuring import distance_to_segment
from wartable.tabletop.solids import Body, Solid, between

_CLEARANCE = 0.001
"""Inches between a solid's face and what bursts on it, so that it is on one side."""


def nearest_on(start: Point, end: Point, point: Point) -> Point:
    dx, dy = end[0] - start[0], end[1] - start[1]
    dot = (point[0] - start[0]) * dx + (point[1] - start[1]) * dy
    return along(start, end, min(1, max(0, dot / (dx * dx + dy * dy)))) if dx or dy else start


def nearest_in(solid: Solid, point: Point) -> Point:
    if solid.contains(point):
        return point
    return min((nearest_on(a, b, point) for a, b in solid.edges), key=lambda p: math.dist(p, point))


def nearest_of_both(solid: Solid, centre: Point, radius: float, point: Point) -> Point:
    """The nearest point of a circle that is clipped to a solid. Its centre is in the solid."""
    radial = ahead(centre, bearing(centre, point), min(radius, math.dist(centre, point)))
    if solid.contains(radial):
        return radial
    found = [centre]
    for a, b in solid.edges:
        length, heading = math.dist(a, b), bearing(a, b)
        foot = nearest_on(ahead(a, heading, -radius), ahead(b, heading, radius), centre)
        if (aside := math.dist(foot, centre)) <= radius and length:
            half = math.sqrt(radius**2 - aside**2)
            ends = [nearest_on(a, b, ahead(foot, heading, way * half)) for way in (-1, 1)]
            if within(math.dist(ends[0], centre), radius):
                found.append(nearest_on(ends[0], ends[1], point))
    return min(found, key=lambda each: math.dist(each, point))


def point_struck(battle: Battle, target: Target, by: Body | None) -> Body:
    """A spot; the middle of a body; or where the line from `by` meets the face of a solid."""
    body = battle.body(target)
    middle = (body.z + body.top) / 2
    if body.solid is None or by is None:
        return Body(body.at, 0, body.z, middle)
    if (
        isinstance(target, str)
        and target in battle.terrain
        and battle.terrain[target].role == "floor"
    ):
        z = body.top if by.top > body.top else body.z - _CLEARANCE
        return Body(
            nearest_in(body.solid, by.at) if body.solid.contains(by.at) else body.at,
            0,
            z,
            z + (RADIUS if z == body.top else 0),
        )
    if body.top == body.z or body.solid.contains(by.at):  # Range was measured to this point.
        return battle.body(nearest_in(body.solid, by.at))
    span = min(body.solid.spans(by.at, body.at), default=None)
    face = along(by.at, body.at, span[0]) if span else nearest_in(body.solid, by.at)
    if body.solid.base and battle.land.storied:
        return Body(
            ahead(face, bearing(face, by.at), _CLEARANCE), 0, body.z, min(middle, body.z + RADIUS)
        )
    return on_face(battle, face, by, body.z)


def on_face(battle: Battle, face: Point, by: Body, under: float | None = None) -> Body:
    """Just short of a solid's face, from the ground there up to the middle of a minifig."""
    at = ahead(face, bearing(face, by.at), _CLEARANCE)
    z = battle.land.surface(at, under=by.z if under is None else under)
    return Body(at, 0, z, z + RADIUS)


def in_cone(tip: Point, heading: float, spread: float, length: float, body: Body) -> bool:
    """Whether a sector, `spread` degrees to each side, touches a body."""
    sides = [ahead(tip, heading + way * spread, length) for way in (-1, 1)]
    if solid := body.solid:
        nearest = [nearest_on(a, b, tip) for a, b in solid.edges]
        return any(any(solid.spans(tip, end)) for end in sides) or any(
            in_arc(tip, heading, 2 * spread, at) and within(math.dist(tip, at), length)
            for at in nearest
        )
    if in_arc(tip, heading, 2 * spread, body.at):
        return within(math.dist(tip, body.at), length + body.radius)
    return any(within(distance_to_segment(body.at, tip, end), body.radius) for end in sides)


def around(
    battle: Battle, body: Body, reach: float, among: Iterable[str] | None = None
) -> list[tuple[float, str]]:
    """The pieces within `reach` of a body, each after its gap, nearest first.

    Of the patches, it has only those that can burn, such as a timed charge.
    """
    if (reported := battle.reported_gaps()) is not None:
        gaps = [(gap, name) for name, gap in reported.items()]
    else:
        names = _close(battle, body, reach) if among is None else among
        gaps = [(gap_between(body, battle.body(name)), name) for name in names]
    return sorted([each for each in gaps if within(each[0], reach)], key=lambda each: each[0])


def gap_between(body: Body, other: Body) -> float:
    """Unlike `between`, it can measure from one solid to another."""
    if not (body.solid and other.solid):
        return between(body, other)
    across = min(
        [a.distance(corner) for a, b in _both_ways(body.solid, other.solid) for corner in b]
    )
    return math.hypot(across, max(0, body.z - other.top, other.z - body.top))


def _both_ways(a: Solid, b: Solid) -> Iterator[tuple[Solid, tuple[Point, ...]]]:
    yield a, b.outline.corners
    yield b, a.outline.corners


def _close(battle: Battle, body: Body, reach: float) -> Iterator[str]:
    (x, y), reach = body.at, reach + body.radius + _CLEARANCE
    if body.solid:
        reach += max(math.dist(body.at, corner) for corner in body.solid.outline.corners)
    for name, unit in battle.units.items():
        if math.dist(unit.at, body.at) <= reach + RADIUS:
            yield name
    for name, thing in battle.things.items():
        near = math.dist(thing.at, body.at) <= reach + thing.radius
        if near and (thing.tangible or thing.flammable):
            yield name
    for solid in battle.land.terrain.in_box(x - reach, y - reach, x + reach, y + reach):
        if battle.terrain[solid.name].role != "room":
            yield solid.name
