"""The feat of climbing a sheer surface (§ 7.1.3)."""

import math
from functools import partial

from wartable.engine import Answer, Preview, Refusal, Steps
from wartable.games.brikwars.feats.feat import Feat, Sprawl, Stakes
from wartable.games.brikwars.feats.heights import clearance, first_way, over_the_top, peak_of
from wartable.games.brikwars.field.spots import spot_within
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.movement.gaits import gait_of
from wartable.games.brikwars.movement.moving import move_fact, risks
from wartable.games.brikwars.movement.routes import ALLOWANCE, Route
from wartable.games.brikwars.movement.walking import TRAVEL, set_off
from wartable.games.brikwars.orders import Offer, Order, hindrance
from wartable.games.brikwars.physics.falling import full_stories, stories_phrase
from wartable.games.brikwars.pieces import RADIUS, Mark, mark_of
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.wording import inches
from wartable.tabletop import Point, ahead, within

RULE = "brikwars.feat.climb"
_ACROSS = 2.5
"""Inches. Enough to get from the foot of a wall to its far side."""


def _face(route: Route) -> float:
    """The height of the surface that it goes up or down."""
    return peak_of(route) - min(route.points[0].z, route.end.z)


def climb_to(battle: Battle, unit: str, to: Point) -> Route | Refusal:
    if not within(math.dist(battle.units[unit].at, to), _ACROSS):
        return Refusal(RULE, f"A climb ends within {inches(_ACROSS)} across of where it starts.")
    return first_way(battle, unit, to, RULE, partial(_way, battle, unit, to))


def _way(battle: Battle, unit: str, to: Point, z: float) -> Route | Refusal:
    if (peak := clearance(battle, unit, to, z, z)) is None:
        return Refusal(RULE, "A roof is in the way.")
    route, left = over_the_top(battle, unit, to, z, peak, 1), battle.move_left(unit)
    if within(_face(route), gait_of(battle.profile(unit)).climb):
        return Refusal(RULE, "There is nothing sheer on the way.")
    if not within(route.end.cost, left):
        text = f"That takes {inches(route.end.cost)} of Move, and he has {inches(left)}."
        return Refusal(ALLOWANCE, text)
    return route


def _offer(battle: Battle, unit: str) -> Offer:
    at = battle.units[unit].at
    if not battle.land.pits and all(it.distance(at) > _ACROSS for it in battle.land.raised):
        return None

    def fault(to: Point) -> Refusal | None:
        return way if isinstance(way := climb_to(battle, unit, to), Refusal) else None

    likely = [ahead(at, way, far) for far in (1.1, 1.7, 2.4) for way in range(0, 360, 30)]
    reach = _ACROSS - 2 * RADIUS
    to = spot_within(battle, unit, reach, "to", "To", RULE, fault, radius=RADIUS, likely=(*likely,))
    return (to,) if to else Refusal(RULE, "He is at no sheer surface that his Move would cover.")


def _route(battle: Battle, unit: str, answer: Answer) -> Route:
    route = climb_to(battle.in_view_of(battle.units[unit].seat), unit, tuple(answer["to"]))
    assert isinstance(route, Route)
    return route


def _facts(battle: Battle, unit: str, route: Route) -> Preview:
    return move_fact(battle, unit, route.end.cost), *risks(battle, unit, route)


class Climb(Feat):
    name = "climb"
    label = "Climb"
    rule = RULE
    hint = 'Up, over or down a sheer surface, at 1" of Move for each inch.'

    def offer(self, battle: Battle, unit: str) -> Offer:
        if mark_of(battle.units[unit], Climbing.name):
            return Refusal(RULE, "He can climb for the rest of this turn without another feat.")
        return hindrance(battle, unit, TRAVEL) or _offer(battle, unit)

    def route(self, battle: Battle, unit: str, answer: Answer) -> Route:
        return _route(battle, unit, answer)

    def stakes(self, battle: Battle, unit: str, answer: Answer) -> Stakes:
        face = _face(_route(battle, unit, answer))
        stories = full_stories(face / 2)
        fall = stories_phrase(stories) if stories else "less than a story"
        failure = f"he falls from {inches(face / 2)}, which is {fall}"
        return Stakes(f"climb a sheer {inches(face)}", "he can climb all this turn", failure)

    def facts(self, battle: Battle, unit: str, answer: Answer) -> Preview:
        return _facts(battle, unit, _route(battle, unit, answer))

    def succeed(self, battle: Battle, unit: str, answer: Answer) -> Steps:
        battle.mark(unit, Mark(Climbing.name))
        return set_off(battle, unit, _route(battle, unit, answer))

    def fail(self, battle: Battle, unit: str, answer: Answer, objector: int) -> Steps:
        route = _route(battle, unit, answer)
        foot = min(route.points[0], route.end, key=lambda point: point.z)
        return (*battle.relocate(unit, foot.at, foot.z + _face(route) / 2), Sprawl(unit))


class ClimbOn(Order):
    name = "climb-on"
    label = "Climb on"
    rule = RULE
    takes = "inches"
    hint = Climb.hint
    rank = 11
    travels = True

    def offer(self, battle: Battle, unit: str) -> Offer:
        return _offer(battle, unit)

    def carry_out(self, battle: Battle, unit: str, answer: Answer) -> Steps:
        return set_off(battle, unit, _route(battle, unit, answer))

    def preview(self, battle: Battle, unit: str, answer: Answer) -> Preview:
        return _facts(battle, unit, _route(battle, unit, answer))


class Climbing(Trait):
    name = "feat-of-climbing"
    rule = RULE
    orders = (ClimbOn(),)

    def caption(self, battle: Battle, mark: Mark) -> str:
        return "Climbs sheer surfaces this turn"

    def closes_turn(self, battle: Battle, piece: str) -> Steps:
        battle.unmark(piece, self.name)
        return ()
