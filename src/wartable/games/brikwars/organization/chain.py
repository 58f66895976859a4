"""The marks of the chain of command (`brikwars.command.chain`)."""

from wartable.engine import Steps
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.organization.squads import BATTALIONS
from wartable.games.brikwars.pieces import Mark, mark_of
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.troop_types import line_of, rank_of

RULE = "brikwars.command.chain"


class Lasting(Trait):
    """Its mark outlives the officer that it names."""

    def bereft(self, battle: Battle, piece: str, mark: Mark) -> Steps:
        return ()


class Chief(Trait):
    name = "commander-in-chief"
    rule = RULE

    def caption(self, battle: Battle, mark: Mark) -> str:
        return "Commander-in-chief" if BATTALIONS in battle.themes else ""


class Subordinate(Lasting):
    """The mark names its superior, and its `amount` is his rank."""

    name = "subordinate"
    rule = RULE

    def caption(self, battle: Battle, mark: Mark) -> str:
        return f"Reports to {name_of(battle, mark.of)}" if BATTALIONS in battle.themes else ""


class Informed(Lasting):
    """The mark names an officer whose death it knows of."""

    name = "informed"
    rule = "brikwars.command.news"

    def caption(self, battle: Battle, mark: Mark) -> str:
        return f"Knows that {name_of(battle, mark.of)} is dead"


def name_of(battle: Battle, officer: str) -> str:
    """Dead or alive."""
    corpse = battle.things.get(officer)
    unit = corpse.was if corpse else battle.units.get(officer)
    return unit.name if unit else officer


def rank(battle: Battle, unit: str) -> int:
    return rank_of(line_of(battle.rules, battle.units[unit]))


def superior_of(battle: Battle, unit: str) -> str:
    """He may be dead. Empty if it has none."""
    mark = mark_of(battle.units[unit], Subordinate.name)
    return mark.of if mark else ""


def subordinates_of(battle: Battle, officer: str) -> list[str]:
    return [name for name in battle.units if superior_of(battle, name) == officer]


def above(battle: Battle, unit: str) -> list[str]:
    """Itself, and its superiors as far as the first who is dead."""
    line = [unit]
    while line[-1] in battle.units and (up := superior_of(battle, line[-1])) not in ("", *line):
        line.append(up)
    return line


def assign(battle: Battle, unit: str, officer: str) -> None:
    """Nobody is put under his own subordinate."""
    if unit not in above(battle, officer):
        battle.unmark(unit, Subordinate.name)
        battle.mark(unit, Mark(Subordinate.name, officer, rank(battle, officer)))


def knows_of(battle: Battle, unit: str, officer: str) -> bool:
    return Mark(Informed.name, officer) in battle.units[unit].marks
