import pickle
from random import Random

import numpy as np
import pyspiel
import pytest
from open_spiel.python.algorithms import evaluate_bots, mcts
from open_spiel.python.bots.uniform_random import UniformRandomBot

import wartable.envs.openspiel
from tests.envs.kit import say
from wartable.envs import pettingzoo_env


def roll(state, *faces):
    for face in faces:
        assert state.is_chance_node()
        state.apply_action(face - 1)


def take(state, *words):
    for word in words:
        state.apply_action(state.string_to_action(word))


@pytest.mark.parametrize(
    ("name", "games"),
    [
        ("wartable_sirius", 3),
        ("wartable_sirius(scenario=random,seed=3)", 1),
        ("wartable_cosmoforce", 1),
        ("wartable_cosmoforce(scenario=squadrons,max_game_length=60)", 1),
    ],
)
def test_it_passes_openspiels_own_test(name, games):
    pyspiel.random_sim_test(pyspiel.load_game(name), games, serialize=True, verbose=False)


@pytest.mark.parametrize("name", ["wartable_sirius", "wartable_cosmoforce"])
def test_the_mcts_bot_plays_a_game(name):
    game, rng = pyspiel.load_game(name), np.random.RandomState(1)
    bot = mcts.MCTSBot(game, 2, 2, mcts.RandomRolloutEvaluator(1, rng), random_state=rng)
    state = game.new_initial_state()
    returns = evaluate_bots.evaluate_bots(state, [bot, UniformRandomBot(1, rng)], rng)
    assert state.is_terminal()
    assert sorted(returns) in ([-1, 1], [0, 0])


def test_each_die_is_a_chance_node_and_has_its_effect():
    state = pyspiel.load_game("wartable_sirius").new_initial_state()
    assert state.chance_outcomes() == [(outcome, 1 / 6) for outcome in range(6)]
    roll(state, 1, 2, 6, 5)
    assert state.current_player() == 1
    take(state, "stay", "nothing", "fire lane=a weapons=3")
    roll(state, 6, 2)
    assert "So far: 6, 2" in str(state)
    roll(state, 5)
    ships = state.position.game.battlefield.ships
    assert [sum(ships[seat].power) for seat in (0, 1)] == [24 - 1, 24 - 2]
    assert state.current_player() == 0


def test_a_cascade_adds_a_chance_node():
    state = pyspiel.load_game("wartable_cosmoforce").new_initial_state()
    assert len(state.chance_outcomes()) == 8
    # The twins roll off with 1 + Thrust 2 dice each.
    roll(state, 8, 8, 8, 1, 8, 8, 8)
    assert state.current_player() == 1


def test_its_observation_is_that_of_the_pettingzoo_environment():
    env = pettingzoo_env("sirius", "first-game")
    env.reset(seed=1)
    state = pyspiel.load_game("wartable_sirius(scenario=first-game)").new_initial_state()
    take(state, "both to=east turn=90")
    say(env, "both to=east turn=90")
    for seat, agent in enumerate(env.agents):
        assert state.observation_tensor(seat) == env.observe(agent)["observation"].tolist()
    assert state.legal_actions_mask() == env.last()[0]["action_mask"].tolist()


def test_clones_and_pickles_are_independent_and_play_on():
    state, rng = pyspiel.load_game("wartable_cosmoforce").new_initial_state(), Random(1)
    for _ in range(20):
        state.apply_action(rng.choice(state.legal_actions()))
    twins, before = [state.clone(), pickle.loads(pickle.dumps(state))], str(state)
    while not state.is_terminal():
        state.apply_action(rng.choice(state.legal_actions()))
    for twin in twins:
        assert str(twin) == before
        for action in state.history()[20:]:
            twin.apply_action(action)
        assert (str(twin), twin.returns()) == (str(state), state.returns())


def test_bad_input_is_refused():
    with pytest.raises(wartable.BadInput, match="duel"):
        pyspiel.load_game("wartable_sirius(scenario=dual)")
    state = pyspiel.load_game("wartable_sirius").new_initial_state()
    with pytest.raises(wartable.IllegalAnswer, match="Action 6"):
        state.apply_action(6)
    assert state.history() == []
