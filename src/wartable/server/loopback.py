"""Keeps other sites' pages away from a server that is meant for this computer alone."""

import ipaddress
from typing import Any
from urllib.parse import urlsplit

from litestar.connection import ASGIConnection
from litestar.enums import ScopeType
from litestar.types import ASGIApp, Receive, Scope, Send

from wartable.server.errors import Forbidden


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def local_only(app: ASGIApp) -> ASGIApp:
    """A foreign Host is DNS rebinding, and a foreign Origin is a request that a page forged."""

    async def guarded(scope: Scope, receive: Receive, send: Send) -> None:
        connection: ASGIConnection[Any, Any, Any, Any] = ASGIConnection(scope)
        headers = connection.headers
        addresses = [f"//{headers.get('host', '')}", *headers.getall("origin", [])]
        if all(map(_is_local, addresses)):
            await app(scope, receive, send)
        elif scope["type"] == ScopeType.WEBSOCKET:
            await send({"type": "websocket.close", "code": 1008, "reason": None})
        else:
            raise Forbidden("This server answers only at localhost, and only to its own pages.")

    return guarded


def _is_local(address: str) -> bool:
    try:
        return is_loopback(urlsplit(address).hostname or "")
    except ValueError:
        return False
