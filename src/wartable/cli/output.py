"""Writing to the terminal. Text from a user or a file goes through `text`, and so stays text."""

import json
from typing import Any

from rich import box
from rich.console import Console
from rich.table import Column, Table
from rich.text import Text

from wartable.engine.names import percent as percent
from wartable.forces.fields import CONTROL


class _Console(Console):
    def on_broken_pipe(self) -> None:
        """Rich would exit on the spot, with a game unsaved."""
        self.quiet = True
        raise BrokenPipeError


def console(*, stderr: bool = False) -> Console:
    return _Console(stderr=stderr, markup=False, highlight=False, emoji=False)


def text(words: object, style: str = "") -> Text:
    """One line in which neither Rich's markup nor a control character has any effect."""
    return Text(CONTROL.sub("\ufffd", str(words)), style)


def lines(words: str, style: str = "") -> Text:
    return Text("\n").join(text(line, style) for line in words.split("\n"))


def cited(message: str, rule: str, style: str = "") -> Text:
    return Text.assemble(text(message, style), " ", text(f"[{rule}]", "dim"))


def grid(*columns: str | Column) -> Table:
    """Columns with no lines or headings. Nothing in them is ever cut short."""
    table = Table.grid(*columns, padding=(0, 2))
    for column in table.columns:
        column.overflow = "fold"
    return table


def headed(*columns: str | Column) -> Table:
    return Table(*columns, box=box.SIMPLE_HEAD, pad_edge=False, show_edge=False)


def print_json(value: Any) -> None:
    print(json.dumps(value, indent=2), flush=True)


def complain(message: str) -> None:
    console(stderr=True).print(lines(message, "red"), soft_wrap=True)
