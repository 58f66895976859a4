"""Looking at a measured table, and moving pieces on it."""

import math
import re

import pytest
from playwright.sync_api import expect

from tests.browser.tabletop import PHONE, on_both_devices

MIDDLE = 9, 9
"""Of the table in Space Swarm's first game, which is empty while ships are deployed."""


def near(pixels):
    return pytest.approx(pixels, abs=1.5)


def zoom(tabletop):
    return math.dist(tabletop.pixel_of(0, 0), tabletop.pixel_of(1, 0))


def place(tabletop):
    fields = tabletop.prompt.get_by_role("group", name="Place").get_by_role("spinbutton")
    return [float(field.input_value()) for field in fields.all()]


def deploying(visit, *device, **settings):
    tabletop = visit(*device, **settings)
    tabletop.start("swarm", "first-game", ("human", "greedy"))
    return tabletop


@on_both_devices
def test_the_table_is_panned_zoomed_and_measured_without_answering(visit, device):
    tabletop = deploying(visit, device)
    untouched = tabletop.revision, place(tabletop)
    (x, y), fitted = tabletop.pixel_of(*MIDDLE), zoom(tabletop)
    grip = tabletop.button("Drag to set the heading")
    grip_width = grip.bounding_box()["width"]

    tabletop.drag(((x, y), (x + 40, y - 30)))
    x, y = x + 40, y - 30
    assert tabletop.pixel_of(*MIDDLE) == near([x, y])

    if tabletop.touch:
        tabletop.drag(((x - 30, y), (x - 60, y)), ((x + 30, y), (x + 60, y)))
    else:
        view = tabletop.board.locator(".wt-view")
        before = view.get_attribute("transform")
        tabletop.page.mouse.wheel(0, -400)
        expect(view).not_to_have_attribute("transform", before)
    assert zoom(tabletop) == pytest.approx(2 * fitted, rel=0.02)
    assert tabletop.pixel_of(*MIDDLE) == near([x, y])
    assert grip.bounding_box()["width"] == near(grip_width)

    tabletop.press(tabletop.button("Fit"))
    assert zoom(tabletop) == pytest.approx(fitted, rel=0.001)
    tabletop.press(tabletop.button("Ruler"))
    tabletop.drag((tabletop.pixel_of(2, 2), tabletop.pixel_of(5, 6)))
    expect(tabletop.page.get_by_role("status", name="Measurement")).to_contain_text("5.0 in")
    tabletop.tap(tabletop.pixel_of(3, 16))
    assert (tabletop.revision, place(tabletop)) == untouched


def test_the_keyboard_pans_zooms_measures_and_moves_a_handle(visit):
    tabletop = deploying(visit)
    keys, fitted = tabletop.page.keyboard, zoom(tabletop)
    x, y = tabletop.pixel_of(*MIDDLE)
    tabletop.board.focus()
    keys.press("ArrowRight")
    assert tabletop.pixel_of(*MIDDLE) == near([x - 90, y])
    keys.press("+")
    assert zoom(tabletop) == pytest.approx(1.5 * fitted, rel=0.001)
    keys.press("f")
    assert tabletop.pixel_of(*MIDDLE) == near([x, y])

    # A desktop shows this table at about 37 pixels to the inch, where Shift moves by an inch.
    keys.press("r")
    reading = tabletop.page.get_by_role("status", name="Measurement")
    expect(reading).to_contain_text("4.0 in")
    tabletop.button("End of the ruler").focus()
    for _ in range(3):
        keys.press("Shift+ArrowDown")
    expect(reading).to_contain_text("5.0 in")
    keys.press("r")

    east, south = place(tabletop)
    tabletop.board.locator("[data-handle=table]").focus()
    for _ in range(3):
        keys.press("Shift+ArrowLeft")
    before = tabletop.revision
    keys.press("Enter")
    tabletop.ready(after=before)
    expect(tabletop.log).to_contain_text(f"deploys at ({east - 3:g}, {south:g})")


@on_both_devices
def test_a_ship_goes_where_it_is_tapped_dragged_or_typed(visit, device):
    tabletop = deploying(visit, device)
    tabletop.tap(tabletop.pixel_of(3, 16))
    assert place(tabletop) == pytest.approx([3, 16], abs=0.11)
    camera = tabletop.pixel_of(*MIDDLE)
    tabletop.drag((tabletop.pixel_of(*place(tabletop)), tabletop.pixel_of(14, 16.5)), steps=12)
    tabletop.ready()
    assert place(tabletop) == pytest.approx([14, 16.5], abs=0.11)
    assert tabletop.pixel_of(*MIDDLE) == camera

    tabletop.prompt.get_by_label("inches east").fill("")
    tabletop.page.keyboard.type("10.05")
    tabletop.prompt.get_by_label("inches south").fill("2")
    expect(tabletop.prompt.get_by_role("alert")).to_be_visible()
    expect(tabletop.confirm_button).to_be_disabled()
    tabletop.prompt.get_by_label("inches south").fill("16")
    tabletop.press(tabletop.button("Heading: turn clockwise"))
    with tabletop.page.expect_request("**/answers") as sent:
        tabletop.answer()
    answer = sent.value.post_data_json["answer"]
    assert (answer["at"], answer["heading"]) == ([10.05, 16], 285)


def test_a_slow_server_gets_the_first_and_the_last_place_of_a_drag(visit):
    tabletop = deploying(visit)
    page, held = tabletop.page, []
    page.route("**/screen", lambda route: held.append(route))
    page.mouse.move(*tabletop.pixel_of(*place(tabletop)))
    page.mouse.down()
    end = tabletop.pixel_of(3, 16)
    page.mouse.move(*end, steps=10)
    mark = page.locator(".wt-carried").bounding_box()
    assert [mark["x"] + mark["width"] / 2, mark["y"] + mark["height"] / 2] == near(end)
    page.mouse.up()
    before = tabletop.revision
    tabletop.confirm_button.click()
    assert len(held) == 1

    later = []
    page.on("request", lambda sent: sent.post_data and later.append(sent.post_data_json))
    page.route("**/screen", lambda route: route.continue_())
    held[0].continue_()
    tabletop.ready(after=before)
    assert sum("pointer" in body for body in later) == 1
    expect(tabletop.log).to_contain_text("deploys at (3, 16)")


def test_the_players_view_outlasts_a_move_and_a_replay_can_be_panned(visit):
    tabletop = deploying(visit, reduced_motion="no-preference")
    x, y = tabletop.pixel_of(*MIDDLE)
    tabletop.drag(((x, y), (x + 50, y)))
    tabletop.answer()
    assert tabletop.pixel_of(*MIDDLE) == near([x + 50, y])

    tabletop.page.goto(tabletop.page.url.replace("/play/", "/replay/"))
    expect(tabletop.page.locator(".wt-table")).to_have_attribute("data-move", "0")
    tabletop.drag(((x, y), (x, y + 50)))
    assert tabletop.pixel_of(*MIDDLE) == near([x, y + 50])


def test_the_dock_stays_put_and_a_tap_on_it_is_no_tap_on_the_table(visit):
    tabletop = deploying(visit, PHONE)
    dock, untouched = tabletop.board.locator(".wt-dock"), place(tabletop)
    box = dock.bounding_box()
    assert tabletop.pixel_of(18, 18)[1] < box["y"]
    x, y = tabletop.pixel_of(*MIDDLE)
    tabletop.drag(((x, y), (x, y + 90)))
    assert dock.bounding_box() == box
    tabletop.tap((box["x"] + 60, box["y"] + 20))
    assert place(tabletop) == untouched


def test_a_house_rules_file_replaces_our_ships(tabletop):
    page = tabletop.page
    tabletop.start("swarm", "fleet-battle")
    expect(tabletop.board).to_contain_text("wartable's own figures")
    page.goto("/#/new/swarm")
    ships = b"[swarm.ship.battleship]\nattack = 6\nhull = 9\n"
    file = {"name": "my-ships.toml", "mimeType": "text/plain", "buffer": ships}
    page.get_by_label("House-rules file").set_input_files(file)
    expect(page.get_by_text("my-ships.toml changes 2 values.")).to_be_visible()
    page.get_by_role("button", name="Start").click()
    tabletop.ready()
    card = tabletop.board.locator(".wt-dock")
    expect(card).to_contain_text("Attack 6 · Defense 2 · Hull 9")
    expect(card).to_contain_text("figures set by house rules")


def answer_on_the_table(tabletop):
    """Attack if the board offers it, else drag a piece to the middle. Returns what was done."""
    attacks = tabletop.board.locator("[data-action=attack]")
    handles = tabletop.board.locator("[data-handle]")
    done = "nothing"
    if target := tabletop.first_exposed(attacks):
        tabletop.tap(target)
        done = "attack"
    elif piece := tabletop.first_exposed(handles):
        box = tabletop.board.bounding_box()
        tabletop.drag((piece, (box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)), steps=2)
        tabletop.ready()
        done = "drag"
    tabletop.finish_answer()
    return done


@on_both_devices
def test_space_swarm_is_played_to_the_end_on_the_board(visit, device):
    tabletop = visit(device)
    tabletop.start(
        "swarm",
        "first-game",
        ("human", "greedy"),
        forces=[{"game": "swarm", "unit": [{"type": "battleship"}]}] * 2,
        options={"swarm.table.size": 16, "swarm.end.round-limit": 2},
    )
    done = set()
    while not tabletop.result.count():
        done.add(answer_on_the_table(tabletop))
        tabletop.expect_to_fit()
    assert "drag" in done
    expect(tabletop.result).to_contain_text(re.compile("Victory to|draw"))
