"""Skill Rolls, and the modifiers that every attack has (§ 1.4, 3.1.2)."""

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache

from wartable.engine import Rolled
from wartable.engine.exact import whole
from wartable.games.brikwars import wording
from wartable.games.brikwars.driving.speed import speed_of
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.rating import FAILURE, SUCCESS, Luck, Rating, luck_of, spread
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.strikes import Modifier, SkillResult, Strike
from wartable.games.brikwars.tables import Rules
from wartable.tabletop.measuring import TOLERANCE


def critical(rules: Rules, dice: tuple[int, ...], faces: Rolled, fails: int = 0) -> Luck:
    """`fails` is that of a Profile."""
    if fails and faces and max(faces) <= fails:
        return FAILURE
    return luck_of(dice, faces) if rules.dice.criticals else 0


@lru_cache(maxsize=1024)
def lucky_spread(
    rules: Rules, rolled: Rating, fails: int = 0
) -> tuple[tuple[int, Luck, float], ...]:
    """Each total and its luck, as `critical` judges it, with their exact chance."""
    lucky = rules.dice.criticals
    found: list[tuple[int, Luck, float]] = []
    low = Rating(tuple([min(faces, fails) for faces in rolled.dice]), rolled.bonus)
    share = math.prod(low.dice) / whole(math.prod(rolled.dice)) if rolled.dice else 0
    failing = {total: chance * share for total, _, chance in spread(low)} if share else {}
    for total, luck, chance in spread(rolled):
        if total in failing:
            found.append((total, FAILURE, failing[total]))
        if not math.isclose(chance, lost := failing.get(total, 0)):
            found.append((total, luck if lucky else 0, chance - lost))
    return tuple(found)


def fails_on(battle: Battle, strike: Strike) -> int:
    """The `fails` of the machine whose weapon makes the strike."""
    post = strike.mode.post
    return battle.profile(post.machine).fails if post and post.machine in battle.things else 0


def succeeds(total: int, luck: Luck, needed: int) -> bool:
    """`brikwars.skill.roll`."""
    return luck == SUCCESS if luck else total >= needed


def skill_result(
    rules: Rules,
    skill: Rating,
    faces: Rolled,
    modifiers: Sequence[Modifier],
    needed: int,
    fails: int = 0,
) -> SkillResult:
    total = skill.total(faces) + sum([each.value for each in modifiers])
    luck = critical(rules, skill.dice, faces, fails)
    return SkillResult(total, luck, succeeds(total, luck, needed))


def skill_rolled(battle: Battle, unit: str) -> None:
    """Call it after a roll of a unit's Skill that is not an attack's."""
    for trait in battle.profile(unit).traits[Trait.rolled_skill] if unit in battle.units else ():
        trait.rolled_skill(battle, unit)


def skill_chance(rules: Rules, skill: Rating, modifier: int, needed: int, fails: int = 0) -> float:
    return sum(
        chance
        for total, luck, chance in lucky_spread(rules, skill, fails)
        if succeeds(total + modifier, luck, needed)
    )


def failures(
    rules: Rules, skill: Rating, modifier: int, needed: int, fails: int = 0
) -> list[tuple[int, float]]:
    """Each modified total that fails, with its chance."""
    return [
        (total + modifier, chance)
        for total, luck, chance in lucky_spread(rules, skill, fails)
        if not succeeds(total + modifier, luck, needed)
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
    if not unit and isinstance(strike.target, str) and speed_of(battle, strike.target):
        return False
    return unit.still if unit else not _target_travel(battle, strike)


def _target_travel(battle: Battle, strike: Strike) -> float:
    """A coasting object has an activation too."""
    if strike.target_travel is not None:
        return strike.target_travel
    return battle.latest_travel(strike.target) if isinstance(strike.target, str) else 0


def _strides(inches: float, stride: float) -> int:
    return int((inches + TOLERANCE) // stride)
