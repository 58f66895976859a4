"""Tells an address of the host's choosing when a game waits for someone who is away."""

import logging
import queue
import re
import threading
from contextlib import closing, suppress
from http.client import HTTPConnection, HTTPException, HTTPSConnection
from urllib.parse import urlsplit

import msgspec
from msgspec import Struct

from wartable.engine import BadInput, Game
from wartable.library import title_for
from wartable.server.room import Room

logger = logging.getLogger(__name__)

TIMEOUT = 5.0
"""Seconds."""
MOST_QUEUED = 1000


class Turn(Struct, frozen=True):
    """The body of a call. It holds no token, and nothing that a spectator could not see."""

    id: str
    game: str
    seat: int
    name: str
    path: str
    text: str


def turn_of(id: str, game: Game, room: Room, seat: int) -> Turn:
    title, name = title_for(game.setup), room.chair(seat).name or game.setup.seats[seat].name
    # Chat services read markup and mentions in this field.
    plain = " ".join(re.findall(r"[^\W_]+", name)) or f"Seat {seat + 1}"
    return Turn(id, title.id, seat, name, f"/#/play/{id}", f"{plain}: your turn in {title.name}.")


class Webhook:
    """Calls wait in a queue for a thread of their own, so no move ever waits for one."""

    def __init__(self, address: str) -> None:
        try:
            parts = urlsplit(address)
            self._host, self._port = parts.hostname or "", parts.port
            usable = parts.scheme in ("http", "https") and self._host and not parts.username
        except ValueError:
            usable = False
        if not usable or not re.fullmatch(r"[!-~]+", address):
            raise BadInput("The turn webhook must be an address such as https://host/path.")
        # Not urllib, which would follow a redirect to an address that the host never chose.
        self._connect = HTTPSConnection if parts.scheme == "https" else HTTPConnection
        self._path = (parts.path or "/") + (f"?{parts.query}" if parts.query else "")
        self._queue: queue.Queue[Turn | None] = queue.Queue(MOST_QUEUED)
        threading.Thread(target=self._work, name="webhook", daemon=True).start()

    def tell(self, turn: Turn) -> None:
        try:
            self._queue.put_nowait(turn)
        except queue.Full:
            logger.warning("The turn webhook is behind, so game %s was not announced.", turn.id)

    def close(self) -> None:
        with suppress(queue.Full):
            self._queue.put_nowait(None)

    def _work(self) -> None:
        while turn := self._queue.get():
            # The address is often a secret, so no message quotes it.
            try:
                if (status := self._post(turn)) >= 300:
                    logger.warning("The turn webhook answered %d for game %s.", status, turn.id)
            except (OSError, HTTPException, UnicodeError) as error:
                cause = type(error).__name__
                logger.warning("The turn webhook failed for game %s: %s.", turn.id, cause)

    def _post(self, turn: Turn) -> int:
        headers = {"Content-Type": "application/json", "User-Agent": "wartable"}
        port = self._port or self._connect.default_port
        with closing(self._connect(self._host, port, timeout=TIMEOUT)) as connection:
            connection.request("POST", self._path, msgspec.json.encode(turn), headers)
            return connection.getresponse().status
