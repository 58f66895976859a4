"""The Lab page, and a house-rules file that follows the player from page to page."""

import json
import re

from playwright.sync_api import expect

from tests.browser.test_builder import add, press, upload
from tests.browser.test_pages import serious_faults

LAST_IN_LINE_MS = 180_000
"""The lab's processes wait for every other on a busy machine."""
HOUSE = "swarm.end.round-limit = 1\nswarm.ship.types.battleship = 2\nswarm.attack.results.hit = 4"


def test_house_rules_are_tried_in_the_builder_and_then_compared_in_the_lab(tabletop):
    page = tabletop.page
    page.goto("/#/build/swarm")
    add(tabletop, "Battleship")
    expect(page.locator(".wt-budget")).to_contain_text("3 of 12")
    upload(page.get_by_label("House-rules file"), "ours.toml", HOUSE)
    expect(page.locator(".wt-budget")).to_contain_text("2 of 12")
    page.goto("/#/odds/swarm/attack=1&defense=0")
    expect(page.get_by_role("region", name="The odds")).to_contain_text("50.0%")

    page.get_by_role("link", name="wartable").click()
    page.get_by_role("article", name="Space Swarm").get_by_role("link", name="Lab").click()
    page.get_by_role("radio", name="First game").check()
    lost = page.get_by_role("list", name="Overridden house rules")
    expect(lost).to_contain_text("The scenario overrides a house rule: swarm.end.round-limit is 6")
    for player in page.get_by_role("combobox", name="Player").all():
        player.select_option("random")
    page.get_by_label("Games", exact=True).fill("10000")
    press(tabletop, "Run the games")
    progress = page.get_by_role("region", name="Progress")
    expect(progress).to_contain_text("Running")
    page.reload()
    expect(progress).to_contain_text(
        re.compile(r"Running [1-9]\d* of 10000 games"), timeout=LAST_IN_LINE_MS
    )
    expect(page.get_by_role("region", name="Wins so far, under house rules")).to_contain_text("%")
    press(tabletop, "Cancel")
    expect(page.get_by_role("region", name="Table of changes")).to_contain_text("Seat 1 score")
    expect(page.get_by_role("region", name="Table of units")).to_contain_text("Battleship")
    assert serious_faults(page) == []

    with page.expect_download() as download:
        page.get_by_role("region", name="Downloads").get_by_role("button", name="JSON").click()
    outlier = json.loads(download.value.path().read_bytes())["outliers"][0]
    page.get_by_role("button", name="Watch game").first.click()
    expect(page.get_by_role("region", name="Replay")).to_contain_text(
        f"of {outlier['decisions']}", timeout=LAST_IN_LINE_MS
    )
