"""Weighs a seat's answers by a search of its duel with one enemy."""

from collections.abc import Callable, Sequence

from wartable.engine import Answer, Game
from wartable.games.cosmoforce.strategy.futures import answered, rolled
from wartable.games.cosmoforce.strategy.judge import tuned
from wartable.games.cosmoforce.strategy.lookahead import Lookahead
from wartable.games.cosmoforce.strategy.moment import Moment
from wartable.games.cosmoforce.strategy.plans import plans


class Duel:
    """Every value is the expected score of `seat`, as if no other ship were in the game."""

    def __init__(
        self, game: Game, seat: int, enemy: int, spend: Callable[[float], None] = lambda nodes: None
    ) -> None:
        self._rules, self._enemy = game.rules, enemy
        self._moment = Moment.of(game, (seat, enemy))
        self._lookahead = Lookahead(game.rules, tuned(), spend)

    def answers(self) -> list[Answer]:
        return [
            {**plan, "target": self._enemy} if plan["action"] in ("attack", "ram") else plan
            for plan in plans(self._rules, self._moment, 0)
        ]

    def chance(self) -> float:
        moment = self._moment
        gamble = rolled(self._rules, moment) if moment.asked is None else [(1.0, moment)]
        return _within_bounds(self._lookahead.worths([gamble], 0)[0])

    def worths(self, answers: Sequence[Answer], depth: int) -> list[float]:
        gambles = [answered(self._rules, self._moment, 0, answer) for answer in answers]
        return [_within_bounds(worth) for worth in self._lookahead.worths(gambles, depth)]


def _within_bounds(value: float) -> float:
    return min(1.0, max(0.0, value))
