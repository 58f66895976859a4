"""A real server with an empty data folder, and a Chromium that reaches nothing else."""

import os
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.tabletop import DESKTOP, Tabletop, serving

QUIET_NETWORK = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]
PATIENCE_MS = 30_000


def find_chromium(playwright):
    if named := os.environ.get("WARTABLE_CHROMIUM"):
        return shutil.which(named) or pytest.fail(f"WARTABLE_CHROMIUM: cannot run {named}.")
    for name in ("chromium", "chromium-browser", "google-chrome"):
        if found := shutil.which(name):
            return found
    if not Path(playwright.chromium.executable_path).exists():
        pytest.skip(
            "No Chromium was found. Install one, name one in WARTABLE_CHROMIUM, "
            "or run `.venv/bin/playwright install chromium`."
        )
    return playwright.chromium.executable_path


# Not for the session: Playwright keeps an event loop running, which other tests must not meet.
@pytest.fixture(scope="module")
def browser():
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(
            executable_path=find_chromium(playwright), args=QUIET_NETWORK
        )


@pytest.fixture(scope="session")
def address(tmp_path_factory):
    with serving("wartable", tmp_path_factory.mktemp("data")) as address:
        yield address


@pytest.fixture
def visit(browser, address):
    """Opens the home page as a new visitor. Any console error fails the test."""
    opened = []

    def visit(device=DESKTOP, **settings):
        settings = {"base_url": address, "reduced_motion": "reduce", **device, **settings}
        context = browser.new_context(**settings)
        context.set_default_timeout(PATIENCE_MS)
        opened.append(Tabletop(context.new_page(), touch=device.get("has_touch", False)))
        return opened[-1]

    yield visit
    errors = [error for tabletop in opened for error in tabletop.unexpected_errors()]
    for tabletop in opened:
        tabletop.page.context.close()
    assert errors == []


@pytest.fixture
def tabletop(visit):
    return visit()
