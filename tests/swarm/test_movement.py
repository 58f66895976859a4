"""A ship's turn, and what it runs into."""

from math import dist, sqrt
from random import Random

import pytest

import wartable
from tests.swarm.table import (
    BRACE,
    EAST,
    KEEP,
    NORTH,
    PASS,
    SOUTH,
    WEST,
    advance,
    asked,
    asteroids,
    at,
    attack,
    base,
    battle,
    battleship,
    cruiser,
    frigate,
    hold,
    hull,
    idle,
    neutral,
    offered,
    play,
    refusal,
    rolls,
    shunt,
)
from wartable.tabletop import direction


@pytest.mark.rule("swarm.turn.phases", "swarm.turn.primary", "swarm.turn.secondary")
def test_a_ship_advances_turns_acts_and_moves_on():
    game = play(battle([frigate(12, 20)]), advance("S1", 2.75, turn=90))
    assert (at(game, "S1"), asked(game)) == ((12, 17.25), (0, "action"))
    game.answer(BRACE)
    assert (at(game, "S1"), asked(game)) == ((14, 17.25), (1, "move"))


@pytest.mark.rule("swarm.turn.phases", "swarm.turn.secondary")
def test_only_the_secondary_move_cannot_be_skipped():
    assert at(play(battle([frigate(12, 20)]), hold("S1"), PASS), "S1") == (12, 18)


@pytest.mark.rule("swarm.turn.primary")
def test_primary_movement_is_only_ever_straight_ahead():
    game = battle([frigate(12, 20, heading=WEST)])
    for answer in (advance("S1", -1), advance("S1", 4.001), advance("S1", 1) | {"direction": 0}):
        assert refusal(game, answer) == "swarm.turn.primary"
    assert at(play(game, advance("S1", 4)), "S1") == (8, 20)


@pytest.mark.rule("swarm.turn.shunt")
def test_a_shunt_slides_any_way_and_keeps_the_heading():
    game = battle([battleship(12, 12)])
    assert refusal(game, shunt("S1", SOUTH, 1.01)) == "swarm.turn.shunt"
    game.answer(shunt("S1", 150, 1))
    assert at(game, "S1") == (12 - sqrt(3) / 2, 12.5)
    assert at(play(game, PASS), "S1") == (12 - sqrt(3) / 2, 11.5)


@pytest.mark.rule("swarm.turn.shunt")
def test_each_type_has_its_own_shunt_distance():
    rules = {"swarm.turn.shunt": {"cruiser": 0, "frigate": 2.5}}
    game = battle([cruiser(4, 12), frigate(12, 12)], rules=rules)
    assert offered(game, "shunt") == ["S2"]
    assert at(play(game, shunt("S2", EAST, 2.5)), "S2") == (14.5, 12)


@pytest.mark.rule("swarm.turn.rotate")
def test_a_turn_is_exactly_45_or_90_degrees_either_way():
    diagonal = sqrt(2)
    ends = {-90: (10, 12), -45: (12 - diagonal, 12 - diagonal), 45: (12 + diagonal, 12 - diagonal)}
    for turn, end in (ends | {90: (14, 12)}).items():
        assert at(play(battle([frigate(12, 12)]), hold("S1", turn), PASS), "S1") == end
    for turn in (30, 135, 180):
        assert refusal(battle([frigate(12, 12)]), hold("S1", turn)) == "swarm.turn.rotate"


@pytest.mark.rule("swarm.turn.rotate", "swarm.collision.starting-on")
@pytest.mark.parametrize("order", [hold("S1", 90), advance("S1", 0, 90), shunt("S1", EAST, 0, 90)])
def test_standing_and_turning_on_scenery_is_no_collision(order):
    game = play(battle([frigate(12, 12)], scenery=[asteroids(12, 12)]), order)
    assert (rolls(game), asked(game)) == ([], (0, "action"))


@pytest.mark.rule("swarm.collision.scenery", "swarm.scenery.kinds", "swarm.scenery.neutral")
@pytest.mark.parametrize(("kind", "radius"), [(asteroids, 1.5), (base, 1), (neutral, 0.75)])
def test_the_edge_of_a_base_collides_and_a_tangent_does_not(kind, radius):
    def passing(aside):
        game = battle([frigate(12, 16)], scenery=[kind(12 + aside, 14)], dice=(4, 1))
        play(game, advance("S1", 4))
        assert at(game, "S1") == (12, 12)
        return rolls(game), hull(game, "S1")

    assert passing(radius + 0.5) == ([], 3)
    assert passing(radius + 0.499) == ([1, 1], 2)


@pytest.mark.rule("swarm.collision.scenery", "swarm.scenery.neutral", "swarm.turn.secondary")
def test_shunts_and_secondary_moves_collide_and_may_end_on_scenery():
    game = battle([frigate(12, 16)], scenery=[neutral(14, 16)], dice=(6, 6))
    assert hull(play(game, shunt("S1", EAST, 1)), "S1") == 2
    game = battle([frigate(12, 16)], scenery=[neutral(12, 14)], dice=(6, 6))
    play(game, *idle("S1"))
    assert (at(game, "S1"), hull(game, "S1")) == ((12, 14), 2)


@pytest.mark.rule("swarm.collision.count", "swarm.collision.starting-on")
def test_each_object_attacks_once_in_each_movement():
    scenery = [neutral(12, 14.5), asteroids(12, 12)]
    game = play(battle([frigate(12, 16)], scenery=scenery, dice=[1] * 6), advance("S1", 4))
    assert rolls(game) == [1, 1, 1, 1]
    play(game, KEEP, PASS)  # It leaves the asteroids, and ends just touching them.
    assert (rolls(game), at(game, "S1")) == ([1] * 6, (12, 10))


@pytest.mark.rule("swarm.collision.starting-on")
def test_a_move_cut_to_nothing_counts_only_if_it_is_secondary():
    game = battle([frigate(12, 0.5)], scenery=[asteroids(12, 1.5)], dice=(5, 2))
    assert rolls(play(game, advance("S1", 3))) == []
    assert hull(play(game, PASS), "S1") == 2


@pytest.mark.rule("swarm.collision.defend")
@pytest.mark.parametrize(("dice", "left"), [((4, 5, 1), 5), ((4, 4, 1), 4), ((6, 6, 6), 4)])
def test_a_collision_is_defended_and_costs_no_action(dice, left):
    game = battle([cruiser(12, 16)], [frigate(8, 13)], [neutral(13, 14.5)], dice=dice)
    play(game, advance("S1", 3), KEEP)
    assert (rolls(game), hull(game, "S1"), offered(game, "attack")) == ([1, 2], left, ["N1"])


@pytest.mark.rule("swarm.collision.timing")
@pytest.mark.parametrize(
    ("answer", "heading"), [(KEEP, 315), ({"action": "turn", "turn": -90}, 180)]
)
def test_the_turn_is_chosen_after_the_collision_is_rolled(answer, heading):
    game = battle([frigate(12, 16)], scenery=[neutral(12, 14)], dice=(6, 1))
    game.answer(advance("S1", 4, turn=45))
    ship = game.battlefield.ships["S1"]
    assert (ship.hull, ship.heading, asked(game)) == (2, NORTH, (0, "turn"))
    assert play(game, answer).battlefield.ships["S1"].heading == heading


@pytest.mark.rule("swarm.collision.timing", "swarm.turn.destroyed")
def test_a_ship_destroyed_by_a_collision_does_no_more():
    south, scenery = [frigate(12, 16, hull=1), frigate(2, 20)], [neutral(12, 14.5), base(12, 12)]
    game = play(battle(south, scenery=scenery, dice=(6, 1)), advance("S1", 4))
    assert (rolls(game), at(game, "S1"), asked(game)) == ([1, 1], (12, 12), (1, "move"))
    assert "S1" not in game.battlefield.on_table()


@pytest.mark.rule("swarm.collision.through-ships", "swarm.collision.ships-unharmed")
def test_a_ship_passes_through_friend_and_foe_unharmed():
    game = battle([frigate(12, 16), frigate(12, 14.5)], [frigate(12, 13)])
    play(game, advance("S1", 4))
    assert (at(game, "S1"), rolls(game)) == ((12, 12), [])


@pytest.mark.rule("swarm.collision.stop-short", "swarm.collision.ships-unharmed")
def test_a_move_that_would_end_on_a_ship_stops_against_it():
    # The radii add up to 1.5, and the Battleship is 0.9 aside: contact is 1.2 before it.
    game = battle([frigate(12, 16)], [battleship(12.9, 12.5)], dice=(6, 1, 1, 1, 1))
    game.answer(advance("S1", 4))
    assert (at(game, "S1"), rolls(game)) == ((12, 13.7), [])
    game.answer(attack("N1"))
    assert (at(game, "S1"), hull(game, "S1"), hull(game, "N1")) == ((12, 13.7), 3, 6)


@pytest.mark.rule("swarm.collision.stop-short", "swarm.measure.touching")
@pytest.mark.parametrize(
    ("others", "end"), [((12, 13, 14, 15), 16), ((12, 13.5), 14.5), ((12, 14), 13)]
)
def test_a_chain_of_bases_pushes_the_stop_back_to_the_first_gap(others, end):
    game = battle([frigate(12, 16), *(frigate(12, y) for y in others)])
    assert at(play(game, advance("S1", 3.5)), "S1") == (12, end)


@pytest.mark.rule("swarm.collision.stop-short", "swarm.measure.touching")
@pytest.mark.parametrize("seed", range(5))
def test_ships_that_pile_up_touch_exactly_also_after_loading(seed):
    heading = round(Random(seed).uniform(0, 90), 3)
    step = direction(heading)
    line = [
        frigate(14 - n * 2.2 * step[0], 14 - n * 2.2 * step[1], heading=heading) for n in range(4)
    ]
    rules = {"swarm.ship.frigate.secondary": 0}
    game = play(battle(line, dice=None, rules=rules), *idle("S1", "N1"))
    for piece, distance in (("S2", 2), ("S3", 3), ("S4", 4)):
        game = wartable.loads(play(game, advance(piece, distance)).dumps())
        game.answer(PASS)
    game = wartable.loads(game.dumps())
    chain = [game.battlefield.ships[piece].at for piece in ("S1", "S2", "S3", "S4")]
    assert [dist(*chain[n : n + 2]) for n in range(3)] == pytest.approx([1, 1, 1], abs=1e-12)
    if game.decision.seat == 1:
        play(game, *idle("N1"))
    assert at(play(game, advance("S4", 2.5)), "S4") == chain[3]


@pytest.mark.rule("swarm.collision.actual-path")
def test_scenery_beyond_the_shortened_end_is_not_hit():
    game = battle([frigate(12, 16), frigate(12, 12.5)], scenery=[neutral(12, 12)])
    assert (at(play(game, advance("S1", 4)), "S1"), rolls(game)) == ((12, 13.5), [])


@pytest.mark.rule("swarm.edge.stop", "swarm.table.size")
@pytest.mark.parametrize(
    ("x", "y", "heading", "end"),
    [
        (22, 12, 45, (23.5, 13.5)),
        (2, 12, 225, (0.5, 10.5)),
        (12, 2, 270, (12, 0.5)),
        (12, 22, 135, (10.5, 23.5)),
    ],
)
def test_a_base_stops_at_the_edge_without_sliding(x, y, heading, end):
    game = play(battle([frigate(x, y, heading=heading)]), advance("S1", 4), PASS)
    assert (at(game, "S1"), hull(game, "S1")) == (end, 3)


@pytest.mark.rule("swarm.edge.stop")
def test_ships_are_checked_from_where_the_edge_stopped_it():
    game = battle([frigate(12, 2.5), frigate(12, 0.75)])
    assert at(play(game, advance("S1", 4)), "S1") == (12, 1.75)
