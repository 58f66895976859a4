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
    seed_hash: Annotated[
        str | None,
        Option(metavar="HEX", help="Verify, and compare the seed with its published hash."),
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Show the log and the last position of a saved game."""
    record, verify = read_record(file), verify or seed_hash is not None
    try:
        field = title_for(record.setup).restore(record.setup, record.pieces(len(record.moves) - 1))
        difference = _difference(record, seed_hash) if verify else None
    except BadInput as error:
        raise BadInput(f"{file}: {error}") from None
    if as_json:
        verdict = {"verified": not difference} | _dice(record)
        print_json(outcome(record, field) | (verdict if verify else {}))
    else:
        _show(record, field)
        if verify and not difference:
            console().print(text("Verified: today's rules give the same game.", "green"))
            console().print(text(_dice_in_words(record)))
    if difference:
        complain(f"{file} fails verification at {difference}.")
        raise Exit(1)


def _difference(record: Record, seed_hash: str | None) -> str | None:
    if record.watch_only:
        raise BadInput("This record was saved without its secrets, so it cannot be verified.")
    luck = record.setup.luck
    if seed_hash is not None:
        if luck.kind != "secret" or luck.seed is None:
            raise BadInput("This record has no secret seed to check: export it after the end.")
        if luck.published != seed_hash.strip().lower():
            return "its seed: it is not the one whose hash was published"
    try:
        play_again(title_for(record.setup), record)
    except Diverged as divergence:
        return str(divergence).rstrip(".")
    return None


def _dice(record: Record) -> dict[str, Any]:
    luck, rolls = record.setup.luck, record.rolls_made
    checked = 0 if luck.seed is None else max(0, rolls - luck.since)
    return {"rolls": rolls, "rolls_checked": checked, "seed_hash": luck.published}


def _dice_in_words(record: Record) -> str:
    dice = _dice(record)
    if record.setup.luck.seed is None:
        return "The record has no seed, so its rolls were not checked."
    words = f"The seed gives {dice['rolls_checked']} of the {dice['rolls']} rolls."
    if dice["rolls_checked"] < dice["rolls"]:
        words += " The rest were made before it took over, and cannot be checked."
    return f"{words}\nSHA-256 of the seed: {dice['seed_hash']}" if dice["seed_hash"] else words


def _show(record: Record, field: Battlefield[Any]) -> None:
    display = Display(console(), record.setup)
    display.opening()
    for line in log_for(record, None):
        display.event(line.event, void=line.void)
    display.board(display.title.presenter.panels(field.known_to(None), None))
    display.result(field)
