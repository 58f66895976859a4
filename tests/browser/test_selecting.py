"""Selecting pieces with a box, and the keys of hotspots."""

import pytest
from playwright.sync_api import expect

from tests.browser.tabletop import PHONE, serving


@pytest.fixture(scope="module")
def address(tmp_path_factory):
    with serving("tests.browser.toy_table", tmp_path_factory.mktemp("data")) as address:
        yield address


def sent_team(tabletop):
    tabletop.ready()
    with tabletop.page.expect_request("**/answers") as sent:
        tabletop.answer()
    return sent.value.post_data_json["answer"]["team"]


def test_a_shift_drag_draws_a_box_and_sends_it_when_it_is_let_go(tabletop):
    tabletop.start("relay", "random")
    page, start, end = tabletop.page, tabletop.pixel_of(9, 6), tabletop.pixel_of(3, 3)
    page.keyboard.down("Shift")
    page.mouse.move(*start)
    page.mouse.down()
    page.mouse.move(*end, steps=3)
    drawn = page.locator(".wt-box").bounding_box()
    expected = [*end, start[0] - end[0], start[1] - end[1]]
    assert list(drawn.values()) == pytest.approx(expected, abs=1.5)
    expect(tabletop.confirm_button).to_be_disabled()
    page.mouse.up()
    page.keyboard.up("Shift")
    expect(page.locator(".wt-box")).to_have_count(0)
    assert tabletop.pixel_of(9, 6) == start
    assert sent_team(tabletop) == ["Ada", "Ben"]


def test_the_select_tool_makes_one_box_of_a_drag_and_none_of_a_pinch(visit):
    tabletop = visit(PHONE)
    tabletop.start("relay", "random")
    tool, pixel = tabletop.button("Select"), tabletop.pixel_of
    tabletop.press(tool)
    tabletop.drag((pixel(3, 3), pixel(3.5, 3.5)), (pixel(9, 9), pixel(8.5, 8.5)))
    expect(tool).to_have_attribute("aria-pressed", "true")
    tabletop.drag((pixel(6, 2), pixel(10, 10)))
    expect(tool).to_have_attribute("aria-pressed", "false")

    x, y = pixel(6, 6)
    tabletop.drag(((x, y), (x + 40, y)))
    assert pixel(6, 6) == pytest.approx([x + 40, y], abs=1.5)
    assert sent_team(tabletop) == ["Ben", "Cy"]


def test_a_hotspots_key_points_at_it_brings_it_into_view_and_is_listed(tabletop):
    tabletop.start("relay", "random")
    keys = tabletop.page.keyboard
    keys.press("?")
    expect(tabletop.dialog.locator("dl > div").first).to_have_text("NPick Ada")
    keys.press("n")  # A dialog keeps its keys to itself.
    keys.press("Escape")
    expect(tabletop.button("Pick Di")).not_to_be_in_viewport()
    for key in "nNnn":
        keys.press(key)
        tabletop.ready()
    expect(tabletop.button("Pick Di")).to_be_in_viewport(ratio=1)
    assert sent_team(tabletop) == ["Di"]
