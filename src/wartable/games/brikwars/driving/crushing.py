"""Those in the open places of a vehicle that is rolling over (§ 4.2).

The question's topic is `rollover`, and its actions are `jump` and `stay`.
"""

from wartable.engine import (
    Action,
    Answer,
    Ask,
    Cue,
    Decision,
    Effect,
    Fact,
    Preview,
    Roll,
    Rolled,
    Steps,
    Throw,
)
from wartable.games.brikwars.combat.damage import DamageRoll
from wartable.games.brikwars.combat.skill import (
    arithmetic,
    skill_chance,
    skill_result,
    skill_rolled,
)
from wartable.games.brikwars.crew.aboard import berth_of, occupants
from wartable.games.brikwars.crew.jumping import JumpOut
from wartable.games.brikwars.driving.ground import ground_mass
from wartable.games.brikwars.physics.collisions import is_soft, multiplier
from wartable.games.brikwars.physics.impacts import impact
from wartable.games.brikwars.physics.strength import blox
from wartable.games.brikwars.pieces import NOBODY
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.strikes import Harm
from wartable.games.brikwars.victory import standing
from wartable.games.brikwars.wording import percent

RULE = "brikwars.crash.crushed"
_ACTIONS = Action("jump", "Jump clear", RULE), Action("stay", "Hang on", RULE)


def imperil(battle: Battle, machine: str, speed: float) -> Steps:
    return [
        _Peril(unit, machine, speed)
        for unit in occupants(battle, machine)
        if (berth := berth_of(battle, unit)) and berth.shelter == "open"
    ]


class _Peril(Effect[Battle], frozen=True):
    unit: str
    machine: str
    speed: float

    def apply(self, battle: Battle) -> Steps:
        unit, machine, speed = self.unit, self.machine, self.speed
        if battle.carrier(unit) != machine:
            return ()
        if not battle.conscious(unit):
            return (_Crush(unit, machine, speed),)
        seat = battle.units[unit].seat
        asked = seat != NOBODY and seat in standing(battle)
        return (JumpOrStay(unit, machine, speed) if asked else _Leap(unit, machine, speed),)


class JumpOrStay(Ask[Battle], frozen=True):
    unit: str
    machine: str
    speed: float

    def question(self, battle: Battle) -> Decision | None:
        if battle.carrier(self.unit) != self.machine:
            return None
        prompt = f"{battle.label(self.machine)} is rolling over onto {battle.label(self.unit)}!"
        return Decision(battle.roller(self.unit), "rollover", prompt, RULE, _ACTIONS)

    def answered(self, battle: Battle, answer: Answer) -> Steps:
        step = _Leap if answer["action"] == "jump" else _Crush
        return (step(self.unit, self.machine, self.speed),)

    def preview(self, battle: Battle, seat: int, answer: Answer) -> Preview:
        times = multiplier(battle, self.speed)
        crush = f"{battle.profile(self.machine).mass * times} damage"
        if answer["action"] == "stay":
            return (Fact("Crushed", crush, RULE, warning=True),)
        skill, ground = battle.profile(self.unit).skill, battle.place(self.unit)
        chance = skill_chance(battle.rules, skill, 0, battle.rules.crash.crushed)
        text = f"{percent(chance)}, for {ground_mass(battle, ground) * times} damage"
        return Fact("Jumps clear", text, RULE, chance), Fact("Otherwise", crush, RULE, warning=True)


class _Leap(Roll[Battle], frozen=True):
    unit: str
    machine: str
    speed: float

    def throw(self, battle: Battle) -> Throw | None:
        if battle.carrier(self.unit) != self.machine:
            return None
        dice = battle.profile(self.unit).skill.dice
        return Throw(battle.roller(self.unit), "Skill Roll", RULE, dice)

    def rolled(self, battle: Battle, faces: Rolled) -> Steps:
        unit, skill, ur = self.unit, battle.profile(self.unit).skill, battle.rules.crash.crushed
        roll = skill_result(battle.rules, skill, faces, (), ur)
        skill_rolled(battle, unit)
        text = (
            f"{battle.label(unit)} leaps: {arithmetic(skill, faces, (), roll)}, against {ur}: "
            f"{'clear!' if roll.success else 'too late!'}"
        )
        dice = skill.shown(faces, "hit" if roll.success else "miss")
        battle.log(RULE, text, battle.roller(unit), dice=dice)
        if roll.success:
            return (JumpOut(unit, self.speed),)
        return (_Crush(unit, self.machine, self.speed),)


class _Crush(Effect[Battle], frozen=True):
    unit: str
    machine: str
    speed: float

    def apply(self, battle: Battle) -> Steps:
        unit, machine = self.unit, self.machine
        if battle.carrier(unit) != machine:
            return ()
        mass, times = battle.profile(machine).mass, multiplier(battle, self.speed)
        name, seat = battle.label(machine), battle.roller(machine)
        text = f"{name} lands on {battle.label(unit)}: {blox(mass)} × {times} = {mass * times}."
        battle.log(RULE, text, seat, cue=Cue("pulse", unit, style="crash", text="Squish!"))
        parts = (impact(battle.rules, mass * times, soft=is_soft(battle, machine)),)
        return (DamageRoll(Harm(unit, parts, name, RULE, seat)),) if mass * times else ()
