"""Who is in which squad, and whether squads are in play (§ 7.3.1)."""

import math
from collections.abc import Iterable
from typing import NamedTuple

from wartable.games.brikwars.hooks import Trait, traits_named
from wartable.games.brikwars.pieces import Item, Mark, mark_of
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.tables import Rules
from wartable.games.brikwars.troop_types import TroopType, line_of, rank_of

RULE = "brikwars.squad.size"
SQUADS, BATTALIONS = "squads", "battalions"
"""Modes, and their themes. Battalions bring in both."""
RUNNER = "runner"
"""The mark of one who has left his squad with a message."""


class Drill(NamedTuple):
    """How an army's squads are made up."""

    least: int
    most: int
    together: float
    """The widest gap between members, in inches."""
    rule: str = RULE
    uniform: bool = False
    """Those who start in one squad carry the same gear."""


def drill_under(rules: Rules, ways: Iterable[Trait]) -> Drill:
    drill = Drill(rules.squad.size.least, rules.squad.size.most, rules.squad.together)
    for way in ways:
        drill = way.drills(rules, drill)
    return drill


def drill_of(battle: Battle, unit: str) -> Drill:
    heritage = battle.heritages.get(battle.units[unit].army)
    ways = traits_named(frozenset(heritage.ways))[Trait.drills] if heritage else ()
    return drill_under(battle.rules, ways)


def kit_of(gear: Iterable[Item]) -> tuple[tuple[str, tuple[tuple[str, int], ...]], ...]:
    """What must match in a `uniform` squad. It needs only one radio."""
    return tuple(sorted([(it.kind, it.changes) for it in gear if it.kind != "cb-radio"]))


class Squad(Trait):
    """The mark's `amount` is the squad's number in its army."""

    name = "squad"
    rule = RULE
    outlasts_death = True

    def caption(self, battle: Battle, mark: Mark) -> str:
        return f"Squad {mark.amount:g}" if has_squads(battle) else ""


def mode_of(battle: Battle) -> str:
    """As it is now, which the players may have changed since set-up."""
    return next((mode for mode in (BATTALIONS, SQUADS) if mode in battle.themes), "marauders")


def has_squads(battle: Battle) -> bool:
    return SQUADS in battle.themes or wants_squads(battle.rules)


def wants_squads(rules: Rules) -> bool:
    return rules.command.mode != "marauders" or rules.equipment.communications.enabled


def usual_squads(count: int, most: int = 5) -> list[int]:
    """The squad of each unit of an army that names none: as few as may be, and even in size."""
    squads = math.ceil(count / most)
    return [1 + place * squads // count for place in range(count)]


def is_soldier(line: TroopType) -> bool:
    """Animals, Green Things, civilians and the Brains of machines need no squad or superior."""
    drilled = line.human or line.nature == "droid"
    return drilled and not line.solitary and "civilian" not in line.traits


def must_be_alone(line: TroopType) -> bool:
    return "kamikaze-bomb" in line.traits


def may_be_alone(line: TroopType) -> bool:
    gifted = line.feats or line.heroism or not {"targeting", "stealth"}.isdisjoint(line.traits)
    return must_be_alone(line) or bool(gifted)


def outranking(battle: Battle, units: list[str]) -> list[str]:
    """The highest rank first."""
    return sorted(units, key=lambda name: -rank_of(line_of(battle.rules, battle.units[name])))


def number_of(battle: Battle, unit: str) -> int:
    """Of its squad; 0 if it has none."""
    mark = mark_of(battle.units[unit], Squad.name)
    return int(mark.amount) if mark else 0


def squad_of(battle: Battle, unit: str) -> list[str]:
    """The living members, itself included, in whatever state. Empty if it is in none."""
    own = battle.units[unit]
    if not (mark := mark_of(own, Squad.name)):
        return []
    return [
        name
        for name, other in battle.units.items()
        if other.seat == own.seat and other.army == own.army and mark in other.marks
    ]


def present(battle: Battle, unit: str) -> list[str]:
    """Those of its squad who must keep together: not the fallen, nor one sent with a message."""
    return [
        name
        for name in squad_of(battle, unit)
        if battle.conscious(name) and not mark_of(battle.units[name], RUNNER)
    ]


def company_of(rules: Rules, line: TroopType) -> str:
    """Only those of one company share a squad. The usual one has no name."""
    words = (it.keeps_apart(rules) for it in traits_named(frozenset(line.traits)).members)
    return next(filter(None, words), "")


def employment(battle: Battle, unit: str) -> tuple[int, int, str, str]:
    """Only those who have the same serve together. Mercenary groups each go their own way."""
    it = battle.units[unit]
    group = next((key for key, each in battle.contracts.items() if unit in each.members), "")
    return it.seat, it.army, company_of(battle.rules, line_of(battle.rules, it)), group


def bars_joining(battle: Battle, joiners: list[str], members: list[str]) -> str:
    """Why some units cannot join a squad; empty if they can."""
    rules, everyone = battle.rules, (*joiners, *members)
    lines = [line_of(rules, battle.units[name]) for name in everyone]
    if len(lines) > (most := drill_of(battle, everyone[0]).most):
        return f"That would make {len(lines)}, and a squad has at most {most}."
    if any(map(must_be_alone, lines)):
        return "A Kamikaze is always a squad of one."
    if len({employment(battle, name) for name in everyone}) > 1:
        return "They do not serve together."
    return ""
