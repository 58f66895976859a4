"""The Grappling Hook Gun (§ 9.7.1). It grabs and swings as any rope does, and winches too."""

import math
from collections.abc import Iterator
from itertools import pairwise

from wartable.engine import Answer, Choice, Fact, Option, Preview, Refusal, Steps
from wartable.games.brikwars.civilizations.rios.gadgets import GRAPPLE, Used, onlooker_facts
from wartable.games.brikwars.hazards.extents import nearest_in
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.melee.swinging import Anchored, Swing
from wartable.games.brikwars.melee.whips import GRAB, Ensnare
from wartable.games.brikwars.movement.moving import risks
from wartable.games.brikwars.movement.routes import Route, Waypoint
from wartable.games.brikwars.movement.walking import TRAVEL, set_off
from wartable.games.brikwars.orders import Offer, Order
from wartable.games.brikwars.physics.falling import Settle
from wartable.games.brikwars.physics.sliding import KERB, fits
from wartable.games.brikwars.pieces import BRIK, RADIUS, TOUCH, Mark, mark_of
from wartable.games.brikwars.profiles import Profile
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.strikes import Mode, SkillResult, Strike
from wartable.games.brikwars.wording import inches
from wartable.tabletop import Point, ahead, bearing, within

RULE = "brikwars.civ-rios.grapple"
_LEDGES = (1, 0.15)
"""Inches beyond the face at which a climber looks for footing: a roof, else the wall's own top."""
_PARAPET = 5 * BRIK
_LEAST = 0.05


def hook_of(battle: Battle, unit: str) -> Mark | None:
    """Its anchor, while the gun that holds that is in its hand."""
    mark = mark_of(battle.units[unit], Anchored.name) if battle.conscious(unit) else None
    guns = [item.id for item, gear in battle.profile(unit).held if gear.key == GRAPPLE]
    return mark if mark and mark.amount in guns and battle.has(mark.of) else None


def _is_hanging(battle: Battle, unit: str) -> bool:
    return battle.units[unit].z > battle.floor_by(battle.place(unit), unit) + KERB


def _way_up(battle: Battle, unit: str, anchor: str) -> list[tuple[Point, float]]:
    """To the foot of what is hooked, up its face as far as the rope goes, and over the top."""
    it, body = battle.units[unit], battle.body(anchor)
    face = nearest_in(body.solid, it.at) if body.solid else body.at
    heading, away = bearing(it.at, face), math.dist(it.at, face)
    foot = ahead(it.at, heading, max(0, away - RADIUS - _LEAST))
    top = battle.land.surface(ahead(face, heading, _LEDGES[1]))
    if not within(math.hypot(away - RADIUS, top - it.z), battle.rules.civ_rios.grapple.rope):
        top = body.top
    places = [(foot, it.z), (foot, max(top, it.z))]
    for ledge in (ahead(face, heading, far) for far in _LEDGES):
        z = battle.land.surface(ledge)
        if top - _PARAPET <= z <= top + KERB and fits(battle, unit, ledge, z, _LEAST):
            return [*places, (ledge, top), (ledge, z)]
    return places


def winched(battle: Battle, unit: str, way: str) -> Route | None:
    """None if it would get nowhere. The winch does the work, so it costs no Move."""
    it, hook = battle.units[unit], hook_of(battle, unit)
    assert hook
    places = [(it.at, battle.floor_by(it.at, unit))]
    places = _way_up(battle, unit, hook.of) if way == "in" else places
    points = [Waypoint(it.at, it.z, 0, 0)]
    for (a, low), (b, high) in pairwise([(it.at, it.z), *places]):
        if (length := math.hypot(math.dist(a, b), high - low)) > _LEAST / 10:
            points.append(Waypoint(b, high, points[-1].inches + length, 0))
    whole = Route(tuple(points))
    far = min(whole.end.inches, battle.rules.civ_rios.grapple.winch)
    while far > _LEAST and not fits(battle, unit, (end := whole.after(far)).at, end.z, RADIUS / 4):
        far -= TOUCH / 2
    return whole.part(0, far) if far > _LEAST else None


class Winch(Order):
    name = "winch"
    label = "Winch the rope"
    rule = RULE
    takes = "inches"
    travels = True
    rank = 12

    def offer(self, battle: Battle, unit: str) -> Offer:
        if not hook_of(battle, unit) or battle.carrier(unit):
            return None
        done = battle.activation(unit)
        if done.spent or done.travelled:
            return Refusal(RULE, "Winching replaces all of its Move.")
        ways = [Option("in", "In, and up"), Option("out", "Out, and down")]
        ways = [way for way in ways if winched(battle, unit, str(way.value))]
        return (Choice("way", "Way", RULE, tuple(ways), ways[0].value),) if ways else None

    def carry_out(self, battle: Battle, unit: str, answer: Answer) -> Steps:
        route, hook = winched(battle, unit, answer["way"]), hook_of(battle, unit)
        assert route
        assert hook
        battle.tally(unit, halted=True)
        return (Used(unit, int(hook.amount)), *set_off(battle, unit, route))

    def preview(self, battle: Battle, unit: str, answer: Answer) -> Preview:
        route = winched(battle, unit, answer["way"])
        assert route
        text = f"{inches(route.end.inches)}, ending {inches(route.end.z)} above the table"
        return (
            Fact("Winches", text, RULE),
            *risks(battle, unit, route),
            *onlooker_facts(battle, unit),
        )


class Grapple(Trait):
    name = "grapple-gun"
    rule = RULE
    rank = 30
    gear = (GRAPPLE,)
    orders = (Winch(),)

    def modes(self, profile: Profile) -> Iterator[Mode]:
        for item, gear in profile.held:
            if gear.key == GRAPPLE:
                yield profile.mode(item, gear, style=GRAB, delivery="shot")

    def forbids(self, battle: Battle, strike: Strike) -> Refusal | None:
        unit, target = strike.attacker, strike.target
        if strike.mode.style != GRAB:
            return None
        if not isinstance(target, str) or strike.occasion != "turn":
            return Refusal(RULE, "It is fired in its own turn, at something to catch hold of.")
        return None if battle.in_sight(unit, target) else Refusal(RULE, "That is out of sight.")

    def on_miss(self, battle: Battle, strike: Strike, roll: SkillResult, usual: Steps) -> Steps:
        return () if strike.mode.style == GRAB else usual

    def on_impact(self, battle: Battle, strike: Strike, usual: Steps) -> Steps:
        if strike.mode.style != GRAB:
            return usual
        return (Ensnare(strike.attacker, str(strike.target), strike.mode.item),)

    def after_strike(self, battle: Battle, strike: Strike) -> Steps:
        return (Settle(strike.attacker),) if strike.attacker in battle.units else ()

    def holds_up(self, battle: Battle, piece: str) -> bool:
        return piece in battle.units and bool(hook_of(battle, piece))

    def forbids_order(self, battle: Battle, unit: str, order: Order) -> Refusal | None:
        """A walk that is under way asks too, and then it is the winch that has halted the unit."""
        roped = isinstance(order, Winch | Swing) or (
            order is TRAVEL and battle.activation(unit).halted
        )
        lets_go = not roped and (order.travels or order.name in ("drop", "stow", "hand-over"))
        if lets_go and hook_of(battle, unit) and _is_hanging(battle, unit):
            return Refusal(RULE, "It is hanging from its rope.")
        return None

    def worsened(self, battle: Battle, unit: str) -> Steps:
        return (Settle(unit),)

    def closes_turn(self, battle: Battle, piece: str) -> Steps:
        return (Settle(piece),) if piece in battle.units and _is_hanging(battle, piece) else ()
