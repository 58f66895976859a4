import json
from copy import deepcopy
from dataclasses import replace
from random import Random

import numpy as np
import pytest
from msgspec.structs import replace as changed
from pettingzoo.test import api_test

import wartable
from tests.envs.kit import legal, seen, wander
from wartable.bots import choose
from wartable.encoding import General
from wartable.encoding.candidates import candidates
from wartable.envs import pettingzoo_env
from wartable.library import titles


def started(game, scenario=None, **settings):
    env = pettingzoo_env(game, scenario, **settings)
    env.reset(seed=1)
    return env


def answers(env):
    return [json.loads(env.action_name(action)) for action in legal(env)]


def reach(env, topic):
    while env.game.decision.topic != topic:
        env.let_bot("greedy")
    return env


@pytest.mark.parametrize(
    ("game", "topic"), [("swarm", "move"), ("brikspace", "move"), ("brikwars", "orders")]
)
def test_candidates_are_legal_varied_and_told_apart(game, topic):
    env = reach(started(game, candidates=20), topic)
    assert len(legal(env)) == 20
    for _ in wander(env, 6):
        decision, offered = env.game.decision, answers(env)
        assert [decision.check(answer) for answer in offered] == offered
        assert {each["action"] for each in offered} == {each.name for each in decision.actions}
        rows = np.hstack(list(seen(env)["candidates"].values()))
        assert len(np.unique(rows[: len(offered)], axis=0)) == len(offered)
        assert not rows[len(offered) :].any()


def test_greedys_answer_is_a_candidate_in_no_fixed_place():
    env, places = reach(started("brikspace"), "move"), set()
    for _ in range(8):
        best = env.game.decision.check(choose("greedy", env.game, env.game.decision.seat, Random()))
        places.add(place := answers(env).index(best))
        env.step(place)
    assert len(places) > 2


def test_a_small_decision_is_offered_whole():
    decision = wartable.new("cosmoforce", seed=1).decision
    whole = list(decision.answers())
    found = candidates(decision, [{"action": "no such thing"}], len(whole), Random(1))
    assert sorted(map(repr, found)) == sorted(map(repr, whole))


def test_a_candidates_row_points_at_its_piece_and_foretells_its_move():
    env = reach(started("swarm"), "move")
    view, ships = seen(env), env.game.battlefield.ships
    rows = view["candidates"]
    for action, answer in enumerate(answers(env)):
        row = int(rows["actor"][action].item()) - 1
        assert view["pieces"]["at"][row] == pytest.approx(ships[answer["ship"]].at, abs=0.01)
        assert view["pieces"]["stance"][row].tolist() == [1, 0, 0, 0]
        assert rows["distance"][action].item() == pytest.approx(answer.get("distance", 0), abs=0.01)
    action = int(rows["collisions"].argmin())
    ship, agent = answers(env)[action]["ship"], env.agent_selection
    env.step(action)
    if env.agent_selection == agent:
        env.answer({"action": "pass"})
    assert rows["ends_at"][action] == pytest.approx(env.game.battlefield.ships[ship].at, abs=0.01)


def test_pieces_that_have_no_row_are_counted():
    env = started("brikwars", pieces=4)
    battle, view = env.game.battlefield, seen(env)
    assert view["game"]["omitted"][0][0] == len(battle.units) + len(battle.things) - 4
    assert view["pieces"]["stance"][:, 0].all()


def test_a_hidden_unit_leaves_no_trace_in_the_enemys_observation():
    env = started("brikwars", "forest-ambush", candidates=4)
    battle = env.game.battlefield
    name, seat = next(
        (name, seat)
        for seat in (0, 1)
        for name in battle.units
        if name not in battle.known_to(seat).units
    )
    before = [env.observe(agent)["observation"] for agent in env.agents]
    battle.units[name] = changed(battle.units[name], facing=battle.units[name].facing + 90)
    after = [env.observe(agent)["observation"] for agent in env.agents]
    assert np.array_equal(before[seat], after[seat])
    assert not np.array_equal(before[1 - seat], after[1 - seat])


def test_sealed_orders_are_given_in_turn_and_stay_secret():
    env = reach(started("brikwars", "short-campaign"), "campaign-orders")
    assert (len(env.game.pending), env.agent_selection) == (2, "player_0")
    twin = deepcopy(env)
    env.step(0)
    twin.step(1)
    assert env.agent_selection == twin.agent_selection == "player_1"
    np.testing.assert_equal(env.last()[0], twin.last()[0])
    env.step(0)
    assert env.game.decision.topic != "campaign-orders"


def test_play_on_a_deck_shows_its_minifigs():
    env = started("brikspace", "flagship", candidates=4)
    while not env.game.battlefield.inside:
        env.let_bot("greedy")
    battle, view = env.game.battlefield, seen(env)
    assert view["pieces"]["place"][:, 3].sum() == len(battle.decks[battle.inside].units) > 0


@pytest.mark.filterwarnings("ignore:Observation space for each agent probably")
def test_a_game_with_no_encoder_of_its_own_gets_an_environment(monkeypatch):
    monkeypatch.setitem(titles(), "sirius", replace(titles()["sirius"], encoder=General))
    env = started("sirius")
    api_test(env, num_cycles=10)
    env.reset(seed=1)
    before = seen(env)["game"]["state"]
    env.answer({"action": "rotate", "turn": 90})
    assert not np.array_equal(seen(env)["game"]["state"], before)
