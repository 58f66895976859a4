"""A short BrikSpace battle, fought on the board."""

import re

from playwright.sync_api import expect

from tests.browser.tabletop import on_both_devices


def craft(tabletop, name):
    return tabletop.board.locator("[data-node]").filter(
        has=tabletop.page.locator("> title", has_text=name)
    )


def drag(tabletop, start, end):
    tabletop.drag((tabletop.pixel_of(*start), tabletop.pixel_of(*end)))
    tabletop.ready()


def answer_on_the_table(tabletop):
    """Fire at whatever the board offers; otherwise take the last action, which is to pass."""
    targets = tabletop.board.locator("[data-action=volley], [data-action=all]")
    if target := tabletop.first_exposed(targets):
        tabletop.tap(target)
    else:
        tabletop.press(tabletop.prompt.locator(".wt-action").last)
        tabletop.ready()
    tabletop.finish_answer()


@on_both_devices
def test_a_battle_is_played_to_the_end_by_pointing(visit, device):
    tabletop = visit(device)
    options = {"brikspace.victory.round-limit": 1}
    tabletop.start("brikspace", "first-game", ("human", "greedy"), options=options)
    tabletop.tap(tabletop.pixel_of(10, 12))
    tabletop.answer()

    # The cruiser has Acceleration 6, so it stops short of the pointer.
    drag(tabletop, (10, 12), (18, 12))
    expect(tabletop.board).to_contain_text("next turn 6″")
    tabletop.answer()
    expect(tabletop.board.locator(".wt-dock")).to_contain_text("Drag or tap")
    tabletop.answer("Coast the rest")

    tabletop.point_at(craft(tabletop, "Vigilant"))
    card = tabletop.board.locator(".wt-dock")
    expect(card).to_contain_text("8/8 HP")
    tabletop.point_at(card.get_by_role("button", name="Aim Heavy missile"))
    expect(tabletop.board).to_contain_text("100% hit")
    tabletop.answer()
    expect(tabletop.board).to_contain_text("⚠ 1 missile")

    while not tabletop.result.count():
        answer_on_the_table(tabletop)
        tabletop.expect_to_fit()
    expect(tabletop.result).to_contain_text(re.compile("Victory to|draw"))
