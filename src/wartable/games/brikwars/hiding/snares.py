"""What lies in wait for whoever comes by: traps, sensors, a watched door.

A move is planned on beliefs, so `pauses_at` says only how far along it to pause. What happens there
is for `trodden`, which no waiting step gives away.
"""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import pairwise
from typing import NamedTuple

from wartable.engine import Effect, Steps
from wartable.games.brikwars.hiding.detection import VIEW
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.movement.routes import Route, Stop, Waypoint
from wartable.games.brikwars.pieces import TOUCH
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.unseen import HIDING
from wartable.tabletop import Point, first_within, within

SNARES = "snares"
_STRIDE = 0.1
"""The inches between the points of a route that are tried."""


def set_snares(battle: Battle) -> None:
    battle.bring_in(HIDING)
    battle.bring_in(SNARES)


class Patch(NamedTuple):
    """The ground within `radius` of a line, whose ends are one point for a disc."""

    start: Point
    end: Point
    radius: float
    z: float

    def bears(self, battle: Battle, piece: str, there: Waypoint | None = None) -> bool:
        """Whether a unit or a vehicle is on it, or would be. A hull counts as a circle."""
        body = battle.body(piece)
        radius = battle.things[piece].hull.beam if piece in battle.things else body.radius
        at, z = (there.at, there.z) if there else (body.at, body.z)
        met = first_within(self.start, self.end, at, self.radius + radius)
        return met is not None and within(abs(z - self.z), TOUCH)

    def entries(self, battle: Battle, mover: str, route: Route) -> list[float]:
        return entries(route, partial(self.bears, battle, mover))


def crossings(route: Route, inside: Callable[[Waypoint], bool]) -> Iterator[tuple[float, bool]]:
    """How far along a route each change comes, and whether the mover is then inside."""
    tried = [n * _STRIDE for n in range(1, int(route.end.inches / _STRIDE) + 1)]
    states = [(0.0, inside(route.points[0])), *[(it, inside(route.after(it))) for it in tried]]
    return ((far, now) for (_, was), (far, now) in pairwise(states) if now != was)


def entries(route: Route, inside: Callable[[Waypoint], bool]) -> list[float]:
    return [far for far, now in crossings(route, inside) if now]


def pauses(battle: Battle, mover: str, route: Route) -> list[Stop]:
    traits = battle.traits[Trait.pauses_at]
    found = {far for trait in traits for far in trait.pauses_at(battle, mover, route)}
    return [Stop(far, _Pause()) for far in sorted(found) if far < route.end.inches]


class _Pause(Effect[Battle], frozen=True):
    """Arriving there is all that matters."""

    def apply(self, battle: Battle) -> Steps:
        return ()


class Tread(Effect[Battle], frozen=True):
    piece: str

    def apply(self, battle: Battle) -> Steps:
        if self.piece not in battle.units and self.piece not in battle.things:
            return ()
        traits = battle.traits[Trait.trodden]
        return [step for trait in traits for step in trait.trodden(battle, self.piece)]


class Snared(Trait):
    name = SNARES
    rule = VIEW
    rank = 90
    universal = True
    theme = SNARES

    def moved(self, battle: Battle, piece: str) -> Steps:
        mobile = piece in battle.units or battle.things[piece].design
        return (Tread(piece),) if battle.round and mobile else ()

    def drive_stops(self, battle: Battle, machine: str, route: Route) -> list[Stop]:
        return pauses(battle, machine, route)
