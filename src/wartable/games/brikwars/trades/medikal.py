"""Medikal Training (§ 7.2.7)."""

from collections.abc import Iterable
from functools import partial
from typing import ClassVar

from wartable.engine import (
    Answer,
    Die,
    Effect,
    Fact,
    Option,
    Preview,
    Refusal,
    Roll,
    Rolled,
    Steps,
    Throw,
)
from wartable.games.brikwars.crew.boarding import one_of
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.orders import Offer, Order, give_up_attack, whole_attack
from wartable.games.brikwars.profiles import Profile
from wartable.games.brikwars.specialty import Specialty
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.tables import Rules
from wartable.games.brikwars.trades import errands, sickbeds
from wartable.games.brikwars.trades.patients import (
    RULE,
    STABLE,
    THEME,
    Treated,
    corpses,
    pronounce,
    untreatable,
)
from wartable.games.brikwars.troop_types import TroopType
from wartable.games.brikwars.wording import percent

ACTION = "brikwars.specialty.medikal-action"
RESULTS = "brikwars.specialty.sickbay-results"
MEDIKIT = "medikit"
_FATAL = 1


def training_of(profile: Profile) -> "MedikalTraining | None":
    return next((it for it in profile.traits.members if isinstance(it, MedikalTraining)), None)


def _unready(battle: Battle, unit: str) -> Refusal | None:
    profile = battle.profile(unit)
    training = training_of(profile)
    if training is None:
        return Refusal(RULE, "It has no Medikal Training.")
    if training.needs_kit and not profile.having(MEDIKIT):
        return Refusal(ACTION, "It has no MediKit.")
    if training.needs_kit and profile.free_hands < 2:
        return Refusal(ACTION, "Surgery needs both hands free: stow or drop what it holds.")
    return whole_attack(battle, unit, ACTION)


def _needs(battle: Battle, unit: str) -> int:
    """The lowest face that saves a patient. No bonus makes up for a fatal one."""
    usual, training = battle.rules.specialty.medikal.needs, training_of(battle.profile(unit))
    bonus = training.bonus(battle.rules) if training else 0
    return max(usual - bonus, min(usual, _FATAL + 1))


def _sides(battle: Battle, unit: str) -> int:
    training = training_of(battle.profile(unit))
    assert training
    return training.die(battle.rules)


class Treat(Order):
    name = "treat"
    label = "Treat a fallen comrade"
    rule = RULE
    takes = "its attack"
    hint = "It walks to the patient first. There is only one try."
    rank = 15

    def offer(self, battle: Battle, unit: str) -> Offer:
        near = errands.within_a_move(battle, unit, corpses(battle))
        if near and (refusal := _unready(battle, unit)):
            return refusal
        return one_of("patient", "Patient", RULE, near, partial(self._patient, battle, unit))

    def carry_out(self, battle: Battle, unit: str, answer: Answer) -> Steps:
        corpse = answer["patient"]
        return (*errands.walk_up(battle, unit, corpse), Operate(unit, corpse))

    def preview(self, battle: Battle, unit: str, answer: Answer) -> Preview:
        corpse, sides = answer["patient"], _sides(battle, unit)
        needs = _needs(battle, unit)
        chance = min(1, max(0, sides - needs + 1) / sides)
        facts = [*errands.walk_facts(battle, unit, corpse)]
        if not sickbeds.bed_for(battle, corpse):
            text = f"{percent(chance)}: {needs} or more on 1d{sides}"
            return (*facts, Fact("Saved", text, RULE, chance))
        again = max(0, 1 - chance - _FATAL / sides)
        saved, stable = chance * (1 + again), again * again
        text = f"{percent(saved)}: {needs} or more on 1d{sides}, with a second try"
        return (
            *facts,
            Fact("Saved", text, sickbeds.SICKBAY, saved),
            Fact("Stable, but out of the battle", percent(stable), RESULTS, stable),
        )

    def _patient(self, battle: Battle, unit: str, corpse: str) -> Option | Refusal:
        refusal = untreatable(battle, unit, corpse, abed=bool(sickbeds.bed_for(battle, corpse)))
        refusal = refusal or errands.out_of_reach(battle, unit, corpse)
        return refusal or Option(corpse, battle.label(corpse))


class Operate(Effect[Battle], frozen=True):
    """A unit with Medikal Training treats a corpse that it touches, in place of attacking."""

    unit: str
    corpse: str

    def apply(self, battle: Battle) -> Steps:
        unit, corpse = self.unit, self.corpse
        if not errands.arrived(battle, unit, corpse) or _unready(battle, unit):
            return ()
        bed = sickbeds.bed_for(battle, corpse)
        if untreatable(battle, unit, corpse, abed=bool(bed)):
            return ()
        give_up_attack(battle, unit)
        roll = _Surgery(unit, corpse, _sides(battle, unit), spare_rolls=int(bool(bed)), bed=bed)
        return (*sickbeds.tuck_in(battle, corpse, bed), roll) if bed else (roll,)


class _Surgery(Roll[Battle], frozen=True):
    unit: str
    corpse: str
    sides: int
    spare_rolls: int
    bed: str

    @property
    def rule(self) -> str:
        return sickbeds.SICKBAY if self.bed else RULE

    def throw(self, battle: Battle) -> Throw | None:
        if self.unit not in battle.units or self.corpse not in battle.things:
            return None
        return Throw(battle.roller(self.unit), "treatment", self.rule, (self.sides,))

    def rolled(self, battle: Battle, faces: Rolled) -> Steps:
        unit, corpse, face = self.unit, self.corpse, faces[0]
        needs, patient = _needs(battle, unit), battle.label(corpse)
        text = (
            f"{battle.label(unit)} sets about {patient} with a rubber mallet: "
            f"1d{self.sides} rolled {face}, needing {needs}."
        )
        dice = (Die(self.sides, face, "hit" if face >= needs else "miss"),)
        battle.log(self.rule, text, battle.roller(unit), dice=dice)
        if face >= needs and (training := training_of(battle.profile(unit))):
            return training.saves(battle, unit, corpse)
        if face <= _FATAL or not self.bed:
            return (Treated(corpse, False),)
        if self.spare_rolls:
            return (_Surgery(unit, corpse, self.sides, self.spare_rolls - 1, self.bed),)
        pronounce(battle, corpse, STABLE)
        battle.log(RESULTS, f"{patient} is stable, and will spend the battle eating ice cream.")
        return ()


class MedikalTraining(Specialty):
    """A subclass may practise with another die, or with no kit."""

    name = "medikal-training"
    rule = RULE
    label = "Medikal Training"
    blurb = "Revives fallen comrades"
    aliases: ClassVar[tuple[str, ...]] = ("medical training",)
    orders = (Treat(),)
    needs_kit: ClassVar[bool] = True
    """And both hands free."""

    def die(self, rules: Rules) -> int:
        return rules.specialty.medikal.die

    def bonus(self, rules: Rules) -> int:
        return 0

    def saves(self, battle: Battle, unit: str, corpse: str) -> Steps:
        """What follows a good roll."""
        return (Treated(corpse, True),)

    def issues(self, rules: Rules, tl: int, line: TroopType) -> Iterable[str]:
        return (MEDIKIT,) if self.needs_kit and OwnKit.name not in line.traits else ()

    def deployed(self, battle: Battle, unit: str) -> None:
        battle.bring_in(THEME)

    def nurses(self, battle: Battle, unit: str) -> bool:
        return True


class OwnKit(Trait):
    """A type that has it is issued no MediKit, and may buy one."""

    name = "buys-own-kit"
    rule = ACTION
