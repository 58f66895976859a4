"""Hands that hold something alive (§ RV.3.2, 3.3.7).

The robot is at (10, 10), 2 1/4" tall, and its one Hand has Power 2 and a reach of 2".
"""

import pytest

from tests.brikwars.estate import house
from tests.brikwars.kit import (
    END,
    alter,
    at,
    attack,
    battle,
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
)
from tests.brikwars.robot_kit import afflict, arms, fitting, mek, robot, settle
from wartable.games.brikwars.robots.carrying import loads_of

WHEELS = fitting("ground")
ENDS, HELD = "brikwars.robot.hands-and-feet", "brikwars.close.held"
SNATCH, WRIGGLE = order("A1", "snatch", target="B1"), order("B1", "break-loose")

pytestmark = pytest.mark.rule("brikwars.robot.hands-and-feet")


def brawl(x=12, height=6, **start):
    game = battle([fig(2, 2), fig(10, 8)], [fig(x, 10, "gyro pistol"), fig(47, 35)], **start)
    robot(game, 10, 10, mek(WHEELS, arms(), height=height))
    return game


def caught(**more):
    return play(script(brawl(**more), 4, 3), SNATCH)


def held(game):
    return loads_of(game.battlefield, "AV1")


@pytest.mark.parametrize(("dice", "taken"), [((4, 3), ["B1"]), ((3, 3), []), ((2, 3), [])])
def test_snatching_an_enemy_is_a_grab_and_the_operators_attack(dice, taken):
    game = brawl()
    assert facts(game, SNATCH)["Grab"].chance == pytest.approx(15 / 36)
    assert refusal(game, order("A1", "hoist", load="B1"))
    assert held(play(script(game, *dice), SNATCH)) == taken
    assert refusal(game, attack("A1", "limb-punch", "B1"))


def test_a_snatch_reaches_as_far_as_the_limb():
    assert refusal(brawl(x=14), SNATCH)


def test_a_friend_is_simply_lifted_and_carried():
    game = play(brawl(x=40), order("A1", "hoist", load="A2"), order("A1", "drive", speed=5))
    assert (at(game, "A2"), unit(game, "A2").z) == ((15, 10), 2.25)
    assert refusal(game, move("A2", 16, 10)) == HELD
    assert unit(play(game, order("A1", "put-down", load="A2")), "A2").z == 0


def test_a_captive_cannot_walk_and_attacks_only_its_holder():
    game = play(caught(), END)
    assert refusal(game, move("B1", 12, 10)) == HELD
    assert refusal(game, attack("B1", "gyro-pistol", "A2")) == HELD
    assert facts(game, attack("B1", "gyro-pistol", "AV1"))


@pytest.mark.parametrize(("dice", "free"), [((5, 2, 2), True), ((4, 2, 2), False)])
def test_a_captive_strains_once_a_turn_against_a_die_for_each_power_of_the_hand(dice, free):
    game = play(script(caught(), *dice), END, WRIGGLE)
    assert [faces for _, faces in rolls(game)[-2:]] == [(6,), (6, 6)]
    assert (held(game) == [], unit(game, "B1").z == 0) == (free, free)
    assert refusal(game, WRIGGLE)


def test_a_captive_is_squeezed_or_thrown():
    game = play(script(caught(), 3, 3), END, END, attack("A1", "limb-punch", "B1"))
    assert (state(game, "B1"), held(game)) == ("dead", [])
    game = play(script(caught(), *[5] * 4), END, END, attack("A1", "hand-throw", (16, 10)))
    assert (at(game, "B1"), held(game)) == ((16, 10), [])


def test_one_who_comes_round_in_a_hand_is_still_held():
    game = play(alter(brawl(), "B1", stun=2), order("A1", "hoist", load="B1"))
    assert held(settle(alter(game, "B1", stun=0))) == ["B1"]
    assert held(afflict(game, "AV1", "Arm", "limp")) == []


def test_a_vehicle_is_lifted_with_the_weight_of_its_crew_and_can_neither_drive_nor_lift():
    game = brawl(x=30)
    other = robot(game, 12, 10, mek(WHEELS, arms()), seat=1, crew="B1")
    assert facts(game, order("A1", "hoist", load=other))["Load"].value == "3 Blox at Power 2"
    play(game, order("A1", "hoist", load=other), END)
    assert (at(game, other), unit(game, "B1").z > 2.25) == ((10, 10), True)
    assert refusal(game, order("B1", "drive", speed=2)) == ENDS
    assert refusal(game, order("B1", "hoist", load="AV1"))


def test_a_load_is_held_under_the_ceiling_and_does_not_fall_onto_the_roof():
    game = caught(height=5, buildings=[house(at=(10, 10), length=8, width=8)])
    game._machine.run(game.battlefield.remove("AV1"))
    assert unit(game, "B1").z == 0
