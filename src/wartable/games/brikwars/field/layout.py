"""A scenario's `[start]` once it has been read. Heights and depths are in Brix."""

import math
from collections.abc import Mapping
from functools import cache
from itertools import pairwise
from pathlib import Path

import msgspec
from msgspec import Struct

from wartable.forces.force import Gear, Spec
from wartable.games.brikwars.armory import armory
from wartable.games.brikwars.field.land import is_slope
from wartable.games.brikwars.pieces import DOT, Ground
from wartable.games.brikwars.tables import Rules
from wartable.tabletop import Point, Polygon, ahead, along, bearing

BUILDING_TYPES = ("building", "emplacement", "wall")
LONGEST_SEGMENT = 2
THICKNESS = DOT
TRACK_WIDTH = 4 * DOT
HIGHEST = 60
WIDEST_RADIUS = 6
HEAVIEST = 1000
WIDEST_HOME = 120
MOST_SEGMENTS = 600
MOST_TERRAIN_CORNERS = 2000


class _Entry(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    pass


class Area(_Entry, frozen=True):
    corners: tuple[Point, ...]
    name: str = "Terrain"
    height: float = 0
    armor: str = ""
    flags: tuple[Ground, ...] = ()
    downhill: float = 0
    depth: float = 0
    fuel: str = ""

    @property
    def sloping(self) -> bool:
        return is_slope(self.flags)


class Wall(_Entry, frozen=True):
    points: tuple[Point, ...]
    name: str = "Wall"
    height: float = 6
    armor: str = "1d10"
    flammable: bool = False
    fuel: str = ""

    def stretches(self) -> list[tuple[Point, Point]]:
        """The middle line of each segment (`brikwars.setup.walls`)."""
        found: list[tuple[Point, Point]] = []
        for first, last in pairwise(self.points):
            # Rounded, so that a slanted wall of exactly 2" stays whole.
            if count := math.ceil(round(math.dist(first, last), 6) / LONGEST_SEGMENT):
                found += pairwise(along(first, last, n / count) for n in range(count + 1))
        return found

    def segments(self) -> list[Polygon]:
        return [_strip(a, b, THICKNESS) for a, b in self.stretches()]


class Track(_Entry, frozen=True):
    """`brikwars.drive.train`. Lines that have a point in common are joined there."""

    points: tuple[Point, ...]
    name: str = "Track"

    def segments(self) -> list[Polygon]:
        return [_strip(a, b, TRACK_WIDTH) for a, b in pairwise(self.points)]


def _strip(a: Point, b: Point, width: float) -> Polygon:
    side, corners = bearing(a, b) + 90, ((a, -1), (b, -1), (b, 1), (a, 1))
    return Polygon(tuple(ahead(at, side, way * width / 2) for at, way in corners))


class Loose(_Entry, frozen=True):
    at: Point = (0, 0)
    kind: str = "blok"
    name: str = ""
    radius: float = DOT
    height: float = 0
    mass: int | None = None
    armor: str = ""
    flammable: bool = False
    fuel: str = ""
    item: str = ""
    """The gear that it is."""
    traits: tuple[str, ...] = ()


class Placing(_Entry, frozen=True):
    at: Point
    facing: float = 0
    level: int = 0
    """In a building: how many stories above the ground."""


class Premises(_Entry, frozen=True):
    """A building, an emplacement or a wall, as a force file would have it, and where it stands."""

    at: Point
    facing: float = 0
    type: str = "building"
    name: str = ""
    owner: int = 0
    """A player, counted from 1; 0 for nobody."""
    teklevel: int | None = None
    spec: Spec = {}
    gear: tuple[Gear, ...] = ()


class Bystander(_Entry, frozen=True):
    """A neutral civilian, creature or vehicle, as a force file would have it, and its place."""

    at: Point
    type: str = "normal-person"
    name: str = ""
    facing: float = 90
    teklevel: int | None = None
    home: float = 0
    """The radius of a home area of its own."""
    traits: tuple[str, ...] = ()
    spec: Spec = {}
    gear: tuple[Gear, ...] = ()


class Side(_Entry, frozen=True):
    """One seat's deployment zone, or else the places of its units in the force's order."""

    zone: tuple[Point, ...] = ()
    places: tuple[Placing, ...] = ()


class Start(_Entry, frozen=True):
    teams: tuple[int, ...] = ()
    order: tuple[int, ...] = ()
    """Players from 1, in the order of play. It is rolled for if this is empty."""
    terrain: tuple[Area, ...] = ()
    walls: tuple[Wall, ...] = ()
    tracks: tuple[Track, ...] = ()
    buildings: tuple[Premises, ...] = ()
    objects: tuple[Loose, ...] = ()
    civilians: tuple[Bystander, ...] = ()
    sides: tuple[Side, ...] = ()
    """One for each seat, or none."""


GEAR = "item"
"""The kind of an object that is only its `item`."""


@cache
def object_kinds() -> Mapping[str, Loose]:
    content = Path(__file__).with_name("objects.toml").read_bytes()
    kinds = msgspec.toml.decode(content, type=dict[str, Loose])
    return {kind: msgspec.structs.replace(each, kind=kind) for kind, each in kinds.items()}


def object_traits() -> set[str]:
    """Those that some kind has. Any other trait may expect a unit for its bearer."""
    return {trait for kind in object_kinds().values() for trait in kind.traits}


def loose_gear(rules: Rules) -> list[str]:
    """What may lie on the ground as an `item`. A Cannon is an object in its own right."""
    stock = armory(rules).items()
    return [key for key, gear in stock if not gear.personal and key not in ("fists", "cannon")]
