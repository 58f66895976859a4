"""The installed games: their rules and artwork, and checking a scenario or house rules."""

import threading
from pathlib import Path

from litestar import Response, get, post
from litestar.datastructures import CacheControlHeader
from litestar.params import FromPath, JSONBody

from wartable.engine import BadInput
from wartable.engine.names import quote, series
from wartable.engine.reference import COMMON_RULES, Rule, read_reference
from wartable.engine.setup import Luck
from wartable.library import titles
from wartable.server.describing import scenario_info, title_info
from wartable.server.errors import Missing
from wartable.server.opening import uploaded_scenario
from wartable.server.routes.access import installed
from wartable.server.schema import FileText, ScenarioInfo, ScenarioText, TitleInfo, UnderOptions
from wartable.titles.house_rules import parse_house_rules, template
from wartable.titles.preparing import prepare

_ART = ("sprites.svg", "style.css", "cover.svg")
_MEDIA_TYPES = {".svg": "image/svg+xml", ".css": "text/css"}
_DESCRIBING = threading.Lock()
"""The first list takes seconds, and after a restart every visitor would work it out at once."""


def described_titles() -> list[TitleInfo]:
    with _DESCRIBING:
        return [title_info(title) for title in titles().values()]


@get("/titles", sync_to_thread=True)
def list_titles() -> list[TitleInfo]:
    """The installed games."""
    return described_titles()


@get("/titles/{id:str}/rules", sync_to_thread=True)
def list_rules(id: FromPath[str]) -> list[Rule]:
    """The game's rule reference, then the rules that all games share."""
    return [*installed(id).reference, *read_reference(COMMON_RULES)]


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
    content = installed(id).art(name).encode()
    return Response(content, media_type=_MEDIA_TYPES[Path(name).suffix])


@post("/titles/{id:str}/scenarios/check", status_code=200, sync_to_thread=True)
def check_scenario(id: FromPath[str], data: JSONBody[ScenarioText]) -> ScenarioInfo:
    """Describe a scenario file, or say why no game could begin from it."""
    title = installed(id)
    scenario = uploaded_scenario(title, data)
    try:
        title.begin(prepare(title, scenario, Luck("asked"), house_rules=data.house_rules))
    except BadInput as error:
        raise BadInput(f"{data.name or scenario.name}: {error}") from None
    return scenario_info(title, scenario, data.house_rules)


@post("/titles/{id:str}/house-rules/check", status_code=200, sync_to_thread=True)
def check_house_rules(id: FromPath[str], data: JSONBody[FileText]) -> UnderOptions:
    """The values that a house-rules file changes, ready to send in `NewGame.house_rules`."""
    title, source = installed(id), data.name or "The house rules"
    values = parse_house_rules(title, data.text, source, titles().values(), alone=True)
    usual = title.tables.defaults
    return UnderOptions({key: each for key, each in values.items() if each != usual[key]})


@get("/titles/{id:str}/house-rules/template", sync_to_thread=True, media_type="application/toml")
def get_template(id: FromPath[str]) -> Response[bytes]:
    """A house-rules file to start from, with every value commented out."""
    return Response(template(installed(id)).encode(), media_type="application/toml")


ROUTES = [list_titles, list_rules, get_art, check_scenario, check_house_rules, get_template]
