"""One straight line over the terrain, on foot: its steps, jumps, wading and falls (§ 3.4).

A minifig is as high as the surface under its centre, and its base must keep clear of whatever is
too high to hop onto unless it goes over it. Among buildings it passes under what is overhead.
"""

import math
from functools import lru_cache
from operator import attrgetter
from typing import Literal

from msgspec import Struct

from wartable.games.brikwars.field.land import HEADROOM, Land
from wartable.games.brikwars.movement.gaits import WET, Gait
from wartable.games.brikwars.pieces import RADIUS, STORY
from wartable.tabletop import Point, along, direction, within
from wartable.tabletop.measuring import TOLERANCE
from wartable.tabletop.solids import Solid, beside, clearance

Grade = Literal["", "uphill", "steeply uphill", "downhill", "steeply downhill"]
Feat = Literal["", "hop", "jump up", "climb", "jump", "fall", "stairs"]

_SLIVER = 1e-6
"""Inches. Rounding leaves such gaps between solids that meet."""
_COST = attrgetter("cost")


class Stretch(Struct, frozen=True, gc=False):
    """Part of a way, up to the place `at`. One of no length is a change of height."""

    at: Point
    z: float
    inches: float
    cost: float
    ground: str = ""
    """The kind of ground that set its cost."""
    grade: Grade = ""
    feat: Feat = ""


class Crossing(Struct, frozen=True, gc=False):
    stretches: tuple[Stretch, ...]
    cost: float
    """Without slopes, which count once a turn. It is infinite if the way is barred."""
    obstacles: tuple[str, ...] = ()
    """What bars it, or else whatever it might be cheaper to go round."""


class _Patch(Struct, frozen=True, gc=False):
    """Part of a line that has one surface. `enters` and `leaves` are fractions of the line."""

    enters: float
    leaves: float
    z: float
    last_z: float
    top: str = ""
    ground: str = ""
    rate: float = 1
    grade: Grade = ""


@lru_cache(maxsize=16384)
def crossing(land: Land, gait: Gait, start: Point, end: Point, z: float = math.inf) -> Crossing:
    """`z` is the height at which it starts, which matters only where there are stories."""
    length = math.dist(start, end)
    near = beside(land.uneven, start, end, RADIUS)
    if not near:
        return Crossing((Stretch(end, 0.0, length, length),), length)
    crossed = {}
    for solid in near:
        if spans := solid.spans(start, end):
            crossed[solid] = spans
    if land.storied:
        return _among_stories(land, gait, start, end, z, near, crossed)
    patches = []
    for a, b, under in _covers(start, end, near, crossed) if crossed else ():
        patches.append(
            _patch(land, gait, start, end, a, b, under) if under else _Patch(a, b, 0.0, 0.0)
        )
    for solid in near:
        passed = solid.height > gait.hop and solid not in crossed
        if passed and _brushes(solid, gait, start, end, patches):
            return Crossing((), math.inf, (solid.name,))
    if not crossed:
        return Crossing((Stretch(end, 0.0, length, length),), length)
    return _walked(patches, gait, start, end)


def in_the_way(land: Land, gait: Gait, at: Point, z: float) -> str:
    """What leaves no room for a base there, if anything does."""
    for solid in beside(land.uneven, at, at, RADIUS):
        if land.storied and (solid.base >= z + HEADROOM or solid in land.pits):
            continue
        tall = (solid.height or solid.base) and not within(_height(solid, at) - z, gait.hop)
        if tall and not within(RADIUS, solid.distance(at)):
            return solid.name
    return ""


def _among_stories(
    land: Land,
    gait: Gait,
    start: Point,
    end: Point,
    z: float,
    near: list[Solid],
    crossed: dict[Solid, list[tuple[float, float]]],
) -> Crossing:
    """What is underfoot at each point depends on how high the walker was just before it."""
    patches: list[_Patch] = []
    leap = gait.jump_across / (math.dist(start, end) or 1)
    for a, b, column in _covers(start, end, near, crossed):
        if patches:  # It may be in the middle of a jump.
            z = max([patch.last_z for patch in patches if within(a - patch.leaves, leap)])
        ground = land.ground(along(start, end, (a + b) / 2), z)
        column = [solid for solid in column if solid not in land.pits]
        under = [it for it in column if it.base < z + HEADROOM and within(ground, it.height)]
        patch = (
            _patch(land, gait, start, end, a, b, under) if under else _Patch(a, b, ground, ground)
        )
        if patches and any(
            it.base < patch.z + HEADROOM for it in column if it.base >= z + HEADROOM
        ):
            return Crossing((), math.inf, (patch.top,) if patch.top else ())
        patches.append(patch)
    lowest = min([patch.z for patch in patches])
    for solid in near:
        if solid in crossed or within(solid.height - lowest, gait.hop) or solid in land.pits:
            continue
        if _brushes(solid, gait, start, end, patches):
            return Crossing((), math.inf, (solid.name,))
    return _walked(patches, gait, start, end)


def _height(solid: Solid, near: Point) -> float:
    return min(solid.height, solid.top(near)) if solid.ramp else solid.height


def _brushes(solid: Solid, gait: Gait, start: Point, end: Point, patches: list[_Patch]) -> bool:
    """Whether the base would pass through a solid that its centre does not cross."""
    if not solid.may_come_within(RADIUS, start, end):
        return False
    apart, where = solid.approach(start, end)
    if within(RADIUS, apart) or within(clearance(solid, start), apart):
        return False  # A unit that was knocked against something may move away from it.
    # Going over a wall, it brushes the segments to either side.
    close = (solid.radius + gait.jump_across) / math.dist(start, end)
    levels = [
        max(patch.z, patch.last_z)
        for patch in patches
        if patch.enters - close <= where <= patch.leaves + close
    ]
    level = max(levels, default=0)
    if solid.base >= level + HEADROOM:
        return False
    return not within(_height(solid, along(start, end, where)) - level, gait.hop)


def _covers(
    start: Point, end: Point, near: list[Solid], crossed: dict[Solid, list[tuple[float, float]]]
) -> list[tuple[float, float, list[Solid]]]:
    """The parts of a line, with the solids at each. The first and the last are only its ends."""
    sliver = _SLIVER / (math.dist(start, end) or 1)
    cuts, inside, first, last = [1.0], [], [], []
    for solid in near:
        for span in crossed.get(solid, ()):
            cuts += span
            inside.append((*span, solid))
        if solid.contains(start):
            first.append(solid)
        if solid.contains(end):
            last.append(solid)
    cuts.sort()
    covers, enters = [(0.0, 0.0, first)], 0.0
    for leaves in cuts:
        if leaves - enters > sliver:
            middle, under = (enters + leaves) / 2, []
            for a, b, solid in inside:
                if a < middle < b:
                    under.append(solid)
            covers.append((enters, leaves, under))
        enters = leaves
    covers[-1] = covers[-1][0], 1.0, covers[-1][2]
    covers.append((1.0, 1.0, last))
    return covers


def _patch(
    land: Land, gait: Gait, start: Point, end: Point, a: float, b: float, under: list[Solid]
) -> _Patch:
    top, exposed = under[0], under
    if len(under) > 1:
        middle = along(start, end, (a + b) / 2)
        top = max(under, key=lambda solid: solid.top(middle))
        # What is covered, like a river under a bridge, has no effect.
        exposed = [it for it in under if it is top or within(top.top(middle), it.top(middle))]
    z = last_z = top.height
    if top.ramp:
        z, last_z = top.top(along(start, end, a)), top.top(along(start, end, b))
    grade: Grade = ""
    flags: tuple[str, ...] = ()
    for solid in exposed:
        if (feature := land.features.get(solid.name)) is None:
            continue
        flags += feature.flags
        if solid.ramp:
            dx, dy = direction(feature.downhill)
            steep = "steep" in feature.flags or land.is_steep(top.name)
            down = dx * (end[0] - start[0]) + dy * (end[1] - start[1])
            if down > _SLIVER:
                grade = "steeply downhill" if steep else "downhill"
            elif down < -_SLIVER and not gait.nimble:
                grade = "steeply uphill" if steep else "uphill"
    for ground, rate in gait.inch_costs:
        if ground in flags:
            return _Patch(a, b, z, last_z, top.name, ground, rate, grade)
    return _Patch(a, b, z, last_z, top.name, "", 1, grade)


def _walked(patches: list[_Patch], gait: Gait, start: Point, end: Point) -> Crossing:
    length, z = math.dist(start, end), patches[0].z
    stretches: list[Stretch] = []
    obstacles: list[str] = []
    place, extra = 1, 0.0
    while place < len(patches):
        if place + 1 < len(patches) and (landing := _landing(patches, place, gait, length)):
            span = (patches[landing].enters - patches[place].enters) * length
            place, z = landing, patches[landing].z
            at = along(start, end, patches[place].enters)
            stretches.append(Stretch(at, z, span, span, feat="jump"))
        patch = patches[place]
        rise, inches = patch.z - z, (patch.leaves - patch.enters) * length
        if rise < 0 and within(STORY, -rise) and not gait.clings and not within(-rise, gait.scales):
            # It lands a base's width out, or at the end if that is near.
            out = inches if inches <= 2 * RADIUS + TOLERANCE else RADIUS
            at = along(start, end, patch.leaves if out == inches else patch.enters + out / length)
            below = patch.z + (patch.last_z - patch.z) * (out / inches if inches else 0)
            stretches += (Stretch(at, z, out, out), Stretch(at, below, 0, 0, feat="fall"))
            obstacles.append(patches[place - 1].top)
            inches, extra = inches - out, extra + (gait.stand if at != end else 0)
        elif abs(rise) > _SLIVER:
            step = _step(along(start, end, patch.enters), patch.z, rise, gait)
            if step is None:
                return Crossing((), math.inf, (patch.top,) if patch.top else ())
            stretches.append(step)
            obstacles += (patch.top,) if step.cost else ()
        if inches:
            at, cost = along(start, end, patch.leaves), inches * patch.rate
            stretches.append(Stretch(at, patch.last_z, inches, cost, patch.ground, patch.grade))
            obstacles += (patch.top,) if patch.rate > 1 else ()
        place, z = place + 1, patch.last_z
    cost = sum(map(_COST, stretches)) + extra
    return Crossing(tuple(stretches), cost, tuple(filter(None, obstacles)))


def _step(at: Point, z: float, rise: float, gait: Gait) -> Stretch | None:
    """`brikwars.move.obstacles`, or a jump where that is cheaper."""
    if within(rise, gait.hop):
        return Stretch(at, z, 0, 0, feat="hop")
    climbs = within(rise, gait.climb)
    if within(rise, gait.jump_up) and (rise < gait.climb_cost or not climbs):
        return Stretch(at, z, 0, rise, feat="jump up")
    if climbs or within(rise, gait.scales):
        return Stretch(at, z, 0, gait.climb_cost if climbs else rise, feat="climb")
    return None


def _landing(patches: list[_Patch], place: int, gait: Gait, length: float) -> int:
    """`brikwars.move.jump`: the patch beyond a gap or a stream that begins here; else 0."""
    edge, gap = patches[place - 1], patches[place]
    z = edge.last_z
    if edge.ground in WET or (gap.rate <= 1 and within(z - gap.z, gait.hop)):
        return 0
    for landing in range(place + 1, len(patches)):
        patch = patches[landing]
        if not within((patch.enters - gap.enters) * length, gait.jump_across):
            break
        if not within(patch.z - z, gait.jump_up):
            break
        worthwhile = gap.rate > 1 or not within(patch.z - gap.z, gait.hop)
        if worthwhile and patch.ground not in WET and not within(STORY, z - patch.z):
            return landing
    return 0
