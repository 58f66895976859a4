"""Things that stand still on the table: obstacles, and zones that a base must lie in."""

import math
from collections.abc import Iterator
from functools import cached_property
from itertools import combinations, pairwise
from typing import Annotated

from msgspec import Meta, Struct

from wartable.tabletop.measuring import (
    FARTHEST,
    TOLERANCE,
    Point,
    along,
    distance_to_segment,
    vector,
    within,
)
from wartable.tabletop.sweeps import first_contact

Coordinate = Annotated[float, Meta(ge=-FARTHEST, le=FARTHEST)]
Length = Annotated[float, Meta(gt=0, le=FARTHEST)]
MOST_CORNERS = 64
_CLEAR = 1000 * TOLERANCE


class _Shape(Struct, frozen=True, tag_field="shape", tag=str.lower, forbid_unknown_fields=True):
    pass


class Rectangle(_Shape, frozen=True):
    left: Coordinate
    top: Coordinate
    right: Coordinate
    bottom: Coordinate

    @property
    def bounds(self) -> "Rectangle":
        return self

    def holds(self, centre: Point, radius: float = 0) -> bool:
        """Whether a base lies wholly inside."""
        margin = radius - TOLERANCE
        return (
            self.left + margin <= centre[0] <= self.right - margin
            and self.top + margin <= centre[1] <= self.bottom - margin
        )

    def clamp(self, centre: Point, radius: float = 0) -> Point:
        """The nearest place at which it `holds` a base."""
        return (
            min(max(centre[0], self.left + radius), self.right - radius),
            min(max(centre[1], self.top + radius), self.bottom - radius),
        )


class Circle(_Shape, frozen=True):
    centre: tuple[Coordinate, Coordinate]
    radius: Length

    @property
    def bounds(self) -> Rectangle:
        (x, y), radius = self.centre, self.radius
        return Rectangle(x - radius, y - radius, x + radius, y + radius)

    def holds(self, centre: Point, radius: float = 0) -> bool:
        return within(math.dist(centre, self.centre) + radius, self.radius)

    def overlaps(self, centre: Point, radius: float) -> bool:
        return math.dist(centre, self.centre) < radius + self.radius - TOLERANCE

    def blocks(self, start: Point, end: Point) -> bool:
        """Whether a line of sight passes through the inside. Touching the rim does not."""
        return self.crossed_by(start, end, 0)

    def crossed_by(self, start: Point, end: Point, radius: float) -> bool:
        """Whether a moving base overlaps it anywhere on the way, both ends included."""
        return distance_to_segment(self.centre, start, end) < self.radius + radius - TOLERANCE

    def first_contact(self, start: Point, end: Point, radius: float) -> float | None:
        return first_contact(start, end, self.centre, self.radius + radius)


class Polygon(_Shape, frozen=True, dict=True):
    """Convex or not, with its corners in either order."""

    corners: Annotated[
        tuple[tuple[Coordinate, Coordinate], ...], Meta(min_length=3, max_length=MOST_CORNERS)
    ]

    def __post_init__(self) -> None:
        if _is_convex(self.corners):
            return
        edges = list(self.edges())
        for (first, (a, b)), (second, (c, d)) in combinations(enumerate(edges), 2):
            if second - first in (1, len(edges) - 1):
                ends = ((a, c, d), (d, a, b)) if second - first == 1 else ((b, c, d), (c, a, b))
                meet = any(distance_to_segment(*end) <= TOLERANCE for end in ends)
            else:
                meet = _segment_distance(a, b, c, d) <= TOLERANCE
            if meet:
                raise ValueError("a polygon's outline must not cross or touch itself")

    @cached_property
    def bounds(self) -> Rectangle:
        xs, ys = zip(*self.corners, strict=True)
        return Rectangle(min(xs), min(ys), max(xs), max(ys))

    def edges(self) -> Iterator[tuple[Point, Point]]:
        return pairwise((*self.corners, self.corners[0]))

    def holds(self, centre: Point, radius: float = 0) -> bool:
        return (radius <= 0 and self._surrounds(centre)) or within(radius, self._depth(centre))

    def overlaps(self, centre: Point, radius: float) -> bool:
        return self._depth(centre) > TOLERANCE - radius

    def blocks(self, start: Point, end: Point) -> bool:
        """Whether a line of sight passes through the inside. Running along an edge does not."""
        if self._out_of_reach(start, end, 0):
            return False
        # Between one meeting with the outline and the next, the line is all inside or all outside.
        cuts = {0.0, 1.0}
        for a, b in self.edges():
            here, there = _side(a, b, start), _side(a, b, end)
            if here * there < 0:
                cuts.add(here / (here - there))
        middles = (along(start, end, (a + b) / 2) for a, b in pairwise(sorted(cuts)))
        return any(self._depth(middle) > TOLERANCE for middle in middles)

    def first_contact(self, start: Point, end: Point, radius: float) -> float | None:
        """Where a base that starts outside must stop to touch without overlapping."""
        if self._out_of_reach(start, end, radius):
            return None
        contacts = [first_contact(start, end, corner, radius) for corner in self.corners]
        contacts += [_edge_contact(start, end, radius, a, b) for a, b in self.edges()]
        return min((contact for contact in contacts if contact is not None), default=None)

    def _depth(self, point: Point) -> float:
        """The distance to the outline: positive inside, negative outside."""
        nearest = min([distance_to_segment(point, a, b) for a, b in self.edges()])
        return nearest if self._surrounds(point) else -nearest

    def _surrounds(self, point: Point) -> bool:
        (x, y), (ax, ay), inside = point, self.corners[-1], False
        for bx, by in self.corners:
            if (ay > y) != (by > y) and x < ax + (y - ay) * (bx - ax) / (by - ay):
                inside = not inside
            ax, ay = bx, by
        return inside

    def _out_of_reach(self, start: Point, end: Point, radius: float) -> bool:
        box, (ax, ay), (bx, by) = self.bounds, start, end
        return (
            ax + radius < box.left > bx + radius
            or ax - radius > box.right < bx - radius
            or ay + radius < box.top > by + radius
            or ay - radius > box.bottom < by - radius
        )


Obstacle = Circle | Polygon
Zone = Rectangle | Circle | Polygon


def _is_convex(corners: tuple[Point, ...]) -> bool:
    """Whether the other corners are all well to the same side of every edge."""
    left = right = 0
    for n, (bx, by) in enumerate(corners):
        ax, ay = corners[n - 1]
        dx, dy = bx - ax, by - ay
        clear = _CLEAR * math.hypot(dx, dy)
        for x, y in corners:
            side = dx * (y - ay) - dy * (x - ax)
            if side > clear:
                right += 1
            elif side < -clear:
                left += 1
        if left and right:
            return False
    return left + right == len(corners) * (len(corners) - 2) > 0


def _side(a: Point, b: Point, point: Point) -> float:
    """The signed distance of `point` from the line through `a` and `b`."""
    (dx, dy), (px, py) = vector(a, b), vector(a, point)
    length = math.hypot(dx, dy)
    return (dx * py - dy * px) / length if length else 0.0


def _segment_distance(a: Point, b: Point, c: Point, d: Point) -> float:
    if _side(a, b, c) * _side(a, b, d) < 0 and _side(c, d, a) * _side(c, d, b) < 0:
        return 0.0
    return min(distance_to_segment(*ends) for ends in ((a, c, d), (b, c, d), (c, a, b), (d, a, b)))


def _edge_contact(start: Point, end: Point, radius: float, a: Point, b: Point) -> float | None:
    """Where a moving base meets the flat of an edge. The corners are tested apart."""
    here, there = _side(a, b, start), _side(a, b, end)
    if here < 0:
        here, there = -here, -there
    if there >= radius - TOLERANCE or there >= here:
        return None
    fraction = max(0.0, (here - radius) / (here - there))
    (dx, dy), (px, py) = vector(a, b), vector(a, along(start, end, fraction))
    return fraction if 0 < px * dx + py * dy < dx * dx + dy * dy else None
