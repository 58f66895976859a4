"""Building a BrikWars army, with a weapon of one's own design."""

import tomllib
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.tabletop import DESKTOP, PHONE
from tests.browser.test_builder import MARKUP, add, arrive, expect_budget, press
from tests.browser.test_pages import serious_faults


@pytest.mark.parametrize("device", [DESKTOP, PHONE], ids=["desktop", "phone"])
def test_an_army_is_priced_held_to_its_teklevel_and_given_a_custom_weapon(visit, device):
    tabletop = visit(device)
    page = tabletop.page
    arrive(tabletop, "/#/build/brikwars")
    page.get_by_role("combobox", name="TekLevel").select_option("2: Iron Age")
    add(tabletop, "Trooper")
    press(tabletop, "One more Trooper")
    expect_budget(tabletop, "10 CP Legal")

    trooper = page.get_by_role("article", name="Trooper")
    tabletop.press(trooper.get_by_text("Edit"))
    press(tabletop, "Choose gear")
    page.get_by_label("Search the list").fill("revolver")
    expect(tabletop.dialog.get_by_role("heading", name="Needs a higher TekLevel")).to_be_visible()
    press(tabletop, "One more Revolver")
    expect(tabletop.dialog.get_by_role("alert")).to_contain_text("Revolver is TL 4")

    # Table 2.18: 3 CP, plus 1 for a TekLevel, 2 for 8" of range and 4 for a die of Fire Damage.
    press(tabletop, "Done", "Customize Revolver")
    tabletop.dialog.get_by_label("Its name").fill(MARKUP)
    press(tabletop, "Lower TekLevel", "Raise Range", "Raise Range", "Raise Fire Damage")
    design = tabletop.dialog.get_by_role("status", name="The design")
    expect(design).to_have_text(f"{MARKUP} 10 CPTL 3, range 18″, UR 3, 1d6 + 1d6 fire")
    expect(design).to_be_in_viewport(ratio=1)
    expect(tabletop.dialog.get_by_role("alert")).to_have_count(0)
    assert serious_faults(page) == []
    press(tabletop, "Done")
    expect_budget(tabletop, "30 CP Legal")
    expect(trooper).to_contain_text(f"{MARKUP}: Range +8″4")
    assert serious_faults(page) == []
    assert page.evaluate("document.documentElement.scrollWidth") == page.viewport_size["width"]

    press(tabletop, "Share")
    with page.expect_download() as download:
        press(tabletop, "Export the file")
    exported = tomllib.loads(Path(download.value.path()).read_text(encoding="utf-8"))
    assert exported["spec"] == {"teklevel": 2}
    (gear,) = exported["unit"][0]["gear"]
    assert gear["spec"] == {"called": MARKUP, "tl": -1, "range": 8, "fire": 1}

    press(tabletop, "Close", "Play", "Start the game")
    tabletop.ready()
    tabletop.expect_asked("Red Patrol", "deploy")
