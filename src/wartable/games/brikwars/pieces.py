"""What can be on the table. These are the stable format of a saved game.

A rule that must remember something about a piece leaves a Mark on it, and adds no field.
"""

import math
from typing import Annotated, Literal

from msgspec import Meta, Struct

from wartable.games.brikwars.designs import Design, Mount
from wartable.games.brikwars.rating import Rating
from wartable.games.brikwars.ratio import Ratio
from wartable.games.brikwars.rows import MOST_FEATS, Adjustment, Count, TekLevel
from wartable.tabletop import Point, Polygon, ahead
from wartable.tabletop.hulls import Hull
from wartable.tabletop.shapes import Coordinate

# `brikwars.setup.units`, in inches
DOT = 1 / 3
BRIK = 3 / 8
STORY = 6 * BRIK

TOUCH = 0.5
"""The widest gap that counts as touching (`brikwars.setup.measuring`)."""

Posture = Literal["standing", "sitting", "prone"]
RADIUS = 0.5
HEIGHTS: dict[Posture, float] = {"standing": 4 * BRIK, "sitting": 3 * BRIK, "prone": BRIK}
"""Of a minifig (`brikwars.setup.minifig`)."""

ABOARD = "aboard"
"""The mark of whatever is on a machine. See `crew/aboard.py`."""
TOWING, TOWED = "towing", "towed"
"""The marks of a tractor and of its trailer, which name each other. See `crew/towing.py`."""

LENT = "lent"
"""The mark of a piece that one player runs in the turn of another, the seat in its `amount`."""

NOBODY = -1
"""The seat of whatever no player owns."""
STUNNED, UNCONSCIOUS = 1, 2

Seat = Annotated[int, Meta(ge=NOBODY, le=7)]
Spot = tuple[Coordinate, Coordinate]
Amount = Annotated[float, Meta(ge=-10_000, le=10_000)]
Size = Annotated[float, Meta(ge=0, le=500)]
Target = str | Point
"""A piece's id, or a spot on the surface."""

Ground = Literal[
    "slope",
    "steep",
    "liquid",
    "swamp",
    "snow",
    "slippery",
    "flammable",
    "nailed",
    "wall",
    "paved",
    "track",
    "volcanic",
    "lava",
    "forest",
    "rock",
]
Role = Literal[
    "",
    "wall",
    "lintel",
    "partition",
    "battlement",
    "earth",
    "floor",
    "window",
    "door",
    "doorway",
    "stairs",
    "ladder",
    "paving",
    "room",
]
"""What a Feature is to its building. A `wall` is exterior, and a `doorway` is an open door.

A `room` is the space inside one story, which is dug out of the ground if it is below it.
"""


class Perch(tuple[float, float]):
    """A spot that is a target at the height `z`, where there may be floors above it.

    It equals only a Perch of the same height, since a bare point means the topmost surface.
    """

    z: float

    @classmethod
    def of(cls, at: Point, z: float) -> "Perch":
        perch = cls(at)
        perch.z = z
        return perch

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Perch) and (*self, self.z) == (*other, other.z)

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __hash__(self) -> int:
        return hash((*self, self.z))


def unperched(target: Target) -> Target:
    """As a player names it, and as a record keeps it."""
    return (target[0], target[1]) if isinstance(target, Perch) else target


class _Value(Struct, frozen=True, cache_hash=True, omit_defaults=True):
    pass


class Mark(_Value, frozen=True):
    """Gives its bearer the trait of this name, which alone knows what the other fields mean."""

    trait: str
    of: str = ""
    """Another piece, or else a word that is no piece's id, such as a trap's weapon.

    When that piece is destroyed the trait is told, and the mark usually goes.
    """
    amount: Amount = 0
    turns: int = 0


class Item(_Value, frozen=True):
    """A weapon or a piece of equipment. Its `id` is unique in the battle."""

    id: int
    kind: str
    held: bool = False
    name: str = ""
    """Its owner's name for a custom weapon."""
    changes: tuple[tuple[str, int], ...] = ()
    """How it was bought to differ from its kind, such as `("length", 2)`. See `Trait.refit`."""
    marks: tuple[Mark, ...] = ()
    contents: "tuple[Item, ...]" = ()
    """Of a Container. What was packed before the battle is secret, and has the id 0."""
    mount: Mount | None = None
    """Of a component of a machine."""


class Post(_Value, frozen=True):
    """A mounted weapon that a unit can work, as things stood before the latest order."""

    machine: str
    item: Item
    """Its Mount has a turret or a hinge only if that can move."""
    remote: bool = False
    controls: Item | None = None
    """Those of a vehicle, if it is fired from them."""
    number: Annotated[int, Meta(ge=0, le=10_000)] = 0
    """It tells the unit's weapons of one kind apart. The first has none."""
    ready: bool = True
    roofed: bool = False
    guided: bool = False
    """The unit's side has tagged some target."""
    blox: Annotated[int, Meta(ge=0, le=10_000)] = 0
    """What a Mass Driver's payload hits with, or the mass of what a Hand would throw."""
    power: Annotated[int, Meta(ge=0, le=10_000)] = 0
    """Of a Limb or a Hand."""


class Training(_Value, frozen=True):
    """The figures of a unit that differs from the printed line of its type (§ 7.1.2)."""

    move: Size
    armor: Rating
    skill: Rating
    power: Count = 1
    close_bonus: Adjustment = 0
    feats: Annotated[int, Meta(ge=0, le=MOST_FEATS)] = 0
    traits: tuple[str, ...] = ()
    """In place of those of its type."""
    ratio: Ratio | None = None
    """In place of that of its type."""
    ability: Annotated[str, Meta(max_length=200)] = ""
    """One that the players have invented, in their words."""


class Unit(_Value, frozen=True):
    """Anything that can act (`brikwars.general.unit`)."""

    name: str
    army: Seat
    """Whose army it counts for."""
    seat: Seat
    """Who gives it orders now."""
    at: Spot
    z: Amount = 0
    facing: Amount = 0
    posture: Posture = "standing"
    type: str = "trooper"
    tl: TekLevel = 5
    cp: int = 0
    """What it cost, with its gear."""
    gear: tuple[Item, ...] = ()
    marks: tuple[Mark, ...] = ()
    stun: Annotated[int, Meta(ge=0, le=UNCONSCIOUS)] = 0
    still: bool = False
    """It has not changed place since before its latest turn."""
    posts: tuple[Post, ...] = ()
    training: Training | None = None
    solid: Size = 0
    """The height of one that is a block, whatever its posture. It gives cover like a wall."""


class Thing(_Value, frozen=True):
    """A loose object, a machine, or a patch such as a crater. Its `kind` picks its picture.

    A machine is a thing with `gear`: a vehicle or a robot, which has a `design`, or a fixture of
    a base, which has none. It acts through the units that work it.
    """

    kind: str
    name: str
    at: Spot
    z: Amount = 0
    radius: Size = DOT
    height: Size = 0
    mass: int | None = None
    """In Blox, if it is stated."""
    armor: Rating | None = None
    """None if it cannot be damaged."""
    flammable: bool = False
    blocks: bool = False
    """It is large enough to stand in the way of movement and sight."""
    tangible: bool = True
    """False for a patch, which cannot be attacked or moved."""
    seat: Seat = NOBODY
    """In whose turn its upkeep falls."""
    item: Item | None = None
    was: Unit | None = None
    """A corpse keeps the id and the looks of its unit."""
    marks: tuple[Mark, ...] = ()
    gear: tuple[Item, ...] = ()
    design: Design | None = None
    """With one it is a rectangle, and `radius` is that of the circle round it."""
    facing: Amount = 0
    aloft: bool = False
    """It is in the air, so others pass under it and nothing rests on it."""
    army: Seat = NOBODY
    tl: TekLevel = 0
    cp: int = 0
    """What its army paid for it."""
    wreck_of: "Thing | None" = None
    """Debris keeps its machine, for salvage. A prefabricated part keeps what it will be."""
    ruins: "tuple[tuple[str, Feature], ...]" = ()
    """The pieces that a building has lost, or that rubble or a part could be, by their ids."""

    def spot(self, forward: float, right: float) -> Point:
        """On the table, the point that is so many inches from its middle."""
        return ahead(ahead(self.at, self.facing, forward), self.facing + 90, right)

    @property
    def hull(self) -> Hull:
        """Of one with a design."""
        assert self.design
        length, width = self.design.length * DOT, self.design.width * DOT
        return Hull(self.at, self.facing, length / 2, width / 2)

    @property
    def outline(self) -> Polygon:
        """`brikwars.setup.vehicle-shape`."""
        if self.design is None:
            return Polygon(tuple([ahead(self.at, way, self.radius) for way in range(0, 360, 45)]))
        bow, beam = self.design.length * DOT / 2, self.design.width * DOT / 2
        corners = (bow, -beam), (bow, beam), (-bow, beam), (-bow, -beam)
        return Polygon(tuple([self.spot(*corner) for corner in corners]))

    @property
    def stated_mass(self) -> int | None:
        """None if it goes by its AV, which a single Blok never does (`brikwars.object.mass`)."""
        if self.mass is not None or self.design:
            return self.mass
        size = math.ceil(math.pi * self.radius**2 * self.height / (2 * DOT * 4 * DOT * BRIK))
        return size if not self.armor or (self.kind == "blok" and size == 1) else None


class Feature(_Value, frozen=True):
    """A piece of terrain or one segment of a wall (`brikwars.setup.terrain`)."""

    name: str
    outline: Polygon
    height: Annotated[float, Meta(ge=-500, le=500)] = 0
    """A slope is this high at its top, and falls to the table toward `downhill`."""
    armor: Rating | None = None
    flags: tuple[Ground, ...] = ()
    downhill: Amount = 0
    depth: Size = 0
    marks: tuple[Mark, ...] = ()
    base: Amount = 0
    """The height of its underside, for a floor or an upper wall. `height` is of its top."""
    role: Role = ""


Piece = Unit | Thing | Feature


class Activation(_Value, frozen=True):
    """What a unit has done since its latest turn began (`brikwars.turn.activation`)."""

    orders: int = 0
    spent: Amount = 0
    """Inches of Move."""
    travelled: Amount = 0
    """Inches of path, which is what makes it hard to hit."""
    heading: Amount = 0
    """The way that it last travelled."""
    earlier: Amount = 0
    """When units alternate: the inches of its go in the round before."""
    displaced: bool = False
    halted: bool = False
    """It may spend no more Move."""
    attacks: int = 0
    target: Target = ""
    busy: bool = False
    """It gave up its attack to do something else."""
    used: tuple[str, ...] = ()
    """The things that it may do once between turns, and has."""
    carried: Amount = 0
    """Inches for which something else has carried it."""
    shared: Amount = 0
    """Of a machine: how much of its distance is already counted for those aboard."""

    @property
    def distance(self) -> float:
        return self.travelled + self.carried


class Note(_Value, frozen=True):
    """Something that a trait remembers until the next player's turn begins."""

    kind: str
    piece: str
    other: str = ""
    amount: Amount = 0


def mark_of(bearer: Piece | Item, trait: str) -> Mark | None:
    for mark in bearer.marks:
        if mark.trait == trait:
            return mark
    return None


def lender_of(piece: Unit | Thing) -> int:
    mark = mark_of(piece, LENT) if piece.marks else None
    return int(mark.amount) if mark else NOBODY


def turn_of(piece: Unit | Thing) -> int:
    """The seat in whose turn it acts and has its upkeep."""
    mark = mark_of(piece, LENT) if piece.marks else None
    return int(mark.amount) if mark else piece.seat


def without(marks: tuple[Mark, ...], trait: str, of: str | None = None) -> tuple[Mark, ...]:
    """Less those of a trait: all of them, or the one that names the piece `of`."""
    return tuple([each for each in marks if each.trait != trait or of not in (None, each.of)])
