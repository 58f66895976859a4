"""Pieces that others see as something else."""

import pytest

from tests.brikwars.kit import END, asked, attack, battle, fig, move, play, refresh, refusal, script
from wartable.games.brikwars.hiding.figments import conjure
from wartable.games.brikwars.hiding.guises import beguile
from wartable.games.brikwars.hiding.posing import pose
from wartable.games.brikwars.pieces import NOBODY

VIEW = "brikwars.specialty.stealth-view"
pytestmark = pytest.mark.rule("brikwars.specialty.stealth-view")


def posed(side, kind="medik", gear="katana"):
    game = battle([fig(10, 10, gear, name="Mole"), fig(2, 30)], [fig(16, 10, "revolver")])
    pose(game.battlefield, "A1", side, kind)
    return refresh(game)


def with_image():
    game = battle([fig(10, 10, "revolver")], [fig(16, 12, "revolver", "knife")])
    beguile(game.battlefield)
    assert conjure(game.battlefield, "A1", (10, 12), 0, "A1") == "A2"
    return refresh(game)


def test_others_are_shown_and_told_only_the_guise():
    games = [play(posed(NOBODY, gear=it), move("A1", 12, 10)) for it in ("katana", "knife")]
    for seat in (1, None):
        assert games[0].view(seat) == games[1].view(seat)
        assert "Mole" not in str(games[0].view(seat))
    seen = games[0].known_to(1).battlefield.units["A1"]
    assert (seen.type, seen.army, seen.gear) == ("medik", NOBODY, ())
    assert games[0].known_to(0).battlefield.units["A1"].type == "trooper"


def test_one_who_passes_for_a_friend_draws_no_fire_and_takes_no_orders():
    game = play(posed(1), move("A1", 12, 10))
    assert asked(game) == (0, "orders")
    play(game, END)
    assert refusal(game, attack("B1", "revolver", "A1")) == VIEW
    assert refusal(game, move("A1", 12, 12))
    play(game, move("B1", 16, 12))
    assert game.battlefield.units["A1"].gear[0].kind == "katana"


def test_an_image_seems_real_and_vanishes_when_it_is_hit():
    game = with_image()
    real, second = map(game.known_to(1).battlefield.units.get, ("A1", "A2"))
    assert (second.cp, second.marks, second.gear[0].kind) == (real.cp, (), "revolver")
    assert refusal(game, attack("A2", "revolver", "B1")) == VIEW
    play(script(game, 6), END, attack("B1", "revolver", "A2"))
    assert not game.battlefield.has("A2")
    assert not game.battlefield.things


def test_an_image_vanishes_at_an_enemys_touch():
    game = play(with_image(), END, move("B1", 11.2, 12))
    while asked(game)[1] == "opportunity":
        game.answer({"action": "hold"})
    assert not game.battlefield.has("A2")
