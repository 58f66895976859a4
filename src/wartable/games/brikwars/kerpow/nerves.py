"""What Ker-Pow results do to a driver's Skill and spirits (§ 4.3.1)."""

from collections.abc import Iterator

from wartable.engine import Effect, Rolled, Steps
from wartable.games.brikwars.crew.aboard import driver_of
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.kerpow.states import DEMORALIZED
from wartable.games.brikwars.pieces import Mark, mark_of
from wartable.games.brikwars.profiles import Profile
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.strikes import Modifier, Strike

INSPIRED = "brikwars.ker-pow.inspired"
BOONS = {
    "skill": "+{} Skill",
    "armor": "+{} Armor",
    "move": '+{}" of Move',
    "close-combat": "+{} Close Combat bonus",
}
"""What 1 CP buys a Trooper (§ 7.1.2)."""
_MOST = 100


def add_to(battle: Battle, unit: str, trait: str, amount: int) -> None:
    old = mark_of(battle.units[unit], trait)
    battle.mark(unit, Mark(trait, amount=min(_MOST, amount + (old.amount if old else 0))))


class Inspire(Effect[Battle], frozen=True):
    unit: str
    boon: str

    def apply(self, battle: Battle) -> Steps:
        if self.unit in battle.units:
            gain = battle.rules.ker_pow.inspired
            add_to(battle, self.unit, f"inspired-{self.boon}", gain)
            text = f"{battle.label(self.unit)} gains {BOONS[self.boon].format(gain)}."
            battle.log(INSPIRED, text, battle.roller(self.unit))
        return ()


class _Tally(Trait):
    rule = INSPIRED
    rank = 80

    def amount(self, profile: Profile) -> int:
        return int(sum(mark.amount for mark in profile.marks if mark.trait == self.name))

    def caption(self, battle: Battle, mark: Mark) -> str:
        return f"Inspired: {BOONS[self.name.removeprefix('inspired-')].format(int(mark.amount))}"


class Keener(_Tally):
    name = "inspired-skill"

    def adjust(self, profile: Profile) -> None:
        profile.skill += self.amount(profile)


class Tougher(_Tally):
    name = "inspired-armor"

    def adjust(self, profile: Profile) -> None:
        if profile.armor:
            profile.armor += self.amount(profile)


class Quicker(_Tally):
    name = "inspired-move"

    def adjust(self, profile: Profile) -> None:
        profile.move += self.amount(profile)


class Fiercer(_Tally):
    name = "inspired-close-combat"

    def adjust(self, profile: Profile) -> None:
        profile.close_bonus += self.amount(profile)


class Bruised(_Tally):
    """The mark's `amount` counts the bruises."""

    name = "bruised"
    rule = "brikwars.ker-pow.bruised"

    def caption(self, battle: Battle, mark: Mark) -> str:
        return f"Bruised: −{-battle.rules.ker_pow.bruised * mark.amount:g} Skill"

    def adjust(self, profile: Profile) -> None:
        profile.skill += self.amount(profile) * profile.rules.ker_pow.bruised


class Demoralized(Trait):
    name = DEMORALIZED
    rule = "brikwars.ker-pow.demoralized"

    def caption(self, battle: Battle, mark: Mark) -> str:
        return "Demoralized: fails every Piloting Roll, and shoots badly"

    def modifiers(self, battle: Battle, strike: Strike) -> Iterator[Modifier]:
        if strike.mode.delivery == "shot":
            yield Modifier(battle.rules.ker_pow.demoralized, "demoralized", self.rule)


class DrunkDriving(Trait):
    name = "demoralized-driving"
    rule = Demoralized.rule
    universal = True
    theme = "machines"

    def fumbles(self, battle: Battle, machine: str, faces: Rolled) -> bool:
        driver = driver_of(battle, machine)
        return bool(driver and mark_of(battle.units[driver], DEMORALIZED))
