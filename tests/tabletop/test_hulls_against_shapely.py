"""Shapely is the oracle. Coordinates lie on a quarter-inch grid, so exact tangents are common."""

import math

import shapely
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from wartable.tabletop import Circle, Polygon, Rectangle
from wartable.tabletop.hulls import Hull

CLOSE = 1e-5
quarters = st.integers(0, 40).map(lambda count: count / 4)
points = st.tuples(quarters, quarters)
halves = st.integers(1, 10).map(lambda count: count / 4)
hulls = st.builds(Hull, points, st.integers(0, 23).map(lambda count: count * 15), halves, halves)
shifts = points.map(lambda point: (2 * point[0] - 10, 2 * point[1] - 10))
thorough = settings(max_examples=200)


@st.composite
def polygons(draw):
    corners = draw(st.lists(points, min_size=3, max_size=7, unique=True))
    corners.sort(key=lambda corner: math.atan2(corner[1] - 5.1, corner[0] - 5.1))
    assume(shapely.Polygon(corners).is_valid)
    return Polygon(tuple(corners))


shapes = polygons() | st.builds(Circle, points, halves)


def outline(hull, grown=0.0):
    box = shapely.box(-hull.bow - grown, -hull.beam - grown, hull.bow + grown, hull.beam + grown)
    turned = shapely.affinity.rotate(box, hull.facing, origin=(0, 0))
    return shapely.affinity.translate(turned, *hull.at)


def swept(hull, shift, fraction, grown):
    end = hull._replace(at=(hull.at[0] + shift[0] * fraction, hull.at[1] + shift[1] * fraction))
    return shapely.GeometryCollection([outline(hull, grown), outline(end, grown)]).convex_hull


def distance(area, shape):
    if isinstance(shape, Circle):
        return max(0, area.distance(shapely.Point(shape.centre)) - shape.radius)
    return area.distance(shapely.Polygon(shape.corners))


@thorough
@given(hulls, shapes)
def test_overlapping_is_more_than_touching(hull, shape):
    assert hull.overlaps(shape) == (distance(outline(hull, -CLOSE), shape) == 0)
    assert shapely.Polygon(hull.corners).hausdorff_distance(outline(hull)) < CLOSE


@thorough
@given(hulls, shifts, shapes)
def test_a_hull_stops_where_it_first_touches(hull, shift, shape):
    assume(not hull.overlaps(shape))
    contact = hull.first_contact(shift, shape)
    assert (contact is not None) == (distance(swept(hull, shift, 1, -CLOSE), shape) == 0)
    if contact:
        fraction, point = contact
        there = outline(hull.moved(shift, fraction))
        assert distance(swept(hull, shift, fraction, -CLOSE), shape) > 0
        assert distance(swept(hull, shift, fraction + 0.01, -CLOSE), shape) == 0
        assert there.distance(shapely.Point(point)) < CLOSE
        assert distance(shapely.Point(point), shape) < CLOSE


@thorough
@given(hulls, shifts)
def test_a_hull_stops_at_the_edge_of_the_table(hull, shift):
    table = shapely.box(-3, -3, 13, 13)
    assume(table.covers(outline(hull, -CLOSE)))
    fraction = hull.last_inside(shift, Rectangle(-3, -3, 13, 13))
    assert table.covers(swept(hull, shift, fraction, -CLOSE))
    assert fraction == 1 or not table.covers(swept(hull, shift, fraction + 0.01, 0))
