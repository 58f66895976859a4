"""`wartable optimize`."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from statistics import median_high
from typing import TYPE_CHECKING, Annotated

from msgspec import structs, to_builtins
from typer import Option

from wartable import lab
from wartable.cli import arguments as given
from wartable.cli import replays, running, weighing
from wartable.cli.output import console, lines, print_json, text
from wartable.engine import BadInput
from wartable.engine.names import counted, quote
from wartable.forces import Force, force_toml
from wartable.lab.balance.arena import appraiser_for, values_in
from wartable.lab.report import write_csv
from wartable.library import title_of
from wartable.titles.preparing import chosen_force

if TYPE_CHECKING:
    from wartable.lab.balance.search import Finalist

_MOST_OPPONENTS = 100
_CSV_HEAD = "place", "force", "cost", "against", "games", "score", "low", "high"


def optimize(
    game: given.GameName,
    against: Annotated[
        list[str] | None,
        Option(
            metavar="FILE",
            help="A force file or ready-made id. Repeatable.",
            show_default="the ready-made forces",
        ),
    ] = None,
    budget: Annotated[
        int | None, Option(min=1, max=10**6, metavar="N", help="The most that it may cost.")
    ] = None,
    output: Annotated[
        Path | None, Option("--output", metavar="FILE", help="Write the best force here.")
    ] = None,
    top: Annotated[int, Option(min=1, max=20, metavar="N", help="How many forces to report.")] = 3,
    scenario: given.ScenarioName = None,
    seats: Annotated[
        str | None,
        Option(metavar="A,B", help="The force's bot, and the field's.", show_default="greedy"),
    ] = None,
    games: Annotated[
        int, Option(min=1, max=weighing.MOST_GAMES, metavar="N", help="How many to spend in all.")
    ] = 2000,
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
    """Search for the legal force that does best against a field."""
    from wartable.lab.balance import pages  # NumPy loads slowly.
    from wartable.lab.balance.search import Plan, Search

    match = weighing.duel(game, scenario, seats, option, rules, think, nodes)
    field, appraiser = _field(match, against or ()), appraiser_for(match)
    if budget is None and not appraiser.has_limit:
        costs = [appraiser.catalogue.check(each, appraiser.rules).cost for each in field.values()]
        budget = median_high(costs)
        running.say(f"The rules set no limit, so the budget is the field's median cost: {budget}.")
    runner, plan = running.runner(jobs, scheduler), Plan.of(games, len(field), top)
    running.vet_outputs(html, csv, state, output)
    replays.vet_folder(crashes)
    job = ("optimize", match, list(field.items()), budget, plan)
    with running.seeded_run(job, games, seed, state, fresh, row=weighing.whole) as (saved, settled):
        match, opponent = replace(match, seed=settled), next(iter(field.values()))
        weighing.ready(match, (opponent, opponent))
        with running.counting(plan.games, saved) as progress:
            found, tried, played = Search(match, field, budget, runner, saved, progress).run(plan)
        found = [
            structs.replace(each, force=_for_file(match, each.force, f"Optimized {place}"))
            for place, each in enumerate(found, 1)
        ]
        heading = weighing.heading(match, played.games)
        if output:
            with running.writing(output) as file:
                file.write(force_toml(found[0].force))
        if csv:
            with running.writing(csv) as file:
                write_csv(file, _CSV_HEAD, _rows(found))
        if html:
            with running.writing(html) as file:
                file.write(pages.search_page(heading, found, played.crashes))
    if as_json:
        about = {"games": played.games, "seed": match.seed, "budget": budget, "candidates": tried}
        crashed = weighing.crashes_as_data(match, played.crashes)
        print_json(about | {"forces": to_builtins(found), "crashes": crashed})
    else:
        out = console()
        out.print(text(heading, "bold"))
        out.print(text(f"It tried {counted(tried, 'force')}. {pages.FRESH}", "dim"), end="\n\n")
        weighing.show(pages.finalists(found))
        weighing.show(pages.opponents(found[0]))
        file_text = f"# Force 1. --output FILE saves it.\n{force_toml(found[0].force)}".rstrip()
        out.print(lines(f"Force 1 is in {output}." if output else file_text), soft_wrap=True)
    raise weighing.crash_report(match, played.crashes, crashes)


def _field(match: lab.Match, typed: Sequence[str]) -> dict[str, Force]:
    appraiser, title = appraiser_for(match), title_of(match.game)
    if len(typed) > _MOST_OPPONENTS:
        raise BadInput(f"A field has at most {_MOST_OPPONENTS} forces, not {len(typed)}.")
    field = {}
    for name, choice in zip(typed, given.chosen_forces(typed), strict=True):
        if name in field:
            raise BadInput(f"--against names {quote(name)} more than once.")
        field[name] = chosen_force(title, choice, appraiser.rules)
        for problem in appraiser.catalogue.check(field[name], appraiser.rules).problems:
            raise BadInput(f"{name} is not legal: {problem.message} [{problem.rule}]")
    ready_made = appraiser.catalogue.ready_made(appraiser.rules)
    field = field or {name: force for name, force in ready_made.items() if appraiser.allows(force)}
    if not field:
        raise BadInput("No ready-made force is legal under these rules. Name some with --against.")
    return field


def _for_file(match: lab.Match, force: Force, name: str) -> Force:
    """With just those options that `check` needs in order to judge it as the search did."""
    tables, appraiser = title_of(match.game).tables, appraiser_for(match)
    verdict = appraiser.catalogue.check(force, appraiser.rules)
    options = {id: value for id, value in values_in(match).items() if value != tables.defaults[id]}
    for id in list(options):
        fewer = {other: value for other, value in options.items() if other != id}
        try:
            if appraiser.catalogue.check(force, tables.resolve(fewer)) == verdict:
                options = fewer
        except BadInput:
            continue
    return structs.replace(force, name=name, options=options)


def _rows(found: "Sequence[Finalist]") -> Iterator[Sequence[object]]:
    from wartable.lab.balance.pages import described

    for place, each in enumerate(found, 1):
        for name, score in (("", each.fresh), *each.against.items()):
            yield place, described(each.force), each.cost, name, *structs.astuple(score)
