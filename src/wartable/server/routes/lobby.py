"""A browser's games: starting, importing, listing and deleting them."""

from litestar import Response, delete, get, post
from litestar.di import NamedDependency
from litestar.params import FromPath, JSONBody, RawBody

from wartable.engine import Game
from wartable.server.host import Host
from wartable.server.keys import BrowserKey
from wartable.server.opening import imported, started
from wartable.server.routes.access import AnyRequest, bearer_token, browser_key, keeping
from wartable.server.schema import Created, GameSummary, NewGame


@post("/games", status_code=200, sync_to_thread=True)
def start_game(
    request: AnyRequest, host: NamedDependency[Host], data: JSONBody[NewGame]
) -> Response[Created]:
    """Start a game. Play begins at once."""
    return _added(request, host, started(data))


@post("/games/import", status_code=200, sync_to_thread=True)
def import_game(
    request: AnyRequest, host: NamedDependency[Host], body: RawBody
) -> Response[Created]:
    """Make a new game from a record. The body is the record's file."""
    return _added(request, host, imported(body))


@get("/games", sync_to_thread=True)
def list_games(request: AnyRequest, host: NamedDependency[Host]) -> Response[list[GameSummary]]:
    """The games that this browser started, imported or joined, the last played first."""
    key = browser_key(request)
    # No fresh key here: a link from another site arrives without the cookie, and would replace it.
    return keeping(key, host.games_of(key)) if key else Response([])


@delete("/games/{id:str}", sync_to_thread=True, security=[{"token": []}, {"browser": []}])
def delete_game(request: AnyRequest, host: NamedDependency[Host], id: FromPath[str]) -> None:
    """Delete a game for good."""
    host.delete(id, bearer_token(request), browser_key(request))


def _added(request: AnyRequest, host: Host, game: Game) -> Response[Created]:
    key = browser_key(request) or BrowserKey.fresh()
    return keeping(key, host.add(game, key))


ROUTES = [start_game, import_game, list_games, delete_game]
