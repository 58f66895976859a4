"""Skill Rolls, and the modifiers that every attack has (§ 1.4, 3.1.2)."""

from collections.abc import Iterator, Sequence

from wartable.engine import Rolled
from wartable.games.brikwars import wording
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.rating import SUCCESS, Luck, Rating, luck_of, spread
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.strikes import Modifier, SkillResult, Strike
from wartable.games.brikwars.tables import Rules
from wartable.tabletop.measuring import TOLERANCE


def critical(rules: Rules, dice: tuple[int, ...], faces: Rolled) -> Luck:
    return luck_of(dice, faces) if rules.dice.criticals else 0


def succeeds(total: int, luck: Luck, needed: int) -> bool:
    """`brikwars.skill.roll`."""
    return luck == SUCCESS if luck else total >= needed


def skill_result(
    rules: Rules, skill: Rating, faces: Rolled, modifiers: Sequence[Modifier], needed: int
) -> SkillResult:
    total = skill.total(faces) + sum([each.value for each in modifiers])
    luck = critical(rules, skill.dice, faces)
    return SkillResult(total, luck, succeeds(total, luck, needed))


def skill_chance(rules: Rules, skill: Rating, modifier: int, needed: int) -> float:
    return sum(
        chance
        for total, luck, chance in spread(skill)
        if succeeds(total + modifier, luck if rules.dice.criticals else 0, needed)
    )


def failures(rules: Rules, skill: Rating, modifier: int, needed: int) -> list[tuple[int, float]]:
    """Each modified total that fails, with its chance."""
    return [
        (total + modifier, chance)
        for total, luck, chance in spread(skill)
        if not succeeds(total + modifier, luck if rules.dice.criticals else 0, needed)
    ]


def arithmetic(
    skill: Rating, faces: Rolled, modifiers: Sequence[Modifier], roll: SkillResult
) -> str:
    """`1d6 rolled 4, still target +1 = 5`."""
    text = wording.rolled(skill, faces, roll.luck)
    total = str(roll.total).replace("-", "−")
    return f"{text}{wording.listed(modifiers)} = {total}" if modifiers else text


class SkillModifiers(Trait):
    name = "skill-modifiers"
    rule = "brikwars.skill.roll"
    universal = True

    def modifiers(self, battle: Battle, strike: Strike) -> Iterator[Modifier]:
        table = battle.rules.skill
        if strike.mode.gear.tl > battle.units[strike.attacker].tl:
            yield Modifier(table.teklevel, "unfamiliar TekLevel", "brikwars.skill.teklevel")
        if _is_still(battle, strike):
            yield Modifier(table.still_target, "still target", "brikwars.skill.still-target")
        if steps := _strides(_target_travel(battle, strike), table.fast_target):
            yield Modifier(-steps, "fast target", "brikwars.skill.fast-target")
        travelled = battle.activation(strike.attacker).distance if strike.occasion == "turn" else 0
        if steps := _strides(travelled, table.fast_attacker):
            yield Modifier(-steps, "fast attacker", "brikwars.skill.fast-attacker")


def _is_still(battle: Battle, strike: Strike) -> bool:
    if strike.target_travel:
        return False
    unit = battle.units.get(strike.target) if isinstance(strike.target, str) else None
    return unit.still if unit else not _target_travel(battle, strike)


def _target_travel(battle: Battle, strike: Strike) -> float:
    """A coasting object has an activation too."""
    if strike.target_travel is not None:
        return strike.target_travel
    return battle.latest_travel(strike.target) if isinstance(strike.target, str) else 0


def _strides(inches: float, stride: float) -> int:
    return int((inches + TOLERANCE) // stride)
