"""Sirius for the lab."""

from wartable.games.sirius.state import Duel
from wartable.titles.analyst import Analyst, Fighter


class SiriusAnalyst(Analyst[Duel]):
    damage = "the Power that hits take from a side"

    def first_mover(self, root: Duel) -> int | None:
        return root.mover if root.turn_number else None

    def at_limit(self, root: Duel, ending: str) -> bool:
        return ending == "sirius.end.draw"

    def standing(self, root: Duel) -> list[int]:
        return [seat for seat, ship in root.ships.items() if not ship.destroyed]

    def fighter(self, root: Duel, unit: int) -> Fighter:
        return Fighter(unit, "Ship")
