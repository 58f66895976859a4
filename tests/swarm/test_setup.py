"""From the choice of fleets to the first turn."""

from random import Random

import pytest

import wartable
from tests.swarm.table import (
    NORTH,
    asked,
    at,
    begin,
    fleet,
    offered,
    play,
    refusal,
    rolls,
    transcript,
)
from wartable.bots import choose
from wartable.engine import BadInput
from wartable.games.swarm import TITLE
from wartable.scene import Viewpoint

ONE = fleet("frigate")


def deploy(x, y, heading=NORTH):
    return {"action": "deploy", "at": [x, y], "heading": heading}


def place(kind, x, y):
    return {"action": "place", "kind": kind, "at": [x, y]}


def deployed(*dice, rules=None):
    return play(begin(ONE, ONE, dice=dice, rules=rules), deploy(12, 22), deploy(12, 2))


@pytest.mark.rule("swarm.setup.players", "swarm.setup.zone")
def test_two_players_deploy_whole_bases_within_short_range_of_their_edges():
    with pytest.raises(BadInput, match="for 2 players, not 3"):
        wartable.new("swarm", seats=["random"] * 3)
    game = begin(fleet("frigate", "frigate"), ONE)
    for x, y in ((12, 20.499), (12, 23.501), (0.499, 22), (23.501, 22), (12, 2)):
        assert refusal(game, deploy(x, y)) == "swarm.setup.zone"
    game.answer(deploy(0.5, 20.5))
    assert refusal(game, deploy(12, 3.501)) == refusal(game, deploy(12, 22)) == "swarm.setup.zone"
    game.answer(deploy(23.5, 3.5))
    assert at(game, "N1") == (23.5, 3.5)


@pytest.mark.rule("swarm.measure.touching", "swarm.setup.zone")
def test_bases_may_touch_but_not_overlap():
    game = play(begin(fleet("battleship", "frigate"), ONE), deploy(10, 22), deploy(12, 2))
    assert refusal(game, deploy(11.499, 22)) == "swarm.setup.zone"
    game.answer(deploy(10.9, 23.2))  # 0.9² + 1.2² = 1.5², and the radii are 1 and 0.5.
    assert game.battlefield.gap("S1", "S2") == 0


@pytest.mark.parametrize("x", [float("nan"), float("inf"), 1e300, "12"])
def test_a_place_must_be_a_number_on_the_table(x):
    assert refusal(begin(ONE, ONE), deploy(x, 22)) == "swarm.setup.zone"


@pytest.mark.rule("swarm.setup.deploy")
def test_players_alternate_largest_first_and_the_larger_fleet_finishes():
    game = begin(fleet("frigate", "cruiser"), fleet("frigate", "frigate", "battleship", "cruiser"))
    order = []
    while game.decision.topic == "deploy":
        order.append((game.decision.seat, game.decision.prompt.split()[2]))
        game.answer(game.decision.candidates[0])
    assert order == [
        (0, "Cruiser"), (1, "Battleship"), (0, "Frigate"),
        (1, "Cruiser"), (1, "Frigate"), (1, "Frigate"),
    ]  # fmt: skip


@pytest.mark.rule("swarm.setup.heading", "swarm.ship.base")
def test_a_ship_deploys_with_any_heading_and_its_full_hull():
    ship = play(begin(fleet("cruiser"), ONE), deploy(5, 22, 101.5)).battlefield.ships["S1"]
    assert (ship.at, ship.heading, ship.radius, ship.hull) == ((5, 22), 101.5, 0.75, 5)


@pytest.mark.rule("swarm.setup.order", "swarm.setup.scenery-count", "swarm.setup.scenery-turns")
@pytest.mark.parametrize("count", range(1, 7))
def test_one_die_says_how_many_objects_are_placed_in_turn(count):
    game = play(begin(ONE, ONE, dice=(count, 2, 5)), deploy(12, 22))
    assert rolls(game) == []
    game.answer(deploy(12, 2))
    labels = [roll.label for roll in game.record.moves[-1].rolls]
    assert labels == ["the amount of scenery", "the roll-off", "the roll-off"]
    placers = []
    while game.decision.topic == "scenery":
        placers.append(game.decision.seat)
        assert offered(game, "place") == ["asteroid-field", "objective-base", "neutral-ship"]
        game.answer(game.decision.candidates[0])
    assert placers == [1, 0, 1, 0, 1, 0][:count]
    assert len(game.battlefield.scenery) == count


@pytest.mark.rule("swarm.setup.roll-off")
@pytest.mark.parametrize(("dice", "winner"), [((6, 1), 0), ((3, 4), 1), ((4, 4, 2, 2, 1, 3), 1)])
@pytest.mark.parametrize("count", [1, 2])
def test_the_roll_off_winner_places_first_and_the_other_moves_first(dice, winner, count):
    game = deployed(count, *dice)
    assert asked(game) == (winner, "scenery")
    play(game, *(place("neutral-ship", 4 + 4 * n, 12) for n in range(count)))
    assert asked(game) == (1 - winner, "move")


@pytest.mark.rule("swarm.setup.scenery-place", "swarm.scenery.sizes")
@pytest.mark.parametrize(
    ("kind", "radius"), [("asteroid-field", 1.5), ("objective-base", 1), ("neutral-ship", 0.75)]
)
def test_an_object_lies_between_the_areas_and_clear_of_others(kind, radius):
    game, short = deployed(4, 2, 1), radius - 0.001
    for x, y in ((12, 4 + short), (12, 20 - short), (short, 12), (24 - short, 12)):
        assert refusal(game, place(kind, x, y)) == "swarm.setup.scenery-place"
    play(game, place(kind, radius, 4 + radius), place(kind, 12, 20 - radius))
    assert refusal(game, place(kind, 12 + radius + short, 20 - radius))
    game.answer(place(kind, 12 + 2 * radius, 20 - radius))
    assert len(game.battlefield.scenery) == 3


@pytest.mark.rule("swarm.table.size", "swarm.scenery.sizes")
def test_the_table_and_the_scenery_can_be_resized():
    rules = {"swarm.table.size": 36, "swarm.scenery.sizes.asteroid-field": 5}
    game = begin(ONE, ONE, dice=(1, 2, 1), rules=rules)
    assert refusal(game, deploy(12, 22)) == "swarm.setup.zone"
    play(game, deploy(35.5, 35.5), deploy(12, 2))
    assert refusal(game, place("asteroid-field", 33.6, 20)) == "swarm.setup.scenery-place"
    game.answer(place("asteroid-field", 33.5, 29.5))


@pytest.mark.rule("swarm.setup.room")
def test_a_ship_with_no_room_stays_out_and_scores_nothing():
    rules = {"swarm.table.size": 10, "swarm.ship.battleship.base": 4, "swarm.end.round-limit": 1}
    game = begin(fleet("battleship", "battleship"), ONE, {"scenery": []}, dice=(1, 2), rules=rules)
    play(game, deploy(5, 8), deploy(1, 1))
    assert "There is no room left for S2 Battleship, which stays out of the game." in transcript(
        game
    )
    while not game.over:
        game.answer(
            game.decision.candidates[0] if game.decision.topic == "move" else {"action": "pass"}
        )
    assert game.winners == []
    with pytest.raises(BadInput, match=r"swarm\.setup\.room"):
        begin(fleet(*["battleship"] * 3), ONE, rules=rules)


@pytest.mark.rule("swarm.setup.room")
def test_scenery_with_no_room_is_not_offered():
    game = begin(ONE, ONE, dice=(6, 2, 1), rules={"swarm.table.size": 9.5})
    play(game, deploy(5, 8), deploy(5, 1))
    assert offered(game, "place") == ["neutral-ship"]
    play(game, *(place("neutral-ship", x, 4.75) for x in (2, 4.75, 7.5)))
    assert asked(game) == (1, "move")


def test_a_start_is_read_as_people_type_it():
    tidy = {"scenery": [{"kind": "objective-base", "at": [3, 12]}], "first": "north"}
    typed = {"Scenery": {"KIND": "Objective Bases", "at": "3, 12"}, "First": "North"}
    assert begin(ONE, ONE, typed).battlefield == begin(ONE, ONE, tidy).battlefield


def test_every_fault_of_a_start_is_listed():
    start = {
        "scenary": [],
        "scenery": [{"kind": "moon", "at": [3, 3]}, {"kind": "neutral ship", "at": [30, 3]}],
        "south": [{"at": [float("nan"), 3], "hull": 4}],
        "north": [{"at": [5, 5]}, {"at": [6, 6]}],
    }
    with pytest.raises(BadInput) as refused:
        begin(ONE, ONE, start)
    for fault in (
        "Did you mean 'scenery'?",
        "scenery 1: kind: There is no choice 'moon'",
        "scenery 2: It cannot be at [30, 3]",
        "south 1: at cannot be",
        "south 1: hull cannot be 4: give a whole number from 1 to 3",
        "north: The fleet has 1 ship, and this places 2",
    ):
        assert fault in str(refused.value)


def test_a_ship_cannot_deploy_on_an_enemy_that_the_scenario_placed():
    game = begin(ONE, ONE, {"south": [{"at": [12, 3]}]})
    assert asked(game) == (1, "deploy")
    assert refusal(game, deploy(12, 2.5)) == "swarm.setup.zone"


ODD_RULES = [
    {"swarm.table.size": 8, "swarm.setup.points": 30},
    {"swarm.turn.rotate": [], "swarm.ship.frigate": {"primary": 0, "secondary": 0, "defense": 0}},
    {"swarm.ship.cruiser": {"primary": 1.23456, "base": 0.01, "hull": 50, "secondary": 48}},
    {"swarm.range.short": 2.0001, "swarm.ship.battleship.base": 2.0001, "swarm.turn.rotate": [10]},
    {"swarm.scenery.sizes": {"asteroid-field": 48, "objective-base": 16}},
]  # fmt: skip


@pytest.mark.parametrize("rules", ODD_RULES)
def test_odd_house_rules_can_be_played_and_shown(rules):
    rules = rules | {"swarm.end.round-limit": 2}
    game, rng = wartable.new("swarm", "random", 1, house_rules=rules), Random(1)
    while not game.over:
        decision = game.decision
        answer = choose(rng.choice(("greedy", "random")), game, decision.seat, rng)
        shown = Viewpoint(decision.seat, "tall", decision, answer, decision.check(answer))
        assert TITLE.presenter.scene(game.battlefield, shown).nodes
        game.answer(answer)
    assert wartable.loads(game.dumps()).battlefield == game.battlefield


@pytest.mark.rule("swarm.setup.roll-off", "swarm.setup.scenery-count")
def test_what_a_start_leaves_open_is_still_rolled_for():
    ships = {"south": [{"at": [12, 22]}], "north": [{"at": [12, 2]}]}
    assert asked(begin(ONE, ONE, ships | {"scenery": []}, dice=(6, 1))) == (1, "move")
    game = begin(ONE, ONE, ships | {"first": "south"}, dice=(1, 6, 1))
    assert asked(game) == (0, "scenery")
    assert asked(play(game, place("neutral-ship", 4, 12))) == (0, "move")
