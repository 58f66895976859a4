"""The layout, as a PDF reader sees it."""

import subprocess
import sys

import pytest

from tests.cards.paper import deck_of, extents, keeps_its_margins, pages_of, words
from wartable.cards import Card, Deck, Fan, Gauge, Note, Track
from wartable.cards.pages import printed
from wartable.library import title_of

on_each_paper = pytest.mark.parametrize("paper", ["a4", "letter"])


@pytest.mark.parametrize(("paper", "inches"), [("a4", (8.27, 11.69)), ("letter", (8.5, 11))])
def test_the_paper_has_its_size(paper, inches):
    (page,) = pages_of(deck_of("sirius"), paper)
    assert [each / 72 for each in page.get_size()] == pytest.approx(inches, abs=0.01)


@on_each_paper
def test_templates_and_the_ruler_are_at_true_scale(paper):
    blast = Fan("Blast", "", 360, ((1.25, "inner"), (2, "outer")))
    arc, gauge = Fan("Arc", "", 90, ((2, ""),)), Gauge("Gauge", "", ((8, "far"),))
    (page,) = pages_of(Deck((), templates=(blast, arc, gauge)), paper)
    drawn = set(extents(page))
    assert {(4, 4), (2.5, 2.5), (2.828, 1.414), (6, 0)} <= drawn
    assert any(height == 8 for _, height in drawn)
    assert keeps_its_margins(page)


@on_each_paper
def test_a_large_blast_becomes_a_sector_and_is_never_shrunk(paper):
    rings = tuple((far, f"ring {far}") for far in (2, 6, 12, 14))
    (page,) = pages_of(Deck((), templates=(Fan("Blast", "", 360, rings),)), paper)
    assert {(2, 2), (6, 6)} <= set(extents(page))
    assert "measure 12″ to 14″ by tape" in words(page)
    assert keeps_its_margins(page)


@on_each_paper
def test_no_card_is_split_or_lost(paper):
    sizes = [3, 40, 7, 90, 1, 25, 60, 400, 2, 33]
    cards = tuple(
        Card(f"Top{n}.", notes=(*[Note("A", "line")] * size, Note("", f"End{n}.")))
        for n, size in enumerate(sizes)
    )
    pages = pages_of(Deck(cards), paper)
    texts = list(map(words, pages))
    for n in range(len(sizes)):
        (text,) = (each for each in texts if f"Top{n}." in each)
        assert f"End{n}." in text
    assert sum(text.count("A: line") for text in texts) == sum(sizes)
    assert all(map(keeps_its_margins, pages))


def test_the_most_heavily_equipped_ship_fits_on_a_letter_page():
    ship = {
        "type": "mothership",
        "name": "W" * 60,
        "traits": ["assault", "cargo", "slow", "heavy"],
        "gear": [{"name": "anti-fighter missile", "count": 9}, "boarding teleporter"],
    }
    page, *_ = pages_of(deck_of("brikspace", ship), "letter")
    # Nine launchers, each with (8 * 4 + 2) * 2 missiles.
    assert words(page).split().count("68") == 9
    assert "Boarding teleporter" in words(page)
    assert keeps_its_margins(page)


def test_a_minifig_with_the_most_items_allowed_fits_on_a_letter_page():
    title = title_of("brikwars")
    offered = title.catalogue.offer(title.tables.resolve()).types[0].gear
    weapons = [part for part in offered if "UR" in part.blurb and not part.only]
    light = [part for part in weapons if "Move" not in part.blurb and "for" not in part.price][:60]
    gear = [part.name for part in light]
    gear += [light[0].name] * (60 - len(gear))
    hoarder, powers = {"type": "trooper", "gear": gear}, {"brikwars.sp.enabled": True}
    deck = deck_of("brikwars", hoarder, options=powers, spec={"teklevel": 6})
    page, *_ = pages_of(deck, "letter")
    assert len(light) > 40
    assert [part.label for part in light if part.label not in words(page)] == []
    assert keeps_its_margins(page)


@pytest.mark.parametrize(
    "name", ["Émile Łódź Ærø", "Крейсер «Аврора»", "<b>A</b> &amp; <img src=x>", r"(a\) %s {0} #b"]
)
def test_a_name_is_printed_as_it_was_typed(name):
    deck = Deck((Card(name, notes=(Note(name, name),), tracks=(Track.blank(name),)),), title=name)
    assert words(pages_of(deck)[0]).count(name) >= 4
    assert printed(deck).warnings == ()


def test_an_accent_that_is_typed_apart_joins_its_letter():
    assert "Nuée" in words(pages_of(Deck((Card("Nue\u0301e"),)))[0])


def test_a_character_that_cannot_be_printed_is_a_box_and_is_named():
    deck = Deck((Card("旗 One א"),))
    assert printed(deck).warnings[0].endswith("U+65D7 and U+05D0.")
    text = words(pages_of(deck)[0])
    assert "□ One □" in text
    assert "U+65D7" in text


def test_the_pdf_library_is_loaded_only_for_printing():
    code = "import sys, wartable.cli, wartable.games.swarm; sys.exit('reportlab' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
