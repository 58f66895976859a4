"""What can be wrong with a `[start]` whose every value is readable."""

import math
from collections.abc import Collection, Iterable, Iterator
from itertools import combinations, pairwise
from typing import TypeVar

from wartable.engine import BadInput
from wartable.engine.names import counted
from wartable.games.brikwars.field.layout import (
    GEAR,
    MOST_SEGMENTS,
    MOST_TERRAIN_CORNERS,
    THICKNESS,
    Area,
    Loose,
    Start,
    Wall,
)
from wartable.games.brikwars.pieces import RADIUS
from wartable.games.brikwars.rating import rating
from wartable.tabletop import Point, Polygon, Rectangle, ahead, along, bearing, overlap
from wartable.tabletop.measuring import PLACES, distance_to_segment

T = TypeVar("T")
Faults = Iterator[tuple[str, str]]
"""Each is a place and a sentence."""

_FINEST = 10.0**-PLACES


def faults_of(start: Start, table: Rectangle, seats: int, unread: Collection[str]) -> Faults:
    """The entries at the places in `unread` are passed over."""

    def numbered(noun: str, entries: Iterable[T]) -> dict[str, T]:
        places = ((f"{noun} {n}", each) for n, each in enumerate(entries, 1))
        return {place: each for place, each in places if place not in unread}

    if not any(place.startswith(("team", "order")) for place in unread):
        yield from _seating(start, seats)
    if (count := sum(len(area.corners) for area in start.terrain)) > MOST_TERRAIN_CORNERS:
        yield "terrain", f"It has {count} corners in all; the most is {MOST_TERRAIN_CORNERS}."
        return
    for place, area in numbered("terrain", start.terrain).items():
        yield from _area(place, area, table)
    for place, track in numbered("track", start.tracks).items():
        yield from _on_table(place, track.points, table)
        if min((math.dist(*ends) for ends in pairwise(track.points)), default=0) < _FINEST:
            yield place, "Its points must be apart."
    if (count := sum(len(track.points[1:]) for track in start.tracks)) > MOST_SEGMENTS:
        yield "tracks", f"They make {count} stretches; the most is {MOST_SEGMENTS}."
    walls = {}
    for place, wall in numbered("wall", start.walls).items():
        yield from _wall(place, wall, table)
        if all(map(table.holds, wall.points)):
            walls[place] = wall
    if (count := sum(len(wall.stretches()) for wall in walls.values())) > MOST_SEGMENTS:
        yield "walls", f"They make {count} segments of up to 2″; the most is {MOST_SEGMENTS}."
        return
    for place, thing in numbered("object", start.objects).items():
        yield from _object(place, thing, table)
    zones, bases = {}, numbered("civilian", [each.at for each in start.civilians])
    levels: dict[str, int] = {}
    for number, side in enumerate(start.sides[:seats], 1):
        places = numbered(f"side {number}, place", side.places)
        bases |= {place: each.at for place, each in places.items()}
        levels |= {place: each.level for place, each in places.items()}
        if side.zone and f"side {number}" not in unread:
            zones[f"side {number}, zone"] = side.zone
    yield from _zones(zones, table)
    yield from _bases(bases, levels, walls, table)


def _seating(start: Start, seats: int) -> Faults:
    for place, given in (("teams", start.teams), ("sides", start.sides)):
        if given and len(given) != seats:
            yield place, f"Give one for each of {counted(seats, 'player')}, not {len(given)}."
    if len(set(start.teams)) == 1:
        yield "teams", "A battle needs at least two."
    if start.order and sorted(start.order) != list(range(1, seats + 1)):
        yield "order", f"Name each player from 1 to {seats} once."


def _area(place: str, area: Area, table: Rectangle) -> Faults:
    yield from _outline(place, area.corners, table)
    yield from _armor(place, area.armor)
    if area.sloping and not area.height:
        yield place, "A slope needs a height."


def _wall(place: str, wall: Wall, table: Rectangle) -> Faults:
    yield from _on_table(place, wall.points, table)
    yield from _armor(place, wall.armor)
    if min((math.dist(*ends) for ends in pairwise(wall.points)), default=0) < _FINEST:
        yield place, "Its points must be apart."
    if not wall.height:
        yield place, "A wall needs a height."


def _object(place: str, thing: Loose, table: Rectangle) -> Faults:
    yield from _on_table(place, [thing.at], table)
    yield from _armor(place, thing.armor)
    if thing.kind == GEAR and not thing.item:
        yield place, "Name the item that lies here."


def _zones(zones: dict[str, tuple[Point, ...]], table: Rectangle) -> Faults:
    sound = {}
    for place, corners in zones.items():
        yield from (faults := list(_outline(place, corners, table)))
        if not faults:
            sound[place] = Polygon(corners)
    for earlier, place in combinations(sound, 2):
        if overlapping(sound[earlier], sound[place]):
            yield place, f"It overlaps {earlier}."


def overlapping(one: Polygon, other: Polygon) -> bool:
    return _enters(one, other) or _enters(other, one)


def _enters(one: Polygon, other: Polygon) -> bool:
    """Outlines that only share an edge do not, but equal ones do."""
    if any(other.blocks(*edge) for edge in one.edges()):
        return True
    a, b = next(one.edges())
    beside = (ahead(along(a, b, 0.5), bearing(a, b) + turn, _FINEST) for turn in (90, -90))
    return any(one.overlaps(each, 0) and other.overlaps(each, 0) for each in beside)


def _bases(
    bases: dict[str, Point], levels: dict[str, int], walls: dict[str, Wall], table: Rectangle
) -> Faults:
    clearance = RADIUS + THICKNESS / 2 - _FINEST
    stood: dict[str, Point] = {}
    for place, at in bases.items():
        if not table.holds(at, RADIUS):
            yield place, f"A minifig at {_shown(at)} is not wholly on {_the(table)}."
            continue
        for name, wall in walls.items():
            if any(distance_to_segment(at, *ends) < clearance for ends in pairwise(wall.points)):
                yield place, f"A minifig at {_shown(at)} is inside {name}."
        for name, other in stood.items():
            if overlap(at, RADIUS, other, RADIUS) and levels.get(name, 0) == levels.get(place, 0):
                yield place, f"A minifig at {_shown(at)} overlaps {name}."
                break
        stood[place] = at


def _outline(place: str, corners: tuple[Point, ...], table: Rectangle) -> Faults:
    yield from _on_table(place, corners, table)
    if len(corners) < 3:
        yield place, "It needs three different corners."
        return
    try:
        Polygon(corners)
    except ValueError:
        yield place, "Its outline crosses or touches itself."


def _on_table(place: str, points: Iterable[Point], table: Rectangle) -> Faults:
    if off := next((each for each in points if not table.holds(each)), None):
        yield place, f"{_shown(off)} is off {_the(table)}."


def _armor(place: str, armor: str) -> Faults:
    try:
        if armor and rating(armor).best < 0:
            yield f"{place}, armor", "It cannot be less than 0."
    except BadInput as error:
        yield f"{place}, armor", str(error)


def _shown(at: Point) -> str:
    return f"[{at[0]:g}, {at[1]:g}]"


def _the(table: Rectangle) -> str:
    return f"the table, which is {table.right:g}″ by {table.bottom:g}″"
