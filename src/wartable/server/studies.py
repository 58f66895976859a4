"""The long work that some bots need before they play. It has threads of its own."""

import logging
import threading
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from wartable.bots import studies_for
from wartable.engine import BadInput, Setup
from wartable.server.clock import Now
from wartable.server.schema import Preparation
from wartable.titles.minds import Study

logger = logging.getLogger(__name__)

RETRY_AFTER = 10.0
"""Seconds before work that failed, as on a full disk, is tried again."""

Tell = Callable[[Preparation | None], None]
"""Told how the work stands, and None once it is done. It must not block."""


class _Closed(Exception):
    """The server is stopping."""


@dataclass
class _Job:
    state: Preparation
    waiting: set[Tell] = field(default_factory=set)
    failed_at: float | None = None


class Studies:
    """Games that need the same work share it, and no other game waits for it."""

    def __init__(self, now: Now) -> None:
        self._now = now
        self._lock = threading.Lock()
        self._jobs: dict[tuple[Study, Any], _Job] = {}
        self._closed = False

    def are_done(self, setup: Setup, tell: Tell) -> bool:
        """Whether the seated bots can play. If they cannot, the work is now under way."""
        for study, rules in studies_for(setup):
            if not study.is_done(rules):
                with self._lock:
                    job = self._job(study, rules)
                    job.waiting.add(tell)
                    tell(job.state)
                return False
        return True

    def state_of(self, study: Study, rules: Any) -> Preparation | None:
        """For a caller who will ask again. None once it is done; until then it is under way."""
        with self._lock:
            return None if study.is_done(rules) else self._job(study, rules).state

    def retry(self) -> None:
        with self._lock:
            for (study, rules), job in self._jobs.items():
                if job.failed_at is not None and self._now() - job.failed_at >= RETRY_AFTER:
                    self._start(study, rules, job)

    def close(self) -> None:
        self._closed = True

    def _job(self, study: Study, rules: Any) -> _Job:
        if (job := self._jobs.get((study, rules))) is None:
            job = self._jobs[study, rules] = _Job(Preparation(study.label, 0))
            self._start(study, rules, job)
        return job

    def _start(self, study: Study, rules: Any, job: _Job) -> None:
        job.failed_at = None
        threading.Thread(
            target=self._work, args=(study, rules, job), name="study", daemon=True
        ).start()

    def _work(self, study: Study, rules: Any, job: _Job) -> None:
        def progress(share: float) -> None:
            if self._closed:
                raise _Closed
            self._report(job, Preparation(study.label, int(100 * share)))

        try:
            study.do(rules, progress)
        except _Closed:
            pass
        except Exception as error:
            if not job.state.failed:
                logger.error(
                    "%s failed: %s", study.label, error, exc_info=not isinstance(error, BadInput)
                )
            job.failed_at = self._now()
            self._report(job, Preparation(study.label, 0, failed=True))
        else:
            with self._lock:
                del self._jobs[study, rules]
                for tell in job.waiting:
                    tell(None)

    def _report(self, job: _Job, state: Preparation) -> None:
        with self._lock:
            if state != job.state:
                job.state = state
                for tell in job.waiting:
                    tell(state)
