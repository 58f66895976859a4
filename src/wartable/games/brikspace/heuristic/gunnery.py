"""Choosing shots, in the bot's own turn and in response."""

import math
from typing import NamedTuple

from msgspec.structs import replace

from wartable.engine import Answer, Decision
from wartable.engine.dice_notation import Dice
from wartable.games.brikspace.combat import aiming
from wartable.games.brikspace.combat.damage import blow
from wartable.games.brikspace.combat.responses import last_call_attacks
from wartable.games.brikspace.combat.shots import keys_of
from wartable.games.brikspace.craft import ENGINES, Attack
from wartable.games.brikspace.forecast.attacks import forecast_shot, harm
from wartable.games.brikspace.heuristic import firepower
from wartable.games.brikspace.heuristic.offers import named, offered, options, values
from wartable.games.brikspace.heuristic.worth import gain, part_worth
from wartable.games.brikspace.movement.course import drifted
from wartable.games.brikspace.state import Battle
from wartable.tabletop import bearing, turn

_AMMUNITION = 0.15
"""The least that a shot must be worth if it empties a magazine by one."""
_HOLD_OUT = 0.75
"""A response is saved for the last call unless it is worth this share of the best shot there."""
_PASSING = 0.7
"""A lost component counts for less than its worth, since its ship must still be destroyed."""


class Shot(NamedTuple):
    value: float
    attack: Attack
    gun: bool
    """An ability would silence it."""


def offered_shots(battle: Battle, decision: Decision) -> list[Shot]:
    """For each weapon and target on offer, the best way to fire, if it does any good."""
    shots = [
        best_aim(battle, Attack(decision.seat, str(ship.value), int(weapon.value), target))
        for ship in offered(decision, "fire")
        for weapon in options(ship)
        for target in values(options(weapon))
    ]
    return [shot for shot in shots if shot.value > 0]


def best_aim(battle: Battle, attack: Attack) -> Shot:
    weapon, target = aiming.weapon_of(battle, attack), battle.craft[attack.target]
    attack = aiming.as_snap_shot(battle, attack) or attack
    value = _value(battle, attack)
    parts = [n for n in target.components() if n != ENGINES] if weapon.picks_components else []
    if parts:
        aimed = replace(attack, component=max(parts, key=lambda n: part_worth(battle, target, n)))
        if (other := _PASSING * _value(battle, aimed)) > max(0, value):
            attack, value = aimed, other
    if battle.craft[attack.ship].parts[attack.part].ammo and value < _AMMUNITION:
        value = 0
    return Shot(value, attack, weapon.kind != "missile")


def _value(battle: Battle, attack: Attack) -> float:
    shot, weapon = forecast_shot(battle, attack), aiming.weapon_of(battle, attack)
    if not weapon.harms:
        target = battle.craft[attack.target]
        return shot.effect * firepower.effect_worth(battle.rules, weapon, target)
    value = gain(battle, attack.seat, shot.harms)
    return value * _holds(battle, attack) if weapon.kind == "missile" and not attack.snap else value


def _holds(battle: Battle, attack: Attack) -> float:
    """A guess at the chance that a lock survives the target's next move."""
    ship, target = battle.craft[attack.ship], battle.craft[attack.target]
    middle, spread = firepower.arc_of(battle.rules, ship.parts[attack.part].mount)
    there = drifted(target)
    inside = spread - abs(turn(ship.facing + middle, bearing(ship.at, there)))
    depth = math.dist(ship.at, there) * math.sin(math.radians(max(-90, min(90, inside))))
    thrust = firepower.thrust_of(target)
    if abs(depth) >= thrust:
        return float(depth >= 0)
    return firepower.LOCK_HOLDS if depth > 0 else 1 - firepower.LOCK_HOLDS


def best_by_weapon(shots: list[Shot]) -> dict[tuple[str, int], Shot]:
    return {(shot.attack.ship, shot.attack.part): shot for shot in sorted(shots, key=_worth)}


def _worth(shot: Shot) -> float:
    return shot.value


def fire_best(battle: Battle, shots: list[Shot]) -> Answer | None:
    """Locks come last, when it is known which targets have survived."""
    now = [shot for shot in best_by_weapon(shots).values() if shot.gun or shot.attack.snap]
    best = max(now or shots, key=_worth, default=None)
    return {"action": "fire", **keys_of(battle, best.attack)} if best else None


def respond(battle: Battle, decision: Decision) -> Answer:
    later = best_by_weapon([best_aim(battle, a) for a in last_call_attacks(battle, decision.seat)])
    shots = [
        shot
        for shot in offered_shots(battle, decision)
        if shot.value >= _HOLD_OUT * later.get((shot.attack.ship, shot.attack.part), shot).value
    ]
    return fire_best(battle, shots) or {"action": "hold"}


def last_call(battle: Battle, decision: Decision) -> Answer:
    return fire_best(battle, offered_shots(battle, decision)) or {"action": "hold"}


def point_defense(battle: Battle, decision: Decision) -> Answer:
    """It holds fire rather than set off a wreck or a torpedo beside its own ship."""
    seat, target = decision.seat, named(decision.actions[0], "target")
    dice = Dice.parse(battle.rules.ability.point_defense_grid.damage)
    value = gain(battle, seat, [harm(battle, blow(battle, seat, "", target, dice))])
    return {"action": "hold" if value < 0 else "fire"}
