"""Craft as nodes. Each is drawn at its true size, or larger if that would be too small to read."""

from collections.abc import Sequence
from functools import lru_cache

from wartable.games.brikspace.craft import Craft
from wartable.games.brikspace.presenter.sketch import Note
from wartable.scene import Disc, Group, Hotspot, Node, Shape, Sprite, table
from wartable.tabletop import Point, ahead, shifted

_PIXELS: dict[Shape, float] = {"wide": 1.25, "tall": 1}
_GRIP_PIXELS = 24
"""Between a craft's rim and the grip that turns it."""
_NOTE_PIXELS = 17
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
        tooltip=f"Drag to move {craft.name}" if handle else "",
    )


def tag(craft: Craft, shape: Shape, sides: Sequence[int], name: str) -> Group:
    """Its side and `name`, under it. It is apart from the craft, so that no other covers it."""
    words = table.label((0, 0), f"   {name}", below=9, size=10)
    left = -len(f"   {name}") * 2.9
    plate = Group(
        (*words.children, emblem(sides, craft.controller, left + 4, 9, 9)),
        y=craft.radius,
        pixels=True,
        style=words.style,
    )
    return _beside(craft, shape, (plate,), f"tag seat-{craft.controller}", f"{craft.id}-tag")


def notes_node(craft: Craft, shape: Shape, notes: Sequence[Note]) -> Group:
    labels = (
        table.label((0, -craft.radius), text, style, below=-11 - row * _NOTE_PIXELS, size=11)
        for row, (text, style) in enumerate(notes)
    )
    return _beside(craft, shape, tuple(labels), "notes")


def turning_grip(craft: Craft, shape: Shape, handle: str, tooltip: str) -> Group:
    grip = table.grip(
        ahead((0, 0), craft.facing, craft.radius),
        table.knob(craft.facing),
        offset=ahead((0, 0), craft.facing, _GRIP_PIXELS),
        handle=handle,
        tooltip=tooltip,
    )
    return _beside(craft, shape, (grip,), f"seat-{craft.controller}")


def drift(craft: Craft) -> Point:
    """Where its vector alone would take it."""
    return shifted(craft.at, craft.velocity)


def _beside(
    craft: Craft, shape: Shape, nodes: tuple[Node, ...], style: str, name: str = ""
) -> Group:
    """Nodes that keep to the rim of a craft, however much that is enlarged."""
    zoom = _least_zoom(craft.radius, shape)
    return Group(nodes, *craft.at, least_zoom=zoom, style=style, id=name)


def _least_zoom(radius: float, shape: Shape) -> float:
    """On a phone, a torpedo is then 14 pixels across and a mothership 39."""
    return round((4.5 + 10 * radius) * _PIXELS[shape] / radius, 1)


def _model(craft: Craft, shape: Shape, name: str) -> tuple[Node, ...]:
    radius = craft.radius
    health = (craft.hit_points, craft.full_hit_points) if craft.kind == "ship" else None
    art = Sprite(symbol(craft), 0, 0, *[round(radius * (1.8 if health else 2.3), 2)] * 2)
    body = Group((art,), angle=craft.facing, id=name)
    return (Group((*_base(radius, health), body), least_zoom=_least_zoom(radius, shape)),)


@lru_cache(maxsize=256)
def _base(radius: float, health: tuple[int, int] | None) -> tuple[Node, ...]:
    touch = Disc(0, 0, round(radius + 0.2, 2), style="touch")
    rim = table.gauge(radius, *health, "hull") if health else ()
    return touch, Disc(0, 0, radius, style="base"), *rim
