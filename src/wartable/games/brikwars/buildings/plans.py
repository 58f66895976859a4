"""The plan of a building or a free-standing wall (§ 5.1).

Places are in inches from the plan's own origin, x to its front and y to its right. Heights are in
Brix. Stories count from 1 on the ground and from -1 below it; the roof is one above the top story.
"""

import math
from collections.abc import Iterator
from itertools import combinations
from typing import Literal

from msgspec import Struct

from wartable.forces.force import Gear
from wartable.games.brikwars.pieces import BRIK
from wartable.games.brikwars.rating import Rating, rating
from wartable.games.brikwars.tables import Rules
from wartable.games.brikwars.tables.buildings import ClassRow
from wartable.tabletop import Point, direction, vector

STORY_BRIX = 6
NUMERALS = ("I", "II", "III", "IV", "V")

Kind = Literal["building", "emplacement", "wall"]
FittingKind = Literal[
    "door", "window", "interior wall", "stairs", "ladder", "floor", "landing pad", "runway"
]


class Story(Struct, frozen=True):
    corners: tuple[Point, ...]
    """Of a free-standing wall, the points that it runs through."""
    height: int = STORY_BRIX

    @property
    def diagonal(self) -> float:
        return max([math.dist(*pair) for pair in combinations(self.corners, 2)], default=0)

    @property
    def courses(self) -> int:
        """How many times it is paid for, which is more than once for a hall."""
        return math.ceil(self.height / STORY_BRIX)


class Fitting(Struct, frozen=True):
    """`brikwars.building.fittings`. A door or a window goes in the wall that is nearest to `at`.

    Stairs and ladders lead up from their story. A `floor` only states the Class of its story's.
    """

    kind: FittingKind
    story: int = 1
    at: Point = (0, 0)
    to: Point = (0, 0)
    """The other end of an interior wall or a runway."""
    width: float = 2
    height: int = STORY_BRIX
    grade: int = 0
    """The Class that it is strengthened to, if any."""
    open: bool = False
    entry: Gear | None = None
    """What a force file said of it, for the settings that other rules add."""


class Fixture(Struct, frozen=True):
    """A weapon, a computer or the like. A `Furnisher` knows what its entry means."""

    entry: Gear
    story: int = 1
    at: Point = (0, 0)


class Plan(Struct, frozen=True):
    name: str
    stories: tuple[Story, ...]
    """From the ground up."""
    grade: int = 1
    """Its Class, from 1 to 5."""
    kind: Kind = "building"
    cellars: tuple[Story, ...] = ()
    """From the ground down."""
    fittings: tuple[Fitting, ...] = ()
    fixtures: tuple[Fixture, ...] = ()
    roofed: bool = True
    battlements: int = 0
    """The height of a wall round the roof."""
    flammable: bool = False

    @property
    def roof(self) -> int:
        return len(self.stories) + 1

    def numbered(self) -> Iterator[tuple[int, Story]]:
        """From the lowest up."""
        yield from reversed([(-n, story) for n, story in enumerate(self.cellars, 1)])
        yield from enumerate(self.stories, 1)

    def story(self, number: int) -> Story | None:
        """The roof has the outline of the top story."""
        if number == self.roof and self.roofed and self.kind == "building" and self.stories:
            return Story(self.stories[-1].corners, self.battlements)
        return dict(self.numbered()).get(number)

    def level(self, number: int) -> float:
        """The height of a story's floor, in inches."""
        if number < 0:
            return -sum([each.height for each in self.cellars[:-number]]) * BRIK
        return sum([each.height for each in self.stories[: number - 1]]) * BRIK

    def fitted(self, story: int, *kinds: FittingKind) -> list[Fitting]:
        return [each for each in self.fittings if each.story == story and each.kind in kinds]


class Site(Struct, frozen=True):
    """Where a plan's origin is on the table, and which way its front faces."""

    at: Point
    facing: float = 0
    z: float = 0

    def spot(self, place: Point) -> Point:
        (x, y), (dx, dy), (forward, right) = self.at, direction(self.facing), place
        return round(x + dx * forward - dy * right, 9), round(y + dy * forward + dx * right, 9)

    def in_plan(self, spot: Point) -> Point:
        """The reverse of `spot`."""
        (dx, dy), (x, y) = direction(self.facing), vector(self.at, spot)
        return round(x * dx + y * dy, 9), round(y * dx - x * dy, 9)


def rectangle(length: float, width: float, x: float = 0, y: float = 0) -> tuple[Point, ...]:
    """Round the place x, y. Its first side is the front."""
    bow, beam = length / 2, width / 2
    return (x + bow, y - beam), (x + bow, y + beam), (x - bow, y + beam), (x - bow, y - beam)


def above(story: int) -> int:
    return story + 1 or 1


def class_row(rules: Rules, grade: int) -> ClassRow:
    """`brikwars.building.armor-table`."""
    return rules.building.armor_table[grade - 1]


def fittings_grade(rules: Rules, grade: int) -> int:
    """`brikwars.building.fittings`: the Class of all but the exterior wall."""
    return max(1, grade - rules.building.fittings)


def armor_of(rules: Rules, grade: int) -> Rating:
    return rating(class_row(rules, grade).armor)
