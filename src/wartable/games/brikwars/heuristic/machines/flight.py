"""When a flyer takes off and when it lands."""

import math

from wartable.games.brikwars.driving.speed import speed_of
from wartable.games.brikwars.flying.flight import manoeuvres
from wartable.games.brikwars.flying.heights import beneath, medium_of
from wartable.games.brikwars.flying.landing import strip_length
from wartable.games.brikwars.flying.take_off import to_go
from wartable.games.brikwars.heuristic.machines.stations import DROP_OFF, Station
from wartable.games.brikwars.pieces import RADIUS
from wartable.games.brikwars.state import Battle
from wartable.tabletop import Circle, Obstacle, ahead
from wartable.tabletop.hulls import Hull

_CLIMB_OUT = 1.5
"""Moves at the least speed that a Flyer wants between the end of its strip and the table's edge."""


def wishes(battle: Battle, machine: str, station: Station) -> list[str]:
    """The manoeuvres that it would make, the best first. Empty if it is no flyer."""
    thing, medium = battle.things[machine], medium_of(battle, machine)
    if medium not in ("flyer", "hover"):
        return []
    open_to, winged = manoeuvres(battle, machine, speed_of(battle, machine)), medium == "flyer"
    # It stops only at the end of this move.
    glide = speed_of(battle, machine) if thing.aloft else 0
    near = math.dist(thing.at, station.quarry.body.at) <= DROP_OFF + thing.radius + glide
    near |= winged and not station.weapons
    # One with no weapons left has only its crew to fight with.
    down = near and (station.delivers or not station.weapons)
    if not thing.aloft:
        room = not winged or _may_take_off(battle, machine)
        wanted = ["take-off", "taxi"] if room and not down else ["taxi"]
    elif down and (not winged or "land" not in open_to or _may_land(battle, machine)):
        wanted = ["land", "dive", "level"]
    else:
        wanted = ["level", "climb"]
    return [each for each in wanted if each in open_to] or open_to[:1]


def _may_take_off(battle: Battle, machine: str) -> bool:
    hull, run = battle.things[machine].hull, to_go(battle, machine)
    beyond = ahead(hull.at, hull.facing, run + _CLIMB_OUT * battle.rules.flyer.minimum_speed)
    return battle.table.holds(beyond) and is_open(battle, machine, hull, run)


def _may_land(battle: Battle, machine: str) -> bool:
    run = strip_length(battle, machine)
    hull = battle.things[machine].hull
    return not beneath(battle, machine)[0] and is_open(battle, machine, hull, run)


def is_open(battle: Battle, machine: str, hull: Hull, run: float) -> bool:
    """Whether the ground is bare and dry under a hull, and for so many inches ahead of it."""
    strip = hull._replace(at=ahead(hull.at, hull.facing, run / 2), bow=hull.bow + run / 2)
    shapes: list[Obstacle] = [it.outline for it in battle.land.uneven if it.name != machine]
    shapes += [Circle(it.at, RADIUS) for n, it in battle.units.items() if not battle.carrier(n)]
    return all(map(battle.table.holds, strip.corners)) and not any(map(strip.overlaps, shapes))


def room_ahead(battle: Battle, machine: str, hull: Hull) -> float:
    """A Flyer taxis to where this is greatest: the table before its nose, more if that is bare."""
    far = battle.table.right + battle.table.bottom
    room = far * hull.last_inside(ahead((0, 0), hull.facing, far), battle.table)
    return room * (1 + is_open(battle, machine, hull, strip_length(battle, machine)))
