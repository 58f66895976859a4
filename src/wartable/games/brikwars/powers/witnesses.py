"""The hooks by which a rule hears of an effect."""

from collections.abc import Iterable, Sequence

from wartable.engine import Fact, Steps
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.powers.spells import Casting
from wartable.games.brikwars.state import Battle


class Witness(Trait):
    """It is told of the effects of a unit that has it."""

    def declared_effect(self, battle: Battle, casting: Casting) -> Steps:
        """The SP are spent, and none has been assigned."""
        return ()

    def took_effect(self, battle: Battle, casting: Casting, pieces: Sequence[str]) -> None:
        """The effect is about to act on these."""

    def effect_facts(self, battle: Battle, casting: Casting) -> Iterable[Fact]:
        """More lines for its preview."""
        return ()


def witnesses(battle: Battle, unit: str) -> list[Witness]:
    traits = battle.profile(unit).traits.members if unit in battle.units else ()
    return [trait for trait in traits if isinstance(trait, Witness)]
