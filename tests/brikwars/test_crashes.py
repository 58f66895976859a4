"""Rough ground, water, track and crashes (§ 3.4, 4.2). The vehicles' figures are in `road_kit`."""

import math

import pytest

from tests.brikwars.garage import machine, vehicle
from tests.brikwars.kit import (
    END,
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
    state,
    transcript,
    unrolled,
    wall,
)
from tests.brikwars.road_kit import (
    LARGE,
    NO_CRITICALS,
    SMALL,
    go,
    marks,
    next_turn,
    pose,
    road,
    speed,
)
from wartable.engine import BadInput
from wartable.games.brikwars.driving.ground import HitGround
from wartable.games.brikwars.driving.overturning import Overturn
from wartable.games.brikwars.physics.shoving import Shove

ROOT = math.sqrt(0.5)
TALL = {"height": 11, "places": ["enclosed"]}
"""4.125", on a LARGE that is 4" wide."""
SWERVE = go(10, (0, 45), (2, 45, "harsh"))
JUMP, STAY = {"action": "jump"}, {"action": "stay"}


def run(game, *steps):
    game._machine.run(steps)
    return game


def logged(game, words):
    return any(words in line for line in transcript(game))


def kerb(height, **car):
    return road(speed=10, terrain=[box(13, 10, 14, 26, height=height)], car=car, dice=(5,) * 2)


@pytest.mark.rule("brikwars.move.vehicle-obstacles")
def test_a_quarter_of_the_wheel_is_free_and_a_half_is_at_half_speed():
    assert pose(play(kerb(0.5), go(10))) == (20, 18, 0)
    # A 2" vehicle is on a 1" kerb for 3".
    assert pose(play(kerb(1), go(10))) == (17, 18, 0)
    assert pose(play(kerb(1, wheel_height=4), go(10))) == (20, 18, 0)
    game = play(kerb(1.1), go(10))
    assert (pose(game), speed(game)) == ((12, 18, 0), 0)


@pytest.mark.rule("brikwars.move.vehicle-obstacles")
def test_it_is_stuck_on_what_its_chassis_does_not_clear_until_moved_off_or_that_is_gone():
    def stuck():
        game = kerb(2, wheel_height=4, clearance=1)
        assert "Gets stuck" in facts(game, go(10))
        return next_turn(play(game, go(10)))

    game = stuck()
    assert (pose(game), speed(game)) == ((12.99, 18, 0), 0)
    assert refusal(game, go(1)) == "brikwars.move.vehicle-obstacles"
    assert pose(play(run(game, Shove("AV1", 180, 1)), go(-2))) == (9.99, 18, 0)
    game = stuck()
    assert pose(play(run(game, *game.battlefield.remove("g1")), go(2))) == (14.99, 18, 0)
    assert speed(play(kerb(2, wheel_height=4, clearance=2), go(10))) == 10


@pytest.mark.rule("brikwars.move.slopes")
@pytest.mark.parametrize(
    ("flag", "downhill", "inches"), [("slope", 180, 8), ("steep", 180, 6), ("slope", 0, 12)]
)
def test_slopes_count_double_for_vehicles(flag, downhill, inches):
    game = road(speed=10, terrain=[box(5, 10, 35, 26, height=8, flags=[flag], downhill=downhill)])
    game.battlefield.relocate("AV1", (10, 18), game.battlefield.land.surface((10, 18), "AV1"))
    play(run(game), go(10))
    assert (pose(game), speed(game)) == ((10 + inches, 18, 0), 10)
    up = 5 + inches if downhill else 25 - inches
    assert machine(game, "AV1").z == pytest.approx(up / 10)


@pytest.mark.rule("brikwars.drive.surface")
def test_it_climbs_a_ramp_onto_a_plateau_and_falls_off_the_far_edge():
    ramp = box(12, 10, 16, 26, height=6, flags=["slope"], downhill=180)
    game = road(speed=10, terrain=[ramp, box(16, 10, 20, 26, height=6)], dice=(5, 5))
    play(game, go(10))
    assert (pose(game), machine(game, "AV1").z) == ((18, 18, 0), 2.25)
    assert "Falls" in facts(next_turn(game), go(6))
    play(game, go(6))
    assert (pose(game), machine(game, "AV1").z) == ((24, 18, 0), 0)
    assert logged(game, "3 Blox × 1 = 3 damage")


@pytest.mark.rule("brikwars.move.liquid", "brikwars.drive.surface")
def test_water_halves_its_speed_and_water_over_its_roof_kills_its_engine():
    def ford(depth):
        pond = box(14, 10, 30, 26, flags=["liquid"], depth=depth)
        return play(road(speed=10, terrain=[pond]), go(10))

    assert pose(ford(4)) == (17, 18, 0)
    game = ford(4.5)
    assert (pose(game), speed(game)) == ((14.01, 18, 0), 0)
    assert refusal(next_turn(game), go(-1)) == "brikwars.drive.surface"
    assert pose(play(run(game, Shove("AV1", 180, 1)), go(-1))) == (12.01, 18, 0)


@pytest.mark.rule("brikwars.boat.water")
def test_a_boat_pays_nothing_for_water_and_runs_aground_on_land():
    boat, lake = {"chassis": "boat"}, [box(2, 10, 25, 26, flags=["liquid"], depth=6)]
    assert refusal(road(car=boat), go(1)) == "brikwars.boat.water"
    game = play(road(speed=10, car=boat, terrain=lake, dice=(5, 5)), go(10))
    assert pose(game) == (20, 18, 0)
    play(next_turn(game), go(10))
    assert (pose(game), speed(game)) == ((24, 18, 0), 0)
    assert logged(game, "2 Blox × 2 = 4 damage")
    assert refusal(next_turn(game), go(-1)) == "brikwars.boat.water"
    assert pose(play(run(game, Shove("AV1", 180, 1)), go(-1))) == (22, 18, 0)


@pytest.mark.rule("brikwars.crash.ground")
@pytest.mark.parametrize(
    ("flags", "fate"), [([], "fine"), (["liquid"], "fine"), (["paved"], "dead")]
)
def test_dirt_and_water_weigh_two_and_paving_three(flags, fate):
    game = battle([fig(5, 5), fig(7, 7), fig(1, 1)], terrain=[box(3, 3, 8, 8, flags=flags)])
    assert state(run(game, HitGround("A1", 14)), "A1") == fate
    assert state(run(game, HitGround("A2", 15)), "A2") == "dead"


@pytest.mark.rule("brikwars.crash.impact")
def test_it_drives_on_less_its_knockback_through_what_it_destroys():
    # At a multiplier of 2, its 3 Blox kill the minifig, whose 1 Blok takes 2" of speed.
    game = road(speed=10, blue=[fig(16, 18), fig(47, 35)], car={"wheel_height": 4}, dice=(5, 5))
    assert "Damage Multiplier 2" in facts(game, go(10))["Runs into"].value
    play(game, go(10))
    assert (state(game, "B1"), state(game, "A1")) == ("dead", "fine")
    assert (pose(game), speed(game)) == ((18, 18, 0), 8)


@pytest.mark.rule("brikwars.crash.impact")
def test_a_wall_that_stands_stops_it_and_one_that_falls_does_not():
    def rammed(face):
        walls = [wall((15, 17), (15, 19))]
        return play(road(speed=10, walls=walls, dice=(face, 5, 5)), go(10))

    game = rammed(6)
    assert (pose(game), speed(game)) == ((14 - 1 / 6, 18, 0), 0)
    game = rammed(5)
    assert "w1" not in game.battlefield.terrain
    assert (pose(game), speed(game)) == ((16, 18, 0), 6)


@pytest.mark.rule("brikwars.crash.impact")
def test_a_crash_that_beats_its_armor_is_a_roll_on_the_vehicle_table():
    walls = [wall((15, 17), (15, 19), armor="20")]
    game = road(speed=10, walls=walls, rules=NO_CRITICALS, dice=(1, 1, 2))
    play(game, go(10))
    assert [dice for _, dice in rolls(game)] == [(10, 10), (20,)]
    assert state(game, "A1") == "fine"


@pytest.mark.rule("brikwars.object.collision-knockback", "brikwars.object.collision-speed")
def test_vehicles_that_collide_change_speed():
    game = road(speed=14, dice=(5,) * 4)
    vehicle(game, 16, 18, seat=1, facing=0, speed=8, **SMALL)
    play(game, go(14))
    assert logged(game, 'at 6": Damage Multiplier 1')
    assert logged(game, f'{machine(game, "AV1").name} is now going at 11"')
    assert speed(game, "BV1") == 11


@pytest.mark.rule("brikwars.blast.knockback")
def test_a_vehicle_is_shoved_as_a_rectangle():
    game = road({"length": 12, "width": 3}, walls=[wall((5, 21), (15, 21))])
    assert pose(run(game, Shove("AV1", 90, 5))) == (10, 20.5 - 1 / 6, 0)


@pytest.mark.rule("brikwars.crash.rollover")
def test_a_tall_vehicle_rolls_and_slides_a_whole_turn_on_its_old_course():
    game = road(LARGE, 10, car=TALL, dice=(2,))
    assert "rolls over" in facts(game, SWERVE)["Harsh Turn 1"].value
    play(game, SWERVE)
    assert (pose(game), speed(game)) == ((10 + 12 * ROOT, 18 + 12 * ROOT, 45), 0)
    assert refusal(next_turn(game), go(1)) == "brikwars.crash.righting"
    lower = road(LARGE, 10, car=TALL | {"height": 10}, dice=(2,))
    assert asked(play(lower, SWERVE)) == (0, "steer")


@pytest.mark.rule("brikwars.crash.rollover")
@pytest.mark.parametrize(("downhill", "rolled"), [(0, True), (180, False)])
def test_going_downhill_rolls_it(downhill, rolled):
    slope = box(1, 2, 47, 34, height=0.5, flags=["slope"], downhill=downhill)
    game = road(LARGE, 10, car={"places": ["enclosed"]}, terrain=[slope], dice=(2,))
    assert ("overturned" in marks(play(game, SWERVE))) == rolled


@pytest.mark.rule("brikwars.crash.rollover")
def test_a_boat_rolls_and_a_tumbling_vehicle_collides():
    lake = [box(2, 2, 46, 34, flags=["liquid"], depth=6)]
    game = road(speed=10, car={"chassis": "boat", "places": ["enclosed"]}, terrain=lake, dice=(2,))
    assert "overturned" in marks(play(game, go(10, (0, 45), (4, 45, "harsh"))))
    game = road(LARGE, 10, car=TALL, blue=[fig(17, 25), fig(47, 35)], dice=(2, *(5,) * 8))
    assert state(play(game, SWERVE), "B1") == "dead"


@pytest.mark.rule("brikwars.crash.trip")
@pytest.mark.parametrize(("swing", "rolled"), [(45, True), (44, False)])
def test_skidding_sideways_into_a_blok_rolls_it(swing, rolled):
    car = {"places": ["enclosed"], "wheel_height": 4}
    game = road(LARGE, 4, car=car, objects=[{"at": [15, 18]}])
    assert ("overturned" in marks(play(game, go(4, (0, swing, "skid"))))) == rolled


@pytest.mark.rule("brikwars.crash.crushed")
def test_those_in_open_places_are_crushed_unless_they_jump_clear_on_a_three():
    def rolling(*dice):
        car = {"height": 11, "crew": ["A1", "A2"], "places": ["open", "slitted"]}
        game = play(road(LARGE, 10, red=[fig(3, 3)], car=car, dice=(2, *dice)), SWERVE)
        assert asked(game) == (0, "rollover")
        return game

    game = rolling(3)
    assert facts(game, JUMP)["Jumps clear"].chance == pytest.approx(4 / 6)
    play(game, JUMP)
    assert logged(game, "2 Blox × 2 = 4 damage")
    assert game.battlefield.carrier("A1") == ""
    for game in (play(rolling(2, *(5,) * 4), JUMP), play(rolling(*(5,) * 4), STAY)):
        assert logged(game, "6 Blox × 2 = 12")
        assert (state(game, "A1"), state(game, "A2")) == ("dead", "fine")


@pytest.mark.rule("brikwars.crash.righting")
def test_units_that_could_lift_it_right_it_in_a_full_turn():
    game = run(road(red=[fig(10, 16.4), fig(10, 19.6)]), Overturn("AV1"))
    right = order("A2", "right", vehicle="AV1")
    assert refusal(game, right | {"helpers": []}) == "brikwars.object.team-up"
    assert refusal(run(road(red=[fig(10, 16.4)]), Overturn("AV1")), right) == (
        "brikwars.crash.righting"
    )
    play(game, right)
    assert {refusal(game, order(each, "face", facing=0)) for each in ("A2", "A3")} == {
        "brikwars.turn.activation"
    }
    assert pose(play(game, go(3))) == (13, 18, 0)


def train(speed, *lines, **more):
    car = {"chassis": "train", "places": ["enclosed"]}
    return road(speed=speed, car=car, tracks=[{"points": each} for each in lines], **more)


@pytest.mark.rule("brikwars.drive.train", "brikwars.drive.controlled-skid")
def test_a_train_follows_its_track_and_its_driver_picks_the_branch():
    lines = [[2, 18], [14, 18], [40, 18]], [[14, 18], [26, 27]]
    assert refusal(train(0, [[2, 5], [40, 5]]), go(1)) == "brikwars.drive.train"
    assert refusal(train(9, *lines), go(9, (0, 45, "skid"))) == "brikwars.drive.inertia"
    assert pose(play(train(9, *lines), go(9))) == (19, 18, 0)
    assert pose(play(train(0, *lines), go(-3))) == (7, 18, 0)
    game = play(train(9, *lines), go(9, steer="toward", to=[30, 30]))
    assert (at(game, "AV1"), rolls(game)) == ((18, 21), [])


@pytest.mark.rule("brikwars.drive.train")
def test_a_tight_bend_is_a_harsh_turn_and_a_tighter_one_rolls_a_fast_train():
    def bend(before, speed, *dice):
        line = [[2, 18], [14 - before, 18], [14, 18], [24, 28]]
        return play(train(speed, line, dice=dice), go(speed))

    assert rolls(bend(8, 9)) == []
    game = bend(5, 9, 3)
    assert (pose(game), unrolled(game)) == ((14 + 5 * ROOT, 18 + 5 * ROOT, 45), [])
    for game in (bend(5, 9, 2), bend(3, 9)):
        assert (pose(game), "overturned" in marks(game)) == ((23, 18, 0), True)
    assert "overturned" in marks(bend(1, 5))
    assert pose(bend(1, 4.5)) == (14 + ROOT / 2, 18 + ROOT / 2, 45)


@pytest.mark.rule("brikwars.drive.train")
def test_the_end_of_the_track_stops_a_slow_train_and_rolls_a_fast_one():
    game = play(train(4, [[2, 18], [13, 18]]), go(4))
    assert (pose(game), speed(game), marks(game) & {"overturned"}) == ((13, 18, 0), 0, set())
    assert "overturned" in marks(play(train(5, [[2, 18], [13, 18]]), END))


def test_track_must_lie_on_the_table():
    with pytest.raises(BadInput, match="track 1"):
        train(0, [[2, 18], [60, 18]])
