"""Hints during a game, and its review afterwards."""

from litestar import Response, Router, get, post
from litestar.di import NamedDependency
from litestar.params import FromQuery, JSONBody

from wartable.server import revisiting
from wartable.server.errors import blaming_the_record
from wartable.server.host import Host
from wartable.server.keys import BrowserKey
from wartable.server.review_schema import Advice, PastPosition, PlayOn, PositionRequest, ReviewState
from wartable.server.reviews import finished_record
from wartable.server.routes.access import (
    AnyRequest,
    any_token,
    browser_key,
    keeping,
    seat_token,
    visit_of,
)
from wartable.server.schema import AtRevision, Created


@post("/hint", guards=[seat_token], status_code=200, sync_to_thread=True)
def suggest_a_move(
    request: AnyRequest, host: NamedDependency[Host], data: JSONBody[AtRevision]
) -> Advice:
    """A bot's answer to the seat's decision, and its reason. No move is made."""
    match, seat = visit_of(request)
    assert seat is not None
    return host.hints.advise(match, seat, data.revision)


@get("/review", guards=[any_token], sync_to_thread=True)
def get_review(
    request: AnyRequest, host: NamedDependency[Host], exact: FromQuery[bool] = True
) -> ReviewState:
    """The review of a finished game, or the progress of the work on it. Ask until it comes."""
    return host.reviews.state(visit_of(request).match, exact=exact)


@post("/review/position", guards=[any_token], status_code=200, sync_to_thread=True)
def get_position(request: AnyRequest, data: JSONBody[PositionRequest]) -> PastPosition:
    """A finished game's board after one move, with the next answer drawn on it."""
    with blaming_the_record():
        return revisiting.position(finished_record(visit_of(request).match), data)


@post("/play-on", guards=[any_token], status_code=200, sync_to_thread=True)
def play_on(
    request: AnyRequest, host: NamedDependency[Host], data: JSONBody[PlayOn]
) -> Response[Created]:
    """Start a new game from a finished one's position after a move, with fresh dice."""
    with blaming_the_record():
        game = revisiting.played_on(finished_record(visit_of(request).match), data)
    key = browser_key(request) or BrowserKey.fresh()
    return keeping(key, host.add(game, key))


ROUTES = [
    Router(
        "/games/{id:str}",
        route_handlers=[suggest_a_move, get_review, get_position, play_on],
        security=[{"token": []}],
    )
]
