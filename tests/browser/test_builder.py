"""Building a force, keeping it, passing it on and playing it."""

import tomllib
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.tabletop import PHONE
from tests.browser.test_pages import serious_faults

MARKUP = "<i>Nuée</i> & Co"


def upload(field, name, text):
    field.set_input_files({"name": name, "mimeType": "text/plain", "buffer": text.encode()})


def arrive(tabletop, address):
    """A fresh load, as from a link: `goto` alone would only change the open page's fragment."""
    tabletop.page.goto("about:blank")
    tabletop.page.goto(address)


def press(tabletop, *names):
    """Buttons by their names: the open dialog's, if there is one."""
    for name in names:
        scope = tabletop.dialog if tabletop.dialog.count() else tabletop.page
        tabletop.press(scope.get_by_role("button", name=name, exact=True).first)


def add(tabletop, *types):
    for name in types:
        tabletop.press(tabletop.page.get_by_role("button", name=f"Add {name}"))


def expect_budget(tabletop, text):
    expect(tabletop.page.get_by_role("status", name="Budget").first).to_have_text(text)


def test_a_fleet_is_built_mended_saved_shared_and_played_on_a_phone(visit):
    tabletop = visit(PHONE)
    page = tabletop.page
    arrive(tabletop, "/#/build/brikspace")
    page.get_by_label("Name of the force").fill(MARKUP)
    add(tabletop, "Cruiser", "Frigate")
    expect(page.get_by_role("alert")).to_contain_text("3 to 9 ships")
    expect(tabletop.button("Play")).to_be_disabled()
    expect(tabletop.button("Play")).to_be_in_viewport(ratio=1)
    press(tabletop, "One more Frigate")
    expect_budget(tabletop, "3 of 9 ships Legal")

    # A cruiser has four weapon slots, and comes with all of them filled.
    cruiser = page.get_by_role("article", name="Cruiser")
    tabletop.press(cruiser.get_by_text("Edit"))
    press(tabletop, "Choose gear")
    page.get_by_label("Search the list").fill("NUCLEAR missiles")
    expect(tabletop.dialog.get_by_role("listitem")).to_have_count(1)
    press(tabletop, "One more Nuclear missile")
    expect(tabletop.dialog.get_by_role("alert")).to_contain_text("5 weapons and 4 slots")
    assert serious_faults(page) == []
    press(tabletop, "Done", "1 problem")
    expect(cruiser.get_by_role("alert")).to_be_in_viewport()
    tabletop.press(cruiser.get_by_role("alert").get_by_role("button"))
    expect(tabletop.dialog).to_contain_text("brikspace.design.slots")
    press(tabletop, "Close", "One fewer Heavy missile")
    expect_budget(tabletop, "3 of 9 ships Legal")
    assert serious_faults(page) == []
    assert page.evaluate("document.documentElement.scrollWidth") == 390

    press(tabletop, "Save")
    expect(tabletop.button("Saved")).to_be_visible()
    press(tabletop, "Share")
    link = tabletop.dialog.get_by_label("Link").input_value()
    with page.expect_download() as download:
        press(tabletop, "Export the file")
    text = Path(download.value.path()).read_text(encoding="utf-8")
    exported = tomllib.loads(text)
    assert (exported["name"], exported["unit"][1]["count"]) == (MARKUP, 2)

    press(tabletop, "Close", "Open", "New force")
    expect_budget(tabletop, "0 of 9 shipsNo units yet")
    press(tabletop, "Open")
    expect(page.get_by_role("region", name="Your library")).to_contain_text(MARKUP)
    tabletop.expected_errors.append("422")
    upload(page.get_by_label("Import a file"), "bad.toml", text.replace("frigate", "frigat"))
    expect(tabletop.dialog.get_by_role("alert")).to_contain_text(
        "bad.toml: unit 2 ('frigat'), type"
    )
    upload(page.get_by_label("Import a file"), "fleet.toml", text)
    expect_budget(tabletop, "3 of 9 ships Legal")

    friend = visit()
    arrive(friend, link)
    expect(friend.page.get_by_role("article", name="Cruiser")).to_contain_text("Nuclear missile")
    friend.page.reload()
    expect(friend.page.get_by_label("Name of the force")).to_have_value(MARKUP)

    press(tabletop, "Play", "Start the game")
    tabletop.ready()
    tabletop.expect_asked(MARKUP, "deploy")


def test_a_ship_is_built_for_a_seat(tabletop):
    page = tabletop.page
    arrive(tabletop, "/#/new/cosmoforce")
    seat = page.get_by_role("group", name="Seat 2")
    seat.get_by_role("button", name="Build").click()
    press(tabletop, "Open", "New force")
    add(tabletop, "Cruiser")
    expect_budget(tabletop, "10 of 10 slots Legal")
    press(tabletop, "One more Engine")
    expect_budget(tabletop, "11 of 10 slots 1 problem")
    page.keyboard.press("Control+z")
    expect_budget(tabletop, "10 of 10 slots Legal")
    page.get_by_label("Name", exact=True).fill("Tern")
    press(tabletop, "Use in seat 2")
    expect(seat.locator(".wt-seat")).to_have_text("Tern")


def test_set_up_takes_saved_forces_and_files(tabletop):
    page = tabletop.page
    arrive(tabletop, "/#/build/swarm")
    press(tabletop, "Random")
    expect_budget(tabletop, "12 of 12 points Legal")
    page.get_by_label("Name of the force").fill("Kept")
    press(tabletop, "Save")
    expect(tabletop.button("Saved")).to_be_visible()

    arrive(tabletop, "/#/new/swarm")
    upload(page.get_by_label("Scenario file"), "raid.toml", "name = 'Raid'\nseat = ['A', 'B']")
    expect(page.get_by_role("radio", name="Raid")).to_be_checked()
    first, second = (page.get_by_role("group", name=f"Seat {number}") for number in (1, 2))
    first.get_by_role("combobox", name="Force").select_option(label="Kept")
    giants = "game = 'swarm'\nname = 'Giants'\nunit = {type = 'Battleships', count = '5'}"
    upload(second.get_by_label("Force file"), "giants.toml", giants)
    expect(second.get_by_role("alert")).to_contain_text("15 points, 3 over")
    upload(page.get_by_label("House-rules file"), "ours.toml", "swarm.setup.points = 15")
    expect(second.get_by_role("alert")).to_have_count(0)
    with page.expect_response("**/api/games") as started:
        press(tabletop, "Start the game")
    assert started.value.ok
    tabletop.ready()
    tabletop.expect_asked("Kept", "deploy")
