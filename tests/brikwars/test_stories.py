"""Getting about in buildings, and seeing and shooting through them (§ 5.1)."""

import pytest
from msgspec.structs import replace

from tests.brikwars.estate import CELLARS, entry, fit, house, piece, pieces, run
from tests.brikwars.garage import vehicle
from tests.brikwars.kit import (
    END,
    alter,
    attack,
    battle,
    facts,
    fig,
    move,
    order,
    play,
    refusal,
    rolls,
    state,
    unit,
)
from wartable.engine import BadInput
from wartable.forces.force import Gear
from wartable.games.brikwars.buildings.structure import pieces_of, whereabouts
from wartable.games.brikwars.combat.casualties import Destroy
from wartable.games.brikwars.field import premises
from wartable.games.brikwars.field.layout import Premises
from wartable.games.brikwars.field.reading import StartReader
from wartable.games.brikwars.movement.moving import Move
from wartable.games.brikwars.movement.reach import toward
from wartable.games.brikwars.pieces import Mark
from wartable.games.brikwars.tables import TABLES
from wartable.titles.mapmaker import Figure

ACCESS = "brikwars.building.access"
WEST_DOOR = fit("door", x=-3)
TOWER = fit("story"), fit("stairs", x=-2), fit("ladder", story=2, x=2)
CELLAR = fit("cellar"), fit("stairs", story=-1, x=-2)


def spent(game, name="A1"):
    return pytest.approx(game.battlefield.activation(name).spent, abs=0.01)


def upstairs(game, name, stories=1):
    return alter(game, name, z=2.25 * stories)


@pytest.mark.rule("brikwars.building.access")
@pytest.mark.rule("brikwars.action.minor")
def test_a_door_costs_an_inch_and_is_the_only_way_in():
    game = battle([fig(16.2, 20)], buildings=[house(WEST_DOOR)])
    assert refusal(game, move("A1", 19, 20)) == "brikwars.move.obstacles"
    play(game, order("A1", "door"), move("A1", 19, 20))
    assert spent(game) == 1 + 2.8
    assert (unit(game, "A1").z, whereabouts(game.battlefield, "A1")) == (0, ("H1", 1))


@pytest.mark.rule("brikwars.building.access")
def test_a_way_bends_through_a_doorway_under_an_upper_story():
    game = battle([fig(16, 18.4)], buildings=[house(fit("door", x=-3, open=True), *TOWER)])
    play(game, move("A1", 18.2, 18.8))
    assert unit(game, "A1").z == 0
    assert 3 < game.battlefield.activation("A1").spent < 4


@pytest.mark.rule("brikwars.building.access")
def test_a_door_is_not_shut_on_somebody():
    door = fit("door", x=-3, open=True)
    game = battle([fig(16.2, 19.5), fig(17, 20.4)], buildings=[house(door)])
    assert refusal(game, order("A1", "door")) == ACCESS
    play(game, move("A2", 19, 20.4), order("A1", "door"))
    assert not game.battlefield.in_sight("A1", "A2")


@pytest.mark.rule("brikwars.building.access")
def test_an_armys_door_opens_to_enemies_only_from_inside():
    game = battle([fig(16.2, 20), fig(17.8, 20)], buildings=[house(WEST_DOOR, owner=2)])
    assert refusal(game, order("A1", "door")) == ACCESS
    assert pieces(play(game, order("A2", "door")), "doorway")
    own = battle([fig(16.2, 20)], buildings=[house(WEST_DOOR, owner=1)])
    assert pieces(play(own, order("A1", "door")), "doorway")


@pytest.mark.rule("brikwars.building.access")
def test_stairs_cost_two_and_a_quarter_inches_a_story():
    game = battle([fig(19, 20)], buildings=[house(*TOWER)])
    climb = move("A1", 19, 20) | {"level": 1}
    assert facts(game, climb)["Ends"].value == "1 story up"
    play(game, climb)
    assert spent(game) == 1 + 2.25 + 1
    assert whereabouts(game.battlefield, "A1") == ("H1", 2)
    play(game, END, END, move("A1", 21.5, 20))
    assert unit(game, "A1").z == 2.25
    play(game, END, END, move("A1", 21, 20) | {"level": 2})
    assert (unit(game, "A1").z, whereabouts(game.battlefield, "A1")) == (4.5, ("H1", 3))


@pytest.mark.rule("brikwars.building.access")
def test_stories_are_joined_only_by_stairs_that_stand_and_are_not_held():
    game = battle([fig(19, 20)], buildings=[house(*TOWER)])
    run(game, Destroy(pieces(game, "stairs")[0]))
    assert refusal(game, move("A1", 19.5, 20) | {"level": 1}) == ACCESS
    held = upstairs(battle([fig(19.5, 20)], [fig(18, 20)], buildings=[house(*TOWER)]), "B1")
    assert refusal(held, move("A1", 19.5, 19) | {"level": 1}) == ACCESS


@pytest.mark.rule("brikwars.building.access")
def test_the_way_toward_another_story_takes_the_stairs():
    game = battle([fig(19, 20)], buildings=[house(*TOWER)])
    end = toward(game.battlefield, "A1", (22, 20), z=2.25).end
    assert (*end.at, end.z) == pytest.approx((19.75, 20, 2.25), abs=0.01)


@pytest.mark.rule("brikwars.building.access")
def test_a_minifig_that_walks_off_a_roof_falls():
    game = upstairs(battle([fig(22, 20)], buildings=[house()]), "A1")
    assert "Fall" in facts(game, move("A1", 24, 20))
    play(game, move("A1", 24, 20))
    assert (unit(game, "A1").z, unit(game, "A1").posture) == (0, "prone")


@pytest.mark.rule("brikwars.building.access")
def test_floors_block_sight_until_they_are_holed():
    game = upstairs(battle([fig(19.6, 19)], [fig(21, 21)], buildings=[house(*TOWER)]), "B1")
    alter(game, "B1", at=(20.4, 19))
    floor = piece(game, "floor", 20, 19, 2.2)
    assert game.battlefield.cover("A1", "B1") == (floor,)
    alter(game, "B1", at=(21.4, 19))
    assert run(game, Destroy(floor)).battlefield.in_sight("A1", "B1")


@pytest.mark.rule("brikwars.building.access")
@pytest.mark.parametrize(("tl", "dice", "fate"), [(3, (5, 5), "dead"), (5, (5, 5, 9), "fine")])
def test_a_window_hides_nobody_and_a_strong_one_stops_a_shot(tl, dice, fate):
    home = house(fit("window", x=-3), teklevel=tl)
    game = battle([fig(14, 20, "gyro-rifle")], [fig(19, 20)], buildings=[home], dice=dice)
    assert game.battlefield.in_sight("A1", "B1")
    play(game, attack("A1", "gyro-rifle", "B1"))
    assert state(game, "B1") == fate


@pytest.mark.rule("brikwars.building.access")
def test_a_minifig_gets_in_by_a_window_once_it_is_broken():
    game = battle([fig(16, 20)], buildings=[house(fit("window", x=-3))])
    assert refusal(game, move("A1", 18, 20)) == "brikwars.move.obstacles"
    play(run(game, Destroy(pieces(game, "window")[0])), move("A1", 18, 20))
    assert (unit(game, "A1").z, spent(game)) == (0, 2)


@pytest.mark.rule("brikwars.building.access")
def test_what_is_thrown_or_dropped_indoors_stays_on_its_story():
    red = [fig(18, 20, "mk1 grenade"), fig(21, 19)]
    game = upstairs(battle(red, [fig(21, 21, "gyro-pistol")], buildings=[house(*TOWER)]), "B1")
    caught = facts(game, attack("A1", "mk1-grenade", (21, 20)))
    assert "Friends in the blast" in caught
    assert "Others in the blast" not in caught  # The floor's 1d10 cancels the grenade's.
    things = run(game, Destroy("B1")).battlefield.things
    assert {it.z for it in things.values() if it.kind in ("item", "corpse")} == {2.25}


@pytest.mark.rule("brikwars.building.access")
def test_nothing_is_lobbed_through_a_roof():
    for roof in (True, False):
        game = battle([fig(15, 20, "mk1 grenade")], [fig(19, 20)], buildings=[house(roof=roof)])
        throw = attack("A1", "mk1-grenade", "B1")
        assert refusal(game, throw) == ACCESS if roof else facts(game, throw)


@pytest.mark.rule("brikwars.building.underground")
def test_a_cellar_is_reached_by_its_stairs_and_is_walled_with_earth():
    game = battle([fig(19, 20)], buildings=[house(*CELLAR)], rules=CELLARS)
    play(game, move("A1", 19, 20) | {"level": -1}, END, END, move("A1", 22, 21))
    assert (unit(game, "A1").z, whereabouts(game.battlefield, "A1")) == (-2.25, ("H1", -1))
    play(game, END, END)
    assert refusal(game, move("A1", 24, 21)) in (ACCESS, "brikwars.move.obstacles")
    assert {game.battlefield.terrain[each].armor for each in pieces(game, "earth")} == {None}


@pytest.mark.rule("brikwars.building.underground")
def test_a_cellar_is_attacked_only_through_a_destroyed_floor_which_drops_whoever_is_on_it():
    red = [fig(18.6, 19, "gyro-pistol"), fig(20.5, 18.8)]
    game = battle(red, [fig(21, 21)], buildings=[house(*CELLAR)], rules=CELLARS)
    alter(game, "B1", at=(20.3, 19.7), z=-2.25)
    assert refusal(game, attack("A1", "gyro-pistol", "B1")) == "brikwars.building.underground"
    run(game, Destroy(piece(game, "floor", 20, 19, -0.1)))
    assert unit(game, "A2").z == -2.25
    assert game.battlefield.in_sight("A1", "B1")
    assert facts(game, attack("A1", "gyro-pistol", "B1"))


@pytest.mark.rule("brikwars.building.emplacement")
def test_a_minifig_works_a_buildings_gun():
    nest = house(fit("mk1 laser", x=1), type="emplacement", owner=1)
    game = battle([fig(20, 20), fig(5, 5)], [fig(27, 20)], buildings=[nest], dice=None)
    assert refusal(game, attack("A2", "mk1-laser", "B1"))
    play(game, attack("A1", "mk1-laser", "B1"))
    assert rolls(game)


def test_an_army_brings_its_building_with_its_garrison():
    keep = entry(WEST_DOOR, *TOWER, length=6, width=4) | {
        "carries": [{"type": "trooper", "count": 3}]
    }
    game = battle([{"at": [10, 12], "facing": 90, "entry": keep}])
    field = game.battlefield
    assert [whereabouts(field, f"A{n}") for n in (1, 2, 3)] == [("AH1", 1)] * 3
    assert field.place(pieces_of(field, "AH1", "door")[0]) == pytest.approx((10, 9))
    assert field.things["AH1"].cp == 160


def test_a_start_names_every_fault_of_its_buildings():
    wrong = [house(at=(1, 1)), house(), house(at=(22, 20), owner=3), house(fit("moat"))]
    with pytest.raises(BadInput) as refused:
        battle([fig(17, 19)], buildings=wrong)
    for cause in ("wholly on the table", "overlaps building 2", "player 3", "moat", "in a wall"):
        assert cause in str(refused.value)


def test_the_editor_keeps_a_building_whole_and_its_tools_make_sound_ones():
    keep = Premises((20, 20), 90, name="Keep", owner=2, spec={"class": 3, "roof": False})
    keep = replace(keep, gear=(Gear("door", spec={"x": 3}),))
    entry = premises.entry_of(premises.figure_of(keep))
    assert StartReader("It", TABLES.resolve({})).start({"buildings": [entry]}).buildings == (keep,)
    for tool in premises.tools(TABLES.resolve({})):
        drawn = premises.entry_of(Figure(tool.layer, ((20, 20),), tool.values))
        assert pieces(battle([fig(2, 2)], buildings=[drawn]), "room")


@pytest.mark.rule("brikwars.building.access")
@pytest.mark.parametrize(
    ("door", "height", "inside"),
    [
        ({}, 4, True),
        ({"width": 1}, 4, False),
        ({"height": 4}, 5, False),
        ({"open": False}, 4, False),
    ],
)
def test_a_vehicle_needs_a_door_that_is_big_enough(door, height, inside):
    garage = house(fit("door", x=-3, **{"open": True} | door), *TOWER, grade=5)
    game = battle([fig(2, 2)], buildings=[garage], dice=None)
    car = vehicle(game, 15.5, 20, crew=["A1"], height=height)
    play(game, order("A1", "drive", speed=4))
    body = game.battlefield.body(car)
    assert (body.at[0] > 17, body.z) == (inside, 0)


@pytest.mark.rule("brikwars.building.access")
def test_a_scenario_may_put_minifigs_on_any_level_and_a_flyer_cannot_pass_a_floor():
    sides = [{"places": [{"at": [20, 20], "level": level}]} for level in (1, 0)]
    game = battle([fig(0, 0)], [fig(0, 0)], buildings=[house(fit("story"))], sides=sides)
    assert [unit(game, name).z for name in ("A1", "B1")] == [2.25, 0]
    alter(game, "A1", marks=(Mark("flight-potion", turns=3),))
    assert game.battlefield.profile("A1").flies
    assert refusal(game, move("A1", 21, 20) | {"height": 4.5})
    assert unit(play(game, move("A1", 22, 20) | {"height": 2.5}), "A1").z == 2.5


@pytest.mark.rule("brikwars.building.access")
def test_a_jump_clears_a_hole_in_a_floor():
    game = upstairs(battle([fig(18.4, 19)], buildings=[house(fit("story"))]), "A1")
    play(run(game, Destroy(piece(game, "floor", 20, 19, 2.2))), move("A1", 21.8, 19))
    assert (unit(game, "A1").z, spent(game)) == (2.25, 3.4)


@pytest.mark.rule("brikwars.building.access")
def test_a_move_offers_the_levels_that_can_be_reached_at_its_place():
    game = battle([fig(19, 20), fig(40, 5)], buildings=[house(*TOWER)])
    _, level = Move().offer(game.battlefield, "A1")
    near, far = (level.spelled({"to": [x, 20]}) for x in (18.5, 22))
    assert ([each.value for each in near.options], near.default) == ([0, 1], 0)
    assert [each.value for each in far.options] == [0]
    assert len(Move().offer(game.battlefield, "A2")) == 1
