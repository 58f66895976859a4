"""Shapely is the oracle. Coordinates lie on a quarter-inch grid, so exact tangents are common."""

import math

import msgspec
import pytest
import shapely
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from wartable.tabletop import (
    Circle,
    Polygon,
    ahead,
    along,
    first_contact,
    first_within,
    gap,
    in_arc,
    last_clear,
    last_on_table,
    overlap,
    ray_meets,
    within,
)

CLOSE = 1e-8
coordinates = st.integers(0, 40).map(lambda quarters: quarters / 4)
points = st.tuples(coordinates, coordinates)
radii = st.integers(1, 10).map(lambda quarters: quarters / 4)
headings = st.integers(0, 71).map(lambda fives: fives * 5)
thorough = settings(max_examples=300)


@st.composite
def polygons(draw):
    corners = draw(st.lists(points, min_size=3, max_size=7, unique=True))
    corners.sort(key=lambda corner: math.atan2(corner[1] - 5.1, corner[0] - 5.1))
    assume(shapely.Polygon(corners).is_valid)
    return Polygon(tuple(corners))


def line(start, end):
    return shapely.Point(start) if start == end else shapely.LineString([start, end])


def apart(geometry, point):
    return geometry.distance(shapely.Point(point))


@thorough
@given(points, radii, points, radii)
def test_gaps_and_overlaps(a, a_radius, b, b_radius):
    between = apart(shapely.Point(a), b) - a_radius - b_radius
    assert gap(a, a_radius, b, b_radius) == pytest.approx(max(0, between), abs=CLOSE)
    assert overlap(a, a_radius, b, b_radius) == (between < -CLOSE)


@given(points, headings, radii, radii, st.sampled_from([4, 8, 14 / 3, 24]))
def test_exact_maximum_range_is_in_range_on_every_heading(start, heading, a, b, limit):
    def in_range(beyond):
        return within(gap(start, a, ahead(start, heading, a + b + limit + beyond), b), limit)

    assert in_range(0)
    assert not in_range(1e-6)


@thorough
@given(points, headings, st.sampled_from([10, 45, 90, 180]), points)
def test_arcs_and_cones(origin, middle, width, target):
    rim = [ahead(origin, middle + width * (n / 8 - 0.5), 100) for n in range(9)]
    assert in_arc(origin, middle, width, target) == (
        apart(shapely.Polygon([origin, *rim]), target) < CLOSE
    )


@thorough
@given(points, headings, points, radii)
def test_rays(origin, heading, centre, radius):
    expected = apart(line(origin, ahead(origin, heading, 100)), centre) < radius + CLOSE
    assert ray_meets(origin, heading, centre, radius) == expected


@thorough
@given(points, points, points, radii)
def test_sight_past_a_circle(start, end, centre, radius):
    assert Circle(centre, radius).blocks(start, end) == (
        apart(line(start, end), centre) < radius - CLOSE
    )


@thorough
@given(polygons(), st.data())
def test_sight_past_a_polygon_and_along_its_edges(polygon, data):
    start, end = (data.draw(points | st.sampled_from(polygon.corners)) for _ in range(2))
    through_inside = line(start, end).relate_pattern(shapely.Polygon(polygon.corners), "T********")
    assert polygon.blocks(start, end) == through_inside


@thorough
@given(polygons(), points, radii)
def test_a_base_in_or_on_a_polygon(polygon, centre, radius):
    oracle = shapely.Polygon(polygon.corners)
    assert polygon.overlaps(centre, radius) == (apart(oracle, centre) < radius - CLOSE)
    inside = apart(oracle, centre) == 0 and apart(oracle.exterior, centre) > radius - CLOSE
    assert polygon.holds(centre, radius) == inside


@thorough
@given(st.lists(points, min_size=3, max_size=6, unique=True))
def test_only_simple_polygons_are_accepted(corners):
    try:
        Polygon(tuple(corners))
    except ValueError:
        assert not shapely.Polygon(corners).is_valid
    else:
        assert shapely.Polygon(corners).is_valid


@thorough
@given(st.builds(Circle, points, radii) | polygons(), points, points, radii)
def test_a_swept_base_stops_touching_and_stays_so_after_saving(obstacle, start, end, radius):
    if isinstance(obstacle, Circle):
        oracle, reach = shapely.Point(obstacle.centre), radius + obstacle.radius
    else:
        oracle, reach = shapely.Polygon(obstacle.corners), radius
    assume(apart(oracle, start) > reach - CLOSE)
    fraction = obstacle.first_contact(start, end, radius)
    assert (fraction is None) == (oracle.distance(line(start, end)) > reach - CLOSE)
    if fraction is not None:
        stop = msgspec.json.decode(msgspec.json.encode(along(start, end, fraction)), type=tuple)
        assert apart(oracle, stop) == pytest.approx(reach, abs=CLOSE)
        assert oracle.distance(line(start, stop)) > reach - CLOSE
        assert not obstacle.overlaps(stop, radius)
        assert obstacle.first_contact(stop, end, radius) == pytest.approx(0, abs=CLOSE)
        assert obstacle.first_contact(stop, start, radius) is None


def test_a_tangent_is_within_reach_but_no_collision():
    assert first_contact((0, 0), (10, 0), (5, 2), 2) is None
    assert first_within((0, 0), (10, 0), (5, 2), 2) == 0.5


@thorough
@given(points, points, points, radii)
def test_first_within(start, end, centre, reach):
    fraction = first_within(start, end, centre, reach)
    assert (fraction is None) == (apart(line(start, end), centre) > reach + CLOSE)
    if fraction:
        assert apart(line(start, along(start, end, fraction)), centre) == pytest.approx(reach)


@thorough
@given(points, points, st.lists(st.tuples(points, radii), max_size=6))
def test_stopping_short_finds_the_last_clear_point(start, end, bases):
    bases = [(centre, reach) for centre, reach in bases if math.dist(start, centre) >= reach]

    def clear(fraction):
        spot = shapely.Point(along(start, end, fraction))
        return all(apart(spot, centre) > reach - CLOSE for centre, reach in bases)

    stop = last_clear(start, end, bases)
    assert clear(stop)
    assert not any(clear(n / 64) for n in range(65) if n / 64 > stop + 1e-6)


@given(headings, radii)
def test_a_chain_of_touching_bases_leaves_no_room_between(heading, radius):
    start = (3.3, 4.7)
    chain = [(ahead(start, heading, 2 * radius * n), 2 * radius) for n in range(1, 6)]
    assert last_clear(start, chain[-1][0], chain) == pytest.approx(0, abs=CLOSE)


@thorough
@given(points, points, radii)
def test_stopping_at_the_edge(start, end, radius):
    centres = shapely.box(radius, radius, 8 - radius, 7 - radius)
    assume(apart(centres, start) == 0)
    stop = along(start, end, last_on_table(start, end, radius, 8, 7))
    assert math.dist(start, stop) == pytest.approx(
        centres.intersection(line(start, end)).length, abs=CLOSE
    )


@pytest.mark.parametrize("bad", [math.nan, math.inf, 1e9])
def test_a_shape_from_a_file_has_sane_coordinates(bad):
    with pytest.raises(msgspec.ValidationError):
        msgspec.convert({"shape": "circle", "centre": [bad, 0], "radius": 1}, Circle)
