"""What a study of balance needs to know about a game's forces."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from random import Random
from typing import TYPE_CHECKING, Generic, NamedTuple, TypeVar

from msgspec.structs import replace

from wartable.engine import BadInput
from wartable.forces.force import Force, Unit
from wartable.forces.offer import Offer
from wartable.forces.spelling import respelled
from wartable.forces.tinkering import Tinker, with_units

if TYPE_CHECKING:
    from wartable.forces.catalogue import Catalogue

R = TypeVar("R")

_TRIES = 200
_TRIES_TO_FILL, _TRIES_TO_CUT = 6, 10


class Holding(NamedTuple):
    """So many of one part of a force."""

    group: str
    """The parts that it competes with: "Class", "Weapon"."""
    name: str
    number: int
    price: float | None = None
    """Of each, in a game that has prices."""
    guess: float = 0.0
    """A rough worth of each, where there is no price. A study starts from it."""
    drawback: bool = False
    """It is meant to do harm."""

    @property
    def rough(self) -> float:
        return self.guess if self.price is None else self.price


class Appraiser(Generic[R]):
    """One catalogue under one set of rules. As it stands, it serves any game roughly."""

    measure = "points"
    """What prices and guesses are in."""
    numbers_count = True
    """A force is several units. If it is one, its worths are Elo points, and have no guesses."""
    buys_initiative = False
    """The forces decide who moves first, so moving first is part of what they are worth."""

    def __init__(self, catalogue: "Catalogue[R]", rules: R) -> None:
        self.catalogue, self.rules = catalogue, rules

    def holdings(self, force: Force) -> list[Holding]:
        """The parts of a legal force. One part may be listed several times."""
        found = []
        for unit, count in members(force.units):
            found.append(Holding("Type", unit.type, count, guess=10))
            found += [Holding("Gear", each.name, count * each.count) for each in unit.gear]
            found += [Holding("Trait", each, count) for each in unit.traits]
        return found

    def sketch(self, rng: Random) -> Force:
        """A random force, which is drawn again if it is not legal.

        A study learns most from forces that have much of a few parts, and from some that leave
        room unused: if every slot were always filled, a hull could not be told from its weapons.
        """
        return self.catalogue.random_force(rng, self.rules)

    def draw(self, rng: Random) -> Force:
        """A random legal force."""
        for _ in range(_TRIES):
            verdict = self.catalogue.check(force := self.sketch(rng), self.rules)
            if verdict.legal:
                return force
        problem = verdict.problems[0]
        raise BadInput(f"No legal force could be drawn. {problem.message} [{problem.rule}]")

    def line_up(self, rng: Random, count: int) -> list[Force]:
        """Random legal forces, any two of which could meet."""
        return [self.draw(rng) for _ in range(count)]

    @property
    def has_limit(self) -> bool:
        """Whether the rules themselves keep a force to a sensible size."""
        return True

    def allows(self, force: Force, budget: int | None = None) -> bool:
        """`budget` is a further limit on the cost that `check` gives."""
        try:
            verdict = self.catalogue.check(force, self.rules)
        except BadInput:
            return False
        return verdict.legal and (budget is None or verdict.cost <= budget)

    def tidied(self, force: Force) -> Force:
        """In the form that `changed` and `trimmed` take and give."""
        force = replace(respelled(force, self._offer), name="", options={})
        return with_units(force, force.units)

    def changed(
        self, rng: Random, force: Force, spares: Sequence[Unit], budget: int | None = None
    ) -> Force:
        """A legal force much like this one, which may have taken on some of the `spares`."""
        for _ in range(_TRIES):
            other = force
            for _ in range(rng.choice((1, 1, 2))):
                other = self._tinker.changed(rng, other, spares) if other.units else other
            if other != force and self.allows(other, budget):
                return self._filled(rng, other, spares, budget)
        return force

    def trimmed(self, rng: Random, force: Force, budget: int | None) -> Force | None:
        """A legal force, cut down to the budget. None if it could not be."""
        while not self.allows(force, budget):
            cuts = (self._tinker.reduced(rng, force) for _ in range(_TRIES_TO_CUT))
            if not (less := next((it for it in cuts if it != force and self.allows(it)), None)):
                return None
            force = less
        return force

    def _filled(
        self, rng: Random, force: Force, spares: Sequence[Unit], budget: int | None
    ) -> Force:
        """Room that a change has left is spent, or one large unit could never become many small."""
        for unit in rng.choices([*force.units, *spares], k=_TRIES_TO_FILL * self.numbers_count):
            for _ in range(_TRIES):
                more = with_units(force, [*force.units, replace(unit, count=1)])
                if not self.allows(more, budget):
                    break
                force = more
        return force

    @cached_property
    def _offer(self) -> Offer:
        return self.catalogue.offer(self.rules)

    @cached_property
    def _tinker(self) -> Tinker:
        return Tinker(self._offer)


def members(units: Sequence[Unit], times: int = 1) -> Iterator[tuple[Unit, int]]:
    """Each entry, carried ones included, with how many of it there are in all."""
    for unit in units:
        yield unit, times * unit.count
        yield from members(unit.carries, times * unit.count)
