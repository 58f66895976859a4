"""Putting each craft's tag and notes on the sides of it where they hide the least."""

from collections.abc import Iterator, Sequence

from wartable.games.brikspace.craft import Craft
from wartable.games.brikspace.presenter import pieces
from wartable.games.brikspace.presenter.sketch import Note, Sketch
from wartable.scene import Group, Shape, table
from wartable.tabletop import Point, ahead

_BOARD: dict[Shape, tuple[float, float]] = {"wide": (980, 650), "tall": (390, 350)}
"""The pixels that a frame usually fills. Only the client knows the true zoom."""
_MOST_NAMED: dict[Shape, int] = {"wide": 20, "tall": 8}
"""With more ships than this in view, only those that a draft concerns are named."""
_MOST_IN_FULL: dict[Shape, int] = {"wide": 8, "tall": 3}
"""With more craft than this under notes that have a short form, that form is used."""
_SIZE, _ROW = 11, 17
_ABOVE, _RIGHT, _LEFT, _BELOW = 270, 0, 180, 90
_GRAZE = 12
"""Square pixels of overlap that are not worth a change of side."""


class Captions:
    """Keeps track of the room that is taken, in pixels. Tags choose before notes."""

    def __init__(self, sketch: Sketch, framed: table.Frame) -> None:
        self._sketch, self._shape = sketch, sketch.shape
        self._craft = sketch.battle.craft | sketch.ghosts
        (across, down), (left, top, right, bottom) = _BOARD[sketch.shape], framed
        self._zoom = min(across / (right - left), down / (bottom - top))
        middle = (left + right) / 2 * self._zoom
        self._taken: list[table.Frame] = [
            (-1e9, -1e9, middle - across / 2, 1e9),
            (middle + across / 2, -1e9, 1e9, 1e9),
            *(self._model(each) for each in self._craft.values() if each.kind != "torpedo"),
        ]
        if gripped := self._craft.get(sketch.gripped):
            knob = ahead(self._rim(gripped, gripped.facing), gripped.facing, pieces.GRIP_PIXELS)
            self._taken.append(_square(knob, pieces.GRIP_PIXELS / 2))
        self._filled: dict[tuple[str, int], Point] = {}
        """The size of the tag on a side of a craft. Notes on that side go beyond it."""
        self.tags = tuple(self._tags(framed))
        self.notes = tuple(self._notes())

    def _tags(self, framed: table.Frame) -> Iterator[Group]:
        sketch = self._sketch
        ships = [each for each in self._craft.values() if each.kind == "ship"]
        left, top, right, bottom = framed
        places = (each.at for each in ships if each.type != "fighter")
        shown = sum(left <= x <= right and top <= y <= bottom for x, y in places)
        crowded = shown > _MOST_NAMED[self._shape]
        for ship in ships:
            concerned = ship.id in (sketch.in_hand, sketch.focus)
            name = ship.name if concerned or not (crowded or ship.type == "fighter") else ""
            width, height = pieces.tag_size(ship, name)
            side, (x, y) = self._claim(ship, (_BELOW, _LEFT, _RIGHT, _ABOVE), width, height)
            self._filled[ship.id, side] = width, height
            tag = pieces.tag(ship, sketch.battle.sides, name, round(x + width / 2, 1), y)
            style = f"tag seat-{ship.controller}"
            yield pieces.at_rim(ship, self._shape, side, [tag], style, f"{ship.id}-tag")

    def _notes(self) -> Iterator[Group]:
        """A craft that is being moved chooses first."""
        noted = {name: notes for name, notes in self._sketch.notes.items() if notes}
        many = sum(any(n.short for n in notes) for notes in noted.values())
        terse = many > _MOST_IN_FULL[self._shape]
        for name in sorted(noted, key=lambda name: name not in self._sketch.ghosts):
            notes = [Note(n.short, n.style) if terse and n.short else n for n in noted[name]]
            width = max(table.label_width(note.text, _SIZE) for note in notes)
            craft, sides = self._craft[name], (_ABOVE, _RIGHT, _LEFT, _BELOW)
            side, corner = self._claim(craft, sides, width, len(notes) * _ROW)
            labels = list(_labels(side, corner, width, notes))
            yield pieces.at_rim(craft, self._shape, side, labels, "notes")

    def _claim(
        self, craft: Craft, sides: Sequence[int], width: float, height: float
    ) -> tuple[int, Point]:
        """The first of `sides` that has room for a block, or else the one with the most.

        With it comes the block's top left corner, from the edge of the model.
        """
        scale, tried = pieces.TEXT_SCALE[self._shape], []
        for side in sides:
            across, down = self._filled.get((craft.id, side), (0, 0))
            dx = {_RIGHT: across + 4, _LEFT: -across - width - 4}.get(side, -width / 2)
            dy = {_ABOVE: -down - height - 3, _BELOW: down + 1}.get(side, -height / 2)
            x, y = self._rim(craft, side)
            x, y = x + dx * scale, y + dy * scale
            box = x, y, x + width * scale, y + height * scale
            tried.append((_hidden(box, self._taken), side, box, (dx, dy)))
            if tried[-1][0] <= _GRAZE:
                break
        _, side, box, corner = min(tried, key=lambda each: each[0])
        self._taken.append(box)
        return side, corner

    def _rim(self, craft: Craft, heading: float) -> Point:
        centre = craft.at[0] * self._zoom, craft.at[1] * self._zoom
        return ahead(centre, heading, pieces.model_pixels(craft, self._shape, self._zoom))

    def _model(self, craft: Craft) -> table.Frame:
        centre = craft.at[0] * self._zoom, craft.at[1] * self._zoom
        return _square(centre, pieces.model_pixels(craft, self._shape, self._zoom))


def _labels(side: int, corner: Point, room: float, notes: Sequence[Note]) -> Iterator[Group]:
    """Rows of a block that is `room` wide, each as near to the model as it can be."""
    for row, note in enumerate(notes):
        half = table.label_width(note.text, _SIZE) / 2
        label = table.label((0, 0), note.text, note.style, size=_SIZE)
        x = round(corner[0] + {_RIGHT: half, _LEFT: room - half}.get(side, room / 2), 1)
        yield Group(label.children, x, corner[1] + (row + 0.5) * _ROW, style=label.style)


def _square(centre: Point, half: float) -> table.Frame:
    return centre[0] - half, centre[1] - half, centre[0] + half, centre[1] + half


def _hidden(box: table.Frame, others: list[table.Frame]) -> float:
    left, top, right, bottom = box
    return sum(
        (min(right, r) - max(left, x)) * (min(bottom, b) - max(top, y))
        for x, y, r, b in others
        if x < right and left < r and y < bottom and top < b
    )
