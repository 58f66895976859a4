"""A walk that another order brings with it: after a pushed object, into a catch, at a ram."""

from wartable.engine import Effect, Steps
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.movement.routes import Route, route_to
from wartable.games.brikwars.movement.walking import TRAVEL, set_off
from wartable.games.brikwars.state import Battle
from wartable.tabletop import Point, along

_SHARES = (1, 0.75, 0.5, 0.25)


def free_to_walk(battle: Battle, unit: str) -> bool:
    """Whether nothing holds it in place and it has not attacked, whoever's turn it is."""
    traits = battle.profile(unit).traits[Trait.forbids_order]
    held = any(trait.forbids_order(battle, unit, TRAVEL) for trait in traits)
    return not held and not battle.activation(unit).attacks


class WalkTo(Effect[Battle], frozen=True):
    """It goes part of the way if it cannot go all of it."""

    unit: str
    to: Point

    def apply(self, battle: Battle) -> Steps:
        unit = self.unit
        if not battle.conscious(unit) or battle.units[unit].at == self.to:
            return ()
        for share in _SHARES:
            route = route_to(battle, unit, along(battle.units[unit].at, self.to, share))
            if isinstance(route, Route):
                return set_off(battle, unit, route)
        return ()
