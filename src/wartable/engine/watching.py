"""Reading what a record says happened. Nothing here runs a rule."""

from collections.abc import Iterator
from itertools import islice
from typing import Any

from msgspec import Struct, structs

from wartable.engine.battlefield import Battlefield
from wartable.engine.events import Event
from wartable.engine.pieces import Changes, Pieces, flatten
from wartable.engine.record import Move, Record
from wartable.engine.ruleset import Ruleset


class LogLine(Struct, frozen=True):
    move: int
    event: Event
    void: bool
    """It was undone."""


def log_for(record: Record, seat: int | None) -> list[LogLine]:
    """The events that `seat` may see. What was undone stays as void, unless the undo was free."""
    live = set(record.live())
    erased = {
        number
        for end, move in enumerate(record.moves)
        if move.back_to is not None and not move.events
        for number in record.live(end - 1, after=move.back_to)
        if record.moves[number].kind == "answer"
    }
    return [
        LogLine(number, event, number not in live and move.kind not in ("undo", "talk"))
        for number, move in enumerate(record.moves)
        if number not in erased
        for event in move.events
        if event.seen_by(seat)
    ]


def battlefields(
    ruleset: Ruleset, record: Record, seat: int | None, start: int = 0
) -> Iterator[Battlefield[Any]]:
    """The battlefield as `seat` knew it after each move, from move number `start` on."""
    for pieces in islice(record.positions(), start, None):
        yield ruleset.restore(record.setup, pieces).known_to(seat)


def redacted(ruleset: Ruleset, record: Record, seat: int | None) -> Record:
    """A record that holds only what `seat` saw, and so can only be watched."""
    moves = []
    before: Pieces = {}
    secrets = False
    for move, field in zip(record.moves, battlefields(ruleset, record, seat), strict=True):
        secrets |= field.has_secrets
        after = flatten(field)
        changes, before = Changes.between(before, after), after
        events = tuple(event for event in move.events if event.seen_by(seat))
        answer = move.answer if move.seat == seat else None
        moves.append(Move(move.kind, move.seat, answer, (), events, changes, back_to=move.back_to))
    setup = record.setup.known_to(seat, secret_forces=secrets)
    return structs.replace(record, setup=setup, moves=moves, watch_only=True)
