"""Two friends and a spectator, each in a browser of their own, across a restart of the server."""

import json
from contextlib import ExitStack
from urllib.parse import urlsplit

from playwright.sync_api import expect

from tests.browser.tabletop import DESKTOP, PHONE, serving
from tests.browser.test_pages import serious_faults

MARKUP = "<img src=x onerror=alert(1)>"
# Headless Chromium takes every page to be in front. Its notifications are real, but out of sight.
_NOTE_NOTIFICATIONS = """() => {
    document.hasFocus = () => false;
    window.Notification = class extends Notification {
        constructor(...told) {
            super(...told);
            this.addEventListener("show", () => { document.body.dataset.notified = this.title; });
        }
    };
}"""


def link(person, label):
    return person.page.get_by_role("textbox", name=label).input_value()


def offline(person):
    return person.page.get_by_role("alert").filter(has_text="Offline")


def test_two_friends_and_a_spectator_play_across_a_restart(visit, tmp_path):
    with ExitStack() as server:
        address = server.enter_context(serving("wartable", tmp_path))
        everyone = ana, ben, cleo = [
            visit(device, base_url=address) for device in (DESKTOP, PHONE, DESKTOP)
        ]
        addresses = []
        for person in everyone:
            person.expected_errors += ["ERR_CONNECTION", "WebSocket connection"]
            person.page.on("request", lambda request: addresses.append(request.url))
        ana.page.context.grant_permissions(["notifications"])
        ana.page.evaluate(_NOTE_NOTIFICATIONS)

        ana.page.goto(f"{address}#/new/sirius")
        ana.page.get_by_role("radio", name="First").check()
        ana.press(ana.button("Invite a friend"))
        ana.page.get_by_label("Your name").fill("Ana")
        ana.press(ana.button("Open the waiting room"))
        invitation = link(ana, "Invitation link")
        ana.press(ana.button("Invite spectators"))
        watching = link(ana, "Spectator link")

        ben.page.goto(invitation)
        ben.page.get_by_label("Your name").fill(MARKUP)
        ben.press(ben.button("Take this seat"))
        cleo.page.goto(watching)
        expect(cleo.page.get_by_role("group", name="Seat 2")).to_contain_text(MARKUP)
        assert serious_faults(ana.page) == []
        for person in (ben, ana):
            person.press(person.button("Accept the terms, and be ready"))
        ana.ready()
        expect(ana.page).to_have_title("● Your turn · Battlespace Sirius · wartable")
        expect(ana.page.locator("body")).to_have_attribute("data-notified", "Your turn")
        expect(ben.page.get_by_text("Waiting for Ana")).to_be_visible()
        expect(cleo.page.get_by_text("You are watching.")).to_be_visible()
        ben.expect_to_fit()

        ben.press(ben.button("Players and chat"))
        ben.page.get_by_role("textbox", name="Message").fill("<b>Good luck</b>")
        ben.press(ben.button("Send"))
        ben.press(ben.button("Close"))
        expect(ana.button("Players and chat, 1 unread")).to_be_visible()
        ana.choose("Stay Put")
        ana.press(ana.confirm_button)
        ben.ready()
        asked = ben.revision

        server.close()
        for person in everyone:
            expect(offline(person)).to_be_visible()
        server.enter_context(serving("wartable", tmp_path, urlsplit(address).port))
        for person in everyone:
            expect(offline(person)).to_have_count(0)

        assert ben.revision == asked
        ben.concede()
        expect(ana.result).to_contain_text("Victory")
        expect(cleo.result).to_contain_text("Game over")
        cleo.press(cleo.button("Players and chat, 1 unread"))
        expect(cleo.page.get_by_role("list", name="Messages")).to_contain_text("<b>Good luck</b>")
        ana.menu("Luck")
        expect(ana.dialog).to_contain_text("It matches the hash that this browser saw first.")
        ana.press(ana.button("Close"))

        ben.press(ben.button("Rematch"))
        ana.press(ana.button("Accept the rematch"))
        expect(ana.page.get_by_role("group", name="Seat 1")).to_contain_text("Ana (you)")
        expect(ben.page.get_by_role("group", name="Seat 1")).to_contain_text("Here")

        tokens = [each.rsplit("/", 1)[1] for each in (invitation, watching)]
        assert not any(token in json.dumps(addresses) for token in tokens)
        for person in everyone:
            person.page.goto("about:blank")
