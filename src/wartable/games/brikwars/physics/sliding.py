"""Where a body gets to when it goes in a straight line, and what it comes to rest on."""

import math
from collections.abc import Collection, Iterator
from typing import NamedTuple

from wartable.games.brikwars.field.land import HEADROOM
from wartable.games.brikwars.pieces import BRIK, RADIUS
from wartable.games.brikwars.state import Battle
from wartable.tabletop import (
    Circle,
    Obstacle,
    Point,
    ahead,
    along,
    first_contact,
    last_clear,
    last_on_table,
    overlap,
    vector,
    within,
)
from wartable.tabletop.hulls import Hull
from wartable.tabletop.measuring import distance_to_segment
from wartable.tabletop.solids import beside

KERB = 2 * BRIK
"""Whatever is higher than this stops a sliding body (`brikwars.blast.knockback`)."""
SLACK = 0.01
"""The gap that is left between a body and what it is put beside."""
_STRIDE = 0.25


class Slide(NamedTuple):
    at: Point
    z: float
    """It keeps its height beyond a ledge, so it may have a fall to come."""
    inches: float
    obstacle: str = ""
    """What stopped it. The table's edge has no name."""


def support(battle: Battle, piece: str, at: Point, z: float) -> tuple[float, str]:
    """The highest surface there that is not above `z`, and whose it is."""
    land, tops = battle.land, []
    for solid in land.raised.holding(at):
        if solid.name != piece and within(solid.top(at), z):
            tops.append((solid.top(at), solid.name))
    if land.pits:
        tops.append((land.ground(at, z - KERB), ""))
    return max(tops) if tops else (0.0, "")


def slide(battle: Battle, piece: str, heading: float, inches: float) -> Slide:
    """Of a unit or a thing. It follows the ground up and down anything gentler than a ledge."""
    body, table = battle.body(piece), battle.table
    start, end = body.at, ahead(body.at, heading, inches)
    if hull := _hull(battle, piece):
        inches *= hull.last_inside(vector(start, end), table)
    else:
        inches *= last_on_table(start, end, body.radius, table.right, table.bottom)
    if within(inches, 0):
        return Slide(start, body.z, 0)
    end, count = ahead(start, heading, inches), math.ceil(inches / _STRIDE)
    events = [(step / count, "") for step in range(1, count + 1)] if battle.land.raised else []
    share, z, obstacle = 1.0, body.z, ""
    heights, grounded = (
        [(0.0, z)],
        z >= battle.land.ground(start, z) and not battle.profile(piece).flies,
    )
    for fraction, other in sorted([*events, *_contacts(battle, piece, end)]):
        here = along(start, end, fraction)
        if grounded:
            ground = support(battle, piece, here, z + KERB)[0]
            z = ground if within(z - KERB, ground) else z
        heights.append((fraction, z))
        if other and _bars(battle, other, here, z, body.top - body.z):
            share, obstacle = fraction, other
            break
    if piece in battle.units:  # It may cross a unit that is lying down, but not stay on it.
        level = [each for n, each in battle.units.items() if n != piece and abs(each.z - z) <= KERB]
        share *= last_clear(start, along(start, end, share), [(it.at, 2 * RADIUS) for it in level])
    z = [height for fraction, height in heights if fraction <= share][-1]
    at = along(start, end, share)
    if grounded:
        z = max(z, support(battle, piece, at, z + KERB)[0])
    return Slide(at, z, inches * share, obstacle)


def room_near(battle: Battle, piece: str, at: Point, z: float, heading: float = 0) -> Point:
    """`at`, or the nearest place to it, toward `heading` first, where the piece fits at `z`."""
    radius = battle.body(piece).radius
    spots = (
        ahead(at, heading + turn, ring * RADIUS + SLACK) if ring else at
        for ring in range(13)
        for turn in ((0, 45, -45, 90, -90, 135, -135, 180) if ring else (0,))
    )
    return next((spot for spot in spots if fits(battle, piece, spot, z, radius)), at)


def fits(
    battle: Battle, piece: str, at: Point, z: float, radius: float, but: Collection[str] = ()
) -> bool:
    """On the table, in nothing solid, and on no unit that is at about that height."""
    if not battle.table.holds(at, radius):
        return False
    for solid in beside(battle.land.raised, at, at, radius):
        if solid.base >= z + HEADROOM:
            continue
        if solid.name != piece and solid.top(at) > z + KERB and solid.distance(at) < radius - SLACK:
            return False
    return not any(
        overlap(at, radius, unit.at, RADIUS) and abs(unit.z - z) <= KERB
        for name, unit in battle.units.items()
        if name != piece and name not in but and battle.carrier(name) not in battle.units
    )


def _hull(battle: Battle, piece: str) -> Hull | None:
    thing = battle.things.get(piece)
    return thing.hull if thing and thing.design else None


def _contacts(battle: Battle, piece: str, end: Point) -> Iterator[tuple[float, str]]:
    body = battle.body(piece)
    if hull := _hull(battle, piece):
        girth = math.hypot(hull.bow, hull.beam) + SLACK
        solids = beside(battle.land.raised, body.at, end, girth)
        shapes: dict[str, Obstacle] = {it.name: it.outline for it in solids}
        for name, unit in battle.units.items():
            if distance_to_segment(unit.at, body.at, end) <= girth + RADIUS:
                shapes[name] = Circle(unit.at, RADIUS)
        for name, shape in shapes.items():
            clear = name != piece and not battle.carrier(name) and not hull.overlaps(shape)
            if clear and (contact := hull.first_contact(vector(body.at, end), shape)):
                yield contact[0], name
        return
    for solid in beside(battle.land.raised, body.at, end, body.radius + SLACK):
        if solid.name != piece and not solid.contains(body.at):
            fraction = solid.outline.first_contact(body.at, end, body.radius)
            if fraction is not None:
                yield fraction, solid.name
    furthest = math.dist(body.at, end) + body.radius + RADIUS
    for name, unit in battle.units.items():
        if name != piece and math.dist(body.at, unit.at) <= furthest:
            fraction = first_contact(body.at, end, unit.at, body.radius + RADIUS)
            if fraction is not None and not battle.carrier(name):
                yield fraction, name


def _bars(battle: Battle, other: str, at: Point, z: float, height: float) -> bool:
    body = battle.body(other)
    top = body.solid.top(at) if body.solid else body.top
    if body.solid and body.solid.base >= z + max(height, BRIK):
        return False
    return not within(top, z + KERB) and (bool(body.solid) or body.z < z + height)
