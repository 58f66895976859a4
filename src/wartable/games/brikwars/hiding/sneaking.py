"""Moving while hidden, and moving among what is hidden (§ 7.2.10).

A move is planned on what its player knows. Only when it is made does it meet the truth.
"""

import math
from collections.abc import Iterator
from itertools import pairwise
from typing import Self

from msgspec.structs import replace

from wartable.engine import Effect, Fact, Step, Steps
from wartable.engine.events import Audience
from wartable.engine.names import series
from wartable.games.brikwars.buildings.structure import building_of
from wartable.games.brikwars.hiding.detection import VIEW, detects, expose, is_hiding, viewers
from wartable.games.brikwars.hiding.snares import pauses
from wartable.games.brikwars.hooks import Trait, every_trait
from wartable.games.brikwars.movement.going import BASE
from wartable.games.brikwars.movement.routes import Route, Stop
from wartable.games.brikwars.movement.walking import Walk
from wartable.games.brikwars.pieces import HEIGHTS, RADIUS, TOUCH
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.unseen import HIDING, unknown_to
from wartable.tabletop import first_contact, within

_GLANCE = 0.25
"""The inches between the points of a route at which it is asked who can see the mover."""


class Sneaking(Trait):
    name = "sneaking"
    rule = VIEW
    rank = -10  # Before anyone is shown the route.
    universal = True
    theme = HIDING

    def intercept(self, battle: Battle, walk: Walk) -> Step:
        return Venture(walk, battle.units[walk.unit].seat)

    def route_facts(self, battle: Battle, unit: str, route: Route) -> Iterator[Fact]:
        trial = battle.copy()
        trial.change(unit, at=route.end.at, z=route.end.z)
        if not is_hiding(trial, unit):
            return
        for trait in battle.profile(unit).traits[Trait.gives_away]:
            if fact := trait.gives_away(battle, unit):
                yield fact
                return
        foes = [name for name in trial.units if trial.hostile(unit, name)]
        if seers := [name for name in foes if detects(trial, name, unit)]:
            yield Fact("Stealth", f"ends in view of {series(seers)}", VIEW, warning=True)
        elif any(_is_watched(trial, unit, route, far, foes) for far in _glances(route)):
            yield Fact("Stealth", "ends unseen, but is glimpsed on the way", VIEW, warning=True)
        else:
            yield Fact("Stealth", "unseen all the way", VIEW)


class _Private(Effect[Battle], frozen=True):
    """It holds the whole of a route, of which others may see only parts."""

    walk: Walk
    seat: int

    def known_to(self, seat: int | None) -> Self | None:
        return self if seat == self.seat else None


class Venture(_Private, frozen=True):
    """Cuts a move into legs where the mover comes into view and goes out of it."""

    def apply(self, battle: Battle) -> Steps:
        walk = self.walk
        if walk.unit not in battle.units:
            return ()
        if stops := pauses(battle, walk.unit, walk.route):
            walk = walk.with_stops(stops)
        far = _first_meeting(battle, walk.unit, walk.route)
        if far is not None:
            walk = walk.with_stops([Stop(far, Bump(walk.unit), final=True)])
        cuts = [cut for cut in _changes_of_view(battle, walk) if far is None or cut < far]
        ends = (0, *cuts, math.inf)
        return [Leg(_part(walk, *span) if cuts else walk, self.seat) for span in pairwise(ends)]


class Leg(_Private, frozen=True):
    def apply(self, battle: Battle) -> Steps:
        walk, unit = self.walk, battle.units.get(self.walk.unit)
        if unit is None or not within(math.dist(unit.at, walk.route.points[0].at), 0):
            return ()
        step: Step = walk
        for trait in battle.profile(walk.unit).traits[Trait.intercept]:
            if isinstance(step, Walk) and trait.rank > Sneaking.rank:
                step = trait.intercept(battle, step)
        return (step,)


class Bump(Effect[Battle], frozen=True):
    """It does not name what the mover has run into, since it waits among steps that others see."""

    unit: str

    def apply(self, battle: Battle) -> Steps:
        unit = self.unit
        near = [it for it in _strangers(battle, unit) if within(battle.gap(unit, it), TOUCH)]
        near = near or [it for it in battle.hidden if _is_touching(battle, unit, it)]
        if not near:
            return ()
        other = min(near, key=lambda each: battle.gap(unit, each))
        if other not in battle.units and not _is_vehicle(battle, other):
            text = f"{battle.label(unit)} finds no way through the undergrowth, and stops."
            battle.log(VIEW, text, battle.roller(unit))
            return ()
        battle.change(unit, facing=battle.bearing(unit, other))
        expose(battle, other, battle.units[unit].seat)
        return (_Startle(unit, other),)


class _Startle(Effect[Battle], frozen=True):
    unit: str
    other: str

    def apply(self, battle: Battle) -> Steps:
        if battle.has(self.unit) and battle.has(self.other):
            text = f"{battle.label(self.unit)} walks straight into {battle.label(self.other)}!"
            battle.log(VIEW, text, battle.roller(self.unit))
        return ()


def _is_vehicle(battle: Battle, piece: str) -> bool:
    """Anything else that is hidden passes for a part of the landscape, even to the touch."""
    thing = battle.things.get(piece)
    return bool(thing and (thing.design or thing.gear) and not building_of(battle, piece))


def _is_touching(battle: Battle, unit: str, other: str) -> bool:
    there = unit in battle.units and battle.has(other) and other != unit
    return there and battle.touching(unit, other)


def _strangers(battle: Battle, unit: str) -> list[str]:
    """What the unit's player does not know of, and takes up room of its own."""
    if unit not in battle.units:
        return []
    solid = {each.name for each in battle.land.raised}
    return [
        name
        for name in unknown_to(battle, battle.units[unit].seat)
        if name != unit and not battle.carrier(name)
        if name in battle.units or name in solid
    ]


def _first_meeting(battle: Battle, unit: str, route: Route) -> float | None:
    """How far it gets. It passes friends and the fallen, unless it would end on top of them."""
    found = []
    for name in _strangers(battle, unit):
        body, other = battle.body(name), battle.units.get(name)
        passable = other and (other.posture != "standing" or not battle.hostile(unit, name))
        if passable and within(BASE, math.dist(route.end.at, body.at)):
            continue
        for a, b in pairwise(route.points):
            if body.solid:
                share = body.solid.outline.first_contact(a.at, b.at, RADIUS)
            else:
                share = first_contact(a.at, b.at, body.at, BASE)
            if share is None:
                continue
            z = a.z + (b.z - a.z) * share
            if z < body.top and body.z < z + HEIGHTS["standing"]:
                found.append(a.inches + (b.inches - a.inches) * share)
    return min(found, default=None)


def _glances(route: Route) -> list[float]:
    return [n * _GLANCE for n in range(1, math.ceil(route.end.inches / _GLANCE - 1e-6))]


def _is_watched(trial: Battle, unit: str, route: Route, far: float, foes: list[str]) -> bool:
    there = route.after(far)
    trial.change(unit, at=there.at, z=there.z)
    return any(detects(trial, foe, unit) for foe in foes)


def _changes_of_view(battle: Battle, walk: Walk) -> Iterator[float]:
    """Only a machine can hide a unit that has no way of its own."""
    unit, traits = walk.unit, every_trait()[Trait.may_hide]
    able = unit in battle.hidden or any(trait.may_hide(battle, unit) for trait in traits)
    if not able and not any(name in battle.things for name in battle.hidden):
        return
    trial, last = battle.copy(), battle.hidden.get(unit)
    for far in _glances(walk.route):
        there = walk.route.after(far)
        trial.change(unit, at=there.at, z=there.z, posture="standing")
        now: Audience | None = None
        if is_hiding(trial, unit):
            now = viewers(trial, unit, battle.hidden)
        if _circle(now) != _circle(last):
            yield far
        last = now


def _circle(audience: Audience | None) -> Audience | None:
    """None for everyone."""
    return None if audience is None or None in audience else audience


def _part(walk: Walk, start: float, end: float) -> Walk:
    """A stop at a cut belongs to the leg that ends there."""
    stops = [
        stop._replace(inches=stop.inches - start)
        for stop in walk.stops
        if (start < stop.inches or not start) and stop.inches <= end
    ]
    return replace(walk, route=walk.route.part(start, end), stops=tuple(stops))
