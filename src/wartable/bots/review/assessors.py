"""Two ways to judge a position and a decision: from the solved game, or by a strategist."""

from random import Random
from typing import NamedTuple

from wartable.bots.thinking import search
from wartable.engine import Answer, Game
from wartable.titles import Title
from wartable.titles.minds import Solver

_ROUNDING = 1e-5
_EVALUATION_NOISE = 0.02
_PLAYOUT_NOISE = 0.2
"""A title with no strategist is judged by a few playouts, which often differ by this much."""


class Weighing(NamedTuple):
    """Of one decision, by the decider's expected score, in the game as the decider knew it."""

    best: Answer
    cost: float
    """The best answer's score, less that of the chosen one."""
    shift: float
    """The chosen answer's score, less that of the position."""


class Exact:
    exact = True
    least_noise = _ROUNDING

    def __init__(self, title: Title, solver: Solver) -> None:
        self.title, self._solver = title, solver

    def chance(self, game: Game, seat: int) -> float:
        return self._solver.chance(game, seat)

    def weigh(self, known: Game, seat: int, chosen: Answer) -> Weighing:
        solver = self._solver
        best = solver.best(known, seat, Random(0))
        cost = max(0.0, solver.worth(known, seat, best) - solver.worth(known, seat, chosen))
        return Weighing(best, cost, -cost)


class Estimated:
    exact = False

    def __init__(self, title: Title) -> None:
        self.title = title
        self.least_noise = _EVALUATION_NOISE if title.strategist else _PLAYOUT_NOISE

    def chance(self, game: Game, seat: int) -> float:
        return self.title.thinker.chance(game, seat)

    def weigh(self, known: Game, seat: int, chosen: Answer) -> Weighing:
        thinker, decision = self.title.thinker, known.decision_for(seat)
        assert decision
        best = decision.check(search(known, seat, Random(0)))
        worth = thinker.worth(known, seat, chosen)
        cost = 0.0 if best == chosen else max(0.0, thinker.worth(known, seat, best) - worth)
        return Weighing(best, cost, worth - thinker.chance(known, seat))


Assessor = Exact | Estimated
