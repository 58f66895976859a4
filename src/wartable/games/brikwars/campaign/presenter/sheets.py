"""The sheets beside the map: scores, Characters and history. They turn over like pages."""

from collections.abc import Iterator
from textwrap import wrap
from typing import NamedTuple

from wartable.games.brikwars.campaign import scoring
from wartable.games.brikwars.campaign.presenter import words
from wartable.games.brikwars.campaign.presenter.chart import paint, tag
from wartable.games.brikwars.campaign.state import Galaxy
from wartable.games.brikwars.pieces import NOBODY
from wartable.scene import Box, Group, Hotspot, Node, Text, Viewpoint, dock
from wartable.scene.table import Frame

SHEET = "sheet:"
"""A focus that starts with it goes on with a sheet's name, a colon and a page."""
TITLES = {"scores": "Scores", "roster": "Characters", "history": "History"}

_LETTERS, _LEADING, _GAP = 14, 18, 7
_LETTER_WIDTH = 7.1
_PAGER = 42


class Entry(NamedTuple):
    title: str
    text: str = ""
    seat: int = NOBODY
    figure: str = ""
    """At the right of its title."""
    hotspot: Hotspot | None = None


def entries_of(galaxy: Galaxy, viewpoint: Viewpoint, sheet: str) -> list[Entry]:
    if sheet == "scores":
        return list(_scores(galaxy))
    if sheet == "roster":
        return list(_roster(galaxy, viewpoint)) or [Entry("", "Nobody has a name yet.")]
    return list(_history(galaxy)) or [Entry("", "Nothing has happened yet.")]


def _scores(galaxy: Galaxy) -> Iterator[Entry]:
    for seat in sorted(galaxy.empires, key=lambda each: -scoring.score(galaxy, each)):
        name, score = f"{tag(seat)} {galaxy.name(seat)}", str(scoring.score(galaxy, seat))
        yield Entry(name, words.tally(galaxy, seat), seat, score.replace("-", "−"))
    for truce in words.truces(galaxy):
        yield Entry("", f"Truce: {truce}")


def _roster(galaxy: Galaxy, viewpoint: Viewpoint) -> Iterator[Entry]:
    """The viewer's own come first. While there are dice to spend, a tap picks one to improve."""
    trains = viewpoint.decision and viewpoint.decision.action_named("improve")
    for seat in sorted(galaxy.empires, key=lambda each: each != viewpoint.seat):
        if has := words.stores(galaxy, seat):
            yield Entry("", f"{galaxy.name(seat)} has {has}.", seat)
        for key, title, details in words.roster(galaxy, seat):
            pick = Hotspot(f"Improve {title}", {"action": "improve", "character": key})
            ours = trains and seat == viewpoint.seat
            yield Entry(title, details, seat, tag(seat), pick if ours else None)


def _history(galaxy: Galaxy) -> Iterator[Entry]:
    """The latest first."""
    heading = ""
    for line in reversed(galaxy.history.values()):
        if words.when(line) != heading:
            yield Entry(heading := words.when(line))
        yield Entry("", line.text, line.seat)


def _drawn(entry: Entry, width: float) -> tuple[list[Node], float]:
    """Its nodes, and its height."""
    room, nodes = width - 12, list[Node]()
    if entry.title:
        nodes.append(Text(10, _LEADING / 2, entry.title, 15, fit=room - 30, style="title"))
    if entry.figure:
        nodes.append(Text(width, _LEADING / 2, entry.figure, 15, "end", style="figure"))
    lines = wrap(entry.text, int(room / _LETTER_WIDTH))
    for row, line in enumerate(lines, bool(entry.title)):
        nodes.append(Text(10, (row + 0.5) * _LEADING, line, _LETTERS, fit=room))
    height = (len(lines) + bool(entry.title)) * _LEADING
    backing = [Box(0, 0, width, height, style="touch")] * bool(entry.hotspot)
    stripe = [Box(0, 1, 4, height - 2, 2, style="stripe")] * bool(entry.text)
    return [*backing, *stripe, *nodes], height


def height_of(entries: list[Entry], width: float) -> float:
    return sum([_drawn(entry, width)[1] + _GAP for entry in entries])


def sheet(entries: list[Entry], frame: Frame, name: str, page: int) -> Group:
    left, top, right, bottom = frame
    width, room = right - left, bottom - top
    room -= _PAGER * (height_of(entries, width) > room + _GAP)
    pages: list[list[Node]] = [[]]
    y = 0.0
    for entry in entries:
        nodes, height = _drawn(entry, width)
        if y and y + height > room:
            pages, y = [*pages, []], 0
        pages[-1].append(Group(tuple(nodes), 0, y, hotspot=entry.hotspot, style=paint(entry.seat)))
        y += height + _GAP
    page = min(page, len(pages) - 1)
    for column, (label, to) in enumerate((("Previous", page - 1), ("Next", page + 1))):
        if 0 <= to < len(pages):
            turn = Hotspot(f"{label} page of {TITLES[name]}", focus=f"{SHEET}{name}:{to}")
            button = dock.Button(label, f"page {to + 1} of {len(pages)}", turn)
            pages[page].append(dock.button(button, column * width / 2, room + 6, width / 2 - 4))
    return Group(tuple(pages[page]), left, top, style="sheet")
