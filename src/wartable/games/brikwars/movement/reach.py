"""How far a unit can get: all round it, or toward a place that is beyond its Move."""

import math
from itertools import pairwise

from wartable.games.brikwars.field.land import level_of
from wartable.games.brikwars.movement.crossings import in_the_way
from wartable.games.brikwars.movement.going import BASE, Going
from wartable.games.brikwars.movement.routes import Route, Waypoint, priced, route_in
from wartable.games.brikwars.movement.skirting import HASTE, skirting, so_far_along
from wartable.games.brikwars.pieces import RADIUS
from wartable.games.brikwars.state import Battle
from wartable.tabletop import Point, ahead, along, first_within, last_on_table
from wartable.tabletop.measuring import rounded

_STRIDE = 0.25
"""Inches between the places that are tried, from the furthest back."""
_SHY = 0.002
"""Inches. Stopping this short leaves room to round the place."""
_FORESIGHT = 3
"""Inches beyond its Move that a unit looks for a way past small things, such as a crate."""
_DETOUR = 24
"""Inches. No way to a far place is looked for that costs this much more than twice its distance."""


def toward(
    battle: Battle, unit: str, goal: Point, stand_off: float = 0, z: float | None = None
) -> Route | None:
    """As far as the unit can go along the best way to `goal`; None if that is nowhere.

    It stops once its centre is within `stand_off` of the goal. If there is no way, it heads
    straight there until something stops it. The route's end is a legal place for `move`.
    `z` is the height of a goal that is on another story; the move must then name the end's level.
    """
    going, goal = Going(battle, unit), rounded(battle.table.clamp(goal, RADIUS))
    start = going.unit.at
    apart = math.dist(start, goal)
    if going.land.storied and z is not None and level_of(z) != level_of(going.unit.z):
        way, stand_off = _far_way(going, goal, under=z), 0
    elif apart <= max(stand_off, _SHY):
        return None
    else:
        way = None if going.flies else _way_ahead(going, goal) or _far_way(going, goal)
    if going.left < _SHY:
        return None
    if way is None:
        level = going.unit.z
        way = Route((Waypoint(start, level, 0, 0), Waypoint(goal, level, apart, apart)))
    length = _furthest(way, going.left, goal, stand_off)
    tried = way.end.at if length == way.end.inches else way.after(length - _SHY).at
    while length > _SHY:
        height = way.after(length).z if z is not None and not going.flies else None
        if isinstance(route := route_in(going, rounded(tried), height), Route):
            return route
        length -= _STRIDE
        tried = way.after(max(0, length)).at
    return None


def outline(battle: Battle, unit: str, rays: int = 48) -> tuple[Point, ...]:
    """The furthest that the unit can get on each heading, by any way, as a polygon.

    It is for showing: places inside it may still be taken, or lie in the shadow of a wall.
    """
    going, table = Going(battle, unit), battle.table
    going.others = {}
    start, corners = going.unit.at, []
    for ray in range(rays):
        end = ahead(start, 360 * ray / rays, going.reach)
        end = along(start, end, last_on_table(start, end, RADIUS, table.right, table.bottom))
        length = math.dist(start, end)
        step = min(1, RADIUS / length) if length else 1
        share = 1.0
        while share > 0 and not _reaches(going, along(start, end, share)):
            share -= step
        share = max(0, share)
        for _ in range(3 if share < 1 else 0):
            step /= 2
            share += step * _reaches(going, along(start, end, share + step))
        corners.append(rounded(along(start, end, share)))
    return tuple(corners)


def _reaches(going: Going, to: Point) -> bool:
    return isinstance(route_in(going, to), Route)


def _way_ahead(going: Going, goal: Point) -> Route | None:
    """The start of a long way. Only the part that could be walked now is worked out in detail."""
    start = going.unit.at
    if going.fast or math.dist(start, goal) <= going.reach + _FORESIGHT:
        return None
    points = skirting(going.land, going.battle.table, going.gait.climb, start, goal)
    horizon, beyond = (so_far_along(points, going.reach + more) for more in (0, _FORESIGHT))
    if horizon is None or beyond is None:
        return None
    line = going.line(start, horizon)
    return _far_way(going, beyond, _FORESIGHT) if line.obstacles else priced(going, line.stretches)


def _far_way(
    going: Going, goal: Point, detour: float = _DETOUR, under: float | None = None
) -> Route | None:
    """To the goal or, if nobody could stand there, to a place a little short of it."""
    start, land = going.unit.at, going.land
    apart = math.dist(start, goal) or _SHY
    for back in range(min(8, math.ceil(apart / RADIUS))):
        at = along(start, goal, 1 - back * RADIUS / apart)
        z = land.surface(at, under=going.unit.z if under is None else under)
        on_wall = z > going.gait.climb and any("wall" in f.flags for f in land.features_at(at))
        taken = any(math.dist(at, foe.at) < BASE for foe in going.foes.values())
        if not (on_wall or taken or in_the_way(land, going.gait, at, z)):
            budget = 2 * apart + detour
            way = going.way(at, budget, haste=HASTE, z=z)
            if way and any(stretch.feat == "fall" for stretch in way):
                way = going.way(at, budget, ("fall",), HASTE, z) or way
            return priced(going, way) if way else None
    return None


def _furthest(way: Route, left: float, goal: Point, stand_off: float) -> float:
    """The inches of the way that it can pay for and wants."""
    for a, b in pairwise(way.points):
        shares = [(left - a.cost) / (b.cost - a.cost)] if b.cost > left + 1e-9 else []
        if stand_off and (near := first_within(a.at, b.at, goal, stand_off)) is not None:
            shares.append(near + 2 * _SHY / (b.inches - a.inches or 1))
        if shares:
            return min(way.end.inches, a.inches + (b.inches - a.inches) * min(shares))
    return way.end.inches
