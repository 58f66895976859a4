"""Suggesting moves, without taking the server from the games."""

import threading
from random import Random

from wartable.bots.hints import HINT_SECONDS, hint
from wartable.engine import Game
from wartable.search import Budget
from wartable.server.clock import Now
from wartable.server.deadlines import within
from wartable.server.errors import Busy, Stale, TooFast
from wartable.server.match import Match
from wartable.server.rates import Allowance
from wartable.server.review_schema import Advice

HINTS_A_MINUTE = 30
"""For one seat."""
AT_ONCE = 2


class Hints:
    def __init__(self, now: Now) -> None:
        self._lock = threading.Lock()
        self._allowance = Allowance(HINTS_A_MINUTE, 60, now, "hints")
        self._places = threading.Semaphore(AT_ONCE)

    def advise(self, match: Match, seat: int, revision: int) -> Advice:
        game, seconds = match.game, match.limits.bot_seconds
        if revision != game.revision(seat):
            raise Stale
        with self._lock:
            self._allowance.spend(f"{match.id} {seat}")
        if not self._places.acquire(blocking=False):
            raise TooFast("The server is busy with other hints. Try again in a moment.")
        budget = Budget(min(HINT_SECONDS, seconds / 2), patient=True)
        try:
            found = within(seconds, lambda: hint(game, seat, Random(revision), budget))
        except TimeoutError:
            raise Busy("The bot could not find a move in time.") from None
        finally:
            self._places.release()
        return Advice(found, told=_tell_the_table(match, game, seat))


def _tell_the_table(match: Match, game: Game, seat: int) -> bool:
    """Once a round, so that hints do not push the talk out of the chat."""
    if sum(not each.is_bot for each in game.setup.seats) < 2:
        return False
    with match.rearranging() as room:
        name = room.chair(seat).name or game.setup.seats[seat].name
        text = f"{name} took a hint in round {game.round}."
        if not any(line.by == "table" and line.text == text for line in room.chat):
            match.keep(room.saying(text, seat=seat))
    return True
