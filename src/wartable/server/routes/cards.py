"""Cards to print. Nothing here is stored."""

from litestar import Response, post
from litestar.params import FromPath, JSONBody

from wartable.forces import Force
from wartable.server.judging import opened
from wartable.server.routes.access import installed
from wartable.server.schema import PrintOrder
from wartable.titles.printing import deck_for


@post("/titles/{id:str}/cards", status_code=200, sync_to_thread=True, media_type="application/pdf")
def print_cards(id: FromPath[str], data: JSONBody[PrintOrder]) -> Response[bytes]:
    """A force's cards, quick reference and templates, under house rules and its own options."""
    from wartable.cards.pages import printed  # ReportLab would slow the server's start.

    title = installed(id)
    force = opened(title, data.force) if data.force else Force(title.id)
    deck = deck_for(title, force, title.tables.merge(data.house_rules, force.options))
    return Response(printed(deck, data.paper).pdf, media_type="application/pdf")


ROUTES = [print_cards]
