"""`wartable sweep`."""

import re
from dataclasses import replace
from decimal import Decimal
from typing import Annotated

from rich.table import Column
from typer import Argument

from wartable.cli import arguments as given
from wartable.cli import running, variants
from wartable.cli.matches import plain_match
from wartable.cli.output import console, headed, print_json, text
from wartable.engine import BadInput
from wartable.engine.names import find, quote
from wartable.lab import variant_pages
from wartable.lab.variants import Figure
from wartable.library import title_of

MOST_VALUES = 25
_NUMBER = r"([-+]?\d{1,9}(?:\.\d{1,6})?)"
_PLOT_WIDTH = 41


def sweep(
    game: given.GameName,
    varied: Annotated[
        str,
        Argument(metavar="ID=VALUES", help="A number and its values: 2,4,8 or 2..6 or 1..3:0.5."),
    ],
    scenario: given.ScenarioName = None,
    seats: variants.Seats = None,
    games: variants.Games = 200,
    seed: given.Seed = None,
    think: given.Think = None,
    nodes: given.Nodes = None,
    force: given.Forces = None,
    option: given.Options = None,
    rules: given.RulesFile = None,
    jobs: running.Jobs = None,
    scheduler: running.Scheduler = None,
    state: running.StateFile = None,
    fresh: running.Fresh = False,
    html: running.HtmlFile = None,
    csv: running.CsvFile = None,
    as_json: given.AsJson = False,
) -> None:
    """Vary one number in the rules, on the same seeds, and plot what happens."""
    title, ((typed, wanted),) = title_of(game), given.pairs([varied]).items()
    key = find(f"{title.id} option", typed, title.tables.defaults)
    plain = plain_match(title, scenario, seats, force, rules=rules, think=think, nodes=nodes)
    matches = {
        value: replace(plain, options=given.pairs(option) | {key: value})
        for value in values_in(wanted)
    }
    running.vet_outputs(html, csv, state)
    found = variants.play(matches, games, seed, running.runner(jobs, scheduler), state, fresh)
    if csv:
        found.write_csv(csv)
    if html:
        with running.writing(html) as file:
            file.write(variant_pages.sweep_page(found.heading, key, list(matches), found.measures))
    if as_json:
        print_json(found.as_data() | {"id": key})
    elif found.measures:
        _show(key, found)
    raise found.exit()


def values_in(typed: str) -> list[str]:
    """From the least, and each once."""
    numbers: list[Decimal] = []
    if ranged := re.fullmatch(rf"{_NUMBER}\.\.{_NUMBER}(?::{_NUMBER})?", typed.replace(" ", "")):
        (low, high), step = sorted(map(Decimal, ranged.groups()[:2])), Decimal(ranged[3] or 1)
        steps = min(int((high - low) / step), MOST_VALUES) if step > 0 else 0
        numbers = [low + n * step for n in range(steps + 1)]
    elif all(re.fullmatch(_NUMBER, each) for each in typed.replace(",", " ").split()):
        numbers = sorted(set(map(Decimal, typed.replace(",", " ").split())))
    if not 2 <= len(numbers) <= MOST_VALUES:
        wanted = f"2 to {MOST_VALUES} numbers, as 2,4,8 or 2..6 or 1..3:0.5"
        raise BadInput(f"The values cannot be {quote(typed)}: give {wanted}.")
    return [f"{each.normalize():f}" for each in numbers]


def _show(key: str, found: variants.Findings) -> None:
    out, labels, first = console(), found.variants.labels, found.measures[0]
    names = ("Value", *(each.name for each in found.measures))
    table = headed(*(Column(text(name), justify="right") for name in names))
    for row in variant_pages.sweep_rows(labels, found.measures):
        table.add_row(*map(text, row))
    plot = headed(Column("Value", justify="right"), f"{first.name}, 0% to 100%", "95% interval")
    for label, level in zip(labels, first.levels, strict=True):
        plot.add_row(label, _line(level), variant_pages.span(first, level))
    out.print(text(f"{found.heading}, varying {key}", "bold"), end="\n\n")
    out.print(table)
    out.print()
    out.print(plot)
    out.print(text(f"{variant_pages.NOTE} --html plots every measure.", "dim"))


def _line(share: Figure) -> str:
    """A dot in its interval, with a tick at one half."""
    low, at, high = (
        round((_PLOT_WIDTH - 1) * (x or 0)) for x in (share.low, share.value, share.high)
    )
    ground = ["┊" if n == _PLOT_WIDTH // 2 else " " for n in range(_PLOT_WIDTH)]
    return "".join("●" if n == at else "─" if low <= n <= high else c for n, c in enumerate(ground))
