"""The parts of a card at the foot of a measured table. Lengths are pixels."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from wartable.scene.nodes import Box, Disc, Group, Hotspot, Node, Path, Text

GAP, BUTTON_HEIGHT = 4, 34


class Button(NamedTuple):
    title: str
    detail: str
    hotspot: Hotspot
    style: str = ""


def button(shown: Button, x: float, y: float, width: float) -> Group:
    """A `button`: a `title` and a detail on a `brick`."""
    nodes = (
        Box(0, 0, width, BUTTON_HEIGHT, 4, style="brick"),
        Text(width / 2, 11, shown.title, 11, "middle", width - 8, style="title"),
        Text(width / 2, 24, shown.detail, 10, "middle", width - 8),
    )
    return Group(nodes, x, y, hotspot=shown.hotspot, style=f"button {shown.style}".strip())


def button_rows(
    buttons: Sequence[Button], x: float, y: float, width: float, columns: int
) -> tuple[list[Node], float]:
    """The buttons, and the height that they take with a gap under each row."""
    pitch, rise = (width + GAP) / columns, BUTTON_HEIGHT + GAP
    nodes: list[Node] = []
    for place, each in enumerate(buttons):
        row, column = divmod(place, columns)
        left = round(x + column * pitch, 1)
        nodes.append(button(each, left, y + row * rise, round(pitch - GAP, 1)))
    return nodes, ceil(len(buttons) / columns) * rise


def closer(x: float, y: float, hotspot: Hotspot) -> Group:
    """A `cross` on a `touch` disc."""
    cross = Disc(0, 0, 18, style="touch"), Path("M-5 -5L5 5M-5 5L5 -5", style="cross")
    return Group(cross, x, y, hotspot=hotspot)
