"""Playing with friends: waiting rooms, links, chat, stand-ins, rematches and luck."""

from litestar import Response, Router, delete, get, post, put
from litestar.di import NamedDependency
from litestar.handlers import BaseRouteHandler
from litestar.params import FromPath, JSONBody
from litestar.types import ControllerRouterHandler

from wartable.server import company, usher
from wartable.server.errors import Forbidden, NoSuchGame
from wartable.server.host import Host
from wartable.server.keys import BrowserKey
from wartable.server.luck import luck_report
from wartable.server.match import Match
from wartable.server.room_schema import (
    Handover,
    Joining,
    Link,
    LinkRequest,
    LuckReport,
    NewRoom,
    Readiness,
    Remark,
    RoomInfo,
    Sitter,
)
from wartable.server.routes.access import (
    AnyRequest,
    Connection,
    bearer_token,
    browser_key,
    for_others,
    host_of,
    keeping,
)
from wartable.server.schema import GameSummary
from wartable.store import Entry, Pass

Hosted = NamedDependency[Host]


def _admitted(connection: Connection, _handler: BaseRouteHandler) -> None:
    """Unlike the guards of play, it also lets people into a game that has not begun."""
    host, id = host_of(connection.app.state), connection.path_params["id"]
    entry = connection.state.entry = host.admit(id, bearer_token(connection))
    connection.state.match = host.match(id, entry.moves)


def _seated(connection: Connection, _handler: BaseRouteHandler) -> None:
    if _visit(connection)[1].seat is None:
        raise Forbidden("That needs the token of a seat.")


def _visit(connection: Connection) -> tuple[Match, Pass]:
    return connection.state.match, connection.state.entry.shown


@post("/rooms", status_code=200, sync_to_thread=True)
def open_room(request: AnyRequest, host: Hosted, data: JSONBody[NewRoom]) -> Response[GameSummary]:
    """Open a waiting room. Play begins when every seat is taken and ready."""
    key = _key(request)
    return _listed(host, usher.open_room(host, data, key), key)


@get("/room", sync_to_thread=True)
def get_room(request: AnyRequest, host: Hosted) -> RoomInfo:
    """Who sits where, who is here, and the chat."""
    match, shown = _visit(request)
    return company.room_info(match, shown.seat, host.seats_held(match.id, shown))


@post("/link", status_code=200, sync_to_thread=True)
def get_link(request: AnyRequest, id: FromPath[str], data: JSONBody[LinkRequest]) -> Link:
    """A link that passes on what the token opens, and its QR code."""
    return company.link(for_others(request, data.page), id, bearer_token(request) or "")


@post("/join", status_code=200, sync_to_thread=True)
def join(request: AnyRequest, host: Hosted, data: JSONBody[Joining]) -> Response[GameSummary]:
    """Give this browser tokens of its own for what the token opens."""
    (match, shown), key = _visit(request), _key(request)
    usher.join(host, match, shown, key, move=data.move)
    return _listed(host, match.id, key)


@post("/games/{id:str}/leave", status_code=204, sync_to_thread=True, security=[{"token": []}])
def leave(request: AnyRequest, host: Hosted, id: FromPath[str]) -> None:
    """Give up every token that this browser has of the game, even a damaged one."""
    usher.leave(host, id, host.admit(id, bearer_token(request)), browser_key(request))


@post("/seats/{seat:int}", status_code=200, sync_to_thread=True)
def take_seat(
    request: AnyRequest, host: Hosted, seat: FromPath[int], data: JSONBody[Sitter]
) -> Response[GameSummary]:
    """Take an open seat, with an invitation."""
    (match, shown), key = _visit(request), _key(request)
    usher.sit(host, match, shown, seat, data.name, key)
    return _listed(host, match.id, key)


@delete("/seats/{seat:int}", sync_to_thread=True)
def free_seat(request: AnyRequest, host: Hosted, seat: FromPath[int]) -> None:
    """Open a seat of the waiting room again."""
    entry: Entry = request.state.entry
    usher.unseat(host, _visit(request)[0], entry, seat, browser_key(request))


@put("/seats/{seat:int}/stand-in", guards=[_seated], status_code=204, sync_to_thread=True)
def hand_over(
    request: AnyRequest, host: Hosted, seat: FromPath[int], data: JSONBody[Handover]
) -> None:
    """Hand a seat to a bot or take it back. For an absent player's seat it is a vote."""
    match, shown = _visit(request)
    held = usher.seats_proven(host, match.id, shown, browser_key(request))
    company.hand_over(match, seat, held, stand_in=data.stand_in)


@put("/name", guards=[_seated], status_code=204, sync_to_thread=True)
def set_name(request: AnyRequest, data: JSONBody[Sitter]) -> None:
    """Say what the person in this seat is called."""
    match, shown = _visit(request)
    assert shown.seat is not None
    company.rename(match, shown.seat, data.name)


@put("/ready", guards=[_seated], status_code=204, sync_to_thread=True)
def set_ready(request: AnyRequest, host: Hosted, data: JSONBody[Readiness]) -> None:
    """Bring a force and accept the terms, or take that back."""
    usher.get_ready(host, *_visit(request), data)


@post("/chat", status_code=204, sync_to_thread=True)
def say(request: AnyRequest, data: JSONBody[Remark]) -> None:
    """Say something to everyone at the table."""
    match, shown = _visit(request)
    company.say(match, shown.seat, data)


@post("/rematch", status_code=200, sync_to_thread=True)
def rematch(request: AnyRequest, host: Hosted) -> Response[GameSummary]:
    """Offer a rematch, or follow the offer into its waiting room."""
    key = _key(request)
    return _listed(host, usher.rematch(host, *_visit(request), key), key)


@get("/luck", sync_to_thread=True)
def get_luck(request: AnyRequest) -> LuckReport:
    """The seed's hash, the seed once the game is over, and how each seat's dice have fallen."""
    match, shown = _visit(request)
    return luck_report(match.game, shown.seat)


def _key(request: AnyRequest) -> BrowserKey:
    return browser_key(request) or BrowserKey.fresh()


def _listed(host: Host, id: str, key: BrowserKey) -> Response[GameSummary]:
    for summary in host.games_of(key, id):
        return keeping(key, summary)
    raise NoSuchGame


ROUTES: list[ControllerRouterHandler] = [
    open_room,
    leave,
    Router(
        "/games/{id:str}",
        route_handlers=[
            get_room,
            get_link,
            join,
            take_seat,
            free_seat,
            hand_over,
            set_name,
            set_ready,
            say,
            rematch,
            get_luck,
        ],
        guards=[_admitted],
        security=[{"token": []}],
    ),
]
