"""What two minifigs can do to each other, now and after a move. Harm is in kills."""

import math
from functools import lru_cache
from typing import NamedTuple

from wartable.games.brikwars.feats.contest import CHANCE
from wartable.games.brikwars.field.land import Land
from wartable.games.brikwars.heuristic.outlook import sees
from wartable.games.brikwars.heuristic.weapons import arms_of, carries, potency
from wartable.games.brikwars.pieces import BRIK, HEIGHTS, RADIUS
from wartable.games.brikwars.profiles import Profile, unit_profile
from wartable.tabletop import Point, ahead, bearing, in_arc
from wartable.tabletop.solids import Body, between

_CLIMB = 5 * BRIK
_FLANKS = (55, -55, 0)
"""The ways in which a unit might step out to see its target, in degrees from straight at it."""
_FLANKED, _SHELTERED, _HIDING = 0.85, 0.08, 0.5
"""What is left of a threat that needs such a step; of one that no step helps; and of one to an
enemy who is out of sight now, but moves first."""
_LONG_RANGE = 25
"""Inches. A unit that can strike so far in a turn nearly always has a target."""


class Fighter(NamedTuple):
    body: Body
    kind: Profile
    ease: int
    """The Skill Modifier of an attack on it."""
    edge: int = 0
    """That of its own next attack, if it moves no further."""
    watching: float | None = None
    """The way that it faces, if it is ready for Opportunity Fire."""


class Exchange(NamedTuple):
    """Between a unit whose turn it is and one enemy, in the order in which they would happen."""

    snap: float
    """The enemy's Opportunity Fire, if the unit moves here."""
    shot: float
    overwatch: float
    """The unit's Opportunity Fire, if the enemy comes on."""
    reply: float
    follow_up: float


@lru_cache(maxsize=16384)
def _ladder(kind: Profile, target: Profile, modifier: int) -> tuple[tuple[float, float], ...]:
    """The harm and the reach of each attack that no other betters in both, the deadliest first.

    A hero is taken to spend his feats on attacking again.
    """
    rungs = []
    for number, arm in enumerate(arms_of(kind)):
        harm = 1 - max(0, 1 - potency(kind, number, target, modifier)) ** (1 + CHANCE * kind.feats)
        throws = carries(kind, number) if arm.mode.delivery == "throw" else ((arm.reach, 1),)
        rungs += [(harm * sum([p for r, p in throws if r >= far]), far) for far, _ in throws]
    best: list[tuple[float, float]] = []
    for harm, reach in sorted(rungs, reverse=True):
        if not best or reach > best[-1][1]:
            best.append((harm, reach))
    return tuple(best)


def _harm(kind: Profile, target: Profile, modifier: int, gap: float) -> float:
    for harm, reach in _ladder(kind, target, modifier):
        if gap <= reach:
            return harm
    return 0


def _after_a_move(kind: Profile, target: Profile, modifier: int, gap: float) -> float:
    """Over open ground. It stops short of the stride that would spoil its aim, unless that pays."""
    move, stride = kind.allowance, kind.rules.skill.fast_attacker
    steady = _harm(kind, target, modifier, gap - min(move, stride))
    if move < stride:
        return steady
    return max(steady, _harm(kind, target, modifier - int(move // stride), gap - move))


def standing(land: Land, unit: Fighter, at: Point) -> Body | None:
    """None if the place is plainly too high for it to get to."""
    z = land.surface(at, under=unit.body.z)
    reached = unit.kind.flies or z - unit.body.z <= _CLIMB
    return Body(at, RADIUS, z, z + HEIGHTS["standing"]) if reached else None


def _by_a_flank(land: Land, unit: Fighter, target: Fighter) -> float:
    start, goal = unit.body.at, target.body.at
    heading, step = bearing(start, goal), min(unit.kind.allowance, math.dist(start, goal))
    for turn in _FLANKS:
        at = ahead(start, heading + turn, step)
        harm = _harm(unit.kind, target.kind, target.ease, math.dist(at, goal) - 2 * RADIUS)
        if harm and (body := standing(land, unit, at)) and sees(land, body, target.body):
            return harm
    return 0


@lru_cache(maxsize=16384)
def exchange(land: Land, unit: Fighter, foe: Fighter) -> Exchange:
    gap, rules = between(unit.body, foe.body), unit.kind.rules
    reply = _after_a_move(foe.kind, unit.kind, unit.ease, gap)
    follow_up = _after_a_move(unit.kind, foe.kind, 0, gap - foe.kind.allowance / 2)
    if not (reply or follow_up):
        return Exchange(0, 0, 0, 0, 0)
    if not sees(land, unit.body, foe.body):
        flanked = _FLANKED * _by_a_flank(land, foe, unit) if reply else 0
        return Exchange(0, 0, 0, max(flanked, _SHELTERED * reply), _HIDING * follow_up)
    hurried, snap = rules.attack.opportunity, 0.0
    width = 2 * rules.sight.field_of_fire
    if foe.watching is not None and in_arc(foe.body.at, foe.watching, width, unit.body.at):
        snap = _harm(foe.kind, unit.kind, hurried + min(0, unit.ease), gap)
    if foe.edge:
        reply = max(reply, _harm(foe.kind, unit.kind, unit.ease + foe.edge, gap))
    return Exchange(
        snap,
        _harm(unit.kind, foe.kind, foe.ease + unit.edge, gap),
        _harm(unit.kind, foe.kind, hurried, gap - foe.kind.allowance),
        reply,
        follow_up,
    )


def snap_at(kind: Profile, target: Profile, inches: float, gap: float) -> float:
    """The harm of Opportunity Fire at one that is moving so far."""
    strides = int(inches // kind.rules.skill.fast_target)
    return _harm(kind, target, kind.rules.attack.opportunity - strides, gap)


@lru_cache(maxsize=4096)
def best_attack(kind: Profile) -> tuple[float, float]:
    """Its firepower, and the reach of the attack that gives it.

    Firepower is the harm to a bare Trooper, less for a weapon that will often be out of range.
    """
    trooper = unit_profile(kind.rules, "trooper", kind.tl, (), (), 0, kind.themes, (), None)
    rated = [
        (harm * min(1, (reach + kind.allowance) / _LONG_RANGE), reach)
        for harm, reach in _ladder(kind, trooper, 0)
    ]
    return max(rated, default=(0, 0))


@lru_cache(maxsize=4096)
def striking_distance(kind: Profile) -> float:
    """Between centres, with a full move."""
    return max([arm.reach for arm in arms_of(kind)], default=0) + kind.allowance + 2 * RADIUS
