"""What any measured table is drawn with. Lengths are inches unless they are called pixels.

Nothing here has a look: each node carries the `style` that it is given, and those classes that its
docstring names, for the game's stylesheet to paint.
"""

import math
from collections.abc import Iterable, Sequence
from functools import lru_cache

from wartable.scene.nodes import Box, Disc, Group, Hotspot, Node, Path, Text
from wartable.tabletop import (
    Circle,
    Obstacle,
    Point,
    Polygon,
    Rectangle,
    Zone,
    ahead,
    along,
    bearing,
    first_within,
    turn,
)

Frame = tuple[float, float, float, float]
"""Left, top, right and bottom."""

GRIP_PIXELS = 40
_LETTER_WIDTH = 0.58
"""Of an average bold letter, as a share of the font size."""
_PADDING = 0.7
_MOST_PIPS = 12
_ARROW = Path("M8 0L-2 -7V-3H-8V3H-2V7Z", style="glyph")


def backdrop(width: float, height: float, spacing: float) -> tuple[Node, ...]:
    """The table (`table`), and lines (`grid`) every `spacing` from its north-west corner."""
    down = (f"M{spacing * n:g} 0V{height:g}" for n in range(1, math.ceil(width / spacing)))
    across = (f"M0 {spacing * n:g}H{width:g}" for n in range(1, math.ceil(height / spacing)))
    return Box(0, 0, width, height, style="table"), Path("".join((*down, *across)), style="grid")


def outline(shape: Zone, style: str) -> Node:
    """A zone or an obstacle."""
    if isinstance(shape, Circle):
        return ring(shape.centre, shape.radius, style)
    if isinstance(shape, Rectangle):
        width, height = shape.right - shape.left, shape.bottom - shape.top
        return Box(shape.left, shape.top, width, height, style=style)
    return Path(f"{_through(shape.corners)}Z", style=style)


def ring(centre: Point, radius: float, style: str) -> Node:
    return Disc(round(centre[0], 3), round(centre[1], 3), radius, style=style)


def sector(centre: Point, middle: float, width: float, radius: float, style: str) -> Node:
    """An arc of fire, `width` degrees wide about the heading `middle`."""
    if width >= 360:
        return ring(centre, radius, style)
    first, last = (ahead(centre, middle + side * width / 2, radius) for side in (-1, 1))
    return Path(f"{_through((centre, first))}{_arc(radius, last, large=width > 180)}Z", style=style)


def line(points: Sequence[Point], style: str) -> Node:
    return Path(_through(points), style=style)


def blob(corners: Sequence[Point], style: str) -> Node:
    """A closed curve that rounds off a polygon."""
    following = (*corners[1:], corners[0])
    bends = (f"Q{_xy(a)} {_xy(along(a, b, 0.5))}" for a, b in zip(corners, following, strict=True))
    return Path(f"M{_xy(along(corners[-1], corners[0], 0.5))}{''.join(bends)}Z", style=style)


def lane(start: Point, end: Point, radius: float, style: str) -> Node:
    """All the table that a moving base covers."""
    heading = bearing(start, end)
    a, b = (ahead(point, heading - 90, radius) for point in (start, end))
    c, d = (ahead(point, heading + 90, radius) for point in (end, start))
    return Path(f"{_through((a, b))}{_arc(radius, c)}L{_xy(d)}{_arc(radius, a)}Z", style=style)


def arrow(start: Point, end: Point, style: str) -> Node:
    """A `shaft`, and a `head` that keeps its size on screen. One of no length draws nothing."""
    if start == end:
        return Group((), style=style)
    tip = Path("M0 0L-10 -5L-7 0L-10 5Z", style="head")
    head = Group((tip,), *end, angle=bearing(start, end), pixels=True)
    return Group((line((start, end), "shaft"), head), style=style)


def shadows(eye: Point, obstacles: Iterable[Obstacle], reach: float, style: str) -> Node:
    """What is within `reach` of `eye`, and inside or behind an obstacle.

    It is one path, so a translucent fill is no darker where two shadows cross.
    """
    parts = (
        _round_shadow(eye, each, reach)
        if isinstance(each, Circle)
        else _flat_shadows(eye, each, reach)
        for each in obstacles
    )
    return Path("".join(parts), style=style)


def label(at: Point, text: str, style: str = "", *, below: float = 0, size: float = 12) -> Group:
    """A `label`: `text` on a `plate`. `size`, and how far `below` the point it is, are pixels."""
    width, height = label_width(text, size), size * 1.5
    room = width - size * _PADDING
    plate = Box(-width / 2, below - height / 2, width, height, height / 3, style="plate")
    words = Text(0, below, text, size, "middle", fit=room)
    return Group((plate, words), *at, pixels=True, style=f"label {style}".strip())


def label_width(text: str, size: float) -> float:
    """In pixels."""
    return (len(text) * _LETTER_WIDTH + _PADDING) * size


def grip(
    at: Point,
    face: Sequence[Node] = (),
    style: str = "",
    *,
    offset: Point = (0, 0),
    handle: str = "",
    hotspot: Hotspot | None = None,
    tooltip: str = "",
) -> Group:
    """A `grip` to drag or tap, `offset` pixels from a point, with a `face` drawn in pixels.

    It lies on a `touch` disc that is large enough for a finger: give that a transparent fill.
    """
    touch = Disc(0, 0, GRIP_PIXELS / 2, style="touch")
    button = Group((touch, *face), *offset, handle=handle, hotspot=hotspot, tooltip=tooltip)
    return Group((button,), *at, pixels=True, style=f"grip {style}".strip())


def knob(heading: float) -> tuple[Node, ...]:
    """A face for a grip: a `knob` with a `glyph` of an arrow."""
    return Disc(0, 0, 12, style="knob"), Group((_ARROW,), angle=heading % 360, scale=0.85)


@lru_cache(maxsize=256)
def gauge(radius: float, left: int, full: int, style: str) -> tuple[Node, ...]:
    """A ring with an arc for each point, clockwise from the top. Those that are gone are `lost`."""
    step, apart = 360 / full, 7 if full <= _MOST_PIPS else 0
    arcs = [
        f"M{_xy(ahead((0, 0), 270 + pip * step + apart, radius))}"
        + _arc(radius, ahead((0, 0), 270 + (pip + 1) * step - apart, radius), large=full == 1)
        for pip in range(full)
    ]
    kept, lost = "".join(arcs[:left]), "".join(arcs[left:])
    return Path(kept, style=style), Path(lost, style=f"{style} lost")


def framing(points: Iterable[Point], margin: float, bounds: Frame | None = None) -> Frame:
    """The box round some points with a `margin` to spare, cut down to `bounds`."""
    xs, ys = zip(*points, strict=True)
    left, top, right, bottom = bounds or (-math.inf, -math.inf, math.inf, math.inf)
    return (
        round(max(left, min(xs) - margin), 2),
        round(max(top, min(ys) - margin), 2),
        round(min(right, max(xs) + margin), 2),
        round(min(bottom, max(ys) + margin), 2),
    )


def _round_shadow(eye: Point, circle: Circle, reach: float) -> str:
    apart, radius = math.dist(eye, circle.centre), circle.radius
    if apart <= radius or apart - radius >= reach:
        return ""
    # The shadow is widest at the tangents, or where the rim leaves `reach` if that comes first.
    side = min(reach, math.sqrt(apart**2 - radius**2))
    spread = math.degrees(math.acos(min(1, (apart**2 + side**2 - radius**2) / (2 * apart * side))))
    middle = bearing(eye, circle.centre)
    first, last = ahead(eye, middle - spread, side), ahead(eye, middle + spread, side)
    return f"{_behind(eye, first, last, reach)}{_arc(radius, first)}Z"


def _flat_shadows(eye: Point, polygon: Polygon, reach: float) -> str:
    parts = []
    for a, b in polygon.edges():
        enters, leaves = first_within(a, b, eye, reach), first_within(b, a, eye, reach)
        if enters is not None and leaves is not None:
            first, last = along(a, b, enters), along(b, a, leaves)
            if turn(bearing(eye, first), bearing(eye, last)) < 0:
                first, last = last, first
            parts.append(f"{_behind(eye, first, last, reach)}Z")
    return "".join(parts)


def _behind(eye: Point, first: Point, last: Point, reach: float) -> str:
    """From `first` out to `reach`, clockwise round the eye, and back in to `last`."""
    start, end = (ahead(eye, bearing(eye, point), reach) for point in (first, last))
    return f"{_through((first, start))}{_arc(reach, end)}L{_xy(last)}"


def _arc(radius: float, end: Point, *, large: bool = False) -> str:
    """Clockwise."""
    return f"A{radius:g} {radius:g} 0 {large:d} 1 {_xy(end)}"


def _through(points: Iterable[Point]) -> str:
    return "M" + "L".join(map(_xy, points))


def _xy(point: Point) -> str:
    return f"{round(point[0], 3):g} {round(point[1], 3):g}"
