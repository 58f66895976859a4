"""Time played, for games with a clock."""

from collections.abc import Callable
from typing import NamedTuple, Self

Now = Callable[[], float]
"""Seconds from any fixed moment, such as `time.monotonic`."""


class Stopwatch(NamedTuple):
    counted: float
    started: float | None = None
    """When it last began to run; None while it is stopped."""

    @property
    def running(self) -> bool:
        return self.started is not None

    def seconds(self, now: float) -> float:
        return self.counted if self.started is None else self.counted + now - self.started

    def switched(self, running: bool, now: float) -> Self:
        return type(self)(self.seconds(now), now if running else None)
