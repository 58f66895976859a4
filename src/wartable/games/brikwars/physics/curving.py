"""The way that a flying thing takes past cover (`brikwars.weapon.energy-disk`)."""

import math
from collections.abc import Iterable
from functools import lru_cache
from itertools import pairwise

from wartable.games.brikwars.field.land import Land
from wartable.tabletop import Point, along, paths, sight
from wartable.tabletop.solids import Body, beside

_CLEARANCE = 1e-3
_PATIENCE = 200


@lru_cache(maxsize=1024)
def detour(land: Land, start: Body, goal: Body) -> float:
    """The inches that it adds to go over what hides the goal, or round it if that is shorter."""
    if sight.sees(start, goal, land.raised):
        return 0
    rise = goal.top - start.top
    over = _over(land, start, goal)
    least = min(over, math.hypot(_round(land, start, goal, over), rise))
    return max(0, least - math.hypot(math.dist(start.at, goal.at), rise))


def _over(land: Land, start: Body, goal: Body) -> float:
    """The length of a string pulled taut across the tops of all that lies between."""
    apart = math.dist(start.at, goal.at)
    tops = [
        (cut * apart, solid.top(along(start.at, goal.at, cut)))
        for solid in beside(land.raised, start.at, goal.at, 0)
        if solid is not goal.solid
        for span in solid.spans(start.at, goal.at)
        for cut in span
    ]
    string = [(0.0, start.top)]
    for point in (*sorted(tops), (apart, goal.top)):
        while len(string) > 1 and _sags(string[-2], string[-1], point):
            string.pop()
        string.append(point)
    return _length(string)


def _sags(a: Point, b: Point, c: Point) -> bool:
    return (b[0] - a[0]) * (c[1] - a[1]) > (b[1] - a[1]) * (c[0] - a[0])


def _round(land: Land, start: Body, goal: Body, most: float) -> float:
    """Across the table; infinity if there is no way as short as `most`."""
    floor = min(start.top, goal.top)
    tall = [each for each in land.raised if each.height > floor and each is not goal.solid]

    def price(a: Point, b: Point) -> tuple[float, list[str]]:
        blamed = [each.name for each in beside(tall, a, b, 0) if each.spans(a, b)]
        return math.inf if blamed else math.dist(a, b), blamed

    def explore(name: str) -> tuple[list[paths.Turning], tuple[()]]:
        corners = paths.corners(land.solids[name].outline)
        return [each for corner in corners for each in corner.turnings(_CLEARANCE)], ()

    way = paths.cheapest(start.at, goal.at, price, explore, budget=most, patience=_PATIENCE)
    return _length(way) if way else math.inf


def _length(points: Iterable[Point]) -> float:
    return sum([math.dist(a, b) for a, b in pairwise(points)])
