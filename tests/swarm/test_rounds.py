"""Whose turn it is, agreed rulings, and each way in which a battle ends."""

import pytest

from tests.swarm.table import (
    NORTH,
    PASS,
    advance,
    asked,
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
    transcript,
)

THREE = [frigate(2, 22), frigate(4, 22), frigate(6, 22)]
TWO = [frigate(20, 2), frigate(22, 2)]
ONE_ROUND = {"swarm.end.round-limit": 1}


@pytest.mark.rule("swarm.round.alternate", "swarm.round.marker", "swarm.scenery.neutral")
def test_players_alternate_with_any_unmarked_ship():
    game = battle(THREE, TWO, [neutral(12, 12)])
    assert offered(game, "hold") == ["S1", "S2", "S3"]
    assert refusal(game, hold("N1")) == "swarm.round.alternate"
    play(game, *idle("S2"))
    assert (game.decision.seat, offered(game, "hold")) == (1, ["N1", "N2"])
    play(game, *idle("N2"))
    assert offered(game, "hold") == ["S1", "S3"]
    assert refusal(game, hold("S2")) == "swarm.round.marker"


@pytest.mark.rule("swarm.round.no-pass")
def test_a_player_cannot_pass():
    game = battle(THREE, TWO)
    assert refusal(game, PASS) == "swarm.round.no-pass"
    assert all("ship" in answer for answer in game.decision.answers())


@pytest.mark.rule("swarm.round.unequal", "swarm.round.end")
def test_the_larger_fleet_finishes_the_round_and_the_markers_are_cleared():
    game = play(battle(THREE, dice=(2, 1)), *idle("S1", "N1", "S2"))
    assert (game.round, asked(game)) == (1, (0, "move"))
    play(game, *idle("S3"))
    assert (game.round, offered(game, "hold")) == (2, ["S1", "S2", "S3"])


@pytest.mark.rule("swarm.round.end")
def test_a_ship_destroyed_before_its_turn_never_takes_it():
    north = [frigate(15, 16, hull=1), frigate(22, 2)]
    game = battle([frigate(12, 16)], north, dice=(6, 1, 1, 1, 1, 2))
    play(game, hold("S1"), attack("N1"), *idle("N2"))
    assert (game.round, offered(game, "hold")) == (2, ["N2"])


@pytest.mark.rule("swarm.round.initiative")
@pytest.mark.parametrize(("dice", "first"), [((5, 2), 0), ((2, 5), 1), ((3, 3, 6, 6, 1, 2), 1)])
def test_the_higher_roll_opens_each_later_round(dice, first):
    game = play(battle([frigate(2, 22)], dice=dice), *idle("S1", "N1"))
    assert (game.round, asked(game)) == (2, (first, "move"))


@pytest.mark.rule("swarm.end.last-fleet")
def test_transcript_of_a_fleet_destroyed():
    game = battle([cruiser(12, 18)], [frigate(12, 8, hull=2)], dice=(6, 3, 4, 4))
    play(game, advance("S1", 3, turn=45), attack("N1"))
    assert game.winners == [0]
    assert transcript(game) == [
        "Azure will take the first turn.",
        "Round 1 of 10",
        "Turn of Azure",
        "S1 Cruiser advances 3″ to (12, 15).",
        "S1 Cruiser turns 45° right, to head NE.",
        "S1 Cruiser attacks N1 Frigate at 5.75″, Extended range. "
        "3d6 rolled 6, 3 and 4: 3 hits (1 automatic).",
        "N1 Frigate defends. Defense 1 rolled 4: 3 hits − 1 cancelled = 2 damage.",
        "N1 Frigate takes 2 damage: Hull 2 → 0.",
        "N1 Frigate is destroyed.",
        "Amber has no ships left. Victory to Azure.",
    ]


@pytest.mark.rule("swarm.end.last-fleet")
def test_transcript_of_a_last_ship_lost_to_scenery_while_ahead_on_points():
    north = [battleship(16, 16, hull=1), frigate(22, 2)]
    game = battle([frigate(12, 16, hull=1)], north, [neutral(12, 14)], dice=(6, 1, 1, 1, 1, 5, 5))
    play(game, hold("S1"), attack("N1"))
    assert game.winners == [1]
    assert transcript(game)[-7:] == [
        "N1 Battleship is destroyed.",
        "S1 Frigate moves on 2″ to (12, 14).",
        "S1 Frigate collides with neutral ship X1. 1d6 rolled 5: 1 hit.",
        "S1 Frigate defends. Defense 1 rolled 5: 1 hit − 0 cancelled = 1 damage.",
        "S1 Frigate takes 1 damage: Hull 1 → 0.",
        "S1 Frigate is destroyed.",
        "Azure has no ships left. Victory to Amber.",
    ]


@pytest.mark.rule("swarm.end.round-limit", "swarm.end.score", "swarm.end.objectives")
@pytest.mark.parametrize(
    ("worth", "winners", "result"),
    [
        (1, [1], "Victory to Amber, 2 to 1"),
        (2, [], "A draw at 2 each"),
        (3, [0], "Victory to Azure, 3 to 2"),
    ],
)
def test_transcript_of_a_game_won_on_points(worth, winners, result):
    south = [cruiser(4, 16, hull=1), frigate(12, 16)]
    north, scenery = [battleship(20, 4, hull=1)], [neutral(4, 14), base(15, 16)]
    rules = ONE_ROUND | ({"swarm.end.objectives": worth} if worth > 1 else {})
    game = battle(south, north, scenery, dice=(6, 1, 1), rules=rules)
    play(game, *idle("S1", "N1"), hold("S2"), claim("B2"))
    assert (game.over, game.winners) == (True, winners)
    assert transcript(game)[-3:] == [
        f"Azure scores 0 for ships destroyed + {worth} for objective bases = {worth}.",
        "Amber scores 2 for ships destroyed + 0 for objective bases = 2.",
        f"Round 1 was the last. {result}.",
    ]


@pytest.mark.rule("swarm.end.round-limit")
def test_a_quiet_game_is_drawn_after_ten_whole_rounds():
    game = play(battle([frigate(2, 22)], dice=(2, 1) * 9), *idle(*["S1", "N1"] * 9, "S1"))
    assert not game.over
    play(game, *idle("N1"))
    assert (game.over, game.winners, game.round) == (True, [], 10)


def test_transcript_of_a_concession_in_the_middle_of_a_turn():
    game = play(battle(THREE), hold("S1"))
    game.submit(1, {"command": "concede"})
    assert (game.winners, transcript(game)[-2:]) == ([0], ["Amber concedes.", "Victory to Azure."])


def agree(game, action, **details):
    game.submit(0, {"command": "propose", "ruling": {"action": action, **details}, "note": "Why."})
    game.submit(1, {"command": "consent", "agree": True})


def test_rulings_move_damage_heal_add_and_remove_ships():
    game = battle([cruiser(4, 20)], TWO)
    agree(game, "damage", ship="S1", hull=3)
    assert hull(game, "S1") == 2
    agree(game, "heal", ship="S1", hull=9)
    assert hull(game, "S1") == 5
    agree(game, "move", ship="S1", at=[24, 12], heading=NORTH)
    assert at(game, "S1") == (23.25, 12)
    agree(game, "add", seat=0, type="frigate", at=[20, 2], heading=NORTH)
    assert offered(game, "hold") == ["S1", "S2"]
    assert abs(complex(*game.battlefield.ships["S2"].at) - (20 + 2j)) >= 1
    agree(game, "remove", ship="N1")
    agree(game, "remove", ship="N2")
    assert game.winners == [0]


def test_play_passes_on_if_a_ruling_takes_the_movers_last_unmarked_ship():
    game = play(battle(THREE[:2], TWO), *idle("S1", "N1"))
    agree(game, "remove", ship="S2")
    assert (game.decision.seat, offered(game, "hold")) == (1, ["N2"])
