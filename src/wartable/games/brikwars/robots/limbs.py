"""Limbs, Hands and Feet as components: their figures, prices and conditions (§ RV.3.1, RV.3.2).

A Limb's figures are its item's `changes`. Whatever it bears has its id as `Mount.on`.
"""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from wartable.games.brikwars.armory import Gear, component
from wartable.games.brikwars.hooks import Trait, trait_named
from wartable.games.brikwars.kerpow.states import halved, works
from wartable.games.brikwars.pieces import BRIK, DOT, Item, Mark
from wartable.games.brikwars.rows import Row
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.tables import Rules

COST = "brikwars.robot.limb-cost"
ENDS = "brikwars.robot.hands-and-feet"
PLATING = "brikwars.robot.reinforcement"

LIMB, HAND, FOOT = "limb", "hand", "foot"
EXTREMITY = "extremity"
"""The group of Hands and Feet."""
DEEPEST = 3
"""Limbs in a chain, the one on the torso included."""


def figure(item: Item, name: str, default: int = 0) -> int:
    return dict(item.changes).get(name, default)


def power_of(item: Item) -> int:
    """Of a Limb, a Hand, a propulsion system or JumpJets."""
    return figure(item, "power", 1)


def length_of(limb: Item) -> float:
    """In inches, whether it was built lying down or upright."""
    return figure(limb, "height") * BRIK or figure(limb, "length", 5) * DOT


def bearer_of(gear: Sequence[Item], item: Item) -> Item | None:
    on = item.mount.on if item.mount else 0
    return next((each for each in gear if each.id == on), None) if on else None


def bearers_of(gear: Sequence[Item], item: Item) -> list[Item]:
    """The Hand and the Limbs between an item and the torso, the nearest first."""
    chain: list[Item] = []
    while (bearer := bearer_of(gear, chain[-1] if chain else item)) and len(chain) <= DEEPEST:
        chain.append(bearer)
    return chain


def limb_of(gear: Sequence[Item], item: Item) -> Item | None:
    """The item itself if it is a Limb, or else the Limb that it is on."""
    return next((each for each in (item, *bearers_of(gear, item)) if each.kind == LIMB), None)


def borne_by(gear: Sequence[Item], limb: Item) -> list[Item]:
    """All that would come off with it."""
    return [each for each in gear if any(it.id == limb.id for it in bearers_of(gear, each))]


def plating_of(gear: Sequence[Item], item: Item) -> int:
    """What reinforcement adds to the Armor of a Limb, Hand or Foot. It does nothing for weapons."""
    limb = limb_of(gear, item) if item.kind in (LIMB, HAND, FOOT) else None
    return figure(limb, "armor") if limb else 0


class Limp(Trait):
    """The mark of a Limb that dangles. A subclass under another name means the same."""

    name = "limp"
    rule = "brikwars.robot.limping"

    def caption(self, battle: Battle, mark: Mark) -> str:
        return "Limp"


class Rigid(Trait):
    """The mark of a Limb that is locked in position. A subclass means the same."""

    name = "rigid"
    rule = "brikwars.robot.limping"

    def caption(self, battle: Battle, mark: Mark) -> str:
        return "Rigid"


class Folded(Trait):
    """The mark of a Limb or a propulsion system that the robot's present shape does without."""

    name = "folded"
    rule = "brikwars.robot.transform"

    def caption(self, battle: Battle, mark: Mark) -> str:
        return "Folded away"


def bears(item: Item, condition: type[Trait]) -> bool:
    return any(isinstance(trait_named(mark.trait), condition) for mark in item.marks)


def dangles(gear: Sequence[Item], item: Item) -> bool:
    """It neither fires nor works, since it or what bears it is limp, disabled or folded away."""
    chain = (item, *bearers_of(gear, item))
    return any(bears(each, Limp) or bears(each, Folded) or not works(each) for each in chain)


def strength(item: Item) -> int:
    """Its Power, as damage leaves it."""
    return power_of(item) // 2 if halved(item) else power_of(item)


def end_of(gear: Sequence[Item], limb: Item) -> Item | None:
    """Its Hand or Foot, if it has one that works."""
    ends = (it for it in gear if it.kind in (HAND, FOOT) and it.mount and it.mount.on == limb.id)
    return next(filter(works, ends), None)


def walks(end: Item) -> bool:
    return end.kind == FOOT or bool(figure(end, "foot"))


def locked(gear: Sequence[Item], item: Item) -> bool:
    """It is a rigid Limb, or is directly on one."""
    limb = limb_of(gear, item)
    return limb is not None and bears(limb, Rigid)


class Price(NamedTuple):
    label: str
    cp: int
    rule: str


def limb_prices(rules: Rules, limb: Item) -> Iterator[Price]:
    table, plating = rules.robot.limb_cost, rules.robot.reinforcement
    if figure(limb, "flexible"):
        yield Price("flexible", table.flexible, COST)
    else:
        yield Price("one axis", table.one_axis, COST)
    if brix := figure(limb, "height"):
        yield Price(f"{brix} Brix", math.ceil(brix / table.brix), COST)
    else:
        dots = figure(limb, "length", 5)
        yield Price(f"{dots} dots", math.ceil(dots / table.dots), COST)
    yield Price(f"Power {power_of(limb)}", power_of(limb) * table.power, COST)
    if armor := figure(limb, "armor"):
        yield Price(f"Armor +{armor}", math.ceil(armor / plating.armor) * plating.cp, PLATING)


class LimbParts(Trait):
    name = "limb-parts"
    rule = COST
    gear = (LIMB, EXTREMITY)

    def components(self, rules: Rules) -> Iterator[Gear]:
        ends, plain = rules.robot.hands_and_feet, Item(0, LIMB)
        cp = sum(each.cp for each in limb_prices(rules, plain))
        yield component(LIMB, "Limb", LIMB, COST, Row(tl=0, cp=cp))
        yield component(HAND, "Hand", EXTREMITY, ENDS, Row(tl=0, cp=ends.hand, mp=ends.hand_mp))
        yield component(FOOT, "Foot", EXTREMITY, ENDS, Row(tl=0, cp=ends.foot))

    def refit(self, rules: Rules, item: Item, gear: Gear) -> Gear:
        if item.kind == LIMB:
            cp = sum(each.cp for each in limb_prices(rules, item))
            return replace(gear, cp=cp)
        if item.kind == HAND:
            ends = rules.robot.hands_and_feet
            return replace(gear, cp=ends.hand * power_of(item) + ends.foot * figure(item, "foot"))
        return gear
