"""Boarding a ship and taking its helm, on the board."""

from playwright.sync_api import expect

# On its own table the deck runs from (1, 1) to (11, 7), so the helm is at (2, 4).
SCENARIO = """
options = { "brikspace.setup.fleet-size.least" = 1, "brikspace.interior.crew" = 0 }

[start]
first = 0
fleets = [[{ at = [20, 20] }], [{ at = [23, 20] }]]

[[start.decks]]
player = 2
floor = [[0, 0], [10, 0], [10, 6], [0, 6]]
helm = [1, 3]
consoles = [[5, 1]]
airlocks = [[[7, 0], [10, 0], [10, 6], [7, 6]]]

[[seat]]
name = "Corsairs"
force.game = "brikspace"
force.unit = [{ name = "Shrike", type = "frigate", gear = ["teleporter"] }]

[[seat]]
name = "Traders"
force = { game = "brikspace", unit = [{ name = "Hoy", type = "frigate" }] }
"""


def test_a_ship_is_boarded_and_its_helm_taken_by_pointing(visit):
    tabletop = visit()
    tabletop.start("brikspace", {"name": "hoy.toml", "text": SCENARIO}, ("human", "greedy"))
    board, tables = tabletop.board, tabletop.page.get_by_role("navigation", name="Tables")
    dock, helm = board.locator(".wt-dock"), board.locator("[data-node=helm]")

    def look_at(name):
        tabletop.press(tables.get_by_role("button", name=name))
        tabletop.ready()

    look_at("Hoy")
    expect(helm).to_be_visible()
    look_at("Space")
    tabletop.answer("Coast the rest")
    tabletop.tap(tabletop.pixel_of(20, 20))
    tabletop.point_at(dock.get_by_role("button", name="Use Boarding teleporter"))
    tabletop.answer()

    tabletop.expect_asked("Corsairs", "airlock")
    expect(board).to_contain_text("4 outside")
    tabletop.tap(tabletop.pixel_of(8.5, 4))
    tabletop.answer()
    expect(board).to_contain_text("3 outside")
    for _ in range(2):
        tabletop.move(dock.get_by_role("button", name="Wait outside"))

    tabletop.expect_asked("Corsairs", "orders")
    tabletop.drag((tabletop.pixel_of(8.5, 4), tabletop.pixel_of(3.6, 4)))
    tabletop.ready()
    tabletop.answer()
    tabletop.press(tabletop.log.get_by_role("button").last)
    expect(tabletop.dialog.locator("[aria-current=true]")).to_contain_text(
        "brikwars.move.allowance"
    )
    tabletop.page.keyboard.press("Escape")
    tabletop.answer("End turn")
    expect(helm).to_have_count(0)
    while tabletop.prompt.get_attribute("data-topic") != "orders":
        tabletop.press(tabletop.prompt.locator(".wt-action").last)
        tabletop.ready()
        tabletop.answer()

    tabletop.point_at(helm)
    expect(tabletop.prompt).to_contain_text("the ship is yours at once")
    tabletop.answer()
    expect(tabletop.log).to_contain_text("Corsairs captures Hoy")
