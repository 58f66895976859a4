"""Influencing thought (§ SP.2.11).

The caster's player is asked the topic `sp-command`, whose actions are those of `commands.py` and
`pass`.
"""

from collections.abc import Iterator

from wartable.engine import (
    Action,
    Answer,
    Ask,
    Decision,
    Fact,
    Preview,
    Refusal,
    Step,
    Steps,
)
from wartable.games.brikwars import wording
from wartable.games.brikwars.folk.control import is_civilian
from wartable.games.brikwars.marvels.commands import (
    RULE,
    Beholden,
    Obey,
    command_preview,
    commands,
)
from wartable.games.brikwars.marvels.dangers import DANGER, danger_of
from wartable.games.brikwars.marvels.resisting import (
    LASTING,
    THREATENED,
    Resist,
    is_willing,
    obeying,
)
from wartable.games.brikwars.pieces import Mark, mark_of
from wartable.games.brikwars.powers.bearers import Bearer
from wartable.games.brikwars.powers.enduring import Charm, creator_of, lay, seat_of
from wartable.games.brikwars.powers.forecast import Odds
from wartable.games.brikwars.powers.kinds import Kind
from wartable.games.brikwars.powers.reactions import chances_to_react
from wartable.games.brikwars.powers.spells import Casting, Spell
from wartable.games.brikwars.powers.witnesses import Witness
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.tables import Rules
from wartable.titles import StandingOrder

TOPIC = "sp-command"

_COMMANDED = "commanded"
_AN_ATTACK = 0.2
"""As a share of what a unit is worth."""
_PASS = Action("pass", "No command", RULE)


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
        return (*reactions, Resist(obey, self.points, danger, self.number))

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
