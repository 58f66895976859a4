"""From a force file to a Force. This checks the shape; a `Vet` adds the game's names."""

from collections.abc import Collection, Iterable, Mapping
from os import PathLike
from typing import Any

import msgspec

from wartable.engine import BadInput
from wartable.engine.names import find, quote
from wartable.forces.documents import parse_document, read_document
from wartable.forces.fields import MOST_ENTRIES, FieldReader, shown
from wartable.forces.force import Force, Gear, Spec, Unit
from wartable.forces.vetting import Vet

MOST_UNITS = 500
MOST_DEPTH = 3
"""Of units that carry units."""
MOST_SETTING = 100_000

_FORCE_KEYS = ("game", "name", "options", "spec", "unit")
_UNIT_KEYS = ("type", "name", "count", "traits", "gear", "carries", "spec")
_GEAR_KEYS = ("name", "count", "mount", "spec")


def read_force(path: str | PathLike[str], vet: Vet | None = None) -> Force:
    return force_from_data(read_document(path), str(path), vet)


def parse_force(content: str | bytes, source: str = "The force", vet: Vet | None = None) -> Force:
    return force_from_data(parse_document(content, source), source, vet)


def force_from_data(data: object, source: str = "The force", vet: Vet | None = None) -> Force:
    """The force that `data` describes. It may be anything: BadInput lists all that is wrong."""
    reader = _ForceReader(source)
    force = reader.force(msgspec.to_builtins(data) if isinstance(data, Force) else data)
    if vet and force.game:
        for fault in vet(force):
            reader.fault(*fault)
    if reader.faults:
        raise reader.refusal()
    return force


def vet_seats(
    choices: Iterable[object], source: str, vet: Vet, ready_made: Collection[str]
) -> None:
    """Refuse a scenario for all the mistakes in the forces that it names or writes out."""
    refusals = []
    for number, choice in enumerate(choices, 1):
        place = f"{source}, force of seat {number}"
        try:
            if isinstance(choice, str):
                find("ready-made force", choice, ready_made)
            elif choice is not None:
                force_from_data(choice, place, vet)
        except BadInput as error:
            refusals.append(f"{place}: {error}" if isinstance(choice, str) else str(error))
    if refusals:
        raise BadInput("\n".join(refusals))


class _ForceReader(FieldReader):
    _units = 0

    def force(self, data: object) -> Force:
        if not isinstance(data, Mapping):
            self.fault("", f"Give a table with 'game' and 'unit', not {shown(data)}.")
            return Force("")
        given = self.fields("", data, _FORCE_KEYS)
        return Force(
            self.text("game", given.get("game"), required=True),
            self.text("name", given.get("name")),
            self.options(given.get("options")),
            tuple(self._unit(*each) for each in self.entries("unit", given.get("unit"))),
            self._spec("spec", given.get("spec")),
        )

    def _unit(self, place: str, data: object, depth: int = 0) -> Unit:
        table = data if isinstance(data, Mapping) else {"type": data}
        place += _called(table)
        given = self.fields(place, table, _UNIT_KEYS)
        traits = self.entries(f"{place}, trait", given.get("traits"))
        gear = self.entries(f"{place}, gear", given.get("gear"))
        carried = self.entries(f"{place}, carried unit", given.get("carries"))
        self._units += 1
        if self._units > MOST_UNITS:
            self.fault(
                "unit", f"A force may list at most {MOST_UNITS} units, carried ones included."
            )
            raise self.refusal()
        if carried and depth == MOST_DEPTH:
            self.fault(f"{place}, carries", f"Units may be carried at most {MOST_DEPTH} deep.")
            carried = []
        return Unit(
            self.text(f"{place}, type", given.get("type"), required=True),
            self.text(f"{place}, name", given.get("name")),
            self.count(f"{place}, count", given.get("count")),
            tuple(self.text(*each, required=True) for each in traits),
            tuple(self._gear(*each) for each in gear),
            tuple(self._unit(*each, depth + 1) for each in carried),
            self._spec(f"{place}, spec", given.get("spec")),
        )

    def _gear(self, place: str, data: object) -> Gear:
        table = data if isinstance(data, Mapping) else {"name": data}
        place += _called(table)
        given = self.fields(place, table, _GEAR_KEYS)
        return Gear(
            self.text(f"{place}, name", given.get("name"), required=True),
            self.count(f"{place}, count", given.get("count")),
            self.text(f"{place}, mount", given.get("mount")),
            self._spec(f"{place}, spec", given.get("spec")),
        )

    def _spec(self, place: str, data: object) -> Spec:
        spec = Spec()
        if not isinstance(data, Mapping | None):
            self.fault(place, f"Give a table of keys and values, not {shown(data)}.")
        for typed, value in self.pairs(place, data) if isinstance(data, Mapping) else ():
            key = self.text(place, typed, required=True)
            if isinstance(value, str):
                spec[key] = self.text(f"{place}, {key}", value)
            elif isinstance(value, int | float) and abs(value) <= MOST_SETTING and value % 1 == 0:
                spec[key] = value if isinstance(value, int) else int(value)
            else:
                wanted = f"a whole number up to {MOST_SETTING}, text, true or false"
                self.fault(f"{place}, {key}", f"Give {wanted}, not {shown(value)}.")
        return spec


def _called(table: Mapping[Any, Any]) -> str:
    """An entry's name or else its type, in brackets, so that its author can find it."""
    if len(table) > MOST_ENTRIES:
        return ""
    texts = {
        key.lower(): value
        for key, value in table.items()
        if isinstance(key, str) and isinstance(value, str)
    }
    name = texts.get("name") or texts.get("type")
    return f" ({quote(name)})" if name else ""
