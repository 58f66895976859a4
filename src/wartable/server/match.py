"""One game that the server has open: its lock, its clock and who is watching."""

import threading
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

import msgspec

from wartable.engine import BadInput, Game, IllegalAnswer
from wartable.library import title_for
from wartable.server import automatic
from wartable.server.clock import Now, Stopwatch
from wartable.server.errors import NoSuchGame, Stale, blaming_the_record
from wartable.server.opening import reopened
from wartable.server.schema import Clock, Preparation
from wartable.server.screens import overview
from wartable.server.studies import Studies
from wartable.store import Overtaken, Store

CLOCK_SAVED_EVERY = 5.0
"""Seconds. A crash gives the players back at most this much time."""

_EXPIRE = {"command": "expire"}


@dataclass(frozen=True, eq=False)
class Listener:
    seat: int | None
    notify: Callable[[], None]
    """Called from any thread when something may have changed. It must not block."""


def progress(game: Game) -> dict[str, Any]:
    """What the store keeps beside a game's moves."""
    return {
        "summary": msgspec.json.encode(overview(game)).decode(),
        "bot_to_move": bool(automatic.seats_due(game, {})),
    }


class Match:
    """A move is made on a copy, written, and only then becomes `game`.

    So `game` is always what the disk holds and is never changed in place: reading needs no lock.
    """

    game: Game

    def __init__(
        self, id: str, store: Store, now: Now, wake: Callable[["Match"], None], studies: Studies
    ) -> None:
        self.id = id
        self.deleted = False
        self.listeners: frozenset[Listener] = frozenset()
        self.preparing: Preparation | None = None
        """What the bots are waiting for, if anything."""
        self._studies = studies
        self._store = store
        self._now = now
        self._wake = wake
        self._lock = threading.Lock()
        self._moves = 0
        self._orders: dict[int, dict[str, str]] = {}
        self._stopwatch = Stopwatch(0)
        self._seconds_saved = 0.0

    def catch_up(self, moves: int) -> None:
        """Read the game from the store, unless this many of its moves are here already."""
        if self._moves < moves:
            with self._lock:
                if self._moves < moves:
                    self._load()

    def submit(self, seat: int, revision: int, answer: Any) -> Game:
        def give(game: Game) -> None:
            if isinstance(answer, dict) and answer.get("command") == _EXPIRE["command"]:
                raise IllegalAnswer("common.clock.expiry", "Only the server says when time is up.")
            game.submit(seat, answer)

        return self._move_at(seat, revision, give)

    def do_the_rest(self, seat: int, revision: int) -> Game:
        return self._move_at(seat, revision, lambda game: automatic.do_the_rest(game, seat))

    def orders(self, seat: int | None) -> dict[str, str]:
        if seat is None:
            return {}
        return automatic.checked_orders(title_for(self.game.setup), {}) | self._orders.get(seat, {})

    def set_orders(self, seat: int, given: automatic.Orders) -> dict[str, str]:
        orders = automatic.checked_orders(title_for(self.game.setup), given)
        with self._lock:
            before, game = self.orders(seat), self.game
            self._store.set_orders(self.id, seat, orders)
            self._orders = self._orders | {seat: orders}
        # An order given for the very question that is open answers it, even just after an undo.
        changed = {topic: order for topic, order in orders.items() if order != before[topic]}
        if game.decision_for(seat) and not game.proposal:
            self._answer_for(game, seat, changed)
        self._wake(self)
        return orders

    def play_automatically(self) -> bool:
        """Make one move for a bot or a standing order. False if there was none to make."""
        game, orders = self.game, self._orders
        if self.deleted or game.over:
            return False
        bots_ready = self._studies.are_done(game.setup, self._prepared)
        return any(
            self._answer_for(game, seat, orders.get(seat, {}))
            for seat in automatic.seats_due(game, orders)
            if bots_ready or not game.setup.seats[seat].is_bot
        )

    def clock(self) -> Clock | None:
        limit, stopwatch = self.game.time_limit(), self._stopwatch
        if limit is None:
            return None
        return Clock(max(0.0, limit - stopwatch.seconds(self._now())), stopwatch.running)

    def record_for(self, seat: int | None) -> str:
        game = self.game.copy()
        game.record.seconds = self._stopwatch.seconds(self._now())
        return game.dumps_for(seat)

    def join(self, listener: Listener) -> None:
        with self._lock:
            self.listeners |= {listener}
            self._announce()

    def leave(self, listener: Listener) -> None:
        with self._lock:
            self.listeners -= {listener}
            self._announce()
            self._save_clock()

    def tick(self) -> None:
        """Submit the expiry if time is up, and now and then save the clock."""
        with self._lock:
            if self.deleted or not self._moves:
                return
            if (clock := self.clock()) and not clock.seconds_left:
                with suppress(Stale):
                    self._move(lambda game: game.submit(0, _EXPIRE))
            self._save_clock(CLOCK_SAVED_EVERY)

    def close(self) -> None:
        with self._lock:
            self._save_clock()

    def mark_deleted(self) -> None:
        self.deleted = True
        for listener in self.listeners:
            listener.notify()

    def _prepared(self, state: Preparation | None) -> None:
        self.preparing = state
        for listener in self.listeners:
            listener.notify()
        if state is None:
            self._wake(self)

    def _answer_for(self, game: Game, seat: int, orders: automatic.Orders) -> bool:
        """Think without the lock, and drop the answer if `game` was overtaken meanwhile."""
        answer = automatic.answer_for(game, seat, orders)
        if answer is None:
            return False
        with self._lock, suppress(Stale):
            if self.game is game:
                self._move(lambda copy: copy.submit(seat, answer))
        return True

    def _move_at(self, seat: int, revision: int, change: Callable[[Game], None]) -> Game:
        with self._lock:
            if revision != self.game.revision(seat):
                raise Stale
            if self.game.record.watch_only:
                raise BadInput("This record was saved without its secrets: it can only be watched.")
            self._move(change)
            return self.game

    def _move(self, change: Callable[[Game], None]) -> None:
        game = self.game.copy()
        change(game)
        try:
            self._write(game, self._moves, self._stopwatch.seconds(self._now()))
        except Overtaken:
            self._load()
            raise Stale from None
        self._adopt(game)

    def _load(self) -> None:
        with blaming_the_record():
            record = self._store.record(self.id)
            if record is None:
                self.mark_deleted()
                raise NoSuchGame
            stored = len(record.moves)
            game = reopened(record)
        if len(record.moves) > stored:  # a corrected rule sent play back, which is a move too
            try:
                self._write(game, stored, record.seconds)
            except Overtaken:
                return self._load()
        self._orders = self._store.orders(self.id)
        self._stopwatch, self._seconds_saved = Stopwatch(record.seconds), record.seconds
        return self._adopt(game)

    def _write(self, game: Game, stored: int, seconds: float) -> None:
        self._store.append(self.id, game.record, stored=stored, seconds=seconds, **progress(game))
        self._seconds_saved = seconds

    def _adopt(self, game: Game) -> None:
        self.game = game
        self._moves = len(game.record.moves)
        self._announce()
        self._wake(self)

    def _announce(self) -> None:
        attended = any(listener.seat is not None for listener in self.listeners)
        running = attended and self.game.time_limit() is not None
        self._stopwatch = self._stopwatch.switched(running, self._now())
        for listener in self.listeners:
            listener.notify()

    def _save_clock(self, leeway: float = 0) -> None:
        seconds = self._stopwatch.seconds(self._now())
        if seconds - self._seconds_saved > leeway:
            self._store.set_seconds(self.id, seconds)
            self._seconds_saved = seconds
