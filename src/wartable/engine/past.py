"""What is remembered of a record's early moves, so that play need not read them again."""

from typing import NamedTuple

from msgspec import Struct

from wartable.engine.pieces import Pieces


class Sight(NamedTuple):
    """How much of a record one viewer knows of."""

    moves: int = 0
    revision: int = 0
    """Its own number for the last of them that is not another seat's sealed answer."""


class UndoPlan(NamedTuple):
    back_to: int
    """The move after which play would resume."""
    free: bool


class Past(Struct, frozen=True):
    """A summary of the first `moves` of a record. Its size does not depend on how many they are."""

    moves: int = 0
    rolls: int = 0
    asides: int = 0
    """Those of the rolls that were made aside."""
    sights: dict[int | None, Sight] = {}
    undos: dict[int, UndoPlan | str] = {}
    """What each seat could then have taken back, or why it could not."""
    turns: tuple[int, ...] = ()
    """The last few moves that hold a checkpoint."""
    landmarks: dict[int, Pieces] = {}
    """The stored pieces as they stood before a few of the moves, by number."""


NO_PAST = Past()
