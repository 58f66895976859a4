"""Slopes, which change a unit's Move once in a turn however many legs it takes (§ 3.4)."""

from typing import NamedTuple

from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.tables.infantry import SlopesTable
from wartable.tabletop import within

SLOPES = "brikwars.move.slopes"
NOTE = "slope"


class Slopes(NamedTuple):
    """The slopes of a turn so far."""

    grades: frozenset[str] = frozenset()
    descent: float = 0
    """Inches of path."""

    def after(self, grade: str, inches: float) -> "Slopes":
        return Slopes(self.grades | {grade}, self.descent + inches * grade.endswith("downhill"))

    def cost(self, table: SlopesTable) -> float:
        """Negative for a bonus."""
        if "steeply uphill" in self.grades:
            return table.steep
        if "uphill" in self.grades:
            return table.gentle
        if self.descent and within(table.least_descent, self.descent):
            return -table.steep if "steeply downhill" in self.grades else -table.gentle
        return 0


def slopes_so_far(battle: Battle, unit: str) -> Slopes:
    slopes = Slopes()
    for note in battle.noted(NOTE, unit):
        slopes = slopes.after(note.other, note.amount)
    return slopes
