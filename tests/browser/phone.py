"""Uses the table companion as someone at a real table would.

phone = Phone(visit(PHONE))
phone.start("Space Swarm")
phone.tap("S1 Battleship", "N4 Frigate")  # actions, options and ticks, by their labels
phone.measure("7 1/2")
phone.send()
phone.roll(6, 5, 1, 1)
phone.expect_reading("N4 Frigate", "hull", 1)
"""

import re

from playwright.sync_api import expect


class Phone:
    def __init__(self, tabletop):
        self.page = page = tabletop.page
        self.hand = page.get_by_role("region", name="Referee")
        self.question = self.hand.locator("form")
        self.log = self.hand.get_by_role("list", name="Log")
        self.odds = self.hand.get_by_role("list", name="Preview")
        self.result = page.get_by_role("region", name="Result")
        self.send_button = self.hand.locator("button[type=submit]")
        self.dialog = tabletop.dialog
        self.taps = 0
        """Since it was last set to 0. Typing a distance is one, and the dice are none."""

    def set_up(self, title):
        """From the home page to the set-up page of the game with this name."""
        self.page.get_by_role("article", name=title).get_by_text("Real table").click()
        expect(self.page.get_by_role("heading", level=1)).to_contain_text("on a real table")

    def start(self, title=None, forces=()):
        """`forces` has a file or the label of a ready-made force for each seat."""
        if title:
            self.set_up(title)
        for number, force in enumerate(forces, 1):
            seat = self.page.get_by_role("group", name=f"Seat {number}")
            if isinstance(force, str):
                seat.get_by_label("Force", exact=True).select_option(label=force)
            else:
                seat.locator("input[type=file]").set_input_files(force)
                expect(seat.locator("select").last).not_to_have_value("")
        self.page.get_by_role("button", name="Start the game").click()
        self.ready()

    def ready(self):
        """Waits until no entry is on its way, and a whole draft has its preview."""
        self.page.locator(".wt-companion[data-ready=true]").wait_for()

    @property
    def topic(self):
        """That of the open decision, or None once the game is over."""
        self.ready()
        return self.question.get_attribute("data-topic") if self.question.count() else None

    def tap(self, *labels):
        """Each label may be the start of one, or a pattern."""
        for label in labels:
            self.ready()
            name = re.compile(f"^{re.escape(label)}") if isinstance(label, str) else label
            self.question.locator(".wt-chip", has_text=name).last.click()
            self.taps += 1

    def measure(self, typed, name="distance"):
        self.question.locator(f"[data-param={name}] input").fill(typed)
        self.taps += 1

    def send(self):
        self.ready()
        self.send_button.click()
        self.taps += 1

    def roll(self, *faces):
        """With no faces, the app rolls."""
        self.ready()
        for face in faces:
            self.question.locator(".wt-keypad button").nth(face - 1).click()
        if not faces:
            self.question.get_by_role("button", name="Roll for me").click()
        self.send_button.click()
        self.ready()

    def card(self, name):
        return self.page.get_by_role("article", name=name, exact=True)

    def expect_reading(self, card, track, value):
        shown = self.card(card).locator(f"[data-track={track}]")
        expect(shown).to_have_attribute("data-value", str(value))

    def correct(self, card, label, value):
        """`label` is the track's, and `value` a number or the name of a state."""
        self.ready()
        self.card(card).get_by_role("button", name="Correct").click()
        track = self.dialog.get_by_role("group", name=label, exact=True)
        track.wait_for()
        if track.locator("input").count():
            track.locator("input").fill(str(value))
            value = "Set"
        track.get_by_role("button", name=str(value), exact=True).click()
        self.ready()
        self.dialog.get_by_role("button", name="Close").click()

    def undo(self):
        self.ready()
        self.hand.get_by_role("button", name="Undo", exact=True).click()
        self.ready()
