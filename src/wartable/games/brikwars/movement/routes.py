"""The way from where a unit stands to a place, and what it costs (§ 3.4)."""

import math
from itertools import pairwise
from typing import NamedTuple

from msgspec import Struct

from wartable.engine import Refusal, Step
from wartable.games.brikwars.pieces import RADIUS
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.wording import inches
from wartable.tabletop import Point, along, overlap, within


class Waypoint(NamedTuple):
    at: Point
    z: float
    inches: float
    """Of path, from the start."""
    cost: float
    """Of Move, from the start."""


class Route(Struct, frozen=True):
    """One leg of movement: straight lines from the first waypoint, where the unit stands."""

    points: tuple[Waypoint, ...]

    @property
    def end(self) -> Waypoint:
        return self.points[-1]

    def after(self, inches: float) -> Waypoint:
        for a, b in pairwise(self.points):
            if inches < b.inches:
                share = (inches - a.inches) / (b.inches - a.inches)
                z, cost = a.z + (b.z - a.z) * share, a.cost + (b.cost - a.cost) * share
                return Waypoint(along(a.at, b.at, share), z, inches, cost)
        return self.end


class Stop(NamedTuple):
    """Something that happens when the mover is so far along its route."""

    inches: float
    step: Step


def route_to(battle: Battle, unit: str, to: Point) -> Route | Refusal:
    """The cheapest way there on the Move that the unit has left."""
    mover, left = battle.units[unit], battle.move_left(unit)
    length = math.dist(mover.at, to)
    if not within(length, left):
        return Refusal(
            "brikwars.move.allowance", f"That is {inches(length)}, of {inches(left)} left."
        )
    if any(overlap(to, RADIUS, other.at, RADIUS) for n, other in battle.units.items() if n != unit):
        return Refusal("brikwars.move.path", "Another unit is standing there.")
    end = Waypoint(to, battle.land.surface(to), length, length)
    return Route((Waypoint(mover.at, mover.z, 0, 0), end))
