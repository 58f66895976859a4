"""All that the engine needs to know of a game."""

from dataclasses import dataclass
from typing import Any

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

    def begin(self, setup: Setup) -> Battlefield[Any]:
        """The battlefield before the first turn."""
        rules = self.tables.resolve(setup.rules)
        field = self.battlefield.begin(setup, rules)
        field.rules = rules
        return field

    def restore(self, setup: Setup, pieces: Pieces) -> Battlefield[Any]:
        """The battlefield that a record's pieces describe."""
        field = restore(self.battlefield, pieces, self.tables.resolve(setup.rules))
        if not field.fits(setup):
            raise BadInput("The record is damaged: its pieces do not go with its seats.")
        return field
