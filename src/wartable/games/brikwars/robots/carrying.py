"""Lifting and carrying with Hands (§ RV.3.2), by the rules for any load (§ 3.6.2)."""

from collections.abc import Sequence

from wartable.engine import Answer, Effect, Fact, Option, Preview, Refusal, Step, Steps
from wartable.games.brikwars.belongings import mark_item, unmark_item
from wartable.games.brikwars.crew.aboard import aboard, hauler_of
from wartable.games.brikwars.crew.sides import beside
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.orders import Offer, pick
from wartable.games.brikwars.physics.falling import Settle, aloft, riders
from wartable.games.brikwars.physics.lifting import Unwieldy
from wartable.games.brikwars.physics.motion import COASTING, motion_of
from wartable.games.brikwars.physics.shoving import is_loose
from wartable.games.brikwars.physics.strength import blox, lifting_cost
from wartable.games.brikwars.pieces import Item, Mark, mark_of
from wartable.games.brikwars.profiles import Profile
from wartable.games.brikwars.robots.limbs import ENDS, borne_by, length_of
from wartable.games.brikwars.robots.operating import LimbOrder, inches_left, spend
from wartable.games.brikwars.robots.stance import grip, hands
from wartable.games.brikwars.robots.torso import THEME
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.wording import inches
from wartable.tabletop import Point, within

Arm = tuple[Item, Item]
"""A Limb and its Hand."""


def loads_of(battle: Battle, machine: str) -> list[str]:
    return battle.bonds(machine, Clutching.name)


def load_in(hand: Item) -> str:
    mark = mark_of(hand, Holding.name)
    return mark.of if mark else ""


def arms_round(gear: Sequence[Item], load: str) -> list[Arm]:
    return [arm for arm in hands(gear) if load_in(arm[1]) == load]


def pooled(arms: Sequence[Arm]) -> int:
    return sum([grip(*arm) for arm in arms])


def _arms_for(battle: Battle, machine: str, load: str) -> list[Arm]:
    """The fewest empty Hands in reach that lift it as easily as all of them would."""
    gear, gap = battle.things[machine].gear, battle.gap(machine, load)
    free = [
        arm
        for arm in arms_round(gear, "")
        if within(gap, length_of(arm[0])) and not borne_by(gear, arm[1])
    ]
    free.sort(key=lambda arm: -grip(*arm))
    mass = battle.profile(load).mass
    best = lifting_cost(pooled(free), mass)
    teams = (free[:count] for count in range(1, len(free) + 1))
    return next((each for each in teams if lifting_cost(pooled(each), mass) == best), [])


def _is_inert(battle: Battle, piece: str) -> bool:
    """Nothing rides on a load or is towed by it, so machines never carry each other in a circle."""
    laden = aboard(battle, piece) or any(hauler_of(battle, it) == piece for it in battle.machines())
    return not battle.conscious(piece) and not laden


def _overhead(battle: Battle, machine: str) -> tuple[Point, float]:
    hull = battle.things[machine]
    return hull.at, hull.z + hull.height


def let_go(battle: Battle, machine: str, load: str) -> None:
    """It is still overhead, for the caller to put somewhere."""
    if machine in battle.things:
        battle.unmark(machine, Clutching.name, load)
        for hand in battle.things[machine].gear:
            if load_in(hand) == load:
                unmark_item(battle, machine, hand, Holding.name)
    if battle.has(load) and (mark := mark_of(battle.piece(load), Clutched.name)):
        battle.unmark(load, Clutched.name)
        if mark.amount and load in battle.things:
            battle.change(load, blocks=True)
            battle.reshaped()


def _put_down(battle: Battle, machine: str, load: str) -> Steps:
    let_go(battle, machine, load)
    at = beside(battle, load, machine)
    return (*battle.relocate(load, at, battle.things[machine].z), Settle(load))


def drop_load(battle: Battle, machine: str, limb: Item) -> Steps:
    """Call it while the Limb, or the Hand, is still on the machine."""
    ends = (limb, *borne_by(battle.things[machine].gear, limb))
    steps: list[Step] = []
    for load in dict.fromkeys(filter(None, map(load_in, ends))):
        if load in loads_of(battle, machine):
            battle.log(ENDS, f"{battle.label(load)} is dropped with a thud.")
            steps += _put_down(battle, machine, load)
    return steps


class Regrip(Effect[Battle], frozen=True):
    """It drops what its Hands can no longer lift, and whatever has begun to struggle."""

    machine: str

    def apply(self, battle: Battle) -> Steps:
        machine, steps = self.machine, list[Step]()
        for load in loads_of(battle, machine) if machine in battle.things else ():
            arms = arms_round(battle.things[machine].gear, load)
            cost = lifting_cost(pooled(arms), battle.profile(load).mass)
            if not arms or cost is None or not _is_inert(battle, load):
                battle.log(ENDS, f"{battle.label(load)} is dropped with a thud.")
                steps += _put_down(battle, machine, load)
        return steps


class Hoist(LimbOrder):
    name = "hoist"
    label = "Lift with a Hand"
    rule = ENDS
    takes = "inches"
    rank = 45

    def offer_for(self, battle: Battle, unit: str, machine: str) -> Offer:
        arms = arms_round(battle.things[machine].gear, "")
        near = battle.near(machine, max([length_of(limb) for limb, _ in arms])) if arms else []
        found = [self._load(battle, machine, each) for each in near if self._loose(battle, each)]
        options = [each for each in found if isinstance(each, Option)]
        refusal = next((each for each in found if isinstance(each, Refusal)), None)
        return pick("load", "Load", ENDS, options) or refusal

    def carry_out_for(self, battle: Battle, unit: str, machine: str, answer: Answer) -> Steps:
        load = answer["load"]
        arms, mass = _arms_for(battle, machine, load), battle.profile(load).mass
        cost, thing = lifting_cost(pooled(arms), mass) or 0, battle.things.get(load)
        stranded = riders(battle, load)
        spend(battle, machine, cost)
        for _, hand in arms:
            mark_item(battle, machine, hand, Mark(Holding.name, load))
        battle.mark(machine, Mark(Clutching.name, load, cost))
        battle.mark(load, Mark(Clutched.name, machine, int(bool(thing and thing.blocks))))
        if thing:
            battle.unmark(load, COASTING)
            battle.change(load, blocks=False)
            battle.reshaped()
        text = (
            f"{battle.label(machine)} plucks up {battle.label(load)}: "
            f"{blox(mass)} at Power {pooled(arms)} costs {inches(cost)}."
        )
        battle.log(ENDS, text, battle.roller(unit))
        return (*battle.relocate(load, *_overhead(battle, machine)), *map(Settle, stranded))

    def preview_for(self, battle: Battle, unit: str, machine: str, answer: Answer) -> Preview:
        power = pooled(_arms_for(battle, machine, answer["load"]))
        mass = battle.profile(answer["load"]).mass
        cost = inches(lifting_cost(power, mass) or 0)
        return (
            Fact("Load", f"{blox(mass)} at Power {power}", "brikwars.object.mass"),
            Fact("Move", f"{cost} now, and {cost} of MP while it is carried", ENDS),
        )

    def _loose(self, battle: Battle, piece: str) -> bool:
        if not is_loose(battle, piece) or not _is_inert(battle, piece) or aloft(battle, piece):
            return False
        moving = battle.profile(piece).drive and motion_of(battle, piece).speed
        return not moving and not mark_of(battle.piece(piece), Unwieldy.name)

    def _load(self, battle: Battle, machine: str, load: str) -> Option | Refusal | None:
        arms, mass = _arms_for(battle, machine, load), battle.profile(load).mass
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
        return _put_down(battle, machine, load)


class Hoisting(Trait):
    name = "hoisting"
    rule = ENDS
    universal = True
    theme = THEME
    orders = (Hoist(), PutDown())

    def between_actions(self, battle: Battle) -> Steps:
        laden = [name for name, it in battle.things.items() if mark_of(it, Clutching.name)]
        return [step for machine in laden for step in Regrip(machine).apply(battle)]


class Holding(Trait):
    """The mark of a Hand, which names its load."""

    name = "holding"
    rule = ENDS


class Clutching(Trait):
    """A machine's mark for each load. Its `amount` is the Movement Penalty."""

    name = "clutching"
    rule = ENDS
    rank = 21

    def caption(self, battle: Battle, mark: Mark) -> str:
        return f"Holding {battle.label(mark.of)}"

    def adjust(self, profile: Profile) -> None:
        if profile.drive:
            profile.drive.penalty += sum(it.amount for it in profile.marks if it.trait == self.name)

    def moved(self, battle: Battle, piece: str) -> Steps:
        place = _overhead(battle, piece)
        loads = [load for load in loads_of(battle, piece) if _is_inert(battle, load)]
        return [step for load in loads for step in battle.relocate(load, *place)]

    def bereft(self, battle: Battle, piece: str, mark: Mark) -> Steps:
        let_go(battle, piece, mark.of)
        return _put_down(battle, piece, mark.of) if mark.of in battle.things else ()


class Clutched(Trait):
    """Its mark's `amount` is 1 if the load blocks the way once it is put down."""

    name = "clutched"
    rule = ENDS

    def caption(self, battle: Battle, mark: Mark) -> str:
        return f"In the Hand of {battle.label(mark.of)}"

    def adjust(self, profile: Profile) -> None:
        profile.nailed = True

    def holds_up(self, battle: Battle, piece: str) -> bool:
        return True

    def bereft(self, battle: Battle, piece: str, mark: Mark) -> Steps:
        let_go(battle, mark.of, piece)
        return (Settle(piece),)
