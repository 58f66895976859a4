"""Clauses of the rules for machines that the topic tests pass over."""

import math
from random import Random

import pytest

from tests.brikwars.armies import army, deployed, mustered, trooper
from tests.brikwars.garage import drive, machine
from tests.brikwars.kit import (
    alter,
    asked,
    at,
    battle,
    box,
    fig,
    play,
    profile,
    refusal,
    said,
    script,
    transcript,
)
from tests.brikwars.road_kit import LARGE, ZERO, go, pose, road
from tests.brikwars.robot_kit import afflict
from tests.brikwars.test_ker_pow_parts import struck
from tests.brikwars.test_mechanix import SALVAGE, held, scrapyard
from tests.brikwars.test_robot_legs import VECTORS, jump, walker
from tests.brikwars.test_setvia import CONSOLE, fielded, gun, minds, robot
from tests.brikwars.test_vehicle_deployment import park
from tests.brikwars.test_vehicle_design import design
from tests.brikwars.test_vehicle_quirks import seen_by
from wartable.forces import force_from_data
from wartable.games.brikwars import TITLE
from wartable.games.brikwars.armory import workshop
from wartable.games.brikwars.army.staging import staged
from wartable.games.brikwars.designs import Design
from wartable.games.brikwars.kerpow.stunning import StunnedMachine
from wartable.games.brikwars.pieces import Mark
from wartable.games.brikwars.trades.jalopies import yard_for

RULES = TITLE.tables.resolve()
FOE = army(trooper())


@pytest.mark.rule("brikwars.drive.speed")
@pytest.mark.parametrize("chassis", ["flyer", "hover"])
def test_a_flyer_that_cannot_start_in_the_air_starts_at_rest(chassis):
    game = mustered(army(design(chassis, carries=[trooper()])), FOE)
    stripped = [it for it in machine(game, "AV1").gear if it.kind == "controls"]
    alter(game, "AV1", gear=tuple(stripped))
    assert refusal(game, park("AV1", 5, 5, speed=1)) == "brikwars.drive.speed"
    assert machine(play(game, park("AV1", 5, 5)), "AV1").at == (5, 5)


@pytest.mark.rule("brikwars.vehicle.modifications-shown")
@pytest.mark.parametrize(
    ("ford", "shown"), [((0, 6.5), True), ((7.5, 20), True), ((15, 20), False)]
)
def test_low_torque_shows_on_setting_off_from_water_or_arriving_in_it(ford, shown):
    water = box(ford[0], 0, ford[1], 12, flags=["liquid"], depth=1)
    lemon = army(design("ground", 6, 4, "low torque", carries=[trooper()]))
    game = deployed(play(mustered(lemon, FOE, terrain=[water]), park("AV1", 6, 5, speed=7)))
    assert seen_by(game, 1) == set()
    assert ("low-torque" in seen_by(play(game, go(7)), 1)) == shown


@pytest.mark.rule("brikwars.vehicle.improvements")
def test_a_modification_needs_no_teklevel_and_has_no_price_of_its_own():
    stock = workshop(RULES)
    for key in ("low-torque", "light-armor", "decreased-handling", "luxury-edition"):
        assert (stock[key].tl, stock[key].cp) == (0, 0)


@pytest.mark.rule("brikwars.vehicle.top-speed")
@pytest.mark.parametrize(
    ("build", "driven"), [({}, True), ({"engine": False}, False), ({"propulsion": None}, False)]
)
def test_a_vehicle_moves_only_with_both_power_and_propulsion(build, driven):
    assert drive(road(car=build), "AV1").driven == driven


@pytest.mark.rule("brikwars.damage.stunned")
def test_a_stunned_vehicle_has_half_its_power_and_speed():
    game = road()
    game.battlefield.mark("AV1", Mark(StunnedMachine.name, amount=1))
    assert (profile(game, "AV1").power, drive(game, "AV1").top_speed) == (2, 7)


@pytest.mark.rule("brikwars.damage.stunned")
def test_a_limping_robot_that_is_stunned_has_half_the_speed_that_was_left():
    game = afflict(walker(), "AV1", "Leg 1", "limp")
    limping = drive(game, "AV1").top_speed
    game.battlefield.mark("AV1", Mark(StunnedMachine.name, amount=1))
    assert 0 < limping < 18
    assert drive(game, "AV1").top_speed == limping / 2


@pytest.mark.rule("brikwars.vehicle.places")
def test_a_rider_is_fixed_to_its_place():
    game = road(red=[fig(3, 3)])
    assert (profile(game, "A1").nailed, profile(game, "A2").nailed) == (True, False)


@pytest.mark.rule("brikwars.specialty.salvage-result")
@pytest.mark.parametrize(("engine", "left"), [(True, ["engine"]), (False, [])])
def test_half_of_two_components_is_one_and_half_of_one_is_none(engine, left):
    game, pile = scrapyard(engine=engine, propulsion=None)
    play(script(game, 4, 1), SALVAGE)
    assert held(game, pile) == ["salvaged-chassis", *left]
    assert said(game, "turns out to hold: Chassis")


def test_a_random_field_digs_a_canal_six_inches_wide_for_a_boat():
    sides = [{"zone": box(x, 0, x + 12, 36)["corners"]} for x in (0, 36)]
    armies = [force_from_data(it) for it in (army(design("boat"), trooper()), FOE)]
    field, kept = staged(Random(1), RULES, {"sides": sides}, armies)
    (canal,) = field["terrain"]
    corners = canal["corners"]
    assert math.dist(corners[0], corners[-1]) == pytest.approx(6)
    assert kept == armies


@pytest.mark.rule("brikwars.drive.harsh-turn")
@pytest.mark.parametrize(("straight", "steers"), [(7.5, True), (8, False)])
def test_a_skid_leaves_the_driver_whatever_is_left_of_the_move(straight, steers):
    game = play(road(LARGE, 10, dice=(2,)), go(10, (straight, 45), (2, 45, "harsh")))
    assert (asked(game) == (0, "steer")) == steers


@pytest.mark.rule("brikwars.drive.inertia")
@pytest.mark.parametrize("way", [-1, 1])
def test_one_turn_is_at_most_a_full_circle(way):
    game = road(rules=ZERO)
    assert refusal(game, go(4, (0, way * 361))) == "brikwars.drive.inertia"
    assert pose(play(game, go(4, (0, way * 360)))) == (14, 18, 0)


@pytest.mark.rule("brikwars.vehicle.spares")
def test_the_log_names_the_backup_that_takes_over():
    game = struck("treads", 4, chassis="treaded", gear=["stilts"])
    assert sum("carries on with its backup" in line for line in transcript(game)) == 1
    assert said(game, "carries on with its backup: Stilts.")


@pytest.mark.rule("brikwars.robot.jump")
def test_a_robot_jumps_simply_only_where_vectors_are_not_in_use():
    assert at(play(walker(), jump(12)), "AV1") == (12, 10)
    assert refusal(walker(rules=VECTORS), jump(12))


@pytest.mark.rule("brikwars.civ-setvia.robot-console")
def test_a_console_knows_only_its_own_weapon():
    game = fielded(robot(gun(), gun("gyro rifle", console=True)))
    (console,) = minds(game, CONSOLE)
    assert {mode.gear.key for mode in profile(game, console).modes} == {"gyro-rifle"}


@pytest.mark.rule("brikwars.specialty.salvage-result")
@pytest.mark.parametrize(("bystander", "east"), [(12.6, True), (12.4, False)])
def test_a_jalopy_is_built_alongside_its_pile_where_its_whole_length_fits(bystander, east):
    # It is 4 inches by 2, so east of the pile it would reach from y = 8 to y = 12.
    game = battle([fig(11.5, bystander)], objects=[{"at": [10, 10], "mass": 1, "radius": 0.5}])
    place, facing = yard_for(game.battlefield, "o1", Design("ground", 12, 6))
    assert math.dist(place, (10, 10)) == pytest.approx(1.5, abs=0.02)
    assert (facing == 90) == east
