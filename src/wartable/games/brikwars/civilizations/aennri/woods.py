"""The ground that Aennri hide in. Terrain is told by the words in its name."""

import re
from collections.abc import Collection
from functools import lru_cache

from wartable.games.brikwars.field.land import Land
from wartable.games.brikwars.pieces import Feature
from wartable.games.brikwars.state import Battle
from wartable.tabletop import Point, Polygon


def is_called(name: str, words: Collection[str]) -> bool:
    return any(word in words for word in re.findall("[a-z]+", name.lower()))


@lru_cache(maxsize=256)
def _areas(land: Land, words: tuple[str, ...]) -> tuple[Feature, ...]:
    return tuple([it for it in land.features.values() if not it.role and is_called(it.name, words)])


def in_forest(battle: Battle, at: Point) -> bool:
    forests = _areas(battle.land, battle.rules.civ_aennri.stealth.forests)
    return any(each.outline.holds(at) for each in forests)


def hides_a_base(battle: Battle, outline: Polygon) -> bool:
    """Whether every corner lies in forest, rock or water."""
    table, land = battle.rules.civ_aennri, battle.land
    grounds = [*_areas(land, table.stealth.forests + table.hidden_base.rocks)]
    grounds += [each for each in land.features.values() if "liquid" in each.flags]
    return all(any(it.outline.holds(at) for it in grounds) for at in outline.corners)
