"""Obstacles, deployment zones and deck plans in the battlefield editor."""

from collections.abc import Iterator
from random import Random
from typing import Any

from msgspec.structs import asdict

from wartable.engine import Setup
from wartable.engine.pieces import plain
from wartable.games.brikspace.interiors import mapmaking as decks
from wartable.games.brikspace.opening import read_start
from wartable.games.brikspace.random_scenario import random_obstacle
from wartable.games.brikspace.setup import table_for
from wartable.games.brikspace.state import Battle
from wartable.games.brikspace.tables import SEATS, Rules
from wartable.tabletop import Circle, Point, Rectangle, Zone
from wartable.titles.mapmaker import (
    SEAT,
    Attribute,
    Figure,
    Layer,
    Look,
    Mapmaker,
    Palette,
    Tool,
    Value,
    Written,
    corners_of,
)

_PLAYER = Attribute(SEAT, "Player", "seat", 1)
_RADIUS = Attribute("radius", "Radius (inches)", "number", 2, low=0.5, high=250, step=0.5)
_LAYERS = (
    Layer("zone", "area", (_PLAYER,), zone=True),
    Layer("round zone", "point", (_PLAYER, _RADIUS), zone=True),
    Layer("obstacle", "area"),
    Layer("round obstacle", "point", (_RADIUS,)),
    *decks.LAYERS,
)
_TOOLS: tuple[tuple[str, str, dict[str, Value]], ...] = (
    ("Obstacles", "obstacle", {}),
    ("Obstacles", "round obstacle", {"radius": 3}),
    ("Deployment", "zone", {}),
    ("Deployment", "round zone", {"radius": 8}),
)


class BrikSpaceMapmaker(Mapmaker[Rules]):
    keys = ("zones", "obstacles", "decks")

    def palette(self, rules: Rules) -> Palette:
        tools = (
            Tool(
                group,
                layer,
                values,
                self.look(Figure(layer, (), values), rules),
                round=layer == "obstacle",
            )
            for group, layer, values in _TOOLS
        )
        usual = {seats: self.table(rules, seats) for seats in SEATS}
        return Palette(_LAYERS, (*tools, *decks.tools()), Look("Space", "#111a33"), 12, 500, usual)

    def table(self, rules: Rules, seats: int) -> Point:
        table = table_for(rules, seats)
        return table.right, table.bottom

    def sized(self, width: float, depth: float, seats: int) -> dict[str, Any]:
        size = "brikspace.table.size.two" if seats == 2 else "brikspace.table.size.more"
        return {f"{size}.width": width, f"{size}.height": depth}

    def figures(self, setup: Setup, rules: Rules) -> Iterator[Figure]:
        start = read_start(setup, table_for(rules, len(setup.seats)))
        yield from (_figure("zone", each, {SEAT: n}) for n, each in enumerate(start.zones, 1))
        yield from (_figure("obstacle", each, {}) for each in start.obstacles)
        yield from decks.figures(setup, start.decks)

    def written(self, figures: list[Figure], seats: int) -> Written:
        zones = sorted((each for each in figures if _is_zone(each)), key=lambda each: each.seat)
        lists = {"zone": zones, "obstacle": [it for it in figures if it.layer.endswith("obstacle")]}
        plans = decks.written([each for each in figures if each.layer in decks.NAMES])
        return Written(
            {f"{noun}s": list(map(_entry, found)) for noun, found in lists.items() if found}
            | plans.start,
            {f"{noun} {n}": each for noun in lists for n, each in enumerate(lists[noun], 1)}
            | plans.places,
        )

    def look(self, figure: Figure, rules: Rules) -> Look:
        if figure.layer in decks.NAMES:
            return decks.look(figure)
        radius = figure.get("radius") if figure.layer.startswith("round") else 0
        if not _is_zone(figure):
            name, colour = ("Moon", "#9aa0b0") if radius else ("Asteroid", "#8a7866")
            return Look(name, colour, "dots", radius)
        if SEAT not in figure.values:
            return Look(figure.layer.capitalize(), radius=radius)
        player = f"Player {figure.seat + 1}"
        return Look(f"{player}’s zone", radius=radius, caption=player)

    def random_start(self, rng: Random, rules: Rules, seats: int) -> dict[str, Any]:
        table = table_for(rules, seats)
        return {"obstacles": plain([random_obstacle(rng, table) for _ in range(rng.randint(3, 6))])}

    def zones(self, battlefield: Battle) -> dict[int, Zone]:
        return dict(enumerate(battlefield.zones))


def _is_zone(figure: Figure) -> bool:
    return figure.layer.endswith("zone")


def _figure(layer: str, shape: Zone, values: dict[str, Value]) -> Figure:
    if isinstance(shape, Circle):
        return Figure(f"round {layer}", (shape.centre,), values | {"radius": shape.radius})
    return Figure(layer, corners_of(shape), values)


def _entry(figure: Figure) -> dict[str, Any]:
    if figure.layer.startswith("round"):
        return {"shape": "circle", "centre": figure.points[0], "radius": figure.get("radius")}
    xs, ys = zip(*figure.points, strict=True)
    box = Rectangle(min(xs), min(ys), max(xs), max(ys))
    if _is_zone(figure) and figure.points == corners_of(box):
        return {"shape": "rectangle"} | asdict(box)
    return {"shape": "polygon", "corners": figure.points}
