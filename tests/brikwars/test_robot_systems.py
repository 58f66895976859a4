"""Switching propulsion, control units, transforming, muscle and galleys (§ RV.2, RV.4, RV.5)."""

import pytest

from tests.brikwars.kit import (
    END,
    alter,
    at,
    attack,
    battle,
    box,
    fig,
    move,
    order,
    play,
    profile,
    refusal,
    script,
    state,
)
from tests.brikwars.robot_kit import arms, fitting, legs, mek, named, robot, settle, top_speed
from wartable.games.brikwars.crew.aboard import driver_of, occupants
from wartable.games.brikwars.driving.handling import handling
from wartable.games.brikwars.kerpow.systems import backups
from wartable.games.brikwars.pieces import Mark

SEA = [box(0, 5, 40, 20, flags=["liquid"], depth=3)]


def manned(*gear, crew=("A1",), **spec):
    game = battle([fig(2, 2), fig(4, 2)])
    robot(game, 10, 10, mek(*gear, **spec), crew=crew)
    return game


def switch(game, kind, unit="A1"):
    return order(unit, "switch-propulsion", system=named(game, "AV1", kind).id)


@pytest.mark.rule("brikwars.robot.propulsion")
def test_propulsion_is_switched_for_nothing_but_only_before_the_move():
    game = manned(fitting("ground", power=2), legs())
    assert (top_speed(game), profile(game, "AV1").drive.legged) == (8, False)
    play(game, switch(game, "legs"))
    assert (handling(game.battlefield, "AV1").top_speed, top_speed(game)) == (18, 18)
    play(game, order("A1", "drive", speed=3))
    assert refusal(game, switch(game, "ground-propulsion")) == "brikwars.robot.propulsion"


@pytest.mark.rule("brikwars.robot.controls")
def test_a_control_unit_drives_only_the_systems_that_it_runs():
    game = manned(fitting("ground"), legs(), fitting("controls", runs="legs"), crew=("A1", "A2"))
    settle(alter(game, "A1", stun=2))
    assert driver_of(game.battlefield, "AV1") == ""
    play(game, switch(game, "legs", "A2"), order("A2", "drive", speed=3))
    assert at(game, "AV1") == (13, 10)


@pytest.mark.rule("brikwars.robot.controls")
def test_a_minifig_with_no_controls_fires_by_hand_but_works_no_limb():
    game = manned(legs(), fitting("place"), fitting("gyro rifle"), crew=("A1", "A2"))
    salvos = profile(game, "A2").salvos
    assert not salvos["mounted-gyro-rifle"].modes[0].post.remote
    assert "limb-kick" in set(profile(game, "A1").salvos) - set(salvos)


@pytest.mark.rule("brikwars.robot.transform")
def test_a_shape_has_its_own_propulsion_and_limbs_and_changing_costs_an_inch():
    car = fitting("shape", called="Car", propulsion="wheels", limbs="none")
    giant = fitting("shape", called="Giant", propulsion="legs", limbs="legs, arm")
    game = manned(fitting("ground"), legs(), arms(), car, giant)
    before = profile(game, "AV1")
    assert before.drive.medium == "ground"
    assert not [key for key in profile(game, "A1").salvos if "limb" in key]
    assert refusal(game, switch(game, "legs"))
    play(game, order("A1", "transform", shape=named(game, "AV1", "Giant").id))
    after = profile(game, "AV1")
    assert (after.armor, after.mass, after.power) == (before.armor, before.mass, before.power)
    assert (after.drive.legged, handling(game.battlefield, "AV1").top_speed) == (True, 17)
    assert "limb-kick" in profile(game, "A1").salvos


def galley(rowers=4, chained=False, foe=(47, 35)):
    """Size 40 and Power 4, so its Mass is 4 and its Move 16"."""
    game = battle([fig(2, 2)], [fig(*foe, "gyro rifle")], terrain=SEA)
    gear = fitting("boat"), fitting("rower", rowers, chained=chained)
    robot(game, 10, 10, mek(*gear, length=10, power=4), tl=2)
    return game


@pytest.mark.rule("brikwars.robot.galley")
def test_rowers_give_power_weigh_nothing_take_no_orders_and_turn_it_in_place():
    game = galley(5)
    drive = profile(game, "AV1").drive
    assert (profile(game, "AV1").power, drive.top_speed, drive.penalty) == (4, 16, 0)
    assert handling(game.battlefield, "AV1").pivots
    assert game.battlefield.led_by(0) == ["A1"]
    assert at(play(game, order("A1", "drive", speed=4)), "AV1") == (14, 10)


@pytest.mark.rule("brikwars.robot.galley")
def test_each_rower_lost_is_a_point_of_power():
    game = play(galley(foe=(10, 4)), END)
    assert str(profile(game, "AV1R1").armor) == "5"
    play(script(game, 5, 6), attack("B1", "gyro-rifle", "AV1R1"))
    assert (state(game, "AV1R1"), profile(game, "AV1").power, top_speed(game)) == ("dead", 3, 9)


@pytest.mark.rule("brikwars.robot.galley")
@pytest.mark.parametrize(("chained", "aboard"), [(False, 1), (True, 5)])
def test_rowers_abandon_a_burning_ship_unless_they_are_chained(chained, aboard):
    game = galley(chained=chained)
    game.battlefield.mark("AV1", Mark("burning", amount=1))
    assert len(occupants(settle(game).battlefield, "AV1")) == aboard


@pytest.mark.rule("brikwars.robot.engine-size")
def test_a_cart_has_the_power_of_its_haulers_and_is_no_faster_than_they_are():
    game = battle([fig(2, 2), fig(11.5, 10), fig(10, 11.3), fig(10, 8.7)])
    robot(game, 10, 10, mek(fitting("ground"), power=2), tl=2)
    assert top_speed(game) == 0
    assert top_speed(play(game, order("A2", "toil", machine="AV1"))) == 2
    play(game, *[order(unit, "toil", machine="AV1") for unit in ("A3", "A4")])
    assert (profile(game, "AV1").power, top_speed(game)) == (2, 5)
    assert refusal(game, move("A2", 14, 10)) == "brikwars.robot.engine-size"
    play(game, order("A1", "drive", speed=1), END, END, order("A1", "drive", speed=2))
    assert at(game, "AV1") == (13, 10)
    assert all(game.battlefield.touching(unit, "AV1") for unit in ("A2", "A3", "A4"))


@pytest.mark.rule("brikwars.robot.engine-size")
def test_passengers_work_a_treadmill_until_they_are_told_to_stop():
    game = manned(fitting("ground"), fitting("place"), crew=("A1", "A2"), muscle=True)
    assert top_speed(game) == 2
    assert top_speed(play(game, order("A2", "stop-toiling"))) == 0


@pytest.mark.rule("brikwars.robot.transform")
def test_a_system_that_is_folded_away_is_no_backup():
    gear = fitting("ground"), fitting("hover")
    assert backups(profile(manned(*gear), "AV1"))
    assert not backups(profile(manned(*gear, fitting("shape", propulsion="ground")), "AV1"))


@pytest.mark.rule("brikwars.robot.engine-size")
def test_a_hauler_may_pick_the_cart_up():
    game = battle([fig(2, 2), fig(11.5, 10)])
    robot(game, 10, 10, mek(fitting("ground")), tl=2)
    play(game, order("A2", "toil", machine="AV1"), order("A2", "lift", load="AV1"))
    assert at(game, "AV1") == (11.5, 10)
