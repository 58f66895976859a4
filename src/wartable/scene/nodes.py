"""A picture of the battlefield, as a tree that maps directly onto SVG.

x runs right and y down, in the scene's own units. Angles are degrees clockwise. `style` holds
classes from the game's `art/style.css`; the client adds `seat-0` to `seat-7`, which set the CSS
variable `--seat` to that seat's colour.
"""

from typing import Literal

from msgspec import Struct

from wartable.engine import Answer


class Hotspot(Struct, frozen=True, omit_defaults=True):
    """What pointing at a group does. `label` is its tooltip and its name for screen readers."""

    label: str
    draft: Answer | None = None
    """Becomes the answer that the player is composing. It may be incomplete."""
    send: bool = False
    """The draft is whole and routine, so it is sent without a confirmation."""
    focus: str | None = None
    """Comes back to the presenter as `Viewpoint.focus`."""
    drop: bool = False
    """Dropping a draggable group here counts as pointing at it."""
    key: str = ""
    """Typing this character counts as pointing at it. The table keeps digits and `FMRSU+=-?`."""
    handle: str = ""
    """In place of a `draft` that is too costly to work out for every hotspot: the presenter is
    sent a Pointer with this handle, whose place means nothing.
    """


class _Node(Struct, frozen=True, kw_only=True, omit_defaults=True, tag_field="type", tag=str.lower):
    style: str = ""


class Box(_Node, frozen=True):
    x: float
    y: float
    width: float
    height: float
    radius: float = 0


class Disc(_Node, frozen=True):
    x: float
    y: float
    radius: float


class Path(_Node, frozen=True):
    d: str
    """SVG path data."""


class Text(_Node, frozen=True):
    """One line, centred vertically on `y`. It is squeezed if it would be wider than `fit`."""

    x: float
    y: float
    text: str
    size: float
    anchor: Literal["start", "middle", "end"] = "start"
    fit: float | None = None


class Sprite(_Node, frozen=True):
    """The `<symbol>` with this id in the game's `art/sprites.svg`, centred on `x`, `y`."""

    symbol: str
    x: float
    y: float
    width: float
    height: float


class Group(_Node, frozen=True):
    """Nodes that move together. One with an `id` glides to its new place, and can be cued."""

    children: "tuple[Node, ...]"
    x: float = 0
    y: float = 0
    angle: float = 0
    scale: float = 1
    id: str = ""
    tooltip: str = ""
    hotspot: Hotspot | None = None
    draggable: bool = False
    handle: str = ""
    """On a measured table: dragging the group sends a Pointer with this name to the presenter."""
    pixels: bool = False
    """Its children are sized in screen pixels, whatever the zoom: labels, badges and grips."""
    least_zoom: float = 0
    """It is enlarged when one of its units would cover fewer pixels than this."""
    floors: tuple[int, int] | None = None
    """It has the attribute `data-off-floor` while the floor in view is outside these levels."""
    rides: str = ""
    """The id of a group whose walks it goes along with."""


Node = Box | Disc | Path | Text | Sprite | Group


class Floor(Struct, frozen=True):
    """A height at which a table can be cut open. The player picks one, whatever is going on."""

    level: int
    sign: str
    """For its button."""
    label: str


class Measured(Struct, frozen=True):
    """Marks a scene as a table in inches, which can be panned, zoomed and measured."""

    frame: tuple[float, float, float, float]
    """Left, top, right and bottom of what matters now. The camera follows it."""
    tap: str = ""
    """Tapping the bare table sends a Pointer with this handle."""
    dock: tuple[Node, ...] = ()
    """Drawn over the table in pixels, from the middle of the board's bottom edge, so y is negative.

    The camera does not move it.
    """
    dock_room: float = 0
    """Pixels at the bottom of the board that the camera keeps the frame out of."""
    box: str = ""
    """Drawing a rectangle sends one Pointer with this handle, when the rectangle is let go."""
    spotlight: tuple[tuple[float, float], ...] = ()
    """Whenever these points change, the camera moves as little as will bring them into view."""
    floors: tuple[Floor, ...] = ()
    """From the lowest up. The highest is in view at first."""
    floor: int | None = None
    """Whenever this changes to a level, that one comes into view."""


class View(Struct, frozen=True):
    """One of several tables in a game. Its button sends `focus`, as a Hotspot's does."""

    label: str
    focus: str
    shown: bool = False
    in_play: bool = False
    """The game is waiting on this table."""


class Favourite(Struct, frozen=True):
    """Part of an answer that a player may keep, to give again."""

    label: str
    detail: str
    values: Answer


class Shelf(Struct, frozen=True):
    """The player's favourites of one sort, which the client keeps for each game under `name`."""

    name: str
    label: str
    base: Answer
    """The draft to which a favourite's values are added."""
    needs: dict[str, list[str | int]]
    """A favourite is on offer now if its value for each of these keys is one of those listed."""
    current: Favourite | None = None
    """The draft, if it is worth keeping."""


class Scene(Struct, frozen=True):
    """The rectangle from (0, 0) to (`width`, `height`), which the client scales to fit."""

    width: float
    height: float
    nodes: tuple[Node, ...]
    measured: Measured | None = None
    views: tuple[View, ...] = ()
    guest: str = ""
    """Another game, whose sprites and stylesheet draw this scene. The page then has the classes
    `game-<guest>` and `host-<game>`.
    """
    colors: tuple[str, ...] = ()
    """Of the first seats, in place of the stylesheet's, all over the page."""
    shelf: Shelf | None = None


def place_id(at: tuple[float, float], radius: float = 0) -> str:
    """What a Cue calls a place where there is no node. A blast there fills `radius`."""
    return f"@{at[0]:.2f},{at[1]:.2f},{radius:g}"
