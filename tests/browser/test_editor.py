"""Drawing a battlefield, keeping it and playing on it."""

import re
import tomllib
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.tabletop import DESKTOP, PHONE, on_both_devices
from tests.browser.test_builder import arrive, press, upload
from tests.browser.test_pages import serious_faults

_PIXEL_OF = """(view, place) => {
    const {x, y} = new DOMPoint(...place).matrixTransform(view.getScreenCTM());
    return {x, y};
}"""


def pixel(tabletop, place):
    return tabletop.page.locator(".wt-inches").evaluate(_PIXEL_OF, list(place))


def tap(tabletop, *places):
    device = tabletop.page.touchscreen.tap if tabletop.touch else tabletop.page.mouse.click
    for place in places:
        device(**pixel(tabletop, place))


def slide(page, before, after):
    fingers = page.context.new_cdp_session(page)
    for kind, points in (("touchStart", before), ("touchMove", after), ("touchEnd", [])):
        fingers.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})


def drag(tabletop, start, end):
    page, start, end = tabletop.page, pixel(tabletop, start), pixel(tabletop, end)
    if tabletop.touch:
        slide(page, [start], [end])
    else:
        page.mouse.move(**start)
        page.mouse.down()
        page.mouse.move(**end, steps=2)
        page.mouse.up()


def downloaded(tabletop):
    with tabletop.page.expect_download() as download:
        press(tabletop, "Download")
    return Path(download.value.path()).read_text(encoding="utf-8")


@on_both_devices
def test_a_battlefield_is_drawn_mended_kept_and_played(visit, device):
    tabletop = visit(device)
    page = tabletop.page
    card = page.get_by_role("article", name="BrikWars")
    tabletop.press(card.get_by_role("link", name="Draw a battlefield"))
    page.get_by_label("Name").fill("<i>Bog</i> & Co")

    press(tabletop, "Hill")
    drag(tabletop, (14, 4), (22, 12))
    page.get_by_label("Height (Brix)").fill("5")
    drag(tabletop, (18, 8), (20, 9))

    press(tabletop, "Swamp")
    tap(tabletop, (16, 20), (28, 30), (28, 20), (16, 30))
    press(tabletop, "Finish")
    problems = page.get_by_role("list", name="1 problem")
    expect(problems).to_have_text("Swamp: Its outline crosses or touches itself.")
    expect(tabletop.button("Play")).to_be_disabled()
    assert serious_faults(page) == []
    tap(tabletop, (28, 20))
    press(tabletop, "Cut corner")
    expect(problems).to_have_count(0)

    press(tabletop, "Wall")
    drag(tabletop, (30, 4), (30, 12))
    page.get_by_label("Armor").fill("2D10 + 1")
    press(tabletop, "Mirror", "Crate")
    tap(tabletop, (34, 18), (34, 24))
    press(tabletop, "Delete", "Undo")

    page.reload()
    press(tabletop, "Undo")
    written = tomllib.loads(downloaded(tabletop))
    assert written["name"] == "<i>Bog</i> & Co"
    assert written["start"] == {
        "terrain": [
            {"name": "Hill", "height": 5, "corners": [[16, 5], [24, 5], [24, 13], [16, 13]]},
            {"name": "Swamp", "flags": ["swamp"], "corners": [[16, 20], [28, 30], [16, 30]]},
        ],
        "walls": [
            {"armor": "2D10 + 1", "points": [[30, 4], [30, 12]]},
            {"armor": "2D10 + 1", "points": [[18, 32], [18, 24]]},
        ],
        "objects": [{"kind": "crate", "at": [34, 18]}],
    }
    assert page.evaluate("document.documentElement.scrollHeight <= innerHeight")
    press(tabletop, "Play")
    tabletop.ready()
    assert page.request.get("/api/games").json()[0]["scenario"] == written["name"]


def test_a_pinch_zooms_and_draws_nothing(visit):
    tabletop = visit(PHONE)
    arrive(tabletop, "/#/edit/brikwars")
    press(tabletop, "Crate")
    near, far = ([pixel(tabletop, (x, 18)) for x in xs] for xs in ((18, 30), (6, 42)))
    slide(tabletop.page, near, far)
    assert pixel(tabletop, (30, 18)) == pytest.approx(far[1], abs=2)
    tap(tabletop, (25.5, 17))
    assert tomllib.loads(downloaded(tabletop))["start"] == {
        "objects": [{"kind": "crate", "at": [25.5, 17]}]
    }


def test_the_keyboard_draws_selects_and_reshapes(tabletop):
    page = tabletop.page
    arrive(tabletop, "/#/edit/brikwars")
    tabletop.button("Fence").press("Enter")
    # The crosshair starts in the middle, at 24, 18. A step is 0.5, or 4 with Shift.
    strokes = (
        "Space Shift+ArrowRight Space Shift+ArrowDown Space Enter",
        "ArrowLeft Escape n c c Shift+ArrowUp d Delete Control+z Control+z",
    )
    for key in " ".join(strokes).split():
        page.keyboard.press(key)
    [fence] = tomllib.loads(downloaded(tabletop))["start"]["walls"]
    assert fence["points"] == [[23.5, 18], [27.5, 14], [27.5, 22]]


def test_figures_in_a_box_move_and_turn_together(tabletop):
    arrive(tabletop, "/#/edit/brikwars")
    press(tabletop, "Slope")
    drag(tabletop, (14, 4), (18, 8))
    press(tabletop, "Crate")
    tap(tabletop, (21, 6), (30, 30))
    press(tabletop, "Select")
    drag(tabletop, (12, 2), (24, 10))
    expect(tabletop.page.get_by_role("heading", name="2 figures")).to_be_visible()
    drag(tabletop, (16, 6), (19, 16))
    press(tabletop, *["Turn"] * 6)
    start = tomllib.loads(downloaded(tabletop))["start"]
    # The slope's middle is then at 19, 16 and the crate at 24, 16. They turn round 20, 16.
    assert [each["at"] for each in start["objects"]] == [
        pytest.approx([20, 20], abs=0.01),
        [30, 30],
    ]
    assert start["terrain"][0]["downhill"] == 90


def test_an_option_mends_a_table_that_is_too_small_to_deploy_on(tabletop):
    page = tabletop.page
    arrive(tabletop, "/#/edit/brikwars")
    page.get_by_label("Width (inches)").fill("16")
    page.get_by_label("Depth (inches)").fill("16")
    problems = page.get_by_role("list", name="1 problem")
    expect(problems).to_contain_text("out of weapon range")
    press(tabletop, "Options")
    for group in tabletop.dialog.locator("details:not([open]) > summary").element_handles():
        group.click()
    expect(tabletop.dialog.get_by_label("Table width")).to_have_count(0)
    tabletop.dialog.get_by_role("checkbox", name="Ambush").check()
    press(tabletop, "Close")
    expect(problems).to_have_count(0)
    expect(tabletop.button("Play")).to_be_enabled()


def test_a_scenario_is_opened_redrawn_and_taken_to_the_set_up_page(visit):
    tabletop = visit(DESKTOP)
    tabletop.expected_errors.append("422")
    page = tabletop.page
    arrive(tabletop, "/#/new/swarm")
    page.get_by_role("link", name="Draw your own").click()
    press(tabletop, "Open")
    tabletop.dialog.get_by_role("button", name="Three stations").click()
    expect(page.locator("[data-figure]")).to_have_count(7)
    stations = downloaded(tabletop)

    figures, bases = page.get_by_label("On the table"), re.compile("base at 3, 10.*base at 12, 12")
    press(tabletop, "Random")
    expect(figures).not_to_contain_text(bases)
    press(tabletop, "Open")
    upload(page.get_by_label("Scenario file"), "bad.toml", stations.replace("neutral", "natural"))
    expect(tabletop.dialog.get_by_role("alert")).to_contain_text("Did you mean 'neutral-ship'?")
    upload(page.get_by_label("Scenario file"), "mine.toml", stations.replace("Three st", "My st"))
    expect(figures).to_contain_text(bases)
    press(tabletop, "Set up")
    expect(page.get_by_role("radio", name="My stations")).to_be_checked()
