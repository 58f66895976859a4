"""Ending a thread whose work has run out of time."""

import ctypes
from threading import Thread


def interrupt(thread: Thread) -> None:
    """Raise SystemExit in it: at once if it is running Python, and when it wakes if it is blocked.

    Python has no other way to end a thread, and an endless loop that was only abandoned would
    slow all the others.
    """
    if thread.ident and thread.is_alive():
        ctypes.pythonapi.PyThreadState_SetAsyncExc(
            ctypes.c_ulong(thread.ident), ctypes.py_object(SystemExit)
        )
