"""Worker processes on this machine.

The standard pools will not do: they cannot say which chunk a dead worker had, nor stop one that
is under way, and their workers outlive a parent that is killed.
"""

import multiprocessing
import os
import signal
from contextlib import suppress
from multiprocessing.connection import Connection, wait
from multiprocessing.process import BaseProcess
from threading import Thread
from typing import Any

from wartable.lab.running.job import Chunk, Job
from wartable.lab.running.shift import do_chunk

_MOST_FALSE_STARTS = 5


class Pool:
    def __init__(self, job: Job[Any], patience: float, size: int, *, background: bool) -> None:
        self.size = size
        self._work = job, patience, background
        # A fork would copy the locks that a server's other threads hold.
        self._context: Any = multiprocessing.get_context("spawn" if background else None)
        self._processes: dict[Connection, BaseProcess] = {}
        self._busy: dict[Connection, range] = {}
        self._starting: set[Connection] = set()
        self._false_starts = 0

    def submit(self, numbers: range) -> None:
        line = next((each for each in self._processes if each not in self._busy), None)
        line = line or self._hire()
        self._busy[line] = numbers
        with suppress(OSError):  # It died while idle, which `collect` will find.
            line.send(numbers)

    def collect(self, timeout: float) -> list[Chunk]:
        ready, chunks = wait(list(self._busy), timeout), []
        for line in [each for each in self._busy if each in ready]:
            try:
                reply = line.recv()
            except (EOFError, OSError):
                self._bury(line)
                reply = Chunk(self._busy[line], None)
            if isinstance(reply, BaseException):
                raise reply
            if reply is None:
                self._starting.remove(line)
                self._false_starts = 0
            else:
                del self._busy[line]
                chunks.append(reply)
        return chunks

    def close(self) -> None:
        for line in list(self._processes):
            self._dismiss(line)

    def _hire(self) -> Connection:
        ours, theirs = multiprocessing.Pipe()
        process = self._context.Process(target=_serve, args=(theirs, *self._work))
        process.start()
        theirs.close()
        self._processes[ours] = process
        self._starting.add(ours)
        return ours

    def _bury(self, line: Connection) -> None:
        self._dismiss(line)
        self._false_starts += line in self._starting
        if self._false_starts > _MOST_FALSE_STARTS:
            raise RuntimeError("worker processes die as they start")

    def _dismiss(self, line: Connection) -> None:
        process = self._processes.pop(line)
        process.kill()
        process.join()
        line.close()


def _serve(line: Connection, job: Job[Any], patience: float, background: bool) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the parent to act on.
    if background and hasattr(os, "nice"):
        os.nice(19)
    Thread(target=_die_with_parent, daemon=True).start()
    with suppress(EOFError, OSError):
        line.send(None)
        while True:
            numbers = line.recv()
            try:
                line.send(do_chunk(job, numbers, patience))
            except Exception as fault:
                line.send(fault)


def _die_with_parent() -> None:
    """A forked worker holds both ends of its pipe, so that would never tell it."""
    parent = multiprocessing.parent_process()
    assert parent
    parent.join()
    os._exit(0)
