"""A browser's key, and the tokens that are derived from it. Only their hashes are stored."""

import hashlib
import hmac
import re
import secrets
from collections.abc import Sequence
from typing import NamedTuple, Self

from wartable.engine.setup import HUMAN

_KEY = re.compile(r"[0-9a-f]{64}")


def hashed(secret: str) -> str:
    """Keys and tokens are long and random, so a fast hash with no salt is enough."""
    return hashlib.sha256(secret.encode()).hexdigest()


class BrowserKey(NamedTuple):
    """Whoever holds it can work out the tokens that it was given for any game."""

    secret: str

    @classmethod
    def fresh(cls) -> Self:
        return cls(secrets.token_hex(32))

    @classmethod
    def from_cookie(cls, cookie: str | None) -> Self | None:
        return cls(cookie) if cookie and _KEY.fullmatch(cookie) else None

    @property
    def owner(self) -> str:
        """The name under which its games are stored."""
        return hashed(self.secret)

    def token(self, game: str, seat: int | None, salt: str = "") -> str:
        """A seat's token, or the watch token for None."""
        return self._derived(game, "watch" if seat is None else seat, salt)

    def invitation(self, game: str, salt: str = "") -> str:
        """A watch token that may also take an open seat."""
        return self._derived(game, "invite", salt)

    def _derived(self, game: str, role: str | int, salt: str) -> str:
        named = f"{game}:{role}:{salt}" if salt else f"{game}:{role}"
        return hmac.new(self.secret.encode(), named.encode(), "sha256").hexdigest()

    def seat_tokens(self, game: str, players: Sequence[str]) -> list[str | None]:
        return [
            self.token(game, seat) if player == HUMAN else None
            for seat, player in enumerate(players)
        ]
