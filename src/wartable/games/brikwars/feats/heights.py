"""The way of a leap or a climb: straight up, straight across and straight down."""

import math
from collections.abc import Callable, Iterator

from wartable.engine import Refusal
from wartable.games.brikwars.field.land import HEADROOM
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.movement.routes import Route, Waypoint
from wartable.games.brikwars.physics.sliding import fits
from wartable.games.brikwars.pieces import RADIUS
from wartable.games.brikwars.state import Battle
from wartable.tabletop import Point, within
from wartable.tabletop.solids import Solid, beside


def landings(battle: Battle, unit: str, to: Point, rule: str) -> list[float] | Refusal:
    """The heights at which a unit could stand there, the nearest to its own first."""
    for trait in battle.profile(unit).traits[Trait.confines]:
        if (fault := trait.confines(battle, unit)) and (refusal := fault(to)):
            return refusal
    land, own = battle.land, battle.units[unit].z
    levels = land.levels(to) if land.storied else [land.surface(to)]
    roomy = [z for z in levels if fits(battle, unit, to, z, RADIUS)]
    return sorted(roomy, key=lambda z: abs(z - own)) or Refusal(rule, "There is no room there.")


def first_way(
    battle: Battle, unit: str, to: Point, rule: str, way: Callable[[float], Route | Refusal]
) -> Route | Refusal:
    """To the first of the `landings` that has one. Otherwise the highest's refusal."""
    if isinstance(levels := landings(battle, unit, to, rule), Refusal):
        return levels
    ways = {z: way(z) for z in levels}
    return next((it for it in ways.values() if isinstance(it, Route)), ways[max(levels)])


def _crossed(battle: Battle, start: Point, end: Point) -> Iterator[tuple[Solid, float]]:
    """Each solid over a line, with its greatest height there."""
    for solid in beside(battle.land.raised, start, end, 0):
        if spans := solid.spans(start, end):
            ends = [share for span in spans for share in span]
            (x, y), (dx, dy) = start, (end[0] - start[0], end[1] - start[1])
            yield solid, max([solid.top((x + dx * it, y + dy * it)) for it in ends])


def clearance(battle: Battle, unit: str, to: Point, z: float, least: float) -> float | None:
    """The lowest height from `least` up at which nothing bars the way; None if a roof does."""
    start, peak = battle.units[unit], max(least, z, battle.units[unit].z)
    for solid, top in sorted(_crossed(battle, start.at, to), key=lambda each: each[0].base):
        if solid.base < peak + HEADROOM:
            peak = max(peak, top)
    roofs = battle.land.ceiling(start.at, start.z), battle.land.ceiling(to, z)
    return peak if all(within(peak + HEADROOM, roof.base) for roof in roofs if roof) else None


def over_the_top(
    battle: Battle, unit: str, to: Point, z: float, peak: float, rate: float = 0
) -> Route:
    """`rate` is the Move that each inch costs, whether up, across or down."""
    start = battle.units[unit]
    up, across, down = peak - start.z, math.dist(start.at, to), peak - z
    return Route(
        (
            Waypoint(start.at, start.z, 0, 0),
            Waypoint(start.at, peak, 0, rate * up, feat="jump up"),
            Waypoint(to, peak, across, rate * (up + across), feat="jump"),
            Waypoint(to, z, across, rate * (up + across + down), feat="hop"),
        )
    )


def peak_of(route: Route) -> float:
    return max([point.z for point in route.points])
