"""The `search` bot: it lets a game's strategist think until the budget is spent."""

from contextlib import suppress
from random import Random

from wartable.engine import Answer, Game
from wartable.library import title_for
from wartable.search import Allowance, Budget, Spent

USUAL_BUDGET = Budget(nodes=200)


def search(game: Game, seat: int, rng: Random, budget: Budget = USUAL_BUDGET) -> Answer:
    thoughts = title_for(game.setup).thinker.think(game, seat, rng, Allowance(budget))
    answer = next(thoughts)
    with suppress(Spent):
        for answer in thoughts:  # noqa: B007 - The last one is kept.
            pass
    return answer
