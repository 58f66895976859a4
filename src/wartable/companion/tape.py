"""The parameters by which the players report what they measure and see."""

from collections.abc import Mapping
from typing import Any

from msgspec.structs import astuple

from wartable.engine import Answer, Distance, IllegalAnswer, Item, Param, Subset
from wartable.engine.names import quote
from wartable.tabletop.reading import EXAMPLES, read_length

LONGEST = 1000.0
"""Inches. No table is longer."""


class Tape(Distance, frozen=True):
    """A distance that is measured, and may be given as it was typed (`common.table.tape`)."""

    def check(self, given: Mapping[str, Any], clean: Answer) -> None:
        value = given.get(self.name)
        if isinstance(value, str):
            length = read_length(value)
            if length is None:
                fault = f"{quote(value)} is not a distance: type it as {EXAMPLES}."
                raise IllegalAnswer("common.table.tape", fault)
            value = length
        if type(value) in (int, float):
            self._check_bounds(value)
        super().check({self.name: value}, clean)

    def spelled(self, draft: Mapping[str, Any]) -> Param:
        return Distance(*astuple(self))

    def _check_bounds(self, length: Any) -> None:
        if length < 0:
            raise IllegalAnswer("common.table.tape", "A distance cannot be negative.")
        if length > self.high:
            raise IllegalAnswer(self.rule, f"That is too far: the most is {self.high:g}″.")
        if length < self.low:
            raise IllegalAnswer(self.rule, f"That is too near: the least is {self.low:g}″.")


def tape(rule: str, most: float = LONGEST, name: str = "distance", label: str = "Distance") -> Tape:
    """A distance from 0 to `most` inches. A longer one is refused under `rule`."""
    return Tape(name, label, rule, 0, most, min(most, 1))


def ticks(
    rule: str, boxes: Mapping[str, str], name: str = "ticks", label: str = "Tick what applies"
) -> Subset:
    """Any number of `boxes`, which maps each value to its label."""
    items = tuple(Item(value, text) for value, text in boxes.items())
    return Subset(name, label, rule, items, 0, len(items))
