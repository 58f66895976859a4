"""`search` for Cosmoforce: its model of a duel against the engine, and its play."""

from random import Random

import numpy as np
import pytest
from msgspec.structs import replace

import wartable
from tests.cosmoforce.arena import RULES, Arena, hulk, ship
from tools.tuning import cosmoforce as tuning
from wartable.bots import choose
from wartable.games.cosmoforce import TITLE
from wartable.games.cosmoforce.strategy import rolls
from wartable.games.cosmoforce.strategy.duel import Duel
from wartable.games.cosmoforce.strategy.futures import answered, rolled
from wartable.games.cosmoforce.strategy.moment import Moment
from wartable.search import Budget

STRATEGIST = TITLE.strategist
SEARCHED = ("action", "damage", "evade", "harm")


def searched(game):
    return choose("search", game, game.decision.seat, Random(1), Budget(nodes=200))


def settled(gamble):
    """The moments at which somebody is next asked."""
    for _, moment in gamble:
        if moment.asked is None:
            yield from settled(rolled(RULES, moment))
        else:
            yield replace(moment, struck=0)


def test_what_the_engine_does_in_a_duel_is_nearly_always_foreseen():
    foreseen = []
    for seed in range(12):
        game = wartable.new("cosmoforce", "random", seed, seats=["greedy"] * 2, record=False)
        rng = Random(seed)
        while not game.over and game.round < 4:
            seat = game.decision.seat
            if game.decision.topic not in SEARCHED or game.battlefield.fallen:
                game.answer(game.decision.sample(rng))
                continue
            answer = rng.choice(Duel(game, seat, 1 - seat).answers())
            gamble = answered(game.rules, Moment.of(game, (0, 1)), seat, answer)
            game.answer(answer)
            if game.over or game.decision.topic != "action":
                continue
            # The engine skips a question with one answer, so compare only if none was owed.
            futures, now = set(settled(gamble)), Moment.of(game, (0, 1))
            if not any(each.damage_owed or each.harm_owed for m in futures for each in m.ships):
                foreseen.append(
                    replace(now, struck=0, rounds=0) in {replace(m, rounds=0) for m in futures}
                )
    assert len(foreseen) > 40
    assert np.mean(foreseen) > 0.95


def test_a_laser_die_either_hits_or_heats_its_own_ship():
    # A die ends on a 7 or 8 two times in seven, and misses if it shows one at once.
    results = rolls.shots(RULES, "laser", 1, 20)
    assert (pytest.approx(2 / 8, abs=0.005), 0, 1) in results
    assert sum(chance for chance, _, cost in results if cost) == pytest.approx(2 / 7, abs=0.005)
    assert sum(chance * hits for chance, hits, _ in results) == pytest.approx(6 / 7, abs=0.02)


def test_a_ram_s_recoil_leaves_out_the_ones():
    results = rolls.impacts(RULES, 4)
    assert sum(p * hits for p, hits, _ in results) == pytest.approx(4 * 6 / 7, abs=0.08)
    assert sum(p * recoil for p, _, recoil in results) == pytest.approx(4 * 5 / 7, abs=0.05)


def test_it_finishes_off_a_wreck():
    wreck = ship("cruiser", "engine railgun", marks={0: 2}, speed=0)
    game = Arena(ship("cruiser", "engine dissipator railgun railgun armor"), wreck).game
    shot = {"action": "attack", "weapon": "railgun", "count": 2, "target": 1}
    assert searched(game) == shot
    assert STRATEGIST.worth(game, 0, shot) > 0.99
    assert "eliminates it 100%" in STRATEGIST.reason(game, 0, shot)


def test_it_does_not_mark_its_last_working_system():
    gunner = ship("cruiser", "engine railgun", speed=1)
    target = ship("cruiser", "engine armor", marks={1: 1})
    game = Arena(gunner, target, dice=(2,)).attack("railgun").game
    assert searched(game) == {"action": "mark", "system": 1}
    assert STRATEGIST.worth(game, 1, {"action": "mark", "system": 0}) == 0


def test_an_armed_ship_is_favored_over_a_hulk():
    game = Arena(ship("cruiser", " ".join(RULES.build.sample_cruiser)), hulk()).game
    assert STRATEGIST.chance(game, 0) > 0.6


def test_it_beats_greedy_in_most_duels():
    wins = 0
    for seed in range(8):
        game, rng = wartable.new("cosmoforce", seed=seed, record=False), Random(seed)
        while not game.over:
            seat = game.decision.seat
            bot = "search" if seat == seed % 2 else "greedy"
            game.answer(choose(bot, game, seat, rng, Budget(nodes=3)))
        wins += game.winners == [seed % 2]
    assert wins >= 6


@pytest.mark.parametrize("scenario", ["free-for-all", "squadrons"])
def test_among_many_ships_the_teams_chances_add_up_and_its_choice_is_rated_best(scenario):
    game, rng = wartable.new("cosmoforce", scenario, seed=1, record=False), Random(1)
    teams = {each.team: seat for seat, each in game.battlefield.ships.items()}
    for move in range(400):
        if game.over:
            break
        seat = game.decision.seat
        if move % 8 == 0:
            assert sum(STRATEGIST.chance(game, n) for n in teams.values()) == pytest.approx(1)
            answer, other = searched(game), game.decision.sample(rng)
            assert STRATEGIST.worth(game, seat, answer) > STRATEGIST.worth(game, seat, other) - 0.05
            assert STRATEGIST.reason(game, seat, answer).endswith(".")
        game.answer(choose("greedy", game, seat, rng))
    assert game.over


def test_every_wait_for_real_dice_has_a_chance():
    game, rng = wartable.new("cosmoforce", real_dice=True, record=False), Random(4)
    while not game.over:
        assert STRATEGIST.chance(game, 0) + STRATEGIST.chance(game, 1) == pytest.approx(1, abs=0.01)
        game.answer(game.decision.sample(rng))


def test_the_tuning_script_runs(monkeypatch):
    monkeypatch.setattr(tuning, "_GAMES", 4)
    monkeypatch.setattr(tuning, "_RANDOM_DESIGNS", 4)
    assert all(np.isfinite(layer.weights).all() for layer in tuning.train(60).layers)
