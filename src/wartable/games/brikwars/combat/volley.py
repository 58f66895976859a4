"""Several units attacking one target with one order (`brikwars.damage.cumulative`)."""

import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from itertools import islice
from typing import Any

from msgspec.structs import replace

from wartable.engine import Action, Answer, Choice, Item, Menu, Option, Param, Refusal, Subset
from wartable.games.brikwars.combat.attack import strikes_of
from wartable.games.brikwars.combat.targeting import Attack, is_target, salvo_obstacle
from wartable.games.brikwars.orders import hindrance
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.strikes import Salvo, Strike
from wartable.tabletop import within

RULE = "brikwars.damage.cumulative"
_ATTACK = Attack()
_WAYS = (
    Option("cumulative", "Cumulative", hint="all hits make one Damage Roll"),
    Option("separate", "One by one", hint="the rest hold fire once it is dead"),
)
_DAMAGE = Choice("damage", "Damage", RULE, _WAYS, "cumulative")


class _Targets(Menu, frozen=True, kw_only=True):
    """A screen lists every target, and has no time to pair each with every attacker."""

    glance: Callable[[Any], Option | None]
    """A target's option, folded."""

    def spelled(self, draft: Mapping[str, Any]) -> Param:
        options = list(filter(None, map(self.glance, self.values)))
        for place, option in enumerate(options):
            taken = option.value == draft.get(self.name) or len(options) == 1
            if taken and isinstance(unfolded := self.option(option.value), Option):
                options[place] = unfolded
        return Choice(self.name, self.label, self.rule, tuple(options))


def volley_action(battle: Battle, units: Sequence[str]) -> Action | None:
    """`battle` is a copy. Each unit's weapon is given under its id, and has a default."""
    able = [unit for unit in units if not hindrance(battle, unit, _ATTACK)]
    if len(able) < 2:
        return None
    values = [*battle.units, *battle.things, *battle.terrain]
    unfold, glance = partial(_target, battle, able), partial(_glance, battle, able, {})
    targets = _Targets("target", "Target", RULE, values=values, unfold=unfold, glance=glance)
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


def _glance(battle: Battle, able: list[str], known: dict[str, bool], target: str) -> Option | None:
    """The nearest are tried first, since two attackers are enough."""
    if target not in known and is_target(battle, target):
        at = battle.place(target)
        nearest = sorted(able, key=lambda unit: math.dist(battle.units[unit].at, at))
        attackers = (unit for unit in nearest if any(_usable(battle, unit, target)))
        known[target] = len(list(islice(attackers, 2))) == 2
    return Option(target, battle.label(target), folded=True) if known.get(target) else None


def _usable(battle: Battle, unit: str, target: str) -> Iterator[Salvo]:
    gap = battle.gap(unit, target)
    for salvo in battle.profile(unit).salvos.values():
        if within(gap, salvo.reach) and not salvo_obstacle(battle, unit, salvo, target):
            yield salvo


def _member(battle: Battle, unit: str, target: str) -> Item | None:
    name = battle.label(unit)
    options = tuple([Option(each.key, each.label) for each in _usable(battle, unit, target)])
    if not options:
        return None
    return Item(unit, name, params=(Choice(unit, name, RULE, options, options[0].value),))
