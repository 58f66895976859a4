"""The lie of the land: what stands on the table, as geometry that is built once and shared."""

import math
from collections.abc import Collection, Iterable
from functools import lru_cache

from wartable.games.brikwars.pieces import (
    ABOARD,
    BRIK,
    RADIUS,
    STORY,
    Feature,
    Ground,
    Thing,
    Unit,
    mark_of,
)
from wartable.tabletop import Point, Polygon, ahead, sight, within
from wartable.tabletop.boxes import indexed
from wartable.tabletop.measuring import TOLERANCE
from wartable.tabletop.solids import Body, Solid, beside

_CELL = 3
"""Inches. What is around each square of this size is remembered."""
_FELT = frozenset(("slope", "steep", "liquid", "swamp", "snow"))
_HOLLOW = ("doorway", "stairs", "ladder", "paving", "room")
"""The parts of a building that are in nobody's way."""
_ROOT = 1e-3
"""Inches. Where there are cellars, a thing on the ground reaches no further into it."""
HEADROOM = 3 * BRIK
"""A minifig ducks under whatever is this far above its feet."""


def is_slope(flags: Collection[str]) -> bool:
    return "slope" in flags or "steep" in flags


def level_of(z: float) -> int:
    """How many full stories above the ground a height is."""
    return math.floor((z + TOLERANCE) / STORY)


class Block(Solid):
    """A solid unit. It hides others, but not itself or those stacked with it."""

    __slots__ = ()

    def meets(self, start: Point, rise: float, end: Point, fall: float) -> float | None:
        own = within(min(math.dist(self.centre, start), math.dist(self.centre, end)), RADIUS)
        return None if own else super().meets(start, rise, end, fall)


class Land:
    def __init__(
        self,
        terrain: tuple[tuple[str, Feature], ...],
        things: tuple[tuple[str, Thing], ...],
        blocks: tuple[Block, ...] = (),
    ) -> None:
        self.features = dict(terrain)
        self.solids = {name: _feature_solid(name, feature) for name, feature in terrain}
        self.terrain = indexed(*self.solids.values())
        self.storied = any(each.base or each.role for _, each in terrain)
        """There is a building, so a place may have more than one surface."""
        self.rooms = tuple([self.solids[n] for n, each in terrain if each.role == "room"])
        self.stairs = [self.solids[n] for n, each in terrain if each.role in ("stairs", "ladder")]
        self.pits = sorted([it for it in self.rooms if it.base < 0], key=lambda it: -it.height)
        """Underground stories, from the top down."""
        for name, thing in things:
            base = thing.z if thing.aloft or self.storied else 0
            self.solids[name] = _thing_solid(name, thing, base or (-_ROOT if self.pits else 0))
        hollow = {name for name, each in terrain if each.role in _HOLLOW}
        self.raised = indexed(
            *[
                it
                for name, it in self.solids.items()
                if (it.height or it.base) and name not in hollow
            ]
        )
        """All that is solid."""
        self.panes = tuple([self.solids[n] for n, each in terrain if each.role == "window"])
        self.blocks = blocks
        self.opaque = indexed(*[it for it in self.raised if it not in self.panes], *blocks)
        """All that blocks sight."""
        self.circles = [
            (n, s.centre, s.radius)
            for n, s in self.solids.items()
            if n in self.features and s not in self.rooms
        ]
        """The name, centre and radius of a circle round each feature."""
        self.barriers = indexed(*[solid for solid in self.raised if solid.name in self.features])
        """Unlike loose things, these may take a long way round."""
        passed = hollow.union([name for name, thing in things if thing.aloft])
        self.uneven = indexed(
            *[
                solid
                for name, solid in self.solids.items()
                if ((solid.height or solid.base) and name not in passed)
                or _FELT.intersection(self.flags(name))
                or solid in self.pits
            ]
        )
        """All that can make a difference to movement."""
        self._cells: dict[tuple[float, float, float], list[Solid]] = {}
        self.pools = any(each.depth and "liquid" in each.flags for _, each in terrain)

    def flags(self, name: str) -> tuple[Ground, ...]:
        return self.features[name].flags if name in self.features else ()

    def is_steep(self, name: str) -> bool:
        """A slope that is flagged so, or that rises at 45 degrees or more."""
        ramp = self.solids[name].ramp
        return bool(ramp and ("steep" in self.flags(name) or within(1, math.hypot(*ramp[:2]))))

    def surface(self, at: Point, but: str = "", under: float = math.inf) -> float:
        """The height of whatever is topmost there, leaving out the piece `but`.

        For one whose feet are at the height `under`, it leaves out what is overhead too.
        """
        if self.storied:
            tops = [it.top(at) for it in self._column(at, but) if it.base < under + HEADROOM]
            return max([self.ground(at, under), *tops])
        top, (x, y) = 0.0, at
        for each in self.uneven.in_box(x, y, x, y):
            if each.height and each.name != but and each.contains(at):
                top = max(top, each.top(at))
        return top

    def ground(self, at: Point, under: float = math.inf) -> float:
        """The earth beneath one who is at the height `under`. It is 0 but for cellars."""
        level = 0.0
        for pit in self.pits:
            if pit.contains(at) and (
                within(level, pit.height) or under < pit.height - HEADROOM / 2
            ):
                level = pit.base
        return level

    def levels(self, at: Point) -> list[float]:
        """Every height at which a minifig could stand there, the lowest first."""
        column = self._column(at)
        found = {self.ground(at), *[self.ground(at, pit.base) for pit in self.pits]}
        found |= {each.top(at) for each in column}
        return [
            z
            for z in sorted(found)
            if not any(it.base < z + HEADROOM and not within(it.top(at), z) for it in column)
        ]

    def on_level(self, at: Point, level: int = 0) -> float:
        """The surface there that is nearest to so many stories above the ground."""
        if not self.storied:
            return self.surface(at)
        levels = self.levels(at) or [self.surface(at)]
        return min(levels, key=lambda z: abs(level_of(z) - level))

    def seen_from(self, eye: Body, at: Point) -> float:
        """The surface that is meant by one who points there: the nearest in height that it sees."""
        levels = sorted(self.levels(at), key=lambda z: abs(z - eye.z))
        seen = (z for z in levels if sight.sees(eye, Body(at, 0, z, z), self.opaque))
        return next(seen, self.surface(at))

    def ceiling(self, at: Point, z: float) -> Solid | None:
        """The lowest thing over the head of one who stands there."""
        over = [each for each in self._column(at) if each.base >= z + HEADROOM]
        return min(over, key=lambda each: each.base, default=None)

    def _column(self, at: Point, but: str = "") -> list[Solid]:
        return [
            each
            for each in self.uneven.in_box(*at, *at)
            if each.contains(at) and (each.height or each.base)
            if each.name != but and each not in self.pits
        ]

    def around(self, at: Point, reach: float) -> list[Solid]:
        """The `uneven` solids within `reach` of a point, and some beyond. The list is shared."""
        key = column, row, ring = at[0] // _CELL, at[1] // _CELL, -(-reach // _CELL)
        if key not in self._cells:
            centre = (column + 0.5) * _CELL, (row + 0.5) * _CELL
            self._cells[key] = beside(self.uneven, centre, centre, (ring + 0.5) * _CELL)
        return self._cells[key]

    def bottom(self, at: Point, but: str = "", under: float = math.inf) -> float:
        """The lowest that a diver can go there, which is the surface if that is not liquid."""
        top = self.surface(at, but, under)
        pools = [each for each in self.features_at(at) if "liquid" in each.flags]
        return top - max([each.depth for each in pools if within(top, each.height)], default=0)

    def features_at(self, at: Point) -> list[Feature]:
        return [self.features[solid.name] for solid in self.terrain.holding(at)]


def land_of(
    terrain: dict[str, Feature],
    things: Iterable[tuple[str, Thing]],
    units: Iterable[tuple[str, Unit]] = (),
) -> Land:
    solid = [(n, it) for n, it in units if it.solid and not mark_of(it, ABOARD)]
    blocks = tuple([_block(name, it.at, it.z, it.solid) for name, it in solid])
    return _land(tuple(terrain.items()), tuple([each for each in things if each[1].blocks]), blocks)


@lru_cache(maxsize=512)
def _block(name: str, at: Point, z: float, height: float) -> Block:
    """Its sides are a base apart, and it is rooted, so that blocks which touch leave no chink."""
    radius = RADIUS / math.cos(math.pi / 8)
    outline = Polygon(tuple([ahead(at, 22.5 + way, radius) for way in range(0, 360, 45)]))
    return Block(name, outline, z + height, base=z - _ROOT if z else 0)


_land = lru_cache(maxsize=64)(Land)


@lru_cache(maxsize=2048)
def _feature_solid(name: str, feature: Feature) -> Solid:
    downhill = feature.downhill if is_slope(feature.flags) else None
    return Solid(name, feature.outline, feature.height, downhill, feature.base)


@lru_cache(maxsize=512)
def _thing_solid(name: str, thing: Thing, base: float) -> Solid:
    return Solid(name, thing.outline, thing.z + thing.height, base=base)
