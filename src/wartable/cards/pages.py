"""A deck as a PDF: its cards, then its quick reference, then its templates."""

from collections.abc import Sequence
from io import BytesIO
from threading import Lock
from typing import Any, NamedTuple

import msgspec
from reportlab.lib.pagesizes import A4, LETTER
from reportlab.pdfgen.canvas import Canvas

from wartable.cards.deck import Deck, Paper
from wartable.cards.faces import GUTTER, face
from wartable.cards.lettering import FAINT, GREY, STAND_IN, Style, font, lacking, wrapped
from wartable.cards.pen import INCH, Block, Pen, group, paragraph, stack
from wartable.cards.templates import ruler, template
from wartable.engine.names import series

_SIZES: dict[Paper, tuple[float, float]] = {"a4": A4, "letter": LETTER}
_MARGIN, _HEADER = INCH / 2, 22
_MOST_NAMED = 8
"""Of the characters that the font lacks."""
_PRESS = Lock()
"""ReportLab's fonts are shared by all documents, and are not safe between threads."""

_Placed = list[tuple[float, float, Block]]


class Printout(NamedTuple):
    pdf: bytes
    pages: int
    warnings: tuple[str, ...]


def printed(deck: Deck, paper: Paper = "a4") -> Printout:
    """The same deck always gives the same bytes."""
    with _PRESS:
        size, warnings = _SIZES[paper], (*deck.warnings, *_unprintable(deck))
        width = size[0] - 2 * _MARGIN
        pages = _pages(deck, warnings, width, size[1] - 2 * _MARGIN - _HEADER)
        file = BytesIO()
        # Left out, the first font would be Helvetica, which is not embedded. The stubs mistype it.
        first: Any = font(False).fontName
        canvas = Canvas(file, size, invariant=True, initialFontName=first, lang="en")
        canvas.setTitle(deck.title)
        canvas.setCreator("wartable")
        canvas.setViewerPreference("PrintScaling", "None")
        pen = Pen(canvas)
        for number, (part, page) in enumerate(pages, 1):
            with pen.at(_MARGIN, _MARGIN - size[1]):
                _header(pen, deck, f"{part} · {number} of {len(pages)}", width)
                page.put(pen, 0, _HEADER)
            canvas.showPage()
        canvas.save()
        return Printout(file.getvalue(), len(pages), warnings)


def _unprintable(deck: Deck) -> list[str]:
    codes = [f"U+{ord(each):04X}" for each in lacking(msgspec.json.encode(deck).decode())]
    if len(codes) > _MOST_NAMED:
        codes[_MOST_NAMED:] = [f"{len(codes) - _MOST_NAMED} more"]
    said = f"{STAND_IN} stands for each character that the cards cannot print"
    return [f"{said}: {series(codes)}."] if codes else []


def _pages(
    deck: Deck, warnings: Sequence[str], width: float, height: float
) -> list[tuple[str, Block]]:
    room, check = (width, height), ruler(width)
    notices = [paragraph(each, Style(8, bold=True), width) for each in warnings]
    cards = [*notices, *[face(card, deck.colour, room) for card in deck.cards]]
    topics = [face(topic, deck.colour, room, framed=False) for topic in deck.reference]
    above = height - check.height - GUTTER
    shapes = [template(each, deck.colour, (width, above)) for each in deck.templates]
    pages: list[tuple[str, Block]] = []
    for part, sheets in (
        ("Cards", _filled(cards, width, height)),
        ("Quick reference", _filled(topics, width, height)),
        ("Templates", [stack([page, check], GUTTER) for page in _packed(shapes, width, above)]),
    ):
        # A part that fits under the one before it saves a sheet of paper.
        if pages and len(sheets) == 1:
            before, page = pages[-1]
            if (both := stack([page, *sheets], 2 * GUTTER)).height <= height:
                pages[-1] = f"{before}, {part.lower()}", both
                continue
        pages += [(part, sheet) for sheet in sheets]
    return pages


def _filled(blocks: Sequence[Block], width: float, height: float) -> list[Block]:
    """Each goes under the shorter of two columns, or under both if it is as wide as the page."""
    pages, tops = list[_Placed](), [height, height]
    for block in blocks:
        wide = block.width > width / 2
        if (max(tops) if wide else min(tops)) + block.height > height + 1e-6:
            pages.append([])
            tops = [0, 0]
        column, y = (0, max(tops)) if wide else (tops.index(min(tops)), min(tops))
        pages[-1].append((column * (width + GUTTER) / 2, y, block))
        for each in (0, 1) if wide else (column,):
            tops[each] = y + block.height + GUTTER
    return list(map(group, pages))


def _packed(blocks: Sequence[Block], width: float, height: float) -> list[Block]:
    """The tallest first, each in the highest corner of the first page that has room for it."""
    pages: list[_Placed] = []
    for block in sorted(blocks, key=lambda it: -it.height):
        for page in pages:
            if corner := _corner(page, block, width, height):
                page.append((*corner, block))
                break
        else:
            pages.append([(0, 0, block)])
    return list(map(group, pages))


def _corner(page: _Placed, new: Block, width: float, height: float) -> tuple[float, float] | None:
    taken = [(x, y, x + it.width + GUTTER, y + it.height + GUTTER) for x, y, it in page]
    for y in sorted({0, *[each[3] for each in taken]}):
        for x in sorted({0, *[each[2] for each in taken]}):
            right, bottom = x + new.width, y + new.height
            clear = all(
                x >= x1 or y >= y1 or right + GUTTER <= x0 or bottom + GUTTER <= y0
                for x0, y0, x1, y1 in taken
            )
            if clear and right <= width and bottom <= height:
                return x, y
    return None


def _header(pen: Pen, deck: Deck, place: str, width: float) -> None:
    strong, quiet = Style(9, True, deck.colour), Style(7.5, colour=GREY)
    room = width - quiet.width(place) - GUTTER
    title = _cut(deck.title, strong, room * 0.6)
    left = strong.width(title) + GUTTER
    pen.text(0, 0, title, strong)
    pen.text(left, 1.5, _cut(deck.summary, quiet, room - left), quiet)
    pen.text(width, 1.5, place, quiet, 1)
    pen.line((0, 14), (width, 14), colour=FAINT)


def _cut(text: str, style: Style, width: float) -> str:
    first, *more = wrapped(text, style, width - style.width("…"))
    return first + "…" * bool(more)
