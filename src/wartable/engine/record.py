"""The stored form of a game. These names are a stable format: see docs/records.md."""

from collections.abc import Iterator
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta, Struct

from wartable.engine.dice import RollMade
from wartable.engine.errors import BadInput
from wartable.engine.events import Audience, Event
from wartable.engine.params import Answer
from wartable.engine.pieces import Changes, Pieces
from wartable.engine.setup import Setup

FORMAT = "wartable-record"
VERSION = 1
MOST_BYTES = 50_000_000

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


class Record(Struct, kw_only=True):
    format: str = FORMAT
    version: int = VERSION
    setup: Setup
    seconds: Annotated[float, Meta(ge=0)] = 0.0
    """Time played, kept by the host for games with a clock."""
    watch_only: bool = False
    """Secrets were left out, so play cannot go on from it."""
    moves: list[Move]

    def live(self, upto: int | None = None, *, after: int = -1) -> list[int]:
        """The moves later than `after` that still stood after move `upto`, or by the end."""
        live = []
        number = len(self.moves) - 1 if upto is None else upto
        while number > after:
            live.append(number)
            back_to = self.moves[number].back_to
            number = number - 1 if back_to is None else back_to
        return live[::-1]

    def positions(self) -> Iterator[Pieces]:
        """The stored pieces after each move. It yields one dict, updated in place."""
        pieces: Pieces = {}
        for move in self.moves:
            move.changes.apply_to(pieces)
            yield pieces

    def pieces(self, after: int) -> Pieces:
        """The stored pieces after the move with this number."""
        pieces: Pieces = {}
        for move in self.moves[: after + 1]:
            move.changes.apply_to(pieces)
        return pieces

    def seen_by(self, seat: int | None) -> list[int]:
        """The moves that a seat knows of. It numbers them by their places in this list."""
        return [number for number, move in enumerate(self.moves) if seat not in move.unseen_by]

    @property
    def rolls(self) -> list[RollMade]:
        return [roll for move in self.moves for roll in move.rolls]

    @property
    def rolls_made(self) -> int:
        return sum(len(move.rolls) for move in self.moves)

    @property
    def decisions(self) -> int:
        """How many answers stand."""
        return sum(self.moves[number].kind == "answer" for number in self.live())

    def pack(self, first: int = 0) -> None:
        """Make the moves from `first` on smaller in memory, for a host that holds many games."""
        self.moves[first:] = [
            msgspec.structs.replace(move, changes=move.changes.packed())
            for move in self.moves[first:]
        ]

    def dumps(self) -> str:
        return msgspec.json.encode(self).decode()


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
