"""The way from where a unit stands to a place, and what it costs (§ 3.4)."""

import math
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from wartable.engine import Refusal, Step
from wartable.games.brikwars.field.land import level_of
from wartable.games.brikwars.movement.air import flight
from wartable.games.brikwars.movement.crossings import Feat, Grade, Stretch, in_the_way
from wartable.games.brikwars.movement.gaits import MOBILITY
from wartable.games.brikwars.movement.going import Going, Shunned
from wartable.games.brikwars.movement.slopes import SLOPES, slopes_so_far
from wartable.games.brikwars.movement.stairways import ACCESS
from wartable.games.brikwars.pieces import BRIK, RADIUS
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.wording import inches
from wartable.tabletop import Point, along, bearing, within
from wartable.tabletop.measuring import TOLERANCE
from wartable.tabletop.solids import beside

ALLOWANCE = "brikwars.move.allowance"
PATH = "brikwars.move.path"
OBSTACLES = "brikwars.move.obstacles"
LIQUID = "brikwars.move.liquid"
JUMP = "brikwars.move.jump"

_REASONS = {
    "stand": ("Standing up", "brikwars.action.minor"),
    "liquid": ("Wading", LIQUID),
    "swamp": ("Swamp", LIQUID),
    "snow": ("Skiing", MOBILITY),
    "climb": ("Climbing", OBSTACLES),
    "jump up": ("Jumping up", JUMP),
    "stairs": ("Stairs", ACCESS),
    "slope": ("Slope", SLOPES),
}
_WORTH_AVOIDING = ("fall", "steeply uphill", "uphill")


class Waypoint(Struct, frozen=True, gc=False):
    at: Point
    z: float
    inches: float
    """Of path, from the start."""
    cost: float
    """Of Move, from the start."""
    grade: Grade = ""
    feat: Feat = ""
    """These two describe the line that leads to it."""
    facing: float | None = None
    """Of a vehicle, on that line."""


class Charge(NamedTuple):
    """What something adds to a route's cost beyond its length. It may be negative."""

    label: str
    rule: str
    inches: float


class Route(Struct, frozen=True):
    """One leg of movement: straight lines from the first waypoint, where the unit stands."""

    points: tuple[Waypoint, ...]
    charges: tuple[Charge, ...] = ()

    @property
    def end(self) -> Waypoint:
        return self.points[-1]

    @property
    def falls(self) -> bool:
        return any(point.feat == "fall" for point in self.points)

    def after(self, inches: float) -> Waypoint:
        """Once it has gone so far, and made any climb or fall that comes at that very place."""
        for a, b in pairwise(self.points):
            if a.inches <= inches < b.inches:
                share = (inches - a.inches) / (b.inches - a.inches)
                z, cost = a.z + (b.z - a.z) * share, a.cost + (b.cost - a.cost) * share
                return Waypoint(along(a.at, b.at, share), z, inches, cost, facing=b.facing)
        return self.points[0] if inches < 0 else self.end

    def part(self, start: float, end: float) -> "Route":
        """The stretch between two distances along it, as a route of its own."""
        first = self.after(start) if start else self.points[0]
        points = [
            first,
            *[
                it
                for it in self.points[1:]
                if (start < it.inches or not start) and it.inches <= end
            ],
        ]
        if points[-1].inches < end < self.end.inches:
            grade = next(it.grade for it in self.points if it.inches > end)
            points.append(replace(self.after(end), grade=grade))
        return Route(
            tuple(
                [replace(it, inches=it.inches - start, cost=it.cost - first.cost) for it in points]
            )
        )

    def heading(self, inches: float) -> float | None:
        """Which way it was last going by then; None if only up or down."""
        for b, a in pairwise(reversed(self.points)):
            if a.inches < inches and math.dist(a.at, b.at) > TOLERANCE:
                return bearing(a.at, b.at)
        return None


class Stop(NamedTuple):
    """Something that happens when the mover is so far along its route."""

    inches: float
    step: Step
    final: bool = False
    """A walk ends there."""


def route_to(battle: Battle, unit: str, to: Point, height: float | None = None) -> Route | Refusal:
    """The cheapest way there on the Move that the unit has left.

    `height` is how high a flight ends, or which story a walk ends on. With none, a walk ends on the
    story nearest to the unit's own that it can get to.
    """
    return route_in(Going(battle, unit), to, height)


def route_in(going: Going, to: Point, height: float | None = None) -> Route | Refusal:
    """`route_to`, for those who ask about many places."""
    apart = math.dist(going.unit.at, to)
    if not within(apart, going.reach):
        return Refusal(ALLOWANCE, f"That is {inches(apart)}, of {inches(going.left)} left.")
    if not going.battle.table.holds(to, RADIUS):
        return Refusal("brikwars.setup.table", "That is off the table.")
    for fault in going.bounds:
        if refusal := fault(to):
            return refusal
    if going.land.storied and not going.submerged:
        return _to_a_story(going, to, height)
    surface = going.land.surface(to) if going.solids else 0.0
    if going.flies:
        return _flown(going, to, height, surface)
    if not apart:
        return Refusal(PATH, "It is already there.")
    if going.submerged:
        return _swum(going, to)
    return _on_foot(going, to, surface)


def _to_a_story(going: Going, to: Point, height: float | None) -> Route | Refusal:
    unit, levels = going.unit, going.land.levels(to)
    if going.flies:
        surface = going.land.surface(to, under=unit.z if height is None else height)
        flown = _flown(going, to, height, surface)
        if isinstance(flown, Route) and not _pierces(going, flown):
            return flown
        if not within(unit.z, going.land.surface(unit.at, under=unit.z)):
            return (
                flown if isinstance(flown, Refusal) else Refusal(ACCESS, "A floor is in the way.")
            )
    if height is not None:
        levels = [z for z in levels if level_of(z) == level_of(height)]
    refusals = []
    for z in sorted(levels, key=lambda z: abs(z - unit.z)):
        if to == unit.at and within(abs(z - unit.z), 0):
            refusals.append(Refusal(PATH, "It is already there."))
            continue
        if isinstance(route := _on_foot(going, to, z), Route):
            return route
        refusals.append(route)
    return refusals[0] if refusals else Refusal(ACCESS, "There is nothing to stand on there.")


def _pierces(going: Going, route: Route) -> bool:
    """Whether a flight would pass through a building."""
    return any(
        solid.meets(a.at, a.z + BRIK, b.at, b.z + BRIK) is not None
        for a, b in pairwise(route.points)
        for solid in beside(going.land.raised, a.at, b.at, 0)
    )


def _on_foot(going: Going, to: Point, z: float) -> Route | Refusal:
    if refusal := no_room(going, to, z):
        return refusal
    route = _best_walk(going, to, z)
    return route if route and within(route.end.cost, going.left) else _why_not(going, to, z, route)


def no_room(going: Going, at: Point, z: float) -> Refusal | None:
    if name := going.occupant(at, z):
        return Refusal(PATH, f"{going.battle.label(name)} is in that place.")
    if going.solids and (name := in_the_way(going.land, going.gait, at, z)):
        return Refusal(OBSTACLES, f"{going.battle.label(name)} leaves no room for a base there.")
    return None


def _best_walk(going: Going, to: Point, z: float) -> Route | None:
    """Slopes count once, so ways with and without them are compared whole.

    It steps off a high ledge only if no other way is within its means.
    """
    routes: list[Route] = []
    shunned: Shunned = ()
    budget = going.budget
    while (way := going.way(to, budget, shunned, z=z)) is not None:
        routes.append(route := priced(going, way))
        met = {kind for stretch in way for kind in (stretch.grade, stretch.feat)}
        if met.isdisjoint(_WORTH_AVOIDING):
            break
        shunned += (next(kind for kind in _WORTH_AVOIDING if kind in met),)
        if not route.falls:
            budget = min(budget, route.end.cost + going.budget - going.left)
    if len(routes) < 2:
        return routes[0] if routes else None
    return min(routes, key=lambda it: (not within(it.end.cost, going.left), it.falls, it.end.cost))


def priced(going: Going, way: Sequence[Stretch]) -> Route:
    """Adds what the ground alone does not show: standing up, and this turn's slopes."""
    unit, table = going.unit, going.battle.rules.move.slopes
    points = [Waypoint(unit.at, unit.z, 0, 0)]
    extras: dict[str, float] = {}
    down, slopes, length, cost = unit.posture != "standing", None, 0.0, 0.0
    for stretch in way:
        tolls = [("stand", going.gait.stand)] if down else []
        if stretch.grade:
            before = slopes or slopes_so_far(going.battle, going.name)
            slopes = before.after(stretch.grade, stretch.inches)
            tolls.append(("slope", slopes.cost(table) - before.cost(table)))
        for reason, toll in tolls:
            if toll:
                cost, extras[reason] = cost + toll, extras.get(reason, 0) + toll
                points.append(Waypoint(points[-1].at, points[-1].z, length, cost))
        if stretch.cost != stretch.inches:
            reason = stretch.ground or stretch.feat
            extras[reason] = extras.get(reason, 0) + stretch.cost - stretch.inches
        length, cost, down = length + stretch.inches, cost + stretch.cost, stretch.feat == "fall"
        points.append(Waypoint(stretch.at, stretch.z, length, cost, stretch.grade, stretch.feat))
    if not extras:
        return Route(tuple(points))
    charges = [Charge(*_REASONS[reason], extra) for reason, extra in extras.items() if extra]
    return Route(tuple(points), tuple(charges))


def arithmetic(route: Route) -> str:
    """`3" of path, climbing +2"`."""
    charges = [each for each in route.charges if round(each.inches, 1)]
    terms = [f"{each.label.lower()} {signed_inches(each.inches)}" for each in charges]
    return ", ".join((f"{inches(route.end.inches)} of path", *terms))


def signed_inches(length: float) -> str:
    return f"{'+' if length > 0 else '−'}{inches(abs(length))}"


def _flown(going: Going, to: Point, height: float | None, surface: float) -> Route | Refusal:
    """Unless told a height, a unit that takes off lands again if it can, and one aloft stays so."""
    if going.profile.perches:
        height = surface
    elif height is None:
        z = going.unit.z
        descends = surface < z and within(z, going.land.surface(going.unit.at, under=z))
        if descends and isinstance(landing := _flown(going, to, surface, surface), Route):
            return landing
        height = z
    height = max(height, surface)
    if refusal := no_room(going, to, height):
        return refusal
    return _afforded(going, priced(going, flight(going, to, height, going.left)))


def _swum(going: Going, to: Point) -> Route | Refusal:
    """Underwater it keeps its depth, so it can go only where the liquid is deep enough."""
    z, land = going.unit.z, going.land
    if refusal := no_room(going, to, z):
        return refusal
    start, apart = going.unit.at, math.dist(going.unit.at, to)
    count = math.ceil(apart / RADIUS)
    if not all(within(land.bottom(along(start, to, n / count)), z) for n in range(1, count + 1)):
        return Refusal(LIQUID, "It is too deep down to get there, and must come up first.")
    for name, _ in going.contacts(start, to):
        if going.occupant(going.foes[name].at, z):
            return Refusal(PATH, f"{going.battle.label(name)} is in the way.")
    rate = dict(going.gait.inch_costs)["liquid"]
    return _afforded(going, priced(going, [Stretch(to, z, apart, apart * rate, "liquid")]))


def _afforded(going: Going, route: Route) -> Route | Refusal:
    if within(route.end.cost, going.left):
        return route
    detail = f" ({arithmetic(route)})" if route.charges else ""
    text = f"That takes {inches(route.end.cost)} of Move{detail}, and it has {inches(going.left)}."
    return Refusal(ALLOWANCE, text)


def _why_not(going: Going, to: Point, z: float, too_dear: Route | None) -> Route | Refusal:
    direct = going.line(going.unit.at, to)
    if going.land.storied and not too_dear:
        ends = direct.stretches[-1].z if direct.stretches else going.unit.z
        if (
            level_of(ends) != level_of(z)
            or abs(ends - z) > BRIK
            or (direct.cost == math.inf and not direct.obstacles)
        ):
            reason = f"No stairs, ladder or opening lead there on {inches(going.left)} of Move."
            return Refusal(ACCESS, reason)
    if too_dear or direct.stretches:
        return _afforded(going, too_dear or priced(going, direct.stretches))
    name, detour = direct.obstacles[0], f"There is no way round on {inches(going.left)} of Move."
    label = going.battle.label(name)
    if name in going.foes:
        return Refusal(PATH, f"{label} is in the way. {detour}")
    solid = going.land.solids[name]
    height = (solid.height - (solid.base if going.land.storied else 0)) / BRIK
    return Refusal(OBSTACLES, f"{label} is in the way, {height:.3g} Brix high. {detour}")
