"""The one shape that every game's force files have."""

from typing import Any

from msgspec import Struct, field

Value = bool | int | str
Spec = dict[str, Value]
"""What a game lets a player choose about an entry. Its offer lists the keys, as SpecFields."""


class Gear(Struct, frozen=True, omit_defaults=True):
    name: str
    count: int = 1
    mount: str = ""
    spec: Spec = {}

    def __hash__(self) -> int:
        return hash((self.name, self.count, self.mount))


class Unit(Struct, frozen=True, omit_defaults=True):
    type: str
    name: str = ""
    count: int = 1
    traits: tuple[str, ...] = ()
    gear: tuple[Gear, ...] = ()
    carries: "tuple[Unit, ...]" = ()
    """The units that start aboard it."""
    spec: Spec = {}

    def __hash__(self) -> int:
        return hash((self.type, self.name, self.count, self.traits, self.gear, self.carries))


class Force(Struct, frozen=True, omit_defaults=True):
    game: str
    name: str = ""
    options: dict[str, Any] = {}
    """Only what `check` judges it under. A game has options of its own."""
    units: tuple[Unit, ...] = field(default=(), name="unit")
    spec: Spec = {}
