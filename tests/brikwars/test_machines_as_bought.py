"""Rare events, reached as a player would: from a force file and a scenario, by answers alone."""

import pytest

from tests.brikwars.armies import broken, made
from tests.brikwars.base_kit import cited, fixture
from tests.brikwars.estate import fit, house
from tests.brikwars.garage import component, machine
from tests.brikwars.kit import END, attack, battle, fig, order, play, said, script, state
from wartable.games.brikwars.pieces import STORY

HIT = 6
IDLE = fig(2, 34)
TRACKED = {"brikwars.flyer.altitude.tracked": True}


def bought(x, y, chassis, *gear, crew=(), **spec):
    """A legal vehicle with a Pilot at its controls."""
    aboard = [{"type": "pilot"}, *crew]
    figure = fig(x, y, *gear, type=chassis, carries=aboard, spec=spec)
    assert not broken(figure["entry"])
    return figure


def catapult(*gear, crew=()):
    """Medium, with a Speed of 12 and 6 inches of Cargo Capacity, so it is left with 6."""
    return bought(10, 10, "ground", "mk1 mass driver", *gear, crew=crew, length=10, width=6)


def load(game, unit, payload):
    driver = component(game, "AV1", "mass-driver").id
    return play(game, order(unit, "load-payload", weapon=driver, payload=payload))


@pytest.mark.rule("brikwars.siege.driver-launch")
@pytest.mark.rule("brikwars.equipment.parachute")
def test_a_passenger_climbs_into_a_mass_driver_and_floats_down_behind_the_enemy():
    jumper = {"type": "trooper", "gear": ["parachute"]}
    game = load(battle([catapult("place", crew=[jumper]), IDLE]), "A2", "A2")
    play(script(game, HIT), attack("A1", "mk1-mass-driver", (28, 10)))
    assert (state(game, "A2"), game.battlefield.place("A2")) == ("fine", (28, 10))


@pytest.mark.rule("brikwars.siege.driver-damage")
@pytest.mark.rule("brikwars.siege.driver-reset")
def test_a_passenger_with_no_parachute_is_as_good_as_a_boulder():
    game = battle([catapult("place", crew=[{"type": "trooper"}]), IDLE], [fig(25, 10), fig(45, 30)])
    play(script(load(game, "A2", "A2"), HIT, 2, 2), attack("A1", "mk1-mass-driver", "B1"))
    assert (state(game, "A2"), state(game, "B1")) == ("dead", "dead")  # 2 times 5 against AV 5.


@pytest.mark.rule("brikwars.siege.driver-overload")
def test_two_blox_burn_out_a_mass_driver_that_takes_one():
    crate = {"at": [10, 12.6], "kind": "crate", "mass": 2, "radius": 0.4}
    game = battle([catapult(), fig(10, 11.6), IDLE], objects=[crate])
    name = fixture(game, "crate")
    load(play(game, order("A2", "lift", load=name)), "A2", name)
    assert said(play(game, attack("A1", "mk1-mass-driver", (28, 10))), "it burns out!")


@pytest.mark.rule("brikwars.vehicle.overload")
def test_a_trailer_too_many_breaks_the_wheels():
    cart = fig(7.4, 10, type="ground", spec={"length": 4, "width": 2})
    game = battle([catapult("mk1 mortar"), cart, IDLE])  # 4 inches are left, and the cart is 2.
    assert said(play(game, order("A1", "hitch", trailer="AV2", tractor="AV1")), "end of its Wheels")


@pytest.mark.rule("brikwars.flyer.hover")
@pytest.mark.rule("brikwars.flyer.attack-pitch")
def test_a_gunship_climbs_two_stories_and_loses_one_by_firing_down():
    game = battle([bought(10, 10, "hover", "gyro rifle"), IDLE], [fig(25, 10)], rules=TRACKED)
    assert not machine(play(game, order("A1", "drive", flight="land", speed=0)), "AV1").aloft
    play(game, END, END, order("A1", "drive", flight="take-off", speed=0), END, END)
    play(game, order("A1", "drive", flight="climb", speed=0))
    assert machine(game, "AV1").z == 2 * STORY
    play(script(game, 1, 1), attack("A1", "mounted-gyro-rifle", "B1"))
    assert machine(game, "AV1").z == STORY


@pytest.mark.rule("brikwars.flyer.emergency-landing")
def test_a_hover_flyer_that_is_shot_in_the_gears_comes_down_in_one_piece():
    game = battle([bought(10, 10, "hover"), IDLE], [fig(25, 10, "gyro rifle"), fig(45, 30)])
    assert machine(play(game, END), "AV1").aloft
    play(script(game, 5, 4, 4, 12), attack("B1", "gyro-rifle", "AV1"))  # 4 + 3 against 4 + 2.
    play(script(game, 2), {"action": "vehicle", "part": 0}, END)  # The Pilot's 1d6+2 makes UR 4.
    assert "brikwars.flyer.emergency-landing" in cited(game)
    assert (machine(game, "AV1").aloft, state(game, "A1")) == (False, "fine")


@pytest.mark.rule("brikwars.flyer.arrester")
def test_a_flyer_is_stopped_by_a_wire_in_half_the_length():
    strip = house(fit("arrester", y=-10), at=(12, 20), owner=1)
    game = battle([bought(10, 10, "flyer", length=4, width=2), IDLE], buildings=[strip])
    play(game, order("A1", "drive", flight="land", speed=10))
    assert machine(game, "AV1").at == pytest.approx((10 + 4 * 2 / 2, 10))  # Class Number 2.


@pytest.mark.rule("brikwars.ker-pow.subsystem-explosive")
def test_a_rifle_sets_off_a_missile_on_its_rack():
    game = battle([fig(10, 10, "gyro rifle"), IDLE], [bought(25, 10, "ground", "mk1 missile")])
    rack = component(game, "BV1", "warhead").id
    play(script(game, 4, 5, 1, 2, 2, 6, *[2] * 12), attack("A1", "gyro-rifle", "BV1"))
    play(game, {"action": "subsystem", "part": rack})  # 5 + 3 against 3 + 4, and 2 + 1 is result 3.
    assert said(game, "The MkI Missile goes off")


@pytest.mark.rule("brikwars.base.console")
def test_a_raider_takes_a_gun_by_its_console_and_fires_it():
    gun = made("mk1 laser", x=6, console=True)
    fort = house(fit("door", x=3), fit("computer bank"), gun, owner=2)
    game = battle([fig(26, 21.2), IDLE], [fig(40, 20), fig(45, 30)], buildings=[fort])
    play(game, order("A1", "capture", computer=fixture(game, "gun")), END, END)
    assert state(play(script(game, 4, 4), attack("A1", "mk1-laser", "B1")), "B1") == "dead"


@pytest.mark.rule("brikwars.base.generator-explodes")
def test_a_generator_of_one_power_is_shot_and_blows_up():
    plant = house(fit("generator", power=1, x=1), type="emplacement", length=6, width=6, height=1)
    game = battle([fig(30, 20, "gyro rifle"), IDLE], buildings=[plant])
    play(script(game, 4, 4, 3, *[2] * 200), attack("A1", "gyro-rifle", fixture(game, "generator")))
    assert "brikwars.base.generator-explodes" in cited(game)
