"""Shares the games of a match among processes."""

import os
import signal
from collections.abc import Callable, Iterator
from concurrent.futures import FIRST_COMPLETED, Future, ProcessPoolExecutor, wait
from contextlib import ExitStack
from time import perf_counter

from wartable.bots import studies_for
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
    setup = match.setup(0)
    title_of(match.game).begin(setup)
    for study, rules in studies_for(setup):  # Here, or each process would do it.
        study.do(rules, lambda share: None)
    total = Tally()
    with ExitStack() as cleanup:
        for part in _parts(match, games, jobs or _cores(), cleanup):
            total.add(part)
            if progress:
                progress(total.games)
    return total


def _parts(match: Match, games: int, jobs: int, cleanup: ExitStack) -> Iterator[Tally]:
    """The first games run here, so that a short run starts no process."""
    dealt, deadline = 0, perf_counter() + CHUNK_SECONDS
    while dealt < games and (jobs == 1 or perf_counter() < deadline):
        yield match.play(range(dealt, dealt + 1))
        dealt += 1
    if dealt == games:
        return
    pool = ProcessPoolExecutor(min(jobs, games - dealt), initializer=_leave_ctrl_c_to_parent)
    cleanup.callback(pool.shutdown, cancel_futures=True)
    size = max(dealt, 1)
    running: set[Future[tuple[Tally, float]]] = set()
    while running or dealt < games:
        # Only a few chunks wait at once, which keeps memory flat and Ctrl-C quick.
        while dealt < games and len(running) <= jobs:
            running.add(pool.submit(_timed, match, range(dealt, min(dealt + size, games))))
            dealt = min(dealt + size, games)
        finished, running = wait(running, return_when=FIRST_COMPLETED)
        for future in finished:
            part, seconds = future.result()
            size = int(part.games * CHUNK_SECONDS / seconds) + 1
            yield part


def _timed(match: Match, numbers: range) -> tuple[Tally, float]:
    started = perf_counter()
    return match.play(numbers), perf_counter() - started


def _cores() -> int:
    """Those that this process may use, which in a container are fewer than the machine has."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _leave_ctrl_c_to_parent() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
