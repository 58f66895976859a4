"""Influencing thought, and resisting that (§ SP.2.11).

The caster's player is asked the topic `sp-command`, whose actions are those of `commands.py` and
`pass`.
"""

from collections.abc import Iterator

from wartable.engine import (
    Action,
    Answer,
    Ask,
    Cue,
    Decision,
    Fact,
    Preview,
    Refusal,
    Roll,
    Rolled,
    Step,
    Steps,
    Throw,
)
from wartable.games.brikwars import wording
from wartable.games.brikwars.combat.skill import arithmetic, critical, skill_rolled, succeeds
from wartable.games.brikwars.folk.control import is_civilian
from wartable.games.brikwars.marvels.commands import (
    DANGER,
    RULE,
    Beholden,
    Obey,
    command_preview,
    commands,
    danger_of,
)
from wartable.games.brikwars.pieces import Mark, mark_of
from wartable.games.brikwars.powers.bearers import Bearer
from wartable.games.brikwars.powers.enduring import Charm, creator_of, end, lay, seat_of, use_up
from wartable.games.brikwars.powers.forecast import Odds
from wartable.games.brikwars.powers.kinds import Kind
from wartable.games.brikwars.powers.reactions import chances_to_react
from wartable.games.brikwars.powers.spells import Casting, Spell
from wartable.games.brikwars.powers.witnesses import Witness
from wartable.games.brikwars.rating import FAILURE, SUCCESS, luck_of, spread
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.strikes import Modifier, SkillResult
from wartable.games.brikwars.tables import Rules
from wartable.titles import StandingOrder

LASTING, RESIST = "brikwars.sp.influence-duration", "brikwars.sp.influence-resist"
TOPIC = "sp-command"
THREATENED = "about to be influenced"
"""A Note on a unit, or on none for an Area. Its `amount` is the most points that there may be."""

_COMMANDED = "commanded"
_AN_ATTACK = 0.2
"""As a share of what a unit is worth."""
_PASS = Action("pass", "No command", RULE)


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


class Influence(Kind):
    name = "influence"
    label = "Influence"
    rule = RULE
    hint = "You give it a command, unless its Skill roll comes to the points that are bought."
    rank = 52
    school = "influence"
    stat = "control"
    unwelcome = mental = True
    combines = False

    def suits(self, battle: Battle, piece: str) -> bool:
        line = battle.profile(piece).line if battle.conscious(piece) else None
        return bool(line and (line.living or line.nature == "droid"))

    def forbids(self, battle: Battle, spell: Spell) -> Refusal | None:
        alone = spell.target == spell.caster and not spell.area
        return Refusal(RULE, "It cannot influence itself.") if alone else None

    def most(self, battle: Battle, spell: Spell) -> int | None:
        unit = battle.units.get(str(spell.target))
        ours = unit and battle.team(unit.seat) == battle.team(battle.roller(spell.caster))
        return 1 if ours and not spell.area and not is_civilian(battle, str(spell.target)) else None

    def affect(self, battle: Battle, casting: Casting, piece: str) -> Steps:
        if piece == casting.spell.caster:
            return ()
        points, number = casting.units(self.name), casting.number * casting.spell.enduring
        if number:
            lay(battle, casting, Bearer(piece), Controlled.name, points)
            battle.note(_COMMANDED, piece)
        return (Command(piece, casting.seat, points, number),)

    def amount(self, spell: Spell, units: int) -> str:
        return f"{units} Influence"

    def facts(self, battle: Battle, odds: Odds) -> Iterator[Fact]:
        unit, friends = odds[0][1].spell.target, battle.rules.sp.influence_danger.friends
        if not isinstance(unit, str):
            return
        for label, danger, rule in (("Obeys", 0, RULE), ("Turns on a friend", friends, DANGER)):
            ways = [
                share * obeying(battle, unit, it.seat, it.bought[0], danger) for share, it in odds
            ]
            yield Fact(label, wording.percent(sum(ways)), rule, min(1, sum(ways)))

    def worth(self, battle: Battle, casting: Casting, piece: str) -> float:
        """At the least it loses its attack."""
        if not battle.profile(piece).salvos or mark_of(battle.units[piece], Beholden.name):
            return 0
        obeys = obeying(battle, piece, casting.seat, casting.bought[0])
        return -_AN_ATTACK * obeys * (1 + obeys * casting.spell.enduring)


class Command(Ask[Battle], frozen=True):
    unit: str
    seat: int
    points: int
    number: int = 0
    """Of the effect, if that endures."""
    again: bool = False
    """It is not the command that was cast, so the other side has yet to react."""

    def question(self, battle: Battle) -> Decision | None:
        if not battle.conscious(self.unit) or self.seat in battle.conceded:
            return None
        if self.number and not Bearer(self.unit).find(battle, Controlled.name, self.number):
            return None
        prompt = f"{battle.label(self.unit)} is open to your Influence of {self.points}."
        return Decision(self.seat, TOPIC, prompt, RULE, (*commands(battle, self.unit), _PASS))

    def answered(self, battle: Battle, answer: Answer) -> Steps:
        if answer["action"] == _PASS.name:
            return ()
        unit, obey = self.unit, Obey(self.unit, self.seat, answer)
        if is_willing(battle, unit, self.seat, danger := danger_of(battle, unit, answer)):
            battle.log(RULE, f"{battle.label(unit)} does not mind.", self.seat)
            return (obey,)
        reactions: Steps = ()
        if self.again and (creator := creator_of(battle, self.number)):
            battle.note(THREATENED, unit, amount=self.points)
            deed = f"gives {battle.label(unit)} another command"
            reactions = chances_to_react(battle, Spell("", "attack", creator, target=unit), deed)
        return (*reactions, _Resist(obey, self.points, danger, self.number))

    def preview(self, battle: Battle, seat: int, answer: Answer) -> Preview:
        if answer["action"] == _PASS.name:
            return ()
        danger = danger_of(battle, self.unit, answer)
        obeys = min(1, obeying(battle, self.unit, self.seat, self.points, danger))
        return (
            Fact("Obeys", wording.percent(obeys), RULE, obeys),
            Fact("Danger", f"+{danger} to its resistance", DANGER),
            *command_preview(battle, self.unit, answer),
        )


class _Resist(Roll[Battle], frozen=True):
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


class Controlled(Charm):
    name = "sp-controlled"
    rule = LASTING
    label = "Influence"
    school = "influence"
    stat = Influence.stat

    def caption(self, battle: Battle, mark: Mark) -> str:
        return f"Under Influence {mark.amount:g}"


class Puppeteer(Witness):
    name = "sp-puppeteer"
    rule = LASTING
    rank = -30  # After Durations are counted, and before anyone reacts.
    universal = True
    standing_orders = (
        StandingOrder(TOPIC, "Commands to those you influence", (("abstain", "Hold its fire"),)),
    )

    def in_force(self, rules: Rules) -> bool:
        return rules.sp.enabled

    def declared_effect(self, battle: Battle, casting: Casting) -> Steps:
        spell = casting.spell
        if Influence.name in spell.kinds:
            battle.note(THREATENED, "" if spell.area else str(spell.target), amount=casting.left)
        return ()

    def between_actions(self, battle: Battle) -> Steps:
        steps: list[Step] = []
        for name, unit in battle.units.items() if not battle.interlude else ():
            mark = mark_of(unit, Controlled.name)
            due = mark and seat_of(battle, Bearer(name), mark) == battle.mover
            if mark and due and not battle.noted(_COMMANDED, name):
                battle.note(_COMMANDED, name)
                steps.append(Command(name, battle.mover, int(mark.amount), mark.turns, again=True))
        return steps


class Steel(Kind):
    name = "resist"
    ability = Influence.name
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
