"""The exact odds of a shove, for previews, the bot and `wartable odds`."""

from collections.abc import Mapping
from math import comb
from typing import Annotated, ClassVar

from msgspec import Meta

from causeway.tables import Rules
from wartable.titles import Odds, OddsQuery


def slip_chance(dice: int) -> float:
    return 1 - (5 / 6) ** dice


def ground_won(dice: int, need: int) -> list[float]:
    """The chance of gaining 0, 1, 2... stones without a slip."""
    hit, miss = (7 - need) / 6, (need - 2) / 6
    return [comb(dice, n) * hit**n * miss ** (dice - n) for n in range(dice + 1)]


class ShoveOdds(OddsQuery, frozen=True):
    dice: Annotated[int, Meta(ge=1, le=5, description="how many dice are rolled")]
    braced: Annotated[bool, Meta(description="whether the rival has braced")] = False

    example: ClassVar[Mapping[str, str]] = {"dice": "2"}

    def odds(self, rules: Rules) -> Odds:
        _, *gains = ground_won(self.dice, rules.brace.need if self.braced else rules.shove.need)
        mean = sum(stones * chance for stones, chance in enumerate(gains, 1))
        figures = {"hit": sum(gains), "mean_damage": mean, "slip": slip_chance(self.dice)}
        return Odds(figures, (1 - sum(gains), *gains))
