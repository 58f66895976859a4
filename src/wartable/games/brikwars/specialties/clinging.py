"""Holding on to a wall or a ceiling, as Ninjas and Green Things do (§ 7.2.10, 8.4.1)."""

from wartable.engine import Steps
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.movement.routes import Route
from wartable.games.brikwars.physics.falling import Settle
from wartable.games.brikwars.physics.sliding import SLACK, support
from wartable.games.brikwars.pieces import HEIGHTS, RADIUS, TOUCH, Mark
from wartable.games.brikwars.state import Battle
from wartable.tabletop import Point, within
from wartable.tabletop.solids import Solid

TALL = HEIGHTS["standing"]
GRASP = RADIUS + TOUCH
"""From its centre to a wall that it can hold."""


def scenery(battle: Battle, at: Point, reach: float = GRASP) -> list[Solid]:
    """The solid terrain within reach of a point, at any height."""
    near = [it for it in battle.land.around(at, reach) if it.name in battle.terrain]
    return [it for it in near if (it.height or it.base) and within(it.distance(at), reach)]


def hold_at(battle: Battle, at: Point, z: float) -> str:
    """The ceiling over, or else the wall beside, one whose feet are at `z`. Empty if none."""
    near = [it for it in scenery(battle, at) if it not in battle.land.pits and not it.ramp]
    for solid in near:
        if solid.contains(at) and within(abs(solid.base - z - TALL), SLACK):
            return solid.name
    walls = (it for it in near if within(z, it.height) and within(it.base, z + TALL))
    return next((it.name for it in walls if not it.contains(at)), "")


def floor_under(battle: Battle, at: Point, z: float) -> float:
    return support(battle, "", at, z + SLACK)[0]


def is_off_the_floor(battle: Battle, at: Point, z: float) -> bool:
    return not within(z, floor_under(battle, at, z) + SLACK)


def take_hold(battle: Battle, unit: str, at: Point, z: float) -> None:
    """Of whatever is at that place, if it is off the floor."""
    battle.unmark(unit, Clinging.name)
    if is_off_the_floor(battle, at, z) and (hold := hold_at(battle, at, z)):
        overhead = battle.land.solids[hold].contains(at)
        battle.mark(unit, Mark(Clinging.name, hold, int(overhead)))


class Clinging(Trait):
    """The mark names what it holds, and `amount` is 1 if that is a ceiling."""

    name = "wall-crawling"
    rule = "brikwars.specialty.spider-gymnastics"

    def caption(self, battle: Battle, mark: Mark) -> str:
        return "On the ceiling" if mark.amount else f"Clinging to {battle.label(mark.of)}"

    def holds_up(self, battle: Battle, piece: str) -> bool:
        unit = battle.units[piece]
        able = battle.profile(piece).clings and not unit.stun
        return able and bool(hold_at(battle, unit.at, unit.z))

    def before_move(self, battle: Battle, unit: str, route: Route) -> Steps:
        """It lets go. A climb takes hold again."""
        battle.unmark(unit, self.name)
        return ()

    def moved(self, battle: Battle, piece: str) -> Steps:
        unit = battle.units[piece]
        if battle.carrier(piece) or not is_off_the_floor(battle, unit.at, unit.z):
            battle.unmark(piece, self.name)
        return ()

    def worsened(self, battle: Battle, unit: str) -> Steps:
        return (Settle(unit),)

    def closes_turn(self, battle: Battle, piece: str) -> Steps:
        """It may have been holding a door that has since been opened."""
        return (Settle(piece),)

    def bereft(self, battle: Battle, piece: str, mark: Mark) -> Steps:
        take_hold(battle, piece, battle.units[piece].at, battle.units[piece].z)
        return (Settle(piece),)
