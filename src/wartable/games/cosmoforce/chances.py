"""Exact chances for cascading dice.

A die and those it adds are a run of 1s that ends on one face from 2 to 8, each as likely as the
next. So a roll of n dice is n such last faces, plus a negative binomial number of 1s that is
independent of them. Play follows the endless tail until a float can no longer tell the difference.
`solved_hits` and `mean_effective` count all of it.
"""

from collections import defaultdict
from functools import lru_cache
from itertools import accumulate, count, pairwise
from math import comb, inf

from wartable.engine import exact
from wartable.games.cosmoforce.dice import CASCADE, DIE
from wartable.games.cosmoforce.tables import Rules

Chances = tuple[float, ...]
"""The chance of 0, 1, 2 and so on."""

_LAST_FACES = DIE - 1
_NEGLIGIBLE = 1e-18


def at_least(chances: Chances, number: int) -> float:
    return min(1.0, exact.total(chances[number:]))


def mean(chances: Chances) -> float:
    return exact.total(number * chance for number, chance in enumerate(chances))


def showing(dice: int, faces: int) -> Chances:
    """How many dice of a roll show one of so many chosen faces, none of which is 1."""
    return _binomial(dice, faces, _LAST_FACES)


@lru_cache(maxsize=1024)
def effective_dice(rules: Rules, dice: int) -> Chances:
    ones, others = added_dice(dice), showing(dice, rules.dice.effective - CASCADE)
    chances = [0.0] * (len(ones) + dice)
    for run, run_chance in enumerate(ones):
        for number, chance in enumerate(others):
            chances[run + number] += run_chance * chance
    return tuple(chances)


@lru_cache(maxsize=4096)
def hitting_dice(rules: Rules, dice: int, mass: float) -> Chances:
    """The lowest dice are kept, so there are h hits or more if the lowest h fit the Mass."""
    if mass == inf:
        return effective_dice(rules, dice)
    return _fitting(rules, dice, mass, added_dice(dice))


def solved_hits(rules: Rules, dice: int, mass: int) -> Chances:
    """As many 1s as the Mass fill it, so all the longer cascades are one case."""
    ways = (comb(dice + ones - 1, ones) * _LAST_FACES**dice for ones in range(mass))
    fewer = [each / exact.whole(DIE ** (dice + ones)) for ones, each in enumerate(ways)]
    return _fitting(rules, dice, mass, (*fewer, max(0.0, 1 - exact.total(fewer))))


def mean_effective(rules: Rules, dice: int) -> float:
    """A die is worth e = effective/8 + e/8."""
    return dice * rules.dice.effective / exact.whole(_LAST_FACES)


def _fitting(rules: Rules, dice: int, mass: float, ones: Chances) -> Chances:
    fits = _lowest_fit(rules, dice)
    reached = [0.0] * (min(int(mass), len(ones) + dice) + 2)
    for run, run_chance in enumerate(ones):
        kept = min(run, int(mass))
        for hits in range(kept + 1):
            reached[hits] += run_chance
        for others in range(1, min(dice, int(mass) - kept) + 1):
            totals = fits[others]
            reached[kept + others] += run_chance * totals[min(int(mass) - kept, len(totals) - 1)]
    return tuple(max(0.0, these - more) for these, more in pairwise(reached))


@lru_cache(maxsize=256)
def _lowest_fit(rules: Rules, dice: int) -> list[Chances]:
    """`[n][total]`: the chance that the n lowest last faces are effective and within `total`."""
    highest = rules.dice.effective
    sums = [[0.0] * (highest * number + 1) for number in range(dice + 1)]
    lower = {(0, 0): 1.0}  # By the number and the total of the dice below `face`.
    for face in range(CASCADE + 1, highest + 1):
        so_far: dict[tuple[int, int], float] = defaultdict(float)
        for (number, total), chance in lower.items():
            these = _binomial(dice - number, 1, DIE - face + 1)
            this_many_or_more = 0.0
            for more in reversed(range(len(these))):
                this_many_or_more += chance * these[more]
                so_far[number + more, total + more * face] += chance * these[more]
                if more:
                    sums[number + more][total + more * face] += this_many_or_more
        lower = so_far
    return [tuple(accumulate(row)) for row in sums]


@exact.cached_chances(maxsize=256)
def added_dice(dice: int) -> Chances:
    """How many 1s a roll has in all."""
    chances = []
    ways, out_of = _LAST_FACES**dice, DIE**dice
    for ones in count():
        chances.append(ways / exact.whole(out_of))
        if ones >= dice / _LAST_FACES and chances[-1] < _NEGLIGIBLE:
            break
        ways, out_of = ways * (dice + ones) // (ones + 1), out_of * DIE
    return tuple(chances)


@exact.cached_chances(maxsize=1024)
def _binomial(dice: int, chosen: int, faces: int) -> Chances:
    """How many dice show one of `chosen` faces out of `faces`. Whole numbers cannot overflow."""
    chances = []
    ways, out_of = (faces - chosen) ** dice, faces**dice
    for number in range(dice + 1):
        chances.append(ways / exact.whole(out_of))
        ways = ways * (dice - number) * chosen // ((number + 1) * (faces - chosen))
    return tuple(chances)
