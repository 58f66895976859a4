"""The built browser client. It routes by hash, so it has only one page."""

from mimetypes import guess_type
from pathlib import Path

from litestar import Response, Router, get
from litestar.datastructures import CacheControlHeader
from litestar.params import FromPath
from litestar.static_files import create_static_files_router

from wartable.engine.names import quote
from wartable.server.errors import Missing

BUILT = Path(__file__).parent.parent / "client"

_PAGE = "index.html"
_NOT_BUILT = b"The wartable client is not built: run `make run` in the checkout, then reload.\n"


def client(folder: Path) -> list[Router]:
    @get(["/", "/{name:str}"], sync_to_thread=True, cache_control=CacheControlHeader(no_cache=True))
    def top_file(name: FromPath[str] = _PAGE) -> Response[bytes]:
        files = {each.name: each for each in folder.glob("*") if each.is_file()}
        if name in files:
            media_type = guess_type(name)[0] or "text/plain"
            return Response(files[name].read_bytes(), media_type=media_type)
        if name == _PAGE:
            return Response(_NOT_BUILT, media_type="text/plain")
        raise Missing(f"There is no page {quote(name)}.")

    return [
        Router("/", route_handlers=[top_file]),
        create_static_files_router("/assets", [folder / "assets"]),
    ]
