"""Searches a game in which two ships are left."""

from collections.abc import Callable, Iterator, Sequence

from wartable.engine import Answer, Game
from wartable.games.cosmoforce.heuristic import outlook
from wartable.games.cosmoforce.state import Battle
from wartable.games.cosmoforce.strategy.futures import answered
from wartable.games.cosmoforce.strategy.judge import tuned
from wartable.games.cosmoforce.strategy.lookahead import Lookahead
from wartable.games.cosmoforce.strategy.moment import Moment
from wartable.games.cosmoforce.strategy.plans import plans

MARGINS = (0.03,)
"""Before each deeper look, the answers that trail the best by more than this are dropped."""
_MOST_KEPT = 3
_A_POINT = 0.0002
"""What a point of the heuristic's is worth. It keeps play sensible in a duel as good as over."""


class Duel:
    """Every value is the expected score of `seat`, which is side 0."""

    def __init__(
        self, game: Game, seat: int, spend: Callable[[float], None] = lambda nodes: None
    ) -> None:
        self._battle: Battle = game.battlefield
        self._seat, self._enemy = seat, self._battle.enemies(seat)[0][0]
        self._moment = Moment.of(game, (seat, self._enemy))
        self._lookahead = Lookahead(game.rules, tuned(), spend)

    def better_than(self, usual: Answer) -> Iterator[Answer]:
        answers = [self._aimed(plan) for plan in plans(self._battle.rules, self._moment, 0)]
        if usual not in answers:
            answers.append(usual)
        for depth, margin in enumerate((*MARGINS, 0.0)):
            worths = self._worths(answers, depth)
            close = [n for n, worth in enumerate(worths) if worth >= max(worths) - margin - 0.005]
            if len(close) > 1:
                close.sort(key=lambda n: -worths[n] - self._liking(answers[n]))
            answers = [answers[n] for n in close[:_MOST_KEPT]]
            yield answers[0]
            if len(answers) == 1:
                return

    def chance(self) -> float:
        return _within_bounds(self._lookahead.values([self._moment], 0)[0])

    def worth(self, answer: Answer) -> float:
        return _within_bounds(self._worths([answer], len(MARGINS))[0])

    def _worths(self, answers: Sequence[Answer], depth: int) -> list[float]:
        gambles = [answered(self._battle.rules, self._moment, 0, answer) for answer in answers]
        return self._lookahead.worths(gambles, depth)

    def _liking(self, answer: Answer) -> float:
        return _A_POINT * outlook(self._battle, self._seat, answer)

    def _aimed(self, plan: Answer) -> Answer:
        return {**plan, "target": self._enemy} if plan["action"] in ("attack", "ram") else plan


def _within_bounds(value: float) -> float:
    return min(1.0, max(0.0, value))
