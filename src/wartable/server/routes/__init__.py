"""The routes, one module to a subject. See docs/http.md."""

from litestar import Router
from litestar.datastructures import CacheControlHeader
from litestar.di import Provide

from wartable.server.routes import (
    cards,
    companion,
    editor,
    forces,
    health,
    lab,
    library,
    lobby,
    odds,
    play,
    review,
    rooms,
    titles,
)
from wartable.server.routes.access import host_of
from wartable.server.routes.live import live


def api() -> Router:
    return Router(
        "/api",
        route_handlers=[
            *titles.ROUTES,
            *forces.ROUTES,
            *cards.ROUTES,
            *editor.ROUTES,
            *odds.ROUTES,
            *lab.ROUTES,
            *library.ROUTES,
            *lobby.ROUTES,
            *play.ROUTES,
            *review.ROUTES,
            *rooms.ROUTES,
            *companion.ROUTES,
            *health.ROUTES,
            live,
        ],
        dependencies={"host": Provide(host_of, sync_to_thread=False)},
        cache_control=CacheControlHeader(no_store=True),
    )
