"""Designing a BrikWars troop in the builder, under Troop Ratios."""

import pytest
from playwright.sync_api import expect

from tests.browser.tabletop import DESKTOP, PHONE
from tests.browser.test_builder import add, arrive, expect_budget, press
from tests.browser.test_pages import serious_faults


@pytest.mark.parametrize("device", [DESKTOP, PHONE], ids=["desktop", "phone"])
def test_a_troop_is_designed_and_told_what_would_make_it_legal(visit, device):
    tabletop = visit(device)
    page = tabletop.page
    arrive(tabletop, "/#/build/brikwars")
    add(tabletop, "Amazon")
    card = page.get_by_role("article", name="Amazon")
    tabletop.press(card.get_by_text("Edit"))

    # Her 6 CP, 1 for 2" more, 3 for the Armor, 2 for Stealth and 3 for a feat.
    press(tabletop, "Raise Move", "Raise Move", "Raise Feats a turn")
    expect(card.get_by_role("alert")).to_contain_text("buy 2 CP of improvements")
    card.get_by_role("combobox", name="Examples of AV").select_option("1d10+4")
    press(tabletop, "Choose traits")
    tabletop.dialog.get_by_role("checkbox", name="Stealth").check()
    press(tabletop, "Done")
    expect_budget(tabletop, "15 CP Legal")
    card.get_by_role("textbox", name="Skill").fill("d6 + 2")
    page.keyboard.press("Enter")
    expect_budget(tabletop, "16 CP Legal")
    assert serious_faults(page) == []
    assert page.evaluate("document.documentElement.scrollWidth") == page.viewport_size["width"]

    press(tabletop, "Options")
    tabletop.dialog.get_by_role("searchbox").fill("battalion")
    expect(tabletop.dialog).to_contain_text("How armies are organized")
    tabletop.dialog.get_by_role("searchbox").fill("Troop Ratios")
    tabletop.dialog.get_by_role("checkbox", name="Troop Ratios", exact=True).check()
    press(tabletop, "Close")
    expect(card.get_by_role("alert")).to_contain_text("add 7 generic troops")
