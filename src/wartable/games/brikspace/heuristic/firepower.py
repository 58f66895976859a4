"""Quick estimates of what one craft could do to another from places that neither is in yet.

Shots that can be made now are judged by the exact forecasts instead, in `gunnery`.
"""

import math
from typing import NamedTuple

from wartable.games.brikspace.craft import DIRECTIONS, FIXED, TURRETS, Craft
from wartable.games.brikspace.heuristic.worth import mean_damage, per_point, worth
from wartable.games.brikspace.movement.course import drifted
from wartable.games.brikspace.state import Battle
from wartable.games.brikspace.tables import Rules
from wartable.games.brikspace.traits.weapons import Weapon, armory

LOCK_HOLDS = 0.65
"""How often a missile's target is still in the arc a turn later."""
_SPECIAL_EFFECT = {"light-emp": 0.2, "derpcannon": 0.06}
"""The share of a craft's worth that being disabled or dimmed costs it."""


class Reach(NamedTuple):
    """The gaps and bearings at which a weapon can strike one target, and what a shot is worth."""

    part: int
    least: float
    most: float
    middle: float
    spread: float
    value: float


def effect_worth(rules: Rules, weapon: Weapon, target: Craft) -> float:
    """Of a special weapon taking effect."""
    already = target.disabled or (target.dimmed and weapon.name == "derpcannon")
    return 0.0 if already else _SPECIAL_EFFECT.get(weapon.name, 0) * worth(rules, target)


def reaches(
    rules: Rules, firer: Craft, target: Craft, *, accuracy: int = 0, dice: int = 0
) -> list[Reach]:
    """With these modifiers. A missile has two: one for a lock, and one for a snap shot."""
    found: list[Reach] = []
    weapons, needed, point = armory(rules), target.silhouette - accuracy, per_point(rules, target)
    for number, part in enumerate(firer.parts):
        if not (part.mount and part.usable):
            continue
        weapon = weapons[part.name]
        if weapon.harms:
            damage = weapon.damage_from(firer).with_dice(dice)
            value = point * mean_damage(damage, target.armor, target.hit_points)
        else:
            value = weapon.effect_chance(target) * effect_worth(rules, weapon, target)
        shots = [(weapon.range, weapon.accuracy.at_least(needed))]
        if weapon.kind == "missile":
            use = rules.missile_use
            snap = weapon.accuracy.at_least(needed - use.snap_penalty)
            shots = [(weapon.range, shots[0][1] * LOCK_HOLDS), (weapon.range / use.snap_shot, snap)]
        arc = arc_of(rules, part.mount)
        found += [
            Reach(number, weapon.least_range, most, *arc, hit * value)
            for most, hit in shots
            if hit * value
        ]
    return found


def arc_of(rules: Rules, mount: str) -> tuple[float, float]:
    """A mount's middle, and the degrees either side of it."""
    if mount == FIXED:
        return 0, rules.gunnery.fixed_forward + 1
    middle, width = TURRETS.get(mount) or (DIRECTIONS[mount], rules.missile_use.arc)
    return middle, width / 2


def salvo(weapons: list[Reach], gap: float) -> float:
    """The worth of all that reaches across a gap, if it bears."""
    return sum({each.part: each.value for each in weapons if gap <= each.most}.values())


def thrust_of(craft: Craft) -> int:
    return craft.acceleration if craft.engines and not craft.disabled else 0


def next_gap(mover: Craft, other: Craft) -> float:
    """The least that the mover can make the gap in its next move."""
    between = math.dist(drifted(mover), other.at) - mover.radius - other.radius
    return max(0.0, between - thrust_of(mover))


def enemy_ships(battle: Battle, seat: int) -> list[Craft]:
    return [each for each in battle.targets_for(seat) if each.kind == "ship"]


def nearest(craft: Craft, others: list[Craft], count: int) -> list[Craft]:
    return sorted(others, key=lambda other: math.dist(craft.at, other.at))[:count]
