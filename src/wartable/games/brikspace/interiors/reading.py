"""Reading deck plans: the shipped ones, and the `decks` of a scenario's `[start]`."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct

from wartable.engine import Setup
from wartable.games.brikspace.interiors.checking import AIRLOCKS, MOST_WALLS, PLAN, Flaw
from wartable.games.brikspace.interiors.plan import Plan, Room
from wartable.games.brikspace.tables import MOST_SHIPS
from wartable.tabletop import Point, Polygon
from wartable.tabletop.measuring import rounded
from wartable.tabletop.shapes import MOST_CORNERS
from wartable.titles.opening import OpeningReader, Pair

_KEYS = ("player", "ship", "floor", "walls", "helms", "consoles", "airlocks", "rooms")
_MOST_DECKS = 16
_MOST_LETTERS = 24


class Drawn(Struct, frozen=True):
    """A scenario's own plan, finished or not, for the ship at place `ship` in a seat's fleet.

    Both count from 0.
    """

    place: str
    seat: int
    ship: int
    floor: Polygon | None
    walls: tuple[tuple[Point, ...], ...]
    helms: tuple[Point, ...]
    consoles: tuple[Point, ...]
    airlocks: tuple[Polygon, ...]
    rooms: tuple[Room, ...]


@cache
def shipped_plans() -> dict[str, Plan]:
    """By the class that each was drawn for."""
    plans = msgspec.toml.decode(Path(__file__).with_name("plans.toml").read_bytes())
    for plan in plans.values():
        plan["floor"] = {"corners": plan["floor"]}
        plan["airlocks"] = [{"corners": each} for each in plan["airlocks"]]
    return {name: msgspec.convert(plan, Plan).squared_up() for name, plan in plans.items()}


class DeckReader(OpeningReader):
    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self._seats = len(setup.seats)

    def decks(self, value: object) -> list[Drawn]:
        """Those that can be read, where they were drawn. They need not be finished."""
        entries = self.entries("deck", value)
        if len(entries) > _MOST_DECKS:
            self.fault("decks", f"A scenario draws at most {_MOST_DECKS}.")
            return []
        return [drawn for entry in entries if (drawn := self._deck(*entry))]

    def flaw(self, place: str, flaw: Flaw) -> None:
        message = flaw.message.replace("from airlock", f"from {place}, airlock")
        self.fault(f"{place}, {flaw.part}" if flaw.part else place, f"{message} [{flaw.rule}]")

    def plan(self, drawn: Drawn) -> Plan | None:
        """None if it lacks a part that every plan has."""
        place, faults = drawn.place, len(self.faults)
        if drawn.floor is None:
            self.flaw(place, Flaw(PLAN, "It needs a floor."))
        if len(drawn.helms) != 1:
            message = f"Exactly one console is the helm, and it has {len(drawn.helms)}."
            self.flaw(place, Flaw("brikspace.interior.helm", message))
        if not drawn.airlocks:
            self.flaw(place, Flaw(AIRLOCKS, "It needs an airlock."))
        if drawn.floor is None or len(self.faults) > faults:
            return None
        parts = drawn.walls, drawn.helms[0], drawn.consoles, drawn.airlocks, drawn.rooms
        return Plan(drawn.floor, *parts).squared_up()

    def _deck(self, place: str, entry: object) -> Drawn | None:
        faults = len(self.faults)
        given = {"ship": 1} | self.entry(place, entry, _KEYS)
        player = self.value(place, given, "player", Annotated[int, Meta(ge=1, le=self._seats)])
        ship = self.value(place, given, "ship", Annotated[int, Meta(ge=1, le=MOST_SHIPS)])
        parts = (
            self._area(f"{place}, floor", given["floor"]) if "floor" in given else None,
            tuple(self._points(*each, 2, MOST_WALLS) for each in self._parts(place, given, "wall")),
            tuple(self._point(*each) for each in self._parts(place, given, "helm")),
            tuple(self._point(*each) for each in self._parts(place, given, "console")),
            tuple(self._area(*each) for each in self._parts(place, given, "airlock")),
            tuple(self._room(*each) for each in self._parts(place, given, "room")),
        )
        return None if len(self.faults) > faults else Drawn(place, player - 1, ship - 1, *parts)

    def _parts(self, place: str, given: dict[str, Any], noun: str) -> list[tuple[str, Any]]:
        """One point needs no list round it."""
        value = given.get(f"{noun}s")
        lone = isinstance(value, Sequence) and value and isinstance(value[0], int | float)
        return self.entries(f"{place}, {noun}", [value] if lone else value)

    def _point(self, place: str, value: object) -> Point:
        point: Point = self.value(place, {"It": value}, "It", Pair)
        return point and rounded(point)

    def _points(self, place: str, value: object, least: int, most: int) -> tuple[Point, ...]:
        points = self.entries(f"{place}, corner", value)
        if not least <= len(points) <= most:
            self.fault(place, f"Give {least} to {most} corners, not {len(points)}.")
            return ()
        return tuple(self._point(*each) for each in points)

    def _area(self, place: str, value: object) -> Any:
        """A Polygon, or None if it is at fault."""
        corners = self._points(place, value, 3, MOST_CORNERS)
        try:
            return Polygon(corners) if corners and all(corners) else None
        except ValueError as error:
            self.fault(place, f"It is no polygon: {error}.")
            return None

    def _room(self, place: str, entry: object) -> Room:
        given = self.entry(place, entry, ("name", "at"))
        name = self.text(f"{place}, name", given.get("name"), most=_MOST_LETTERS)
        return Room(name, self.value(place, given, "at", Pair))
