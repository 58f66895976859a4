"""Getting into machines and out of them."""

from collections.abc import Iterator

from wartable.engine import Answer
from wartable.games.brikwars.crew.aboard import berth_of, berths, driver_of, embark, free_places
from wartable.games.brikwars.crew.boarding import load_facts, vehicles_near
from wartable.games.brikwars.crew.jumping import too_fast
from wartable.games.brikwars.crew.sides import doorsteps
from wartable.games.brikwars.driving.handling import handling
from wartable.games.brikwars.driving.overturning import is_overturned
from wartable.games.brikwars.driving.speed import has_moved
from wartable.games.brikwars.driving.surfaces import water_depth
from wartable.games.brikwars.flying.heights import medium_of
from wartable.games.brikwars.heuristic.chores import any_way
from wartable.games.brikwars.heuristic.gunnery import order
from wartable.games.brikwars.heuristic.machines.stations import DROP_OFF, passengers, weapons_of
from wartable.games.brikwars.heuristic.machines.storming import holds
from wartable.games.brikwars.heuristic.machines.theatre import Theatre
from wartable.games.brikwars.pieces import RADIUS, TOUCH
from wartable.games.brikwars.siege.stock import WEAPONS
from wartable.games.brikwars.state import Battle
from wartable.tabletop import ahead, bearing
from wartable.tabletop.measuring import rounded

_LONG_WALK = 2 * DROP_OFF
"""Inches. One that is farther than this from the enemy takes a lift."""
_FAN = (0, 30, -30, 60, -60)
"""Degrees from the way to the enemy, on which a landing party spreads out."""


def embarking(theatre: Theatre, unit: str) -> Iterator[Answer]:
    """It takes empty controls, or a lift if the enemy is far off."""
    battle = theatre.battle
    if battle.activation(unit).orders:
        return
    if machine := battle.carrier(unit):
        if berth_of(battle, unit) and _wants_driver(battle, machine):
            yield order(unit, "change-place", place=free_places(battle, machine)[0])
        return
    if holds(theatre, unit) or not battle.profile(unit).hands:
        return
    for machine in vehicles_near(battle, unit, battle.move_left(unit) + TOUCH):
        if _is_worth_boarding(theatre, unit, machine):
            yield order(unit, "board", vehicle=machine, place=free_places(battle, machine)[0])


def _wants_driver(battle: Battle, machine: str) -> bool:
    free = free_places(battle, machine)
    vacant = bool(free and berths(battle, machine)[free[0]].controls)
    return vacant and not driver_of(battle, machine)


def _is_worth_boarding(theatre: Theatre, unit: str, machine: str) -> bool:
    battle = theatre.battle
    if not free_places(battle, machine) or not _goes(battle, machine):
        return False
    far = _to_the_enemy(theatre, unit) > _LONG_WALK
    if _wants_driver(battle, machine):
        return far or bool(battle.profile(machine).having(*WEAPONS))
    driver = driver_of(battle, machine)
    if not far or not driver or battle.hostile(unit, driver) or has_moved(battle, machine):
        return False
    slows = any(load_facts(battle, machine, lambda trial: embark(trial, unit, machine)))
    return not slows


def _goes(battle: Battle, machine: str) -> bool:
    drive = battle.profile(machine).drive
    return bool(drive and drive.driven) and not handling(battle, machine).barred


def alighting(theatre: Theatre, unit: str) -> Iterator[Answer]:
    """Passengers get out near the enemy, and everyone out of a machine that is of no more use."""
    battle = theatre.battle
    machine, berth = battle.carrier(unit), berth_of(battle, unit)
    if not berth or battle.activation(unit).attacks or too_fast(battle, unit, machine):
        return
    thing = battle.things[machine]
    if thing.aloft:
        return
    if water_depth(battle, thing.at, thing.z) is not None:
        yield from _going_ashore(theatre, unit, machine)
        return
    near = _to_the_enemy(theatre, machine) <= DROP_OFF
    stranded = not (driver_of(battle, machine) and _goes(battle, machine))
    if unit in passengers(battle, machine):
        leaves = near or stranded
    else:
        armed = weapons_of(battle, machine) and not is_overturned(battle, machine)
        grounded = medium_of(battle, machine) == "flyer"
        idle = stranded or grounded or (near and not theatre.shots(unit))
        leaves = idle and not armed
    if leaves:
        yield from any_way(battle, unit, "get-out")


def _going_ashore(theatre: Theatre, unit: str, machine: str) -> Iterator[Answer]:
    """A Boat's passengers make for dry land, if that is where the nearest enemy is."""
    battle, hull = theatre.battle, theatre.battle.things[machine]
    foe = min(theatre.foes, key=lambda it: battle.gap(machine, it.name))
    if (
        unit not in passengers(battle, machine)
        or water_depth(battle, foe.body.at, hull.z) is not None
    ):
        return
    way, reach = bearing(hull.at, foe.body.at), battle.move_left(unit)
    door = next(doorsteps(battle, machine, foe.body.at, RADIUS))
    for inches in range(int(reach), -1, -1):
        for aside in _FAN:
            to = rounded(ahead(door, way + aside, inches))
            if water_depth(battle, to, hull.z) is None:
                yield order(unit, "get-out", to=list(to))


def _to_the_enemy(theatre: Theatre, piece: str) -> float:
    return min([theatre.battle.gap(piece, foe.name) for foe in theatre.foes])
