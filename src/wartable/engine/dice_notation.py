"""Dice expressions such as 2D6+1, as values."""

import re
from functools import lru_cache
from typing import Self

from msgspec import Struct

from wartable.engine.errors import BadInput
from wartable.engine.exact import cached_chances, whole
from wartable.engine.names import quote

PATTERN = r"^\s*(?:(\d{0,2})[dD]([1-9]\d?)\s*(?:([-+−])\s*(\d{1,3}))?|(\d{1,3}))\s*$"
"""What `Dice.parse` accepts, for the `msgspec.Meta` of a table's field."""


class Dice(Struct, frozen=True):
    """`count` dice of `sides` sides, plus `bonus`. With no dice it is a fixed number."""

    count: int
    sides: int = 6
    bonus: int = 0

    @classmethod
    def parse(cls, text: str) -> Self:
        match = re.match(PATTERN, text)
        if not match:
            raise BadInput(f"{quote(text)} is not a roll of dice: write it like 2D6+1.")
        count, sides, sign, bonus, fixed = match.groups()
        if fixed:
            return cls(0, bonus=int(fixed))
        return cls(int(count or 1), int(sides), int(bonus or 0) * (1 if sign == "+" else -1))

    def __str__(self) -> str:
        if not self.count:
            return str(self.bonus).replace("-", "−")
        return f"{self.count}d{self.sides}{signed(self.bonus) if self.bonus else ''}"

    @property
    def thrown(self) -> tuple[int, ...]:
        """The sides of each die, as a Throw lists them."""
        return (self.sides,) * self.count

    def total(self, faces: tuple[int, ...]) -> int:
        return sum(faces) + self.bonus

    def with_dice(self, more: int) -> Self:
        """So many more dice, or fewer down to none. The bonus stays."""
        return type(self)(max(0, self.count + more), self.sides, self.bonus)

    def chances(self) -> tuple[tuple[int, float], ...]:
        """Each possible total with its exact chance, lowest first."""
        ways = _ways(self.count, self.sides)
        throws = whole(self.sides**self.count)
        return tuple([(total + self.bonus, each / throws) for total, each in ways])

    def at_least(self, total: int) -> float:
        return _at_least(self.count, self.sides, total - self.bonus)


def signed(number: int) -> str:
    """With its plus or minus sign."""
    return f"{number:+}".replace("-", "−")


@lru_cache(maxsize=1024)
def _ways(count: int, sides: int) -> tuple[tuple[int, int], ...]:
    import icepool  # It is slow to import, and most commands never need it.

    return tuple((count @ icepool.d(sides)).items()) if count else ((0, 1),)


@cached_chances(maxsize=4096)
def _at_least(count: int, sides: int, least: int) -> float:
    throws = whole(sides**count)
    return sum(ways for total, ways in _ways(count, sides) if total >= least) / throws
