"""All the games of one server: starting, finding, listing and deleting them."""

import logging
import secrets
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from wartable.engine import Game
from wartable.server import listing
from wartable.server.autoplay import Autoplay
from wartable.server.clock import Now
from wartable.server.errors import Busy, Forbidden, NoSuchGame, NotBegun, NoToken
from wartable.server.hinting import Hints
from wartable.server.keys import BrowserKey, hashed
from wartable.server.laboratory.jobs import Jobs
from wartable.server.limits import DEFAULTS, Limits
from wartable.server.match import Match
from wartable.server.reviews import Reviews
from wartable.server.room import Room
from wartable.server.schema import Created, GameSummary
from wartable.server.studies import Studies
from wartable.server.sweeping import Sweeper
from wartable.server.webhook import Webhook
from wartable.store import Entry, Pass, Rooms, Store

logger = logging.getLogger(__name__)

IDLE_AFTER = 600.0
"""Seconds without a request or a socket, after which a game leaves memory."""

SPARE_AFTER = 30.0
"""The same for a finished game, and for any whose place another needs."""

OVERDUE_EVERY = 60.0
"""Seconds between looks at the turn limits of the games that are not in memory."""

_TICK = 0.25


class Visit(NamedTuple):
    """A game, and the seat that a token opens in it. None is a spectator."""

    match: Match
    seat: int | None


class Host:
    """Any thread may call any method. All of them may wait for the disk."""

    def __init__(
        self,
        store: Store,
        now: Now = time.monotonic,
        webhook: Webhook | None = None,
        limits: Limits = DEFAULTS,
    ) -> None:
        self.limits = limits
        self.store = store
        self.rooms = Rooms(store.database)
        self.webhook = webhook
        self._overdue_sought = now()
        self.autoplay = Autoplay(now)
        self._studies = Studies(now)
        self.hints = Hints(now)
        self.reviews = Reviews(now, self._studies, self._has_games_in_play)
        self._sweeper = Sweeper(now)
        self.lab = Jobs(limits, now)
        self.now = now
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
        self.reviews.close()
        self.lab.close()
        self.autoplay.stop()
        if self.webhook:
            self.webhook.close()
        for match in self.open_matches():
            with _contained(match.id):
                match.close()
        self.store.close()

    def check_room_for_another(self) -> None:
        if self.store.count() >= self.limits.stored_games:
            raise Busy("The server keeps as many games as it allows. Delete one first.")
        with self._lock:
            self._make_a_place()

    def add(self, game: Game, key: BrowserKey) -> Created:
        self.check_room_for_another()
        id = secrets.token_hex(8)
        tokens = key.seat_tokens(id, [seat.player for seat in game.setup.seats])
        created = Created(id, tokens, key.token(id, None))
        seats: dict[str, int | None] = {hashed(created.watch_token): None}
        seats |= {hashed(token): seat for seat, token in enumerate(tokens) if token}
        progress = listing.progress(game, Room(), {}, time.time())
        self.store.add(id, game.record, owner=key.owner, seats=seats, **progress)
        self.match(id, len(game.record.moves))
        return created

    def games_of(self, key: BrowserKey, only: str | None = None) -> list[GameSummary]:
        summaries = []
        for listed in self.store.held_by(key.owner, only):
            with _contained(listed.id):
                summaries.append(listing.summary(listed, key))
        return summaries

    def seats_held(self, id: str, shown: Pass) -> list[int]:
        """Every seat of the browser that a seat's token was made for. Any other token has none."""
        if shown.seat is None:
            return []
        own = (each.seat for each in self.rooms.passes(id) if each.holder == shown.holder)
        return sorted(seat for seat in own if seat is not None)

    def admit(self, id: str, token: str | None) -> Entry:
        """An entry whose `shown` says what the token opens."""
        if not token:
            raise NoToken("Send a token of this game, as 'Authorization: Bearer TOKEN'.")
        entry = self._entry(id, hashed(token))
        if entry.shown is None:
            raise Forbidden("That token does not open this game.")
        return entry

    def visit(self, id: str, token: str | None) -> Visit:
        """To a game that has begun."""
        entry = self.admit(id, token)
        assert entry.shown
        if not entry.moves:
            raise NotBegun
        return Visit(self.match(id, entry.moves), entry.shown.seat)

    def delete(self, id: str, token: str | None, key: BrowserKey | None) -> None:
        """The game is not loaded, so a damaged one can be deleted too."""
        if key and (entry := self._entry(id)).owner == key.owner:
            asker = key.owner
        else:
            entry = self.admit(id, token)
            if not entry.shown or entry.shown.seat is None:
                raise Forbidden("A spectator cannot delete the game.")
            asker = entry.shown.holder
        if not entry.moves and asker != entry.owner:
            raise Forbidden("Only the host can close a waiting room.")
        players = {each.holder for each in self.rooms.passes(id) if each.seat is not None}
        if entry.moves and players - {asker}:
            raise Forbidden("Another browser has a seat in this game, so you can only leave it.")
        self.discard(id)

    def discard(self, id: str) -> None:
        self.store.delete(id)
        with self._lock:
            if id in self._open:
                self._open.pop(id)[0].mark_deleted()

    def open_matches(self) -> list[Match]:
        with self._lock:
            return [match for match, _ in self._open.values()]

    def tick(self) -> None:
        """Look at the clocks, try failed moves again, and put away idle games and old caches."""
        for match in self.open_matches():
            with _contained(match.id):
                match.tick()
        self.autoplay.retry()
        self._studies.retry()
        self._sweeper.tick()
        if self.now() - self._overdue_sought >= OVERDUE_EVERY:
            self._overdue_sought = self.now()
            with _contained("with a turn limit"):
                for id in self.rooms.overdue():
                    with _contained(id):
                        self.match(id).tick()
        with self._lock:
            self._put_away(IDLE_AFTER)

    def _has_games_in_play(self) -> bool:
        return any(match.begun and not match.game.over for match in self.open_matches())

    def _put_away(self, idle_for: float) -> None:
        now = self.now()
        for id, (match, used) in list(self._open.items()):
            if match.listeners or match.preparing or self.autoplay.is_busy_with(match):
                self._open[id] = match, now
            elif now - used >= (SPARE_AFTER if match.begun and match.game.over else idle_for):
                del self._open[id]

    def _make_a_place(self) -> None:
        if len(self._open) >= self.limits.open_games:
            self._put_away(SPARE_AFTER)
        if len(self._open) >= self.limits.open_games:
            raise Busy("The server has as many games open as it allows. Try again in a minute.")

    def _keep_time(self) -> None:
        for id in self.store.waiting_for_bots():
            if self._closing.is_set():
                return
            with _contained(id):
                self.match(id, self._entry(id).moves)
        self.resumed.set()
        while not self._closing.wait(_TICK):
            self.tick()

    def _entry(self, id: str, token_hash: str = "") -> Entry:
        entry = self.store.entry(id, token_hash)
        if entry is None:
            raise NoSuchGame
        return entry

    def match(self, id: str, moves: int = 0) -> Match:
        """The game in memory, with at least this many moves. It asks for no token."""
        with self._lock:
            if id in self._open:
                match, _ = self._open[id]
            else:
                self._make_a_place()
                wake, studies = self.autoplay.wake, self._studies
                match = Match(id, self.store, self.now, wake, studies, self.webhook, self.limits)
            self._open[id] = match, self.now()
        match.catch_up(moves)
        return match


@contextmanager
def _contained(id: str) -> Iterator[None]:
    """One game's trouble must not stop work on the others."""
    try:
        yield
    except Exception as error:
        logger.error("Game %s was passed over: %a", id, error, extra={"facts": {"game": id}})
