"""Where a round base may be put down."""

import math
from collections.abc import Iterator
from random import Random

from msgspec import Struct

from wartable.tabletop.measuring import PLACES, Point, ahead, rounded
from wartable.tabletop.shapes import Circle, Obstacle, Rectangle, Zone

_TRIES = 40
_GRID = 48
_STEP = 10.0**-PLACES


class Region(Struct, frozen=True):
    """Wholly inside every one of `inside`, of which the first is the tightest, and overlapping
    none of `clear_of`. The points that it offers are already rounded.
    """

    inside: tuple[Zone, ...]
    clear_of: tuple[Obstacle, ...] = ()

    def admits(self, centre: Point, radius: float) -> bool:
        return not self.fault(centre, radius)

    def fault(self, centre: Point, radius: float) -> str:
        """Why a base cannot go there; empty if it can."""
        for zone in self.inside:
            if not zone.holds(centre, radius):
                return "it is outside the allowed area"
        for obstacle in self.clear_of:
            if obstacle.overlaps(centre, radius):
                return "it overlaps something"
        return ""

    def without(self, centre: Point, radius: float) -> "Region":
        """What is left once a base stands at `centre`."""
        return Region(self.inside, (*self.clear_of, Circle(centre, radius)))

    def sample(self, rng: Random, radius: float) -> Point | None:
        """A uniformly random place, or None if a few tries find none."""
        box = self._centres(radius)
        for _ in range(_TRIES):
            x = box.left + rng.random() * (box.right - box.left)
            y = box.top + rng.random() * (box.bottom - box.top)
            centre = round(x, PLACES), round(y, PLACES)
            if not self.fault(centre, radius):
                return centre
        return None

    def nearest(self, wanted: Point, radius: float) -> Point | None:
        """A place at or close to `wanted`, or None if a search of the region finds no room."""
        return next(
            (spot for spot in self._near(wanted, radius) if self.admits(spot, radius)), None
        )

    def _near(self, wanted: Point, radius: float) -> Iterator[Point]:
        box = self._centres(radius)
        zone = self.inside[0]
        x, y = min(max(wanted[0], box.left), box.right), min(max(wanted[1], box.top), box.bottom)
        if isinstance(zone, Circle) and not zone.holds(wanted, radius):
            (cx, cy), room = zone.centre, zone.radius - radius - _STEP
            scale = room / (math.dist(wanted, zone.centre) or 1)
            x, y = cx + (wanted[0] - cx) * scale, cy + (wanted[1] - cy) * scale
        yield rounded((x, y))
        for ring in range(1, 13):
            for heading in range(0, 360, 30):
                yield rounded(ahead((x, y), heading, ring * max(radius, 0.1) / 3))
        grid = (
            (
                box.left + (box.right - box.left) * i / _GRID,
                box.top + (box.bottom - box.top) * j / _GRID,
            )
            for i in range(_GRID + 1)
            for j in range(_GRID + 1)
        )
        yield from map(rounded, sorted(grid, key=lambda spot: math.dist(spot, wanted)))

    def _centres(self, radius: float) -> Rectangle:
        box = self.inside[0].bounds
        return Rectangle(
            box.left + radius, box.top + radius, box.right - radius, box.bottom - radius
        )
