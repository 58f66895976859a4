"""The places where a way through the terrain may be worth bending."""

import math
from collections.abc import Iterable, Iterator
from functools import lru_cache

from wartable.games.brikwars.field.land import HEADROOM, Land
from wartable.games.brikwars.pieces import RADIUS
from wartable.tabletop import Point, Rectangle, along
from wartable.tabletop.paths import Corner, Turning, corners
from wartable.tabletop.solids import Solid, beside

_SKIRT = 0.01
"""How far a way keeps from the edge of ground that only its centre must avoid, in inches."""
_NEIGHBOURHOOD = 2
"""Inches. Something this near to a solid may serve as a step onto it."""
_PROBE = 1e-4

Turnings = tuple[Turning, ...]


def on_table(table: Rectangle, turnings: Iterable[Turning]) -> Turnings:
    return tuple([each for each in turnings if table.holds(each.at, RADIUS)])


@lru_cache(maxsize=2048)
def turnings_of(land: Land, table: Rectangle, name: str) -> tuple[Turnings, tuple[str, ...]]:
    """Round a solid and on top of it, and the solids that go with it, like the rest of a wall."""
    solid, around = land.solids[name], []
    if solid.height or solid.base:
        around = beside(land.raised, solid.centre, solid.centre, solid.radius + _NEIGHBOURHOOD)
        around.remove(solid)
    if land.storied:
        low = solid.base
        around = [
            it for it in around if it.base < low + HEADROOM and it.height > low + HEADROOM / 8
        ]
    return _among(table, solid, "wall" in land.flags(name), *around)


@lru_cache(maxsize=2048)
def _among(
    table: Rectangle, solid: Solid, wall: bool, *around: Solid
) -> tuple[Turnings, tuple[str, ...]]:
    """They stay the same while the land changes elsewhere."""
    if not (solid.height or solid.base):
        skirt = [at for each in corners(solid.outline) for at in each.turnings(_SKIRT)]
        return on_table(table, skirt), ()
    found: list[Turning] = []
    others = [each.name for each in around if each.height != solid.height or each.ramp]
    for corner in corners(solid.outline):
        if hiding := [each.name for each in around if _continues(each, solid, corner)]:
            others += hiding
        else:
            found += corner.turnings(RADIUS)
            found += corner.turnings(_SKIRT) if solid.ramp else ()
    if not wall or any(each.height > solid.height for each in around):
        found += map(Turning, _perches(solid))
    return on_table(table, found), tuple(others)


def shore_turnings(solid: Solid, start: Point, goal: Point, *, inside: bool) -> Iterator[Turning]:
    """Where to enter or leave slow ground soonest, or to reach fast ground, which is `inside`."""
    for a, b in solid.edges:
        dx, dy, length = b[0] - a[0], b[1] - a[1], math.dist(a, b)
        first, last = (((x - a[0]) * dx + (y - a[1]) * dy) / length**2 for x, y in (start, goal))
        for (x, y), foot, other in ((start, first, last), (goal, last, first)):
            # At half speed, the best line to a shore that is then followed leans by 30 degrees.
            apart = abs((x - a[0]) * dy - (y - a[1]) * dx) / length
            lean = math.copysign(apart / math.sqrt(3) / length, other - foot)
            for share in (foot, foot + lean):
                if 0 < share < 1:
                    px, py = along(a, b, share)
                    nx, ny = dy / length * _SKIRT, -dx / length * _SKIRT
                    ahead = solid.contains((px + nx, py + ny)) == inside
                    yield Turning((px + nx, py + ny) if ahead else (px - nx, py - ny))


def _continues(other: Solid, solid: Solid, corner: Corner) -> bool:
    """Whether `other` carries on one of the corner's edges, so that it is no corner at all."""
    if other.ramp or other.height < solid.height:
        return False
    (x, y), step = corner.at, 10 * _PROBE
    for angle, way in ((corner.angle, step), (corner.angle + corner.turn, -step)):
        nx, ny = math.cos(angle), math.sin(angle)
        if other.contains((x - ny * way - nx * _PROBE, y + nx * way - ny * _PROBE)):
            return True
    return False


def _perches(solid: Solid) -> Iterator[Point]:
    """Its middle and, for a ramp, just inside the middle of each edge."""
    yield solid.centre
    if solid.ramp:
        for a, b in solid.edges:
            yield along(along(a, b, 0.5), solid.centre, _SKIRT)
