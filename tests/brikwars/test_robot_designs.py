"""Supplement RV in force files: what a robot costs, what it comes to, and what may not be built."""

import random

import pytest

from tests.brikwars.armies import army, broken, deployed, mustered, trooper, verdict
from tests.brikwars.robot_kit import arms, fitting, legs, mek, read
from wartable.engine import BadInput
from wartable.games.brikwars import TITLE
from wartable.games.brikwars.army.entries import entry_of
from wartable.games.brikwars.army.kinds import KINDS
from wartable.games.brikwars.profiles import object_profile

RULES = TITLE.tables.resolve(None)
WHEELS = fitting("ground")


def figures(entry, tl=5):
    build = read(entry, tl).bought
    design, themes = build.design, ("machines",)
    return object_profile(
        RULES, build.gear, build.marks, design.torso.armor, None, themes, design=design, tl=tl
    )


def faults(entry, tl=5):
    return [fault.rule for fault in read(entry, tl).bought.faults]


def extra(*gear, **spec):
    """What some gear adds to a design that is already above the least price."""
    big = {"length": 20, "width": 10, "power": 10} | spec
    return read(mek(*gear, **big)).cp - read(mek(**big)).cp


@pytest.mark.rule("brikwars.robot.size")
def test_size_is_the_area_of_every_story_and_at_least_ten():
    def size(*gear, **spec):
        return read(mek(*gear, **spec)).bought.design.torso.size

    assert size() == 20
    assert size(fitting("story", 2, area=12), height=13) == 44
    assert size(length=2, width=2) == 10
    assert size(length=8, one_piece=True) == 10
    assert faults(mek(fitting("story", 2), height=12)) == ["brikwars.robot.size"]


@pytest.mark.rule("brikwars.robot.size")
def test_a_mass_driver_needs_a_size_over_fifty():
    driver = fitting("mk1 mass driver")
    assert faults(mek(driver, length=10, width=5, power=7)) == ["brikwars.siege.driver-table"]
    assert faults(mek(driver, length=17, width=3, power=7)) == []


@pytest.mark.rule("brikwars.robot.size")
def test_no_size_table_limits_its_weapons():
    guns = fitting("gyro rifle", 6)
    assert faults(mek(fitting("flyer"), guns, one_piece=True)) == []


@pytest.mark.rule("brikwars.robot.armor")
@pytest.mark.parametrize(
    ("armor", "legal"), [("1d10+4", True), ("10", True), ("1D10 + 3", False), ("2d6+2", False)]
)
def test_armor_is_worth_ten_points_once_it_is_rounded_up(armor, legal):
    assert faults(mek(armor=armor)) == ([] if legal else ["brikwars.robot.armor"])


def test_armor_that_is_no_rating_is_named_in_the_error():
    with pytest.raises(BadInput, match=r"armor.*thick"):
        read(mek(armor="thick"))


@pytest.mark.rule("brikwars.robot.limits")
@pytest.mark.parametrize(
    ("tl", "size", "dice", "power"),
    [(2, 200, 3, 10), (3, 600, 4, 15), (4, 1000, 5, 20), (5, 2000, 6, 30), (6, 5000, 7, 40)],
)
def test_each_teklevel_has_a_greatest_size_armor_and_power(tl, size, dice, power):
    most = {"length": size // 50, "width": 50, "armor": f"{dice}d10+4", "power": power}
    most |= {"muscle": True, "height": 7}
    assert faults(mek(**most), tl) == []
    for over in (
        mek(fitting("story", area=1), **most),
        mek(**most | {"armor": f"{dice}d10+5"}),
        mek(**most | {"power": power + 1}),
    ):
        assert faults(over, tl) == ["brikwars.robot.limits"]


@pytest.mark.rule("brikwars.robot.limits")
def test_the_first_and_last_ages():
    assert faults(mek(one_piece=True), 0) == ["brikwars.robot.limits"]
    assert faults(mek(), 1) == ["brikwars.robot.limits"]
    assert faults(mek(one_piece=True), 1) == []
    assert faults(mek(one_piece=True, armor="11"), 1) == ["brikwars.robot.limits"]
    assert faults(mek(length=100, width=100, armor="20d10", power=900), 7) == []


@pytest.mark.rule("brikwars.robot.engine-size")
@pytest.mark.parametrize(("tl", "least"), [(3, 108), (4, 72), (5, 36), (6, 18)])
def test_a_moped_must_be_big_enough_to_house_its_reactor(tl, least):
    assert faults(mek(length=least, width=1, power=6), tl) == []
    assert faults(mek(length=least - 1, width=1, power=6), tl) == ["brikwars.robot.engine-size"]


@pytest.mark.rule("brikwars.robot.engine-size")
def test_up_to_tl2_it_has_no_engine_and_no_discount():
    cart = mek(WHEELS, length=20, width=10, power=8)
    assert "engine" not in [item.kind for item in read(cart, 2).bought.gear]
    assert read(cart, 2).cp == read(cart, 5).cp == 14 + 2


@pytest.mark.rule("brikwars.robot.torso-cost")
@pytest.mark.parametrize(
    ("length", "armor", "power", "cp"),
    [(12, "2d10+5", 4, 4), (12, "3d10", 4, 5), (25, "10", 9, 10)],
)
def test_the_torso_costs_a_twentieth_of_size_armor_and_power_squared(length, armor, power, cp):
    assert read(mek(length=length, armor=armor, power=power)).prices[0][1] == cp


@pytest.mark.rule("brikwars.robot.mass")
def test_mass_is_a_hundredth_of_size_times_armor():
    assert figures(mek()).mass == 2
    assert figures(mek(armor="11")).mass == 3
    assert figures(mek(length=25, armor="3d10+4")).mass == 21
    assert figures(mek(WHEELS, fitting("heavy armor"))).mass == 3


@pytest.mark.rule("brikwars.robot.move")
def test_move_uses_the_exact_formula_and_has_no_cap():
    # With its Mass rounded up to 3, the short formula would give 12".
    assert figures(mek(WHEELS, armor="11")).drive.speed == 16
    assert figures(mek(WHEELS, one_piece=True, power=4), 6).drive.speed == 64


@pytest.mark.rule("brikwars.robot.propulsion")
def test_the_weaker_of_engine_and_system_gives_speed_and_capacity():
    weak, strong = (figures(mek(fitting("ground", power=power))).drive for power in (2, 9))
    assert (weak.speed, weak.capacity, strong.speed, strong.capacity) == (8, 2, 18, 3)
    assert extra(fitting("treads", power=20)) == 10
    assert not figures(mek()).drive.propelled


@pytest.mark.rule("brikwars.robot.propulsion-tables")
@pytest.mark.rule("brikwars.robot.cargo-misprint")
@pytest.mark.parametrize(
    ("medium", "cp", "capacity", "share", "number", "least", "pivots"),
    [
        ("ground", 3, 10, 1 / 3, 9, 2, False),
        ("treaded", 5, 10, 1 / 3, 9, 2, True),
        ("boat", 5, 20, 1 / 4, 13, 4, False),
        ("train", 5, 20, 1 / 4, 13, 4, False),
        ("submarine", 5, 10, 1 / 4, 13, 4, False),
        ("flyer", 23, 5, 1 / 2, 6, 3, False),
        ("hover", 30, 5, 1 / 2, 6, 3, True),
    ],
)
def test_the_propulsion_tables(medium, cp, capacity, share, number, least, pivots):
    drive = figures(mek(fitting(medium), length=30, power=10, armor="3d10+4", height=7)).drive
    assert extra(fitting(medium)) == cp
    assert (drive.medium, drive.capacity, drive.pivots) == (medium, capacity, pivots)
    assert (drive.class_number, drive.turn_rate) == (number, number)
    assert drive.acceleration == pytest.approx(15 * share)
    assert figures(mek(fitting(medium))).drive.class_number == least


@pytest.mark.rule("brikwars.robot.wheel-height")
def test_tall_wheels_and_stilts_cost_more():
    assert [extra(fitting("wheels", height=brix)) for brix in (1, 2, 5)] == [3, 4, 5]
    stilts = mek(fitting("stilts", height=6))
    assert extra(*stilts["gear"]) == 8
    assert (figures(stilts).design.wheel_height, figures(stilts).drive.legged) == (6, False)


@pytest.mark.rule("brikwars.robot.jump-jets")
def test_jump_jets_cost_two_for_each_power_up_to_half_the_engine():
    assert extra(fitting("JumpJets", power=5)) == 10
    assert faults(mek(fitting("jump jets", 2), power=4)) == []
    assert faults(mek(fitting("jump jets", 2))) == ["brikwars.robot.jump-jets"]


@pytest.mark.rule("brikwars.robot.leg-speed")
def test_legs_give_the_ordinary_move_with_treaded_figures():
    walker, weak = figures(mek(legs())).drive, figures(mek(legs(power=1))).drive
    assert (walker.speed, walker.acceleration, walker.capacity) == (18, 6, 3)
    assert (walker.class_number, walker.pivots, walker.legged) == (2, True, True)
    assert (weak.speed, weak.capacity) == (8, 2)
    assert extra(legs()) == 2 * (2 + 2 + 2 + 1)


@pytest.mark.rule("brikwars.robot.limb-cost")
@pytest.mark.parametrize(
    ("spec", "cp"),
    [
        ({}, 4),
        ({"axis": "hinge"}, 3),
        ({"length": 6}, 5),
        ({"height": 8}, 5),
        ({"height": 9, "power": 7}, 12),
    ],
)
def test_a_limb_costs_its_joint_its_length_and_its_power(spec, cp):
    assert extra(fitting("limb", **spec)) == cp


@pytest.mark.rule("brikwars.robot.limb-cost")
def test_a_limb_is_no_stronger_than_what_bears_it():
    assert faults(mek(fitting("limb", power=4))) == ["brikwars.robot.limb-cost"]
    tip = fitting("limb", power=2, on="tail")
    assert faults(mek(fitting("limb", called="Tail"), tip)) == ["brikwars.robot.limb-cost"]


@pytest.mark.rule("brikwars.robot.limb-cost")
def test_a_standard_vehicle_may_buy_a_limb():
    digger = {"type": "treaded", "gear": [arms()], "spec": {"length": 8}}
    assert broken(digger, trooper()) == []
    assert read(digger).cp - read(digger | {"gear": []}).cp == 2 + 2 + 2 + 2


def chain(count):
    links = "ABCDE"[:count]
    return [fitting("limb", called=it, on=links[n - 1] if n else "") for n, it in enumerate(links)]


@pytest.mark.rule("brikwars.robot.limb-cost")
def test_limbs_nest_three_deep_and_never_in_a_circle():
    def reasons(*gear):
        return " ".join(fault.reason for fault in read(mek(*gear)).bought.faults)

    assert reasons(*chain(3)) == ""
    assert "more than 3 Limbs" in reasons(*chain(4))
    assert "more than 3 Limbs" in reasons(*reversed(chain(5)))
    assert "on itself" in reasons(fitting("limb", called="A", on="a"))
    assert "on itself" in reasons(fitting("limb", called="A", on="B"), *chain(2)[1:])
    assert "Wing" in reasons(fitting("limb", on="Wing"))


@pytest.mark.rule("brikwars.robot.limb-weapons")
def test_a_weapon_on_a_limb_costs_the_same_and_turns_for_nothing():
    laser = fitting("mk1 laser", on="arm")
    assert extra(arms(length=12), laser) - extra(arms(length=12)) == extra(fitting("mk1 laser"))
    for axis, ways in (("flexible", (1, 1)), ("turret", (1, 0)), ("hinge", (0, 1))):
        mount = read(mek(arms(axis=axis), laser)).bought.gear[-1].mount
        assert (mount.turret, mount.hinge) == ways


@pytest.mark.rule("brikwars.robot.limb-weapons")
def test_limb_and_torso_must_both_be_long_enough_and_the_limb_strong_enough():
    # A sword at three times the size needs 3 Power, and at 4" it needs a mount 9 dots long.
    sword, rule = fitting("saber", on="Arm", scale=3, length=4), ["brikwars.robot.limb-weapons"]
    assert faults(mek(arms(power=3, length=9), sword, length=9)) == []
    assert faults(mek(arms(power=3, length=8), sword, length=9)) == rule
    assert faults(mek(arms(power=3, length=9), sword, length=8)) == rule
    assert faults(mek(arms(power=2, length=9), sword, length=9)) == rule
    assert faults(mek(sword, length=9)) == rule


@pytest.mark.rule("brikwars.robot.hands-and-feet")
def test_the_prices_of_hands_and_feet():
    bare = extra(fitting("limb", power=4))
    ends = [extra(fitting("limb", power=4, end=it)) for it in ("foot", "hand", "hand and foot")]
    assert [each - bare for each in ends] == [1, 4, 5]
    assert extra(fitting("limb", power=4, end="hand", hand_power=3)) - bare == 3
    assert figures(mek(legs(), arms(2))).drive.penalty == 2
    assert faults(mek(arms(hand_power=3))) == ["brikwars.robot.hands-and-feet"]


@pytest.mark.rule("brikwars.robot.hands-and-feet")
def test_a_held_weapon_needs_its_power_and_its_hands():
    rifle, rule = fitting("gyro rifle", held=True), ["brikwars.robot.hands-and-feet"]
    assert faults(mek(arms(2), rifle)) == []
    assert faults(mek(arms(1), rifle)) == rule
    sword = fitting("saber", held=True, scale=2, length=1)
    assert faults(mek(arms(), sword)) == []
    assert faults(mek(arms(hand_power=1), sword)) == rule


@pytest.mark.rule("brikwars.robot.reinforcement")
def test_reinforcement_costs_one_for_two_and_weighs_nothing():
    assert [extra(legs(1, armor=armor)) - extra(legs(1)) for armor in (2, 3, 6)] == [1, 2, 3]
    plated = figures(mek(legs(armor=20)))
    assert (plated.mass, plated.drive.top_speed) == (2, 18)


@pytest.mark.rule("brikwars.robot.controls")
def test_further_controls_cost_the_class_numbers_of_what_they_run():
    gear = fitting("boat"), legs(), fitting("jump jets")

    def price(runs):
        return extra(*gear, fitting("controls", runs=runs)) - extra(*gear)

    assert [price(each) for each in ("", "legs", "Boat", "boat, legs")] == [6, 2, 4, 6]
    assert faults(mek(*gear, fitting("controls", runs="none"))) == ["brikwars.robot.controls"]
    assert faults(mek(fitting("jump jets"), fitting("controls"))) == ["brikwars.robot.controls"]


@pytest.mark.rule("brikwars.robot.galley")
def test_a_rower_costs_one_and_takes_a_place_on_a_boat():
    boat = fitting("boat")
    assert extra(boat, fitting("galley rowers", 7)) - extra(boat) == 7
    assert faults(mek(boat, fitting("rower", 2))) == []
    assert faults(mek(boat, fitting("rower", 3))) == ["brikwars.vehicle.places"]
    assert faults(mek(WHEELS, fitting("rower"))) == ["brikwars.robot.galley"]


@pytest.mark.rule("brikwars.robot.transform")
def test_shapes_are_free_and_name_what_the_robot_has():
    assert extra(legs(), fitting("shape", 8)) == extra(legs())
    for shape in (
        fitting("shape", 9),
        fitting("shape", limbs="tail"),
        fitting("shape", propulsion="hover"),
    ):
        assert faults(mek(legs(), shape)) == ["brikwars.robot.transform"]


def test_an_impossible_design_lists_every_rule_that_it_breaks():
    gear = fitting("limb", power=50), fitting("jump jets", power=30), fitting("rower")
    wrong = {"armor", "limits", "limb-cost", "jump-jets", "galley"}
    found = broken(mek(*gear, armor="3", power=35))
    assert {f"brikwars.robot.{each}" for each in wrong} <= set(found)


@pytest.mark.rule("brikwars.robot.support")
def test_a_design_whose_legs_cannot_bear_it_is_legal():
    assert broken(mek(legs(power=1), armor="11"), trooper()) == []
    assert figures(mek(legs(power=1), armor="11")).drive.top_speed == 7 / 2


def test_an_army_deploys_with_its_robots_and_their_crews():
    walker = mek(legs(), arms()) | {"carries": [trooper()]}
    galley = mek(fitting("boat"), fitting("rower", 2)) | {"carries": [trooper()]}
    assert verdict(walker).cost == 2 + 2 * 7 + 8 + 5
    field = deployed(mustered(army(walker, galley), army(trooper()))).battlefield
    assert [field.carrier(unit) for unit in ("A1", "A2", "AV2R2")] == ["AV1", "AV2", "AV2"]
    assert "limb-kick" in field.profile("A1").salvos


def test_random_robots_are_often_legal_and_use_the_whole_catalogue():
    rng, kinds, legal = random.Random(1), set(), 0
    for _ in range(150):
        build = entry_of(RULES, 6, KINDS["robot"].draw(rng, RULES, 6)).bought
        if not build.faults:
            legal += 1
            kinds |= {item.kind for item in build.gear}
    assert legal > 50
    assert kinds >= {"legs", "hand", "shape", "jump-jets", "hover-propulsion", "boat-propulsion"}


@pytest.mark.rule("brikwars.robot.engine-size")
def test_a_cart_is_judged_on_its_rated_power_and_a_galley_on_its_rowers():
    assert broken(mek(WHEELS), trooper(), tl=2) == []
    slow = ["brikwars.vehicle.minimum-speed"]
    assert broken(mek(fitting("boat"), fitting("rower")), trooper(), tl=2) == slow
    assert broken(mek(fitting("boat"), fitting("rower", 2)), trooper(), tl=2) == []
