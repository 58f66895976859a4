"""Ways that may change story, by stairs and ladders (`brikwars.building.access`)."""

import math
from collections.abc import Callable, Iterator
from heapq import heappop, heappush
from typing import NamedTuple

from wartable.games.brikwars.field.land import Land
from wartable.games.brikwars.movement.crossings import Stretch
from wartable.games.brikwars.pieces import STORY
from wartable.tabletop import Point, within
from wartable.tabletop.measuring import TOLERANCE

ACCESS = "brikwars.building.access"


class Footing(NamedTuple):
    at: Point
    z: float


Leg = Callable[[Footing, Footing, float], list[Stretch] | None]
"""The cheapest way between two footings that uses no stairs, within a budget."""


def flights(land: Land) -> Iterator[tuple[Footing, Footing]]:
    """Both ways along each stair or ladder that still has a floor at either end."""
    for solid in land.stairs:
        levels = land.levels(solid.centre)
        ends = [z for end in (solid.base, solid.height) for z in levels if within(abs(z - end), 0)]
        if len(ends) > 1:
            foot, head = Footing(solid.centre, ends[0]), Footing(solid.centre, ends[-1])
            yield from ((foot, head), (head, foot))


def by_stairs(
    start: Footing,
    goal: Footing,
    leg: Leg,
    stairs: list[tuple[Footing, Footing]],
    rate: float,
    budget: float,
) -> list[Stretch] | None:
    """The cheapest way, with or without `stairs`, which cost `rate` for each inch of height."""
    best: list[Stretch] | None = None
    queue: list[tuple[float, int, Footing, list[Stretch]]] = [(0, 0, start, [])]
    reached, pushed = set[Footing](), 0
    while queue:
        spent, _, here, way = heappop(queue)
        if here in reached or not within(spent + math.dist(here.at, goal.at), budget):
            continue
        reached.add(here)
        # Only the first leg may gain a story by the lie of the land.
        tempting = here == start or not within(STORY, goal.z - here.z)
        if tempting and (rest := leg(here, goal, budget - spent)) is not None:
            best, budget = way + rest, spent + _cost(rest) - 2 * TOLERANCE
        for near, far in stairs:
            height = abs(far.z - near.z)
            left = budget - spent - height * rate - math.dist(far.at, goal.at)
            if far in reached or within(STORY, abs(near.z - here.z)):
                continue
            if within(math.dist(here.at, near.at), left) and (
                (walk := leg(here, near, left)) is not None
            ):
                walk = [*walk, Stretch(far.at, far.z, height, height * rate, feat="stairs")]
                heappush(queue, (spent + _cost(walk), pushed := pushed + 1, far, way + walk))
    return best


def _cost(way: list[Stretch]) -> float:
    return sum([each.cost for each in way])
