"""Things with height: bodies, the solids that they stand on, and the lines between them."""

import math
from collections.abc import Iterable
from functools import lru_cache

from msgspec import Struct

from wartable.tabletop.boxes import Solids
from wartable.tabletop.measuring import TOLERANCE, Point, along, direction
from wartable.tabletop.shapes import Polygon


class Solid:
    """A polygon from `base` up to `height`. With `downhill`, its top falls that way to nothing.

    Nothing passes under one whose base is 0.
    """

    __slots__ = (
        "_sides", "base", "box", "centre", "edges", "height", "name", "outline", "radius", "ramp",
    )  # fmt: skip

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
        self._sides = [_side(*a, *b) for a, b in self.edges]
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
        (x, y), least, (left, top, right, bottom) = point, math.inf, self.box
        if left <= x <= right and top <= y <= bottom and self.contains(point):
            return 0.0
        for ax, ay, dx, dy, squared in self._sides:
            px, py = x - ax, y - ay
            share = (px * dx + py * dy) / squared
            if share >= 1.0:
                px, py = px - dx, py - dy
            elif share > 0.0:
                px, py = px - dx * share, py - dy * share
            if (apart := px * px + py * py) < least:
                least = apart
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
        if dx > 0.0 or (not dx and dy < 0.0):
            nx, ny = -dy, dx
        else:
            nx, ny = dy, -dx
        cuts, corners = [], self.outline.corners
        ax, ay = corners[-1]
        here = nx * (ax - x) + ny * (ay - y)
        for bx, by in corners:
            there = nx * (bx - x) + ny * (by - y)
            if there <= TOLERANCE if here > TOLERANCE else there > TOLERANCE:
                share = here / (here - there)
                share = 0.0 if share <= 0.0 else 1.0 if share > 1.0 else share
                px, py = ax + (bx - ax) * share - x, ay + (by - ay) * share - y
                cut = (px * dx + py * dy) / squared
                cuts.append(0.0 if cut <= 0.0 else 1.0 if cut > 1.0 else cut)
            ax, ay, here = bx, by, there
        cuts.sort(reverse=True)
        spans = []
        while cuts:
            enters, leaves = cuts.pop(), cuts.pop()
            if leaves - enters > TOLERANCE:
                spans.append((enters, leaves))
        return spans

    def may_come_within(self, margin: float, start: Point, end: Point) -> bool:
        """False if every corner is further than that to one side of the line, however long."""
        (x, y), dx, dy = start, end[0] - start[0], end[1] - start[1]
        wide, left, right = margin * math.hypot(dx, dy), False, False
        for cx, cy in self.outline.corners:
            side = dx * (cy - y) - dy * (cx - x)
            if side > wide:
                right = True
            elif side < -wide:
                left = True
            else:
                return True
        return left and right

    def approach(self, start: Point, end: Point) -> tuple[float, float]:
        """For a line that stays outside: how near it comes, and at what fraction of it."""
        (x, y), dx, dy = start, end[0] - start[0], end[1] - start[1]
        squared = dx * dx + dy * dy or 1
        first, last = clearance(self, start), clearance(self, end)
        nearest = (first, 0.0) if first <= last else (last, 1.0)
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
                top = self.top(along(start, end, cut)) if self.ramp else self.height
                if rise + (fall - rise) * cut < top - TOLERANCE:
                    return span[0]
        return None


clearance = lru_cache(maxsize=1024)(Solid.distance)
"""For a search, many of whose lines have an end in common."""


def _side(ax: float, ay: float, bx: float, by: float) -> tuple[float, ...]:
    """Where an edge starts, its vector, and the square of its length."""
    dx, dy = bx - ax, by - ay
    return ax, ay, dx, dy, dx * dx + dy * dy


@lru_cache(maxsize=4096)
def _gap(one: Solid, other: Solid) -> float:
    if any(one.spans(*edge) for edge in other.edges):
        return 0.0
    pairs = (one, other), (other, one)
    return min([a.distance(corner) for a, b in pairs for corner in b.outline.corners])


def beside(solids: Iterable[Solid], start: Point, end: Point, margin: float) -> list[Solid]:
    """All of those that come within `margin` of a line, and perhaps a few more."""
    (ax, ay), (bx, by) = start, end
    left, right = (ax if ax < bx else bx) - margin, (bx if ax < bx else ax) + margin
    top, bottom = (ay if ay < by else by) - margin, (by if ay < by else ay) + margin
    if type(solids) is Solids:
        boxed = solids.in_box(left, top, right, bottom)
    else:
        boxed = _in_box(solids, left, top, right, bottom)
    near = []
    if boxed:
        dx, dy, length = bx - ax, by - ay, math.dist(start, end)
        for solid in boxed:
            x, y = solid.centre
            if abs(dx * (y - ay) - dy * (x - ax)) <= (solid.radius + margin) * length:
                near.append(solid)
    return near


def _in_box(
    solids: Iterable[Solid], left: float, top: float, right: float, bottom: float
) -> list[Solid]:
    return [
        solid
        for solid in solids
        if (box := solid.box)[0] <= right and box[2] >= left and box[1] <= bottom and box[3] >= top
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
    above, below = a.z - b.top, b.z - a.top
    up = below if below > above else above
    return math.hypot(across, up) if up > TOLERANCE else across
