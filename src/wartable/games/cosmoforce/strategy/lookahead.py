"""Expectimax over a duel, a whole level of the tree at a time. Every value is side 0's."""

from collections.abc import Callable, Sequence
from itertools import islice

from wartable.games.cosmoforce.strategy.futures import Gamble, answered, rolled
from wartable.games.cosmoforce.strategy.judge import Sight
from wartable.games.cosmoforce.strategy.moment import ACTIONS, IMPACT, RAM, Moment
from wartable.games.cosmoforce.strategy.plans import plans
from wartable.games.cosmoforce.tables import Rules
from wartable.search.network import Network

_AT_ONCE = 400
"""The moments that are judged between two looks at the budget."""
_NODES_A_MOMENT = 0.008
_OPENED_AT_ONCE = 40


class Lookahead:
    def __init__(
        self, rules: Rules, network: Network, spend: Callable[[float], None] = lambda nodes: None
    ) -> None:
        self._rules, self._network, self._spend = rules, network, spend

    def gambles(self, moment: Moment) -> list[Gamble]:
        """One for each plan, or the only one if it is up to the dice."""
        rules, side = self._rules, moment.asked
        if side is None:
            return [rolled(rules, moment)]
        return [answered(rules, moment, side, plan) for plan in plans(rules, moment, side)]

    def worths(self, gambles: Sequence[Gamble], depth: int) -> list[float]:
        """Looking `depth` actions ahead. What comes between two actions is played through."""
        return _expected(gambles, self.values(_moments(gambles), depth))

    def values(self, moments: list[Moment], depth: int) -> list[float]:
        values, decided = self._guessed(moments)
        unsettled = [
            n
            for n, moment in enumerate(moments)
            if not decided[n] and (depth or moment.phase in (RAM, IMPACT))
        ]
        for start in range(0, len(unsettled), _OPENED_AT_ONCE):
            places = unsettled[start : start + _OPENED_AT_ONCE]
            found = self._opened([moments[n] for n in places], depth)
            for n, value in zip(places, found, strict=True):
                values[n] = value
        return values

    def _guessed(self, moments: list[Moment]) -> tuple[list[float], list[bool]]:
        values, decided = list[float](), list[bool]()
        for start in range(0, len(moments), _AT_ONCE):
            some = moments[start : start + _AT_ONCE]
            self._spend(0.3 + len(some) * _NODES_A_MOMENT)
            sight = Sight(self._rules, some)
            values += sight.values(self._network).tolist()
            decided += sight.decided().tolist()
        return values, decided

    def _opened(self, moments: list[Moment], depth: int) -> list[float]:
        """Only the plan that looks best is followed further."""
        choices = [self.gambles(moment) for moment in moments]
        every = [gamble for each in choices for gamble in each]
        guesses = iter(_expected(every, self._guessed(_moments(every))[0]))
        values, followed = [], dict[int, dict[int, Gamble]]()
        for n, (moment, gambles) in enumerate(zip(moments, choices, strict=True)):
            worths = list(islice(guesses, len(gambles)))
            values.append(min(worths) if moment.asked else max(worths))
            if left := depth - _is_action(moment):
                followed.setdefault(left, {})[n] = gambles[worths.index(values[n])]
        for left, best in followed.items():
            for n, worth in zip(best, self.worths(list(best.values()), left), strict=True):
                values[n] = worth
        return values


def _moments(gambles: Sequence[Gamble]) -> list[Moment]:
    return [moment for gamble in gambles for _, moment in gamble]


def _expected(gambles: Sequence[Gamble], values: list[float]) -> list[float]:
    in_turn = iter(values)
    return [sum([chance * next(in_turn) for chance, _ in gamble]) for gamble in gambles]


def _is_action(moment: Moment) -> bool:
    owing = any(ship.damage_owed or ship.harm_owed for ship in moment.ships)
    return moment.phase == ACTIONS and not owing
