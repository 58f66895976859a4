"""The exact chances of a game in progress, if both sides play perfectly from here on.

A chance is an expected score (`sirius.notation.value`), so a draw counts as half a win. The first
call under a set of rules may have to solve them: `cache.table_for` does that showing progress.
"""

from collections.abc import Sequence

from wartable.engine import Answer, Game
from wartable.engine.machine import DICE_TOPIC
from wartable.games.sirius.solver.cache import table_for
from wartable.games.sirius.solver.search import Search

_ROUNDING = 1e-7


def chance_to_win(game: Game, seat: int) -> float:
    """At any decision, with real dice waiting to be rolled, or at the end."""
    return Search(table_for(game.rules), seat).value(game.battlefield, game.steps)


def chance_after(game: Game, seat: int, answer: Answer) -> float:
    """With a checked answer given to the open question, and its dice not yet rolled."""
    return Search(table_for(game.rules), seat).answered(game.battlefield, game.steps, answer)


def answer_chances(game: Game) -> list[tuple[Answer, float]]:
    """Each legal answer with the chance that it leaves whoever gives it, the best first."""
    decision = game.decision
    if decision is None:
        return []
    search, duel, steps = Search(table_for(game.rules), decision.seat), game.battlefield, game.steps

    def chance(answer: Answer) -> float:
        if decision.topic == DICE_TOPIC:
            return search.rolled(duel, steps, tuple(answer["faces"]))
        return search.answered(duel, steps, answer)

    return sorted(((each, chance(each)) for each in decision.answers()), key=lambda each: -each[1])


def equal_best(chances: Sequence[tuple[Answer, float]]) -> list[Answer]:
    """The answers that the table cannot tell from the best one."""
    best = max(chance for _, chance in chances)
    return [answer for answer, chance in chances if chance >= best - _ROUNDING]
