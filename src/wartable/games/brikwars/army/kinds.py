"""The one way in which something other than a minifig joins an army.

A Kind is a class with no state, registered when its module is imported. It declares its types for
the builder, prices and judges an entry of a force file, and puts it on the table. Its crew, its
place in a zone, budgets and victory points are seen to for it.
"""

from collections.abc import Callable, Iterable
from operator import attrgetter
from random import Random
from typing import Any, ClassVar

from msgspec import Struct
from msgspec.structs import replace

from wartable import forces
from wartable.engine import Refusal
from wartable.forces import GearReport, UnitType
from wartable.games.brikwars.designs import Design
from wartable.games.brikwars.pieces import Item, Mark
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.tables import Rules
from wartable.games.brikwars.vehicles.assembly import assemble
from wartable.tabletop import Point, Polygon

KINDS: dict[str, "Kind"] = {}


class Build(Struct, frozen=True, kw_only=True):
    """One of an entry's `count`, without whatever it carries."""

    label: str
    """What it is called if the file gives no name: "Small Boat"."""
    prices: tuple[tuple[str, int], ...]
    faults: tuple[Refusal, ...] = ()
    """Every rule that it breaks."""
    reports: tuple[GearReport, ...] = ()
    """One for each entry of its gear."""
    stats: tuple[tuple[str, str], ...] = ()
    """Figures for its card. A machine's Speed, Power, Armor and the like are added to them."""
    design: Design | None = None
    """Of a machine. One that has it is also judged with its load, and its crew sit in berths."""
    gear: tuple[Item, ...] = ()
    marks: tuple[Mark, ...] = ()
    cargo: bool = False
    """It has no design, and its `Kind.pieces` start aboard a machine."""
    unmanned: bool = False
    """It drives itself, with no Robot Brain."""
    plan: Any = None
    """Whatever else its Kind needs in order to `bring` it."""

    @property
    def cp(self) -> int:
        return sum([price for _, price in self.prices])


Outlines = Callable[[Point, float], Polygon]
"""From a place and a facing."""


class Kind:
    """The methods about the table are those of a machine. What has no design overrides them."""

    noun: ClassVar[str]
    """For counting them: "vehicle"."""
    rank: ClassVar[int] = 0
    """Its place in the builder."""
    rarity: ClassVar[float] = 1
    """How often the `random` scenario draws it, against a vehicle's 1."""
    crewed: ClassVar[bool] = True
    """The `random` scenario puts minifigs in it."""

    def __init_subclass__(cls) -> None:
        if "noun" in vars(cls):
            KINDS[cls.noun] = cls()

    def types(self, rules: Rules) -> Iterable[UnitType]:
        raise NotImplementedError

    def read(self, rules: Rules, tl: int, entry: forces.Unit) -> Build:
        """For an army of this TekLevel. `entry.type` is the `name` of one of its types.

        BadInput for a name or a setting that means nothing. An illegal design still has a Build.
        """
        raise NotImplementedError

    def draw(self, rng: Random, rules: Rules, tl: int) -> forces.Unit | None:
        """An entry from its whole catalogue, with no crew. One that is illegal is thrown away."""
        return None

    def bring(self, battle: Battle, seat: int, tl: int, title: str, build: Build) -> str:
        """Add it to the battle anywhere, and return the id of a Thing with its `army` and `cp`."""
        assert build.design
        name = assemble(
            battle, build.design, build.gear, seat=seat, title=title, tl=tl, cp=build.cp
        )
        battle.change(name, marks=build.marks)
        return name

    def owns(self, battle: Battle, name: str) -> bool:
        """Whether this Thing is one that `bring` returned, unless it has a design."""
        return False

    def pieces(self, battle: Battle, name: str) -> Iterable[str]:
        """The ids of all that it is made of, which are never in its own way."""
        return (name,)

    def outline(self, battle: Battle, name: str, at: Point, facing: float) -> Polygon:
        """The ground that it would cover there. It is convex."""
        return self.outlines(battle, name)(at, facing)

    def outlines(self, battle: Battle, name: str) -> Outlines:
        """`outline`, for trying many places while the battle does not change."""
        thing = battle.things[name]
        return lambda at, facing: replace(thing, at=at, facing=facing).outline

    def put(self, battle: Battle, name: str, at: Point, facing: float, z: float) -> None:
        """Move it, and all that is in it, to a place that it fits. Its Thing takes both values."""
        battle.change(name, facing=facing)
        battle.relocate(name, at, z)

    def house(self, battle: Battle, name: str, unit: str) -> bool:
        """Put in it one of the units that it `carries`, unless it has a design. False if full."""
        return False


def kinds() -> list[Kind]:
    return sorted(KINDS.values(), key=attrgetter("rank", "noun"))
