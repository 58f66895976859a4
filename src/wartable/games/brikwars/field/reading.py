"""Reading `[start]` as people type it. Whether its parts fit together is for `soundness`."""

import math
import re
from collections.abc import Callable, Collection, Iterable, Mapping
from contextlib import suppress
from functools import partial
from typing import Any, get_args

from msgspec.structs import replace

from wartable.engine import BadInput
from wartable.engine.names import find, fold
from wartable.engine.tables import typed_value
from wartable.forces.fields import FieldReader, shown
from wartable.forces.reading import force_from_data
from wartable.games.brikwars.field import layout
from wartable.games.brikwars.field.layout import (
    Area,
    Bystander,
    Loose,
    Placing,
    Premises,
    Side,
    Start,
    Track,
    Wall,
)
from wartable.games.brikwars.pieces import Ground
from wartable.games.brikwars.rows import MOST_TEKLEVEL
from wartable.games.brikwars.tables import SEATS, Rules
from wartable.tabletop import Point
from wartable.tabletop.measuring import FARTHEST
from wartable.tabletop.shapes import MOST_CORNERS

Read = Callable[[str, Any], Any]

_HEADINGS = {
    name: 45.0 * eighth
    for eighth, name in enumerate(
        ("east", "southeast", "south", "southwest", "west", "northwest", "north", "northeast")
    )
}
_SPELLINGS = {"armour": "armor"}
_FLAGS = {flag: flag for flag in get_args(Ground)} | {
    "steep slope": "steep",
    "nailed down": "nailed",
}


class StartReader(FieldReader):
    """A value that cannot be read is left out, and its place is noted in `unread`."""

    def __init__(self, source: str, rules: Rules) -> None:
        super().__init__(source)
        self.rules = rules
        self.unread: set[str] = set()

    def start(self, table: Mapping[str, Any]) -> Start:
        reads: dict[str, tuple[str, Read]] = {
            "teams": ("team", partial(self._whole, low=0, high=100)),
            "order": ("order", partial(self._whole, low=1, high=SEATS[-1])),
            "terrain": ("terrain", self._area),
            "walls": ("wall", self._wall),
            "tracks": ("track", self._track),
            "buildings": ("building", self._premises),
            "objects": ("object", self._object),
            "civilians": ("civilian", self._bystander),
            "sides": ("side", self._side),
        }
        given = self._table("start", table, reads)
        return Start(**{key: self._each(*reads[key], value) for key, value in given.items()})

    def _each(self, noun: str, read: Read, value: object) -> tuple[Any, ...]:
        """An entry at fault stays in the list, so that the later ones keep their numbers."""
        found = []
        for place, entry in self.entries(noun, value):
            faults = len(self.faults)
            found.append(read(place, entry))
            if len(self.faults) > faults:
                self.unread.add(place)
        return tuple(found)

    def _area(self, place: str, entry: object) -> Area:
        reads: dict[str, Read] = {
            "corners": partial(self._points, least=3),
            "name": self._name,
            "height": self._brix,
            "armor": self._armor,
            "fuel": self._fuel,
            "flags": self._flags,
            "downhill": self._heading,
            "depth": self._brix,
        }
        return replace(Area(()), **self._values(place, entry, reads, "corners"))

    def _wall(self, place: str, entry: object) -> Wall:
        reads: dict[str, Read] = {
            "points": partial(self._points, least=2),
            "name": self._name,
            "height": self._brix,
            "armor": self._armor,
            "fuel": self._fuel,
            "flammable": self._switch,
        }
        return replace(Wall(()), **self._values(place, entry, reads, "points"))

    def _track(self, place: str, entry: object) -> Track:
        reads: dict[str, Read] = {"points": partial(self._points, least=2), "name": self._name}
        return replace(Track(()), **self._values(place, entry, reads, "points"))

    def _premises(self, place: str, entry: object) -> Premises:
        reads: dict[str, Read] = {
            "at": self._point,
            "facing": self._heading,
            "type": partial(self._one_of, noun="type of building", known=layout.BUILDING_TYPES),
            "name": self._name,
            "owner": partial(self._whole, low=0, high=SEATS[-1]),
            "teklevel": partial(self._whole, low=0, high=MOST_TEKLEVEL),
            "spec": partial(self._as_in_a_force, "spec"),
            "gear": partial(self._as_in_a_force, "gear"),
        }
        return replace(Premises((0, 0)), **self._values(place, entry, reads, "at"))

    def _bystander(self, place: str, entry: object) -> Bystander:
        if not isinstance(entry, Mapping) or {fold(str(key)) for key in entry} == {"x", "y"}:
            return Bystander(self._point(place, entry) or (0, 0))
        reads: dict[str, Read] = {
            "at": self._point,
            "type": self._name,
            "name": self._name,
            "facing": self._heading,
            "teklevel": partial(self._whole, low=0, high=MOST_TEKLEVEL),
            "home": partial(self._number, low=0, high=layout.WIDEST_HOME),
            **{key: partial(self._as_in_a_force, key) for key in ("traits", "spec", "gear")},
        }
        return replace(Bystander((0, 0)), **self._values(place, entry, reads, "at"))

    def _as_in_a_force(self, key: str, place: str, value: object) -> Any:
        try:
            force = force_from_data(
                {"game": "brikwars", "unit": [{"type": "building", key: value}]}, "It"
            )
        except BadInput as error:
            self.fault(place, str(error))
            return None
        return getattr(force.units[0], key)

    def _object(self, place: str, entry: object) -> Loose:
        kinds = layout.object_kinds()
        reads: dict[str, Read] = {
            "at": self._point,
            "kind": partial(self._one_of, noun="kind of object", known=kinds),
            "name": self._name,
            "radius": partial(self._number, low=0.1, high=layout.WIDEST_RADIUS),
            "height": self._brix,
            "mass": partial(self._whole, low=0, high=layout.HEAVIEST),
            "armor": self._armor,
            "fuel": self._fuel,
            "flammable": self._switch,
            "item": partial(self._one_of, noun="item", known=layout.loose_gear(self.rules)),
            "traits": partial(self._some_of, noun="trait", known=sorted(layout.object_traits())),
        }
        given = self._values(place, entry, reads, "at")
        return replace(
            kinds[given.get("kind", layout.GEAR if "item" in given else "blok")], **given
        )

    def _side(self, place: str, entry: object) -> Side:
        reads: dict[str, Read] = {
            "zone": lambda where, value: () if value == [] else self._points(where, value, 3),
            "places": lambda _, value: self._each(f"{place}, place", self._placing, value),
        }
        return Side(**self._values(place, entry, reads))

    def _placing(self, place: str, entry: object) -> Placing:
        table = entry if isinstance(entry, Mapping) else {"at": entry}
        reads: dict[str, Read] = {
            "at": self._point,
            "facing": self._heading,
            "level": partial(self._whole, low=-layout.HIGHEST, high=layout.HIGHEST),
        }
        return replace(Placing((0, 0)), **self._values(place, table, reads, "at"))

    def _values(
        self, place: str, entry: object, reads: Mapping[str, Read], needed: str = ""
    ) -> dict[str, Any]:
        given = self._table(place, entry, reads)
        if needed and needed not in given and isinstance(entry, Mapping):
            self.fault(place, f"{needed!r} is missing.")
        read = {key: reads[key](f"{place}, {key}", value) for key, value in given.items()}
        return {key: value for key, value in read.items() if value is not None}

    def _table(self, place: str, entry: object, keys: Iterable[str]) -> dict[str, Any]:
        if not isinstance(entry, Mapping):
            self.fault(place, f"Give a table, not {shown(entry)}.")
            return {}
        keys = tuple(keys)
        if not all(key in keys for key in entry):
            respelled = {_SPELLINGS.get(fold(str(key)), key): entry[key] for key in entry}
            entry = self.fields(place, respelled if len(respelled) == len(entry) else entry, keys)
        return {key: value for key, value in entry.items() if value is not None}

    def _points(self, place: str, value: object, least: int) -> tuple[Point, ...] | None:
        """A repeated point is dropped, as is one that closes an outline."""
        if not isinstance(value, list | tuple) or not least <= len(value) <= MOST_CORNERS:
            given = len(value) if isinstance(value, list | tuple) else shown(value)
            self.fault(place, f"Give a list of {least} to {MOST_CORNERS} points, not {given}.")
            return None
        read = [self._point(f"{place} {n}", each) for n, each in enumerate(value, 1)]
        points = [at for n, at in enumerate(read) if at and (not n or at != read[n - 1])]
        closed = least > 2 and len(points) > 1 and points[0] == points[-1]
        return tuple(points[:-1] if closed else points)

    def _point(self, place: str, value: object) -> Point | None:
        if isinstance(value, str):
            value = re.split(r"[,;\s]+", value.strip("[]() "), maxsplit=2)
        elif isinstance(value, Mapping) and len(value) == 2:
            value = [{fold(str(key)): value[key] for key in value}.get(axis) for axis in "xy"]
        if not isinstance(value, list | tuple) or len(value) != 2:
            self.fault(place, "Give a point as two numbers, such as [12, 7.5].")
            return None
        x, y = (self._number(place, each, -FARTHEST, FARTHEST) for each in value)
        return None if x is None or y is None else (x, y)

    def _number(self, place: str, value: object, low: float, high: float) -> float | None:
        number = math.nan
        if isinstance(value, str | int | float) and not isinstance(value, bool):
            with suppress(ValueError, OverflowError):
                number = float(value.replace("−", "-") if isinstance(value, str) else value)
        if low <= number <= high:
            return number
        self.fault(place, f"Give a number from {low:g} to {high:g}, not {shown(value)}.")
        return None

    def _whole(self, place: str, value: object, low: int, high: int) -> int | None:
        number = self._number(place, value, low, high)
        if number is not None and not number.is_integer():
            self.fault(place, f"Give a whole number, not {shown(value)}.")
        return None if number is None else int(number)

    def _brix(self, place: str, value: object) -> float | None:
        return self._number(place, value, 0, layout.HIGHEST)

    def _heading(self, place: str, value: object) -> float | None:
        if isinstance(value, str) and fold(value) in _HEADINGS:
            return _HEADINGS[fold(value)]
        degrees = self._number(place, value, -360, 360)
        return None if degrees is None else degrees % 360

    def _name(self, place: str, value: object) -> str | None:
        return self.text(place, value) or None

    def _armor(self, place: str, value: object) -> str:
        text = self.text(place, value)
        return "" if fold(text) == "none" else text

    def _fuel(self, place: str, value: object) -> str:
        known = self.rules.fire.fuel
        return "" if value == "none" else self._one_of(place, value, "fuel", known) or ""

    def _switch(self, place: str, value: object) -> bool | None:
        with suppress(BadInput):
            return value if isinstance(value, bool) else bool(typed_value(place, value, bool))
        self.fault(place, f"Give true or false, not {shown(value)}.")
        return None

    def _flags(self, place: str, value: object) -> tuple[str, ...]:
        return tuple(
            dict.fromkeys(map(_FLAGS.__getitem__, self._some_of(place, value, "flag", _FLAGS)))
        )

    def _some_of(
        self, place: str, value: object, noun: str, known: Collection[str]
    ) -> tuple[str, ...]:
        names = (self._one_of(place, each, noun, known) for _, each in self.entries(place, value))
        return tuple(dict.fromkeys(filter(None, names)))

    def _one_of(self, place: str, value: object, noun: str, known: Collection[str]) -> str | None:
        if not (name := self.text(place, value)):
            return None
        try:
            return name if name in known else find(noun, name, known)
        except BadInput as error:
            self.fault(place, str(error))
            return None
