"""`wartable odds`."""

import re
from typing import Annotated, Any

import msgspec
from rich.console import Console
from rich.table import Column
from typer import Argument, Option

from wartable.cli import odds_output
from wartable.cli.arguments import (
    AsJson,
    GameName,
    Options,
    RulesFile,
    chosen_forces,
    house_rules,
    pairs,
    rules_in_force,
)
from wartable.cli.output import console, headed, print_json, text
from wartable.engine import BadInput
from wartable.library import title_of
from wartable.titles import Title
from wartable.titles.odds_form import form_of
from wartable.titles.odds_reports import AttackReport, OddsCell, force_table, side_by_side

_BETWEEN_PAIRS = re.compile(r"\s+(?=[\w-]+=)")


def odds(
    game: GameName,
    keys: Annotated[
        list[str] | None,
        Argument(metavar="KEY=VALUE...", help="The attack. Give none to list the game's keys."),
    ] = None,
    beside: Annotated[
        list[str] | None,
        Option(metavar="KEY=VALUE", help="Add the same attack with this changed. Repeatable."),
    ] = None,
    table: Annotated[
        bool, Option("--table", help="Set every attack of a force against every target.")
    ] = False,
    force: Annotated[
        list[str] | None,
        Option(metavar="FILE", help="For a table: the attackers, then the targets. Or an id."),
    ] = None,
    fractions: Annotated[bool, Option("--fractions", help="Give exact fractions too.")] = False,
    option: Options = None,
    rules: RulesFile = None,
    as_json: AsJson = False,
) -> None:
    """Work out the exact odds of an attack, or of one force against another."""
    title = title_of(game)
    if table or force:
        if keys or beside:
            raise BadInput("A table takes no KEY=VALUE and no --beside: the forces say it all.")
        house, forces = house_rules(title, rules), chosen_forces(force)
        found = force_table(title, forces, pairs(option), house, fractions=fractions)
        if as_json:
            rows = [
                {"attacker": row.attacker, "weapon": row.weapon, "cells": cells}
                for row in found.rows
                for cells in [[_figures_json(each, fractions=fractions) for each in row.cells]]
            ]
            print_json({"targets": found.targets, "rows": rows, "notes": found.notes})
        else:
            odds_output.show_table(console(), found)
        return
    in_force = rules_in_force(title, rules, option)
    if not (keys or beside or as_json):
        _list_keys(console(), title, in_force)
        return
    given, changes = pairs(keys), [pairs(_BETWEEN_PAIRS.split(each)) for each in beside or ()]
    reports = side_by_side(title, in_force, given, changes, fractions=fractions)
    if refusal := next((each.refusal for each in reports if each.refusal), ""):
        raise BadInput(f"--beside: {refusal}")
    if as_json:
        first, *others = (_attack_json(each, fractions=fractions) for each in reports)
        print_json(first | {"beside": others} if others else first)
    else:
        odds_output.show_attacks(console(), ["As given", *(beside or ())], reports)


def _list_keys(out: Console, title: Title, rules: Any) -> None:
    keys = form_of(title.odds, rules).keys
    table = headed(Column("Key", style="cyan", no_wrap=True), "Meaning", "Default")
    for each in keys:
        table.add_row(each.key, text(each.help), "required" if each.required else each.default)
    needed = " ".join(f"{each.key}=…" for each in keys if each.required)
    out.print(text(f"wartable odds {title.id} {needed}".strip(), "bold"), end="\n\n")
    out.print(table)


def _figures_json(found: AttackReport | OddsCell, *, fractions: bool) -> dict[str, Any]:
    if found.refusal:
        return {"refusal": found.refusal}
    data = {**{each.key: each.value for each in found.figures}, "estimate": found.estimate}
    exact = {each.key: each.fraction for each in found.figures if each.fraction}
    return data | {"fractions": exact} if fractions else data


def _attack_json(report: AttackReport, *, fractions: bool) -> dict[str, Any]:
    more = {"damage": report.damage, "charts": report.charts, "notes": report.notes}
    return {**_figures_json(report, fractions=fractions), **msgspec.to_builtins(more)}
