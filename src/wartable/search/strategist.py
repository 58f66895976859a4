"""What `search`, hints and reviews need to know about one game."""

from collections.abc import Callable, Iterator, Sequence
from math import sqrt
from random import Random
from statistics import fmean, stdev

from wartable.engine import Answer, Game
from wartable.search.budget import Allowance, Budget

Bot = Callable[[Game, int, Random], Answer]
"""Answers for a seat, in a game that holds only what that seat knows."""

_PLANS = 6
_SAMPLES = 8
_LONGEST_PLAYOUT = 400
"""Decisions, after which a game that is played out counts as a draw."""
_LEAST_ROUNDS, _MOST_ROUNDS = 4, 200
_CONFIDENCE = 1.0
"""The standard errors by which a plan must beat the heuristic's answer to replace it."""


def score(winners: Sequence[int], seat: int) -> float:
    """What a finished game is worth to a seat: 1 for a win, 0.5 for a draw, 0 for a loss."""
    return float(seat in winners) if winners else 0.5


class Strategist:
    """As it stands it plays any small game, by playing a few answers out to the end.

    A game does better by overriding `chance` and `plans`, or all of `think`. No method changes
    the game that it is given, and none keeps anything that could change a later answer.
    """

    def __init__(self, heuristic: Bot) -> None:
        self.heuristic = heuristic

    def think(self, game: Game, seat: int, rng: Random, allowance: Allowance) -> Iterator[Answer]:
        """Better and better legal answers, the first of them quickly. The last one is played."""
        plans = [self.heuristic(game, seat, rng)]
        yield plans[0]
        for plan in self.plans(game, seat, rng):
            allowance.spend()
            if plan not in plans:
                plans.append(plan)
        yield from self.race(game, seat, plans, rng, allowance)

    def plans(self, game: Game, seat: int, rng: Random) -> Iterator[Answer]:
        """A few legal answers that might be better than the heuristic's."""
        decision = game.decision_for(seat)
        assert decision
        candidates = decision.candidates
        return iter(rng.sample(candidates, min(_PLANS, len(candidates))))

    def race(
        self, game: Game, seat: int, plans: Sequence[Answer], rng: Random, allowance: Allowance
    ) -> Iterator[Answer]:
        """Try the plans on the same dice, round after round. The first wins unless it is beaten."""
        gains: dict[int, list[float]] = {n: [] for n in range(1, len(plans))}
        for played in range(1, _MOST_ROUNDS + 1):
            if not gains:
                return
            dice = rng.getrandbits(64)
            usual = self.rollout(game, seat, plans[0], dice, allowance)
            for n, gain in gains.items():
                gain.append(self.rollout(game, seat, plans[n], dice, allowance) - usual)
            if played >= _LEAST_ROUNDS:
                doubt = {n: _CONFIDENCE * stdev(gain) / sqrt(played) for n, gain in gains.items()}
                sure = {0: 0.0} | {n: fmean(gains[n]) - doubt[n] for n in gains}
                best = max(sure, key=sure.__getitem__)
                yield plans[best]
                gains = {n: gains[n] for n in gains if sure[n] + 3 * doubt[n] >= sure[best]}

    def rollout(
        self, game: Game, seat: int, plan: Answer, dice: int, allowance: Allowance
    ) -> float:
        """The seat's score in one future that begins with the plan."""
        future = game.known_to(seat, dice)
        future.submit(seat, plan)
        return self._played_out(future, seat, Random(dice), allowance)

    def chance(self, game: Game, seat: int) -> float:
        """The seat's expected score, at any decision of any seat in a game that is not over."""
        endless = Allowance(Budget())
        return fmean(
            self._played_out(game.known_to(seat, dice), seat, Random(dice), endless)
            for dice in range(_SAMPLES)
        )

    def worth(self, game: Game, seat: int, answer: Answer) -> float:
        """The seat's expected score if it gives any legal answer, on the scale of `chance`."""
        scores = []
        for dice in range(_SAMPLES):
            after = game.known_to(seat, dice)
            after.submit(seat, answer)
            scores.append(score(after.winners, seat) if after.over else self.chance(after, seat))
        return fmean(scores)

    def reason(self, game: Game, seat: int, answer: Answer) -> str:
        """One plain sentence that tells a player what is good about an answer from `think`."""
        return "It did best when the game was played out from here."

    def decisions_a_turn(self, game: Game, seat: int) -> int:
        """About how many share the time that the seat has for a whole turn."""
        return 4

    def _played_out(self, game: Game, seat: int, rng: Random, allowance: Allowance) -> float:
        for _ in range(_LONGEST_PLAYOUT):
            if not (decision := game.decision):
                break
            allowance.spend()
            game.answer(self.heuristic(game, decision.seat, rng))
        return score(game.winners, seat)
