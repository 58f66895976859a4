"""Places round the edge of a machine."""

import math
from collections.abc import Iterator

from wartable.games.brikwars.driving.speed import course_of, speed_of
from wartable.games.brikwars.physics.sliding import KERB, SLACK, fits, room_near
from wartable.games.brikwars.pieces import RADIUS
from wartable.games.brikwars.state import Battle
from wartable.tabletop import Circle, Obstacle, Point, ahead, along


def beside(battle: Battle, piece: str, machine: str) -> Point:
    """A place next to the machine where the piece fits, if there is one."""
    if beast := battle.units.get(machine):
        side = beast.facing - 90
        return room_near(battle, piece, ahead(beast.at, side, 2 * RADIUS + SLACK), beast.z, side)
    hull, radius = battle.things[machine], battle.body(piece).radius
    if piece in battle.things and battle.things[piece].design:
        return _alongside(battle, piece, machine)
    spots = list(doorsteps(battle, machine, battle.place(piece), radius))
    spots.sort(key=lambda at: in_its_way(battle, machine, at, radius))
    clear = (at for at in spots if fits(battle, piece, at, hull.z, radius))
    return battle.table.clamp(next(clear, room_near(battle, piece, spots[0], hull.z)), radius)


def in_its_way(battle: Battle, machine: str, at: Point, radius: float) -> bool:
    """Whether it would run over something there, if it went straight on."""
    if not speed_of(battle, machine):
        return False
    hull = battle.things[machine].hull
    shift = ahead((0, 0), course_of(battle, machine), 2 * (hull.bow + hull.beam))
    return hull.first_contact(shift, Circle(at, radius)) is not None


def doorsteps(battle: Battle, machine: str, near: Point, radius: float) -> Iterator[Point]:
    """Where a base would just touch the machine, all round it, the closest to `near` first."""
    hull, spots = battle.things[machine], list[Point]()
    for side, (start, end) in enumerate(hull.outline.edges()):
        outward = hull.facing + 90 * side if hull.design else 22.5 + 45 * side
        spots += [ahead(at, outward, radius + SLACK) for at in _points_on(start, end, near)]
    return iter(sorted(spots, key=lambda at: round(math.dist(at, near), 6)))


def _points_on(start: Point, end: Point, near: Point) -> Iterator[Point]:
    dx, dy, length = end[0] - start[0], end[1] - start[1], math.dist(start, end)
    share = ((near[0] - start[0]) * dx + (near[1] - start[1]) * dy) / length**2
    yield along(start, end, min(1, max(0, share)))
    count = math.ceil(length)
    yield from [along(start, end, step / count) for step in range(count + 1)]


def _alongside(battle: Battle, vehicle: str, machine: str) -> Point:
    """For a vehicle that faces the same way: astern, to either side, or else ahead."""
    large, small = battle.things[machine], battle.things[vehicle].hull
    along_it, across = large.hull.bow + small.bow + SLACK, large.hull.beam + small.beam + SLACK
    spots = [large.spot(*it) for it in ((-along_it, 0), (0, across), (0, -across), (along_it, 0))]
    walls = [it for it in battle.land.raised if it.base <= large.z + KERB < it.height]
    shapes: list[Obstacle] = [
        *[solid.outline for solid in walls if solid.name not in (vehicle, machine)],
        *[Circle(it.at, RADIUS) for name, it in battle.units.items() if not battle.carrier(name)],
    ]
    for at in spots:
        there = small._replace(at=at)
        if all(map(battle.table.holds, there.corners)) and not any(map(there.overlaps, shapes)):
            return at
    return battle.table.clamp(spots[0])
