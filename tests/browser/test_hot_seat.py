"""Two players with a secret between them, at one device."""

import re

from playwright.sync_api import expect

from tests.browser.tabletop import on_both_devices
from tests.browser.test_brikwars import piece

SCENARIO = """
name = "Night call"

[options]
"brikwars.setup.table" = { width = 32, depth = 20 }
"brikwars.setup.scenario-edges.ambush" = true

[start]
order = [1, 2]
sides = [
    { places = [{ at = [8, 6] }, { at = [8, 14] }] },
    { places = [{ at = [24, 10], facing = 0 }] },
]

[[seat]]
name = "Clan"
force.game = "brikwars"
force.unit = [{ type = "ninja", gear = ["katana"] }, { type = "trooper" }]

[[seat]]
name = "Watch"
force.game = "brikwars"
force.unit = [{ type = "trooper" }]
"""


@on_both_devices
def test_the_table_is_covered_between_players_and_only_its_owner_sees_a_ninja(visit, device):
    tabletop = visit(device)
    tabletop.start("brikwars", {"text": SCENARIO})
    tabletop.passes_the_device = False
    expect(tabletop.board.locator(".fig.unseen")).to_have_count(1)
    expect(
        tabletop.board.get_by_role("button", name=re.compile("^A1 Ninja.*Unseen"))
    ).to_be_visible()

    tabletop.choose("End turn")
    if not tabletop.curtain.count():
        tabletop.move(tabletop.confirm_button)
    expect(tabletop.curtain).to_contain_text("Pass the device to Watch")
    expect(tabletop.board).to_have_count(0)
    expect(tabletop.page.locator("body")).not_to_contain_text("Ninja")

    tabletop.press(tabletop.button("I am Watch"))
    expect(piece(tabletop, "A2")).to_be_attached()
    expect(tabletop.board).not_to_contain_text("Ninja")

    tabletop.page.reload()
    expect(tabletop.curtain).to_contain_text("Pass the device to Watch")
