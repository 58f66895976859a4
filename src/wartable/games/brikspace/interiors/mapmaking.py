"""Deck plans in the battlefield editor. A plan is drawn anywhere on the table, at its own scale.

Walls, consoles, airlocks and room names belong to the floor that they are on, or else the nearest.
"""

import math
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from wartable.engine import Setup
from wartable.games.brikspace.interiors.plan import CONSOLE, THICKNESS
from wartable.games.brikspace.interiors.reading import DeckReader
from wartable.games.brikspace.tables import MOST_SHIPS
from wartable.tabletop import Point, Polygon
from wartable.titles.mapmaker import SEAT, Attribute, Figure, Layer, Look, Tool, Written

_FLOOR = "deck"
_SHIP = Attribute("ship", "Ship, by its place in the fleet", "number", 1, low=1, high=MOST_SHIPS)
LAYERS = (
    Layer(_FLOOR, "area", (Attribute(SEAT, "Player", "seat", 1), _SHIP)),
    Layer("airlock", "area"),
    Layer("wall", "line"),
    Layer("console", "point"),
    Layer("helm", "point"),
    Layer("room", "point", (Attribute("name", "Name", "text", "Bridge"),)),
)
NAMES = tuple(layer.id for layer in LAYERS)

_LOOKS = {
    "airlock": Look("Airlock", "#e9bb2d", "stripes"),
    "wall": Look("Wall", "#d5dbe9", radius=THICKNESS / 2, rise=0.15),
    "console": Look("Console", "#9fe6ff", radius=CONSOLE * 0.6, icon="M5 6h14v9H5zM8 19h8"),
    "helm": Look(
        "Helm",
        "#ffd23f",
        radius=CONSOLE * 0.7,
        icon="M12 7a5 5 0 1 0 .01 0M12 3v18M3 12h18M6 6l12 12M18 6L6 18",
    ),
}


def tools() -> Iterator[Tool]:
    for layer in LAYERS:
        values = {each.key: each.default for each in layer.settings if each.kind == "text"}
        yield Tool("Deck plans", layer.id, values, look(Figure(layer.id, (), values)))


def look(figure: Figure) -> Look:
    if figure.layer == "room":
        name = figure.get("name") or ""
        return Look("Room name", "#8a93ad", radius=0.4, icon="M7 7h10M12 7v11", caption=name)
    if figure.layer != _FLOOR:
        return _LOOKS[figure.layer]
    if SEAT not in figure.values:
        return Look("Deck", "#4d5670", "studs")
    name = f"Deck of player {figure.seat + 1}’s ship {figure.get('ship'):g}"
    return Look(name, "#4d5670", "studs", caption=name)


def figures(setup: Setup, decks: object) -> Iterator[Figure]:
    reader = DeckReader(setup)
    drawn = reader.decks(decks)
    if reader.faults:
        raise reader.refusal()
    for plan in drawn:
        if plan.floor:
            yield Figure(_FLOOR, plan.floor.corners, {SEAT: plan.seat + 1, "ship": plan.ship + 1})
        yield from (Figure("airlock", area.corners, {}) for area in plan.airlocks)
        yield from (Figure("wall", wall, {}) for wall in plan.walls)
        yield from (Figure("console", (at,), {}) for at in plan.consoles)
        yield from (Figure("helm", (at,), {}) for at in plan.helms)
        yield from (Figure("room", (room.at,), {"name": room.name}) for room in plan.rooms)


def written(drawn: list[Figure]) -> Written:
    """With no floor at all there is still a deck, which the game refuses for lacking one."""
    floors = [each for each in drawn if each.layer == _FLOOR]
    decks: list[dict[str, Any]] = [
        {SEAT: each.seat + 1, "ship": each.get("ship"), "floor": each.points} for each in floors
    ] or [{SEAT: 1} for _ in drawn[:1]]
    places = {f"deck {number}": each for number, each in enumerate(floors, 1)}
    for figure in drawn:
        if figure.layer != _FLOOR:
            gaps = [_gap(floor, figure.points) for floor in floors] or [0]
            number = gaps.index(min(gaps))
            entries = decks[number].setdefault(f"{figure.layer}s", [])
            entries.append(_entry(figure))
            places[f"deck {number + 1}, {figure.layer} {len(entries)}"] = figure
    return Written({"decks": decks} if decks else {}, places)


def _entry(figure: Figure) -> object:
    if figure.layer == "room":
        return {"name": figure.get("name"), "at": figure.points[0]}
    return figure.points[0] if figure.layer in ("console", "helm") else figure.points


def _gap(floor: Figure, points: tuple[Point, ...]) -> float:
    xs, ys = zip(*points, strict=True)
    at = sum(xs) / len(xs), sum(ys) / len(ys)
    with suppress(ValueError):  # An outline that crosses itself is reported by the game.
        if Polygon(floor.points).holds(at):
            return 0
    return min(math.dist(at, corner) for corner in floor.points)
