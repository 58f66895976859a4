"""Minifigs among buildings: manning guns, doors, stairs, breaches and ComputerBanx."""

import math
from collections.abc import Iterator

from wartable.engine import Answer
from wartable.games.brikwars.bases.capture import prizes
from wartable.games.brikwars.bases.control import in_order
from wartable.games.brikwars.buildings.doors import door_fault, doors_at, is_open
from wartable.games.brikwars.buildings.structure import building_of, pieces_of, whereabouts
from wartable.games.brikwars.field.land import level_of
from wartable.games.brikwars.heuristic.gunnery import battering, order
from wartable.games.brikwars.heuristic.machines.theatre import Theatre
from wartable.games.brikwars.movement.going import BASE
from wartable.games.brikwars.movement.reach import toward
from wartable.games.brikwars.pieces import RADIUS, TOUCH, Role
from wartable.games.brikwars.siege.stock import WEAPONS
from wartable.games.brikwars.state import Battle
from wartable.tabletop import Point, ahead, bearing

_TO_A_GUN = 10
"""The inches that a minifig will go to man one."""
_BY_A_WALL = RADIUS + TOUCH
"""From the middle of a door or a wall to the middle of a minifig that is at it."""
_WAYS_IN = ("wall", "door", "window")


def capture(theatre: Theatre, unit: str) -> Iterator[Answer]:
    battle = theatre.battle
    if theatre.banks and not battle.activation(unit).attacks:
        yield from [order(unit, "capture", computer=each) for each in prizes(battle, unit)]


def errands(theatre: Theatre, unit: str) -> Iterator[Answer]:
    """What comes before looking for a fight: a gun to man, or a door in its way."""
    battle, done = theatre.battle, theatre.battle.activation(unit)
    if holds(theatre, unit):
        return
    if not done.travelled:
        yield from _manning(theatre, unit)
    if theatre.shots(unit) or not battle.land.storied:
        return
    yield from _opening(theatre, unit)
    # Having stopped to open a door, it goes on through.
    through = done.travelled and done.orders == 2 and doors_at(battle, unit)
    if through and (goal := objective(theatre, unit)):
        yield from advance(theatre, unit, goal)


def is_engaged(theatre: Theatre, unit: str) -> bool:
    """Whether it has business of its own, and so cannot march with a squad."""
    return holds(theatre, unit) or bool(objective(theatre, unit))


def holds(theatre: Theatre, unit: str) -> bool:
    """Whether it keeps its place: at a gun that has work to do, or behind its own side's walls."""
    battle = theatre.battle
    if any(_has_work(theatre, gun) for gun in _guns_of(theatre, unit)):
        return True
    home = theatre.building_round(unit)
    if not home or not _is_friendly(theatre, home) or not theatre.is_ahead:
        return False
    units = [foe.name for foe in theatre.foes if foe.name in battle.units]
    return not any(theatre.building_round(foe) == home for foe in units)


def _is_friendly(theatre: Theatre, thing: str) -> bool:
    battle = theatre.battle
    return battle.team(battle.things[thing].seat) == battle.team(theatre.seat)


def _is_emplaced(theatre: Theatre, machine: str) -> bool:
    """A building's gun, or one on a carriage that cannot drive."""
    profile = theatre.battle.profile(machine)
    fixed = not profile.drive or not profile.drive.propelled
    return fixed and bool(profile.having(*WEAPONS))


def _gunners(battle: Battle, machine: str) -> list[str]:
    return [n for n, it in battle.units.items() if any(p.machine == machine for p in it.posts)]


def _has_work(theatre: Theatre, machine: str) -> bool:
    """A side that is behind leaves a gun that reaches nobody."""
    battle = theatre.battle
    reach = max([gear.range for _, gear in battle.profile(machine).having(*WEAPONS)])
    return theatre.is_ahead or any(battle.gap(machine, it.name) <= reach for it in theatre.foes)


def _manning(theatre: Theatre, unit: str) -> Iterator[Answer]:
    """The nearest minifig goes to a gun of its side's that nobody works."""
    battle = theatre.battle
    if _guns_of(theatre, unit):
        return
    for gun in [it.name for it in theatre.friends if it.name in battle.things]:
        if battle.gap(unit, gun) > _TO_A_GUN or not _is_emplaced(theatre, gun):
            continue
        if _gunners(battle, gun) or not _has_work(theatre, gun):
            continue
        free = [it for it in battle.led_by(theatre.seat) if not battle.carrier(it)]
        free = [it for it in free if battle.conscious(it) and not _guns_of(theatre, it)]
        if min(free, key=lambda each: battle.gap(each, gun)) == unit:
            yield from _go_to(theatre, unit, gun)


def _guns_of(theatre: Theatre, unit: str) -> list[str]:
    """The emplaced guns that it is the first to man."""
    battle = theatre.battle
    guns = [it.machine for it in battle.units[unit].posts if _is_emplaced(theatre, it.machine)]
    return [gun for gun in guns if _gunners(battle, gun)[0] == unit]


def objective(theatre: Theatre, unit: str) -> str:
    """The nearest enemy or bank, if it takes a door, a breach or stairs to get there."""
    battle = theatre.battle
    if not battle.land.storied:
        return ""
    banks = [it for it in theatre.banks if in_order(battle, it)]
    foes = [it.name for it in theatre.nearest(theatre.figures[unit])]
    foes = [it for it in foes if it in battle.units and not battle.carrier(it)] or foes
    goal = min([*banks, *foes[:1]], key=lambda it: battle.gap(unit, it) / (1 + (it in banks)))
    indoors = theatre.building_round(unit) or theatre.building_round(goal)
    return goal if indoors else ""


def advance(theatre: Theatre, unit: str, goal: str) -> Iterator[Answer]:
    battle = theatre.battle
    if not battle.in_sight(unit, goal) or not battle.touching(unit, goal):
        yield from _go_to(theatre, unit, goal)


def _go_to(theatre: Theatre, unit: str, goal: str) -> Iterator[Answer]:
    """By way of whatever is shut between them."""
    battle = theatre.battle
    if barrier := barrier_to(theatre, unit, goal):
        if not battle.touching(unit, barrier):
            yield from _walk(battle, unit, _doorstep(battle, unit, barrier), battle.body(barrier).z)
        return
    body = battle.body(goal)
    aloft = goal in battle.things and battle.things[goal].aloft
    z = battle.land.surface(body.at, goal, body.z) if aloft else body.z
    for at in _beside(battle, unit, goal, z):
        yield from _walk(battle, unit, at, z)


def _beside(battle: Battle, unit: str, goal: str, z: float) -> list[Point]:
    """The nearest place to stand by a piece that is on its floor, and on its side of any wall."""
    body, land = battle.body(goal), battle.land
    back = bearing(body.at, battle.place(unit))
    for way in (0, 45, -45, 90, -90, 135, -135, 180):
        at = ahead(body.at, back + way, body.radius + RADIUS + TOUCH / 2)
        walls = [it for it in land.around(at, BASE) if it.base <= z + TOUCH < it.height]
        walls = [it for it in walls if it.name in battle.terrain and it in land.raised]
        blocked = any(it.distance(at) < RADIUS or any(it.spans(body.at, at)) for it in walls)
        if not blocked and abs(land.surface(at, under=z) - z) <= TOUCH:
            return [at]
    return [body.at]


def _walk(battle: Battle, unit: str, at: Point, z: float) -> Iterator[Answer]:
    route = toward(battle, unit, at, z=z)
    if route and not route.falls and route.end.inches >= RADIUS / 2:
        end = route.end
        yield order(unit, "move", to=list(end.at), level=level_of(end.z))
        yield order(unit, "move", to=list(end.at))


def barrier_to(theatre: Theatre, unit: str, goal: str) -> str:
    """The shut door, or else the wall, by which it must leave its building or enter the goal's."""
    battle = theatre.battle
    here, there = theatre.building_round(unit), theatre.building_round(goal)
    for building in (here, there) if here != there else ():
        if building and not _stands_open(battle, building):
            shut = _on_the_ground(battle, building, "door")
            shut = shut or _on_the_ground(battle, building, "wall")
            return min(shut, key=lambda each: battle.gap(unit, each), default="")
    return ""


def _on_the_ground(battle: Battle, building: str, role: Role) -> list[str]:
    floor = level_of(battle.things[building].z)
    pieces = pieces_of(battle, building, role)
    return [each for each in pieces if level_of(battle.terrain[each].base) == floor]


def _stands_open(battle: Battle, building: str) -> bool:
    thing = battle.things[building]
    lost = [it for _, it in thing.ruins if it.role in _WAYS_IN]
    breached = any(level_of(it.base) == level_of(thing.z) for it in lost)
    return breached or bool(_on_the_ground(battle, building, "doorway"))


def _doorstep(battle: Battle, unit: str, barrier: str) -> Point:
    """On the side of it that the unit will come to: the inner one only if it is inside."""
    outline, middle = battle.terrain[barrier].outline, battle.place(barrier)
    along = bearing(*max(outline.edges(), key=lambda edge: math.dist(*edge)))
    sides = [ahead(middle, along + way, _BY_A_WALL) for way in (90, -90)]
    building = building_of(battle, barrier)
    place, rooms = whereabouts(battle, unit), pieces_of(battle, building, "room")
    inside = bool(place and place.building == building)

    def is_wrong(at: Point) -> bool:
        return any(battle.land.solids[room].contains(at) for room in rooms) != inside

    return min(sides, key=lambda at: (is_wrong(at), math.dist(at, battle.place(unit))))


def _opening(theatre: Theatre, unit: str) -> Iterator[Answer]:
    """Any shut door that it is at and can work."""
    battle = theatre.battle
    for door in doors_at(battle, unit):
        if not is_open(battle, door) and not door_fault(battle, unit, door):
            yield order(unit, "door", door=door)


def forcing(theatre: Theatre, unit: str) -> Iterator[Answer]:
    """It attacks what shuts it out, unless it could open that."""
    battle = theatre.battle
    goal = objective(theatre, unit)
    barrier = barrier_to(theatre, unit, goal) if goal else ""
    if barrier and (battle.terrain[barrier].role != "door" or door_fault(battle, unit, barrier)):
        yield from battering(theatre, unit, barrier)
