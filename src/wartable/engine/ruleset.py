"""All that the engine needs to know of a game."""

from dataclasses import dataclass
from typing import Any, Self

from wartable.engine.battlefield import Battlefield
from wartable.engine.errors import BadInput
from wartable.engine.pieces import Pieces, restore
from wartable.engine.setup import Setup
from wartable.engine.tables import Tables


@dataclass(frozen=True, kw_only=True, eq=False)
class Ruleset:
    id: str
    tables: Tables[Any]
    battlefield: type[Battlefield[Any]]

    def played_as(self, setup: Setup) -> Self:
        """The game in the setup's mode."""
        return self

    def begin(self, setup: Setup) -> Battlefield[Any]:
        """The battlefield before the first turn."""
        rules = self.tables.resolve(setup.rules)
        field = self.played_as(setup).battlefield.begin(setup, rules)
        field.rules = rules
        return field

    def restore(self, setup: Setup, pieces: Pieces) -> Battlefield[Any]:
        """The battlefield that a record's pieces describe."""
        kind = self.played_as(setup).battlefield
        field = restore(kind, pieces, self.tables.resolve(setup.rules))
        if not field.fits(setup):
            raise BadInput("The record is damaged: its pieces do not go with its seats.")
        return field
