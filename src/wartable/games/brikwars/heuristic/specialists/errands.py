"""What the specialists share: getting to a job, and keeping behind those who fight."""

from wartable.engine import Answer
from wartable.games.brikwars.crew.sides import doorsteps
from wartable.games.brikwars.hazards.heat import route_heat
from wartable.games.brikwars.heuristic.footwork import route_peril
from wartable.games.brikwars.heuristic.gunnery import order
from wartable.games.brikwars.heuristic.outfits import is_unarmed
from wartable.games.brikwars.heuristic.outlook import Figure, Outlook
from wartable.games.brikwars.movement.reach import toward
from wartable.games.brikwars.movement.walking import TRAVEL
from wartable.games.brikwars.orders import hindrance
from wartable.games.brikwars.pieces import RADIUS, TOUCH
from wartable.games.brikwars.state import Battle
from wartable.tabletop import Point

Errand = list[Answer] | None
"""A unit with a list, even an empty one, makes no other move. None leaves it free to fight."""

_AT_HEEL = 3
"""Inches."""


def may_set_out(battle: Battle, unit: str) -> bool:
    """It makes one move a turn."""
    if battle.activation(unit).travelled or battle.carrier(unit):
        return False
    return battle.move_left(unit) >= RADIUS and not hindrance(battle, unit, TRAVEL)


def walk(battle: Battle, unit: str, goal: Point, stand_off: float = 0) -> list[Answer]:
    """As far as it can get, unless that is over a drop or through flames."""
    route = toward(battle, unit, goal, stand_off) if may_set_out(battle, unit) else None
    if not route or route.falls or route_heat(battle, unit, route)[0]:
        return []
    if route_peril(battle, unit, route):
        return []
    return [order(unit, "move", to=list(route.end.at))]


def walk_up(outlook: Outlook, unit: str, thing: str) -> list[Answer]:
    """To touch it."""
    battle, figure = outlook.battle, outlook.figures[unit]
    places = doorsteps(battle, thing, figure.body.at, RADIUS + TOUCH / 2)
    at = next((it for it in places if outlook.has_room(figure, it)), None)
    return walk(battle, unit, at) if at and not battle.touching(unit, thing) else []


def fighters(outlook: Outlook) -> list[Figure]:
    """The friends who are armed and awake."""
    units = [it for it in outlook.friends if it.name in outlook.battle.units]
    return [it for it in units if it.kind.conscious and not is_unarmed(it.kind)]


def follow(outlook: Outlook, unit: str, leaders: list[Figure]) -> Errand:
    """The nearest of them, if there is any."""
    battle = outlook.battle
    others = [it for it in leaders if it.name != unit]
    if not others or battle.carrier(unit):
        return None
    leader = min(others, key=lambda it: battle.gap(unit, it.name))
    return walk(battle, unit, leader.body.at, _AT_HEEL)


def keep_back(outlook: Outlook, unit: str) -> Errand:
    """One with no weapon has no business in front."""
    if not is_unarmed(outlook.figures[unit].kind):
        return None
    return follow(outlook, unit, fighters(outlook))
