"""What lies in wait for whoever comes by: traps, sensors, a watched door.

A move is planned on beliefs, so `snares` says only how far along it to pause. What happens there
is for `trodden`, which no waiting step gives away.
"""

from collections.abc import Callable, Iterator
from itertools import pairwise

from wartable.engine import Effect, Steps
from wartable.games.brikwars.hiding.detection import VIEW
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.movement.routes import Route, Stop, Waypoint
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.unseen import HIDING

SNARES = "snares"
_STRIDE = 0.1
"""The inches between the points of a route that are tried."""


def set_snares(battle: Battle) -> None:
    battle.bring_in(HIDING)
    battle.bring_in(SNARES)


def crossings(route: Route, inside: Callable[[Waypoint], bool]) -> Iterator[tuple[float, bool]]:
    """How far along a route each change comes, and whether the mover is then inside."""
    tried = [n * _STRIDE for n in range(1, int(route.end.inches / _STRIDE) + 1)]
    states = [(0.0, inside(route.points[0])), *[(it, inside(route.after(it))) for it in tried]]
    return ((far, now) for (_, was), (far, now) in pairwise(states) if now != was)


def entries(route: Route, inside: Callable[[Waypoint], bool]) -> list[float]:
    return [far for far, now in crossings(route, inside) if now]


def pauses(battle: Battle, mover: str, route: Route) -> list[Stop]:
    traits = battle.traits[Trait.snares]
    found = {far for trait in traits for far in trait.snares(battle, mover, route)}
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
