"""Civilians and beasts in an army's list (§ 8.1)."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from wartable.forces import Problem, SpecField
from wartable.games.brikwars.folk.control import ANIMAL, CIVILIAN, NEUTRAL, THEME
from wartable.games.brikwars.folk.people import FERAL, REBEL
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.pieces import Mark
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.tables import Rules
from wartable.games.brikwars.troop_types import TroopType

if TYPE_CHECKING:
    from wartable.games.brikwars.army.entries import Entry
    from wartable.games.brikwars.army.roster import Roster

PAYING = "brikwars.civilian.paying"

_LOOSE = SpecField(
    "neutral",
    "Neutral",
    PAYING,
    "switch",
    False,
    hint="You pay for it and place it, and then it is nobody's",
)


def is_folk(line: TroopType | None) -> bool:
    """Whether units of a type may be neutral."""
    return line is not None and not {CIVILIAN, ANIMAL, FERAL}.isdisjoint(line.traits)


def _is_loose(entry: "Entry") -> bool:
    return bool(entry.setting(_LOOSE.name) or (entry.line and REBEL in entry.line.traits))


class Hiring(Trait):
    name = "folk-hiring"
    rule = PAYING

    def entry_settings(self, rules: Rules, line: TroopType | None) -> Iterator[SpecField]:
        if line and is_folk(line) and REBEL not in line.traits:
            yield _LOOSE

    def judge_army(self, roster: "Roster") -> Iterator[Problem]:
        units = [each for each in roster.members() if each.entry.line]
        if units and all(_is_loose(each.entry) for each in units):
            yield Problem(PAYING, "Every unit is neutral: add one that fights for you.")
        for each in units:
            if each.carrier and _is_loose(each.entry) != _is_loose(each.carrier):
                both = f"{each.entry.title} and {each.carrier.title}"
                yield Problem(PAYING, f"{both} are not on one side: list them apart.", each.place)

    def enlisted(self, battle: Battle, piece: str, entry: "Entry") -> None:
        if is_folk(entry.line):
            battle.bring_in(THEME)
        if _is_loose(entry):
            battle.mark(piece, Mark(NEUTRAL))
