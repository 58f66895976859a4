"""The two ships, and what can be done to them."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from wartable.engine import Battlefield, Cue, Item, Subset
from wartable.engine.names import series, victory
from wartable.games.sirius.geometry import SIDES, Lane, lanes, opposite
from wartable.games.sirius.tables import DIE, Rules

# The bounds are checked when a record is read, so a damaged one is refused there.
_Side = Annotated[int, Meta(ge=0, le=DIE)]
_Seat = Annotated[int, Meta(ge=0, le=1)]

Power = tuple[_Side, _Side, _Side, _Side]
"""Bow, starboard, stern and port. It is also each side's Shield (`sirius.ship.shield`)."""

_NUMBERS = {side: number for number, side in enumerate(SIDES)}
_LANES = (
    [[[lanes(at, a, b) for b in range(4)] for a in range(4)] for at in range(8)],
    [[[lanes(opposite(at), b, a) for b in range(4)] for a in range(4)] for at in range(8)],
)
"""By the mover, `Duel.location`, and the headings of seats 0 and 1."""


class Ship(Struct, frozen=True):
    name: str
    power: Power
    heading: Annotated[int, Meta(ge=0, le=3)] = 0
    destroyed: bool = False


@dataclass(kw_only=True)
class Duel(Battlefield[Rules]):
    has_secrets = has_secret_choices = False
    veil = None

    ships: Annotated[dict[_Seat, Ship], Meta(min_length=2)]
    """By seat."""
    location: Annotated[int, Meta(ge=0, le=7)]
    """Where seat 0's ship is, seen from seat 1's."""
    mover: _Seat = 0
    turn_number: int = 0
    """0 until priority is settled."""
    quiet: Annotated[int, Meta(ge=0, le=9)] = 0
    locks: tuple[str, ...] = ()
    """The locked lanes that have yet to fire."""
    shot: bool = False
    """Somebody has shot this turn."""

    def __post_init__(self) -> None:
        if not set(self.locks) <= set(self.lanes()):
            raise ValueError("a lane is locked that is not there")

    @property
    def defender(self) -> int:
        return 1 - self.mover

    def location_of(self, seat: int) -> int:
        """Where a ship is, seen from the other."""
        return opposite(self.location) if seat else self.location

    def lanes(self) -> dict[str, Lane]:
        """The lanes as the ships stand now, so a lock follows a rotation."""
        return _LANES[self.mover][self.location][self.ships[0].heading][self.ships[1].heading]

    def place(self, seat: int, location: int) -> None:
        self.location = opposite(location) if seat else location

    def rotate(self, seat: int, degrees: int) -> None:
        ship = self.ships[seat]
        self.ships[seat] = replace(ship, heading=(ship.heading + degrees // 90) % 4)

    def add_power(self, seat: int, side: int, change: int) -> None:
        if change:
            ship = self.ships[seat]
            self.ships[seat] = replace(ship, power=changed(ship.power, side, change))

    def restore(self, seat: int, sides: Iterable[str]) -> None:
        """Add a point to each named side (`sirius.repair.placing`)."""
        self._add_to_each(seat, sides, 1)

    def pay(self, seat: int, sides: Sequence[str]) -> str:
        """Take a point from each named side (`sirius.ship.paying`), and say so for the log."""
        if not sides:
            return ""
        self._add_to_each(seat, sides, -1)
        return f", paying {tally(sides)}" if self.listener else ""

    def destroy(self, seat: int, rule: str, cause: str) -> None:
        ship = self.ships[seat]
        self.ships[seat] = replace(ship, destroyed=True)
        if self.listener:
            text = f"{cause}: {ship.name} is destroyed."
            self.log(rule, text, seat, cue=Cue("blast", ship_id(seat)))
        self.win(1 - seat)

    def win(self, seat: int) -> None:
        self.winners = (seat,)
        self.log("sirius.end.win", f"{victory([self.ships[seat].name])}.", seat)

    def _add_to_each(self, seat: int, sides: Iterable[str], change: int) -> None:
        ship = self.ships[seat]
        power = list(ship.power)
        for side in sides:
            power[_NUMBERS[side]] += change
        self.ships[seat] = replace(ship, power=tuple(power))


def changed(power: Power, side: int, change: int) -> Power:
    """With one side raised or lowered. It stops at 0 (`sirius.fire.no-overflow`)."""
    sides = list(power)
    sides[side] = sides[side] + change if sides[side] > -change else 0
    bow, starboard, stern, port = sides
    return bow, starboard, stern, port


def ship_id(seat: int) -> str:
    """The id of a ship's node in the scene."""
    return f"ship-{seat}"


def side_id(seat: int, side: int) -> str:
    """The id of the node of one of a ship's sides."""
    return f"ship-{seat}-{SIDES[side]}"


def tally(sides: Iterable[str], preposition: str = "from") -> str:
    """`1 Power from the bow and 2 Power from the port`."""
    named = list(sides)
    return series(
        f"{named.count(side)} Power {preposition} the {side}" for side in dict.fromkeys(named)
    )


@lru_cache(maxsize=1024)
def spendable(power: tuple[int, ...], cost: int) -> tuple[int, ...] | None:
    """How much of `cost` each side could bear, or None if the ship cannot pay it in full."""
    return tuple(min(each, cost) for each in power) if sum(power) >= cost else None


def payment(rule: str, cost: int, available: Iterable[int]) -> tuple[Subset, ...]:
    """The parameter `pay`, which names a side for each point of a cost; none if it is free."""
    return (share_out("pay", f"Pay {cost} Power from", rule, cost, available),) if cost else ()


def share_out(name: str, label: str, rule: str, points: int, room: Iterable[int]) -> Subset:
    """A parameter that spreads `points` over the sides, within the room on each."""
    items = (
        Item(side, side.capitalize(), most) for side, most in zip(SIDES, room, strict=True) if most
    )
    return Subset(name, label, rule, tuple(items), points, points)
