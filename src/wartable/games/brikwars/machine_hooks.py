"""The hooks of `Trait` that only machines and buildings call."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Sequence

    from wartable.engine import Fact, Step, Steps
    from wartable.games.brikwars.armory import Gear
    from wartable.games.brikwars.combat.chances import Hit, Outcome
    from wartable.games.brikwars.state import Battle
    from wartable.games.brikwars.strikes import Harm, Strike, Wound
    from wartable.games.brikwars.tables import Rules


class MachineHooks:
    def components(self, rules: "Rules") -> Iterable["Gear"]:
        """Kinds of item that machines are made of. It is asked of every trait, once."""
        return ()

    # Damage. These are called on the traits of the piece that suffers it.

    def locate(self, battle: "Battle", strike: "Strike") -> "Step | None":
        """A strike with no `spot` has reached it. The step leads to an Impact that has one."""
        return None

    def overcome(self, battle: "Battle", wound: "Wound", usual: "Steps") -> "Steps":
        """Its Armor Roll is beaten. `usual` destroys or stuns it."""
        return usual

    def outcome(
        self, battle: "Battle", harm: "Harm", hits: "tuple[Hit, ...]", usual: "Outcome"
    ) -> "Outcome":
        """For previews: the odds of what `overcome` does."""
        return usual

    def target_facts(self, battle: "Battle", strikes: "Sequence[Strike]") -> "Iterable[Fact]":
        """More lines for the preview of these prepared strikes at it."""
        return ()

    def driven_by(self, battle: "Battle", machine: str, usual: str) -> str:
        """Who drives it. `usual` is the unit at its controls, or empty."""
        return usual
