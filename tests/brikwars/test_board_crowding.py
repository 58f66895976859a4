"""On a phone minifigs are drawn larger than life, so what is near them must keep out of the way."""

import pytest

from tests.brikspace.screen import walk
from tests.brikwars.screen import Screen
from wartable import new
from wartable.scene import Text


@pytest.fixture
def screen():
    """Both sides stand in a file from north to south, and the Patrol faces east."""
    game = new("brikwars", "first-game", 1)
    while game.decision.topic != "orders":
        game.answer({"action": "done"})
    return Screen(game)


def test_a_tap_on_the_turning_arrow_is_a_whole_move_straight_ahead(screen):
    x, y = screen.game.battlefield.place("A2")
    screen.tap("A2", "Go straight ahead").confirm()
    assert screen.game.battlefield.place("A2") == pytest.approx((x + 5, y), abs=0.11)


def test_only_the_last_of_a_file_has_its_tag_below_it(screen):
    nodes = walk(screen.node(name) for name in ("A1", "A2", "A3", "A4"))
    tags = [it for it in nodes if isinstance(it, Text) and it.style == "tag"]
    assert [(it.text, it.x < 0) for it in tags] == [
        *(("A1", True), ("A2", True), ("A3", True), ("A4", False))
    ]


def test_the_odds_on_a_file_stand_beside_it_toward_the_middle(screen):
    screen.tap("A2", "Go straight ahead").confirm().tap("A2")
    places = [notes.children[0].x for notes in screen.styled("notes")]
    assert len(places) == 3
    assert all(x < 0 for x in places)
