"""The ready-made machines and buildings."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

import msgspec

from wartable import forces


class ReadyMade(NamedTuple):
    unit: forces.Unit
    blurb: str
    teklevel: int
    """The lowest at which it is legal."""


@cache
def ready_made() -> tuple[ReadyMade, ...]:
    entries = msgspec.toml.decode(Path(__file__).with_name("patterns.toml").read_bytes())["unit"]
    notes = [(each.pop("blurb"), each.pop("teklevel")) for each in entries]
    units = forces.force_from_data({"game": "brikwars", "unit": entries}).units
    return tuple([ReadyMade(unit, *note) for unit, note in zip(units, notes, strict=True)])
