"""Things that come down where a player says: a near miss, and an ejected engine."""

from msgspec.structs import replace

from wartable.engine import Action, Answer, Ask, Decision, Preview, Steps
from wartable.games.brikwars.kerpow import ejection
from wartable.games.brikwars.ranged.landings import CHOOSER, Scatter, has_area, is_lobbed
from wartable.games.brikwars.ranged.near_miss import RULE, PickLanding
from wartable.games.brikwars.referee.forms import one_of
from wartable.games.brikwars.referee.plots import Leave, vacant
from wartable.games.brikwars.referee.scenery import bystanders
from wartable.games.brikwars.referee.stand_ins import stand_in
from wartable.games.brikwars.referee.state import TapedBattle
from wartable.games.brikwars.wording import inches


class WhereItLands(Ask[TapedBattle], frozen=True):
    """The players see to it that the place is within the limits of a near miss."""

    real: PickLanding

    def question(self, battle: TapedBattle) -> Decision | None:
        strike = self.real.strike
        if not battle.has(strike.attacker) or not battle.has(strike.target):
            return None
        scatter = Scatter(battle, strike)
        if (seat := scatter.chooser()) is None:
            return None
        pieces = [it for it in bystanders(battle) if self._may_hit(scatter, it, seat)]
        target = one_of(battle, "target", "What it hits", CHOOSER, pieces)
        actions = [Action("strike", "It hits something", CHOOSER, (target,))] * bool(pieces)
        lands = has_area(strike.mode) or strike.mode.delivery == "throw"
        if lands:
            actions.insert(0, Action("ground", "On the ground", CHOOSER))
        if not lands or scatter.sky_is_open():
            actions.insert(
                0, Action("sky", "Into the sky" if lands else "It hits nothing", CHOOSER)
            )
        prompt = (
            f"{battle.names[seat]} says where the miss lands, within {inches(scatter.radius)} of "
            f"{battle.label(strike.target)}."
        )
        return Decision(seat, "near-miss", prompt, RULE, tuple(actions))

    def answered(self, battle: TapedBattle, answer: Answer) -> Steps:
        return self.real.answered(battle, {**answer, "at": vacant(battle)})

    def preview(self, battle: TapedBattle, seat: int, answer: Answer) -> Preview:
        return self.real.preview(battle, seat, answer) if "target" in answer else ()

    def _may_hit(self, scatter: Scatter, piece: str, seat: int) -> bool:
        strike, refusal = self.real.strike, scatter.piece_fault(piece, seat)
        firer = strike.attacker, strike.mode.post.machine if strike.mode.post else ""
        if piece in firer and not is_lobbed(strike.mode):
            return False
        return piece != strike.target and not (refusal and refusal.rule == CHOOSER)


class WhereTheEngineLands(Ask[TapedBattle], frozen=True):
    real: ejection.AimEngine

    def question(self, battle: TapedBattle) -> Decision | None:
        if (decision := self.real.question(battle)) is None:
            return None
        target = one_of(battle, "target", "On", ejection.RULE, bystanders(battle))
        actions = (
            Action("ground", "On the ground", ejection.RULE),
            Action("strike", "On something", ejection.RULE, (target,)),
        )
        return replace(decision, actions=actions)

    def answered(self, battle: TapedBattle, answer: Answer) -> Steps:
        Leave(self.real.engine).apply(battle)
        return self.real.answered(battle, {**answer, "heading": 0})


@stand_in.register
def _near_miss(step: PickLanding, battle: TapedBattle) -> Steps:
    return (WhereItLands(step),)


@stand_in.register
def _engine(step: ejection.AimEngine, battle: TapedBattle) -> Steps:
    return (WhereTheEngineLands(step),)
