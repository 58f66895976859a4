"""The orders to lift something with a Hand, and to put it down (§ RV.3.2)."""

from wartable.engine import Answer, Fact, Option, Preview, Refusal, Steps
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.melee.grips import is_willing
from wartable.games.brikwars.orders import Offer, pick
from wartable.games.brikwars.physics.falling import aloft, riders
from wartable.games.brikwars.physics.lifting import Unwieldy
from wartable.games.brikwars.physics.motion import motion_of
from wartable.games.brikwars.physics.shoving import is_loose
from wartable.games.brikwars.physics.strength import blox, lifting_cost
from wartable.games.brikwars.pieces import mark_of
from wartable.games.brikwars.robots.carrying import (
    Clutching,
    Regrip,
    arms_for,
    empty_arms,
    holder_of,
    is_untangled,
    pooled,
    put_down,
    take_up,
    weight_of,
)
from wartable.games.brikwars.robots.limbs import ENDS, length_of
from wartable.games.brikwars.robots.operating import LimbOrder, inches_left, spend
from wartable.games.brikwars.robots.torso import THEME
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.wording import inches
from wartable.tabletop import within


def within_grasp(battle: Battle, machine: str) -> list[str]:
    """The loose pieces that an empty Hand could reach."""
    arms = empty_arms(battle.things[machine].gear)
    if not arms or holder_of(battle, machine):
        return []
    near = battle.near(machine, max([length_of(limb) for limb, _ in arms]))
    return [each for each in near if _is_free(battle, each)]


def _is_free(battle: Battle, piece: str) -> bool:
    if not is_loose(battle, piece) or not is_untangled(battle, piece) or aloft(battle, piece):
        return False
    moving = battle.profile(piece).drive and motion_of(battle, piece).speed
    return not moving and not mark_of(battle.piece(piece), Unwieldy.name)


class Hoist(LimbOrder):
    name = "hoist"
    label = "Lift with a Hand"
    rule = ENDS
    takes = "inches"
    rank = 45

    def offer_for(self, battle: Battle, unit: str, machine: str) -> Offer:
        found = [
            self._load(battle, machine, each)
            for each in within_grasp(battle, machine)
            if each not in battle.units or is_willing(battle, unit, each)
        ]
        options = [each for each in found if isinstance(each, Option)]
        refusal = next((each for each in found if isinstance(each, Refusal)), None)
        return pick("load", "Load", ENDS, options) or refusal

    def carry_out_for(self, battle: Battle, unit: str, machine: str, answer: Answer) -> Steps:
        load = answer["load"]
        arms, mass = arms_for(battle, machine, load), weight_of(battle, load)
        cost = lifting_cost(pooled(arms), mass) or 0
        spend(battle, machine, cost)
        text = (
            f"{battle.label(machine)} plucks up {battle.label(load)}: "
            f"{blox(mass)} at Power {pooled(arms)} costs {inches(cost)}."
        )
        battle.log(ENDS, text, battle.roller(unit))
        return take_up(battle, machine, load, arms)

    def preview_for(self, battle: Battle, unit: str, machine: str, answer: Answer) -> Preview:
        power = pooled(arms_for(battle, machine, answer["load"]))
        mass = weight_of(battle, answer["load"])
        cost = inches(lifting_cost(power, mass) or 0)
        return (
            Fact("Load", f"{blox(mass)} at Power {power}", "brikwars.object.mass"),
            Fact("Move", f"{cost} now, and {cost} of MP while it is carried", ENDS),
        )

    def _load(self, battle: Battle, machine: str, load: str) -> Option | Refusal | None:
        arms, mass = arms_for(battle, machine, load), weight_of(battle, load)
        if not arms or load in riders(battle, machine) or machine in riders(battle, load):
            return None
        cost, label = lifting_cost(pooled(arms), mass), battle.label(load)
        if cost is None:
            return Refusal(ENDS, f"{label} weighs {blox(mass)}, too much for its Hands.")
        if not within(cost, inches_left(battle, machine)):
            return Refusal(ENDS, f"That costs {inches(cost)} of Move, which it does not have.")
        return Option(load, label, hint=blox(mass))


class PutDown(LimbOrder):
    name = "put-down"
    label = "Put down what a Hand holds"
    rule = ENDS
    takes = "inches"
    rank = 45

    def offer_for(self, battle: Battle, unit: str, machine: str) -> Offer:
        left = inches_left(battle, machine)
        options = [
            Option(mark.of, battle.label(mark.of), hint=inches(mark.amount))
            for mark in battle.things[machine].marks
            if mark.trait == Clutching.name and within(mark.amount, left)
        ]
        return pick("load", "Load", ENDS, options)

    def carry_out_for(self, battle: Battle, unit: str, machine: str, answer: Answer) -> Steps:
        load, marks = answer["load"], battle.things[machine].marks
        cost = next(it.amount for it in marks if (it.trait, it.of) == (Clutching.name, load))
        spend(battle, machine, cost)
        text = f"{battle.label(machine)} sets {battle.label(load)} down, for {inches(cost)}."
        battle.log(ENDS, text, battle.roller(unit))
        return put_down(battle, machine, load)


class Hoisting(Trait):
    name = "hoisting"
    rule = ENDS
    universal = True
    theme = THEME
    orders = (Hoist(), PutDown())

    def between_actions(self, battle: Battle) -> Steps:
        laden = [name for name, it in battle.things.items() if mark_of(it, Clutching.name)]
        return [step for machine in laden for step in Regrip(machine).apply(battle)]
