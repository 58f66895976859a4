"""What the battlefield editor asks of a game's Mapmaker. Nothing here is stored."""

from random import Random

from litestar import Response, get, post
from litestar.params import FromPath, JSONBody

from wartable.engine.names import find
from wartable.server.opening import uploaded_scenario
from wartable.server.routes.access import installed
from wartable.server.schema import EditorInfo, FieldDraw, FileText, Sketch, Source
from wartable.titles import drawing
from wartable.titles.drawing import Drawing, Review


@get("/titles/{id:str}/editor", sync_to_thread=True)
def get_editor(id: FromPath[str]) -> EditorInfo:
    """What can be drawn, and an empty table."""
    title = installed(id)
    maker = drawing.mapmaker_of(title)
    sizing = sorted({option for seats in title.seats for option in maker.sized(0, 0, seats)})
    return EditorInfo(maker.palette(title.tables.resolve()), drawing.blank(title), sizing)


@post("/titles/{id:str}/editor/open", status_code=200, sync_to_thread=True)
def open_drawing(id: FromPath[str], data: JSONBody[Source]) -> Drawing:
    """A scenario as figures."""
    title, wanted = installed(id), data.scenario
    if isinstance(wanted, FileText):
        return drawing.drawing_of(title, uploaded_scenario(title, wanted))
    return drawing.drawing_of(title, title.scenarios[find("scenario", wanted, title.scenarios)])


@post("/titles/{id:str}/editor/random", status_code=200, sync_to_thread=True)
def draw_field(id: FromPath[str], data: JSONBody[FieldDraw]) -> Drawing:
    """The drawing with random figures in place of its own."""
    return drawing.redrawn(installed(id), data.drawing, Random(data.seed))


@post("/titles/{id:str}/editor/check", status_code=200, sync_to_thread=True)
def check_drawing(id: FromPath[str], data: JSONBody[Sketch]) -> Review:
    """How each figure looks, and why no game could begin. A flaw is not an error."""
    return drawing.review(installed(id), data.drawing)


@post(
    "/titles/{id:str}/editor/export",
    status_code=200,
    sync_to_thread=True,
    media_type="application/toml",
)
def export_drawing(id: FromPath[str], data: JSONBody[Sketch]) -> Response[bytes]:
    """A drawing, playable or not, as a scenario file."""
    text = drawing.file_of(installed(id), data.drawing)
    return Response(text.encode(), media_type="application/toml")


ROUTES = [get_editor, open_drawing, draw_field, check_drawing, export_drawing]
