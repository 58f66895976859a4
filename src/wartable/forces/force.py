"""The one shape that every game's force files have."""

from typing import Any

from msgspec import Struct, field


class Gear(Struct, frozen=True, omit_defaults=True):
    name: str
    count: int = 1
    mount: str = ""


class Unit(Struct, frozen=True, omit_defaults=True):
    type: str
    name: str = ""
    count: int = 1
    traits: tuple[str, ...] = ()
    gear: tuple[Gear, ...] = ()
    carries: "tuple[Unit, ...]" = ()
    """The units that start aboard it."""


class Force(Struct, frozen=True, omit_defaults=True):
    game: str
    name: str = ""
    options: dict[str, Any] = {}
    """Only what `check` judges it under. A game has options of its own."""
    units: tuple[Unit, ...] = field(default=(), name="unit")
