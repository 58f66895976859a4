"""The keys of a `spec`: what a player may choose about a force, a unit or a piece of gear."""

import re
from collections.abc import Iterator, Sequence
from typing import Literal

from msgspec import Struct

from wartable.engine import BadInput
from wartable.engine.names import find, fold, quote
from wartable.engine.tables import typed_value
from wartable.forces.force import Spec, Value


class SpecField(Struct, frozen=True, omit_defaults=True):
    name: str
    label: str
    rule: str
    kind: Literal["number", "choice", "switch", "text"]
    default: Value
    """What it is when it is left out."""
    low: int = 0
    high: int = 0
    step: int = 1
    """A number is `low` and so many of these, up to `high`."""
    choices: tuple[str, ...] = ()
    """The values of a choice; for a number, if there are any, a label for each of its values."""
    measure: str = ""
    """What follows a number: "″", "d6"."""
    relative: bool = False
    """The number is a change, and is shown with its sign."""
    group: str = ""
    """The heading that it is listed under."""
    hint: str = ""
    dormant: bool = False
    """An option that it needs is off, so the builder shows it only if it is set."""
    needs: tuple[str, ...] = ()
    """Another key, then the values of it with which this one means anything."""
    only: tuple[tuple[str, Value], ...] = ()
    """Of a unit's: the builder shows it, unless it is set, only to a force with one of these."""
    meanings: tuple[str, ...] = ()
    """For each value of a choice, what the builder says in place of the hint."""

    def read(self, typed: Value) -> Value:
        if self.kind == "choice":
            return find(self.name, str(typed), self.choices)
        if self.kind == "text":
            return str(typed)
        if self.kind == "number" and isinstance(typed, str):
            named = dict(zip(map(fold, self.choices), _values(self), strict=False))
            wordy = fold(typed) in named and not re.search(r"\d", typed)
            typed = named[fold(typed)] if wordy else self._bare(typed)
        value: Value = typed_value(self.name, typed, bool if self.kind == "switch" else int)
        return value

    def _bare(self, typed: str) -> str:
        """A number as a card shows it, `+8″`, without its plus sign and its measure."""
        text = "".join(typed.lower().split()).replace("−", "-").replace('"', "″")
        text = text.removeprefix("+").removesuffix(self.measure.lower().strip())
        if not re.fullmatch(r"-?\d+(\.0*)?", text):
            raise BadInput(f"{self.name} cannot be {quote(typed)}: give a whole number.")
        return text


def read_spec(spec: Spec, settings: Sequence[SpecField]) -> Spec:
    """With proper keys and types. BadInput for a key or a value that means nothing here."""
    known, clean = {setting.name: setting for setting in settings}, Spec()
    for typed, value in spec.items():
        if not known:
            raise BadInput(f"It has no settings, so {quote(typed)} cannot be set.")
        name = typed if typed in known else find("setting", typed, known)
        if name in clean:
            raise BadInput(f"{name!r} is given twice, the second time as {quote(typed)}.")
        clean[name] = known[name].read(value)
    return clean


def out_of_bounds(spec: Spec, settings: Sequence[SpecField]) -> Iterator[tuple[SpecField, str]]:
    """Each number of a spec that has been read which its rule does not allow, with the cause."""
    for each in settings if spec else ():
        value = spec.get(each.name)
        if each.kind == "number" and value not in (None, *_values(each)):
            steps = f" in steps of {each.step}" if each.step > 1 else ""
            yield each, f"{each.name} is from {each.low} to {each.high}{steps}, not {value}."


def _values(setting: SpecField) -> range:
    return range(setting.low, setting.high + 1, setting.step)
