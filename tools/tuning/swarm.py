"""Fits Space Swarm's evaluation by self-play, in about five minutes.

Each generation plays with the weights that the games before it gave. A position's target is a blend
of the later guesses and the result, TD(λ), which has far less of the dice in it than the result.
"""

from itertools import count
from random import Random
from typing import NamedTuple

import wartable
from tools.tuning import FIRST_SEED
from tools.tuning.fitting import fit, write
from wartable.games.swarm.strategy.strategist import WEIGHTS, Admiral
from wartable.games.swarm.strategy.weighing import Scales
from wartable.search import Allowance, Budget, score

GENERATIONS, GAMES, FITS = 3, 64, 6
LAMBDA = 0.85
RIDGE = 10.0
SLIPS = 0.1
"""The share of moves that are left to `greedy`, so that the fit sees what poor positions cost."""
FIRST_GUESS = {
    "might": 0.6,
    "hull": 0.0,
    "guns": 0.0,
    "score": 0.8,
    "wounds": -0.3,
    "bases": 0.1,
    "claims": 0.2,
    "stalling": 0.1,
    "aimed_now": 0.2,
    "exposed_now": -0.03,
    "dealt_now": 0.25,
    "forestalled": -0.15,
    "finishing": 0.03,
    "first_blow": 0.05,
    "aimed_soon": 0.15,
    "aimed_again": 0.1,
    "exposed_soon": -0.02,
    "dealt_soon": 0.15,
    "waiting": 0.0,
    "lag": -0.08,
    "aground": -0.12,
}


class Played(NamedTuple):
    positions: list[dict[str, float]]
    score: float
    """Seat 0's."""


def play(admiral: Admiral, seed: int) -> Played:
    scenario = "random" if seed % 3 == 0 else None
    game, rng = wartable.new("swarm", scenario=scenario, seed=seed, record=False), Random(seed)
    positions = []
    while decision := game.decision:
        thoughts = admiral.think(game, decision.seat, rng, Allowance(Budget()))
        answer, moving = next(thoughts), decision.topic == "move"
        if moving:
            features = Scales(game.battlefield, {}).outlook().features
            positions.append({name: float(each[0]) for name, each in features.items()})
        if not moving or rng.random() > SLIPS:
            answer = [answer, *thoughts][-1]
        game.answer(answer)
    return Played(positions, score(game.winners, 0))


def targets(admiral: Admiral, played: Played) -> list[float]:
    backwards = [played.score]
    for later in played.positions[:0:-1]:
        backwards.append(LAMBDA * backwards[-1] + (1 - LAMBDA) * admiral.evaluation(later))
    return backwards[::-1]


def refit(admiral: Admiral, games: list[Played]) -> None:
    rows = [position for played in games for position in played.positions]
    for _ in range(FITS):
        scores = [target for played in games for target in targets(admiral, played)]
        admiral.evaluation.weights = fit(rows, scores, RIDGE)


def main() -> None:
    admiral, seeds, games = Admiral(), count(FIRST_SEED), list[Played]()
    admiral.evaluation.weights = FIRST_GUESS
    for _ in range(GENERATIONS):
        games += (play(admiral, next(seeds)) for _ in range(GAMES))
        refit(admiral, games)
    write(WEIGHTS, admiral.evaluation.weights, "tools.tuning.swarm")


if __name__ == "__main__":
    main()
