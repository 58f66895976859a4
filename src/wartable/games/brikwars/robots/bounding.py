"""A robot on its way by jumping or climbing, which draws Opportunity Fire like any move."""

import math
from operator import attrgetter

from msgspec.structs import replace

from wartable.engine import Step, Steps
from wartable.games.brikwars.driving.handling import is_machine
from wartable.games.brikwars.movement.routes import Route, Stop, Waypoint
from wartable.games.brikwars.movement.walking import Moving
from wartable.games.brikwars.physics.falling import Settle, riders
from wartable.games.brikwars.ranged.opportunity import Spotted
from wartable.games.brikwars.state import Battle
from wartable.tabletop import Point

Place = tuple[Point, float]


def travel(battle: Battle, machine: str, *places: Place, then: Steps = ()) -> Steps:
    """By straight lines through these places. `then` is for when it gets there, if it does."""
    hull = battle.things[machine]
    points = [Waypoint(hull.at, hull.z, 0, 0)]
    for at, z in places:
        last = points[-1]
        if length := math.hypot(math.dist(last.at, at), z - last.z):
            points.append(Waypoint(at, z, last.inches + length, 0, facing=hull.facing))
    bound = Bound(machine, Route(tuple(points)), tuple(then))
    return (Spotted(bound) if len(points) > 1 else bound,)


class Bound(Moving, frozen=True):
    """Nothing short of its destruction stops it once it has let go of the ground."""

    then: tuple[Step, ...]
    stops: tuple[Stop, ...] = ()

    def with_stops(self, more: list[Stop]) -> "Bound":
        return replace(self, stops=tuple(sorted((*self.stops, *more), key=attrgetter("inches"))))

    def apply(self, battle: Battle) -> Steps:
        machine, route = self.unit, self.route
        if not is_machine(battle, machine):
            return ()
        there = route.after(self.stops[0].inches) if self.stops else route.end
        stranded = [each for each in riders(battle, machine) if not battle.carrier(each)]
        # It is no part of the turn's drive, but makes the robot as hard to hit.
        if across := math.dist(battle.place(machine), there.at):
            carried = battle.activation(machine).carried + across
            battle.tally(machine, carried=carried, heading=battle.bearing(machine, there.at))
        steps = (*battle.relocate(machine, there.at, there.z), *map(Settle, stranded))
        if self.stops:
            return (*steps, self.stops[0].step, replace(self, stops=self.stops[1:]))
        return (*steps, *self.then)
