"""Looking at one game and moving in it. Every route needs one of its tokens."""

from typing import Annotated

from litestar import Response, Router, get, post, put
from litestar.params import FromQuery, JSONBody, QueryParameter
from msgspec.structs import replace

from wartable.scene import Shape
from wartable.server import screens
from wartable.server.errors import blaming_the_record
from wartable.server.match import Match
from wartable.server.routes.access import AnyRequest, any_token, seat_token, visit_of
from wartable.server.schema import AtRevision, Frames, GameState, Screen, ScreenRequest, Submission

_Count = Annotated[int, QueryParameter(ge=0)]


@get("/", guards=[any_token], sync_to_thread=True)
def get_game(request: AnyRequest) -> GameState:
    """The revision, and the seat's decision if it has one."""
    match, seat = visit_of(request)
    return screens.state(match.game, seat)


@post("/answers", guards=[seat_token], status_code=200, sync_to_thread=True)
def submit_answer(request: AnyRequest, data: JSONBody[Submission]) -> GameState:
    """Give an answer or a command. It is on disk before the response is sent."""
    match, seat = _seated(request)
    return screens.state(match.submit(seat, data.revision, data.answer), seat)


@post("/auto", guards=[seat_token], status_code=200, sync_to_thread=True)
def do_the_rest(request: AnyRequest, data: JSONBody[AtRevision]) -> GameState:
    """Let `greedy` answer while the seat is asked about the same topic in the same turn."""
    match, seat = _seated(request)
    return screens.state(match.do_the_rest(seat, data.revision), seat)


@put("/orders", guards=[seat_token], sync_to_thread=True)
def set_orders(request: AnyRequest, data: JSONBody[dict[str, str]]) -> dict[str, str]:
    """Replace the seat's standing orders. A topic that is left out goes back to `ask`."""
    match, seat = _seated(request)
    return match.set_orders(seat, data)


@post("/screen", guards=[any_token], status_code=200, sync_to_thread=True)
def get_screen(request: AnyRequest, data: JSONBody[ScreenRequest]) -> Screen:
    """All that the seat is shown, with a preview of its draft. It changes nothing."""
    match, seat = visit_of(request)
    shown = screens.screen(match.game, seat, data, orders=match.orders(seat), clock=match.clock())
    return replace(shown, preparing=None if shown.over else match.preparing)


@get("/frames", guards=[any_token], sync_to_thread=True)
def get_frames(
    request: AnyRequest,
    start: _Count = 0,
    count: _Count = screens.MOST_FRAMES,
    shape: FromQuery[Shape] = "wide",
) -> Frames:
    """The board after each move from `start` on, at most 100 at a time."""
    match, seat = visit_of(request)
    with blaming_the_record():
        return screens.frames(match.game, seat, start, count, shape)


@get("/record", guards=[any_token], sync_to_thread=True)
def get_record(request: AnyRequest) -> Response[bytes]:
    """The record as a file. Until the game ends it lacks the seed and other seats' secrets."""
    match, seat = visit_of(request)
    # Neither part is a user's text: one names an installed game, and the server chose the other.
    name = f"{match.game.ruleset.id}-{match.id}.json"
    headers = {"Content-Disposition": f'attachment; filename="{name}"'}
    return Response(match.record_for(seat).encode(), headers=headers)


def _seated(request: AnyRequest) -> tuple[Match, int]:
    match, seat = visit_of(request)
    assert seat is not None
    return match, seat


ROUTES = [
    Router(
        "/games/{id:str}",
        route_handlers=[
            get_game,
            submit_answer,
            do_the_rest,
            set_orders,
            get_screen,
            get_frames,
            get_record,
        ],
        security=[{"token": []}],
    )
]
