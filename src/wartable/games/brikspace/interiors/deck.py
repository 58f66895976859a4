"""The inside of one ship: a BrikWars battlefield with consoles and airlocks."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Self

from msgspec import Struct

from wartable.engine import Step, Steps
from wartable.games.brikspace.interiors import consoles
from wartable.games.brikspace.interiors.consoles import Manned
from wartable.games.brikspace.interiors.plan import (
    Plan,
    console_label,
    console_outline,
    middle,
    wall_outlines,
)
from wartable.games.brikspace.interiors.walkways import walkways
from wartable.games.brikwars.guest import RADIUS, advice
from wartable.games.brikwars.guest import Unit as Minifig
from wartable.tabletop import Circle, Obstacle, Point, Region, bearing

__all__ = ["Deck", "Minifig", "Outside", "advice"]


class Outside(Struct, frozen=True):
    """A minifig that waits safely outside an airlock (`brikspace.interior.placement`)."""

    airlock: int
    minifig: Minifig


@dataclass(kw_only=True)
class Deck(Manned):
    """`brikspace.interior.infantry-rules`. Its sides are the game's seats."""

    outside: tuple[Outside, ...] = ()
    routine: bool = False
    """In the turn under way the crew work their consoles, and nothing is asked."""

    @classmethod
    def of(cls, plan: Plan, names: tuple[str, ...], sides: tuple[int, ...], reach: float) -> Self:
        deck = cls(names=names, teams=sides, size=plan.size, plan=plan, reach=reach)
        deck.bring_in(consoles.THEME)
        for number, outline in enumerate(wall_outlines(plan), 1):
            deck.build(f"w{number}", f"Wall {number}", outline, wall=True)
        for console, at in plan.stations().items():
            deck.build(console, console_label(console), console_outline(at))
        for number, outline in enumerate(plan.airlocks, 1):
            deck.paint(f"a{number}", f"Airlock {number}", outline)
        return deck

    def orders(self) -> Step:
        return consoles.Routine() if self.routine else consoles.DeckOrders(self.mover)

    def seats(self) -> list[int]:
        """The owner of each minifig, on the deck or outside it."""
        waiting = [each.minifig for each in self.outside]
        return [unit.seat for unit in (*self.units.values(), *waiting)]

    def waiting(self, seat: int, airlock: int | None = None) -> list[Outside]:
        own = (each for each in self.outside if each.minifig.seat == seat)
        return [each for each in own if airlock in (None, each.airlock)]

    def in_airlocks(self, seat: int) -> list[str]:
        airlocks = self.plan.airlocks
        return [it for it in self.led_by(seat) if any(a.holds(self.units[it].at) for a in airlocks)]

    def able_to_leave(self, seat: int) -> int:
        """`brikspace.interior.leave`."""
        return len(self.waiting(seat)) + len(self.in_airlocks(seat))

    def send_off(self, seat: int, most: int) -> tuple[list[Minifig], Steps]:
        """Those who wait outside go first. The steps are for this deck."""
        going = [self.call_in(each) for each in self.waiting(seat)[:most]]
        more, steps = self._discharged(self.in_airlocks(seat)[: most - len(going)])
        return going + more, steps

    def evacuate(self, seat: int) -> Steps:
        """Take away all of a seat's minifigs. The steps are for this deck."""
        self.outside = tuple([each for each in self.outside if each.minifig.seat != seat])
        self.conceded += (seat,)
        self.stand_down(seat)
        return self._discharged(self.led_by(seat))[1]

    def call_in(self, waiting: Outside) -> Minifig:
        place = self.outside.index(waiting)
        self.outside = self.outside[:place] + self.outside[place + 1 :]
        return waiting.minifig

    def stand(self, minifig: Minifig, at: Point, facing: Point | None = None) -> str:
        """It looks toward the middle of the deck, unless it is given something else to face."""
        return self.admit(
            minifig, at, round(bearing(at, facing or middle(self.plan.floor))) % 360.0
        )

    def vacant(self, places: Iterable[Point]) -> Iterator[Point]:
        """Each that overlaps no minifig by the time that it is reached."""
        for at in places:
            if all(math.dist(at, unit.at) >= 2 * RADIUS for unit in self.units.values()):
                yield at

    def room_in(self, airlock: int) -> Iterator[Point]:
        return self.vacant(walkways(self.plan).in_airlock(airlock))

    def floor_of(self, airlock: int) -> Region:
        """All the places in an airlock where a minifig could be put."""
        area = self.plan.airlocks[airlock - 1]
        box = area.bounds
        reach = math.hypot(box.right - box.left, box.bottom - box.top) / 2 + RADIUS
        taken: list[Obstacle] = [it.outline for it in self.terrain.values() if it.height]
        taken += [Circle(unit.at, RADIUS) for unit in self.units.values()]
        near = [it for it in taken if it.overlaps(middle(area), reach)]
        return Region((area, self.plan.floor), tuple(near))

    def abandon(self) -> None:
        """`brikspace.interior.ship-lost`. It ends a turn that is under way here."""
        self.units, self.things, self.activations, self.outside = {}, {}, {}, ()
        self.winners = ()

    def _discharged(self, names: list[str]) -> tuple[list[Minifig], Steps]:
        gone = [self.discharge(name) for name in names]
        return [unit for unit, _ in gone], [step for _, steps in gone for step in steps]
