"""A rectangle that moves in a straight line. Results are fractions of the way.

As with round bases, touching is not overlapping, and grazing is no contact.
"""

import math
from functools import lru_cache
from typing import NamedTuple

from wartable.tabletop.measuring import Point, along, direction, shifted
from wartable.tabletop.shapes import Circle, Obstacle, Polygon, Rectangle

_SKIN = 1e-6
"""A shallower overlap is only touching. It is well above the error of turning a point."""


class Hull(NamedTuple):
    at: Point
    facing: float
    bow: float
    """Half its length."""
    beam: float
    """Half its width."""

    @property
    def corners(self) -> list[Point]:
        bow, beam = self.bow, self.beam
        ends = (bow, -beam), (bow, beam), (-bow, beam), (-bow, -beam)
        return [self._on_table(each) for each in ends]

    def moved(self, shift: Point, fraction: float = 1) -> "Hull":
        return self._replace(at=shifted(self.at, (shift[0] * fraction, shift[1] * fraction)))

    def overlaps(self, shape: Obstacle) -> bool:
        if isinstance(shape, Circle):
            centre = self._own(shape.centre)
            return math.dist(centre, self._nearest(centre)) < shape.radius - _SKIN
        edges = self._edges(shape)
        crossed = any(self._meeting(a, b, (0, 0), _SKIN) is not None for a, b in edges)
        return crossed or shape.holds(self.at)

    def first_contact(self, shift: Point, shape: Obstacle) -> tuple[float, Point] | None:
        """Where one that starts clear of a shape must stop, and the point that it then touches."""
        way = self._own(shifted(self.at, shift))
        if isinstance(shape, Circle):
            return self._disc_contact(shift, way, shape)
        contacts = [
            (self._meeting(a, b, way, 0) or 0, a, b)
            for a, b in self._edges(shape)
            if self._meeting(a, b, way, _SKIN) is not None
        ]
        if not contacts:
            return None
        fraction, a, b = min(contacts)
        back = -way[0] * fraction, -way[1] * fraction
        point = self._middle_within(shifted(a, back), shifted(b, back))
        return fraction, self.moved(shift, fraction)._on_table(point)

    def last_inside(self, shift: Point, table: Rectangle) -> float:
        """Where it must stop for no corner to go over an edge, or further over."""
        fraction, limits = 1.0, ((table.left, table.right), (table.top, table.bottom))
        for corner in self.corners:
            for here, step, (low, high) in zip(corner, shift, limits, strict=True):
                if step < -_SKIN and here + step < low - _SKIN:
                    fraction = min(fraction, (low - here) / step)
                elif step > _SKIN and here + step > high + _SKIN:
                    fraction = min(fraction, (high - here) / step)
        return max(0.0, fraction)

    def _disc_contact(self, shift: Point, way: Point, disc: Circle) -> tuple[float, Point] | None:
        start, box = self._own(disc.centre), _box(self.bow, self.beam)
        end = start[0] - way[0], start[1] - way[1]
        fraction = box.first_contact(start, end, disc.radius) if start != end else None
        if fraction is None:
            return None
        point = self._nearest(along(start, end, fraction))
        return fraction, self.moved(shift, fraction)._on_table(point)

    def _meeting(self, a: Point, b: Point, way: Point, skin: float) -> float | None:
        """When it first meets a line in its own frame: once no axis separates the two."""
        length = math.dist(a, b)
        across = (a[1] - b[1]) / length, (b[0] - a[0]) / length
        enters, leaves = 0.0, 1.0
        for x, y in ((1.0, 0.0), (0.0, 1.0), across):
            reach = self.bow * abs(x) + self.beam * abs(y) - skin
            ends, pace = (a[0] * x + a[1] * y, b[0] * x + b[1] * y), way[0] * x + way[1] * y
            low, high = min(ends) - reach, max(ends) + reach
            if abs(pace) < _SKIN**2:
                if not low <= 0 <= high:
                    return None
                continue
            first, last = sorted((low / pace, high / pace))
            enters, leaves = max(enters, first), min(leaves, last)
            if enters > leaves:
                return None
        return enters

    def _middle_within(self, a: Point, b: Point) -> Point:
        """Of the part of a line, in its own frame, that touches it."""
        first, last = 0.0, 1.0
        for start, end, half in zip(a, b, (self.bow + _SKIN, self.beam + _SKIN), strict=True):
            if abs(end - start) > _SKIN:
                low, high = sorted([(side - start) / (end - start) for side in (-half, half)])
                first, last = max(first, low), min(last, high)
        return along(a, b, min(1.0, max(0.0, (first + last) / 2)))

    def _nearest(self, point: Point) -> Point:
        bow, beam = self.bow, self.beam
        return min(max(point[0], -bow), bow), min(max(point[1], -beam), beam)

    def _edges(self, polygon: Polygon) -> list[tuple[Point, Point]]:
        corners = [self._own(corner) for corner in polygon.corners]
        return list(zip(corners, corners[1:] + corners[:1], strict=True))

    def _own(self, point: Point) -> Point:
        """Forward and to the right of its middle."""
        (x, y), dx, dy = direction(self.facing), point[0] - self.at[0], point[1] - self.at[1]
        return dx * x + dy * y, dy * x - dx * y

    def _on_table(self, point: Point) -> Point:
        (x, y), (forward, right) = direction(self.facing), point
        return self.at[0] + forward * x - right * y, self.at[1] + forward * y + right * x


@lru_cache(maxsize=256)
def _box(bow: float, beam: float) -> Polygon:
    return Polygon(((bow, -beam), (bow, beam), (-bow, beam), (-bow, -beam)))
