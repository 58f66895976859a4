import pickle
import subprocess
import sys
from copy import deepcopy
from functools import partial

import numpy as np
import pettingzoo
import pytest
from pettingzoo import test as suite

import wartable
from tests.envs.kit import GAMES, legal, play_on, seen, wander
from wartable import BadInput, IllegalAnswer
from wartable.envs import pettingzoo_env

# PettingZoo excuses only its own environments, by name, for having a mask beside the observation.
pytestmark = pytest.mark.filterwarnings("ignore:Observation space for each agent probably")
CYCLES = {"sirius": 100, "cosmoforce": 100, "swarm": 10, "brikspace": 10, "brikwars": 3}


def started(game="sirius", scenario=None, seed=1, **settings):
    env = pettingzoo_env(game, scenario, **settings)
    env.reset(seed=seed)
    return env


@pytest.mark.parametrize("game", GAMES)
def test_it_passes_pettingzoos_own_tests(game):
    suite.api_test(pettingzoo_env(game), num_cycles=CYCLES[game])
    suite.seed_test(partial(pettingzoo_env, game), num_cycles=CYCLES[game])


def test_random_scenarios_keep_their_seats_and_shapes():
    suite.api_test(pettingzoo_env("cosmoforce", "random", players=5), num_cycles=20)
    for game in GAMES:
        env = pettingzoo_env(game, "random", candidates=None if game in GAMES[:2] else 4)
        for seed in (1, 2):
            env.reset(seed=seed)
            assert len(env.game.setup.seats) == len(env.agents) == 2
            assert env.observation_space("player_1").contains(env.observe("player_1"))


def test_a_seed_gives_the_engines_game_and_settles_later_episodes():
    first, second = (started("cosmoforce", "random", 7, players=3) for _ in range(2))
    game = wartable.new("cosmoforce", "random", 7, seats=["program"] * 3)
    assert first.game.battlefield == game.battlefield
    first.reset()
    second.reset()
    assert first.game.battlefield == second.game.battlefield != game.battlefield


def test_a_whole_team_is_rewarded_and_only_at_the_end():
    env = started("cosmoforce", "squadrons")
    for _ in wander(env, 10_000):
        assert not any(env.rewards.values())
    rewards = {}
    for agent in env.agent_iter():
        _, rewards[agent], terminated, truncated, _ = env.last()
        assert (terminated, truncated) == (True, False)
        env.step(None)
    assert env.game.winners in ([0, 2], [1, 3])
    assert rewards == {f"player_{n}": 1 if n in env.game.winners else -1 for n in range(4)}


def test_max_steps_truncates_without_reward():
    env = started("cosmoforce", max_steps=3)
    assert play_on(env) == 3
    assert env.last()[1:4] == (0, False, True)
    with pytest.raises(IllegalAnswer, match="over"):
        env.let_bot("greedy")


def test_a_seat_that_is_not_to_act_has_no_actions_and_no_question():
    env = started()
    (other,) = set(env.agents) - {env.agent_selection}
    assert not env.observe(other)["action_mask"].any()
    assert not seen(env, other)["question"]["topic"].any()


@pytest.mark.parametrize("action", [None, -1, 67, 10**30, 1.0, "stay", np.int64(60)])
def test_an_illegal_action_is_refused_and_changes_nothing(action):
    env = started()
    before = env.last()[0]
    with pytest.raises(IllegalAnswer, match=r"cannot take action .* its mask allows \[0, 1,"):
        env.step(action)
    np.testing.assert_equal(env.last()[0], before)


def test_an_observation_is_the_callers_to_change():
    env = started()
    for array in env.last()[0].values():
        array[:] = 0
    assert legal(env)
    assert env.last()[0]["observation"].any()


def test_it_must_be_reset_first():
    env = pettingzoo_env("sirius")
    for call in (env.last, partial(env.step, 0), partial(env.observe, "player_0")):
        with pytest.raises(RuntimeError, match="reset"):
            call()


@pytest.mark.parametrize(
    ("game", "settings", "message"),
    [
        ("sirus", {}, "sirius"),
        ("sirius_v9", {}, "this release has sirius_v0"),
        ("sirius", {"scenario": "dual"}, "duel"),
        ("sirius", {"scenario": "table"}, "real table has no environment"),
        ("sirius", {"players": 3}, "for 2 players"),
        ("sirius", {"candidates": 8}, "numbers every action"),
        ("sirius", {"render_mode": "rgb_array"}, "render mode"),
        ("swarm", {"candidates": 0}, "from 1 to 1,024"),
    ],
)
def test_bad_settings_are_refused(game, settings, message):
    with pytest.raises(BadInput, match=message):
        pettingzoo_env(game, **settings)


def test_versioned_names():
    assert str(pettingzoo_env("wartable_swarm_v0")) == "wartable_swarm_v0"
    made = pettingzoo.make("aec", "wartable/cosmoforce-v0", scenario="brawl")
    assert (str(made), len(made.possible_agents)) == ("wartable_cosmoforce_v0", 8)


@pytest.mark.parametrize("game", GAMES)
def test_rendering(game, capsys):
    text = started(game, render_mode="ansi").render()
    assert not capsys.readouterr().out
    env = started(game, render_mode="human")
    assert capsys.readouterr().out.strip() == text
    assert all(seat.name in text for seat in env.game.setup.seats)


def test_a_copy_has_the_same_future_and_a_pickle_the_same_settings():
    env = started("cosmoforce", "squadrons")
    play_on(env, 5)
    twin = deepcopy(env)
    assert play_on(env) == play_on(twin) > 0
    assert env.game.battlefield == twin.game.battlefield
    assert len(pickle.loads(pickle.dumps(env)).possible_agents) == 4


def test_an_episode_against_a_bot_can_be_saved_as_a_record():
    env = started(record=True, options={"sirius.setup.power": 2})
    while actions := legal(env):
        env.let_bot("greedy") if env.agent_selection == "player_0" else env.step(actions[0])
    reopened = wartable.loads(env.game.dumps())
    assert reopened.over
    assert reopened.battlefield == env.game.battlefield


def test_a_missing_extra_gets_one_line():
    script = """
import sys
sys.modules.update(pettingzoo=None, pyspiel=None)
import wartable.envs
for attempt in ("wartable.envs.pettingzoo_env('sirius')", "import wartable.envs.openspiel"):
    try:
        exec(attempt)
    except ImportError as error:
        print(error)
"""
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert done.stdout.splitlines() == [
        f"The environments need {name}: pip install 'wartable[learning]'"
        for name in ("pettingzoo", "pyspiel")
    ]
