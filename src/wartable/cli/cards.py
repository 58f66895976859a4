"""`wartable cards`."""

from pathlib import Path
from typing import Annotated, get_args

from typer import Argument, Exit, Option

from wartable.cards import Paper
from wartable.cli.arguments import AsJson, Options, RulesFile, house_rules, pairs, vet
from wartable.cli.output import complain, console, print_json, text
from wartable.engine import BadInput
from wartable.engine.names import counted, find, series
from wartable.forces import Force, read_force
from wartable.library import is_path, title_of, titles
from wartable.titles import Title
from wartable.titles.preparing import chosen_force
from wartable.titles.printing import IllegalUnit, deck_for

_PAPERS: dict[str, Paper] = {each: each for each in get_args(Paper)}


def cards(
    file: Annotated[
        str, Argument(metavar="FILE", help="A force file, or a game's id such as `sirius`.")
    ],
    output: Annotated[
        Path, Option("--output", "-o", metavar="FILE.pdf", help="Where to write the PDF.")
    ],
    paper: Annotated[str, Option(metavar="SIZE", help="a4 or letter.")] = "a4",
    ready_made: Annotated[
        str | None, Option("--force", metavar="ID", help="After a game's id: a ready-made force.")
    ] = None,
    option: Options = None,
    rules: RulesFile = None,
    as_json: AsJson = False,
) -> None:
    """Make a PDF of a force's cards, quick reference and templates."""
    size = _PAPERS[find("paper size", paper, _PAPERS)]
    if output.suffix.lower() != ".pdf":
        raise BadInput(f"{output} should end in .pdf.")
    if is_path(file) or (file not in titles() and Path(file).is_file()):
        if ready_made:
            raise BadInput("Give a force file or --force, not both.")
        force = read_force(file, vet)
        title = title_of(force.game)
        house = house_rules(title, rules)
    else:
        title = title_of(file)
        house = house_rules(title, rules)
        in_force = title.tables.resolve(title.tables.merge(house, pairs(option)))
        force = _shipped(title, ready_made, in_force)
    try:
        deck = deck_for(title, force, title.tables.merge(house, force.options, pairs(option)))
    except IllegalUnit as error:
        complain(f"{file}: {error}")
        raise Exit(1) from None

    from wartable.cards.pages import printed  # ReportLab would slow every other command.

    printout = printed(deck, size)
    try:
        output.write_bytes(printout.pdf)
    except OSError as error:
        raise BadInput(f"{output} cannot be written: {error.strerror}.") from None
    for warning in printout.warnings:
        console(stderr=True).print(text(warning, "yellow"))
    if as_json:
        counts = {"pages": printout.pages, "cards": len(deck.cards)}
        print_json({"output": str(output), **counts, "warnings": printout.warnings})
    else:
        made = f"{counted(len(deck.cards), 'card')}, {counted(printout.pages, 'page')}"
        console().print(text(f"Wrote {output}: {made}. Print it at 100%."))


def _shipped(title: Title, id: str | None, rules: object) -> Force:
    if id:
        return chosen_force(title, id, rules)
    if title.catalogue:
        ids = series(title.catalogue.ready_made(rules), "or")
        raise BadInput(f"{title.name} needs a force file, or --force with one of {ids}.")
    return Force(title.id)
