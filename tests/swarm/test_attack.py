"""Range, sight, dice, damage and the special actions."""

import pytest

from tests.swarm.table import (
    BRACE,
    KEEP,
    NORTH,
    PASS,
    advance,
    asked,
    asteroids,
    at,
    attack,
    base,
    battle,
    battleship,
    claim,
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
    ship,
)


def in_reach(south, north, scenery=(), rules=None):
    return offered(play(battle(south, north, scenery, rules=rules), hold("S1")), "attack")


def damage(attack_dice, defence_dice):
    """What so many dice do to a Battleship."""
    rules = {"swarm.ship.battleship": {"attack": len(attack_dice), "defense": len(defence_dice)}}
    dice = (*attack_dice, *defence_dice)
    game = battle([battleship(12, 16)], [battleship(12, 10)], dice=dice, rules=rules)
    return 7 - hull(play(game, hold("S1"), attack("N1")), "N1")


@pytest.mark.rule(
    "swarm.ship.ranges", "swarm.range.short", "swarm.range.extended", "swarm.measure.edges"
)
@pytest.mark.parametrize(
    ("kind", "centres"), [("frigate", 5), ("cruiser", 9.25), ("battleship", 9.5)]
)
def test_range_is_from_edge_to_edge_and_includes_its_limit(kind, centres):
    north = [
        frigate(2 + centres * 0.6, 20 - centres * 0.8),
        frigate(2.001 + centres, 20),
        frigate(2, 22),
    ]
    assert in_reach([ship(kind, 2, 20)], north) == ["N1", "N3"]


@pytest.mark.rule("swarm.range.short", "swarm.range.extended")
def test_the_ranges_are_options():
    rules = {"swarm.range": {"short": 6, "extended": 7}}
    north = [frigate(9, 20), frigate(2, 11.75), frigate(10.3, 20.5)]
    assert in_reach([frigate(2, 20)], north, rules=rules) == ["N1"]
    assert in_reach([cruiser(2, 20)], north, rules=rules) == ["N1", "N2"]


@pytest.mark.rule("swarm.attack.target", "swarm.attack.any-direction", "swarm.scenery.fixed")
def test_the_target_is_one_enemy_ship_in_any_direction():
    north = [frigate(12, 9), frigate(12, 15), frigate(9, 12), frigate(20, 12)]
    game = play(battle([frigate(12, 12), frigate(14, 12)], north, [neutral(14, 14)]), hold("S1"))
    assert offered(game, "attack") == ["N1", "N2", "N3"]
    assert refusal(game, attack("S2")) == refusal(game, attack("X1")) == "swarm.attack.target"
    assert refusal(game, attack("N4")) == "swarm.ship.ranges"


@pytest.mark.rule("swarm.turn.action")
def test_one_action_is_taken_before_the_secondary_move():
    north = [frigate(12, 19), frigate(12, 8)]
    game = play(battle([frigate(12, 14)], north, dice=(6, 1, 1, 1)), hold("S1"))
    assert offered(game, "attack") == ["N1"]
    game.answer(attack("N1"))
    assert (hull(game, "N1"), at(game, "S1"), asked(game)) == (2, (12, 12), (1, "move"))


@pytest.mark.rule("swarm.sight.line", "swarm.scenery.kinds", "swarm.scenery.neutral")
@pytest.mark.parametrize(("kind", "radius"), [(asteroids, 1.5), (base, 1), (neutral, 0.75)])
def test_scenery_blocks_the_line_between_centres_unless_it_only_touches(kind, radius):
    south, north = [cruiser(12, 16)], [battleship(12, 8)]
    assert in_reach(south, north, [kind(12 + radius, 12)]) == ["N1"]
    game = play(battle(south, north, [kind(11.999 + radius, 12)]), hold("S1"))
    assert refusal(game, attack("N1")) == "swarm.sight.line"


@pytest.mark.rule("swarm.sight.ships")
def test_ships_do_not_block_sight():
    south, north = [cruiser(12, 16), cruiser(12, 14)], [battleship(12, 11), frigate(12, 8)]
    assert in_reach(south, north) == ["N1", "N2"]


@pytest.mark.rule("swarm.sight.inside")
@pytest.mark.parametrize(("y", "seen"), [(13.76, True), (13.75, False), (10, False), (9.99, True)])
def test_an_object_that_either_base_overlaps_does_not_block(y, seen):
    assert in_reach([cruiser(12, 16)], [frigate(12, 8)], [asteroids(12, y)]) == ["N1"] * seen


@pytest.mark.rule("swarm.attack.dice")
@pytest.mark.parametrize(("y", "left"), [(13, 5), (7, 5), (7, 1)])
def test_range_and_damage_do_not_change_the_dice(y, left):
    game = battle([cruiser(12, 16, hull=left)], [frigate(12, y)], dice=[1] * 4)
    assert rolls(play(game, hold("S1"), attack("N1"))) == [3, 1]


@pytest.mark.rule("swarm.attack.results", "swarm.damage.hull")
def test_a_one_misses_and_every_other_face_takes_a_point_of_hull():
    assert [damage([face], []) for face in range(1, 7)] == [0, 1, 1, 1, 1, 1]
    assert damage([1, 2, 5, 6], [1]) == 3


@pytest.mark.rule("swarm.defend.cancel")
def test_a_defence_die_cancels_one_strictly_lower_hit():
    assert [damage([4], [face]) for face in range(1, 7)] == [1, 1, 1, 1, 0, 0]
    assert damage([2, 2, 3], [5]) == 2


@pytest.mark.rule("swarm.defend.automatic", "swarm.attack.results")
def test_nothing_cancels_a_six_and_a_six_cancels_anything_else():
    assert [damage([face], [6, 6]) for face in range(2, 7)] == [0, 0, 0, 0, 1]


@pytest.mark.rule("swarm.defend.best")
@pytest.mark.parametrize(
    ("hits", "defence", "left"),
    [((2, 4), (3, 5), 0), ((2, 4), (5, 3), 0), ((4, 2), (3, 5), 0), ((5, 3, 3), (6, 3, 4), 1)],
)
def test_the_defender_gets_the_best_pairing(hits, defence, left):
    assert damage(hits, defence) == left


@pytest.mark.rule("swarm.defend.dice")
def test_a_ship_defends_against_every_attack_marked_or_not():
    south, north = [frigate(10, 14), frigate(14, 14)], [cruiser(12, 10)]
    game = battle(south, north, dice=(*(2, 2, 1, 3, 3) * 2, 1, 2))
    play(game, hold("S1"), attack("N1"), hold("N1"), PASS, hold("S2"), attack("N1"))
    assert (rolls(game)[:4], hull(game, "N1")) == ([3, 2, 3, 2], 5)


@pytest.mark.rule("swarm.damage.destroyed")
def test_a_destroyed_ship_leaves_at_once_and_nothing_spills_over():
    north = [frigate(12, 14, hull=1), frigate(13, 14)]
    game = play(battle([frigate(12, 16)], north, dice=(6, 6, 6, 1)), hold("S1"), attack("N1"))
    assert list(game.battlefield.on_table()) == ["S1", "N2"]
    assert (hull(game, "N1"), hull(game, "N2"), at(game, "S1")) == (0, 3, (12, 14))


@pytest.mark.rule("swarm.damage.hull", "swarm.scenery.fixed")
def test_neither_hull_nor_scenery_changes_with_the_rounds():
    game = battle([frigate(12, 16)], scenery=[neutral(12, 14)], dice=(6, 1, 6, 1))
    before = dict(game.battlefield.scenery)
    play(game, advance("S1", 4), KEEP, PASS, *idle("N1"))
    assert (game.round, hull(game, "S1"), game.battlefield.scenery) == (2, 2, before)


@pytest.mark.rule("swarm.special.brace")
def test_brace_adds_a_die_against_everything_until_the_ships_next_turn():
    collision, shot, initiative = (1, 1, 1), (1, 1, 1, 1, 1), (1, 6)
    dice = (*collision, *shot, *initiative, *shot, 1, 1)
    game = battle([frigate(12, 16)], [frigate(15, 12)], [neutral(12, 14)], dice=dice)
    play(game, hold("S1"), BRACE, hold("N1"), attack("S1"), hold("N1"), attack("S1"))
    play(game, advance("S1", 3))
    assert rolls(game) == [1, 2, 3, 2, 1, 1, 3, 2, 1, 1]


@pytest.mark.rule("swarm.special.brace")
def test_who_may_brace_and_for_how_many_dice_are_options():
    rules = {"swarm.special.brace": {"ships": "cruiser", "dice": 3}}
    game = battle([cruiser(12, 16)], [frigate(15, 14)], dice=[1] * 8 + [2, 1], rules=rules)
    play(game, hold("S1"), BRACE, hold("N1"))
    assert refusal(game, BRACE) == "swarm.special.brace"
    assert rolls(play(game, attack("S1")))[:2] == [3, 5]


@pytest.mark.rule("swarm.special.claim")
def test_a_claim_takes_one_base_within_short_range_seen_or_not():
    scenery = [base(12, 10), base(18.001, 16), asteroids(12, 13), base(8, 16)]
    game = play(battle([battleship(12, 16, heading=90)], scenery=scenery), hold("S1"))
    assert offered(game, "claim") == ["B1", "B4"]
    assert refusal(game, claim("B2")) == "swarm.special.claim"
    game.answer(claim("B1"))
    assert [each.holder for each in game.battlefield.scenery.values()] == [0, None, None, None]


@pytest.mark.rule("swarm.special.claim", "swarm.end.objectives")
@pytest.mark.parametrize(
    "rules", [{"swarm.special.claim.ships": "cruiser"}, {"swarm.end.objectives": 0}]
)
def test_claim_can_be_withheld(rules):
    game = play(battle([frigate(12, 16)], scenery=[base(15, 16)], rules=rules), hold("S1"))
    assert offered(game) == ["brace", "pass"]


@pytest.mark.rule("swarm.special.claim-lasts", "swarm.special.claim")
def test_a_claim_outlasts_its_ship_until_the_opponent_claims():
    south = [frigate(12, 16, hull=1), frigate(2, 20)]
    north = [frigate(15, 12, heading=NORTH), frigate(18, 14)]
    game = battle(south, north, [base(15, 16)], dice=(6, 1, 1, 1, 2, 1))
    assert game.battlefield.scenery["B1"].holder is None
    play(game, hold("S1"), claim("B1"), hold("N1"), attack("S1"), *idle("S2"))
    assert (hull(game, "S1"), game.battlefield.scenery["B1"].holder) == (0, 0)
    assert play(game, hold("N2"), claim("B1")).battlefield.scenery["B1"].holder == 1


@pytest.mark.rule("swarm.damage.destroyed")
def test_a_destroyed_ship_is_no_target_and_is_in_nobodys_way():
    north = [frigate(12, 12, hull=1), frigate(22, 1, heading=NORTH)]
    game = battle([frigate(8, 12), frigate(12, 16)], north, dice=(6, 6, 6, 1, 6, 1))
    play(game, hold("S1"), attack("N1"), *idle("N2"), advance("S2", 4))
    assert (at(game, "S2"), offered(game, "attack")) == ((12, 12), [])


@pytest.mark.rule("swarm.special.claim")
def test_a_base_that_the_player_holds_is_not_claimed_again():
    game = battle([frigate(9, 12), frigate(15, 12)], scenery=[base(12, 12)])
    play(game, hold("S1"), claim("B1"), *idle("N1"), hold("S2"))
    assert refusal(game, claim("B1")) == "swarm.special.claim"
