"""A deck plan and its geometry, in the plan's own inches. Its bow is to the east."""

import math
from functools import lru_cache
from itertools import pairwise
from typing import Annotated, Self

from msgspec import Meta, Struct
from msgspec.structs import replace

from wartable.games.brikwars.guest import RADIUS
from wartable.tabletop import Point, Polygon, ahead, bearing, shifted, within
from wartable.tabletop.measuring import rounded

HELM = "helm"
"""The id of that console. The others are `c1`, `c2` and so on."""
THICKNESS = 0.3
CONSOLE = 1.0
"""The side of a console, which is square."""
_MARGIN = 1.0

Segment = tuple[Point, Point]


class Room(Struct, frozen=True):
    """A name painted on the floor. No rule reads it."""

    name: str
    at: Point


class Plan(Struct, frozen=True, cache_hash=True):
    """`brikspace.interior.deck-plan`. The outline of its `floor` is its outer wall."""

    floor: Polygon
    walls: tuple[tuple[Point, ...], ...]
    helm: Point
    consoles: tuple[Point, ...]
    """Besides the helm."""
    airlocks: Annotated[tuple[Polygon, ...], Meta(min_length=1)]
    rooms: tuple[Room, ...] = ()

    @property
    def size(self) -> Point:
        """Of the table that it lies on, once it is `squared_up`."""
        box = self.floor.bounds
        return box.right + _MARGIN, box.bottom + _MARGIN

    def squared_up(self) -> Self:
        """Moved to the corner of a table of its own, wherever it was drawn."""
        box = self.floor.bounds

        def moved(*points: Point) -> tuple[Point, ...]:
            way = _MARGIN - box.left, _MARGIN - box.top
            return tuple([rounded(shifted(point, way)) for point in points])

        return replace(
            self,
            floor=Polygon(moved(*self.floor.corners)),
            walls=tuple(moved(*wall) for wall in self.walls),
            helm=moved(self.helm)[0],
            consoles=moved(*self.consoles),
            airlocks=tuple(Polygon(moved(*each.corners)) for each in self.airlocks),
            rooms=tuple(Room(each.name, *moved(each.at)) for each in self.rooms),
        )

    def stations(self) -> dict[str, Point]:
        """Every console by its id, the helm first."""
        return {HELM: self.helm} | {f"c{n}": at for n, at in enumerate(self.consoles, 1)}

    def segments(self) -> list[Segment]:
        """The middle line of every straight stretch of wall, the outer ones included."""
        inner = [(a, b) for wall in self.walls for a, b in pairwise(wall) if a != b]
        return [*self.floor.edges(), *inner]

    def reaches(self, at: Point, console: Point, reach: float) -> bool:
        """Whether a minifig there is within `reach` of a console, with no wall in between."""
        if not within(console_gap(at, console) - RADIUS, reach):
            return False
        return not any(wall.blocks(at, console) for wall in wall_outlines(self))


def console_label(console: str) -> str:
    return "Helm" if console == HELM else f"Console {console.removeprefix('c')}"


def console_gap(at: Point, console: Point) -> float:
    """From a point to the edge of a console."""
    across, down = (max(0, abs(a - b) - CONSOLE / 2) for a, b in zip(at, console, strict=True))
    return math.hypot(across, down)


def console_outline(at: Point) -> Polygon:
    half = CONSOLE / 2
    corners = (-half, -half), (half, -half), (half, half), (-half, half)
    return Polygon(tuple([shifted(at, corner) for corner in corners]))


def middle(area: Polygon) -> Point:
    box = area.bounds
    return (box.left + box.right) / 2, (box.top + box.bottom) / 2


@lru_cache(maxsize=64)
def wall_outlines(plan: Plan) -> tuple[Polygon, ...]:
    return tuple([_strip(*segment) for segment in plan.segments()])


def _strip(a: Point, b: Point) -> Polygon:
    """It runs on a little at each end, so that two walls leave no chink at their corner."""
    way, out = bearing(a, b), THICKNESS / math.sqrt(2)
    corners = (a, -135), (b, -45), (b, 45), (a, 135)
    return Polygon(tuple([rounded(ahead(end, way + turn, out)) for end, turn in corners]))
