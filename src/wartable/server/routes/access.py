"""Who is asking, and for what. Tokens are checked in guards, which run before the body is read."""

from typing import Any, TypeVar

from litestar import Request, Response
from litestar.connection import ASGIConnection
from litestar.datastructures import Cookie, State
from litestar.handlers import BaseRouteHandler

from wartable.engine import BadInput
from wartable.library import title_of
from wartable.server.errors import Forbidden, Missing
from wartable.server.host import Host, Visit
from wartable.server.keys import BrowserKey
from wartable.server.sites import is_loopback
from wartable.titles import Title

COOKIE = "wartable-key"
_COOKIE_SECONDS = 400 * 24 * 60 * 60
"""The longest that browsers keep one. Each visit to a list starts it again."""

T = TypeVar("T")
Connection = ASGIConnection[Any, Any, Any, Any]
AnyRequest = Request[Any, Any, Any]


def host_of(state: State) -> Host:
    host: Host = state.host
    return host


def installed(id: str) -> Title:
    try:
        return title_of(id)
    except BadInput as error:
        raise Missing(str(error)) from None


def browser_key(request: AnyRequest) -> BrowserKey | None:
    return BrowserKey.from_cookie(request.cookies.get(COOKIE))


def keeping(key: BrowserKey, content: T) -> Response[T]:
    """A response that sets the browser's cookie."""
    cookie = Cookie(
        COOKIE, value=key.secret, max_age=_COOKIE_SECONDS, httponly=True, samesite="strict"
    )
    return Response(content, cookies=[cookie])


def for_others(request: AnyRequest, page: str) -> str:
    """The tabletop's address for a link: that of the asker's page, unless only they can open it."""
    if not is_loopback(request.url.hostname or ""):
        return page
    return request.app.state.public_address or request.app.state.get("lan_address") or page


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
