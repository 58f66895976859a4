"""What an influenced unit can be made to do, and what that costs it (§ SP.2.11).

A command is an answer: `order`, with a `unit` and what it is to `do`; or `abstain`, `from` its
move or its attack.
"""

from contextlib import suppress
from itertools import starmap

from msgspec.structs import replace

from wartable.engine import (
    Action,
    Answer,
    Choice,
    Effect,
    IllegalAnswer,
    Menu,
    Option,
    Preview,
    Refusal,
    Steps,
)
from wartable.engine.params import checked
from wartable.games.brikwars.command import order_option
from wartable.games.brikwars.driving.handling import driven_by, is_machine
from wartable.games.brikwars.driving.order import Drive
from wartable.games.brikwars.driving.speed import DRIVEN
from wartable.games.brikwars.hiding.guises import dressed
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.orders import Order, pay
from wartable.games.brikwars.pieces import Activation, Mark, mark_of
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.tables import Rules
from wartable.games.brikwars.unseen import set_aside, unknown_to
from wartable.games.brikwars.wording import inches

RULE = "brikwars.sp.influence"
ORDER, ABSTAIN = "order", "abstain"

_ORDERS = (
    *("move", "drive", "attack", "face", "stand", "get-down", "door"),
    *("drop", "pick-up", "hand-over", "wield", "drink", "open", "put-down", "let-go"),
    *("board", "get-out", "change-place"),
)
"""Those whose danger can be judged."""
_NO_ATTACK, _NO_MOVE, _NO_DRIVE = 1, 2, 4
_KEEPS_STILL = "keeps still"
"""In the `used` of a unit that may not drive, since it may not move."""
_ABSTENTIONS = Choice(
    "from", "From", RULE, (Option("attack", "Attacking"), Option("move", "Moving")), "attack"
)


def _next_turn(battle: Battle, piece: str) -> Activation:
    """As it will start, less what has already been taken from it."""
    owed = mark_of(battle.piece(piece), Beholden.name) or Mark("")
    busy, halted = bool(owed.turns & _NO_ATTACK), bool(owed.turns & _NO_MOVE)
    used = (DRIVEN,) * bool(owed.turns & _NO_DRIVE) + (_KEEPS_STILL,) * halted
    return Activation(spent=owed.amount, busy=busy, halted=halted, used=used)


def _open_next_turn(battle: Battle, unit: str, *, driving: bool) -> dict[str, Activation]:
    """Of the unit, and of a machine that it drives. Returns those of their latest turn."""
    pieces = filter(None, (unit, driven_by(battle, unit) * driving))
    latest = {piece: battle.activation(piece) for piece in pieces}
    battle.activations |= {piece: _next_turn(battle, piece) for piece in latest}
    return latest


def _owe(battle: Battle, piece: str, done: Activation) -> None:
    lost = _NO_ATTACK * bool(done.attacks or done.busy) + _NO_MOVE * done.halted
    lost += _NO_DRIVE * (DRIVEN in done.used)
    if lost or done.spent:
        battle.mark(piece, Mark(Beholden.name, amount=done.spent, turns=lost))


def staged(battle: Battle, unit: str) -> Battle:
    """A copy in which the unit's next turn is open to it."""
    twin = battle.copy()
    twin.phase = "orders"
    _open_next_turn(twin, unit, driving=True)
    return twin


def commands(battle: Battle, unit: str) -> tuple[Action, ...]:
    battle = staged(battle, unit)
    names = [name for name in _ORDERS if name in battle.profile(unit).orders]

    def unfold(name: str) -> Option | Refusal | None:
        return order_option(battle, unit, name) if name in names else None

    menu = Menu("do", "Command", RULE, values=names, unfold=unfold)
    whom = Choice("unit", "Unit", RULE, (Option(unit, battle.label(unit), (menu,)),))
    abstain = Action(ABSTAIN, "Make it abstain", RULE, (_ABSTENTIONS,), "In its next turn.")
    order = Action(ORDER, "Command it", RULE, (whom,), "It is done at once, out of its next turn.")
    return (abstain, order) if menu.is_open() else (abstain,)


def command_preview(battle: Battle, unit: str, answer: Answer) -> Preview:
    if answer["action"] != ORDER:
        return ()
    return battle.profile(unit).orders[answer["do"]].preview(staged(battle, unit), unit, answer)


class Obey(Effect[Battle], frozen=True):
    """`seat` gave the command, on what it knows. One that can no longer be given lapses."""

    unit: str
    seat: int
    answer: Answer

    def apply(self, battle: Battle) -> Steps:
        unit, answer = self.unit, self.answer
        if not battle.conscious(unit):
            return ()
        if answer["action"] == ABSTAIN:
            lost = {"halted" if answer["from"] == "move" else "busy": True}
            _owe(battle, unit, replace(_next_turn(battle, unit), **lost))
            text = f"{battle.label(unit)} will make no {answer['from']} in its next turn."
            battle.log(RULE, text, self.seat)
            return ()
        with set_aside(battle, unknown_to(battle, self.seat)), dressed(battle, self.seat):
            if not self._is_legal(battle):
                return ()
            order = battle.profile(unit).orders[answer["do"]]
            latest = _open_next_turn(battle, unit, driving=isinstance(order, Drive))
            pay(battle, unit, order.takes)
            steps = order.carry_out(battle, unit, answer)
        return (*steps, *starmap(_Reckon, latest.items()))

    def _is_legal(self, battle: Battle) -> bool:
        given = {key: value for key, value in self.answer.items() if key != "action"}
        for action in commands(battle, self.unit)[1:] if self.unit in battle.units else ():
            with suppress(IllegalAnswer):
                return bool(checked(action.params, given, RULE))
        return False


class _Reckon(Effect[Battle], frozen=True):
    piece: str
    own: Activation
    """Of its latest turn."""

    def apply(self, battle: Battle) -> Steps:
        piece = self.piece
        if piece in battle.units or is_machine(battle, piece):
            done = battle.activation(piece)
            _owe(battle, piece, done)
            displaced = self.own.displaced or done.displaced
            battle.activations[piece] = replace(self.own, displaced=displaced)
        return ()


class Beholden(Trait):
    """What is taken from its next turn: `amount` inches, and by the bits of `turns`, more."""

    name = "sp-beholden"
    rule = RULE
    rank = -1  # Before a machine runs on by itself.

    def caption(self, battle: Battle, mark: Mark) -> str:
        stays = mark.turns & (_NO_MOVE | _NO_DRIVE)
        move = "its move" if stays else inches(mark.amount) * bool(mark.amount)
        lost = filter(None, (move, "its attack" * (mark.turns & _NO_ATTACK)))
        return f"Influenced: its next turn lacks {' and '.join(lost)}"

    def opens_turn(self, battle: Battle, piece: str) -> Steps:
        owed = _next_turn(battle, piece)
        battle.tally(piece, spent=owed.spent, busy=owed.busy, halted=owed.halted)
        battle.use(piece, *owed.used)
        battle.unmark(piece, self.name)
        return ()


class Abstinence(Trait):
    """Driving costs a unit none of its own Move, so nothing else would forbid it."""

    name = "sp-abstinence"
    rule = RULE
    universal = True

    def in_force(self, rules: Rules) -> bool:
        return rules.sp.enabled

    def forbids_order(self, battle: Battle, unit: str, order: Order) -> Refusal | None:
        if isinstance(order, Drive) and _KEEPS_STILL in battle.activation(unit).used:
            return Refusal(RULE, "It has been influenced to make no move.")
        return None
