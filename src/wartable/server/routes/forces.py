"""What the force builder asks of a game's catalogue. Nothing here is stored."""

from random import Random

from litestar import Response, post
from litestar.params import FromPath, JSONBody
from msgspec.structs import replace

from wartable.forces import force_toml
from wartable.server.judging import catalogue_of, checked, drawn, in_force, opened, ready_made
from wartable.server.routes.access import installed
from wartable.server.schema import (
    Blueprint,
    CatalogueInfo,
    CheckedForce,
    FileText,
    ForceDraw,
    ForceText,
    Patterns,
    UnderRules,
)
from wartable.titles.draughtsman import Sheet


@post("/titles/{id:str}/catalogue", status_code=200, sync_to_thread=True)
def get_catalogue(id: FromPath[str], data: JSONBody[UnderRules]) -> CatalogueInfo:
    """All that may be picked under these options, and the ready-made forces."""
    title = installed(id)
    offer = catalogue_of(title).offer(in_force(title, data.house_rules, data.options))
    return CatalogueInfo(offer.abridged(), ready_made(title, data.options, data.house_rules))


@post("/titles/{id:str}/forces/check", status_code=200, sync_to_thread=True)
def check_force(id: FromPath[str], data: JSONBody[ForceText]) -> CheckedForce:
    """Judge a force file. An illegal force is a verdict, not an error."""
    title = installed(id)
    return checked(title, opened(title, data), data.options, data.house_rules)


@post("/titles/{id:str}/forces/blueprint", status_code=200, sync_to_thread=True)
def draw_blueprint(id: FromPath[str], data: JSONBody[ForceText]) -> Blueprint:
    """The verdict on a force file, and the pictures of its first unit."""
    title = installed(id)
    judged = checked(title, opened(title, data), data.options, data.house_rules)
    force, sheets = judged.force, list[Sheet]()
    if title.draughtsman and force.units:
        options = force.options if data.options is None else data.options
        rules = in_force(title, data.house_rules, options)
        sheets += title.draughtsman.sheets(force, force.units[0], rules)
    return Blueprint(judged.verdict, sheets)


@post("/titles/{id:str}/forces/patterns", status_code=200, sync_to_thread=True)
def list_patterns(id: FromPath[str], data: JSONBody[UnderRules]) -> Patterns:
    """The ready-made designs of single units."""
    title = installed(id)
    rules = in_force(title, data.house_rules, data.options)
    return Patterns(list(title.draughtsman.patterns(rules)) if title.draughtsman else [])


@post("/titles/{id:str}/forces/random", status_code=200, sync_to_thread=True)
def draw_force(id: FromPath[str], data: JSONBody[ForceDraw]) -> CheckedForce:
    """A random force that is legal under these options, which become its own."""
    title = installed(id)
    like = opened(title, data.like) if data.like else None
    force = drawn(title, Random(), title.tables.merge(data.house_rules, data.options), like)
    return checked(title, replace(force, options=data.options), None, data.house_rules)


@post(
    "/titles/{id:str}/forces/export",
    status_code=200,
    sync_to_thread=True,
    media_type="application/toml",
)
def export_force(id: FromPath[str], data: JSONBody[FileText]) -> Response[bytes]:
    """A force file, legal or not, as tidy TOML."""
    text = force_toml(opened(installed(id), data))
    return Response(text.encode(), media_type="application/toml")


ROUTES = [get_catalogue, check_force, draw_blueprint, list_patterns, draw_force, export_force]
