"""What a unit can be told to do, and what each kind of order takes out of its turn."""

from collections.abc import Sequence
from typing import ClassVar, Literal

from wartable.engine import Answer, Choice, Option, Param, Preview, Refusal, Steps
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.state import Battle
from wartable.tabletop import within

MOST_ORDERS = 30
"""To one unit in one turn. Some orders are free, and a turn must end."""
SMALL_ACTION = 1
"""Inches (`brikwars.action.minor`)."""

Takes = Literal["nothing", "inches", "an inch", "its move", "its attack", "its turn"]
"""An order that takes `inches` works them out and spends them itself."""
Offer = tuple[Param, ...] | Refusal | None
"""The order's parameters; or why not; or None if the question does not even arise."""

_TOO_EARLY = Refusal("brikwars.turn.phases", "Attacks wait for the Combat phase.")
_BUSY = Refusal("brikwars.action.long", "It has given this turn to something else.")
_NO_ATTACK = Refusal("brikwars.attack.allowance", "It has already attacked this turn.")
_TOO_LATE = Refusal("brikwars.turn.phases", "The Movement phase is over.")
_ATTACKED = Refusal("brikwars.turn.activation", "It has attacked, which ends its movement.")
_HALTED = Refusal("brikwars.action.long", "It has used up its movement phase.")


class Order:
    """A trait lists its orders. Their parameters share an answer with `unit` and `do`."""

    name: ClassVar[str]
    label: ClassVar[str]
    rule: ClassVar[str]
    button: ClassVar[tuple[str, str] | None] = None
    """A title and a detail, if its label would not split well after the first word."""
    on_a_piece: ClassVar[bool] = False
    """Its first parameter is a choice of pieces, and a tap on one of them means this order."""
    takes: ClassVar[Takes]
    hint: ClassVar[str] = ""
    rank: ClassVar[int] = 50
    """Its place in the menu."""
    travels: ClassVar[bool] = False
    """It takes the unit somewhere, which whatever holds the unit in place forbids."""

    def offer(self, battle: Battle, unit: str) -> Offer:
        """Asked only if the unit can pay. `battle` is a copy, so parameters may keep it."""
        return ()

    def carry_out(self, battle: Battle, unit: str, answer: Answer) -> Steps:
        """What it `takes` has been paid."""
        raise NotImplementedError

    def preview(self, battle: Battle, unit: str, answer: Answer) -> Preview:
        return ()


def pick(name: str, label: str, rule: str, options: Sequence[Option]) -> Offer:
    """An offer of one choice, unless there is nothing to choose from."""
    return (Choice(name, label, rule, tuple(options)),) if options else None


def hindrance(battle: Battle, unit: str, order: Order) -> Refusal | None:
    """Why a unit cannot be given an order now, whatever its parameters."""
    if refusal := _unaffordable(battle, unit, order.takes):
        return refusal
    for trait in battle.profile(unit).traits[Trait.forbids_order]:
        if refusal := trait.forbids_order(battle, unit, order):
            return refusal
    return None


def count_order(battle: Battle, unit: str) -> None:
    """The first of a turn starts the unit's activation."""
    given = battle.activation(unit).orders
    for trait in () if given else battle.profile(unit).traits[Trait.activates]:
        trait.activates(battle, unit)
    battle.tally(unit, orders=given + 1)


def pay(battle: Battle, unit: str, takes: Takes) -> None:
    """An attack pays for itself when it is declared, so `its attack` here is one given up."""
    for trait in battle.profile(unit).traits[Trait.pays]:
        if trait.pays(battle, unit, takes):
            return
    if takes == "an inch":
        battle.tally(unit, spent=battle.activation(unit).spent + SMALL_ACTION)
    elif takes == "its move":
        battle.tally(unit, halted=True)
    elif takes == "its turn":
        battle.tally(unit, halted=True, busy=True)


def whole_attack(battle: Battle, unit: str, rule: str) -> Refusal | None:
    """Why a unit with an attack left cannot spend a full Attack Phase on something."""
    used = battle.activation(unit).attacks
    return Refusal(rule, "That takes the whole of its Attack Phase.") if used else None


def give_up_attack(battle: Battle, unit: str) -> None:
    """`brikwars.action.long`. Like attacking, it ends the unit's movement."""
    battle.tally(unit, attacks=1, busy=True)


def _unaffordable(battle: Battle, unit: str, takes: Takes) -> Refusal | None:
    if takes == "nothing":
        return None
    done = battle.activation(unit)
    if takes == "its attack":
        if battle.phase == "movement":
            return _TOO_EARLY
        if done.busy:
            return _BUSY
        return _NO_ATTACK if done.attacks >= battle.profile(unit).attacks else None
    if battle.phase == "combat":
        return _TOO_LATE
    if done.attacks:
        return _ATTACKED
    if done.halted:
        return _HALTED
    if takes == "an inch" and not within(SMALL_ACTION, battle.move_left(unit)):
        return Refusal("brikwars.action.minor", 'That costs 1" of Move, which it does not have.')
    if takes in ("its move", "its turn") and (done.spent or done.travelled):
        return Refusal("brikwars.action.long", "That needs all of its Move unspent.")
    return None
