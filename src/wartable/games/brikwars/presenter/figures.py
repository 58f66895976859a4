"""Minifigs as nodes. The table is seen from above and a little south, so they stand up on it."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from wartable.games.brikwars.armory import Gear
from wartable.games.brikwars.pieces import NOBODY, RADIUS, Unit
from wartable.games.brikwars.profiles import gear_of
from wartable.games.brikwars.tables import Rules
from wartable.scene import Box, Disc, Group, Node, Shape, Sprite, Text, table
from wartable.tabletop import Point, ahead, direction

LEAST_ZOOM: dict[Shape, float] = {"wide": 23, "tall": 19}
"""Pixels to the inch, below which a minifig is drawn larger than life."""

TEXT_SCALE: dict[Shape, float] = {"wide": 1.15, "tall": 1}

_SHEET = 2.5
"""The inches that the sprite of any part of a minifig covers."""

_GIRTH = 1.15
_CROWN = -1.35
_BADGE = 0.46
_GRIP_PIXELS = 30
_WORN = {"plate-armor": "plate", "visor-helmet": "visor"}
_OVER = {"burning": "flames", "entangled": "tangle"}
"""By mark. Any other mark that has a caption shows as a badge."""

_PICTURES = {
    "pistols": "pistol",
    "rifles": "rifle",
    "death-guns": "cannon",
    "archery": "bow",
    "blades": "sword",
    "spears": "spear",
    "axes": "axe",
    "bludgeons": "club",
    "whips": "whip",
    "thrown": "star",
    "missile": "missile",
    "quiver": "kit",
    **dict.fromkeys(("grenade", "bomb", "charge", "cannonball", "firebomb", "rocks"), "grenade"),
    **dict.fromkeys(("potions", "fire-weapons", "container"), "flask"),
    **dict.fromkeys(("flamethrower", "plasmagun"), "flamer"),
    **dict.fromkeys(("sling", "bolo", "net"), "whip"),
    **dict.fromkeys(("torch", "lighter"), "torch"),
    **dict.fromkeys(("shield", "big-shield"), "shield"),
    **{key: key for key in ("crossbow", "lightsaber", "chainsaw", "banner")},
}
"""By a kind of gear, or else its group."""

_BEASTS = {
    "riding-horse": "horse",
    "draft-horse": "horse",
    "creature": "horse",
    "green-thing": "ooze",
}
"""By type."""

_UPRIGHT = ("shield", "banner")


def part(name: str, x: float = 0, y: float = 0, size: float = _SHEET, style: str = "") -> Sprite:
    return Sprite(f"brikwars-{name}", round(x, 2), round(y, 2), size, size, style=style)


def picture_of(gear: Gear) -> str:
    return _PICTURES.get(gear.key) or _PICTURES.get(gear.group, "kit")


def livery(unit: Unit) -> str:
    return "bystander" if unit.seat == NOBODY else f"seat-{unit.seat}"


@lru_cache(maxsize=4096)
def figure(
    rules: Rules,
    unit: Unit,
    shape: Shape,
    badges: tuple[str, ...] = (),
    lift: float = 0,
    tag: str = "",
) -> Group:
    """On a base at the origin, whose point shows its facing. `lift` is how far aloft it is."""
    base = Group(
        (part("base"),), angle=round(unit.facing), style="lying" * (unit.posture == "prone")
    )
    side = -1 if direction(unit.facing)[0] > 0 else 1
    pins = (part(name, side * 0.5, -0.85 + n * 0.42, _BADGE) for n, name in enumerate(badges))
    posed = Group(model(rules, unit), style="model")
    body = Group((posed,), y=-round(min(lift / 3, 1), 2), scale=_GIRTH)
    words = [Text(0, 0.78, tag, 0.46, "middle", style="tag")] if tag else []
    touch = Box(-0.35, _CROWN, 0.7, -_CROWN, style="touch")
    nodes: tuple[Node, ...] = (Disc(0, 0, 0.66, style="halo"), base, body, *pins, *words)
    return Group(
        nodes if unit.posture == "prone" else (touch, *nodes), least_zoom=LEAST_ZOOM[shape]
    )


def model(rules: Rules, unit: Unit) -> tuple[Node, ...]:
    """One that lies down has its head toward its facing."""
    marks = {mark.trait for mark in unit.marks} | {
        mark.trait for item in unit.gear for mark in item.marks
    }
    over = [part(name, 0, -0.15, style=name) for mark, name in _OVER.items() if mark in marks]
    if beast := _BEASTS.get(unit.type):
        sprite = part(beast, style="mirrored" * _looks_west(unit))
        return Group((sprite,), angle=90 * (unit.posture == "prone")), *over
    person, arms = tuple(_person(unit, "burning" in marks)), tuple(_arms(rules, unit))
    if unit.posture == "prone":
        lying = Group((Group(person, y=0.5),), angle=round(unit.facing + 90), scale=0.92)
        daze = (
            [part(("stars", "snore")[unit.stun - 1], 0, -0.55, style="daze")] if unit.stun else []
        )
        x, y = ahead((0, 0.28), unit.facing + (-40 if _looks_west(unit) else 40), 0.5)
        return Group(arms, round(x, 2), round(y, 2)), lying, *over, *daze
    over += [part("stars", 0, -1.05, style="daze")] if unit.stun else []
    nodes = (*arms, *person) if _looks_away(unit) else (*person, *arms)
    return (Group((*nodes, *over), y=0.2),) if unit.posture == "sitting" else (*nodes, *over)


def head(unit: Unit) -> tuple[Node, ...]:
    """All that shows of one who is under a hatch."""
    face = (("keen", "fierce")[unit.army % 2], "dizzy", "asleep")[unit.stun]
    hat = [part(f"hat-{unit.army}")] if unit.army != NOBODY else []
    return Box(-0.24, -1, 0.48, 0.41, 0.12, style="skull"), part(f"face-{face}"), *hat


def over_head(at: Point, shape: Shape, nodes: Sequence[Node], style: str = "notes") -> Group:
    """Nodes in pixels, from the top of a minifig however much it is enlarged."""
    held = Group(tuple(nodes), y=_CROWN, scale=TEXT_SCALE[shape], pixels=True)
    return Group((held,), *at, least_zoom=LEAST_ZOOM[shape], style=style)


def turning_grip(at: Point, heading: float, handle: str, tooltip: str) -> Group:
    rim, offset = ahead(at, heading, RADIUS * 1.6), ahead((0, 0), heading, _GRIP_PIXELS)
    return table.grip(rim, table.knob(heading), offset=offset, handle=handle, tooltip=tooltip)


def _looks_west(unit: Unit) -> bool:
    return direction(unit.facing)[0] < -0.01


def _looks_away(unit: Unit) -> bool:
    return unit.posture != "prone" and direction(unit.facing)[1] < -0.75


def _person(unit: Unit, alarmed: bool) -> Iterator[Node]:
    kinds = {item.kind for item in unit.gear}
    gaze = 0 if unit.posture == "prone" else direction(unit.facing)[0] * 0.06
    if kinds & {"jetpack"} or any(mark.trait == "flight-potion" for mark in unit.marks):
        yield part("wings")
    yield part("sitting" if unit.posture == "sitting" else "standing")
    if not _looks_away(unit):
        mood = "alarmed" if alarmed else "fierce" if unit.army % 2 else "keen"
        yield part(f"face-{(mood, 'dizzy', 'asleep')[unit.stun]}", gaze)
    yield from (part(name) for kind, name in _WORN.items() if kind in kinds)
    if unit.army != NOBODY and "no-helmet" not in kinds:
        yield part(f"hat-{unit.army}")
    if unit.seat != NOBODY:
        yield part(f"side-{unit.seat}", 0, -0.44, 0.24)


def _arms(rules: Rules, unit: Unit) -> Iterator[Node]:
    held = [picture_of(gear_of(rules, item)) for item in unit.gear if item.held]
    west, facing = _looks_west(unit), round(unit.facing)
    flipped = "flipped" * west
    aimed = [name for name in held if name not in _UPRIGHT]
    for place, name in enumerate(aimed or ["fists"] * (not held)):
        sprites = (name,) if name == "fists" else (name, "hand")
        nodes = tuple([part(each, style=flipped) for each in sprites])
        yield Group(nodes, y=-0.28, angle=facing + place * (35 if west else -35))
    for name in held:
        if name in _UPRIGHT:
            yield part(name, 0, -0.3, style="" if west else "mirrored")
