"""A Ninja goes from cover to cover, over what he cannot go round, and strikes from behind."""

import math
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from msgspec.structs import replace

from wartable.games.brikwars.heuristic import footwork
from wartable.games.brikwars.heuristic.gunnery import order
from wartable.games.brikwars.heuristic.outlook import Figure, Outlook
from wartable.games.brikwars.heuristic.specialists.errands import Errand, may_set_out
from wartable.games.brikwars.heuristic.weapons import Arm, arms_of, wound
from wartable.games.brikwars.hiding.detection import is_hiding
from wartable.games.brikwars.movement.going import BASE, Going
from wartable.games.brikwars.movement.reach import toward
from wartable.games.brikwars.pieces import RADIUS, TOUCH, mark_of
from wartable.games.brikwars.profiles import Profile
from wartable.games.brikwars.specialties.clinging import Clinging
from wartable.tabletop import Point, ahead, along, bearing, in_arc
from wartable.tabletop.measuring import rounded
from wartable.tabletop.solids import Solid, between

_CAUTION = 0.2
"""The share of a place's danger that counts."""
_LEAST_PROGRESS = 2
"""Inches. Each hiding place is this much nearer than the last, so that he cannot lurk for ever."""
_WORTH_STOPPING = 0.25
"""The share of its target that an attack must gain."""
_SMALL_FRY = 0.3
"""He does not go out of his way for less than this share of his quarry's worth."""
_ROUTES_TRIED = 8
_VICTIMS_WEIGHED = 5


def backstab(outlook: Outlook, name: str) -> Errand:
    battle, unit = outlook.battle, outlook.figures[name]
    if battle.activation(name).attacks or battle.carrier(name):
        return None
    least = _SMALL_FRY * _quarry(outlook, unit).worth
    victims = [foe for foe in outlook.nearest(unit) if _is_prey(outlook, foe)]
    left = battle.move_left(name) if may_set_out(battle, name) else 0
    found = []
    for foe in victims[:_VICTIMS_WEIGHED]:
        kills, arm = _blade(unit.kind, foe.kind)
        for there in _behind(outlook, unit, foe, arm.reach, left) if arm else ():
            if foe.worth < least and there is not unit and not _is_on_the_way(outlook, there):
                continue
            risk = _CAUTION * unit.worth * outlook.danger(there)
            found.append((kills * foe.worth - risk, there is unit, there.body, foe.name))
    going = Going(battle, name)
    found.sort(key=lambda each: each[:2], reverse=True)
    for _, here, body, victim in found[:_ROUTES_TRIED]:
        if here and (arm := _blade(unit.kind, outlook.figures[victim].kind)[1]):
            return [order(name, "attack", weapon=arm.salvo.key, target=victim)]
        if footwork.is_safe(going, body.at, body.z):
            return [order(name, "move", to=list(body.at))]
    return None


def _is_on_the_way(outlook: Outlook, there: Figure) -> bool:
    unit = outlook.figures[there.name]
    goal = _quarry(outlook, unit).body.at
    nearer = math.dist(unit.body.at, goal) - math.dist(there.body.at, goal)
    return nearer >= unit.kind.allowance / 2


def _is_prey(outlook: Outlook, foe: Figure) -> bool:
    line = foe.kind.line
    minifig = foe.name in outlook.battle.units and line is not None and line.nature != "animal"
    return minifig and "backstab" not in foe.kind.traits.names


@lru_cache(maxsize=1024)
def _blade(kind: Profile, victim: Profile) -> tuple[float, Arm | None]:
    """Its best blow from behind, after what that does in kills."""
    best: tuple[float, Arm | None] = (0, None)
    for arm in arms_of(kind):
        if arm.mode.delivery == "blow" and arm.mode.parts:
            first, *rest = arm.mode.parts
            first = replace(first, extra=first.extra + kind.rules.specialty.backstab.damage)
            if (kills := wound((first, *rest), victim)) > best[0]:
                best = kills, arm
    return best


def _behind(
    outlook: Outlook, unit: Figure, foe: Figure, reach: float, left: float
) -> Iterator[Figure]:
    """Itself at each place for the blow. One is as it stands, if that will do."""
    battle, back = outlook.battle, outlook.battle.units[foe.name].facing + 180
    places = [ahead(foe.body.at, back + turn, BASE + 0.8 * reach) for turn in (0, 40, -40, 75, -75)]
    near = [at for at in map(rounded, places) if math.dist(at, unit.body.at) <= left]
    free = [at for at in near if battle.table.holds(at, RADIUS) and outlook.has_room(unit, at)]
    for there in (unit, *[_on_level(outlook, unit, at, foe) for at in free]):
        unseen = in_arc(foe.body.at, back, battle.rules.specialty.backstab.arc, there.body.at)
        if unseen and between(there.body, foe.body) <= reach and outlook.in_sight(there, foe):
            yield there


def _on_level(outlook: Outlook, unit: Figure, at: Point, foe: Figure) -> Figure:
    return outlook.standing_at(unit._replace(body=foe.body), at)


def _quarry(outlook: Outlook, unit: Figure) -> Figure:
    """The most worth for the turns that it takes to get there."""
    pace = max(1, unit.kind.allowance)
    return max(outlook.foes, key=lambda foe: foe.worth / (1 + between(unit.body, foe.body) / pace))


def _has_a_kill(outlook: Outlook, name: str) -> bool:
    return any(shot.gain >= _WORTH_STOPPING * shot.foe.worth for shot in outlook.shots(name))


def sneak(outlook: Outlook, name: str) -> Errand:
    """To the place nearest to his quarry at which nobody would notice him, even by turning."""
    battle, unit = outlook.battle, outlook.figures[name]
    if not may_set_out(battle, name) or not is_hiding(battle, name) or _has_a_kill(outlook, name):
        return None
    quarry = _quarry(outlook, unit)
    if outlook.land.ceiling(unit.body.at, unit.body.z):
        return None
    most = math.dist(unit.body.at, quarry.body.at) - _LEAST_PROGRESS
    places = [(math.dist(at, quarry.body.at), at) for at in _lairs(outlook, unit, quarry)]
    watchers = [foe for foe in outlook.nearest(unit) if battle.conscious(foe.name)]
    going, tried = Going(battle, name), 0
    for far, at in sorted(places):
        if far > most or tried >= _ROUTES_TRIED:
            break
        there = outlook.standing_at(unit, at)
        if not any(outlook.could_notice(foe, there) for foe in watchers):
            tried += 1
            if footwork.is_safe(going, at, there.body.z):
                return [order(name, "move", to=list(at))]
    return None


def _lairs(outlook: Outlook, unit: Figure, quarry: Figure) -> Iterator[Point]:
    """Close by each piece of cover within his Move, and in the open."""
    battle, start = outlook.battle, unit.body.at
    left, heading = battle.move_left(unit.name), bearing(start, quarry.body.at)
    places = [
        ahead(start, heading + turn, share * left)
        for turn in (0, 25, -25, 50, -50)
        for share in (0.95, 0.7, 0.45)
    ]
    for solid in outlook.land.opaque:
        if solid.distance(start) < left:
            for middle in [along(*edge, 0.5) for edge in solid.outline.edges()]:
                places.append(ahead(middle, bearing(solid.centre, middle), RADIUS + TOUCH / 2))
    for at in map(rounded, places):
        if math.dist(at, start) <= left and battle.table.holds(at, RADIUS):
            yield at


class _Cliff(NamedTuple):
    solid: Solid
    foot: Point
    top: float
    """With the stories that stand on it."""


def climb(outlook: Outlook, name: str) -> Errand:
    """What is too high to leap, if his quarry is on top or there is no short way round."""
    battle, unit = outlook.battle, outlook.figures[name]
    done, clinging = battle.activation(name), mark_of(battle.units[name], Clinging.name)
    if done.attacks or battle.carrier(name) or battle.move_left(name) < RADIUS:
        return None
    if battle.phase == "combat" or _has_a_kill(outlook, name):
        return None
    start, quarry = unit.body.at, _quarry(outlook, unit)
    goal = quarry.body.at
    cliff = _cliff(outlook, unit, quarry, 0 if clinging else unit.kind.leap)
    if not cliff:
        return [order(name, "climb", way="down")] if clinging else None
    foot = cliff.foot
    if math.dist(start, foot) > TOUCH and not clinging:
        if not may_set_out(battle, name) or math.dist(start, foot) > battle.move_left(name):
            return None
        if quarry.body.z < cliff.top - TOUCH and _gets_round(outlook, unit, goal, cliff.solid):
            return None
        return [order(name, "move", to=list(rounded(foot)))]
    heading, left = bearing(start, goal), battle.move_left(name)
    tops = [rounded(ahead(foot, heading, far * RADIUS)) for far in (3, 2, 1.5)]
    height = math.floor(100 * min(unit.body.z + left, cliff.top - 2 * TOUCH)) / 100
    ways = [order(name, "climb", way="top", to=list(at)) for at in tops]
    higher = height > unit.body.z + TOUCH
    return [*ways, order(name, "climb", way="wall", height=height)] if higher else ways


def _cliff(outlook: Outlook, unit: Figure, quarry: Figure, leap: float) -> _Cliff | None:
    """The first on the straight way that is higher than a leap. No climb leads under a roof."""
    land, start, goal, z = outlook.land, unit.body.at, quarry.body.at, unit.body.z
    if land.ceiling(goal, quarry.body.z) or land.ceiling(start, z):
        return None
    found = []
    for solid in land.raised:
        level = solid.base <= z + TOUCH and solid.height > z
        if level and solid.name in outlook.battle.terrain and any(solid.spans(start, goal)):
            face = along(start, goal, solid.outline.first_contact(start, goal, 0) or 0)
            top = max(
                [it.height for it in land.raised if it.distance(face) <= TOUCH / 4], default=0
            )
            share = solid.outline.first_contact(start, goal, RADIUS + TOUCH / 4) or 0
            if top > z + leap:
                found.append(_Cliff(solid, along(start, goal, share), top))
    return min(found, key=lambda it: math.dist(start, it.foot), default=None)


def _gets_round(outlook: Outlook, unit: Figure, goal: Point, cliff: Solid) -> bool:
    route = toward(outlook.battle, unit.name, goal, BASE + TOUCH / 2)
    return route is not None and not any(cliff.spans(route.end.at, goal))
