"""The face of a card. It is as tall as its contents, and never taller than a page."""

from collections.abc import Iterator, Sequence
from itertools import count, groupby

from wartable.cards.deck import Card, Note, Table, Track
from wartable.cards.lettering import FAINT, GREY, Style, wrapped
from wartable.cards.pen import Block, Pen, group, paragraph, rule, shelves, space, stack

GUTTER = 10
"""Between cards, and between the columns of one."""

_PAD, _BOX, _PITCH, _CELL_GAP = 8, 10.5, 12, 7
_BODY, _STRONG = Style(7.6), Style(7.6, bold=True)
_LABEL, _IN_BOX = Style(6.2, colour=GREY), Style(5.4, colour="#808080")
_FIGURE = Style(10.5, bold=True)


def face(card: Card, colour: str, page: tuple[float, float], *, framed: bool = True) -> Block:
    """Half as wide as the page. One that is too tall for that takes the whole width.

    It then has two columns or, if it must, more columns in smaller print.
    """
    pad = _PAD * framed
    half, room = (page[0] - GUTTER) / 2, page[1] - 2 * pad
    inner = half - 2 * pad
    strips = list(_strips(card, inner, colour))
    content, width = stack([_heading(card, inner, colour), *strips]), half
    if content.height > room:
        heading, width = _heading(card, page[0] - 2 * pad, colour), page[0]
        content = stack([heading, _columns(strips, inner, heading.width, room - heading.height)])
    height = content.height + 2 * pad

    def draw(pen: Pen) -> None:
        if framed:
            pen.box(0, 0, width, height, 6, GREY)
        content.put(pen, pad, pad)

    return Block(width, height, draw)


def _columns(strips: Sequence[Block], column: float, width: float, height: float) -> Block:
    for columns in count(2):
        whole = _dealt(strips, columns, column + GUTTER)
        scale = min(1, width / (columns * (column + GUTTER) - GUTTER))
        if whole.height * scale <= height:
            break

    def draw(pen: Pen) -> None:
        with pen.at(0, 0, scale=scale):
            whole.draw(pen)

    return Block(width, whole.height * scale, draw)


def _dealt(strips: Sequence[Block], columns: int, pitch: float) -> Block:
    """Each goes in the column in whose share of the whole height its middle lies."""
    share, done = sum([strip.height for strip in strips]) / columns, 0.0
    placed, tops = [], [0.0] * columns
    for strip in strips:
        column = min(columns - 1, int((done + strip.height / 2) / share))
        placed.append((column * pitch, tops[column], strip))
        tops[column] += strip.height
        done += strip.height
    return group(placed)


def _heading(card: Card, width: float, colour: str) -> Block:
    badge = Style(8.5, bold=True)
    room = width - badge.width(card.badge) - _PAD
    name = paragraph(card.name, Style(11.5, True, colour), room)
    top = group([(0, 0, name), (0, 2.5, paragraph(card.badge, badge, width, anchor=1))])
    kind = paragraph(card.kind, Style(7.2, colour=GREY), width)
    return stack([top, kind, rule(width, colour, 1.1, 2.5)])


def _strips(card: Card, width: float, colour: str) -> Iterator[Block]:
    alike = groupby(card.tracks, lambda track: track.boxes[:1])
    sections = (
        _figures(card.figures, width),
        list(_table(card.table, width)) if card.table and card.table.rows else [],
        [_sides(card.sides, width, colour)] if card.sides else [],
        [row for _, tracks in alike for row in _tracks(list(tracks), width)],
        [_note(note, width) for note in card.notes],
    )
    for number, section in enumerate(filter(None, sections)):
        yield rule(width, FAINT, margin=3) if number else space(1)
        yield from section


def _figures(figures: Sequence[tuple[str, str]], width: float) -> list[Block]:
    """In the fewest rows whose columns, each as wide as its contents, fit."""
    needs = [max(_LABEL.width(label), _FIGURE.width(value)) + 6 for label, value in figures]
    for rows in range(1, len(figures) + 1):
        across = -(-len(figures) // rows)
        widths = [min(width, max(needs[column::across])) for column in range(across)]
        if (spare := width - sum(widths)) >= 0:
            cells = [
                _figure(*figure, widths[number % across] + spare / across)
                for number, figure in enumerate(figures)
            ]
            return shelves(cells, width, 0)
    return []


def _figure(label: str, value: str, width: float) -> Block:
    lines = (label, _LABEL), (value, _FIGURE)
    return stack([*[paragraph(*each, width, anchor=0.5) for each in lines], space(1.5)])


def _table(table: Table, width: float) -> Iterator[Block]:
    used = [n for n in range(len(table.heads)) if any(row[n] for row in table.rows)]
    styles = [_STRONG, *[_BODY] * (len(used) - 1)]
    needs = [
        max(_LABEL.width(table.heads[n]), *[style.width(row[n]) for row in table.rows])
        for n, style in zip(used, styles, strict=True)
    ]
    widths = _shared(needs, width - _CELL_GAP * (len(used) - 1))

    def strip(row: Sequence[str], styles: Sequence[Style]) -> Block:
        cells = list(map(paragraph, [row[n] for n in used], styles, widths))
        return stack([*shelves(cells, width, _CELL_GAP), space(1.5)])

    yield strip(table.heads, [_LABEL] * len(used))
    yield from (strip(row, styles) for row in table.rows)


def _shared(needs: Sequence[float], room: float) -> list[float]:
    """Narrow columns get what they need, and the wide ones share the rest."""
    widths = list(needs)
    for done, column in enumerate(sorted(range(len(needs)), key=needs.__getitem__)):
        widths[column] = min(needs[column], room / (len(needs) - done))
        room -= widths[column]
    return [each + room / len(widths) for each in widths]


def _tracks(tracks: Sequence[Track], width: float) -> list[Block]:
    """In columns, if they are short enough."""
    left = max([_BODY.width(track.label) for track in tracks]) + 4
    cell = left + _PITCH * max([len(track.boxes) for track in tracks]) + _CELL_GAP
    if across := int((width + _CELL_GAP) / cell):
        pitch = (width + _CELL_GAP) / across
        cells = [row for track in tracks for row in _track(track, left, width)]
        return shelves([it._replace(width=pitch - _CELL_GAP) for it in cells], width, _CELL_GAP)
    left = min(left, width * 0.45)
    return [row for track in tracks for row in _track(track, left, width)]


def _track(track: Track, left: float, width: float) -> Iterator[Block]:
    """Its boxes start at `left`. If they need several lines, each has a multiple of five."""
    label = paragraph(track.label, _BODY, left - 4)
    fit = int((width - left) / _PITCH + 1e-6)
    across = fit if len(track.boxes) <= fit else fit - fit % 5
    for start in range(0, len(track.boxes), across):
        boxes = _boxes(track.boxes[start : start + across], _BOX, _PITCH, _IN_BOX)
        row = group([(0, 1.8, space(0) if start else label), (left, 1.2, boxes)])
        yield row._replace(height=row.height + 1.2)


def _boxes(boxes: Sequence[str], size: float, pitch: float, style: Style) -> Block:
    def draw(pen: Pen) -> None:
        for number, text in enumerate(boxes):
            pen.box(number * pitch, 0, size, size, size / 7, GREY)
            if text:
                pen.text(number * pitch + size / 2, (size - style.leading) / 2, text, style, 0.5)

    return Block(len(boxes) * pitch - pitch + size, size, draw)


def _sides(sides: Sequence[Track], width: float, colour: str) -> Block:
    """Each reads from the middle, where an arrowhead points to the first."""
    half, dart = width / 2, ((0, -1.15), (0.8, 0.9), (0, 0.45), (-0.8, 0.9), (0, -1.15))

    def draw(pen: Pen) -> None:
        for number, side in enumerate(sides):
            pitch = min(26, width * 0.72 / len(side.boxes))
            boxes = _boxes(side.boxes, pitch * 0.9, pitch, Style(pitch * 0.45, colour=GREY))
            with pen.at(half, half, turn=90 * number):
                boxes.put(pen, -boxes.width / 2, 2 - half)
                pen.text(0, boxes.height + 6 - half, side.label, Style(9, bold=True), 0.5)
        with pen.at(half, half):
            pen.line(*[(x * half / 2.6, y * half / 2.6) for x, y in dart], colour=colour, weight=2)

    return Block(width, width, draw)


def _note(note: Note, width: float) -> Block:
    """The text runs on from the last line of the label."""
    label = f"{note.label}:" if note.label and note.text else note.label
    *full, last = wrapped(label, _STRONG, width)
    text = paragraph(note.text, _BODY, width, _STRONG.width(last) + 3 if last else 0)
    both = group([(0, 0, paragraph(label, _STRONG, width)), (0, len(full) * _BODY.leading, text)])
    return Block(width, both.height + 2, both.draw)
