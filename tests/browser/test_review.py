"""A hint is played, and the game is then reviewed and played on."""

from playwright.sync_api import expect

from tests.browser.tabletop import PHONE
from tests.browser.test_pages import serious_faults


def test_from_a_hint_to_the_review_and_on(visit):
    tabletop = visit(PHONE)
    page = tabletop.page
    tabletop.start("cosmoforce", "first-game")
    tabletop.press(tabletop.button("Suggest a move"))
    expect(tabletop.prompt.get_by_role("status")).to_contain_text("Suggested:")
    tabletop.ready()
    tabletop.move(tabletop.confirm_button)
    tabletop.concede()
    finished = page.url
    tabletop.press(tabletop.result.get_by_role("link", name="Review"))

    moment = page.get_by_role("region", name="This position")
    expect(page.get_by_role("region", name="Graph")).to_contain_text("Estimate")
    expect(moment).to_contain_text("Better: Play on")
    tabletop.expect_to_fit()
    for scheme in ("light", "dark"):
        page.emulate_media(color_scheme=scheme)
        assert serious_faults(page) == []
    page.get_by_role("slider").press("End")
    expect(moment).to_contain_text("Victory to")
    tabletop.press(page.get_by_role("button", name="Concede"))
    expect(moment).to_contain_text("Judgement")
    page.keyboard.press("Home")
    expect(page.locator(".wt-table")).to_have_attribute("data-move", "0")

    tabletop.press(tabletop.button("Play on from here"))
    tabletop.dialog.get_by_role("combobox").last.select_option("beginner")
    tabletop.press(tabletop.button("Start the game"))
    tabletop.ready()
    expect(tabletop.prompt).to_be_visible()
    assert page.url != finished
