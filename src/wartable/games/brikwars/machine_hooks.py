"""The hooks of `Trait` that only machines and buildings call."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from wartable.games.brikwars.armory import Gear
    from wartable.games.brikwars.state import Battle
    from wartable.games.brikwars.tables import Rules


class MachineHooks:
    def components(self, rules: "Rules") -> Iterable["Gear"]:
        """Kinds of item that machines are made of. It is asked of every trait, once."""
        return ()

    def driven_by(self, battle: "Battle", machine: str, usual: str) -> str:
        """Who drives it. `usual` is the unit at its controls, or empty."""
        return usual
