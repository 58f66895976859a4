"""Lava: terrain with that flag, and the pools that eruptions leave (§ 9.2.3)."""

import math
from collections.abc import Iterator

from msgspec.structs import replace

from wartable.engine import Effect, Fact, Steps
from wartable.games.brikwars.army.zones import lattice
from wartable.games.brikwars.combat.chances import harm_outcome
from wartable.games.brikwars.field.land import is_slope
from wartable.games.brikwars.hazards.extents import around, gap_between
from wartable.games.brikwars.hazards.fire import can_burn, exposure, fire_dice
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.movement.routes import Route, Stop, Waypoint
from wartable.games.brikwars.physics.sliding import KERB, SLACK
from wartable.games.brikwars.pieces import BRIK, DOT, Feature, Mark, Thing, mark_of
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.strikes import Harm
from wartable.games.brikwars.tables import Rules
from wartable.games.brikwars.wording import percent
from wartable.tabletop import Point, Polygon, ahead, within
from wartable.tabletop.solids import Body, Solid

RULE = "brikwars.civ-setvia.lava"
THEME = "volcanic"
POOL = "lava-pool"
"""A kind of patch."""

_MOST_BLOBS = 50
"""Roughly, for one piece of terrain."""
_PACE = 0.1
"""Inches between the points of a route that are looked at."""


def is_volcanic_world(rules: Rules) -> bool:
    return rules.civ_setvia.volcanic_ground.enabled


def pools(battle: Battle) -> list[str]:
    return [name for name, thing in battle.things.items() if thing.kind == POOL]


def lavas(battle: Battle) -> list[Body]:
    lakes = [name for name, it in battle.terrain.items() if "lava" in it.flags]
    return [*map(battle.body, lakes), *[_body_of(battle.things[name]) for name in pools(battle)]]


def _body_of(pool: Thing) -> Body:
    """On a hillside it reaches above and below its middle."""
    depth = BRIK if pool.z else 0
    return Body(pool.at, pool.radius - SLACK, pool.z - depth, pool.z + depth)


def touches(body: Body, molten: list[Body]) -> bool:
    return any(within(gap_between(lava, body), 0) for lava in molten)


def _is_in(battle: Battle, piece: str) -> bool:
    """What lava could do nothing to is left out, and so is whoever rides over it."""
    frail = battle.profile(piece).armor or can_burn(battle, piece)
    return bool(frail) and not battle.carrier(piece) and touches(battle.body(piece), lavas(battle))


def _burn(battle: Battle, piece: str) -> Harm:
    parts = fire_dice(battle.rules.civ_setvia.lava.dice)
    return Harm(piece, parts, "The lava", RULE, battle.roller(piece))


class Scald(Effect[Battle], frozen=True):
    """It burns a piece that has just come to be in lava, and notes that one has left it."""

    piece: str

    def apply(self, battle: Battle) -> Steps:
        piece = self.piece
        if not battle.has(piece):
            return ()
        was = mark_of(battle.piece(piece), InLava.name)
        if not _is_in(battle, piece):
            if was:
                battle.unmark(piece, InLava.name)
            return ()
        battle.mark(piece, Mark(InLava.name))
        return () if was else exposure(battle, _burn(battle, piece))


def spill(battle: Battle, at: Point, z: float) -> Steps:
    """A new pool."""
    radius = battle.rules.civ_setvia.volcanic_ground.pool
    return _engulf(battle, battle.add(Thing(POOL, "Lava", at, z, radius, tangible=False)))


def _engulf(battle: Battle, pool: str) -> Steps:
    return [Scald(piece) for _, piece in around(battle, _body_of(battle.things[pool]), 0)]


def _slope_under(battle: Battle, at: Point, z: float) -> Feature | None:
    for name, feature in battle.terrain.items():
        slope = battle.land.solids[name]
        if slope.ramp and slope.contains(at) and within(abs(slope.top(at) - z), KERB):
            return feature
    return None


def _downhill(battle: Battle, pool: Thing) -> Point | None:
    """Where it is after its flow, unless it lies level or is dammed."""
    if (slope := _slope_under(battle, pool.at, pool.z)) is None:
        return None
    at = battle.table.clamp(ahead(pool.at, slope.downhill, battle.rules.civ_setvia.lava.flow))
    return at if battle.land.surface(at, under=pool.z) < pool.z else None


class _Flow(Effect[Battle], frozen=True):
    def apply(self, battle: Battle) -> Steps:
        flows = {it: at for it in pools(battle) if (at := _downhill(battle, battle.things[it]))}
        for name, at in flows.items():
            battle.change(name, at=at, z=battle.land.surface(at, under=battle.things[name].z))
        if flows:
            battle.log(RULE, "The lava creeps downhill.")
        return list(dict.fromkeys([step for name in flows for step in _engulf(battle, name)]))


def _blobs(outline: Polygon, largest: float) -> tuple[list[Point], float]:
    """The middles and the radius of some discs that roughly fill it."""
    edges = list(outline.edges())
    area = abs(sum([ax * by - bx * ay for (ax, ay), (bx, by) in edges])) / 2
    half_width = area / sum([math.dist(*edge) for edge in edges])
    radius = round(max(min(largest, half_width), math.sqrt(area / _MOST_BLOBS / 2), DOT), 2)
    margin = min(radius, half_width)
    spots = lattice(outline, radius * math.sqrt(2), margin)
    return [at for at in spots if outline.holds(at, margin / 2)], radius


def _melt(battle: Battle) -> None:
    """Terrain cannot move, so the lava that is drawn on a slope becomes pools, which can."""
    land, largest = battle.land, battle.rules.civ_setvia.volcanic_ground.pool
    for name, lake in [it for it in battle.terrain.items() if "lava" in it[1].flags]:
        spots, radius = _blobs(lake.outline, largest)
        for at in spots:
            z = land.surface(at)
            if _slope_under(battle, at, z) and (is_slope(lake.flags) or z > lake.height):
                battle.add(Thing(POOL, "Lava", at, z, radius, tangible=False))
        if spots and is_slope(lake.flags):
            battle.change(name, flags=tuple([it for it in lake.flags if it != "lava"]))
            battle.reshaped()


def _body_at(battle: Battle, piece: str, point: Waypoint) -> Body:
    body = battle.body(piece)
    top, solid = point.z + body.top - body.z, None
    if hull := battle.things.get(piece):
        outline = replace(hull, at=point.at, facing=point.facing or 0).outline
        solid = Solid(piece, outline, top, base=point.z)
    return Body(point.at, body.radius, point.z, top, solid)


def shores(battle: Battle, piece: str, route: Route) -> Iterator[tuple[float, bool]]:
    """How far along a route a piece enters or leaves lava, and whether it then is in it."""
    body, length = battle.body(piece), route.end.inches
    molten = [it for it in lavas(battle) if gap_between(it, body) <= length + body.radius]
    inside = touches(body, molten)
    for pace in range(1, math.ceil(length / _PACE) + 1) if molten else ():
        point = route.after(pace * _PACE)
        if touches(_body_at(battle, piece, point), molten) != inside:
            inside = not inside
            yield point.inches, inside


class Lava(Trait):
    name = "lava"
    rule = RULE
    universal = True
    theme = THEME

    def begins_round(self, battle: Battle) -> None:
        """An object that starts in lava needs a mark to have any upkeep."""
        if battle.round != 1:
            return
        _melt(battle)
        for piece in (*battle.things, *battle.terrain):
            if _is_in(battle, piece):
                battle.mark(piece, Mark(InLava.name))

    def ends_turn(self, battle: Battle) -> Steps:
        """Between rounds nobody is acting."""
        return () if battle.acting or battle.round == 1 else (_Flow(),)

    def moved(self, battle: Battle, piece: str) -> Steps:
        was = mark_of(battle.piece(piece), InLava.name)
        return (Scald(piece),) if was or _is_in(battle, piece) else ()

    def opens_turn(self, battle: Battle, piece: str) -> Steps:
        if mark_of(battle.piece(piece), InLava.name):
            battle.unmark(piece, InLava.name)
        return (Scald(piece),)

    def stops(self, battle: Battle, unit: str, route: Route) -> Iterator[Stop]:
        return (Stop(inches, Scald(unit)) for inches, _ in shores(battle, unit, route))

    def drive_stops(self, battle: Battle, machine: str, route: Route) -> Iterator[Stop]:
        return self.stops(battle, machine, route)

    def route_facts(self, battle: Battle, unit: str, route: Route) -> Iterator[Fact]:
        if entries := sum([inside for _, inside in shores(battle, unit, route)]):
            each = harm_outcome(battle, _burn(battle, unit)).destroyed
            deadly, dice = 1 - (1 - each) ** entries, battle.rules.civ_setvia.lava.dice
            text = f"{dice}d6 Fire Damage{f', {entries} times' * (entries > 1)}"
            fate = "die" if unit in battle.units else "be destroyed"
            yield Fact("Lava", f"{text}, {percent(deadly)} to {fate}", RULE, deadly, warning=True)

    def course_facts(self, battle: Battle, machine: str, route: Route) -> Iterator[Fact]:
        return self.route_facts(battle, machine, route)

    def peril(self, battle: Battle, piece: str, route: Route) -> int:
        enters = any(inside for _, inside in shores(battle, piece, route))
        burnt = enters or touches(_body_at(battle, piece, route.end), lavas(battle))
        return battle.rules.civ_setvia.lava.dice * burnt


class InLava(Trait):
    name = "in-lava"
    rule = RULE

    def caption(self, battle: Battle, mark: Mark) -> str:
        return "In lava"
