"""`wartable check`."""

from pathlib import Path
from typing import Annotated

import msgspec
from rich.table import Column
from typer import Argument, Exit

from wartable.cli.arguments import AsJson, Options, RulesFile, house_rules, pairs, vet
from wartable.cli.output import cited, console, grid, print_json, text
from wartable.engine import BadInput
from wartable.engine.names import counted
from wartable.forces import Force, Verdict, read_force
from wartable.library import title_of


def check(
    file: Annotated[Path, Argument(metavar="FILE", help="A force, in TOML or JSON.")],
    option: Options = None,
    rules: RulesFile = None,
    as_json: AsJson = False,
) -> None:
    """Say whether a force is legal, and what it costs."""
    force = read_force(file, vet)
    title = title_of(force.game)
    assert title.catalogue
    values = title.tables.merge(house_rules(title, rules), force.options, pairs(option))
    in_force = title.tables.resolve(values)
    try:
        verdict = title.catalogue.check(force, in_force)
    except BadInput as error:
        raise BadInput(f"{file}: {error}") from None
    if as_json:
        print_json(msgspec.to_builtins(verdict))
    else:
        _show(title.catalogue.name_of(force) or "The force", force, verdict)
    raise Exit(0 if verdict.legal else 1)


def _show(name: str, force: Force, verdict: Verdict) -> None:
    out, cost = console(), verdict.budget or verdict.cost
    if verdict.legal:
        out.print(text(f"{name} is legal. Cost: {cost}.", "bold green"))
    else:
        count = counted(len(verdict.problems), "problem")
        out.print(text(f"{name} is not legal: {count}. Cost: {cost}.", "bold red"))
        table = grid(Column(style="red"), "")
        for problem in verdict.problems:
            table.add_row("✗", cited(problem.message, problem.rule))
        out.print(table)
    out.print(text(verdict.summary))
    for unit, report in zip(force.units, verdict.units, strict=False):
        count = f" ×{unit.count}" if unit.count > 1 else ""
        table = grid("", Column(justify="right"))
        table.add_row(text(f"{unit.name or unit.type}{count}"), str(report.cost), style="bold")
        for label, price in report.items:
            table.add_row(text(f"  {label}"), str(price))
        out.print()
        out.print(table)
        if report.stats:
            out.print(text(" · ".join(f"{label} {value}" for label, value in report.stats)))
        for gear, made in zip(unit.gear, report.gear, strict=False):
            if gear.spec:
                out.print(text(f"{made.label}, {made.price}: {made.blurb}"))
