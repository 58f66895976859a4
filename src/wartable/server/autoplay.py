"""The thread in which bots and standing orders take their turns."""

import logging
import threading
from collections import OrderedDict

from wartable.server.clock import Now
from wartable.server.errors import NoSuchGame
from wartable.server.match import Match

logger = logging.getLogger(__name__)

RETRY_AFTER = 10.0
"""Seconds before a move that failed, as on a full disk, is tried again."""


class Autoplay:
    """Games queue for one move at a time, so a long game between bots holds up no other."""

    def __init__(self, now: Now) -> None:
        self._now = now
        self._changed = threading.Condition()
        self._queue: OrderedDict[Match, None] = OrderedDict()
        self._playing: Match | None = None
        self._failed: dict[Match, float] = {}
        self._stopped = False
        threading.Thread(target=self._work, name="bots", daemon=True).start()

    def wake(self, match: Match) -> None:
        """Have the match's automatic moves made, if it has any."""
        with self._changed:
            self._queue[match] = None
            self._changed.notify_all()

    def retry(self) -> None:
        with self._changed:
            for match, failed in list(self._failed.items()):
                if self._now() - failed >= RETRY_AFTER:
                    del self._failed[match]
                    self.wake(match)

    def is_busy_with(self, match: Match) -> bool:
        with self._changed:
            return match is self._playing or match in self._queue or match in self._failed

    def wait_until_idle(self, timeout: float) -> bool:
        with self._changed:
            return self._changed.wait_for(lambda: not (self._queue or self._playing), timeout)

    def stop(self) -> None:
        """A move under way gets a moment to finish. If it does not, it is made after a restart."""
        with self._changed:
            self._stopped = True
            self._changed.notify_all()
            self._changed.wait_for(lambda: not self._playing, timeout=2)

    def _work(self) -> None:
        while match := self._next():
            try:
                if match.play_automatically():
                    self.wake(match)
            except NoSuchGame:
                pass
            except Exception:
                logger.exception("An automatic move failed in game %s.", match.id)
                with self._changed:
                    self._failed[match] = self._now()

    def _next(self) -> Match | None:
        with self._changed:
            self._playing = None
            self._changed.notify_all()
            self._changed.wait_for(lambda: self._queue or self._stopped)
            if not self._stopped:
                self._playing, _ = self._queue.popitem(last=False)
            return self._playing
