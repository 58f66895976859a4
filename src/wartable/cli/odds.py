"""`wartable odds`."""

from typing import Annotated, Any

import msgspec
from rich.console import Console
from rich.table import Column
from typer import Argument

from wartable.cli.arguments import AsJson, GameName, Options, RulesFile, pairs, rules_in_force
from wartable.cli.output import console, grid, headed, percent, print_json, text
from wartable.library import title_of
from wartable.titles import Odds, Title

_LONGEST_BAR = 40
_LEAST_CHARTED = 0.0005


def odds(
    game: GameName,
    keys: Annotated[
        list[str] | None,
        Argument(metavar="KEY=VALUE...", help="The attack. Give none to list the game's keys."),
    ] = None,
    option: Options = None,
    rules: RulesFile = None,
    as_json: AsJson = False,
) -> None:
    """Work out the exact odds of one attack."""
    title = title_of(game)
    in_force = rules_in_force(title, rules, option)
    if not (keys or as_json):
        _list_keys(console(), title)
        return
    result = title.odds.parse(pairs(keys)).odds(in_force)
    if as_json:
        print_json({**result.figures, "damage": result.damage})
    else:
        _show(console(), result)


def _list_keys(out: Console, title: Title) -> None:
    fields = msgspec.structs.fields(title.odds)
    table = headed(Column("Key", style="cyan", no_wrap=True), "Meaning", "Default")
    for field in fields:
        default = "required" if field.required else str(field.default).lower()
        table.add_row(field.encode_name, text(_description(field.type)), text(default))
    needed = " ".join(f"{field.encode_name}=…" for field in fields if field.required)
    out.print(text(f"wartable odds {title.id} {needed}\n".strip(), "bold"), end="\n\n")
    out.print(table)


def _description(kind: Any) -> str:
    return "".join(meta.description or "" for meta in getattr(kind, "__metadata__", ()))


def _show(out: Console, result: Odds) -> None:
    figures = grid("", Column(justify="right", style="bold"))
    for name, value in result.figures.items():
        shown = f"{value:.3f}" if name.startswith("mean") else percent(value)
        figures.add_row(name.replace("_", " ").capitalize(), shown)
    out.print(figures)
    charted = [lost for lost, chance in enumerate(result.damage) if chance >= _LEAST_CHARTED]
    if len(charted) < 2:
        return
    chart = headed(Column("Damage", justify="right"), Column("Chance", justify="right"), "")
    for lost in range(charted[0], charted[-1] + 1):
        chance = result.damage[lost]
        bar = "█" * round(_LONGEST_BAR * chance / max(result.damage))
        chart.add_row(str(lost), percent(chance), text(bar, "cyan"))
    out.print()
    out.print(chart)
