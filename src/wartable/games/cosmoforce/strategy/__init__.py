"""`search` for Cosmoforce: expectimax over a network that self-play has trained on duels.

`duel` and `melee` load NumPy, so they are imported late.
"""

from collections.abc import Iterator
from random import Random

from wartable.engine import Answer, Game
from wartable.games.cosmoforce.state import Battle
from wartable.games.cosmoforce.strategy.reasons import reason
from wartable.search import Allowance, Strategist

_SEARCHED = ("action", "damage", "evade", "harm")
"""The other topics are rare, and the heuristic's answers to them are plain."""


class CosmoforceStrategist(Strategist):
    def think(self, game: Game, seat: int, rng: Random, allowance: Allowance) -> Iterator[Answer]:
        usual = self.heuristic(game, seat, rng)
        yield usual
        decision = game.decision_for(seat)
        assert decision
        if decision.topic in _SEARCHED and _is_duel(game.battlefield):
            from wartable.games.cosmoforce.strategy.duel import Duel

            yield from Duel(game, seat, allowance.spend).better_than(usual)

    def chance(self, game: Game, seat: int) -> float:
        from wartable.games.cosmoforce.strategy import duel, melee

        battle: Battle = game.battlefield
        if seat in battle.conceded:
            return 0.0
        if _is_duel(battle):
            team = battle.ships[seat].team
            allies = [n for n in battle.survivors() if battle.ships[n].team == team]
            return duel.Duel(game, allies[0]).chance() if allies else 0.0
        return melee.chance(battle, seat)

    def worth(self, game: Game, seat: int, answer: Answer) -> float:
        from wartable.games.cosmoforce.strategy import duel, melee

        decision = game.decision_for(seat)
        assert decision
        if decision.topic in _SEARCHED and _is_duel(game.battlefield):
            return duel.Duel(game, seat).worth(answer)
        return melee.judged(game, seat, answer, self.chance(game, seat))

    def reason(self, game: Game, seat: int, answer: Answer) -> str:
        return reason(game.battlefield, seat, answer)

    def decisions_a_turn(self, game: Game, seat: int) -> int:
        return 8


def _is_duel(battle: Battle) -> bool:
    """Two allies can be all that is left while the ram that won is still being paid for."""
    survivors = battle.survivors()
    return len(survivors) == 2 and bool(battle.enemies(survivors[0]))
