"""Keeps other sites' pages away.

A foreign Host is DNS rebinding, and a foreign Origin is a request that a page forged.
"""

import ipaddress
from collections.abc import Iterable
from urllib.parse import urlsplit

from wartable.engine import BadInput
from wartable.engine.names import quote
from wartable.server.errors import Forbidden

_LOCAL_DOMAINS = (".local", ".lan", ".home.arpa", ".internal")
"""Nobody can register a name under these, so no outside site can point one at this server."""
_USUAL_PORTS = {"http": 80, "https": 443}


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def origin_of(url: str) -> str:
    """A public address as a browser would send it in Origin."""
    try:
        parts = urlsplit(url)
        name, port = (parts.hostname or "").encode("idna").decode(), parts.port
    except ValueError:
        name = ""
    if not name or parts.scheme not in _USUAL_PORTS or parts.path.strip("/") or parts.query:
        raise BadInput(
            f"{quote(url)} cannot be the public address: write it like https://games.example.org, "
            "with no path."
        )
    origin = f"{parts.scheme}://[{name}]" if ":" in name else f"{parts.scheme}://{name}"
    return origin if port in (None, _USUAL_PORTS[parts.scheme]) else f"{origin}:{port}"


class Site:
    """The names that this server goes by."""

    def __init__(self, *, loopback: bool, public_urls: Iterable[str] = ()) -> None:
        self._loopback = loopback
        self._origins = {origin_of(url) for url in public_urls}
        self._names = {urlsplit(origin).hostname for origin in self._origins}
        self.exposed = not loopback or bool(self._origins)
        """Other computers can reach it, directly or through a proxy."""

    def check(self, host: str, origins: Iterable[str]) -> None:
        if not self._answers_to(host):
            raise Forbidden(
                f"This server does not answer to the name {quote(host)}. "
                "Its host can add a name with --public-url."
            )
        for origin in origins:
            if origin not in self._origins and origin.partition("://")[2] != host.lower():
                raise Forbidden("This server answers only to its own pages.")

    def _answers_to(self, host: str) -> bool:
        try:
            name = urlsplit(f"//{host}").hostname or ""
        except ValueError:
            return False
        if name in self._names or is_loopback(name):
            return True
        return not self._loopback and _is_beyond_public_dns(name)


def _is_beyond_public_dns(name: str) -> bool:
    try:
        ipaddress.ip_address(name)
    except ValueError:
        return name.endswith(_LOCAL_DOMAINS) or (bool(name) and "." not in name)
    return True
