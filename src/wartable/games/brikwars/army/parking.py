"""Where a machine or a building may be deployed, and finding it a place (§ 1.1)."""

import math
from collections.abc import Iterator
from itertools import chain, product

from wartable.engine import Refusal
from wartable.games.brikwars.army.crowds import Crowd, hull_of
from wartable.games.brikwars.army.kinds import Outlines
from wartable.games.brikwars.army.lodging import hardware, kind_of, on_foot
from wartable.games.brikwars.army.zones import RULE, lattice, middle, zones_of
from wartable.games.brikwars.crew.aboard import driver_of
from wartable.games.brikwars.driving.speed import set_speed
from wartable.games.brikwars.field.land import Land
from wartable.games.brikwars.flying.heights import lift_off, medium_of
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.pieces import BRIK
from wartable.games.brikwars.state import Battle
from wartable.tabletop import Point, Polygon, ahead, along, bearing
from wartable.tabletop.measuring import PLACES, rounded
from wartable.tabletop.solids import Solid

LEDGE = 2 * BRIK
"""A base or a hull may overlap the side of anything as low as this."""
OFF_TABLE = (-400.0, -400.0)
_ELBOW_ROOM = 1.2
"""Inches between hulls in a formation, which a minifig can walk through."""
_MOST_SPOTS = 1500
_HOME = {"boat": "liquid", "submarine": "liquid", "train": "track"}


def parking_fault(
    battle: Battle, name: str, at: Point, facing: float, crowd: Crowd, margin: float = 0
) -> Refusal | None:
    """`margin` is the least gap from the other machines."""
    outline = _outlines(battle, name)(at, facing)
    zone = zones_of(battle).get(battle.things[name].army)
    return _outside(battle, zone, outline) or _obstructed(battle, name, at, outline, crowd, margin)


def _outlines(battle: Battle, name: str) -> Outlines:
    kind = kind_of(battle, name)
    assert kind
    return kind.outlines(battle, name)


def _outside(battle: Battle, zone: Polygon | None, outline: Polygon) -> Refusal | None:
    if not all(map(battle.table.holds, outline.corners)):
        return Refusal(RULE, "It would not be wholly on the table.")
    if zone and not all(map(zone.holds, chain(outline.corners, _rim(outline)))):
        return Refusal(RULE, "It would not be wholly inside the deployment zone.")
    return None


def _obstructed(
    battle: Battle, name: str, at: Point, outline: Polygon, crowd: Crowd, margin: float
) -> Refusal | None:
    kind, land = kind_of(battle, name), battle.land
    assert kind
    for trait in battle.traits[Trait.bars_parking]:
        if refusal := trait.bars_parking(battle, name, outline):
            return refusal
    own, shape = set(kind.pieces(battle, name)), Solid(name, outline, 0)
    near = [
        solid
        for solid in land.raised
        if math.dist(solid.centre, shape.centre) <= solid.radius + shape.radius + margin
        and solid.name not in own
    ]
    z = _level(near, at)
    if any(pit.name in own for pit in land.pits) and any(
        (each.height or each.depth) and not each.role and land.solids[other].gap(shape) <= 0
        for other, each in land.features.items()
    ):
        return Refusal(RULE, "Its cellar needs level, dry ground.")
    for solid in near:
        feature = land.features.get(solid.name)
        top = max(map(solid.top, outline.corners))
        high = not feature or feature.role or "wall" in feature.flags or top > z + LEDGE
        if high and solid.gap(shape) <= (0 if feature else margin):
            return Refusal(RULE, f"{battle.label(solid.name)} is in the way.")
    if any(_level(near, corner) < z - LEDGE for corner in outline.corners):
        return Refusal(RULE, "It would hang over an edge.")
    return crowd.hull_fault(name, hull_of(battle, name, outline, z))


def park(battle: Battle, name: str, at: Point, facing: float) -> None:
    """It is left standing on the ground."""
    kind = kind_of(battle, name)
    assert kind
    own = set(kind.pieces(battle, name))
    z = _level([solid for solid in battle.land.barriers if solid.name not in own], at)
    if battle.things[name].design:
        battle.change(name, aloft=False)
        set_speed(battle, name, 0)
    kind.put(battle, name, at, facing, z)


def start_up(battle: Battle, name: str, speed: float, *, flying: bool) -> None:
    """`brikwars.drive.speed`: its owner sets the speed at which it starts."""
    if flying:
        lift_off(battle, name)
    set_speed(battle, name, speed)


def can_start_flying(battle: Battle, name: str) -> bool:
    drive = battle.profile(name).drive
    if not drive or drive.medium not in ("flyer", "hover") or not drive.propelled:
        return False
    return drive.top_speed >= least_airspeed(battle, name)


def least_airspeed(battle: Battle, name: str) -> int:
    flyer = medium_of(battle, name) == "flyer"
    return math.ceil(battle.rules.flyer.minimum_speed) if flyer else 0


def park_as_usual(battle: Battle, name: str, at: Point, facing: float) -> None:
    """A flyer with a pilot starts in the air, as slowly as it may."""
    park(battle, name, at, facing)
    if can_start_flying(battle, name) and driver_of(battle, name):
        start_up(battle, name, least_airspeed(battle, name), flying=True)


def stow(battle: Battle, seat: int) -> None:
    """Take its hardware out of everybody's way."""
    for name in hardware(battle, seat):
        park(battle, name, OFF_TABLE, 0)


def line_up(battle: Battle, seat: int, facing: float, crowd: Crowd, *, huddled: bool) -> bool:
    """On the flanks of its minifigs, or as far back as can be. False if there is no room."""
    zone, names = zones_of(battle)[seat], hardware(battle, seat)
    names.sort(key=lambda name: -_girth(battle, name))
    flank = min(len(on_foot(battle, seat)), 5) * 1.3
    for number, name in enumerate(names):
        aside = (flank + _girth(battle, name)) * (-1) ** number if flank or number else 0
        wanted = ahead(middle(zone), facing + 90, aside)
        spots = _spots(battle, zone, None if huddled else wanted)
        for at, way, outline in _stances(battle, name, zone, spots, facing):
            if not _obstructed(battle, name, at, outline, crowd, 0 if huddled else _ELBOW_ROOM):
                park_as_usual(battle, name, at, way)
                break
        else:
            return False
    return True


def is_stranded(battle: Battle, name: str) -> str:
    """What a Boat or a Train lacks where it stands; empty if it lacks nothing."""
    thing, medium = battle.things[name], medium_of(battle, name)
    if medium not in _HOME or _at_home(battle, name, thing.at, thing.outline):
        return ""
    return "track" if medium == "train" else "water"


def _girth(battle: Battle, name: str) -> float:
    return Solid(name, _outlines(battle, name)((0, 0), 0), 0).radius


def _level(solids: list[Solid], at: Point) -> float:
    return max([solid.top(at) for solid in solids if solid.contains(at)], default=0.0)


def _rim(outline: Polygon) -> Iterator[Point]:
    """Points along it, since a zone may have a bite out of it."""
    for start, end in outline.edges():
        steps = math.ceil(math.dist(start, end))
        yield from (along(start, end, step / steps) for step in range(steps))


def _spots(battle: Battle, zone: Polygon, wanted: Point | None) -> list[Point]:
    box, centre = zone.bounds, middle(battle.table)
    area = (box.right - box.left) * (box.bottom - box.top)
    spots = lattice(zone, max(0.5, math.sqrt(area / _MOST_SPOTS)), 0.01)
    if wanted:
        return sorted(spots, key=lambda spot: math.dist(spot, wanted))
    return sorted(spots, key=lambda spot: -math.dist(spot, centre))


def _stances(
    battle: Battle, name: str, zone: Polygon, spots: list[Point], facing: float
) -> Iterator[tuple[Point, float, Polygon]]:
    """Those within the zone, and first those in its own element. What is long stands side on."""
    square = round(facing / 90) * 90 % 360.0
    ways = list(dict.fromkeys((facing, square, (square + 90) % 360)))
    ways = ways if battle.things[name].design else ways[-2:]
    outlines, elsewhere = _outlines(battle, name), []
    if medium_of(battle, name) == "train":
        for at, way in _on_the_rails(battle.land, spots[0], facing):
            if not _outside(battle, zone, outline := outlines(at, way)):
                yield at, way, outline
    for way, at in product(ways, spots):
        if _outside(battle, zone, outline := outlines(at, way)):
            continue
        if _at_home(battle, name, at, outline):
            yield at, way, outline
        else:
            elsewhere.append((at, way, outline))
    yield from elsewhere


def _on_the_rails(land: Land, wanted: Point, facing: float) -> list[tuple[Point, float]]:
    stances = []
    for name, feature in land.features.items():
        if "track" in feature.flags:
            start, end = max(feature.outline.edges(), key=lambda edge: math.dist(*edge))
            way, half = bearing(start, end), math.dist(start, end) / 2
            way = way if math.cos(math.radians(way - facing)) >= 0 else (way + 180) % 360
            way = round(way, PLACES) % 360
            for step in range(-int(half * 2), int(half * 2) + 1):
                stances.append((rounded(ahead(land.solids[name].centre, way, step / 2)), way))
    return sorted(stances, key=lambda stance: math.dist(stance[0], wanted))


def _at_home(battle: Battle, name: str, at: Point, outline: Polygon) -> bool:
    land, home = battle.land, _HOME.get(medium_of(battle, name))
    flags = {flag for each in land.features_at(at) for flag in each.flags}
    for trait in battle.traits[Trait.suits]:
        if not trait.suits(battle, name, outline):
            return False
    if home != "liquid":
        return home in flags if home else not flags & {"liquid", "swamp"}
    return home in flags and all(
        any(home in each.flags for each in land.features_at(corner)) for corner in outline.corners
    )
