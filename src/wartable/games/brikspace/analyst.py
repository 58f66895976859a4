"""BrikSpace for the lab. Its units are ships; the minifigs on their decks are not counted."""

from collections.abc import Iterator

from wartable.games.brikspace.craft import Craft
from wartable.games.brikspace.state import Battle
from wartable.games.brikspace.words import label
from wartable.titles.analyst import Analyst, Fighter


class BrikSpaceAnalyst(Analyst[Battle]):
    damage = "the hit points that a ship, one of its components, a pod or a torpedo loses"

    def first_mover(self, root: Battle) -> int | None:
        return root.order[0] if root.round else None

    def at_limit(self, root: Battle, ending: str) -> bool:
        return ending == "brikspace.victory.round-limit"

    def standing(self, root: Battle) -> list[str]:
        """A captured ship is lost to its owner."""
        return [ship.id for ship in _ships(root) if ship.side == root.sides[ship.owner]]

    def fighter(self, root: Battle, unit: str) -> Fighter:
        ship = next(each for each in _ships(root) if each.id == unit)
        return Fighter(ship.owner, label(ship.type))


def _ships(battle: Battle) -> Iterator[Craft]:
    for pool in (battle.craft, battle.reserve, battle.docked):
        yield from (each for each in pool.values() if each.kind == "ship")
