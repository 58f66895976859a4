"""Decks, and their PDFs as another program reads them."""

from ctypes import c_float

import pypdfium2
from pypdfium2 import raw

from wartable.cards.pages import printed
from wartable.forces import Force, force_from_data
from wartable.library import title_of
from wartable.titles.printing import deck_for


def deck_of(game, *units, options=None, **more):
    force = force_from_data({"game": game, "unit": list(units), **more}) if units else Force(game)
    return deck_for(title_of(game), force, title_of(game).tables.merge(options))


def ready_made(game, id):
    title = title_of(game)
    force = title.catalogue.ready_made(title.tables.resolve())[id]
    return deck_for(title, force, title.tables.merge(force.options))


def named(cards, name):
    (card,) = (each for each in cards if each.name == name)
    return card


def boxes(card):
    return {track.label: len(track.boxes) for track in (*card.tracks, *card.sides)}


def rows(card):
    return {name: rest for name, *rest in card.table.rows}


def topics(deck):
    return {topic.name for topic in deck.reference}


def pages_of(deck, paper="a4"):
    return list(pypdfium2.PdfDocument(printed(deck, paper).pdf))


def words(page):
    return " ".join(page.get_textpage().get_text_range().split())


def extents(page):
    """The width and the height of each line that is drawn, in inches, less its thickness."""
    for path in page.get_objects([raw.FPDF_PAGEOBJ_PATH]):
        matrix, points = path.get_matrix(), []
        for number in range(raw.FPDFPath_CountSegments(path)):
            x, y = c_float(), c_float()
            raw.FPDFPathSegment_GetPoint(raw.FPDFPath_GetPathSegment(path, number), x, y)
            points.append(matrix.on_point(x.value, y.value))
        yield tuple(round((max(each) - min(each)) / 72, 3) for each in zip(*points, strict=True))


def keeps_its_margins(page):
    width, height = page.get_size()
    bounds = [each.get_bounds() for each in page.get_objects()]
    left, bottom, right, top = zip(*bounds, strict=True)
    return min(*left, *bottom, width - max(right), height - max(top)) > 33
