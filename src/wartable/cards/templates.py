"""Templates, and the ruler to check them by. Nothing here is ever scaled to fit."""

import math
from collections.abc import Sequence

from wartable.cards.deck import Fan, Gauge, Mark
from wartable.cards.lettering import FAINT, GREY, INK, Style
from wartable.cards.pen import INCH, MILLIMETRE, Block, Pen, group, paragraph, space, stack

_SECTORS = ((0, 360), (0, 180), (0, 90), (0, 30))
"""For a blast, from the best: where each starts, and how wide it is."""
_CAPTION = 62
"""Points that are kept for it above a template."""
_NARROWEST, _STICK = 110, 40
_SMALL, _MARK = Style(6.5, colour=GREY), Style(7)


def template(item: Fan | Gauge, colour: str, page: tuple[float, float]) -> Block:
    """Distances that the page cannot hold are listed in its caption instead."""
    room, marks = (page[0], page[1] - _CAPTION), item.rings if isinstance(item, Fan) else item.marks
    shape, beyond = space(0), marks
    for kept in range(len(marks), 0, -1):
        if isinstance(item, Gauge):
            shapes = [_stick(item.name, marks[:kept], colour)]
        else:
            sectors = _SECTORS if item.degrees >= 360 else ((-item.degrees / 2, item.degrees),)
            shapes = [_fan(item, marks[:kept], start, wide, colour) for start, wide in sectors]
        if fitting := [it for it in shapes if it.width <= room[0] and it.height <= room[1]]:
            shape, beyond = fitting[0], marks[kept:]
            break
    use = item.use
    if beyond:
        ends = dict.fromkeys(f"{round(beyond[n][0], 2):g}″" for n in (0, -1))
        use += f" Too large for the page: measure {' to '.join(ends)} by tape."
    width = max(shape.width, _NARROWEST)
    caption = paragraph(item.name, Style(9, True, colour), width), paragraph(use, _SMALL, width)
    return stack([*caption, space(4), shape])


def ruler(width: float) -> Block:
    """Six inches above the line, and fifteen centimetres under it."""

    def draw(pen: Pen) -> None:
        pen.line((0, 0), (6 * INCH, 0))
        for quarter in range(25):
            x, whole = quarter * INCH / 4, quarter % 4 == 0
            pen.line((x, 0), (x, -8 if whole else -3))
            if whole:
                pen.text(x + 2, -13, f"{quarter // 4}″", _SMALL)
        for half in range(31):
            x, whole = half * 5 * MILLIMETRE, half % 2 == 0
            pen.line((x, 0), (x, 8 if whole else 3))
            if whole:
                pen.text(x + 2, 4, str(half // 2) + " cm" * (half == 0), _SMALL)

    left = 6 * INCH + 18
    advice = paragraph("Print at 100%, and check this with a ruler.", _SMALL, width - left)
    return group([(0, 14, Block(6 * INCH, 13, draw)), (left, 2, advice)])


def _towards(degrees: float, length: float) -> tuple[float, float]:
    return length * math.sin(math.radians(degrees)), -length * math.cos(math.radians(degrees))


def _fan(fan: Fan, rings: Sequence[Mark], start: float, degrees: float, colour: str) -> Block:
    radius, end = rings[-1][0] * INCH, start + degrees
    extremes = [start, end, *[each for each in range(-180, 361, 90) if start < each < end]]
    xs, ys = zip((0, 0), *[_towards(each, radius) for each in extremes], strict=True)
    middle = 0 if degrees >= 360 else start + degrees / 2

    def draw(pen: Pen) -> None:
        with pen.at(-min(xs), -min(ys)):
            if degrees < 360:
                pen.line(_towards(start, radius), (0, 0), _towards(end, radius), weight=0.9)
            else:
                pen.line((-4, 0), (4, 0))
                pen.line((0, -4), (0, 4))
            for angle in {side * each for each in fan.spokes for side in (-1, 1)}:
                with pen.at(0, 0, turn=angle):
                    pen.line((0, 0), (0, -radius), colour=GREY, dash=2.5)
                with pen.at(0, 0, turn=angle - 90 * (1 if angle >= 0 else -1)):
                    x = (radius - 14) * (1 if angle >= 0 else -1)
                    label = f"{abs(angle):g}°" if angle else "ahead"
                    pen.text(x, -9, label, _SMALL, angle >= 0)
            for far, _ in rings:
                outer = far == rings[-1][0]
                pen.arc(far * INCH, start, degrees, INK if outer else colour, 0.9 if outer else 0.5)
            with pen.at(0, 0, turn=middle):
                if _SMALL.width(fan.name) < (inner := rings[0][0] * INCH) * min(1, degrees / 90):
                    x, anchor = (4, 0) if degrees < 360 and 0 in fan.spokes else (0, 0.5)
                    pen.text(x, inner * (0.4 if degrees >= 360 else -0.6), fan.name, _SMALL, anchor)
                for far, label in rings:
                    pen.text(0, 3 - far * INCH, label, _MARK, 0.5)

    return Block(max(xs) - min(xs), max(ys) - min(ys), draw)


def _stick(name: str, marks: Sequence[Mark], colour: str) -> Block:
    length = marks[-1][0] * INCH

    def draw(pen: Pen) -> None:
        pen.line((0, 0), (_STICK, 0), (_STICK, length), (0, length), (0, 0), weight=0.9)
        for inch in range(1, math.ceil(marks[-1][0])):
            pen.line((0, inch * INCH), (5, inch * INCH), colour=FAINT)
        for far, label in marks:
            pen.line((0, far * INCH), (_STICK, far * INCH), colour=colour)
            with pen.at(_STICK / 2, far * INCH - 4, turn=90):
                pen.text(0, -_MARK.leading / 2, label, _MARK, 1)
        with pen.at(_STICK - 2, 4, turn=90):
            pen.text(0, 0, name, _SMALL)

    return Block(_STICK, length, draw)
