"""What a game on a measured table tells the battlefield editor, which knows no rules."""

from collections.abc import Iterable, Mapping
from random import Random
from typing import Annotated, Any, Generic, Literal, TypeVar

from msgspec import Meta, Struct

from wartable.engine import Setup
from wartable.tabletop import Circle, Point, Rectangle, Zone, ahead
from wartable.tabletop.measuring import rounded
from wartable.tabletop.shapes import MOST_CORNERS, Coordinate

R = TypeVar("R")
Value = bool | float | str | list[str] | None

SEAT = "player"
"""The key of a setting of the kind `seat`. Its value counts from 1."""


class Attribute(Struct, frozen=True, omit_defaults=True):
    """Something that a player may set on each figure of a layer."""

    key: str
    label: str
    kind: Literal["number", "text", "flag", "flags", "choice", "heading", "seat"]
    default: Value = None
    """None lets a number be left blank."""
    low: float = 0
    high: float = 0
    step: float = 1
    choices: tuple[str, ...] = ()
    hint: str = ""
    """Shown in place of a blank."""
    needs: tuple[str, ...] = ()
    """It is offered only while one of these is among the figure's flags."""


class Layer(Struct, frozen=True, omit_defaults=True):
    """A kind of figure. Later layers are drawn over earlier ones."""

    id: str
    form: Literal["area", "line", "point"]
    settings: tuple[Attribute, ...] = ()
    zone: bool = False
    """It has a `seat` setting, and each seat has at most one figure among all such layers."""


class Look(Struct, frozen=True, omit_defaults=True):
    name: str
    colour: str = ""
    """Empty for the colour of its player."""
    texture: Literal["", "studs", "waves", "tufts", "dots", "stripes"] = ""
    radius: float = 0
    """Of a point, or half the thickness of a line, in inches."""
    rise: float = 0
    """The length of its shadow, in inches."""
    arrow: float | None = None
    icon: str = ""
    """SVG path data in a square of 24, which is stroked over a point."""
    caption: str = ""
    outline: tuple[Point, ...] = ()
    """In place of a point's circle, in inches from the point."""
    details: tuple[tuple[str, Point, Point], ...] = ()
    """Lines over its outline, each with its colour."""


class Tool(Struct, frozen=True, omit_defaults=True):
    """Draws figures that begin with these values."""

    group: str
    layer: str
    values: dict[str, Value]
    look: Look
    round: bool = False
    """A drag draws an oval, and not a rectangle."""
    stamp: tuple[Point, ...] = ()
    """A tap puts down this outline, and starts no drawing."""


class Palette(Struct, frozen=True):
    layers: tuple[Layer, ...]
    tools: tuple[Tool, ...]
    ground: Look
    least: float
    most: float
    """The limits of a side of the table."""
    usual: dict[int, Point]
    """The table's width and depth, by the number of players."""
    square: bool = False
    most_points: int = MOST_CORNERS


class Figure(Struct, frozen=True, forbid_unknown_fields=True):
    layer: str
    points: Annotated[
        tuple[tuple[Coordinate, Coordinate], ...], Meta(min_length=1, max_length=MOST_CORNERS)
    ]
    values: dict[str, Value]
    id: int = 0

    def get(self, key: str) -> Any:
        """A setting, which a Mapmaker may trust to be of its kind."""
        return self.values.get(key)

    @property
    def seat(self) -> int:
        return int(self.get(SEAT)) - 1


class Written(Struct, frozen=True):
    start: dict[str, Any]
    places: dict[str, Figure]
    """Each figure under the name that the game's refusals give it, such as `obstacle 2`."""


class Mapmaker(Generic[R]):
    """Turns a scenario's `[start]` into figures and back. The game's own set-up judges them."""

    keys: tuple[str, ...]
    """Those of `[start]` that figures stand for. The editor keeps the others as they are."""

    def palette(self, rules: R) -> Palette:
        raise NotImplementedError

    def table(self, rules: R, seats: int) -> Point:
        """Its width and depth."""
        raise NotImplementedError

    def sized(self, width: float, depth: float, seats: int) -> dict[str, Any]:
        """The options that give the table this size."""
        raise NotImplementedError

    def figures(self, setup: Setup, rules: R) -> Iterable[Figure]:
        raise NotImplementedError

    def written(self, figures: list[Figure], seats: int) -> Written:
        raise NotImplementedError

    def look(self, figure: Figure, rules: R) -> Look:
        raise NotImplementedError

    def random_start(self, rng: Random, rules: R, seats: int) -> dict[str, Any]:
        raise NotImplementedError

    def zones(self, battlefield: Any) -> Mapping[int, Zone]:
        """Where each seat deploys, on a battlefield that has just begun."""
        raise NotImplementedError


def corners_of(shape: Zone) -> tuple[Point, ...]:
    if isinstance(shape, Circle):
        return tuple(rounded(ahead(shape.centre, n, shape.radius)) for n in range(0, 360, 10))
    if isinstance(shape, Rectangle):
        left, top, right, bottom = shape.left, shape.top, shape.right, shape.bottom
        return (left, top), (right, top), (right, bottom), (left, bottom)
    return shape.corners
