"""The table's menu and log: undo, rulings, standing orders and rules."""

import re

from playwright.sync_api import expect


def consent(tabletop, name, answer):
    bar = tabletop.page.get_by_role("region", name="Proposal").get_by_role("group", name=name)
    tabletop.move(bar.get_by_role("button", name=answer))


def test_hot_seat_undo_is_free_before_a_roll_and_needs_consent_after(tabletop):
    tabletop.start("sirius", "first-game")
    expect(tabletop.button("Undo")).to_be_disabled()
    tabletop.answer("Stay Put")
    tabletop.expect_asked("Ruby", "reaction")
    tabletop.move(tabletop.button("Undo"))
    tabletop.expect_asked("Emerald", "maneuver")

    tabletop.answer("Stay Put")
    tabletop.answer("Sentry fire")
    tabletop.move(tabletop.button("Undo"))
    consent(tabletop, "Emerald", "Refuse")
    tabletop.expect_asked("Emerald", "fire")
    expect(tabletop.log.locator("del")).to_have_count(0)

    tabletop.move(tabletop.button("Undo"))
    consent(tabletop, "Emerald", "Agree")
    tabletop.expect_asked("Ruby", "reaction")
    expect(tabletop.log.locator("del").get_by_role("img", name="d6")).to_have_count(1)


def test_an_agreed_ruling_changes_a_ship_and_its_note_stays_text(tabletop):
    note = "<img src=x onerror=alert(1)> knocked the clip"
    tabletop.start("sirius", "first-game")
    tabletop.menu("Propose a ruling")
    for label in ("Set a side's Power", "Ruby", "Stern"):
        tabletop.dialog.get_by_role("button", name=label).click()
    tabletop.button("5").click()
    expect(tabletop.button("Propose")).to_be_disabled()
    tabletop.dialog.get_by_label("Why?").fill(note)
    tabletop.move(tabletop.button("Propose"))
    consent(tabletop, "Ruby", "Agree")
    expect(tabletop.log.get_by_role("button", name="By agreement")).to_contain_text(note)
    tabletop.menu("Details")
    ruby = tabletop.dialog.get_by_role("region", name="Ruby")
    expect(ruby).to_contain_text(re.compile(r"stern\s*5", re.IGNORECASE))


def test_a_standing_order_spares_the_question(tabletop):
    tabletop.start("sirius", "first-game")
    tabletop.menu("Standing orders")
    ruby = tabletop.dialog.locator("section", has_text="Ruby")
    ruby.get_by_label("When you are locked").select_option(label="Never react")
    tabletop.button("Close").click()
    tabletop.answer("Stay Put")
    tabletop.expect_asked("Emerald", "fire")


def test_a_log_line_opens_its_rule_and_the_reference_can_be_searched(tabletop):
    tabletop.start("sirius", "duel")
    line = tabletop.log.get_by_role("button", name="rolls for priority").first
    line.click()
    rule = tabletop.dialog.locator("[aria-current=true]")
    expect(rule).to_contain_text("sirius.setup.priority")
    expect(rule).to_be_in_viewport()

    tabletop.dialog.get_by_role("searchbox").fill("ANY-TIME concede")
    expect(tabletop.dialog.get_by_role("listitem")).to_contain_text(["common.concede.any-time"])
    expect(tabletop.dialog.get_by_role("status")).to_have_text("1 rule")
    tabletop.button("Close").click()
    expect(line).to_be_focused()


def test_a_lost_connection_is_shown_and_mended(tabletop):
    sockets = []
    tabletop.page.route_web_socket("**/live", lambda socket: sockets.append(socket))
    tabletop.page.reload()
    tabletop.start("sirius", "first-game")
    notice = tabletop.page.get_by_role("alert").filter(has_text="Offline")
    tabletop.page.route_web_socket("**/live", lambda socket: socket.close())
    sockets[0].close()
    expect(notice).to_be_visible()
    tabletop.page.route_web_socket("**/live", lambda socket: socket.connect_to_server())
    expect(notice).to_have_count(0)
    tabletop.answer("Stay Put")
    tabletop.expect_asked("Ruby", "reaction")
