"""Extra Effort and exhaustion."""

import pytest

from tests.brikwars.kit import (
    END,
    alter,
    attack,
    battle,
    facts,
    fig,
    move,
    order,
    play,
    profile,
    refusal,
    rolls,
    state,
    unit,
)
from wartable.games.brikwars.command import order_option

RULE = "brikwars.move.extra-effort"


def effort(gain):
    return order("A1", "extra-effort", **{"for": gain})


def figures(game):
    return profile(game, "A1").allowance, profile(game, "A1").power


@pytest.mark.rule("brikwars.move.extra-effort")
@pytest.mark.parametrize(("gain", "expected"), [("move", (10, 1)), ("power", (5, 2))])
def test_it_gives_move_or_power_once_and_for_one_turn(gain, expected):
    game = play(battle([fig(10, 10)], dice=[5]), effort(gain))
    assert figures(game) == expected
    assert refusal(game, effort("move")) == refusal(game, effort("power")) == RULE
    assert figures(play(game, END)) == (5, 1)
    assert figures(play(game, END, effort(gain))) == expected


@pytest.mark.rule("brikwars.move.extra-effort", "brikwars.damage.stun-recovery")
@pytest.mark.parametrize("face", range(1, 7))
def test_it_is_stunned_on_one_to_four_with_no_recovery_roll_yet(face):
    game = battle([fig(10, 10)], dice=[face])
    assert facts(game, effort("move"))["Stunned afterwards"].chance == pytest.approx(4 / 6)
    play(game, move("A1", 15, 10), effort("move"), move("A1", 20, 10), END)
    assert state(game, "A1") == ("stunned" if face <= 4 else "fine")
    assert [label for label, _ in rolls(game)] == ["exhaustion"]


@pytest.mark.rule("brikwars.move.extra-effort")
def test_it_must_come_before_the_attack():
    game = battle([fig(10, 10, "revolver"), fig(2, 2)], [fig(18, 10)], dice=[1])
    play(game, attack("A1", "revolver", "B1"))
    assert order_option(game.battlefield, "A1", "extra-effort").rule == RULE


@pytest.mark.rule("brikwars.move.extra-effort-stunned")
@pytest.mark.parametrize(("face", "fate"), [(1, "unconscious"), (5, "unconscious"), (6, "stunned")])
def test_a_stunned_unit_acts_as_if_it_were_not_and_then_needs_a_six(face, fate):
    game = alter(battle([fig(10, 10)], dice=[face]), "A1", stun=1, posture="prone")
    assert figures(game) == (2, 0)
    assert refusal(game, effort("move")) == RULE
    assert facts(game, effort("wits"))["Unconscious afterwards"].chance == pytest.approx(5 / 6)
    assert figures(play(game, effort("wits"))) == (5, 1)
    assert unit(play(game, move("A1", 14, 10)), "A1").posture == "standing"
    assert state(play(game, END), "A1") == fate
    assert [label for label, _ in rolls(game)] == ["exhaustion"]


@pytest.mark.rule("brikwars.move.extra-effort-stunned")
def test_one_that_is_knocked_out_meanwhile_is_not_killed_by_exhaustion():
    game = play(alter(battle([fig(10, 10), fig(2, 2)]), "A1", stun=1), effort("wits"))
    assert not profile(alter(game, "A1", stun=2), "A1").conscious
    assert state(play(game, END), "A1") == "unconscious"
