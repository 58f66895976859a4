"""`greedy` in positions that have a plainly right answer, and against `random`."""

from random import Random

import wartable
from tests.swarm.table import (
    BRACE,
    SOUTH,
    asteroids,
    attack,
    base,
    battle,
    battleship,
    claim,
    cruiser,
    frigate,
    hold,
    play,
    rolls,
)
from wartable.bots import choose
from wartable.bots.orders import ordered_answer


def advice(game):
    return choose("greedy", game, game.decision.seat, Random(0))


def take_turn(game):
    while game.decision.seat == 0:
        game.answer(advice(game))
    return game


def test_it_closes_to_range_and_attacks():
    game = battle([frigate(12, 18)], [frigate(12, 9.2)])
    assert advice(play(game, advice(game))) == attack("N1")


def test_it_finishes_a_damaged_ship():
    north = [cruiser(8, 12), cruiser(16, 12, hull=2), cruiser(12, 11)]
    assert advice(play(battle([battleship(12, 16)], north), hold("S1"))) == attack("N2")


def test_it_steers_round_scenery():
    game = take_turn(battle([frigate(12, 18)], [frigate(12, 2)], [asteroids(12, 14.5)]))
    assert rolls(game) == []


def test_it_braces_or_claims_when_it_has_no_target():
    south, north = [frigate(12, 18)], [battleship(12, 9)]
    assert advice(play(battle(south, north), hold("S1"))) == BRACE
    assert advice(play(battle(south, north, [base(16, 18)]), hold("S1"))) == claim("B1")


def test_it_takes_cover_from_what_outranges_it():
    north = [battleship(11, 9.5), battleship(13, 9.5)]
    game = take_turn(
        battle([frigate(15, 18, hull=1, heading=SOUTH + 90)], north, [asteroids(12, 15)])
    )
    assert not any(game.battlefield.in_sight(enemy, "S1") for enemy in ("N1", "N2"))


def test_standing_orders_play_the_whole_setup():
    game, rng = wartable.new("swarm", seed=1), Random(1)
    orders = {"deploy": "auto", "scenery": "auto"}
    while answer := ordered_answer(orders, game, game.decision.seat, rng):
        game.answer(answer)
    assert (game.decision.topic, len(game.battlefield.on_table())) == ("move", 16)


def test_it_beats_random_from_either_side():
    for seed in range(10):
        game, rng = wartable.new("swarm", seed=seed, record=False), Random(seed)
        while not game.over:
            seat = game.decision.seat
            game.answer(choose("greedy" if seat == seed % 2 else "random", game, seat, rng))
        assert game.winners == [seed % 2]
