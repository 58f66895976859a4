"""Setting up (§ 1.1)."""

import math
from itertools import combinations

import pytest

from tests.brikwars.armies import DONE, army, deployed, mustered, place, trooper, zone
from tests.brikwars.kit import asked, at, box, play, refusal, unit, wall
from wartable.engine import BadInput, IllegalAnswer

RULE = "brikwars.setup.deployment"
EDGES = "brikwars.setup.scenario-edges"
PAIR = army(trooper("revolver", count=2))
HALVES = [zone(0, 0, 24, 36), zone(24, 0, 48, 36)]


def fixed(x, y):
    return {"places": [{"at": [x, y]}]}


def against_a_post(ours, theirs, **more):
    """Red deploys in the west, and Blue's one minifig stands at (44, 18)."""
    sides = [zone(0, 0, 43, 36), fixed(44, 18)]
    return mustered(army(trooper(*ours)), army(trooper(*theirs)), sides=sides, **more)


@pytest.mark.rule("brikwars.setup.sequence")
def test_the_battle_starts_once_every_player_has_accepted():
    game = mustered(PAIR, PAIR, PAIR, order=[3, 1, 2], terrain=[box(20, 15, 24, 19, height=3)])
    assert "g1" in game.battlefield.terrain
    for seat in (2, 0, 1):
        assert (asked(game), game.battlefield.round) == ((seat, "deploy"), 0)
        game.answer(DONE)
    assert (asked(game), game.battlefield.round) == ((2, "orders"), 1)
    assert list(game.battlefield.terrain) == ["g1"]


@pytest.mark.rule("brikwars.setup.deployment")
def test_a_unit_is_placed_wholly_in_its_zone_and_clear_of_walls_cliffs_and_friends():
    ground = {"walls": [wall((4, 2), (4, 6))], "terrain": [box(2, 28, 6, 32, height=4)]}
    game = mustered(PAIR, PAIR, sides=[zone(0, 0, 10, 36), zone(38, 0, 48, 36)], **ground)
    play(game, place("A2", 9.5, 10, 90))
    assert (at(game, "A2"), unit(game, "A2").facing) == ((9.5, 10), 90)
    for x, y in ((9.6, 20), (4, 4), (4.5, 4), (6.3, 30), (9.5, 10.9)):
        assert refusal(game, place("A1", x, y)) == RULE
    assert refusal(game, place("B1", 5, 20)) == RULE
    assert unit(play(game, place("A1", 4, 30)), "A1").z == 4 * 3 / 8


@pytest.mark.rule("brikwars.setup.deployment")
@pytest.mark.parametrize(
    ("ours", "theirs", "reach"),
    [
        (["revolver"], ["shotgun"], 14),
        (["gyro rifle"], ["revolver"], 20),
        (["revolver", "shield", "gyro rifle"], ["revolver"], 20),
        # The best throw is 5" and a 6, and a Chakram goes twice as far.
        (["revolver"], ["mk1 grenade"], 11),
        (["chakram"], ["revolver"], 22),
        (["revolver"], ["bazooka", "mk3 missile"], 24),
    ],
)
def test_nobody_deploys_within_the_longer_of_two_ranges_whatever_the_cover(ours, theirs, reach):
    game = against_a_post(ours, theirs, walls=[wall((42, 10), (42, 26))])
    limit = 44 - 1 - reach
    assert refusal(game, place("A1", limit, 18)) == RULE
    assert at(play(game, place("A1", limit - 0.01, 18)), "A1") == (limit - 0.01, 18)


@pytest.mark.rule("brikwars.setup.deployment")
def test_allies_may_deploy_side_by_side():
    sides = [zone(0, 0, 6, 6), zone(0, 6, 6, 12), zone(42, 0, 48, 12)]
    game = mustered(PAIR, PAIR, PAIR, sides=sides, teams=[1, 1, 2])
    assert at(play(game, place("A1", 1, 5.5)), "A1") == (1, 5.5)
    with pytest.raises(BadInput, match="cannot deploy out of weapon range"):
        mustered(PAIR, PAIR, PAIR, sides=sides)


@pytest.mark.rule("brikwars.setup.deployment")
@pytest.mark.parametrize("size", [1, 30, 100])
def test_a_whole_army_moves_in_one_step_and_stays_out_of_range(size):
    rifles = army(trooper("gyro rifle", count=size))
    game = mustered(rifles, rifles, sides=HALVES)
    before = at(game, "A1")
    play(game, {"action": "form", "at": [23, 4]}, DONE, {"action": "form", "at": [25, 30]})
    assert unit(game, "A1").at != before
    for one, other in combinations(game.battlefield.units.values(), 2):
        assert math.dist(one.at, other.at) >= (1 if one.seat == other.seat else 21)
    assert all((each.at[0] < 24) == (each.seat == 0) for each in game.battlefield.units.values())


@pytest.mark.rule("brikwars.setup.deployment")
@pytest.mark.parametrize(
    ("sides", "size", "cause"),
    [
        ([fixed(10, 18), fixed(21, 18)], 1, "within .* range of 10"),
        ([zone(0, 0, 2.2, 2.2), zone(40, 0, 48, 36)], 5, "does not fit"),
        ([fixed(10, 18), zone(40, 0, 48, 36)], 2, "1 place and no zone for Red, who has 2"),
    ],
)
def test_a_start_that_cannot_be_deployed_is_refused_with_its_cause(sides, size, cause):
    armed = army(trooper("revolver", count=size))
    with pytest.raises(BadInput, match=cause):
        mustered(armed, armed, sides=sides)


def test_a_player_cannot_shuffle_an_army_for_ever():
    game = against_a_post(["club"], ["club"])
    with pytest.raises(IllegalAnswer):
        play(game, *[place("A1", 3, 3)] * 11)
    assert asked(game) == (0, "orders")


def test_the_others_deploy_when_a_player_concedes():
    game = mustered(PAIR, PAIR, PAIR)
    game.submit(0, {"command": "concede"})
    assert asked(deployed(game)) == (1, "orders")


@pytest.mark.rule("brikwars.setup.scenario-edges")
def test_an_ambush_may_deploy_within_range():
    game = against_a_post(["revolver"], ["revolver"], rules={f"{EDGES}.ambush": True})
    assert at(play(game, place("A1", 42, 18)), "A1") == (42, 18)


@pytest.mark.rule("brikwars.setup.scenario-edges")
@pytest.mark.parametrize("player", [1, 2])
@pytest.mark.parametrize("order", [[], [1, 2]])
def test_surprise_takes_the_first_turn(player, order):
    game = mustered(PAIR, PAIR, order=order, rules={f"{EDGES}.surprise": player})
    assert asked(deployed(game)) == (player - 1, "orders")


@pytest.mark.rule("brikwars.setup.scenario-edges")
def test_better_intelligence_deploys_last_and_keeps_its_turn():
    game = mustered(PAIR, PAIR, rules={f"{EDGES}.intelligence": 1})
    assert asked(game) == (1, "deploy")
    assert asked(play(game, DONE)) == (0, "deploy")
    assert asked(play(game, DONE)) == (0, "orders")
    with pytest.raises(BadInput, match="Player 3"):
        mustered(PAIR, PAIR, rules={f"{EDGES}.intelligence": 3})
