"""Where two ships stand, and which of their sides face each other.

A side is numbered clockwise from the bow, a heading in quarter turns clockwise from north, and a
location in eighths clockwise from north.
"""

from functools import cache
from typing import NamedTuple

SIDES = ("bow", "starboard", "stern", "port")
HEADINGS = ("north", "east", "south", "west")
LOCATIONS = (
    "north", "north-east", "east", "south-east", "south", "south-west", "west", "north-west",
)  # fmt: skip


class Lane(NamedTuple):
    """A facing side of the mover's ship and the defender's side that it is paired with."""

    mover_side: int
    defender_side: int


def is_corner(location: int) -> bool:
    return location % 2 == 1


def opposite(location: int) -> int:
    return (location + 4) % 8


def facing_sides(location: int, heading: int) -> tuple[int, ...]:
    """The sides, in clockwise order, that a ship at `location` shows to the other ship.

    `sirius.geometry.square` and `sirius.geometry.corner`.
    """
    first = (location // 2 + 2 - heading) % 4
    return (first, (first + 1) % 4) if is_corner(location) else (first,)


@cache
def lanes(location: int, mover_heading: int, defender_heading: int) -> dict[str, Lane]:
    """Lane "a", and in corner position lane "b", for a mover at `location`.

    `sirius.geometry.lanes`: the mover's first facing side is paired with the defender's last.
    """
    own = facing_sides(location, mover_heading)
    theirs = facing_sides(opposite(location), defender_heading)
    return dict(zip("ab", map(Lane, own, reversed(theirs)), strict=False))


def offset(location: int) -> tuple[int, int]:
    """A location as steps east and steps south of the other ship."""
    return ((0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1))[location]
