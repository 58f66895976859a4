"""The question of a turn on a real table. Its topic is `orders`."""

from collections.abc import Sequence
from functools import partial

from wartable.companion import tape
from wartable.engine import (
    Action,
    Answer,
    Ask,
    Decision,
    Effect,
    Menu,
    Option,
    Preview,
    Refusal,
    Steps,
    Subset,
)
from wartable.games.brikwars.combat.targeting import SPOT
from wartable.games.brikwars.command import ALTERNATE, RULE, Orders, order_option, unready
from wartable.games.brikwars.crew.aboard import driver_of
from wartable.games.brikwars.powers.composing import CAST
from wartable.games.brikwars.powers.pools import RATING, sp_left
from wartable.games.brikwars.powers.spells import RANGE
from wartable.games.brikwars.referee import attacks, mishaps, moves, volleys
from wartable.games.brikwars.referee.forms import menu_action
from wartable.games.brikwars.referee.plots import FARTHEST, stage
from wartable.games.brikwars.referee.state import TapedBattle
from wartable.games.brikwars.rounds import end_go, end_phase

ORDER, EFFECT = "order", "effect"

_GET_OUT = "get-out"
"""It names a place, which may be left out."""
_NOT_HERE = (
    *("attack", "move", "drive", "face"),
    *("lie-in-wait", "hide", "disguise", "decoy"),
    *("withdraw", "leave-table", "summon", "return-to-orbit"),
)
"""Orders that have an action of their own, and those that need secrets or the table's edge."""


class Command(Ask[TapedBattle], frozen=True):
    between_actions = True

    seat: int

    def question(self, battle: TapedBattle) -> Decision | None:
        if battle.mover != self.seat or battle.winners is not None:
            return None
        battle = battle.copy()
        ready = [unit for unit in battle.led_by(self.seat) if not unready(battle, unit)]
        free = [unit for unit in ready if battle.active in ("", unit)]
        units = Menu("unit", "Unit", RULE, values=free, unfold=partial(_orders, battle, free))
        alternate, moving = battle.rules.turn.simultaneous, battle.phase == "movement"
        actions = (
            attacks.attack_action(battle, free),
            moves.move_action(battle, free),
            None if battle.active else volleys.volley_action(battle, ready),
            _effect_action(battle, free),
            attacks.opportunity_action(battle),
            menu_action(ORDER, "Other order", units),
            mishaps.mishap_action(battle),
            Action("next", "Done with this unit", ALTERNATE) if battle.active else None,
            Action("end", "Pass" if alternate else "End movement" if moving else "End turn", RULE),
        )
        task = {"movement": "move", "combat": "attack"}.get(battle.phase, "move and attack")
        prompt = f"{battle.names[self.seat]}: {task}{' with one unit' * alternate}."
        return Decision(self.seat, "orders", prompt, RULE, tuple(filter(None, actions)))

    def answered(self, battle: TapedBattle, answer: Answer) -> Steps:
        action, alternate = answer["action"], battle.rules.turn.simultaneous
        if alternate and action in (attacks.ATTACK, moves.MOVE):
            piece = answer.get("unit") or answer["piece"]
            battle.active = driver_of(battle, piece) or piece
        match action:
            case attacks.ATTACK | attacks.OPPORTUNITY:
                return attacks.attack(battle, answer)
            case moves.MOVE:
                return moves.move(battle, answer)
            case volleys.VOLLEY:
                battle.gone += tuple(answer["units"]) * alternate
                return (*volleys.volley(battle, answer), *[_NextGo()] * alternate)
            case mishaps.MISHAP:
                return mishaps.befall(battle, answer)
            case "effect":
                unit, target = answer["unit"], attacks.target_named(answer)
                before = attacks.heed_target(battle, target, answer)
                return (
                    *before,
                    ChooseEffect(unit),
                    stage(battle, unit, target, answer["distance"]),
                )
            case "order":
                return Orders(self.seat).answered(battle, _completed(battle, answer))
            case "next":
                end_go(battle)
            case _:
                end_phase(battle)
        return ()

    def preview(self, battle: TapedBattle, seat: int, answer: Answer) -> Preview:
        match answer["action"]:
            case attacks.ATTACK | attacks.OPPORTUNITY:
                return attacks.preview(battle, answer)
            case volleys.VOLLEY:
                return volleys.preview(battle, answer)
            case "order":
                return Orders(self.seat).preview(battle, seat, _completed(battle, answer))
        return ()


class ChooseEffect(Ask[TapedBattle], frozen=True):
    """The game's own order, once its target is staged, since what it costs goes by the distance."""

    unit: str

    def question(self, battle: TapedBattle) -> Decision | None:
        if not battle.conscious(self.unit):
            return None
        option = order_option(battle.copy(), self.unit, CAST)
        actions = (
            [Action(CAST, "Cast", RATING, option.params)] if isinstance(option, Option) else []
        )
        prompt = f"What effect does {battle.label(self.unit)} make?"
        back = Action("back", "Never mind", RATING)
        return Decision(battle.roller(self.unit), EFFECT, prompt, RATING, (*actions, back))

    def answered(self, battle: TapedBattle, answer: Answer) -> Steps:
        cast = answer["action"] == CAST
        return Orders(battle.mover).answered(battle, self._order(answer)) if cast else ()

    def preview(self, battle: TapedBattle, seat: int, answer: Answer) -> Preview:
        cast = answer["action"] == CAST
        return Orders(battle.mover).preview(battle, seat, self._order(answer)) if cast else ()

    def _order(self, answer: Answer) -> Answer:
        return {**answer, "action": ORDER, "unit": self.unit, "do": CAST}


class _NextGo(Effect[TapedBattle], frozen=True):
    def apply(self, battle: TapedBattle) -> Steps:
        end_go(battle)
        return ()


def _orders(battle: TapedBattle, units: Sequence[str], unit: str) -> Option | None:
    if unit not in units:
        return None
    names = [name for name in battle.profile(unit).orders if name not in _NOT_HERE]

    def unfold(name: str) -> Option | Refusal | None:
        option = order_option(battle, unit, name) if name in names else None
        leaves = name == _GET_OUT and isinstance(option, Option)
        return Option(name, "Get out") if leaves else option

    menu = Menu("do", "Order", RULE, values=names, unfold=unfold)
    return Option(unit, battle.label(unit), (menu,)) if menu.is_open() else None


def _completed(battle: TapedBattle, answer: Answer) -> Answer:
    """With the place that was left out."""
    whole = dict(answer)
    option = answer["do"] == _GET_OUT and order_option(battle.copy(), answer["unit"], _GET_OUT)
    for param in option.params if isinstance(option, Option) else ():
        param.check(answer, whole)
    return whole


def _effect_action(battle: TapedBattle, units: Sequence[str]) -> Action | None:
    def target(caster: str, piece: str) -> Option | None:
        if piece in (SPOT, caster):
            return None
        items = tuple(attacks.target_ticks(battle, piece))
        ticks = Subset("ticks", "Tick what applies", RANGE, items, 0, len(items), checklist=True)
        return Option(piece, battle.label(piece), (tape(RANGE, FARTHEST), ticks))

    def caster(unit: str) -> Option | None:
        if unit not in units or not sp_left(battle, unit):
            return None
        menu = attacks.targets(battle, battle.mover, partial(target, unit))
        return Option(unit, battle.label(unit), (menu,)) if menu.is_open() else None

    return menu_action(
        EFFECT, "SP effect", Menu("unit", "Who", RATING, values=units, unfold=caster)
    )
