"""Components coming off. Each leaves a stump, whose `contents` are what was there."""

from collections.abc import Iterator
from typing import Literal

from msgspec.structs import replace

from wartable.engine import Effect, Steps
from wartable.games.brikwars.armory import Gear, component
from wartable.games.brikwars.belongings import item_of, lay
from wartable.games.brikwars.crew.sides import doorsteps
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.kerpow.states import STUMP
from wartable.games.brikwars.pieces import BRIK, DOT, Item, Mark, Thing, mark_of
from wartable.games.brikwars.profiles import gear_of
from wartable.games.brikwars.robots.limbs import borne_by
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.tables import Rules
from wartable.tabletop import Point

RULE = "brikwars.ker-pow.subsystem-lost"
SCRAP = "scrap"
"""The mark of debris, and the theme of a battle that has a use for it."""

Loss = Literal["fallen-off", "ruined", "destroyed-component"]
"""The mark of a stump. What is `ruined` is still there, and can be mended with no spare."""


def remains_of(stump: Item) -> Item:
    return stump.contents[0]


def fitted(machine: Thing) -> list[Item]:
    return [item for item in machine.gear if item.kind != STUMP]


def debris(battle: Battle, name: str, at: Point, z: float, radius: float, mass: int) -> Thing:
    """A heap that was part of a machine. It is told from other rubble only if a rule will ask."""
    marks = (Mark(SCRAP),) * (SCRAP in battle.themes)
    return Thing("rubble", name, at, z, radius, BRIK, mass=mass, marks=marks)


def is_debris(thing: Thing) -> bool:
    """What is left of a machine or a component, as opposed to a wall."""
    return thing.kind == "wreck" or mark_of(thing, SCRAP) is not None


def name_of(battle: Battle, item: Item) -> str:
    return gear_of(battle.rules, item).name


def place_of(machine: Thing, item: Item) -> Point:
    return machine.spot(item.mount.forward, item.mount.right) if item.mount else machine.at


def ground_beside(battle: Battle, machine: str, item: Item) -> Point:
    return next(doorsteps(battle, machine, place_of(battle.things[machine], item), DOT))


def sever(battle: Battle, machine: str, item: Item, loss: Loss, repair: int) -> Item:
    """Take a component off with all that it bears, and return it as one item."""
    gear = battle.things[machine].gear
    borne = borne_by(gear, item)
    label = f"{name_of(battle, item)} (gone)"
    stump = Item(battle.next_number(), STUMP, name=label, marks=(Mark(loss, turns=repair),))
    stump = replace(stump, contents=(item, *borne), mount=item.mount)
    left = [stump if each.id == item.id else each for each in gear if each not in borne]
    battle.change(machine, gear=tuple(left))
    attached = [replace(each, mount=None) for each in borne if each.kind != STUMP]
    return replace(item, contents=(*item.contents, *attached))


class Detach(Effect[Battle], frozen=True):
    """A component falls to the ground `at` a place, or beside its mount, with these `marks`."""

    machine: str
    item: int
    repair: int
    marks: tuple[Mark, ...] = ()
    at: Point | None = None

    def apply(self, battle: Battle) -> Steps:
        if item := item_of(battle, self.machine, self.item):
            at = self.at or ground_beside(battle, self.machine, item)
            names = [mark.trait for mark in self.marks]
            kept = [mark for mark in item.marks if mark.trait not in names]
            item = replace(item, marks=(*kept, *self.marks))
            lay(
                battle,
                sever(battle, self.machine, item, "fallen-off", self.repair),
                at,
                self.machine,
            )
        return ()


class Sever(Effect[Battle], frozen=True):
    """A component is gone, and nothing of it can be picked up."""

    machine: str
    item: int
    loss: Loss
    repair: int = 0

    def apply(self, battle: Battle) -> Steps:
        if item := item_of(battle, self.machine, self.item):
            sever(battle, self.machine, item, self.loss, self.repair)
        return ()


class Shatter(Effect[Battle], frozen=True):
    """A component is destroyed, and half of its pieces lie beside the machine."""

    machine: str
    item: int
    repair: int

    def apply(self, battle: Battle) -> Steps:
        if item := item_of(battle, self.machine, self.item):
            at = battle.table.clamp(ground_beside(battle, self.machine, item))
            name, z = f"Bits of {name_of(battle, item)}", battle.floor_by(at, self.machine)
            battle.add(debris(battle, name, at, z, DOT, 1))
            sever(battle, self.machine, item, "destroyed-component", self.repair)
        return ()


class FallenOff(Trait):
    name = "fallen-off"
    rule = RULE

    def components(self, rules: Rules) -> Iterator[Gear]:
        yield component(STUMP, "Stump", STUMP, RULE)

    def caption(self, battle: Battle, mark: Mark) -> str:
        return "Fallen off"


class Scrap(Trait):
    name = SCRAP
    rule = RULE


class Ruined(Trait):
    name = "ruined"
    rule = "brikwars.ker-pow.demoralized"

    def caption(self, battle: Battle, mark: Mark) -> str:
        return "Ruined"


class Destroyed(Trait):
    name = "destroyed-component"
    rule = RULE

    def caption(self, battle: Battle, mark: Mark) -> str:
        return "Destroyed"
