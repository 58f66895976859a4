"""How far an undo goes back, and whether it is free."""

from wartable.engine.errors import IllegalAnswer
from wartable.engine.past import UndoPlan
from wartable.engine.record import Record

__all__ = ["UndoPlan", "plan_last_undo", "plan_undo", "reach"]


def plan_last_undo(record: Record | None) -> UndoPlan:
    """The undo of the last entry, whoever made it (`common.table.undo`), or IllegalAnswer."""
    for number, move in record.standing() if record else ():
        if move.kind in ("answer", "ruling", "concede"):
            return UndoPlan(move.follows(number), free=True)
    raise IllegalAnswer("common.undo.limits", "There is nothing to take back.")


def plan_undo(record: Record | None, seat: int, *, veiled: bool = False) -> UndoPlan:
    """The undo of a seat's last answer and all that followed it, or IllegalAnswer.

    Among hidden pieces none is free, since even finding nobody tells a player something.
    """
    plan = reach(record, seat) if record else "This game keeps no record to undo."
    if isinstance(plan, str):
        raise IllegalAnswer("common.undo.limits", plan)
    return UndoPlan(plan.back_to, plan.free and not veiled)


def reach(record: Record, seat: int, upto: int | None = None) -> UndoPlan | str:
    """What the seat could take back after move `upto`, or by the end; else why it could not."""
    past, free = record.past, True
    for number, move in record.standing(upto):
        if move.kind == "concede":
            return "An undo cannot go back past a concession."
        own = move.kind == "answer" and move.seat == seat
        others = move.kind in ("answer", "ruling") and not own
        if others or move.rolls or any(event.reveal for event in move.events):
            free = False
        if own:
            return UndoPlan(move.follows(number), free)
        if move.follows(number) == past.moves - 1 and (plan := past.undos.get(seat)):
            return plan if isinstance(plan, str) else UndoPlan(plan.back_to, plan.free and free)
    return "You have no answer to take back."
