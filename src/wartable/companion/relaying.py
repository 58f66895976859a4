"""Steps that run a game's own roll or question, and hand what follows to its referee."""

from collections.abc import Callable, Iterable
from typing import Any

from wartable.engine import Answer, Ask, Barred, Decision, Preview, Roll, Rolled, Steps, Throw

Referee = Callable[[Steps], Steps]
"""Gives the steps that run on a real table in place of these."""


class RelayedRoll(Roll[Any], frozen=True):
    step: Roll[Any]
    referee: Referee

    def throw(self, field: Any) -> Throw | None:
        return self.step.throw(field)

    def rolled(self, field: Any, faces: Rolled) -> Steps:
        return self.referee(self.step.rolled(field, faces))


class RelayedAsk(Ask[Any], frozen=True):
    step: Ask[Any]
    referee: Referee

    @property
    def between_actions(self) -> bool:  # type: ignore[override]
        return self.step.between_actions

    def question(self, field: Any) -> Decision | None:
        return self.step.question(field)

    def answered(self, field: Any, answer: Answer) -> Steps:
        return self.referee(self.step.answered(field, answer))

    def preview(self, field: Any, seat: int, answer: Answer) -> Preview:
        return self.step.preview(field, seat, answer)

    def barred(self, field: Any, seat: int) -> Iterable[Barred]:
        return self.step.barred(field, seat)
