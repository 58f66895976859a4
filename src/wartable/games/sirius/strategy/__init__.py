"""`search` for Sirius: expectimax over a network that self-play has trained.

It never opens the solved table. All but `reasons` load NumPy, so they are imported late.
"""

from collections.abc import Iterator
from random import Random

from wartable.engine import Answer, Game
from wartable.games.sirius.strategy.reasons import reason
from wartable.search import Allowance, Strategist

MARGINS = (0.15, 0.01)
"""Before each deeper look, the answers that trail the best by more than this are dropped."""
_MOST_KEPT = 5


class SiriusStrategist(Strategist):
    _loaded = False
    """Once the network is in memory, its first look is both quicker and better than `greedy`."""

    def think(self, game: Game, seat: int, rng: Random, allowance: Allowance) -> Iterator[Answer]:
        order = Random(rng.getrandbits(64))
        if not self._loaded:
            yield self.heuristic(game, seat, rng)
        from wartable.games.sirius.strategy.reading import Reader

        decision = game.decision_for(seat)
        assert decision
        reader, answers = Reader(game, seat, allowance.spend), list(decision.answers())
        self._loaded = True
        order.shuffle(answers)  # Full ships tie often.
        for depth, margin in enumerate((*MARGINS, 0.0)):
            by_worth: dict[float, Answer] = {}
            for worth, answer in zip(reader.worths(answers, depth), answers, strict=True):
                by_worth.setdefault(worth, answer)
            ranked = sorted(by_worth, reverse=True)[:_MOST_KEPT]
            answers = [by_worth[worth] for worth in ranked if worth >= ranked[0] - margin]
            yield answers[0]
            if len(answers) == 1:
                return

    def chance(self, game: Game, seat: int) -> float:
        from wartable.games.sirius.strategy.reading import Reader

        return Reader(game, seat).chance()

    def worth(self, game: Game, seat: int, answer: Answer) -> float:
        from wartable.games.sirius.strategy.reading import Reader

        return Reader(game, seat).worths([answer], len(MARGINS))[0]

    def reason(self, game: Game, seat: int, answer: Answer) -> str:
        return reason(game.battlefield, answer)

    def decisions_a_turn(self, game: Game, seat: int) -> int:
        return 5
