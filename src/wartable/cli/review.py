"""`wartable review`."""

from typing import Annotated

import msgspec
from rich.table import Column, Table
from rich.text import Text
from typer import Option

from wartable.bots import review as reviewing
from wartable.bots.review.findings import GameReview
from wartable.cli.arguments import AsJson, RecordFile, read_record
from wartable.cli.output import console, grid, headed, percent, print_json, text
from wartable.cli.waiting import progress_bar
from wartable.engine import BadInput, Setup

_BARS = "▁▂▃▄▅▆▇█"
_GRAPH_WIDTH = 60


def review(
    file: RecordFile,
    estimate: Annotated[
        bool, Option("--estimate", help="Do not solve the game, even if it can be solved.")
    ] = False,
    as_json: AsJson = False,
) -> None:
    """Show who was winning a finished game, its costliest decisions, and its luck."""
    record = read_record(file)
    try:
        reviewing.check_reviewable(record)
    except BadInput as error:
        raise BadInput(f"{file}: {error}") from None
    if not estimate and (solvable := reviewing.solver_for(record)):
        solver, rules = solvable
        with progress_bar(solver.label) as progress:
            solver.do(rules, progress)
    with progress_bar("Reviewing the game", once=False) as progress:
        found = reviewing.review(record, progress, exact=not estimate)
    if as_json:
        print_json(msgspec.to_builtins(found))
    else:
        _show(found, record.setup)


def _show(found: GameReview, setup: Setup) -> None:
    out = console()
    out.print(text(f"Chance to win, {'exact' if found.exact else 'estimated'}", "bold"))
    out.print(_graph(found))
    out.print()
    out.print(text("Luck and judgement, in points", "bold"))
    out.print(_accounts(found))
    out.print()
    out.print(text("Costliest decisions", "bold"))
    out.print(_costliest(found, setup) if found.costliest else "None stands out.")
    out.print()
    out.print(text(" ".join(found.notes), "dim"))


def _graph(found: GameReview) -> Table:
    count = len(found.points)
    width = min(count, _GRAPH_WIDTH)
    shown = [found.points[n * (count - 1) // max(width - 1, 1)] for n in range(width)]
    table = grid("", "")
    for number, side in enumerate(found.sides):
        bars = (_BARS[round(each.chances[number] * (len(_BARS) - 1))] for each in shown)
        table.add_row(text(side.name), "".join(bars))
    return table


def _accounts(found: GameReview) -> Table:
    headings = "Start", "Own slips", "Others' slips", "Luck", "Other", "End"
    table = headed("", *(Column(each, justify="right") for each in headings))
    for side in found.sides:
        changes = (f"{100 * n:+z.1f}" for n in (side.judgement, side.gifts, side.luck, side.other))
        table.add_row(text(side.name), percent(side.start), *changes, percent(side.end))
    return table


def _costliest(found: GameReview, setup: Setup) -> Table:
    table, points = grid("", Column(justify="right"), ""), {p.move: p for p in found.points}
    for move in found.costliest:
        slip = points[move].slip
        assert slip
        lines = [
            text(f"{setup.seats[slip.seat].name}: {slip.played}"),
            text(f"Better: {slip.better}", "green"),
            text(slip.reason, "dim"),
        ]
        when = f"Round {points[move].round}, after move {move}"
        table.add_row(when, f"{-100 * slip.cost:.1f}", Text("\n").join(lines))
    return table
