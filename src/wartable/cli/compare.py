"""`wartable compare`."""

from dataclasses import replace
from typing import Annotated, Any

from rich.table import Column
from typer import Argument

from wartable import lab
from wartable.cli import arguments as given
from wartable.cli import running, variants
from wartable.cli.matches import plain_match
from wartable.cli.output import complain, console, headed, print_json, text
from wartable.engine import BadInput
from wartable.engine.names import series
from wartable.lab import variant_pages
from wartable.library import read_house_rules, title_of
from wartable.titles import Scenario, Title

_USUAL = "usual rules"


def compare(
    game: given.GameName,
    rule_sets: Annotated[
        list[str],
        Argument(
            metavar="[BEFORE] AFTER",
            help="House-rules files or rule sets' ids. One alone is set against the usual rules.",
        ),
    ],
    scenario: given.ScenarioName = None,
    seats: variants.Seats = None,
    games: variants.Games = 200,
    seed: given.Seed = None,
    think: given.Think = None,
    nodes: given.Nodes = None,
    force: given.Forces = None,
    option: given.Options = None,
    jobs: running.Jobs = None,
    scheduler: running.Scheduler = None,
    state: running.StateFile = None,
    fresh: running.Fresh = False,
    html: running.HtmlFile = None,
    csv: running.CsvFile = None,
    as_json: given.AsJson = False,
) -> None:
    """Play two sets of rules on the same seeds, and report what differs."""
    title = title_of(game)
    if len(rule_sets) > 2:
        raise BadInput(f"Give one or two sets of rules, not {len(rule_sets)}.")
    plain = plain_match(title, scenario, seats, force, option=option, think=think, nodes=nodes)
    matches = {_USUAL: plain} if len(rule_sets) == 1 else {}
    matches |= {
        name: replace(plain, house_rules=read_house_rules(title, name, complain))
        for name in rule_sets
    }
    _vet_difference(title, list(matches.values()))
    running.vet_outputs(html, csv, state)
    found = variants.play(matches, games, seed, running.runner(jobs, scheduler), state, fresh)
    if csv:
        found.write_csv(csv)
    if html and found.measures:
        with running.writing(html) as file:
            file.write(variant_pages.comparison_page(found.heading, list(matches), found.measures))
    if as_json:
        print_json(found.as_data())
    elif found.measures:
        _show(found)
    raise found.exit()


def _vet_difference(title: Title, matches: list[lab.Match]) -> None:
    """A scenario and `--option` override house rules, which could silently undo the comparison."""

    def differing(*above: Any) -> set[str]:
        first, last = (title.tables.merge(matches[n].house_rules, *above) for n in (0, -1))
        return {key for key in first if first[key] != last[key]}

    scenario = matches[0].scenario
    kept = differing(scenario.options if isinstance(scenario, Scenario) else {}, matches[0].options)
    lost = sorted(differing() - kept)
    note = f"The scenario or --option sets {series(lost)}, whatever the house rules say."
    if not kept:
        raise BadInput(f"The two sets of rules are the same. {note if lost else ''}".strip())
    if lost:
        complain(note)


def _show(found: variants.Findings) -> None:
    labels = found.variants.labels
    names = (*labels, "Change", "95% interval")
    table = headed(
        "Measure", *(Column(text(name), justify="right", overflow="fold") for name in names)
    )
    for row in variant_pages.comparison_rows(found.measures):
        table.add_row(*map(text, row))
    out = console()
    out.print(text(found.heading, "bold"), end="\n\n")
    out.print(table)
    out.print(text(variant_pages.NOTE, "dim"), end="\n\n")
    out.print(text(variant_pages.verdict(labels, found.measures)))
