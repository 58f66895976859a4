"""The results of each roll, with their chances. The rarest are left out."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import accumulate, pairwise, product

from wartable.games.cosmoforce.chances import (
    added_dice,
    at_least,
    effective_dice,
    hitting_dice,
    showing,
)
from wartable.games.cosmoforce.dice import CASCADE, DIE
from wartable.games.cosmoforce.tables import Rules, System

Results = tuple[tuple[float, int, int], ...]
"""A chance, the number of dice that count, and what the roll costs the ship that makes it."""

_RARE = 0.01
"""As a share of the chance of the likeliest result."""


@lru_cache(maxsize=1024)
def effective(rules: Rules, dice: int) -> Results:
    return _likely((chance, n, 0) for n, chance in enumerate(effective_dice(rules, dice)))


@lru_cache(maxsize=1024)
def impacts(rules: Rules, dice: int) -> Results:
    """The cost is the recoil (`cosmoforce.ram.recoil`)."""
    ones, others = (
        _likely((chance, n, 0) for n, chance in enumerate(chances))
        for chances in (added_dice(dice), showing(dice, rules.dice.effective - CASCADE))
    )
    return _likely((p * q, a + b, b) for (p, a, _), (q, b, _) in product(ones, others))


@lru_cache(maxsize=4096)
def shots(rules: Rules, weapon: System, dice: int, mass: float) -> Results:
    """The cost is a Laser's discarded dice, or 1 if Missiles are depleted.

    Hits and cost each have their exact chances. High dice cause both misses and cost, so the
    fewest hits are paired with the greatest cost, which keeps the results few.
    """
    costs: tuple[float, ...] = (1.0,)
    if weapon == "laser":
        costs = showing(dice, DIE - rules.dice.effective)
    elif weapon == "missile":
        depleted = at_least(showing(dice, 1), rules.missile.depletion)
        costs = (1 - depleted, depleted)
    hits = list(enumerate(pairwise(accumulate(hitting_dice(rules, dice, mass), initial=0.0))))
    return _likely(
        (min(high, 1 - start) - max(low, 1 - end), number, cost)
        for cost, (start, end) in enumerate(pairwise(accumulate(costs, initial=0.0)))
        for number, (low, high) in hits
    )


@lru_cache(maxsize=256)
def wins_tie(rules: Rules, thrust: int, against: int) -> float:
    """`cosmoforce.order.tie-roll`, `cosmoforce.order.tie-repeat`."""
    own, theirs = (effective_dice(rules, rules.order.tie_roll + n) for n in (thrust, against))
    more = sum(chance * at_least(own, n + 1) for n, chance in enumerate(theirs))
    fewer = sum(chance * at_least(theirs, n + 1) for n, chance in enumerate(own))
    return more / (more + fewer)


def _likely(results: Iterable[tuple[float, int, int]]) -> Results:
    listed = list(results)
    least = _RARE * max(listed)[0]
    kept = [each for each in listed if each[0] >= least]
    total = sum(each[0] for each in kept)
    return tuple((chance / total, number, cost) for chance, number, cost in kept)
