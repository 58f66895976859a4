"""Step 2 of a turn: Lock Targets."""

from collections.abc import Iterator
from functools import cache

from wartable.engine import (
    Action,
    Answer,
    Ask,
    Barred,
    Choice,
    Cue,
    Decision,
    Option,
    Preview,
    Steps,
)
from wartable.engine.names import series
from wartable.games.sirius import previews
from wartable.games.sirius.geometry import SIDES, Lane, is_corner
from wartable.games.sirius.state import Duel, ship_id


class Lock(Ask[Duel], frozen=True):
    between_actions = True

    def question(self, duel: Duel) -> Decision:
        return _decision(duel.mover, *duel.lanes().values())

    def answered(self, duel: Duel, answer: Answer) -> Steps:
        duel.locks = locked_by(answer)
        if duel.listener:
            lanes = duel.lanes()
            sides = series(SIDES[lanes[lane].defender_side] for lane in duel.locks)
            duel.log(
                "sirius.lock.corner" if is_corner(duel.location) else "sirius.lock.square",
                f"{duel.ships[duel.mover].name} locks {duel.ships[duel.defender].name}'s {sides}.",
                duel.mover,
                cue=Cue("pulse", ship_id(duel.defender), style="lock"),
            )
        return ()

    def preview(self, duel: Duel, seat: int, answer: Answer) -> Preview:
        return previews.lanes(duel, locked_by(answer))

    def barred(self, duel: Duel, seat: int) -> Iterator[Barred]:
        reason = "You must lock a lane, even if you do not mean to fire."
        yield Barred({"action": "none"}, "Lock nothing", "sirius.lock.compulsory", reason)


def locked_by(answer: Answer) -> tuple[str, ...]:
    return ("a", "b") if answer["action"] == "lock-both" else (answer["lane"],)


def lane_label(own_side: int, their_side: int) -> str:
    return f"{SIDES[own_side].capitalize()} → their {SIDES[their_side]}"


@cache
def _decision(seat: int, *lanes: Lane) -> Decision:
    """In square position this has one answer, so nobody is asked (`sirius.lock.square`)."""
    rule = "sirius.lock.corner"
    options = tuple(
        Option(name, lane_label(*lane)) for name, lane in zip("ab", lanes, strict=False)
    )
    one = Action("lock", "Lock one lane", rule, (Choice("lane", "Lane", rule, options),))
    actions = (one, Action("lock-both", "Lock both lanes", rule)) if len(lanes) > 1 else (one,)
    return Decision(seat, "lock", "Lock your targets.", rule, actions)
