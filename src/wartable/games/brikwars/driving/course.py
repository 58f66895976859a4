"""A move as it is planned, and how much of it has been made."""

from typing import Literal, NamedTuple

from msgspec import Struct

from wartable.games.brikwars.movement.slopes import Slopes

How = Literal["easy", "harsh", "skid"]
Risk = Literal["", "harsh", "derail"]


class Turn(NamedTuple):
    """One row of a path: straight on for `run` inches, then `turn` degrees clockwise."""

    run: float
    turn: float
    how: How = "easy"


class Leg(Struct, frozen=True):
    """The machine swings to `facing`, and then travels on `heading`."""

    inches: float
    """Of movement, on good ground."""
    heading: float
    facing: float
    stretch: float = 1
    """What its middle covers for each of those, which on an arc is more."""
    skid: float = 0
    """The inches left of a skid as it begins."""
    turns: bool = False
    steps: int = 0
    """Of turning in place."""
    risk: Risk = ""
    """What comes before the swing."""
    spun: float = 0
    """Its facing if a Harsh Turn fails."""


class Progress(Struct, frozen=True):
    """Of this turn's move."""

    spent: float = 0
    """Inches of speed, without what slopes take or give."""
    slopes: Slopes = Slopes()
    harsh: int = 0
    """Piloting Rolls for Harsh Turns."""
    steps: int = 0
    struck: tuple[str, ...] = ()


FRESH = Progress()
