"""A building before the battle: the ground that it takes, moving it, and room for its garrison."""

import math
from collections.abc import Iterator
from functools import lru_cache
from itertools import product

from wartable.games.brikwars.army.lodging import lodgers
from wartable.games.brikwars.buildings.plans import Site
from wartable.games.brikwars.buildings.structure import pieces_of
from wartable.games.brikwars.field.land import HEADROOM, land_of
from wartable.games.brikwars.pieces import BRIK, RADIUS, TOUCH, Feature
from wartable.games.brikwars.state import Battle
from wartable.tabletop import Point, Polygon, within

_UNPLACED = Site((0, 0))
_PITCH = 0.55
"""Inches between the places that are tried for a minifig."""


def footprint(battle: Battle, building: str, site: Site) -> Polygon:
    """The rectangle that it would cover, with whatever of it stands outside."""
    return Polygon(tuple(map(site.spot, extent(battle, building))))


def extent(battle: Battle, building: str) -> tuple[Point, ...]:
    """The corners of its footprint, in its plan."""
    whole, points = battle.things[building], list[Point]()
    now = Site(whole.at, whole.facing)
    for piece in map(battle.piece, pieces_of(battle, building)):
        if isinstance(piece, Feature):
            points += _moved(piece.outline, now, _UNPLACED).corners
        else:
            points.append(now.in_plan(piece.at))
    xs, ys = zip(*points, strict=True)
    return (max(xs), min(ys)), (max(xs), max(ys)), (min(xs), max(ys)), (min(xs), min(ys))


def shift(battle: Battle, building: str, site: Site) -> None:
    """With its fixtures and its garrison."""
    whole = battle.things[building]
    now, rise, turn = Site(whole.at, whole.facing), site.z - whole.z, site.facing - whole.facing
    for name in (*pieces_of(battle, building), *lodgers(battle, building), building):
        piece = battle.piece(name)
        if isinstance(piece, Feature):
            outline = _moved(piece.outline, now, site)
            base, height = (round(z + rise, 9) for z in (piece.base, piece.height))
            battle.change(name, outline=outline, base=base, height=height)
        else:
            at, z = site.spot(now.in_plan(piece.at)), round(piece.z + rise, 9)
            battle.change(name, at=at, z=z, facing=(piece.facing + turn) % 360)
    battle.reshaped()


def quarters(battle: Battle, building: str) -> Iterator[tuple[Point, float]]:
    """Free places: first at weapons that nobody stands by, then from the ground up, then below."""
    own = pieces_of(battle, building)
    fixtures = {name: battle.things[name] for name in own if name in battle.things}
    land = land_of({n: battle.terrain[n] for n in own if n in battle.terrain}, fixtures.items())
    taken = [(it.at, it.z) for it in map(battle.units.get, lodgers(battle, building)) if it]

    def by(at: Point, z: float, other: Point, level: float, reach: float) -> bool:
        return abs(z - level) < HEADROOM and math.dist(at, other) < reach

    idle = [
        gun
        for gun in fixtures.values()
        if gun.gear and not any(by(*it, gun.at, gun.z, RADIUS + gun.radius + TOUCH) for it in taken)
    ]
    places = []
    for room in land.rooms:
        left, top, right, bottom = room.box
        columns, rows = (range(int(span / _PITCH) + 1) for span in (right - left, bottom - top))
        spots = [
            (round(left + x * _PITCH, 3), round(top + y * _PITCH, 3))
            for x, y in product(columns, rows)
        ]
        places += [(at, z) for at in spots if room.contains(at) for z in (room.base, room.height)]

    def rank(place: tuple[Point, float]) -> tuple[bool, bool, float, float]:
        at_gun = any(by(*place, gun.at, gun.z, RADIUS + gun.radius + TOUCH) for gun in idle)
        return (
            not at_gun,
            place[1] < 0,
            abs(place[1]),
            math.dist(place[0], battle.things[building].at),
        )

    for at, z in sorted(places, key=rank):
        crowded = any(by(at, z, *each, 2 * RADIUS) for each in taken)
        if crowded or any(by(at, z, it.at, it.z, RADIUS + it.radius) for it in fixtures.values()):
            continue
        walls = [it for it in land.raised if it.base < z + HEADROOM and it.height > z + BRIK]
        floored = any(within(abs(z - level), 0) for level in land.levels(at))
        if floored and all(within(RADIUS, wall.distance(at)) for wall in walls):
            yield at, z


@lru_cache(maxsize=8192)
def _moved(outline: Polygon, old: Site, new: Site) -> Polygon:
    """An army forms up afresh after every recruit, which moves its buildings to and fro."""
    return Polygon(tuple([new.spot(old.in_plan(at)) for at in outline.corners]))
