"""Civilians and wildlife in the battlefield editor. What it does not show of one is kept whole."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any

import msgspec
from msgspec.structs import replace

from wartable.engine.pieces import plain
from wartable.forces.force import Gear
from wartable.games.brikwars.armory import armory
from wartable.games.brikwars.field.layout import WIDEST_HOME, Bystander
from wartable.games.brikwars.folk.hiring import is_folk
from wartable.games.brikwars.pieces import RADIUS
from wartable.games.brikwars.rows import MOST_TEKLEVEL
from wartable.games.brikwars.tables import Rules
from wartable.games.brikwars.troop_types import troop_types
from wartable.titles.mapmaker import Attribute, Figure, Layer, Look, Tool

LAYER = "civilian"
MINIFIG = "M12 5a3 3 0 100 6 3 3 0 000-6zM7 19l1.5-6h7l1.5 6z"

_BEAST = "M6 18v-6h9l1-5 3 2-1 3v6M6 12l-2-2M9 18v-3h6"
_LOOKS = {
    "riding-horse": ("#c8965a", _BEAST),
    "draft-horse": ("#a9784a", _BEAST),
    "creature": ("#9a9da3", _BEAST),
    "green-thing": ("#7cc45c", "M5 18c0-14 14-14 14 0zM12 11v2"),
}
_USUAL = Bystander((0, 0))
_SHOWN = ("type", "name", "facing", "teklevel", "home")


def layer(rules: Rules) -> Layer:
    kinds = tuple([key for key, line in troop_types(rules).items() if is_folk(line)])
    arms = [key for key, gear in armory(rules).items() if gear.use and key != "fists"]
    attributes = (
        Attribute("type", "Type", "choice", _USUAL.type, choices=kinds),
        Attribute("name", "Name", "text", ""),
        Attribute("facing", "Facing", "heading", _USUAL.facing),
        Attribute("weapon", "Weapon", "choice", "", choices=("", *arms), hint="None"),
        Attribute("teklevel", "TekLevel", "number", high=MOST_TEKLEVEL, hint="Usual"),
        Attribute("home", "Belligerent: home area (inches)", "number", 0, high=WIDEST_HOME),
    )
    return Layer(LAYER, "point", attributes)


def tools() -> Iterator[Tool]:
    for person in (
        _USUAL,
        replace(_USUAL, type="belligerent-person", gear=(Gear("club"),)),
        replace(_USUAL, type="abnormal-person", gear=(Gear("battleaxe"),)),
        replace(_USUAL, type="wolfen-rebel", gear=(Gear("club"),)),
        *(replace(_USUAL, type=kind) for kind in ("riding-horse", "creature", "green-thing")),
    ):
        figure = figure_of(person)
        yield Tool("People and animals", LAYER, figure.values, look(figure))


def figure_of(person: Bystander) -> Figure:
    values = {key: it for key in _SHOWN if (it := getattr(person, key)) != getattr(_USUAL, key)}
    first = person.gear[0] if person.gear else None
    if first and first == Gear(first.name.lower()) and " " not in first.name:
        values["weapon"], person = first.name, replace(person, gear=person.gear[1:])
    rest = {key: plain(it) for key in ("traits", "spec", "gear") if (it := getattr(person, key))}
    if rest:
        values["kit"] = msgspec.json.encode(rest).decode()
    return Figure(LAYER, (person.at,), values)


def entry_of(figure: Figure) -> Any:
    entry: dict[str, Any] = {}
    with suppress(msgspec.DecodeError):
        entry = msgspec.json.decode(str(figure.get("kit") or "{}"), type=dict[str, Any])
    if weapon := figure.get("weapon"):
        others = entry.get("gear")
        entry["gear"] = [weapon, *(others if isinstance(others, list) else ())]
    for key in _SHOWN:
        if figure.values.get(key) not in (None, "", getattr(_USUAL, key)):
            entry[key] = figure.values[key]
    return {"at": figure.points[0]} | entry if entry else figure.points[0]


def look(figure: Figure) -> Look:
    kind = str(figure.get("type") or _USUAL.type)
    colour, icon = _LOOKS.get(kind, ("#f4e9c9" if kind == _USUAL.type else "#ef7f76", MINIFIG))
    usual = "Civilian" if kind == _USUAL.type else kind.replace("-", " ").capitalize()
    return Look(figure.get("name") or usual, colour, radius=RADIUS, icon=icon)
