"""Damage, healing and reach with a Duration (§ SP.2.2). A caster touches its target."""

import pytest

from tests.brikwars.kit import (
    END,
    alter,
    attack,
    facts,
    fig,
    play,
    profile,
    refusal,
    said,
    script,
    state,
    unrolled,
)
from tests.brikwars.magic import cast, duel, item, mage


@pytest.mark.rule("brikwars.sp.damage")
@pytest.mark.rule("brikwars.sp.instant-enduring")
@pytest.mark.parametrize(("sp", "fate"), [(6, "fine"), (7, "dead")])
def test_enduring_damage_is_a_point_for_each_sp(sp, fate):
    """One SP buys the Duration, and a Trooper has Armor 5."""
    game = duel([mage(10, 10, sp)], [fig(11.2, 10), fig(40, 30)])
    bolt = cast("A1", "bolt", "B1", sp, duration=1)
    assert facts(game, bolt)["Kill"].chance == (fate == "dead")
    assert state(play(game, bolt), "B1") == fate


@pytest.mark.rule("brikwars.sp.damage")
@pytest.mark.parametrize(("pip", "fate"), [(2, "dead"), (1, "fine")])
def test_it_is_dealt_again_in_one_roll_until_its_last_pip_goes(pip, fate):
    game = duel([mage(10, 10, 9)], [fig(11.2, 10, spec={"armor": "1d6+2"}), fig(40, 30)])
    play(script(game, 5), cast("A1", "bolt", "B1", 9, also=["fire"], duration=1))
    assert said(game, "Damage 6 against Armor")  # 4 points, and 2 of Fire at 2 SP each
    assert (state(game, "B1"), unrolled(game)) == ("fine", [])
    assert state(play(script(game, pip, 3), END), "B1") == fate


@pytest.mark.rule("brikwars.sp.damage")
def test_an_explosion_cannot_endure():
    game = duel([mage(10, 10, 9)], [fig(11.2, 10)])
    assert refusal(game, cast("A1", "explosion", "B1", 9, duration=1))


@pytest.mark.rule("brikwars.sp.protect-heal")
def test_enduring_healing_takes_a_step_of_stun_in_each_turn():
    game = alter(duel([mage(10, 10, 7), fig(11.2, 10)]), "A2", stun=2)
    play(game, cast("A1", "heal", "A2", 7, duration=1))
    assert state(game, "A2") == "stunned"
    play(script(game, 1, 2), END, END)  # It fails to recover by itself, and the pip holds.
    assert (state(game, "A2"), unrolled(game)) == ("fine", [])


@pytest.mark.rule("brikwars.sp.alter-reach")
def test_enduring_range_is_an_inch_for_each_sp_and_outlasts_an_attack():
    game = duel([mage(10, 10, 4, "revolver")], [fig(14, 10)])
    usual, gun = profile(game, "A1").salvos["revolver"].reach, item(game, "A1", "revolver")
    play(game, cast("A1", "lengthen", "A1", 4, duration=1, item=gun))
    play(script(game, 1), attack("A1", "revolver", "B1"))
    assert profile(game, "A1").salvos["revolver"].reach == usual + 3
