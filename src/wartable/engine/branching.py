"""A new record that shares the past of another, up to some move."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from wartable.engine.errors import BadInput
from wartable.engine.pieces import Changes, Pieces
from wartable.engine.record import Checkpoint, Move, Record, forwards
from wartable.engine.setup import Luck


def check_standing(record: Record, move: int) -> list[int]:
    """The numbers of the moves that stand, of which this must be one."""
    live = record.live()
    if move not in live:
        last = len(record.moves) - 1
        cause = "it was taken back" if 0 <= move <= last else f"the moves are 0 to {last}"
        raise BadInput(f"The game has no position after move {move}: {cause}.")
    return live


def branch(record: Record, move: int, players: Sequence[str]) -> Record:
    """Up to the position after `move`, with these players in the seats and fresh secret dice.

    What was undone or only talked of is left out. Real dice become part of the move that called
    for them, as if the computer had rolled them, and any that are still due are rolled as they
    were.
    """
    if len(players) != len(record.setup.seats):
        raise BadInput(f"This game has {len(record.setup.seats)} seats, not {len(players)}.")
    moves = list(_past(record, move))
    seats = [
        replace(seat, player=player, began_as=seat.began_as or seat.player)
        for seat, player in zip(record.setup.seats, players, strict=True)
    ]
    setup = replace(
        record.setup,
        seats=tuple(seats),
        luck=Luck.secret(since=sum([len(each.rolls) for each in moves])),
    )
    return Record(setup=setup, moves=moves)


def _past(record: Record, upto: int) -> Iterator[Move]:
    live, real_dice = set(check_standing(record, upto)), record.setup.luck.kind == "asked"
    pieces: Pieces = {}
    before: Pieces = {}
    run: list[Move] = []
    for number, move in forwards(record.moves):
        if number in live and move.kind not in ("talk", "undo"):
            if move.back_to is not None:  # A restart, made on a position that is left out.
                base = record.pieces(move.back_to)
                move, pieces = _rebased(move, pieces, base), base
            if not (real_dice and move.enters_dice):
                if number > upto:
                    break
                if run:
                    yield _joined(run, before)
                run, before = [], dict(pieces) if real_dice else {}
            run.append(replace(move, back_to=None, proposal=None))
        move.changes.apply_to(pieces)
    yield _joined(run, before)


def _rebased(move: Move, made_on: Pieces, base: Pieces) -> Move:
    """The move that leads to the same positions from `base`."""

    def from_base(changes: Changes) -> Changes:
        after = dict(made_on)
        changes.apply_to(after)
        return Changes.between(base, after)

    if (checkpoint := move.checkpoint) and checkpoint.changes:
        checkpoint = replace(checkpoint, changes=from_base(checkpoint.changes))
    return replace(move, changes=from_base(move.changes), checkpoint=checkpoint)


def _joined(run: list[Move], before: Pieces) -> Move:
    """A move and the entries of its real dice, as one. `before` is what it was made on."""
    if len(run) == 1:
        return run[0]
    pieces, joined = dict(before), replace(run[0], rolls=(), events=(), unseen_by=())
    for move in run:
        if move.checkpoint:
            turn = dict(pieces)
            (move.checkpoint.changes or move.changes).apply_to(turn)
            rolls = len(joined.rolls) + move.checkpoint.rolls
            joined = replace(joined, checkpoint=Checkpoint(Changes.between(before, turn), rolls))
        move.changes.apply_to(pieces)
        joined = replace(
            joined, rolls=joined.rolls + move.rolls, events=joined.events + move.events
        )
    return replace(joined, changes=Changes.between(before, pieces))
