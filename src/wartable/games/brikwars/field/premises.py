"""Buildings in the battlefield editor. A plan is kept whole, though only some of it is shown."""

import math
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

import msgspec

from wartable.engine.pieces import plain
from wartable.forces.force import Gear
from wartable.games.brikwars.field.layout import Premises
from wartable.games.brikwars.tables import SEATS
from wartable.titles.mapmaker import Attribute, Figure, Layer, Look, Tool

_ICON = "M5 12l7-6 7 6M7 11v7h10v-7M11 18v-4h2v4"
_SHOWN = ("class", "length", "width")
_PLAIN = ("type", "name", "facing", "owner", "teklevel")

LAYER = Layer(
    "building",
    "point",
    (
        Attribute("name", "Name", "text", ""),
        Attribute("facing", "Front", "heading", 0),
        Attribute("class", "Class", "number", low=1, high=5, hint="1"),
        Attribute("length", "Length (inches)", "number", low=1, high=48, hint="Usual"),
        Attribute("width", "Width (inches)", "number", low=2, high=48, hint="Usual"),
        Attribute("owner", "Owner (0 for nobody)", "number", 0, high=SEATS[-1]),
    ),
)


def tools() -> Iterator[Tool]:
    """Doors and windows are far out, so they stay in their walls at any size."""
    door, windows = Gear("door", spec={"x": 24}), [Gear("window", spec={"y": y}) for y in (-24, 24)]
    upper = Gear("story"), Gear("stairs"), Gear("ladder", spec={"story": 2})
    lookouts = [Gear("window", spec={"story": 2, "x": x}) for x in (-24, 24)]
    stone: dict[str, Any] = {"class": 3, "length": 4, "width": 4, "battlements": 2}
    for each in (
        Premises((0, 0), name="House", gear=(door, *windows, Gear("ladder"))),
        Premises((0, 0), name="Tower", spec=stone, gear=(door, *upper, *lookouts)),
        Premises((0, 0), name="Gun pit", type="emplacement", spec={"class": 2}),
    ):
        figure = figure_of(each)
        yield Tool("Buildings", LAYER.id, figure.values, look(figure))


def figure_of(premises: Premises) -> Figure:
    shown = {key: it for key in _SHOWN if isinstance(it := premises.spec.get(key), int)}
    spec = {key: value for key, value in premises.spec.items() if key not in shown}
    plan = msgspec.json.encode({"spec": spec, "gear": plain(premises.gear)}).decode()
    values = {key: getattr(premises, key) for key in _PLAIN}
    return Figure(LAYER.id, (premises.at,), values | shown | {"plan": plan})


def entry_of(figure: Figure) -> dict[str, Any]:
    """Whatever is wrong with it is left for the reader of `[start]` to name."""
    plan: dict[str, Any] = {"gear": figure.get("plan")}
    with suppress(msgspec.MsgspecError, RecursionError):
        plan = msgspec.json.decode(str(figure.get("plan") or "{}"), type=dict[str, Any])
    shown = {key: _whole(it) for key in _SHOWN if (it := figure.get(key)) is not None}
    if isinstance(spec := plan.get("spec", {}), dict):
        plan["spec"] = spec | shown
    entry = {key: _whole(figure.get(key)) for key in _PLAIN} | plan
    usual = {"type": "building", "name": "", "facing": 0, "owner": 0, "spec": {}, "gear": []}
    changed = {key: it for key, it in entry.items() if it not in (None, usual.get(key))}
    return {"at": figure.points[0]} | changed


def look(figure: Figure) -> Look:
    usual = (3, 3) if figure.get("type") == "emplacement" else (6, 4)
    sides = [figure.get(key) for key in ("length", "width")]
    size = [it if isinstance(it, int | float) else usual[n] for n, it in enumerate(sides)]
    name, radius = figure.get("name") or "Building", math.hypot(*size) / 2
    return Look(name, "#c9bfa8", radius=radius, rise=0.3, arrow=figure.get("facing"), icon=_ICON)


def _whole(value: object) -> object:
    return int(value) if isinstance(value, float) and value.is_integer() else value
