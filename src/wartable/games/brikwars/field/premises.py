"""Buildings in the battlefield editor. A plan is kept whole, though only some of it is shown."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any

import msgspec
from msgspec.structs import replace

from wartable.engine import BadInput
from wartable.engine.pieces import plain
from wartable.forces import force_from_data
from wartable.forces.force import Gear
from wartable.games.brikwars.buildings.cutting import runs_of
from wartable.games.brikwars.buildings.inspection import shape_faults
from wartable.games.brikwars.buildings.plans import Site
from wartable.games.brikwars.buildings.reading import read_plan
from wartable.games.brikwars.drafting.patterns import ready_made
from wartable.games.brikwars.field.layout import BUILDING_TYPES, Premises
from wartable.games.brikwars.rows import MOST_TEKLEVEL
from wartable.games.brikwars.tables import SEATS, Rules
from wartable.tabletop.measuring import rounded
from wartable.titles.mapmaker import Attribute, Figure, Layer, Look, Tool

_ICON = "M5 12l7-6 7 6M7 11v7h10v-7M11 18v-4h2v4"
_COLOURS = {"wall": "#5d574b", "door": "#e07b24", "window": "#8fd8ff"}
_CAP = 0.18
"""Inches by which the client draws a line past its ends."""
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
        Attribute("teklevel", "TekLevel", "number", high=MOST_TEKLEVEL, hint="Usual"),
        Attribute("owner", "Owner (0 for nobody)", "number", 0, high=SEATS[-1]),
    ),
)


def tools(rules: Rules) -> Iterator[Tool]:
    """Doors and windows are far out, so they stay in their walls at any size."""
    door, windows = Gear("door", spec={"x": 24}), [Gear("window", spec={"y": y}) for y in (-24, 24)]
    upper = Gear("story"), Gear("stairs"), Gear("ladder", spec={"story": 2})
    lookouts = [Gear("window", spec={"story": 2, "x": x}) for x in (-24, 24)]
    stone: dict[str, Any] = {"class": 3, "length": 4, "width": 4, "battlements": 2}
    manned = [
        each for each in ready_made() if each.unit.type in BUILDING_TYPES and each.unit.carries
    ]
    for each in (
        Premises((0, 0), name="House", gear=(door, *windows, Gear("ladder"))),
        Premises((0, 0), name="Tower", spec=stone, gear=(door, *upper, *lookouts)),
        Premises((0, 0), name="Gun pit", type="emplacement", spec={"class": 2}),
        *[
            Premises((0, 0), 0, unit.type, unit.name, 0, tl, unit.spec, unit.gear)
            for unit, _, tl in manned
        ],
    ):
        figure = figure_of(each)
        yield Tool("Buildings", LAYER.id, figure.values, look(figure, rules))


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


def look(figure: Figure, rules: Rules) -> Look:
    """Its ground story as it stands, or a plain mark if its plan cannot be read."""
    name, facing = figure.get("name") or "Building", figure.get("facing") or 0
    mark = Look(name, "#c9bfa8", radius=1, rise=0.3, icon=_ICON)
    entry = {key: it for key, it in entry_of(figure).items() if key in ("type", "spec", "gear")}
    try:
        (unit,) = force_from_data(
            {"game": "brikwars", "unit": [{"type": "building"} | entry]}
        ).units
        plan = read_plan(rules, MOST_TEKLEVEL, unit)[0] if unit.type in BUILDING_TYPES else None
    except BadInput:
        plan = None
    if plan is None or any(shape_faults(plan)):
        return mark
    site, runs, corners = Site((0, 0), facing), runs_of(plan, 1), plan.stories[0].corners
    if plan.kind == "wall":
        corners += corners[-2:0:-1]
    lines = [(_COLOURS["wall"], run.a, run.b) for run in runs]
    lines += [
        (_COLOURS[fitting.kind], run.at(start + _CAP), run.at(end - _CAP))
        for run in runs
        for start, end, fitting in run.openings
    ]
    return replace(
        mark,
        radius=plan.stories[0].diagonal / 2,
        rise=min(0.3 * len(plan.stories), 1),
        caption=name,
        outline=tuple([rounded(site.spot(each)) for each in corners]),
        details=tuple([(it, rounded(site.spot(a)), rounded(site.spot(b))) for it, a, b in lines]),
    )


def _whole(value: object) -> object:
    return int(value) if isinstance(value, float) and value.is_integer() else value
