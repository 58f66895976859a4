"""What a vehicle meets between the two ends of its move."""

import pytest

from tests.brikwars.garage import vehicle
from tests.brikwars.kit import (
    END,
    asked,
    attack,
    battle,
    box,
    facts,
    fig,
    order,
    play,
    refresh,
    refusal,
    script,
    state,
)
from tests.brikwars.pyro import alight, kindle, level, thrown
from tests.brikwars.road_kit import NO_CRITICALS, go, pose, road
from wartable.games.brikwars.crew.aboard import embark
from wartable.games.brikwars.pieces import Thing

HEAT, CONTACT = "brikwars.fire.heat", "brikwars.fire.contact"


def bale(game, x, y):
    """It is too light to be an obstacle. A Small vehicle's side passes at y = 19."""
    thing = Thing("bush", "Bale", (x, y), radius=0.25, height=1, mass=0, flammable=True)
    return game.battlefield.add(thing)


@pytest.mark.rule("brikwars.fire.heat")
def test_its_crew_take_the_hottest_flames_that_it_passes():
    game = road(speed=14, rules=NO_CRITICALS)
    alight(game, bale(game, 17, 20.5), 3)  # The driver passes 1¾" from it: one level less.
    assert "2d6" in facts(game, go(14))["Flames"].value
    play(script(game, 5, 5), go(14))
    assert (thrown(game, "Damage Roll"), state(game, "A1")) == ([(6, 6)], "dead")
    assert pose(game) == (24, 18, 0)  # His body goes over the side, and not under the wheels.


@pytest.mark.rule("brikwars.fire.contact")
def test_it_catches_from_a_fire_that_it_brushes():
    game = road(speed=14, car={"crew": (), "places": 1})
    alight(game, bale(game, 17, 19.5), 1)
    play(script(game, 6), END)
    assert (thrown(game, "catching fire"), level(game, "AV1")) == ([(6,)], 1)


@pytest.mark.rule("brikwars.fire.contact")
def test_a_burning_vehicle_lights_what_it_brushes():
    game = road(speed=14, rules=NO_CRITICALS)
    hay = bale(game, 17, 19.5)
    play(script(alight(game, "AV1", 1), 2, 6), go(14))
    assert level(game, hay) == 1


@pytest.mark.rule("brikwars.fire.extinguish")
@pytest.mark.parametrize(
    ("chassis", "brix", "burns"), [("ground", 1, 1), ("ground", 5, 0), ("boat", 12, 1)]
)
def test_water_puts_its_fire_out_only_by_covering_it(chassis, brix, burns):
    water = box(2, 10, 30, 26, flags=["liquid"], depth=brix)
    game = road(terrain=[water], car={"chassis": chassis})
    assert level(kindle(game, "AV1"), "AV1") == burns


@pytest.mark.rule("brikwars.attack.opportunity")
def test_running_something_down_does_not_hide_the_rest_of_the_move():
    blue = [fig(12, 18), fig(22, 24, "gyro-pistol", facing=270)]
    game = play(script(road(speed=14, blue=blue, rules=NO_CRITICALS), *[5] * 12), go(14))
    assert asked(game) == (1, "opportunity")
    assert play(game, {"action": "hold"}).battlefield.place("AV1")[0] > 18


@pytest.mark.rule("brikwars.drive.passenger-fire")
def test_an_enemy_aboard_who_attacked_in_his_own_turn_does_not_stop_it_being_driven():
    game = battle([fig(1, 1), fig(6, 18)], [fig(40, 2, "gyro-pistol")])
    car = vehicle(game, 10, 18, crew="A1", places=2, facing=180)
    embark(game.battlefield, "B1", car)
    play(script(game, 1), END, attack("B1", "gyro-pistol", "A2"), END, go(-3))
    assert pose(game) == (13, 18, 180)


@pytest.mark.rule("brikwars.drive.boarding")
def test_there_is_no_driving_aboard_what_is_overhead():
    game = road()
    ferry = vehicle(game, 16, 18, chassis="hover", length=12, width=8)
    game.battlefield.change(ferry, aloft=True, z=2.25)
    assert refusal(refresh(game), order("A1", "drive-aboard")) == "brikwars.drive.boarding"
