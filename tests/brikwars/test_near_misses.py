"""Near misses and small targets (§ 3.1.1)."""

import pytest
from msgspec.structs import replace

from tests.brikwars.kit import (
    asked,
    attack,
    battle,
    facts,
    fig,
    play,
    profile,
    refusal,
    state,
    unrolled,
    wall,
)
from wartable.games.brikwars.ranged.landings import multiplier
from wartable.games.brikwars.tables import TABLES

RULE = "brikwars.ranged.near-miss"
MISSED_BY = "brikwars.ranged.missed-by"
LIMITS = "brikwars.ranged.miss-limits"
CHOOSER = "brikwars.ranged.miss-chooser"
SMALL = "brikwars.ranged.small-target"
ON, SKY, ROLL = {RULE: True}, {"action": "sky"}, {"action": "roll"}
BUSY = ("shield", "knife")
"""A unit with these in its hands is not asked to catch."""


def ground(x, y):
    return {"action": "ground", "at": [x, y]}


def strike(target):
    return {"action": "strike", "target": target}


def missed(weapon, dice, red=(), blue=(), *others, target="B1", x=12, rules=ON, **more):
    """A1, at (5, 10), has attacked B1 to the east of it."""
    red, blue = [fig(5, 10, weapon), *red], [fig(x, 10, *BUSY), *blue, fig(47, 35)]
    game = battle(red, blue, *others, dice=dice, rules=rules, **more)
    return play(game, attack("A1", weapon, target))


def actions(game):
    return {each.name for each in game.decision.actions}


def items(game):
    return [each.at for each in game.battlefield.things.values() if each.item]


@pytest.mark.rule("brikwars.ranged.near-miss")
def test_the_landing_is_asked_for_only_when_it_matters():
    assert asked(missed("revolver", (2,))) == (0, "orders")
    assert asked(missed("revolver", (2,), blue=[fig(12, 12.5)])) == (1, "near-miss")
    assert asked(missed("revolver", (2,), blue=[fig(12, 12.6)])) == (0, "orders")
    assert asked(missed("siege-pistol", (2,))) == (1, "near-miss")


@pytest.mark.rule("brikwars.ranged.near-miss")
def test_with_the_option_off_a_miss_is_lost_and_a_thrown_item_drops_beside_its_target():
    game = missed("siege-pistol", (2,), blue=[fig(12, 11)], rules={})
    assert (asked(game), game.battlefield.things) == ((0, "orders"), {})
    game = missed("chakram", (6, 1), rules={})
    assert (state(game, "B1"), items(game)) == ("fine", [pytest.approx((12, 10), abs=1)])


@pytest.mark.rule("brikwars.ranged.near-miss")
def test_it_is_on_by_default_and_a_missed_blast_can_still_kill():
    assert TABLES.resolve().ranged.near_miss
    game = missed("siege-pistol", (3, 8))
    assert state(play(game, ground(13.5, 10)), "B1") == "dead"


@pytest.mark.rule("brikwars.ranged.near-miss")
def test_the_suggested_ground_spares_the_choosers_units():
    game = missed("siege-pistol", (2,), blue=[fig(16, 10), fig(12, 14)])
    play(game, game.decision.candidates[0])
    assert (asked(game), len(game.battlefield.units)) == ((0, "orders"), 5)


@pytest.mark.rule("brikwars.ranged.missed-by")
def test_the_books_example_misses_by_three_and_a_rifle_doubles_it():
    game = missed("siege-rifle", (2,))
    assert refusal(game, ground(18.01, 10)) == MISSED_BY
    assert game.decision.check(ground(18, 10))


@pytest.mark.rule("brikwars.ranged.missed-by")
def test_a_throw_strays_half_as_far_as_a_sling_shot():
    game = missed("mk1-grenade", (6, 1))
    assert refusal(game, ground(12, 12.01)) == MISSED_BY
    assert game.decision.check(ground(12, 12))
    assert missed("sling", (1,), blue=[fig(12, 12)]).decision.check(ground(12, 14))


@pytest.mark.rule("brikwars.ranged.missed-by")
def test_siege_weapons_and_those_off_the_table_stray_further():
    game = battle([fig(5, 10, "revolver")])
    modes = [replace(profile(game, "A1").modes[0], mount=each) for each in ("siege", "off-table")]
    assert [multiplier(game.battlefield, mode) for mode in modes] == [3, 4]


@pytest.mark.rule("brikwars.ranged.missed-by")
def test_an_automatic_failure_misses_by_at_least_one():
    # At a spot, the 1 becomes 2 and meets the Gyro Pistol's UR.
    game = missed("gyro-pistol", (1,), target=(12, 12))
    assert game.decision.check(ground(14, 12))
    assert refusal(game, ground(14.01, 12)) == MISSED_BY


@pytest.mark.rule("brikwars.ranged.miss-limits")
def test_a_direct_shot_stays_in_range_and_arc_and_three_inches_from_the_weapon():
    game = missed("siege-rifle", (1,))
    assert game.decision.check(ground(8.5, 10))
    assert refusal(game, ground(8.49, 10)) == LIMITS
    assert game.decision.check(ground(10, 15))
    assert refusal(game, ground(10, 15.1)) == "brikwars.sight.field-of-fire"
    game = missed("siege-rifle", (1,), x=24)
    assert game.decision.check(ground(25.5, 10))
    assert refusal(game, ground(25.6, 10)) == LIMITS


@pytest.mark.rule("brikwars.ranged.miss-limits")
def test_a_shot_at_something_near_may_land_near_but_not_on_its_firer():
    game = missed("siege-rifle", (1,), x=8)
    assert game.decision.check(ground(6, 10))
    assert refusal(game, strike("A1")) == LIMITS


@pytest.mark.rule("brikwars.ranged.miss-limits")
def test_only_a_throw_can_land_on_what_is_hidden():
    more = {"blue": [fig(12, 12.4)], "walls": [wall((11, 11.2), (11, 15), height=8)]}
    game = missed("siege-pistol", (1,), **more)
    assert refusal(game, strike("B2")) == refusal(game, ground(12, 13.5)) == LIMITS
    assert missed("mk1-grenade", (6, 1), **more).decision.check(strike("B2"))


@pytest.mark.rule("brikwars.ranged.miss-limits")
def test_a_throw_can_come_down_on_its_thrower():
    game = missed("mk1-grenade", (6, 1), x=7.5)
    assert game.decision.check(strike("A1"))


@pytest.mark.rule("brikwars.ranged.miss-limits")
def test_the_aim_point_is_always_a_legal_landing():
    game = missed("siege-pistol", (2,), target=(12, 5), walls=[wall((9, 0), (9, 20), height=8)])
    assert game.decision.check(ground(12, 5))
    assert refusal(game, ground(12, 5.5)) == LIMITS


@pytest.mark.rule("brikwars.ranged.miss-chooser")
def test_the_target_picks_among_its_own_and_the_attackers_units_but_no_third_partys():
    game = missed("revolver", (1, 6), [fig(11, 12)], [fig(13, 12)], [fig(12, 8)])
    assert asked(game) == (1, "near-miss")
    assert refusal(game, strike("C1")) == CHOOSER
    assert game.decision.candidates[0] == strike("A2")
    assert facts(game, strike("B2"))["Kill"].chance == pytest.approx(1 / 6)
    for name in ("A2", "B1", "B2"):
        assert state(play(game.copy(), strike(name)), name) == "dead"
    assert unrolled(play(game, SKY)) == [6]


@pytest.mark.rule("brikwars.ranged.miss-chooser")
def test_with_no_enemy_targeted_the_nearest_enemys_player_picks():
    for spot, seat in (((12, 8), 1), ((12, 5), 2)):
        game = missed("siege-pistol", (1,), (), (), [fig(12, 3)], target=spot)
        assert asked(game) == (seat, "near-miss")


@pytest.mark.rule("brikwars.ranged.miss-chooser")
def test_the_sky_is_closed_to_throws_and_explosives_at_a_grounded_target():
    assert "sky" in actions(missed("revolver", (2,), blue=[fig(12, 12)]))
    assert "sky" not in actions(missed("siege-pistol", (2,)))
    assert "sky" not in actions(missed("chakram", (6, 1)))


@pytest.mark.rule("brikwars.ranged.miss-chooser")
def test_a_miss_that_cannot_clear_a_large_target_strikes_it_anyway():
    hulk = {"at": [12, 10], "radius": 2.5, "height": 2, "armor": "3", "name": "Hulk"}
    game = battle([fig(3, 10, "pirate-rifle")], objects=[hulk], rules=ON, dice=(3, 4))
    (name,) = game.battlefield.things
    assert not play(game, attack("A1", "pirate-rifle", name)).battlefield.has(name)


def plinked(dice, radius=1 / 6, **rules):
    """A hit with a Revolver on something of AV 4."""
    gem = {"at": [12, 10], "radius": radius, "height": 1, "armor": "4", "name": "Gem"}
    game = battle([fig(5, 10, "revolver")], objects=[gem], rules={SMALL: True} | rules, dice=dice)
    (name,) = game.battlefield.things
    return play(game, attack("A1", "revolver", name))


@pytest.mark.rule("brikwars.ranged.small-target")
@pytest.mark.parametrize(
    ("dice", "survives"),
    [((1, 4), False), ((2, 4), True), ((2, 5), False), ((3, 5), False)]
    + [((face,), True) for face in (4, 5, 6)],
)
def test_table_3_1(dice, survives):
    game = play(plinked((3, *dice)), ROLL)
    assert (bool(game.battlefield.things), unrolled(game)) == (survives, [])


@pytest.mark.rule("brikwars.ranged.small-target")
@pytest.mark.parametrize(("face", "survives"), [(4, False), (5, True), (6, True)])
def test_its_missed_by_is_doubled_and_not_rounded(face, survives):
    # Only the sixteenth, an eighth of an inch when doubled, stays within the outline.
    game = play(plinked((3, face, 5), **ON), ROLL)
    assert bool(game.battlefield.things) == survives


@pytest.mark.rule("brikwars.ranged.small-target")
def test_the_roll_is_optional_and_only_for_ordinary_hits_on_tiny_things():
    assert asked(plinked((3,))) == (1, "small-target")
    for game in (
        play(plinked((3, 5)), {"action": "pass"}),
        plinked((6, 5)),
        plinked((3, 5), radius=0.17),
        plinked((3, 5), **{SMALL: False}),
    ):
        assert (asked(game), game.battlefield.things) == ((0, "orders"), {})


@pytest.mark.rule("brikwars.ranged.near-miss")
def test_a_preview_counts_the_misses_that_cannot_land_clear_of_the_blast():
    # On a 3 it lands within 2", and so within the blast. Then, as on a hit, 6 to 10 kills.
    game = battle([fig(5, 10, "siege-pistol")], [fig(12, 10)], rules=ON)
    assert facts(game, attack("A1", "siege-pistol", "B1"))["Kill"].chance == pytest.approx(
        4 / 6 / 2
    )
