"""Reading a scenario's `[start]`.

It may give `zones` (one shape for each seat), `obstacles`, the `first` seat, and `fleets`: for each
seat a list of `{at, facing, velocity}`, one for each of its ships, or an empty list if that seat
deploys as usual.
"""

from collections.abc import Sequence
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

from wartable.engine import BadInput, Setup
from wartable.engine.names import fold
from wartable.engine.tables import typed_value
from wartable.forces.fields import FieldReader, shown
from wartable.tabletop import Circle, Obstacle, Point, Polygon, Rectangle, Zone, within
from wartable.tabletop.shapes import MOST_CORNERS, Coordinate, Length

_MOST_OBSTACLES = 100
_Point = Annotated[tuple[Coordinate, ...], Meta(min_length=2, max_length=2)]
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


def read_start(setup: Setup, table: Rectangle) -> Start:
    """BadInput lists all its faults."""
    reader = _StartReader(f"The start of scenario {setup.scenario!r}", table, len(setup.seats))
    start = reader.start(setup.start)
    if reader.faults:
        raise reader.refusal()
    return start


class _StartReader(FieldReader):
    """What is at fault is read as None, and never leaves `read_start`."""

    def __init__(self, source: str, table: Rectangle, seats: int) -> None:
        super().__init__(source)
        self.table, self.seats = table, seats

    def start(self, table: dict[str, Any]) -> Start:
        given = self.fields("start", table, ("zones", "obstacles", "fleets", "first"))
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
            self._value("", given, "first", seat) if "first" in given else None,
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
        given |= self._table(place, entry, ("at", "facing", "velocity"))
        return Station(
            self._value(place, given, "at", _Point),
            self._value(place, given, "facing", Coordinate),
            self._value(place, given, "velocity", _Point),
        )

    def _shape(self, place: str, entry: object, kinds: tuple[str, ...]) -> Any:
        if isinstance(entry, dict):
            entry = {"centre" if fold(key) == "center" else key: entry[key] for key in entry}
        given = self._table(place, entry, ("shape", *(key for n in kinds for key in _KEYS[n])))
        faults, kind = len(self.faults), self._value(place, given, "shape", Literal[kinds])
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
            kind = {"centre": _Point, "radius": Length}.get(key, Coordinate)
            return self._value(place, given, key, kind)
        corners = self.entries(f"{place}, corner", given.get(key))
        if not 3 <= len(corners) <= MOST_CORNERS:
            self.fault(place, f"Give 3 to {MOST_CORNERS} corners, not {len(corners)}.")
        return tuple(self._value(where, {"It": at}, "It", _Point) for where, at in corners)

    def _table(self, place: str, entry: object, keys: Sequence[str]) -> dict[str, Any]:
        if isinstance(entry, dict):
            return self.fields(place, entry, keys)
        self.fault(place, f"Give a table, not {shown(entry)}.")
        return {}

    def _value(self, place: str, given: dict[str, Any], key: str, kind: Any) -> Any:
        try:
            if key not in given:
                raise BadInput(f"{key} is missing.")
            value = typed_value(key, given[key], kind)
            return tuple(value) if kind is _Point else value
        except BadInput as error:
            self.fault(place, str(error))
            return None
