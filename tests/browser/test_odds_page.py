"""The odds page, on a phone."""

import json

from playwright.sync_api import expect

from tests.browser.tabletop import PHONE
from tests.browser.test_pages import serious_faults


def test_odds_from_the_home_page_and_from_the_builder(visit):
    phone = visit(PHONE)
    page, odds = phone.page, phone.page.get_by_role("region", name="The odds")
    phone.expected_errors.append("422")
    page.get_by_role("article", name="BrikWars").get_by_role("link", name="Odds").click()
    page.get_by_label("Weapon", exact=True).select_option("revolver")
    page.get_by_label("Armor", exact=True).fill("4")
    phone.button("Fractions").click()
    expect(odds).to_contain_text("22.2% 2/9")
    expect(page.get_by_role("table", name="Outcome")).to_contain_text("Unharmed77.8% 7/9")

    page.get_by_text("The target", exact=True).click()
    page.get_by_role("textbox", name="Target moved").fill("-3")
    expect(odds).to_contain_text("cannot be negative")
    page.get_by_role("textbox", name="Target moved").fill("19 cm")
    phone.button("Add").click()
    page.get_by_label("Weapon of attack 2").select_option("impact-rifle")
    page.reload()
    expect(odds.get_by_role("row", name="Revolver")).to_contain_text("50.0% 1/2")
    expect(odds.get_by_role("row", name="Impact rifle")).to_contain_text("33.3% 1/3")
    assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["viewport"]["width"]
    assert serious_faults(page) == []

    page.goto("/#/build/swarm")
    phone.button("Random").click()
    page.get_by_role("link", name="Odds against another force").click()
    fleet = {"game": "swarm", "name": "<b>Gnats</b>", "unit": [{"type": "frigate"}]}
    file = {"name": "f.json", "mimeType": "application/json", "buffer": json.dumps(fleet).encode()}
    page.get_by_label("File", exact=True).last.set_input_files(file)
    expect(page.get_by_role("combobox", name="Targets")).to_contain_text("<b>Gnats</b>")
    expect(page.get_by_role("columnheader")).to_have_text(["Mean damage", "Frigate"])
