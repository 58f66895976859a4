"""The `perfect` bot and `wartable solve`. The solver is imported late, since NumPy loads slowly."""

from collections.abc import Sequence
from random import Random

from wartable.engine import Answer, Game
from wartable.games.sirius.heuristic import favorite
from wartable.games.sirius.notation import Position
from wartable.games.sirius.tables import Rules
from wartable.titles.minds import OwnBot, Progress, Solved


class SiriusSolver:
    label = "Solving Sirius"

    def vet(self, rules: Rules) -> None:
        from wartable.games.sirius.solver.table import vet

        vet(rules)

    def is_done(self, rules: Rules) -> bool:
        from wartable.games.sirius.solver.cache import is_open

        return is_open(rules)

    def do(self, rules: Rules, progress: Progress) -> None:
        from wartable.games.sirius.solver.cache import table_for

        table_for(rules, progress)

    def solved(self, rules: Rules, positions: Sequence[str], progress: Progress) -> list[Solved]:
        from wartable.games.sirius.solver.cache import table_for
        from wartable.games.sirius.solver.line import best_line

        ship = str(min(rules.setup.power, rules.ship.power)) * 4
        wanted = [Position.under(rules, each) for each in positions or [f"square {ship} {ship} 0"]]
        table = table_for(rules, progress)
        return [best_line(table, rules, position) for position in wanted]

    def is_at_hand(self, rules: Rules) -> bool:
        from wartable.games.sirius.solver.cache import is_kept

        return is_kept(rules)

    def best(self, game: Game, seat: int, rng: Random) -> Answer:
        return perfect(game, seat, rng)

    def chance(self, game: Game, seat: int) -> float:
        from wartable.games.sirius.solver.chances import chance_to_win

        return chance_to_win(game, seat)

    def worth(self, game: Game, seat: int, answer: Answer) -> float:
        from wartable.games.sirius.solver.chances import chance_after

        return chance_after(game, seat, answer)


def perfect(game: Game, seat: int, rng: Random) -> Answer:
    """Among equals it plays like `greedy`, so it ends a won game soon and fights on in a lost."""
    from wartable.games.sirius.solver.chances import answer_chances, equal_best

    decision = game.decision_for(seat)
    assert decision
    answers = equal_best(answer_chances(game))
    rng.shuffle(answers)
    return favorite(game.battlefield, decision.topic, answers)


SOLVER = SiriusSolver()
PERFECT = OwnBot(
    "perfect", perfect, SOLVER, "Plays from the solved game. Only the dice can beat it."
)
