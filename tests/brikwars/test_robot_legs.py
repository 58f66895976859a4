"""Robots getting about: limping, falling, jumping, climbing and JumpJets (§ RV.2.2)."""

import pytest

from tests.brikwars.kit import (
    END,
    alter,
    asked,
    at,
    battle,
    box,
    facts,
    fig,
    order,
    play,
    refusal,
    rolls,
    script,
    transcript,
    unrolled,
)
from tests.brikwars.robot_kit import (
    afflict,
    arms,
    fitting,
    legs,
    mek,
    named,
    robot,
    settle,
    top_speed,
)
from wartable.games.brikwars.driving.handling import handling
from wartable.games.brikwars.driving.piloting import PilotingRoll
from wartable.games.brikwars.driving.speed import speed_of
from wartable.games.brikwars.physics.falling import Settle
from wartable.games.brikwars.robots.toppling import is_toppled

VECTORS = {"brikwars.robot.jump.mode": "vectors"}
JUMP = "brikwars.robot.jump"


def walker(*gear, speed=0, spec=None, **more):
    game = battle([fig(2, 2)], **more)
    robot(game, 10, 10, mek(*(gear or [legs()]), **(spec or {})), speed=speed)
    return game


def height(game):
    return pytest.approx(game.battlefield.things["AV1"].z)


def speeds(game):
    helm = handling(game.battlefield, "AV1")
    return helm.slowest, helm.fastest


def stumble(game, *dice):
    script(game, 1, *dice)._machine.run((PilotingRoll("AV1", 3, "brikwars.drive.harsh-turn"),))
    return settle(game)


def jettison(game, name):
    return play(game, order("A1", "jettison", limb=named(game, "AV1", name).id))


def jump(x, y=10):
    return order("A1", "robot-jump", to=[x, y])


@pytest.mark.rule("brikwars.robot.leg-speed")
def test_a_walker_is_driven_like_any_vehicle():
    game = walker()
    assert refusal(game, order("A1", "drive", speed=7))
    play(game, order("A1", "drive", speed=6))
    assert at(game, "AV1") == (16, 10)


@pytest.mark.rule("brikwars.robot.limping")
def test_each_limp_leg_is_two_inches_that_capacity_does_not_absorb():
    game = walker(legs(4, power=1))
    assert top_speed(afflict(game, "AV1", "Leg 1", "limp")) == 16
    assert top_speed(afflict(game, "AV1", "Leg 2", "limp")) == 14


@pytest.mark.rule("brikwars.robot.limping")
@pytest.mark.rule("brikwars.robot.support")
def test_it_drags_itself_at_half_speed_and_then_at_a_quarter():
    game = walker(legs(3, power=1), arms(power=3))
    afflict(afflict(game, "AV1", "Leg 1", "limp"), "AV1", "Leg 2", "limp")
    assert top_speed(game) == 9  # A Hand is no Foot, however strong.
    assert top_speed(afflict(game, "AV1", "Leg 3", "limp")) == 4.5
    assert top_speed(jettison(game, "Arm")) == 0


@pytest.mark.rule("brikwars.robot.support")
def test_it_stands_on_hands_that_are_also_feet():
    assert top_speed(walker(arms(2, end="hand and foot"))) == 18
    assert top_speed(walker(arms(2))) == 9


@pytest.mark.rule("brikwars.robot.limping")
def test_a_rigid_leg_stops_it_until_it_is_jettisoned_for_nothing():
    game = afflict(walker(legs(3)), "AV1", "Leg 1", "rigid")
    assert top_speed(game) == 0
    jettison(game, "Leg 1")
    assert speeds(game)[1] == 6
    [leg] = [it.item for it in game.battlefield.things.values() if it.item]
    assert (leg.name, leg.contents[0].kind) == ("Leg 1", "foot")


@pytest.mark.rule("brikwars.robot.limping")
@pytest.mark.parametrize(("face", "falls"), [(4, False), (3, True)])
def test_on_one_leg_it_hops_and_must_roll_four_each_turn(face, falls):
    game = jettison(walker(), "Leg 1")
    assert top_speed(game) == 4.5
    play(script(game, face), END, END)
    assert (unrolled(game), is_toppled(game.battlefield, "AV1")) == ([], falls)


@pytest.mark.rule("brikwars.robot.fall")
def test_a_failed_piloting_roll_is_a_fall_at_its_speed():
    game = script(walker(speed=12, spec={"height": 48}), 2, 5)  # It turns once for nothing.
    path = [{"run": 2, "turn": 45}, {"run": 0, "turn": 45, "how": "harsh"}]
    play(game, order("A1", "drive", speed=12, steer="path", path=path))
    assert at(game, "AV1") == (12, 10)
    assert is_toppled(game.battlefield, "AV1")
    assert speed_of(game.battlefield, "AV1") == 0
    assert any("2 Blox × 2 = 4 damage" in line for line in transcript(game))
    assert unrolled(game) == []


@pytest.mark.rule("brikwars.robot.fall")
@pytest.mark.rule("brikwars.robot.wheel-height")
def test_stilts_never_fall_over():
    assert not is_toppled(stumble(walker(fitting("stilts"), speed=12)).battlefield, "AV1")


@pytest.mark.rule("brikwars.robot.fall")
def test_rising_takes_half_its_top_speed_and_limbs_as_strong_as_its_mass():
    game = stumble(walker())
    assert top_speed(game) == 9
    play(game, order("A1", "rise"))
    assert (top_speed(game), handling(game.battlefield, "AV1").top_speed) == (18, 9)
    game = afflict(stumble(walker(legs(power=1))), "AV1", "Leg 1", "limp")
    assert refusal(game, order("A1", "rise")) == "brikwars.robot.fall"


@pytest.mark.rule("brikwars.robot.jump")
def test_a_simple_jump_is_as_long_as_its_legs_and_is_paid_for_from_move():
    game = walker()
    assert refusal(game, jump(13.1)) == JUMP
    play(game, jump(13))
    assert at(game, "AV1") == (13, 10)
    assert handling(game.battlefield, "AV1").top_speed == 15
    play(game, *[jump(x) for x in (16, 19, 22, 25, 28)])
    assert refusal(game, jump(31)) == JUMP


@pytest.mark.rule("brikwars.robot.jump")
def test_a_simple_jump_is_half_as_high_and_needs_sound_legs():
    low, high = (walker(terrain=[box(11, 5, 20, 15, height=brix)]) for brix in (4, 5))
    assert height(play(low, jump(13))) == 1.5
    assert refusal(high, jump(13)) == JUMP
    assert refusal(afflict(walker(legs(3)), "AV1", "Leg 1", "limp"), jump(12)) == JUMP


@pytest.mark.rule("brikwars.robot.jump")
def test_a_jump_by_vectors_loses_four_inches_of_rise_every_turn():
    game = walker(spec={"power": 4}, rules=VECTORS)  # It launches at 5 x 4 / 2 = 10".
    leap = order("A1", "leap", up=8, to=[16, 10])
    assert refusal(game, leap | {"to": [16.1, 10]}) == JUMP
    assert facts(game, leap)["It lands"].value == '18" away, in turn 3'
    play(game, leap)
    assert (at(game, "AV1"), height(game)) == ((16, 10), 4)
    assert refusal(game, order("A1", "drive", speed=2))
    play(game, END, END)
    assert (at(game, "AV1"), height(game)) == ((22, 10), 4)
    play(game, END, END)
    assert (at(game, "AV1"), height(game), rolls(game)) == ((28, 10), 0, [])
    assert not game.battlefield.things["AV1"].aloft


@pytest.mark.rule("brikwars.robot.jump")
def test_what_its_legs_cannot_absorb_is_a_collision():
    game = walker(spec={"power": 4}, rules=VECTORS)
    play(game, order("A1", "leap", up=8, to=[13, 10]))
    play(script(afflict(game, "AV1", "Leg 1", "limp"), 5), END, END, END, END)
    assert any('hits the ground at 5": 2 Blox × 1' in line for line in transcript(game))


@pytest.mark.rule("brikwars.robot.jump")
def test_a_launch_must_beat_gravity():
    game = walker(legs(power=2), spec={"length": 10}, rules=VECTORS)  # 5 x 3 / 4 is 3".
    assert refusal(game, order("A1", "leap", up=3, to=[10, 10])) == JUMP


def jets(way, power=1):
    return fitting("jump jets", points=way, power=power)


def light(game, *ways):
    return play(game, order("A1", "jump-jets", lit=list(ways)))


@pytest.mark.rule("brikwars.robot.jump-jets")
def test_jump_jets_add_acceleration_and_speed_only_while_they_are_lit():
    game = walker(legs(), jets("forward"), speed=18)
    assert speeds(game) == (12, 18)
    assert speeds(light(game, "forward")) == (12, 20)  # 5 x 1 / 2, rounded down
    play(game, order("A1", "drive", speed=20), END, END)
    assert at(game, "AV1") == (30, 10)
    assert (speeds(game)[1], speeds(light(game))[1]) == (22, 18)
    assert speeds(light(walker(legs(), jets("back"), speed=18), "back")) == (10, 18)


@pytest.mark.rule("brikwars.robot.jump-jets")
def test_jump_jets_fight_gravity():
    strong = {"power": 4}
    game = light(walker(legs(), jets("up", 2), spec=strong, rules=VECTORS), "up")
    assert height(play(game, order("A1", "leap", up=6, to=[10, 10]))) == 6 + 5 - 4
    wall = [box(11, 5, 20, 15, height=6)]
    game = walker(legs(), jets("up", 2), spec=strong, terrain=wall)
    assert refusal(game, jump(13)) == JUMP
    assert height(play(light(game, "up"), jump(13))) == 2.25


@pytest.mark.rule("brikwars.robot.jump-jets")
@pytest.mark.parametrize(("power", "hurt"), [(2, False), (1, True)])
def test_jump_jets_that_match_gravity_break_a_fall(power, hurt):
    game = script(alter(walker(legs(), jets("up", power), spec={"power": 4}), "AV1", z=5), 5)
    game._machine.run((Settle("AV1"),))
    assert (height(game), unrolled(game)) == (0, [] if hurt else [5])


CLIMB = order("A1", "robot-climb", to=[13, 10])


@pytest.mark.rule("brikwars.robot.support")
def test_it_climbs_a_cliff_at_half_speed_if_its_hands_can_bear_it():
    cliff = [box(11, 5, 20, 15, height=8)]
    game = play(walker(legs(), arms(2, power=1), terrain=cliff), CLIMB)
    assert (at(game, "AV1"), height(game)) == ((13, 10), 3)
    assert handling(game.battlefield, "AV1").top_speed == 18 - 2 * (3 + 3)
    assert refusal(walker(legs(), arms(power=1), terrain=cliff), CLIMB) == "brikwars.robot.support"


@pytest.mark.rule("brikwars.robot.support")
def test_a_long_climb_takes_turns_and_it_falls_if_its_hands_fail():
    def halfway():
        return play(walker(legs(), arms(), terrain=[box(11, 5, 20, 15, height=32)]), CLIMB)

    game = halfway()
    assert (at(game, "AV1"), height(game)) == ((10, 10), 9)
    assert height(play(game, END, END, CLIMB)) == 12
    game = afflict(script(halfway(), 9), "AV1", "Arm", "limp")
    assert (height(game), unrolled(game)) == (0, [])


@pytest.mark.rule("brikwars.robot.jump")
def test_a_jump_draws_opportunity_fire_and_is_finished_all_the_same():
    game = battle([fig(2, 2)], [fig(20, 10, "gyro rifle")])
    robot(game, 10, 10, mek(legs()))
    assert asked(play(game, jump(13))) == (1, "opportunity")
    play(script(game, 1, 1, 1), {"action": "all"})
    assert (at(game, "AV1"), height(game), rolls(game)[0][0]) == ((13, 10), 0, "Attack Roll")


@pytest.mark.rule("brikwars.robot.jump")
def test_a_jump_by_vectors_ends_at_a_wall_with_a_collision():
    game = walker(spec={"power": 4}, rules=VECTORS, terrain=[box(14, 5, 20, 15, height=30)])
    play(script(game, 9), order("A1", "leap", up=8, to=[16, 10]))
    assert any('at 6": Damage Multiplier 1' in line for line in transcript(game))
    play(game, END, END, END, END)
    assert height(game) == 0
    assert game.battlefield.place("AV1")[0] < 14


@pytest.mark.rule("brikwars.robot.support")
def test_a_hand_that_holds_a_weapon_does_not_climb():
    gear = legs(), arms(2, power=1), fitting("gyro pistol", on="arm 1", held=True)
    game = walker(*gear, terrain=[box(11, 5, 20, 15, height=8)])
    assert refusal(game, CLIMB) == "brikwars.robot.support"
