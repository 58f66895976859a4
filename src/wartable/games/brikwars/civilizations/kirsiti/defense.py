"""Dodging and parrying with the Farce (§ 9.5.1).

The question's topic is `farce-defense`, and its actions are `dodge` and `parry`.
"""

from collections.abc import Iterator, Sequence

from wartable.engine import (
    Action,
    Answer,
    Ask,
    Cue,
    Decision,
    Fact,
    Preview,
    Roll,
    Rolled,
    Step,
    Steps,
    Throw,
)
from wartable.games.brikwars.belongings import take
from wartable.games.brikwars.civilizations.kirsiti import guard, ricochet
from wartable.games.brikwars.civilizations.kirsiti.sabers import SABER
from wartable.games.brikwars.combat.attack import after_hit, after_miss, damage_of, harm_of
from wartable.games.brikwars.combat.chances import harm_outcome
from wartable.games.brikwars.combat.damage import felt
from wartable.games.brikwars.combat.skill import arithmetic, skill_result, skill_rolled
from wartable.games.brikwars.kerpow.stumps import Shatter
from wartable.games.brikwars.pieces import Mark
from wartable.games.brikwars.profiles import Profile
from wartable.games.brikwars.specialty import Specialty
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.strikes import SkillResult, Strike
from wartable.games.brikwars.wording import percent
from wartable.titles import StandingOrder

DODGE, PARRY = "brikwars.civ-kirsiti.dodge", "brikwars.civ-kirsiti.parry"
CONTEMPT = "brikwars.civ-kraan.contempt"
TOPIC = "farce-defense"
SCORNFUL = "contempt"
"""The trait of one who may block with a bare hand."""

_DODGE = Action("dodge", "Dodge", DODGE, hint="The easier roll. A dodged shot flies on.")
_PARRY = Action("parry", "Parry", PARRY, hint="It stops a shot dead, or cuts a weapon in two.")


def is_cuttable(strike: Strike) -> bool:
    """A bare limb is spared, and a LightSaber."""
    mode = strike.mode
    weapon = mode.gear.use == "blow" if mode.post else bool(mode.item)
    return mode.delivery == "blow" and weapon and mode.gear.key != SABER


class Defend(Ask[Battle], frozen=True):
    strike: Strike
    hit: SkillResult

    @property
    def unit(self) -> str:
        return str(self.strike.target)

    def needed(self, battle: Battle, action: str) -> int:
        margin = guard.margin_of(self.strike, self.hit.total)
        return margin + (1 if action == _DODGE.name else guard.parry_ur(battle, self.unit) or 0)

    def question(self, battle: Battle) -> Decision | None:
        if not battle.conscious(self.unit):
            return None
        armed = guard.parry_ur(battle, self.unit) is not None
        margin = guard.margin_of(self.strike, self.hit.total)
        prompt = (
            f"{battle.label(self.unit)} is hit by a margin of {margin} ({self.strike.mode.label})."
        )
        actions = (_DODGE, _PARRY) if armed else (_DODGE,)
        return Decision(battle.roller(self.unit), TOPIC, prompt, DODGE, actions)

    def answered(self, battle: Battle, answer: Answer) -> Steps:
        action = answer["action"]
        return (
            _Defense(self.strike, self.hit, action == _PARRY.name, self.needed(battle, action)),
        )

    def preview(self, battle: Battle, seat: int, answer: Answer) -> Preview:
        return tuple(self._facts(battle, answer["action"]))

    def _facts(self, battle: Battle, action: str) -> Iterator[Fact]:
        strike, needed, parries = self.strike, self.needed(battle, action), action == _PARRY.name
        chance, skill = guard.chance_of(battle, strike, needed), battle.profile(self.unit).skill
        skill += sum([each.value for each in guard.modifiers_of(battle, strike)])
        text = f"{percent(chance)}: {needed} or more on {skill}"
        yield Fact(action.capitalize(), text, PARRY if parries else DODGE, chance)
        if parries and is_cuttable(strike):
            yield Fact("If it works", f"the {strike.mode.gear.name} is cut in two", PARRY)
        if parries and (least := ricochet.needed(battle, strike, self.hit)) is not None:
            yield Fact("Ricochet", f"on {least} or more", ricochet.RULE)
        if harm := felt(battle, harm_of(strike, damage_of(battle, strike))):
            kill = harm_outcome(battle, harm).destroyed
            yield Fact(
                "If it fails", f"{percent(kill)} to be killed", harm.rule, kill, warning=True
            )


class _Defense(Roll[Battle], frozen=True):
    strike: Strike
    hit: SkillResult
    parries: bool
    needed: int

    def throw(self, battle: Battle) -> Throw | None:
        unit = str(self.strike.target)
        if unit not in battle.units:
            return None
        label, rule = ("parry", PARRY) if self.parries else ("dodge", DODGE)
        return Throw(battle.roller(unit), label, rule, battle.profile(unit).skill.dice)

    def rolled(self, battle: Battle, faces: Rolled) -> Steps:
        strike, unit = self.strike, str(self.strike.target)
        skill, modifiers = battle.profile(unit).skill, guard.modifiers_of(battle, strike)
        roll = skill_result(battle.rules, skill, faces, modifiers, self.needed)
        skill_rolled(battle, unit)
        battle.mark(unit, Mark(guard.Winded.name, turns=guard.defenses_made(battle, unit) + 1))
        scorns = roll.success and self._scorns(battle, roll)
        rule, cry = (PARRY, "Zzing!") if self.parries else (DODGE, "Whoosh!")
        news = "parried!" if self.parries else "dodged!"
        if scorns:
            rule, news, cry = CONTEMPT, "blocked with a bare hand, and a yawn!", "Pah!"
        text = (
            f"{battle.label(unit)} tries to {'parry' if self.parries else 'dodge'}: "
            f"{arithmetic(skill, faces, modifiers, roll)}, needing {self.needed}: "
            f"{news if roll.success else 'too slow.'}"
        )
        cue = Cue("pulse", unit, style="miss", text=cry) if roll.success else None
        dice = skill.shown(faces, "hit" if roll.success else "miss")
        battle.log(rule, text, battle.roller(unit), dice=dice, cue=cue)
        if not roll.success:
            return after_hit(battle, strike, self.hit)
        if self.parries:
            return self._parried(battle, roll)
        by_one = SkillResult(strike.mode.ur - 1, 0, success=False)
        return () if scorns else after_miss(battle, strike, by_one)

    def _scorns(self, battle: Battle, roll: SkillResult) -> bool:
        least = battle.rules.civ_kraan.contempt * guard.margin_of(self.strike, self.hit.total)
        traits = battle.profile(str(self.strike.target)).traits
        return SCORNFUL in traits.names and roll.total >= least

    def _parried(self, battle: Battle, roll: SkillResult) -> Steps:
        strike, mode = self.strike, self.strike.mode
        least = ricochet.needed(battle, strike, self.hit)
        if least is not None and roll.total >= least:
            return (ricochet.Redirect(strike),)
        if not is_cuttable(strike) or not battle.has(strike.attacker):
            return ()
        cue = Cue("pulse", strike.attacker, style="wreck", text="Snick!")
        text = f"{battle.label(strike.attacker)}'s {mode.gear.name} falls in two."
        battle.log(PARRY, text, cue=cue)
        if mode.post:
            return (Shatter(mode.post.machine, mode.item, 0),)
        take(battle, strike.attacker, mode.item)
        return ()


class Defense(Specialty):
    name = TOPIC
    rule = DODGE
    label = "Dodge and Parry"
    blurb = "Rolls Skill against each hit, at −2 for each earlier one in the round"
    standing_orders = (
        StandingOrder(TOPIC, "Farce defenses", (("dodge", "Dodge"), ("parry", "Parry"))),
        StandingOrder(ricochet.TOPIC, "Ricochets", (("redirect", "Always"), ("drop", "Never"))),
    )

    def adjust(self, profile: Profile) -> None:
        profile.thronged = True

    def defends(self, battle: Battle, strike: Strike, roll: SkillResult) -> Step | None:
        return Defend(strike, roll) if guard.can_defend(battle, strike) else None

    def let_through(
        self, battle: Battle, strikes: Sequence[Strike], usual: tuple[float, ...]
    ) -> Sequence[tuple[float, tuple[float, ...]]]:
        return guard.patterns(battle, strikes, usual)

    def target_facts(self, battle: Battle, strikes: Sequence[Strike]) -> Iterator[Fact]:
        for strike in [each for each in strikes if guard.can_defend(battle, each)][:1]:
            share = percent(guard.dodged_share(battle, strike))
            later = ", and fewer after the first" * (len(strikes) > 1)
            text = f"{share} of hits{later}. The odds count that"
            yield Fact("It dodges", text, DODGE, warning=True)
