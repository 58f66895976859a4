"""The way of a unit that flies (`brikwars.equipment.potion-flight`): over things, or round them."""

import math
from collections.abc import Iterator
from functools import partial
from itertools import pairwise

from wartable.games.brikwars.field.land import HEADROOM
from wartable.games.brikwars.movement.crossings import Stretch
from wartable.games.brikwars.movement.going import BASE, PATIENCE, Going, level_with
from wartable.games.brikwars.pieces import HEIGHTS, RADIUS
from wartable.tabletop import Point, along, first_contact, within
from wartable.tabletop.paths import cheapest
from wartable.tabletop.solids import beside


def flight(going: Going, goal: Point, height: float, budget: float) -> list[Stretch]:
    """The shortest, however long. No way round is looked for beyond `budget`."""
    start, z = going.unit.at, going.unit.z
    across, over = math.dist(start, goal), _over(going, goal, height)
    best = _stretches([(along(start, goal, s / across if across else 1), up) for s, up in over])
    if len(over) == 2:
        return best
    budget = min(budget, sum([each.inches for each in best]))
    level = math.sqrt(max(0, budget**2 - (height - z) ** 2))
    price, explore = partial(_price, going, z, height), partial(going.explore, goal)
    points = cheapest(start, goal, price, explore, budget=level, patience=PATIENCE)
    if points is None:
        return best
    total, flown, places = sum([math.dist(*line) for line in pairwise(points)]), 0.0, [(start, z)]
    for a, b in pairwise(points):
        flown += math.dist(a, b)
        places.append((b, height if b == goal else z + (height - z) * flown / total))
    return _stretches(places)


def _stretches(places: list[tuple[Point, float]]) -> list[Stretch]:
    lengths = [math.hypot(math.dist(a, b), up - z) for (a, z), (b, up) in pairwise(places)]
    return [Stretch(*place, each, each) for place, each in zip(places[1:], lengths, strict=True)]


def _over(going: Going, goal: Point, height: float) -> list[Point]:
    """A string drawn tight over all that is on the straight line, as distances and heights."""
    across = math.dist(going.unit.at, goal)
    peaks = sorted((min(across, max(0, s)), top) for s, top in _peaks(going, goal, height))
    string = [(0.0, going.unit.z)]
    for s, top in (*peaks, (across, height)):
        while len(string) > 1:
            (a, low), (b, high) = string[-2:]
            if not within((high - low) * (s - a), (top - low) * (b - a)):
                break
            string.pop()
        string.append((s, top))
    return string


def _peaks(going: Going, goal: Point, height: float) -> Iterator[Point]:
    start, z = going.unit.at, going.unit.z
    across = math.dist(start, goal)
    if not across:
        return
    for solid in beside(going.land.raised, start, goal, RADIUS):
        if going.land.storied and solid.base >= max(z, height) + HEADROOM:
            continue
        spans, margin = solid.spans(start, goal), 0 if solid.ramp else RADIUS
        if not spans and margin and not within(RADIUS, (nearest := solid.approach(start, goal))[0]):
            spans = [(nearest[1], nearest[1])] if nearest[1] else []
        for enters, leaves in spans:
            yield enters * across - margin, solid.top(along(start, goal, enters))
            yield leaves * across + margin, solid.top(along(start, goal, leaves))
    for name, enters in going.contacts(start, goal):
        foe = going.foes[name]
        leaves = 1 - (first_contact(goal, start, foe.at, BASE) or 0)
        if any(level_with(foe, z + (height - z) * share) for share in (enters, leaves)):
            yield from ((share * across, foe.z + HEIGHTS["standing"]) for share in (enters, leaves))


def _price(
    going: Going, z: float, height: float, start: Point, end: Point
) -> tuple[float, tuple[str, ...]]:
    for solid in beside(going.land.raised, start, end, RADIUS):
        overhead = going.land.storied and solid.base >= max(z, height) + HEADROOM
        if overhead or within(solid.height, min(z, height)):
            continue
        if solid.spans(start, end) or not within(RADIUS, solid.approach(start, end)[0]):
            return math.inf, (solid.name,)
    for name, _ in going.contacts(start, end):
        if level_with(
            going.foes[name], min(max(going.foes[name].z, min(z, height)), max(z, height))
        ):
            return math.inf, (name,)
    return math.dist(start, end), ()
