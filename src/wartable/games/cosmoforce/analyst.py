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

    def standing(self, arena: Battle) -> list[int]:
        return arena.survivors()

    def fighter(self, arena: Battle, unit: int) -> Fighter:
        return Fighter(unit, CLASS_NAMES[arena.ships[unit].ship_class])
