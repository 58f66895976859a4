"""Space Swarm for the lab."""

from wartable.games.swarm.state import Battle
from wartable.titles.analyst import Analyst, Fighter


class SwarmAnalyst(Analyst[Battle]):
    damage = "the Hull that a ship loses"

    def first_mover(self, root: Battle) -> int | None:
        return root.mover if root.phase == "turns" else None

    def at_limit(self, root: Battle, ending: str) -> bool:
        return ending == "swarm.end.round-limit"

    def standing(self, root: Battle) -> list[str]:
        return list(root.on_table())

    def fighter(self, root: Battle, unit: str) -> Fighter:
        ship = root.ships[unit]
        return Fighter(ship.seat, ship.type.capitalize())


def report_damage(battle: Battle, source: str, target: str, damage: int) -> None:
    """A ship has one attack, so that goes by the name of its type."""
    lost, ship = min(damage, battle.ships[target].hull), battle.ships.get(source)
    if ship:
        battle.report_hit(target, lost, f"{ship.type.capitalize()} attack", source)
    else:
        battle.report_hit(target, lost, "Collision")
