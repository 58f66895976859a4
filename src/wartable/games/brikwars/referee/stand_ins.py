"""Runs the game's own steps, and lets a question or an instruction stand in for some of them."""

from functools import singledispatch

from msgspec.structs import replace

from wartable.companion.relaying import RelayedAsk, RelayedRoll
from wartable.engine import Ask, Decision, Effect, Roll, Step, Steps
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
            return (RelayedRoll(step, refereed),)
        assert isinstance(step, Ask)
        decision = None if step.between_actions else step.question(battle)
        if decision and not placeless_actions(decision.actions):
            battle.log(decision.rule, f"{decision.prompt} Settle that with the bricks.")
            return refereed(step.answered(battle, decision.check(next(decision.answers()))))
        return (_Placeless(step, refereed),)


class _Placeless(RelayedAsk, frozen=True):
    def question(self, battle: TapedBattle) -> Decision | None:
        decision = self.step.question(battle)
        actions = placeless_actions(decision.actions) if decision else ()
        return replace(decision, actions=actions) if decision and actions else None

    def barred(self, battle: TapedBattle, seat: int) -> tuple[()]:
        """The game's own reasons go by places, which a real table does not tell it."""
        return ()
