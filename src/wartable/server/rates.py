"""How much each client address has asked for lately. Only the event loop calls this."""

import ipaddress
from collections import Counter, OrderedDict
from collections.abc import Iterator
from contextlib import contextmanager
from math import ceil

from wartable.server.clock import Now
from wartable.server.errors import Busy, TooFast
from wartable.server.limits import BURST_SECONDS, Limits

_MOST_ADDRESSES = 50_000
"""Remembered at once, so that the limiter cannot itself be made to fill the memory."""


class Allowance:
    """A token bucket for each address, kept as the time at which it will be full again."""

    def __init__(self, most: int, seconds: float, now: Now, what: str) -> None:
        self._cost, self._seconds, self._now, self._what = seconds / most, seconds, now, what
        self._full_at: OrderedDict[str, float] = OrderedDict()

    def spend(self, address: str) -> None:
        now = self._now()
        full_at = max(self._full_at.get(address, now), now) + self._cost
        wait = round(full_at - now - self._seconds, 6)
        if wait > 0:
            raise TooFast(f"Too many {self._what}. Try again in {ceil(wait)} s.", ceil(wait))
        self._full_at[address] = full_at
        self._full_at.move_to_end(address)
        if len(self._full_at) > _MOST_ADDRESSES:
            self._full_at.popitem(last=False)


class Rates:
    def __init__(self, limits: Limits, now: Now, *, by_address: bool) -> None:
        """Without `by_address`, only the server's total of sockets is limited."""
        self.sockets = 0
        self._limits, self._by_address = limits, by_address
        self._sockets_of: Counter[str] = Counter()
        burst = limits.requests_per_second * BURST_SECONDS
        self._requests = Allowance(burst, BURST_SECONDS, now, "requests from your address")
        self._games = Allowance(limits.new_games_per_hour, 3600, now, "new games from your address")

    def request(self, address: str, *, starts_a_game: bool) -> None:
        if self._by_address:
            client = _client(address)
            self._requests.spend(client)
            if starts_a_game:
                self._games.spend(client)

    @contextmanager
    def socket(self, address: str) -> Iterator[None]:
        client = _client(address)
        if self.sockets >= self._limits.sockets:
            raise Busy("The server has as many sockets open as it allows.")
        if self._by_address and self._sockets_of[client] >= self._limits.sockets_per_address:
            raise TooFast("Your address has as many sockets open as it may.")
        self.sockets += 1
        self._sockets_of[client] += 1
        try:
            yield
        finally:
            self.sockets -= 1
            self._sockets_of[client] -= 1
            if not self._sockets_of[client]:
                del self._sockets_of[client]


def _client(address: str) -> str:
    """One IPv6 customer has a whole /64 to choose from."""
    if ":" not in address:
        return address
    try:
        parsed = ipaddress.IPv6Address(address)
    except ValueError:
        return address
    return str(parsed.ipv4_mapped or ipaddress.IPv6Network((int(parsed), 64), strict=False))
