"""Hints and reviews over HTTP."""

import threading

import pytest

from tests.engine import toys
from tests.server.driving import accepted, refused
from wartable.games.sirius.solver import cache
from wartable.server import hinting, reviews

SMALL = {"options": {"sirius.ship.power": 1}}
CONCEDE = {"command": "concede"}


@pytest.fixture(autouse=True)
def _empty_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("WARTABLE_CACHE", str(tmp_path / "cache"))


@pytest.fixture(autouse=True)
def _races_have_rounds(monkeypatch):
    monkeypatch.setattr(toys.Race, "round_number", lambda race: 1)


def ask_hint(seat, revision=None):
    revision = seat.state()["revision"] if revision is None else revision
    return seat.request("POST", "/hint", json={"revision": revision})


def chat(seat):
    return [line["text"] for line in accepted(seat.request("GET", "/room"))["chat"]]


def finished(server, game="race", **more):
    """The spectator of a game in which one answer was given."""
    *seats, watcher = server.start(game, **more)
    mover = next(seat for seat in seats if seat.state()["decision"])
    mover.play(mover.state()["decision"]["candidates"][0], CONCEDE)
    return watcher


def reviewed(watcher, query=""):
    accepted(watcher.request("GET", f"/review{query}"))
    assert watcher.server.host.reviews.wait_until_idle(timeout=60)
    return accepted(watcher.request("GET", f"/review{query}"))["review"]


def test_a_hint_makes_no_move_and_other_people_are_told_once(server):
    first, second, watcher = server.start("sirius", scenario="first-game")
    before = first.state()
    advice = accepted(ask_hint(first))
    accepted(ask_hint(first))
    assert advice["told"]
    assert advice["hint"]["reason"].endswith(".")
    assert first.state() == before
    assert chat(second) == ["Emerald took a hint in round 1."]
    assert "not being asked" in refused(ask_hint(second), 422)["message"]
    refused(ask_hint(watcher), 403)
    first.play(advice["hint"]["answer"])
    refused(ask_hint(first, before["revision"]), 409)


def test_hints_against_a_bot_are_untold_and_limited_in_rate(server):
    player, *_ = server.start("sirius", ("human", "greedy"), real_dice=True)
    for _ in range(hinting.HINTS_A_MINUTE):
        assert "roll the dice" in refused(ask_hint(player, 0), 422)["message"]
    assert "Too many hints" in refused(ask_hint(player), 429)["message"]
    server.wait(60)
    player, *_ = server.start("sirius", ("human", "greedy"), scenario="first-game")
    assert not accepted(ask_hint(player))["told"]
    assert chat(player) == []


def test_nothing_is_told_of_a_game_in_progress(server):
    player, *_ = server.start("auction")
    refused(player.request("GET", "/review"), 409)
    refused(player.request("POST", "/review/position", json={"move": 0}), 409)
    refused(player.request("POST", "/play-on", json={"move": 0, "seats": ["human"] * 2}), 409)


def test_an_added_game_is_reviewed_with_a_wide_margin_for_noise(server):
    review = reviewed(finished(server))
    assert (review["exact"], review["weighed"]) == (False, 1)
    assert review["noise"] >= 0.2


def test_an_estimate_can_be_had_while_the_table_is_solved(server, monkeypatch):
    go_on, solved, solve = threading.Event(), threading.Event(), cache.solve
    monkeypatch.setattr(cache, "solve", lambda *given: go_on.wait(60) and solve(*given))
    watcher = finished(server, "sirius", **SMALL)
    waiting = accepted(watcher.request("GET", "/review"))
    assert (waiting["solving"], waiting["progress"]["label"]) == (True, "Solving Sirius")
    assert not reviewed(watcher, "?exact=false")["exact"]
    go_on.set()
    while accepted(watcher.request("GET", "/review"))["solving"]:
        solved.wait(0.02)
    assert reviewed(watcher)["exact"]


def test_reviews_wait_their_turn_and_are_dropped_if_nobody_asks(server, monkeypatch):
    go_on, begun, review = threading.Event(), [], reviews.review

    def held(record, progress, **more):
        begun.append(record)
        go_on.wait(60)
        return review(record, progress, **more)

    monkeypatch.setattr(reviews, "review", held)
    monkeypatch.setattr(reviews, "MOST_WAITING", 2)
    monkeypatch.setattr(reviews, "MOST_KEPT", 1)
    first, second, third = (finished(server) for _ in range(3))
    accepted(first.request("GET", "/review"))
    assert "Waiting" in accepted(second.request("GET", "/review"))["progress"]["label"]
    refused(third.request("GET", "/review"), 503)
    finished(server)
    server.time += reviews.ABANDONED_AFTER + 1
    go_on.set()
    assert server.host.reviews.wait_until_idle(timeout=60)
    assert len(begun) == 1
    for watcher, made in ((first, 2), (first, 2), (second, 3), (first, 4)):
        assert reviewed(watcher)
        assert len(begun) == made


def test_a_position_is_shown_and_played_on_from(server):
    watcher = finished(server, "sirius", scenario="first-game")
    record = watcher.record()

    def position(**asked):
        return watcher.request("POST", "/review/position", json=asked)

    def play_on(move, *seats):
        return watcher.request("POST", "/play-on", json={"move": move, "seats": seats})

    shown, south = accepted(position(move=0)), {"action": "position", "to": "south"}
    assert shown["seat"] == 0
    assert shown["played"]
    assert accepted(position(move=0, draft=south))["scene"] != shown["scene"]
    assert "not legal then" in refused(position(move=0, draft={"action": "warp"}), 422)["message"]
    assert "0 to 2" in refused(position(move=3), 422)["message"]

    assert "over by then" in refused(play_on(2, "human", "human"), 422)["message"]
    assert "2 seats" in refused(play_on(0, "human"), 422)["message"]
    assert "command line" in refused(play_on(0, "human", "mybots:Gambler"), 422)["message"]
    bot, person, _ = server.seats(play_on(0, "greedy", "human"))
    assert bot is None
    assert person.state()["decision"]
    assert person.record()["setup"]["luck"]["seed"] is None
    assert watcher.record() == record


def test_a_game_that_was_conceded_with_units_in_hiding_is_still_shown(server):
    *seats, watcher = server.start("brikwars", scenario="forest-ambush")
    while "Round" not in watcher.screen(log=False)["status"]:
        mover = next(seat for seat in seats if seat.state()["decision"])
        mover.play(mover.state()["decision"]["candidates"][0])
    seats[0].play(CONCEDE)
    assert watcher.screen()["over"]
