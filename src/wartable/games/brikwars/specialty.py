"""A trait that a type of troop is known for (§ 7.2)."""

from typing import ClassVar

from wartable.games.brikwars.hooks import Trait, Traits
from wartable.games.brikwars.tables import Rules


class Specialty(Trait):
    label: ClassVar[str]
    blurb: ClassVar[str]
    """What it does, in a line, for cards and the builder."""
    aliases: ClassVar[tuple[str, ...]] = ()
    contains: ClassVar[tuple[str, ...]] = ()
    """The names of those that are worth nothing beside it."""

    def price(self, rules: Rules) -> int | None:
        """None if a design cannot take it (`brikwars.troop.add-specialty`)."""
        return rules.troop.add_specialty.get(self.name)


def specialties_in(traits: Traits) -> list[Specialty]:
    return [trait for trait in traits.members if isinstance(trait, Specialty)]
