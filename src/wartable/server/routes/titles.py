"""The installed games: their scenarios, rules and artwork, and checking a force."""

from pathlib import Path

from litestar import Response, get, post
from litestar.datastructures import CacheControlHeader
from litestar.params import FromPath, JSONBody

from wartable.engine import BadInput
from wartable.engine.names import quote, series
from wartable.engine.pieces import plain
from wartable.engine.reference import COMMON_RULES, Rule, read_reference
from wartable.forces import parse_force
from wartable.library import title_of, titles
from wartable.server.describing import title_info
from wartable.server.errors import Missing
from wartable.server.schema import CheckedForce, ForceText, TitleInfo
from wartable.titles import Title
from wartable.titles.preparing import chosen_force

_ART = ("sprites.svg", "style.css", "cover.svg")
_MEDIA_TYPES = {".svg": "image/svg+xml", ".css": "text/css"}


@get("/titles", sync_to_thread=True)
def list_titles() -> list[TitleInfo]:
    """The installed games."""
    return [title_info(title) for title in titles().values()]


@get("/titles/{id:str}/rules", sync_to_thread=True)
def list_rules(id: FromPath[str]) -> list[Rule]:
    """The game's rule reference, then the rules that all games share."""
    return [*_title(id).reference, *read_reference(COMMON_RULES)]


@get(
    "/titles/{id:str}/art/{name:str}",
    sync_to_thread=True,
    media_type="*/*",
    cache_control=CacheControlHeader(no_cache=True),
)
def get_art(id: FromPath[str], name: FromPath[str]) -> Response[bytes]:
    """`sprites.svg`, `style.css` or `cover.svg`."""
    if name not in _ART:
        raise Missing(f"There is no artwork {quote(name)}. Choose {series(_ART, 'or')}.")
    content = (_title(id).folder / "art" / name).read_bytes()
    return Response(content, media_type=_MEDIA_TYPES[Path(name).suffix])


@post("/titles/{id:str}/forces/check", status_code=200, sync_to_thread=True)
def check_force(id: FromPath[str], data: JSONBody[ForceText]) -> CheckedForce:
    """Judge a force file under its own options. An illegal force is a verdict, not an error."""
    title = _title(id)
    force = chosen_force(title, parse_force(data.text), title.tables.resolve())
    assert title.catalogue
    verdict = title.catalogue.check(force, title.tables.resolve(force.options))
    return CheckedForce(title.catalogue.name_of(force), plain(force), verdict)


def _title(id: str) -> Title:
    try:
        return title_of(id)
    except BadInput as error:
        raise Missing(str(error)) from None


ROUTES = [list_titles, list_rules, get_art, check_force]
