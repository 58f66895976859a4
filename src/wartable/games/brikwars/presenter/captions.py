"""Where the words about a minifig go, so that they do not lie on the next one in a file."""

from collections.abc import Sequence

from wartable.games.brikwars.presenter import figures
from wartable.games.brikwars.state import Battle
from wartable.scene import Group, Shape, table
from wartable.tabletop import Point

_ROOM: dict[Shape, Point] = {"wide": (0.8, 2.3), "tall": (1.3, 3.8)}
"""Half the width, and the height, of a minifig and its words at the usual zoom, in inches."""

_SIZE, _PITCH = 11, 18
"""Pixels."""


def tag_is_covered(battle: Battle, name: str, shape: Shape) -> bool:
    across, down = _ROOM[shape]
    return _is_taken(battle, name, (-across, across), (0, down))


def notes_on(battle: Battle, name: str, shape: Shape, notes: Sequence[tuple[str, str]]) -> Group:
    """Over its head or, in a file, beside it and toward the middle of the table."""
    at, (across, down) = battle.place(name), _ROOM[shape]
    side = 1 if at[0] < battle.table.right / 2 else -1
    flank = (across, 3 * across) if side > 0 else (-3 * across, -across)
    if (
        name in battle.units
        and _is_taken(battle, name, (-across, across), (-down, down))
        and not _is_taken(battle, name, flank, (-across, across))
    ):
        labels = [
            table.label(
                (side * table.label_width(text, _SIZE) / 2, -_PITCH * n), text, style, size=_SIZE
            )
            for n, (text, style) in enumerate(notes)
        ]
        return figures.at_side(at, shape, labels, side)
    labels = [table.label((0, -_PITCH * (n + 0.5)), *it, size=_SIZE) for n, it in enumerate(notes)]
    return figures.over_head(at, shape, labels)


def _is_taken(battle: Battle, name: str, east: Point, south: Point) -> bool:
    """Whether another unit stands within these spans of inches from this one."""
    x, y = battle.units[name].at
    return any(
        east[0] < it.at[0] - x < east[1] and south[0] < it.at[1] - y < south[1] and other != name
        for other, it in battle.units.items()
    )
