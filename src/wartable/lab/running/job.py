"""What a runner needs of the work, of its sum, and of those who do it."""

import hashlib
from collections.abc import Mapping
from importlib.metadata import version
from typing import Any, NamedTuple, Protocol, TypeVar

import msgspec

Made = TypeVar("Made", covariant=True)
Taken = TypeVar("Taken", contravariant=True)


class Job(Protocol[Made]):
    """Numbered items, each a pure function of its number. Job and items must be picklable.

    A `Match` is one. A job over many matches picks one by the number, and asks it for a game.
    Make it a frozen dataclass of plain values, since `fingerprint` tells jobs apart by those.
    """

    def item(self, number: int, /) -> Made: ...

    def failed(self, number: int, error: str, /) -> Made:
        """What stands for an item that raised, hung, or killed its worker every time."""


class Total(Protocol[Taken]):
    """What items add up to. To be saved, it is a dataclass or Struct that msgspec can decode."""

    def add(self, item: Taken, /) -> None: ...


class Chunk(NamedTuple):
    numbers: range
    items: list[Any] | None
    """None if the worker died."""
    seconds: float = 0.0


class Workers(Protocol):
    @property
    def size(self) -> int:
        """How many chunks they should have at once."""

    def submit(self, numbers: range) -> None: ...

    def collect(self, timeout: float) -> list[Chunk]:
        """The chunks that have ended, after waiting at most so long for one."""

    def close(self) -> None:
        """Drop whatever is unfinished."""


def fingerprint(job: object) -> str:
    """The same, in any process, for jobs of one class with equal fields and one wartable."""
    parts = [version("wartable"), type(job).__name__, job]
    content = msgspec.json.encode(parts, order="deterministic", enc_hook=_plain)
    return hashlib.sha256(content).hexdigest()


def _plain(value: Any) -> Any:
    if isinstance(value, Mapping):
        return dict(value)
    if hasattr(value, "__qualname__"):
        return f"{value.__module__}:{value.__qualname__}"
    return vars(value) if hasattr(value, "__dict__") else repr(value)
