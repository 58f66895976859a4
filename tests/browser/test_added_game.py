"""A game in a package of its own, which the server finds only by its entry point."""

import os
import re
import tomllib
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.tabletop import PHONE, serving

EXAMPLE = Path(__file__).parents[2] / "examples" / "causeway"


@pytest.fixture(scope="module")
def address(tmp_path_factory):
    """What pip would write is written here, so that no other test meets a sixth game."""
    project = tomllib.loads((EXAMPLE / "pyproject.toml").read_text())["project"]
    installed = tmp_path_factory.mktemp("site") / "wartable_causeway-1.0.dist-info"
    installed.mkdir()
    (installed / "METADATA").write_text(f"Name: {project['name']}\n")
    point = project["entry-points"]["wartable.games"]["causeway"]
    (installed / "entry_points.txt").write_text(f"[wartable.games]\ncauseway = {point}\n")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PYTHONPATH", f"{EXAMPLE}{os.pathsep}{installed.parent}", prepend=os.pathsep)
        with serving("wartable", tmp_path_factory.mktemp("data")) as address:
            patch.undo()
            yield address


def test_it_is_played_to_the_end_against_a_bot(visit):
    tabletop = visit(PHONE)
    tabletop.page.goto("/")
    card = tabletop.page.get_by_role("article", name="Causeway")
    tabletop.press(card.get_by_role("button", name="Learn"))
    tabletop.ready()
    while not tabletop.result.count():
        tabletop.point_at(tabletop.board.locator("[data-action=shove]"))
        tabletop.expect_to_fit()
        tabletop.finish_answer()
    expect(tabletop.result).to_contain_text(re.compile("Victory to|draw"))
