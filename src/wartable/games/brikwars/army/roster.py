"""A whole force, read, for the rules that judge one entry by the others."""

from collections.abc import Iterator
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from wartable.forces import Force
from wartable.forces.force import Spec
from wartable.forces.settings import read_spec
from wartable.games.brikwars.army import wares
from wartable.games.brikwars.army.entries import Entry, entry_of
from wartable.games.brikwars.hooks import Trait, every_trait
from wartable.games.brikwars.rows import MOST_TEKLEVEL
from wartable.games.brikwars.tables import Rules


class Member(NamedTuple):
    place: int
    """In the force's list: its own, or that of the outermost entry that carries it."""
    entry: Entry
    number: int
    """How many there are in all."""
    carrier: Entry | None


class Discount(NamedTuple):
    """What a rule takes off the price of all of one entry, at its `place` in the force's list."""

    place: int
    label: str
    cp: int


class Roster(Struct, frozen=True):
    rules: Rules
    tl: int
    settings: Spec
    """Every key of `wares.army_settings`."""
    entries: tuple[Entry, ...]

    @property
    def cp(self) -> int:
        listed = sum([entry.cp * entry.count for entry in self.entries])
        return listed - sum([each.cp for each in self.discounts()])

    @property
    def budget(self) -> int:
        """The agreed limit, or its own price if there is none."""
        budget = self.rules.setup.budget
        return budget.limit if budget.mode == "capped" else self.cp

    def discounts(self) -> list[Discount]:
        found: list[Discount] = []
        for trait in every_trait()[Trait.discounts]:
            found += [each for each in trait.discounts(self, tuple(found)) if each.cp]
        return found

    def members(self) -> Iterator[Member]:
        """Every entry, carried or not."""
        for place, entry in enumerate(self.entries):
            yield from _members(Member(place, entry, entry.count, None))


def roster_of(rules: Rules, force: Force) -> Roster:
    """BadInput for a name or a setting that means nothing."""
    fields = wares.army_settings(rules)
    settings = {each.name: each.default for each in fields} | read_spec(force.spec, fields)
    tl = min(max(int(settings["teklevel"]), 0), MOST_TEKLEVEL)

    def read(tables: Rules) -> Roster:
        entries = [entry_of(tables, tl, each) for each in force.units]
        return Roster(rules, tl, settings, tuple(entries))

    roster, tables = read(rules), rules
    for trait in every_trait()[Trait.buys_under]:
        tables = trait.buys_under(replace(roster, rules=tables)) or tables
    return roster if tables is rules else read(tables)


def _members(member: Member) -> Iterator[Member]:
    yield member
    for each in member.entry.carried:
        yield from _members(Member(member.place, each, member.number * each.count, member.entry))
