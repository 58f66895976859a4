"""What a game tells the builder's designer, which knows no rules."""

from collections.abc import Iterable
from typing import Generic, TypeVar

from msgspec import Struct

from wartable.forces import Force, Unit
from wartable.forces.force import Spec
from wartable.scene import Node
from wartable.tabletop import Point

R = TypeVar("R")


class Axis(Struct, frozen=True):
    """A setting that is so many steps from an origin, in the units of the picture."""

    key: str
    origin: float
    step: float
    low: int
    high: int


class Stop(Struct, frozen=True):
    at: Point
    spec: Spec


class Grip(Struct, frozen=True, omit_defaults=True):
    """Dragging it sets the nearest of its stops, or of the places that its axes give."""

    label: str
    at: Point
    gear: int | None = None
    """The place in the unit's gear of the entry that it sets. None for the unit's own spec."""
    across: Axis | None = None
    down: Axis | None = None
    spec: Spec = {}
    """Set along with its axes."""
    stops: tuple[Stop, ...] = ()
    minor: bool = False
    """It turns or resizes, and that of an entry is shown only while the entry is selected."""


class Opening(Struct, frozen=True):
    """Where a new entry of one of these parts is put."""

    parts: tuple[str, ...]
    spec: Spec


class Sheet(Struct, frozen=True):
    """One view of a design, such as a story of a building."""

    label: str
    frame: tuple[float, float, float, float]
    """Left, top, right and bottom of what must be in view."""
    nodes: tuple[Node, ...]
    grips: tuple[Grip, ...] = ()
    openings: tuple[Opening, ...] = ()
    gear: tuple[int, ...] = ()
    """The places of the entries that belong to this sheet alone."""
    handy: tuple[str, ...] = ()
    """The names of the parts that are added most often."""
    suggestions: dict[str, tuple[str, ...]] = {}
    """What makes sense just now for these settings of gear. With none, one is shown only if set."""


class Pattern(Struct, frozen=True):
    """A ready-made design."""

    unit: Unit
    blurb: str
    price: str
    least: dict[str, int]
    """The force's settings must be this high for it to be legal."""
    picture: Sheet


class Draughtsman(Generic[R]):
    def sheets(self, force: Force, unit: Unit, rules: R) -> Iterable[Sheet]:
        """For a unit of this force, legal or not, whose type is `designed`. The main one first."""
        raise NotImplementedError

    def patterns(self, rules: R) -> Iterable[Pattern]:
        raise NotImplementedError
