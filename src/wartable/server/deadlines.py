"""Running a bot's code, which may never return, for no longer than its time."""

import threading
from collections.abc import Callable
from concurrent.futures import Future, wait
from contextlib import suppress
from typing import TypeVar

from wartable.lab.running.threads import interrupt

T = TypeVar("T")


def within(seconds: float, work: Callable[[], T]) -> T:
    """What `work` returns or raises, or else TimeoutError. It must change nothing shared."""
    outcome: Future[T] = Future()

    def run() -> None:
        with suppress(SystemExit):
            try:
                outcome.set_result(work())
            except Exception as error:
                outcome.set_exception(error)

    thread = threading.Thread(target=run, name="thinking", daemon=True)
    thread.start()
    if wait([outcome], seconds).done:
        return outcome.result()
    interrupt(thread)
    raise TimeoutError(f"No answer came in {seconds:g} seconds.")
