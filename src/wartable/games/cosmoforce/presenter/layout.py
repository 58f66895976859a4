"""Dividing up rectangles. A unit is about one pixel."""

from math import ceil
from typing import NamedTuple

from wartable.scene import Box, Sprite


class Area(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def middle(self) -> tuple[float, float]:
        return self.x + self.width / 2, self.y + self.height / 2

    def inset(self, margin: float) -> "Area":
        x, y, width, height = self
        return Area(x + margin, y + margin, width - 2 * margin, height - 2 * margin)

    def cut_top(self, height: float) -> tuple["Area", "Area"]:
        rest = self._replace(y=self.y + height, height=self.height - height)
        return self._replace(height=height), rest

    def cut_left(self, width: float) -> tuple["Area", "Area"]:
        rest = self._replace(x=self.x + width, width=self.width - width)
        return self._replace(width=width), rest

    def grid(self, cells: int, columns: int) -> list["Area"]:
        """Equal cells in reading order. A short last row is centred."""
        width, height = self.width / columns, self.height / ceil(cells / columns)
        areas = []
        for cell in range(cells):
            row, column = divmod(cell, columns)
            indent = max(0, (row + 1) * columns - cells) / 2
            areas.append(
                Area(self.x + (column + indent) * width, self.y + row * height, width, height)
            )
        return areas

    def tiled(self, cells: int, largest: float) -> list["Area"]:
        """The grid whose cells are nearest to square, with no side longer than `largest`."""

        def side(columns: int) -> float:
            return min(largest, self.width / columns, self.height / ceil(cells / columns))

        columns = max(range(1, cells + 1), key=lambda each: (side(each), -(-cells % each), each))
        width = min(self.width, columns * largest)
        height = min(self.height, ceil(cells / columns) * largest)
        x, y = self.middle
        return Area(x - width / 2, y - height / 2, width, height).grid(cells, columns)

    def box(self, style: str, radius: float = 0) -> Box:
        return Box(self.x, self.y, self.width, self.height, radius, style=style)


def sprite(symbol: str, x: float, y: float, size: float, style: str = "") -> Sprite:
    return Sprite(f"cosmoforce-{symbol}", x, y, size, size, style=style)
