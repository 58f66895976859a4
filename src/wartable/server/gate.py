"""What every request and socket passes first, and what every response gets on its way out."""

import logging
import re
import time
from contextlib import nullcontext
from typing import Any

import msgspec

from wartable.server.errors import Refused, TooFast
from wartable.server.rates import Rates
from wartable.server.schema import Refusal
from wartable.server.sites import Site

logger = logging.getLogger(__name__)

POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; font-src 'self'; "
    "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)
_PICTURE_POLICY = "default-src 'none'; style-src 'unsafe-inline'; frame-ancestors 'none'; sandbox"
"""A game's cover sets its colours inline. It may do nothing else."""

_HEADERS = [
    (b"x-content-type-options", b"nosniff"),
    (b"referrer-policy", b"same-origin"),
    (b"cross-origin-resource-policy", b"same-origin"),
]
_STARTS_A_GAME = re.compile(r"/api/(games(/import|/[^/]+/(rematch|play-on))?|rooms|lab/jobs)")
_GAME_ID = re.compile(r"/api/games/([0-9a-f]{16})\b")
_POLICY_VIOLATION = 1008

Message = dict[str, Any]
"""Litestar's own types for ASGI are unions too wide to index."""


class Gate:
    """It wraps the router too, so that a request for a route that does not exist also counts."""

    def __init__(self, app: Any, site: Site, rates: Rates) -> None:
        self._app, self._site, self._rates = app, site, rates

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        began, status, is_socket = time.monotonic(), None, scope["type"] == "websocket"
        address = scope["client"][0] if scope.get("client") else ""

        async def sending(message: Message) -> None:
            nonlocal status
            if message["type"] == "http.response.start":
                status = message["status"]
                message["headers"] = _guarded(message["headers"], scope["scheme"] == "https")
            await send(message)

        try:
            self._admit(scope, address)
            with self._rates.socket(address) if is_socket else nullcontext():
                await self._app(scope, receive, sending)
        except Refused as refusal:
            status = refusal.status
            if is_socket:
                await send({"type": "websocket.close", "code": _POLICY_VIOLATION, "reason": ""})
            else:
                await _refuse(refusal, sending)
        finally:
            _log(scope, address, status, time.monotonic() - began)

    def _admit(self, scope: Message, address: str) -> None:
        # The router ignores doubled and trailing slashes.
        path = "/" + "/".join(filter(None, scope["path"].strip().split("/")))
        starts = scope.get("method") == "POST" and bool(_STARTS_A_GAME.fullmatch(path))
        self._site.check(",".join(_values(scope, b"host")), _values(scope, b"origin"))
        self._rates.request(address, starts_a_game=starts)


def _values(scope: Message, header: bytes) -> list[str]:
    return [value.decode("latin-1") for name, value in scope["headers"] if name == header]


def _guarded(headers: list[tuple[bytes, bytes]], secure: bool) -> list[tuple[bytes, bytes]]:
    is_picture = dict(headers).get(b"content-type", b"").startswith(b"image/svg")
    kept = [
        (name, value + b"; Secure" if secure and name == b"set-cookie" else value)
        for name, value in headers
    ]
    policy = _PICTURE_POLICY if is_picture else POLICY
    return [*kept, *_HEADERS, (b"content-security-policy", policy.encode())]


async def _refuse(refusal: Refused, send: Any) -> None:
    body = msgspec.json.encode(Refusal(str(refusal)))
    headers = [(b"content-type", b"application/json"), (b"content-length", b"%d" % len(body))]
    if isinstance(refusal, TooFast):
        headers.append((b"retry-after", b"%d" % refusal.retry_after))
    await send({"type": "http.response.start", "status": refusal.status, "headers": headers})
    await send({"type": "http.response.body", "body": body})


def _log(scope: Message, address: str, status: int | None, seconds: float) -> None:
    """By the route's pattern: a path or a query is a user's text, and may hold a token."""
    if logger.isEnabledFor(logging.INFO):
        method, route = scope.get("method", "SOCKET"), scope.get("path_template")
        game = _GAME_ID.match(scope["path"])
        facts = {
            "method": method,
            "route": route,
            "game": game and game[1],
            "status": status,
            "ms": round(seconds * 1000, 1),
            "client": address,
        }
        logger.info("%s %s %s", method, route or "-", status or "closed", extra={"facts": facts})
