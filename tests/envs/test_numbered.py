from random import Random

import pytest

import wartable
from tests.envs.kit import offered, say, seen
from wartable.encoding import Draft, Sizes
from wartable.envs import pettingzoo_env
from wartable.library import title_of
from wartable.titles import Scenario, ScenarioSeat

COSTLY = {"sirius.maneuver.both": 2, "sirius.fire.cost": [0, 0, 0, 1, 1, 1]}


def at(position, **settings):
    seats = (ScenarioSeat("Emerald"), ScenarioSeat("Ruby"))
    scenario = Scenario(id="test", name="Test", start={"position": position}, seats=seats)
    env = pettingzoo_env("sirius", scenario, **settings)
    env.reset(seed=1)
    return env


def spelled(encoder, game, draft=None):
    """Every answer that some run of actions ends in."""
    moves = encoder.offer(game, game.decision.seat, Random(), draft).moves
    assert len(moves) > 1
    for move in moves.values():
        yield from spelled(encoder, game, move) if isinstance(move, Draft) else [move]


def key(answer):
    return frozenset((k, tuple(sorted(v)) if type(v) is list else v) for k, v in answer.items())


@pytest.mark.parametrize(
    ("name", "scenario", "options", "games"),
    [
        ("sirius", "random", {}, 12),
        ("sirius", "duel", COSTLY, 3),
        ("cosmoforce", "free-for-all", {}, 2),
        ("cosmoforce", "duel", {}, 6),
    ],
)
def test_actions_reach_every_legal_answer_and_no_other(name, scenario, options, games):
    rng, topics = Random(1), set()
    for seed in range(games):
        game = wartable.new(name, scenario, seed, options=options, record=False)
        encoder = title_of(name).encoder(game, None, Sizes())
        while decision := game.decision:
            assert set(map(key, spelled(encoder, game))) == set(map(key, decision.answers()))
            topics.add(decision.topic)
            game.answer(decision.sample(rng))
    assert len(topics) > 3
    assert topics <= set(encoder.topics)


def test_a_payment_is_one_step_for_each_point_and_is_observed():
    env = at("square 4365 1234 0", options=COSTLY)
    assert env.game.battlefield.ships[0].power == (6, 5, 4, 3)
    both = offered(env)["both to=east turn=90"]
    say(env, "both to=east turn=90")
    assert list(offered(env)) == ["pay=bow", "pay=starboard", "pay=stern", "pay=port"]
    stern = offered(env)["pay=stern"]
    say(env, "pay=stern")
    question = seen(env)["question"]
    assert question["taken"][0].nonzero()[0].tolist() == [both, stern]
    assert question["needed"].item() == 1
    assert env.game.battlefield.ships[0].power == (6, 5, 4, 3)
    say(env, "pay=stern")
    assert env.game.battlefield.ships[0].power == (6, 5, 2, 3)


def test_each_seat_sees_its_own_ship_first():
    env = at("square 6543 1234 1")
    say(env, "position to=east")
    duel, mover, defender = env.game.battlefield, seen(env, "player_0"), seen(env, "player_1")
    powers = [list(duel.ships[seat].power) for seat in (0, 1)]
    assert mover["ships"]["power"].tolist() == powers == defender["ships"]["power"].tolist()[::-1]
    assert [each["game"]["location"].argmax() for each in (mover, defender)] == [2, 6]
    assert [each["game"]["moving"].item() for each in (mover, defender)] == [1, 0]
    assert mover["game"]["quiet"].item() == mover["game"]["spare"].item() == 1
    # From the east, the mover's west side faces the defender's east side.
    compass = mover["ships"]["compass"]
    assert mover["lanes"]["power"].tolist() == [[compass[0][3], compass[1][1]], [0, 0]]
    assert defender["lanes"]["power"][0].tolist() == [compass[1][1], compass[0][3]]
    assert defender["lanes"]["locked"].ravel().tolist() == [1, 0]


def test_cosmoforce_counts_speeds_and_seats_from_the_observer():
    env = pettingzoo_env("cosmoforce", "free-for-all")
    env.reset(seed=1)
    seat, ships = env.game.decision.seat, env.game.battlefield.ships
    order = [(seat + later) % 4 for later in range(4)]
    assert seen(env)["ships"]["mass"].ravel().tolist() == [ships[n].mass for n in order]
    speed = ships[seat].speed
    say(env, "burn speed=-1")
    assert seen(env)["ships"]["speed"][0].item() == speed - 1
    say(env, "ram", "target=+3")
    assert env.agent_selection == f"player_{order[3]}"
    assert seen(env)["ships"]["rammed"].ravel().tolist() == [1, 0, 0, 0]


def test_house_rules_move_no_action_number():
    usual = pettingzoo_env("cosmoforce")
    roomy = pettingzoo_env("cosmoforce", house_rules={"cosmoforce.build.slots": 14})
    actions = range(usual.action_space("player_0").n)
    assert roomy.action_space("player_0").n > len(actions)
    assert list(map(usual.action_name, actions)) == list(map(roomy.action_name, actions))
