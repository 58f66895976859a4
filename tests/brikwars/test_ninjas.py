"""A Ninja's guard, his weapons and his gymnastics (§ 7.2.10). `test_stealth.py` has the rest."""

import pytest

from tests.brikwars.estate import CELLARS, fit, house
from tests.brikwars.garage import vehicle
from tests.brikwars.ker_pow_kit import run
from tests.brikwars.kit import (
    END,
    NORTH,
    alter,
    asked,
    attack,
    battle,
    box,
    facts,
    fig,
    move,
    order,
    play,
    refusal,
    rolls,
    script,
    state,
    unit,
    volley,
)
from wartable.games.brikwars.combat.attack import prepared, strikes_of
from wartable.games.brikwars.combat.casualties import Destroy, Worsen
from wartable.games.brikwars.combat.chances import prospect
from wartable.games.brikwars.kerpow.wrecks import BlowUp
from wartable.games.brikwars.physics.falling import Settle
from wartable.games.brikwars.pieces import STORY

GYMNASTICS, NO_RANGED = "brikwars.specialty.spider-gymnastics", "brikwars.specialty.no-ranged"
BAIL_OUT, ALLOWANCE = "brikwars.troop.ninja-bail-out", "brikwars.move.allowance"
CLIFF = box(12, 5, 20, 15, height=32, armor="1d6")
"""12 inches high."""


def ninja(x, y, *gear, **more):
    return fig(x, y, *gear, type="ninja", **more)


def climb(way, **params):
    return order("A1", "climb", way=way, **params)


def left(game):
    return pytest.approx(game.battlefield.move_left("A1"), abs=0.02)


def armor_dice(game):
    return next(dice for label, dice in rolls(game) if label == "Armor Roll")


@pytest.mark.rule("brikwars.troop.ninja-armor")
@pytest.mark.parametrize(
    ("gear", "weapon", "x", "dice"),
    [
        ("shortsword", "shortsword", 11.1, 3),
        ("spear", "spear-thrown", 13, 3),
        ("gyro-pistol", "gyro-pistol", 13, 1),
        ("mk1-grenade", "mk1-grenade", 15, 1),
    ],
)
def test_he_rolls_three_dice_of_armor_against_blows_and_throws(gear, weapon, x, dice):
    game = battle([fig(10, 10, gear)], [ninja(x, 10), fig(47, 35)], dice=[6] * 12)
    play(game, attack("A1", weapon, "B1"))
    while asked(game)[1] == "catch":
        play(game, {"action": "pass"})
    assert len(armor_dice(game)) == dice


@pytest.mark.rule("brikwars.troop.ninja-armor")
def test_the_odds_count_his_guard():
    """A Knife's 1d6-1 beats 3d6+2 never, and a Gyro Pistol's damage meets only 1d6+2."""
    rules = {"brikwars.dice.criticals": False}
    red = [fig(10, 10, "knife"), fig(7, 10.9, "gyro-pistol")]
    game = battle(red, [ninja(11.1, 10), fig(47, 35)], rules=rules)
    field = game.battlefield
    strikes = strikes_of(field, "A1", field.profile("A1").salvos["knife"], "B1")
    assert prospect(field, [prepared(field, it) for it in strikes]).kill == pytest.approx(0)
    play(script(game, *[5] * 12), volley("B1", "A1", "A2", damage="cumulative"))
    assert len(armor_dice(game)) == 1


@pytest.mark.rule("brikwars.specialty.no-ranged")
@pytest.mark.parametrize("gear", [("gyro-pistol",), ("sling",), ("bow", "quiver")])
def test_he_shoots_nothing(gear):
    game = battle([ninja(10, 10, *gear)], [fig(14, 10)])
    assert refusal(game, attack("A1", gear[0], "B1")) == NO_RANGED


@pytest.mark.rule("brikwars.specialty.no-ranged")
def test_he_throws_grenades_and_drives_but_fires_no_mounted_gun():
    game = battle([ninja(10, 10, "mk1-grenade"), ninja(5, 20)], [fig(16, 10), fig(18, 20)])
    vehicle(game, 10, 20, "mk1-laser", crew="A2")
    game.decision.check(attack("A1", "mk1-grenade", "B1"))
    game.decision.check(order("A2", "drive", speed=2))
    assert refusal(game, attack("A2", "mk1-laser", "B2")) == NO_RANGED


@pytest.mark.rule("brikwars.troop.ninja-bail-out")
@pytest.mark.parametrize("end", [BlowUp("AV1", 1), Destroy("AV1")])
def test_he_jumps_clear_of_a_destroyed_vehicle_to_within_two_inches(end):
    game = battle([ninja(5, 5), fig(2, 2)], dice=[5] * 20)
    vehicle(game, 10, 10, length=6, width=6, crew="A1")
    assert asked(run(game, end)) == (0, "bail-out")
    assert refusal(game, {"action": "land", "at": [10, 13.6]}) == BAIL_OUT
    play(game, {"action": "land", "at": [10, 11.6]})
    assert (state(game, "A1"), unit(game, "A1").at) == ("fine", (10, 11.6))
    assert not rolls(game)


@pytest.mark.rule("brikwars.troop.ninja-bail-out")
def test_the_crash_of_a_flyer_hurts_its_pilot_and_not_the_ninja():
    game = battle([fig(5, 5), ninja(5, 7), fig(2, 2)], dice=[5] * 40)
    flyer = vehicle(game, 10, 10, chassis="flyer", length=6, width=6, crew=("A1", "A2"))
    alter(game, flyer, z=3 * STORY, aloft=True)
    play(run(game, BlowUp(flyer, 1)), {"action": "land", "at": [10, 11.6]})
    assert (state(game, "A1"), state(game, "A2"), unit(game, "A2").z) == ("dead", "fine", 0)


@pytest.mark.rule("brikwars.specialty.spider-gymnastics")
def test_he_runs_over_a_wall_paying_for_its_height_and_lands_on_his_feet():
    game = battle([ninja(10, 10)], terrain=[box(11, 0, 12, 36, height=12)])
    play(game, move("A1", 14, 10))
    assert (left(game), unit(game, "A1").posture) == (10 - 4 - 4.5, "standing")


@pytest.mark.rule("brikwars.specialty.spider-gymnastics")
@pytest.mark.parametrize(
    "ground", [{"flags": ["swamp"]}, {"flags": ["steep"], "height": 6, "downhill": 180}]
)
def test_no_ground_slows_him(ground):
    game = battle([ninja(10, 10)], terrain=[box(11, 0, 25, 36, **ground)])
    assert left(play(game, move("A1", 18, 10))) == 2


@pytest.mark.rule("brikwars.specialty.spider-gymnastics")
def test_no_fall_hurts_him():
    game = run(alter(battle([ninja(10, 10)]), "A1", z=9 * STORY), Settle("A1"))
    assert (unit(game, "A1").z, unit(game, "A1").posture, rolls(game)) == (0, "standing", [])


@pytest.mark.rule("brikwars.specialty.spider-gymnastics")
def test_he_waits_on_a_cliff_that_is_higher_than_his_move():
    game = battle([ninja(11.4, 10)], terrain=[CLIFF])
    assert refusal(game, climb("top", to=[13, 10])) == GYMNASTICS
    play(game, climb("wall", height=7))
    assert refusal(game, climb("along", to=[9, 10])) == GYMNASTICS
    play(game, climb("along", to=[11.4, 12]))
    assert (unit(game, "A1").z, left(game)) == (7, 1)
    play(game, END, END, climb("top", to=[13, 12]))
    assert (unit(game, "A1").z, left(game)) == (12, 10 - 5 - 1.6)


@pytest.mark.rule("brikwars.specialty.spider-gymnastics")
@pytest.mark.parametrize("mishap", ["stunned", "wall"])
def test_he_drops_if_he_is_stunned_or_the_wall_goes(mishap):
    game = play(battle([ninja(11.4, 10)], terrain=[CLIFF]), climb("wall", height=7))
    run(game, Worsen("A1") if mishap == "stunned" else Destroy(*game.battlefield.terrain))
    assert unit(game, "A1").z == 0


@pytest.mark.rule("brikwars.specialty.spider-gymnastics")
def test_he_scales_a_house_of_two_stories():
    game = battle([ninja(16.3, 20)], buildings=[house(fit("story"))])
    play(game, climb("top", to=[18.3, 20]))
    assert (unit(game, "A1").z, left(game)) == (2 * STORY, 10 - 2 * STORY - 2)


@pytest.mark.rule("brikwars.specialty.spider-gymnastics")
def test_he_leaps_to_the_ceiling_and_fights_from_it():
    blue = [fig(22, 20, facing=NORTH), fig(47, 35)]
    game = battle([ninja(10, 10, "knife")], blue, buildings=[house()], rules=CELLARS)
    alter(alter(game, "A1", at=(19, 20)), "B1", z=0)
    play(game, climb("ceiling"), climb("along", to=[20.8, 20]), END, END)
    field = game.battlefield
    assert field.body("A1").top == pytest.approx(field.land.ceiling((20.8, 20), 0).base)
    game.decision.check(attack("A1", "knife", "B1"))
    assert unit(play(game, climb("down")), "A1").z == 0


@pytest.mark.rule("brikwars.irregular.green-body")
def test_a_green_thing_gets_to_the_ceiling_only_by_a_wall():
    game = battle([fig(10, 10, type="green thing")], buildings=[house()])
    assert refusal(alter(game, "A1", at=(20, 20)), climb("ceiling"))
    play(alter(game, "A1", at=(18, 20)), climb("ceiling"), climb("along", to=[20, 20]), END, END)
    assert unit(game, "A1").z > 0


@pytest.mark.rule("brikwars.specialty.spider-gymnastics")
def test_he_leaps_aboard_a_flyer_no_more_than_two_stories_up():
    game = battle([ninja(6, 10)], [fig(40, 10, facing=NORTH)])
    flyer = vehicle(game, 10, 10, chassis="hover", seat=1, crew="B1", places=2)
    leap = order("A1", "leap-aboard", vehicle=flyer)
    assert refusal(alter(game, flyer, z=3 * STORY, aloft=True), leap) == GYMNASTICS
    assert "4.5" in facts(alter(game, flyer, z=2 * STORY), leap)["Leap"].value
    assert play(game, leap).battlefield.carrier("A1") == flyer
