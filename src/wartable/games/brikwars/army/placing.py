"""Where a unit may be deployed, and formations that keep to that (§ 1.1)."""

import math
from collections.abc import Iterator
from functools import lru_cache, partial

from wartable.games.brikwars.army import parking
from wartable.games.brikwars.army.crowds import Crowd, everyone, reach_of
from wartable.games.brikwars.army.lodging import hardware, on_foot
from wartable.games.brikwars.army.parking import LEDGE
from wartable.games.brikwars.army.zones import lattice, middle, zones_of
from wartable.games.brikwars.crew.aboard import follow
from wartable.games.brikwars.field.land import Land, is_slope
from wartable.games.brikwars.pieces import BRIK, NOBODY, RADIUS
from wartable.games.brikwars.state import Battle
from wartable.tabletop import Point, Polygon, Rectangle, ahead, bearing
from wartable.tabletop.measuring import TOLERANCE, rounded

SPACING = 2.6
"""Inches between centres in a formation, so that a grenade on one spares its neighbours."""
_PITCH = 1.1
"""The same, when an army must huddle."""
_LEAST_RANK = 5


def footing(land: Land, zone: Polygon, table: Rectangle, at: Point) -> str:
    """Why the ground will not do for a base; empty if it will."""
    if not (table.holds(at, RADIUS) and zone.holds(at, RADIUS)):
        return "That is outside the deployment zone."
    x, y = at
    for solid in land.raised:
        left, top, right, bottom = solid.box
        near = left - RADIUS < x < right + RADIUS and top - RADIUS < y < bottom + RADIUS
        if near and solid.distance(at) < RADIUS - TOLERANCE:
            feature = land.features.get(solid.name)
            if not feature or "wall" in feature.flags or solid.top(at) > land.surface(at) + LEDGE:
                return f"{feature.name if feature else 'Something'} is in the way."
    return ""


@lru_cache(maxsize=4096)
def _comfortable(land: Land, zone: Polygon, table: Rectangle, at: Point) -> bool:
    """Nobody is put in a pond or up a tree unless their player asks for it."""
    return not footing(land, zone, table, at) and not any(
        {"liquid", "swamp"} & set(each.flags)
        or (each.height > 5 * BRIK and not is_slope(each.flags))
        for each in land.features_at(at)
    )


@lru_cache(maxsize=64)
def room(land: Land, zone: Polygon, table: Rectangle) -> tuple[Point, ...]:
    """As many places as a zone has for an army that huddles, which do not overlap."""
    spots = lattice(zone, _PITCH, RADIUS + 0.01)
    return tuple([at for at in spots if not footing(land, zone, table, at)])


def towards_enemy(battle: Battle, seat: int, at: Point) -> float:
    """The nearest of the eight compass points, which keeps ranks square to the table."""
    zones, ours = zones_of(battle), battle.team(seat)
    goals = [middle(zone) for other, zone in zones.items() if battle.team(other) != ours]
    goals += [
        u.at
        for u in battle.units.values()
        if u.seat not in (*zones, NOBODY) and battle.team(u.seat) != ours
    ]
    goals = goals or [middle(battle.table)]
    centre = sum(x for x, _ in goals) / len(goals), sum(y for _, y in goals) / len(goals)
    return round(bearing(at, centre) / 45) * 45 % 360.0


def formation(battle: Battle, seat: int, centre: Point, crowd: Crowd) -> dict[str, Point] | None:
    """Ranks round `centre`. Whoever has no room in them takes the nearest place that has."""
    zone, land, table = zones_of(battle)[seat], battle.land, battle.table
    army, facing = on_foot(battle, seat), towards_enemy(battle, seat, middle(zone))
    places = {}
    for name, wanted in zip(army, _ranks(zone, centre, facing, len(army)), strict=True):
        reach = reach_of(battle, name)
        spots = _nearest_first(land, zone, table, wanted)
        at = next((spot for spot in spots if not crowd.fault(name, reach, spot)), None)
        if at is None:
            return None
        places[name] = at
        crowd.join(name, at)
    return places


def huddle(battle: Battle, seat: int, crowd: Crowd) -> dict[str, Point] | None:
    """Shoulder to shoulder, as far from the middle of the table as the zone allows."""
    centre, places = middle(battle.table), {}
    spots = room(battle.land, zones_of(battle)[seat], battle.table)
    left = sorted(spots, key=lambda spot: -math.dist(spot, centre))
    ranges = {name: reach_of(battle, name) for name in on_foot(battle, seat)}
    for name in sorted(ranges, key=lambda name: -ranges[name]):
        at = next((spot for spot in left if not crowd.fault(name, ranges[name], spot)), None)
        if at is None:
            return None
        places[name] = at
        left.remove(at)
    return places


def stand(battle: Battle, seat: int, places: dict[str, Point]) -> None:
    facing = towards_enemy(battle, seat, middle(zones_of(battle)[seat]))
    for name, at in places.items():
        battle.change(name, at=at, z=battle.land.on_level(at), facing=facing)
        follow(battle, name)


def form_up(battle: Battle, *, ranges: bool) -> int | None:
    """Put every army that has a zone in it. Returns a seat for which there is no room, if any.

    The table is then legal as a whole, and each later move keeps it so. That is why nobody can
    deploy so as to leave an enemy with nowhere to stand.
    """
    zones, stuck = zones_of(battle), None
    for huddled in (False, True):
        settled = [name for name in everyone(battle) if _seat_of(battle, name) not in zones]
        for seat in zones:
            parking.stow(battle, seat)
        for seat, zone in zones.items():
            crowd = partial(Crowd, battle, seat, settled, ranges=ranges)
            machines, facing = hardware(battle, seat), towards_enemy(battle, seat, middle(zone))
            places = None
            if not machines or parking.line_up(battle, seat, facing, crowd(), huddled=huddled):
                places = None if huddled else formation(battle, seat, middle(zone), crowd())
                places = huddle(battle, seat, crowd()) if places is None else places
            if places is None:
                stuck = seat
                break
            stand(battle, seat, places)
            settled += (*places, *machines)
        else:
            return None
    return stuck


def _seat_of(battle: Battle, name: str) -> int:
    return (battle.units.get(name) or battle.things[name]).seat


def _ranks(zone: Polygon, centre: Point, facing: float, size: int) -> Iterator[Point]:
    """The first of the army are the front rank. Ranks close up if the zone is small.

    They fill from alternate ends, so that a squad which spans two of them stays together.
    """
    x, y = ahead((0, 0), facing, 1)
    depth, width = (
        max(spread := [a * cx + b * cy for cx, cy in zone.corners]) - min(spread) - 2 * RADIUS
        for a, b in ((x, y), (-y, x))
    )
    gap = max(_PITCH, min(SPACING, math.sqrt(max(0, width * depth) / max(1, size))))
    abreast = max(_LEAST_RANK, math.ceil(size / 3), math.ceil(size / (max(0, depth) // gap + 1)))
    abreast = max(1, min(abreast, int(width // gap) + 1))
    ranks = math.ceil(size / abreast)
    for place in range(size):
        rank, file = divmod(place, abreast)
        files = min(abreast, size - rank * abreast)
        row = ahead(centre, facing, ((ranks - 1) / 2 - rank) * gap)
        across = (file - (files - 1) / 2) * gap
        yield rounded(ahead(row, facing + 90, -across if rank % 2 else across))


def _nearest_first(land: Land, zone: Polygon, table: Rectangle, wanted: Point) -> Iterator[Point]:
    if _comfortable(land, zone, table, wanted):
        yield wanted
    spots = sorted(room(land, zone, table), key=partial(math.dist, wanted))
    yield from (spot for spot in spots if _comfortable(land, zone, table, spot))
