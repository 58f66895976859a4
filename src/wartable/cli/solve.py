"""`wartable solve`."""

from typing import Annotated

import msgspec
from rich.console import Console
from rich.table import Column
from typer import Option

from wartable.cli.arguments import AsJson, GameName, Options, RulesFile, rules_in_force
from wartable.cli.output import console, headed, lines, print_json, text
from wartable.cli.waiting import progress_bar
from wartable.engine import BadInput
from wartable.engine.names import series
from wartable.library import title_of, titles
from wartable.titles.minds import Solved


def solve(
    game: GameName,
    position: Annotated[
        list[str] | None,
        Option(
            metavar="P",
            help="A position, such as 'corner 1234 5600 0'. Repeatable.",
            show_default="the start",
        ),
    ] = None,
    option: Options = None,
    rules: RulesFile = None,
    as_json: AsJson = False,
) -> None:
    """Give the exact value of a position, and its best line."""
    title = title_of(game)
    if title.solver is None:
        solvable = series(each.id for each in titles().values() if each.solver)
        raise BadInput(f"{title.name} has no solver. These games have one: {solvable}.")
    in_force = rules_in_force(title, rules, option)
    with progress_bar(title.solver.label) as progress:
        results = title.solver.solved(in_force, position or (), progress)
    if as_json:
        print_json(msgspec.to_builtins(results))
        return
    out = console()
    for number, result in enumerate(results):
        if number:
            out.print()
        _show(out, result)


def _show(out: Console, result: Solved) -> None:
    out.print(text(f"{result.position} is worth {result.value:.6f} to the mover.", "bold"))
    out.print(lines(result.layout, "dim"), end="\n\n")
    table = headed("Best line, with the likeliest rolls", Column("Value", no_wrap=True))
    for play in result.line:
        table.add_row(text(play.text), f"{play.value:.6f}")
    out.print(table)
