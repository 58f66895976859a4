"""Bots that hang, rules that raise and disks that fill."""

import threading
from itertools import cycle

import pytest
from sqlalchemy import event

import wartable
from tests.server.driving import accepted, refused
from wartable.bots import BOTS
from wartable.engine.machine import Machine
from wartable.server.limits import Limits

WALK = {"action": "walk"}


def test_a_bot_that_never_answers_is_stopped_and_a_legal_move_is_made(server, monkeypatch, caplog):
    stopped = threading.Semaphore(0)

    def spin(*_):
        try:
            while True:
                pass
        finally:
            stopped.release()

    monkeypatch.setitem(BOTS, "greedy", spin)
    server.host.limits = Limits(bot_seconds=0.1)
    # Too far for one lucky dash to end the race.
    _, person, _ = server.start(seats=("greedy", "human"), options={"toy.race.goal": 99})
    assert person.state()["decision"]
    assert "A bot failed" in caplog.text
    assert "No answer came in 0.1 seconds" in caplog.text
    assert stopped.acquire(timeout=60)
    before = person.state()["revision"]
    after = accepted(person.request("POST", "/auto", json={"revision": before}))["revision"]
    assert after == before + 1, "the rest of a person's turn is not played at random"


def test_the_bots_of_other_games_play_while_one_hangs(server, monkeypatch):
    hanging, release, played = threading.Event(), threading.Event(), threading.Event()
    random = BOTS["random"]

    def hang(*asked):
        hanging.set()
        release.wait()
        return random(*asked)

    monkeypatch.setitem(BOTS, "greedy", hang)
    monkeypatch.setitem(BOTS, "random", lambda *asked: played.set() or random(*asked))
    server.host.limits = Limits(bot_seconds=600)
    race = {"game": "race", "scenario": "random"}
    accepted(server.http.post("/api/games", json=race | {"seats": ["greedy", "human"]}))
    assert hanging.wait(60)
    accepted(server.http.post("/api/games", json=race | {"seats": ["random", "human"]}))
    assert played.wait(60)
    release.set()
    server.settle()


@pytest.fixture
def broken_race(monkeypatch):
    """Every answer in a race raises, after it has changed the battlefield."""
    answer = Machine.answer

    def faulty(machine, *given):
        answer(machine, *given)
        if machine.setup.game == "race":
            raise ZeroDivisionError

    monkeypatch.setattr(Machine, "answer", faulty)
    return lambda: monkeypatch.setattr(Machine, "answer", answer)


def test_a_rule_that_raises_leaves_the_game_and_keeps_its_record(server, broken_race, caplog):
    seat, *_ = server.start()
    before = seat.screen()
    assert "download the record" in refused(seat.send(WALK), 500)["message"]
    assert seat.screen() == before
    assert len(seat.record()["moves"]) == 1
    assert "ZeroDivisionError" in caplog.text
    other, *_ = server.start("auction")
    other.play({"action": "bid", "coins": 1})
    report = wartable.loads((server.folder / f"faults/race-{seat.id}.json").read_text())
    with pytest.raises(ZeroDivisionError):
        report.answer(WALK)
    broken_race()
    seat.play(WALK)


def test_players_hear_once_of_a_rule_that_raises_on_a_bots_move(server, broken_race):
    _, person, _ = server.start(seats=("greedy", "human"))
    server.wait(10)
    (line,) = accepted(person.request("GET", "/room"))["chat"]
    assert "download the record" in line["text"]
    broken_race()
    server.wait(10)
    assert person.state()["decision"]


def test_a_full_disk_refuses_the_move_and_corrupts_nothing(server):
    seats = server.start("swarm")[:2]
    assert accepted(server.http.get("/api/health"))["status"] == "ok"
    engine = server.host.store.database._engine
    pages = 1  # SQLite takes this to mean no more than there are now.

    @event.listens_for(engine, "checkout")
    def cap(connection, *_):
        connection.execute(f"PRAGMA max_page_count = {pages}")

    for seat in cycle(seats):
        if (before := seat.state())["decision"]:
            answer = before["decision"]["candidates"][-1]
            if (response := seat.send(answer)).status_code != 200:
                break
        assert not before["over"]
    assert "disk is full" in refused(response, 503)["message"]
    assert "disk is full" in refused(server.http.get("/api/health"), 503)["message"]
    assert seat.state() == before
    assert server.sql("pragma integrity_check") == [("ok",)]
    pages = 1_000_000
    after = accepted(seat.send(answer, before["revision"]))
    server.restart()
    assert seat.state() == after
