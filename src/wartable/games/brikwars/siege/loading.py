"""Weapons that must be made ready again after each shot (§ 2.2.3, 6.3.1, 6.3.3)."""

from collections.abc import Iterator
from typing import ClassVar

from msgspec.structs import replace

from wartable.engine import Answer, Choice, Option, Param, Refusal, Steps
from wartable.games.brikwars.armory import Gear
from wartable.games.brikwars.belongings import change_item, item_of, mark_item, take, unmark_item
from wartable.games.brikwars.buildings.structure import building_of
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.kerpow.states import works
from wartable.games.brikwars.orders import Offer, Order, Takes, pick
from wartable.games.brikwars.pieces import Item, Mark, mark_of
from wartable.games.brikwars.profiles import gear_of
from wartable.games.brikwars.ranged.bazooka import fits
from wartable.games.brikwars.siege import stock
from wartable.games.brikwars.siege.power import has_engine
from wartable.games.brikwars.state import Battle

RELOAD = "brikwars.siege.reload"
RESET = "brikwars.siege.driver-reset"
CANNONBALL = "brikwars.siege.cannonball"
OVERLOAD = "brikwars.siege.driver-overload"

_CANNON_TURNS = 2
"""`brikwars.weapon.cannon`."""


class Empty(Trait):
    """The mark is on the weapon, and its `turns` are the work that is still to be done."""

    name = "empty-weapon"
    rule = RELOAD

    def caption(self, battle: Battle, mark: Mark) -> str:
        return "Unloaded" if mark.turns < 2 else f"Unloaded, {mark.turns} turns' work"


class Boulder(Trait):
    """The mark's `amount` is the Blox in a Mass Driver. With no mark it has the most."""

    name = "boulder"
    rule = RESET

    def caption(self, battle: Battle, mark: Mark) -> str:
        return f"Loaded with a {mark.amount:g}-Blok boulder"


class BurntOut(Trait):
    name = "burnt-out"
    rule = OVERLOAD

    def caption(self, battle: Battle, mark: Mark) -> str:
        return "Burnt out"


def mend(battle: Battle, machine: str, item: Item) -> None:
    """A Mechanik has worked on a burnt-out Mass Driver for a full turn."""
    unmark_item(battle, machine, item, BurntOut.name)


def unloaded(battle: Battle, machine: str, item: Item) -> Refusal | None:
    gear = gear_of(battle.rules, item)
    if mark_of(item, BurntOut.name):
        return Refusal(OVERLOAD, f"The {gear.name} is burnt out, and needs a Mechanik.")
    if mark_of(item, Empty.name) and gear.group == stock.DRIVER:
        return Refusal(RESET, f"The {gear.name} must be reset.")
    if _is_empty(item):
        return Refusal(RELOAD, f"The {gear.name} must be loaded.")
    if item.kind == stock.CANNON and not _ball_for(battle, machine):
        return Refusal(CANNONBALL, "There is no Cannonball left.")
    return None


def spend(battle: Battle, machine: str, item: Item) -> None:
    """It has just been fired."""
    gear, turns = gear_of(battle.rules, item), 0
    if stock.is_explosive(gear):
        take(battle, machine, item.id)
    elif item.kind == stock.BAZOOKA:
        change_item(battle, machine, item.id, contents=())
    elif item.kind == stock.CANNON and (ball := _ball_for(battle, machine)):
        take(battle, *ball)
        turns = _CANNON_TURNS
    elif gear.group == stock.MORTAR:
        turns = int(battle.rules.siege.reload or not has_engine(battle, machine))
    elif gear.group == stock.DRIVER or item.kind == stock.CROSSBOW:
        turns = 1
    if turns:
        marks = [it for it in item.marks if it.trait != Boulder.name]
        change_item(battle, machine, item.id, marks=(*marks, Mark(Empty.name, turns=turns)))


def _is_empty(item: Item) -> bool:
    return bool(mark_of(item, Empty.name)) or (item.kind == stock.BAZOOKA and not item.contents)


def _ball_for(battle: Battle, machine: str) -> tuple[str, int] | None:
    """The Cannons of a building share its balls."""
    building = "" if battle.things[machine].design else building_of(battle, machine)
    stores = [it for it in battle.machines() if building and building_of(battle, it) == building]
    balls = (
        (store, item.id)
        for store in (machine, *stores)
        for item in battle.things[store].gear
        if item.kind == stock.CANNONBALL and works(item)
    )
    return next(balls, None)


def at_hand(battle: Battle, unit: str) -> Iterator[tuple[str, Item, Gear]]:
    """The weapons that a unit could load: those that it works, and is beside or aboard with."""
    seen = set[int]()
    for post in battle.units[unit].posts:
        item = item_of(battle, post.machine, post.item.id)
        aboard = battle.carrier(unit) == post.machine and battle.profile(unit).hands
        if item and (aboard or not post.remote) and item.id not in seen:
            seen.add(item.id)
            yield post.machine, item, gear_of(battle.rules, item)


class Reload(Order):
    name = "load-weapon"
    label = "Reload"
    rule = RELOAD
    takes: ClassVar[Takes] = "its turn"
    rank = 22

    def serves(self, item: Item) -> bool:
        return item.kind != stock.CROSSBOW

    def offer(self, battle: Battle, unit: str) -> Offer:
        options = [
            Option(item.id, gear.name, params)
            for _, item, gear in at_hand(battle, unit)
            if _is_empty(item) and self.serves(item)
            if (params := _rounds(battle, unit, gear)) is not None
        ]
        return pick("weapon", "Weapon", RELOAD, options)

    def carry_out(self, battle: Battle, unit: str, answer: Answer) -> Steps:
        machine, item, gear = next(
            it for it in at_hand(battle, unit) if it[1].id == answer["weapon"]
        )
        rule, text = RELOAD, f"{battle.label(unit)} loads the {gear.name}."
        if (mark := mark_of(item, Empty.name)) is None:
            shell = battle.profile(unit).having(answer["round"])[0][0]
            take(battle, unit, shell.id)
            change_item(battle, machine, item.id, contents=(replace(shell, held=False),))
        elif mark.turns > 1:
            mark_item(battle, machine, item, replace(mark, turns=mark.turns - 1))
            text = f"{battle.label(unit)} gets the {gear.name} half loaded."
        else:
            marks = [it for it in item.marks if it is not mark]
            if gear.group == stock.DRIVER:
                marks.append(Mark(Boulder.name, amount=answer["blox"]))
                rule, text = RESET, f"{battle.label(unit)} winds back the {gear.name}."
            change_item(battle, machine, item.id, marks=tuple(marks))
        battle.log(rule, text, battle.units[unit].seat)
        return ()


class Rewind(Reload):
    name = "load-crossbow"
    label = "Reload the mounted Crossbow"
    rule = "brikwars.weapon.crossbow"
    takes = "its move"

    def serves(self, item: Item) -> bool:
        return item.kind == stock.CROSSBOW


def _rounds(battle: Battle, unit: str, gear: Gear) -> tuple[Param, ...] | None:
    """What there is to choose about a load; None if the unit has nothing that fits."""
    if gear.group == stock.DRIVER:
        most = stock.row_of(gear).load
        weights = tuple([Option(blox, f"{blox}-Blok boulder") for blox in range(most, 0, -1)])
        return (Choice("blox", "With", RESET, weights, most),)
    if gear.key != stock.BAZOOKA:
        return ()
    kinds = {it.key: Option(it.key, it.name) for _, it in battle.profile(unit).items if fits(it)}
    return (Choice("round", "Round", RELOAD, tuple(kinds.values())),) if kinds else None
