"""One turn of the rules, worked backwards for a whole block of positions at once.

A block holds the positions in which each ship has a given total of Power. Its arrays have a row for
each of the mover's ships and a column for each of the other's, and hold the mover's expected score.
A choice that is not legal scores 0 for the mover or 1 for the defender, so it is never preferred.
"""

from collections.abc import Callable, Hashable, Iterable, Mapping
from functools import cache, partial
from itertools import combinations_with_replacement

import numpy as np
from numpy.typing import NDArray

from wartable.games.sirius.shots import hit_chance, outcomes
from wartable.games.sirius.solver.ships import ALL_SIDES, Ships, drained, mended, ships_of
from wartable.games.sirius.solver.table import (
    BOTH_LANES,
    ONE_LANE,
    SQUARE,
    lock_plane,
    start_plane,
)
from wartable.games.sirius.tables import Rules
from wartable.games.sirius.value import DRAW, LOSS, WIN

Values = NDArray[np.float64]
Stages = dict[Hashable, Values]
"""A block's values at each moment of the turn. Those that the table keeps go by their plane."""
Totals = tuple[int, int]


class Block:
    def __init__(self, rules: Rules, totals: Totals, known: Mapping[Totals, Stages]) -> None:
        """`known` has this block, the one with its totals swapped, and those solved before."""
        self._rules, self._known = rules, known
        self._own, self._theirs = totals
        self._stages = known[totals]
        self._rows, self._columns = (ships_of(rules.ship.power, total) for total in totals)
        self._settled: dict[Hashable, Values] = {}
        for quiet in range(rules.end.draw):
            for corner in (False, True):
                self._stages[start_plane(corner, quiet)] = self._filled(DRAW)

    def improve(self) -> float:
        """Look one more turn ahead. Returns the largest change in a position's value."""
        self._fire()
        change = 0.0
        for quiet in range(self._rules.end.draw):
            self._lock(quiet)
            for corner, values in zip((False, True), self._maneuver(quiet), strict=True):
                plane = start_plane(corner, quiet)
                change = max(change, float(np.abs(values - self._stages[plane]).max()))
                self._stages[plane] = values
        return change

    def _maneuver(self, quiet: int) -> Iterable[Values]:
        """From square position, then from a corner. Going round the enemy turns both ships."""
        rows, cost = self._rows, self._rules.maneuver.both
        locking = [self._stages[lock_plane(corner, quiet)] for corner in (False, True)]
        position = np.maximum(*locking)
        for turns in (2, 1):
            position = np.maximum(position, self._circled(position, turns))
        for corner in (False, True):
            rotate = locking[corner]
            for turns in (2, 1):
                rotate = np.maximum(rotate, rotate.take(rows.turned[turns], 0))
            both = self._once(cost, self._rotate_and_position, corner, quiet)
            yield _best([rotate, position, both])

    def _rotate_and_position(self, corner: bool, quiet: int) -> Values:
        cost = self._rules.maneuver.both
        if cost > self._own:
            return self._filled(LOSS)
        rotated = []
        for plane in (lock_plane(corner, quiet), lock_plane(not corner, quiet)):
            after = self._known[self._own - cost, self._theirs][plane]
            ways = (drained(self._rows, sides) for sides in _payments(ALL_SIDES, cost))
            paid = _best(after.take(index, 0) * able[:, None] for index, able in ways)
            rotated.append(_best(paid.take(index, 0) for index in self._rows.turned[1:]))
        either = np.maximum(*rotated)
        return _best([rotated[1], *(self._circled(either, turns) for turns in (1, 2, 3))])

    def _lock(self, quiet: int) -> None:
        reaction, locked = self._rules.reaction, []
        for lock in (SQUARE, ONE_LANE, BOTH_LANES):
            stage = ("unshot", lock, quiet)
            self._stages[stage] = np.maximum(
                self._stages[lock], self._handed_over(lock != SQUARE, quiet + 1)
            )
            quarter = self._once(
                reaction.quarter_turn, self._rotate, stage, reaction.quarter_turn, (1, 3)
            )
            half = self._once(reaction.half_turn, self._rotate, stage, reaction.half_turn, (2,))
            locked.append(
                _worst([self._stages[stage].copy(), quarter, half, self._stages["sentry", lock]])
            )
        square, one, both = locked
        self._stages[lock_plane(False, quiet)] = square
        self._stages[lock_plane(True, quiet)] = _best([both, one, self._mirrored(one)])

    def _rotate(self, stage: Hashable, cost: int, turns: tuple[int, ...]) -> Values:
        paid = self._defender_pays(
            ALL_SIDES, cost, lambda theirs: self._known[self._own, theirs][stage]
        )
        return _worst(paid.take(self._columns.turned[each], 1) for each in turns)

    def _sentry(self, lock: int) -> Values:
        """After the defender's best sentry fire."""
        costs = self._rules.sentry
        if lock == SQUARE:
            return self._once(costs.square, self._paid_sentry, lock, (0,), costs.square)
        single = self._under_fire(lock, (0,), self._own, self._theirs)
        if lock == ONE_LANE:
            return single
        cost = costs.corner_double
        double = self._once(cost, self._paid_sentry, lock, (0, 1), cost)
        return _worst([single, self._under_fire(lock, (1,), self._own, self._theirs), double])

    def _paid_sentry(self, lock: int, sides: tuple[int, ...], cost: int) -> Values:
        return self._defender_pays(sides, cost, partial(self._under_fire, lock, sides, self._own))

    def _under_fire(self, lock: int, sides: tuple[int, ...], own: int, theirs: int) -> Values:
        """With a sentry shot to come at each of these sides of the mover's."""
        if not sides:
            return self._known[own, theirs]["shot", lock]
        rows = ships_of(self._rules.ship.power, own)
        hit, miss = _sentry_chances(rows, sides[0])
        values = miss * self._under_fire(lock, sides[1:], own, theirs)
        if own:
            struck = self._under_fire(lock, sides[1:], own - 1, theirs)
            values += hit * struck.take(drained(rows, sides[:1])[0], 0)
        return values

    def _defender_pays(
        self, sides: tuple[int, ...], cost: int, then: Callable[[int], Values]
    ) -> Values:
        """`then` gives the values after paying, by the total that the defender has left."""
        if cost > self._theirs:
            return self._filled(WIN)
        after = then(self._theirs - cost)
        ways = (drained(self._columns, payment) for payment in _payments(sides, cost))
        return _worst(np.where(able, after.take(index, 1), WIN) for index, able in ways)

    def _fire(self) -> None:
        """Only lane A is worked out: lane B is its mirror image."""
        stages, unshielded = self._stages, self._columns.power == 0
        square, corner = self._handed_over(False, 0), self._handed_over(True, 0)
        stages[SQUARE] = np.maximum(self._volley(SQUARE, 0, square), unshielded[:, 0])
        stages[ONE_LANE] = np.maximum(self._volley(ONE_LANE, 1, corner), unshielded[:, 1])
        stages["shot", SQUARE] = np.maximum(stages[SQUARE], square)
        stages["shot", ONE_LANE] = np.maximum(stages[ONE_LANE], corner)
        first = self._volley(BOTH_LANES, 1, self._mirrored(stages["shot", ONE_LANE]))
        first = np.maximum(first, unshielded[:, 1])
        stages[BOTH_LANES] = np.maximum(first, self._mirrored(first))
        stages["shot", BOTH_LANES] = np.maximum(stages[BOTH_LANES], corner)
        for lock in (SQUARE, ONE_LANE, BOTH_LANES):
            stages["sentry", lock] = self._sentry(lock)

    def _volley(self, lock: int, target: int, after: Values) -> Values:
        """The best volley from the mover's first side, if `after` is the value once it is over."""
        costs, most = self._rules.fire.cost, self._rules.ship.power
        # With points still to place, a ship is filed under the total that it is about to have.
        self._stages["repairs", lock, 0] = after
        for points in range(1, min(len(costs) - 1, self._own, most) + 1):
            ways = mended(ships_of(most, self._own - points))
            after = self._stages["repairs", lock, points] = _best(
                after.take(index, 0) for index in ways
            )
        best = self._filled(LOSS)
        for weapons, cost in enumerate(costs, start=1):
            if cost > min(self._own, most):
                break
            values = self._once(1, self._wearing_rolls, lock, target, weapons)
            if (idle := _volley_chances(self._columns, target, weapons).get((0, cost))) is not None:
                values = values + idle * self._stages["repairs", lock, cost]
            if cost:
                index, able = drained(self._rows, (0,) * cost)
                values = values.take(index, 0)
                values[~able] = LOSS
            np.maximum(best, values, out=best)
        return best

    def _wearing_rolls(self, lock: int, target: int, weapons: int) -> Values:
        """The share of a volley's value, once paid for, from rolls that lower either total."""
        cost = self._rules.fire.cost[weapons - 1]
        paid = self._own - cost
        values = np.zeros((len(ships_of(self._rules.ship.power, paid)), len(self._columns)))
        for (lost, points), chance in _volley_chances(self._columns, target, weapons).items():
            if lost or points < cost:
                after = self._known[paid + points, self._theirs - lost]["repairs", lock, points]
                values += chance * after.take(drained(self._columns, (target,) * lost)[0], 1)
        return values

    def _handed_over(self, corner: bool, quiet: int) -> Values:
        """At the end of a turn that leaves this quiet count (`sirius.notation.hand-over`)."""
        if quiet >= self._rules.end.draw:
            return self._filled(DRAW)
        theirs = self._known[self._theirs, self._own][start_plane(corner, quiet)]
        return np.subtract(WIN, theirs.T, order="C")

    def _once(self, cost: int, work: Callable[..., Values], *arguments: Hashable) -> Values:
        """What costs Power leads only to blocks that are solved, so it never changes."""
        key = (work.__name__, *arguments)
        if not cost or key not in self._settled:
            self._settled[key] = work(*arguments)
        return self._settled[key]

    def _circled(self, values: Values, turns: int) -> Values:
        return values.take(self._rows.turned[turns], 0).take(self._columns.turned[turns], 1)

    def _mirrored(self, values: Values) -> Values:
        return values.take(self._rows.mirrored, 0).take(self._columns.mirrored, 1)

    def _filled(self, value: float) -> Values:
        return np.full((len(self._rows), len(self._columns)), value)


def _fold(choose: np.ufunc, choices: Iterable[Values]) -> Values:
    """The first array is overwritten with the result."""
    others = iter(choices)
    chosen = next(others)
    for each in others:
        choose(chosen, each, out=chosen)
    return chosen


_best, _worst = partial(_fold, np.maximum), partial(_fold, np.minimum)
_payments = combinations_with_replacement


@cache
def _sentry_chances(ships: Ships, side: int) -> tuple[Values, Values]:
    """Of a hit and of a miss, by row. At an unshielded side both are 0 (`sirius.sentry.kill`)."""
    shields = ships.power[:, [side]]
    hit = np.array([0.0, *(hit_chance(1, each) for each in range(1, ships.most + 1))])[shields]
    return hit, (shields > 0) - hit


@cache
def _volley_chances(ships: Ships, side: int, weapons: int) -> dict[tuple[int, int], Values]:
    """For each (Power removed, repair points), its chance by column."""
    chances: dict[tuple[int, int], Values] = {}
    shields = ships.power[:, side]
    for shield in sorted(set(shields.tolist()) - {0}):
        for lost, points, chance in outcomes(weapons, shield):
            chances.setdefault((lost, points), np.zeros(len(ships)))[shields == shield] = chance
    return chances
