"""Bots, standing orders and "do the rest for me"."""

import threading

import pytest

from tests.engine.toys import AGREE, CONCEDE, REFUSE, REST, UNDO, WALK
from tests.server.driving import accepted, refused
from tests.server.toy_titles import first_answer
from wartable.bots import BOTS
from wartable.library import titles

WAVE = {"action": "wave"}


@pytest.fixture
def held_bot(monkeypatch):
    """Two events: `greedy` sets the first when it starts to think, and waits for the second."""
    thinking, release = threading.Event(), threading.Event()

    def slow(game, seat, rng):
        thinking.set()
        release.wait(60)
        return first_answer(game, seat, rng)

    monkeypatch.setitem(BOTS, "greedy", slow)
    yield thinking, release
    release.set()


def answers(seat):
    return [move["answer"] for move in seat.record()["moves"] if "answer" in move]


@pytest.mark.parametrize("game", titles())
def test_bots_play_a_whole_game_that_can_be_watched(plain_server, game):
    *bots, watcher = plain_server.start(game, ("greedy", "random"))
    assert bots == [None, None]
    assert watcher.screen()["over"]


def test_requests_are_served_while_a_bot_thinks_and_overtake_it(server, held_bot):
    thinking, release = held_bot
    person, _, _ = server.start(seats=("human", "greedy"))
    person.play(WALK)
    accepted(person.send(REST))
    assert thinking.wait(60)
    accepted(person.send(UNDO))
    release.set()
    server.settle()
    assert person.screen()["status"] == "1 0"


def test_bots_wait_while_a_proposal_is_open(server, held_bot):
    thinking, release = held_bot
    first, _, third, _ = server.start(seats=("human", "greedy", "human"))
    first.play(WALK)
    accepted(first.send(REST))
    assert thinking.wait(60)
    ruling = {"command": "propose", "ruling": {"action": "carry", "to": 5}, "note": "A lift."}
    accepted(first.send(ruling))
    release.set()
    server.settle()
    assert first.screen()["waiting"] == [1]
    third.play(REFUSE)
    assert first.screen()["status"] == "1 1 0"


@pytest.mark.parametrize("bot", [lambda *_: 1 / 0, lambda *_: {"action": "fly"}])
def test_a_faulty_bot_is_replaced_by_a_legal_answer(server, monkeypatch, caplog, bot):
    monkeypatch.setitem(BOTS, "greedy", bot)
    *_, watcher = server.start(seats=("greedy", "greedy"))
    assert watcher.state()["over"]
    assert "A bot failed" in caplog.text


def test_a_standing_order_answers_at_once_and_from_then_on(server):
    first, second, _ = server.start()
    first.play(WALK)
    assert accepted(first.order(toy="wave")) == {"toy": "wave"}
    assert answers(first) == [WALK, WAVE]
    second.play(WALK, REST)
    assert first.state()["decision"], "waving is not on offer, so the player is asked"
    first.play(WALK)
    assert answers(first)[-2:] == [WALK, WAVE]


def test_standing_orders_are_private_and_outlast_a_restart(server):
    first, second, watcher = server.start()
    first.order(toy="wave")
    server.restart()
    shown = [each.screen()["orders"] for each in (first, second, watcher)]
    assert shown == [{"toy": "wave"}, {"toy": "ask"}, {}]
    assert accepted(first.order()) == {"toy": "ask"}


def test_bad_orders_are_refused(server):
    first, _, watcher = server.start()
    assert "Did you mean 'toy'" in refused(first.order(tooy="ask"), 422)["message"]
    assert "ask, auto or wave" in refused(first.order(toy="sprint"), 422)["message"]
    refused(first.order(toy=3), 422)
    refused(watcher.order(toy="ask"), 403)


def test_orders_rest_after_an_undo_until_the_player_answers(server):
    first, _, _ = server.start()
    first.order(toy="wave")
    first.play(WALK, UNDO)
    server.restart()
    assert first.state()["decision"]["candidates"] == [REST, WAVE]
    first.play(UNDO)
    assert first.screen()["status"] == "0 0"
    first.play(WALK)
    assert first.screen()["waiting"] == [1]


def test_orders_rest_after_an_agreed_undo_until_one_is_given_anew(server):
    first, second, _ = server.start()
    first.order(toy="wave")
    first.play(WALK)
    second.play(WALK)
    first.play(UNDO)
    second.play(AGREE)
    assert first.screen()["waiting"] == [0]
    first.order(toy="auto")
    assert first.screen()["waiting"] == [1]


def test_doing_the_rest_stops_at_the_end_of_the_turn(server):
    first, second, _ = server.start()
    out_of_turn = second.request("POST", "/auto", json={"revision": 0})
    assert refused(out_of_turn, 422)["rule"] == "common.answer.in-turn"
    assert accepted(first.request("POST", "/auto", json={"revision": 0}))["revision"] == 2
    assert answers(first) == [WALK, REST]
    refused(first.request("POST", "/auto", json={"revision": 0}), 409)


def test_doing_the_rest_stops_at_another_topic(server):
    first, second, _ = server.start("auction")
    second.play({"action": "bid", "coins": 0})
    state = accepted(first.request("POST", "/auto", json={"revision": 0}))
    assert state["decision"]["candidates"] == [{"action": "show"}, {"action": "keep"}]


def test_bots_play_on_after_the_last_person_concedes(server):
    person, *_ = server.start(seats=("human", "greedy", "greedy"))
    person.play(CONCEDE)
    assert person.state()["winners"] == [1]
