"""Expectimax through the game's own steps, as far as the next value that the table holds."""

from collections import Counter
from collections.abc import Hashable
from functools import cache
from itertools import product

from wartable.engine import Answer, Ask, Effect, Roll, Rolled, Step
from wartable.games.sirius.fire import NameVolley, Volley
from wartable.games.sirius.lock import Lock
from wartable.games.sirius.maneuver import Maneuver
from wartable.games.sirius.notation import Position
from wartable.games.sirius.shots import hits, repair_points
from wartable.games.sirius.solver.table import Solution
from wartable.games.sirius.state import Duel
from wartable.games.sirius.turn import Priority
from wartable.games.sirius.value import DRAW, handed_over
from wartable.search import score

Ahead = tuple[Step, ...]
"""The steps that are left of the turn, the next first."""


class Search:
    """Every value is the expected score of `seat`.

    With `whole_turn` it reads the table only once the turn has passed, which checks the table.
    """

    def __init__(self, table: Solution, seat: int, *, whole_turn: bool = False) -> None:
        self._table, self._seat, self._whole_turn = table, seat, whole_turn
        self._seen: dict[Hashable, float] = {}

    def value(self, duel: Duel, steps: Ahead) -> float:
        if duel.winners is not None:
            return score(duel.winners, self._seat)
        if not steps:
            return self._own(duel, self._table.value(Position.of(duel)))
        step = steps[0]
        if isinstance(step, Effect):
            after = duel.copy()
            return self.value(after, (*step.apply(after), *steps[1:]))
        if step == Priority():
            return DRAW  # The ships are alike, and a tie would be rolled again for ever.
        if isinstance(step, Roll):
            throws = rolls(duel, step)
            return sum(chance * self.rolled(duel, steps, faces) for faces, chance in throws)
        position = Position.of(duel)
        if not self._whole_turn and (stored := self._stored(duel, position, steps)) is not None:
            return stored
        key = (position, duel.mover, duel.locks, duel.shot, steps)
        if key not in self._seen:
            self._seen[key] = self.chosen(duel, steps)
        return self._seen[key]

    def chosen(self, duel: Duel, steps: Ahead) -> float:
        """With the question that is next given its best answer."""
        step = steps[0]
        assert isinstance(step, Ask)
        decision = step.question(duel)
        if decision is None:
            return self.value(duel, steps[1:])
        choose = max if decision.seat == self._seat else min
        return choose(self.answered(duel, steps, answer) for answer in decision.answers())

    def answered(self, duel: Duel, steps: Ahead, answer: Answer) -> float:
        step, after = steps[0], duel.copy()
        assert isinstance(step, Ask)
        return self.value(after, (*step.answered(after, answer), *steps[1:]))

    def rolled(self, duel: Duel, steps: Ahead, faces: Rolled) -> float:
        step, after = steps[0], duel.copy()
        assert isinstance(step, Roll)
        return self.value(after, (*step.rolled(after, faces), *steps[1:]))

    def _stored(self, duel: Duel, position: Position, steps: Ahead) -> float | None:
        match steps[0]:
            case Maneuver():
                return self._own(duel, self._table.value(position))
            case Lock():
                return self._own(duel, self._table.locking(position))
            case NameVolley() if duel.locks:
                holding = self._own(duel, self.value(duel, steps[1:]))
                return self._own(duel, max(holding, self._table.firing(position, duel.locks)))
        return None

    def _own(self, duel: Duel, value: float) -> float:
        """Turns the mover's score into the seat's, and back."""
        return value if duel.mover == self._seat else handed_over(value)


def rolls(duel: Duel, step: Roll[Duel]) -> tuple[tuple[Rolled, float], ...]:
    throw = step.throw(duel)
    assert throw
    if not isinstance(step, Volley):
        return _distinct(throw.dice, None)
    target = duel.lanes()[step.lane].defender_side
    return _distinct(throw.dice, duel.ships[duel.defender].power[target])


@cache
def _distinct(dice: tuple[int, ...], shield: int | None) -> tuple[tuple[Rolled, float], ...]:
    """Each roll and its chance. Against a Shield, one roll stands for all that do the same."""
    examples: dict[Hashable, Rolled] = {}
    counts: Counter[Rolled] = Counter()
    for faces in product(*(range(1, sides + 1) for sides in dice)):
        effect = faces if shield is None else (hits(faces, shield), repair_points(faces))
        counts[examples.setdefault(effect, faces)] += 1
    return tuple((faces, count / counts.total()) for faces, count in counts.items())
