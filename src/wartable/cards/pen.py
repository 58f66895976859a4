"""Drawing on a page, in points, with y running down from the top."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from reportlab.pdfgen.canvas import Canvas

from wartable.cards.lettering import INK, Style, font, printable, wrapped

INCH = 72
MILLIMETRE = INCH / 25.4
HAIR = 0.4


class Pen:
    """The canvas takes its origin at the top left. Text is never read as markup."""

    def __init__(self, canvas: Canvas) -> None:
        self._canvas = canvas

    @contextmanager
    def at(self, x: float, y: float, *, scale: float = 1, turn: float = 0) -> Iterator[None]:
        """Moves the origin. `turn` is in degrees, clockwise."""
        self._canvas.saveState()
        self._canvas.translate(x, -y)
        self._canvas.scale(scale, scale)
        self._canvas.rotate(-turn)
        yield
        self._canvas.restoreState()

    def text(self, x: float, y: float, text: str, style: Style, anchor: float = 0) -> None:
        """`y` is the top of its line, and `anchor` the share of it that lies left of `x`."""
        self._canvas.setFont(font(style.bold).fontName, style.size)
        self._canvas.setFillColor(style.colour)
        self._canvas.drawString(
            x - anchor * style.width(text), -y - 0.97 * style.size, printable(text)
        )

    def line(
        self, *points: tuple[float, float], colour: str = INK, weight: float = HAIR, dash: float = 0
    ) -> None:
        self._stroke(colour, weight, dash)
        path = self._canvas.beginPath()
        for number, (x, y) in enumerate(points):
            (path.lineTo if number else path.moveTo)(x, -y)
        self._canvas.drawPath(path)

    def box(
        self, x: float, y: float, width: float, height: float, corner: float, colour: str = INK
    ) -> None:
        self._stroke(colour, 0.6)
        self._canvas.roundRect(x, -y - height, width, height, corner)

    def arc(self, radius: float, start: float, degrees: float, colour: str, weight: float) -> None:
        """About the origin. Angles run clockwise from straight up."""
        self._stroke(colour, weight)
        self._canvas.arc(-radius, -radius, radius, radius, 90 - start, -degrees)

    def _stroke(self, colour: str, weight: float, dash: float = 0) -> None:
        self._canvas.setStrokeColor(colour)
        self._canvas.setLineWidth(weight)
        self._canvas.setLineJoin(1)
        self._canvas.setDash([dash, dash] if dash else [])


class Block(NamedTuple):
    """Something that has been measured and is never split. It draws from its own top left."""

    width: float
    height: float
    draw: Callable[[Pen], None]

    def put(self, pen: Pen, x: float, y: float) -> None:
        with pen.at(x, y):
            self.draw(pen)


def group(placed: Sequence[tuple[float, float, Block]]) -> Block:
    def draw(pen: Pen) -> None:
        for x, y, block in placed:
            block.put(pen, x, y)

    width = max([x + block.width for x, _, block in placed], default=0)
    return Block(width, max([y + block.height for _, y, block in placed], default=0), draw)


def stack(blocks: Sequence[Block], gap: float = 0) -> Block:
    placed, y = list[tuple[float, float, Block]](), 0.0
    for block in blocks:
        placed.append((0, y, block))
        y += block.height + gap
    return group(placed)


def shelves(blocks: Sequence[Block], width: float, gap: float) -> list[Block]:
    """In order, as many side by side as there is room for."""
    rows, x = list[list[tuple[float, float, Block]]](), width
    for block in blocks:
        if x + block.width > width + 1e-6:
            rows.append([])
            x = 0
        rows[-1].append((x, 0, block))
        x += block.width + gap
    return list(map(group, rows))


def space(height: float) -> Block:
    return Block(0, height, lambda pen: None)


def rule(width: float, colour: str, weight: float = HAIR, margin: float = 1) -> Block:
    ends = (0, margin), (width, margin)
    return Block(width, 2 * margin, lambda pen: pen.line(*ends, colour=colour, weight=weight))


def paragraph(text: str, style: Style, width: float, indent: float = 0, anchor: float = 0) -> Block:
    lines = wrapped(text, style, width, indent) if text else []

    def draw(pen: Pen) -> None:
        for number, line in enumerate(lines):
            x = anchor * width + (0 if number else indent)
            pen.text(x, number * style.leading, line, style, anchor)

    return Block(width, len(lines) * style.leading, draw)
