"""From a force and its options to the deck that is printed for it."""

import json
from collections.abc import Iterable, Mapping
from typing import Any

from msgspec.structs import replace

from wartable.cards import Card, Deck, Note
from wartable.engine import BadInput
from wartable.forces import Force, Problem, Unit
from wartable.titles.title import Title

MOST_UNITS = 300
"""In a force that is not legal, and so is not bounded by its game."""
_MOST_WARNINGS = 5


class IllegalUnit(BadInput):
    """The rules give no figures for a unit that they do not allow."""


def deck_for(title: Title, force: Force, values: Mapping[str, Any]) -> Deck:
    """Under `values` from `Tables.merge`. A fault of the force as a whole is only a warning."""
    if title.printer is None:
        raise BadInput(f"{title.name} has no cards.")
    rules, name, summary, warnings = title.tables.resolve(values), "", "", list[str]()
    if title.catalogue:
        verdict, size = title.catalogue.check(force, rules), _size(force.units)
        if faults := [each for each in verdict.problems if each.unit is not None]:
            raise IllegalUnit(f"Cards need legal units. {' '.join(_cited(faults))}")
        if not size:
            raise BadInput("The force has no units to print.")
        if not verdict.legal and size > MOST_UNITS:
            raise BadInput(
                f"A force that is not legal is printed only up to {MOST_UNITS} units, "
                f"and this has {size}."
            )
        name, summary = title.catalogue.name_of(force), verdict.summary
        warnings = [f"Not legal: {each}" for each in _cited(verdict.problems)]
    deck = title.printer(force, rules)
    return replace(
        deck,
        reference=(*deck.reference, *_changes(title, values)),
        title=f"{name} · {title.name}" if name else title.name,
        summary=summary,
        warnings=tuple(warnings),
    )


def _cited(problems: Iterable[Problem]) -> list[str]:
    said = [f"{each.message} [{each.rule}]" for each in problems]
    more = len(said) - _MOST_WARNINGS
    return said[:_MOST_WARNINGS] + [f"And {more} more."] * (more > 0)


def _size(units: Iterable[Unit]) -> int:
    return sum([unit.count * (1 + _size(unit.carries)) for unit in units])


def _changes(title: Title, values: Mapping[str, Any]) -> list[Card]:
    usual = title.tables.merge()
    notes = [
        Note(id, json.dumps(value, ensure_ascii=False))
        for id, value in values.items()
        if value != usual.get(id)
    ]
    return [Card("Options and house rules", notes=tuple(notes))] if notes else []
