"""Whether an active ability is worth the guns that it silences."""

import math
from collections.abc import Callable, Iterator
from typing import NamedTuple

from wartable.engine import Answer, Decision, Option
from wartable.engine.params import completions
from wartable.games.brikspace.combat.aiming import shots_left
from wartable.games.brikspace.craft import Craft
from wartable.games.brikspace.forecast.moves import cannot_brake
from wartable.games.brikspace.heuristic.firepower import (
    enemy_ships,
    nearest,
    next_gap,
    reaches,
    salvo,
    thrust_of,
)
from wartable.games.brikspace.heuristic.gunnery import Shot, best_by_weapon
from wartable.games.brikspace.heuristic.offers import offered, options
from wartable.games.brikspace.heuristic.worth import boarding_gain, worth
from wartable.games.brikspace.movement.course import drifted
from wartable.games.brikspace.state import Battle
from wartable.tabletop import gap

_RESPONSES = 0.1
"""What it costs to give up response attacks."""
_FOCUS = 0.5
"""The share of an enemy's fire that a defence is expected to meet."""
_RESCUE = 1.5
"""What a party is worth when it is fetched from a wreck."""


class _Use(NamedTuple):
    battle: Battle
    seat: int
    ship: Craft
    keys: Answer
    shots: list[Shot]
    """All that the fleet could fire now."""

    @property
    def enemies(self) -> list[Craft]:
        return nearest(self.ship, enemy_ships(self.battle, self.seat), 5)


def plans(battle: Battle, decision: Decision, shots: list[Shot]) -> list[Answer]:
    """The best use of an ability for each ship that gains by one."""
    chosen = []
    for option in offered(decision, "activate"):
        ship = battle.craft[str(option.value)]
        guns = best_by_weapon([each for each in shots if each.gun and each.attack.ship == ship.id])
        cost = sum(each.value * shots_left(battle, ship, n) for (_, n), each in guns.items())
        value, answer = max(_uses(battle, decision.seat, option, shots), key=lambda use: use[0])
        if value > cost + _RESPONSES:
            chosen.append(answer)
    return chosen


def use_seized(battle: Battle, decision: Decision) -> Answer | None:
    """It silences nothing, so only a use that helps the enemy is declined."""
    for option in offered(decision, "activate"):
        value, answer = max(_uses(battle, decision.seat, option, []), key=lambda use: use[0])
        if value >= 0:
            return answer
    return None


def _uses(
    battle: Battle, seat: int, option: Option, shots: list[Shot]
) -> Iterator[tuple[float, Answer]]:
    ship = battle.craft[str(option.value)]
    for ability in options(option):
        start: Answer = {"action": "activate", "ship": ship.id, "ability": ability.value}
        judge = _JUDGES.get(str(ability.value))
        for keys in completions(ability.params, start):
            yield judge(_Use(battle, seat, ship, keys, shots)) if judge else 0.0, keys


def _fire(use: _Use, enemy: Craft, victim: Craft, accuracy: int = 0, dice: int = 0) -> float:
    """What an enemy could do to a ship in its next turn."""
    weapons = reaches(use.battle.rules, enemy, victim, accuracy=accuracy, dice=dice)
    return 0.0 if enemy.disabled else salvo(weapons, next_gap(enemy, victim))


def _shield(use: _Use) -> float:
    battle, row = use.battle, use.battle.rules.ability.shield_generator
    covered = [use.ship, *(battle.craft[each] for each in battle.near(use.ship.id, row.range))]
    friends = [c for c in covered if c.kind == "ship" and c.side == battle.sides[use.seat]]
    if not friends:
        return -1.0
    return _FOCUS * sum(
        max(_fire(use, enemy, each) - _fire(use, enemy, each, dice=row.dice) for each in friends)
        for enemy in use.enemies
    )


def _ecm(use: _Use) -> float:
    row, ship = use.battle.rules.ability.ecm, use.ship
    return sum(
        _fire(use, enemy, ship) - _fire(use, enemy, ship, accuracy=row.accuracy)
        for enemy in use.enemies
        if gap(drifted(enemy), enemy.radius, ship.at, ship.radius) <= row.range
    )


def _stealth(use: _Use) -> float:
    ship, safe = use.ship, use.battle.rules.ability.stealth_field_generator.range
    if ship.side != use.battle.sides[use.seat]:
        return -1.0
    far = [enemy for enemy in use.enemies if next_gap(enemy, ship) >= safe]
    return _FOCUS * sum(_fire(use, enemy, ship) for enemy in far)


def _painter(use: _Use) -> float:
    battle, target = use.battle, use.battle.craft[use.keys["target"]]
    bonus, total = battle.rules.ability.target_painter.accuracy, 0.0
    able = {(s.attack.ship, s.attack.part) for s in use.shots if s.attack.target == target.id}
    for name in dict.fromkeys(s.attack.ship for s in use.shots if s.attack.ship != use.ship.id):
        for accuracy, sign in ((bonus, 1), (0, -1)):
            weapons = reaches(battle.rules, battle.craft[name], target, accuracy=accuracy)
            ready = [each for each in weapons if (name, each.part) in able]
            total += sign * salvo(ready, battle.gap(name, target.id))
    return total


def _multi_lock(use: _Use) -> float:
    ship = use.ship
    missiles = best_by_weapon([s for s in use.shots if not s.gun and s.attack.ship == ship.id])
    return sum(shot.value for (_, n), shot in missiles.items() if (ship.parts[n].ammo or 0) > 1)


def _overcharge(use: _Use) -> float:
    """Two salvoes next turn are no better than one now and one then, so it suits the approach."""
    ship, best = use.ship, 0.0
    for enemy in use.enemies:
        weapons = reaches(use.battle.rules, ship, enemy)
        guns = [each for each in weapons if ship.parts[each.part].kind == "gun"]
        between = gap(drifted(ship), ship.radius, drifted(enemy), enemy.radius)
        best = max(best, salvo(guns, between - thrust_of(ship)))
    return _FOCUS * best


def _boost(use: _Use) -> float:
    ship = use.ship
    if not thrust_of(ship):
        return 0.0
    if cannot_brake(use.battle, ship):
        return worth(use.battle.rules, ship)
    distance = min((math.dist(drifted(ship), drifted(e)) for e in use.enemies), default=0)
    return 2 * _RESPONSES if distance > ship.reach + ship.acceleration else 0.0


def _teleporter(use: _Use) -> float:
    battle, seat, other = use.battle, use.seat, use.battle.craft[use.keys["target"]]
    source, to = (use.ship, other) if use.keys["way"] == "send" else (other, use.ship)
    if source.kind == "wreck":
        return _RESCUE
    if to.kind == "wreck" or to.side == battle.sides[seat] or source.side != battle.sides[seat]:
        return -1.0
    return boarding_gain(battle, seat, to)


_JUDGES: dict[str, Callable[[_Use], float]] = {
    "boost": _boost,
    "boarding-teleporter": _teleporter,
    "shield-generator": _shield,
    "ecm": _ecm,
    "target-painter": _painter,
    "stealth-field-generator": _stealth,
    "overcharge": _overcharge,
    "multi-lock": _multi_lock,
}
