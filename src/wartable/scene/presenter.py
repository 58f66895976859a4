"""The contract between a game and whatever shows it."""

from typing import Generic, Literal, TypeVar

from msgspec import Struct

from wartable.engine import Answer, Decision
from wartable.scene.nodes import Scene
from wartable.tabletop.shapes import Coordinate

B = TypeVar("B")

Shape = Literal["wide", "tall"]
"""A desktop's board is about 1000 by 800 pixels, and a phone's about 390 by 520."""


class Viewpoint(Struct, frozen=True):
    """Who is looking, on what, and what they are in the middle of."""

    seat: int | None = None
    shape: Shape = "wide"
    decision: Decision | None = None
    """The seat's open decision. None in a replay, and while others are deciding."""
    draft: Answer | None = None
    """The answer being composed. It comes from a client, so it may hold anything at all."""
    answer: Answer | None = None
    """The draft as checked, if it is whole and legal."""
    focus: str | None = None


class Pointer(Struct, frozen=True):
    """Where on a measured table a handle has been dragged to, in inches."""

    handle: str
    x: Coordinate
    y: Coordinate
    since: tuple[Coordinate, Coordinate] | None = None
    """For `Measured.box`: the corner where the rectangle began. `x`, `y` is the opposite one."""
    floor: int | None = None
    """The level of the one in view, if the table has `Measured.floors`."""


class Panel(Struct, frozen=True):
    """Part of the battlefield in words, for the terminal and for screen readers."""

    title: str
    rows: tuple[tuple[str, str], ...] = ()
    picture: str = ""
    """Lines to show in a fixed-width font."""
    seat: int | None = None


class Presenter(Generic[B]):
    """Shows a battlefield that has already been cut down to what the viewer knows."""

    def scene(self, field: B, viewpoint: Viewpoint) -> Scene:
        raise NotImplementedError

    def pointed(self, field: B, viewpoint: Viewpoint, pointer: Pointer) -> Answer | None:
        """The draft that a drag or a tap on a measured table stands for, legal if it can be."""
        return viewpoint.draft

    def panels(self, field: B, seat: int | None) -> tuple[Panel, ...]:
        raise NotImplementedError

    def status(self, field: B) -> str:
        """Where the game stands, in a few words: "Round 3"."""
        raise NotImplementedError
