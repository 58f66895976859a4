"""Damage against armor, Cumulative and Permanent Damage, and stun (§ 1.4, 3.3)."""

import pytest

from tests.brikwars.kit import (
    END,
    alter,
    attack,
    battle,
    facts,
    fig,
    move,
    play,
    profile,
    refusal,
    rolls,
    script,
    state,
    unit,
    unrolled,
    volley,
    wall,
)
from wartable.games.brikwars.pieces import mark_of

SPARE = fig(47, 35)
STUNNER = {"name": "impact pistol", "spec": {"stun": "living"}}
SHOT = attack("A1", "impact-pistol", "B1")
"""1d6+2 at UR 3."""


def firing_line(*guns, target=(), **more):
    red = [fig(5, 5 + 2 * n, gun) for n, gun in enumerate(guns)]
    return battle([*red, fig(1, 30)], [fig(9, 5, *target), SPARE], **more)


def at_once(target, *units, weapon="revolver", **more):
    return volley(target, *units, **dict.fromkeys(units, weapon), **more)


@pytest.mark.rule("brikwars.damage.armor-roll")
@pytest.mark.parametrize(("face", "end"), [(3, "fine"), (4, "dead")])
def test_damage_must_exceed_armor(face, end):
    assert state(play(firing_line("impact pistol", dice=[3, face]), SHOT), "B1") == end


@pytest.mark.rule("brikwars.damage.armor-roll", "brikwars.damage.cumulative")
def test_hits_add_up_only_if_they_were_grouped():
    apart = firing_line("revolver", "revolver", dice=[3, 4, 3, 4])
    assert state(play(apart, at_once("B1", "A1", "A2", damage="separate")), "B1") == "fine"
    grouped = firing_line("revolver", "revolver", "revolver", dice=[3, 2, 3, 4, 2])
    assert state(play(grouped, at_once("B1", "A1", "A2", "A3")), "B1") == "dead"
    assert [dice for _, dice in rolls(grouped) if dice] == [(6,), (6,), (6,), (6, 6)]


@pytest.mark.rule("brikwars.damage.cumulative")
def test_a_pooled_roll_is_critical_only_if_all_its_dice_agree_and_more_groups_may_follow():
    game = firing_line(*["revolver"] * 4, target=["big shield"], dice=[3, 3, 6, 3, 3, 3, 5, 5])
    assert state(play(game, at_once("B1", "A1", "A2")), "B1") == "fine"
    assert state(play(game, at_once("B1", "A3", "A4")), "B1") == "dead"


@pytest.mark.rule("brikwars.damage.cumulative")
def test_the_odds_of_a_volley():
    # One hit (4/9) kills on a 6; two (4/9) kill on 6 or more with 2d6, which is 26 in 36.
    odds = facts(firing_line("revolver", "revolver"), at_once("B1", "A1", "A2"))
    assert odds["Kill"].chance == pytest.approx(4 / 9 * 1 / 6 + 4 / 9 * 26 / 36)


@pytest.mark.rule("brikwars.damage.remains")
def test_a_corpse_weighs_a_blok_and_its_gear_lies_beside_it():
    game = play(firing_line("impact pistol", target=["knife"], dice=[3, 5]), SHOT)
    field = game.battlefield
    (knife,) = (name for name, each in field.things.items() if each.item)
    assert (field.place("B1"), profile(game, "B1").mass) == ((9, 5), 1)
    assert field.touching("B1", knife)


def siege(armor, *dice):
    walls = [wall((8, 8), (8, 10), armor=armor)]
    return firing_line("impact rifle", "impact rifle", walls=walls, dice=dice)


def cracks(game):
    mark = mark_of(game.battlefield.terrain["w1"], "permanent-damage")
    return mark.amount if mark else 0


@pytest.mark.rule("brikwars.damage.permanent", "brikwars.general.rounding")
def test_half_of_a_turns_damage_stays_with_a_hard_target():
    first, second = (attack(each, "impact-rifle", "w1") for each in ("A1", "A2"))
    game = play(siege("14", 4, 3, 4, 4, 2, 2), first, second)  # 9 and 6
    assert (cracks(game), cracks(play(game, END))) == (0, 7)

    # 5 and the old 7 fall short, and only the 5 is halved. A double 1 adds nothing.
    play(script(game, 4, 1, 2, 4, 1, 1), END, first, second, END)
    assert cracks(game) == 9
    play(script(game, 4, 2, 2), END, first)
    assert "w1" not in game.battlefield.terrain


@pytest.mark.rule("brikwars.damage.erratum-permanent-threshold")
@pytest.mark.parametrize(
    ("armor", "dice", "left"),
    [("2d10", [5, 5], 3), ("3d6", [4, 4, 4], 3), ("2d10-1", [5, 5], 0), ("3d6-1", [4, 4, 4], 0)],
)
def test_a_hard_target_averages_more_than_ten(armor, dice, left):
    game = play(siege(armor, 4, 2, 2, *dice), attack("A1", "impact-rifle", "w1"), END)
    assert cracks(game) == left


def stun_shot(game, unit="A1"):
    return attack(unit, next(k for k in profile(game, unit).salvos if "auto" not in k), "B1")


@pytest.mark.rule("brikwars.damage.stun")
@pytest.mark.parametrize(("face", "end"), [(3, "fine"), (4, "stunned"), (6, "stunned")])
def test_pure_stun_damage_only_ever_stuns(face, end):
    game = firing_line(STUNNER, dice=[3, face])
    assert state(play(game, stun_shot(game)), "B1") == end


@pytest.mark.rule("brikwars.damage.stun")
@pytest.mark.parametrize(
    ("armor", "faces", "end"),
    [((), (2, 2), "stunned"), ((), (2, 4), "dead"), (["big shield"], (6, 6), "dead")],
)
def test_stun_and_normal_damage_in_one_roll(armor, faces, end):
    game = firing_line(STUNNER, "impact pistol", target=armor, dice=[3, 3, *faces])
    weapons = {"A1": stun_shot(game)["weapon"], "A2": "impact-pistol"}
    assert state(play(game, volley("B1", "A1", "A2", **weapons)), "B1") == end


@pytest.mark.rule("brikwars.damage.stunned", "brikwars.general.rounding")
def test_a_stunned_minifig_crawls_at_half_speed_with_half_power():
    game = firing_line(STUNNER, target=["revolver"], dice=[3, 5])
    figures = profile(play(game, stun_shot(game), END), "B1")
    assert (figures.allowance, figures.power, unit(game, "B1").posture) == (2, 0, "prone")
    assert (str(figures.skill), str(figures.armor), figures.attacks) == ("1d6", "5", 1)
    assert refusal(game, move("B1", 11.1, 5)) == "brikwars.move.allowance"
    assert unit(play(game, move("B1", 10.75, 5)), "B1").at == (10.75, 5)


@pytest.mark.rule("brikwars.damage.stun-steps")
def test_three_stunnings_destroy_and_an_unconscious_unit_does_nothing():
    game = firing_line(STUNNER, STUNNER, STUNNER, target=["knife"], dice=[3, 5] * 3)
    assert state(play(game, stun_shot(game)), "B1") == "stunned"
    assert state(play(game, stun_shot(game, "A2")), "B1") == "unconscious"
    theirs = play(game.copy(), END)
    assert refusal(theirs, move("B1", 10, 5)) == "brikwars.damage.stun-steps"
    assert len(unit(theirs, "B1").gear) == 1
    assert state(play(game, stun_shot(game, "A3")), "B1") == "dead"


@pytest.mark.rule("brikwars.damage.stun-recovery")
def test_a_six_at_the_end_of_its_own_turn_is_one_step_better():
    game = alter(battle([fig(5, 5), fig(5, 9)], dice=[5, 6, 6]), "A1", stun=2)
    states = [state(play(game, END, END), "A1") for _ in range(4)]
    assert (states, unrolled(game)) == (["unconscious", "stunned", "fine", "fine"], [])
