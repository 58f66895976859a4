"""The pieces on the table and the tape measure. Attacks get every spatial fact from here."""

import math
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, fields
from functools import cache, lru_cache
from typing import Self

from wartable.engine import Battlefield
from wartable.games.brikwars.designs import Shelter
from wartable.games.brikwars.field.land import Land, land_of
from wartable.games.brikwars.pieces import (
    ABOARD,
    HEIGHTS,
    RADIUS,
    TOUCH,
    Feature,
    Perch,
    Piece,
    Target,
    Thing,
    Unit,
    mark_of,
)
from wartable.games.brikwars.tables import Rules
from wartable.tabletop import Point, Rectangle, bearing, in_arc, sight, within
from wartable.tabletop.solids import Body, between


@dataclass(kw_only=True)
class Surveyed(Battlefield[Rules]):
    """Ids are unique across the three dicts."""

    roofed = False
    """A ceiling lies on all that stands here, so nothing is lobbed over it."""
    taped = False
    """The pieces stand on a real table, so only the players know who is near whom."""
    shared = frozenset(("rules", "listener", "_land"))
    """The attributes that a copy has besides the fields."""

    units: dict[str, Unit] = field(default_factory=dict)
    things: dict[str, Thing] = field(default_factory=dict)
    terrain: dict[str, Feature] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self._land: Land | None = None

    def copy(self) -> Self:
        """With so many attributes, copying them all at once saves most of the time."""
        kind: type = type(self)
        twin, (kept, pools) = object.__new__(type(self)), _layout(kind)
        twin.__dict__ = state = vars(self).copy()
        if not kept.issuperset(state):
            for name in state.keys() - kept:
                del state[name]
        for name in pools:
            state[name] = state[name].copy()
        twin._land, twin.listener = self.land, None
        return twin

    @property
    def land(self) -> Land:
        if self._land is None:
            self._land = land_of(self.terrain, self.things.items(), self.units.items())
        return self._land

    def reshaped(self) -> None:
        """Call it when terrain, a thing that blocks or a solid unit has come, gone or moved."""
        self._land = None

    @property
    def table(self) -> Rectangle:
        """`brikwars.setup.table`."""
        size = self.rules.setup.table
        return Rectangle(0, 0, size.width, size.depth)

    def has(self, target: Target) -> bool:
        """Whether it is still there. A spot always is."""
        if not isinstance(target, str):
            return True
        return target in self.units or target in self.things or target in self.terrain

    def piece(self, name: str) -> Piece:
        return self.units.get(name) or self.things.get(name) or self.terrain[name]

    def label(self, target: Target) -> str:
        if isinstance(target, str):
            return self.piece(target).name
        return f"the spot ({target[0]:.1f}, {target[1]:.1f})"

    def body(self, target: Target | Body) -> Body:
        if not isinstance(target, str):
            if isinstance(target, Body):
                return target
            if isinstance(target, Perch):
                return Body((target[0], target[1]), 0, target.z, target.z)
            z = _surface(self.land, target)
            return Body(target, 0, z, z)
        if unit := self.units.get(target):
            return Body(unit.at, RADIUS, unit.z, unit.z + (unit.solid or HEIGHTS[unit.posture]))
        solid = self.land.solids.get(target)
        if thing := self.things.get(target):
            return Body(thing.at, thing.radius, thing.z, thing.z + thing.height, solid)
        assert solid
        return Body(solid.centre, 0, solid.base, solid.height, solid)

    def place(self, target: Target | Body) -> Point:
        if isinstance(target, str) and (it := self.units.get(target) or self.things.get(target)):
            return it.at
        return self.body(target).at if isinstance(target, (str, Body, Perch)) else target

    def floor_by(self, at: Point, other: Target | Body, but: str = "") -> float:
        """The surface at a place, on the story of some other piece or spot."""
        land = self.land
        return land.surface(at, but, self.body(other).z) if land.storied else land.surface(at, but)

    def pointed_at(self, looker: Target | Body, target: Target) -> Target:
        """A spot among buildings, with the story that the looker means. Else the same target."""
        if isinstance(target, str | Perch) or not self.land.storied:
            return target
        return Perch.of(target, self.land.seen_from(self.body(looker), target))

    def beside_target(self, spot: Target, target: Target) -> Target:
        """A spot among buildings, on the story of the target that it is near. Else the same."""
        if isinstance(spot, str) or not self.land.storied or not self.has(target):
            return spot
        return Perch.of(spot, self.floor_by(spot, target))

    def gap(self, piece: Target | Body, other: Target) -> float:
        """`brikwars.setup.measuring`."""
        return between(self.body(piece), self.body(other))

    def touching(self, piece: Target, other: Target) -> bool:
        return within(self.gap(piece, other), TOUCH)

    def bearing(self, piece: Target | Body, other: Target) -> float:
        return bearing(self.place(piece), self.place(other))

    def in_arc(self, piece: str, middle: float, width: float, other: Target) -> bool:
        unit = self.units[piece]
        return in_arc(unit.at, unit.facing + middle, width, self.place(other))

    def in_sight(self, piece: Target | Body, other: Target) -> bool:
        """`brikwars.sight.line`."""
        return not self.cover(piece, other)

    def cover(self, piece: Target | Body, other: Target) -> tuple[str, ...]:
        """What hides the other, nearest first. It is empty if the other is in sight."""
        if self.carrier(piece) or self.carrier(other):
            return self._cover_aboard(piece, other)
        return _cover(self.land, self.body(piece), self.body(other))

    def carrier(self, piece: Target | Body) -> str:
        """The machine that it is aboard; empty if there is none."""
        it = self.units.get(piece) or self.things.get(piece) if isinstance(piece, str) else None
        return mark.of if it and it.marks and (mark := mark_of(it, ABOARD)) else ""

    def shelter(self, piece: Target | Body) -> tuple[str, Shelter]:
        """Its carrier, and how that covers it."""
        raise NotImplementedError

    def _cover_aboard(self, piece: Target | Body, other: Target) -> tuple[str, ...]:
        """`brikwars.drive.passenger-fire`: a hull covers those in it as their places say."""
        (own, outward), (theirs, inward) = self.shelter(piece), self.shelter(other)
        if own and own in (theirs, other):
            return ()
        solids = [each for each in self.land.opaque if each.name not in (own, theirs)]
        between = sight.cover(self.body(piece), self.body(other), solids)
        first = (own,) if outward == "enclosed" else ()
        last = (theirs,) if inward != "open" and theirs != piece else ()
        return (*first, *between, *last)

    def sight(self, piece: Target, other: Target) -> sight.Sight:
        """`brikwars.cover.partial`."""
        if self.carrier(piece) or self.carrier(other):
            layers = self.cover(piece, other)
            return sight.Sight(sight.LINES if layers else 0, layers)
        return _sight(self.land, self.body(piece), self.body(other))

    def reported_gaps(self) -> Mapping[str, float] | None:
        """How far the players say that each piece is from what is now spreading, if they do."""
        return None

    def shields(self, centre: Body, piece: str, body: Body) -> tuple[str, ...]:
        """What stands between a piece, which has this `body`, and what spreads from a centre."""
        return sight.cover(centre, body, self.land.opaque)

    def near(self, piece: Target | Body, radius: float) -> list[str]:
        """The other tangible pieces within `radius`: units, then things, then terrain."""
        return list(self.each_near(piece, radius))

    def each_near(self, piece: Target | Body, radius: float) -> Iterator[str]:
        """`near`, for a search that may stop early."""
        body = self.body(piece)
        (x, y), reach = body.at, radius + body.radius + 1e-6
        if body.solid:
            reach += body.solid.radius
        at, dist, limit = body.at, math.dist, reach + RADIUS

        def counts(name: str) -> bool:
            return name != piece and within(between(body, self.body(name)), radius)

        for name, unit in self.units.items():
            if dist(unit.at, at) <= limit and counts(name):
                yield name
        for name, thing in self.things.items():
            if thing.tangible and dist(thing.at, at) <= reach + thing.radius and counts(name):
                yield name
        for solid in self.land.terrain.in_box(x - reach, y - reach, x + reach, y + reach):
            if self.terrain[solid.name].role != "room" and counts(solid.name):
                yield solid.name


@cache
def _layout(kind: type[Surveyed]) -> tuple[frozenset[str], tuple[str, ...]]:
    """The attributes that a copy has, and those of them that are dicts of its own."""
    pools = [each.name for each in fields(kind) if each.default_factory is dict]
    return kind.shared.union(kind.__dataclass_fields__), tuple(pools)


@lru_cache(maxsize=256)
def _surface(land: Land, at: Point) -> float:
    """One spot is measured to, looked at and landed on in turn."""
    return land.surface(at)


@lru_cache(maxsize=2048)
def _sight(land: Land, looker: Body, target: Body) -> sight.Sight:
    return sight.sight(looker, target, land.opaque)


@lru_cache(maxsize=8192)
def _cover(land: Land, looker: Body, target: Body) -> tuple[str, ...]:
    return sight.cover(looker, target, land.opaque)
