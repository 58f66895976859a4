"""What happened, in words and dice: the lines of a game's log."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import force_setattr

Audience = tuple[int | None, ...]
"""Seats, among which None stands for the spectators."""


class Die(Struct, frozen=True, omit_defaults=True):
    """A rolled die as the log shows it. `wave` is 0 for the first throw, then counts cascades."""

    sides: int
    face: int
    result: Literal["plain", "hit", "miss"] = "plain"
    wave: int = 0


class Cue(Struct, frozen=True, omit_defaults=True):
    """Something to animate, between the scene nodes that have these ids.

    A shot travels from `source` to `target`; a blast or a pulse plays on `target`. `style` is a
    class in the game's stylesheet, and `text` floats up from the target. A walk makes `target`
    glide along `path` instead of straight to its new place.
    """

    kind: Literal["shot", "blast", "pulse", "walk"]
    target: str
    source: str = ""
    style: str = ""
    text: str = ""
    path: tuple[tuple[float, float], ...] = ()

    def __post_init__(self) -> None:
        if self.path:  # A rule may leave 0 where a loaded game has 0.0, and both are saved alike.
            force_setattr(self, "path", tuple([(float(x), float(y)) for x, y in self.path]))


class Event(Struct, frozen=True, omit_defaults=True):
    """One line of the log. `text` shows the arithmetic and names the source of each modifier."""

    rule: str
    text: str
    seat: int | None = None
    """Whose doing it is."""
    dice: tuple[Die, ...] = ()
    cue: Cue | None = None
    heading: bool = False
    """It opens a round or a turn."""
    audience: Audience | None = None
    """Who may see it; None for everyone."""
    reveal: bool = False
    """It gives away a secret, so it cannot be undone freely."""

    def seen_by(self, seat: int | None) -> bool:
        return self.audience is None or seat in self.audience
