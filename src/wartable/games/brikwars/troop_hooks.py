"""The hooks of `Trait` that only specialists, command and irregulars call."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from wartable.games.brikwars.tables import Rules
    from wartable.games.brikwars.troop_types import TroopType


class TroopHooks:
    def troops(self, rules: "Rules") -> Iterable["TroopType"]:
        """Types of unit. It is asked of every trait, once."""
        return ()
