"""Running a record through today's rules: to resume it, to undo, or to verify it."""

from collections.abc import Callable, Iterator
from itertools import islice
from typing import Any

from wartable.engine.battlefield import Battlefield
from wartable.engine.dice import Asked, OutOfDice, Recorded, RollMade
from wartable.engine.errors import BadInput, IllegalAnswer
from wartable.engine.events import Event
from wartable.engine.journal import Journal, perform
from wartable.engine.machine import Machine
from wartable.engine.pieces import Pieces, flatten
from wartable.engine.record import Move, Record, forwards
from wartable.engine.ruleset import Ruleset


class Diverged(Exception):
    """Today's rules do not give what the record says of this move."""

    def __init__(self, move: int, reason: str) -> None:
        super().__init__(f"move {move}: {reason}")
        self.move = move


def machine_after(ruleset: Ruleset, record: Record, number: int) -> Machine:
    """The game as it stood after a move, from the last checkpoint and the moves since.

    The dice do not rewind: the machine's next roll follows the last one in the whole record.
    """
    setup = record.setup
    machine = Machine(setup, ruleset.restore(setup, record.pieces(number)), Asked())
    if machine.root.winners is None:
        turn = _last_turn(record, number)
        machine = _at_checkpoint(ruleset, record, turn[0])
        for each, move, pieces in _positions(record, turn):
            made = _rest_of(move) if each == turn[0] else move
            _repeat(record, machine, each, made, ruleset.restore(setup, pieces))
    machine.dice = setup.luck.source_after(*record.dice_thrown())
    return machine


def resume(ruleset: Ruleset, record: Record) -> Machine:
    """The game at the end of its record.

    If a corrected rule makes the last turn diverge, this goes back to the last good point, and
    adds a move to the record that says so.
    """
    last = len(record.moves) - 1
    try:
        return machine_after(ruleset, record, last)
    except Diverged as divergence:
        turn = _last_turn(record, last)
        good = turn[: turn.index(divergence.move)]
    journal = Journal(flatten(ruleset.restore(record.setup, record.pieces(last))))
    notice = "Today's rules play this turn differently, so it resumes from the last good point."
    journal.event(Event("common.record.corrected", notice))
    if good:
        machine = machine_after(ruleset, record, good[-1])
        record.moves.append(journal.move(machine, "undo", back_to=good[-1]))
    else:
        machine = _at_checkpoint(ruleset, record, turn[0])
        machine.dice = record.setup.luck.source_after(*record.dice_thrown())
        record.moves.append(journal.move(machine, "restart", back_to=turn[0]))
    return machine


def verify(ruleset: Ruleset, record: Record) -> None:
    """Play the whole record again from its setup, or raise Diverged at the first difference.

    Every answer must be legal and give the recorded pieces, and if the record has its seed,
    every roll must be the one that the seed gives.
    """
    _verify_dice(record)
    machine = Machine(record.setup, ruleset.begin(record.setup.as_begun()), Asked())
    for number, move, pieces in _positions(record, record.live()):
        if move.kind == "restart":
            raise Diverged(number, "the game was resumed here under different rules")
        _repeat(record, machine, number, move, ruleset.restore(record.setup, pieces))


def retrace(
    ruleset: Ruleset, record: Record, goes_on: Callable[[], bool] = lambda: True
) -> Iterator[tuple[int, Move, Machine | None]]:
    """Each move that stands, with the game after it. That machine is changed in place.

    It is None from a move that today's rules do not repeat, or at which `goes_on` says no, until
    a later turn begins.
    """
    setup, live, pieces = record.setup, set(record.live()), Pieces()

    def repeated(machine: Machine, number: int, move: Move) -> Machine | None:
        try:
            _repeat(record, machine, number, move, ruleset.restore(setup, pieces))
        except Diverged:
            return None
        return machine

    machine: Machine | None = None
    for number, move in forwards(record.moves):
        turn = dict(pieces) if move.checkpoint else {}
        move.changes.apply_to(pieces)
        if number not in live:
            continue
        wanted = goes_on()
        follows = wanted and move.kind != "restart"
        machine = repeated(machine, number, move) if machine and follows else None
        if wanted and move.checkpoint and not machine:
            (move.checkpoint.changes or move.changes).apply_to(turn)
            start = Machine(setup, ruleset.restore(setup, turn), Asked())
            machine = repeated(start, number, _rest_of(move))
        yield number, move, machine


def _verify_dice(record: Record) -> None:
    luck = record.setup.luck
    if luck.seed is None:
        return
    dice = luck.source(record.rolls[: luck.since])
    rolls = [(number, roll) for number, move in enumerate(record.moves) for roll in move.rolls]
    for number, roll in rolls[luck.since :]:
        if 0 in roll.dice or dice.roll(roll.dice, roll.aside) != roll.faces:
            raise Diverged(number, f"the roll for {roll.label} is not the one that the seed gives")


def _last_turn(record: Record, number: int) -> list[int]:
    """The live moves up to `number`, from the last one that holds a checkpoint."""
    turn = []
    for each, move in record.standing(number):
        turn.append(each)
        if move.checkpoint:
            return turn[::-1]
    raise BadInput("The record is damaged: it has no checkpoint.")


def _at_checkpoint(ruleset: Ruleset, record: Record, number: int) -> Machine:
    move, pieces = record.moves[number], record.pieces(number - 1)
    assert move.checkpoint
    (move.checkpoint.changes or move.changes).apply_to(pieces)
    return Machine(record.setup, ruleset.restore(record.setup, pieces), Asked())


def _rest_of(move: Move) -> Move:
    """The part of a move that came after its checkpoint."""
    assert move.checkpoint
    return Move("restart", rolls=move.rolls[move.checkpoint.rolls :])


def _positions(record: Record, numbers: list[int]) -> Iterator[tuple[int, Move, Pieces]]:
    """These moves with the stored pieces after each, in one pass from the first to the last."""
    wanted, span = set(numbers), numbers[-1] - numbers[0] + 1
    return (each for each in islice(record.walk(numbers[0]), span) if each[0] in wanted)


def _repeat(
    record: Record, machine: Machine, number: int, move: Move, expected: Battlefield[Any]
) -> None:
    """Perform `move` with its recorded dice; it must leave the battlefield as `expected`."""
    real_dice = record.setup.luck.kind == "asked"
    rolls: tuple[RollMade, ...] = () if real_dice else move.rolls
    recorded = Recorded(rolls)
    machine.dice = Asked() if real_dice else recorded
    try:
        perform(machine, move.kind, move.seat, move.answer)
    except (IllegalAnswer, OutOfDice) as error:
        raise Diverged(number, str(error)) from None
    if recorded.rolls:
        raise Diverged(number, "the record has a roll that the rules do not call for")
    if machine.root != expected:
        raise Diverged(number, "the rules give another position than the record shows")
