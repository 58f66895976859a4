"""Reading what a record says happened. Nothing here runs a rule."""

from bisect import bisect_right
from collections.abc import Iterator
from typing import Any

from msgspec import Struct, structs

from wartable.engine.battlefield import Battlefield
from wartable.engine.events import Event
from wartable.engine.pieces import Changes, Pieces, flatten
from wartable.engine.record import Move, Record, backwards
from wartable.engine.ruleset import Ruleset

_NO_CHANGES = Changes()


class LogLine(Struct, frozen=True):
    move: int
    """As its reader numbers them. See `Record.seen_by`."""
    event: Event
    void: bool
    """It was undone."""


def log_for(record: Record, seat: int | None) -> list[LogLine]:
    """The events that `seat` may see. What was undone stays as void, unless the undo was free."""
    return log_from(record, seat, 0)[1]


def log_from(record: Record, seat: int | None, start: int) -> tuple[int, list[LogLine]]:
    """The end of that log, and the number of the move from which it is given.

    That is `start`, or an earlier move if an undo since has changed its lines. So a reader who
    has the lines of the moves before `start` can bring them up to date.
    """
    tail: dict[int, Move] = {}
    place, first = record.sight(seat).moves, len(record.moves)
    undone, earlier = first, backwards(record.moves)
    while place > start or first > undone:
        first, move = next(earlier)
        tail[first] = structs.replace(move, changes=_NO_CHANGES, checkpoint=None)
        place -= seat not in move.unseen_by
        undone = undone if move.back_to is None else min(undone, move.back_to + 1)
    live = set(_chain(tail, len(record.moves) - 1, first - 1))
    erased = {
        number
        for end, move in tail.items()
        if move.back_to is not None and not move.events
        for number in _chain(tail, end - 1, move.back_to)
        if tail[number].kind == "answer"
    }
    seen = [each for each in reversed(tail.items()) if seat not in each[1].unseen_by]
    return place, [
        LogLine(shown, event, number not in live and move.kind not in ("undo", "talk"))
        for shown, (number, move) in enumerate(seen, place)
        if number not in erased and move.events
        for event in events_for(move, seat)
    ]


def last_lines(record: Record, seat: int | None, count: int) -> list[LogLine]:
    """So many from the end of the log, reading little more of the record than they need."""
    seen, span = record.sight(seat).moves, 8
    while True:
        start, lines = log_from(record, seat, max(0, seen - span))
        if start == 0 or len(lines) >= count:
            return lines[-count:]
        span *= 2


def _chain(moves: dict[int, Move], number: int, after: int) -> Iterator[int]:
    """`Record.live`, among moves that have been read already."""
    while number > after:
        yield number
        number = moves[number].follows(number)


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
    return (field for _, field in sightings(ruleset, record, seat, start))


def sightings(
    ruleset: Ruleset, record: Record, seat: int | None, start: int = 0
) -> Iterator[tuple[Move, Battlefield[Any]]]:
    """The same battlefields, each with the move that led to it."""
    for _, move, pieces in record.walk(_number_of(record, seat, start)):
        if seat not in move.unseen_by:
            yield move, ruleset.restore(record.setup, pieces).known_to(seat)


def _number_of(record: Record, seat: int | None, place: int) -> int:
    """The record's own number for the move that `seat` numbers `place`."""
    seen, number = record.sight(seat).moves, len(record.moves)
    earlier = backwards(record.moves)
    while 0 < place < seen < number:  # Where the seat has missed none, the numbers agree.
        number, move = next(earlier)
        seen -= seat not in move.unseen_by
    return number if place >= seen else place


def redacted(ruleset: Ruleset, record: Record, seat: int | None) -> Record:
    """A record that holds only what `seat` saw, and so can only be watched."""
    moves = []
    before: Pieces = {}
    secrets = False
    seen = record.seen_by(seat)
    for move, field in sightings(ruleset, record, seat):
        secrets |= field.has_secrets
        after = flatten(field)
        changes, before = Changes.between(before, after), after
        events = tuple(events_for(move, seat))
        answer = move.answer if move.seat == seat else None
        back_to = None if move.back_to is None else bisect_right(seen, move.back_to) - 1
        moves.append(Move(move.kind, move.seat, answer, (), events, changes, back_to=back_to))
    setup = record.setup.known_to(seat, secret_forces=secrets)
    return structs.replace(record, setup=setup, moves=moves, watch_only=True)
