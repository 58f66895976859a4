"""The threads in which bots and standing orders take their turns."""

import logging
import threading
import time
from collections import OrderedDict

from wartable.server.clock import Now
from wartable.server.errors import NoSuchGame, RuleFault
from wartable.server.match import Match

logger = logging.getLogger(__name__)

RETRY_AFTER = 10.0
"""Seconds before a move that failed, as on a full disk, is tried again."""
PATIENCE = 0.5
"""Seconds that other games wait for a slow bot before another thread serves them."""
THREADS = 4


class Autoplay:
    """Games queue for one move at a time, so a long game between bots holds up no other.

    Usually only one thread plays, since more would take the interpreter from people's requests.
    """

    def __init__(self, now: Now) -> None:
        self._now = now
        self._changed = threading.Condition()
        self._queue: OrderedDict[Match, None] = OrderedDict()
        self._playing: dict[Match, float] = {}
        """Each with when its move was begun."""
        self._failed: dict[Match, float] = {}
        self._stopped = False
        for _ in range(THREADS):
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
            return match in self._playing or match in self._queue or match in self._failed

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
            except Exception as error:
                if not isinstance(error, RuleFault):
                    facts = {"facts": {"game": match.id}}
                    logger.exception("An automatic move failed in game %s.", match.id, extra=facts)
                with self._changed:
                    self._failed[match] = self._now()
            finally:
                with self._changed:
                    del self._playing[match]
                    self._changed.notify_all()

    def _next(self) -> Match | None:
        with self._changed:
            while not self._stopped:
                match = next((each for each in self._queue if each not in self._playing), None)
                latest = max(self._playing.values(), default=None)
                wait = 0 if latest is None else latest + PATIENCE - time.monotonic()
                if match and wait <= 0:
                    del self._queue[match]
                    self._playing[match] = time.monotonic()
                    return match
                self._changed.wait(wait if match else None)
            return None
