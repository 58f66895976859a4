"""What a battle remembers of an army's civilization."""

from typing import Annotated, Literal, Protocol, get_args

from msgspec import Meta, Struct

from wartable.games.brikwars.pieces import Mark, Seat

GENERIC, CUSTOM = "generic", "custom"
Color = Literal[
    "yellow", "red", "blue", "green", "white", "black", "orange", "grey", "purple", "pink"
]
COLORS: tuple[Color, ...] = get_args(Color)


class Heritage(Struct, frozen=True):
    key: str
    """That of one of the eight, or `CUSTOM`."""
    name: Annotated[str, Meta(max_length=200)]
    color: Color
    ways: tuple[str, ...]
    """The names of the Ways that the army follows."""
    marks: tuple[Mark, ...] = ()
    """Each of its units is enlisted with these."""
    judges: tuple[Seat, ...] = ()
    """Of a custom one: the players who have still to accept it."""


class Assembly(Protocol):
    """A battle, or a campaign."""

    names: tuple[str, ...]
    heritages: dict[int, Heritage]
    conceded: tuple[int, ...]
    winners: tuple[int, ...] | None

    def log(self, rule: str, text: str, seat: int | None = None) -> None: ...
