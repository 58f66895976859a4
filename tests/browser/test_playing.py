"""Answering decisions by pointer, by touch and by keyboard."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.tabletop import PHONE, on_both_devices


def answer_by_pointer(tabletop, attack):
    """Attack if the board offers it, else take what it offers. True if the board was used."""
    before = tabletop.revision
    hotspots = tabletop.board.locator(f"[data-action={attack}]")
    if not hotspots.count():
        hotspots = tabletop.board.locator("[data-action]")
    if used_board := hotspots.count() > 0:
        tabletop.point_at(hotspots.first)
    if tabletop.revision == before:
        tabletop.finish_answer()
    return used_board


@pytest.mark.parametrize(("title", "attack"), [("Sirius", "fire"), ("Cosmoforce", "attack")])
def test_a_game_against_a_bot_is_played_to_the_end_on_the_board(visit, title, attack):
    tabletop = visit(PHONE)
    card = tabletop.page.get_by_role("article", name=title)
    tabletop.press(card.get_by_role("button", name="Learn"))
    tabletop.ready()
    expect(tabletop.prompt.locator(".wt-tip")).to_be_visible()
    board, on_the_board = tabletop.board.bounding_box(), 0
    while not tabletop.result.count():
        on_the_board += answer_by_pointer(tabletop, attack)
        tabletop.expect_to_fit()
        assert tabletop.board.bounding_box() == board
    assert on_the_board > 0
    expect(tabletop.result).to_contain_text(re.compile("Victory to|draw"))

    finished = tabletop.page.url
    tabletop.press(tabletop.button("Play again"))
    expect(tabletop.prompt.locator(".wt-tip")).to_be_visible()
    assert tabletop.page.url != finished


@on_both_devices
def test_a_ship_is_dragged_to_its_new_place(visit, device):
    tabletop = visit(device)
    tabletop.start("sirius", "first-game")
    ship = tabletop.board.locator(".draggable").bounding_box()
    start = ship["x"] + ship["width"] / 2, ship["y"] + ship["height"] / 2
    end = tabletop.point_of(tabletop.button("Move south"))
    tabletop.drag((start, end))
    expect(
        tabletop.prompt.get_by_role("button", name=re.compile(r"^South(?!-)"), pressed=True)
    ).to_be_attached()
    expect(tabletop.prompt.get_by_role("list", name="Preview")).to_contain_text("%")
    tabletop.answer()
    expect(tabletop.page.locator(".wt-caption")).to_contain_text("Emerald moves south of Ruby")


def test_a_turn_is_played_by_keyboard_alone(tabletop):
    tabletop.start("sirius", "first-game")
    keys = tabletop.page.keyboard

    def enter():
        before = tabletop.revision
        keys.press("Enter")
        tabletop.ready(after=before)
        expect(tabletop.prompt.get_by_role("heading")).to_be_focused()

    # Backwards from the prompt lies the board.
    south = tabletop.button("Move south")
    for _ in range(tabletop.board.get_by_role("button").count()):
        if not south.evaluate("place => place === document.activeElement"):
            keys.press("Shift+Tab")
    expect(south).to_be_focused()
    keys.press("Enter")
    tabletop.ready()
    enter()
    expect(tabletop.log).to_contain_text("Emerald moves south of Ruby")

    tabletop.expect_asked("Ruby", "reaction")
    keys.press("1")
    enter()

    tabletop.expect_asked("Emerald", "fire")
    # Fire; on to what is still open; from one weapon to two; choose that; confirm.
    for key in ("1", "Enter", "Tab", "Enter"):
        keys.press(key)
        tabletop.ready()
    enter()
    expect(tabletop.log.locator(".wt-dice").first.get_by_role("img")).to_have_count(2)


def test_a_double_tap_does_not_answer_the_next_question(tabletop):
    tabletop.start("sirius", "first-game")
    tabletop.choose("Stay Put")
    before = tabletop.revision
    # A second tap at once, and more at the worst moment: just as the next question appears.
    tabletop.page.evaluate(
        """() => new Promise(done => {
            const tap = selector => document.querySelector(selector).click();
            new MutationObserver((_, observer) => {
                if (!document.querySelector("[data-topic=reaction]")) return;
                observer.disconnect();
                tap(".wt-action");
                tap(".wt-confirm");
                tap(".wt-auto");
                done();
            }).observe(document.body, {subtree: true, childList: true, attributes: true});
            tap(".wt-confirm");
            tap(".wt-confirm");
        })"""
    )
    tabletop.ready(after=before)
    assert tabletop.revision == before + 1
    tabletop.expect_asked("Ruby", "reaction")
    expect(tabletop.prompt.get_by_role("button", pressed=True)).to_have_count(0)


def test_do_the_rest_for_me_answers_a_routine_question(tabletop):
    tabletop.start("sirius", "first-game")
    expect(tabletop.button("Do the rest for me")).to_have_count(0)
    tabletop.answer("Stay Put")
    tabletop.expect_asked("Ruby", "reaction")
    tabletop.move(tabletop.button("Do the rest for me"))
    tabletop.expect_asked("Emerald", "fire")


def test_do_the_rest_for_me_deploys_a_whole_fleet_between_the_enemys_ships(tabletop):
    tabletop.start("swarm", "first-game", ("human", "greedy"))
    tabletop.press(tabletop.button("Do the rest for me"))
    tabletop.expect_asked("Azure", "scenery")


def test_real_dice_cascade_and_land_wave_by_wave(visit):
    tabletop = visit(reduced_motion="no-preference")
    tabletop.start("cosmoforce", "duel", real_dice=True)
    # Identical ships roll three dice each for the order, and 8s count for nothing.
    for name, faces in (("Resolute", "222"), ("Defiant", "888")):
        tabletop.expect_asked(name, "dice")
        tabletop.page.keyboard.type(faces)
        tabletop.answer()
    tabletop.expect_asked("Resolute", "action")
    tabletop.answer("Attack", "Laser")

    keypad = tabletop.prompt.locator(".wt-keypad")
    expect(tabletop.confirm_button).to_be_disabled()
    keypad.get_by_role("button", name=": 1").click()
    tabletop.answer()
    expect(tabletop.prompt).to_contain_text("cascaded")
    keypad.get_by_role("button", name=": 5").click()
    tabletop.page.evaluate(
        """window.landings = [];
        addEventListener("animationend", ({target}) => {
            if (target.matches(".wt-tray .wt-die")) landings.push(target.ariaLabel);
        })"""
    )
    tabletop.answer()
    assert tabletop.page.evaluate("landings") == ["d8: 1, hit", "d8: 5, hit"]
    waves = tabletop.log.locator(".wt-dice").last.locator(".wt-wave")
    expect(waves).to_have_count(2)
    expect(waves.first.get_by_role("img")).to_have_accessible_name(re.compile(r"d\d: 1"))
    expect(waves.last.get_by_role("img")).to_have_accessible_name(re.compile(r"d\d: 5"))


def test_an_animation_waits_until_it_is_skipped(visit):
    tabletop = visit(reduced_motion="no-preference")
    tabletop.page.clock.install(time=0)
    tabletop.start("sirius", "first-game")
    tabletop.answer("Stay Put")
    tabletop.choose("Sentry fire")
    # With the clock stopped, only skipping can end the animation.
    tabletop.page.clock.pause_at(3600)
    tabletop.confirm_button.click()
    expect(tabletop.page.locator(".wt-tray .wt-die")).to_have_count(1)
    tabletop.page.clock.run_for(400)
    tabletop.button("Skip").click()
    tabletop.expect_asked("Emerald", "fire")
