"""Reading what a record says happened. Nothing here runs a rule."""

from bisect import bisect_right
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
    """As its reader numbers them. See `Record.seen_by`."""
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
        LogLine(place, event, number not in live and move.kind not in ("undo", "talk"))
        for place, number in enumerate(record.seen_by(seat))
        if number not in erased and (move := record.moves[number]).events
        for event in events_for(move, seat)
    ]


def events_for(move: Move, seat: int | None) -> list[Event]:
    """Those that `seat` may see. Who else saw them is a secret too."""
    return [
        event if event.audience is None else structs.replace(event, audience=None)
        for event in move.events
        if event.seen_by(seat)
    ]


def battlefields(
    ruleset: Ruleset, record: Record, seat: int | None, start: int = 0
) -> Iterator[Battlefield[Any]]:
    """The battlefield as `seat` knew it after each move that it knows of, from its `start` on."""
    positions = zip(record.moves, record.positions(), strict=True)
    seen = (pieces for move, pieces in positions if seat not in move.unseen_by)
    for pieces in islice(seen, start, None):
        yield ruleset.restore(record.setup, pieces).known_to(seat)


def redacted(ruleset: Ruleset, record: Record, seat: int | None) -> Record:
    """A record that holds only what `seat` saw, and so can only be watched."""
    moves = []
    before: Pieces = {}
    secrets = False
    seen = record.seen_by(seat)
    for number, field in zip(seen, battlefields(ruleset, record, seat), strict=True):
        move = record.moves[number]
        secrets |= field.has_secrets
        after = flatten(field)
        changes, before = Changes.between(before, after), after
        events = tuple(events_for(move, seat))
        answer = move.answer if move.seat == seat else None
        back_to = None if move.back_to is None else bisect_right(seen, move.back_to) - 1
        moves.append(Move(move.kind, move.seat, answer, (), events, changes, back_to=back_to))
    setup = record.setup.known_to(seat, secret_forces=secrets)
    return structs.replace(record, setup=setup, moves=moves, watch_only=True)
