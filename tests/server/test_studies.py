"""A served game whose bot must first solve the rules."""

import threading

import pytest

from tests.server.driving import accepted, refused
from wartable.games.sirius.solver import cache

SMALL = {"seats": ["perfect", "perfect"], "options": {"sirius.ship.power": 1}}


@pytest.fixture(autouse=True)
def _empty_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("WARTABLE_CACHE", str(tmp_path / "cache"))


def follow_until(watcher, wanted):
    """The first screen that is wanted, looking only when the socket says to."""
    with watcher.live() as socket:
        while True:
            socket.receive_json(timeout=60)
            if wanted(shown := watcher.screen()):
                return shown


def test_only_sirius_offers_perfect(plain_server):
    titles = accepted(plain_server.http.get("/api/titles"))
    assert [each["id"] for each in titles if "perfect" in each["bots"]] == ["sirius"]


def test_rules_that_the_bot_cannot_play_are_refused(plain_server):
    wanted = {"game": "sirius", "scenario": "broadsides", "seats": ["human", "perfect"]}
    response = plain_server.http.post("/api/games", json=wanted)
    assert "cannot be solved" in refused(response, 422)["message"]
    assert plain_server.games() == []


def test_progress_is_shown_and_other_games_go_on(plain_server, monkeypatch):
    go_on, solve, calls = threading.Event(), cache.solve, []

    def held_up(rules, progress):
        calls.append(rules)
        progress(0.4)
        go_on.wait(60)
        return solve(rules, progress)

    monkeypatch.setattr(cache, "solve", held_up)
    watchers = [plain_server.start("sirius", **SMALL)[-1] for _ in range(2)]
    for watcher in watchers:
        shown = follow_until(watcher, lambda screen: screen["preparing"]["percent"] == 40)
        assert (shown["preparing"]["label"], shown["revision"]) == ("Solving Sirius", 0)
    assert plain_server.start("sirius", ["random", "random"])[-1].state()["over"]
    go_on.set()
    for watcher in watchers:
        assert follow_until(watcher, lambda screen: screen["over"])["preparing"] is None
    assert len(calls) == 1


def test_a_failure_is_shown_and_tried_again(plain_server, tmp_path):
    (tmp_path / "cache").touch()
    watcher = plain_server.start("sirius", **SMALL)[-1]
    assert follow_until(watcher, lambda screen: screen["preparing"]["failed"])["revision"] == 0
    (tmp_path / "cache").unlink()
    plain_server.wait(10)
    assert follow_until(watcher, lambda screen: screen["over"])
