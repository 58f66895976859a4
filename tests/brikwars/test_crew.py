"""Getting on and off, and what those aboard can do.

The usual vehicle is Small: 2" long and 4/3" wide, with Speed 14", Power 4 and Armor 2d10+4.
"""

import pytest

from tests.brikwars.garage import component, drive, machine, vehicle
from tests.brikwars.kit import (
    END,
    alter,
    at,
    attack,
    battle,
    box,
    facts,
    fig,
    move,
    order,
    play,
    refresh,
    refusal,
    rolls,
    script,
    state,
    transcript,
    unit,
)
from wartable.games.brikwars.belongings import mark_item
from wartable.games.brikwars.combat.casualties import Destroy
from wartable.games.brikwars.combat.targeting import salvo_obstacle
from wartable.games.brikwars.crew.aboard import driver_of, embark, occupants
from wartable.games.brikwars.driving.handling import handling
from wartable.games.brikwars.driving.speed import speed_of
from wartable.games.brikwars.kerpow.states import BREACHED, DISABLED
from wartable.games.brikwars.performance import passenger_penalty
from wartable.games.brikwars.pieces import STORY, Mark, Thing

BOARDING, PLACES = "brikwars.drive.boarding", "brikwars.vehicle.places"
FIRE, TOWING = "brikwars.drive.passenger-fire", "brikwars.vehicle.towing"
SEA = [box(0, 0, 48, 30, flags=["liquid"], depth=16)]


def squad(count, *gear, **more):
    return battle([fig(2 + 1.1 * n, 33, *gear) for n in range(count)], **more)


def names(count):
    return [f"A{n + 1}" for n in range(count)]


def spent(game, name):
    return pytest.approx(game.battlefield.activation(name).spent, abs=0.05)


def carrier(game, name):
    return game.battlefield.carrier(name)


def speeds(game, name="AV1"):
    helm = handling(game.battlefield, name)
    return helm.slowest, helm.fastest


@pytest.mark.rule("brikwars.drive.boarding")
def test_one_order_walks_to_the_edge_and_takes_the_controls():
    game = battle([fig(5, 10)])
    vehicle(game, 10, 10, places=2)
    play(game, order("A1", "board"))
    assert driver_of(game.battlefield, "AV1") == "A1"
    assert spent(game, "A1") == 3  # 3.5" from base to hull, less the half inch that is touching
    play(game, order("A1", "drive", speed=7))
    assert at(game, "A1") == (17, 9.667)
    assert spent(game, "A1") == 3
    assert refusal(game, move("A1", 18, 12)) == BOARDING


@pytest.mark.rule("brikwars.drive.boarding")
def test_a_vehicle_beyond_its_move_cannot_be_boarded():
    game = battle([fig(2.5, 10)])
    vehicle(game, 10, 10)
    assert refusal(game, order("A1", "board")) == "brikwars.move.allowance"


@pytest.mark.rule("brikwars.drive.boarding")
def test_boarding_needs_the_vehicle_to_be_no_faster_than_the_boarder():
    game = battle([fig(10, 11.5), fig(20, 11.5)])
    vehicle(game, 10, 10, speed=5)
    vehicle(game, 20, 10, speed=6)
    assert refusal(game, order("A2", "board", vehicle="AV2")) == BOARDING
    assert carrier(play(game, order("A1", "board")), "A1") == "AV1"


@pytest.mark.rule("brikwars.drive.boarding")
def test_changing_places_costs_an_inch_and_brings_no_second_move():
    game = squad(2)
    vehicle(game, 10, 10, crew=names(2), places=3)
    play(game, order("A1", "drive", speed=3), order("A1", "change-place"))
    play(game, order("A2", "change-place"))
    assert (driver_of(game.battlefield, "AV1"), 1) == ("A2", spent(game, "A2"))
    assert refusal(game, order("A2", "drive", speed=3)) == BOARDING


@pytest.mark.rule("brikwars.drive.boarding")
def test_getting_out_is_paid_from_the_edge():
    game = squad(2)
    vehicle(game, 10, 10, crew=names(2))
    play(game, order("A2", "get-out"))
    assert game.battlefield.touching("A2", "AV1")
    assert (carrier(game, "A2"), 0, unit(game, "A2").z) == ("", spent(game, "A2"), 0)
    assert refusal(game, order("A1", "get-out", to=[3, 10])) == "brikwars.move.allowance"
    play(game, order("A1", "get-out", to=[4, 10]))
    assert (at(game, "A1"), spent(game, "A1")) == ((4, 10), 4.5)


@pytest.mark.rule("brikwars.vehicle.places")
def test_a_full_vehicle_refuses_and_an_empty_one_changes_hands():
    game = battle([fig(1, 1), fig(10, 11.5), fig(20, 11.5)])
    vehicle(game, 10, 10, crew="A1")
    vehicle(game, 20, 10, seat=1)
    assert refusal(game, order("A2", "board", vehicle="AV1")) == PLACES
    play(game, order("A3", "board"))
    assert (machine(game, "BV1").seat, machine(game, "BV1").army) == (0, 1)


@pytest.mark.rule("brikwars.vehicle.places")
def test_the_dead_and_the_unconscious_make_room():
    game = squad(3)
    vehicle(game, 10, 10, crew=names(3))
    alter(game, "A1", stun=2)
    assert not driver_of(game.battlefield, "AV1")
    play(game, order("A2", "unload"))
    game._machine.run((Destroy("A3"),))
    assert occupants(game.battlefield, "AV1") == ["A2"]
    assert (unit(game, "A1").z, machine(game, "A3").z) == (0, 0)
    game._machine.run((Destroy("AV1"),))
    assert not carrier(game, "A2")


@pytest.mark.rule("brikwars.vehicle.places")
def test_damage_takes_away_controls_and_breaches_a_cabin():
    game = squad(2)
    vehicle(game, 10, 10, crew=names(2), controls=2, places=["enclosed", "open"])
    field = game.battlefield
    mark_item(field, "AV1", component(game, "AV1", "controls"), Mark(DISABLED))
    field.mark("AV1", Mark(BREACHED))
    assert (driver_of(field, "AV1"), field.shelter("A1")) == ("A2", ("AV1", "slitted"))


@pytest.mark.rule("brikwars.crash.jump-out")
def test_jumping_from_a_fast_vehicle_is_a_collision_with_the_ground():
    game = squad(2)
    vehicle(game, 10, 10, crew=names(2), speed=14)
    assert refusal(game, order("A2", "get-out", to=[10, 12.5])) == "brikwars.crash.jump-out"
    # Dirt has Mass 2, and 14" is two full steps of 5".
    assert "4 damage" in facts(game, order("A2", "get-out"))["Jump"].value
    play(game, order("A2", "get-out"))
    assert any("Damage 4 against" in line for line in transcript(game))
    assert unit(game, "A2").posture == "prone"
    assert game.battlefield.touching("A2", "AV1")


@pytest.mark.rule("brikwars.vehicle.passenger-load")
@pytest.mark.parametrize(("blox", "penalty"), [(0, 0), (4, 0), (5, 1), (8, 1), (9, 2)])
def test_each_group_after_the_first_costs_an_inch(blox, penalty):
    assert passenger_penalty(blox, 4) == penalty


@pytest.mark.rule("brikwars.vehicle.passenger-load")
@pytest.mark.parametrize(("aboard", "penalty"), [(5, 0), (6, 1)])
def test_the_driver_is_not_counted_but_a_gunner_is(aboard, penalty):
    game = squad(aboard)
    vehicle(game, 10, 10, crew=names(aboard), controls=2, length=10)
    assert drive(game, "AV1").penalty == penalty


def ready_to_stow(chassis, blox, **start):
    """A1 holds a Blok beside an enemy vehicle that has so many aboard."""
    game = battle([fig(10, 11.3)], **start)
    name, field = vehicle(game, 10, 10, chassis=chassis, seat=1), game.battlefield
    embark(field, field.add(Thing("crate", "Ballast", (0, 0), mass=blox)), name)
    blok = field.add(Thing("crate", "Blok", (10, 12.2), mass=1))
    return play(refresh(game), order("A1", "lift", load=blok))


@pytest.mark.rule("brikwars.vehicle.overload")
@pytest.mark.parametrize(("blox", "broken"), [(59, False), (60, True)])
def test_an_enemy_can_overload_a_car(blox, broken):
    """14" with 4" of capacity is down to 4" at -14", which is 15 groups of 4."""
    game = ready_to_stow("ground", blox)
    assert ("Overload" in facts(game, order("A1", "stow"))) == broken
    assert drive(play(game, order("A1", "stow")), "BV1").propelled != broken


@pytest.mark.rule("brikwars.vehicle.overload")
def test_an_overloaded_boat_sinks():
    """14" with 10" of capacity is down to 4" at 21 groups of 5."""
    game = play(ready_to_stow("boat", 105, terrain=SEA), order("A1", "stow"))
    assert "BV1" not in game.battlefield.machines()


@pytest.mark.rule("brikwars.vehicle.overload")
def test_an_overloaded_submarine_dives_until_it_is_lightened():
    game = play(ready_to_stow("submarine", 80, terrain=SEA), order("A1", "stow"), END)
    assert machine(game, "BV1").z == -STORY
    play(game, END, END)
    assert machine(game, "BV1").z == -2 * STORY
    game.battlefield.remove(game.battlefield.bonds("BV1", "laden")[-1])
    assert machine(play(refresh(game), END, END), "BV1").z == -2 * STORY


def two_vehicles(**more):
    """A Medium truck of Power 6 with a Small car a quarter of an inch behind it."""
    game = battle([fig(1, 1), fig(1, 3), fig(8, 11.4)])
    vehicle(game, 11.25, 10, length=12, width=5, crew="A1", **more)
    vehicle(game, 8, 10, crew="A2")
    return game


@pytest.mark.rule("brikwars.vehicle.towing")
def test_a_smaller_vehicle_is_hitched_for_an_inch_and_costs_its_power():
    game = play(two_vehicles(), order("A3", "hitch"))
    assert (drive(game, "AV1").penalty, 1) == (4, spent(game, "A3"))
    assert refusal(game, order("A2", "drive", speed=1)) == TOWING
    play(game, order("A1", "drive", speed=5))
    assert (at(game, "AV2"), at(game, "A2")) == ((13, 10), (13, 10))
    assert refusal(game, order("A2", "unhitch")) == TOWING
    play(game, END, END, order("A1", "drive", speed=0), order("A2", "unhitch"))
    assert drive(game, "AV1").penalty == 0


@pytest.mark.rule("brikwars.vehicle.towing")
def test_hitching_needs_a_stopped_and_larger_vehicle():
    assert refusal(two_vehicles(speed=1), order("A3", "hitch")) == TOWING
    game = battle([fig(8, 11.4)])
    vehicle(game, 8, 10)
    vehicle(game, 10.2, 10)
    assert refusal(game, order("A1", "hitch")) == TOWING


@pytest.mark.rule("brikwars.vehicle.towing")
@pytest.mark.rule("brikwars.drive.boarding")
def test_a_vehicle_drives_aboard_rides_and_drives_off():
    game = squad(2)
    vehicle(game, 15, 10, length=12, width=5, crew="A1")
    vehicle(game, 8, 10, crew="A2")
    play(game, order("A2", "drive-aboard"))
    assert (carrier(game, "AV2"), drive(game, "AV1").penalty) == ("AV1", 4)
    play(game, order("A1", "drive", speed=6))
    assert (at(game, "A2"), game.battlefield.latest_travel("A2")) == (
        (21, 10),
        pytest.approx(10, abs=0.1),
    )
    play(game, order("A2", "drive-off"))
    assert (carrier(game, "AV2"), machine(game, "AV2").z) == ("", 0)
    assert game.battlefield.touching("AV1", "AV2")
    assert refusal(game, order("A2", "drive", speed=1)) == BOARDING


@pytest.mark.rule("brikwars.drive.passenger-fire")
def test_a_vehicle_does_not_drive_up_to_a_ferry_once_a_passenger_has_attacked():
    game = battle([fig(1, 1), fig(1, 3, "gyro-rifle")], [fig(8, 14), fig(47, 35)])
    vehicle(game, 8, 10, crew=names(2))
    vehicle(game, 15, 10, length=12, width=5)
    play(script(game, 1), attack("A2", "gyro-rifle", "B1"))
    assert refusal(game, order("A1", "drive-aboard")) == FIRE


def drive_by(shelter, **more):
    game = battle([fig(1, 1), fig(1, 3, "gyro-rifle")], [fig(24, 14, "gyro-rifle", facing=90)])
    vehicle(game, 20, 10, crew=names(2), places=["open", shelter], **more)
    return game


def shot(game, shooter, target, *faces):
    play(script(game, *faces), attack(shooter, "gyro-rifle", target))
    return [line for line in transcript(game) if "fires at" in line][-1]


@pytest.mark.rule("brikwars.drive.passenger-fire")
@pytest.mark.parametrize("shelter", ["open", "slitted"])
def test_passengers_fire_after_the_move_at_one_less_for_each_six_inches(shelter):
    game = drive_by(shelter, speed=6)
    assert refusal(game, attack("A2", "gyro-rifle", "B1")) == FIRE
    line = shot(play(game, order("A1", "drive", speed=12)), "A2", "B1", 1)
    assert "fast attacker −2" in line
    assert "unseen" not in line


@pytest.mark.rule("brikwars.drive.passenger-fire")
def test_no_firing_from_an_enclosed_place_and_no_driving_after_firing():
    assert refusal(drive_by("enclosed"), attack("A2", "gyro-rifle", "B1")) == FIRE
    game = drive_by("open")
    shot(game, "A2", "B1", 1)
    assert refusal(game, order("A1", "drive", speed=1)) == FIRE


@pytest.mark.rule("brikwars.drive.passenger-fire")
@pytest.mark.parametrize("shelter", ["slitted", "enclosed"])
def test_the_vehicle_is_cover_for_all_but_open_places(shelter):
    game = play(drive_by(shelter), order("A1", "drive", speed=7), END)
    assert not game.battlefield.cover("B1", "A1")
    assert game.battlefield.cover("B1", "A2") == ("AV1",)
    line = shot(game, "B1", "A2", 6, 3, 9, 9)
    assert "unseen target −5" in line
    assert "fast target −1" in line
    assert (rolls(game)[-1], state(game, "A2")) == (("Armor Roll", (10, 10)), "fine")


@pytest.mark.rule("brikwars.action.driver")
def test_a_drivers_small_actions_cost_steering_and_not_inches():
    game = squad(2, "revolver", "knife", "knife")
    vehicle(game, 10, 10, crew=names(2), speed=7)

    def wield(name, number):
        return order(name, "wield", items=[unit(game, name).gear[number].id])

    play(game, wield("A2", 0))
    assert (handling(game.battlefield, "AV1").turn_rate, 1) == (2, spent(game, "A2"))
    play(game, wield("A1", 0))
    assert (handling(game.battlefield, "AV1").turn_rate, 0) == (4, spent(game, "A1"))
    play(game, wield("A1", 1))
    assert not handling(game.battlefield, "AV1").steers
    play(game, order("A1", "drive", speed=8), END, END)
    assert handling(game.battlefield, "AV1").turn_rate == 2
    play(game, order("A1", "drive", speed=8, steer="toward", to=[24, 14]))
    assert refusal(game, wield("A1", 2)) == "brikwars.action.driver"


@pytest.mark.rule("brikwars.action.driver")
def test_a_drivers_long_action_stops_it_turning_but_not_braking():
    game = battle([fig(1, 1, "gyro-rifle")], [fig(20, 20)])
    vehicle(game, 10, 10, crew="A1", speed=7)
    play(game, order("A1", "aim", target="B1"))
    assert not handling(game.battlefield, "AV1").steers
    assert speed_of(play(game, order("A1", "drive", speed=2)).battlefield, "AV1") == 2


def afloat(count, rig, **more):
    game = squad(count, "gyro-rifle", terrain=SEA, rules=more.pop("rules", None))
    vehicle(game, 10, 10, chassis="boat", propulsion=rig, engine=False, crew=names(count), **more)
    return game


ZERO = {"brikwars.drive.inertia": "zero"}


@pytest.mark.rule("brikwars.vehicle.hands")
@pytest.mark.parametrize(("count", "top"), [(1, 4), (2, 8), (3, 12), (4, 12)])
def test_a_medium_ship_needs_three_hands_for_its_twelve_inches(count, top):
    assert speeds(afloat(count, "sails", length=20, width=6, rules=ZERO))[1] == pytest.approx(top)


@pytest.mark.rule("brikwars.vehicle.hands")
def test_those_who_work_the_sails_do_not_attack():
    game = play(afloat(3, "sails", rules=ZERO), order("A1", "drive", speed=14))
    for name in names(2):
        assert refusal(game, attack(name, "gyro-rifle", (28, 10))) == "brikwars.action.long"
    assert game.preview(attack("A3", "gyro-rifle", (28, 10)))


@pytest.mark.rule("brikwars.boat.rowing")
@pytest.mark.parametrize(("rowers", "top"), [(1, 1), (2, 4), (3, 4), (4, 5)])
def test_rowers_go_as_fast_as_they_could_drag_or_carry_three_blox(rowers, top):
    assert speeds(afloat(rowers, "oars", rules=ZERO))[1] == top


@pytest.mark.rule("brikwars.boat.rowing")
def test_a_rowed_boat_gains_a_quarter_of_its_table_speed_and_its_rowers_do_not_attack():
    game = afloat(4, "oars")
    assert speeds(game)[1] == 14 / 4
    play(game, order("A1", "drive", speed=3))
    assert at(game, "AV1") == (13, 10)
    assert [game.battlefield.activation(it).busy for it in names(4)] == [True, True, False, False]


def submarine(*gear):
    game = battle([fig(1, 33)], [fig(14, 10, "gyro-rifle")], terrain=SEA)
    vehicle(game, 10, 10, *gear, chassis="submarine", crew="A1", places=["enclosed"])
    return game


@pytest.mark.rule("brikwars.boat.submarine")
def test_a_submarine_dives_a_story_a_turn_and_is_then_hidden():
    game, rule = submarine("mk1-laser"), "brikwars.boat.submarine"
    assert refusal(game, order("A1", "drive", depth=STORY + 0.1)) == rule
    play(game, order("A1", "drive", depth=STORY, speed=1))
    assert (at(game, "AV1"), machine(game, "AV1").z) == ((11, 10), -STORY)
    laser = game.battlefield.profile("A1").salvos["mk1-laser"]
    assert salvo_obstacle(game.battlefield, "A1", laser, "B1").rule == rule
    assert refusal(play(game, END), attack("B1", "gyro-rifle", "AV1")) == rule
    play(game, END, order("A1", "drive", depth=0, speed=0), END)
    assert game.preview(attack("B1", "gyro-rifle", "AV1"))


@pytest.mark.rule("brikwars.boat.submarine")
def test_a_scanner_sees_through_the_surface():
    game = play(submarine("mk1-laser", "scanner"), order("A1", "drive", depth=STORY))
    assert game.preview(attack("A1", "mk1-laser", "B1"))


@pytest.mark.rule("brikwars.vehicle.no-propulsion")
def test_a_vehicle_with_no_propulsion_does_not_drive_off_its_carrier():
    game = squad(2)
    vehicle(game, 15, 10, length=12, width=5, crew="A1")
    vehicle(game, 8, 10, crew="A2", propulsion=None)
    embark(game.battlefield, "AV2", "AV1")
    assert refusal(refresh(game), order("A2", "drive-off")) == "brikwars.vehicle.no-propulsion"
