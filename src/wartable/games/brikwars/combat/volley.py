"""Several units attacking one target with one order (`brikwars.damage.cumulative`)."""

from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace

from wartable.engine import Action, Answer, Choice, Item, Menu, Option, Refusal, Subset
from wartable.games.brikwars.combat.attack import strikes_of
from wartable.games.brikwars.combat.targeting import Attack, is_target, salvo_obstacle
from wartable.games.brikwars.orders import hindrance
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.strikes import Strike
from wartable.tabletop import within

RULE = "brikwars.damage.cumulative"
_ATTACK = Attack()
_WAYS = (
    Option("cumulative", "Cumulative", hint="all hits make one Damage Roll"),
    Option("separate", "One by one", hint="the rest hold fire once it is dead"),
)
_DAMAGE = Choice("damage", "Damage", RULE, _WAYS, "cumulative")


def volley_action(battle: Battle, units: Sequence[str]) -> Action | None:
    """`battle` is a copy. Each unit's weapon is given under its id, and has a default."""
    able = [unit for unit in units if not hindrance(battle, unit, _ATTACK)]
    if len(able) < 2:
        return None
    values = [*battle.units, *battle.things, *battle.terrain]
    targets = Menu("target", "Target", RULE, values=values, unfold=partial(_target, battle, able))
    hint = "Several units attack one target."
    return Action("volley", "Volley", RULE, (targets,), hint) if targets.is_open() else None


def volley_attacks(battle: Battle, answer: Answer) -> list[tuple[Strike, ...]]:
    """The strikes of each unit in a checked answer."""
    attacks = []
    for unit in answer["units"]:
        salvo = battle.profile(unit).salvos[answer[unit]]
        if answer["damage"] == "cumulative":
            salvo = replace(salvo, pooled=True)
        attacks.append(strikes_of(battle, unit, salvo, answer["target"]))
    return attacks


def _target(battle: Battle, able: list[str], target: str) -> Option | Refusal | None:
    if not is_target(battle, target):
        return None
    members = tuple(filter(None, [_member(battle, unit, target) for unit in able]))
    if len(members) < 2:
        return Refusal(RULE, f"Fewer than two units can attack {battle.label(target)}.")
    units = Subset("units", "Attackers", RULE, members, 2, len(members))
    return Option(target, battle.label(target), (units, _DAMAGE))


def _member(battle: Battle, unit: str, target: str) -> Item | None:
    gap, name = battle.gap(unit, target), battle.label(unit)
    options = tuple(
        [
            Option(key, salvo.label)
            for key, salvo in battle.profile(unit).salvos.items()
            if within(gap, salvo.reach) and not salvo_obstacle(battle, unit, salvo, target)
        ]
    )
    if not options:
        return None
    return Item(unit, name, params=(Choice(unit, name, RULE, options, options[0].value),))
