"""The table companion. Any seat's token acts for every seat (`common.table.trust`)."""

from litestar import Router, get, post
from litestar.params import JSONBody

from wartable.server import companion
from wartable.server.company import with_code
from wartable.server.room_schema import Link
from wartable.server.routes.access import (
    AnyRequest,
    any_token,
    bearer_token,
    for_others,
    seat_token,
    visit_of,
)
from wartable.server.schema import Glance, TableEntry, TableSheet


@post("/", guards=[any_token], status_code=200, sync_to_thread=True)
def get_sheet(request: AnyRequest, data: JSONBody[Glance]) -> TableSheet:
    """The rosters and the open question, with a preview of a draft. It changes nothing."""
    match = visit_of(request).match
    return companion.sheet(match.game, data, match.clock())


@post("/entries", guards=[seat_token], status_code=200, sync_to_thread=True)
def make_entry(request: AnyRequest, data: JSONBody[TableEntry]) -> TableSheet:
    """Give an answer or a command for any seat. It is on disk before the response is sent."""
    match = visit_of(request).match
    companion.referee_of(match.game)
    game = match.submit(data.seat, data.revision, data.answer)
    return companion.sheet(game, Glance(), match.clock())


@get("/invitation", guards=[seat_token], sync_to_thread=True)
def get_invitation(request: AnyRequest) -> Link:
    """The link, and its QR code, by which another phone joins with the same token."""
    match = visit_of(request).match
    companion.referee_of(match.game)
    address = for_others(request, str(request.base_url))
    return with_code(f"{address}#/table/{match.id}/{bearer_token(request)}")


ROUTES = [
    Router(
        "/games/{id:str}/companion",
        route_handlers=[get_sheet, make_entry, get_invitation],
        security=[{"token": []}],
    )
]
