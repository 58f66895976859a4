"""A ready game: its seats, forces, options and opening position."""

from os import PathLike
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct, field

from wartable.engine import BadInput
from wartable.forces.documents import read_document

RANDOM = "random"
"""The scenario that every game has, drawn afresh from the seed."""


class ScenarioSeat(Struct, frozen=True, forbid_unknown_fields=True):
    name: str = ""
    force: str | dict[str, Any] | None = None
    """The id of a ready-made force, or a force as its file would give it."""


class Scenario(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    id: str
    name: str
    blurb: str = ""
    options: dict[str, Any] = {}
    start: dict[str, Any] = {}
    """The opening position, in the game's own terms."""
    seats: tuple[ScenarioSeat, ...] = field(name="seat")
    guide: dict[str, str] = {}
    """Advice for a first game, shown with each decision of that topic."""


def read_scenario(path: str | PathLike[str]) -> Scenario:
    try:
        return msgspec.convert({**read_document(path), "id": Path(path).stem}, Scenario)
    except msgspec.ValidationError as error:
        raise BadInput(f"{path}: {error}.") from None
