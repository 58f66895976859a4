"""A card's table of attacks."""

from collections.abc import Iterable

from wartable.cards import Table
from wartable.games.brikwars.combat.previews import described
from wartable.games.brikwars.designs import Mount
from wartable.games.brikwars.melee.arms import IMPROVISED
from wartable.games.brikwars.robots.limbs import FOOT, HAND, LIMB
from wartable.games.brikwars.siege import stock
from wartable.games.brikwars.siege.modes import is_fixed
from wartable.games.brikwars.strikes import Mode

_HEADS = ("Attack", "Mount", "Range", "UR", "Damage")
_THROWN = ("blades", "spears", "axes")
_BEARINGS = {0: "front", 90: "right", 180: "rear", 270: "left"}


def is_listed(mode: Mode) -> bool:
    """Anything at all can be swung or thrown, and a card has no room to say so of each."""
    return mode.style != IMPROVISED and (mode.style != "thrown" or mode.gear.group in _THROWN)


def attack_table(modes: Iterable[Mode]) -> Table:
    """Attacks that are alike share a row, which counts them if they are mounted."""
    mounts: dict[tuple[str, ...], set[object]] = {}
    for mode in filter(is_listed, modes):
        post = mode.post
        mounts.setdefault(_row(mode), set()).add(post and (post.machine, post.item.id))
    rows = [
        (f"{len(each)} × " * (len(each) > 1) + name, *rest)
        for (name, *rest), each in mounts.items()
    ]
    return Table(_HEADS, tuple(rows))


def length(inches: float) -> str:
    return f"{round(inches, 2):g}″"


def _row(mode: Mode) -> tuple[str, ...]:
    damage = " + ".join(map(described, mode.parts)) or "special"
    if mode.gear.group == stock.DRIVER:
        damage += " a Blok"
    if cap := max([part.cap for part in mode.parts], default=0):
        damage += f", at most {cap}"
    if mode.shots > 1:
        damage += f", {mode.shots} shots"
    reach = "≤ " * (mode.delivery == "throw") + length(mode.reach)
    return mode.label, _mount(mode), "drop" if _is_bomb(mode) else reach, str(mode.ur), damage


def _is_bomb(mode: Mode) -> bool:
    return bool(mode.post) and mode.gear.group == stock.BOMB


def _mount(mode: Mode) -> str:
    if mode.post is None or _is_bomb(mode):
        return ""
    mount = mode.post.item.mount or Mount()
    if mount.on or mode.post.item.kind in (LIMB, HAND, FOOT):
        return "limb"
    if mount.turret:
        return "turret"
    bearing = round(mount.bearing) % 360
    ram = mode.gear.group == stock.BLADE and is_fixed(mount)
    return _BEARINGS.get(bearing, f"{bearing}°") + " ram" * ram
