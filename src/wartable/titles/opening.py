"""Reading the typed values in a scenario's `[start]`."""

from collections.abc import Sequence
from typing import Annotated, Any

from msgspec import Meta

from wartable.engine import BadInput, Setup
from wartable.engine.tables import typed_value
from wartable.forces.fields import FieldReader, shown
from wartable.tabletop.shapes import Coordinate

Pair = Annotated[tuple[Coordinate, ...], Meta(min_length=2, max_length=2)]
"""The kind of a point, which is read as a tuple."""


class OpeningReader(FieldReader):
    def __init__(self, setup: Setup) -> None:
        super().__init__(f"The start of scenario {setup.scenario!r}")

    def entry(self, place: str, entry: object, keys: Sequence[str]) -> dict[str, Any]:
        """The fields of what must be a table."""
        if isinstance(entry, dict):
            return self.fields(place, entry, keys)
        self.fault(place, f"Give a table, not {shown(entry)}.")
        return {}

    def value(self, place: str, given: dict[str, Any], key: str, kind: Any) -> Any:
        """None if it is missing or at fault."""
        try:
            if key not in given:
                raise BadInput(f"{key} is missing.")
            value = typed_value(key, given[key], kind)
        except BadInput as error:
            self.fault(place, str(error))
            return None
        return tuple(value) if kind is Pair else value
