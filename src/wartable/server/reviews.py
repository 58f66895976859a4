"""Reviews of finished games. One thread makes them, one at a time, while somebody is waiting."""

import logging
import threading
import time
from collections import OrderedDict
from collections.abc import Callable
from dataclasses import dataclass

from wartable.bots.review import check_reviewable, review, solver_for
from wartable.bots.review.findings import GameReview
from wartable.engine import BadInput
from wartable.engine.record import Record
from wartable.server.clock import Now
from wartable.server.errors import Busy, Conflict
from wartable.server.match import Match
from wartable.server.review_schema import ReviewState
from wartable.server.schema import Preparation
from wartable.server.studies import Studies

logger = logging.getLogger(__name__)

MOST_KEPT = 8
MOST_WAITING = 8
ABANDONED_AFTER = 90.0
"""Seconds without a request for it. A hidden tab asks only once a minute."""

_Key = tuple[str, bool]
"""A game's id, and whether the review is exact."""


class _Unwanted(Exception):
    """Nobody is waiting for the review, or the server is stopping."""


@dataclass
class _Job:
    record: Record
    asked: float
    progress: Preparation


def finished_record(match: Match) -> Record:
    game = match.game
    if game.battlefield.winners is None:
        raise Conflict("Only a finished game can be reviewed, or played on from an earlier move.")
    if game.battlefield.on_trust or game.record.watch_only:
        check_reviewable(game.record)
    return game.record


class Reviews:
    def __init__(self, now: Now, studies: Studies, in_play: Callable[[], bool]) -> None:
        """While `in_play` says that games are going on, the thread rests as long as it works."""
        self._now, self._studies, self._in_play = now, studies, in_play
        self._changed = threading.Condition()
        self._jobs: dict[_Key, _Job] = {}
        self._kept: OrderedDict[_Key, GameReview | str] = OrderedDict()
        """Each review, or else why it failed. The last is the latest to be asked for."""
        self._closed = False

    def state(self, match: Match, *, exact: bool) -> ReviewState:
        """The first call begins the work."""
        record = finished_record(match)
        solvable = solver_for(record) if exact else None
        key = match.id, solvable is not None
        if solvable and key not in self._kept and (solving := self._studies.state_of(*solvable)):
            if not solving.failed:
                return ReviewState(progress=solving, solving=True)
            key = match.id, False
        with self._changed:
            if isinstance(kept := self._kept.get(key), str):
                del self._kept[key]  # The cause may pass, as when the disk was busy.
                raise BadInput(kept)
            if kept:
                self._kept.move_to_end(key)
                return ReviewState(kept)
            job = self._jobs.get(key) or self._queued(key, record)
            job.asked = self._now()
            return ReviewState(progress=job.progress)

    def wait_until_idle(self, timeout: float) -> bool:
        with self._changed:
            return self._changed.wait_for(lambda: not self._jobs, timeout)

    def close(self) -> None:
        self._closed = True
        self.wait_until_idle(timeout=2)

    def _queued(self, key: _Key, record: Record) -> _Job:
        if len(self._jobs) >= MOST_WAITING:
            raise Busy("The server has many games to review. Try again in a minute.")
        label = "Waiting for another review" if self._jobs else "Reviewing the game"
        self._jobs[key] = _Job(record, self._now(), Preparation(label, 0))
        if len(self._jobs) == 1:
            threading.Thread(target=self._work, args=[key], name="review", daemon=True).start()
        return self._jobs[key]

    def _work(self, key: _Key | None) -> None:
        while key:
            outcome = self._outcome(self._jobs[key], exact=key[1])
            with self._changed:
                del self._jobs[key]
                if outcome:
                    self._kept[key] = outcome
                if len(self._kept) > MOST_KEPT:
                    self._kept.popitem(last=False)
                key = next(iter(self._jobs), None)
                self._changed.notify_all()

    def _outcome(self, job: _Job, *, exact: bool) -> GameReview | str | None:
        rested = time.thread_time()

        def progress(share: float) -> None:
            nonlocal rested
            if self._closed or self._now() - job.asked > ABANDONED_AFTER:
                raise _Unwanted
            job.progress = Preparation("Reviewing the game", int(100 * share))
            if (worked := time.thread_time() - rested) > 0.02:
                time.sleep(min(worked, 1) if self._in_play() else 0)
                rested += worked

        try:
            progress(0)
            return review(job.record, progress, exact=exact)
        except _Unwanted:
            return None
        except BadInput as error:
            return str(error)
        except Exception:
            logger.exception("A review failed.")
            return "The review failed: the record holds something that cannot be read."
