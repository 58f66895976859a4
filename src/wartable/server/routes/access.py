"""Who is asking. Tokens are checked in guards, because those run before the body is read."""

from typing import Any

from litestar import Request
from litestar.connection import ASGIConnection
from litestar.datastructures import State
from litestar.handlers import BaseRouteHandler

from wartable.server.errors import Forbidden
from wartable.server.host import Host, Visit

Connection = ASGIConnection[Any, Any, Any, Any]
AnyRequest = Request[Any, Any, Any]


def host_of(state: State) -> Host:
    host: Host = state.host
    return host


def bearer_token(connection: Connection) -> str | None:
    scheme, _, token = connection.headers.get("authorization", "").partition(" ")
    return token.strip() if scheme.lower() == "bearer" else None


def any_token(connection: Connection, _handler: BaseRouteHandler) -> None:
    host = host_of(connection.app.state)
    connection.state.visit = host.visit(connection.path_params["id"], bearer_token(connection))


def seat_token(connection: Connection, handler: BaseRouteHandler) -> None:
    any_token(connection, handler)
    if visit_of(connection).seat is None:
        raise Forbidden("That is a spectator's token, which cannot move.")


def visit_of(connection: Connection) -> Visit:
    """What the route's guard admitted."""
    visit: Visit = connection.state.visit
    return visit
