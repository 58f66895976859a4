"""A rough way to a far place, which heeds only the terrain that is too tall to climb."""

import math
from collections.abc import Sequence
from functools import lru_cache, partial
from itertools import pairwise

from wartable.games.brikwars.field.land import Land
from wartable.games.brikwars.movement.turnings import turnings_of
from wartable.tabletop import Point, Rectangle, along
from wartable.tabletop.boxes import Solids, indexed
from wartable.tabletop.paths import Turning, cheapest
from wartable.tabletop.solids import beside

_PATIENCE = 200
HASTE = 1.5
"""Only the start of a long way is walked, so a good one found quickly beats the best."""


def skirting(land: Land, table: Rectangle, climb: float, start: Point, goal: Point) -> list[Point]:
    """Its points. It is empty if there is none, as when either end is on top of such terrain."""
    tall = _tall(land, climb)
    if not _price(tall, start, goal)[1]:
        return [start, goal]
    if tall.holding(start) or tall.holding(goal):
        return []
    price, explore = partial(_price, tall), partial(_explore, land, table, climb)
    return cheapest(start, goal, price, explore, patience=_PATIENCE, haste=HASTE) or []


def so_far_along(points: list[Point], inches: float) -> Point | None:
    """None if the way is shorter than that."""
    for a, b in pairwise(points):
        if inches < (length := math.dist(a, b)):
            return along(a, b, inches / length)
        inches -= length
    return None


@lru_cache(maxsize=64)
def _tall(land: Land, climb: float) -> Solids:
    return indexed(*[solid for solid in land.barriers if solid.height > climb])


def _price(tall: Solids, start: Point, end: Point) -> tuple[float, tuple[str, ...]]:
    for solid in beside(tall, start, end, 0):
        if solid.spans(start, end):
            return math.inf, (solid.name,)
    return math.dist(start, end), ()


@lru_cache(maxsize=2048)
def _explore(
    land: Land, table: Rectangle, climb: float, name: str
) -> tuple[Sequence[Turning], Sequence[str]]:
    turnings, others = turnings_of(land, table, name)
    return (
        [each for each in turnings if each.slack],
        [other for other in others if land.solids[other].height > climb],
    )
