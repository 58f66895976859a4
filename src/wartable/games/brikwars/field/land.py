"""The lie of the land: what stands on the table, as geometry that is built once and shared."""

import math
from collections.abc import Collection, Iterable
from functools import lru_cache

from wartable.games.brikwars.pieces import Feature, Ground, Thing
from wartable.tabletop import Point, within
from wartable.tabletop.solids import Solid, beside

_CELL = 3
"""Inches. What is around each square of this size is remembered."""
_FELT = frozenset(("slope", "steep", "liquid", "swamp", "snow"))


def is_slope(flags: Collection[str]) -> bool:
    return "slope" in flags or "steep" in flags


class Land:
    def __init__(
        self, terrain: tuple[tuple[str, Feature], ...], things: tuple[tuple[str, Thing], ...]
    ) -> None:
        self.features = dict(terrain)
        self.solids = {name: _feature_solid(name, feature) for name, feature in terrain}
        self.solids |= {name: _thing_solid(name, thing) for name, thing in things}
        self.raised = tuple([solid for solid in self.solids.values() if solid.height])
        self.circles = [
            (n, s.centre, s.radius) for n, s in self.solids.items() if n in self.features
        ]
        """The name, centre and radius of a circle round each feature."""
        self.barriers = tuple([solid for solid in self.raised if solid.name in self.features])
        """Unlike loose things, these may take a long way round."""
        aloft = {name for name, thing in things if thing.aloft}
        self.uneven = tuple(
            [
                solid
                for name, solid in self.solids.items()
                if (solid.height and name not in aloft) or _FELT.intersection(self.flags(name))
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

    def surface(self, at: Point, but: str = "") -> float:
        """The height of whatever is topmost there, leaving out the piece `but`."""
        top = 0.0
        for each in self.around(at, 0):
            if each.height and each.name != but and each.contains(at):
                top = max(top, each.top(at))
        return top

    def around(self, at: Point, reach: float) -> list[Solid]:
        """The `uneven` solids within `reach` of a point, and some beyond. The list is shared."""
        key = column, row, ring = at[0] // _CELL, at[1] // _CELL, -(-reach // _CELL)
        if key not in self._cells:
            centre = (column + 0.5) * _CELL, (row + 0.5) * _CELL
            self._cells[key] = beside(self.uneven, centre, centre, (ring + 0.5) * _CELL)
        return self._cells[key]

    def bottom(self, at: Point, but: str = "") -> float:
        """The lowest that a diver can go there, which is the surface if that is not liquid."""
        top = self.surface(at, but)
        pools = [each for each in self.features_at(at) if "liquid" in each.flags]
        return top - max([each.depth for each in pools if within(top, each.height)], default=0)

    def features_at(self, at: Point) -> list[Feature]:
        return [each for name, each in self.features.items() if self.solids[name].contains(at)]


def land_of(terrain: dict[str, Feature], things: Iterable[tuple[str, Thing]]) -> Land:
    return _land(tuple(terrain.items()), tuple([each for each in things if each[1].blocks]))


_land = lru_cache(maxsize=64)(Land)


@lru_cache(maxsize=2048)
def _feature_solid(name: str, feature: Feature) -> Solid:
    downhill = feature.downhill if is_slope(feature.flags) else None
    return Solid(name, feature.outline, feature.height, downhill, feature.base)


@lru_cache(maxsize=512)
def _thing_solid(name: str, thing: Thing) -> Solid:
    return Solid(name, thing.outline, thing.z + thing.height, base=thing.z if thing.aloft else 0)
