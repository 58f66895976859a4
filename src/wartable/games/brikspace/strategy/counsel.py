"""What the admiral needs to know about one kind of decision."""

from collections.abc import Iterator

from wartable.engine import Answer, Decision
from wartable.games.brikspace.strategy.prices import Prices
from wartable.search import Allowance


class Counsel:
    """It is built for one decision. As it stands, it leaves the answer to the heuristic."""

    def __init__(self, prices: Prices, decision: Decision, allowance: Allowance) -> None:
        self.prices, self.decision, self.allowance = prices, decision, allowance
        self.battle, self.seat = prices.battle, prices.seat

    def answers(self, usual: Answer) -> Iterator[Answer]:
        """Better and better ones than the heuristic's."""
        return iter(())

    def regret(self, answer: Answer) -> float | None:
        """The points by which a checked answer falls short of the best; None if it cannot say."""
        return None

    def reason(self, answer: Answer) -> str | None:
        return None
