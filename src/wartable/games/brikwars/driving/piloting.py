"""Piloting Rolls (§ 4.2)."""

from itertools import product

from wartable.engine import Roll, Rolled, Step, Steps, Throw
from wartable.games.brikwars.combat.skill import arithmetic, skill_result, skill_rolled
from wartable.games.brikwars.crew.aboard import driver_of
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.rating import Rating
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.strikes import Modifier, SkillResult

HARSH_TURN = "brikwars.drive.harsh-turn"


class _Test:
    """The figures of one roll. With no driver there is no Skill, and it fails."""

    def __init__(self, battle: Battle, machine: str, ur: int) -> None:
        self.battle, self.machine, self.driver = battle, machine, driver_of(battle, machine)
        self.skill = battle.profile(self.driver).skill if self.driver else Rating()
        profile = battle.profile(machine)
        self.traits, drive = profile.traits, profile.drive
        self.ur = ur * (drive.piloting_ur_times if drive else 1)
        self.modifiers = list[Modifier]()
        if drive and drive.piloting:
            self.modifiers.append(Modifier(drive.piloting, "handling", "brikwars.vehicle.handling"))
        for trait in self.traits[Trait.piloting_modifiers]:
            self.modifiers += trait.piloting_modifiers(battle, machine)

    def result(self, faces: Rolled) -> SkillResult:
        battle, machine = self.battle, self.machine
        roll = skill_result(battle.rules, self.skill, faces, self.modifiers, self.ur)
        traits = self.traits[Trait.fumbles]
        if not self.driver or any(trait.fumbles(battle, machine, faces) for trait in traits):
            return SkillResult(roll.total, -1, False)
        return roll


def piloting_chance(battle: Battle, machine: str, ur: int) -> float:
    test = _Test(battle, machine, ur)
    # Traits look at single dice, so the throws are listed; those in another order are merged.
    throws: dict[Rolled, float] = {(): 1.0}
    for count, sides in enumerate(test.skill.dice):
        alike = len(set(test.skill.dice[: count + 1])) == 1
        longer: dict[Rolled, float] = {}
        for (faces, chance), face in product(throws.items(), range(1, sides + 1)):
            key = tuple(sorted((*faces, face))) if alike else (*faces, face)
            longer[key] = longer.get(key, 0) + chance / sides
        throws = longer
    return sum([chance for faces, chance in throws.items() if test.result(faces).success])


class PilotingRoll(Roll[Battle], frozen=True):
    """If it `upsets` the machine, `Trait.loses_control` has a say in what failure brings."""

    machine: str
    ur: int
    rule: str
    success: tuple[Step, ...] = ()
    failure: tuple[Step, ...] = ()
    upsets: bool = True

    def throw(self, battle: Battle) -> Throw | None:
        if self.machine not in battle.things:
            return None
        test = _Test(battle, self.machine, self.ur)
        seat = battle.roller(test.driver or self.machine)
        return Throw(seat, "Piloting Roll", self.rule, test.skill.dice)

    def rolled(self, battle: Battle, faces: Rolled) -> Steps:
        test = _Test(battle, self.machine, self.ur)
        roll, name = test.result(faces), battle.label(self.machine)
        skill_rolled(battle, test.driver)
        text = f"Nobody is driving {name}, so its Piloting Roll fails."
        if test.driver:
            text = (
                f"{battle.label(test.driver)} wrestles with {name}: "
                f"{arithmetic(test.skill, faces, test.modifiers, roll)}, against UR {test.ur}: "
                f"{'held it!' if roll.success else 'lost it!'}"
            )
        dice = test.skill.shown(faces, "hit" if roll.success else "miss")
        battle.log(self.rule, text, battle.roller(test.driver or self.machine), dice=dice)
        if roll.success:
            return self.success
        steps: Steps = self.failure
        for trait in test.traits[Trait.loses_control] if self.upsets else ():
            steps = trait.loses_control(battle, self.machine, steps)
        return steps
