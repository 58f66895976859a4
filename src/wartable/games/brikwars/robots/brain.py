"""Robot Brains (§ RV.4.1): what they are, and which of them are in charge of what.

A Brain is bought and damaged as a component, which also holds its program. When the battle starts
it gains a mind: a Unit built into the machine, through which it drives and fires.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from wartable.engine import Refusal, Steps
from wartable.games.brikwars.armory import Gear, component
from wartable.games.brikwars.belongings import change_item, item_of
from wartable.games.brikwars.crew.aboard import BUILT_IN, embark
from wartable.games.brikwars.designs import Mount
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.kerpow.states import works
from wartable.games.brikwars.orders import Order
from wartable.games.brikwars.pieces import NOBODY, Item, Mark, Unit, mark_of
from wartable.games.brikwars.profiles import Profile, gear_of
from wartable.games.brikwars.rating import MOST_DICE, Rating
from wartable.games.brikwars.robots.limbs import Folded, bears
from wartable.games.brikwars.robots.program import (
    INSTRUCTION,
    PROGRAM,
    SPOKEN,
    Instruction,
    instructions_of,
)
from wartable.games.brikwars.robots.propulsion import GROUP
from wartable.games.brikwars.rows import Row
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.tables import Rules
from wartable.games.brikwars.troop_types import TroopType
from wartable.tabletop import Point, within
from wartable.tabletop.solids import Body, between

RULE = "brikwars.robot.brain"
OVERRIDE = "brikwars.robot.override"

THEME = "brains"
BRAIN = "robot-brain"
"""The key of the component and of its unit's type. The component's changes are `skill`, in d6s;
`drives`, or the key of each kind of propulsion that it runs; and where home is."""
MIND = "mind"
"""The mark of a Brain's unit: `of` is the machine, `turns` the component and `amount` its d6s."""
OFF = "switched-off"
OVERRIDING = "overriding"
"""The mark of a minifig who uses a Brain as controls: `of` and `turns` are as for MIND."""
RUN = "run-program"
"""The one order that a Brain takes."""

_FINE = 1000
"""Home is kept in these parts of an inch."""


class Brain(NamedTuple):
    unit: str
    machine: str
    item: Item

    @property
    def running(self) -> bool:
        return works(self.item) and mark_of(self.item, OFF) is None

    @property
    def home(self) -> Point:
        changes = dict(self.item.changes)
        return changes.get("home-x", 0) / _FINE, changes.get("home-y", 0) / _FINE


def skill_dice(item: Item) -> int:
    return min(max(1, dict(item.changes).get("skill", 1)), MOST_DICE)


def runs(item: Item, propulsion: str) -> bool:
    """Whether a Brain is wired to this kind of propulsion."""
    return any(key in ("drives", propulsion) for key, _ in item.changes)


def systems_run(rules: Rules, gear: Sequence[Item], brain: Item) -> list[Item]:
    """The propulsion that a Brain is wired to, of the machine's present shape."""
    return [
        item
        for item in gear
        if gear_of(rules, item).group == GROUP and runs(brain, item.kind)
        if not bears(item, Folded)
    ]


def brain_of(battle: Battle, unit: str) -> Brain | None:
    """None if that is no Brain's unit, or if its component is gone."""
    mark = mark_of(battle.units[unit], MIND) if unit in battle.units else None
    item = item_of(battle, mark.of, mark.turns) if mark else None
    return Brain(unit, mark.of, item) if mark and item else None


def console_of(battle: Battle, unit: str) -> int:
    """The id of the Brain that it is, or that it has overridden; otherwise 0."""
    marks = battle.units[unit].marks
    return next((mark.turns for mark in marks if mark.trait in (MIND, OVERRIDING)), 0)


def minds(battle: Battle) -> list[str]:
    return [name for name, unit in battle.units.items() if unit.type == BRAIN]


def brains(battle: Battle, machine: str = "") -> list[Brain]:
    """Those of one machine, or all."""
    found = [brain_of(battle, unit) for unit in minds(battle)]
    return [each for each in found if each and machine in ("", each.machine)]


def drives(battle: Battle, brain: Brain) -> bool:
    """Whether it is wired to the propulsion that is in use."""
    systems = battle.profile(brain.machine).having("propulsion")
    return any(item.held and runs(brain.item, item.kind) for item, _ in systems)


def distance_to(battle: Battle, unit: str, brain: Brain) -> float:
    """From a minifig to the Brain's console."""
    hull, mount = battle.things[brain.machine], brain.item.mount or Mount()
    if hull.design is None:
        return battle.gap(unit, brain.machine)
    console = Body(hull.spot(mount.forward, mount.right), 0, hull.z, hull.z + hull.height)
    return between(battle.body(unit), console)


def reaches(battle: Battle, unit: str, brain: Brain) -> bool:
    if not battle.handy(unit):
        return False
    if not within(distance_to(battle, unit, brain), battle.rules.base.capture.reach):
        return False
    return battle.carrier(unit) == brain.machine or battle.in_sight(unit, brain.machine)


def within_reach(battle: Battle, unit: str) -> list[Brain]:
    return [each for each in brains(battle) if reaches(battle, unit, each)]


def overrider(battle: Battle, brain: Brain) -> str:
    """The minifig who has overridden it, while he stays within reach of it or aboard."""
    for name, unit in battle.units.items():
        mark = mark_of(unit, OVERRIDING)
        aboard = battle.conscious(name) and battle.carrier(name) == brain.machine
        if mark and mark.turns == brain.item.id and (aboard or reaches(battle, name, brain)):
            return name
    return ""


def in_charge(battle: Battle, brain: Brain) -> str:
    """Who acts through it: its own unit, a minifig who has overridden it, or nobody."""
    if brain.running:
        return brain.unit if battle.conscious(brain.unit) else ""
    return overrider(battle, brain) if works(brain.item) else ""


def rewrite(battle: Battle, brain: Brain, instructions: list[Instruction]) -> None:
    contents = tuple([each.item() for each in instructions])
    change_item(battle, brain.machine, brain.item.id, contents=contents)


def recited(battle: Battle, instruction: Instruction) -> str:
    named = instruction.unit and battle.has(instruction.unit)
    return instruction.recited(battle.label(instruction.unit) if named else "")


def wake(battle: Battle, machine: str) -> None:
    """Give a mind to each of its Brains that has none. Home is where the machine is now."""
    hull, awake = battle.things[machine], [each.item.id for each in brains(battle, machine)]
    home = ("home-x", round(hull.at[0] * _FINE)), ("home-y", round(hull.at[1] * _FINE))
    fitted = [item for item in hull.gear if item.kind == BRAIN]
    for number, item in enumerate(fitted, 1):
        if item.id in awake:
            continue
        battle.bring_in(THEME)
        change_item(battle, machine, item.id, changes=tuple(dict((*home, *item.changes)).items()))
        name = f"{machine}R{item.id}"
        title = f"{hull.name}'s Brain" if hull.design else hull.name
        title += f" {number}" if len(fitted) > 1 else ""
        marks = (Mark(MIND, machine, skill_dice(item), item.id),)
        battle.units[name] = Unit(
            title, NOBODY, hull.seat, hull.at, type=BRAIN, tl=hull.tl, marks=marks
        )
        embark(battle, name, machine, BUILT_IN)
        battle.change(name, army=fights_for(battle, name))


def fights_for(battle: Battle, unit: str) -> int:
    """Only a computer that drives keeps a team alive (`brikwars.victory.last-team`)."""
    brain = brain_of(battle, unit)
    if brain is None or not brain.running:
        return NOBODY
    pilot = systems_run(battle.rules, battle.things[brain.machine].gear, brain.item)
    return battle.units[unit].seat if pilot else NOBODY


class Fitted(Trait):
    """Of the machine."""

    name = "brain-fitted"
    rule = RULE
    gear = (BRAIN,)

    def components(self, rules: Rules) -> Iterator[Gear]:
        row = Row(tl=rules.robot.brain.tl, cp=rules.robot.brain.cp)
        yield component(BRAIN, "Robot Brain", "brain", RULE, row)
        yield component(INSTRUCTION, "Instruction", INSTRUCTION, PROGRAM)

    def troops(self, rules: Rules) -> Iterator[TroopType]:
        figures = TroopType(BRAIN, "Robot Brain", RULE, 0, Rating(), Rating((6,)), 0)
        yield replace(figures, power=0, hands=0, mass=0, living=False, traits=("thinking",))

    def refit(self, rules: Rules, item: Item, gear: Gear) -> Gear:
        return replace(gear, cp=rules.robot.brain.cp * skill_dice(item))

    def deployed(self, battle: Battle, unit: str) -> None:
        if unit in battle.machines():
            wake(battle, unit)

    def opens_turn(self, battle: Battle, piece: str) -> Steps:
        """One that fell off may have been put back."""
        self.deployed(battle, piece)
        return ()

    def driven_by(self, battle: Battle, machine: str, usual: str) -> str:
        """`brikwars.robot.override`: a stranger drives only if nothing of its owner's can."""
        wired = [each for each in brains(battle, machine) if drives(battle, each)]
        wired.sort(key=lambda each: each.running)
        users = (usual, *(in_charge(battle, each) for each in wired))
        able = [unit for unit in users if unit and battle.carrier(unit) == machine]
        team = battle.team(battle.things[machine].seat)
        return min(able, key=lambda unit: battle.team(battle.units[unit].seat) != team, default="")


class Mind(Trait):
    name = MIND
    rule = RULE
    rank = 5

    def caption(self, battle: Battle, mark: Mark) -> str:
        item = item_of(battle, mark.of, mark.turns)
        lines, number = [], 0
        for each in instructions_of(item) if item else ():
            number += not each.spoken
            lines.append(f"{'Told:' if each.spoken else f'{number}.'} {recited(battle, each)}.")
        return " ".join(lines) or "Its program is blank"

    def adjust(self, profile: Profile) -> None:
        dice = next(mark.amount for mark in profile.marks if mark.trait == MIND)
        profile.skill, profile.armor = Rating((6,) * min(int(dice), MOST_DICE)), None

    def forbids_order(self, battle: Battle, unit: str, order: Order) -> Refusal | None:
        if order.name == RUN:
            return None
        return Refusal(PROGRAM, "A Robot Brain does only what its program says.")

    def bereft(self, battle: Battle, piece: str, mark: Mark) -> Steps:
        return battle.remove(piece)


class SwitchedOff(Trait):
    name = OFF
    rule = OVERRIDE

    def caption(self, battle: Battle, mark: Mark) -> str:
        return "Switched off"


class Spoken(Trait):
    name = SPOKEN
    rule = "brikwars.robot.spoken-order"
