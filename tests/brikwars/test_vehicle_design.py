"""Pricing and judging standard vehicles (§ 4.1)."""

from random import Random

import pytest

from tests.brikwars.armies import army, broken, made, trooper, verdict
from wartable.engine import BadInput
from wartable.forces import Force, force_from_data
from wartable.forces.spelling import respelled
from wartable.forces.vetting import unknown_names
from wartable.games.brikwars import TITLE
from wartable.games.brikwars.army.random_army import random_army
from wartable.games.brikwars.vehicles.sizes import CHASSIS_NAMES, size_class

RULES = TITLE.tables.resolve()


def design(chassis="ground", length=6, width=4, *gear, carries=(), count=1, **spec):
    spec = {"length": length, "width": width, **spec}
    return {"type": chassis, "spec": spec, "gear": list(gear), "carries": carries, "count": count}


def report(entry, **more):
    return verdict(entry, trooper(), **more).units[0]


def stats(entry, **more):
    return {label: text.replace("″", '"') for label, text in report(entry, **more).stats}


def faults(entry, **more):
    """Of the design. Who must be aboard it is tested with Piloting."""
    crew = "brikwars.specialty.pilot-required"
    return [rule for rule in broken(entry, trooper(), **more) if rule != crew]


def several(name, count, **spec):
    return made(name, **spec) | {"count": count}


def figures(chassis, area):
    row = size_class(RULES, chassis, area)
    return row.class_number, row.speed, row.power, row.capacity, str(row.armor), row.tl


@pytest.mark.rule("brikwars.vehicle.land-table")
@pytest.mark.rule("brikwars.vehicle.ground-table-missing")
@pytest.mark.rule("brikwars.vehicle.enormous")
@pytest.mark.parametrize("chassis", ["ground", "treaded"])
def test_the_land_table(chassis):
    for least, most, row in [
        (1, 10, (1, 16, 2, 2, "1d10+4", 2)),
        (11, 50, (2, 14, 4, 4, "2d10+4", 2)),
        (51, 100, (3, 12, 6, 6, "3d10+4", 2)),
        (101, 250, (4, 10, 10, 10, "4d10+4", 3)),
        (251, 400, (5, 8, 14, 14, "4d10+8", 4)),
        (401, 600, (6, 6, 16, 16, "4d10+12", 5)),
    ]:
        assert figures(chassis, least) == figures(chassis, most) == row


@pytest.mark.rule("brikwars.boat.table")
@pytest.mark.rule("brikwars.boat.misprints")
@pytest.mark.parametrize("chassis", ["boat", "train"])
def test_the_table_of_boats_and_trains(chassis):
    for least, most, row in [
        (1, 10, (4, 16, 0, 5, "1d10+4", 1)),
        (11, 80, (8, 14, 5, 10, "2d10+4", 2)),
        (81, 200, (12, 12, 10, 20, "3d10+4", 2)),
        (201, 600, (16, 10, 15, 30, "4d10+4", 3)),
        (601, 1000, (20, 8, 20, 40, "4d10+8", 4)),
    ]:
        assert figures(chassis, least) == figures(chassis, most) == row


@pytest.mark.rule("brikwars.flyer.table")
@pytest.mark.parametrize("chassis", ["flyer", "hover"])
def test_the_table_of_flyers(chassis):
    for least, most, row in [
        (1, 10, (2, 22, 2, 1, "1d6+2", 3)),
        (11, 30, (4, 20, 4, 2, "1d10+2", 4)),
        (31, 90, (8, 18, 6, 3, "2d10+2", 4)),
        (91, 200, (16, 16, 10, 5, "3d10+2", 4)),
        (201, 400, (28, 14, 15, 7, "4d10+2", 5)),
    ]:
        assert figures(chassis, least) == figures(chassis, most) == row


@pytest.mark.parametrize(
    ("chassis", "one_piece", "price", "acceleration", "turning", "capacity"),
    [  # 13 by 7 is 91 dots: a Medium land vehicle or Boat, and a Large flyer.
        pytest.param(
            "ground", 1, 10, 6, '3"', 6, marks=pytest.mark.rule("brikwars.vehicle.ground")
        ),
        pytest.param(
            "treaded",
            2,
            13,
            4,
            '3", or in place',
            6,
            marks=pytest.mark.rule("brikwars.vehicle.treaded"),
        ),
        pytest.param("boat", 1, 5, 3, '12"', 20, marks=pytest.mark.rule("brikwars.boat.chassis")),
        pytest.param("train", 1, 5, 3, '12"', 20, marks=pytest.mark.rule("brikwars.boat.chassis")),
        pytest.param(
            "submarine", 1, 5, 3, '12"', 10, marks=pytest.mark.rule("brikwars.boat.chassis")
        ),
        pytest.param("flyer", 5, 90, 8, '16"', 5, marks=pytest.mark.rule("brikwars.flyer.chassis")),
        pytest.param(
            "hover",
            10,
            170,
            8,
            '16", or in place',
            5,
            marks=pytest.mark.rule("brikwars.flyer.hover"),
        ),
    ],
)
def test_each_chassis(chassis, one_piece, price, acceleration, turning, capacity):
    assert report(design(chassis, 5, 2)).items[0][1] == one_piece
    assert report(design(chassis, 13, 7)).cost == price
    shown = stats(design(chassis, 13, 7))
    assert (shown["Acceleration"], shown["TurnRate"]) == (f'{acceleration}"', turning)
    assert shown["Load"] == f'0" of {capacity}"'


@pytest.mark.rule("brikwars.vehicle.types")
def test_every_type_is_offered_with_a_legal_starter():
    types = {each.name: each for each in TITLE.catalogue.offer(RULES).types}
    for name in ("ground", "treaded", "boat", "submarine", "train", "flyer", "hover"):
        assert TITLE.catalogue.check(Force("brikwars", units=(types[name].starter,)), RULES).legal
    assert stats(design("Walkers", propulsion="stilts")) == stats(design("treaded"))
    with pytest.raises(BadInput, match="Did you mean 'treaded'"):
        verdict(design("tredded"))


@pytest.mark.rule("brikwars.vehicle.area")
def test_only_length_width_and_armed_wings_make_the_area():
    assert stats(design("ground", 5, 2, height=30, wheel_height=9))["Size"] == "One-Piece, 10 dots"
    assert stats(design("flyer", 5, 2, wings=1))["Size"] == "Small, 11 dots"
    assert faults(design(length=0)) == ["brikwars.vehicle.area"]


@pytest.mark.rule("brikwars.vehicle.oversize")
@pytest.mark.parametrize(("chassis", "most"), [("treaded", 60), ("train", 100), ("hover", 40)])
def test_a_chassis_beyond_its_table_is_no_vehicle(chassis, most):
    assert not faults(design(chassis, most, 10))
    assert faults(design(chassis, most + 1, 10)) == ["brikwars.vehicle.oversize"]


@pytest.mark.rule("brikwars.vehicle.tek-level")
def test_a_chassis_is_never_above_its_army_but_a_weapon_may_be():
    assert faults(design("ground", 4, 2), tl=1) == ["brikwars.vehicle.tek-level"]
    assert not faults(design("boat", 4, 2), tl=1)
    assert not faults(design("ground", 6, 4, "mk1 laser"), tl=4)
    assert faults(design("ground", 6, 4, "mk1 laser"), tl=3) == ["brikwars.setup.teklevel"]


@pytest.mark.rule("brikwars.vehicle.parts")
def test_leaving_out_what_comes_with_the_chassis_saves_nothing():
    bare = design("ground", 10, 8, propulsion="none", controls=False, cabin="none")
    assert report(bare).cost == report(design("ground", 10, 8)).cost == 8
    assert faults(bare | {"carries": [trooper()]}) == ["brikwars.vehicle.places"]


@pytest.mark.rule("brikwars.vehicle.minimum-cost")
def test_the_least_price_comes_last_and_leaves_out_the_crew():
    assert report(design("ground", 4, 2)).cost == 5
    assert report(design("ground", 10, 6, powered=False)).cost == 5
    assert report(design("ground", 4, 2, carries=[trooper()], count=3)).cost == 3 * (5 + 5)


@pytest.mark.rule("brikwars.vehicle.spares")
def test_spares_cost_its_power_and_its_class_number():
    assert report(design("ground", 10, 8, "backup propulsion")).cost == 8 + 6
    assert report(design("ground", 10, 8, several("controls", 2))).cost == 8 + 2 * 3


@pytest.mark.rule("brikwars.vehicle.unpowered")
def test_without_an_engine_the_whole_price_is_halved():
    galley = design("boat", 18, 10, "mk1 mortar", powered=False, propulsion="sails")
    assert (report(galley).cost, faults(galley)) == (15, [])  # (9 + 20) / 2
    assert stats(galley)["Load"] == '2" of 20"'
    for device in ("mk1 laser", "scanner"):
        assert faults(design("boat", 18, 10, device, powered=False)) == [
            "brikwars.vehicle.unpowered"
        ]


@pytest.mark.rule("brikwars.vehicle.power")
def test_power_is_not_used_up():
    assert not faults(design("ground", 8, 4, several("mk2 laser", 5)))
    assert faults(design("ground", 8, 4, "mk3 laser")) == ["brikwars.siege.power"]


@pytest.mark.rule("brikwars.vehicle.weapon-length")
def test_it_is_three_quarters_as_long_as_its_barrels():
    assert not faults(design("ground", 9, 4, "mk2 mortar"))
    assert faults(design("ground", 8, 4, "mk2 mortar")) == ["brikwars.vehicle.weapon-length"]
    # A missile of 3 Brix is 3.375 dots long, and three quarters of that is 2.53.
    assert not faults(design("ground", 3, 20, "mk3 missile"))
    assert faults(design("ground", 2, 30, "mk3 missile")) == ["brikwars.vehicle.weapon-length"]
    assert not faults(design("ground", 2, 30, "mk5 bomb", "gyro rifle"))


@pytest.mark.rule("brikwars.vehicle.one-piece-weapons")
@pytest.mark.parametrize("chassis", ["ground", "flyer"])
def test_a_one_piece_vehicle_has_two_small_weapons(chassis):
    limit = ["brikwars.vehicle.one-piece-weapons"]
    assert not faults(design(chassis, 5, 2, "mk2 bomb", "gyro rifle", "scanner"))
    assert faults(design(chassis, 5, 2, several("mk1 missile", 2), "gyro rifle")) == limit
    assert faults(design(chassis, 5, 2, "mk3 bomb")) == limit


@pytest.mark.rule("brikwars.flyer.weapon-limit")
@pytest.mark.parametrize("chassis", ["flyer", "hover"])
def test_a_larger_flyer_has_four_weapons_up_to_mk3(chassis):
    limit = ["brikwars.flyer.weapon-limit"]
    assert not faults(design(chassis, 10, 6, several("mk3 bomb", 2), several("mk1 missile", 2)))
    assert faults(design(chassis, 10, 6, several("mk1 bomb", 5))) == limit
    assert faults(design(chassis, 10, 6, "mk4 bomb")) == limit
    assert not faults(design("ground", 10, 6, several("mk1 bomb", 5), "mk4 bomb"))


@pytest.mark.rule("brikwars.vehicle.top-speed")
def test_capacity_absorbs_penalties_before_percentages():
    mortars = several("mk1 mortar", 4)  # 8" against a capacity of 4"
    assert stats(design("ground", 6, 4, several("mk1 mortar", 2)))["Top speed"] == '14"'
    assert stats(design("ground", 6, 4, mortars))["Top speed"] == '10"'
    fast = stats(design("ground", 6, 4, mortars, "increased top speed"))
    assert (fast["Top speed"], fast["Acceleration"]) == ('15"', '7.5"')


@pytest.mark.rule("brikwars.vehicle.minimum-speed")
def test_it_must_make_four_inches_with_its_whole_load():
    slow, load = ["brikwars.vehicle.minimum-speed"], several("mk1 mortar", 7)  # 14 - (14 - 4)
    bus = design("ground", 12, 4, load, several("place", 5))
    assert not faults(bus | {"carries": [trooper(count=5)]})
    assert faults(bus | {"carries": [trooper(count=6)]}) == slow
    assert faults(design("ground", 12, 4, load, carries=[design("ground", 4, 2)])) == slow
    assert faults(design("ground", 50, 10, "decreased top speed")) == slow
    assert not faults(design("boat", 20, 10, propulsion="oars", powered=False))
    assert not faults(design("ground", 20, 10, propulsion="none"))


@pytest.mark.rule("brikwars.flyer.minimum-speed")
def test_a_flyer_must_make_ten_unless_it_hovers():
    assert not faults(design("flyer", 6, 4, "decreased top speed"))
    assert faults(design("flyer", 10, 4, "decreased top speed")) == ["brikwars.flyer.minimum-speed"]
    assert not faults(design("hover", 10, 4, "decreased top speed"))


@pytest.mark.rule("brikwars.vehicle.places")
def test_a_place_takes_six_dots():
    assert not faults(design("ground", 2, 2, carries=[trooper()]))
    assert not faults(design("ground", 6, 4, "controls", several("place", 2)))
    assert faults(design("ground", 23, 1, several("place", 3))) == ["brikwars.vehicle.places"]
    assert faults(design(carries=[trooper(count=2)])) == ["brikwars.vehicle.places"]


@pytest.mark.rule("brikwars.vehicle.towing")
def test_it_starts_with_only_smaller_vehicles_aboard():
    assert stats(design("boat", 20, 10, carries=[design(count=2)]))["Load"] == '8" of 20"'
    assert faults(design(carries=[design()])) == ["brikwars.vehicle.towing"]


@pytest.mark.rule("brikwars.boat.one-piece")
def test_a_one_piece_boat_has_capacity_but_no_power():
    assert stats(design("boat", 5, 2))["Load"] == '0" of 5"'
    assert stats(design("submarine", 5, 2))["Load"] == '0" of 2"'
    assert faults(design("boat", 5, 2, "mk1 bomb")) == ["brikwars.siege.power"]
    assert ("Luxury Edition", 1) in report(design("boat", 5, 2, "luxury edition")).items
    assert stats(design(carries=[design("boat", 5, 2)]))["Load"] == '1" of 4"'


@pytest.mark.rule("brikwars.vehicle.improvements")
def test_a_disimprovement_pays_for_one_improvement():
    def cost(*gear):
        return report(design("ground", 10, 8, *gear)).cost

    assert cost("high torque", "luxury edition") == 8 + 2 * 6
    assert cost("high torque", "luxury edition", "light armor") == 8 + 6
    assert cost("light armor", "low torque") == 8
    assert stats(design("ground", 6, 4, "luxury edition")) == stats(design()) | {"Each": "7 CP"}


@pytest.mark.rule("brikwars.vehicle.improvements")
@pytest.mark.parametrize(
    "gear",
    [
        ("increased top speed", "decreased top speed"),
        ("improved handling", "decreased handling"),
        ("Improved Acceleration and Braking", "decreased acceleration"),
        ("high torque", "low torque"),
        ("heavy armour", "light armor"),
        ("luxury edition", "previously owned"),
        ("high torque", "high torque"),
    ],
)
def test_opposites_and_repeats_are_refused(gear):
    assert faults(design("ground", 6, 4, *gear)) == ["brikwars.vehicle.improvements"]


@pytest.mark.rule("brikwars.vehicle.improvements")
def test_modifications_can_be_switched_off():
    off = {"brikwars.vehicle.improvements.enabled": False}
    assert faults(design("ground", 6, 4, "low torque"), rules=off) == [
        "brikwars.vehicle.improvements"
    ]


@pytest.mark.rule("brikwars.vehicle.speed-modification")
@pytest.mark.parametrize(
    ("gear", "top", "change"),
    [
        ("increased top speed", 21, 10.5),
        ("decreased top speed", 7, 3.5),
        ("improved acceleration", 14, 14),
        ("decreased acceleration", 14, 3.5),
    ],
)
def test_speed_modifications(gear, top, change):
    shown = stats(design("ground", 6, 4, gear))
    assert (shown["Top speed"], shown["Acceleration"]) == (f'{top}"', f'{change}"')


@pytest.mark.rule("brikwars.vehicle.torque")
def test_torque_changes_capacity_and_passenger_groups_only():
    def bus(gear):
        return design("ground", 12, 4, gear, several("place", 7), carries=[trooper(count=8)])

    assert stats(bus("luxury edition"))["Load"] == '1" of 4"'
    assert stats(bus("high torque"))["Load"] == '0" of 8"'
    assert stats(bus("low torque"))["Load"] == '3" of 2"'
    assert stats(design("flyer", 30, 10, "high torque"))["Load"] == '0" of 15"'
    assert stats(design("boat", 6, 4, "low torque"))["Load"] == '0" of 4"'
    assert not faults(design("ground", 6, 4, "low torque", "mk2 laser"))
    assert faults(design("ground", 8, 4, "high torque", "mk3 laser")) == ["brikwars.siege.power"]


@pytest.mark.rule("brikwars.vehicle.armor-modification")
def test_armor_modifications():
    def armor(*entry):
        shown = stats(design(*entry))
        return shown["AV"], shown["Mass"], shown["Load"].split()[0]

    assert armor("ground", 6, 4) == ("2d10+4", "3 Blox", '0"')
    assert armor("ground", 6, 4, "heavy armor") == ("3d10+4", "5 Blox", '3"')
    assert armor("ground", 4, 2, "light armor") == ("4", "1 Blok", '0"')
    assert faults(design("flyer", 4, 2, "light armor")) == ["brikwars.vehicle.armor-modification"]


@pytest.mark.rule("brikwars.object.precise-mass")
def test_precise_mass_goes_by_area():
    precise = {"brikwars.object.precise-mass": True}
    assert stats(design("ground", 10, 10))["Mass"] == "5 Blox"
    assert stats(design("ground", 10, 10), rules=precise)["Mass"] == "21 Blox"  # 100 x 20.5
    assert stats(design("ground", 1, 1, "heavy armor"), rules=precise)["Mass"] == "2 Blox"


@pytest.mark.rule("brikwars.vehicle.custom")
def test_a_custom_modification_has_its_agreed_figures():
    drill = made("custom modification", called="<Drill>", price=9, penalty=6, power=4)
    assert ("<Drill>", 9) in report(design("ground", 6, 4, drill)).items
    assert stats(design("ground", 6, 4, drill))["Top speed"] == '12"'
    assert not faults(design("ground", 6, 4, drill))
    assert faults(design("ground", 4, 2, drill)) == ["brikwars.vehicle.custom"]


def test_an_impossible_design_lists_every_rule_that_it_breaks():
    gear = several("mk3 mortar", 4), "light armor", "place", made("mk1 bomb", forward=9)
    assert set(faults(design("flyer", 2, 2, *gear, carries=[trooper("fists")]), tl=2)) == {
        "brikwars.vehicle.tek-level",
        "brikwars.setup.teklevel",
        "brikwars.siege.power",
        "brikwars.siege.arc",
        "brikwars.vehicle.weapon-length",
        "brikwars.vehicle.one-piece-weapons",
        "brikwars.vehicle.armor-modification",
        "brikwars.vehicle.places",
        "brikwars.flyer.minimum-speed",
        "brikwars.weapon.fists",
    }


def test_sheer_numbers_are_refused_without_being_built():
    ferry = design("boat", 20, 10, carries=[design(count=1000, carries=[trooper(count=1000)])])
    assert "brikwars.vehicle.types" in faults(ferry | {"count": 1000})
    problems = verdict(design("ground", 6, 4, several("gyro rifle", 1000)), trooper()).problems
    assert [each.message for each in problems] == [
        "Small Ground Vehicle: It has more than 200 components. Take some off."
    ]
    assert broken(design()) == ["brikwars.setup.trooper"]


def test_one_name_has_the_settings_of_whoever_carries_it():
    crew = [trooper(made("Gyro-Rifles", Carry="Stowed"))]
    typed = design("CAR", "6", 4, made("GYRO RIFLE", Turret="yes"), carries=crew)
    force = force_from_data(army(typed))
    assert not list(unknown_names(force, TITLE.catalogue, TITLE.tables))
    car = respelled(force, TITLE.catalogue.offer(RULES)).units[0]
    assert (car.type, car.gear[0].spec) == ("ground", {"turret": True})
    assert car.carries[0].gear[0].spec == {"carry": "stowed"}
    with pytest.raises(BadInput, match="Gyro Rifle: There is no setting 'carry'"):
        verdict(design("ground", 6, 4, made("gyro rifle", carry="stowed")))


def test_random_armies_draw_every_chassis_and_are_legal():
    rng, drawn = Random(1), set()
    for _ in range(40):
        force = random_army(rng, RULES, 1, 3)
        assert TITLE.catalogue.check(force, RULES).legal
        drawn.update(entry.type for entry in force.units)
    assert drawn >= set(CHASSIS_NAMES)


def test_only_a_brain_that_drives_makes_an_army_without_minifigs():
    assert not broken(design("ground", 6, 4, made("robot brain", drives=True)))
    assert broken(design("ground", 6, 4, "robot brain")) == ["brikwars.setup.trooper"]
