"""A scenario's `[start]`: the terrain, the teams, and whatever is already on the table."""

import math
from itertools import pairwise

import msgspec
from msgspec import Struct

from wartable.engine import BadInput, Setup
from wartable.games.brikwars.pieces import BRIK, DOT, Feature, Ground, Thing
from wartable.games.brikwars.rating import rating
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.tables import Rules
from wartable.tabletop import Point, Polygon, ahead, along, bearing

LONGEST_SEGMENT = 2
THICKNESS = DOT


class Area(Struct, frozen=True, forbid_unknown_fields=True):
    """`height` and `depth` are in Brix."""

    corners: tuple[Point, ...]
    name: str = "Terrain"
    height: float = 0
    armor: str = ""
    flags: tuple[Ground, ...] = ()
    downhill: float = 0
    depth: float = 0


class Wall(Struct, frozen=True, forbid_unknown_fields=True):
    points: tuple[Point, ...]
    name: str = "Wall"
    height: float = 6
    armor: str = "1d10"
    flammable: bool = False


class Loose(Struct, frozen=True, forbid_unknown_fields=True):
    at: Point
    kind: str = "blok"
    name: str = ""
    radius: float = 0.5
    height: float = 1
    mass: int | None = None
    armor: str = ""
    flammable: bool = False


class Placing(Struct, frozen=True, forbid_unknown_fields=True):
    at: Point
    facing: float = 0


class Side(Struct, frozen=True, forbid_unknown_fields=True):
    """One seat's deployment zone, or else the places of its units in the force's order."""

    zone: tuple[Point, ...] = ()
    places: tuple[Placing, ...] = ()


class Start(Struct, frozen=True, forbid_unknown_fields=True):
    teams: tuple[int, ...] = ()
    order: tuple[int, ...] = ()
    """Players from 1, in the order of play. It is rolled for if this is empty."""
    terrain: tuple[Area, ...] = ()
    walls: tuple[Wall, ...] = ()
    objects: tuple[Loose, ...] = ()
    sides: tuple[Side, ...] = ()


def read_start(setup: Setup, rules: Rules) -> Start:
    try:
        start = msgspec.convert(setup.start, Start)
    except msgspec.ValidationError as error:
        raise BadInput(f"The start of scenario {setup.scenario!r}: {error}") from None
    return msgspec.structs.replace(start, teams=start.teams or tuple(range(len(setup.seats))))


def lay_out(battle: Battle, start: Start) -> None:
    """Terrain is `g1`, `g2`..., wall segments are `w1`, `w2`... and objects `o1`, `o2`..."""
    battle.order = tuple([player - 1 for player in start.order])
    for number, area in enumerate(start.terrain, 1):
        armor = rating(area.armor) if area.armor else None
        figures = area.height * BRIK, armor, area.flags, area.downhill, area.depth * BRIK
        battle.add(Feature(area.name, Polygon(area.corners), *figures), f"g{number}")
    segments = [(wall, outline) for wall in start.walls for outline in _segments(wall)]
    for number, (wall, outline) in enumerate(segments, 1):
        flags: tuple[Ground, ...] = ("wall", "nailed")
        flags += ("flammable",) if wall.flammable else ()
        armor = rating(wall.armor) if wall.armor else None
        name = f"{wall.name} {number}"
        battle.add(Feature(name, outline, wall.height * BRIK, armor, flags), f"w{number}")
    for number, each in enumerate(start.objects, 1):
        name, z = each.name or each.kind.capitalize(), battle.land.surface(each.at)
        armor = rating(each.armor) if each.armor else None
        size = each.radius, each.height * BRIK
        thing = Thing(
            each.kind, name, each.at, z, *size, each.mass, armor, each.flammable, each.height > 2
        )
        battle.add(thing, f"o{number}")


def _segments(wall: Wall) -> list[Polygon]:
    """`brikwars.setup.walls`."""
    outlines = []
    for first, last in pairwise(wall.points):
        count, side = math.ceil(math.dist(first, last) / LONGEST_SEGMENT), bearing(first, last) + 90
        for a, b in pairwise(along(first, last, n / count) for n in range(count + 1)):
            corners = (a, -1), (b, -1), (b, 1), (a, 1)
            outlines.append(
                Polygon(tuple(ahead(at, side, way * THICKNESS / 2) for at, way in corners))
            )
    return outlines
