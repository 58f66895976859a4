"""Sinking and rising in a liquid that has depth (§ 3.4)."""

from wartable.engine import Answer, Distance, Preview, Refusal, Steps
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.movement.gaits import gait_of
from wartable.games.brikwars.movement.moving import LEAST_MOVE, move_fact, risks
from wartable.games.brikwars.movement.routes import LIQUID, Charge, Route, Waypoint
from wartable.games.brikwars.movement.walking import set_off
from wartable.games.brikwars.orders import Offer, Order
from wartable.games.brikwars.pieces import RADIUS, STORY
from wartable.games.brikwars.state import Battle
from wartable.tabletop import overlap, within

NOTE = "dived"


class Dive(Order):
    name = "dive"
    label = "Dive or rise"
    rule = LIQUID
    takes = "inches"
    hint = "At most one story in a turn."
    travels = True

    def offer(self, battle: Battle, unit: str) -> Offer:
        if not battle.land.pools:
            return None
        diver = battle.units[unit]
        surface, bottom = (
            battle.floor_by(diver.at, unit),
            battle.land.bottom(diver.at, under=diver.z),
        )
        if surface == bottom or not within(diver.z, surface):
            return None
        allowed = STORY - sum([note.amount for note in battle.noted(NOTE, unit)])
        most = min(
            allowed, (battle.move_left(unit) - _standing(battle, unit)) / _rate(battle, unit)
        )
        if most < LEAST_MOVE:
            return Refusal(LIQUID, "It can sink or rise no further in this turn.")
        if sum([overlap(diver.at, RADIUS, each.at, RADIUS) for each in battle.units.values()]) > 1:
            return Refusal("brikwars.move.path", "Another unit is right above or below it.")
        depth = surface - diver.z
        low, high = max(0, depth - most), min(surface - bottom, depth + most)
        return (Distance("depth", "Depth", LIQUID, low, high, low if depth else high),)

    def carry_out(self, battle: Battle, unit: str, answer: Answer) -> Steps:
        route = _route(battle, unit, answer["depth"])
        battle.note(NOTE, unit, amount=route.end.inches)
        return set_off(battle, unit, route) if route.end.inches else ()

    def preview(self, battle: Battle, unit: str, answer: Answer) -> Preview:
        route = _route(battle, unit, answer["depth"])
        cost = move_fact(battle, unit, route.end.cost)
        return (cost, *risks(battle, unit, route)) if route.end.inches else (cost,)


class Diver(Trait):
    name = "diver"
    rule = LIQUID
    universal = True
    orders = (Dive(),)


def _rate(battle: Battle, unit: str) -> float:
    return dict(gait_of(battle.profile(unit)).inch_costs)["liquid"]


def _standing(battle: Battle, unit: str) -> float:
    return 0 if battle.units[unit].posture == "standing" else gait_of(battle.profile(unit)).stand


def _route(battle: Battle, unit: str, depth: float) -> Route:
    diver = battle.units[unit]
    z = battle.land.surface(diver.at) - depth
    length = abs(z - diver.z)
    cost = length * _rate(battle, unit) + _standing(battle, unit) if length else 0
    points = Waypoint(diver.at, diver.z, 0, 0), Waypoint(diver.at, z, length, cost)
    return Route(points, (Charge("Swimming", LIQUID, cost - length),) if cost > length else ())
