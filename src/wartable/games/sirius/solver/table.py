"""The solved table: its layout, how to read it, and which rules can have one."""

from math import prod

import numpy as np
from numpy.typing import NDArray

from wartable.engine import BadInput
from wartable.games.sirius.notation import Position
from wartable.games.sirius.state import Power
from wartable.games.sirius.tables import Rules

Locks = tuple[str, ...]
SQUARE, ONE_LANE, BOTH_LANES = range(3)
"""The ways to be locked on. They are also the first three planes."""

MOST_BYTES = 400_000_000
"""Of a table. Solving takes about four times as much memory."""


def shape_of(rules: Rules) -> tuple[int, int, int]:
    """Planes, then the mover's ship, then the other ship."""
    ships = (rules.ship.power + 1) ** 4
    return 3 + 4 * rules.end.draw, ships, ships


def bytes_of(rules: Rules) -> int:
    return prod(shape_of(rules)) * np.dtype(np.float32).itemsize


def start_plane(corner: bool, quiet: int) -> int:
    return 3 + 4 * quiet + corner


def lock_plane(corner: bool, quiet: int) -> int:
    return 5 + 4 * quiet + corner


def vet(rules: Rules) -> None:
    """Refuse rules that the solver cannot take."""
    for spare, cost in enumerate(rules.fire.cost):
        if cost < spare:
            raise BadInput(
                f"Sirius cannot be solved under these rules: a volley of {spare + 1} weapons costs "
                f"{cost} Power and can repair {spare}, and the solver needs Power never to rise. "
                "Raise sirius.fire.cost."
            )
    if (size := bytes_of(rules)) > MOST_BYTES:
        raise BadInput(
            f"Sirius is too large to solve under these rules: its table would take "
            f"{size / 1e6:.0f} MB, and the limit is {MOST_BYTES / 1e6:.0f} MB. "
            "Lower sirius.end.draw or sirius.ship.power."
        )


class Solution:
    """The mover's expected score (`sirius.notation.value`) at three moments of a turn.

    The two later ones follow from the first. They are kept so that no choice needs a deep search.
    """

    def __init__(self, rules: Rules, planes: NDArray[np.float32]) -> None:
        self._base = rules.ship.power + 1
        self._planes = planes

    def value(self, position: Position) -> float:
        """At the start of the turn."""
        plane = start_plane(position.corner, position.quiet)
        return self._read(plane, position.mover, position.other)

    def locking(self, position: Position) -> float:
        """After the maneuver."""
        plane = lock_plane(position.corner, position.quiet)
        return self._read(plane, position.mover, position.other)

    def firing(self, position: Position, locks: Locks) -> float:
        """With the best volley down these lanes about to be fired. It is 0 if none can be."""
        mover, other = position.mover, position.other
        if locks == ("b",):
            mover, other = _mirrored(mover), _mirrored(other)
        plane = BOTH_LANES if len(locks) == 2 else ONE_LANE if position.corner else SQUARE
        return self._read(plane, mover, other)

    def _read(self, plane: int, mover: Power, other: Power) -> float:
        return float(self._planes[plane, self._number(mover), self._number(other)])

    def _number(self, ship: Power) -> int:
        a, b, c, d = ship
        return ((a * self._base + b) * self._base + c) * self._base + d


def _mirrored(ship: Power) -> Power:
    a, b, c, d = ship
    return b, a, d, c
