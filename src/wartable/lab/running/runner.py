"""Deals out a job in chunks, and adds up the items in the order of their numbers."""

import os
import signal
from collections import Counter, deque
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from threading import Event, current_thread, main_thread
from typing import Any, TypeVar

from wartable.lab.running.cluster import Cluster
from wartable.lab.running.job import Chunk, Job, Total, Workers
from wartable.lab.running.pool import Pool
from wartable.lab.running.saving import SavedRun
from wartable.lab.running.shift import TICK, ThisProcess, do_chunk

CHUNK_SECONDS = 0.2
"""The least work that is worth sending to another process."""
MOST_DEATHS = 3
"""An item that has killed so many workers, each with nothing else to do, has failed."""
_MOST_IN_CHUNK = 10_000
_MOST_AHEAD = 32
"""How many chunks for each worker may wait for a slow one before them. It keeps memory flat."""

Item = TypeVar("Item")
T = TypeVar("T", bound=Total[Any])


class Cancelled(Exception):
    """`cancel` asked for the run to stop. The total holds the items so far."""


@dataclass(frozen=True)
class Runner:
    """Where jobs run. A result depends on none of this, nor on workers that die on the way."""

    jobs: int | None = None
    """How many processes: 1 is this one, and None is one for each core."""
    scheduler: str | None = None
    """The address of a Dask scheduler, whose workers are used in place of processes."""
    background: bool = False
    """For a server: even one job gets a fresh process, at the lowest priority."""
    patience: float = 120.0
    """After so many seconds without a `pulse`, an item has hung."""

    def run(
        self,
        job: Job[Any],
        count: int,
        total: T,
        *,
        enough: Callable[[T], bool] | None = None,
        progress: Callable[[int], None] | None = None,
        cancel: Callable[[], bool] | None = None,
        saved: SavedRun | None = None,
    ) -> T:
        """Add items 0 to `count - 1` to the empty `total`, in that order, and return the sum.

        `enough` is asked after each item, and ends the run early. `progress` is told how many are
        done. `cancel` is asked ten times a second, and Cancelled is raised if it says yes.
        With `saved` the run goes on from where that one stopped, and returns a total of its own.
        """
        done = 0
        if saved:
            done, total = saved.restore(total, count)
        if done == count or (done and enough and enough(total)):
            return total
        with closing(self._workers(job, count - done)) as workers, _ctrl_c_held() as interrupted:
            dealer = _Dealer(job, workers, range(done, count))
            while done < count:
                items = dealer.next_items()
                for item in items:
                    total.add(item)
                    if saved:
                        saved.keep(done, item)
                    done += 1
                    if enough and enough(total):
                        count = done
                        break
                stop = interrupted.is_set() or bool(cancel and cancel())
                if saved:
                    saved.save(done, total, now=stop or done == count)
                if progress and items:
                    progress(done)
                if stop and done < count and not interrupted.is_set():
                    raise Cancelled
                if interrupted.is_set():  # Even at the end, since another run may be next.
                    raise KeyboardInterrupt
        return total

    def one(self, job: Job[Item], number: int) -> Item:
        """A single item, done in this process and stopped if it hangs."""
        items: list[Item] | None = do_chunk(job, range(number, number + 1), self.patience).items
        assert items
        return items[0]

    def _workers(self, job: Job[Any], count: int) -> Workers:
        if self.scheduler is not None:
            return Cluster(job, self.patience, self.scheduler)
        jobs = self.jobs or cores()
        if jobs == 1 and not self.background:
            return ThisProcess(job, self.patience)
        return Pool(job, self.patience, min(jobs, count), background=self.background)


class _Dealer:
    def __init__(self, job: Job[Any], workers: Workers, numbers: range) -> None:
        self._job, self._workers = job, workers
        self._undealt, self._next = numbers, numbers.start
        self._again: deque[int] = deque()
        self._deaths: Counter[int] = Counter()
        self._early: dict[int, list[Any]] = {}
        self._out, self._size = 0, 1

    def next_items(self) -> list[Any]:
        """Those that follow the last ones given, if any arrive within a tick."""
        self._deal()
        for chunk in self._workers.collect(TICK):
            self._take(chunk)
        items: list[Any] = []
        while ready := self._early.pop(self._next, None):
            items += ready
            self._next += len(ready)
        self._deal()  # Before the adding up, for which the workers need not wait.
        return items

    def _deal(self) -> None:
        workers = self._workers
        while self._out < workers.size:
            if self._again:
                number = self._again.popleft()
                workers.submit(range(number, number + 1))
            elif self._undealt and len(self._early) < _MOST_AHEAD * workers.size:
                workers.submit(self._undealt[: self._size])
                self._undealt = self._undealt[self._size :]
            else:
                return
            self._out += 1

    def _take(self, chunk: Chunk) -> None:
        numbers, items, seconds = chunk
        self._out -= 1
        if items is not None:
            self._early[numbers.start] = items
            enough = int(len(items) * 1.25 * CHUNK_SECONDS / max(seconds, 1e-6)) + 1
            # One quick game says little of the next, so chunks grow by steps.
            self._size = min(enough, 4 * self._size, _MOST_IN_CHUNK)
            return
        # One by one from here on, to find out whether an item is to blame.
        self._deaths[numbers.start] += len(numbers) == 1
        if self._deaths[numbers.start] < MOST_DEATHS:
            self._again += numbers
        else:
            self._early[numbers.start] = [self._job.failed(numbers.start, "Its worker died")]


def cores() -> int:
    """Those that this process may use, which in a container are fewer than the machine has."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@contextmanager
def _ctrl_c_held() -> Iterator[Event]:
    """Ctrl-C only sets the event, so that no item is ever half added. A second one gets through."""
    pressed, usual = Event(), signal.default_int_handler
    if current_thread() is not main_thread() or signal.getsignal(signal.SIGINT) is not usual:
        yield pressed
        return

    def hear(*_: object) -> None:
        pressed.set()
        signal.signal(signal.SIGINT, usual)

    signal.signal(signal.SIGINT, hear)
    try:
        yield pressed
    finally:
        signal.signal(signal.SIGINT, usual)
