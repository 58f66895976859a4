"""The stored form of a game. These names are a stable format: see docs/records.md."""

from collections.abc import Iterator, MutableSequence, Sequence
from itertools import takewhile
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta, Struct

from wartable.engine.dice import RollMade
from wartable.engine.errors import BadInput
from wartable.engine.events import Audience, Event
from wartable.engine.params import Answer
from wartable.engine.past import NO_PAST, Past, Sight
from wartable.engine.pieces import Changes, Pieces
from wartable.engine.setup import Setup

FORMAT = "wartable-record"
VERSION = 1
MOST_BYTES = 50_000_000
_PAGE = 64
"""Moves that are read at a time, since they may come from disk."""

Index = Annotated[int, Meta(ge=0)]
MoveKind = Literal["start", "answer", "concede", "expire", "ruling", "talk", "undo", "restart"]


class Proposal(Struct, frozen=True):
    """An undo or a ruling that still needs the consent of the seats in `waiting`."""

    seat: int
    text: str
    waiting: tuple[int, ...]
    ruling: Answer | None = None
    """None for an undo."""
    note: str = ""


class Checkpoint(Struct, frozen=True):
    """The start of the last turn that began during a move."""

    changes: Changes | None
    """From the pieces as they stood before the move. None if they are the move's own."""
    rolls: Index
    """How many of the move's rolls came before it."""


class Move(Struct, frozen=True, omit_defaults=True):
    """One accepted answer or command, and all that followed before the next decision."""

    kind: MoveKind
    seat: int | None = None
    answer: Answer | None = None
    rolls: tuple[RollMade, ...] = ()
    events: tuple[Event, ...] = ()
    changes: Changes = msgspec.field(default_factory=Changes)
    checkpoint: Checkpoint | None = None
    sealed: bool = False
    """An answer that the other seats cannot see yet."""
    back_to: Index | None = None
    """Play returned to where it stood after this earlier move; those between are void."""
    proposal: Proposal | None = None
    """The proposal that is open after this move."""
    unseen_by: Audience = ()
    """Those for whom it changed nothing, and who are not told that it was made."""

    def follows(self, number: int) -> int:
        """The move that play went on from, if this one has that number."""
        return number - 1 if self.back_to is None else self.back_to

    @property
    def enters_dice(self) -> bool:
        """It only tells what real dice showed."""
        answer = self.answer or {}
        return answer.get("action") == "dice" and "faces" in answer

    def packed(self) -> "Move":
        """It saves alike, in far less memory."""
        return msgspec.structs.replace(self, changes=self.changes.packed())


def forwards(moves: Sequence[Move], start: int = 0) -> Iterator[tuple[int, Move]]:
    """Moves with their numbers, from `start` on."""
    for first in range(start, len(moves), _PAGE):
        yield from enumerate(moves[first : first + _PAGE], first)


def backwards(moves: Sequence[Move], upto: int | None = None) -> Iterator[tuple[int, Move]]:
    """The same from move `upto` back, or the last. Shelved moves are read only once reached."""
    stop, shelved = len(moves) if upto is None else upto + 1, _past_of(moves).moves
    while stop > 0:
        start = max(stop - _PAGE, shelved if stop > shelved else 0)
        yield from zip(reversed(range(start, stop)), reversed(moves[start:stop]), strict=True)
        stop = start


def _past_of(moves: Sequence[Move]) -> Past:
    return getattr(moves, "past", NO_PAST)


class Record(Struct, kw_only=True):
    format: str = FORMAT
    version: int = VERSION
    setup: Setup
    seconds: Annotated[float, Meta(ge=0)] = 0.0
    """Time played, kept by the host for games with a clock."""
    watch_only: bool = False
    """Secrets were left out, so play cannot go on from it."""
    moves: MutableSequence[Move]
    """A list, unless a host has shelved the old ones: see `shelving.py`."""

    @property
    def past(self) -> Past:
        """The summary of the moves that are shelved."""
        return _past_of(self.moves)

    def standing(self, upto: int | None = None) -> Iterator[tuple[int, Move]]:
        """The moves that still stood after move `upto`, or by the end, the last first."""
        wanted = len(self.moves) - 1 if upto is None else upto
        for number, move in backwards(self.moves, wanted):
            if number == wanted:
                yield number, move
                wanted = move.follows(number)

    def live(self, upto: int | None = None, *, after: int = -1) -> list[int]:
        """The moves later than `after` that still stood after move `upto`, or by the end."""
        later = takewhile(lambda each: each[0] > after, self.standing(upto))
        return [number for number, _ in later][::-1]

    def walk(self, start: int = 0) -> Iterator[tuple[int, Move, Pieces]]:
        """Each move from `start` on, with the pieces after it in one dict, updated in place."""
        pieces = self.pieces(start - 1)
        for number, move in forwards(self.moves, start):
            move.changes.apply_to(pieces)
            yield number, move, pieces

    def positions(self) -> Iterator[Pieces]:
        """The stored pieces after each move. It yields one dict, updated in place."""
        return (pieces for _, _, pieces in self.walk())

    def pieces(self, after: int) -> Pieces:
        """The stored pieces after the move with this number."""
        landmarks, stop = self.past.landmarks, after + 1
        start = max((number for number in landmarks if number <= stop), default=0)
        pieces = dict(landmarks.get(start, {}))
        for first in range(start, stop, _PAGE):
            for move in self.moves[first : min(stop, first + _PAGE)]:
                move.changes.apply_to(pieces)
        return pieces

    def sight(self, seat: int | None, upto: int | None = None) -> Sight:
        """What a seat knew of after move `upto`, which is not shelved, or by the end."""
        seen, revision = self.past.sights.get(seat, Sight())
        for move in self._held(upto):
            if seat not in move.unseen_by:
                if not move.sealed or move.seat == seat:
                    revision = seen
                seen += 1
        return Sight(seen, revision)

    def dice_thrown(self, upto: int | None = None) -> tuple[int, int]:
        """Likewise how many rolls had been made, and how many of those aside."""
        asides = [roll.aside for move in self._held(upto) for roll in move.rolls]
        return self.past.rolls + len(asides), self.past.asides + sum(asides)

    def _held(self, upto: int | None) -> Sequence[Move]:
        return self.moves[self.past.moves : None if upto is None else upto + 1]

    def seen_by(self, seat: int | None) -> list[int]:
        """The moves that a seat knows of. It numbers them by their places in this list."""
        return [number for number, move in enumerate(self.moves) if seat not in move.unseen_by]

    @property
    def rolls(self) -> list[RollMade]:
        return [roll for move in self.moves for roll in move.rolls]

    @property
    def rolls_made(self) -> int:
        return self.dice_thrown()[0]

    @property
    def decisions(self) -> int:
        """How many answers stand."""
        return sum(move.kind == "answer" for _, move in self.standing())

    def pack(self, first: int = 0) -> None:
        """Make the moves from `first` on smaller in memory, for a host that holds many games."""
        self.moves[first:] = [move.packed() for move in self.moves[first:]]

    def dumps(self) -> str:
        return msgspec.json.encode(msgspec.structs.replace(self, moves=list(self.moves))).decode()


def parse_record(text: str | bytes) -> Record:
    """Read a record's JSON. BadInput says whether it is cut short, foreign, newer or damaged."""
    if len(text) > MOST_BYTES:
        raise BadInput(f"A record may be at most {MOST_BYTES // 1_000_000} MB.")
    record = _as_written(text) or _diagnosed(text)
    _check_order(record)
    return record


def _as_written(text: str | bytes) -> Record | None:
    """A sound record just as `dumps` gives it, which is read in a third of the time."""
    header = f'{{"format":"{FORMAT}","version":{VERSION},'
    if text[: len(header)] not in (header, header.encode()):
        return None
    try:
        record = msgspec.json.decode(text, type=Record)
    except (msgspec.DecodeError, RecursionError, UnicodeError):
        return None
    return record if (record.format, record.version) == (FORMAT, VERSION) else None


def _diagnosed(text: str | bytes) -> Record:
    data = _parse_json(text)
    if not isinstance(data, dict) or data.get("format") != FORMAT:
        raise BadInput("This is JSON, but not a wartable record.")
    version = data.get("version")
    if type(version) is int and version > VERSION:
        raise BadInput(
            f"This record is in format {version}, from a later wartable; this one reads up to "
            f"format {VERSION}. Upgrade wartable to open it."
        )
    try:
        return msgspec.convert(data, Record)
    except msgspec.ValidationError as error:
        raise BadInput(f"The record is damaged: {error}.") from None


def _parse_json(text: str | bytes) -> Any:
    if isinstance(text, bytes):
        utf16 = text.startswith((b"\xff\xfe", b"\xfe\xff"))
        text = text.decode("utf-16" if utf16 else "utf-8", errors="replace")
    text = text.lstrip("\ufeff").strip()
    try:
        return msgspec.json.decode(text)
    except (msgspec.DecodeError, RecursionError, UnicodeError) as error:
        opening = "".join(text[:200].split())
        header = f'{{"format":"{FORMAT}"'
        if not text:
            raise BadInput("This is not a wartable record: it is empty.") from None
        if not (opening.startswith(header) or header.startswith(opening)):
            raise BadInput("This is not a wartable record: it is not JSON.") from None
        if "truncated" in str(error) or not text.endswith("}"):
            raise BadInput("The record is truncated: it stops before its end.") from None
        raise BadInput(f"The record is damaged: {error}.") from None


def _check_order(record: Record) -> None:
    if not record.moves or record.moves[0].kind != "start":
        raise BadInput("The record is damaged: its opening move is missing.")
    seats = range(len(record.setup.seats))
    for number, move in enumerate(record.moves):
        if move.back_to is not None and move.back_to >= number:
            raise BadInput(f"The record is damaged: move {number} undoes a later move.")
        if not _complete(move) or (move.unseen_by and move.kind != "answer"):
            raise BadInput(f"The record is damaged: move {number} is incomplete.")
        named = [move.seat, *(event.seat for event in move.events)]
        if move.proposal:
            named += [move.proposal.seat, *move.proposal.waiting]
        if any(seat is not None and seat not in seats for seat in named):
            raise BadInput(f"The record is damaged: move {number} names a seat that is not there.")


def _complete(move: Move) -> bool:
    """Whether a move has what its kind needs. A redacted one has lost its answer."""
    if move.kind in ("answer", "concede", "ruling") and move.seat is None:
        return False
    if move.kind != "ruling" or move.answer is None:
        return True
    return isinstance(move.answer.get("ruling"), dict) and isinstance(move.answer.get("note"), str)
