from random import Random

import pytest

import wartable
from tests.sirius.table import LOCK_BOTH, NOTHING, STAY, asked, fire, repair, start
from wartable.bots import choose
from wartable.games.sirius import TITLE


def advice(game, seed=0):
    return choose("greedy", game, game.decision.seat, Random(seed))


def played_out(bots, seed, scenario=None):
    game, rng = wartable.new("sirius", scenario, seed, record=False), Random(seed)
    while not game.over:
        seat = game.decision.seat
        game.answer(choose(bots[seat], game, seat, rng))
    return game.winners


@pytest.mark.parametrize("opening", ["square 6666 6060 0", "square 0220 0002 0"])
def test_it_finds_a_kill_that_no_reaction_escapes(opening):
    game = start(opening, dice=(1,) * 4)
    while asked(game)[0] == 0:
        game.answer(advice(game))
    for reaction in game.decision.answers():
        ending = game.copy()
        ending.answer(reaction)
        assert ending.winners == [0]


@pytest.mark.parametrize("seed", range(5))
def test_it_never_locks_from_an_unshielded_side(seed):
    game = start("corner 0003 1666 0")
    while asked(game)[0] == 0:
        game.answer(advice(game, seed))
    duel = game.battlefield
    assert all(duel.ships[0].power[duel.lanes()[lane].mover_side] for lane in duel.locks)


def test_it_takes_a_sentry_kill():
    game = start("corner 6066 6666 0", STAY, LOCK_BOTH)
    game.answer(advice(game))
    assert game.winners == [1]


@pytest.mark.parametrize(("ruby", "action"), [("0666", "rotate-90"), ("0066", "rotate-180")])
def test_it_escapes_a_lethal_lock_the_cheapest_way(ruby, action):
    game = start(f"corner 6666 {ruby} 0", STAY, LOCK_BOTH)
    answer = advice(game)
    game.answer(answer)
    assert (answer["action"], game.over) == (action, False)


def test_it_pays_for_no_weapon_that_cannot_help():
    assert advice(start("square 6666 1666 0", STAY, NOTHING)) == fire(1)


def test_it_mends_an_unshielded_side_first():
    assert advice(start("square 6036 6666 0", STAY, NOTHING, fire(2), dice=(1, 1))) == repair(
        "port"
    )


@pytest.mark.parametrize(("ships", "action"), [("1111 6666", "hold"), ("6666 5555", "fire")])
def test_it_accepts_a_draw_only_when_behind(ships, action):
    assert advice(start(f"square {ships} 1", STAY, NOTHING))["action"] == action


def test_it_beats_random_from_either_seat():
    pairs = [("greedy", "random"), ("random", "greedy")]
    assert sum(played_out(pairs[seed % 2], seed) == [seed % 2] for seed in range(20)) >= 18


@pytest.mark.parametrize("scenario", TITLE.scenario_ids)
def test_two_greedy_bots_fight_it_out(scenario):
    assert all(played_out(("greedy", "greedy"), seed, scenario) for seed in range(2))
