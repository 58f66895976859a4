"""What there is to print for one force. Every string is plain text, and lengths are inches."""

from collections.abc import Callable
from typing import Any, Literal, NamedTuple, Self

from msgspec import Struct

from wartable.forces import Force

Paper = Literal["a4", "letter"]
Mark = tuple[float, str]
"""A distance, and what to write there."""


class Note(NamedTuple):
    label: str
    text: str


class Track(NamedTuple):
    """Boxes to cross off, each with what is faintly written in it."""

    label: str
    boxes: tuple[str, ...]

    @classmethod
    def blank(cls, label: str, count: int = 1) -> Self:
        return cls(label, ("",) * count)

    @classmethod
    def countdown(cls, label: str, count: int) -> Self:
        """The first box that is not crossed off says how many are left."""
        return cls(label, tuple(map(str, range(count, 0, -1))))

    @classmethod
    def scale(cls, label: str, least: int, most: int) -> Self:
        """For a number that goes up and down, and is kept with a token."""
        return cls(label, tuple(map(str, range(least, most + 1))))


class Table(NamedTuple):
    """A column that is empty in every row is left out."""

    heads: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]


class Card(Struct, frozen=True):
    """A unit, or a topic of the quick reference. Its parts are printed in this order."""

    name: str
    kind: str = ""
    """Under the name."""
    badge: str = ""
    """Beside the name, such as a price."""
    figures: tuple[tuple[str, str], ...] = ()
    table: Table | None = None
    sides: tuple[Track, ...] = ()
    """Up to four, clockwise from the front, round the edges of a square."""
    tracks: tuple[Track, ...] = ()
    notes: tuple[Note, ...] = ()


class Fan(Struct, frozen=True):
    """An arc or, at 360 degrees, a blast. A blast too large for the page becomes a sector."""

    name: str
    use: str
    degrees: float
    rings: tuple[Mark, ...]
    """Their radii, from the smallest."""
    spokes: tuple[float, ...] = ()
    """Degrees to either side of its middle."""


class Gauge(Struct, frozen=True):
    """A measuring stick."""

    name: str
    use: str
    marks: tuple[Mark, ...]
    """From the nearest."""


class Deck(Struct, frozen=True):
    cards: tuple[Card, ...]
    reference: tuple[Card, ...] = ()
    templates: tuple[Fan | Gauge, ...] = ()
    colour: str = "#333333"
    """Of names and rules. Nothing is told by it alone."""
    title: str = ""
    summary: str = ""
    warnings: tuple[str, ...] = ()
    """Printed above the first card."""


Printer = Callable[[Force, Any], Deck]
"""A game's deck for a force of legal units, under the given rules.

A game that is played without forces is given an empty one. The caller adds the title, the summary
and the warnings.
"""
