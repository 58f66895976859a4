"""A move to suggest to a player."""

from random import Random

from msgspec import Struct

from wartable.bots import choose
from wartable.engine import Answer, BadInput, Game
from wartable.engine.machine import DICE_TOPIC
from wartable.library import title_for
from wartable.search import Budget

HINT_SECONDS = 1.0


class Hint(Struct, frozen=True):
    answer: Answer
    reason: str
    exact: bool
    """It comes from the solved game, and not from `search`."""


def hint(game: Game, seat: int, rng: Random, budget: Budget | None = None) -> Hint:
    """From only what the seat knows. It never waits for a game to be solved."""
    if game.battlefield.on_trust:
        raise BadInput("There are no hints at a real table, where wartable cannot see the pieces.")
    decision, title = game.decision_for(seat), title_for(game.setup)
    if decision is None:
        raise BadInput("There is no move to suggest, since you are not being asked anything.")
    if decision.topic == DICE_TOPIC:
        raise BadInput("There is no move to suggest: roll the dice, and enter what they show.")
    known = game.known_to(seat, seed=rng.getrandbits(64))
    solver = title.solver if title.solver and title.solver.is_at_hand(game.rules) else None
    if solver:
        answer = solver.best(known, seat, rng)
    else:
        answer = choose("search", game, seat, rng, budget or Budget(HINT_SECONDS, patient=True))
    answer = decision.check(answer)
    return Hint(answer, title.thinker.reason(known, seat, answer), exact=solver is not None)
