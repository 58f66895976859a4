"""Step 1 of a turn: Maneuver."""

from collections.abc import Iterator
from functools import lru_cache

from wartable.engine import (
    Action,
    Answer,
    Ask,
    Barred,
    Choice,
    Decision,
    Option,
    Param,
    Preview,
    Steps,
)
from wartable.games.sirius import previews
from wartable.games.sirius.geometry import LOCATIONS
from wartable.games.sirius.state import Duel, payment, spendable

_TURNS = (Option(90, "90° clockwise"), Option(180, "180°"), Option(270, "90° anticlockwise"))


class Maneuver(Ask[Duel], frozen=True):
    between_actions = True

    def question(self, duel: Duel) -> Decision:
        seat, cost = duel.mover, duel.rules.maneuver.both
        return _decision(
            seat, duel.location_of(seat), cost, spendable(duel.ships[seat].power, cost)
        )

    def answered(self, duel: Duel, answer: Answer) -> Steps:
        maneuver(duel, answer)
        return ()

    def preview(self, duel: Duel, seat: int, answer: Answer) -> Preview:
        after = duel.copy()
        maneuver(after, answer)
        cost = previews.cost(answer.get("pay", ()), "sirius.maneuver.both")
        return (cost, *previews.lanes(after, tuple(after.lanes())))

    def barred(self, duel: Duel, seat: int) -> Iterator[Barred]:
        if spendable(duel.ships[seat].power, duel.rules.maneuver.both) is None:
            reason = "Your ship has no Power to pay for it."
            yield Barred({"action": "both"}, "Rotate and Position", "sirius.maneuver.both", reason)


def maneuver(duel: Duel, answer: Answer) -> None:
    """Carry out the mover's maneuver."""
    seat, action = duel.mover, answer["action"]
    if "to" in answer:
        duel.place(seat, LOCATIONS.index(answer["to"]))
    if "turn" in answer:
        duel.rotate(seat, answer["turn"])
    paid = duel.pay(seat, answer["pay"]) if "pay" in answer else ""
    if not duel.listener:
        return
    moves = f"moves {answer.get('to')} of {duel.ships[duel.defender].name}"
    turns = f"rotates {_turn_label(answer.get('turn'))}"
    rule, deed = {
        "stay": ("sirius.maneuver.stay", "stays put"),
        "rotate": ("sirius.maneuver.rotate", turns),
        "position": ("sirius.maneuver.position", moves),
        "both": ("sirius.maneuver.both", f"{moves} and {turns}{paid}"),
    }[action]
    duel.log(rule, f"{duel.ships[seat].name} {deed}.", seat)


def _turn_label(degrees: int | None) -> str:
    return next((option.label for option in _TURNS if option.value == degrees), "")


@lru_cache(maxsize=65536)
def _decision(seat: int, location: int, cost: int, available: tuple[int, ...] | None) -> Decision:
    others = (Option(name, name.capitalize()) for name in LOCATIONS if name != LOCATIONS[location])
    to = Choice("to", "Move to", "sirius.maneuver.reach", tuple(others))
    turn = Choice("turn", "Rotate by", "sirius.maneuver.rotate", _TURNS)
    actions = [
        Action("stay", "Stay Put", "sirius.maneuver.stay", (), "Free"),
        Action("rotate", "Rotate", "sirius.maneuver.rotate", (turn,), "Free"),
        Action("position", "Position", "sirius.maneuver.position", (to,), "Free"),
    ]
    if available is not None:
        params: tuple[Param, ...] = (to, turn, *payment("sirius.ship.paying", cost, available))
        actions.append(
            Action("both", "Rotate and Position", "sirius.maneuver.both", params, f"{cost} Power")
        )
    return Decision(
        seat, "maneuver", "Maneuver your ship.", "sirius.maneuver.one-choice", tuple(actions)
    )
