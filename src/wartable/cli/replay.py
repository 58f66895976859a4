"""`wartable replay`."""

from typing import Annotated, Any

from typer import Exit, Option

from wartable.cli.arguments import AsJson, RecordFile, read_record
from wartable.cli.output import complain, console, print_json, text
from wartable.cli.terminal import Display, outcome
from wartable.engine import BadInput, Battlefield
from wartable.engine.record import Record
from wartable.engine.replay import Diverged
from wartable.engine.replay import verify as play_again
from wartable.engine.watching import log_for
from wartable.library import title_for


def replay(
    file: RecordFile,
    verify: Annotated[
        bool, Option("--verify", help="Play it again under today's rules, and compare.")
    ] = False,
    as_json: AsJson = False,
) -> None:
    """Show the log and the last position of a saved game."""
    record = read_record(file)
    try:
        field = title_for(record.setup).restore(record.setup, record.pieces(len(record.moves) - 1))
        difference = _difference(record) if verify else None
    except BadInput as error:
        raise BadInput(f"{file}: {error}") from None
    if as_json:
        print_json(outcome(record, field) | ({"verified": not difference} if verify else {}))
    else:
        _show(record, field)
        if verify and not difference:
            console().print(text("Verified: today's rules give the same game.", "green"))
    if difference:
        complain(f"{file} fails verification at {difference}.")
        raise Exit(1)


def _difference(record: Record) -> str | None:
    if record.watch_only:
        raise BadInput("This record was saved without its secrets, so it cannot be verified.")
    try:
        play_again(title_for(record.setup), record)
    except Diverged as divergence:
        return str(divergence).rstrip(".")
    return None


def _show(record: Record, field: Battlefield[Any]) -> None:
    display = Display(console(), record.setup)
    display.opening()
    for line in log_for(record, None):
        display.event(line.event, void=line.void)
    display.board(display.title.presenter.panels(field.known_to(None), None))
    display.result(field)
