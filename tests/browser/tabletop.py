"""Uses the client as a player would."""

import re
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest
from playwright.sync_api import expect

ROOT = Path(__file__).parents[2]
DESKTOP = {"viewport": {"width": 1440, "height": 900}}
PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True}
on_both_devices = pytest.mark.parametrize("device", [DESKTOP, PHONE], ids=["desktop", "phone"])
_REST = 150
"""Milliseconds after which Chromium takes a finger to have stopped."""

# The middle of a hotspot's box may be outside its shape, or under another hotspot.
_EXPOSED_POINT = """hotspot => {
    const box = hotspot.getBoundingClientRect();
    const parts = [0.5, 0.35, 0.65, 0.2, 0.8, 0.08, 0.92];
    return parts
        .flatMap(x => parts.map(y => [box.x + x * box.width, box.y + y * box.height]))
        .find(point => document.elementFromPoint(...point)?.closest("[role=button]") === hotspot);
}"""
_PIXEL_OF = """(view, place) => {
    const {x, y} = new DOMPoint(...place).matrixTransform(view.getScreenCTM());
    return [x, y];
}"""
_NOTE_THE_NEXT_CLICK = """() => {
    const note = clicked => document.body.toggleAttribute("data-clicked", clicked);
    note(false);
    addEventListener("click", () => note(true), {once: true, capture: true});
}"""


@contextmanager
def serving(module, data, port=0):
    """The address of a server that this Python module starts."""
    if not (ROOT / "src/wartable/server/client/index.html").exists():
        pytest.fail("The client is not built. Run `make test`, or `npm run build` in web/.")
    options = ["--no-browser", "--port", str(port), "--data", str(data)]
    command = [sys.executable, "-m", module, "serve", *options]
    with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, text=True) as server:
        try:
            greeting = server.stdout.readline()
            assert "http://" in greeting, "The server did not start."
            yield greeting.split()[-1]
        finally:
            server.terminate()


class Tabletop:
    def __init__(self, page, *, touch):
        self.page = page
        self.touch = touch
        self.expected_errors = []
        """Parts of messages. Chromium logs every refused request as an error."""
        self._errors = []
        page.on("pageerror", lambda error: self._errors.append(str(error)))
        page.on("console", lambda line: line.type == "error" and self._errors.append(line.text))
        page.goto("/")
        self.board = page.get_by_role("group", name="Board")
        self.prompt = page.get_by_role("region", name="Your decision")
        self.result = page.get_by_role("region", name="Result")
        self.log = page.get_by_role("list", name="Log")
        self.dialog = page.get_by_role("dialog").last
        self.curtain = page.locator(".wt-curtain")
        self.passes_the_device = True
        """Whether `ready` goes on past the cover between two players with secrets."""
        self.confirm_button = page.get_by_role("button", name=re.compile("^Confirm"))

    def unexpected_errors(self):
        return [e for e in self._errors if not any(part in e for part in self.expected_errors)]

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def press(self, locator):
        with self._clicking():
            locator.tap() if self.touch else locator.click()

    @contextmanager
    def _clicking(self):
        """A tap becomes a click a moment after the finger lifts, so wait for that."""
        self.page.evaluate(_NOTE_THE_NEXT_CLICK)
        yield
        self.page.locator("body[data-clicked]").wait_for(state="attached")

    def start(self, game, scenario, seats=("human", "human"), **settings):
        """Sit down at a new game, without going through the set-up page."""
        setup = {"game": game, "scenario": scenario, "seats": seats, **settings}
        response = self.page.request.post("/api/games", data=setup)
        assert response.ok, response.text()
        self.page.goto(f"/#/play/{response.json()['id']}")
        self.ready()

    def ready(self, after=None):
        """Wait until the table wants input, at a revision other than `after`."""
        table = f".wt-table[data-ready=true]:not([data-revision='{after}'])"
        self.page.locator(f"{table} :is(.wt-prompt, .wt-ending), .wt-curtain").wait_for()
        if self.passes_the_device and self.curtain.count():
            self.press(self.curtain.get_by_role("button"))
            self.ready()

    @property
    def revision(self):
        return int(self.page.locator(".wt-table").get_attribute("data-revision"))

    def move(self, locator):
        """Press something that makes a move, and wait for the next decision."""
        before = self.revision
        self.press(locator)
        self.ready(after=before)

    def choose(self, *labels):
        """Press these buttons of the prompt, each named by its label."""
        for label in labels:
            self.press(self.prompt.get_by_text(label, exact=True).first)
            self.ready()

    def answer(self, *labels):
        self.choose(*labels)
        self.move(self.confirm_button)

    def finish_answer(self):
        """Take the first of whatever is still to choose, and confirm."""
        while not self.confirm_button.is_enabled():
            crowd = self.prompt.locator("[data-open=true] > select")
            unchosen = self.prompt.locator("[data-open=true] .wt-chip[aria-pressed=false]")
            if not unchosen.count():
                unchosen = self.prompt.locator("[data-open=true] .wt-chip, .wt-action")
            crowd.first.select_option(index=1) if crowd.count() else self.press(unchosen.first)
            self.ready()
        expect(self.confirm_button).to_be_in_viewport(ratio=1)
        self.move(self.confirm_button)

    def menu(self, item):
        self.press(self.button("Menu"))
        self.press(self.dialog.get_by_role("button", name=item))

    def concede(self):
        self.menu("Concede")
        self.move(self.dialog.get_by_role("button", name="Concede"))

    def point_of(self, hotspot):
        point = hotspot.evaluate(_EXPOSED_POINT)
        assert point, f"{hotspot.locator('> title').text_content()} is covered."
        return point

    def first_exposed(self, hotspots):
        points = hotspots.evaluate_all(f"hotspots => hotspots.map({_EXPOSED_POINT})")
        return next(filter(None, points), None)

    def point_at(self, hotspot):
        self.tap(self.point_of(hotspot))

    def tap(self, point):
        with self._clicking():
            self.page.touchscreen.tap(*point) if self.touch else self.page.mouse.click(*point)
        self.ready()

    def drag(self, *strokes, steps=4):
        """Each stroke is a start and an end in pixels. More than one takes as many fingers."""
        moments = [
            [[a + (b - a) * step / steps for a, b in zip(*each, strict=True)] for each in strokes]
            for step in range(steps + 1)
        ]
        if not self.touch:
            self.page.mouse.move(*moments[0][0])
            self.page.mouse.down()
            self.page.mouse.move(*moments[-1][0], steps=steps)
            self.page.mouse.up()
            return
        screen = self.page.context.new_cdp_session(self.page)
        kinds = ["touchStart", *["touchMove"] * steps, "touchEnd"]
        for kind, points in zip(kinds, [*moments, []], strict=True):
            if not points:
                # A finger that lifts while moving starts a fling, and the next tap only stops that.
                self.page.wait_for_timeout(_REST)
            fingers = [{"x": x, "y": y} for x, y in points]
            screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})
        screen.detach()

    def pixel_of(self, x, y):
        """Where a point of the scene is in the window."""
        return self.board.locator(".wt-view").evaluate(_PIXEL_OF, [x, y])

    def expect_asked(self, name, topic):
        expect(self.prompt).to_have_attribute("data-topic", topic)
        expect(self.prompt.locator("h2 .wt-seat")).to_have_text(name)

    def expect_to_fit(self):
        overflow = self.page.evaluate(
            "[document.documentElement].flatMap(page => "
            "[page.scrollWidth - innerWidth, page.scrollHeight - innerHeight])"
        )
        assert overflow == [0, 0]
