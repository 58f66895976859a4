"""`wartable balance`."""

from dataclasses import replace
from typing import TYPE_CHECKING, Annotated

from msgspec import to_builtins
from msgspec.structs import astuple
from typer import Option

from wartable.cli import arguments as given
from wartable.cli import replays, running, variants, weighing
from wartable.cli.output import console, print_json, text
from wartable.lab.balance.arena import Bout, appraiser_for
from wartable.lab.report import write_csv

if TYPE_CHECKING:
    from wartable.lab.balance.worths import Worths


def balance(
    game: given.GameName,
    scenario: given.ScenarioName = None,
    seats: variants.Seats = None,
    games: Annotated[
        int, Option(min=1, max=weighing.MOST_GAMES, metavar="N", help="Two for each match.")
    ] = 1000,
    seed: given.Seed = None,
    think: given.Think = None,
    nodes: given.Nodes = None,
    option: given.Options = None,
    rules: given.RulesFile = None,
    jobs: running.Jobs = None,
    scheduler: running.Scheduler = None,
    state: running.StateFile = None,
    fresh: running.Fresh = False,
    html: running.HtmlFile = None,
    csv: running.CsvFile = None,
    crashes: weighing.CrashFolder = None,
    as_json: given.AsJson = False,
) -> None:
    """Estimate what each class, weapon, perk or system is worth, from random matches."""
    from wartable.lab.balance import pages  # NumPy loads slowly.
    from wartable.lab.balance.survey import Survey
    from wartable.lab.balance.worths import Worth, appraise

    match = weighing.duel(game, scenario, seats, option, rules, think, nodes)
    runner, games = running.runner(jobs, scheduler), games + games % 2
    running.vet_outputs(html, csv, state)
    replays.vet_folder(crashes)
    run = running.seeded_run(("balance", match), games, seed, state, fresh, row=weighing.whole)
    with run as (saved, settled):
        match = replace(match, seed=settled)
        survey, measure = Survey(match), appraiser_for(match).measure
        weighing.ready(match, survey.forces(0))
        survey.prepare()
        with running.counting(games, saved) as progress:
            played = survey.run(games, runner, saved, progress)
        found, heading = appraise(survey, list(saved.rows(Bout))), weighing.heading(match, games)
        if csv:
            with running.writing(csv) as file:
                write_csv(file, Worth.__struct_fields__, map(astuple, found.parts))
        if html:
            with running.writing(html) as file:
                file.write(pages.balance_page(heading, found, measure, played.crashes))
    if as_json:
        about = {"games": games, "seed": match.seed, "measure": measure}
        crashed = weighing.crashes_as_data(match, played.crashes)
        print_json(about | to_builtins(found) | {"crashes": crashed})
    else:
        _show(heading, found, measure)
    raise weighing.crash_report(match, played.crashes, crashes)


def _show(heading: str, found: "Worths", measure: str) -> None:
    from wartable.lab.balance import pages

    out = console()
    out.print(text(heading, "bold"))
    out.print(text(" ".join(pages.notes(found, measure)), "dim"), end="\n\n")
    for group, worths in pages.groups(found):
        weighing.show(pages.parts(group, worths))
    if found.edges:
        weighing.show(pages.edges(found))
    if found.check:
        weighing.show(pages.marks(found.check))
        weighing.show(pages.calibration(found.check))
    out.print(text(pages.verdict(found.check)))
