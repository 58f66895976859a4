"""Printing cards from the builder and the home page."""

import pypdfium2
from playwright.sync_api import expect

from tests.browser.tabletop import PHONE
from tests.browser.test_builder import MARKUP, add, arrive, press
from tests.cards.paper import words


def first_page(tabletop):
    with tabletop.page.expect_download() as download:
        press(tabletop, "Download the PDF")
    expect(tabletop.dialog).to_have_count(0)
    return pypdfium2.PdfDocument(download.value.path().read_bytes())[0]


def test_cards_are_downloaded_on_a_phone(visit, tmp_path):
    tabletop = visit(PHONE)
    page = tabletop.page
    arrive(tabletop, "/#/build/swarm")
    page.get_by_label("Name of the force").fill(MARKUP)
    add(tabletop, "Cruiser")
    press(tabletop, "Print")
    page.get_by_label("Paper").select_option("a4")
    house = tmp_path / "house.toml"
    house.write_text('"swarm.range.short" = 5')
    tabletop.dialog.locator("input[type=file]").set_input_files(house)
    expect(tabletop.dialog).to_contain_text("House rules: house.toml")
    sheet = first_page(tabletop)
    assert "within 5″" in words(sheet)
    assert round(sheet.get_width()) == 595
    assert MARKUP in words(sheet)

    arrive(tabletop, "/")
    press(tabletop, "Print cards")
    assert "Emerald" in words(first_page(tabletop))
