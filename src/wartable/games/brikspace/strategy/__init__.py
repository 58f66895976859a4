"""The strategist behind `search`, hints and reviews. It looks at the enemy's best replies."""

from collections.abc import Iterator
from functools import cached_property
from random import Random

from wartable.engine import Answer, Game
from wartable.games.brikspace.state import Battle
from wartable.games.brikspace.strategy import reasons
from wartable.games.brikspace.strategy.attacking import Attacking
from wartable.games.brikspace.strategy.counsel import Counsel
from wartable.games.brikspace.strategy.doctrine import Doctrine, as_time_runs_out, standing_doctrine
from wartable.games.brikspace.strategy.moving import Moving
from wartable.games.brikspace.strategy.prices import Prices
from wartable.games.brikspace.strategy.responding import Responding
from wartable.games.brikspace.strategy.standing import chances
from wartable.search import Allowance, Budget, Strategist

_COUNSELS: dict[str, type[Counsel]] = {
    "move": Moving,
    "attack": Attacking,
    "torpedo": Attacking,
    "respond": Responding,
    "last-call": Responding,
}


class Admiral(Strategist):
    @cached_property
    def doctrine(self) -> Doctrine:
        return standing_doctrine()

    def think(self, game: Game, seat: int, rng: Random, allowance: Allowance) -> Iterator[Answer]:
        usual = self.heuristic(game, seat, rng)
        yield usual
        yield from self._counsel(game, seat, allowance).answers(usual)

    def chance(self, game: Game, seat: int) -> float:
        battle: Battle = game.battlefield
        return chances(battle).get(battle.sides[seat], 0.0)

    def worth(self, game: Game, seat: int, answer: Answer) -> float:
        """`chance` supposes the best answer, and any other docks the side what it gives away."""
        battle: Battle = game.battlefield
        regret = self._counsel(game, seat).regret(_checked(game, seat, answer))
        if regret is None:
            return super().worth(game, seat, answer)
        side = battle.sides[seat]
        return chances(battle, side, regret).get(side, 0.0)

    def reason(self, game: Game, seat: int, answer: Answer) -> str:
        if game.battlefield.inside:
            return reasons.ON_DECK
        counsel = self._counsel(game, seat)
        usual = reasons.BY_TOPIC.get(counsel.decision.topic, reasons.OTHERWISE)
        return counsel.reason(_checked(game, seat, answer)) or usual

    def decisions_a_turn(self, game: Game, seat: int) -> int:
        """A move for each ship, and an order for about half of its parts."""
        return 1 + sum(1 + len(ship.parts) // 2 for ship in game.battlefield.ships_of(seat))

    def _counsel(self, game: Game, seat: int, allowance: Allowance | None = None) -> Counsel:
        battle, decision = game.battlefield, game.decision_for(seat)
        assert decision
        kind = Counsel if battle.inside else _COUNSELS.get(decision.topic, Counsel)
        prices = Prices(battle, seat, as_time_runs_out(self.doctrine, battle, seat))
        return kind(prices, decision, allowance or Allowance(Budget()))


def _checked(game: Game, seat: int, answer: Answer) -> Answer:
    """With the keys that may be left out filled in."""
    decision = game.decision_for(seat)
    assert decision
    return decision.check(answer)
