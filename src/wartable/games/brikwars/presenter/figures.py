"""Minifigs as nodes. The table is seen from above and a little south, so they stand up on it."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from wartable.games.brikwars.armory import Gear
from wartable.games.brikwars.civilizations.uniforms import hat_of, wears_black
from wartable.games.brikwars.looks import Look, look_name, looks
from wartable.games.brikwars.pieces import NOBODY, RADIUS, Unit, mark_of
from wartable.games.brikwars.presenter import regalia
from wartable.games.brikwars.profiles import gear_of
from wartable.games.brikwars.tables import Rules
from wartable.games.brikwars.troop_types import line_of, troop_type
from wartable.games.brikwars.unseen import STRANGER
from wartable.scene import Box, Disc, Group, Hotspot, Node, Shape, Sprite, Text, table
from wartable.tabletop import Point, ahead, direction

LEAST_ZOOM: dict[Shape, float] = {"wide": 23, "tall": 19}
"""Pixels to the inch, below which a minifig is drawn larger than life."""

TEXT_SCALE: dict[Shape, float] = {"wide": 1.15, "tall": 1}

_SHEET = 2.5
"""The inches that the sprite of any part of a minifig covers."""

_GIRTH = 1.15
_CROWN = -1.35
_BADGE = 0.52
_GRIP_PIXELS = 30
_WORN = {"plate-armor": "plate", "visor-helmet": "visor"}
_PACKED = {"cb-radio": "aerial", "telegraph-wire": "spool"}
"""On its back."""
_OVER = {"burning": "flames", "entangled": "tangle", "hed": "hed", "courier": "satchel"}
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
    **{key: key for key in ("grappling-hook-gun", "miniature-lasertorch")},
    "tools": "spanner",
    "wand": "wand",
    "wands": "wizards-staff",
    "cb-radio": "radio",
    "telegraph-wire": "reel",
    "carrier-pigeon": "pigeon",
    "signal-flares": "flares",
    **dict.fromkeys(("psiamp", "robohack-tool", "cloaking-device"), "gadget"),
    **{key: key for key in ("spraycan", "bugle", "medikit")},
    **dict.fromkeys(("grenade", "bomb", "charge", "cannonball", "firebomb", "rocks"), "grenade"),
    **dict.fromkeys(("potions", "fire-weapons", "container"), "flask"),
    **dict.fromkeys(("flamethrower", "plasmagun"), "flamer"),
    **dict.fromkeys(("sling", "bolo", "net"), "whip"),
    **dict.fromkeys(("torch", "lighter"), "torch"),
    **dict.fromkeys(("shield", "big-shield"), "shield"),
    **{key: key for key in ("crossbow", "lightsaber", "chainsaw", "banner")},
}
"""By a kind of gear, or else its group."""

_UPRIGHT = ("shield", "banner")


def part(name: str, x: float = 0, y: float = 0, size: float = _SHEET, style: str = "") -> Sprite:
    return Sprite(f"brikwars-{name}", round(x, 2), round(y, 2), size, size, style=style)


def picture_of(gear: Gear) -> str:
    return _PICTURES.get(gear.key) or _PICTURES.get(gear.group, "kit")


def look_of(rules: Rules, unit: Unit) -> Look:
    return looks()[look_name(line_of(rules, unit))]


def livery(unit: Unit) -> str:
    if unit.seat == NOBODY:
        return f"seat-{unit.army}" if mark_of(unit, STRANGER) else "bystander"
    return f"seat-{unit.seat}" + " black" * wears_black(unit)


@lru_cache(maxsize=4096)
def figure(
    rules: Rules,
    unit: Unit,
    shape: Shape,
    badges: tuple[str, ...] = (),
    lift: float = 0,
    tag: str = "",
    in_file: bool = False,
) -> Group:
    """On a base at the origin, whose point shows its facing. `lift` is how far aloft it is.

    The `tag` goes below it or, if it is `in_file`, behind its back.
    """
    base = Group(
        (part("base"),), angle=round(unit.facing), style="lying" * (unit.posture == "prone")
    )
    side = -1 if direction(unit.facing)[0] > 0 else 1
    pins = (part(name, side * 0.62, -0.85 + n * 0.48, _BADGE) for n, name in enumerate(badges))
    posed = Group(model(rules, unit), style="model")
    body = Group((posed,), y=-round(min(lift / 3, 1), 2), scale=_GIRTH)
    x, y = (side * 1.02, 0.3) if in_file else (0, 0.78)
    words = [Text(x, y, tag, 0.46, "middle", style="tag")] if tag else []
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
    look = look_of(rules, unit)
    arms = tuple(_arms(rules, unit))
    if look.beast:
        beast = part(look.beast, style="mirrored" * looks_west(unit)), *_trims(rules, unit, look)
        over += [part("stars", 0, -0.8, style="daze")] if unit.stun else []
        return Group(beast, angle=90 * (unit.posture == "prone"), scale=look.scale), *arms, *over
    person = tuple(_person(rules, unit, look, "burning" in marks))
    if unit.posture == "prone":
        lying = Group((Group(person, y=0.5),), angle=round(unit.facing + 90), scale=0.92)
        daze = (
            [part(("stars", "snore")[unit.stun - 1], 0, -0.55, style="daze")] if unit.stun else []
        )
        x, y = ahead((0, 0.28), unit.facing + (-40 if looks_west(unit) else 40), 0.5)
        return Group(arms, round(x, 2), round(y, 2)), lying, *over, *daze
    over += [part("stars", 0, -1.05, style="daze")] if unit.stun else []
    nodes = (*arms, *person) if _looks_away(unit) else (*person, *arms)
    drop = 0.2 if unit.posture == "sitting" else -look.rise
    if drop or look.scale != 1:
        return (Group((*nodes, *over), y=drop, scale=look.scale),)
    return *nodes, *over


def head(rules: Rules, unit: Unit) -> tuple[Node, ...]:
    """All that shows of one who is under a hatch."""
    face = (("keen", "fierce")[unit.army % 2], "dizzy", "asleep")[unit.stun]
    look = look_of(rules, unit)
    if whole := look.beast or look.body:
        return (part(whole, 0, -0.5, _SHEET / 2),)
    hat = look.dress or hat_of(unit) * (unit.army != NOBODY)
    worn = [part(hat)] if hat else []
    return Box(-0.24, -1, 0.48, 0.41, 0.12, style="skull"), part(f"face-{face}"), *worn


def over_head(at: Point, shape: Shape, nodes: Sequence[Node], style: str = "notes") -> Group:
    """Nodes in pixels, from the top of a minifig however much it is enlarged."""
    held = Group(tuple(nodes), y=_CROWN, scale=TEXT_SCALE[shape], pixels=True)
    return Group((held,), *at, least_zoom=LEAST_ZOOM[shape], style=style)


def at_side(at: Point, shape: Shape, nodes: Sequence[Node], side: int) -> Group:
    """As `over_head`, but from its west side for -1, and its east side for 1."""
    held = Group(tuple(nodes), side * 0.7, _CROWN / 3, scale=TEXT_SCALE[shape], pixels=True)
    return Group((held,), *at, least_zoom=LEAST_ZOOM[shape], style="notes")


def turning_grip(
    at: Point, heading: float, handle: str, tooltip: str, tap: Hotspot | None = None
) -> Group:
    rim, offset = ahead(at, heading, RADIUS * 1.6), ahead((0, 0), heading, _GRIP_PIXELS)
    face = table.knob(heading)
    return table.grip(rim, face, offset=offset, handle=handle, hotspot=tap, tooltip=tooltip)


def looks_west(unit: Unit) -> bool:
    return direction(unit.facing)[0] < -0.01


def _looks_away(unit: Unit) -> bool:
    return unit.posture != "prone" and direction(unit.facing)[1] < -0.75


def _person(rules: Rules, unit: Unit, look: Look, alarmed: bool) -> Iterator[Node]:
    """Only a plain one turns its back, since a dress is drawn from the front."""
    kinds = {item.kind for item in unit.gear}
    gaze = direction(unit.facing)[0] * 0.06 if unit.posture != "prone" and look.plain else 0
    if kinds & {"jetpack"} or any(mark.trait == "flight-potion" for mark in unit.marks):
        yield part("wings")
    yield from (part(name) for kind, name in _PACKED.items() if kind in kinds)
    yield from (part(name, style=style) for name, style in regalia.behind(rules, unit))
    yield from [part(look.behind)] if look.behind else ()
    yield part(look.body or ("sitting" if unit.posture == "sitting" else "standing"))
    if look.face and not (look.plain and _looks_away(unit)):
        fierce = unit.army != NOBODY and unit.army % 2
        mood = "alarmed" if alarmed else "fierce" if fierce else "keen"
        yield part(f"face-{(mood, 'dizzy', 'asleep')[unit.stun]}", gaze)
    yield from (part(name) for kind, name in _WORN.items() if kind in kinds)
    if look.dress:
        yield part(look.dress)
    if hat := regalia.hat(rules, unit):
        yield part(hat)
    elif look.plain and unit.army != NOBODY and "no-helmet" not in kinds:
        yield part(hat_of(unit))
    yield from [part("amulet")] * regalia.has_amulet(rules, unit)
    yield from _trims(rules, unit, look)
    if unit.seat != NOBODY:
        yield part(f"side-{unit.seat}", 0, -0.44 if look.face or look.dress else 0, 0.24)


def _trims(rules: Rules, unit: Unit, look: Look) -> Iterator[Node]:
    """A designed or modified troop flies a pennant, and shows what is better than printed."""
    own, printed = unit.training, troop_type(rules, unit.type)
    if not own or not printed.group:
        return
    yield part("pennant")
    better = {
        "armor": own.armor.points > printed.armor.points,
        "move": own.move > printed.move,
        "skill": own.skill.points > printed.skill.points,
    }
    yield from (part(f"trim-{name}") for name in better if better[name] and not look.beast)


def _arms(rules: Rules, unit: Unit) -> Iterator[Node]:
    held = [picture_of(gear_of(rules, item)) for item in unit.gear if item.held]
    west, facing = looks_west(unit), round(unit.facing)
    flipped = "flipped" * west
    aimed = [name for name in held if name not in _UPRIGHT]
    bare = not held and line_of(rules, unit).hands and not look_of(rules, unit).beast
    for place, name in enumerate(["fists"] if bare else aimed):
        sprites = (name,) if name == "fists" else (name, "hand")
        nodes = tuple([part(each, style=flipped) for each in sprites])
        yield Group(nodes, y=-0.28, angle=facing + place * (35 if west else -35))
    for name in held:
        if name in _UPRIGHT:
            yield part(name, 0, -0.3, style="" if west else "mirrored")
