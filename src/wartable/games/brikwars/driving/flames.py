"""Fire between the two ends of a machine's move (§ 3.3.5)."""

import math
from collections.abc import Iterator

from msgspec.structs import replace

from wartable.engine import Fact
from wartable.games.brikwars.crew.aboard import company
from wartable.games.brikwars.hazards import heat
from wartable.games.brikwars.hazards.fire import can_burn
from wartable.games.brikwars.hazards.flames import Fire, fires_near, fires_on, flame_gap, heat_at
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.movement.routes import Route, Stop
from wartable.games.brikwars.pieces import TOUCH, Thing
from wartable.games.brikwars.state import Battle
from wartable.tabletop import ahead, bearing, within
from wartable.tabletop.solids import Body, Solid

_PACE = 0.2
"""Inches between the points of a route that are looked at."""

Poses = list[tuple[float, Thing]]
"""The machine as it would be after so many inches."""


def _poses(battle: Battle, machine: str, route: Route) -> Poses:
    thing, count = battle.things[machine], math.ceil(route.end.inches / _PACE)
    points = [route.after(pace * _PACE) for pace in range(1, count + 1)]
    return [(it.inches, replace(thing, at=it.at, z=it.z, facing=it.facing or 0)) for it in points]


def _body(machine: str, pose: Thing) -> Body:
    top = pose.z + pose.height
    return Body(pose.at, pose.radius, pose.z, top, Solid(machine, pose.outline, top, base=pose.z))


def _passed(battle: Battle, machine: str, route: Route) -> list[Fire]:
    """Those near its way that do not go with it."""
    thing = battle.things[machine]
    near = fires_near(battle, thing.at, route.end.inches + thing.radius + TOUCH)
    return [fire for fire in near if fire.piece not in (machine, *company(battle, machine))]


def _scorchings(
    battle: Battle, machine: str, poses: Poses, fires: list[Fire]
) -> Iterator[tuple[str, int, float]]:
    """Each unit aboard that has flames to roll against: their level at the worst, and where."""
    hull = battle.things[machine]
    for unit in company(battle, machine) if fires else ():
        if unit not in battle.units or heat.is_scorched(battle, unit):
            continue
        body, worst = battle.body(unit), (0, 0.0)
        way, out = bearing(hull.at, body.at) - hull.facing, math.dist(hull.at, body.at)
        for inches, pose in poses:
            at, rise = ahead(pose.at, pose.facing + way, out), pose.z - hull.z
            there = Body(at, body.radius, body.z + rise, body.top + rise)
            if (level := max([heat_at(battle, fire, there) for fire in fires])) > worst[0]:
                worst = level, inches
        if worst[0]:
            yield unit, *worst


def _contacts(
    battle: Battle, machine: str, poses: Poses, fires: list[Fire]
) -> dict[tuple[Fire, str], float]:
    """Where each fire first touches it, and where its own first touches each other object."""
    met: dict[tuple[Fire, str], float] = {}
    own, fires = fires_on(battle, machine), fires if can_burn(battle, machine) else []
    for inches, pose in poses if own or fires else ():
        body = _body(machine, pose)
        pairs = [(fire, piece) for fire in own for piece in heat.kindling(battle, fire, body)]
        pairs += [(fire, machine) for fire in fires if within(flame_gap(battle, fire, body), TOUCH)]
        for pair in pairs:
            met.setdefault(pair, inches)
    return met


class FireOnTheWay(Trait):
    name = "fire-on-the-way"
    rule = heat.HEAT
    universal = True
    theme = "machines"

    def drive_stops(self, battle: Battle, machine: str, route: Route) -> Iterator[Stop]:
        fires = _passed(battle, machine, route)
        poses = _poses(battle, machine, route) if fires or fires_on(battle, machine) else []
        for unit, _, inches in _scorchings(battle, machine, poses, fires):
            yield Stop(inches, heat.Scorch(unit))
        for (fire, piece), inches in _contacts(battle, machine, poses, fires).items():
            yield Stop(inches, heat.Catch(fire, piece, first=True))

    def course_facts(self, battle: Battle, machine: str, route: Route) -> Iterator[Fact]:
        if not (fires := _passed(battle, machine, route)):
            return
        poses = _poses(battle, machine, route)
        if levels := [level for _, level, _ in _scorchings(battle, machine, poses, fires)]:
            text = f"up to {max(levels)}d6 Fire Damage for those aboard"
            yield Fact("Flames", text, heat.HEAT, warning=True)
        if any(piece == machine for _, piece in _contacts(battle, machine, poses, fires)):
            yield Fact("Touches a fire", "it may catch", heat.CONTACT, warning=True)
