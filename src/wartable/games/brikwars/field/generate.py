"""A random battlefield that is fair because every player's view of it is the same.

Two players get each set piece twice, a half turn apart. Four have a corner each, and get mirror
images. Any other number stand in a ring, and get it turned round the middle of the table.
"""

import math
from collections.abc import Callable, Iterable, Iterator
from random import Random
from typing import Any

from msgspec.structs import replace

from wartable.games.brikwars.field import scenery
from wartable.games.brikwars.field.layout import Area, Premises, Side, Start
from wartable.games.brikwars.field.writing import start_data
from wartable.games.brikwars.pieces import RADIUS
from wartable.games.brikwars.tables import Rules
from wartable.tabletop import Point, Polygon, Rectangle, ahead, bearing, direction
from wartable.tabletop.measuring import PLACES, rounded

Motion = Callable[[Point], Point]

_ZONE_DEPTH, _ZONE_WIDTH = 8, 12
_OUT_OF_RANGE = 25
"""Inches: more than any infantry weapon's range (`brikwars.setup.deployment`)."""
_LANE = 1.3
"""The least gap between set pieces, so that a minifig can always get through."""
_TRIES = 60
_INCHES_TO_A_PIECE = 85
_MOST_PIECES = 36
_CLIMATES = (
    (scenery.woods, scenery.pond),
    (scenery.woods, scenery.swamp),
    (scenery.swamp, scenery.pond),
    (scenery.snow, scenery.ice, scenery.woods),
)
_VOLCANIC = (scenery.lava, scenery.rock)


def roomy_table(seats: int) -> dict[str, Any]:
    """The options for a table on which the zones of `random_field` are out of range."""
    if seats in (2, 4):
        width, depth = (48, 36) if seats == 2 else (54, 48)
    else:
        half = math.pi / seats
        front = (_OUT_OF_RANGE + _ZONE_WIDTH * math.cos(half)) / (2 * math.sin(half))
        width = depth = 2 * math.ceil(math.hypot(front + _ZONE_DEPTH, _ZONE_WIDTH / 2))
    return {"brikwars.setup.table.width": width, "brikwars.setup.table.depth": depth}


def random_field(
    rng: Random, rules: Rules, seats: int = 2, *, houses: bool = False
) -> dict[str, Any]:
    """A whole `[start]` for the table in `rules`, with a zone for each seat.

    With `houses`, whole buildings stand where the ruins would.
    """
    table = Rectangle(0, 0, rules.setup.table.width, rules.setup.table.depth)
    ground = _Ground(table, seats)
    if rng.random() < 0.75:
        ground.centre(scenery.centrepiece(rng, seats))
    for build in _wanted(rng, table, seats, rules.civ_setvia.volcanic_ground.enabled):
        piece = (scenery.house if houses and build is scenery.ruin else build)(rng)
        if not ground.scatter(rng, piece) and (patch := _shrunk(piece)):
            ground.scatter(rng, patch, in_zones=True)
    return start_data(replace(ground.start, sides=tuple(Side(z.corners) for z in ground.zones)))


def furnished(
    rng: Random, table: Rectangle, builders: Iterable[scenery.Builder], clear: Iterable[Polygon]
) -> Start:
    """A pair of each set piece for which there is room, a half turn apart, and none on `clear`."""
    ground = _Ground(table, 2)
    ground.zones = list(clear)
    for build in builders:
        ground.scatter(rng, build(rng))
    return ground.start


def _wanted(rng: Random, table: Rectangle, seats: int, volcanic: bool) -> Iterator[scenery.Builder]:
    """One player's share. The largest come first, while there is room for them."""
    share = min(table.right * table.bottom / _INCHES_TO_A_PIECE, _MOST_PIECES) / seats
    climate = _VOLCANIC if volcanic else rng.choice(_CLIMATES)
    large = [scenery.ruin, *rng.sample([scenery.hill, *climate], len(climate) + 1)]
    small = [scenery.barricade, scenery.stores, scenery.barricade, scenery.lone, scenery.rock]
    yield from (large * 3)[: max(3, round(share * 0.4))]
    yield from (small * 3)[: max(2, round(share * 0.6))]
    yield from (rare for rare in (scenery.cannon, scenery.bystander) if rng.random() < 0.15)


def _shrunk(piece: Start) -> Start | None:
    """For a crowded table: only its flat ground, which keeps nobody from deploying."""
    flat = [each for each in piece.terrain if not each.height and "lava" not in each.flags]
    halved = (replace(e, corners=tuple((x / 2, y / 2) for x, y in e.corners)) for e in flat)
    return Start(terrain=tuple(halved)) if flat else None


class _Ground:
    """The table as it fills. Each set piece keeps a disc to itself."""

    def __init__(self, table: Rectangle, seats: int) -> None:
        self.table, self.middle = table, (table.right / 2, table.bottom / 2)
        self.images = _symmetries(self.middle, seats)
        first = _first_zone(table, seats)
        self.zones = [Polygon(tuple(rounded(image(at)) for at in first)) for image in self.images]
        self.start = Start()
        self.taken: list[tuple[Point, float]] = []

    def centre(self, piece: Start) -> None:
        if self._claim([self.middle], _extent(piece), self.zones):
            self._add(piece, _placed(self.middle, 0))

    def scatter(self, rng: Random, piece: Start, *, in_zones: bool = False) -> bool:
        """Whether room was found for all its images."""
        radius = _extent(piece)
        for _ in range(_TRIES):
            at = round(rng.uniform(0, self.table.right)), round(rng.uniform(0, self.table.bottom))
            if self._claim(
                [image(at) for image in self.images], radius, [] if in_zones else self.zones
            ):
                place = _placed(at, rng.randrange(0, 360, 90))
                for image in self.images:
                    self._add(piece, _then(place, image))
                return True
        return False

    def _claim(self, spots: list[Point], radius: float, zones: list[Polygon]) -> bool:
        taken = list(self.taken)
        for at in spots:
            if (
                not self.table.holds(at, radius + 0.1)
                or any(math.dist(at, other) < radius + size + _LANE for other, size in taken)
                or any(zone.overlaps(at, radius) for zone in zones)
            ):
                return False
            taken.append((at, radius))
        self.taken = taken
        return True

    def _add(self, piece: Start, motion: Motion) -> None:
        def moved(*points: Point) -> tuple[Point, ...]:
            return tuple(rounded(motion(each)) for each in points)

        def area(each: Area) -> Area:
            downhill = bearing(motion((0, 0)), motion(direction(each.downhill)))
            downhill = round(downhill, PLACES) % 360 if each.sloping else 0
            return replace(each, corners=moved(*each.corners), downhill=downhill)

        def building(each: Premises) -> Premises:
            facing = round(bearing(motion((0, 0)), motion(direction(each.facing))), PLACES) % 360
            return replace(each, at=moved(each.at)[0], facing=facing)

        now = self.start
        self.start = Start(
            terrain=(*now.terrain, *map(area, piece.terrain)),
            walls=(*now.walls, *(replace(w, points=moved(*w.points)) for w in piece.walls)),
            buildings=(*now.buildings, *map(building, piece.buildings)),
            objects=(*now.objects, *(replace(o, at=moved(o.at)[0]) for o in piece.objects)),
            civilians=(*now.civilians, *(replace(c, at=moved(c.at)[0]) for c in piece.civilians)),
        )


def _symmetries(middle: Point, seats: int) -> list[Motion]:
    x, y = middle

    def mirror(across: int, down: int) -> Motion:
        return lambda at: (x + across * (at[0] - x), y + down * (at[1] - y))

    if seats == 4:
        return [mirror(1, 1), mirror(-1, 1), mirror(-1, -1), mirror(1, -1)]
    to_origin = _placed((-x, -y), 0)
    return [_then(to_origin, _placed(middle, 360 * seat / seats)) for seat in range(seats)]


def _first_zone(table: Rectangle, seats: int) -> tuple[Point, ...]:
    width, depth = table.right, table.bottom
    if seats == 2 and width >= depth:
        return _box(0, 0, min(_ZONE_DEPTH, width / 4), depth)
    if seats == 2:
        return _box(0, 0, width, min(_ZONE_DEPTH, depth / 4))
    if seats == 4:
        return _box(0, 0, min(_ZONE_WIDTH, width / 3), min(_ZONE_WIDTH - 2, depth / 3))
    # Within a circle, so that it stays on the table however it is turned.
    radius = min(width, depth) / 2 - 0.01
    half = min(_ZONE_WIDTH / 2, radius * min(1, math.tan(math.pi / seats)) / 2.5)
    back = width / 2 - math.sqrt(radius**2 - half**2)
    return _box(back, depth / 2 - half, back + min(_ZONE_DEPTH, radius / 3), depth / 2 + half)


def _box(left: float, top: float, right: float, bottom: float) -> tuple[Point, ...]:
    return (left, top), (right, top), (right, bottom), (left, bottom)


def _placed(at: Point, heading: float) -> Motion:
    return lambda point: ahead(ahead(at, heading, point[0]), heading + 90, point[1])


def _then(first: Motion, second: Motion) -> Motion:
    return lambda point: second(first(point))


def _extent(piece: Start) -> float:
    points = [at for each in piece.terrain for at in each.corners]
    points += [at for each in piece.walls for at in each.points]
    rims = [math.hypot(*each.at) + each.radius for each in piece.objects]
    rims += [math.hypot(*each.at) + scenery.HOUSE_RADIUS for each in piece.buildings]
    return max([RADIUS, *rims, *(math.hypot(*at) for at in points)])
