"""Reading the fields of a typed file: loose about spelling, exact about what is wrong."""

import math
import re
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

import msgspec

from wartable.engine import BadInput
from wartable.engine.names import counted, find, fold, quote

MOST_ENTRIES = 200
"""In any one list or table: units, a unit's gear or traits, options."""
MOST_COUNT = 1000
MOST_NAME_LENGTH = 60
MOST_OPTION_LENGTH = 200
MOST_OPTION_DEPTH = 8
MOST_FAULTS = 20

CONTROL = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")
"""Characters that could break a line, steer a terminal or reverse the text around them."""


def refusal(source: str, faults: Sequence[str]) -> BadInput:
    if len(faults) == 1:
        return BadInput(f"{source}: {faults[0]}")
    more = " or more" if len(faults) == MOST_FAULTS else ""
    heading = f"{source} has {counted(len(faults), 'mistake')}{more}:"
    return BadInput("\n- ".join([heading, *faults]))


class FieldReader:
    """Notes each fault and reads on with a stand-in value, so that one run reports them all.

    `place` says where a value is, for messages: `unit 2 ('Resolute'), gear 1, count`.
    """

    def __init__(self, source: str) -> None:
        self.source = source
        self.faults: list[str] = []
        self._top_keys: Sequence[str] = ()

    def refusal(self) -> BadInput:
        return refusal(self.source, self.faults)

    def fields(self, place: str, table: Mapping[Any, Any], keys: Sequence[str]) -> dict[str, Any]:
        """The table's values under the proper spelling of each key."""
        singular = {key.removesuffix("s"): key for key in keys}
        self._top_keys = self._top_keys or keys
        given: dict[str, Any] = {}
        for typed, value in self.pairs(place, table):
            folded = fold(typed[:MOST_NAME_LENGTH])
            try:
                key = singular.get(folded) or find("key", typed, keys)
            except BadInput as error:
                # In TOML, everything below a [[unit]] line is part of that unit.
                strayed = f"{quote(typed)} belongs at the top, above the first [[...]] line."
                self.fault(place, strayed if folded in self._top_keys else str(error))
                continue
            if key in given:
                self.fault(place, f"{key!r} is given twice, the second time as {quote(typed)}.")
            given[key] = value
        return given

    def pairs(self, place: str, table: Mapping[Any, Any]) -> Iterator[tuple[str, Any]]:
        if self._fits(place, len(table)):
            for key, value in table.items():
                if isinstance(key, str):
                    yield key, value
                else:
                    self.fault(place, f"A key must be text, not {shown(key)}.")

    def entries(self, place: str, value: object) -> list[tuple[str, Any]]:
        """Each entry of a list with its place. One entry, or names with commas, need no list."""
        if isinstance(value, str):
            value = [part for part in re.split("[,;\n]", value) if part.strip()]
        entries = value if isinstance(value, list | tuple) else [] if value is None else [value]
        if not self._fits(place, len(entries)):
            return []
        return [(f"{place} {number}", entry) for number, entry in enumerate(entries, 1)]

    def _fits(self, place: str, size: int) -> bool:
        if size > MOST_ENTRIES:
            self.fault(place, f"There are {size} entries; the most is {MOST_ENTRIES}.")
        return size <= MOST_ENTRIES

    def text(
        self, place: str, value: object, *, required: bool = False, most: int = MOST_NAME_LENGTH
    ) -> str:
        # A ship called 1701 and a 360 mount are easily typed without quotes.
        value = "" if value is None else str(value) if _is_small_int(value) else value
        if not isinstance(value, str):
            self.fault(place, f"Give text in quotes, not {shown(value)}.")
        elif len(text := value.strip()) > most:
            self.fault(place, f"It has {len(text)} characters; the most is {most}.")
        elif control := CONTROL.search(text):
            self.fault(place, f"{quote(text)} has a control character, U+{ord(control[0]):04X}.")
        elif required and not text:
            self.fault(place, "It is missing.")
        else:
            return unicodedata.normalize("NFC", " ".join(text.split()))
        return ""

    def count(self, place: str, value: object) -> int:
        if value is None:
            return 1
        try:
            count = msgspec.convert(
                value.strip() if isinstance(value, str) else value, int, strict=False
            )
        except (msgspec.ValidationError, UnicodeError):
            count = 0
        if not 1 <= count <= MOST_COUNT:
            self.fault(place, f"Give a whole number from 1 to {MOST_COUNT}, not {shown(value)}.")
            return 1
        return count

    def options(self, value: object) -> dict[str, Any]:
        options: dict[str, Any] = {}
        if isinstance(value, Mapping):
            self._add_options(options, value, ())
        elif value is not None:
            self.fault("options", f"Give a table of ids and values, not {shown(value)}.")
        return options

    def _add_options(
        self, options: dict[str, Any], table: Mapping[Any, Any], parents: tuple[str, ...]
    ) -> None:
        """Nested tables become dotted ids, as TOML reads an id that is typed without quotes."""
        for key, value in self.pairs("options", table):
            path = (*parents, self.text("options", key, required=True, most=MOST_OPTION_LENGTH))
            place = f"options, {(option := '.'.join(path))}"
            if isinstance(value, Mapping) and value and len(path) < MOST_OPTION_DEPTH:
                self._add_options(options, value, path)
            elif option in options:
                self.fault(place, "It is given twice.")
            elif len(options) == MOST_ENTRIES:
                self.fault(place, f"At most {MOST_ENTRIES} options may be set.")
            elif isinstance(value, list | tuple):
                options[option] = [self._setting(*each) for each in self.entries(place, value)]
            else:
                options[option] = self._setting(place, value)

    def _setting(self, place: str, value: object) -> object:
        if isinstance(value, str):
            return self.text(place, value, most=MOST_OPTION_LENGTH)
        if not _is_number_or_flag(value):
            self.fault(place, f"Give a number, text, true or false, not {shown(value)}.")
        return value

    def fault(self, place: str, message: str) -> None:
        self.faults.append(f"{place}: {message}" if place else message)
        if len(self.faults) == MOST_FAULTS:
            raise self.refusal()


def _is_small_int(value: object) -> bool:
    return type(value) is int and abs(value) < 2**63


def _is_number_or_flag(value: object) -> bool:
    finite = type(value) is float and math.isfinite(value)
    return finite or type(value) is bool or _is_small_int(value)


def shown(value: object) -> str:
    if isinstance(value, str | float) or _is_number_or_flag(value):
        return quote(value)
    if isinstance(value, Mapping):
        return "a table"
    if isinstance(value, int):
        return "a number that large"
    return "nothing" if value is None else f"a value of type {type(value).__name__}"
