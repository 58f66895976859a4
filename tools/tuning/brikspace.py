"""Tunes BrikSpace's admiral by self-play, in about six minutes.

The doctrine is tuned by SPSA: two admirals, nudged opposite ways on every weight, play one seed
from both sides, and the weights move towards the one with more hit points left. The win chance is
then fitted to those games, and to some of `greedy`'s with random fleets.
"""

from collections.abc import Sequence
from functools import partial
from itertools import count
from math import exp
from random import Random

from msgspec.structs import asdict

import wartable
from tools.tuning import FIRST_SEED
from tools.tuning.fitting import fit, write
from wartable.engine import Answer, Game
from wartable.games.brikspace.heuristic import greedy
from wartable.games.brikspace.strategy import Admiral
from wartable.games.brikspace.strategy.doctrine import DOCTRINE, Doctrine
from wartable.games.brikspace.strategy.standing import EVALUATION, features
from wartable.games.brikspace.victory import strengths
from wartable.search import Allowance, Budget, score
from wartable.search.strategist import Bot

PAIRS, RANDOM_GAMES = 250, 80
NUDGE = 0.4
"""In the logarithm of a weight."""
STEP = 0.03
"""The same, for a game that is won without a scratch."""
SCENARIOS = (*["duel"] * 7, "flagship", "boarding-raid", "carrier-strike")
SHORT_GAMES, SHORT_LIMITS = 0.2, range(4, 9)
"""The share of games that are cut short, so that the fit sees the round limit."""
MOST_PATIENCE = 0.9
"""Self-play may ask for more, but a gun should not wait for the very shot that it has now."""
SAMPLED = 0.1
RIDGE = 20.0
FIRST_GUESS = Doctrine(
    caution=0.7,
    doubt=0.5,
    lock=0.5,
    prospect=0.5,
    exposure=0.15,
    pull=0.04,
    haste=0.03,
    huddle=0.4,
    defence=0.85,
    patience=0.85,
    parts=1.0,
    ramming=1.1,
)


class Archive:
    """Positions as seat 0's lead in each feature, and how seat 0 fared from them."""

    def __init__(self) -> None:
        self.rows: list[dict[str, float]] = []
        self.scores: list[float] = []

    def play(self, game: Game, bots: Sequence[Bot], rng: Random) -> float:
        """Seat 0's lead in hit points at the end, as a share of an average fleet's."""
        fleet = sum(ship.hit_points for ship in game.battlefield.reserve.values()) / 2
        fleet = fleet or strengths(game.battlefield).total() / 2
        while decision := game.decision:
            if rng.random() < SAMPLED and len(sides := features(game.battlefield)) == 2:
                ours, theirs = (sides[side] for side in game.battlefield.sides)
                self.rows.append({name: ours[name] - theirs[name] for name in ours})
            game.answer(bots[decision.seat](game, decision.seat, rng))
        self.scores += [score(game.winners, 0)] * (len(self.rows) - len(self.scores))
        left = strengths(game.battlefield)
        return float((2 * left[game.battlefield.sides[0]] - left.total()) / fleet)


def considered(admiral: Admiral, game: Game, seat: int, rng: Random) -> Answer:
    *_, answer = admiral.think(game, seat, rng, Allowance(Budget()))
    return answer


def nudged(weights: dict[str, float], signs: dict[str, int], by: float) -> dict[str, float]:
    return {name: weight * exp(by * signs[name]) for name, weight in weights.items()}


def player(weights: dict[str, float]) -> Bot:
    admiral = Admiral(greedy)
    admiral.doctrine = Doctrine(**weights)
    return partial(considered, admiral)


def main() -> None:
    weights, archive, seeds = asdict(FIRST_GUESS), Archive(), count(FIRST_SEED)
    rng = Random(FIRST_SEED)
    for _ in range(PAIRS):
        signs = {name: rng.choice((-1, 1)) for name in weights}
        bots = [player(nudged(weights, signs, by)) for by in (NUDGE, -NUDGE)]
        limit = {"brikspace.victory.round-limit": rng.choice(SHORT_LIMITS)}
        options = limit if rng.random() < SHORT_GAMES else None
        scenario, seed = rng.choice(SCENARIOS), next(seeds)
        first, second = (
            archive.play(
                wartable.new("brikspace", scenario, seed, options=options, record=False), order, rng
            )
            for order in (bots, bots[::-1])
        )
        weights = nudged(weights, signs, STEP * (first - second))
    games = (wartable.new("brikspace", "random", seed, record=False) for seed in seeds)
    duels = (game for game in games if len(game.setup.seats) == 2)
    for _ in range(RANDOM_GAMES):
        archive.play(next(duels), (greedy, greedy), rng)
    weights["patience"] = min(weights["patience"], MOST_PATIENCE)
    write(DOCTRINE, weights, "tools.tuning.brikspace")
    write(EVALUATION.path, fit(archive.rows, archive.scores, RIDGE), "tools.tuning.brikspace")


if __name__ == "__main__":
    main()
