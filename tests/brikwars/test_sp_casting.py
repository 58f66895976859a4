"""Making an effect: its SP, its Range and its Area (§ SP, SP.2.1, SP.2.3)."""

import pytest

from tests.brikwars.kit import (
    END,
    alter,
    asked,
    attack,
    battle,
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
    unrolled,
    wall,
)
from tests.brikwars.magic import cast, duel, left, mage, pool
from wartable.games.brikwars.hazards.flames import burn_level

WALL = [wall((13, 5), (13, 15), height=8)]


@pytest.mark.rule("brikwars.sp.rating")
def test_effects_share_the_rating_which_is_whole_again_in_the_next_turn():
    game = duel([mage(10, 10, 5)])
    play(game, cast("A1", "strengthen", "A1", 2), cast("A1", "armor", "A1", 2))
    assert (left(game, "A1"), game.battlefield.move_left("A1")) == (1, 5)
    assert refusal(game, cast("A1", "armor", "A1", 2)) == "brikwars.sp.rating"
    assert left(play(game, END, END), "A1") == 5
    assert left(play(game, END, END), "A1") == 5


@pytest.mark.rule("brikwars.sp.rating")
def test_damage_by_itself_is_the_units_attack_and_other_effects_are_not():
    game = duel([mage(10, 10, 5, "knife")], [fig(11.2, 10)], dice=(2,))
    play(game, cast("A1", "bolt", "B1", 1))
    assert refusal(game, attack("A1", "knife", "B1")) == "brikwars.attack.allowance"
    assert refusal(game, cast("A1", "bolt", "B1", 1)) == "brikwars.attack.allowance"
    assert refusal(game, move("A1", 8, 10)) == "brikwars.turn.activation"
    assert left(play(game, cast("A1", "armor", "A1", 1)), "A1") == 3


@pytest.mark.rule("brikwars.sp.stunned")
def test_each_pool_of_a_stunned_unit_is_halved_and_an_unconscious_one_has_none():
    game = duel([fig(10, 10, pool("unlimited", 5), pool("minor aspect", 3)), fig(5, 5)])
    assert [left(alter(game, "A1", stun=stun), "A1") for stun in (0, 1, 2)] == [8, 2 + 1, 0]


@pytest.mark.rule("brikwars.sp.range")
def test_range_is_bought_a_die_at_a_time_and_the_rest_is_damage():
    game = duel([mage(10, 10, 5)], [fig(18, 10)], dice=(4, 3, 2, 2, 2, 2))
    play(game, cast("A1", "bolt", "B1", 5))
    labels = [("Range", (6,)), ("Range", (6,)), ("Attack Roll", (6,)), ("Damage Roll", (6, 6, 6))]
    assert rolls(game)[:4] == labels
    assert said(game, "against UR 1")
    assert state(game, "B1") == "dead"


@pytest.mark.rule("brikwars.sp.range")
def test_touch_needs_neither_range_nor_a_roll_and_height_counts():
    game = duel([mage(10, 10, 3)], [fig(11.4, 10), fig(10, 11.2)], dice=(1, 2, 1))
    alter(game, "B2", z=20)
    assert refusal(game, cast("A1", "bolt", "B2", 3)) == "brikwars.sp.commit"
    assert rolls(play(game, cast("A1", "bolt", "B1", 3))) == [("Damage Roll", (6, 6, 6))]


@pytest.mark.rule("brikwars.sp.range")
def test_a_miss_strays_as_a_shot_does():
    near_misses = {"brikwars.ranged.near-miss": True}
    game = duel([mage(10, 10, 3), fig(16, 11.1)], [fig(16, 10)], dice=(6, 1), rules=near_misses)
    assert asked(play(game, cast("A1", "bolt", "B1", 3))) == (1, "near-miss")
    play(script(game, 3, 3), {"action": "strike", "target": "A2"})
    assert (state(game, "A2"), state(game, "B1")) == ("dead", "fine")


@pytest.mark.rule("brikwars.sp.range")
def test_the_preview_has_the_exact_odds():
    """5" takes one die a third of the time and two dice five times in nine; a 1 misses."""
    shown = facts(duel([mage(10, 10, 3)], [fig(16, 10)]), cast("A1", "bolt", "B1", 3))
    one, two = 2 / 6, 30 / 36 - 2 / 6
    assert shown["Lands"].chance == pytest.approx((one + two) * 5 / 6)
    assert shown["Kill"].chance == pytest.approx((one * 26 / 36 + two / 6) * 5 / 6)
    assert shown["Cost"].value == "3 of 3 SP, leaving 0, and its attack"


@pytest.mark.rule("brikwars.sp.commit")
def test_sp_are_assigned_one_at_a_time_and_those_left_over_are_lost():
    game = duel([mage(10, 10, 6)], [fig(16, 10)], dice=(3, 4))
    play(game, cast("A1", "fire", "B1", 5, assign="by hand"))
    assert (asked(game), left(game, "A1")) == ((0, "sp-assign"), 1)
    assert [it.name for it in game.decision.actions] == ["rest", "range", "fire", "stop"]
    play(game, {"action": "range"}, {"action": "range"})
    play(script(game, 3, 2), {"action": "fire"})
    assert said(game, "The effect is 1d6 Fire Damage. That wastes 1 SP.")
    assert (asked(game), left(game, "A1")) == ((0, "orders"), 1)


@pytest.mark.rule("brikwars.sp.commit")
def test_nothing_happens_if_range_takes_every_sp():
    game = duel([mage(10, 10, 3)], [fig(16, 10)], dice=(1, 1, 6))
    play(game, cast("A1", "bolt", "B1", 3))
    assert [label for label, _ in rolls(game)] == ["Range"] * 3
    assert said(game, "nothing happens")


@pytest.mark.rule("brikwars.sp.commit")
def test_what_the_best_dice_could_not_pay_for_is_refused_unspent():
    game = duel([mage(10, 10, 9)], [fig(24, 10)])
    assert refusal(game, cast("A1", "fire", "B1", 4)) == "brikwars.sp.commit"
    assert refusal(game, cast("A1", "fire", "B1", 5, area=1)) == "brikwars.sp.commit"
    assert facts(game, cast("A1", "fire", "B1", 5))["Lands"].chance > 0


@pytest.mark.rule("brikwars.sp.range-short")
def test_falling_short_wastes_a_bolt_and_brings_an_area_down_on_the_way():
    for plan, dice, victim in (({}, (4,), "fine"), ({"area": 1}, (2, 4, 3, 3), "dead")):
        game = duel([mage(10, 10, 4 + bool(plan)), fig(14.5, 12)], [fig(22, 10)], dice=dice)
        play(game, cast("A1", "bolt", "B1", 4 + bool(plan), assign="by hand", **plan))
        play(game, *[{"action": each} for each in ("range", "bolt", "bolt", "stop")])
        assert (state(game, "A2"), state(game, "B1"), unrolled(game)) == (victim, "fine", [])


@pytest.mark.rule("brikwars.sp.obstacle")
def test_an_obstacle_costs_one_sp_and_five_to_hit_but_its_armor_takes_nothing():
    walls = [*WALL, wall((14, 5), (14, 15), height=8)]
    game = duel([mage(10, 10, 4)], [fig(16, 10)], walls=walls, dice=(5, 6, 3, 3))
    assert refusal(game, cast("A1", "bolt", "B1", 2)) == "brikwars.sp.commit"
    assert facts(game, cast("A1", "bolt", "B1", 4))["Unseen target"].value == "−5"
    play(game, cast("A1", "bolt", "B1", 4))
    assert rolls(game)[2:] == [("Damage Roll", (6, 6))]
    assert state(game, "B1") == "dead"


@pytest.mark.rule("brikwars.sp.area")
def test_an_area_is_rolled_for_everyone_in_it_without_fall_off():
    blue = [fig(14, 10), fig(18.4, 10), fig(18.6, 11.5)]
    game = duel([mage(10, 10, 5)], blue, dice=(3, 1, 3, 4, 3, 3, 2, 2, 4, 4))
    shown = facts(game, cast("A1", "bolt", "B1", 5, area=2))
    assert "A1 Trooper (92%)" in shown["Friends in the Area"].value
    play(game, cast("A1", "bolt", "B1", 5, area=2))
    assert [state(game, it) for it in ("B1", "A1", "B2", "B3")] == ["dead", "fine", "dead", "fine"]
    assert unrolled(game) == []


@pytest.mark.rule("brikwars.sp.area")
@pytest.mark.parametrize(("cover", "sp", "power"), [("blocks", 3, 1), ("ignored", 4, 3)])
def test_objects_shield_from_an_area_unless_one_more_sp_is_paid(cover, sp, power):
    game = duel([mage(11, 10, 4), fig(15, 10)], walls=WALL, dice=(5,))
    play(game, cast("A1", "strengthen", "A1", sp, area=1, cover=cover))
    assert (profile(game, "A1").power, profile(game, "A2").power) == (3, power)


@pytest.mark.rule("brikwars.sp.damage")
@pytest.mark.parametrize(
    ("effect", "dice"),
    [("bolt", (6,) * 6), ("stun", (6,) * 6), ("fire", (6,) * 3), ("explosion", (10, 10))],
)
def test_six_sp_of_each_damage(effect, dice):
    game = duel([mage(10, 10, 6)], [fig(11.2, 10)], dice=None)
    assert rolls(play(game, cast("A1", effect, "B1", 6)))[0] == ("Damage Roll", dice)


@pytest.mark.rule("brikwars.sp.damage")
def test_fire_ignites_and_stun_only_stuns():
    blue = [fig(11.2, 10, spec={"armor": "9"}), fig(11.2, 20)]
    game = duel([mage(10, 10, 4), mage(10, 20, 2)], blue, dice=(4, 4, 6, 2, 2))
    play(game, cast("A2", "stun", "B2", 2), cast("A1", "fire", "B1", 4))
    assert (burn_level(game.battlefield, "B1"), state(game, "B2")) == (1, "stunned")


@pytest.mark.rule("brikwars.sp.damage")
def test_area_widens_the_zone_of_full_damage_of_an_explosion():
    game = duel([mage(5, 10, 9)], [fig(17, 10)], dice=(6, 6, 4, 3, 2, 2))
    play(game, cast("A1", "explosion", "B1", 9, area=1))
    assert said(game, '2d10 blast within 4", 1d10 blast within 6"')


@pytest.mark.rule("brikwars.sp.enabled")
def test_nobody_casts_without_the_option_and_a_caster_with_no_skill_rolls_1d6():
    assert "cast" not in profile(battle([fig(10, 10)]), "A1").orders
    game = duel([mage(10, 10, 3, spec={"skill": "0"})], [fig(16, 10)], dice=(5, 2, 1, 2))
    assert rolls(play(game, cast("A1", "bolt", "B1", 3)))[1] == ("Attack Roll", (6,))
