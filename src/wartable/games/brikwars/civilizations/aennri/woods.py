"""The ground that Aennri hide in."""

from functools import lru_cache

from wartable.games.brikwars.field.land import Land
from wartable.games.brikwars.pieces import Ground
from wartable.games.brikwars.state import Battle
from wartable.tabletop import Point, Polygon


@lru_cache(maxsize=256)
def _areas(land: Land, *flags: Ground) -> tuple[Polygon, ...]:
    return tuple([it.outline for it in land.features.values() if {*flags} & {*it.flags}])


def in_forest(battle: Battle, at: Point) -> bool:
    return any(forest.holds(at) for forest in _areas(battle.land, "forest"))


def hides_a_base(battle: Battle, outline: Polygon) -> bool:
    """Whether every corner lies in forest, rock or water."""
    grounds = _areas(battle.land, "forest", "rock", "liquid")
    return all(any(ground.holds(at) for ground in grounds) for at in outline.corners)
