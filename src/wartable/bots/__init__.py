"""Players that work for any game."""

from collections.abc import Callable
from random import Random

from wartable.engine import Answer, Game
from wartable.engine.machine import DICE_TOPIC
from wartable.engine.names import find
from wartable.engine.setup import HUMAN
from wartable.library import title_for

Bot = Callable[[Game, int, Random], Answer]
"""Answers for a seat, in a game that holds only what that seat knows."""


def _random(game: Game, seat: int, rng: Random) -> Answer:
    decision = game.decision_for(seat)
    assert decision
    return decision.sample(rng)


def _greedy(game: Game, seat: int, rng: Random) -> Answer:
    return title_for(game.setup).heuristic(game, seat, rng)


BOTS: dict[str, Bot] = {"greedy": _greedy, "random": _random}


def player_named(name: str, *, human: bool = True) -> str:
    """A bot's name or "human" as it was meant, or BadInput with a suggestion."""
    return find("player" if human else "bot", name, [HUMAN, *BOTS] if human else BOTS)


def choose(bot: str, game: Game, seat: int, rng: Random) -> Answer:
    """The bot's answer to the seat's open decision. It sees no secrets and no future dice."""
    decision = game.decision_for(seat)
    assert decision
    if decision.topic == DICE_TOPIC:
        return decision.sample(rng)
    return BOTS[bot](game.known_to(seat, seed=rng.getrandbits(64)), seat, rng)
