"""How far an undo goes back, and whether it is free."""

from typing import NamedTuple

from wartable.engine.errors import IllegalAnswer
from wartable.engine.record import Record


class UndoPlan(NamedTuple):
    back_to: int
    """The move after which play would resume."""
    free: bool


def plan_last_undo(record: Record | None) -> UndoPlan:
    """The undo of the last entry, whoever made it (`common.table.undo`), or IllegalAnswer."""
    live = record.live() if record else []
    for place in reversed(range(1, len(live))):
        if record and record.moves[live[place]].kind in ("answer", "ruling", "concede"):
            return UndoPlan(live[place - 1], free=True)
    raise IllegalAnswer("common.undo.limits", "There is nothing to take back.")


def plan_undo(record: Record | None, seat: int, *, veiled: bool = False) -> UndoPlan:
    """The undo of a seat's last answer and all that followed it, or IllegalAnswer.

    Among hidden pieces none is free, since even finding nobody tells a player something.
    """
    if record is None:
        raise IllegalAnswer("common.undo.limits", "This game keeps no record to undo.")
    live = record.live()
    free = not veiled
    for place in reversed(range(1, len(live))):
        move = record.moves[live[place]]
        if move.kind == "concede":
            raise IllegalAnswer("common.undo.limits", "An undo cannot go back past a concession.")
        own = move.kind == "answer" and move.seat == seat
        others = move.kind in ("answer", "ruling") and not own
        if others or move.rolls or any(event.reveal for event in move.events):
            free = False
        if own:
            return UndoPlan(live[place - 1], free)
    raise IllegalAnswer("common.undo.limits", "You have no answer to take back.")
