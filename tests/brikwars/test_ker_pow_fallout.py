"""Ker-Pow results on equipment, and where what comes off a vehicle ends up."""

import pytest

from tests.brikwars.estate import house
from tests.brikwars.garage import drive, machine, part, vehicle
from tests.brikwars.ker_pow_kit import CAR, lying, range_with, repairs, run, suffer
from tests.brikwars.kit import END, fig, play, script, state
from wartable.games.brikwars.crew.aboard import embark
from wartable.games.brikwars.crew.load import Strain
from wartable.games.brikwars.crew.towing import untowable
from wartable.games.brikwars.driving.overturning import Overturn
from wartable.games.brikwars.pieces import Perch, Thing
from wartable.games.brikwars.siege import stock
from wartable.games.brikwars.siege.devices import cloaked, scanned_by
from wartable.games.brikwars.siege.ramming import Bulwark
from wartable.games.brikwars.strikes import Harm

DAMAGED = "brikwars.ker-pow.subsystem-damaged"


def garage(*gear, **more):
    """The vehicle and A2 are on the floor of a building, and A3 is on its roof, above A2."""
    red, hall = [fig(2, 2), fig(26, 18), fig(2, 6)], house(at=(24, 18), length=12, width=12)
    game = range_with(*gear, red=[*red, fig(2, 4)], start={"buildings": [hall]}, **more)
    field = game.battlefield
    field.relocate("A3", (26, 18), field.land.surface((26, 18)))
    field.relocate("A2", (26, 18), 0)
    field.relocate(CAR, (24, 18), 0)
    return game


@pytest.mark.rule("brikwars.ker-pow.subsystem-damaged")
def test_result_3_halves_the_reach_of_a_scanner():
    game = range_with(part(stock.SCANNER, changes={"units": 2}), red=[fig(20, 18), fig(16, 18)])
    assert [scanned_by(game.battlefield, each) for each in ("A1", "A2")] == [[CAR], [CAR]]
    suffer(game, 3, table="subsystem", part=stock.SCANNER)
    assert [scanned_by(game.battlefield, each) for each in ("A1", "A2")] == [[CAR], []]


@pytest.mark.rule("brikwars.ker-pow.subsystem-damaged")
@pytest.mark.parametrize(("units", "hidden"), [(6, True), (5, False)])
def test_result_3_halves_a_cloak_which_must_still_cover_three_blox(units, hidden):
    game = range_with(part(stock.VEHICLE_CLOAK, changes={"units": units, "packs": 9}))
    assert cloaked(game.battlefield, CAR)
    suffer(game, 3, table="subsystem", part=stock.VEHICLE_CLOAK)
    assert cloaked(game.battlefield, CAR) == hidden


@pytest.mark.rule("brikwars.ker-pow.subsystem-damaged")
def test_result_3_halves_a_shield():
    game = range_with(part("mounted-shield", changes={"scale": 2}))
    blow = Harm(CAR, (), "A test", DAMAGED, 0, at=(2, 18))
    (whole,) = Bulwark().armor_modifiers(game.battlefield, blow)
    suffer(game, 3, table="subsystem", part="mounted-shield")
    (dented,) = Bulwark().armor_modifiers(game.battlefield, blow)
    assert dented.value == whole.value // 2 > 0


@pytest.mark.rule("brikwars.ker-pow.subsystem-disabled")
def test_disabled_recovery_gear_tows_no_wreck():
    game = range_with("recovery-vehicle")
    wreck = vehicle(game, 30, 30, length=12, engine=False)
    assert not untowable(game.battlefield, wreck, CAR)
    suffer(game, 4, table="subsystem", part="recovery-vehicle")
    assert untowable(game.battlefield, wreck, CAR)


@pytest.mark.rule("brikwars.ker-pow.engine-ejected")
def test_an_engine_ejected_indoors_comes_down_indoors():
    game = play(script(suffer(garage(), 16), 2, 5), END)
    assert [each.value for each in game.decision.actions[0].params[0].options] == ["A2"]
    play(game, {"action": "ground", "heading": 0})
    assert game.battlefield.things[lying(game)["engine"]].z == 0
    assert (state(game, "A2"), state(game, "A3")) == ("dead", "fine")


@pytest.mark.rule("brikwars.ker-pow.engine-ejected")
def test_an_engine_ejected_outdoors_lands_on_a_roof_and_misses_whoever_is_under_it():
    game = range_with(red=[fig(2, 2), fig(30, 18)], start={"buildings": [house(at=(30, 18))]})
    game.battlefield.change("A2", z=0)
    play(script(suffer(game, 16), 6), END, {"action": "ground", "heading": 0})
    assert game.battlefield.things[lying(game)["engine"]].z > 2
    assert state(game, "A2") == "fine"


@pytest.mark.rule("brikwars.ker-pow.weapon-off")
def test_a_bomb_that_falls_off_indoors_goes_off_on_the_floor():
    game = suffer(garage("mk1-siege-bomb", blue=0), 10)
    play(script(game, 6, *[6] * 400), {"action": "drop", "side": 0})
    assert (state(game, "A2"), state(game, "A3")) == ("dead", "fine")


def test_spots_on_different_stories_are_different():
    cellar, attic = Perch.of((3, 4), -2.25), Perch.of((3, 4), 2.25)
    assert len({cellar, attic, (3, 4), Perch.of((3, 4), 2.25)}) == 3
    assert (cellar != attic, attic != (3, 4), attic != Perch.of((3, 4), 2.25)) == (
        True,
        True,
        False,
    )


@pytest.mark.rule("brikwars.crash.rollover")
def test_deck_cargo_falls_off_a_vehicle_that_overturns():
    game = range_with()
    crate = game.battlefield.add(Thing("blok", "Crate", (0, 0), mass=1, height=0.4))
    embark(game.battlefield, crate, CAR)
    run(game, Overturn(CAR))
    assert (game.battlefield.carrier(crate), machine(game, crate).z) == ("", 0)


@pytest.mark.rule("brikwars.vehicle.overload")
def test_wheels_that_give_way_can_be_replaced():
    game = range_with()
    embark(game.battlefield, game.battlefield.add(Thing("blok", "Anvil", (0, 0), mass=99)), CAR)
    assert repairs(run(game, Strain(CAR, 14))) == [14]


@pytest.mark.rule("brikwars.ker-pow.subsystem-damaged")
@pytest.mark.rule("brikwars.vehicle.top-speed")
def test_a_damaged_engine_has_half_the_power_for_its_load_too():
    game = range_with("heavy-armor", blue=5)  # -3", and one free group of four passengers.
    assert drive(game, CAR).top_speed == 14
    suffer(game, 3, table="subsystem", part="engine")
    # Power 2 makes two groups, and absorbs 2" of the 4". Slowing from damage is not overload.
    assert (drive(game, CAR).top_speed, drive(game, CAR).laden_speed) == ((14 - 2) / 2, 14)
