"""Settings of the whole process that suit a server, as `benchmarks/load.py` measures them."""

import ctypes
import gc
import platform
import sys
from contextlib import suppress

from wartable.library import titles

_MOST_FILES = 10_240
"""The most that macOS grants."""
_M_ARENA_MAX = -8
"""From glibc's `malloc.h`."""


def tune() -> None:
    # A full collection stops every game, and would spend 75 ms on code and tables alone.
    gc.disable()
    titles()
    gc.freeze()
    gc.set_threshold(10_000)
    gc.enable()
    # An answer gives up the interpreter at each call to SQLite. While a bot thinks, it would
    # wait 5 ms to get it back each time.
    sys.setswitchinterval(0.001)
    _allow_more_files()
    _share_one_heap()


def give_back_memory() -> None:
    """Free all garbage. glibc would keep the gaps that it leaves in the heap, unless asked."""
    gc.collect()
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).malloc_trim(0)


def _share_one_heap() -> None:
    """glibc gives threads heaps of their own, and what one has freed no other can use.

    That spares them waiting for each other, which Python's threads do anyway.
    """
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).mallopt(_M_ARENA_MAX, 1)


def _allow_more_files() -> None:
    """Each socket is one, and the usual limit is 256 or 1024."""
    if sys.platform != "win32":
        import resource

        now, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = _MOST_FILES if most == resource.RLIM_INFINITY else min(most, _MOST_FILES)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(now, wanted), most))
