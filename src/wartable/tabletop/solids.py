"""Things with height: bodies, the solids that they stand on, and the lines between them."""

import math
from collections.abc import Iterable
from functools import lru_cache

from msgspec import Struct

from wartable.tabletop.measuring import TOLERANCE, Point, along, direction
from wartable.tabletop.shapes import Polygon


class Solid:
    """A polygon from `base` up to `height`. With `downhill`, its top falls that way to nothing.

    Nothing passes under one whose base is 0.
    """

    __slots__ = ("base", "box", "centre", "edges", "height", "name", "outline", "radius", "ramp")

    def __init__(
        self,
        name: str,
        outline: Polygon,
        height: float,
        downhill: float | None = None,
        base: float = 0,
    ) -> None:
        self.name, self.outline, self.height, self.base = name, outline, height, base
        self.edges = tuple(outline.edges())
        box = outline.bounds
        self.box = box.left, box.top, box.right, box.bottom
        xs, ys = zip(*outline.corners, strict=True)
        self.centre: Point = sum(xs) / len(xs), sum(ys) / len(ys)
        self.radius = max([math.dist(self.centre, corner) for corner in outline.corners])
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
        (x, y), least = point, math.inf
        for (ax, ay), (bx, by) in self.edges:
            dx, dy, px, py = bx - ax, by - ay, x - ax, y - ay
            share = (px * dx + py * dy) / (dx * dx + dy * dy)
            if share >= 1:
                px, py = px - dx, py - dy
            elif share > 0:
                px, py = px - dx * share, py - dy * share
            if px * px + py * py < least:
                least = px * px + py * py
        return math.sqrt(least)

    def gap(self, other: "Solid") -> float:
        """Across the table; 0 if they overlap."""
        return _gap(self, other)

    def overlaps(self, other: "Solid") -> bool:
        """Whether their `gap` is 0, which is quick to tell for most."""
        (left, top, right, bottom), box = self.box, other.box
        apart = left > box[2] or right < box[0] or top > box[3] or bottom < box[1]
        return not apart and not _gap(self, other)

    def spans(self, start: Point, end: Point) -> list[tuple[float, float]]:
        """The stretches of a line that are inside, as fractions of it.

        A line that runs along an edge counts as a hair to the south or east of it, as a point does
        for `contains`. So nothing slips along the seam between two solids.
        """
        (x, y), dx, dy = start, end[0] - start[0], end[1] - start[1]
        squared = dx * dx + dy * dy
        if not squared:
            return [(0.0, 1.0)] if self.contains(start) else []
        nx, ny = (-dy, dx) if (dx, -dy) > (0, 0) else (dy, -dx)
        cuts = []
        ax, ay = self.outline.corners[-1]
        here = nx * (ax - x) + ny * (ay - y)
        for bx, by in self.outline.corners:
            there = nx * (bx - x) + ny * (by - y)
            if (here > TOLERANCE) != (there > TOLERANCE):
                share = min(1.0, max(0.0, here / (here - there)))
                px, py = ax + (bx - ax) * share - x, ay + (by - ay) * share - y
                cuts.append(min(1.0, max(0.0, (px * dx + py * dy) / squared)))
            ax, ay, here = bx, by, there
        if not cuts:
            return []
        cuts.sort()
        return [(a, b) for a, b in zip(cuts[::2], cuts[1::2], strict=True) if b - a > TOLERANCE]

    def may_come_within(self, margin: float, start: Point, end: Point) -> bool:
        """False if every corner is further than that to one side of the line, however long."""
        (x, y), dx, dy = start, end[0] - start[0], end[1] - start[1]
        sides = [dx * (cy - y) - dy * (cx - x) for cx, cy in self.outline.corners]
        wide = margin * math.hypot(dx, dy)
        return min(sides) <= wide and max(sides) >= -wide

    def approach(self, start: Point, end: Point) -> tuple[float, float]:
        """For a line that stays outside: how near it comes, and at what fraction of it."""
        (x, y), dx, dy = start, end[0] - start[0], end[1] - start[1]
        squared = dx * dx + dy * dy or 1
        nearest = min((self.distance(start), 0.0), (self.distance(end), 1.0))
        for cx, cy in self.outline.corners:
            share = ((cx - x) * dx + (cy - y) * dy) / squared
            if 0 < share < 1:
                apart = math.hypot(cx - x - dx * share, cy - y - dy * share)
                if apart < nearest[0]:
                    nearest = apart, share
        return nearest

    def meets(self, start: Point, rise: float, end: Point, fall: float) -> float | None:
        """Where a line from the height `rise` to the height `fall` first passes through."""
        for span in self.spans(start, end):
            if self.base and max([rise + (fall - rise) * cut for cut in span]) <= self.base:
                continue
            for cut in span:
                if rise + (fall - rise) * cut < self.top(along(start, end, cut)) - TOLERANCE:
                    return span[0]
        return None


@lru_cache(maxsize=4096)
def _gap(one: Solid, other: Solid) -> float:
    if any(one.spans(*edge) for edge in other.edges):
        return 0.0
    pairs = (one, other), (other, one)
    return min([a.distance(corner) for a, b in pairs for corner in b.outline.corners])


def beside(solids: Iterable[Solid], start: Point, end: Point, margin: float) -> list[Solid]:
    """All of those that come within `margin` of a line, and perhaps a few more."""
    (ax, ay), (bx, by) = start, end
    left, right = (ax - margin, bx + margin) if ax < bx else (bx - margin, ax + margin)
    top, bottom = (ay - margin, by + margin) if ay < by else (by - margin, ay + margin)
    dx, dy, length = bx - ax, by - ay, math.dist(start, end)
    return [
        solid
        for solid in solids
        if (box := solid.box)[0] <= right and box[2] >= left and box[1] <= bottom and box[3] >= top
        if abs(dx * (solid.centre[1] - ay) - dy * (solid.centre[0] - ax))
        <= (solid.radius + margin) * length
    ]


class Body(Struct, frozen=True, gc=False, cache_hash=True):
    """An upright cylinder from the height `z` to `top`, or else a solid, whose centre is `at`."""

    at: Point
    radius: float
    z: float
    top: float
    solid: Solid | None = None


def between(a: Body, b: Body) -> float:
    """The shortest gap, height included."""
    if a.solid:
        a, b = b, a
    if not b.solid:
        across = math.dist(a.at, b.at) - b.radius - a.radius
    else:
        across = b.solid.gap(a.solid) if a.solid else b.solid.distance(a.at) - a.radius
    if across <= TOLERANCE:
        across = 0.0
    up = max(a.z - b.top, b.z - a.top)
    return math.hypot(across, up) if up > TOLERANCE else across
