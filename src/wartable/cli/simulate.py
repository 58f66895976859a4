"""`wartable simulate`."""

import dataclasses
import shlex
from functools import partial
from pathlib import Path
from typing import Annotated

import msgspec
from rich.table import Column
from typer import Exit, Option

from wartable import lab
from wartable.cli import arguments as given
from wartable.cli import replays, running
from wartable.cli.matches import crash_report, plain_match
from wartable.cli.output import console, headed, print_json, text
from wartable.cli.waiting import ready_bots
from wartable.engine import BadInput
from wartable.engine.names import counted, quote
from wartable.lab import sheets
from wartable.lab.match_page import match_page
from wartable.lab.simulation import games_for
from wartable.lab.summary import Summary, outliers_of, summarise
from wartable.library import title_of

USUAL_GAMES, MOST_GAMES = 100, 10**7
_FINEST, _COARSEST = 0.0005, 0.25
_MOST_ROWS_SHOWN = 24
_WORDS = ("Result", "Ended by", "Unit", "Weapon", "Why", "Winner")
"""The columns that hold no figures."""


def simulate(
    game: given.GameName,
    scenario: given.ScenarioName = None,
    seats: Annotated[
        str | None,
        Option(metavar="A,B", help="A bot for each seat.", show_default="greedy,random"),
    ] = None,
    games: Annotated[
        int | None,
        Option(min=1, max=MOST_GAMES, metavar="N", help="How many to play.", show_default="100"),
    ] = None,
    precision: Annotated[
        str | None,
        Option(metavar="P", help="Stop once every win rate is known to within this: 0.02 or 2%."),
    ] = None,
    seed: given.Seed = None,
    jobs: running.Jobs = None,
    scheduler: running.Scheduler = None,
    think: given.Think = None,
    nodes: given.Nodes = None,
    force: given.Forces = None,
    option: given.Options = None,
    rules: given.RulesFile = None,
    state: running.StateFile = None,
    fresh: running.Fresh = False,
    html: running.HtmlFile = None,
    csv: Annotated[
        Path | None, Option("--csv", metavar="FILE", help="Write a row for each game.")
    ] = None,
    summary_csv: Annotated[
        Path | None, Option(metavar="FILE", help="Write a row for each rate, unit and weapon.")
    ] = None,
    folder: Annotated[
        Path | None, Option("--replays", metavar="DIR", help="Save the outliers' records here.")
    ] = None,
    replay: Annotated[
        list[int] | None,
        Option(min=1, max=MOST_GAMES, metavar="N", help="Only save game N's record. Repeatable."),
    ] = None,
    as_json: given.AsJson = False,
) -> None:
    """Play many games between bots, which change sides every game."""
    title, wanted = title_of(game), _precision(precision)
    unseeded = plain_match(
        title,
        scenario,
        seats,
        force,
        option=option,
        rules=rules,
        think=think,
        nodes=nodes,
        rival="random",
    )
    runner, games = (
        running.runner(jobs, scheduler),
        games or (MOST_GAMES if wanted else USUAL_GAMES),
    )
    if replay and (html or csv or summary_csv or fresh):
        raise BadInput("--replay plays no match, so it takes no --html, --csv or --fresh.")
    running.vet_outputs(html, csv, summary_csv, state)
    replays.vet_folder(folder)
    extent = games, wanted, bool(csv), replay
    row = partial(_row, answers=not unseeded.repeats and bool(state)) if csv or state else None
    with running.seeded_run(unseeded, extent, seed, state, fresh, row=row) as (saved, settled):
        match = dataclasses.replace(unseeded, seed=settled)
        if replay and seed is None and not saved.done:
            raise BadInput("--replay needs the --seed or the --state of the run.")
        ready_bots(match.setup(0))
        if replay:
            match.prepare()
            paths = replays.save(match, replays.chosen(match, replay, saved), folder or Path())
            _show_saved(paths, as_json)
            raise Exit(0 if len(paths) == len(replay) else 1)
        expected = min(games, games_for(wanted, len(match.bots))) if wanted else games
        with running.counting(expected, saved) as progress:
            tally = lab.simulate(match, games, runner, progress, precision=wanted, saved=saved)
        summary, odd = summarise(match, tally), [it for it, _ in outliers_of(match, tally)]
        flags = {"scenario": scenario, "seats": ",".join(match.bots), "seed": match.seed}
        more = {"force": force, "option": option, "rules": rules, "think": think, "nodes": nodes}
        command = replays.command(title.id, **flags, **more, state=state)
        if csv:
            with running.writing(csv) as file:
                sheets.write_games(file, len(match.bots), saved.rows(lab.Outcome))
        if summary_csv:
            with running.writing(summary_csv) as file:
                sheets.write_summary(file, summary)
        if html:
            records, exact = replays.embedded(match, odd), match.repeats or bool(state)
            with running.writing(html) as file:
                file.write(match_page(summary, records, command, repeats=exact))
        paths = replays.save(match, odd, folder) if folder else []
    if as_json:
        print_json(msgspec.to_builtins(summary) | {"replays": list(map(str, paths))})
    else:
        _show(summary, wanted, command, paths)
    raise crash_report(tally.crashes)


def _precision(typed: str | None) -> float | None:
    if typed is None:
        return None
    try:
        share = float(typed.removesuffix("%")) / (100 if typed.endswith("%") else 1)
    except ValueError:
        share = 0
    if not _FINEST <= share <= _COARSEST:
        limits = f"from {_FINEST:.2%} to {_COARSEST:.0%}"
        raise BadInput(f"--precision cannot be {quote(typed)}: give {limits}, as 2% or 0.02.")
    return share


def _row(game: lab.Outcome, *, answers: bool) -> lab.Outcome:
    kept = game.answers if answers else b""
    return msgspec.structs.replace(game, rules_seen={}, units={}, weapons={}, answers=kept)


def _show(summary: Summary, precision: float | None, command: str, saved: list[Path]) -> None:
    out = console()
    out.print(text(sheets.heading(summary), "bold"))
    _show_sheet(sheets.results(summary))
    out.print()
    if precision:
        short = "" if summary.margin <= precision else f", short of the {precision:.2%} asked for"
        out.print(f"Every win rate is known to within {summary.margin:.2%}{short}.")
    for words in (sheets.advantage(summary), sheets.length(summary), sheets.crashes(summary)):
        if words:
            out.print(text(words))
    _show_sheet(sheets.endings(summary))
    about_units = f"Dealt, taken and kills are for each unit. Damage is {summary.damage}."
    _show_sheet(sheets.units(summary), about_units)
    _show_sheet(sheets.weapons(summary), "Rolls for damage, damage and kills are for each game.")
    _show_sheet(sheets.outliers(summary))
    out.print()
    if saved:
        _show_saved(saved, as_json=False)
    out.print(text(f"To watch any game N: {command} --replay N"), soft_wrap=True)


def _show_sheet(sheet: sheets.Sheet, caption: str = "") -> None:
    if not sheet.rows:
        return
    out = console()
    table = headed(
        *(
            Column(name, justify="left" if name in _WORDS else "right", overflow="fold")
            for name in sheet.head
        )
    )
    most = len(sheet.rows) if sheet.head[0] == "Result" else _MOST_ROWS_SHOWN
    for row in sheet.rows[:most]:
        table.add_row(*map(text, row))
    out.print()
    out.print(table)
    if left := len(sheet.rows[most:]):
        out.print(text(f"--html and --json have {counted(left, 'more row')}.", "dim"))
    if caption:
        out.print(text(caption, "dim"))


def _show_saved(paths: list[Path], as_json: bool) -> None:
    if as_json:
        print_json({"replays": list(map(str, paths))})
    elif paths:
        watch = shlex.join(["wartable", "replay", str(paths[0])])
        words = f"Saved {counted(len(paths), 'record')}. Watch one with: {watch}"
        console().print(text(words), soft_wrap=True)
