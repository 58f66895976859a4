"""Value iteration, from the emptiest ships up.

Neither ship's total Power ever rises over a turn (`sirius.end.no-turn-limit`). So a block of
positions depends only on poorer blocks, and on the one in which the two totals change places.
"""

from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

from wartable.games.sirius.solver.block import Block, Stages, Totals
from wartable.games.sirius.solver.ships import ships_of
from wartable.games.sirius.solver.table import shape_of, vet
from wartable.games.sirius.tables import DIE, Rules

ACCURACY = 9e-7
"""With the rounding of the table's single precision, every value is within 1e-6."""


def solve(rules: Rules, progress: Callable[[float], None]) -> NDArray[np.float32]:
    """The planes of the table. `progress` is told the share of positions that are done."""
    vet(rules)
    planes = np.empty(shape_of(rules), np.float32)
    most, tolerance, done = rules.ship.power, _tolerance(rules), 0
    known: dict[Totals, Stages] = {}
    for layer in range(8 * most + 1):
        for poorer in range(max(0, layer - 4 * most), layer // 2 + 1):
            pair = sorted({(poorer, layer - poorer), (layer - poorer, poorer)})
            known |= {totals: {} for totals in pair}
            blocks = [Block(rules, totals, known) for totals in pair]
            while max([block.improve() for block in blocks]) > tolerance:
                pass
            for totals in pair:
                rows, columns = (ships_of(most, total).numbers for total in totals)
                for number, plane in enumerate(planes):
                    plane[np.ix_(rows, columns)] = known[totals][number]
                done += len(rows) * len(columns)
            progress(done / planes[0].size)
        _forget(known, layer, rules)
    return planes


def _tolerance(rules: Rules) -> float:
    """The error that one turn may add, given how many turns a game can last on average.

    Short of a draw somebody keeps shooting, and at least one shot in six removes Power for good.
    """
    return ACCURACY / (8 * rules.ship.power * DIE * rules.end.draw)


def _forget(known: dict[Totals, Stages], layer: int, rules: Rules) -> None:
    """Drop what no step of a later layer can reach, which saves most of the memory."""
    reaction, sentry, costs = rules.reaction, rules.sentry, rules.fire.cost
    paying = max(rules.maneuver.both, reaction.quarter_turn, reaction.half_turn)
    paying = max(paying, sentry.square + 1, sentry.corner_double + 2)
    firing = costs[-1] + len(costs)
    for totals, stages in known.items():
        for stage in list(stages):
            after_volley = isinstance(stage, tuple) and stage[0] == "repairs"
            if layer - sum(totals) >= (firing if after_volley else paying):
                del stages[stage]
