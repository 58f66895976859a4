"""How other rules add things to a building: weapons, computers, generators, features."""

from collections.abc import Iterable, Mapping, Sequence
from random import Random
from typing import ClassVar, NamedTuple

from msgspec.structs import replace

from wartable.forces.force import Gear
from wartable.forces.offer import Part
from wartable.forces.settings import SpecField
from wartable.games.brikwars.buildings.plans import Fitting, Fixture, Plan, Site, class_row
from wartable.games.brikwars.buildings.structure import part
from wartable.games.brikwars.pieces import Thing
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.tables import Rules

FURNISHERS: list["Furnisher"] = []


class Price(NamedTuple):
    label: str
    cp: int
    rule: str


class Fault(NamedTuple):
    rule: str
    message: str


class Erected(NamedTuple):
    """A building whose Features have just been put on the table."""

    building: str
    plan: Plan
    site: Site
    fittings: Sequence[tuple[Fitting, str]]
    """Each door, window, stair and pad, with the id of its Feature."""
    fixed: list[tuple[Fixture, str]]
    """The fixtures so far, with their ids."""

    def fix(self, battle: Battle, fixture: Fixture, thing: Thing) -> str:
        """Add a thing where the plan has this fixture, as the building's, and return its id."""
        whole, z = battle.things[self.building], self.site.z + self.plan.level(fixture.story)
        marks = (*thing.marks, part(self.building, fixture.story))
        owned = replace(thing, seat=whole.seat, army=whole.army, tl=whole.tl, marks=marks)
        placed = replace(owned, at=self.site.spot(fixture.at), z=z, facing=self.site.facing)
        name = battle.add(placed, f"{self.building}-{battle.next_number()}")
        self.fixed.append((fixture, name))
        return name


class Furnisher:
    """A subclass registers itself. Each is asked about every plan, in order of `rank`."""

    rank: ClassVar[int] = 0

    def __init_subclass__(cls) -> None:
        FURNISHERS.append(cls())
        FURNISHERS.sort(key=lambda each: (each.rank, type(each).__name__))

    def wares(self, rules: Rules) -> Iterable[Part]:
        """The gear that it sells. Each also gets the settings `story`, `x` and `y`.

        In `plan.fixtures`, such an entry has the Part's own name and every one of its settings.
        """
        return ()

    def settings(self, rules: Rules) -> Mapping[str, tuple[SpecField, ...]]:
        """More settings for gear that others sell, such as a "door", by its name."""
        return {}

    def draw(self, rng: Random, rules: Rules, tl: int) -> Iterable[Gear]:
        """For the `random` scenario: entries that are likely to be legal in a 4" building."""
        return ()

    def power(self, rules: Rules, plan: Plan, tl: int) -> int | None:
        """The Power that the plan has for its weapons, if this is what decides that."""
        return None

    def bill(self, rules: Rules, plan: Plan, tl: int) -> Iterable[Price | Fault]:
        return ()

    def install(self, battle: Battle, erected: Erected) -> None:
        """It is called for a plan with no faults."""


def power_of(rules: Rules, plan: Plan, tl: int) -> int:
    """What a plan has for its weapons."""
    supplies = [each.power(rules, plan, tl) for each in FURNISHERS]
    return next((it for it in supplies if it is not None), class_row(rules, plan.grade).power)
