"""The worked examples of supplement SP that need several of its rules at once."""

import pytest

from tests.brikwars.kit import (
    END,
    attack,
    box,
    facts,
    fig,
    move,
    play,
    profile,
    refusal,
    rolls,
    said,
    script,
    state,
)
from tests.brikwars.magic import PASS, cast, duel, item, left, mage


@pytest.mark.rule("brikwars.sp.area")
@pytest.mark.rule("brikwars.sp.obstacle")
def test_the_pyrokinetik_has_ten_of_his_25_sp_left_for_5d6_of_fire():
    game = duel(
        [mage(2, 10, 25)], [fig(35, 10), fig(2, 34)], terrain=[box(20, 2, 21, 18, height=30)]
    )
    script(game, 4, 2, 6, 5, 6, 3, 1, 4, 5, 4, 4, 4, 5, 6, *[1] * 5)
    play(game, cast("A1", "fire", "B1", 25, area=4, cover="ignored"))
    assert said(game, 'The effect is 5d6 Fire Damage within 17".')
    assert said(game, "unseen target −5")


@pytest.mark.rule("brikwars.sp.instant-enduring")
def test_the_enchanter_buys_range_in_dice_and_a_swords_skill_and_damage_in_points():
    game = duel([mage(10, 10, 6), fig(14, 10, "katana")], [fig(15.2, 10)], dice=(3, 3))
    blow, sword = attack("A2", "katana", "B1"), item(game, "A2", "katana")
    play(game, cast("A1", "bless", "A2", 6, also=["add-damage"], item=sword, duration=1))
    assert said(game, "Skill +2 and +2 Damage")
    assert facts(game, blow)["Enchantment"].value == "+2"


@pytest.mark.rule("brikwars.sp.counteract")
@pytest.mark.rule("brikwars.sp.interference")
def test_the_supercomputer_and_the_psychik_fight_over_the_cyborg():
    computer, cyborg = mage(10, 10, 13), fig(11.2, 10, type="hero")
    game = duel([computer, cyborg], [mage(12.4, 10, 3)])
    usual = profile(game, "A2")
    play(game, cast("A1", "haste", "A2", 13, duration=3), PASS, END)
    assert profile(game, "A2").allowance == usual.allowance + 10
    play(script(game, 1, 2, 3), cast("B1", "counteract", "A2", 3), PASS, PASS)
    assert profile(game, "A2").allowance == usual.allowance + 4
    play(script(game, 6), END, END, cast("B1", "weaken", "A2", 3, duration=1), PASS)
    play(script(game, 6), END, cast("A1", "strengthen", "A2", 3, duration=1), PASS)
    assert said(game, "where another effect endures")


@pytest.mark.rule("brikwars.sp.damage")
def test_the_spirit_warriors_three_dice_of_stun_fell_what_his_spear_does_not_kill():
    game = duel([mage(10, 10, 3, "spear")], [fig(11.2, 10), fig(40, 30)])
    play(game, cast("A1", "add-stun", "A1", 3))
    play(script(game, 5, 1, 3, 3, 3), attack("A1", "spear", "B1"))
    assert state(game, "B1") in ("stunned", "unconscious")
    assert (6,) * 4 in [dice for _, dice in rolls(game)]


@pytest.mark.rule("brikwars.sp.movement")
def test_the_trice_pays_for_his_speed_in_every_turn():
    game = play(
        duel([mage(10, 10, 2)], dice=(3, 4)), cast("A1", "haste", "A1", 2), move("A1", 22, 10)
    )
    assert left(play(game, END, END), "A1") == 2
    assert refusal(game, move("A1", 28, 10))


@pytest.mark.rule("brikwars.sp.animate-skill")
def test_the_executives_glove_types_faster_with_instant_skill():
    game = duel([mage(10, 10, 5)], objects=[{"kind": "crate", "at": [11.2, 10]}])
    play(game, cast("A1", "animate", next(iter(game.battlefield.things)), 5, skill=1, duration=3))
    assert (profile(game, "A2").allowance, str(profile(game, "A2").skill)) == (1, "1d6−3")
    play(script(game, 6, 4, 5), END, END, cast("A1", "bless", "A2", 2))
    assert str(profile(game, "A2").skill) == "1d6+6"
