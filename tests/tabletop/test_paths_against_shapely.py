"""Solids, sight and paths in seeded random scenes, with Shapely as the oracle."""

import heapq
import math
from itertools import pairwise
from random import Random

import pytest
import shapely

from wartable.tabletop import Polygon, ahead, along
from wartable.tabletop.paths import cheapest, corners, round_base
from wartable.tabletop.sight import sees, sight
from wartable.tabletop.solids import Body, Solid, beside, between

RADIUS = 0.5


def point(rng):
    return rng.uniform(0, 14), rng.uniform(0, 14)


def scene(rng, count):
    """Star-shaped solids, convex or not, wound either way, and their twins in Shapely."""
    solids = {}
    for number in range(count):
        centre, sides = point(rng), rng.randint(4, 6)
        outline = [
            ahead(centre, (side + rng.random() * 0.8) * 360 / sides, rng.uniform(0.6, 2.5))
            for side in range(sides)
        ][:: rng.choice((1, -1))]
        solid = Solid(str(number), Polygon(tuple(outline)), rng.uniform(0.3, 3))
        solids[solid] = shapely.Polygon(outline)
    return solids


def square(name, left, top, right, bottom, height=3, downhill=None):
    outline = Polygon(((left, top), (right, top), (right, bottom), (left, bottom)))
    return Solid(name, outline, height, downhill)


@pytest.mark.parametrize("seed", range(10))
def test_solids_measure_points_and_lines(seed):
    rng = Random(seed)
    solids = scene(rng, 5)
    for _ in range(20):
        start, end = point(rng), point(rng)
        line, near = shapely.LineString([start, end]), beside(solids, start, end, RADIUS)
        for solid, twin in solids.items():
            assert solid.contains(start) == twin.contains(shapely.Point(start))
            assert solid.distance(start) == pytest.approx(twin.distance(shapely.Point(start)))
            inside = sum(b - a for a, b in solid.spans(start, end)) * line.length
            assert inside == pytest.approx(twin.intersection(line).length, abs=1e-7)
            assert solid in near or twin.distance(line) > RADIUS
            if not inside:
                apart, share = solid.approach(start, end)
                assert apart == pytest.approx(twin.distance(line))
                assert apart == pytest.approx(solid.distance(along(start, end, share)))


def blocked(solids, start, rise, end, fall):
    line = shapely.LineString([start, end])
    return any(
        rise + (fall - rise) * math.dist(start, at) / line.length < solid.height
        for solid, twin in solids.items()
        for at in shapely.get_coordinates(twin.intersection(line))
    )


@pytest.mark.parametrize("seed", range(10))
def test_sight_counts_the_lines_that_pass_through_a_solid(seed):
    rng = Random(seed)
    solids = scene(rng, 5)
    for _ in range(12):
        z = rng.choice((0, 2))
        looker, target = Body(point(rng), RADIUS, z, z + 1.5), Body(point(rng), RADIUS, 0, 1.5)
        side = shapely.LineString([looker.at, target.at]).offset_curve
        ends = target.at, side(RADIUS).coords[-1], side(-RADIUS).coords[-1]
        count = sum(
            blocked(solids, looker.at, looker.top, end, top) for end in ends for top in (1.5, 0.75)
        )
        assert sight(looker, target, list(solids)).blocked == count
        assert sees(looker, target, list(solids)) == (count < 6)


@pytest.mark.parametrize(
    "ends", [((0, 2), (9, 2)), ((9, 2), (0, 2)), ((5, -3), (5, 9)), ((5, 9), (5, -3))]
)
def test_no_line_slips_along_the_seam_between_solids(ends):
    quarters = [square("", x, y, x + 1, y + 2) for x in (4, 5) for y in (0, 2)]
    inside = sum(b - a for solid in quarters for a, b in solid.spans(*ends)) * math.dist(*ends)
    assert inside == pytest.approx(2 if ends[0][1] == 2 else 4)


def test_a_ramp_falls_to_nothing_and_gaps_include_height():
    ramp = square("ramp", 0, 0, 4, 2, height=2, downhill=0)
    assert [ramp.top((x, 1)) for x in (0, 1, 4)] == pytest.approx([2, 1.5, 0])
    assert between(Body((0, 0), 0.5, 0, 1), Body((4, 0), 0.5, 5, 6)) == pytest.approx(5)


def shortest(start, goal, barrier):
    """Dijkstra over the whole visibility graph of a shape."""
    nodes = [start, goal, *map(tuple, shapely.get_coordinates(barrier))]
    solid = barrier.buffer(-1e-6)
    shapely.prepare(solid)
    queue, done = [(0, 0)], set()
    while queue:
        length, node = heapq.heappop(queue)
        if node == 1:
            return length
        if node not in done:
            done.add(node)
            barred = solid.intersects(shapely.linestrings([(nodes[node], to) for to in nodes]))
            for other, to in enumerate(nodes):
                if other not in done and not barred[other]:
                    heapq.heappush(queue, (length + math.dist(nodes[node], to), other))
    return math.inf


@pytest.mark.parametrize("seed", range(30))
def test_the_way_keeps_clear_and_is_as_short_as_any(seed):
    rng = Random(seed)
    solids = scene(rng, 6)
    named, ground = {solid.name: solid for solid in solids}, shapely.union_all([*solids.values()])
    start, goal = (-3, rng.uniform(3, 11)), (17, rng.uniform(3, 11))

    def price(a, b):
        for solid in beside(solids, a, b, RADIUS):
            if solid.spans(a, b) or solid.approach(a, b)[0] < RADIUS:
                return math.inf, [solid.name]
        return math.dist(a, b), []

    def explore(name):
        return [at for each in corners(named[name].outline) for at in each.turnings(RADIUS)], []

    way = cheapest(start, goal, price, explore)
    assert (way[0], way[-1]) == (start, goal)
    assert ground.distance(shapely.LineString(way)) >= RADIUS - 1e-9
    length = sum(math.dist(a, b) for a, b in pairwise(way))
    # Turnings stand up to 8.3% further out than the base's radius.
    least, most = (shortest(start, goal, ground.buffer(r, quad_segs=4)) for r in (RADIUS, 0.55))
    assert least - 1e-6 <= length <= most + 1e-6
    assert cheapest(start, goal, price, explore, budget=length + 1e-6)
    assert cheapest(start, goal, price, explore, budget=length - 1e-3) is None


def test_a_dear_obstacle_is_crossed_only_if_that_is_cheaper():
    def way(toll):
        def price(a, b):
            crosses = shapely.LineString([a, b]).distance(shapely.Point(0, 0)) < 3
            return math.dist(a, b) + toll * crosses, ["pond"] * crosses

        return cheapest((-5, 0), (5, 0), price, lambda _: (round_base((0, 0), 3), []))

    # Two tangents of 4" and an arc of 3.9" make the way round 11.9".
    assert way(toll=1.8) == [(-5, 0), (5, 0)]
    assert len(way(toll=2.5)) > 2


def test_a_search_gives_up_when_its_patience_is_spent():
    priced = []

    def price(a, b):
        priced.append((a, b))
        return math.inf, [str(len(priced))]

    assert not cheapest(
        (0, 0), (9, 0), price, lambda n: (round_base((4, int(n)), 1), []), patience=20
    )
    assert len(priced) == 20
