"""Runs the game's own steps, and lets a question or an instruction stand in for some of them."""

from functools import singledispatch
from typing import Any

from msgspec.structs import replace

from wartable.engine import (
    Answer,
    Ask,
    Decision,
    Effect,
    Preview,
    Roll,
    Rolled,
    Step,
    Steps,
    Throw,
)
from wartable.games.brikwars.referee.forms import placeless_actions
from wartable.games.brikwars.referee.state import TapedBattle


@singledispatch
def stand_in(step: Step, battle: TapedBattle) -> Steps | None:
    """What runs in place of a step that is due; None if the step will do. See `Real`."""
    return None


class Real(Step, frozen=True):
    """How a stand-in hands back the step that it stood in for."""

    step: Step


def refereed(steps: Steps) -> Steps:
    """These steps, and all that follow from them, with their stand-ins."""
    return [_Due(step) for step in steps]


class _Due(Effect[TapedBattle], frozen=True):
    step: Step

    def apply(self, battle: TapedBattle) -> Steps:
        step = self.step
        if isinstance(step, Real):
            step = step.step
        elif (instead := stand_in(step, battle)) is not None:
            return refereed(instead)
        if isinstance(step, Effect):
            return refereed(step.apply(battle))
        if isinstance(step, Roll):
            return (_Roll(step),)
        assert isinstance(step, Ask)
        if step.between_actions:
            return (_OpenAsk(step),)
        decision = step.question(battle)
        if decision and not placeless_actions(decision.actions):
            battle.log(decision.rule, f"{decision.prompt} Settle that with the bricks.")
            return refereed(step.answered(battle, decision.check(next(decision.answers()))))
        return (_Ask(step),)


class _Roll(Roll[TapedBattle], frozen=True):
    step: Roll[Any]

    def throw(self, battle: TapedBattle) -> Throw | None:
        return self.step.throw(battle)

    def rolled(self, battle: TapedBattle, faces: Rolled) -> Steps:
        return refereed(self.step.rolled(battle, faces))


class _Ask(Ask[TapedBattle], frozen=True):
    step: Ask[Any]

    def question(self, battle: TapedBattle) -> Decision | None:
        decision = self.step.question(battle)
        actions = placeless_actions(decision.actions) if decision else ()
        return replace(decision, actions=actions) if decision and actions else None

    def answered(self, battle: TapedBattle, answer: Answer) -> Steps:
        return refereed(self.step.answered(battle, answer))

    def preview(self, battle: TapedBattle, seat: int, answer: Answer) -> Preview:
        return self.step.preview(battle, seat, answer)


class _OpenAsk(_Ask, frozen=True):
    between_actions = True
