"""What a ship counts for in a fight, from the exact odds of an ordinary attack."""

from functools import lru_cache
from math import sqrt
from statistics import median_low
from typing import NamedTuple

from wartable.games.swarm.dice import damage_dealt
from wartable.games.swarm.tables import SHIP_TYPES, ResultsTable, Rules, ShipType, profile

_RANGE_POWER = 0.3
"""How much a ship's might grows with the distance at which it can strike."""


class Condition(NamedTuple):
    """A ship with some Hull left. Its toughness is how many ordinary attacks destroy it."""

    might: float
    toughness: float
    braced_toughness: float
    frailty: float
    """The chance that one ordinary attack destroys it."""


@lru_cache(maxsize=1024)
def damage_odds(results: ResultsTable, attack: int, defense: int, times: int) -> tuple[float, ...]:
    """The chance of 0, 1, 2... damage from so many like attacks."""
    damage = times @ damage_dealt(results, attack, defense)
    return tuple(float(damage.probability(lost)) for lost in range(attack * times + 1))


@lru_cache(maxsize=256)
def firepower(rules: Rules, kind: ShipType) -> float:
    """How many ordinary attacks the ship's own is worth."""
    defense = median_low(profile(rules, each).defense for each in SHIP_TYPES)
    own, usual = (
        damage_dealt(rules.attack.results, attack, defense).mean()
        for attack in (profile(rules, kind).attack, _ordinary_attack(rules))
    )
    return float(own / usual)


@lru_cache(maxsize=256)
def conditions(rules: Rules, kind: ShipType, most: int) -> tuple[Condition, ...]:
    """For each Hull from 0 to `most`.

    By Lanchester's square law, fleets compare by the sum of the root of firepower times toughness.
    """
    figures = profile(rules, kind)
    bare, braced = (
        damage_odds(rules.attack.results, _ordinary_attack(rules), figures.defense + extra, 1)
        for extra in (0, rules.special.brace.dice)
    )
    striking = (figures.reach + figures.primary / 2) / rules.range.short
    fire = firepower(rules, kind) * striking ** (2 * _RANGE_POWER)
    lives = zip(_attacks_to_destroy(bare, most), _attacks_to_destroy(braced, most), strict=True)
    return tuple(
        Condition(sqrt(fire * life), life, braced_life, sum(bare[hull:]))
        if hull
        else Condition(0, 1, 1, 0)
        for hull, (life, braced_life) in enumerate(lives)
    )


def _ordinary_attack(rules: Rules) -> int:
    return median_low(profile(rules, kind).attack for kind in SHIP_TYPES)


def _attacks_to_destroy(odds: tuple[float, ...], most: int) -> list[float]:
    attacks = [0.0]
    for hull in range(1, most + 1):
        later = sum(odds[lost] * attacks[hull - lost] for lost in range(1, min(hull, len(odds))))
        attacks.append((1 + later) / (1 - odds[0]))
    return attacks
