"""What a supernatural minifig wears. The symbols are in `powers/sprites.svg`."""

from collections.abc import Iterator

from wartable.games.brikwars.pieces import Unit
from wartable.games.brikwars.powers.designs import color_of, has_color
from wartable.games.brikwars.powers.equipment import CAPES, HATS, POOLS, TOKEN
from wartable.games.brikwars.profiles import gear_of
from wartable.games.brikwars.tables import Rules

Look = tuple[str, str]
"""A symbol and its style."""


def behind(rules: Rules, unit: Unit) -> Iterator[Look]:
    for item in [it for it in unit.gear if gear_of(rules, it).group == CAPES][:1]:
        color = color_of(rules, item) if has_color(rules, item.kind) else "hero"
        yield "little-cape" if item.kind == "little-cape" else "big-cape", f"cape-{color}"
    if any(mark.trait == "sp-armor" for mark in unit.marks):
        yield "ward", ""


def hat(rules: Rules, unit: Unit) -> str:
    return next((it.kind for it in unit.gear if gear_of(rules, it).group == HATS), "")


def has_amulet(rules: Rules, unit: Unit) -> bool:
    """A Token, or a talisman."""
    gear = [gear_of(rules, item) for item in unit.gear]
    return any(it.key == TOKEN or (it.group == POOLS and not it.bound) for it in gear)
