"""One game that the server has open: its lock, its clock and who is watching."""

import threading
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import partial
from typing import Any

import msgspec
from msgspec.structs import replace

from wartable.bots.orders import AUTO
from wartable.engine import BadInput, Game, IllegalAnswer
from wartable.engine.setup import Luck
from wartable.engine.shelving import shelve
from wartable.library import title_for
from wartable.server import absence, automatic, faults, listing
from wartable.server.clock import Now, Stopwatch
from wartable.server.errors import NoSuchGame, NotBegun, RuleFault, Stale, blaming_the_record
from wartable.server.limits import DEFAULTS, Limits
from wartable.server.opening import reopened
from wartable.server.room import Room, awaited
from wartable.server.schema import Clock, Preparation
from wartable.server.studies import Studies
from wartable.server.webhook import Webhook, turn_of
from wartable.store import Overtaken, Pass, Rooms, Store

CLOCK_SAVED_EVERY = 5.0
"""Seconds. A crash gives the players back at most this much time."""

_EXPIRE = {"command": "expire"}
_REFUSE = {"command": "consent", "agree": False}
"""A stand-in must not let the others rule, or scout and undo, as they please."""


@dataclass(frozen=True, eq=False)
class Listener:
    seat: int | None
    notify: Callable[[], None]
    """Called from any thread when something may have changed. It must not block."""
    held: Sequence[int] = ()
    """Every seat that is played at its device."""
    browser: str = ""


class Match:
    """A move is made on a copy, written, and only then becomes `game`.

    So `game` is always what the disk holds and is never changed in place: reading needs no lock.
    Its record holds only the last few moves, and reads the others from the store.
    """

    def __init__(
        self,
        id: str,
        store: Store,
        now: Now,
        wake: Callable[["Match"], None],
        studies: Studies,
        webhook: Webhook | None = None,
        limits: Limits = DEFAULTS,
    ) -> None:
        self.id = id
        self.limits = limits
        self.deleted = False
        self.listeners: frozenset[Listener] = frozenset()
        self.preparing: Preparation | None = None
        """What the bots are waiting for, if anything."""
        self.room = Room()
        self.stirrings = 0
        """Counts the changes to the room and to who is here."""
        self.revocations = 0
        """Counts the times that tokens were withdrawn."""
        self.since = 0.0
        """When the game began to wait for its open decision, in seconds since 1970."""
        self._game: Game | None = None
        self._due: float | None = None
        self._webhook = webhook
        self._rooms = Rooms(store.database)
        self._studies = studies
        self._store = store
        self._now = now
        self._wake = wake
        self._lock = threading.Lock()
        self._moves = -1
        """How many are stored; -1 until the store has been read."""
        self._orders: dict[int, dict[str, str]] = {}
        self._stopwatch = Stopwatch(0)
        self._seconds_saved = 0.0

    @property
    def begun(self) -> bool:
        return self._game is not None

    @property
    def game(self) -> Game:
        if self._game is None:
            raise NotBegun
        return self._game

    @property
    def present(self) -> set[int]:
        """The seats that have the game open."""
        return {seat for listener in self.listeners for seat in listener.held}

    @contextmanager
    def rearranging(self) -> Iterator[Room]:
        """Holds the game still, for `keep`."""
        with self._lock:
            yield self.room

    def keep(
        self,
        room: Room,
        *,
        granted: Sequence[Pass] = (),
        revoked: Sequence[Pass] = (),
        opening: Game | None = None,
        afresh: bool = False,
    ) -> None:
        """Write the room, with the game that it begins. `afresh` starts the turn limit again."""
        game = opening or self._game
        since = time.time() if afresh or not self.begun else self.since
        progress: dict[str, Any] = (
            listing.progress(game, room, self._orders, since)
            if game
            else {"summary": listing.waiting_room(room)}
        )
        try:
            self._rooms.save(
                self.id,
                msgspec.json.encode(room).decode(),
                stored=self._moves,
                progress=progress | {"updated": since},
                granted=granted,
                revoked=revoked,
                opening=opening.record if opening else None,
            )
        except Overtaken:
            self._load()
            raise Stale from None
        self.room, self.since, self._due = room, since, progress.get("due")
        self._adopt(game)
        self.revocations += bool(revoked)
        self._stir()
        if opening:
            self._call_the_absent([])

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
        limit = self.limits.bot_seconds
        return self._move_at(seat, revision, lambda game: automatic.do_the_rest(game, seat, limit))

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
        game, orders = self._game, self._orders
        if self.deleted or game is None or game.over:
            return False
        for seat in absence.stand_ins_due(game, self.room):
            if game.proposal:
                return self._submit_if_current(game, seat, _REFUSE)
            asked = game.decision_for(seat)
            assert asked
            return self._answer_for(game, seat, {asked.topic: AUTO})
        bots_ready = self._studies.are_done(game.setup, self._prepared)
        return any(
            self._answer_for(game, seat, orders.get(seat, {}))
            for seat in automatic.seats_due(game, orders)
            if bots_ready or not game.setup.seats[seat].is_bot
        )

    def clock(self) -> Clock | None:
        limit, stopwatch = self._game.time_limit() if self._game else None, self._stopwatch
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
            self._stir()

    def leave(self, listener: Listener) -> None:
        with self._lock:
            self.listeners -= {listener}
            self._stir()
            self._save_clock()

    def tick(self) -> None:
        """Act on a clock or a turn limit that has run out, and now and then save the clock."""
        with self._lock:
            if self.deleted or not self.begun:
                return
            if self._due is not None and time.time() >= self._due:
                room = self.room
                for seat in absence.on_the_clock(self.game, room):
                    room = absence.handed_over(self.game, room, seat, "whose time ran out")
                self.keep(room)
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
        answer = automatic.answer_for(game, seat, orders, self.limits.bot_seconds)
        return answer is not None and self._submit_if_current(game, seat, answer)

    def _submit_if_current(self, game: Game, seat: int, answer: Any) -> bool:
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
        game, called = self.game.copy(), self._people_awaited()
        try:
            with faults.reporting(self.id, self.game, self._store.database.path.parent):
                change(game)
        except RuleFault as fault:
            # The move may have been a bot's, and then the chat is how the players hear of it.
            if all(line.text != str(fault) for line in self.room.chat):
                self.keep(self.room.saying(str(fault)))
            raise
        reseeded = self.game.over and not game.over and game.setup.luck.kind != "asked"
        if reseeded:  # An undo has reopened a finished game, whose seed was published.
            luck = Luck.secret(since=game.record.rolls_made)
            game = reopened(replace(game.record, setup=replace(game.setup, luck=luck)))
        try:
            seconds = self._stopwatch.seconds(self._now())
            bot_to_move = self._write(game, self._moves, seconds, reseeded=reseeded)
        except Overtaken:
            self._load()
            raise Stale from None
        self._adopt(game, wake=bot_to_move)
        self._call_the_absent(called)

    def _load(self) -> None:
        with blaming_the_record():
            kept = self._rooms.kept(self.id)
            record = self._store.record(self.id) if kept and kept.moves else None
            if kept is None or (kept.moves and record is None):
                self.mark_deleted()
                raise NoSuchGame
            self.room = msgspec.json.decode(kept.room, type=Room) if kept.room else Room()
            self.since, self._due = kept.updated, kept.due
            if record is None:
                return self._adopt(None)
            stored = len(record.moves)
            game = reopened(record)
        self._orders = self._store.orders(self.id)
        if len(record.moves) > stored:  # a corrected rule sent play back, which is a move too
            try:
                self._write(game, stored, record.seconds)
            except Overtaken:
                return self._load()
        self._stopwatch, self._seconds_saved = Stopwatch(record.seconds), record.seconds
        return self._adopt(game)

    def _write(self, game: Game, stored: int, seconds: float, *, reseeded: bool = False) -> bool:
        """Whether the next move is an automatic one."""
        since = time.time()
        progress = listing.progress(game, self.room, self._orders, since)
        self._store.append(
            self.id, game.record, stored=stored, seconds=seconds, reseeded=reseeded, **progress
        )
        self._seconds_saved, self.since, self._due = seconds, since, progress["due"]
        return bool(progress["bot_to_move"])

    def _adopt(self, game: Game | None, *, wake: bool = True) -> None:
        if game and game is not self._game:
            shelve(game.record, partial(self._store.moves, self.id))
        self._game = game
        self._moves = len(game.record.moves) if game else 0
        self._announce()
        if wake:
            self._wake(self)

    def _people_awaited(self) -> list[int]:
        """Those for the webhook: at a table of friends, with no bot or order to answer for them."""
        if not (self._webhook and self.room.invitation):
            return []
        game = self.game
        covered = automatic.seats_due(game, self._orders) + absence.stand_ins_due(game, self.room)
        return [seat for seat in awaited(game) if seat not in covered]

    def _call_the_absent(self, called: list[int]) -> None:
        for seat in self._people_awaited():
            if self._webhook and seat not in called and seat not in self.present:
                self._webhook.tell(turn_of(self.id, self.game, self.room, seat))

    def _stir(self) -> None:
        self.stirrings += 1
        self._announce()

    def _is_attended(self) -> bool:
        """Friends may play at different hours, so one who waits alone uses up no time."""
        needed = absence.people(self.game, self.room) if self.room.invitation else []
        return bool(self.present) and self.present.issuperset(needed)

    def _announce(self) -> None:
        running = self.clock() is not None and self._is_attended()
        self._stopwatch = self._stopwatch.switched(running, self._now())
        for listener in self.listeners:
            listener.notify()

    def _save_clock(self, leeway: float = 0) -> None:
        seconds = self._stopwatch.seconds(self._now())
        if seconds - self._seconds_saved > leeway:
            self._store.set_seconds(self.id, seconds)
            self._seconds_saved = seconds
