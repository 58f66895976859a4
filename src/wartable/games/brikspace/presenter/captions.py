"""Putting each craft's notes on the side of it where they hide the least."""

from collections.abc import Iterator, Sequence

from wartable.games.brikspace.craft import Craft
from wartable.games.brikspace.presenter import pieces
from wartable.games.brikspace.presenter.sketch import Note, Sketch
from wartable.scene import Group, Shape, table
from wartable.tabletop import ahead

_BOARD: dict[Shape, tuple[float, float]] = {"wide": (980, 650), "tall": (390, 350)}
"""The pixels that a frame usually fills. Only the client knows the true zoom."""
_SIZE, _ROW = 11, 17
_ABOVE, _RIGHT, _LEFT, _BELOW = 270, 0, 180, 90


def captions(sketch: Sketch, framed: table.Frame) -> Iterator[Group]:
    """A craft that is being moved chooses first."""
    shape, craft = sketch.shape, sketch.battle.craft | sketch.ghosts
    (across, down), (left, top, right, bottom) = _BOARD[shape], framed
    zoom = min(across / (right - left), down / (bottom - top))
    middle = (left + right) / 2 * zoom
    taken = [_box_of(each, shape, zoom) for each in craft.values() if each.kind != "torpedo"]
    taken += (-1e9, -1e9, middle - across / 2, 1e9), (middle + across / 2, -1e9, 1e9, 1e9)
    for name in sorted(sketch.notes, key=lambda name: name not in sketch.ghosts):
        if notes := sketch.notes[name]:
            boxes = {
                side: _box_beside(craft[name], shape, zoom, side, notes)
                for side in (_ABOVE, _RIGHT, _LEFT, _BELOW)
            }
            side = min(boxes, key=lambda side: _hidden(boxes[side], taken))
            taken.append(boxes[side])
            yield pieces.at_rim(craft[name], shape, side, list(_labels(side, notes)))


def _labels(side: int, notes: Sequence[Note]) -> Iterator[Group]:
    top = _offset(side, 0, len(notes) * _ROW)[1]
    for row, (text, style) in enumerate(notes):
        width = table.label_width(text, _SIZE)
        label = table.label((0, 0), text, style, size=_SIZE)
        x = round(_offset(side, width, 0)[0] + width / 2, 1)
        yield Group(label.children, x, top + (row + 0.5) * _ROW, style=label.style)


def _offset(side: int, width: float, height: float) -> tuple[float, float]:
    """From the edge of a model to the top left corner of a block of notes."""
    x = {_RIGHT: 4, _LEFT: -width - 4}.get(side, -width / 2)
    y = {_ABOVE: -height - 3, _BELOW: pieces.TAG_PIXELS + 1}.get(side, -height / 2)
    return x, y


def _box_of(craft: Craft, shape: Shape, zoom: float) -> table.Frame:
    x, y, half = craft.at[0] * zoom, craft.at[1] * zoom, pieces.model_pixels(craft, shape, zoom)
    return x - half, y - half, x + half, y + half + pieces.TAG_PIXELS / 2


def _box_beside(
    craft: Craft, shape: Shape, zoom: float, side: int, notes: Sequence[Note]
) -> table.Frame:
    scale, centre = pieces.TEXT_SCALE[shape], (craft.at[0] * zoom, craft.at[1] * zoom)
    width = max(table.label_width(note.text, _SIZE) for note in notes) * scale
    height = len(notes) * _ROW * scale
    x, y = ahead(centre, side, pieces.model_pixels(craft, shape, zoom))
    dx, dy = _offset(side, width, height)
    return x + dx, y + dy, x + dx + width, y + dy + height


def _hidden(box: table.Frame, others: list[table.Frame]) -> float:
    left, top, right, bottom = box
    return sum(
        (min(right, r) - max(left, x)) * (min(bottom, b) - max(top, y))
        for x, y, r, b in others
        if x < right and left < r and y < bottom and top < b
    )
