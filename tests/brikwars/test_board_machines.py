"""Machines and buildings on the board: what is drawn, and what pointing at it means."""

import math
import re

import pytest

from tests.brikspace.screen import walk, words
from tests.brikwars import robot_kit
from tests.brikwars.estate import fit, house, piece, run
from tests.brikwars.garage import component, machine, part, vehicle
from tests.brikwars.kit import battle, box, fig, order, play, refresh, script, unit
from tests.brikwars.screen import Screen
from tests.brikwars.test_presenter import SYMBOLS
from wartable.games.brikwars import TITLE
from wartable.games.brikwars.belongings import mark_item
from wartable.games.brikwars.combat.casualties import Destroy
from wartable.games.brikwars.designs import Design
from wartable.games.brikwars.flying.heights import lift_off
from wartable.games.brikwars.kerpow.states import DISABLED
from wartable.games.brikwars.pieces import STORY, Item, Mark
from wartable.games.brikwars.presenter import machines
from wartable.games.brikwars.presenter.sketch import TABLE
from wartable.games.brikwars.vehicles.parts import PROPULSIONS
from wartable.scene import Pointer, Sprite

FAR = [fig(46, 34)]
RULES = TITLE.tables.resolve(None)


def motor_pool(*gear, foes=FAR, **more):
    """A1 drives AV1 east from (10, 10), with a place to spare. A2 stands to the south."""
    game = battle([fig(2, 2), fig(10, 13)], foes)
    vehicle(game, 10, 10, *gear, crew="A1", places=2, **more)
    return game


def point(screen, x, y, floor):
    return screen._point(Pointer(TABLE, x, y, floor=floor))


def test_every_chassis_and_propulsion_has_a_picture_of_its_own():
    pictures = [
        machines.machine_nodes(RULES, Design(chassis, 8, 4), (Item(1, kind),))
        for chassis, kinds in PROPULSIONS.items()
        for kind in kinds
    ]
    assert len(set(pictures)) == len(pictures)


def test_a_robot_is_drawn_with_a_hand_or_a_foot_on_each_limb():
    game = battle([fig(2, 2)])
    robot_kit.robot(game, 10, 10, robot_kit.mek(robot_kit.legs(2), robot_kit.arms(1)))
    found = [it.symbol for it in walk([Screen(game).node("AV1")]) if isinstance(it, Sprite)]
    assert sorted(found) == ["brikwars-robot-foot"] * 2 + ["brikwars-robot-hand"]
    assert {"robot-foot", "robot-hand"} <= SYMBOLS


def test_a_tap_on_a_vehicle_takes_its_driver_and_the_next_tap_its_passenger():
    game = battle([fig(2, 2), fig(4, 2)])
    vehicle(game, 10, 10, "mk1-laser", crew=["A1", "A2"], speed=3)
    screen = Screen(game, "wide").tap("AV1")
    assert screen.draft["unit"] == "A1"
    card = " ".join(screen.card)
    assert all(each in card for each in ('Speed 3" of', "2 of 2 aboard", "Load", "MkI Laser"))
    assert screen.tap("AV1").draft["unit"] == "A2"


def test_a_disabled_component_is_marked_on_the_hull_and_named_on_the_card():
    game = motor_pool("mk1-laser")
    assert "broken" not in Screen(game).sprites("AV1")
    laser = component(game, "AV1", "mk1-laser")
    mark_item(game.battlefield, "AV1", laser, Mark(DISABLED, turns=4))
    screen = Screen(refresh(game)).tap("AV1")
    assert "broken" in screen.sprites("AV1") & SYMBOLS
    assert any(line.startswith("⚠ MkI Laser") for line in screen.card)


def test_dragging_a_vehicle_drives_it_to_the_point():
    game = motor_pool()
    Screen(game).drag("AV1", 14, 10).tap("Go ahead")
    assert machine(game, "AV1").at == pytest.approx((14, 10))


def test_a_drag_on_a_passenger_drives_unless_it_is_in_hand():
    game = battle([fig(2, 2), fig(4, 2)], FAR)
    vehicle(game, 10, 10, crew=["A1", "A2"])
    assert Screen(game).drag("A2", 14, 10).draft["do"] == "drive"
    assert Screen(game).tap("A2").drag("A2", 10, 13).draft["do"] == "get-out"


def test_the_area_of_reach_ends_where_the_fastest_course_does():
    screen = Screen(motor_pool()).tap("AV1")
    (area,) = (it for it in screen.nodes if it.style == "area")
    eastmost = max(map(float, re.findall(r"[ML](-?[\d.]+)", area.d)))
    assert eastmost == pytest.approx(10 + screen.ground(40, 10).draft["speed"], abs=0.01)


def test_ending_the_turn_warns_of_a_vehicle_that_would_run_into_something():
    screen = Screen(motor_pool(speed=6, foes=[fig(15, 10)]))
    screen.draft = {"action": "end"}
    assert any(each.startswith("⚠ Hits B1") for each in words(screen.nodes))


def test_the_driver_of_a_moving_vehicle_does_not_leave_it_by_a_stray_tap():
    screen = Screen(motor_pool()).drag("AV1", 14, 10).confirm()
    assert "do" not in screen.tap("A1").ground(14, 13).draft


def test_a_point_just_behind_a_standing_vehicle_is_backed_up_to():
    game = motor_pool()
    Screen(game).drag("AV1", 8, 10).confirm()
    assert (*machine(game, "AV1").at, machine(game, "AV1").facing) == pytest.approx((8, 10, 0))


def test_a_point_too_sharp_to_reach_offers_harsh_turns_with_their_odds():
    game = battle([fig(2, 2)])
    vehicle(game, 10, 20, crew="A1", length=10, width=6, speed=8)
    screen = Screen(game).drag("AV1", 8, 16)
    assert "as near as it can get" in " ".join(screen.card)
    (easy,) = screen.styled("machine", "ghost")
    assert not screen.styled("label", "odds")
    (harsh,) = screen.tap("Make Harsh Turns").styled("machine", "ghost")
    assert screen.answer["steer"] == "harshly"
    assert math.dist((harsh.x, harsh.y), (8, 16)) < math.dist((easy.x, easy.y), (8, 16))
    assert "%" in words(screen.styled("label", "odds"))[0]


def test_a_course_warns_of_what_it_would_hit():
    screen = Screen(motor_pool(foes=[fig(14, 10)])).drag("AV1", 16, 10)
    assert "endangered" in screen.classes("B1")
    assert any(text.startswith("⚠ Hits B1") for text in words(screen.nodes))


@pytest.mark.parametrize("tapped", ["AV1", "A1"])
def test_two_taps_on_a_vehicle_or_its_rider_get_in(tapped):
    game = motor_pool()
    Screen(game).tap("A2", tapped, "AV1")
    assert game.battlefield.carrier("A2") == "AV1"


def test_a_passenger_gets_out_where_the_ground_is_tapped():
    game = play(motor_pool(), order("A2", "board", vehicle="AV1", place=1))
    Screen(game).tap("A2").ground(10, 8).tap("Go ahead")
    assert (game.battlefield.carrier("A2"), unit(game, "A2").at) == ("", (10, 8))


def test_a_fixed_gun_shows_a_sector_and_a_turret_a_ring():
    for mount, shape in (({}, "Path"), ({"turret": True}, "Disc")):
        screen = Screen(motor_pool(part("mk1-laser", **mount))).tap("AV1")
        assert {type(each).__name__ for each in screen.styled("arc", "gun")} == {shape}


def test_a_turret_is_drawn_pointing_where_it_last_fired():
    game = motor_pool(part("mk1-laser", turret=True), foes=[fig(10, 4)])
    screen = Screen(script(game, 1)).tap("AV1", "B1", "B1")
    assert [each.angle for each in screen.styled("mount")] == [270]


def test_an_enemy_machine_shows_the_chance_of_a_ker_pow_and_a_hit_offers_its_parts():
    game = motor_pool("mk2-laser")
    vehicle(game, 18, 10, "mk1-laser", seat=1, crew="B1")
    screen = Screen(game).tap("AV1")
    assert screen.notes(18, 10)[0].endswith("% Ker-Pow")
    script(game, 5)
    screen.tap("BV1", "BV1", "Subsystem table: MkI Laser")
    assert screen.answer == {"action": "subsystem", "part": component(game, "BV1", "mk1-laser").id}


def test_a_flyer_says_how_high_it_is_and_climbs_by_a_button():
    game = battle([fig(2, 2)], rules={"brikwars.flyer.altitude.tracked": True})
    vehicle(game, 10, 10, chassis="flyer", crew="A1", speed=12)
    lift_off(game.battlefield, "AV1")
    screen = Screen(refresh(game))
    assert words(screen.styled("altitude")) == ["▲ 1 story"]
    screen.drag("AV1", 22, 10).tap("Climb", "Go ahead")
    assert words(screen.styled("altitude")) == ["▲ 2 stories"]


def two_stories(x, y):
    gear = fit("story"), fit("door", x=-3), fit("stairs", x=-1)
    return battle([fig(x, y)], buildings=[house(*gear)])


def test_each_story_and_the_roof_can_be_shown_by_itself():
    game = two_stories(18, 20)
    screen = Screen(game).tap("A1")
    assert [each.sign for each in screen.scene.measured.floors] == ["G", "+1", "Top"]
    assert (screen.scene.measured.floor, screen.node("A1").floors) == (0, (0, 0))
    lowest = [screen.node(piece(game, "floor", 20.5, 20.5, n * STORY)).floors[0] for n in (1, 2)]
    assert lowest == [1, 2]


@pytest.mark.parametrize(("floor", "z"), [(0, 0), (1, STORY)])
def test_a_tap_means_the_story_that_is_in_view(floor, z):
    game = two_stories(18.5, 20)
    point(Screen(game).tap("A1"), 19.5, 20.6, floor).confirm()
    assert unit(game, "A1").z == pytest.approx(z)


def test_a_tap_on_the_stairs_climbs_them():
    game = two_stories(18, 20)
    Screen(game).tap("A1", "Take").confirm()
    assert unit(game, "A1").z == pytest.approx(STORY)


def test_two_taps_on_a_door_open_it():
    game = two_stories(16.3, 20)
    door = piece(game, "door", 17, 20)
    Screen(game).tap("A1", door, door)
    assert game.battlefield.terrain[door].role == "doorway"


def test_a_wall_that_is_torn_out_leaves_a_scar():
    game = two_stories(2, 2)
    assert not Screen(game).styled("scar")
    run(game, Destroy(piece(game, "wall", 23, 21)))
    assert len(Screen(game).styled("scar")) == 1


def test_the_terminal_lists_a_machine_with_its_army_and_maps_it():
    table, red, *_ = TITLE.presenter.panels(motor_pool("mk1-laser").battlefield, 0)
    (row,) = [text for name, text in red.rows if name.startswith("AV1")]
    assert all(each in row for each in ("at (10, 10) facing E", "MkI Laser", "crew A1"))
    assert "AV1→" in table.picture


def test_a_minifig_walks_up_to_a_bases_gun_and_then_takes_aim_with_it():
    base = house(fit("mk1 laser", x=2), fit("door", x=-3), owner=1)
    game = battle([fig(18, 20)], buildings=[base])
    (gun,) = game.battlefield.machines()
    screen = Screen(game).tap("A1", gun).confirm()
    assert math.dist(unit(game, "A1").at, (22, 20)) < 1
    assert "laser" in screen.tap("A1", gun).draft["weapon"]
    assert screen.styled("arc", "gun")


def test_a_submarine_dives_by_a_button_and_says_how_deep_it_is():
    sea = box(1, 1, 30, 30, flags=["liquid"], depth=12)
    game = battle([fig(40, 2)], terrain=[sea])
    vehicle(game, 10, 10, chassis="submarine", crew="A1", length=12)
    screen = Screen(game).drag("AV1", 12, 10).tap("Dive", "Go ahead")
    # A story a turn, which is 6 Brix.
    assert words(screen.styled("altitude"))[0].startswith("▼ 2.2")
