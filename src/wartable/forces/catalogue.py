"""What a game allows in a force."""

from collections.abc import Mapping
from random import Random
from typing import Generic, TypeVar

from msgspec import Struct

from wartable.forces.appraiser import Appraiser
from wartable.forces.force import Force
from wartable.forces.offer import Offer

R = TypeVar("R")


class Problem(Struct, frozen=True):
    rule: str
    message: str
    unit: int | None = None
    """The place in the force's list of the unit at fault, if it is one unit."""


class GearReport(Struct, frozen=True):
    """What one entry of a unit's gear comes to with its spec, in the words of a Part."""

    label: str
    price: str
    blurb: str


class UnitReport(Struct, frozen=True):
    """What one entry of a force comes to."""

    cost: int
    """For all of its `count`."""
    items: tuple[tuple[str, int], ...]
    """The labelled costs that add up to `cost`."""
    stats: tuple[tuple[str, str], ...]
    """Derived figures with their labels."""
    gear: tuple[GearReport, ...] = ()
    """One for each entry of its gear, in a game whose gear has settings."""


class Verdict(Struct, frozen=True):
    legal: bool
    cost: int
    """In the game's own measure: points, or filled slots in Cosmoforce."""
    problems: tuple[Problem, ...]
    summary: str
    """The force in one line, with its derived figures."""
    units: tuple[UnitReport, ...] = ()
    """One for each entry of the force, in order."""
    budget: str = ""
    """The cost against its limit, in words: "11 of 12 points"."""


class Catalogue(Generic[R]):
    def check(self, force: Force, rules: R) -> Verdict:
        """Judge a force. A name that the game does not have is BadInput, with a suggestion."""
        raise NotImplementedError

    def offer(self, rules: R) -> Offer:
        """Everything that the builder lets a player pick."""
        raise NotImplementedError

    def ready_made(self, rules: R) -> Mapping[str, Force]:
        """The designs that ship with the game, by id."""
        raise NotImplementedError

    def random_force(self, rng: Random, rules: R) -> Force:
        """A legal force drawn from the whole catalogue."""
        raise NotImplementedError

    def appraiser(self, rules: R) -> Appraiser[R]:
        """For `balance` and `optimize`."""
        return Appraiser(self, rules)

    def name_of(self, force: Force) -> str:
        """What to call the seat that brings this force; empty if the force does not say."""
        return force.name
