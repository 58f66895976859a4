"""Runs the game's own steps on a real table.

A step that moves or places a piece gives way to one that tells the players to. Any other is first
tried on a copy, and the players are asked about whatever it wanted to measure there.
"""

from wartable.companion.relaying import RelayedAsk, RelayedRoll
from wartable.engine import Ask, Effect, Roll, Step, Steps
from wartable.games.brikspace.boarding.seizure import Seize, Steal, UseSeized
from wartable.games.brikspace.combat.damage import Explosions
from wartable.games.brikspace.combat.firing import Fire, MissilePhase, describe
from wartable.games.brikspace.combat.phase import AttackOrders
from wartable.games.brikspace.combat.responses import LastCall, Respond
from wartable.games.brikspace.combat.torpedoes import FirstMove
from wartable.games.brikspace.movement.bays import Recover
from wartable.games.brikspace.movement.flight import Coast
from wartable.games.brikspace.movement.phase import MoveOrders
from wartable.games.brikspace.movement.ramming import COLLISIONS, StrikeBack
from wartable.games.brikspace.referee import attacking, moving
from wartable.games.brikspace.referee.looking import Forget, look_into
from wartable.games.brikspace.referee.state import ARC, TapedBattle


def guided(steps: Steps) -> Steps:
    return [_wrapped(each) for step in steps for each in _stand_ins(step)]


def _stand_ins(step: Step) -> Steps:
    match step:
        case MoveOrders():
            return Forget(), moving.Move()
        case Coast(craft):
            return (moving.Move(craft, coasts=True),)
        case FirstMove(torpedo):
            return moving.Move(torpedo), COLLISIONS
        case Recover():
            return (moving.Dock(step),)
        case Seize():
            return Forget(), step
        case Steal():
            return (moving.Getaway(step),)
        case AttackOrders():
            return Forget(), attacking.Orders(step)
        case Respond() | LastCall():
            return (attacking.Response(step),)
        case UseSeized():
            return Forget(), attacking.Seized(step)
    return (step,)


def _wrapped(step: Step) -> Step:
    if isinstance(step, Effect | StrikeBack):
        return _Tried(step)
    if isinstance(step, Roll):
        return RelayedRoll(step, guided)
    assert isinstance(step, Ask)
    return RelayedAsk(step, guided)


class _Tried(Effect[TapedBattle], frozen=True):
    step: Effect[TapedBattle] | StrikeBack

    def apply(self, battle: TapedBattle) -> Steps:
        step, trial = self.step, battle.trial()
        if isinstance(step, StrikeBack):
            step.question(trial)
        else:
            step.apply(trial)
        # Whoever names a shot vouches for its arc. Nobody names these two.
        arcs = isinstance(step, MissilePhase | StrikeBack)
        if doubts := [each for each in trial.doubts or () if arcs or each.rule != ARC]:
            return look_into(doubts, _occasion(battle, step)), self
        if isinstance(step, StrikeBack):
            return (RelayedAsk(step, guided),)
        return guided(step.apply(battle))


def _occasion(battle: TapedBattle, step: Step) -> str:
    if isinstance(step, MissilePhase):
        return "A missile arrives."
    if isinstance(step, Explosions):
        return f"{battle.craft[battle.exploding[0]].name} explodes."
    if isinstance(step, Fire):
        return f"{describe(battle, step.attack)}."
    return "There is a collision." if battle.collisions else ""
