"""A ready game: its seats, forces, options and opening position."""

from os import PathLike
from pathlib import Path
from typing import Any

from msgspec import Struct, field

from wartable.forces.documents import parse_document, read_document
from wartable.forces.fields import FieldReader, shown

RANDOM = "random"
"""The scenario that every game has, drawn afresh from the seed."""
TABLE = "table"
"""The mode that referees a real table, and the scenario that a game with this mode has."""
MOST_PROSE_LENGTH = 2000


class ScenarioSeat(Struct, frozen=True, forbid_unknown_fields=True):
    name: str = ""
    force: str | dict[str, Any] | None = None
    """The id of a ready-made force, or a force as its file would give it."""


class Scenario(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    id: str
    name: str
    blurb: str = ""
    options: dict[str, Any] = {}
    start: dict[str, Any] = {}
    """The opening position, in the game's own terms."""
    seats: tuple[ScenarioSeat, ...] = field(name="seat")
    guide: dict[str, str] = {}
    """Advice for a first game, shown with each decision of that topic."""
    mode: str = ""
    """One of the title's `modes`, if it is no ordinary game."""


def read_scenario(path: str | PathLike[str]) -> Scenario:
    """The scenario in a file, whose name is its id. BadInput lists all that is wrong with it."""
    return _scenario_in(read_document(path), str(path))


def parse_scenario(content: str | bytes, source: str) -> Scenario:
    """Like `read_scenario`, for a file's content. `source` is only its name, and is not opened."""
    return _scenario_in(parse_document(content, source), source)


def _scenario_in(document: dict[str, Any], source: str) -> Scenario:
    reader = _ScenarioReader(source)
    scenario = reader.scenario(Path(source).stem, document)
    if reader.faults:
        raise reader.refusal()
    return scenario


class _ScenarioReader(FieldReader):
    def scenario(self, stem: str, document: dict[str, Any]) -> Scenario:
        keys = "name", "blurb", "options", "start", "seat", "guide", "mode"
        given = self.fields("", document, keys)
        seats = self.entries("seat", given.get("seat"))
        if not seats:
            self.fault("seat", "It is missing: give one for each player.")
        guide = self.pairs("guide", self._table("guide", given.get("guide")))
        return Scenario(
            id=stem,
            name=self.text("name", given.get("name")) or stem,
            blurb=self._prose("blurb", given.get("blurb")),
            options=self.options(given.get("options")),
            start=self._table("start", given.get("start")),
            seats=tuple(self._seat(*each) for each in seats),
            guide={topic: self._prose(f"guide, {topic}", tip) for topic, tip in guide},
            mode=self.text("mode", given.get("mode")),
        )

    def _seat(self, place: str, data: object) -> ScenarioSeat:
        table = data if isinstance(data, dict) else {"name": data}
        given = self.fields(place, table, ("name", "force"))
        force = given.get("force")
        if not isinstance(force, dict):
            force = self.text(f"{place}, force", force) or None
        return ScenarioSeat(self.text(f"{place}, name", given.get("name")), force)

    def _prose(self, place: str, value: object) -> str:
        one_line = " ".join(value.split()) if isinstance(value, str) else value
        return self.text(place, one_line, most=MOST_PROSE_LENGTH)

    def _table(self, place: str, value: object) -> dict[str, Any]:
        if not isinstance(value, dict | None):
            self.fault(place, f"Give a table, not {shown(value)}.")
        return value if isinstance(value, dict) else {}
