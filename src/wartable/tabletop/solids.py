"""Things with height: bodies, the solids that they stand on, and the lines between them."""

import math
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from wartable.tabletop.measuring import TOLERANCE, Point, along, direction, distance_to_segment
from wartable.tabletop.shapes import Polygon


class Solid:
    """A polygon that rises from the table. With `downhill`, its top falls that way to nothing."""

    __slots__ = ("box", "centre", "edges", "height", "name", "outline", "ramp")

    def __init__(
        self, name: str, outline: Polygon, height: float, downhill: float | None = None
    ) -> None:
        self.name, self.outline, self.height = name, outline, height
        self.edges = tuple(outline.edges())
        box = outline.bounds
        self.box = box.left, box.top, box.right, box.bottom
        xs, ys = zip(*outline.corners, strict=True)
        self.centre: Point = sum(xs) / len(xs), sum(ys) / len(ys)
        self.ramp: tuple[float, float, float] | None = None
        """The height at a point is `a * x + b * y + c`."""
        if downhill is not None:
            dx, dy = direction(downhill)
            downs = [x * dx + y * dy for x, y in outline.corners]
            fall = height / (max(downs) - min(downs))
            self.ramp = -dx * fall, -dy * fall, max(downs) * fall

    def top(self, point: Point) -> float:
        ramp = self.ramp
        return ramp[0] * point[0] + ramp[1] * point[1] + ramp[2] if ramp else self.height

    def contains(self, point: Point) -> bool:
        x, y = point
        left, top, right, bottom = self.box
        inside = False
        if left <= x <= right and top <= y <= bottom:
            for (ax, ay), (bx, by) in self.edges:
                if (ay > y) != (by > y) and x < ax + (y - ay) * (bx - ax) / (by - ay):
                    inside = not inside
        return inside

    def distance(self, point: Point) -> float:
        """Across the table; 0 from inside."""
        if self.contains(point):
            return 0.0
        return min([distance_to_segment(point, a, b) for a, b in self.edges])

    def spans(self, start: Point, end: Point) -> Iterator[tuple[float, float]]:
        """The stretches of a line that are inside, as fractions of it."""
        (x, y), dx, dy = start, end[0] - start[0], end[1] - start[1]
        cuts = [0.0, 1.0]
        for (ax, ay), (bx, by) in self.edges:
            here, there = dx * (ay - y) - dy * (ax - x), dx * (by - y) - dy * (bx - x)
            if (here > 0) != (there > 0):
                cut = ((ax - x) * (by - ay) - (ay - y) * (bx - ax)) / (there - here)
                if 0 < cut < 1:
                    cuts.append(cut)
        for enters, leaves in pairwise(sorted(cuts)):
            if leaves - enters > TOLERANCE and self.contains(
                along(start, end, (enters + leaves) / 2)
            ):
                yield enters, leaves

    def meets(self, start: Point, rise: float, end: Point, fall: float) -> float | None:
        """Where a line from the height `rise` to the height `fall` first passes through."""
        for span in self.spans(start, end):
            for cut in span:
                if rise + (fall - rise) * cut < self.top(along(start, end, cut)) - TOLERANCE:
                    return span[0]
        return None


class Body(NamedTuple):
    """An upright cylinder from the height `z` to `top`, or else a solid, whose centre is `at`."""

    at: Point
    radius: float
    z: float
    top: float
    solid: Solid | None = None


def between(a: Body, b: Body) -> float:
    """The shortest gap, height included. At most one of them may be a solid."""
    if a.solid:
        a, b = b, a
    apart = b.solid.distance(a.at) if b.solid else math.dist(a.at, b.at) - b.radius
    across = apart - a.radius if apart - a.radius > TOLERANCE else 0.0
    up = max(a.z - b.top, b.z - a.top)
    return math.hypot(across, up) if up > TOLERANCE else across
