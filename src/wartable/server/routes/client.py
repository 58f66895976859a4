"""The built browser client. It routes by hash, so it has only one page."""

from mimetypes import guess_type
from pathlib import Path

from litestar import Response, get
from litestar.datastructures import CacheControlHeader
from litestar.handlers import HTTPRouteHandler
from litestar.params import FromPath

from wartable.engine.names import quote
from wartable.server.errors import Missing

BUILT = Path(__file__).parent.parent / "client"

_PAGE = "index.html"
_NOT_BUILT = b"The wartable client is not built: run `make run` in the checkout, then reload.\n"
_FOR_EVER = CacheControlHeader(max_age=365 * 24 * 60 * 60, immutable=True)


def client(folder: Path) -> list[HTTPRouteHandler]:
    @get("/", sync_to_thread=True, cache_control=CacheControlHeader(no_cache=True))
    def page() -> Response[bytes]:
        if not (folder / _PAGE).exists():
            return Response(_NOT_BUILT, media_type="text/plain")
        return _file(folder, _PAGE)

    @get("/{name:str}", sync_to_thread=True, cache_control=CacheControlHeader(no_cache=True))
    def beside_the_page(name: FromPath[str]) -> Response[bytes]:
        return _file(folder, name)

    # The name of an asset holds a hash of its content.
    @get("/assets/{name:str}", sync_to_thread=True, cache_control=_FOR_EVER)
    def asset(name: FromPath[str]) -> Response[bytes]:
        return _file(folder / "assets", name)

    return [page, beside_the_page, asset]


def _file(folder: Path, name: str) -> Response[bytes]:
    """The name is looked up in a listing, so no request's text ever becomes a path."""
    for path in folder.glob("*"):
        if path.name == name and path.is_file():
            return Response(path.read_bytes(), media_type=guess_type(name)[0] or "text/plain")
    raise Missing(f"There is no file {quote(name)}.")
