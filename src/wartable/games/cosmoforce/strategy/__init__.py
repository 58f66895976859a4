"""`search` for Cosmoforce: expectimax over a network that self-play has trained on duels.

All but `reasons` lead to NumPy, so they are imported late.
"""

from collections.abc import Iterator
from random import Random

from wartable.engine import Answer, Game
from wartable.games.cosmoforce.state import Battle
from wartable.games.cosmoforce.strategy.reasons import reason
from wartable.search import Allowance, Strategist

_SEARCHED = ("action", "damage", "evade", "harm")
"""The other topics are rare, and little hangs on them."""


class CosmoforceStrategist(Strategist):
    def think(self, game: Game, seat: int, rng: Random, allowance: Allowance) -> Iterator[Answer]:
        usual = self.heuristic(game, seat, rng)
        yield usual
        if _is_searched(game, seat):
            from wartable.games.cosmoforce.strategy.choosing import Choice

            yield from Choice(game, seat, usual, allowance.spend).best()

    def chance(self, game: Game, seat: int) -> float:
        from wartable.games.cosmoforce.strategy import duel, melee

        battle: Battle = game.battlefield
        if seat in battle.conceded:
            return 0.0
        left = battle.survivors()
        teams = [battle.ships[each].team for each in left]
        if len(left) == len(set(teams)) == 2:
            first = duel.Duel(game, left[0], left[1]).chance()
            return {teams[0]: first, teams[1]: 1 - first}.get(battle.ships[seat].team, 0.0)
        return melee.chance(battle, seat)

    def worth(self, game: Game, seat: int, answer: Answer) -> float:
        from wartable.games.cosmoforce.strategy.choosing import Choice

        chance = self.chance(game, seat)
        if not _is_searched(game, seat):
            return chance
        return Choice(game, seat, self.heuristic(game, seat, Random(0))).worth(answer, chance)

    def reason(self, game: Game, seat: int, answer: Answer) -> str:
        return reason(game.battlefield, seat, answer)

    def decisions_a_turn(self, game: Game, seat: int) -> int:
        return 8


def _is_searched(game: Game, seat: int) -> bool:
    """A ship has no enemy left while it takes the recoil of the ram that ended the last one."""
    decision = game.decision_for(seat)
    assert decision
    return decision.topic in _SEARCHED and bool(game.battlefield.enemies(seat))
