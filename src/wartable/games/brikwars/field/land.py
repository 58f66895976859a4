"""The lie of the land: what stands on the table, as geometry that is built once and shared."""

from collections.abc import Iterable
from functools import lru_cache

from wartable.games.brikwars.pieces import Feature, Thing
from wartable.tabletop import Point, Polygon, ahead
from wartable.tabletop.solids import Solid


class Land:
    def __init__(
        self, terrain: tuple[tuple[str, Feature], ...], things: tuple[tuple[str, Thing], ...]
    ) -> None:
        self.features = dict(terrain)
        self.solids = {name: _feature_solid(name, feature) for name, feature in terrain}
        self.solids |= {name: _thing_solid(name, thing) for name, thing in things}
        self.raised = tuple([solid for solid in self.solids.values() if solid.height])

    def surface(self, at: Point, but: str = "") -> float:
        """The height of whatever is topmost there, leaving out the piece `but`."""
        tops = [each.top(at) for each in self.raised if each.contains(at) and each.name != but]
        return max(tops, default=0.0)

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
