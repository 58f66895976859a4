"""Vehicles in tow, and whole trains of them.

AV1 is a Medium truck at (10, 18), 4" by 1⅓", of Power 6. AV2, behind it at (6.75, 18), is a Small
cart, 2" by 2⅔", of Power 4 and Mass 3, so it sticks out ⅔" on each side.
"""

import pytest

from tests.brikwars.garage import component, drive, machine, vehicle
from tests.brikwars.kit import (
    END,
    at,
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
    transcript,
)
from tests.brikwars.road_kit import NO_CRITICALS, go, speed
from wartable.engine import BadInput
from wartable.engine.pieces import flatten, plain
from wartable.games.brikwars import TITLE
from wartable.games.brikwars.belongings import mark_item
from wartable.games.brikwars.crew.aboard import embark, release
from wartable.games.brikwars.crew.towing import hitch
from wartable.games.brikwars.driving.speed import set_speed, speed_of
from wartable.games.brikwars.kerpow.states import DISABLED
from wartable.games.brikwars.physics.collisions import Collide, crash
from wartable.games.brikwars.physics.motion import Motion
from wartable.games.brikwars.pieces import Mark

TOWING, IMPACT = "brikwars.vehicle.towing", "brikwars.crash.impact"


def rig(*red, blue=(), crew=(), **start):
    game = battle([fig(1, 1), *red], [*blue, fig(47, 35)], rules=NO_CRITICALS, **start)
    vehicle(game, 10, 18, length=12, width=4, wings=12, crew="A1")
    vehicle(game, 6.75, 18, length=6, width=8, crew=crew)
    hitch(game.battlefield, "AV2", "AV1")
    return refresh(game)


@pytest.mark.rule("brikwars.vehicle.towing")
@pytest.mark.rule("brikwars.crash.impact")
def test_a_trailer_hits_a_gatepost_that_its_tractor_clears():
    game = rig(terrain=[box(10.75, 19, 12, 20, height=6, name="Gatepost")])
    assert "Gatepost" in facts(game, go(4))["Its trailer runs into"].value
    play(game, go(4))
    # Its bow is at 7.75, so it goes 3". Under 5" a turn that is only a bump.
    assert game.battlefield.place("AV2") == pytest.approx((9.75, 18), abs=0.01)
    assert game.battlefield.place("AV1") == pytest.approx((13, 18), abs=0.01)
    assert speed(game) == 0


@pytest.mark.rule("brikwars.vehicle.towing")
@pytest.mark.rule("brikwars.crash.impact")
def test_a_trailer_runs_a_minifig_down_and_its_tractor_takes_the_knockback():
    game = rig(blue=[fig(10.25, 19.5)])
    script(game, *[5] * 12)
    play(game, go(6))
    assert any("AV2" in line and 'hits B1 Trooper at 6"' in line for line in _plain(game))
    # 1 Blok at a Damage Multiplier of 1 takes 1" off its speed.
    assert (speed(game), speed_of(game.battlefield, "AV2")) == (5, 0)
    assert state(game, "B1") != "fine" or at(game, "B1") != (10.25, 19.5)


def _plain(game):
    return [line.replace("″", '"') for line in transcript(game)]


@pytest.mark.rule("brikwars.vehicle.towing")
def test_a_trailer_is_backed_into_a_wall():
    game = play(rig(terrain=[box(3, 14, 4.75, 22, height=6)]), go(-3))
    assert game.battlefield.place("AV2") == pytest.approx((5.75, 18), abs=0.01)


@pytest.mark.rule("brikwars.vehicle.towing")
def test_a_trailer_cuts_a_corner_and_follows_up_a_ramp():
    game = play(rig(), go(6, (0, 45)))
    assert 0 < machine(game, "AV2").facing < 45
    ramp = box(12, 12, 16, 24, height=2, flags=["slope"], downhill=180)
    game = rig(terrain=[ramp, box(16, 12, 40, 24, height=2)])
    play(game, go(6), END, END, go(12))
    assert (machine(game, "AV2").z, speed(game)) == (0.75, 12)


@pytest.mark.rule("brikwars.vehicle.towing")
@pytest.mark.rule("brikwars.object.collision-speed")
def test_a_trailer_that_is_hit_is_going_at_the_speed_of_its_tractor():
    game = rig()
    field, chaser = game.battlefield, vehicle(game, 4.75, 18, speed=14)
    set_speed(field, "AV1", 8)
    assert crash(field, chaser, "AV2", Motion(0, 14)).speed == 6
    script(game, *[5] * 12)._machine.run([Collide(chaser, "AV2", Motion(0, 14))])
    assert (speed_of(field, "AV2"), at(game, "AV2")) == (0, (6.75, 18))


@pytest.mark.rule("brikwars.vehicle.towing")
def test_every_vehicle_of_a_train_or_on_its_decks_costs_its_power():
    game = rig()
    field, bike = game.battlefield, vehicle(game, 4.8, 18, length=4, width=2)
    hitch(field, bike, "AV2")
    assert drive(game, "AV1").penalty == 4 + 2
    embark(field, scooter := vehicle(game, 30, 30, length=2, width=2), bike)
    assert drive(game, "AV1").penalty == 4 + 2 + 2
    release(field, scooter)
    field.remove(bike)
    assert drive(game, "AV1").penalty == 4


@pytest.mark.rule("brikwars.vehicle.overload")
def test_load_on_a_trailer_can_break_its_tractor():
    game = rig(fig(4.8, 19))
    field = game.battlefield
    vehicle(game, 4.8, 18, length=4, width=2)
    for _ in range(5):  # With these it has Speed 12 less (4 + 10 - 6), which is the least allowed.
        embark(field, vehicle(game, 30, 30, length=2, width=2), "AV1")
    hitching = order("A2", "hitch", trailer="AV3", tractor="AV2")
    assert "AV1" in facts(refresh(game), hitching)["Overload"].value
    assert not drive(play(game, hitching), "AV1").propelled


@pytest.mark.rule("brikwars.vehicle.towing")
def test_a_dead_engine_makes_a_vehicle_no_lighter():
    game = rig()
    field, wreck = game.battlefield, vehicle(game, 30, 30)
    mark_item(field, wreck, component(game, wreck, "engine"), Mark(DISABLED))
    embark(field, wreck, "AV1")
    assert drive(game, "AV1").penalty == 4 + 4


@pytest.mark.rule("brikwars.drive.passenger-fire")
def test_there_is_no_driving_once_somebody_has_fired_from_the_trailer():
    game = rig(fig(1, 3, "gyro-pistol"), blue=[fig(6.75, 23)], crew="A2")
    game.battlefield.change("A2", facing=90)
    play(script(refresh(game), 1), attack("A2", "gyro-pistol", "B1"))
    assert refusal(game, go(4)) == "brikwars.drive.passenger-fire"


@pytest.mark.parametrize("trait", ["towed", "aboard"])
def test_a_record_whose_vehicles_haul_each_other_is_refused(trait):
    game = rig()
    game.battlefield.mark("AV1", Mark(trait, "AV2", turns=-1))
    pieces = plain(flatten(game.battlefield))
    with pytest.raises(BadInput, match="in a circle"):
        TITLE.restore(game.record.setup, pieces)
