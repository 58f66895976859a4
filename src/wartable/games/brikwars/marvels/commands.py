"""What an influenced unit can be made to do, how it minds, and what that costs it (§ SP.2.11).

A command is an answer: `order`, with a `unit` and what it is to `do`; or `abstain`, `from` its
move or its attack.
"""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import pairwise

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
from wartable.games.brikwars.combat.attack import damage_of
from wartable.games.brikwars.combat.targeting import Attack
from wartable.games.brikwars.command import order_option
from wartable.games.brikwars.hazards.bursts import strike_plan
from wartable.games.brikwars.hazards.heat import route_heat
from wartable.games.brikwars.hiding.guises import dressed
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.movement.moving import Move
from wartable.games.brikwars.orders import pay
from wartable.games.brikwars.physics.falling import full_stories
from wartable.games.brikwars.pieces import NOBODY, Activation, Mark, mark_of
from wartable.games.brikwars.rating import Rating
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.strikes import Part
from wartable.games.brikwars.unseen import set_aside, unknown_to
from wartable.games.brikwars.wording import inches

RULE, DANGER = "brikwars.sp.influence", "brikwars.sp.influence-danger"
ORDER, ABSTAIN = "order", "abstain"

_ORDERS = (
    *("move", "attack", "face", "stand", "get-down", "door"),
    *("drop", "pick-up", "hand-over", "wield", "drink", "open", "put-down", "let-go"),
)
"""Those whose danger can be judged."""
_NO_ATTACK, _NO_MOVE = 1, 2
_D6 = Rating((6,)).points
_ABSTENTIONS = Choice(
    "from", "From", RULE, (Option("attack", "Attacking"), Option("move", "Moving")), "attack"
)


def _next_turn(battle: Battle, unit: str) -> Activation:
    """As it will start, less what has already been taken from it."""
    owed = mark_of(battle.units[unit], Beholden.name) or Mark("")
    busy, halted = bool(owed.turns & _NO_ATTACK), bool(owed.turns & _NO_MOVE)
    return Activation(spent=owed.amount, busy=busy, halted=halted)


def _owe(battle: Battle, unit: str, done: Activation) -> None:
    lost = _NO_ATTACK * bool(done.attacks or done.busy) + _NO_MOVE * done.halted
    if lost or done.spent:
        battle.mark(unit, Mark(Beholden.name, amount=done.spent, turns=lost))


def staged(battle: Battle, unit: str) -> Battle:
    """A copy in which the unit's next turn is open to it."""
    twin = battle.copy()
    twin.phase, twin.activations[unit] = "orders", _next_turn(battle, unit)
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


def danger_of(battle: Battle, unit: str, answer: Answer) -> int:
    """The bonus to its resistance."""
    battle, table = staged(battle, unit), battle.rules.sp.influence_danger
    team, bonuses = battle.team(battle.units[unit].seat), [0]
    for piece, damage in _at_risk(battle, unit, answer):
        owner, armor = (
            battle.units.get(piece) or battle.things.get(piece),
            battle.profile(piece).armor,
        )
        sure = armor is not None and damage >= table.sure * armor.points
        if piece == unit:
            bonuses.append(table.death if sure else table.itself)
        elif owner and team != NOBODY and battle.team(owner.seat) == team:
            bonuses.append(table.itself if sure else table.friends)
        elif armor is not None:
            bonuses.append(table.strangers)
    return max(bonuses)


def _average(parts: Iterable[Part]) -> float:
    """Stun Damage kills nobody."""
    return sum([it.rating.points * it.times + it.extra for it in parts if it.kind != "stun"])


def _at_risk(battle: Battle, unit: str, answer: Answer) -> Iterator[tuple[str, float]]:
    """Each piece that a command may hurt, with the average damage of one roll."""
    order = battle.profile(unit).orders.get(answer.get("do", ""))
    if isinstance(order, Attack):
        for strike in order.strikes(battle, unit, answer):
            if isinstance(strike.target, str):
                yield strike.target, _average(damage_of(battle, strike))
            if planned := strike_plan(battle, strike):
                yield from ((it.piece, _average(it.parts)) for it in planned.victims)
    elif isinstance(order, Move):
        route, profile = order.route(battle, unit, answer), battle.profile(unit)
        dice = [trait.peril(battle, unit, route) for trait in profile.traits[Trait.peril]]
        drops = [a.z - b.z for a, b in pairwise(route.points) if b.feat == "fall"]
        harms = [_D6 * it for it in (*dice, route_heat(battle, unit, route)[0])]
        harms += [profile.mass * full_stories(drop) for drop in drops]
        yield from ((unit, harm) for harm in harms if harm)


class Obey(Effect[Battle], frozen=True):
    """`seat` gave the command, on what it knows. One that can no longer be given lapses."""

    unit: str
    seat: int
    answer: Answer

    def apply(self, battle: Battle) -> Steps:
        unit, answer = self.unit, self.answer
        if not battle.conscious(unit):
            return ()
        own, owed = battle.activation(unit), _next_turn(battle, unit)
        if answer["action"] == ABSTAIN:
            _owe(
                battle,
                unit,
                replace(owed, **{"halted" if answer["from"] == "move" else "busy": True}),
            )
            text = f"{battle.label(unit)} will make no {answer['from']} in its next turn."
            battle.log(RULE, text, self.seat)
            return ()
        with set_aside(battle, unknown_to(battle, self.seat)), dressed(battle, self.seat):
            if not self._is_legal(battle):
                return ()
            order, battle.activations[unit] = battle.profile(unit).orders[answer["do"]], owed
            pay(battle, unit, order.takes)
            steps = order.carry_out(battle, unit, answer)
        return (*steps, _Reckon(unit, own))

    def _is_legal(self, battle: Battle) -> bool:
        given = {key: value for key, value in self.answer.items() if key != "action"}
        for action in commands(battle, self.unit)[1:] if self.unit in battle.units else ():
            with suppress(IllegalAnswer):
                return bool(checked(action.params, given, RULE))
        return False


class _Reckon(Effect[Battle], frozen=True):
    unit: str
    own: Activation
    """Of its latest turn."""

    def apply(self, battle: Battle) -> Steps:
        if self.unit in battle.units:
            done = battle.activation(self.unit)
            _owe(battle, self.unit, done)
            battle.activations[self.unit] = replace(
                self.own, displaced=self.own.displaced or done.displaced
            )
        return ()


class Beholden(Trait):
    """What is taken from its next turn: `amount` inches, and by the bits of `turns`, more."""

    name = "sp-beholden"
    rule = RULE

    def caption(self, battle: Battle, mark: Mark) -> str:
        move = "its move" if mark.turns & _NO_MOVE else inches(mark.amount) * bool(mark.amount)
        lost = filter(None, (move, "its attack" * (mark.turns & _NO_ATTACK)))
        return f"Influenced: its next turn lacks {' and '.join(lost)}"

    def opens_turn(self, battle: Battle, piece: str) -> Steps:
        owed = _next_turn(battle, piece)
        battle.tally(piece, spent=owed.spent, busy=owed.busy, halted=owed.halted)
        battle.unmark(piece, self.name)
        return ()
