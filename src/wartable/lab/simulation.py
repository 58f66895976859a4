"""Shares the games of a match among processes."""

import os
import signal
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import ExitStack
from time import perf_counter

from wartable.lab.match import Match
from wartable.lab.tally import Tally
from wartable.library import title_of

CHUNK_SECONDS = 0.2
"""The least work that is worth sending to another process."""


def simulate(
    match: Match,
    games: int,
    jobs: int | None = None,
    progress: Callable[[int], None] | None = None,
) -> Tally:
    """Play `games` games in `jobs` processes, or one for each core.

    The result does not depend on `jobs`. `progress` is told how many games are done.
    """
    # A match that cannot even start is bad input, not a series of crashes.
    title_of(match.game).begin(match.setup(0))
    total = Tally()
    with ExitStack() as cleanup:
        for part in _parts(match, games, jobs or _cores(), cleanup):
            total.add(part)
            if progress:
                progress(total.games)
    return total


def _parts(match: Match, games: int, jobs: int, cleanup: ExitStack) -> Iterator[Tally]:
    """The first games run here, which shows how many make a chunk."""
    done, deadline = 0, perf_counter() + CHUNK_SECONDS
    while done < games and (not done or perf_counter() < deadline):
        yield match.play(range(done, done + 1))
        done += 1
    chunks = [range(start, min(start + done, games)) for start in range(done, games, done or 1)]
    if jobs == 1 or len(chunks) < 2:
        yield from map(match.play, chunks)
    else:
        pool = ProcessPoolExecutor(min(jobs, len(chunks)), initializer=_leave_ctrl_c_to_parent)
        cleanup.callback(pool.shutdown, cancel_futures=True)
        yield from pool.map(match.play, chunks)


def _cores() -> int:
    """Those that this process may use, which in a container are fewer than the machine has."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _leave_ctrl_c_to_parent() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
