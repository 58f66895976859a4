"""The lie of the land: what stands on the table, as geometry that is built once and shared."""

import math
from collections.abc import Iterable
from functools import lru_cache

from wartable.games.brikwars.pieces import Feature, Ground, Thing
from wartable.tabletop import Point, Polygon, ahead, within
from wartable.tabletop.solids import Solid

_FELT = frozenset(("slope", "steep", "liquid", "swamp", "snow"))


class Land:
    def __init__(
        self, terrain: tuple[tuple[str, Feature], ...], things: tuple[tuple[str, Thing], ...]
    ) -> None:
        self.features = dict(terrain)
        self.solids = {name: _feature_solid(name, feature) for name, feature in terrain}
        self.solids |= {name: _thing_solid(name, thing) for name, thing in things}
        self.raised = tuple([solid for solid in self.solids.values() if solid.height])
        self.uneven = tuple(
            [s for s in self.solids.values() if s.height or _FELT.intersection(self.flags(s.name))]
        )
        """All that can make a difference to movement."""
        self.pools = any(each.depth and "liquid" in each.flags for _, each in terrain)

    def flags(self, name: str) -> tuple[Ground, ...]:
        return self.features[name].flags if name in self.features else ()

    def is_steep(self, name: str) -> bool:
        """A slope that is flagged so, or that rises at 45 degrees or more."""
        ramp = self.solids[name].ramp
        return bool(ramp and ("steep" in self.flags(name) or within(1, math.hypot(*ramp[:2]))))

    def surface(self, at: Point, but: str = "") -> float:
        """The height of whatever is topmost there, leaving out the piece `but`."""
        (x, y), top = at, 0.0
        for each in self.raised:
            box = each.box
            if box[0] <= x <= box[2] and box[1] <= y <= box[3] and each.name != but:
                top = max(top, each.top(at)) if each.contains(at) else top
        return top

    def bottom(self, at: Point) -> float:
        """The lowest that a diver can go there, which is the surface if that is not liquid."""
        top = self.surface(at)
        pools = [each for each in self.features_at(at) if "liquid" in each.flags]
        return top - max([each.depth for each in pools if within(top, each.height)], default=0)

    def features_at(self, at: Point) -> list[Feature]:
        return [each for name, each in self.features.items() if self.solids[name].contains(at)]


def land_of(terrain: dict[str, Feature], things: Iterable[tuple[str, Thing]]) -> Land:
    return _land(tuple(terrain.items()), tuple([each for each in things if each[1].blocks]))


_land = lru_cache(maxsize=64)(Land)


def _feature_solid(name: str, feature: Feature) -> Solid:
    sloping = "slope" in feature.flags or "steep" in feature.flags
    return Solid(name, feature.outline, feature.height, feature.downhill if sloping else None)


def _thing_solid(name: str, thing: Thing) -> Solid:
    octagon = tuple([ahead(thing.at, heading, thing.radius) for heading in range(0, 360, 45)])
    return Solid(name, Polygon(octagon), thing.z + thing.height)
