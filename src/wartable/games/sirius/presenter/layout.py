"""Where things lie on the board.

Lengths are in table units, with the defender's card centred on the origin. The scene's own units
are about a pixel, and `Layout.place` scales the table to fill it.
"""

from typing import Any, NamedTuple

from wartable.games.sirius.geometry import is_corner, offset
from wartable.games.sirius.state import Duel
from wartable.scene import Group, Node, Shape

HALF = 120
"""From the centre of a card to its edge."""
REACH = HALF + 16
"""From the centre of a card to the tips of its clips."""

Point = tuple[float, float]


class Format(NamedTuple):
    """The sizes that differ between a desktop and a phone. The first three are in pixels."""

    width: int
    height: int
    margin: int
    """The strips above and below the table, which hold the quiet count and the hint."""
    touch: int
    """The width of a control, which must come to 40 pixels on the smallest table."""
    text: int
    ghost: int
    gap: int
    """Between the cards in square position, unless ghost places need the room."""


_FORMATS = {
    "wide": Format(1000, 800, 40, touch=48, text=19, ghost=88, gap=150),
    "tall": Format(390, 480, 22, touch=74, text=24, ghost=76, gap=104),
}
_CROWDED_GAP = 96
_CORNER_GAP = 36
_LARGEST_SCALE = 1.45
_LARGEST_CROWDED_SCALE = 1.15


class Layout:
    def __init__(self, duel: Duel, shape: Shape, *, ghosts: bool, handles: int | None) -> None:
        """`handles` is the seat whose name has rotate handles beside it."""
        self.format = _FORMATS[shape]
        self._duel, self._handles = duel, handles
        location = duel.location_of(duel.mover)
        self._steps = offset(location)
        gap = _CROWDED_GAP if ghosts else self.format.gap
        self._pitch = 2 * HALF + (_CORNER_GAP if is_corner(location) else gap)
        extents = [(self.card(seat), REACH, REACH) for seat in duel.ships]
        extents += [(self.plate(seat), 0, self._plate_height(seat) // 2) for seat in duel.ships]
        if ghosts:
            half = self.format.ghost // 2
            extents += [(self.ghost(each), half, half) for each in range(8)]
        self._frame(extents, _LARGEST_CROWDED_SCALE if ghosts else _LARGEST_SCALE)

    def card(self, seat: int) -> Point:
        east, south = self._steps if seat == self._duel.mover else (0, 0)
        return east * self._pitch, south * self._pitch

    def edge(self, seat: int, side: int) -> Point:
        """The middle of a side, where its lane begins."""
        x, y = self.card(seat)
        east, south = offset((self._duel.ships[seat].heading + side) % 4 * 2)
        return x + east * (HALF + 8), y + south * (HALF + 8)

    def plate(self, seat: int) -> Point:
        """A ship's name is above its card, or below if the enemy is that way."""
        x, y = self.card(seat)
        away = 1 if y > self.card(1 - seat)[1] else -1
        return x, y + away * (REACH + 2 + self._plate_height(seat) / 2)

    def ghost(self, location: int) -> Point:
        """Ghost places ring the defender, and line up with the mover's card where they meet it."""
        east, south = offset(location)
        near = REACH + 8 + self.format.ghost / 2
        mover = self._duel.mover
        clear = near + self._plate_height(mover if self._steps[1] == 0 and south < 0 else 1 - mover)
        return (
            east * (self._pitch if east == self._steps[0] else near),
            south * (self._pitch if south == self._steps[1] else clear),
        )

    def place(self, point: Point, children: tuple[Node, ...], **details: Any) -> Group:
        """A group of the scene whose children are in table units around `point`."""
        x, y = (round(self._origin[n] + point[n] * self._scale, 1) for n in (0, 1))
        return Group(children, x, y, scale=round(self._scale, 3), **details)

    def _plate_height(self, seat: int) -> int:
        return self.format.touch if seat == self._handles else self.format.text + 16

    def _frame(self, extents: list[tuple[Point, int, int]], largest: float) -> None:
        xs = [x + way * across for (x, _), across, _ in extents for way in (-1, 1)]
        ys = [y + way * down for (_, y), _, down in extents for way in (-1, 1)]
        width, height, margin = self.format[:3]
        self._scale = min(
            largest,
            (width - margin / 4) / (max(xs) - min(xs)),
            (height - 2 * margin) / (max(ys) - min(ys)),
        )
        self._origin = (
            (width - self._scale * (max(xs) + min(xs))) / 2,
            (height - self._scale * (max(ys) + min(ys))) / 2,
        )
