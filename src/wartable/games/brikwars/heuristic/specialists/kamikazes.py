"""A Kamikaze goes off as soon as that costs the enemy more than it costs his own side."""

import math

from wartable.games.brikwars.hazards.falloff import bands
from wartable.games.brikwars.heuristic import footwork
from wartable.games.brikwars.heuristic.gunnery import order
from wartable.games.brikwars.heuristic.outlook import LOYALTY, Figure, Outlook, sees
from wartable.games.brikwars.heuristic.specialists.errands import Errand, may_set_out
from wartable.games.brikwars.heuristic.weapons import wound
from wartable.games.brikwars.melee.locks import opponents
from wartable.games.brikwars.movement.going import Going
from wartable.games.brikwars.pieces import RADIUS
from wartable.games.brikwars.specialties.kamikaze import bomb_of, run_up
from wartable.tabletop import ahead, bearing
from wartable.tabletop.measuring import rounded

_SLACK = 0.05
"""Inches that he keeps in hand, since a way round something is longer than a straight line."""


def bomb(outlook: Outlook, name: str) -> Errand:
    """The last of an army would lose the battle by it."""
    battle, unit = outlook.battle, outlook.figures[name]
    left = run_up(battle, name)
    alone = not any(it.name != name and it.name in battle.units for it in outlook.friends)
    if left < 0 or alone or battle.carrier(name) or battle.activation(name).attacks:
        return None
    here = _gain(outlook, unit)
    if may_set_out(battle, name) and not opponents(battle, name):
        going = Going(battle, name)
        going.left = left
        places = [(_gain(outlook, it), it.body.at) for it in _places(outlook, unit, left - _SLACK)]
        for gain, at in sorted(places, reverse=True):
            if gain > max(0, here) and footwork.is_safe(going, at):
                return [order(name, "move", to=list(at))]
    return [order(name, "detonate")] if here > 0 else None


def _places(outlook: Outlook, unit: Figure, left: float) -> list[Figure]:
    start, found = unit.body.at, []
    for foe in outlook.nearest(unit)[:3]:
        way = min(left, math.dist(start, foe.body.at) - foe.body.radius - RADIUS - _SLACK)
        for turn in (0, 25, -25) if way > 0 else ():
            at = rounded(ahead(start, bearing(start, foe.body.at) + turn, way))
            if outlook.battle.table.holds(at, RADIUS):
                found.append(outlook.standing_at(unit, at))
    return found


def _gain(outlook: Outlook, unit: Figure) -> float:
    """A wall is taken to save an enemy, and not to save a friend."""
    rules = outlook.battle.rules
    rings = bands(rules.blast.falloff, bomb_of(rules))

    def loss(victim: Figure) -> float:
        gap = math.dist(unit.body.at, victim.body.at) - victim.body.radius
        ring = next((it for it in rings if gap <= it.reach), None)
        return wound(ring.parts, victim.kind) * victim.worth if ring else 0

    foes = sum([loss(it) for it in outlook.foes if sees(outlook.land, unit.body, it.body)])
    friends = sum([loss(it) for it in outlook.friends if it.name != unit.name])
    return foes - LOYALTY * friends - unit.worth
