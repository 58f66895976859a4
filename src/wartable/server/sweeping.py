"""Gives back the memory that a server would otherwise go on gathering for hours.

Each cache in the rules is sized for a simulation that has the process to itself, so here they share
one budget. And a closed socket leaves objects that refer to each other, which only a full
collection frees. Python goes by the number of new objects, and in steady play it never starts one.
"""

import sys
from functools import lru_cache
from typing import Any

from wartable.server.clock import Now
from wartable.server.tuning import give_back_memory

MOST_ENTRIES = 8000
SWEEP_EVERY = 15.0
"""Seconds."""
COLLECT_EVERY = 60.0
"""Seconds. A collection stops every game for a moment."""

_LARGE = 1024
"""A cache that may hold fewer is of tables and catalogues, which are dear to build again."""
_CACHE: type[Any] = type(lru_cache(len))


class Sweeper:
    def __init__(self, now: Now) -> None:
        self._now, self._swept, self._collected = now, now(), now()

    def tick(self) -> None:
        if self._now() - self._swept < SWEEP_EVERY:
            return
        self._swept, caches = self._now(), large_caches()
        if sum(cache.cache_info().currsize for cache in caches) > MOST_ENTRIES:
            for cache in caches:
                cache.cache_clear()
        if self._swept - self._collected >= COLLECT_EVERY:
            self._collected = self._swept
            give_back_memory()


def large_caches() -> set[Any]:
    """Those with a `maxsize` only, since their callers cannot count on an entry staying."""
    ours = [each for name, each in sys.modules.copy().items() if name.startswith("wartable.")]
    return {
        value
        for module in ours
        for value in vars(module).copy().values()
        if type(value) is _CACHE and (value.cache_info().maxsize or 0) >= _LARGE
    }
