"""The workers of a Dask cluster. Dask is imported only when one is asked for."""

import asyncio
import logging
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from queue import Empty, SimpleQueue
from time import monotonic
from typing import Any

from wartable.engine import BadInput
from wartable.engine.names import quote
from wartable.lab.running.job import Chunk, Job
from wartable.lab.running.shift import cause, do_chunk

CONNECT_SECONDS = 5.0
WORKERLESS_SECONDS = 30.0
"""How long a cluster may have no worker, as it starts or replaces them, before we give up."""
_COUNT_SECONDS = 1.0


class Cluster:
    def __init__(self, job: Job[Any], patience: float, address: str) -> None:
        try:
            import distributed
        except ImportError:
            raise BadInput("A scheduler needs Dask: pip install 'wartable[cluster]'.") from None
        self._dask: Any = distributed
        self._job, self._patience, self._name = job, patience, quote(address)
        try:
            _, port = self._dask.comm.get_address_host_port(address)
        except ValueError:
            port = 0
        if not 0 < port < 2**16:
            raise BadInput(f"{self._name} is not an address like tcp://host:8786.")
        self._levels = _silence_dask()
        try:
            # On a thread of its own, since the caller's may have an event loop, as in a notebook.
            with ThreadPoolExecutor(1) as thread:
                thread.submit(asyncio.run, self._greet(address)).result()
            self._client = self._dask.Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
        except Exception as error:
            self._restore_logs()
            why = "" if isinstance(error, OSError) else f" {cause(error).splitlines()[0]}"
            raise BadInput(f"No Dask scheduler answers at {self._name}.{why}") from None
        self._running: dict[Any, range] = {}
        self._ended: SimpleQueue[Any] = SimpleQueue()
        self._staffed = monotonic()
        self._counted = -_COUNT_SECONDS
        self.size = 1

    def submit(self, numbers: range) -> None:
        try:
            future = self._client.submit(do_chunk, self._job, numbers, self._patience, pure=False)
        except Exception:
            if self._client.status == "running":
                raise
            raise self._gone() from None
        self._running[future] = numbers
        future.add_done_callback(self._ended.put)

    def collect(self, timeout: float) -> list[Chunk]:
        if monotonic() - self._counted >= _COUNT_SECONDS:
            self._count_workers()
        try:
            future = self._ended.get(timeout=timeout)
        except Empty:
            return []
        numbers = self._running.pop(future)
        try:
            return [future.result(CONNECT_SECONDS)]
        except (self._dask.KilledWorker, TimeoutError):
            return [Chunk(numbers, None)]
        except BaseException as error:
            if future.status != "error":
                raise self._gone() from None
            reason = cause(error).splitlines()[0]
            raise BadInput(f"The cluster at {self._name} cannot run this: {reason}") from None

    def close(self) -> None:
        with suppress(Exception):
            self._client.close(timeout=CONNECT_SECONDS)
        self._restore_logs()

    def _restore_logs(self) -> None:
        for log, level in self._levels.items():
            log.setLevel(level)

    async def _greet(self, address: str) -> None:
        """A Client would wait for ever at a port that is open and is not a scheduler's."""
        settings = self._dask.Security().get_connection_args("client")
        async with (
            asyncio.timeout(CONNECT_SECONDS),
            self._dask.rpc(address, connection_args=settings) as peer,
        ):
            if (await peer.identity())["type"] != "Scheduler":
                raise ConnectionError

    def _count_workers(self) -> None:
        try:
            threads = sum(self._client.nthreads().values())
        except Exception:
            raise self._gone() from None
        self._counted = monotonic()
        if threads:
            # Two each, so that no worker waits for a message.
            self._staffed, self.size = self._counted, 2 * threads
        elif self._counted - self._staffed > WORKERLESS_SECONDS:
            raise BadInput(f"The Dask scheduler at {self._name} has no workers.")

    def _gone(self) -> BadInput:
        return BadInput(f"The Dask scheduler at {self._name} has stopped answering.")


def _silence_dask() -> dict[logging.Logger, int]:
    """It logs pages of tracebacks for what is reported here in one line. Returns the old levels."""
    levels = {
        log: log.level for log in map(logging.getLogger, ("distributed", "distributed.client"))
    }
    for log in levels:
        log.setLevel(logging.CRITICAL + 1)
    return levels
