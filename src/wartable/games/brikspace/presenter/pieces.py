"""Craft as nodes. A base has its true size, and the model on it is enlarged until it is legible."""

from collections.abc import Sequence
from functools import lru_cache

from wartable.games.brikspace.craft import Craft
from wartable.scene import Box, Disc, Group, Hotspot, Node, Path, Shape, Sprite, Text, table
from wartable.tabletop import ahead

TEXT_SCALE: dict[Shape, float] = {"wide": 1.15, "tall": 1}
GRIP_PIXELS = 24
"""Between a model and the middle of the grip that turns it."""

_MODEL_SCALE: dict[Shape, float] = {"wide": 1.3, "tall": 1}
_OVERHANG = 1.2
"""A model is this many times as wide as its base."""
_BAR_PIXELS, _PIP_PIXELS, _LETTER_PIXELS = 36, 4.5, 5.4
_TORPEDO_ART = ("frag-torpedo", "heavy-torpedo", "anti-matter-torpedo", "mine")


def symbol(craft: Craft) -> str:
    named = craft.kind == "ship" or craft.type in _TORPEDO_ART
    return f"brikspace-{craft.type if named else craft.kind}"


def emblem(sides: Sequence[int], seat: int, x: float, y: float, size: float) -> Sprite:
    """The shape that marks a seat's side. Allies share it."""
    return Sprite(f"brikspace-side-{sides.index(sides[seat])}", x, y, size, size)


def livery(craft: Craft) -> str:
    if craft.kind == "wreck":
        return "wreck"
    return f"{craft.kind} seat-{craft.controller}" + " dark" * (craft.owner % 2)


def model_pixels(craft: Craft, shape: Shape, zoom: float) -> float:
    """A model's radius on screen, at `zoom` pixels to the inch."""
    return _half(craft) * max(zoom, _least_zoom(craft, shape))


def craft_node(
    craft: Craft, shape: Shape, style: str, hotspot: Hotspot | None, *, draggable: bool
) -> Group:
    return Group(
        _model(craft, shape, f"{craft.id}-body"),
        *craft.at,
        id=craft.id,
        style=f"craft {livery(craft)} {style}".strip() + " disabled" * bool(craft.disabled),
        hotspot=hotspot,
        handle=craft.id if draggable else "",
    )


def ghost(craft: Craft, shape: Shape, handle: str = "", hotspot: Hotspot | None = None) -> Group:
    """A craft where it would be."""
    return Group(
        _model(craft, shape, ""),
        *craft.at,
        style=f"craft ghost {livery(craft)}" + " idle" * (not handle),
        handle=handle,
        hotspot=hotspot,
    )


def tag(craft: Craft, sides: Sequence[int], name: str, x: float, y: float) -> Group:
    """Its side, a brick for each hit point, and `name`, in pixels from the middle of their top."""
    width, bar = _bar(craft.hit_points, craft.full_hit_points)
    words = (Text(0, 16, name, 10, "middle"),) if name else ()
    return Group((emblem(sides, craft.controller, -width / 2 - 1, 5, 9), *bar, *words), x, y)


def tag_size(craft: Craft, name: str) -> tuple[float, float]:
    bar = _bar(craft.hit_points, craft.full_hit_points)[0] + 11
    return max(bar, len(name) * _LETTER_PIXELS), 22 if name else 10


def at_rim(
    craft: Craft, shape: Shape, heading: float, nodes: Sequence[Node], style: str, name: str = ""
) -> Group:
    """Nodes in pixels, from the edge of a model on the side `heading`."""
    x, y = ahead((0, 0), heading, _half(craft))
    held = Group(tuple(nodes), round(x, 3), round(y, 3), scale=TEXT_SCALE[shape], pixels=True)
    return _beside(craft, shape, held, style, name)


def turning_grip(
    craft: Craft, shape: Shape, handle: str, tooltip: str, tap: Hotspot | None = None
) -> Group:
    grip = table.grip(
        ahead((0, 0), craft.facing, _half(craft)),
        table.knob(craft.facing),
        offset=ahead((0, 0), craft.facing, GRIP_PIXELS),
        handle=handle,
        hotspot=tap,
        tooltip=tooltip,
    )
    return _beside(craft, shape, grip, f"seat-{craft.controller}")


def _beside(craft: Craft, shape: Shape, node: Node, style: str, name: str = "") -> Group:
    """It keeps to the edge of a model, however much that is enlarged."""
    return Group((node,), *craft.at, least_zoom=_least_zoom(craft, shape), style=style, id=name)


def _half(craft: Craft) -> float:
    return round(craft.radius * _OVERHANG, 3)


def _least_zoom(craft: Craft, shape: Shape) -> float:
    """On a phone, a torpedo is then 18 pixels long and a mothership 46."""
    return round((6.5 + 11 * craft.radius) * _MODEL_SCALE[shape] / _half(craft), 1)


def _model(craft: Craft, shape: Shape, name: str) -> tuple[Node, ...]:
    half = _half(craft)
    body = Group((Sprite(symbol(craft), 0, 0, 2 * half, 2 * half),), angle=craft.facing, id=name)
    halo = Disc(0, 0, round(half * 1.1, 3), style="halo")
    model = Group((halo, body), least_zoom=_least_zoom(craft, shape))
    return Disc(0, 0, craft.radius, style="base"), model


@lru_cache(maxsize=256)
def _bar(left: int, full: int) -> tuple[float, tuple[Node, ...]]:
    width = min(_BAR_PIXELS, full * _PIP_PIXELS)
    pitch, start = width / full, 5 - width / 2
    pips = [
        f"M{start + pip * pitch:.1f} 3h{pitch * 0.78:.1f}v4h{-pitch * 0.78:.1f}z"
        for pip in range(full)
    ]
    lost = f"M{start + left * pitch:.1f} 4.5H{start + width - 1:.1f}v1H{start + left * pitch:.1f}z"
    plate = Box(start - 1, 2, width + 1, 6, 1, style="plate")
    return width, (
        plate,
        Path("".join(pips[:left]), style="pips"),
        Path(lost * (left < full), style="lost"),
    )
