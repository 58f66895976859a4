"""Reading a scenario's `[start]`.

It may give `zones` (one shape for each seat), `obstacles`, the `first` seat, and `fleets`: for each
seat a list of `{at, facing, velocity}`, one for each of its ships, or an empty list if that seat
deploys as usual. `interiors.reading` reads its `decks`.
"""

from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

from wartable.engine import Setup
from wartable.engine.names import fold
from wartable.tabletop import Circle, Obstacle, Point, Polygon, Rectangle, Zone, within
from wartable.tabletop.shapes import MOST_CORNERS, Coordinate, Length
from wartable.titles.opening import OpeningReader, Pair

_MOST_OBSTACLES = 100
_KEYS = {
    "circle": ("centre", "radius"),
    "polygon": ("corners",),
    "rectangle": ("left", "top", "right", "bottom"),
}


class Station(Struct, frozen=True):
    at: Point
    facing: float
    velocity: Point


class Start(Struct, frozen=True):
    zones: tuple[Zone, ...]
    obstacles: tuple[Obstacle, ...]
    fleets: tuple[tuple[Station, ...], ...]
    first: int | None
    decks: object


def read_start(setup: Setup, table: Rectangle) -> Start:
    """BadInput lists all its faults."""
    reader = _StartReader(setup, table)
    start = reader.start(setup.start)
    if reader.faults:
        raise reader.refusal()
    return start


class _StartReader(OpeningReader):
    """What is at fault is read as None, and never leaves `read_start`."""

    def __init__(self, setup: Setup, table: Rectangle) -> None:
        super().__init__(setup)
        self.table, self.seats = table, len(setup.seats)

    def start(self, table: dict[str, Any]) -> Start:
        given = self.fields("start", table, ("zones", "obstacles", "fleets", "first", "decks"))
        obstacles = self.entries("obstacle", given.get("obstacles"))
        if len(obstacles) > _MOST_OBSTACLES:
            self.fault("obstacles", f"A table holds at most {_MOST_OBSTACLES}.")
        seat = Annotated[int, Meta(ge=0, le=self.seats - 1)]
        return Start(
            tuple(self._shape(*each, tuple(_KEYS)) for each in self._for_each_seat("zone", given)),
            tuple(self._shape(*each, ("circle", "polygon")) for each in obstacles),
            tuple(
                tuple(self._station(*each) for each in self.entries(f"{place}, ship", fleet))
                for place, fleet in self._for_each_seat("fleet", given)
            ),
            self.value("", given, "first", seat) if "first" in given else None,
            given.get("decks"),
        )

    def _for_each_seat(self, name: str, given: dict[str, Any]) -> list[tuple[str, Any]]:
        entries = self.entries(name, given.get(f"{name}s"))
        if entries and len(entries) != self.seats:
            self.fault(
                f"{name}s", f"Give one for each of {self.seats} players, not {len(entries)}."
            )
        return entries

    def _station(self, place: str, entry: object) -> Station:
        given = {"facing": 0, "velocity": [0, 0]}
        given |= self.entry(place, entry, ("at", "facing", "velocity"))
        return Station(
            self.value(place, given, "at", Pair),
            self.value(place, given, "facing", Coordinate),
            self.value(place, given, "velocity", Pair),
        )

    def _shape(self, place: str, entry: object, kinds: tuple[str, ...]) -> Any:
        if isinstance(entry, dict):
            entry = {"centre" if fold(key) == "center" else key: entry[key] for key in entry}
        given = self.entry(place, entry, ("shape", *(key for n in kinds for key in _KEYS[n])))
        faults, kind = len(self.faults), self.value(place, given, "shape", Literal[kinds])
        if kind is None:
            return None
        for key in sorted(given.keys() - {"shape", *_KEYS[kind]}):
            self.fault(place, f"A {kind} has no {key}.")
        figures = [self._figure(place, given, key) for key in _KEYS[kind]]
        if len(self.faults) > faults:
            return None
        try:
            shape = {"circle": Circle, "polygon": Polygon, "rectangle": Rectangle}[kind](*figures)
        except ValueError as error:
            self.fault(place, f"It is no {kind}: {error}.")
            return None
        box, table = shape.bounds, self.table
        width = min(box.right, table.right) - max(box.left, 0)
        height = min(box.bottom, table.bottom) - max(box.top, 0)
        if within(min(width, height), 0):
            self.fault(place, f"It covers none of the table, {table.right:g} by {table.bottom:g}.")
        return shape

    def _figure(self, place: str, given: dict[str, Any], key: str) -> Any:
        if key != "corners":
            kind = {"centre": Pair, "radius": Length}.get(key, Coordinate)
            return self.value(place, given, key, kind)
        corners = self.entries(f"{place}, corner", given.get(key))
        if not 3 <= len(corners) <= MOST_CORNERS:
            self.fault(place, f"Give 3 to {MOST_CORNERS} corners, not {len(corners)}.")
        return tuple(self.value(where, {"It": at}, "It", Pair) for where, at in corners)
