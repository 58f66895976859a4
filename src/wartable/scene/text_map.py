"""A measured table in a fixed-width font, for the terminal."""

import math
from collections.abc import Iterable
from itertools import product

from wartable.tabletop import Point, Zone, along

_ARROWS = "→↘↓↙←↖↑↗"
_WINDS = ("E", "SE", "S", "SW", "W", "NW", "N", "NE")
_TICK_COLUMNS = 8
_TICK_ROWS = 4


def heading_arrow(heading: float) -> str:
    """The nearest of eight arrows."""
    return _ARROWS[round(heading / 45) % 8]


def heading_name(heading: float) -> str:
    """`NE` for exactly north-east, and `310°` for a heading that has no name."""
    return f"{heading:g}°" if heading % 45 else _WINDS[int(heading // 45) % 8]


def coordinates(point: Point) -> str:
    """`(12, 20.5)`."""
    return f"({round(point[0], 1):g}, {round(point[1], 1):g})"


def text_map(
    width: float,
    height: float,
    areas: Iterable[tuple[Zone, str]],
    marks: Iterable[tuple[Point, str]],
    columns: int = 48,
    lines: Iterable[tuple[tuple[Point, Point], str]] = (),
) -> str:
    """The table with inches along its top and left, north up. A row is twice a column's width.

    Each area is filled, and each line traced, with its character. Each mark is a few characters,
    centred on its point or, if an earlier mark is in the way, as near to it as there is room.
    """
    cell = width / columns
    rows = max(1, math.ceil(round(height / cell / 2, 6)))
    grid = [[" "] * columns for _ in range(rows)]
    for row, column in product(range(0, rows, _TICK_ROWS), range(0, columns, _TICK_COLUMNS)):
        grid[row][column] = "·"
    for area, fill in areas:
        box = area.bounds
        for row, column in product(
            range(max(0, int(box.top / cell / 2)), min(rows, int(box.bottom / cell / 2) + 1)),
            range(max(0, int(box.left / cell)), min(columns, int(box.right / cell) + 1)),
        ):
            if area.holds(((column + 0.5) * cell, (row + 0.5) * cell * 2)):
                grid[row][column] = fill
    for (start, end), stroke in lines:
        steps = math.ceil(math.dist(start, end) / cell) + 1
        for x, y in (along(start, end, step / steps) for step in range(steps + 1)):
            if 0 <= x < width and 0 <= y < rows * cell * 2:
                grid[int(y / cell / 2)][int(x / cell)] = stroke
    taken: set[tuple[int, int]] = set()
    for (x, y), text in marks:
        wanted = int(y / cell / 2), round(x / cell - len(text) / 2)
        if place := _room(wanted, len(text), taken, rows, columns):
            row, column = place
            grid[row][column : column + len(text)] = text
            taken.update((row, column + n) for n in range(len(text)))
    ticks = "".join(f"{n * cell:<{_TICK_COLUMNS}.3g}" for n in range(0, columns, _TICK_COLUMNS))
    drawn = [f"     {ticks}".rstrip(), f"    ┌{'─' * columns}┐"]
    for row, cells in enumerate(grid):
        inches = "" if row % _TICK_ROWS else f"{row * cell * 2:.3g}"
        drawn.append(f"{inches:>4}│{''.join(cells)}│")
    return "\n".join((*drawn, f"    └{'─' * columns}┘"))


_NUDGES = sorted(
    product(range(-3, 4), range(-8, 9)), key=lambda nudge: math.hypot(nudge[0] * 2, nudge[1])
)
"""Rows and columns by which a mark may be moved aside, the least first."""


def _room(
    wanted: tuple[int, int], length: int, taken: set[tuple[int, int]], rows: int, columns: int
) -> tuple[int, int] | None:
    for down, right in _NUDGES:
        row, column = wanted[0] + down, wanted[1] + right
        on_map = 0 <= row < rows and 0 <= column <= columns - length
        if on_map and taken.isdisjoint((row, column + n) for n in range(length)):
            return row, column
    return None
