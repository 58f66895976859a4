"""A `[start]` as the figures of the battlefield editor, and back."""

from collections.abc import Iterator, Mapping
from random import Random
from typing import Any

from msgspec import Struct
from msgspec.structs import asdict

from wartable.engine import Setup
from wartable.engine.pieces import plain
from wartable.games.brikwars.army.zones import zones_of
from wartable.games.brikwars.field import palette, populace, premises
from wartable.games.brikwars.field.generate import random_field, roomy_table
from wartable.games.brikwars.field.layout import Area, Track, Wall, object_kinds
from wartable.games.brikwars.field.reading import StartReader
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.tables import SEATS, Rules
from wartable.tabletop import Point, Zone
from wartable.titles.mapmaker import SEAT, Figure, Look, Mapmaker, Palette, Written

_LISTS = {
    "terrain": "terrain",
    "wall": "walls",
    "track": "tracks",
    "building": "buildings",
    "object": "objects",
    "civilian": "civilians",
}
"""The key of `[start]` for each layer that belongs to no player."""


class BrikWarsMapmaker(Mapmaker[Rules]):
    keys = (*_LISTS.values(), "sides")

    def palette(self, rules: Rules) -> Palette:
        usual = {seats: tuple(roomy_table(seats).values()) for seats in SEATS}
        return Palette(
            palette.layers(rules), tuple(palette.tools(rules)), palette.GROUND, 12, 240, usual
        )

    def table(self, rules: Rules, seats: int) -> Point:
        return rules.setup.table.width, rules.setup.table.depth

    def sized(self, width: float, depth: float, seats: int) -> dict[str, Any]:
        return {"brikwars.setup.table.width": width, "brikwars.setup.table.depth": depth}

    def figures(self, setup: Setup, rules: Rules) -> Iterator[Figure]:
        """Only what cannot be read is refused: a crossed outline can be mended in the editor."""
        reader = StartReader(f"The start of scenario {setup.scenario!r}", rules)
        start = reader.start(setup.start)
        if reader.faults:
            raise reader.refusal()
        yield from (Figure("terrain", e.corners, _values(e, "corners")) for e in start.terrain)
        yield from (Figure("wall", e.points, _values(e, "points")) for e in start.walls)
        yield from (Figure("track", e.points, _values(e, "points")) for e in start.tracks)
        yield from map(premises.figure_of, start.buildings)
        yield from (Figure("object", (e.at,), _values(e, "at")) for e in start.objects)
        yield from map(populace.figure_of, start.civilians)
        for player, side in enumerate(start.sides, 1):
            if side.zone:
                yield Figure("zone", side.zone, {SEAT: player})
            for place in side.places:
                yield Figure("place", (place.at,), {SEAT: player} | _values(place, "at"))

    def written(self, figures: list[Figure], seats: int) -> Written:
        start: dict[str, Any] = {}
        places = {}
        for figure in figures:
            if key := _LISTS.get(figure.layer):
                start.setdefault(key, []).append(_entry(figure))
                places[f"{figure.layer} {len(start[key])}"] = figure
                continue
            side = start.setdefault("sides", [{} for _ in range(seats)])[figure.seat]
            if figure.layer == "zone":
                side["zone"] = figure.points
                places[f"side {figure.seat + 1}, zone"] = figure
            else:
                placing = {"at": figure.points[0], "facing": figure.get("facing")}
                placing |= {"level": level} if (level := figure.get("level")) else {}
                side.setdefault("places", []).append(placing)
                places[f"side {figure.seat + 1}, place {len(side['places'])}"] = figure
        return Written(start, places)

    def look(self, figure: Figure, rules: Rules) -> Look:
        return premises.look(figure, rules) if figure.layer == "building" else palette.look(figure)

    def random_start(self, rng: Random, rules: Rules, seats: int) -> dict[str, Any]:
        return random_field(rng, rules, seats)

    def zones(self, battlefield: Battle) -> Mapping[int, Zone]:
        return zones_of(battlefield)


def _values(entry: Struct, but: str) -> dict[str, Any]:
    return {key: plain(value) for key, value in asdict(entry).items() if key != but}


def _entry(figure: Figure) -> Any:
    """What a reader would assume is left out."""
    if figure.layer == "terrain":
        return _changes(figure, Area(())) | {"corners": figure.points}
    if figure.layer == "wall":
        return _changes(figure, Wall(())) | {"points": figure.points}
    if figure.layer == "track":
        return _changes(figure, Track(())) | {"points": figure.points}
    if figure.layer == "building":
        return premises.entry_of(figure)
    if figure.layer == "civilian":
        return populace.entry_of(figure)
    kind = str(figure.get("kind") or "blok")
    usual = object_kinds().get(kind, object_kinds()["blok"])
    return {"kind": kind, "at": figure.points[0]} | _changes(figure, usual)


def _changes(figure: Figure, usual: Struct) -> dict[str, Any]:
    assumed = plain(asdict(usual))
    return {key: each for key, each in figure.values.items() if each != assumed.get(key)}
