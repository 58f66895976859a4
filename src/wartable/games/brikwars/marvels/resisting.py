"""Resisting a command, with Skill and with SP (§ SP.2.11)."""

from collections.abc import Iterator

from wartable.engine import (
    Cue,
    Fact,
    Refusal,
    Roll,
    Rolled,
    Steps,
    Throw,
)
from wartable.games.brikwars.combat.skill import arithmetic, critical, skill_rolled, succeeds
from wartable.games.brikwars.folk.control import is_civilian
from wartable.games.brikwars.marvels.commands import (
    RULE,
    Obey,
)
from wartable.games.brikwars.marvels.dangers import DANGER
from wartable.games.brikwars.pieces import Mark
from wartable.games.brikwars.powers.bearers import Bearer
from wartable.games.brikwars.powers.enduring import Charm, end, lay, use_up
from wartable.games.brikwars.powers.forecast import Odds
from wartable.games.brikwars.powers.kinds import Kind
from wartable.games.brikwars.powers.spells import Casting, Spell
from wartable.games.brikwars.rating import FAILURE, SUCCESS, luck_of, spread
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.strikes import Modifier, SkillResult

LASTING, RESIST = "brikwars.sp.influence-duration", "brikwars.sp.influence-resist"
THREATENED = "about to be influenced"
"""A Note on a unit, or on none for an Area. Its `amount` is the most points that there may be."""


def is_willing(battle: Battle, unit: str, seat: int, danger: int) -> bool:
    if is_civilian(battle, unit):
        return danger < battle.rules.sp.influence_danger.itself
    return battle.team(battle.units[unit].seat) == battle.team(seat)


def resolve_of(battle: Battle, unit: str) -> int:
    return int(sum([it.amount for it in battle.units[unit].marks if it.trait == Steeled.name]))


def obeying(battle: Battle, unit: str, seat: int, points: int, danger: int = 0) -> float:
    """The chance that a unit fails to resist."""
    if is_willing(battle, unit, seat, danger):
        return 1
    bonus, fumbles = danger + resolve_of(battle, unit), battle.rules.dice.criticals
    return sum(
        chance
        for total, luck, chance in spread(battle.profile(unit).skill)
        if not succeeds(total + bonus, 0 if luck == FAILURE and not fumbles else luck, points)
    )


class Resist(Roll[Battle], frozen=True):
    obey: Obey
    points: int
    danger: int
    number: int

    def throw(self, battle: Battle) -> Throw | None:
        unit = self.obey.unit
        if not battle.conscious(unit):
            return None
        return Throw(
            battle.roller(unit), "resisting Influence", RULE, battle.profile(unit).skill.dice
        )

    def rolled(self, battle: Battle, faces: Rolled) -> Steps:
        unit, skill = self.obey.unit, battle.profile(self.obey.unit).skill
        bonuses = (
            Modifier(self.danger, "danger", DANGER),
            Modifier(resolve_of(battle, unit), "resolve", RESIST),
        )
        modifiers = [each for each in bonuses if each.value]
        luck = (
            SUCCESS
            if luck_of(skill.dice, faces) == SUCCESS
            else critical(battle.rules, skill.dice, faces)
        )
        total = skill.total(faces) + sum([each.value for each in modifiers])
        roll = SkillResult(total, luck, succeeds(total, luck, self.points))
        skill_rolled(battle, unit)
        use_up(battle, Bearer(unit), Steeled.name)
        battle.notes = tuple([it for it in battle.notes if it.kind != THREATENED])
        text = (
            f"{battle.label(unit)} resists: {arithmetic(skill, faces, modifiers, roll)}, against "
            f"Influence {self.points}: {'it shakes it off!' if roll.success else 'it obeys.'}"
        )
        cue = Cue("pulse", unit, style="spell", text="No!" if roll.success else "Yes, master")
        dice = skill.shown(faces, "hit" if roll.success else "miss")
        battle.log(RULE, text, battle.roller(unit), dice=dice, cue=cue)
        if not roll.success:
            return (self.obey,)
        if self.number:
            battle.log(LASTING, f"The control of {battle.label(unit)} is broken.")
        return end(battle, Bearer(unit), self.number) if self.number else ()


class Steel(Kind):
    name = "resist"
    ability = "influence"
    label = "Resist Influence"
    rule = RESIST
    hint = "Each SP adds 2 to its own roll, or 1 to another's."
    rank = 5
    school = "influence"
    area = duration = "never"
    combines = False

    def suits(self, battle: Battle, piece: str) -> bool:
        return battle.conscious(piece) and bool(threat_to(battle, piece))

    def forbids(self, battle: Battle, spell: Spell) -> Refusal | None:
        early = spell.occasion != "attack"
        return Refusal(RESIST, "That is a reaction to an Influence.") if early else None

    def affect(self, battle: Battle, casting: Casting, piece: str) -> Steps:
        lay(battle, casting, Bearer(piece), Steeled.name, self._bonus(battle, casting))
        text = f"{battle.label(piece)} resists at +{resolve_of(battle, piece)}."
        battle.log(RESIST, text, casting.seat)
        return ()

    def amount(self, spell: Spell, units: int) -> str:
        return f"{units} SP of resistance"

    def facts(self, battle: Battle, odds: Odds) -> Iterator[Fact]:
        bonus = self._bonus(battle, max(odds, key=lambda each: each[0])[1])
        yield Fact("Resistance", f"+{bonus}", RESIST)

    def worth(self, battle: Battle, casting: Casting, piece: str) -> float:
        points, skill = threat_to(battle, piece), battle.profile(piece).skill
        bonus = self._bonus(battle, casting)
        return 0.5 * sum([it for total, _, it in spread(skill) if total < points <= total + bonus])

    def _bonus(self, battle: Battle, casting: Casting) -> int:
        table, spell = battle.rules.sp.influence_resist, casting.spell
        return casting.units(self.name) * (
            table.own if spell.target == spell.caster else table.other
        )


def threat_to(battle: Battle, unit: str) -> float:
    return max(
        [it.amount for piece in (unit, "") for it in battle.noted(THREATENED, piece)], default=0
    )


class Steeled(Charm):
    name = "sp-steeled"
    rule = RESIST
    label = "Resolve"
    school = "influence"
    stat = "resolve"

    def caption(self, battle: Battle, mark: Mark) -> str:
        return f"Resists Influence at +{mark.amount:g}"
