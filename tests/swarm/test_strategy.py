"""`search` in positions that have a plainly right answer, and what it tells hints and reviews."""

import subprocess
import sys
from random import Random

import pytest

import wartable
from tests.swarm.table import (
    BRACE,
    KEEP,
    PASS,
    advance,
    asteroids,
    attack,
    base,
    battle,
    battleship,
    claim,
    cruiser,
    frigate,
    hold,
    idle,
    play,
)
from wartable.bots import choose
from wartable.games.swarm import TITLE
from wartable.search import Budget, score

ADMIRAL = TITLE.thinker
ONE_ROUND = {"swarm.end.round-limit": 1}
# Three dice do no damage to Defense 1 if all miss, or if one shows 2 to 5, and is beaten.
FRIGATE_IS_HIT = 1 - (1 + 3 * (4 + 3 + 2 + 1) / 6) / 216


def advice(game, nodes=200):
    return choose("search", game, game.decision.seat, Random(0), Budget(nodes=nodes))


def worth(game, answer):
    return ADMIRAL.worth(game, game.decision.seat, answer)


def test_it_closes_to_range_and_attacks():
    game = battle([frigate(12, 18)], [frigate(12, 9.2, hull=1)])
    assert advice(play(game, advice(game))) == attack("N1")


def test_it_shoots_first_at_the_guns_that_are_easiest_to_silence():
    north = [cruiser(9, 11), frigate(15, 11)]
    game = battle([battleship(12, 16), cruiser(9, 17), cruiser(15, 17)], north)
    assert advice(play(game, hold("S1"))) == attack("N2")


def test_a_ship_that_is_about_to_be_lost_goes_first():
    south = [cruiser(2, 22), frigate(18, 10, hull=1)]
    assert advice(battle(south, [cruiser(18, 6), cruiser(21, 6)]))["ship"] == "S2"


def test_it_claims_a_base_when_that_wins_the_game():
    game = battle([frigate(12, 18)], [battleship(12, 14)], [base(16, 18)], rules=ONE_ROUND)
    assert advice(play(game, hold("S1"))) == claim("B1")


def test_the_last_shot_of_a_game_is_worth_its_exact_odds():
    game = battle([frigate(2, 22), frigate(12, 12)], [frigate(12, 7, hull=1)], rules=ONE_ROUND)
    play(game, *idle("S1", "N1"), hold("S2"))
    assert worth(game, attack("N1")) == pytest.approx(FRIGATE_IS_HIT + (1 - FRIGATE_IS_HIT) / 2)
    assert worth(game, PASS) == pytest.approx(0.5)
    assert ADMIRAL.chance(game, 1) == pytest.approx((1 - FRIGATE_IS_HIT) / 2)


def test_a_collision_costs_its_exact_odds():
    south, north = [frigate(2, 22), frigate(12, 18, hull=1)], [frigate(22, 2)]
    game = battle(south, north, [asteroids(12, 15)], rules=ONE_ROUND)
    play(game, *idle("S1", "N1"), hold("S2"))
    # A 6, or a 2 to 5 that the defence die does not beat.
    wrecked = (1 + (2 + 3 + 4 + 5) / 6) / 6
    assert worth(game, PASS) == pytest.approx((1 - wrecked) / 2)
    assert advice(game) == BRACE


def test_it_changes_its_turn_to_get_clear_after_a_collision():
    game = battle([frigate(12, 18, hull=2)], scenery=[asteroids(12, 16)], dice=(1, 1))
    play(game, advance("S1", 4, turn=90))
    assert game.decision.topic == "turn"
    assert worth(game, advice(game)) >= worth(game, KEEP)


def test_sailing_into_range_of_a_fleet_for_no_shot_is_a_blunder():
    south = [battleship(12, 22), cruiser(15, 22), frigate(9, 17)]
    game = battle(south, [battleship(12, 3), cruiser(9, 3), frigate(6, 3)])
    assert worth(game, advance("S3", 4)) < worth(game, hold("S3", 90)) - 0.03


def test_the_stronger_fleet_has_the_better_chance():
    game = battle([battleship(12, 20), cruiser(15, 20)], [cruiser(12, 4, hull=2)])
    assert ADMIRAL.chance(game, 0) > 0.85


def test_a_reason_names_the_target_and_the_odds():
    game = play(battle([frigate(12, 12)], [frigate(12, 8, hull=1), frigate(2, 1)]), hold("S1"))
    reason = ADMIRAL.reason(game, 0, attack("N1"))
    assert "97% chance to destroy N1 Frigate before it takes its turn" in reason
    assert reason.endswith("ends out of every other enemy's reach.")


@pytest.mark.parametrize("seed", range(3))
def test_it_judges_every_decision_of_a_random_game(seed):
    game, rng = wartable.new("swarm", scenario="random", seed=seed, record=False), Random(seed)
    while decision := game.decision:
        answer = decision.sample(rng)
        if rng.random() < 0.15:
            before, best = game.view(), advice(game)
            assert sum(ADMIRAL.chance(game, seat) for seat in (0, 1)) == pytest.approx(1)
            assert 0 <= worth(game, answer) <= 1
            if decision.topic in ("turn", "action"):
                assert worth(game, best) >= worth(game, answer) - 1e-5
            assert ADMIRAL.reason(game, decision.seat, best).endswith(".")
            assert (advice(game), game.view()) == (best, before)
            answer = best
        game.answer(answer)


def test_it_outscores_greedy():
    scores = []
    for seed in range(4):
        game, rng = wartable.new("swarm", seed=seed, record=False), Random(seed)
        while decision := game.decision:
            bot = "search" if decision.seat == seed % 2 else "greedy"
            game.answer(choose(bot, game, decision.seat, rng))
        scores.append(score(game.winners, seed % 2))
    assert sum(scores) >= 0.6 * len(scores)


def test_starting_a_game_does_not_load_numpy():
    check = "import sys, wartable; wartable.new('swarm'); sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", check], check=False).returncode == 0
