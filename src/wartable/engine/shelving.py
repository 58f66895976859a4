"""Letting a record's old moves leave memory, for a host that has them on disk.

The record still reads as a whole. Play needs only its recent moves and the summary of the rest.
"""

from collections.abc import Callable, Iterator, MutableSequence
from typing import Any, NoReturn, Self, overload

from wartable.engine.past import NO_PAST, Past
from wartable.engine.record import Move, Record, backwards, forwards
from wartable.engine.undo import reach

LEAST_HELD = 16
"""Moves that always stay in memory: those that a screen which keeps up will ask about."""
BATCH = 32
"""Moves that leave it together."""

_LANDMARKS = 3
"""The latest ones are kept, so that animating a bot's whole turn reads little more than that."""
_TURNS = 2
"""An undo replays from the start of this turn or, across its start, of the one before."""

Reader = Callable[[int, int], list[Move]]
"""Gives the stored moves from one number up to, but not including, another."""


class Shelved(MutableSequence[Move]):
    """Moves of which only those after `past` are held. The others are read whenever wanted."""

    def __init__(self, read: Reader, held: list[Move], past: Past = NO_PAST) -> None:
        self.past, self.held, self._read = past, held, read

    def __len__(self) -> int:
        return self.past.moves + len(self.held)

    @overload
    def __getitem__(self, index: int) -> Move: ...
    @overload
    def __getitem__(self, index: slice) -> list[Move]: ...
    def __getitem__(self, index: int | slice) -> Move | list[Move]:
        numbers = range(len(self))[index]
        if isinstance(numbers, int):
            return self._between(numbers, numbers + 1)[0]
        if numbers.step != 1:
            return list(self)[index]
        return self._between(numbers.start, numbers.stop) if numbers else []

    def __iter__(self) -> Iterator[Move]:
        return (move for _, move in forwards(self))

    def __reversed__(self) -> Iterator[Move]:
        return (move for _, move in backwards(self))

    def __copy__(self) -> Self:
        return type(self)(self._read, self.held.copy(), self.past)

    def append(self, value: Move) -> None:
        self.held.append(value.packed())

    def _rewrite(self, *_: Any, **__: Any) -> NoReturn:
        raise TypeError("A record only grows at its end.")

    insert = __setitem__ = __delitem__ = _rewrite

    def _between(self, start: int, stop: int) -> list[Move]:
        first = self.past.moves
        stored = self._read(start, min(stop, first)) if start < first else []
        return stored + self.held[max(0, start - first) : max(0, stop - first)]


def shelve(record: Record, read: Reader) -> None:
    """Let go of all but the last few moves. `read` must be able to give every one of them."""
    if not isinstance(record.moves, Shelved):
        record.pack()
        record.moves = Shelved(read, list(record.moves))
    moves = record.moves
    while len(moves.held) >= LEAST_HELD + BATCH:
        moves.past = _summary(record, moves.past.moves + BATCH)
        del moves.held[:BATCH]


def _summary(record: Record, count: int) -> Past:
    """Of the first `count` moves, from the present summary and the moves that follow it."""
    past, last, seats = record.past, count - 1, range(len(record.setup.seats))
    leaving = enumerate(record.moves[past.moves : count], past.moves)
    turns = (*past.turns, *(number for number, move in leaving if move.checkpoint))[-_TURNS:]
    landmarks = past.landmarks | {count: record.pieces(last)}
    wanted = set(sorted(landmarks)[-_LANDMARKS:])
    wanted |= {max((each for each in landmarks if each <= turn), default=0) for turn in turns}
    return Past(
        count,
        *record.dice_thrown(last),
        sights={viewer: record.sight(viewer, last) for viewer in (*seats, None)},
        undos={seat: reach(record, seat, last) for seat in seats},
        turns=turns,
        landmarks={number: pieces for number, pieces in landmarks.items() if number in wanted},
    )
