"""Several units attacking one target with one order (`brikwars.damage.cumulative`)."""

import math
from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from itertools import islice
from typing import Any

from msgspec.structs import replace

from wartable.engine import Action, Answer, Choice, Item, Menu, Option, Param, Refusal, Subset
from wartable.engine.params import spelled
from wartable.games.brikwars.combat.attack import strikes_of
from wartable.games.brikwars.combat.targeting import Attack, is_target, salvo_obstacle
from wartable.games.brikwars.orders import hindrance
from wartable.games.brikwars.pieces import RADIUS
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.strikes import Blanket, Salvo, Strike
from wartable.tabletop import within

RULE = "brikwars.damage.cumulative"
_ATTACK = Attack()
_SLACK = 0.001
_WAYS = (
    Option("cumulative", "Cumulative", hint="all hits make one Damage Roll"),
    Option("separate", "One by one", hint="the rest hold fire once it is dead"),
)
_DAMAGE = Choice("damage", "Damage", RULE, _WAYS, "cumulative")


class _FiringLine:
    """The units that may still attack, on a copy of the battle."""

    def __init__(self, battle: Battle, units: list[str]) -> None:
        self.battle = battle
        self.posts = [
            (unit, battle.units[unit].at, battle.profile(unit).longest_reach + RADIUS + _SLACK)
            for unit in units
        ]
        self._shared: dict[str, bool] = {}
        self._salvos: dict[str, list[Salvo]] = {}
        """Of each unit, less those that have been refused whatever the target."""

    def likely_targets(self) -> Iterator[str]:
        """All that two of them might reach. One of their own nearly always is such a target."""
        yield self.posts[0][0]
        yield self.posts[-1][0]
        battle, dist = self.battle, math.dist
        marks = [(name, unit.at, RADIUS) for name, unit in battle.units.items()]
        marks += [(name, thing.at, thing.radius) for name, thing in battle.things.items()]
        marks += battle.land.circles
        reached: set[str] = set()
        for unit, at, reach in self.posts:
            near = [
                n for n, centre, size in marks if dist(at, centre) <= reach + size and n != unit
            ]
            yield from filter(reached.__contains__, near)
            reached.update(near)

    def shares(self, target: str) -> bool:
        """Whether two of them can attack it. The nearest are tried first."""
        if target not in self._shared:
            near = sorted(self._near(target))
            # The worst attack is usually a throw, which needs no sight line to be worked out.
            able = (unit for _, unit in near if self._best(unit, target, worst=True))
            self._shared[target] = len(near) > 1 and len(list(islice(able, 2))) == 2
        return self._shared[target]

    def option(self, target: str) -> Option | Refusal | None:
        if not is_target(self.battle, target):
            return None
        label, near = self.battle.label(target), self._near(target)
        members = [
            item for _, unit in near if len(near) > 1 and (item := self._member(unit, target))
        ]
        if len(members) < 2:
            return Refusal(RULE, f"Fewer than two units can attack {label}.")
        units = Subset("units", "Attackers", RULE, tuple(members), 2, len(members))
        return Option(target, label, (units, _DAMAGE))

    def _near(self, target: str) -> list[tuple[float, str]]:
        """Those that are worth measuring from, with their rough distances."""
        if not is_target(self.battle, target):
            return []
        body = self.battle.body(target)
        centre, size = body.at, body.solid.radius if body.solid else body.radius
        return [
            (apart, unit)
            for unit, at, reach in self.posts
            if (apart := math.dist(at, centre)) <= reach + size and unit != target
        ]

    def _best(self, unit: str, target: str, *, worst: bool = False) -> Salvo | None:
        if unit not in self._salvos:
            self._salvos[unit] = list(self.battle.profile(unit).salvos.values())
        salvos = self._salvos[unit]
        gap = self.battle.gap(unit, target) if salvos else 0
        for salvo in reversed(salvos) if worst else salvos:
            if _may_reach(salvo, gap):
                refusal = salvo_obstacle(self.battle, unit, salvo, target)
                if refusal is None:
                    return salvo
                if isinstance(refusal, Blanket):
                    self._salvos[unit] = [it for it in self._salvos[unit] if it is not salvo]
        return None

    def _member(self, unit: str, target: str) -> Item | None:
        best = self._best(unit, target)
        if best is None:
            return None
        name, gap = self.battle.units[unit].name, self.battle.gap(unit, target)
        salvos = self.battle.profile(unit).salvos
        keys = [key for key, salvo in salvos.items() if _may_reach(salvo, gap)]
        unfold = partial(self._weapon, unit, target)
        weapons = Menu(unit, name, RULE, default=best.key, values=keys, unfold=unfold)
        return Item(unit, name, params=(weapons,))

    def _weapon(self, unit: str, target: str, key: str) -> Option | Refusal | None:
        salvo = self.battle.profile(unit).salvos.get(key)
        if salvo is None:
            return None
        return salvo_obstacle(self.battle, unit, salvo, target) or Option(key, salvo.label)


def _may_reach(salvo: Salvo, gap: float) -> bool:
    """`gap` is from the unit, which says nothing about a mounted weapon."""
    return within(gap, salvo.reach) or salvo.modes[0].post is not None


class _Targets(Menu, frozen=True, kw_only=True):
    """A screen lists every target, and has no time to pair each with every attacker."""

    line: _FiringLine

    def is_open(self) -> bool:
        return any(map(self.line.shares, self.line.likely_targets()))

    def spelled(self, draft: Mapping[str, Any]) -> Param:
        targets, options = list(filter(self.line.shares, map(str, self.values))), []
        for target in targets:
            taken = target == draft.get(self.name) or len(targets) == 1
            if taken and isinstance(option := self.option(target), Option):
                options.append(replace(option, params=spelled(option.params, draft)))
            else:
                options.append(Option(target, self.line.battle.label(target), folded=True))
        return Choice(self.name, self.label, self.rule, tuple(options))


def volley_action(battle: Battle, units: Sequence[str]) -> Action | None:
    """`battle` is a copy. Each unit's weapon is given under its id, and has a default."""
    able = [unit for unit in units if not hindrance(battle, unit, _ATTACK)]
    if len(able) < 2:
        return None
    seat = battle.units[able[0]].seat
    others = [name for name, unit in battle.units.items() if unit.seat != seat]
    values = [*others, *battle.led_by(seat), *battle.things, *battle.terrain]
    line = _FiringLine(battle, able)
    targets = _Targets("target", "Target", RULE, values=values, unfold=line.option, line=line)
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
