"""Walks that a unit makes by itself, while its player may send it nowhere."""

from wartable.engine import Effect, Steps
from wartable.games.brikwars.movement.routes import Route
from wartable.games.brikwars.movement.walking import TRAVEL, set_off
from wartable.games.brikwars.orders import Order
from wartable.games.brikwars.pieces import Note
from wartable.games.brikwars.state import Battle

_COMPELLED = "compelled"


def march(battle: Battle, unit: str, route: Route) -> Steps:
    battle.note(_COMPELLED, unit)
    return (*set_off(battle, unit, route), _Arrived(unit))


def is_marching(battle: Battle, unit: str, order: Order) -> bool:
    """A walk asks at every step whether the unit may still travel."""
    return order is TRAVEL and bool(battle.noted(_COMPELLED, unit))


class _Arrived(Effect[Battle], frozen=True):
    unit: str

    def apply(self, battle: Battle) -> Steps:
        battle.notes = tuple([it for it in battle.notes if it != Note(_COMPELLED, self.unit)])
        return ()
