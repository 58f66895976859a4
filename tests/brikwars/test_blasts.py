"""Explosions (§ 3.3.2). A Trooper has Armor 5, and its edge is 0.5" from its centre."""

import pytest

from tests.brikwars.kit import (
    asked,
    at,
    attack,
    battle,
    box,
    facts,
    fig,
    play,
    rolls,
    state,
    unit,
    unrolled,
    volley,
    wall,
)
from tests.brikwars.pyro import FIREPROOF, NO_CRITICALS, blow_up, level, patches, thrown
from wartable.engine import Game
from wartable.engine.record import parse_record
from wartable.games.brikwars import TITLE
from wartable.games.brikwars.armory import armory
from wartable.games.brikwars.hazards.falloff import bands
from wartable.games.brikwars.rating import rating
from wartable.games.brikwars.strikes import Part

GROUND_ZERO = (10, 10)
SPARE = fig(40, 30)
THICK = 1 / 3


def east_of_the_blast(gap, *gear):
    return fig(10.5 + gap, 10, *gear)


def screen(gap, **more):
    """One segment, whose near face is so far east of the blast."""
    x = 10 + gap + THICK / 2
    return wall((x, 9), (x, 11), **more)


@pytest.mark.rule("brikwars.blast.source")
def test_a_d10_weapon_hits_its_target_once_and_everyone_near_it_too():
    red = [fig(10, 10, "siege-pistol"), fig(12, 12), fig(12, 7.4)]
    game = battle(red, [fig(12, 10), SPARE], dice=(4, 6, 5, 7))
    play(game, attack("A1", "siege-pistol", "B1"))
    assert [state(game, each) for each in ("B1", "A1", "A2", "A3")] == [
        "dead",
        "fine",
        "dead",
        "fine",
    ]
    assert thrown(game, "Damage Roll") == [(10,)] * 3


@pytest.mark.rule("brikwars.blast.source")
def test_d6_damage_does_not_explode():
    game = battle([fig(5, 10, "revolver")], [fig(12, 10), fig(12, 11)], dice=(4, 2))
    play(game, attack("A1", "revolver", "B1"))
    assert thrown(game, "Damage Roll") == [(6,)]
    assert at(game, "B1") == (12, 10)


@pytest.mark.rule("brikwars.blast.source")
def test_a_shot_at_the_ground_explodes_there_and_leaves_one_crater():
    red = [fig(2, 10, "siege-pistol"), fig(2, 12, "siege-pistol")]
    game = battle(red, [fig(12, 10), SPARE], dice=(4, 6, 4))
    play(game, *(attack(each, "siege-pistol", GROUND_ZERO) for each in ("A1", "A2")))
    assert state(game, "B1") == "dead"
    assert [(crater.at, crater.tangible) for crater in patches(game, "crater")] == [
        (GROUND_ZERO, False)
    ]


@pytest.mark.rule("brikwars.blast.falloff")
def test_the_books_troopers_at_one_inch_and_at_five():
    game = battle([SPARE], [east_of_the_blast(1), east_of_the_blast(5)], dice=(1, 1, 2, 2))
    blow_up(game, GROUND_ZERO, "3d10+3")
    assert (state(game, "B1"), state(game, "B2"), unrolled(game)) == ("dead", "fine", [])
    assert at(game, "B2") == (16.5, 10)


@pytest.mark.rule("brikwars.blast.falloff")
@pytest.mark.parametrize(("gap", "dice"), [(2, 3), (2.01, 2), (4, 2), (4.01, 1), (6, 1), (6.01, 0)])
def test_a_band_includes_its_outer_edge(gap, dice):
    game = battle([SPARE], [east_of_the_blast(gap)], dice=(2, 2, 2), rules=FIREPROOF)
    assert len(unrolled(blow_up(game, GROUND_ZERO, "3d10+3"))) == 3 - dice


@pytest.mark.rule("brikwars.blast.falloff")
@pytest.mark.parametrize(
    ("damage", "expected"),
    [
        ("1d20+2d6", ["1d20+2d6"]),
        ("3d6", ["3d6"]),
        ("1d20+2d10+1d6+1", ["1d20+2d10+1d6+1", "2d10+1d6+1", "1d10+1d6+1"]),
    ],
)
def test_only_d10s_and_d20s_drop_off_the_largest_first(damage, expected):
    found = bands(2, (Part(rating(damage), "blast"),))
    assert [(reach, str(parts[0].rating)) for reach, parts in found] == list(
        zip((2, 4, 6), expected, strict=False)
    )


@pytest.mark.rule("brikwars.blast.erratum-mk3")
def test_a_mk3_grenade_spares_a_trooper_five_inches_away():
    game = battle([SPARE], [east_of_the_blast(5)])
    damage = str(armory(game.battlefield.rules)["mk3-grenade"].parts[0].rating)
    assert damage == "2d10+3"
    assert at(blow_up(game, GROUND_ZERO, damage), "B1") == (15.5, 10)


@pytest.mark.rule("brikwars.blast.knockback")
def test_the_living_the_dead_and_loose_things_fly_an_inch_for_each_die():
    blue = [east_of_the_blast(1), fig(10, 8.5), SPARE]
    game = battle([fig(2, 2)], blue, dice=(1, 1, 2, 4, 4, 4), objects=[{"at": [8, 10]}])
    blow_up(game, GROUND_ZERO, "1d10+2d6")
    assert (state(game, "B1"), state(game, "B2")) == ("fine", "dead")
    assert [at(game, each) for each in ("B1", "B2", "o1")] == [(14.5, 10), (10, 5.5), (5, 10)]


@pytest.mark.rule("brikwars.blast.knockback")
def test_the_target_flies_away_from_the_attacker():
    game = battle([fig(10, 2, "siege-rifle")], [fig(10, 10)], dice=(5, 2, 2))
    assert at(play(game, attack("A1", "siege-rifle", "B1")), "B1") == (10, 12)


@pytest.mark.rule("brikwars.blast.knockback")
@pytest.mark.parametrize(("brix", "x"), [(2, 14), (3, 12.5)])
def test_anything_over_two_brix_high_stops_the_flight_harmlessly(brix, x):
    ledge = box(13, 5, 20, 15, height=brix)
    game = battle([SPARE], [fig(11, 10)], dice=(2, 2, 2), rules=FIREPROOF, terrain=[ledge])
    assert at(blow_up(game, GROUND_ZERO, "3d10"), "B1") == (x, 10)


@pytest.mark.rule("brikwars.blast.knockback")
def test_a_unit_blown_off_a_ledge_falls():
    tower = box(8, 8, 11.5, 12, height=6)
    game = battle([SPARE], [fig(11, 10)], dice=(2, 2), terrain=[tower])
    fallen = unit(blow_up(game, GROUND_ZERO, "2d10"), "B1")
    assert (fallen.at, fallen.z, fallen.posture) == ((13, 10), 0, "prone")


@pytest.mark.rule("brikwars.blast.knockback")
@pytest.mark.parametrize(("armor", "x"), [(9, 11), (3, 13)])
def test_a_wall_moves_only_if_it_is_destroyed(armor, x):
    game = battle([SPARE], dice=(2, 2, armor), walls=[wall((11, 9), (11, 11))])
    assert at(blow_up(game, GROUND_ZERO, "2d10"), "w1") == (x, 10)


@pytest.mark.rule("brikwars.blast.ignition")
@pytest.mark.parametrize(
    ("damage", "faces", "burning"),
    [
        ("2d10", (7, 7), 0),
        ("1d20+1d10", (8, 7), 1),
        ("4d10", (8, 9, 10, 8), 4),
        ("1d12+1d10+1d6", (12, 1, 6), 0),
        ("7d10", (9,) * 7, 6),
    ],
)
def test_each_eight_adds_a_level_even_past_the_maximum(damage, faces, burning):
    game = battle([SPARE], [east_of_the_blast(1)], dice=faces, rules=FIREPROOF)
    assert level(blow_up(game, GROUND_ZERO, damage), "B1") == burning


@pytest.mark.rule("brikwars.blast.ignition")
@pytest.mark.parametrize("flammable", [True, False])
def test_only_what_is_flammable_is_lit(flammable):
    game = battle([SPARE], dice=(9,), walls=[screen(1, armor="20", flammable=flammable)])
    assert level(blow_up(game, GROUND_ZERO, "1d10"), "w1") == flammable


@pytest.mark.rule("brikwars.blast.ignition")
def test_concussion_lights_nothing():
    game = battle([SPARE], [east_of_the_blast(1)], dice=(9,), rules=FIREPROOF)
    blow_up(game, GROUND_ZERO, "1d10", "concussion")
    assert (level(game, "B1"), at(game, "B1")) == (0, (12.5, 10))


@pytest.mark.rule("brikwars.blast.cover")
@pytest.mark.rule("brikwars.blast.erratum-wall-example")
def test_the_books_wall_is_blown_into_its_trooper_who_survives():
    game = battle([SPARE], [east_of_the_blast(3)], dice=(6, 4, 3, 7, 2), walls=[screen(1)])
    blow_up(game, GROUND_ZERO, "3d10+3")
    assert "w1" not in game.battlefield.terrain
    assert game.battlefield.gap("w1", "B1") == pytest.approx(0, abs=0.02)
    assert (state(game, "B1"), at(game, "B1"), unrolled(game)) == ("fine", (14.5, 10), [])


@pytest.mark.rule("brikwars.blast.erratum-wall-example")
@pytest.mark.parametrize(("armor", "stands"), [("15", False), ("16", True)])
def test_the_examples_dice_come_to_sixteen(armor, stands):
    game = battle([SPARE], dice=(6, 4, 3), walls=[screen(1, armor=armor)])
    assert ("w1" in blow_up(game, GROUND_ZERO, "3d10+3").battlefield.terrain) == stands


@pytest.mark.rule("brikwars.blast.cover")
def test_the_bonus_survives_the_cancelled_die():
    game = battle([SPARE], [east_of_the_blast(3)], dice=(6, 4, 3, 7, 3), walls=[screen(1)])
    assert state(blow_up(game, GROUND_ZERO, "3d10+3"), "B1") == "dead"


@pytest.mark.rule("brikwars.blast.cover")
def test_a_wall_that_holds_shields_completely():
    game = battle([SPARE], [east_of_the_blast(3)], dice=(1, 1, 2, 7), walls=[screen(1)])
    blow_up(game, GROUND_ZERO, "3d10+3")
    assert (state(game, "B1"), at(game, "B1"), unrolled(game)) == ("fine", (13.5, 10), [])


@pytest.mark.rule("brikwars.blast.cover")
def test_a_wall_that_can_be_seen_over_is_no_shield():
    low = screen(2.5, height=1, armor="")
    game = battle([SPARE], [east_of_the_blast(3)], dice=(6,), walls=[low])
    assert state(blow_up(game, GROUND_ZERO, "2d10"), "B1") == "dead"


@pytest.mark.rule("brikwars.blast.cover")
def test_no_dice_left_means_no_damage():
    game = battle([SPARE], [east_of_the_blast(1.5)], dice=(7, 2), walls=[screen(1)])
    blow_up(game, GROUND_ZERO, "1d10+6")
    assert "w1" not in game.battlefield.terrain
    assert (state(game, "B1"), at(game, "B1")) == ("fine", (12, 10))


@pytest.mark.rule("brikwars.blast.cover")
@pytest.mark.parametrize(("absorbed", "fate"), [(2, "dead"), (3, "fine")])
def test_armor_of_other_dice_is_rolled_and_subtracted(absorbed, fate):
    """Damage 9, less 1d6+1, against Armor 5."""
    walls = [screen(1, armor="1d6+1")]
    game = battle([SPARE], [east_of_the_blast(1.5)], dice=(7, 2, absorbed, 7), walls=walls)
    assert state(blow_up(game, GROUND_ZERO, "1d10+2"), "B1") == fate


@pytest.mark.rule("brikwars.blast.cover")
@pytest.mark.parametrize(("x", "fate"), [(14.5, "dead"), (15.5, "fine")])
def test_loose_cover_fails_if_it_is_knocked_into_the_unit(x, fate):
    """It survives and flies 3", since it has no armor to beat or to take off the blast."""
    slab = {"at": [11, 10], "radius": 0.5, "height": 8}
    game = battle([SPARE], [fig(x, 10)], dice=(7, 7), objects=[slab])
    assert state(blow_up(game, GROUND_ZERO, "3d10"), "B1") == fate


@pytest.mark.rule("brikwars.blast.cover")
def test_segments_of_a_wall_do_not_shield_each_other():
    fence = wall((10, 7), (10, 13), armor="3")
    game = battle([fig(2, 10, "siege-pistol")], dice=(4, 5, 5, 5), walls=[fence])
    assert play(game, attack("A1", "siege-pistol", "w2")).battlefield.terrain == {}


@pytest.mark.rule("brikwars.blast.cover")
@pytest.mark.rule("brikwars.cover.hidden")
def test_a_shot_at_a_hidden_unit_bursts_on_its_cover():
    """Only a 6 hits. 2d10 beats Armor 10 in 55 rolls of 100; then 2d10-10 beats 5 in 15."""
    walls = [wall((10, 9), (10, 11), armor="10")]
    game = battle([fig(2, 10, "siege-rifle")], [fig(11, 10)], dice=(6, 5, 5), walls=walls)
    shot = attack("A1", "siege-rifle", "B1")
    preview = facts(game, shot)
    assert preview["Kill"].chance == pytest.approx(1 / 6 * 0.55 * 0.15)
    assert preview["Bursts on"].warning
    play(game, shot)
    assert (state(game, "B1"), thrown(game, "Damage Roll")) == ("fine", [(10, 10)])


@pytest.mark.rule("brikwars.blast.cover")
def test_the_odds_behind_a_wall_count_its_cancelled_die():
    """2d10 fails against 1d10 in 165 rolls of 1,000; then 1d10 beats 5 half the time."""
    red, walls = [fig(2, 10, "siege-rifle")], [wall((10, 9), (10, 11))]
    rules = NO_CRITICALS | {"brikwars.cover.hidden": 0}
    game = battle(red, [fig(11, 10)], rules=rules, walls=walls)
    preview = facts(game, attack("A1", "siege-rifle", "B1"))
    assert preview["Kill"].chance == pytest.approx(1 / 3 * 0.835 * 0.5)


@pytest.mark.rule("brikwars.blast.source")
def test_the_preview_warns_of_each_friend_in_the_blast():
    """2d10 beats 5 in 90 rolls of 100, and 1d10 in 50."""
    red = [fig(2, 10, "siege-rifle"), fig(10, 13), fig(10, 14.6)]
    preview = facts(battle(red, [fig(10, 10), fig(12, 10)]), attack("A1", "siege-rifle", "B1"))
    assert preview["Kill"].chance == pytest.approx(1 / 3 * 0.9)
    friends, others = preview["Friends in the blast"], preview["Others in the blast"]
    assert (friends.value, friends.warning) == ("A2 Trooper (50% to die)", True)
    assert (others.value, others.warning) == ("B2 Trooper (90% to die)", False)


@pytest.mark.rule("brikwars.blast.source")
@pytest.mark.rule("brikwars.damage.cumulative")
def test_a_group_pools_its_blasts_on_the_target_alone_and_moves_nobody_until_then():
    red = [fig(2, 10, "siege-pistol"), fig(10, 2, "siege-pistol")]
    game = battle(red, [fig(10, 10), fig(8.8, 8.8)], dice=(4, 4, 3, 3, 3, 3))
    play(game, volley("B1", "A1", "A2"))
    assert [dice for _, dice in rolls(game)] == [(6,), (6,), (10, 10), (10,), (10,)]
    assert (state(game, "B1"), state(game, "B2")) == ("dead", "fine")
    assert at(game, "B1") == (11, 11)


@pytest.mark.rule("brikwars.blast.source")
def test_a_shot_at_a_stretch_of_ground_bursts_where_its_range_was_measured_to():
    game = battle([fig(2, 10, "siege-pistol"), SPARE], dice=(4,), terrain=[box(15, 5, 45, 15)])
    play(game, attack("A1", "siege-pistol", "g1"))
    assert [crater.at for crater in patches(game, "crater")] == [(15, 10)]


@pytest.mark.rule("brikwars.damage.cumulative")
def test_a_blast_that_waits_for_its_group_survives_a_save_and_a_copy():
    red = [fig(2, 10, "siege-pistol"), fig(10, 2, "siege-pistol"), SPARE]
    rules = FIREPROOF | {"brikwars.ranged.near-miss": True}
    game = play(battle(red, [fig(10, 10)], dice=(4, 1, 2), rules=rules), volley("B1", "A1", "A2"))
    assert (asked(game), at(game, "B1")) == ((1, "near-miss"), (10, 10))
    for each in (game.copy(), Game.resume(TITLE, parse_record(game.dumps()))):
        assert at(play(each, {"action": "ground", "at": [10, 14]}), "B1") == (11, 10)
