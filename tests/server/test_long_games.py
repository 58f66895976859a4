"""What the server holds of a game, and reads of it for a move, does not grow with its length."""

import gc
import re
import weakref
from random import Random

import pytest

import wartable
from tests.engine.toys import AGREE, UNDO
from tests.server.driving import accepted, refused
from wartable.engine.pieces import plain
from wartable.engine.shelving import BATCH, LEAST_HELD
from wartable.games.sirius.strength import repaired
from wartable.server.luck import luck_report
from wartable.server.screens import frames
from wartable.server.sweeping import MOST_ENTRIES, SWEEP_EVERY, large_caches
from wartable.store import StorageFailed, Store

LENGTH = 200


@pytest.fixture(scope="module")
def long_game():
    game, rng = wartable.new("swarm", seed=1, seats=["human", "human"]), Random(1)
    for _ in range(LENGTH):
        game.answer(rng.choice(game.decision.candidates))
    assert not game.over
    return game


@pytest.fixture
def seats(plain_server, long_game):
    return plain_server.seats(plain_server.upload(long_game.dumps()))


@pytest.fixture
def read(monkeypatch):
    """The number of each move that is fetched from the store."""
    numbers, fetch = [], Store.moves

    def counted(store, game, start, stop):
        numbers.extend(range(start, stop))
        return fetch(store, game, start, stop)

    monkeypatch.setattr(Store, "moves", counted)
    return numbers


def test_no_more_is_held_of_a_game_as_it_goes_on(server):
    seat, *_ = server.start("auction")
    match, held, landmarks, summary = server.host.match(seat.id), [], [], []
    for _ in range(300):
        decision = match.game.decision
        answer = {"action": "bid", "coins": 0} if decision.topic == "bid" else {"action": "show"}
        match.submit(decision.seat, match.game.revision(decision.seat), answer)
        record = match.game.record
        held.append(len(record.moves.held))
        landmarks.append(len(record.past.landmarks))
        summary.append(len(re.findall(r"\w+", repr(record.past))))
    assert len(record.moves) == 301
    assert max(held) == LEAST_HELD + BATCH - 1
    assert max(landmarks) == 3
    assert max(summary[200:]) <= max(summary[:200])


def test_the_caches_of_the_rules_are_emptied_once_they_pass_their_budget(plain_server):
    for cache in large_caches():
        cache.cache_clear()
    for entries, left in ((MOST_ENTRIES, MOST_ENTRIES), (MOST_ENTRIES + 1, 0)):
        for most in range(entries - 1):  # One more entry is for the ship's strength.
            repaired((0, 0, 0, 0), 0, most)
        plain_server.wait(SWEEP_EVERY)
        assert sum(cache.cache_info().currsize for cache in large_caches()) == left


def test_a_browser_that_keeps_up_is_served_without_reading_old_moves(read, seats):
    logs = {seat: seat.screen() for seat in seats}
    read.clear()
    for _ in range(BATCH + 2):
        mover, state = next((it, state) for it in seats if (state := it.state())["decision"])
        accepted(mover.send(state["decision"]["candidates"][0], state["revision"]))
        known = logs[mover]
        news = mover.screen(log_from=known["revision"] + 1)
        assert news["log_from"] == known["revision"] + 1
        logs[mover] = news | {"log": known["log"] + news["log"]}
        accepted(mover.request("GET", f"/frames?start={news['revision']}"))
    assert min(read, default=LENGTH) >= LENGTH - LEAST_HELD
    assert logs[mover]["log"] == mover.screen()["log"]


def test_an_undo_reads_only_its_own_turns_and_says_which_lines_it_changed(read, seats, long_game):
    seat = long_game.record.moves[-1].seat
    seats[seat].play(UNDO)
    if seats[seat].screen(log=False)["proposal"]:
        seats[1 - seat].play(AGREE)
    assert seats[seat].screen(log_from=LENGTH + 1)["log_from"] == LENGTH
    assert min(read, default=LENGTH) > LENGTH / 2


def test_the_whole_history_is_still_read(seats, long_game):
    seat = seats[0]
    assert seat.record()["moves"] == plain(long_game.record)["moves"]
    assert seat.screen()["log"] == long_game.view(0)["log"]
    for start in (0, 130):
        shown = accepted(seat.request("GET", f"/frames?start={start}&count=2"))
        assert shown == plain(frames(long_game, 0, start, 2, "wide"))
    tallies = accepted(seat.request("GET", "/luck"))["tallies"]
    assert tallies == plain(luck_report(long_game, 0).tallies) != []


@pytest.mark.parametrize("damage", ["delete from moves", "update moves set move = '{'"])
def test_old_moves_that_are_damaged_under_an_open_game_are_named(plain_server, seats, damage):
    plain_server.sql(f"{damage} where number = 5")
    assert "damaged" in refused(seats[0].request("GET", "/record"), 422)["message"]


def test_a_disk_that_fails_under_an_undo_is_no_fault_of_the_rules(plain_server, seats, monkeypatch):
    def failing(*_, **__):
        raise StorageFailed("disk I/O error")

    monkeypatch.setattr("wartable.engine.game.plan_undo", failing)
    assert "disk I/O error" in refused(seats[0].send(UNDO), 503)["message"]


def test_old_objects_that_only_refer_to_each_other_are_freed_within_a_minute(plain_server):
    class Socket:
        pass

    closed = Socket()
    closed.protocol, left = closed, weakref.ref(closed)
    gc.collect()  # It is now old, and beyond the reach of the frequent small collections.
    del closed
    plain_server.wait(60)
    assert left() is None
