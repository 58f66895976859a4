"""Repairs, salvage and recovery (§ 7.2.6)."""

import pytest

from tests.brikwars.armies import army, broken, deployed, made, mustered, trooper, verdict
from tests.brikwars.estate import entry, fit, house
from tests.brikwars.garage import component, drive, machine, part, vehicle
from tests.brikwars.ker_pow_kit import CAR, lying, range_with, repairs, run, suffer
from tests.brikwars.kit import (
    END,
    alter,
    asked,
    battle,
    facts,
    fig,
    move,
    order,
    play,
    profile,
    refresh,
    refusal,
    rolls,
    script,
    unrolled,
)
from wartable.games.brikwars.combat.casualties import Destroy
from wartable.games.brikwars.crew.aboard import embark
from wartable.games.brikwars.driving.overturning import Overturn
from wartable.games.brikwars.driving.speed import set_speed
from wartable.games.brikwars.kerpow.states import halved
from wartable.games.brikwars.pieces import Item, Mark
from wartable.games.brikwars.trades.wreckage import parts_in

TIME, LIMITS = "brikwars.specialty.repair-time", "brikwars.specialty.repair-limits"
RECOVERY = "brikwars.specialty.recovery-vehicle"
REPAIR, SALVAGE = order("B2", "repair"), order("A1", "salvage")
MECHANIK = {"type": "mechanik", "gear": ["tools"]}


def mechanik(x, y, tools=1):
    return fig(x, y, *["tools"] * tools, type="mechanik")


def pit_stop(result, *dice, gear=(), tools=1, start=None, **hit):
    """Blue's car has suffered a result, and it is the turn of the Mechaniks B2 and B3 beside it."""
    blue = [fig(40, 2), mechanik(24, 19.4, tools), mechanik(24, 16.6)]
    game = battle([fig(2, 2)], blue, **start or {})
    vehicle(game, 24, 18, *gear, seat=1, crew="B1")
    if asked(suffer(game, result, *dice, **hit))[1] == "weapon-landing":
        play(game, {"action": "drop", "side": 0})
    return play(game, END)


def bin_with(*kinds):
    return Item(0, "recovery-vehicle", contents=tuple(Item(0, kind) for kind in kinds))


def held(game, holder):
    return [item.kind for item in parts_in(game.battlefield, holder)]


@pytest.mark.rule("brikwars.specialty.repair")
@pytest.mark.parametrize(("dice", "left"), [((4, 3), [12]), ((4, 4), [])])
def test_the_total_must_be_above_the_fault_s_number(dice, left):
    game = play(script(pit_stop(12, tools=3), *dice), REPAIR)
    assert (rolls(game)[-1], repairs(game)) == (("repair", (6, 6)), left)


@pytest.mark.rule("brikwars.specialty.repair")
@pytest.mark.rule("brikwars.specialty.repair-sixes")
def test_the_book_s_cannon_needs_twelve_and_then_works_normally():
    game = pit_stop(11, gear=["mk1-laser"])
    assert facts(game, REPAIR)["Mended"].chance == pytest.approx(1 / 6)
    assert repairs(play(script(game, 5), REPAIR)) == [11]
    assert repairs(play(script(game, 6, 1), order("B3", "repair"))) == []
    assert not halved(component(game, CAR, "laser"))


@pytest.mark.rule("brikwars.specialty.repair")
def test_with_no_tool_he_cannot_try():
    assert refusal(alter(pit_stop(12), "B2", gear=()), REPAIR) == "brikwars.specialty.repair"


@pytest.mark.rule("brikwars.specialty.repair-sixes")
@pytest.mark.parametrize(
    ("tools", "dice", "mended"),
    [(1, (6, 5), False), (1, (6, 6), True), (2, (6, 6), True), (2, (6, 1, 6), True)],
)
def test_two_sixes_mend_anything_and_there_is_one_added_die_at_most(tools, dice, mended):
    game = alter(pit_stop(12, tools=tools), CAR, gear=(), marks=(Mark("breached-hull", turns=40),))
    assert facts(game, REPAIR)["Mended"].chance == pytest.approx((1, 16 / 6)[tools - 1] / 36)
    play(script(game, *dice, 2), REPAIR)
    assert (unrolled(game), not repairs(game)) == ([2], mended)


@pytest.mark.rule("brikwars.specialty.repair-time")
def test_an_attempt_takes_his_turn_and_the_vehicle_s_move():
    game, go = play(script(pit_stop(12), 1), REPAIR), order("B1", "drive", speed=1)
    assert refusal(game, REPAIR) == "brikwars.action.long"
    assert refusal(game, go) == TIME
    play(game, END, END)
    assert "Mended" in facts(game, REPAIR)
    assert refusal(play(game, go), REPAIR) == TIME


@pytest.mark.rule("brikwars.specialty.repair-time")
def test_he_must_start_beside_a_vehicle_that_is_stopped():
    assert refusal(alter(pit_stop(12), "B2", at=(24, 20)), REPAIR) == TIME
    assert refusal(play(pit_stop(12), move("B2", 24.3, 19.4)), REPAIR) == "brikwars.action.long"
    game = pit_stop(12)
    set_speed(game.battlefield, CAR, 2)
    assert refusal(refresh(game), REPAIR) == TIME


@pytest.mark.rule("brikwars.specialty.repair-limits")
def test_a_flipped_vehicle_must_be_righted_and_a_destroyed_weapon_stays_so():
    assert refusal(run(pit_stop(12), Overturn(CAR)), REPAIR) == LIMITS
    game = suffer(range_with("mk1-laser"), 6, table="subsystem", part="laser")
    assert (profile(game, CAR).having("laser"), repairs(game)) == ([], [])


@pytest.mark.rule("brikwars.specialty.repair-limits")
@pytest.mark.rule("brikwars.specialty.recovery-vehicle")
def test_a_lost_part_must_be_within_two_inches_or_be_replaced_by_a_spare():
    game = pit_stop(5, table="subsystem", part="engine")
    assert refusal(alter(game, lying(game)["engine"], at=(27.5, 18)), REPAIR) == LIMITS
    truck = vehicle(game, 19.9, 18, bin_with("wheels", "engine"), seat=1)
    assert refusal(game, REPAIR) == LIMITS
    game.battlefield.relocate(truck, (20.1, 18), 0)
    play(script(refresh(game), 6, 6), REPAIR)
    assert (repairs(game), held(game, truck), drive(game, CAR).powered) == ([], ["wheels"], True)


@pytest.mark.rule("brikwars.specialty.repair-subsystem")
@pytest.mark.parametrize(
    ("kind", "result", "number"),
    [
        ("laser", 4, 11),
        ("wheels", 3, 12),
        ("wheels", 4, 14),
        ("controls", 3, 15),
        ("engine", 4, 16),
        ("high-torque", 3, 9),
    ],
)
def test_a_subsystem_takes_the_nearest_number_of_the_vehicle_table(kind, result, number):
    game = suffer(range_with("mk1-laser", "high-torque"), result, table="subsystem", part=kind)
    assert repairs(game) == [number]


@pytest.mark.rule("brikwars.specialty.repair-subsystem")
def test_a_blown_off_component_takes_two_repairs():
    game = pit_stop(5, gear=["mk1-laser"], table="subsystem", part="laser")
    assert halved(component(play(script(game, 6, 1), REPAIR), CAR, "laser"))
    assert not halved(component(play(script(game, 6, 1), order("B3", "repair")), CAR, "laser"))


@pytest.mark.rule("brikwars.siege.driver-overload")
def test_a_burnt_out_mass_driver_takes_a_turn_and_no_roll():
    game = battle([mechanik(24, 19.4)])
    name = vehicle(game, 24, 18, part("mk1-mass-driver", marks=(Mark("burnt-out"),)))
    play(game, order("A1", "repair"))
    assert (component(game, name, "mass-driver").marks, rolls(game)) == ((), [])


def scrapyard(*gear, tools=1, others=(), start=None, **car):
    """A1 is beside the wreck of a car whose parts are an engine, controls, two sets of wheels..."""
    game = battle([mechanik(22.9, 18, tools), *others, fig(2, 2)], **start or {})
    run(game, Destroy(vehicle(game, 24, 18, *gear, **car)))
    (pile,) = [name for name, it in game.battlefield.things.items() if it.kind == "wreck"]
    return game, pile


def build(what="vehicle", **more):
    return {"action": what, **more}


@pytest.mark.rule("brikwars.specialty.salvage")
@pytest.mark.parametrize(("dice", "parts"), [((4,), 3), ((5,), 6), ((6,), 9), ((1, 5), 6)])
def test_four_five_and_six_give_three_six_and_nine_parts(dice, parts):
    game, _ = scrapyard(tools=len(dice))
    assert facts(game, SALVAGE)["Time to build"].chance == 1 - 0.5 ** len(dice)
    play(script(game, *dice, 1, 1), SALVAGE)
    assert f"fit {parts} parts" in game.decision.prompt


@pytest.mark.rule("brikwars.specialty.salvage")
def test_a_three_wastes_the_turn_and_the_chassis_is_one_of_the_parts():
    game, pile = scrapyard("mk1-laser", "mk1-laser")
    assert refusal(play(script(game, 3), SALVAGE), SALVAGE) == "brikwars.action.long"
    play(script(game, 4, 3, 3, 3), END, END, SALVAGE)
    everything = ["wheels", "wheels-2", "mk1-laser"]
    assert refusal(game, build(parts=everything)) == "brikwars.specialty.salvage"
    play(game, build(parts=everything[:2]), END, END)
    assert held(game, pile) == ["mk1-laser"]
    play(script(game, 4), SALVAGE, build("fit"))
    assert (held(game, pile), len(profile(game, "AV1").having("laser"))) == ([], 1)
    assert drive(game, "AV1").top_speed == 7 - profile(game, "AV1").having("laser")[0][1].mp < 7


@pytest.mark.rule("brikwars.specialty.salvage-result")
def test_a_pile_holds_the_chassis_and_a_random_half_rounded_down():
    game, pile = scrapyard("mk1-laser")
    play(script(game, 4, 5, 2), SALVAGE)
    assert rolls(game)[-1][1] == (5, 4)
    assert held(game, pile) == ["salvaged-chassis", "mk1-laser", "controls"]
    play(game, build("platform"))
    built = profile(game, "AV1")
    assert (built.nailed, built.drive.propelled, len(built.having("laser"))) == (True, False, 1)


@pytest.mark.rule("brikwars.specialty.salvage-result")
@pytest.mark.parametrize(
    ("wreck", "chassis", "armor"),
    [
        ({"length": 4, "width": 2}, "ground", "1d10+4"),
        ({"length": 10, "width": 6, "chassis": "treaded"}, "ground", "2d10+4"),
        ({"length": 12, "width": 8, "chassis": "boat"}, "boat", "2d10+4"),
    ],
)
def test_it_is_one_size_smaller_and_moves_seven_inches(wreck, chassis, armor):
    game, _ = scrapyard(**wreck)
    play(script(game, 6, 3, 3), SALVAGE, build())
    built = profile(game, "AV1")
    assert (built.design.chassis, str(built.armor), built.drive.top_speed) == (chassis, armor, 7)


@pytest.mark.rule("brikwars.specialty.salvage-missing")
def test_the_book_s_car_with_two_wheels_goes_at_half_speed_and_is_turned_by_hand():
    game, pile = scrapyard()
    play(script(game, 4, 3, 1), SALVAGE, build())
    game.battlefield.remove(pile)
    assert (drive(game, "AV1").top_speed, drive(game, "AV1").steers) == (3.5, False)
    embark(game.battlefield, "A1", "AV1")
    play(refresh(game), END, END, order("A1", "turn-by-hand", facing=0))
    assert machine(game, "AV1").facing == 0
    go, (x, y) = order("A1", "drive", speed=1), machine(game, "AV1").at
    assert refusal(game, go) == TIME
    play(game, END, END, go)
    assert machine(game, "AV1").at == pytest.approx((x + 1, y))
    turn = order("A1", "turn-by-hand", facing=90)
    assert refusal(game, turn) == "brikwars.specialty.salvage-missing"


@pytest.mark.rule("brikwars.specialty.salvage-missing")
@pytest.mark.rule("brikwars.specialty.recovery-vehicle")
def test_without_wheels_it_is_immobile_until_spares_are_fitted():
    game, _ = scrapyard()
    truck = vehicle(game, 24, 20.5, bin_with("wheels", "wheels", "wheels"))
    play(script(game, 4, 1, 1), SALVAGE, build(parts=["controls"]))
    assert (drive(game, "AV2").propelled, drive(game, "AV2").steers) == (False, True)
    play(script(game, 4), END, END, SALVAGE, build("fit"))
    assert (drive(game, "AV2").top_speed, held(game, truck)) == (7, ["wheels"])


def truck(*gear):
    return {"type": "ground", "gear": list(gear), "spec": {"length": 12, "width": 8}}


@pytest.mark.rule("brikwars.specialty.recovery-vehicle")
def test_a_recovery_vehicle_costs_ten_and_two_inches_and_needs_its_own_mechanik():
    bought = truck("Recovery Vehicle", {**made("spare parts", kind="Jets"), "count": 10})
    assert verdict(MECHANIK, bought).cost - verdict(MECHANIK, truck()).cost == 10
    assert broken(MECHANIK, bought) == []
    assert broken(MECHANIK, bought, bought) == broken(trooper(), bought) == [RECOVERY]
    assert broken(MECHANIK, truck(*bought["gear"], "spare part")) == [RECOVERY]
    assert broken(MECHANIK, truck("spare part")) == [RECOVERY]
    game = deployed(mustered(army(MECHANIK, bought), army(trooper())))
    assert (held(game, "AV1"), drive(game, "AV1").penalty) == (["jets"] * 10, 2)


@pytest.mark.rule("brikwars.specialty.recovery-tow")
@pytest.mark.parametrize(
    ("gear", "engine", "tows"),
    [((bin_with(),), False, True), ((bin_with(),), True, False), ((), False, False)],
)
def test_the_harness_tows_a_wreck_of_any_size(gear, engine, tows):
    game = battle([fig(10, 11.4)])
    small = vehicle(game, 10, 10, *gear)
    large = vehicle(game, 7.5, 10, length=8, engine=engine)
    hitch = order("A1", "hitch", trailer=large, tractor=small)
    if not tows:
        assert refusal(game, hitch) == "brikwars.vehicle.towing"
        return
    assert play(game, hitch).battlefield.bonds(small, "towing") == [large]
    assert refusal(game, order("A1", "hitch", trailer=small, tractor=large))


@pytest.mark.rule("brikwars.specialty.recovery-tow")
def test_anyone_loads_debris_into_a_bin_of_ten_and_a_mechanik_builds_from_it():
    game, pile = scrapyard(others=[fig(25.1, 18)])
    name = vehicle(game, 22.9, 19.5, bin_with(*["engine"] * 8))
    game.battlefield.bring_in("recovery")
    play(script(refresh(game), 3, 3), order("A2", "load-bin"))
    assert (held(game, name)[8:], held(game, pile)) == (["salvaged-chassis", "wheels"], ["wheels"])
    assert game.battlefield.move_left("A2") == 0
    assert asked(play(script(game, 4), order("A1", "salvage", pile=name))) == (0, "salvage")


def bay(owner):
    size = {"length": 10, "width": 8, "roof": False}
    return {"buildings": [house(fit("recovery bay", x=-4), at=(24, 18), owner=owner, **size)]}


@pytest.mark.rule("brikwars.specialty.recovery-bay")
@pytest.mark.parametrize(("dice", "left"), [((4, 3), [12]), ((4, 4), [])])
def test_a_bay_adds_a_d4_to_repairs(dice, left):
    game = play(script(pit_stop(12, start=bay(2)), *dice), REPAIR)
    assert (rolls(game)[-1], repairs(game)) == (("repair", (6, 4)), left)


@pytest.mark.rule("brikwars.specialty.recovery-bay")
def test_a_bay_costs_ten_has_ten_spares_of_fifteen_and_lengthens_salvage():
    assert verdict(trooper(), entry("recovery bay")).cost - verdict(trooper(), entry()).cost == 10
    crammed = entry("recovery bay", fit("spare part", 11))
    assert broken(trooper(), crammed) == ["brikwars.specialty.recovery-bay"]
    game, _ = scrapyard(start=bay(1))
    (name,) = [n for n, it in game.battlefield.things.items() if it.kind == "recovery-bay"]
    assert len(held(game, name)) == 10
    assert facts(game, order("A1", "load-bin"))["Room in the bin"].value == "5 parts"
    play(script(game, 5, 3, 1, 1), SALVAGE)
    assert "fit 15 parts" in game.decision.prompt  # 45 seconds for the 6, and 15 for each above.
