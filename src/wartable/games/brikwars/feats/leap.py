"""The feat of leaping a great distance (§ 7.1.3)."""

import math
from functools import partial

from wartable.engine import Answer, Preview, Refusal, Steps
from wartable.games.brikwars.feats.again import fresh, travel_free
from wartable.games.brikwars.feats.feat import Feat, Sprawl, Stakes, scaled
from wartable.games.brikwars.feats.heights import clearance, first_way, over_the_top, peak_of
from wartable.games.brikwars.field.spots import spot_within
from wartable.games.brikwars.movement.moving import risks
from wartable.games.brikwars.movement.routes import Route
from wartable.games.brikwars.movement.walking import TRAVEL
from wartable.games.brikwars.orders import Offer, hindrance
from wartable.games.brikwars.physics.falling import full_stories, stories_phrase
from wartable.games.brikwars.physics.sliding import room_near
from wartable.games.brikwars.pieces import HEIGHTS, RADIUS, STORY
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.tables import Rules
from wartable.games.brikwars.wording import inches
from wartable.tabletop import Point, along, bearing, within

RULE = "brikwars.feat.leap"


def limits(rules: Rules) -> tuple[float, float]:
    """In inches: across, and up or down."""
    table, share = rules.feat.leap, 0.5 if rules.feat.scale == "serious" else 1
    return share * scaled(rules, table.across), share * scaled(rules, table.stories * STORY)


def leap_to(battle: Battle, unit: str, to: Point) -> Route | Refusal:
    apart, most = math.dist(battle.units[unit].at, to), limits(battle.rules)[0]
    if not within(apart, most):
        return Refusal(RULE, f"That is {inches(apart)}, and a leap covers {inches(most)}.")
    if not within(2 * RADIUS, apart):
        return Refusal(RULE, "That is too near to be stupendous.")
    return first_way(battle, unit, to, RULE, partial(_arc, battle, unit, to))


def _arc(battle: Battle, unit: str, to: Point, z: float) -> Route | Refusal:
    """It goes over people's heads if there is room."""
    own, most = battle.units[unit].z, max(limits(battle.rules)[1], battle.profile(unit).vault)
    if not within(abs(z - own), most):
        return Refusal(RULE, f"A leap goes no more than {inches(most)} up or down.")
    peaks = [clearance(battle, unit, to, z, least) for least in (own + HEIGHTS["standing"], own)]
    for peak in peaks:
        if peak is not None and within(peak - own, most):
            return over_the_top(battle, unit, to, z, peak)
    return Refusal(RULE, f"A roof is in the way, or something more than {inches(most)} high.")


class Leap(Feat):
    name = "leap"
    label = "Leap"
    rule = RULE
    hint = "Over anything that is not too high, for none of his Move."

    def offer(self, battle: Battle, unit: str) -> Offer:
        if refusal := hindrance(fresh(battle, unit), unit, TRAVEL):
            return refusal

        def fault(to: Point) -> Refusal | None:
            return way if isinstance(way := leap_to(battle, unit, to), Refusal) else None

        reach = max(0, limits(battle.rules)[0] - 2 * RADIUS)
        to = spot_within(battle, unit, reach, "to", "To", RULE, fault, radius=RADIUS)
        return (to,) if to else Refusal(RULE, "There is nowhere to land.")

    def route(self, battle: Battle, unit: str, answer: Answer) -> Route:
        known = battle.in_view_of(battle.units[unit].seat)
        route = leap_to(known, unit, tuple(answer["to"]))
        assert isinstance(route, Route)
        return route

    def stakes(self, battle: Battle, unit: str, answer: Answer) -> Stakes:
        far, short = self.route(battle, unit, answer).end.inches, self._short(battle, unit, answer)
        stories = full_stories(short.end.z - battle.land.surface(short.end.at, under=short.end.z))
        fall = f", and falls {stories_phrase(stories)}" * bool(stories)
        return Stakes(f"leap {inches(far)}", "he lands unhurt", f"he drops prone halfway{fall}")

    def facts(self, battle: Battle, unit: str, answer: Answer) -> Preview:
        return tuple(risks(battle, unit, self.route(battle, unit, answer)))

    def succeed(self, battle: Battle, unit: str, answer: Answer) -> Steps:
        return travel_free(battle, unit, self.route(battle, unit, answer))

    def fail(self, battle: Battle, unit: str, answer: Answer, objector: int) -> Steps:
        return (*travel_free(battle, unit, self._short(battle, unit, answer)), Sprawl(unit))

    def _short(self, battle: Battle, unit: str, answer: Answer) -> Route:
        """Half of it. It ends at his starting height, or on top of what he meant to clear."""
        start, route = battle.units[unit], self.route(battle, unit, answer)
        at, peak = along(start.at, route.end.at, 0.5), peak_of(route)
        z = max(start.z, battle.land.surface(at, under=peak))
        known = battle.in_view_of(start.seat)
        return over_the_top(
            battle, unit, room_near(known, unit, at, z, bearing(at, start.at)), z, peak
        )
