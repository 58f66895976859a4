"""What a battle remembers of its mission. These are part of the stable format of a saved game."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from wartable.games.brikwars.pieces import Seat, Thing, Unit

Edge = Literal["", "north", "east", "south", "west"]
Exits = Literal["none", "own", "any"]
Watch = Literal["", "attacked", "survives"]
"""What raises an alarm besides the sight of an enemy: any attack, or one that its victim lives
through. A side with neither keeps no watch."""
Absence = Literal["withdrawn", "wave", "orbit"]
Turns = Annotated[int, Meta(ge=0, le=10_000)]


class Quest(Struct, frozen=True, omit_defaults=True):
    """A piece that one side is after in secret. Others know only an empty one."""

    piece: str = ""
    name: str = ""
    kill: bool = False
    item: int = 0
    """What the piece becomes when it is picked up."""
    done: bool = False


class Briefing(Struct, frozen=True, omit_defaults=True):
    """One seat's part in a mission."""

    edge: Edge = ""
    """Its own. It is settled once the armies have deployed, unless a rule has named it."""
    exits: Exits = "none"
    """The edges across which its units may withdraw."""
    watch: Watch = ""
    alarmed: bool = False
    turns: Turns = 0
    """How many it has begun since the alarm."""
    prize: str = ""
    """The one piece that it must defeat, or bring off the table."""
    loot: tuple[str, ...] = ()
    walls: tuple[str, ...] = ()
    """These two are the ids of what it must keep from being stolen, and from being razed."""
    quest: Quest | None = None
    accomplished: bool = False
    """It has done what it came for, and nothing can undo that."""


class Party(Struct, frozen=True, omit_defaults=True):
    """Pieces that are off the table together, just as they were on it."""

    seat: Seat
    why: Absence
    units: tuple[tuple[str, Unit], ...] = ()
    things: tuple[tuple[str, Thing], ...] = ()
    covert: tuple[str, ...] = ()
    """Those of them that were hiding when they left."""
    due: Turns = 0
    """Of a wave, the turn after the alarm in which it comes. See also `johar/orbit.py`."""
    entries: Exits = "none"
    """The edges at which a wave may come on."""

    @property
    def names(self) -> list[str]:
        return [name for name, _ in (*self.units, *self.things)]
