"""All the jobs of one server, and the limits on them. None outlasts the server."""

import threading
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor

from wartable.engine.names import counted
from wartable.lab import Cancelled
from wartable.lab.errands import ErrandFailed, elsewhere
from wartable.server.clock import Now
from wartable.server.errors import Busy, Conflict, Forbidden, Missing, TooFast
from wartable.server.keys import BrowserKey
from wartable.server.laboratory.job import Job
from wartable.server.laboratory.ordering import matches_of, size_of
from wartable.server.laboratory.schema import LabOrder
from wartable.server.limits import Limits

_MOST_ERRANDS = 8
"""Replays and reports that wait to be made, one at a time."""


class Jobs:
    """Any thread may call any method."""

    def __init__(self, limits: Limits, now: Now) -> None:
        self._limits, self._now = limits, now
        self._lock = threading.Lock()
        self._jobs: dict[str, Job] = {}
        """The oldest first."""
        self._errand_runner = ThreadPoolExecutor(1, "lab-errands")
        self._errands = 0
        self._closed = threading.Event()

    def close(self) -> None:
        with self._lock:
            self._closed.set()
            jobs = list(self._jobs.values())
        for job in jobs:
            job.cancel.set()
        for job in jobs:
            job.thread.join()
        self._errand_runner.shutdown(cancel_futures=True)

    def start(self, order: LabOrder, key: BrowserKey) -> Job:
        with self._lock:
            self._vet_room(key.owner)  # Before the matches, which take a while to check.
        games = size_of(order, self._limits.lab_games)
        job = Job(key.owner, matches_of(order), games, order.precision)
        with self._lock:
            self._vet_room(key.owner)
            job.start(self._limits, self._now)
            self._jobs[job.id] = job
            self._forget_beyond(self._limits.lab_results_per_browser, key.owner)
            self._forget_beyond(self._limits.lab_results)
        return job

    def of(self, key: BrowserKey | None) -> list[Job]:
        """The newest first."""
        with self._lock:
            return [job for job in reversed(self._jobs.values()) if key and job.owner == key.owner]

    def find(self, id: str, key: BrowserKey | None) -> Job:
        for job in self.of(key):
            if job.id == id:
                return job
        raise Missing(
            "This browser has no such lab job. The server keeps only the latest, until it stops."
        )

    def stopped(self, id: str, key: BrowserKey | None) -> Job:
        """One whose results are there to read."""
        job = self.find(id, key)
        if job.state == "running":
            raise Conflict("The job is still running. Wait for it, or cancel it.")
        if job.state == "failed":
            raise Conflict("The job failed, and has no results.")
        return job

    def cancel(self, id: str, key: BrowserKey | None) -> Job:
        """It returns once the job's processes are gone."""
        job = self.find(id, key)
        job.cancel.set()
        job.thread.join()
        return job

    def delete(self, id: str, key: BrowserKey | None) -> None:
        self.cancel(id, key)
        with self._lock:
            self._jobs.pop(id, None)

    def errand(self, call: Callable[[], str]) -> Future[str]:
        """Slow work for another process. No thread that serves games waits for it."""
        with self._lock:
            if self._errands == _MOST_ERRANDS or self._closed.is_set():
                raise Busy("The lab is making other replays and reports. Try again in a minute.")
            self._errands += 1
        future = self._errand_runner.submit(self._run, call)
        future.add_done_callback(self._count_off)
        return future

    def _run(self, call: Callable[[], str]) -> str:
        deadline = self._now() + self._limits.lab_seconds
        try:
            return elsewhere(call, lambda: self._closed.is_set() or self._now() >= deadline)
        except Cancelled:
            raise Busy("That takes longer to make than this server allows.") from None
        except ErrandFailed as error:
            raise Conflict(f"That cannot be made. {error}") from None

    def _count_off(self, _: Future[str]) -> None:
        with self._lock:
            self._errands -= 1

    def _vet_room(self, owner: str) -> None:
        limits = self._limits
        if not limits.lab_jobs:
            raise Forbidden("The lab is turned off on this server.")
        owners = [job.owner for job in self._jobs.values() if job.state == "running"]
        if owners.count(owner) >= limits.lab_jobs_per_browser:
            running = counted(owners.count(owner), "lab job")
            raise TooFast(f"This browser has {running} running. Wait, or cancel one.")
        if len(owners) >= limits.lab_jobs or self._closed.is_set():
            raise Busy("The server is running as many lab jobs as it allows. Try again later.")

    def _forget_beyond(self, most: int, owner: str | None = None) -> None:
        jobs = [job for job in self._jobs.values() if owner in (None, job.owner)]
        stopped = [job for job in jobs if job.state != "running"]
        for job in stopped[: max(len(jobs) - most, 0)]:
            del self._jobs[job.id]
