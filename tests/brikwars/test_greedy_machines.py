"""The `greedy` bot with vehicles, robots and buildings, one habit at a time."""

import pytest

from tests.brikwars.estate import fit, house, pieces, run
from tests.brikwars.garage import machine, part, vehicle
from tests.brikwars.kit import EAST, END, WEST, battle, box, fig, move, play, unit
from tests.brikwars.robot_kit import arms, legs, mek, robot, settle
from tests.brikwars.test_greedy import advice, deeds, turn
from wartable.games.brikwars.crew.aboard import driver_of
from wartable.games.brikwars.driving.control import Steer
from wartable.games.brikwars.driving.handling import handling
from wartable.games.brikwars.driving.speed import speed_of
from wartable.games.brikwars.pieces import STORY

LONG_TABLE = {"brikwars.setup.table": {"width": 90, "depth": 48}}
NEAR_MISSES = {"brikwars.ranged.near-miss": True}
LASER = part("mk1-laser", turret=True)
DOOR = fit("door", x=-3)
"""In the west wall of a `house`, at (17, 20)."""


def field(blue, *red, **more):
    """A1, a Pilot, is there to be put into a machine."""
    return battle([fig(2, 2, type="pilot"), *red], blue, dice=None, **more)


def turns(game, count):
    """Red's answers over so many rounds, in which Blue does nothing."""
    answers = []
    for _ in range(count):
        answers += turn(game)
        if not game.over:
            game.answer(END)
    return answers


def drives(game, count):
    """Red only drives. It yields after each move."""
    for _ in range(count):
        answer = advice(game)
        assert answer["do"] == "drive"
        assert not [fact for fact in game.preview(answer) if fact.warning]
        play(game, answer, END, END)
        yield machine(game, "AV1")


def aloft(game, name):
    game.battlefield.change(name, aloft=True)
    game.battlefield.relocate(name, machine(game, name).at, STORY)
    return settle(game)


def test_it_drives_into_range_and_then_fires():
    game = field([fig(34, 18)])
    vehicle(game, 10, 18, LASER, crew="A1")
    first, second = turn(game)[:2]
    assert deeds([first, second]) == ["drive", "attack"]
    assert (second["weapon"], second["target"]) == ("mk1-laser", "B1")


def test_it_finds_the_way_round_a_long_cliff():
    game = field([fig(40, 8)], terrain=[box(22, 0, 24, 26, height=12)])
    vehicle(game, 12, 8, LASER, crew="A1")
    assert any(hull.at[0] > 22 for hull in drives(game, 8))


def test_it_brakes_or_turns_before_a_wall():
    game = field([fig(40, 18)], terrain=[box(22, 0, 24, 36, height=12)])
    vehicle(game, 6, 18, LASER, crew="A1", speed=14)
    assert all(hull.at[0] < 22 for hull in drives(game, 4))


def test_it_does_not_run_its_own_side_down():
    game = field([fig(46, 18)], fig(14, 18))
    vehicle(game, 10, 18, LASER, crew="A1")
    assert [each.at[0] > 10 for each in drives(game, 1)] == [True]
    assert unit(game, "A2").at == (14, 18)


def test_a_boat_keeps_to_the_water():
    game = field([fig(46, 18)], terrain=[box(0, 0, 30, 36, flags=["liquid"], depth=6)])
    vehicle(game, 6, 18, LASER, chassis="boat", crew="A1", speed=10)
    places = [hull.at[0] for hull in drives(game, 6)]
    assert 20 < max(places) < 30


def test_a_flyer_turns_before_the_edge_of_the_table():
    game = field([fig(47, 35)])
    aloft(game, vehicle(game, 24, 18, LASER, chassis="flyer", crew="A1", speed=20))
    for hull in drives(game, 10):
        assert hull.aloft
        assert speed_of(game.battlefield, "AV1") >= 10


@pytest.mark.parametrize("chassis", ["flyer", "hover"])
def test_an_armed_flyer_takes_off(chassis):
    game = field([fig(88, 24)], rules=LONG_TABLE)
    vehicle(game, 5, 24, LASER, chassis=chassis, crew="A1")
    assert [hull.aloft for hull in drives(game, 2)][-1]


def test_a_flyer_that_faces_the_edge_taxis_round_first():
    game = field([fig(88, 24)], rules=LONG_TABLE)
    vehicle(game, 10, 24, LASER, chassis="flyer", crew="A1", facing=WEST)
    assert advice(game)["flight"] == "taxi"
    assert any(hull.aloft for hull in drives(game, 8))


def test_a_bomber_flies_over_its_target_and_bombs_it():
    game = field([fig(20, 21, "gyro rifle", facing=EAST)])
    aloft(game, vehicle(game, 10, 18, "mk1-siege-bomb", chassis="flyer", crew="A1", speed=10))
    first, second = turn(game)[:2]
    assert (first["do"], second["do"], second["target"]) == ("drive", "attack", "B1")


def test_a_flyer_with_nothing_left_to_fire_lands_and_its_pilot_gets_out():
    game = field([fig(88, 24)], rules=LONG_TABLE)
    aloft(game, vehicle(game, 10, 24, chassis="flyer", crew="A1", speed=10))
    assert advice(game)["flight"] == "land"
    assert "get-out" in deeds(turns(game, 3))
    assert not machine(game, "AV1").aloft


@pytest.mark.parametrize("chassis", ["ground", "hover"])
def test_troops_take_a_lift_and_get_out_near_the_enemy(chassis):
    game = field([fig(60, 24)], fig(7, 22, "saber"), rules=LONG_TABLE)
    vehicle(game, 8, 24, chassis=chassis, crew="A1", places=2)
    assert deeds(turns(game, 1))[:2] == ["board", "drive"]
    for _ in range(8):
        if game.battlefield.carrier("A2"):
            turns(game, 1)
    assert not game.battlefield.carrier("A2")
    assert (unit(game, "A2").at[0] > 45, unit(game, "A2").stun) == (True, 0)


def test_it_takes_over_an_abandoned_tank():
    game = field([fig(40, 30)])
    tank = vehicle(game, 5, 3, LASER, seat=1)
    game.answer(advice(game))
    assert driver_of(game.battlefield, tank) == "A1"


def test_it_shoots_at_a_machine_and_not_at_the_crew_inside():
    game = battle([fig(10, 18, "siege rifle")], [fig(40, 30)], dice=None)
    tank = vehicle(game, 22, 18, seat=1, crew="B1", places=["enclosed"])
    assert {it["target"] for it in turn(game) if it.get("do") == "attack"} == {tank}


@pytest.mark.parametrize(("friend", "fires"), [((4, 30), True), ((22, 19.5), False)])
def test_it_holds_a_shell_that_would_stray_onto_a_friend(friend, fires):
    game = battle(
        [fig(2, 2), fig(*friend, "plate armor")], [fig(24, 18)], dice=None, rules=NEAR_MISSES
    )
    vehicle(game, 8, 18, part("mk1-mortar", turret=True), crew="A1", propulsion=None)
    assert (advice(game)["unit"] == "A1") == fires


def test_a_minifig_walks_to_an_unmanned_gun_and_fires_it():
    gun = fit("mk1 laser", story=2, x=2, turret=True)
    game = battle(
        [fig(19, 20)],
        [fig(36, 20)],
        dice=None,
        buildings=[house(gun, fit("stairs", x=-2), owner=1)],
    )
    answers = turns(game, 3)
    assert "mk1-laser" in [each.get("weapon") for each in answers]
    assert unit(game, "A1").z == pytest.approx(STORY)


def test_it_opens_a_door_and_climbs_the_stairs_to_an_enemy():
    stories = fit("story"), fit("stairs", x=2)
    game = battle(
        [fig(12, 20, "saber")], [fig(40, 30)], dice=None, buildings=[house(DOOR, *stories)]
    )
    game.battlefield.relocate("B1", (18.5, 20), STORY)
    settle(game)
    done = deeds(turns(game, 5))
    assert done.index("door") < done.index("attack")
    assert unit(game, "A1").z == pytest.approx(STORY)


@pytest.mark.parametrize(("gear", "role"), [((DOOR,), "door"), ((), "wall")])
def test_it_breaks_into_a_building_that_is_shut_against_it(gear, role):
    game = battle(
        [fig(12, 20, "battleaxe")], [fig(21, 20)], dice=None, buildings=[house(*gear, owner=2)]
    )
    shut = pieces(game, role)
    targets = [each["target"] for each in turns(game, 2) if each.get("do") == "attack"]
    assert targets[0] in shut


def test_a_siege_gun_batters_the_gate():
    game = field([fig(21, 20)], buildings=[house(DOOR, owner=2)])
    vehicle(game, 5, 20, LASER, crew="A1", propulsion=None)
    assert advice(game)["target"] == pieces(game, "door")[0]


def test_it_takes_a_computer_bank_and_with_it_the_base():
    base = house(fit("door", x=-3, open=True), fit("computer bank", x=2), owner=2)
    game = battle([fig(14, 20, "saber")], dice=None, buildings=[base])
    assert "capture" in deeds(turns(game, 3))
    assert {it.seat for it in game.battlefield.things.values() if it.kind == "building"} == {0}


@pytest.mark.parametrize(("gear", "stays"), [((), True), (("plate armor", "katana"), False)])
def test_a_garrison_stays_in_only_while_it_is_ahead_on_points(gear, stays):
    red, blue = [fig(20, 20, "saber")], [fig(2, 20, *gear)]
    game = battle(red, blue, dice=None, buildings=[house(DOOR, owner=1)])
    assert ("door" not in deeds(turns(game, 2))) == stays


def test_a_robot_walks_up_and_strikes_with_its_limbs():
    game = field([fig(40, 30)])
    tank = vehicle(game, 20, 18, seat=1, crew="B1", places=["enclosed"])
    robot(game, 12, 18, mek(legs(), arms(2, power=3), armor="3d10"))
    blows = [each for each in turns(game, 3) if each.get("do") == "attack"]
    assert blows[0]["target"] == tank
    assert blows[0]["weapon"] not in ("fists", "limb-kick", "limb-2-kick")


def test_a_gunner_takes_opportunity_fire_with_a_mounted_weapon():
    game = field([fig(24, 18)])
    vehicle(game, 10, 18, LASER, crew="A1")
    play(game, END, move("B1", 22, 18))
    assert advice(game)["A1"] == "mk1-laser"


def test_when_it_cannot_brake_it_steers_clear_of_a_cliff():
    game = battle([fig(2, 2)], terrain=[box(20, 0, 22, 36, height=12)])
    vehicle(game, 10, 18, crew="A1", speed=14)
    run(game, Steer(handling(game.battlefield, "AV1")))
    assert "Runs into" in [fact.label for fact in game.preview({"action": "straight"})]
    assert "Runs into" not in [fact.label for fact in game.preview(advice(game))]
