"""The ASGI application."""

from collections.abc import AsyncGenerator, Sequence
from pathlib import Path
from typing import Any

import msgspec
from litestar import Litestar, Request, get
from litestar.datastructures import State

from wartable.engine import BadInput
from wartable.server.errors import TooLarge, refuse
from wartable.server.gate import Gate
from wartable.server.host import Host
from wartable.server.openapi import description
from wartable.server.rates import Rates
from wartable.server.routes import api
from wartable.server.routes.access import host_of
from wartable.server.routes.client import BUILT, client
from wartable.server.sites import Site, origin_of


class _LimitedRequest(Request[Any, Any, Any]):
    """Refuses a body that is too large before reading it, and one too deep before recursing."""

    async def stream(self) -> AsyncGenerator[bytes, None]:
        limits = host_of(self.app.state).limits
        is_record = self.scope["path_template"] == "/api/games/import"
        most, size = limits.record_bytes if is_record else limits.body_bytes, 0
        if (self.content_length or 0) > most:
            raise TooLarge(most)
        async for chunk in super().stream():
            size += len(chunk)
            if size > most:
                raise TooLarge(most)
            yield chunk

    async def json(self) -> Any:
        depth = host_of(self.app.state).limits.nesting
        too_deep = BadInput(f"The request is nested more than {depth} deep.")
        try:
            body = msgspec.json.decode(await self.body(), type=dict)
        except (msgspec.DecodeError, UnicodeError) as error:
            raise BadInput(f"The request is not a JSON object: {error}.") from None
        except RecursionError:
            raise too_deep from None
        level: list[Any] = [body]
        for _ in range(depth):
            level = [
                inner
                for outer in level
                for inner in (outer.values() if isinstance(outer, dict) else outer)
                if isinstance(inner, dict | list)
            ]
        if level:
            raise too_deep
        return body


@get("/api/openapi.json", sync_to_thread=True)
def _openapi() -> dict[str, Any]:
    return description()


def create_app(
    host: Host,
    *,
    loopback: bool = True,
    client_folder: Path = BUILT,
    public_urls: Sequence[str] = (),
    rate_limits: bool | None = None,
) -> Litestar:
    """`loopback` says that the server is bound to this computer alone.

    Rate limits are on by default if other computers can reach it, or if the host has set one.
    """
    site = Site(loopback=loopback, public_urls=public_urls)
    if rate_limits is None:
        rate_limits = site.exposed or host.limits.changes_a_rate
    rates = Rates(host.limits, host.now, by_address=rate_limits)
    public_address = f"{origin_of(public_urls[0])}/" if public_urls else None
    app = Litestar(
        [api(), _openapi, *client(client_folder)],
        state=State({"host": host, "rates": rates, "public_address": public_address}),
        exception_handlers={Exception: refuse},
        request_class=_LimitedRequest,
        request_max_body_size=None,
        openapi_config=None,
        logging_config=None,
    )
    app.asgi_handler = Gate(app.asgi_handler, site, rates)
    return app
