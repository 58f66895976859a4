"""Turns what a machine does into the moves of a record."""

from typing import Any

from wartable.engine.battlefield import Battlefield
from wartable.engine.dice import RollMade
from wartable.engine.errors import IllegalAnswer
from wartable.engine.events import Audience, Event
from wartable.engine.machine import Machine
from wartable.engine.params import Answer
from wartable.engine.pieces import Changes, Pieces, flatten
from wartable.engine.record import Checkpoint, Move, MoveKind, Proposal
from wartable.engine.rulings import Ruling


def perform(machine: Machine, kind: MoveKind, seat: int | None, answer: Answer | None) -> None:
    """Do to a machine what a move of this kind does, in play and in replay alike."""
    if kind in ("start", "restart"):
        machine.run(())
    elif not machine.pending:
        raise IllegalAnswer("common.answer.over", "The game is over.")
    elif kind == "expire":
        machine.expire()
    elif kind in ("answer", "concede", "ruling"):
        assert seat is not None
        if kind == "answer":
            machine.answer(seat, machine.check(seat, answer))
        elif kind == "concede":
            machine.concede(seat)
        elif answer is None:
            raise IllegalAnswer("common.ruling.agreed", "The ruling is missing.")
        else:
            machine.agree(Ruling(seat, answer["ruling"], answer["note"]))


def unwitting(before: Machine, after: Machine, move: Move) -> Audience:
    """Those who could not tell that an answer has been given."""
    waiting = [decision.seat for decision in after.pending]
    if waiting != [decision.seat for decision in before.pending]:
        return ()
    return tuple(
        [
            viewer
            for viewer in (*range(len(after.setup.seats)), None)
            if viewer != move.seat and viewer not in waiting
            if not any(event.seen_by(viewer) for event in move.events)
            if before.root.known_to(viewer) == after.root.known_to(viewer)
        ]
    )


class Journal:
    """Observes a machine for the length of one move."""

    def __init__(self, before: Pieces) -> None:
        self.before = before
        self.events: list[Event] = []
        self.rolls: list[RollMade] = []
        self._turn: tuple[Pieces, int] | None = None

    def event(self, event: Event) -> None:
        self.events.append(event)

    def roll(self, roll: RollMade) -> None:
        self.rolls.append(roll)

    def turn_begins(self, root: Battlefield[Any]) -> None:
        self._turn = flatten(root), len(self.rolls)

    def move(
        self,
        machine: Machine,
        kind: MoveKind,
        seat: int | None = None,
        answer: Answer | None = None,
        *,
        back_to: int | None = None,
        proposal: Proposal | None = None,
    ) -> Move:
        """Perform a move on the machine, and write it down."""
        machine.observe(self)
        perform(machine, kind, seat, answer)
        machine.observe(None)
        checkpoint, after = None, flatten(machine.root)
        if self._turn:
            pieces, rolls = self._turn
            same = list(pieces.items()) == list(after.items())
            checkpoint = Checkpoint(None if same else Changes.between(self.before, pieces), rolls)
        return Move(
            kind,
            seat,
            answer,
            tuple(self.rolls),
            tuple(self.events),
            Changes.between(self.before, after),
            checkpoint,
            sealed=kind == "answer" and seat in machine.sealed,
            back_to=back_to,
            proposal=proposal,
        )
