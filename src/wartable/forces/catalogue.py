"""What a game allows in a force."""

from collections.abc import Mapping
from random import Random
from typing import Generic, TypeVar

from msgspec import Struct

from wartable.forces.force import Force

R = TypeVar("R")


class Problem(Struct, frozen=True):
    rule: str
    message: str


class Verdict(Struct, frozen=True):
    legal: bool
    cost: int
    """In the game's own measure: points, or filled slots in Cosmoforce."""
    problems: tuple[Problem, ...]
    summary: str
    """The force in one line, with its derived figures."""


class Catalogue(Generic[R]):
    def check(self, force: Force, rules: R) -> Verdict:
        """Judge a force. A name that the game does not have is BadInput, with a suggestion."""
        raise NotImplementedError

    def ready_made(self, rules: R) -> Mapping[str, Force]:
        """The designs that ship with the game, by id."""
        raise NotImplementedError

    def random_force(self, rng: Random, rules: R) -> Force:
        """A legal force drawn from the whole catalogue."""
        raise NotImplementedError

    def name_of(self, force: Force) -> str:
        """What to call the seat that brings this force; empty if the force does not say."""
        return force.name
