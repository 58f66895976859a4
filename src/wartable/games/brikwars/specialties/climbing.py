"""The order to go over walls and ceilings (§ 7.2.10, 8.4.1). Height costs Move inch for inch.

It takes a `way`:

- `top`: straight up, then level `to` a higher surface, such as a roof;
- `wall`: up or down the wall beside it, to a `height` above the table;
- `ceiling`: up to the one over it;
- `along`: level along its wall or ceiling `to` a place;
- `down`: it lets go.
"""

import math
from collections.abc import Iterator
from functools import partial

from wartable.engine import Answer, Choice, Distance, Effect, Fact, Option, Preview, Refusal, Steps
from wartable.games.brikwars.field.spots import Judged, spot_within
from wartable.games.brikwars.movement.going import Going
from wartable.games.brikwars.movement.moving import move_fact, risks
from wartable.games.brikwars.movement.routes import ALLOWANCE, PATH, Route, Waypoint
from wartable.games.brikwars.movement.walking import set_off
from wartable.games.brikwars.orders import Offer, Order
from wartable.games.brikwars.physics.falling import Settle
from wartable.games.brikwars.physics.sliding import SLACK
from wartable.games.brikwars.pieces import BRIK, RADIUS, mark_of
from wartable.games.brikwars.specialties.clinging import (
    GRASP,
    TALL,
    Clinging,
    floor_under,
    hold_at,
    is_off_the_floor,
    scenery,
    take_hold,
)
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.wording import inches
from wartable.tabletop import Point, ahead, along, within

_STRIDE = 0.25
"""The inches between the points of a climb at which it must have a hold."""


def rule_of(battle: Battle, unit: str) -> str:
    sticky = battle.profile(unit).sticky
    return "brikwars.irregular.green-body" if sticky else Clinging.rule


def _blocker(battle: Battle, at: Point, z: float) -> str:
    """What is where its middle would be."""
    for solid in battle.land.around(at, 0):
        there = solid not in battle.land.pits and solid.contains(at)
        if there and solid.base < z + TALL - SLACK and solid.top(at) > z + BRIK:
            return solid.name
    return ""


def _has_grip(battle: Battle, at: Point, z: float) -> bool:
    return not is_off_the_floor(battle, at, z - BRIK) or bool(hold_at(battle, at, z))


def _heights(going: Going, to: float) -> Iterator[float]:
    """Those that it can get to in turn, straight toward `to`."""
    battle, at, start = going.battle, going.unit.at, going.unit.z
    count, gripped = math.ceil(abs(to - start) / _STRIDE), start
    for step in range(1, count + 1):
        z = start + (to - start) * step / count
        if _blocker(battle, at, z) or going.occupant(at, z):
            return
        if _has_grip(battle, at, z):
            gripped = z
        elif not within(abs(z - gripped), going.profile.leap):
            return
        yield z


def climb_to(going: Going, to: Point, z: float) -> Route | Refusal:
    """Straight up or down, then level. It may leap part of the height, and one short gap."""
    battle, unit, rule = going.battle, going.unit, rule_of(going.battle, going.name)
    rise, across = abs(z - unit.z), math.dist(unit.at, to)
    if not within(rise + across, going.left):
        text = f"That takes {inches(rise + across)} of Move, and it has {inches(going.left)}."
        return Refusal(ALLOWANCE, text)
    if within(rise + across, 0):
        return Refusal(PATH, "It is already there.")
    if not within(abs([unit.z, *_heights(going, z)][-1] - z), 0):
        return Refusal(rule, "It has no clear way up from where it is, with something to hold.")
    count, loose = math.ceil(across / _STRIDE), 0.0
    for step in range(1, count + 1):
        at = along(unit.at, to, step / count)
        if name := _blocker(battle, at, z):
            return Refusal(rule, f"{battle.label(name)} is in the way.")
        loose = 0 if _has_grip(battle, at, z) else loose + across / count
        if loose > (going.gait.jump_across if going.profile.leap else 0):
            return Refusal(rule, "There is nothing to hold on the way.")
    if is_off_the_floor(battle, to, z) and not hold_at(battle, to, z):
        return Refusal(rule, "There is nothing to hold there.")
    walls = [it for it in scenery(battle, to, RADIUS - SLACK) if it not in battle.land.pits]
    if across and any(it.base < z + TALL - SLACK and it.top(to) > z + 2 * BRIK for it in walls):
        return Refusal(rule, "There is no room for a base there.")
    if name := going.occupant(to, z):
        return Refusal(PATH, f"{battle.label(name)} is in that place.")
    for fault in going.bounds:
        if refusal := fault(to):
            return refusal
    points = [Waypoint(unit.at, unit.z, 0, 0)]
    points += [Waypoint(unit.at, z, rise, rise)] if rise and across else []
    return Route((*points, Waypoint(to, z, rise + across, rise + across)))


def onto(going: Going, to: Point) -> Route | Refusal:
    """To the lowest surface there that it can get to, of those that are not below it."""
    levels = [z for z in going.land.levels(to) if z > 0 and within(going.unit.z - BRIK, z)]
    if not mark_of(going.unit, Clinging.name):
        levels = [z for z in levels if z > going.unit.z + BRIK]
    routes = [climb_to(going, to, z) for z in levels]
    nothing = Refusal(rule_of(going.battle, going.name), "There is nothing to climb onto there.")
    return next((it for it in routes if isinstance(it, Route)), routes[0] if routes else nothing)


def _level(going: Going, to: Point) -> Route | Refusal:
    return climb_to(going, to, going.unit.z)


def _to_the_ceiling(going: Going) -> Route | Refusal | None:
    ceiling = going.land.ceiling(going.unit.at, going.unit.z)
    if ceiling is None or ceiling.base - TALL <= going.unit.z + SLACK:
        return None
    return climb_to(going, going.unit.at, ceiling.base - TALL)


def _span(going: Going) -> tuple[float, float]:
    """The heights between which it can go up and down, and have a hold wherever it stops."""
    battle, at, z = going.battle, going.unit.at, going.unit.z
    ends = []
    for limit in (max(floor_under(battle, at, z), z - going.left), z + going.left):
        reached = z
        for height in _heights(going, limit):
            if not hold_at(battle, at, height):
                break
            reached = height
        ends.append(reached)
    return math.ceil(ends[0] * 100) / 100, math.floor(ends[1] * 100) / 100


def _place(going: Going, way: str) -> Judged | None:
    battle, at, find = going.battle, going.unit.at, onto if way == "top" else _level

    def fault(to: Point) -> Refusal | None:
        return route if isinstance(route := find(going, to), Refusal) else None

    strides = (GRASP + RADIUS, GRASP, RADIUS + BRIK / 2, 3 * GRASP)
    likely = tuple([ahead(at, turn, far) for far in strides for turn in range(0, 360, 45)])
    spot = partial(spot_within, battle, going.name, going.left, "to", "To")
    return spot(rule_of(battle, going.name), fault, radius=RADIUS, likely=likely)


class Climb(Order):
    name = "climb"
    label = "Climb"
    rule = Clinging.rule
    takes = "inches"
    hint = "Onto a roof, or to hold on to a wall or a ceiling. Height costs Move inch for inch."
    rank = 12
    travels = True

    def offer(self, battle: Battle, unit: str) -> Offer:
        it, rule = battle.units[unit], rule_of(battle, unit)
        near = scenery(battle, it.at, GRASP + battle.rules.move.jump.across)
        clinging = mark_of(it, Clinging.name)
        if not clinging and all(each.height <= it.z + TALL for each in near):
            return None
        if it.posture != "standing" or it.stun:
            return Refusal(rule, "It must be on its feet to climb.")
        going, ways = Going(battle, unit), []
        if to := _place(going, "top"):
            ways.append(Option("top", "Onto something", (to,)))
        low, high = _span(going)
        if low < high and not going.submerged:
            height = Distance("height", "Height", rule, low, high, high if high > it.z else low)
            ways.append(Option("wall", "Up or down the wall", (height,)))
        if isinstance(_to_the_ceiling(going), Route):
            ways.append(Option("ceiling", "To the ceiling"))
        if clinging and (to := _place(going, "along")):
            ways.append(Option("along", "Along, at this height", (to,)))
        if clinging:
            ways.append(Option("down", "Let go"))
        if not ways:
            return Refusal(rule, f"It can climb nothing from here on {inches(going.left)} of Move.")
        return (Choice("way", "Way", rule, tuple(ways), ways[0].value),)

    def carry_out(self, battle: Battle, unit: str, answer: Answer) -> Steps:
        if answer["way"] == "down":
            battle.unmark(unit, Clinging.name)
            battle.log(rule_of(battle, unit), f"{battle.label(unit)} lets go.", battle.roller(unit))
            return (Settle(unit),)
        if (route := _route(battle, unit, answer)) is None:
            return ()
        steps = set_off(battle, unit, route)
        take_hold(battle, unit, route.end.at, route.end.z)
        return (*steps, Settle(unit), _Arrive(unit))

    def preview(self, battle: Battle, unit: str, answer: Answer) -> Preview:
        rule = rule_of(battle, unit)
        if answer["way"] == "down":
            return (Fact("Lands", "on its feet, unhurt", rule),)
        if (route := _route(battle, unit, answer)) is None:
            return ()
        ends = Fact("Ends", _where(battle, route.end.at, route.end.z), rule)
        return move_fact(battle, unit, route.end.cost), ends, *risks(battle, unit, route)


def _route(battle: Battle, unit: str, answer: Answer) -> Route | None:
    """None for a height that it is at already."""
    going = Going(battle, unit)
    match answer["way"]:
        case "wall":
            route: Route | Refusal | None = climb_to(going, going.unit.at, answer["height"])
        case "ceiling":
            route = _to_the_ceiling(going)
        case way:
            route = (onto if way == "top" else _level)(going, tuple(answer["to"]))
    return route if isinstance(route, Route) else None


class _Arrive(Effect[Battle], frozen=True):
    """It may have been stopped short. Only those who see it now are told where it is."""

    unit: str

    def apply(self, battle: Battle) -> Steps:
        if (unit := battle.units.get(self.unit)) and not battle.carrier(self.unit):
            take_hold(battle, self.unit, unit.at, unit.z)
            text = f"{unit.name} is {_where(battle, unit.at, unit.z)}."
            battle.log(rule_of(battle, self.unit), text, unit.seat)
        return ()


def _where(battle: Battle, at: Point, z: float) -> str:
    if not is_off_the_floor(battle, at, z) or not (hold := hold_at(battle, at, z)):
        return f"{inches(z)} up" if z else "on the ground"
    overhead = battle.land.solids[hold].contains(at)
    return "on the ceiling" if overhead else f"on the wall, {inches(z)} up"
