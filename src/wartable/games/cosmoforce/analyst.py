"""Cosmoforce for the lab."""

from wartable.games.cosmoforce.state import Battle
from wartable.games.cosmoforce.tables import CLASS_NAMES
from wartable.titles.analyst import Analyst, Fighter


class CosmoforceAnalyst(Analyst[Battle]):
    damage = "the points that a ship is told to mark"

    def first_mover(self, root: Battle) -> int | None:
        return root.order[0] if root.order else None

    def at_limit(self, root: Battle, ending: str) -> bool:
        return ending == "cosmoforce.time.round-cap"

    def standing(self, root: Battle) -> list[int]:
        return root.survivors()

    def fighter(self, root: Battle, unit: int) -> Fighter:
        return Fighter(unit, CLASS_NAMES[root.ships[unit].ship_class])
