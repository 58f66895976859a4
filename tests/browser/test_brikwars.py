"""The first game of BrikWars, fought on the board."""

import re

from playwright.sync_api import expect

from tests.browser.tabletop import on_both_devices


def piece(tabletop, name):
    return tabletop.board.locator(f"[data-node='{name}']")


def shortcut(tabletop, name):
    return tabletop.board.locator(".wt-dock").get_by_role("button", name=name, exact=True)


def send(tabletop, hotspot):
    before = tabletop.revision
    tabletop.point_at(hotspot)
    tabletop.ready(after=before)


def await_orders(tabletop):
    """Take the first answer to any reaction. False once the game is over."""
    while not tabletop.result.count():
        if tabletop.prompt.get_attribute("data-topic") == "orders":
            return True
        tabletop.finish_answer()
    return False


def fire_at_will(tabletop):
    """Tap each enemy for a volley, and again to fire it."""
    for name in ("B1", "B2", "B3"):
        if await_orders(tabletop) and tabletop.board.locator(f".fig[data-node={name}]").count():
            tabletop.point_at(piece(tabletop, name))
            if "aimed" in piece(tabletop, name).get_attribute("class"):
                send(tabletop, piece(tabletop, name))


@on_both_devices
def test_the_first_game_is_played_to_the_end_by_pointing(visit, device):
    tabletop = visit(device)
    options = {"brikwars.victory.time-limit": 2}
    tabletop.start("brikwars", "first-game", ("human", "greedy"), options=options)
    send(tabletop, shortcut(tabletop, "Ready"))

    # The drag takes a unit and an order whose options the client has not been sent.
    tabletop.drag((tabletop.point_of(piece(tabletop, "A1")), tabletop.pixel_of(16, 7)))
    tabletop.ready()
    expect(tabletop.board).to_contain_text('" of 5"')
    expect(tabletop.prompt.get_by_label("To: inches east")).to_be_attached()
    send(tabletop, tabletop.board.locator(".ghost"))
    expect(piece(tabletop, "A1")).to_have_class(re.compile("moved"))

    tabletop.press(tabletop.button("Select"))
    tabletop.drag((tabletop.pixel_of(2, 7.6), tabletop.pixel_of(6, 15)))
    tabletop.ready()
    tabletop.tap(tabletop.pixel_of(9, 11))
    expect(tabletop.board.locator(".ghost")).to_have_count(3)
    tabletop.answer()

    while await_orders(tabletop):
        fire_at_will(tabletop)
        if await_orders(tabletop):
            tabletop.answer("End turn")
        tabletop.expect_to_fit()
    expect(tabletop.result).to_contain_text(re.compile("Victory to|draw"))
    expect(tabletop.page.locator(".wt-log")).to_contain_text(re.compile("A. Rifleman fires at"))


def test_a_unit_is_ordered_from_the_keyboard_and_the_prompt(tabletop):
    tabletop.start("brikwars", "first-game")
    tabletop.answer("Ready")
    for _ in range(2):
        tabletop.page.keyboard.press("n")
        tabletop.ready()
    expect(tabletop.board.locator(".wt-dock")).to_contain_text("A2 Rifleman")
    tabletop.choose("A3 Grenadier", "Get down")
    tabletop.finish_answer()
    expect(piece(tabletop, "A3").locator("> title")).to_contain_text(re.compile("sitting|prone"))
