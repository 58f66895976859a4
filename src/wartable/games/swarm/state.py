"""The pieces on the table, and the tape measure."""

from dataclasses import dataclass
from math import dist
from typing import Annotated, Literal

from msgspec import Meta, Struct
from msgspec.structs import replace

from wartable.engine import Battlefield
from wartable.games.swarm.tables import (
    DIE,
    MOST_HULL,
    MOST_ROUNDS,
    Length,
    Profile,
    Rules,
    SceneryKind,
    ShipType,
    profile,
)
from wartable.games.swarm.wording import SIDES, kind_name
from wartable.tabletop import Circle, Point, Rectangle, Region, gap, in_arc
from wartable.tabletop.measuring import TOLERANCE
from wartable.tabletop.shapes import Coordinate

Status = Literal["reserve", "ready", "activated", "destroyed", "absent"]
"""`activated` is the marker. An absent ship had no room, or was removed by agreement."""
ON_TABLE = frozenset(("ready", "activated"))
Phase = Literal["deployment", "roll-off", "scenery", "initiative", "turns"]

Seat = Annotated[int, Meta(ge=0, le=1)]
Degrees = Annotated[float, Meta(ge=-360, le=360)]
Spot = tuple[Coordinate, Coordinate]

_LETTERS: dict[SceneryKind, str] = {
    "asteroid-field": "A",
    "objective-base": "B",
    "neutral-ship": "X",
}


class Ship(Struct, frozen=True):
    """`swarm.ship.base`."""

    seat: Seat
    type: ShipType
    label: str
    """Its id and name: `S1 Battleship`."""
    radius: Length
    hull: Annotated[int, Meta(ge=0, le=MOST_HULL)]
    status: Status = "reserve"
    at: Spot = (0.0, 0.0)
    heading: Degrees = 0.0
    braced: bool = False


class Scenery(Struct, frozen=True):
    """It has no Hull and takes no turns (`swarm.scenery.fixed`, `swarm.scenery.neutral`)."""

    kind: SceneryKind
    shape: Circle
    holder: Seat | None = None
    """The seat that has claimed it."""


@dataclass(kw_only=True)
class Battle(Battlefield[Rules]):
    """It is also the Survey of its own table."""

    names: tuple[str, str]
    ships: dict[str, Ship]
    """Those that are lost stay listed, so the order never changes."""
    scenery: dict[str, Scenery]
    phase: Phase = "deployment"
    round: Annotated[int, Meta(ge=0, le=MOST_ROUNDS)] = 0
    """0 during setup."""
    mover: Seat = 0
    opener: Seat | None = None
    """Who takes the first turn of round 1, once that is settled."""
    to_place: Annotated[int, Meta(ge=0, le=DIE)] | None = None
    """The scenery objects still to be placed; None until that is rolled."""
    active: str = ""
    """The ship whose turn is under way."""
    planned_turn: Annotated[int, Meta(ge=-180, le=180)] | None = None
    """The turn that its player had in mind, while a collision puts that choice off."""
    wake: tuple[Spot, ...] = ()
    """Where the last ship to take a turn has been in it."""

    def __post_init__(self) -> None:
        """Refuses a damaged record."""
        if self.active and self.active not in self.ships:
            raise ValueError("the ship whose turn it is does not exist")

    def profile(self, piece: str) -> Profile:
        return profile(self.rules, self.ships[piece].type)

    def defense(self, piece: str) -> int:
        """The dice that a ship defends with (`swarm.special.brace`)."""
        extra = self.rules.special.brace.dice if self.ships[piece].braced else 0
        return self.profile(piece).defense + extra

    def label(self, piece: str) -> str:
        ship = self.ships.get(piece)
        return ship.label if ship else f"{kind_name(self.scenery[piece].kind)} {piece}"

    def on_table(self) -> dict[str, Ship]:
        return {piece: ship for piece, ship in self.ships.items() if ship.status in ON_TABLE}

    def fleet(self, seat: int, status: Status) -> list[str]:
        return [
            piece
            for piece, ship in self.ships.items()
            if ship.seat == seat and ship.status == status
        ]

    def next_mover(self, status: Status) -> int | None:
        """The other player if they have such a ship, else this one if they do, else None."""
        found = None
        for ship in self.ships.values():
            if ship.status == status:
                found = ship.seat
                if found != self.mover:
                    break
        return found

    def enlist(self, seat: int, kind: ShipType, name: str = "") -> str:
        """Add a ship in reserve, and return its id."""
        number = 1 + sum(ship.seat == seat for ship in self.ships.values())
        piece, figures = f"{SIDES[seat][0].upper()}{number}", profile(self.rules, kind)
        label = f"{piece} {name or kind.capitalize()}"
        self.ships[piece] = Ship(seat, kind, label, figures.radius, figures.hull)
        return piece

    def put(self, piece: str, at: Point, heading: float) -> None:
        """Bring a ship from reserve onto the table."""
        self.ships[piece] = replace(self.ships[piece], status="ready", at=at, heading=heading)

    def add_scenery(self, kind: SceneryKind, at: Point) -> str:
        piece = f"{_LETTERS[kind]}{len(self.scenery) + 1}"
        self.scenery[piece] = Scenery(kind, Circle(at, self.rules.scenery.radius(kind)))
        return piece

    def clear_of_ships(self, area: Rectangle, but: str = "") -> Region:
        bases = (
            Circle(ship.at, ship.radius)
            for piece, ship in self.ships.items()
            if ship.status in ON_TABLE and piece != but
        )
        return Region((area,), tuple(bases))

    def gap(self, piece: str, other: str) -> float:
        """`swarm.measure.edges`, from a ship to a ship or an object."""
        ship, target = self.ships[piece], self.ships.get(other)
        if target:
            return gap(ship.at, ship.radius, target.at, target.radius)
        shape = self.scenery[other].shape
        return gap(ship.at, ship.radius, shape.centre, shape.radius)

    def in_arc(self, piece: str, middle: float, width: float, other: str) -> bool:
        ship = self.ships[piece]
        return in_arc(ship.at, ship.heading + middle, width, self.ships[other].at)

    def in_sight(self, piece: str, other: str) -> bool:
        return not self.blocker(piece, other)

    def near(self, piece: str, radius: float) -> list[str]:
        ship = self.ships[piece]
        at, limit, found = ship.at, ship.radius + radius + TOLERANCE, []
        for name, other in self.ships.items():
            if (
                dist(at, other.at) - other.radius <= limit
                and other.status in ON_TABLE
                and other is not ship
            ):
                found.append(name)
        for name, each in self.scenery.items():
            if dist(at, each.shape.centre) - each.shape.radius <= limit:
                found.append(name)
        return found

    def blocker(self, piece: str, other: str) -> str:
        """An object that hides two ships from each other, if any (`swarm.sight.line`).

        Ships never do (`swarm.sight.ships`), nor what either is on (`swarm.sight.inside`).
        """
        a, b = self.ships[piece], self.ships[other]
        for name, each in self.scenery.items():
            shape = each.shape
            if shape.blocks(a.at, b.at) and not (
                shape.overlaps(a.at, a.radius) or shape.overlaps(b.at, b.radius)
            ):
                return name
        return ""


def whole_table(rules: Rules) -> Rectangle:
    """`swarm.table.size`."""
    return Rectangle(0, 0, rules.table.size, rules.table.size)


def deployment_area(rules: Rules, seat: int) -> Rectangle:
    """`swarm.setup.zone`."""
    size, depth = rules.table.size, rules.range.short
    return Rectangle(0, 0, size, depth) if seat else Rectangle(0, size - depth, size, size)


def scenery_area(rules: Rules) -> Rectangle:
    """`swarm.setup.scenery-place`."""
    size, depth = rules.table.size, rules.range.short
    return Rectangle(0, depth, size, size - depth)


def facing_the_enemy(seat: int) -> float:
    return 90.0 if seat else 270.0
