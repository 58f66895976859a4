"""A move under way, from one stop to the next."""

import math
from itertools import pairwise, starmap
from operator import attrgetter

from msgspec.structs import replace

from wartable.engine import Cue, Effect, Step, Steps
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.movement.going import BASE, level_with
from wartable.games.brikwars.movement.routes import ALLOWANCE, Route, Stop, Waypoint, arithmetic
from wartable.games.brikwars.movement.slopes import NOTE
from wartable.games.brikwars.orders import Order
from wartable.games.brikwars.physics.falling import Settle
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.wording import inches
from wartable.tabletop import along, last_clear, within

INTERRUPTED = "brikwars.attack.opportunity-timing"
_STRAIGHT = 0.05


class Travel(Order):
    """What every order to walk somewhere has in common."""

    name = "move"
    label = "Move"
    rule = ALLOWANCE
    takes = "inches"
    travels = True


TRAVEL = Travel()


def set_off(battle: Battle, unit: str, route: Route) -> Steps:
    """All the steps of a move along a legal route."""
    traits = battle.profile(unit).traits
    steps: list[Step] = []
    for trait in traits[Trait.before_move]:
        steps += trait.before_move(battle, unit, route)
    stops = [
        Stop(below.inches, _StepOff(unit, ledge.z))
        for ledge, below in pairwise(route.points)
        if below.feat == "fall"
    ]
    for trait in traits[Trait.stops]:
        stops += trait.stops(battle, unit, route)
    first = Walk(unit, route, battle.units[unit].stun)
    walk: Step = first.with_stops(stops) if stops else first
    for trait in traits[Trait.intercept]:
        if isinstance(walk, Walk):
            walk = trait.intercept(battle, walk)
    return (*steps, walk)


class Moving(Effect[Battle], frozen=True):
    """A unit or a vehicle on its way, which others may interrupt."""

    unit: str
    route: Route

    def with_stops(self, more: list[Stop]) -> "Moving":
        raise NotImplementedError


class Walk(Moving, frozen=True):
    """Goes on from `done` inches to the next stop. `stun` is the unit's when it set off."""

    stun: int
    stops: tuple[Stop, ...] = ()
    done: float = 0
    paid: float = 0
    interrupted: bool = False

    def with_stops(self, more: list[Stop]) -> "Walk":
        """Those at one point happen in the order in which they were added."""
        return replace(self, stops=tuple(sorted((*self.stops, *more), key=attrgetter("inches"))))

    def apply(self, battle: Battle) -> Steps:
        name, unit, route = self.unit, battle.units.get(self.unit), self.route
        here = route.after(self.done) if self.done else route.points[0]
        if unit is None or not within(math.dist(unit.at, here.at), 0):
            return ()
        if unit.stun > self.stun or _held(battle, name):
            return self._halt(battle)
        there = route.after(self.stops[0].inches) if self.stops else route.end
        steps = self._go(battle, there) if there.inches > self.done else ()
        if self.stops:
            paid = there.cost if there.inches > self.done else self.paid
            rest = replace(
                self, stops=self.stops[1:], done=there.inches, paid=paid, interrupted=True
            )
            if self.stops[0].final:
                rest = replace(rest, route=route.part(0, there.inches), stops=())
                return (*steps, rest, self.stops[0].step)
            return (*steps, self.stops[0].step, rest)
        if battle.listener:
            charged = inches(there.cost) != inches(there.inches)
            sums = f": {arithmetic(route)} =" if route.charges else ", at a cost of"
            detail = f"{sums} {inches(there.cost)}" if charged and there.cost else ""
            text = f"{unit.name} moves {inches(there.inches)}{detail}."
            battle.log(ALLOWANCE, text, unit.seat, cue=_footsteps(name, route))
        if not self.interrupted:
            return steps
        # Meanwhile someone may have been knocked into its place, or its footing shot away.
        return (*steps, *_back_up(battle, name, route, there.inches), Settle(name))

    def _go(self, battle: Battle, there: Waypoint) -> Steps:
        name, done = self.unit, battle.activation(self.unit)
        heading = self.route.heading(there.inches)
        battle.tally(
            name,
            spent=done.spent + there.cost - self.paid,
            travelled=done.travelled + there.inches - self.done,
            heading=done.heading if heading is None else heading,
        )
        if heading is not None:
            battle.change(name, facing=heading)
        if battle.units[name].posture != "standing" and not battle.profile(name).stun:
            battle.change(name, posture="standing")
        for a, b in pairwise(self.route.points):
            if b.grade and (length := min(b.inches, there.inches) - max(a.inches, self.done)) > 0:
                battle.note(NOTE, name, b.grade, length)
        return battle.relocate(name, there.at, there.z)

    def _halt(self, battle: Battle) -> Steps:
        unit = battle.units[self.unit]
        if self.done < self.route.end.inches:
            battle.log(
                INTERRUPTED, f"{unit.name} gets no further than {inches(self.done)}.", unit.seat
            )
        if not self.done:
            return ()
        return (*_back_up(battle, self.unit, self.route, self.done), Settle(self.unit))


class _StepOff(Effect[Battle], frozen=True):
    """`brikwars.move.jump`. The walk has put the unit at the foot of a ledge that is `z` high."""

    unit: str
    z: float

    def apply(self, battle: Battle) -> Steps:
        if self.unit not in battle.units:
            return ()
        battle.change(self.unit, z=self.z)
        return (Settle(self.unit),)


def _footsteps(unit: str, route: Route) -> Cue | None:
    """A straight walk needs no cue."""
    path = tuple([(round(x, 2), round(y, 2)) for x, y in (point.at for point in route.points)])
    detour = sum(starmap(math.dist, pairwise(path))) - math.dist(path[0], path[-1])
    return Cue("walk", unit, path=path) if detour > _STRAIGHT else None


def _held(battle: Battle, unit: str) -> bool:
    for trait in battle.profile(unit).traits[Trait.forbids_order]:
        if trait.forbids_order(battle, unit, TRAVEL):
            return True
    return False


def _back_up(battle: Battle, unit: str, route: Route, done: float) -> Steps:
    """To the last point of the route so far at which it overlaps no unit."""
    here = route.after(done)
    points = [*(point for point in route.points if point.inches < done), here]
    for b, a in pairwise(reversed(points)):
        bases = [
            (other.at, BASE)
            for name, other in battle.units.items()
            if name != unit and level_with(other, b.z) and battle.carrier(name) != unit
        ]
        if a.at != b.at and (share := last_clear(a.at, b.at, bases)):
            at = along(a.at, b.at, share)
            return () if at == here.at else battle.relocate(unit, at, a.z + (b.z - a.z) * share)
    start = route.points[0]
    return () if start.at == here.at else battle.relocate(unit, start.at, start.z)
