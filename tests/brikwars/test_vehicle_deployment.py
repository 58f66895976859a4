"""Vehicles from the force file to the first turn, and in the final score."""

from random import Random

import pytest

import wartable
from tests.brikwars.armies import DONE, army, deployed, made, mustered, place, trooper, zone
from tests.brikwars.garage import machine
from tests.brikwars.kit import END, box, play, refusal, transcript, unit
from tests.brikwars.test_vehicle_design import design, several
from wartable.engine import BadInput
from wartable.games.brikwars.army.lodging import hardware
from wartable.games.brikwars.army.parking import is_stranded
from wartable.games.brikwars.combat.casualties import Destroy
from wartable.games.brikwars.crew.aboard import aboard, driver_of
from wartable.games.brikwars.driving.speed import speed_of
from wartable.games.brikwars.pieces import BRIK, STORY
from wartable.games.brikwars.victory import surviving_points

DEPLOYMENT = "brikwars.setup.deployment"
CAR = design(carries=[trooper()])
PILOT = {"type": "pilot"}
FOE = army(trooper())
ZONES = [zone(0, 0, 20, 36), zone(28, 0, 48, 36)]


def park(name, x, y, facing=0, speed=0, **more):
    answer = {"action": "park", "machine": name, "at": [x, y], "facing": facing, "speed": speed}
    return answer | more


@pytest.mark.rule("brikwars.setup.vehicle-shape")
def test_a_vehicle_is_a_rectangle_with_a_facing_a_height_and_components():
    game = mustered(
        army(design("ground", 12, 6, "mk1 laser", height=8, carries=[PILOT]), trooper()), FOE
    )
    car = machine(play(game, park("AV1", 5, 5, 90)), "AV1")
    corners = {(round(x, 6), round(y, 6)) for x, y in car.outline.corners}
    assert (corners, car.z, car.height) == ({(4, 3), (6, 3), (4, 7), (6, 7)}, 0, 3)
    assert [item.kind for item in car.gear] == ["engine", "controls", "wheels", "mk1-laser"]
    assert game.battlefield.gap("AV1", (9, 5)) == pytest.approx(3)


@pytest.mark.rule("brikwars.vehicle.parts")
def test_it_has_only_the_parts_that_its_design_lists():
    cart = design(powered=False, propulsion="none", controls=False, carries=[trooper()])
    game = mustered(army(cart), FOE)
    assert (machine(game, "AV1").gear, driver_of(game.battlefield, "AV1")) == ((), "")


def test_the_crew_take_the_controls_first_and_a_smaller_vehicle_rides_on_deck():
    load = [trooper(count=3), design("ground", 4, 2, carries=[trooper()])]
    truck = design("ground", 12, 6, several("place", 2), "controls", carries=load)
    battle = deployed(mustered(army(truck), FOE)).battlefield
    assert aboard(battle, "AV1") == {"A1": 0, "A2": 1, "A3": 2, "AV2": -1}
    assert [bool(each.controls) for each in battle.profile("AV1").berths] == [1, 1, 0, 0]
    assert (driver_of(battle, "AV2"), battle.place("A4")) == ("A4", battle.place("AV1"))


@pytest.mark.rule("brikwars.setup.deployment")
def test_a_formation_keeps_hulls_in_the_zone_and_clear_of_everything():
    force = army(trooper(count=8), design("treaded", 12, 8, count=4), design("ground", 40, 4))
    battle = mustered(force, force, terrain=[box(2, 2, 5, 5, height=6)]).battlefield
    others = [*battle.units, *battle.machines(), "g1"]
    for name in hardware(battle, 0):
        assert all(0 <= x <= 11 and 0 <= y <= 36 for x, y in battle.things[name].outline.corners)
        assert all(battle.gap(name, other) > 0 for other in others if other != name)
    with pytest.raises(BadInput, match="does not fit in its deployment zone"):
        mustered(army(trooper(), design("boat", 120, 8)), FOE)


@pytest.mark.rule("brikwars.setup.deployment")
def test_a_hull_is_parked_only_where_all_of_it_fits():
    rock, cliff = box(10, 30, 12, 32, height=6), box(0, 0, 6, 6, height=6)
    game = mustered(army(CAR, trooper()), FOE, sides=ZONES, terrain=[rock, cliff])
    play(game, park("AV1", 15, 10), place("A2", 10, 20))
    for x, y in (19.2, 10), (9.2, 31), (11.2, 20), (5.5, 3):
        assert refusal(game, park("AV1", x, y)) == DEPLOYMENT
    assert machine(play(game, park("AV1", 3, 3)), "AV1").z == STORY
    play(game, park("AV1", 19.2, 10, facing=90))
    assert unit(game, "A1").at == pytest.approx((19.2, 10))
    assert refusal(game, place("A2", 18.5, 10)) == DEPLOYMENT


@pytest.mark.rule("brikwars.setup.deployment")
@pytest.mark.parametrize(
    ("entry", "enemy"),
    [
        (design("ground", 6, 4, "mk1 laser", carries=[PILOT]), trooper()),
        (design(carries=[trooper("siege rifle")]), trooper()),
        (CAR, trooper("siege rifle")),
    ],
)
def test_no_hull_starts_within_range_of_its_own_guns_or_the_enemys(entry, enemy):
    sides = [ZONES[0], {"places": [{"at": [30, 18]}]}]
    game = mustered(army(entry), army(enemy), sides=sides)
    assert refusal(game, park("AV1", 18.9, 18)) == DEPLOYMENT
    play(game, park("AV1", 2, 18))


@pytest.mark.rule("brikwars.drive.speed")
def test_its_owner_sets_its_starting_speed():
    game = mustered(army(CAR), FOE)
    assert refusal(game, park("AV1", 5, 5, speed=15)) == "brikwars.drive.speed"
    assert speed_of(deployed(play(game, park("AV1", 5, 5, speed=14))).battlefield, "AV1") == 14


def test_a_flyer_with_a_pilot_starts_in_the_air_unless_told_otherwise():
    game = mustered(army(design("flyer", carries=[trooper()]), design("hover")), FOE)
    assert (machine(game, "AV1").z, speed_of(game.battlefield, "AV1")) == (STORY, 10)
    assert not machine(game, "AV2").aloft
    assert refusal(game, park("AV1", 5, 5, speed=9, height="air")) == "brikwars.drive.speed"
    play(game, park("AV1", 5, 5, height="ground"))
    assert (machine(game, "AV1").aloft, unit(game, "A1").z < STORY) == (False, True)


def test_boats_find_the_water_and_trains_the_track():
    force = army(design("boat"), design("train"), CAR)
    lake = box(0, 12, 11, 24, flags=["liquid"], depth=6)
    game = mustered(force, force, terrain=[lake], tracks=[{"points": [[1, 30], [20, 30]]}])
    assert 12 < machine(game, "AV1").at[1] < 24
    assert (machine(game, "AV2").at[1], machine(game, "AV2").facing) == (30, 0)
    assert not 12 < machine(game, "AV3").at[1] < 24
    assert [is_stranded(game.battlefield, f"BV{n}") for n in (1, 2, 3)] == ["water", "track", ""]
    assert sum("has no" in line for line in transcript(deployed(game))) == 2


def test_units_get_in_and_out_while_deploying():
    game = mustered(army(CAR, trooper()), FOE)
    assert game.decision.action_named("board") is None
    play(game, place("A1", 2, 2), {"action": "board", "unit": "A2", "machine": "AV1"})
    assert (aboard(game.battlefield, "AV1"), unit(game, "A1").at) == ({"A2": 0}, (2, 2))


def test_a_scenario_places_each_entry_but_not_its_crew():
    def begin(x):
        sides = [{"places": [{"at": [5, 5], "facing": 0}, {"at": [x, 5]}]}, ZONES[1]]
        return mustered(army(CAR, trooper()), FOE, sides=sides)

    game = begin(9)
    assert (unit(game, "A1").at, unit(game, "A2").at) == ((5, 5), (9, 5))
    with pytest.raises(BadInput, match="AV1 Small Ground Vehicle cannot start there"):
        begin(6.1)


@pytest.mark.rule("brikwars.setup.budget")
def test_a_matched_budget_counts_vehicles():
    matched = {"brikwars.setup.budget.mode": "matched"}
    game = mustered(army(design("ground", 10, 8), trooper()), FOE, rules=matched)
    assert (game.decision.seat, "cost 8 CP more" in game.decision.prompt) == (1, True)


@pytest.mark.rule("brikwars.setup.draft")
def test_a_vehicle_stays_out_of_the_draft_and_gets_a_drafted_driver():
    force = army(design("ground", 6, 4, "scanner", carries=[trooper("knife")]))
    game = mustered(force, FOE, rules={"brikwars.setup.draft": True})
    assert [it.name for it in game.battlefield.things.values() if it.item] == ["Knife"]
    assert not driver_of(game.battlefield, "AV1")
    while game.decision.topic == "draft":
        game.answer({"action": "minifig" if game.decision.action_named("minifig") else "pass"})
    assert driver_of(deployed(game).battlefield, "AV1") == "A1"


@pytest.mark.rule("brikwars.victory.time-limit")
def test_a_vehicle_scores_until_it_is_wrecked_or_captured():
    force, limit = army(design("ground", 10, 8), trooper()), {"brikwars.victory.time-limit": 1}
    game = deployed(mustered(force, FOE, rules=limit))
    wrecked, captured = game.copy(), game.battlefield.copy()
    assert play(game, END, END).winners == [0]
    captured.change("AV1", seat=1)
    assert surviving_points(captured) == {0: 5, 1: 5}
    wrecked._machine.run((Destroy("AV1"),))
    assert surviving_points(wrecked.battlefield) == {0: 5, 1: 5}


@pytest.mark.rule("brikwars.victory.last-team")
def test_an_empty_vehicle_keeps_nobody_in_the_game():
    game = deployed(mustered(army(design(), trooper()), FOE))
    game._machine.run((Destroy("A1"),))
    while not game.over:
        game.answer(END)
    assert (game.winners, game.battlefield.round) == ([1], 1)


def test_sampled_deployments_are_legal_and_survive_saving():
    force = army(design("hover", 6, 4, "place", carries=[trooper()]), CAR, trooper(count=2))
    game, rng = mustered(force, force), Random(0)
    for _ in range(25):
        if (answer := game.decision.sample(rng)) != DONE:
            game.answer(answer)
    assert wartable.loads(game.dumps()).battlefield.things == game.battlefield.things


def test_a_building_with_a_cellar_cannot_stand_on_a_hill():
    def begin(*gear):
        force = army({"type": "building", "gear": list(gear)}, trooper())
        rules, hill = {"brikwars.building.underground.enabled": True}, box(0, 0, 14, 14, height=1)
        return mustered(force, FOE, rules=rules, sides=ZONES, terrain=[hill])

    on_top = {"action": "park", "machine": "AH1", "at": [7, 7], "facing": 0}
    assert machine(play(begin("door"), on_top), "AH1").z == BRIK
    assert refusal(begin("door", "cellar", made("ladder", story=-1)), on_top) == DEPLOYMENT


@pytest.mark.parametrize("ground", [{"height": 1}, {"depth": 2, "flags": ["liquid"]}])
def test_no_part_of_a_cellar_is_dug_into_a_hill_or_a_pond(ground):
    force = army({"type": "building", "gear": ["cellar", made("ladder", story=-1)]}, trooper())
    rules, patch = {"brikwars.building.underground.enabled": True}, box(0, 0, 5, 14, **ground)
    game = mustered(force, FOE, rules=rules, sides=ZONES, terrain=[patch])
    park = {"action": "park", "machine": "AH1", "at": [7, 7], "facing": 0}
    assert refusal(game, park) == DEPLOYMENT
    assert machine(play(game, park | {"at": [8.5, 7]}), "AH1").at == (8.5, 7)
