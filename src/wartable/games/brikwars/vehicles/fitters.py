"""Families of components that a force file may add to any vehicle or robot.

A Fitter is a class with no state, registered when its module is imported.
"""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from random import Random
from typing import ClassVar

from msgspec import Struct

from wartable import forces
from wartable.forces import Part
from wartable.games.brikwars.army.bills import Bill, Line
from wartable.games.brikwars.designs import Design
from wartable.games.brikwars.rating import Rating
from wartable.games.brikwars.tables import Rules

FITTERS: dict[str, "Fitter"] = {}


class Hull(Struct, frozen=True, kw_only=True):
    """What components are fitted to, before any of them has changed it."""

    design: Design
    tl: int
    """Of its army."""
    size: int
    class_number: int
    power: int
    """What it offers to weapons."""
    rated_power: int
    """For prices."""
    armor: Rating
    powered: bool = True


class Fitter:
    name: ClassVar[str]
    rank: ClassVar[int] = 0
    """They are asked in this order, and each sees the items of those before it on the Bill."""

    def __init_subclass__(cls) -> None:
        if "name" in vars(cls):
            FITTERS[cls.name] = cls()

    def parts(self, rules: Rules, chassis: str) -> Iterable[Part]:
        """What it sells for this chassis, which may be `robot`."""
        raise NotImplementedError

    def fit(self, rules: Rules, hull: Hull, lines: Sequence[Line], bill: Bill) -> None:
        """Add the items, prices and faults of the lines that name its parts. There may be none."""
        raise NotImplementedError

    def draw(self, rng: Random, rules: Rules, hull: Hull) -> Iterable[forces.Gear]:
        """For the `random` scenario: a few entries that are likely to be legal."""
        return ()


def fitters() -> list[Fitter]:
    return sorted(FITTERS.values(), key=lambda fitter: (fitter.rank, fitter.name))


@lru_cache(maxsize=128)
def parts_for(rules: Rules, chassis: str) -> tuple[Part, ...]:
    return tuple([part for fitter in fitters() for part in fitter.parts(rules, chassis)])


def fit_out(rules: Rules, hull: Hull, lines: Sequence[Line], bill: Bill) -> None:
    """Lines that no Fitter sells are left to the caller."""
    for fitter in fitters():
        sold = _sold_by(rules, hull.design.chassis, fitter)
        fitter.fit(rules, hull, [line for line in lines if line.part.name in sold], bill)


def draw_fittings(rng: Random, rules: Rules, hull: Hull) -> tuple[forces.Gear, ...]:
    return tuple([entry for fitter in fitters() for entry in fitter.draw(rng, rules, hull)])


@lru_cache(maxsize=1024)
def _sold_by(rules: Rules, chassis: str, fitter: Fitter) -> frozenset[str]:
    return frozenset([part.name for part in fitter.parts(rules, chassis)])
