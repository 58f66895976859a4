"""All the games of one server: starting, finding, listing and deleting them."""

import logging
import secrets
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

import msgspec
from msgspec.structs import asdict

from wartable.engine import Game
from wartable.server.autoplay import Autoplay
from wartable.server.clock import Now
from wartable.server.errors import Forbidden, NoSuchGame, NoToken
from wartable.server.keys import BrowserKey, hashed
from wartable.server.match import Match, progress
from wartable.server.schema import Created, GameSummary
from wartable.server.screens import Overview
from wartable.server.studies import Studies
from wartable.store import Entry, Store

logger = logging.getLogger(__name__)

IDLE_AFTER = 600.0
"""Seconds without a request or a socket, after which a game leaves memory."""

_TICK = 0.25


class Visit(NamedTuple):
    """A game, and the seat that a token opens in it. None is a spectator."""

    match: Match
    seat: int | None


class Host:
    """Any thread may call any method. All of them may wait for the disk."""

    def __init__(self, store: Store, now: Now = time.monotonic) -> None:
        self.store = store
        self.autoplay = Autoplay(now)
        self._studies = Studies(now)
        self._now = now
        self._lock = threading.Lock()
        self._open: dict[str, tuple[Match, float]] = {}
        """By id, each with when it was last in use."""
        self.resumed = threading.Event()
        """Set once the games that were left on a bot's turn are under way again."""
        self._closing = threading.Event()
        self._keeper = threading.Thread(target=self._keep_time, name="clocks", daemon=True)
        self._keeper.start()

    def close(self) -> None:
        self._closing.set()
        self._keeper.join()
        self._studies.close()
        self.autoplay.stop()
        for match in self.open_matches():
            with _contained(match.id):
                match.close()
        self.store.close()

    def add(self, game: Game, key: BrowserKey) -> Created:
        id = secrets.token_hex(8)
        tokens = key.seat_tokens(id, [seat.player for seat in game.setup.seats])
        created = Created(id, tokens, key.token(id, None))
        seats: dict[str, int | None] = {hashed(created.watch_token): None}
        seats |= {hashed(token): seat for seat, token in enumerate(tokens) if token}
        self.store.add(id, game.record, owner=key.owner, seats=seats, **progress(game))
        self._match(id, len(game.record.moves))
        return created

    def games_of(self, key: BrowserKey) -> list[GameSummary]:
        summaries = []
        for id, summary, updated in self.store.owned_by(key.owner):
            with _contained(id):
                public = msgspec.json.decode(summary, type=Overview)
                tokens = key.seat_tokens(id, [seat.player for seat in public.seats])
                watch = key.token(id, None)
                summaries.append(
                    GameSummary(
                        id, tokens=tokens, watch_token=watch, updated=updated, **asdict(public)
                    )
                )
        return summaries

    def visit(self, id: str, token: str | None) -> Visit:
        entry, seat = self._admit(id, token)
        return Visit(self._match(id, entry.moves), seat)

    def delete(self, id: str, token: str | None, key: BrowserKey | None) -> None:
        """The game is not loaded, so a damaged one can be deleted too."""
        started_it = key is not None and self._entry(id).owner == key.owner
        if not started_it and self._admit(id, token)[1] is None:
            raise Forbidden("A spectator cannot delete the game.")
        self.store.delete(id)
        with self._lock:
            if id in self._open:
                self._open.pop(id)[0].mark_deleted()

    def open_matches(self) -> list[Match]:
        with self._lock:
            return [match for match, _ in self._open.values()]

    def tick(self) -> None:
        """Look at the clocks, try failed moves again, and put away idle games."""
        for match in self.open_matches():
            with _contained(match.id):
                match.tick()
        self.autoplay.retry()
        self._studies.retry()
        with self._lock:
            now = self._now()
            for id, (match, used) in list(self._open.items()):
                if match.listeners or match.preparing or self.autoplay.is_busy_with(match):
                    self._open[id] = match, now
                elif now - used >= IDLE_AFTER:
                    del self._open[id]

    def _keep_time(self) -> None:
        for id in self.store.waiting_for_bots():
            if self._closing.is_set():
                return
            with _contained(id):
                self._match(id, self._entry(id).moves)
        self.resumed.set()
        while not self._closing.wait(_TICK):
            self.tick()

    def _admit(self, id: str, token: str | None) -> tuple[Entry, int | None]:
        if not token:
            raise NoToken("Send a token of this game, as 'Authorization: Bearer TOKEN'.")
        entry = self._entry(id)
        if hashed(token) not in entry.seats:
            raise Forbidden("That token does not open this game.")
        return entry, entry.seats[hashed(token)]

    def _entry(self, id: str) -> Entry:
        entry = self.store.entry(id)
        if entry is None:
            raise NoSuchGame
        return entry

    def _match(self, id: str, moves: int) -> Match:
        with self._lock:
            if id in self._open:
                match, _ = self._open[id]
            else:
                match = Match(id, self.store, self._now, self.autoplay.wake, self._studies)
            self._open[id] = match, self._now()
        match.catch_up(moves)
        return match


@contextmanager
def _contained(id: str) -> Iterator[None]:
    """One game's trouble must not stop work on the others."""
    try:
        yield
    except Exception as error:
        logger.error("Game %s was passed over: %a", id, error)
