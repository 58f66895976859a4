"""What does not change about a vehicle or a robot. Like pieces, these are a stable format.

Whatever can be shot off a machine is an Item in its `gear`: the engine, propulsion, controls,
weapons, Limbs and modifications. An item's Mount says where it is.
"""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from wartable.games.brikwars.rating import Rating

Chassis = Literal["ground", "treaded", "boat", "submarine", "train", "flyer", "hover"]
"""`brikwars.vehicle.types`."""
Shelter = Literal["open", "slitted", "enclosed"]

Dots = Annotated[int, Meta(ge=0, le=10_000)]
Brix = Annotated[float, Meta(ge=0, le=200)]
Offset = Annotated[float, Meta(ge=-500, le=500)]


class _Value(Struct, frozen=True, cache_hash=True, omit_defaults=True):
    pass


class Mount(_Value, frozen=True):
    """Where a component is, in inches from the middle of its machine, and how it points."""

    forward: Offset = 0
    right: Offset = 0
    bearing: Offset = 0
    turret: bool = False
    hinge: bool = False
    group: int = 0
    """Weapons of one group share their turret and their hinge."""
    on: int = 0
    """The id of the Limb or the Hand that bears it; 0 for the hull."""


class Berth(_Value, frozen=True):
    """A place for one minifig (`brikwars.vehicle.places`), in inches from the middle."""

    forward: Offset = 0
    right: Offset = 0
    shelter: Shelter = "open"
    controls: int = 0
    """The id of the set of controls that is worked from here; 0 for a passenger's place."""


class Torso(_Value, frozen=True):
    """The figures that a robot's designer picks, where a vehicle's come from its size class."""

    size: Dots
    armor: Rating
    power: Annotated[int, Meta(ge=0, le=1000)]


class Design(_Value, frozen=True):
    """`brikwars.vehicle.area`, `brikwars.setup.vehicle-shape`."""

    chassis: Chassis | Literal["robot"]
    length: Dots
    width: Dots
    height: Brix = 4
    wings: Dots = 0
    """The area of their armed parts."""
    wheel_height: Brix = 2
    clearance: Brix = 1
    berths: tuple[Berth, ...] = ()
    torso: Torso | None = None
    model: Annotated[str, Meta(max_length=40)] = ""
    """Of a vehicle of a special make: the trait that says how it differs, and its picture."""

    @property
    def area(self) -> int:
        return self.length * self.width + self.wings
