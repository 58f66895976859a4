"""A moment of a turn as one integer, so that arrays of them can be searched at once.

A ship is its digits (`sirius.notation.ship`) read as a number. `own` is always the mover's.
"""

from functools import cache
from itertools import combinations_with_replacement, product
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from wartable.games.sirius.tables import DIE

Ints = NDArray[np.int64]
Values = NDArray[np.float64]
Numbers = Any
"""An int or an array of them. Those of one call are broadcast together."""

SQUARE, ONE_LANE, BOTH_LANES = range(3)
"""The ways to be locked on. One lane is always lane A, since lane B is its mirror image."""
REACTION, FIRE, ENDED = 0, 3, 6
"""The moments. Add the lock to the first two, and 1 to the last in corner position."""
WON, LOST, DRAWN = 8, 9, 10
"""The moments of a game that is over."""

ALL_SIDES = (0, 1, 2, 3)
POWER = np.array(list(product(range(DIE + 1), repeat=4)))
"""By ship, then side."""


def numbered(power: Numbers) -> Numbers:
    return power @ (DIE + 1) ** np.arange(3, -1, -1)


PLACES = numbered(np.eye(4, dtype=int))
"""What a point of Power on each side adds to a ship's number."""
TURNED = np.stack([numbered(np.roll(POWER, -turns, axis=1)) for turns in range(4)], axis=1)
"""By ship, then quarter turns."""
MIRRORED = numbered(POWER[:, [1, 0, 3, 2]])
"""In corner position, with lanes A and B changing places."""


class Parts(NamedTuple):
    moment: Numbers
    own: Numbers
    theirs: Numbers
    quiet: Numbers
    """The quiet count if the turn ends with no more shots."""
    points: Numbers
    """Repair points that the mover must place first."""


def node(
    moment: Numbers, own: Numbers, theirs: Numbers, quiet: Numbers = 0, points: Numbers = 0
) -> Numbers:
    return (moment | quiet << 4) << 24 | points << 32 | own << 12 | theirs


def parts(nodes: Ints) -> Parts:
    return Parts(nodes >> 24 & 15, nodes >> 12 & 4095, nodes & 4095, nodes >> 28 & 15, nodes >> 32)


@cache
def paid(sides: tuple[int, ...], cost: int) -> tuple[Ints, NDArray[np.bool_]]:
    """By ship, then way to pay from `sides`: the ship afterwards, and whether it can."""
    left = POWER[:, None] - _shares(sides, cost)
    return numbered(np.maximum(left, 0)), (left >= 0).all(axis=2)


@cache
def mended(points: int, most: int) -> Ints:
    """By ship, then way to place the points. One that overfills a side only wastes some."""
    ships: Ints = numbered(np.minimum(POWER[:, None] + _shares(ALL_SIDES, points), most))
    totals = POWER.sum(axis=1)[ships]
    fullest = np.take_along_axis(ships, totals.argmax(axis=1)[:, None], axis=1)
    return np.where(totals == totals.max(axis=1)[:, None], ships, fullest)


def _shares(sides: tuple[int, ...], points: int) -> Ints:
    ways = combinations_with_replacement(sides, points)
    return np.array([[way.count(side) for side in ALL_SIDES] for way in ways])
