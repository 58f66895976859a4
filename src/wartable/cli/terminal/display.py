"""How a game looks in a terminal."""

from collections.abc import Sequence
from itertools import groupby
from typing import Any

from rich import box
from rich.console import Console, Group, JustifyMethod, RenderableType
from rich.padding import Padding
from rich.panel import Panel as Frame
from rich.table import Column, Table
from rich.text import Text

from wartable.cli.output import cited, grid, lines, percent, text
from wartable.cli.terminal.menus import Question
from wartable.engine import Battlefield, Decision, Die, Event, IllegalAnswer, Preview, Setup
from wartable.engine.names import victory
from wartable.library import title_for
from wartable.scene import Panel

_SEAT_COLOURS = ("green", "red", "blue", "yellow", "magenta", "cyan", "dark_orange", "orchid1")
_DIE_STYLES = {"plain": "reverse", "hit": "bold reverse green", "miss": "dim"}
_NARROWEST_PANEL = 34
"""Rows wrap rather than push a neighbour down, but not in less than so many columns."""
_LONGEST_SINGLE_MENU = 6
_MENU_SIDES: tuple[JustifyMethod, ...] = ("right", "left", "left")


class Display:
    def __init__(self, out: Console, setup: Setup) -> None:
        self.out = out
        self.setup = setup
        self.title = title_for(setup)
        self._advised: set[tuple[int, str]] = set()
        """The seats and topics whose tip has been given."""

    def name(self, seat: int) -> Text:
        return text(self.setup.seats[seat].name, f"bold {_colour(seat)}")

    def opening(self) -> None:
        scenario, blurb = self.setup.briefing.name, self.setup.briefing.blurb
        self.out.rule(text(f"{self.title.name}: {scenario}", "bold"), style="dim", characters="═")
        if blurb:
            self.out.print(text(blurb))
        seats = (
            Text.assemble(self.name(number), text(f" ({seat.player})"))
            for number, seat in enumerate(self.setup.seats)
        )
        self.out.print(Text(" · ").join(seats))

    def event(self, event: Event, *, void: bool = False) -> None:
        undone = " (undone)" if void else ""
        if event.heading:
            self.out.print()
            heading = text(event.text + undone, "dim" if void else f"bold {_colour(event.seat)}")
            self.out.rule(heading, style="dim", align="left")
            return
        line = text(event.text + undone, "dim" if void else "")
        if event.dice:
            line = Text.assemble(_dice(event.dice), " ", line)
        row = Table.grid(Column(width=2, style=_colour(event.seat)), Column(overflow="fold"))
        row.add_row("•", line)
        self.out.print(row)

    def board(self, panels: Sequence[Panel]) -> None:
        """As many panels to a row as fit. Those of the seats start a row unless that is taller."""
        kinds = groupby(panels, lambda panel: panel.seat is None)
        apart = [row for _, kind in kinds for row in self._rows([*kind])]
        layouts = (Group(*map(self._side_by_side, rows)) for rows in (apart, self._rows(panels)))
        self.out.print()
        self.out.print(min(layouts, key=lambda layout: len(self.out.render_lines(layout))))

    def ask(self, decision: Decision, status: str) -> None:
        self.out.print()
        if status:
            self.out.print(text(status, "dim"))
        self.out.print(Text.assemble(self.name(decision.seat), ": ", text(decision.prompt, "bold")))
        tip = self.setup.briefing.guide.get(decision.topic)
        if tip and (decision.seat, decision.topic) not in self._advised:
            self._advised.add((decision.seat, decision.topic))
            self._indented(text(f"Tip: {' '.join(tip.split())}", "italic cyan"))

    def menu(self, question: Question) -> None:
        if question.label and question.entries:
            self.out.print(text(question.label, "bold"))
        rows = [
            (
                text(key, "bold cyan"),
                text(" " if key == entry.label else entry.label),
                text(entry.hint or " ", "dim"),
            )
            for key, entry in zip(question.keys, question.entries, strict=True)
        ]
        if rows:
            self._indented(self._listed(rows))
        if question.barred:
            table = grid(Column(style="dim"), "")
            for bar in question.barred:
                reason = bar.reason if bar.label in bar.reason else f"{bar.label}: {bar.reason}"
                table.add_row("✗", cited(reason, bar.rule, "dim"))
            self._indented(table)

    def preview(self, summary: str, facts: Preview) -> None:
        self.out.print(text(f"→ {summary}", "bold"))
        table = grid("", "")
        for fact in facts:
            style = "yellow" if fact.warning else ""
            value = text(fact.value, style)
            if fact.chance is not None:
                chance = text(percent(fact.chance), f"bold {style}")
                repeats = fact.value.strip("<>0123456789") == "%"
                value = chance if repeats else Text.assemble(chance, "  ", value)
            table.add_row(text(f"! {fact.label}" if fact.warning else fact.label, style), value)
        if facts:
            self._indented(table)

    def refusal(self, error: ValueError) -> None:
        if isinstance(error, IllegalAnswer):
            self.out.print(cited(error.message, error.rule, "red"))
        else:
            self.out.print(text(error, "red"))

    def note(self, message: str) -> None:
        self.out.print(text(message, "italic"))

    def result(self, field: Battlefield[Any]) -> None:
        if field.winners is None:
            verdict = f"Unfinished: {self.title.presenter.status(field)}"
        elif not field.winners:
            verdict = "The game is drawn."
        else:
            verdict = f"{victory(self.setup.seats[seat].name for seat in field.winners)}."
        colour = _colour(field.winners[0] if field.winners else None)
        self.out.print()
        self.out.rule(text(verdict, f"bold {colour}"), style=colour, characters="═")

    def _indented(self, content: RenderableType) -> None:
        self.out.print(Padding(content, (0, 0, 0, 2), expand=False))

    def _listed(self, rows: Sequence[tuple[Text, Text, Text]]) -> Table:
        """A long menu of short entries runs down several columns."""
        width = sum(max(cell.cell_len for cell in column) + 2 for column in zip(*rows, strict=True))
        across = max(1, min((self.out.width - 2) // width, -(-len(rows) // _LONGEST_SINGLE_MENU)))
        down = -(-len(rows) // across)
        table = grid(*(Column(justify=side) for _ in range(across) for side in _MENU_SIDES))
        for start in range(down):
            table.add_row(*(cell for row in rows[start::down] for cell in row))
        return table

    def _rows(self, panels: Sequence[Panel]) -> list[list[Panel]]:
        rows: list[list[Panel]] = []
        for panel in panels:
            if rows and sum(map(self._least_width, [*rows[-1], panel])) <= self.out.width:
                rows[-1].append(panel)
            else:
                rows.append([panel])
        return rows

    def _side_by_side(self, row: Sequence[Panel]) -> Table:
        """Spare columns go first to the narrowest panel that can use them. Heights are levelled."""
        widths, wanted = [*map(self._least_width, row)], [*map(self._full_width, row)]
        for _ in range(self.out.width - sum(widths)):
            if cramped := [n for n, width in enumerate(widths) if width < wanted[n]]:
                widths[min(cramped, key=widths.__getitem__)] += 1
        frames = [_framed(panel, width) for panel, width in zip(row, widths, strict=True)]
        # Given more room, a frame would widen to fit its title, and seem shorter than it is.
        height = max(
            len(self.out.render_lines(frame, self.out.options.update_width(width)))
            for frame, width in zip(frames, widths, strict=True)
        )
        for frame in frames:
            frame.height = height
        table = Table.grid(*(Column(width=width) for width in widths))
        table.add_row(*frames)
        return table

    def _full_width(self, panel: Panel) -> int:
        return min(self.out.measure(_framed(panel, None)).maximum, self.out.width)

    def _least_width(self, panel: Panel) -> int:
        picture = self._full_width(Panel("", picture=panel.picture))
        return min(self._full_width(panel), max(picture, _NARROWEST_PANEL))


def _colour(seat: int | None) -> str:
    return "default" if seat is None else _SEAT_COLOURS[seat % len(_SEAT_COLOURS)]


def _dice(dice: Sequence[Die]) -> Text:
    """`[6] (2) [1] → [4]`: a miss is in round brackets, and an arrow leads to a cascade."""

    def face(die: Die) -> Text:
        shown = f"({die.face})" if die.result == "miss" else f"[{die.face}]"
        return Text(shown, _DIE_STYLES[die.result])

    waves = groupby(dice, lambda die: die.wave)
    return Text(" → ").join(Text(" ").join(map(face, wave)) for _, wave in waves)


def _framed(panel: Panel, width: int | None) -> Frame:
    parts: list[RenderableType] = []
    if panel.picture:
        picture = lines(panel.picture.strip("\n"))
        picture.no_wrap, picture.overflow = True, "crop"
        parts.append(picture)
    if panel.rows:
        table = Table.grid(Column(style="dim"), Column(overflow="fold"), padding=(0, 1))
        for label, value in panel.rows:
            table.add_row(text(label), text(value))
        parts.append(table)
    colour = _colour(panel.seat)
    return Frame(
        Group(*parts),
        box.ROUNDED,
        title=text(panel.title, f"bold {colour}"),
        title_align="left",
        border_style=colour,
        width=width,
    )
