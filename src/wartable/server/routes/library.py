"""A browser's library of saved forces."""

import re

import msgspec
from litestar import Response, delete, get, put
from litestar.di import NamedDependency
from litestar.params import FromPath, JSONBody

from wartable.engine import BadInput
from wartable.engine.names import quote
from wartable.forces import Force, parse_force
from wartable.server.errors import Missing
from wartable.server.host import Host
from wartable.server.judging import listed, opened
from wartable.server.keys import BrowserKey
from wartable.server.routes.access import AnyRequest, browser_key, installed, keeping
from wartable.server.schema import FileText, ForceInfo
from wartable.store import Shelf
from wartable.titles import Title

_ID = re.compile("[a-z0-9-]{1,40}")


@get("/titles/{id:str}/library", sync_to_thread=True)
def list_forces(
    request: AnyRequest, host: NamedDependency[Host], id: FromPath[str]
) -> Response[list[ForceInfo]]:
    """The forces that this browser saved for the game, the last saved first."""
    title, key = installed(id), browser_key(request)
    if key is None:
        return Response([])
    saved = _shelf(host, key, title).all()
    return keeping(key, [_reopened(title, *each) for each in saved.items()])


@put("/titles/{id:str}/library/{force:str}", sync_to_thread=True)
def save_force(
    request: AnyRequest,
    host: NamedDependency[Host],
    id: FromPath[str],
    force: FromPath[str],
    data: JSONBody[FileText],
) -> Response[ForceInfo]:
    """Save a force file, legal or not, under an id of the caller's choice."""
    title, key = installed(id), browser_key(request) or BrowserKey.fresh()
    if not _ID.fullmatch(force):
        raise BadInput(f"An id is 1 to 40 small letters, digits and hyphens, not {quote(force)}.")
    info = listed(title, force, opened(title, data))
    text = msgspec.json.encode(info.force).decode()
    # JSON can be longer than the TOML that was sent, and what is saved must open again.
    parse_force(text)
    _shelf(host, key, title).save(force, text)
    return keeping(key, info)


@delete("/titles/{id:str}/library/{force:str}", sync_to_thread=True, security=[{"browser": []}])
def delete_force(
    request: AnyRequest, host: NamedDependency[Host], id: FromPath[str], force: FromPath[str]
) -> None:
    """Delete a saved force for good."""
    title, key = installed(id), browser_key(request)
    if key is None or not _shelf(host, key, title).delete(force):
        raise Missing("This browser's library has no such force.")


def _shelf(host: Host, key: BrowserKey, title: Title) -> Shelf:
    return Shelf(host.store.database, key.owner, title.id)


def _reopened(title: Title, id: str, text: str) -> ForceInfo:
    """One that the catalogue no longer knows is still listed, to be mended or deleted."""
    force = Force(title.id)
    try:
        force = parse_force(text, "The saved force")
        return listed(title, id, force)
    except BadInput as error:
        return ForceInfo(id, force.name, str(error), False, force)


ROUTES = [list_forces, save_force, delete_force]
