"""Spending SP in an opponent's turn (§ SP)."""

import pytest

from tests.brikwars.kit import (
    EAST,
    END,
    WEST,
    asked,
    at,
    attack,
    facts,
    fig,
    move,
    play,
    refusal,
    said,
    script,
    state,
    wall,
)
from tests.brikwars.magic import PASS, cast, duel, left, mage, react

pytestmark = pytest.mark.rule("brikwars.sp.reaction")

SHOT = attack("B1", "gyro-rifle", "A1")


def under_fire(**more):
    """It is Blue's turn."""
    blue = [fig(16, 10, "gyro rifle"), fig(16, 12, "gyro rifle")]
    return play(duel([mage(10, 10, 5, facing=more.pop("facing", None))], blue, **more), END)


def test_fred_spoils_the_aim_of_a_blitztrooper_out_of_his_next_turn():
    game = play(under_fire(dice=(5, 3, 2, 3, 5)), SHOT)
    assert asked(game) == (0, "sp-attack")
    play(game, react("A1", "jinx", "B1", 3))
    assert said(game, "1d6−5 rolled 0")
    assert state(game, "A1") == "fine"
    play(game, attack("B2", "gyro-rifle", "A1"))
    assert refusal(game, react("A1", "armor", "A1", 3)) == "brikwars.sp.rating"
    play(script(game, 1), PASS, END)
    assert left(game, "A1") == 2
    assert left(play(game, END), "A1") == 5


def test_what_it_spent_in_its_own_turn_does_not_limit_its_reactions():
    game = play(duel([mage(10, 10, 5)]), cast("A1", "strengthen", "A1", 5), END)
    assert left(game, "A1") == 5


def test_it_reacts_only_to_what_it_sees():
    game = under_fire(walls=[wall((13, 2), (13, 20), height=8)])
    assert asked(play(game, move("B1", 18, 10))) == (1, "orders")


def test_not_this_turn_spares_the_player_the_rest_of_those_questions():
    game = play(under_fire(), move("B1", 18, 10), {"action": "wait"}, move("B2", 18, 12))
    assert asked(game) == (1, "orders")
    assert asked(play(game, SHOT)) == (0, "sp-attack")


def test_a_mover_who_is_slowed_stops_where_its_move_runs_out():
    game = play(under_fire(dice=(5, 3, 3)), move("B1", 20, 10), react("A1", "slow", "B1", 2))
    assert game.battlefield.place("B1") == pytest.approx((18, 10), abs=0.01)


def test_damage_in_reaction_is_opportunity_fire():
    bolt = react("A1", "bolt", "B1", 2)
    assert refusal(play(under_fire(), SHOT), bolt) == "brikwars.sp.reaction"
    game = play(under_fire(facing=WEST), move("B1", 18, 10))
    assert refusal(game, bolt) == "brikwars.sight.field-of-fire"
    game = play(under_fire(dice=(5, 3, 2)), move("B1", 18, 10))
    assert facts(game, bolt)["Opportunity Fire"].value == "−2"
    play(game, bolt, move("B2", 18, 12))
    assert refusal(game, react("A1", "bolt", "B2", 2)) == "brikwars.attack.opportunity"
    assert at(game, "B1") == (18, 10)


def test_a_hidden_caster_is_not_given_away_by_a_question_or_by_its_effects():
    red = [mage(10, 10, 5, type="ninja"), fig(2, 30)]
    game = duel(red, [fig(16, 10, facing=EAST)], dice=(6,))
    play(game, cast("A1", "armor", "A1", 5, duration=2), END)
    assert asked(play(game, move("B1", 18, 10))) == (1, "orders")
    assert "A1" not in str(game.view(seat=1))
    assert "Ward" not in str(game.view(seat=1))
