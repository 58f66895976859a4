"""One chunk of a job, done on a thread that can be left behind if an item hangs."""

from threading import Event, Thread, current_thread
from time import perf_counter
from typing import Any

from wartable.lab.running.job import Chunk, Job
from wartable.lab.running.threads import interrupt

TICK = 0.1
"""Seconds between looks at the work."""


def pulse(grace: float = 0.0) -> None:
    """Show that a long item is alive. The next pulse may take `grace` seconds more than usual."""
    thread = current_thread()
    if isinstance(thread, _Hand):
        thread.silence = -grace


def cause(error: BaseException) -> str:
    """Without half characters, as from a file's name, which could not be saved."""
    return f"{type(error).__name__}: {error}"[:1000].encode(errors="replace").decode()


class _Hand(Thread):
    def __init__(self, job: Job[Any], numbers: range, items: list[Any]) -> None:
        super().__init__(daemon=True, name="wartable-lab")
        self.job, self.numbers, self.items = job, numbers, items
        self.silence = 0.0
        self.dismissed = False
        self.fault: BaseException | None = None
        self.finished = Event()
        self.start()

    def run(self) -> None:
        try:
            for number in self.numbers[len(self.items) :]:
                self.silence = 0.0
                try:
                    item = self.job.item(number)
                except BaseException as error:
                    item = self.job.failed(number, cause(error))
                if self.dismissed:
                    return
                self.items.append(item)
        except BaseException as error:
            self.fault = error
        finally:
            self.finished.set()

    def dismiss(self) -> None:
        self.dismissed = True
        if not self.finished.is_set():
            interrupt(self)


class Shift:
    """An item that gives no `pulse` for `patience` seconds has failed, and the next one starts."""

    def __init__(self, job: Job[Any], numbers: range, patience: float) -> None:
        self._job, self._numbers, self._patience = job, numbers, patience
        self._started = perf_counter()
        self._hand = _Hand(job, numbers, [])

    def wait(self, timeout: float = TICK) -> Chunk | None:
        hand = self._hand
        if hand.finished.wait(timeout):
            hand.join()
            if hand.fault:
                raise hand.fault
            return Chunk(self._numbers, hand.items, perf_counter() - self._started)
        # Waits are counted, not read from a clock, so that a suspended process has not hung.
        hand.silence += timeout
        if hand.silence > self._patience:
            hand.dismiss()
            items, error = hand.items.copy(), f"Hung: no progress in {self._patience:g} seconds"
            items += [self._job.failed(number, error) for number in self._numbers[len(items) :][:1]]
            self._hand = _Hand(self._job, self._numbers, items)
        return None

    def abandon(self) -> None:
        self._hand.dismiss()


def do_chunk(job: Job[Any], numbers: range, patience: float) -> Chunk:
    shift = Shift(job, numbers, patience)
    while not (chunk := shift.wait()):
        pass
    return chunk


class ThisProcess:
    size = 1

    def __init__(self, job: Job[Any], patience: float) -> None:
        self._job, self._patience = job, patience
        self._shift: Shift | None = None

    def submit(self, numbers: range) -> None:
        self._shift = Shift(self._job, numbers, self._patience)

    def collect(self, timeout: float) -> list[Chunk]:
        chunk = self._shift.wait(timeout) if self._shift else None
        return [chunk] if chunk else []

    def close(self) -> None:
        if self._shift:
            self._shift.abandon()
