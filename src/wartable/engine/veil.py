"""Pieces that are hidden altogether, so that even what they do is a secret.

A battlefield that has some gives the machine a Veil. It sorts steps and events by the pieces that
they name, so no rule has to know about it.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import fields, is_dataclass
from typing import Any, Protocol

from msgspec import Struct

from wartable.engine.decisions import Decision
from wartable.engine.events import Event
from wartable.engine.params import Answer
from wartable.engine.steps import Ask, Step, Steps
from wartable.engine.tables import Table

About = Mapping[type, Sequence[str]]
"""For a class that also mentions pieces in passing: the fields that say what it is about."""


class Veil(Protocol):
    """Each method is given the battlefield that the machine is running."""

    def before(self, field: Any, step: Step | None) -> None:
        """A step is about to run, or with None a turn or a command. Note who can see what."""

    def is_partial(self, field: Any) -> bool:
        """Whether this is only somebody's belief, from which pieces are missing."""

    def is_covert(self, field: Any) -> bool:
        """Whether the running step names a piece that somebody cannot see."""

    def hides(self, field: Any, step: Step, seat: int | None) -> bool:
        """Whether a step names a piece that this seat cannot see."""

    def unasked(self, field: Any, step: Ask[Any], decision: Decision) -> Answer | None:
        """The answer to give, if asking for one would give a hidden piece away."""

    def answered(self, field: Any, step: Ask[Any], seat: int, answer: Answer) -> Steps:
        """Carry out an answer as if nothing were there but what the seat knows of."""

    def narrowed(self, field: Any, event: Event) -> Event:
        """The event, with an audience of those who can see every piece that it names."""


def words_in(value: object, about: About) -> Iterator[str]:
    """Every string in a step or an answer, among which are the ids of the pieces that it names."""
    parts: Sequence[object] = ()
    if isinstance(value, str):
        yield value
    elif value is None or isinstance(value, (int, float)):
        return
    elif type(value) in about:
        parts = [getattr(value, name) for name in about[type(value)]]
    elif isinstance(value, tuple | list):
        parts = value
    elif type(value) is dict:
        parts = [*value.values()]
    elif isinstance(value, Struct) and not isinstance(value, Table):
        parts = [getattr(value, name) for name in value.__struct_fields__]
    elif is_dataclass(value) and not hasattr(value, "known_to"):
        parts = [getattr(value, each.name, None) for each in fields(value)]
    for part in parts:
        yield from words_in(part, about)
