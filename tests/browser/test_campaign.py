"""A short BrikWars campaign, from the naming of a Character to the verdict."""

import re

from playwright.sync_api import expect

from tests.browser.tabletop import PHONE


def topic(tabletop):
    return "" if tabletop.result.count() else tabletop.prompt.get_attribute("data-topic")


def invade(tabletop):
    tabletop.point_at(tabletop.board.locator(".world.invade").first)
    tabletop.expect_to_fit()
    tabletop.move(tabletop.confirm_button)


def test_a_short_campaign_is_played_to_the_end_by_pointing(visit):
    tabletop = visit(PHONE)
    options = {"brikwars.campaign.victory.rounds": 2, "brikwars.campaign.events": False}
    tabletop.start("brikwars", "short-campaign", ("human", "greedy"), options=options)
    tabletop.choose("Name a Character")
    tabletop.prompt.get_by_role("textbox", name="Name").press_sequentially("<i>No. 1")
    tabletop.answer()
    tabletop.answer("Done")

    invade(tabletop)
    tabletop.choose("Fight it by hand")
    tabletop.press(tabletop.prompt.get_by_text(re.compile("^<i>No. 1,")))
    tabletop.answer()
    expect(tabletop.board.locator("[data-node=A1] > title")).to_contain_text("A1 <i>No. 1")
    while now := topic(tabletop):
        if now == "campaign-orders":
            invade(tabletop)
        elif now in ("orders", "muster", "council"):
            tabletop.answer({"orders": "Retreat", "muster": "Quick result", "council": "Done"}[now])
        else:
            tabletop.finish_answer()

    expect(tabletop.result).to_contain_text("Victory to")
    tabletop.point_at(tabletop.board.get_by_role("button", name="Characters"))
    expect(tabletop.board).to_contain_text("<i>No. 1, Trooper")
    tabletop.point_at(tabletop.board.get_by_role("button", name="History"))
    expect(tabletop.board).to_contain_text("Round 2 was the last.")
