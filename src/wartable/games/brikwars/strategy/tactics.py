"""The weights by which a plan is judged. `tools/tuning/brikwars.py` writes them."""

import tomllib
from functools import cache
from pathlib import Path
from typing import NamedTuple

PATH = Path(__file__).with_name("tactics.toml")


class Tactics(NamedTuple):
    firepower: float
    """The CP that a sure kill in every turn adds to a unit's worth."""
    caution: float
    """The enemies that a friend counts for."""
    overwatch: float
    """The chance that an enemy who could walk into a unit's fire does."""
    follow_up: float
    """The share of next turn's attacks that counts."""
    exposure: float
    """The share of a unit's danger that counts even though others would draw the fire."""
    urge: float
    """The share of a unit's worth that a full move toward the enemy gains."""
    crowding: float
    """The share of it that is lost for each friend within one blast."""


@cache
def tuned() -> Tactics:
    return Tactics(**tomllib.loads(PATH.read_text(encoding="utf-8")))
