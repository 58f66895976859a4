"""Choosing where to go: a place to attack from if there is one, or else on toward the enemy."""

import math
from collections.abc import Iterator, Sequence

from wartable.games.brikwars.hazards.flames import flames, heat_at
from wartable.games.brikwars.hazards.heat import route_heat
from wartable.games.brikwars.heuristic.outlook import Figure, Outlook
from wartable.games.brikwars.heuristic.weapons import arms_of, menace
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.melee.locks import opponents
from wartable.games.brikwars.movement.going import BASE, Going
from wartable.games.brikwars.movement.reach import toward
from wartable.games.brikwars.movement.routes import Route, route_in
from wartable.games.brikwars.pieces import RADIUS, TOUCH
from wartable.games.brikwars.state import Battle
from wartable.tabletop import Point, ahead, bearing, shifted, vector
from wartable.tabletop.measuring import rounded

_CAUTION = 0.35
"""The share of a place's danger that counts: the enemy has others to shoot at too."""
_URGE = 0.5
"""The share of a better weapon's gain that counts for a full move toward its range."""
_CROWDING = 0.03
_HEAT = 0.25
"""These two are shares of the unit's worth, for each friend and each die."""
_INERTIA = 0.04
"""Of its worth. One that stays put is spared Opportunity Fire, and its opponent a move to watch."""
_ROUTES_TRIED = 6
_SQUAD_RADIUS = 10


def vantage(outlook: Outlook, name: str) -> Point | None:
    """A place within its Move to attack from, if one is better than where it is."""
    battle, unit = outlook.battle, outlook.figures[name]
    shots, left = outlook.shots(name), battle.move_left(name)
    quarry = _quarry(outlook, unit)
    locked = [outlook.figures[foe] for foe in opponents(battle, name)]
    parting = sum([power for foe in locked for power, _ in menace(foe.kind, unit.kind)[:1]])
    here = shots[0].gain - _peril(outlook, unit) if shots else -math.inf
    scored = []
    for at in _places(outlook, unit, quarry, left):
        if any(math.dist(at, foe.body.at) < 3 * BASE for foe in locked):
            continue
        there, way = outlook.standing_at(unit, at), math.dist(at, unit.body.at)
        if gain := max([shot.gain for shot in outlook.shots_from(there, way)], default=0):
            gain += _promise(unit, quarry, at, gain) - _peril(outlook, there)
            scored.append((gain - (_INERTIA + parting) * unit.worth, at))
    going = Going(battle, name)
    for score, at in sorted(scored, reverse=True)[:_ROUTES_TRIED]:
        if score > here and is_safe(going, at):
            return at
    return None


def march(outlook: Outlook, name: str) -> Point | None:
    """Along the best way to the enemy, or a little aside if that is safer. None if it is stuck."""
    battle, unit = outlook.battle, outlook.figures[name]
    lead = _lead(outlook, unit, _quarry(outlook, unit))
    if lead is None:
        return None
    end, heading = lead.end.at, bearing(unit.body.at, lead.end.at)
    # Each of these keeps half of the progress, so that caution never becomes a stall.
    aside = min(2, lead.end.inches / 2)
    scored = [(-_peril(outlook, outlook.standing_at(unit, end)), end)]
    for turn in (110, -110, 145, -145, 180):
        at = rounded(ahead(end, heading + turn, aside))
        if battle.table.holds(at, RADIUS):
            peril = _peril(outlook, outlook.standing_at(unit, at))
            scored.append((-peril - _INERTIA * unit.worth, at))
    going = Going(battle, name)
    for _, at in sorted(scored, reverse=True):
        if is_safe(going, at) and (at == end or _leads_on(going, at, end)):
            return at
    harm = max(route_heat(battle, name, lead)[0], route_peril(battle, name, lead))
    return end if harm < 2 else _detour(going, end)


def _lead(outlook: Outlook, unit: Figure, quarry: Figure) -> Route | None:
    """A search gives up in a maze, so if it finds no way it is asked for somewhere easier."""
    battle, start, goal = outlook.battle, unit.body.at, quarry.body.at
    route = toward(battle, unit.name, *_goal(outlook, unit, quarry))
    if route and route.end.inches >= RADIUS / 2:
        return route
    apart = math.dist(start, goal)
    for turn in (-45, 45):
        route = toward(battle, unit.name, ahead(goal, bearing(goal, start) + turn, apart / 2))
        if route and math.dist(route.end.at, goal) < apart - BASE:
            return route
    return None


def _goal(outlook: Outlook, unit: Figure, quarry: Figure) -> tuple[Point, float]:
    """A place, and how short of it to stop. The foot of a tower is not near whoever is on top."""
    body, apart = quarry.body, RADIUS + quarry.body.radius + TOUCH / 2
    if abs(body.z - unit.body.z) > TOUCH:
        back = bearing(body.at, unit.body.at)
        for turn in (0, 45, -45, 90, -90, 135, -135, 180):
            at = ahead(body.at, back + turn, apart)
            around = [ahead(at, heading, RADIUS) for heading in range(0, 360, 90)]
            if all(
                abs(outlook.land.surface(each, under=body.z) - body.z) <= TOUCH for each in around
            ):
                return at, 0
    return body.at, apart


def _leads_on(going: Going, at: Point, end: Point) -> bool:
    """Whether it is on the right side of any wall."""
    return not going.line(at, end).obstacles


def _detour(going: Going, end: Point) -> Point | None:
    """Round flames and other perils."""
    start = going.unit.at
    for turn in (40, -40, 75, -75, 110, -110):
        at = rounded(ahead(start, bearing(start, end) + turn, 0.95 * going.left))
        if is_safe(going, at):
            return at
    return None


def fetch(outlook: Outlook, name: str, thing: str) -> Point | None:
    route = toward(outlook.battle, name, outlook.battle.place(thing), RADIUS)
    safe = route and not route.falls and not route_peril(outlook.battle, name, route)
    return route.end.at if route and safe else None


def is_scorched(outlook: Outlook, name: str) -> bool:
    return _heat(outlook, outlook.figures[name]) > 0


def squad(outlook: Outlook, leader: str, to: Point, idle: Sequence[str]) -> list[str]:
    """Those of the `idle` who would do well to make the same move as the leader."""
    battle, first = outlook.battle, outlook.figures[leader]
    way, members = vector(first.body.at, to), [leader]
    for name in idle:
        unit = outlook.figures[name]
        if name == leader or math.dist(unit.body.at, first.body.at) > _SQUAD_RADIUS:
            continue
        at, goal = shifted(unit.body.at, way), _quarry(outlook, unit).body.at
        closer = math.dist(unit.body.at, goal) - math.dist(at, goal)
        stride = min(battle.move_left(name), math.hypot(*way))
        in_step = battle.move_left(name) <= 1.5 * battle.move_left(leader)
        if in_step and closer >= stride / 2 and not _heat(outlook, outlook.standing_at(unit, at)):
            safe = not battle.traits[Trait.peril] or is_safe(Going(battle, name), rounded(at))
            members += [name] * safe
    return members


def _quarry(outlook: Outlook, unit: Figure) -> Figure:
    """The nearest enemy, but a machine or one that is out cold counts as farther off."""
    return min(
        outlook.nearest(unit)[:3],
        key=lambda foe: math.dist(unit.body.at, foe.body.at) * (1 if foe.kind.conscious else 1.5),
    )


def _places(outlook: Outlook, unit: Figure, quarry: Figure, left: float) -> Iterator[Point]:
    start, table = unit.body.at, outlook.battle.table
    arms, heading = arms_of(unit.kind), bearing(unit.body.at, quarry.body.at)
    places = []
    if any(arm.mode.delivery != "blow" for arm in arms):
        places += [ahead(start, heading + turn, 0.98 * left) for turn in (0, 45, -45, 90, -90, 180)]
        places += [ahead(start, heading + turn, 0.55 * left) for turn in (0, 60, -60, 135, -135)]
    # From the very end of a long weapon, it may be out of reach of the counterattack.
    reach = max([arm.reach for arm in arms if arm.mode.delivery == "blow"], default=0)
    for foe in outlook.nearest(unit)[:3] if reach else ():
        back, apart = bearing(foe.body.at, start), BASE + 0.9 * reach
        places += [ahead(foe.body.at, back + turn, apart) for turn in (0, 45, -45, 100, -100)]
    for at in map(rounded, places):
        if math.dist(at, start) <= left and table.holds(at, RADIUS) and outlook.has_room(unit, at):
            yield at


def _promise(unit: Figure, quarry: Figure, at: Point, gain: float) -> float:
    """For closing in, when its best weapon is not yet in range."""
    power, reach = menace(unit.kind, quarry.kind)[0]
    before, after = (math.dist(each, quarry.body.at) - BASE for each in (unit.body.at, at))
    if after <= reach:
        return 0
    closer = (before - after) / max(1, unit.kind.allowance, before - reach)
    return _URGE * closer * max(0, power * quarry.worth - gain)


def _peril(outlook: Outlook, unit: Figure) -> float:
    danger = _CAUTION * outlook.danger(unit) + _CROWDING * outlook.crowding(unit)
    return unit.worth * (danger + _HEAT * _heat(outlook, unit))


def _heat(outlook: Outlook, unit: Figure) -> int:
    fires = [fire for fire in outlook.fires if fire.piece != unit.name]
    return max([heat_at(outlook.battle, fire, unit.body) for fire in fires], default=0)


def route_peril(battle: Battle, piece: str, route: Route) -> int:
    """The dice of harm on the way, besides flames."""
    return max([it.peril(battle, piece, route) for it in battle.traits[Trait.peril]], default=0)


def is_safe(going: Going, at: Point, z: float | None = None) -> bool:
    """It can get there without a fall, and through no worse flames than it is in.

    If `z` is given, the usual way there must end at that height, and not on another story.
    """
    route, battle = route_in(going, at), going.battle
    if not isinstance(route, Route) or route.falls or route_peril(battle, going.name, route):
        return False
    if z is not None and abs(route.end.z - z) > TOUCH:
        return False
    body = battle.body(going.name)
    now = max([heat_at(battle, fire, body) for fire in flames(battle)], default=0)
    return route_heat(battle, going.name, route)[0] <= now
