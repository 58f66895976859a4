"""Ships and scenery as nodes."""

from zlib import crc32

from wartable.games.swarm.state import Battle, Scenery, Ship
from wartable.games.swarm.wording import SIDES, figures_line, kind_name, whose_figures
from wartable.scene import Disc, Group, Hotspot, Node, Path, Sprite, table

_TOUCH_PIXELS = 16


def ship_node(
    battle: Battle,
    piece: str,
    style: str = "",
    hotspot: Hotspot | None = None,
    handle: str = "",
) -> Group:
    ship, full = battle.ships[piece], battle.profile(piece).hull
    children: list[Node] = [
        Disc(0, 0, ship.radius, style="base"),
        *table.gauge(round(ship.radius * 0.94, 3), ship.hull, full, "hull"),
    ]
    if ship.braced:
        children.append(Disc(0, 0, ship.radius + 0.14, style="brace"))
    children.append(Group(_body(ship), angle=ship.heading, id=f"{piece}-body"))
    if hotspot:
        children.append(Group((Disc(0, 0, _TOUCH_PIXELS, style="touch"),), pixels=True))
    style = f"ship seat-{ship.seat} {SIDES[ship.seat]} {ship.status} {style}".strip()
    tooltip = "" if hotspot else described(battle, piece)
    return Group(
        tuple(children),
        *ship.at,
        id=piece,
        style=style,
        hotspot=hotspot,
        handle=handle,
        tooltip=tooltip,
    )


def ship_tag(battle: Battle, piece: str) -> Group:
    """Apart from the ship, so that no other ship covers it."""
    ship = battle.ships[piece]
    text = f"{piece} ✓" if ship.status == "activated" else piece
    tag = table.label((0, ship.radius), text, below=8, size=10)
    return Group((tag,), *ship.at, id=f"{piece}-tag", style=f"tag seat-{ship.seat} {ship.status}")


def ghost(ship: Ship, style: str, handle: str = "") -> Group:
    """A ship where it would be."""
    children: tuple[Node, ...] = (Disc(0, 0, ship.radius, style="base"), *_body(ship))
    if handle:
        children += (table.grip((0, 0)),)
    style = f"{style} seat-{ship.seat} {SIDES[ship.seat]}"
    tooltip = f"Drag to move {ship.label}" if handle else ""
    return Group(
        children, *ship.at, angle=ship.heading, style=style, handle=handle, tooltip=tooltip
    )


def described(battle: Battle, piece: str) -> str:
    ship, rules = battle.ships[piece], battle.rules
    return (
        f"{ship.label}, {condition(battle, piece)}. "
        f"{figures_line(rules, ship.type)} ({whose_figures(rules)})"
    )


def condition(battle: Battle, piece: str) -> str:
    ship = battle.ships[piece]
    marks = ("braced",) * ship.braced + ("activated",) * (ship.status == "activated")
    return ", ".join((f"Hull {ship.hull} of {battle.profile(piece).hull}", *marks))


def scenery_node(
    piece: str, scenery: Scenery, style: str = "", hotspot: Hotspot | None = None, handle: str = ""
) -> Group:
    radius = scenery.shape.radius
    art = Sprite(f"swarm-{scenery.kind}", 0, 0, 2 * radius, 2 * radius)
    children: list[Node] = [
        Disc(0, 0, radius, style="rim"),
        Group((art,), angle=crc32(piece.encode()) % 360),
    ]
    if piece:
        holder = "" if scenery.holder is None else f" ⚑ {SIDES[scenery.holder][0].upper()}"
        children.append(table.label((0, radius), piece + holder, size=10))
    held = "" if scenery.holder is None else f" held seat-{scenery.holder}"
    style = f"scenery {scenery.kind}{held} {style}".strip()
    return Group(
        tuple(children),
        *scenery.shape.centre,
        id=piece,
        style=style,
        hotspot=hotspot,
        handle=handle,
        tooltip=f"{kind_name(scenery.kind).capitalize()} {piece}".strip(),
    )


def _body(ship: Ship) -> tuple[Node, ...]:
    """The artwork and the mark on the bow, both heading east."""
    radius, width = ship.radius, ship.radius * 1.7
    bow = Path(f"M{radius + 0.24:g} 0l-.24 -.17v.34z", style="bow")
    return Sprite(f"swarm-{ship.type}", 0, 0, width, width), bow
