"""How the parts of two forces foretell a game between them."""

from collections.abc import Sequence
from math import hypot, log

from msgspec import Struct

from wartable.forces.appraiser import Holding

Key = tuple[str, str]
"""A part's group and name."""

ELO = log(10) / 400
USUAL_SLOPE = 4.0
"""What a study starts from: a force that is a tenth larger wins three games in five."""


class Model(Struct, frozen=True):
    """A force's strength is the sum of its parts' worths.

    Where numbers count, the log odds of a win are `slope` times the logarithm of the ratio of two
    strengths. Lanchester's square law has that form: units add as the root of toughness times
    firepower, and only the ratio of two sums matters. Between single units they are `slope` times
    the difference.
    """

    numbers_count: bool
    slope: float
    extra: dict[Key, float] = {}
    """What each part is worth beyond its price or guess."""
    floor: float = 0.01
    """About the least that a strength can be, so that it always has a logarithm."""

    @classmethod
    def untaught(cls, numbers_count: bool) -> "Model":
        return cls(numbers_count, USUAL_SLOPE if numbers_count else ELO)

    def rating(self, holdings: Sequence[Holding]) -> float:
        """One force's less another's is the log odds that it wins."""
        strength = sum(
            each.number * (each.rough + self.extra.get((each.group, each.name), 0.0))
            for each in holdings
        )
        if self.numbers_count:
            strength = log((strength + hypot(strength, 2 * self.floor)) / 2)
        return self.slope * strength
