"""Running a bot's code, which may never return, for no longer than its time."""

import ctypes
import threading
from collections.abc import Callable
from concurrent.futures import Future, wait
from contextlib import suppress
from typing import TypeVar

T = TypeVar("T")


class _Stop(BaseException):
    """Not an Exception, so that the code which it stops does not catch it."""


def within(seconds: float, work: Callable[[], T]) -> T:
    """What `work` returns or raises, or else TimeoutError. It must change nothing shared."""
    outcome: Future[T] = Future()

    def run() -> None:
        with suppress(_Stop):
            try:
                outcome.set_result(work())
            except Exception as error:
                outcome.set_exception(error)

    thread = threading.Thread(target=run, name="thinking", daemon=True)
    thread.start()
    if wait([outcome], seconds).done:
        return outcome.result()
    _interrupt(thread)
    raise TimeoutError(f"No answer came in {seconds:g} seconds.")


def _interrupt(thread: threading.Thread) -> None:
    """An endless loop that was only abandoned would slow every game until the server stopped.

    Python has no other way to end a thread. One that is blocked ends when it next runs.
    """
    if thread.ident and thread.is_alive():
        ctypes.pythonapi.PyThreadState_SetAsyncExc(
            ctypes.c_ulong(thread.ident), ctypes.py_object(_Stop)
        )
