"""The `search` bot's budget, on strategists that are made for the test."""

from random import Random
from threading import Event

import pytest

import wartable
from wartable.bots import choose, thinking
from wartable.library import title_of
from wartable.search import Allowance, Budget, Strategist
from wartable.titles import Scenario, ScenarioSeat

_DOOMED = Scenario(
    id="doomed",
    name="Doomed",
    start={"position": "square 6666 1111 0"},
    seats=(ScenarioSeat("A"), ScenarioSeat("B")),
)


@pytest.fixture
def game():
    return wartable.new("sirius", seed=1)


@pytest.fixture
def thinks(monkeypatch):
    return lambda think: monkeypatch.setattr(title_of("sirius").thinker, "think", think)


def chosen(game, budget):
    return choose("search", game, game.decision.seat, Random(1), budget)


@pytest.mark.parametrize("nodes", [1, 3])
def test_the_last_answer_within_the_nodes_stands(game, thinks, nodes):
    answers = game.decision.candidates

    def think(game, seat, rng, allowance):
        for answer in answers:
            yield answer
            allowance.spend()

    thinks(think)
    assert chosen(game, Budget(nodes=nodes)) == answers[nodes]


@pytest.mark.parametrize("patient", [False, True])
def test_a_search_that_would_never_end_is_stopped_by_its_seconds(game, thinks, patient):
    def think(game, seat, rng, allowance):
        yield game.decision.candidates[2]
        while True:
            allowance.spend()

    thinks(think)
    assert chosen(game, Budget(seconds=0.05, patient=patient)) == game.decision.candidates[2]


def test_a_strategist_that_never_answers_is_left_behind(game, thinks):
    released = Event()

    def think(game, seat, rng, allowance):
        while not released.is_set():
            pass
        yield {}

    thinks(think)
    try:
        answer = chosen(game, Budget(seconds=0.01))
    finally:
        released.set()
    assert answer in list(game.decision.answers())


@pytest.mark.parametrize("budget", [Budget(seconds=5), Budget(nodes=5)])
def test_a_strategist_s_fault_is_not_hidden(game, thinks, budget):
    thinks(lambda *_: iter([1 / 0]))
    with pytest.raises(ZeroDivisionError):
        chosen(game, budget)


def test_a_large_army_shares_the_seconds_of_a_turn(game, monkeypatch):
    monkeypatch.setattr(title_of("sirius").thinker, "decisions_a_turn", lambda *_: 60)
    assert thinking.paced(game, game.decision.seat) == Budget(seconds=3 / 60, patient=True)


def test_plain_playouts_find_a_win_that_the_heuristic_would_miss():
    """The enemy is at 1 all round. This heuristic always holds its fire, and so draws."""

    def pacifist(game, seat, rng):
        answers = list(game.decision.answers())
        return next((each for each in answers if each["action"] in ("hold", "nothing")), answers[0])

    game = wartable.new("sirius", _DOOMED, seed=1)
    while game.decision.topic != "fire":
        game.answer(pacifist(game, game.decision.seat, None))
    thoughts = Strategist(pacifist).think(game, game.decision.seat, Random(1), Allowance(Budget()))
    first, *_, last = thoughts
    assert (first["action"], last["action"]) == ("hold", "fire")
