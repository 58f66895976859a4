"""Every way that a ship can hold a total of Power, and how those ways lead to one another."""

from collections.abc import Sequence
from functools import cache
from itertools import product

import numpy as np
from numpy.typing import NDArray

Index = NDArray[np.intp]
Mask = NDArray[np.bool_]

ALL_SIDES = (0, 1, 2, 3)


class Ships:
    """The ships with one total of Power. Sides are in the order of `sirius.notation.ship`.

    An Index gives, for each of these ships, the place of another ship among those of its own total.
    """

    def __init__(self, most: int, total: int) -> None:
        self.most, self.total = most, total
        listed = [ship for ship in product(range(most + 1), repeat=4) if sum(ship) == total]
        self.power = np.array(listed, dtype=np.intp).reshape(-1, 4)
        self.numbers = _numbers(self.power, most)
        """Each ship's digits, read as one number. They rise."""
        self.turned = [self._places(np.roll(self.power, -turns, axis=1)) for turns in range(4)]
        """By quarter turns."""
        self.mirrored = self._places(self.power[:, [1, 0, 3, 2]])
        """In corner position, with lanes A and B changing places."""

    def __len__(self) -> int:
        return len(self.power)

    def _places(self, power: NDArray[np.intp]) -> Index:
        return np.searchsorted(self.numbers, _numbers(power, self.most))

    def shifted(self, sides: Sequence[int], change: int) -> tuple[Index, Mask]:
        """With `change` added for each mention of a side, and which ships can bear that."""
        power = self.power + change * np.array([sides.count(side) for side in ALL_SIDES])
        able = np.all((power >= 0) & (power <= self.most), axis=1)
        others = ships_of(self.most, self.total + change * len(sides))
        return np.where(able, others._places(power), 0), able


@cache
def ships_of(most: int, total: int) -> Ships:
    return Ships(most, total)


@cache
def drained(ships: Ships, sides: tuple[int, ...]) -> tuple[Index, Mask]:
    """With a point taken from each of `sides`, and which ships have those points."""
    return ships.shifted(sides, -1)


@cache
def mended(ships: Ships) -> list[Index]:
    """The four ways to add a point. A full side repeats another way, which changes no maximum."""
    ways = [ships.shifted((side,), +1) for side in ALL_SIDES]
    some_way = np.max([index for index, _ in ways], axis=0)
    return [np.where(able, index, some_way) for index, able in ways]


def _numbers(power: NDArray[np.intp], most: int) -> Index:
    return power @ (most + 1) ** np.arange(3, -1, -1)
