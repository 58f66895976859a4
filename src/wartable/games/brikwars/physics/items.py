"""Picking up, dropping and handing over weapons and equipment, which weigh nothing (§ 3.5)."""

import math

from wartable.engine import Answer, Choice, Fact, Option, Preview, Refusal, Steps
from wartable.games.brikwars.belongings import give, item_of, lay_beside, take
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.orders import Offer, Order, pick
from wartable.games.brikwars.pieces import RADIUS, TOUCH, Item
from wartable.games.brikwars.profiles import gear_of
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.wording import inches

LIFT = "brikwars.object.lift"
MINOR = "brikwars.action.minor"


def things_at_hand(battle: Battle, unit: str) -> list[str]:
    at, reach = battle.units[unit].at, RADIUS + 2 * TOUCH
    return [
        name
        for name, thing in battle.things.items()
        if thing.tangible and math.dist(at, thing.at) <= reach + thing.radius
        if battle.touching(unit, name)
    ]


def units_at_hand(battle: Battle, unit: str) -> list[str]:
    at, reach = battle.units[unit].at, 2 * (RADIUS + TOUCH)
    return [
        name
        for name, other in battle.units.items()
        if math.dist(at, other.at) <= reach and name != unit and battle.touching(unit, name)
    ]


def friends_at_hand(battle: Battle, unit: str) -> list[str]:
    team = battle.team(battle.units[unit].seat)
    near = units_at_hand(battle, unit)
    return [each for each in near if battle.team(battle.units[each].seat) == team]


def declined(battle: Battle, unit: str, item: Item) -> Refusal | None:
    """Why a unit will not carry an item."""
    for trait in battle.profile(unit).traits[Trait.declines]:
        if refusal := trait.declines(battle, unit, gear_of(battle.rules, item)):
            return refusal
    return None


def receive(battle: Battle, unit: str, item: Item) -> None:
    """Into a free hand, if it needs one and there is one. Otherwise it is worn or stowed."""
    give(battle, unit, item, held=_takes_in_hand(battle, unit, item))


def _takes_in_hand(battle: Battle, unit: str, item: Item) -> bool:
    return bool(gear_of(battle.rules, item).hands) and battle.profile(unit).free_hands > 0


def _burden(battle: Battle, unit: str, item: Item) -> Preview:
    gear = gear_of(battle.rules, item)
    where = "in hand" if _takes_in_hand(battle, unit, item) else "stowed" if gear.hands else "worn"
    facts = [Fact(gear.name, where, "brikwars.weapon.hands")]
    if gear.mp:
        facts.append(Fact("Movement Penalty", inches(gear.mp), "brikwars.move.allowance"))
    return tuple(facts)


def _parted_with(battle: Battle, unit: str) -> list[Option]:
    """What is stowed must be taken in hand first. What is worn can be slipped off."""
    return [
        Option(item.id, gear.name)
        for item, gear in battle.profile(unit).items
        if (item.held or not gear.hands) and not gear.personal
    ]


class PickUp(Order):
    name = "pick-up"
    label = "Pick up"
    rule = LIFT
    takes = "inches"
    hint = "It is free."
    rank = 40

    def offer(self, battle: Battle, unit: str) -> Offer:
        options = [
            Option(name, battle.label(name))
            for name in things_at_hand(battle, unit)
            if (item := battle.things[name].item) and not gear_of(battle.rules, item).personal
            if not battle.profile(name).mass
        ]
        items = [battle.things[str(option.value)].item for option in options]
        refusals = [declined(battle, unit, item) for item in items if item]
        options = [option for option, no in zip(options, refusals, strict=True) if not no]
        return pick("thing", "Item", LIFT, options) or next(iter(refusals), None)

    def carry_out(self, battle: Battle, unit: str, answer: Answer) -> Steps:
        thing = battle.things[answer["thing"]]
        assert thing.item
        receive(battle, unit, thing.item)
        battle.log(LIFT, f"{battle.label(unit)} picks up the {thing.name}.", battle.roller(unit))
        return battle.remove(answer["thing"])

    def preview(self, battle: Battle, unit: str, answer: Answer) -> Preview:
        item = battle.things[answer["thing"]].item
        assert item
        return _burden(battle, unit, item)


class Drop(Order):
    name = "drop"
    label = "Drop an item"
    rule = MINOR
    takes = "nothing"
    hint = "It is free."
    rank = 90

    def offer(self, battle: Battle, unit: str) -> Offer:
        held = battle.profile(unit).held
        options = [Option(item.id, gear.name) for item, gear in held if not gear.personal]
        return pick("item", "Item", MINOR, options)

    def carry_out(self, battle: Battle, unit: str, answer: Answer) -> Steps:
        item = take(battle, unit, answer["item"])
        assert item
        name = battle.label(lay_beside(battle, item, unit))
        battle.log(MINOR, f"{battle.label(unit)} drops the {name}.", battle.roller(unit))
        return ()


class HandOver(Order):
    name = "hand-over"
    label = "Hand over an item"
    rule = MINOR
    takes = "an inch"
    rank = 70

    def offer(self, battle: Battle, unit: str) -> Offer:
        near = list(filter(battle.conscious, friends_at_hand(battle, unit)))
        friends = tuple([Option(each, battle.label(each)) for each in near])
        if not friends or not (items := tuple(_parted_with(battle, unit))):
            return None
        if not any(battle.profile(each).traits[Trait.declines] for each in near):
            return Choice("item", "Item", MINOR, items), Choice("friend", "To", MINOR, friends)
        gear, options = {item.id: item for item in battle.units[unit].gear}, []
        for option in items:
            item = gear[int(option.value)]
            if takers := [it for it in friends if not declined(battle, str(it.value), item)]:
                to = Choice("friend", "To", MINOR, tuple(takers))
                options.append(Option(option.value, option.label, (to,)))
        return pick("item", "Item", MINOR, options)

    def carry_out(self, battle: Battle, unit: str, answer: Answer) -> Steps:
        item, friend = take(battle, unit, answer["item"]), answer["friend"]
        assert item
        receive(battle, friend, item)
        name = gear_of(battle.rules, item).name
        text = f"{battle.label(unit)} hands the {name} to {battle.label(friend)}."
        battle.log(MINOR, text, battle.roller(unit))
        return ()

    def preview(self, battle: Battle, unit: str, answer: Answer) -> Preview:
        item = item_of(battle, unit, answer["item"])
        assert item
        return _burden(battle, answer["friend"], item)


class Handler(Trait):
    name = "handler"
    rule = LIFT
    universal = True
    orders = (PickUp(), Drop(), HandOver())
