"""Ratings such as 1d10+1d6+3: what they roll, what they are worth and when they are critical."""

import re
from collections import Counter
from functools import lru_cache
from typing import Literal, Self

from msgspec import Struct

from wartable.engine import BadInput, Die, Rolled
from wartable.engine.dice_notation import Dice, signed
from wartable.engine.exact import cached_chances
from wartable.engine.names import quote

MOST_DICE = 60
FACES = (4, 6, 8, 10, 12, 20)

Luck = Literal[-1, 0, 1]
FAILURE: Luck = -1
SUCCESS: Luck = 1
"""An Automatic Failure and an Automatic Success. Any other roll is 0."""

_TERM = re.compile(r"([-+])(?:(\d{0,4})d(\d{1,4})|(\d{1,3}))")


class Rating(Struct, frozen=True, cache_hash=True, omit_defaults=True):
    """`brikwars.dice.notation`. `dice` holds the faces of each die, the largest first."""

    dice: tuple[int, ...] = ()
    bonus: int = 0

    def __add__(self, other: "Rating | int") -> Self:
        if isinstance(other, int):
            return type(self)(self.dice, self.bonus + other)
        dice = tuple(sorted(self.dice + other.dice, reverse=True))
        return type(self)(dice, self.bonus + other.bonus)

    def __str__(self) -> str:
        dice = "+".join(f"{count}d{faces}" for faces, count in Counter(self.dice).items())
        if not dice:
            return str(self.bonus).replace("-", "−")
        return dice + signed(self.bonus) if self.bonus else dice

    @property
    def points(self) -> float:
        """Its average (`brikwars.dice.points`)."""
        return (sum(self.dice) + len(self.dice)) / 2 + self.bonus

    @property
    def best(self) -> int:
        return sum(self.dice) + self.bonus

    def total(self, faces: Rolled) -> int:
        return sum(faces) + self.bonus

    def shown(self, faces: Rolled, result: Literal["plain", "hit", "miss"]) -> tuple[Die, ...]:
        return tuple([Die(sides, faces[n], result) for n, sides in enumerate(self.dice)])


@lru_cache(maxsize=1024)
def rating(text: str) -> Rating:
    """A rating as people type it: `2D6 + 1`, `d10`, `5`."""
    terms = "".join(text[:100].lower().replace("−", "-").split())
    terms = terms if terms.startswith(("+", "-")) else f"+{terms}"
    if _TERM.sub("", terms):
        raise BadInput(f"{quote(text)} is not a rating: write it like 2d6+1, d10 or 5.")
    found = Rating()
    for sign, count, faces, number in _TERM.findall(terms):
        if number:
            found += int(sign + number)
        elif sign == "-":
            raise BadInput(f"{quote(text)} subtracts dice, which no rating may.")
        elif int(faces) not in FACES:
            raise BadInput(f"{quote(text)} has a d{faces}: use d4, d6, d8, d10, d12 or d20.")
        else:
            found += Rating((int(faces),) * int(count or 1))
    if len(found.dice) > MOST_DICE:
        raise BadInput(f"{quote(text)} has {len(found.dice)} dice, and the most is {MOST_DICE}.")
    return found


def luck_of(dice: tuple[int, ...], faces: Rolled) -> Luck:
    """`brikwars.dice.criticals`, for a game that has them on."""
    if not dice:
        return 0
    return SUCCESS if faces == dice else FAILURE if sum(faces) == len(faces) else 0


@cached_chances(maxsize=1024)
def spread(rolled: Rating) -> tuple[tuple[int, Luck, float], ...]:
    """Each total with its exact chance. Only the lowest and the highest can be critical."""
    totals = {rolled.bonus: 1.0}
    for faces, count in Counter(rolled.dice).items():
        before, totals = totals, {}
        for added, share in Dice(count, faces).chances():
            for total, chance in before.items():
                totals[total + added] = totals.get(total + added, 0) + chance * share
    extremes = {min(totals): FAILURE, max(totals): SUCCESS} if rolled.dice else {}
    return tuple([(total, extremes.get(total, 0), totals[total]) for total in sorted(totals)])
