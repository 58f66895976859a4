"""A hit on something tiny may turn out to have been a hair off (§ 3.1.1, Table 3.1)."""

from collections.abc import Iterator

from msgspec.structs import replace

from wartable.engine import (
    Action,
    Answer,
    Ask,
    Decision,
    Die,
    Fact,
    Preview,
    Roll,
    Rolled,
    Steps,
    Throw,
)
from wartable.games.brikwars.combat.attack import Impact
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.pieces import DOT
from wartable.games.brikwars.ranged.landings import Scatter
from wartable.games.brikwars.rating import SUCCESS
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.strikes import SkillResult, Strike
from wartable.games.brikwars.tables import Rules
from wartable.games.brikwars.wording import percent
from wartable.tabletop import within

RULE = "brikwars.ranged.small-target"
_PRECISE_FACE = 1
_ACTIONS = (Action("roll", "Demand the roll", RULE), Action("pass", "Let it hit", RULE))


def _is_tiny(battle: Battle, strike: Strike) -> bool:
    thing = battle.things.get(strike.target) if isinstance(strike.target, str) else None
    return thing is not None and strike.mode.delivery != "blow" and within(2 * thing.radius, DOT)


def _slip_chance(battle: Battle) -> float:
    faces = battle.rules.ranged.missed_by.small_target
    return sum(missed_by > 0 for missed_by in faces) / len(faces)


class SmallTarget(Trait):
    name = "small-target"
    rule = RULE
    rank = 90
    universal = True

    def in_force(self, rules: Rules) -> bool:
        return rules.ranged.small_target

    def on_hit(self, battle: Battle, strike: Strike, roll: SkillResult, usual: Steps) -> Steps:
        if roll.luck == SUCCESS or not _is_tiny(battle, strike):
            return usual
        return (Doubt(strike, tuple(usual)),)

    def facts(self, battle: Battle, strike: Strike) -> Iterator[Fact]:
        if _is_tiny(battle, strike) and not strike.missed_by:
            text = f"a hit that is doubted slips {percent(_slip_chance(battle))} of the time"
            yield Fact("Small target", text, RULE, warning=True)


class Doubt(Ask[Battle], frozen=True):
    """`hit` are the steps of the hit, if it stands."""

    strike: Strike
    hit: Steps

    def question(self, battle: Battle) -> Decision | None:
        target = self.strike.target
        seat = Scatter(battle, self.strike).chooser() if battle.has(target) else None
        if seat is None:
            return None
        prompt = f"{battle.label(target)} is tiny. Was that really a hit?"
        return Decision(seat, "small-target", prompt, RULE, _ACTIONS)

    def answered(self, battle: Battle, answer: Answer) -> Steps:
        seat = Scatter(battle, self.strike).chooser()
        if answer["action"] == "pass" or seat is None:
            return self.hit
        return (SmallTargetRoll(seat, self.strike, self.hit),)

    def preview(self, battle: Battle, seat: int, answer: Answer) -> Preview:
        if answer["action"] == "pass":
            return ()
        slip, more = _slip_chance(battle), battle.rules.ranged.missed_by.precise - 1
        return (
            Fact("Miss", percent(slip), RULE, slip),
            Fact(f"{percent(more)} more damage", percent(1 / 6), RULE, 1 / 6, warning=True),
        )


class SmallTargetRoll(Roll[Battle], frozen=True):
    seat: int
    strike: Strike
    hit: Steps

    def throw(self, battle: Battle) -> Throw | None:
        there = battle.has(self.strike.target)
        return Throw(self.seat, "Small Target Roll", RULE, (6,)) if there else None

    def rolled(self, battle: Battle, faces: Rolled) -> Steps:
        table, face = battle.rules.ranged.missed_by, faces[0]
        missed_by, precise = table.small_target[face - 1], face == _PRECISE_FACE
        verdict = f"dead centre, for damage × {table.precise:g}!" if precise else "on target."
        if missed_by:
            verdict = f"a hair off, with a MissedBy of {missed_by:g}."
        dice = (Die(6, face, "miss" if missed_by else "hit"),)
        battle.log(RULE, f"Small target: 1d6 rolled {face}: {verdict}", self.seat, dice=dice)
        if missed_by:
            return self._miss(battle, replace(self.strike, missed_by=missed_by))
        return [
            Impact(_sharpened(step.strike, table.precise))
            if precise and isinstance(step, Impact)
            else step
            for step in self.hit
        ]

    def _miss(self, battle: Battle, strike: Strike) -> Steps:
        steps: Steps = ()
        for trait in strike.mode.traits[Trait.on_miss]:
            steps = trait.on_miss(battle, strike, SkillResult(strike.mode.ur, 0, False), steps)
        return steps


def _sharpened(strike: Strike, times: float) -> Strike:
    parts = tuple([replace(part, times=part.times * times) for part in strike.mode.parts])
    return replace(strike, mode=replace(strike.mode, parts=parts))
