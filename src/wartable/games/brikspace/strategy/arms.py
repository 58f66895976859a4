"""What one ship's weapons could do to another from places that neither is in yet.

Places and directions are complex numbers here, since the search tries thousands of them.
"""

from cmath import rect
from collections.abc import Iterable
from math import cos, radians
from typing import NamedTuple

from wartable.engine.dice_notation import Dice
from wartable.games.brikspace.combat.aiming import AIMED
from wartable.games.brikspace.craft import Craft, Running
from wartable.games.brikspace.heuristic.firepower import arc_of, effect_worth
from wartable.games.brikspace.state import Battle
from wartable.games.brikspace.strategy.prices import Prices
from wartable.games.brikspace.traits.weapons import armory

_ALL_ROUND = -2.0


def direction(heading: float) -> complex:
    return rect(1, radians(heading))


class Arm(NamedTuple):
    """One way to use one weapon on one target."""

    part: int
    least: float
    most: float
    """Both are between centres."""
    mount: complex
    """Multiplying by it turns the middle of the arc to dead ahead."""
    cosine: float
    """Of half the arc."""
    value: float
    lock: bool

    def bears(self, offset: complex, nose: complex) -> bool:
        """On something at this offset from the firer, at any distance."""
        return (offset * self.mount / nose).real >= self.cosine * abs(offset)

    def reaches(self, offset: complex, nose: complex) -> bool:
        return self.least <= abs(offset) <= self.most and self.bears(offset, nose)


class Cover(NamedTuple):
    """What a side's active abilities do for its ships."""

    shielded: frozenset[str] = frozenset()
    hidden: frozenset[str] = frozenset()
    jammers: tuple[tuple[complex, float], ...] = ()
    """The centre of each ECM, and how far from it a base is reached."""

    @classmethod
    def of(cls, battle: Battle, runs: Iterable[Running]) -> "Cover":
        rows, shielded, hidden, jammers = battle.rules.ability, [], [], []
        for run in runs:
            ship = battle.craft[run.ship]
            if run.name == "shield-generator":
                shielded += [ship.id, *battle.near(ship.id, rows.shield_generator.range)]
            elif run.name == "stealth-field-generator":
                hidden.append(ship.id)
            elif run.name == "ecm":
                jammers.append((complex(*ship.at), ship.radius + rows.ecm.range))
        return cls(frozenset(shielded), frozenset(hidden), tuple(jammers))

    def jams(self, at: complex, radius: float) -> bool:
        return any(abs(at - centre) <= reach + radius for centre, reach in self.jammers)


OPEN = Cover()


def arc(battle: Battle, mount: str) -> tuple[complex, float]:
    """The `mount` and `cosine` of an Arm."""
    middle, spread = arc_of(battle.rules, mount)
    return direction(-middle), _ALL_ROUND if spread >= 180 else cos(radians(spread))


def arms(
    prices: Prices, firer: Craft, target: Craft, cover: Cover = OPEN, *, jammed: bool = False
) -> list[Arm]:
    """A lock is priced as if it held, and without the shield, which is down when it arrives."""
    battle, rules = prices.battle, prices.battle.rules
    bases, weapons, found = firer.radius + target.radius, armory(rules), []
    needed = target.silhouette - jammed * rules.ability.ecm.accuracy
    needed -= rules.status.dimmed if firer.dimmed else 0
    fewer = rules.ability.shield_generator.dice if target.id in cover.shielded else 0
    sight = rules.ability.stealth_field_generator.range if target.id in cover.hidden else 1e9
    charged = any(run.ship == firer.id and run.name == "overcharge" for run in battle.running)
    shots = rules.ability.overcharge.shots if charged else 1
    for number, part in enumerate(firer.parts):
        if part.kind not in AIMED or not part.usable:
            continue
        weapon = weapons[part.name]
        dice, hit = weapon.damage_from(firer), weapon.accuracy.at_least(needed)
        value = prices.blow(target, dice.with_dice(fewer) if fewer else dice)
        if not weapon.harms:
            value = weapon.effect_chance(target) * effect_worth(rules, weapon, target)
        ways = [(weapon.least_range, weapon.range, hit * value * shots, False)]
        if part.kind == "missile":
            through, use = missile_share(battle, target), rules.missile_use
            snap = through * value * weapon.accuracy.at_least(needed - use.snap_penalty)
            lock = through * hit * prices.blow(target, dice)
            close = weapon.range / use.snap_shot if snap >= lock / 2 else -bases
            ways = [(-bases, close, snap, False), (close, weapon.range, lock, True)]
        mount, cosine = arc(battle, part.mount)
        found += [
            Arm(
                number, least and least + bases, min(most, sight) + bases, mount, cosine, gain, late
            )
            for least, most, gain, late in ways
            if gain > 0 and most > least
        ]
    return found


def missile_share(battle: Battle, target: Craft) -> float:
    """Of the missiles that reach a ship, those that its point defense lets through."""
    parts = [target.parts[number] for number in target.passives]
    guarded = any(part.name == "point-defense-grid" and part.usable for part in parts)
    return 1 - Dice(1).at_least(battle.rules.point_defense.intercept) if guarded else 1
