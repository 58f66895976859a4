"""The `greedy` bot."""

from random import Random

from wartable.engine import Answer, Game


def greedy(game: Game, seat: int, rng: Random) -> Answer:
    decision = game.decision_for(seat)
    assert decision
    return decision.sample(rng)
