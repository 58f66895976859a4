"""The parameters by which the players report what they measure and see."""

from collections.abc import Mapping

from wartable.engine import Item, Subset
from wartable.engine.tape import Tape

LONGEST = 1000.0
"""Inches. No table is longer."""


def tape(rule: str, most: float = LONGEST, name: str = "distance", label: str = "Distance") -> Tape:
    """A distance from 0 to `most` inches. A longer one is refused under `rule`."""
    return Tape(name, label, rule, 0, most, min(most, 1))


def ticks(
    rule: str, boxes: Mapping[str, str], name: str = "ticks", label: str = "Tick what applies"
) -> Subset:
    """Any number of `boxes`, which maps each value to its label."""
    items = tuple(Item(value, text) for value, text in boxes.items())
    return Subset(name, label, rule, items, 0, len(items), checklist=True)
