"""For whoever watches over the server."""

from litestar import get
from litestar.datastructures import State
from litestar.di import NamedDependency
from msgspec.structs import asdict

from wartable.server.errors import Busy
from wartable.server.host import Host
from wartable.server.limits import FIXED


@get("/health", sync_to_thread=True)
def get_health(host: NamedDependency[Host], state: State) -> dict[str, str | int]:
    """200 with the numbers of open games and sockets, or 503 with what is wrong."""
    if failure := host.store.database.trouble():
        raise Busy(f"The server cannot use its database ({failure}).")
    return {"status": "ok", "open_games": len(host.open_matches()), "sockets": state.rates.sockets}


@get("/limits", sync_to_thread=False)
def get_limits(host: NamedDependency[Host]) -> dict[str, float]:
    """This server's limits, by name."""
    return asdict(host.limits) | FIXED


ROUTES = [get_health, get_limits]
