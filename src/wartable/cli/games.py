"""`wartable games`."""

from typing import Any

from rich.padding import Padding
from rich.table import Column

from wartable.cli.arguments import AsJson
from wartable.cli.output import console, grid, print_json, text
from wartable.library import scenario_ids, titles
from wartable.titles import Title
from wartable.titles.scenario import RANDOM


def games(as_json: AsJson = False) -> None:
    """List the games, with their scenarios and ready-made forces."""
    if as_json:
        print_json([_entry(title) for title in titles().values()])
        return
    out = console()
    for title in titles().values():
        out.print(text(title.id, "bold cyan") + text(f"  {title.name}", "bold not dim default"))
        out.print(Padding(text(title.blurb), (0, 0, 1, 2), expand=False))
        table = grid(Column(style="cyan", no_wrap=True), "")
        for each in title.scenarios.values():
            table.add_row(text(each.id), text(each.blurb or each.name))
        table.add_row(RANDOM, "Drawn afresh from the seed.")
        out.print(Padding(table, (0, 0, 1, 2), expand=False))
        if forces := _ready_made(title):
            listed = text(f"Ready-made forces: {', '.join(forces)}")
            out.print(Padding(listed, (0, 0, 1, 2), expand=False))
    out.print(text("To play: wartable play GAME --scenario ID", "dim"))


def _entry(title: Title) -> dict[str, Any]:
    return {
        "id": title.id,
        "name": title.name,
        "scenarios": scenario_ids(title),
        "forces": _ready_made(title),
    }


def _ready_made(title: Title) -> list[str]:
    return list(title.catalogue.ready_made(title.tables.resolve())) if title.catalogue else []
