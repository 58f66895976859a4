"""The ASGI application."""

from pathlib import Path
from typing import Any

import msgspec
from litestar import Litestar, Request, get
from litestar.datastructures import ResponseHeader, State

from wartable.engine import BadInput
from wartable.server.errors import refuse
from wartable.server.host import Host
from wartable.server.loopback import local_only
from wartable.server.openapi import description
from wartable.server.routes import api
from wartable.server.routes.client import BUILT, client

MOST_BODY_BYTES = 2_000_000
MOST_DEPTH = 32


class _JsonRequest(Request[Any, Any, Any]):
    """Refuses a body that is not a JSON object of modest depth, before anything recurses on it."""

    async def json(self) -> Any:
        too_deep = BadInput(f"The request is nested more than {MOST_DEPTH} deep.")
        try:
            body = msgspec.json.decode(await self.body(), type=dict)
        except (msgspec.DecodeError, UnicodeError) as error:
            raise BadInput(f"The request is not a JSON object: {error}.") from None
        except RecursionError:
            raise too_deep from None
        level: list[Any] = [body]
        for _ in range(MOST_DEPTH):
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


def create_app(host: Host, *, loopback: bool = True, client_folder: Path = BUILT) -> Litestar:
    """`loopback` says that the server is bound to this computer alone."""
    return Litestar(
        [api(), _openapi, *client(client_folder)],
        state=State({"host": host}),
        middleware=[local_only] if loopback else [],
        exception_handlers={Exception: refuse},
        request_class=_JsonRequest,
        request_max_body_size=MOST_BODY_BYTES,
        response_headers=[ResponseHeader(name="X-Content-Type-Options", value="nosniff")],
        openapi_config=None,
        logging_config=None,
    )
