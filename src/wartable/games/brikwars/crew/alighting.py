"""The order to get out of a machine, and to walk on from its edge (§ 4.1.3)."""

from collections.abc import Iterator, Mapping
from functools import partial
from typing import Any, NamedTuple

from msgspec.structs import astuple

from wartable.engine import Answer, Effect, Fact, Preview, Refusal, Steps
from wartable.games.brikwars.crew.aboard import (
    BOARDING,
    berth_of,
    disembark,
    driver_of,
    release,
)
from wartable.games.brikwars.crew.boarding import held_in_place
from wartable.games.brikwars.crew.jumping import RULE as JUMP_OUT
from wartable.games.brikwars.crew.jumping import JumpOut, pace_of, too_fast
from wartable.games.brikwars.crew.sides import doorsteps
from wartable.games.brikwars.driving.ground import ground_mass
from wartable.games.brikwars.field.spots import Judged, spot_within
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.movement.moving import move_fact, risks
from wartable.games.brikwars.movement.routes import Route, route_to
from wartable.games.brikwars.movement.walking import set_off
from wartable.games.brikwars.orders import Offer, Order
from wartable.games.brikwars.physics.collisions import multiplier
from wartable.games.brikwars.physics.falling import FALL, full_stories, stories_phrase
from wartable.games.brikwars.physics.sliding import KERB, fits, support
from wartable.games.brikwars.pieces import RADIUS, TOUCH
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.wording import inches
from wartable.tabletop import Point, bearing, turn, within
from wartable.tabletop.solids import Solid

_FLUSH = 0.05
"""Inches. A base that is this close to a machine is at its edge."""


class _Optional(Judged, frozen=True):
    """It may be left out."""

    def check(self, given: Mapping[str, Any], clean: Answer) -> None:
        Judged.check(self, {self.name: list(self.default), **given}, clean)


class Exit(NamedTuple):
    door: Point
    route: Route | None = None


def _doors(battle: Battle, unit: str, near: Point) -> Iterator[Point]:
    machine = battle.carrier(unit)
    z, spots = battle.things[machine].z, doorsteps(battle, machine, near, RADIUS)
    return (at for at in spots if fits(battle, unit, at, z, RADIUS))


def drop_at(battle: Battle, unit: str, at: Point) -> float:
    z = battle.things[battle.carrier(unit)].z
    return z - support(battle, unit, at, z + KERB)[0]


def exit_to(battle: Battle, unit: str, to: Point) -> Exit | Refusal:
    machine = battle.carrier(unit)
    hull = battle.things[machine]
    gap = Solid(machine, hull.outline, 0).distance(to) - RADIUS
    if gap < -_FLUSH / 10:
        return Refusal(BOARDING, f"That is not clear of {hull.name}.")
    if gap < _FLUSH and fits(battle, unit, to, hull.z, RADIUS):
        return Exit(to)
    door = next(_doors(battle, unit, to), None)
    if door is None or gap < _FLUSH:
        return Refusal(BOARDING, "There is no room to get out there.")
    flies = battle.profile(unit).flies
    if too_fast(battle, unit, machine) or (full_stories(drop_at(battle, unit, door)) and not flies):
        return Refusal(JUMP_OUT, "A unit that jumps lands beside the vehicle.")
    trial, z = battle.copy(), hull.z
    trial.listener = None
    if z >= 0 and not flies and within(trial.land.surface(door), z + KERB):
        z -= drop_at(battle, unit, door)
    release(trial, unit)
    trial.change(unit, at=door, z=z)
    route = route_to(trial, unit, to)
    return route if isinstance(route, Refusal) else Exit(door, route)


def _fault(battle: Battle, unit: str, to: Point) -> Refusal | None:
    way = exit_to(battle, unit, to)
    return way if isinstance(way, Refusal) else None


class Alight(Order):
    name = "get-out"
    label = "Get out"
    rule = BOARDING
    takes = "inches"
    hint = "It pays only for the way from the vehicle's edge."
    rank = 31

    def offer(self, battle: Battle, unit: str) -> Offer:
        if not berth_of(battle, unit):
            return None
        if refusal := held_in_place(battle, unit):
            return refusal
        machine, fault = battle.carrier(unit), partial(_fault, battle, unit)
        hull, left = battle.things[machine], battle.move_left(unit)
        # Out of the side and onto dry land, so as not to be run over or soaked.
        doors = sorted(
            _doors(battle, unit, battle.place(unit)),
            key=lambda at: (
                any("liquid" in each.flags for each in battle.land.features_at(at)),
                abs(turn(hull.facing, bearing(hull.at, at))) < 45,
            ),
        )
        reach = 2 * hull.radius + TOUCH + (0 if too_fast(battle, unit, machine) else left)
        to = spot_within(
            battle, unit, reach, "to", "To", BOARDING, fault, radius=RADIUS, likely=tuple(doors)
        )
        if to is None:
            return Refusal(BOARDING, "There is no room to get out.")
        return (_Optional(*astuple(to)),)

    def carry_out(self, battle: Battle, unit: str, answer: Answer) -> Steps:
        machine, to = battle.carrier(unit), (answer["to"][0], answer["to"][1])
        way = exit_to(battle, unit, to)
        assert isinstance(way, Exit)
        if too_fast(battle, unit, machine):
            return (JumpOut(unit, at=way.door),)
        text = f"{battle.label(unit)} climbs out of {battle.label(machine)}."
        battle.log(BOARDING, text, battle.roller(unit))
        return (*disembark(battle, unit, way.door), *([_WalkOn(unit, to)] if way.route else ()))

    def preview(self, battle: Battle, unit: str, answer: Answer) -> Preview:
        machine, way = battle.carrier(unit), exit_to(battle, unit, tuple(answer["to"]))
        assert isinstance(way, Exit)
        cost, pace = way.route.end.cost if way.route else 0, pace_of(battle, machine)
        facts = [move_fact(battle, unit, cost)]
        if too_fast(battle, unit, machine):
            damage = ground_mass(battle, way.door) * multiplier(battle, pace)
            text = f"hits the ground at {inches(pace)}: {damage} damage, landing prone"
            facts.append(Fact("Jump", text, JUMP_OUT, warning=True))
        stories = full_stories(drop_at(battle, unit, way.door))
        if stories and not battle.profile(unit).flies:
            facts.append(Fact("Fall", stories_phrase(stories), FALL, warning=True))
        if pace and driver_of(battle, machine) == unit:
            rule = "brikwars.drive.uncontrolled"
            facts.append(Fact("Vehicle", "loses its driver while moving", rule, warning=True))
        return (*facts, *(risks(battle, unit, way.route) if way.route else ()))


class _WalkOn(Effect[Battle], frozen=True):
    unit: str
    to: Point

    def apply(self, battle: Battle) -> Steps:
        route = route_to(battle, self.unit, self.to) if battle.conscious(self.unit) else None
        return set_off(battle, self.unit, route) if isinstance(route, Route) else ()


class Alighter(Trait):
    name = "alighter"
    rule = BOARDING
    universal = True
    theme = "machines"
    orders = (Alight(),)
