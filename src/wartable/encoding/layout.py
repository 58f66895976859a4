"""What each number of an observation means."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from hashlib import blake2b
from itertools import islice
from typing import NamedTuple

CODE_LENGTH = 16

Row = Mapping[str, float | Sequence[float]]
"""Values by the name of their field. A field that is left out is 0."""


class Field(NamedTuple):
    """An observation holds the value divided by `scale`, and clipped at 1 and at 0 or -1."""

    name: str
    meaning: str
    scale: float = 1
    width: int = 1
    signed: bool = False


@dataclass(frozen=True)
class Block:
    """A table of numbers, which an observation holds row by row."""

    name: str
    meaning: str
    fields: tuple[Field, ...]
    rows: int = 1

    @cached_property
    def columns(self) -> tuple[Field, ...]:
        return tuple([field for field in self.fields for _ in range(field.width)])

    @cached_property
    def places(self) -> dict[str, slice]:
        """Where each field is in a row."""
        places, start = {}, 0
        for field in self.fields:
            places[field.name] = slice(start, start := start + field.width)
        return places

    @property
    def size(self) -> int:
        return self.rows * len(self.columns)

    def filled(self, rows: Iterable[Row]) -> list[float]:
        """As many of the rows as fit, and then zeros."""
        width, places = len(self.columns), self.places
        values = [0.0] * self.size
        for number, row in enumerate(islice(rows, self.rows)):
            for name, value in row.items():
                start = number * width + places[name].start
                if isinstance(value, int | float):
                    values[start] = value
                else:
                    values[start : start + len(value)] = value
        return values


def flags(name: str, meaning: str, kinds: Sequence[object]) -> Field:
    """A field with a 0 or a 1 for each of `kinds`."""
    return Field(name, f"{meaning}: {', '.join(map(str, kinds))}", width=len(kinds))


def one_hot(value: object, kinds: Iterable[object]) -> tuple[bool, ...]:
    return tuple([value == kind for kind in kinds])


def coded(name: str, meaning: str) -> Field:
    """A field for `code`."""
    return Field(name, f"{meaning}, as a code", width=CODE_LENGTH, signed=True)


def code(*words: str) -> Sequence[float]:
    """Words from an open vocabulary: the mean of a fixed pattern of 1 and -1 for each."""
    if len(words) == 1:
        return _pattern(words[0])
    return [sum(signs) / len(words) for signs in zip(*map(_pattern, words), strict=True)]


def digest(word: str) -> int:
    """A number that is the same in every process, unlike `hash`."""
    return int.from_bytes(blake2b(word.encode(), digest_size=8).digest())


@lru_cache(maxsize=8192)
def _pattern(word: str) -> tuple[float, ...]:
    bits = digest(word)
    return tuple([1.0 if bits >> place & 1 else -1.0 for place in range(CODE_LENGTH)])
