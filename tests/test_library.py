"""The public Python interface, as docs/python.md describes it."""

from random import Random

import pytest

import wartable
from wartable.bots import choose, player_named
from wartable.bots.orders import ordered_answer

SCOUT = {"game": "Cosmoforce", "unit": [{"name": "Scout", "type": "fighter", "gear": ["engine"]}]}


@pytest.mark.parametrize(
    ("game", "arguments", "message"),
    [
        ("sirus", {}, "Did you mean 'sirius'"),
        ("sirius", {"scenario": "randon"}, "Did you mean 'random'"),
        ("sirius", {"seats": ["human"] * 3}, "for 2 players, not 3"),
        (None, {}, "game cannot be None"),
        ("sirius", {"scenario": 3}, "scenario cannot be 3"),
        ("sirius", {"seed": object()}, "give a whole number"),
        ("sirius", {"seats": "ab"}, "give a list"),
        ("sirius", {"seats": [1, 2]}, "A seat cannot be 1"),
        ("sirius", {"seats": ["humn", "greedy"]}, "Did you mean 'human'"),
        ("sirius", {"options": [1]}, "give a dict"),
        ("sirius", {"house_rules": 3}, "a dict or a path"),
        ("cosmoforce", {"forces": "hunter"}, "give a list"),
        ("sirius", {"forces": [SCOUT, SCOUT]}, "without forces"),
        ("cosmoforce", {"seats": ["human"] * 9}, "for 2 to 8 players, not 9"),
        ("cosmoforce", {"forces": ["sample-cruser", None]}, "Did you mean 'sample-cruiser'"),
        ("cosmoforce", {"forces": [{**SCOUT, "game": "sirius"}]}, "is for 'sirius'"),
        ("cosmoforce", {"forces": ["missing.toml", None]}, "missing.toml"),
        ("cosmoforce", {"options": {"cosmoforce.build.slots": 3}}, "cosmoforce.build.slots"),
        ("cosmoforce", {"options": {"time.round": 3}}, "Did you mean 'cosmoforce.time.rounds'"),
    ],
)
def test_bad_input_names_its_cause(game, arguments, message):
    with pytest.raises(wartable.BadInput, match=message):
        wartable.new(game, **arguments)


def test_forces_set_the_number_of_seats_and_twins_get_numbers():
    game = wartable.new("Cosmoforce", forces=[SCOUT] * 3)
    assert [seat.name for seat in game.setup.seats] == ["Scout", "Scout 2", "Scout 3"]


def test_one_force_leaves_the_other_seats_to_the_scenario():
    seats = wartable.new("cosmoforce", forces=[SCOUT]).setup.seats
    assert (seats[0].name, seats[1:]) == ("Scout", wartable.new("cosmoforce").setup.seats[1:])


def test_options_override_house_rules_and_the_record_keeps_both(tmp_path):
    house = tmp_path / "house.toml"
    house.write_text("[cosmoforce.time]\nrounds = 4\nround-cap = 20\n")
    game = wartable.new("cosmoforce", house_rules=house, options={"cosmoforce.time.rounds": 6})
    time = wartable.loads(game.dumps()).rules.time
    assert (time.rounds, time.round_cap) == (6, 20)


def test_a_mistyped_bot_gets_a_suggestion():
    with pytest.raises(wartable.BadInput, match="Did you mean 'greedy'"):
        player_named("gredy")


def test_a_bot_chooses_the_same_whatever_the_dice_will_be():
    games = [wartable.new("sirius", "first-game", seed) for seed in range(30)]
    alike = [game for game in games if game.battlefield == games[0].battlefield]
    answers = [choose("greedy", game, game.decision.seat, Random(1)) for game in alike]
    assert len(alike) > 5
    assert answers == [answers[0]] * len(alike)


@pytest.mark.parametrize(
    ("order", "action"),
    [("ask", None), ("nothing", "nothing"), ("sentry", "sentry"), ("sentry-both", None)],
)
def test_a_standing_order_answers_when_it_can(order, action):
    game = wartable.new("sirius", seed=1)
    game.answer({"action": "stay"})
    answer = ordered_answer({"reaction": order}, game, game.decision.seat, Random(1))
    assert (answer and game.decision.check(answer)["action"]) == action


def test_a_person_is_one_however_it_is_capitalised():
    assert not wartable.new("sirius", seats=["Human", "greedy"]).setup.seats[0].is_bot


def test_only_text_can_be_loaded():
    with pytest.raises(wartable.BadInput, match="JSON text"):
        wartable.loads({})


@pytest.mark.parametrize("method", ["view", "known_to", "dumps_for", "rulings_for"])
@pytest.mark.parametrize("seat", [2, -1, "0"])
def test_a_seat_that_is_not_there_sees_nothing(method, seat):
    with pytest.raises(wartable.BadInput, match="from 0 to 1"):
        getattr(wartable.new("sirius"), method)(seat)


@pytest.mark.rule("common.answer.legal")
@pytest.mark.parametrize(
    "command",
    [
        {"command": "propose", "ruling": {"action": "remove", "ship": 0}, "note": "\ud800"},
        {"command": "\ud800"},
        {"action": 10**5000},
    ],
    ids=["note", "command", "number"],
)
def test_what_cannot_be_written_down_is_refused(command):
    game = wartable.new("sirius", seed=1)
    before = game.dumps()
    with pytest.raises(wartable.IllegalAnswer):
        game.submit(game.decision.seat, command)
    assert game.dumps() == before


def test_changing_one_setup_reaches_no_other_game():
    before = wartable.new("sirius", "knife-fight", 1).dumps()
    setup = wartable.new("sirius", "knife-fight", 1).setup
    setup.rules["sirius.fire.cost"].append(4)
    setup.start["position"] = "square 1111 1111 0"
    assert wartable.new("sirius", "knife-fight", 1).dumps() == before


def test_the_seed_draws_the_random_scenario_for_real_dice_too():
    real = wartable.new("sirius", "random", 4, real_dice=True).setup
    assert (real.start, real.luck.kind) == (
        wartable.new("sirius", "random", 4).setup.start,
        "asked",
    )


@pytest.mark.rule("common.dice.real")
def test_a_person_who_concedes_stops_rolling_for_the_bots():
    seats, forces = ["human", "human", "greedy", "greedy"], [None, "hunter", "rammer", "rammer"]
    game = wartable.new("cosmoforce", forces=forces, seats=seats, real_dice=True)
    assert (game.decision.seat, game.decision.topic) == (0, "dice")
    game.submit(0, {"command": "concede"})
    assert (game.decision.seat, game.decision.topic) == (1, "dice")
