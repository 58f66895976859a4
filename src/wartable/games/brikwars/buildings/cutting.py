"""Cutting walls into segments and floors into squares (`brikwars.building.breach`)."""

import math
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import pairwise, product
from typing import NamedTuple

from wartable.games.brikwars.buildings.plans import Fitting, Plan
from wartable.games.brikwars.field.layout import LONGEST_SEGMENT, THICKNESS
from wartable.tabletop import Point, Polygon, ahead, along, bearing
from wartable.tabletop.measuring import distance_to_segment

SQUARE = 2
SLIVER = 1e-3
"""Inches. Nothing is cut as small as this."""


class Opening(NamedTuple):
    """A door or a window, from so many inches along its wall to so many."""

    start: float
    end: float
    fitting: Fitting


class Run(NamedTuple):
    """A straight wall of one story."""

    a: Point
    b: Point
    interior: Fitting | None
    openings: list[Opening]

    @property
    def length(self) -> float:
        return math.dist(self.a, self.b)

    def at(self, inches: float) -> Point:
        return along(self.a, self.b, inches / self.length)

    def cut(self) -> Iterator[tuple[Point, Point, Fitting | None]]:
        """Its openings, and equal segments between them."""
        done = 0.0
        for start, end, fitting in (*self.openings, (self.length, self.length, None)):
            count = math.ceil((start - done - SLIVER) / LONGEST_SEGMENT)
            for n in range(count):
                first, last = (done + (start - done) * (n + more) / count for more in (0, 1))
                yield self.at(first), self.at(last), None
            if fitting:
                yield self.at(start), self.at(end), fitting
            done = end


def runs_of(plan: Plan, number: int) -> list[Run]:
    """The walls of a story. An opening that would pass the end of its wall slides along it."""
    story = plan.story(number)
    if story is None:
        return []
    points = story.corners if plan.kind == "wall" else (*story.corners, story.corners[0])
    runs = [Run(a, b, None, []) for a, b in pairwise(points)]
    runs += [Run(each.at, each.to, each, []) for each in plan.fitted(number, "interior wall")]
    runs = [run for run in runs if run.length > SLIVER]
    walls = [run for run in runs if run.interior or number > 0]
    for fitting in plan.fitted(number, "door", "window") if walls else ():
        at = fitting.at
        run = min(walls, key=lambda each: round(distance_to_segment(at, each.a, each.b), 6))
        (ax, ay), (bx, by) = run.a, run.b
        middle = ((at[0] - ax) * (bx - ax) + (at[1] - ay) * (by - ay)) / run.length
        start = max(0, min(middle - fitting.width / 2, run.length - fitting.width))
        run.openings.append(Opening(start, start + fitting.width, fitting))
        run.openings.sort(key=lambda each: each.start)
    return runs


def slab(a: Point, b: Point, thickness: float = THICKNESS) -> tuple[Point, ...]:
    """The corners of a wall whose middle line is from `a` to `b`."""
    side, corners = bearing(a, b) + 90, ((a, -1), (b, -1), (b, 1), (a, 1))
    return tuple([ahead(at, side, way * thickness / 2) for at, way in corners])


def middle_line(outline: Polygon) -> tuple[Point, Point]:
    """The reverse of `slab`."""
    first, second, third, fourth = outline.corners
    return along(first, fourth, 0.5), along(second, third, 0.5)


def squares(*outlines: Sequence[Point]) -> Iterator[tuple[Point, ...]]:
    """A floor that covers all of some outlines."""
    xs, ys = zip(*[corner for outline in outlines for corner in outline], strict=True)
    columns, rows = (
        [min(it) + n * SQUARE for n in range(math.ceil((max(it) - min(it) - SLIVER) / SQUARE))]
        for it in (xs, ys)
    )
    for top, left in product(rows, columns):
        parts = [part for outline in outlines if (part := _clipped(outline, left, top))]
        parts.sort(key=lambda part: -area_of(part.corners))
        for n, part in enumerate(parts):
            if not any(all(map(larger.holds, part.corners)) for larger in parts[:n]):
                yield part.corners


def _clipped(outline: Sequence[Point], left: float, top: float) -> Polygon | None:
    points, right, bottom = list(outline), left + SQUARE, top + SQUARE
    for axis, edge, way in ((0, left, 1), (0, right, -1), (1, top, 1), (1, bottom, -1)):
        inside = []
        for a, b in pairwise((*points, *points[:1])):
            here, there = (a[axis] - edge) * way, (b[axis] - edge) * way
            inside += [a] * (here >= 0)
            if here * there < 0:
                inside.append(along(a, b, here / (here - there)))
        points = inside
    if area_of(points := _tidied(points)) < SLIVER:
        return None
    with suppress(ValueError):
        return Polygon(tuple(points))
    # The square holds two parts of the outline, and bridges the notch between them.
    return Polygon(((left, top), (right, top), (right, bottom), (left, bottom)))


def _tidied(points: list[Point]) -> list[Point]:
    """Without the corners that enclose nothing."""
    for n, point in enumerate(points):
        if area_of([points[n - 1], point, points[(n + 1) % len(points)]]) < SLIVER**2:
            return _tidied(points[:n] + points[n + 1 :])
    return points


def area_of(points: Sequence[Point]) -> float:
    return abs(sum([a[0] * b[1] - b[0] * a[1] for a, b in pairwise((*points, *points[:1]))])) / 2
