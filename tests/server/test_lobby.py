"""Starting, listing, deleting, exporting and importing games."""

import json

import pytest

import wartable
from tests.engine import toys
from tests.engine.toys import CONCEDE, DASH, WALK
from tests.server.driving import Seat, accepted, refused
from wartable.server.routes.access import COOKIE


@pytest.mark.parametrize(
    ("wanted", "cause"),
    [
        ({"game": "sirus"}, "Did you mean 'sirius'"),
        ({"seats": ["human", "gredy"]}, "Did you mean 'greedy'"),
        ({"seats": ["human", "program"]}, "no player 'program'"),
        ({"seats": ["human", "random:Random"]}, "only on the command line"),
        ({"seats": ["human"]}, "is for 2 players"),
        ({"seats": []}, "seats"),
        ({"scenario": "dual"}, "Did you mean 'duel'"),
        ({"seats": ["greedy", "random"], "real_dice": True}, "need a human"),
        ({"options": {"sirius.end.draw": 0}}, "from 1 to 9"),
        ({"forces": ["fleet.toml"]}, "without forces"),
        ({"seed": 1}, "seed"),
    ],
)
def test_a_game_that_cannot_start_says_why(server, wanted, cause):
    body = {"game": "sirius", "seats": ["human", "greedy"]} | wanted
    assert cause in refused(server.http.post("/api/games", json=body), 422)["message"]
    assert server.sql("select id from games") == []


def test_a_browser_lists_its_own_games_the_last_played_first(server):
    older, _, watcher = server.start(seats=("human", "greedy"))
    newer, _, _ = server.start()
    assert [each["id"] for each in server.games()] == [newer.id, older.id]
    older.play(WALK)
    server.restart()
    listed = server.games()[0]
    assert (listed["tokens"], listed["watch_token"]) == ([older.token, None], watcher.token)
    assert (listed["status"], listed["waiting"], listed["over"]) == ("1 0", [0], False)
    assert server.host.open_matches() == []
    server.http.cookies.clear()
    assert server.games() == []
    stranger, _, _ = server.start()
    assert [each["id"] for each in server.games()] == [stranger.id]


def test_the_key_is_hidden_from_scripts_and_nothing_secret_is_stored(server):
    server.http.cookies.set(COOKIE, "weak")
    response = server.http.post("/api/games", json={"game": "sirius", "seats": ["human"] * 2})
    cookie = response.headers["set-cookie"].lower()
    assert all(part in cookie for part in ("httponly", "samesite=strict", "max-age"))
    secrets = [response.cookies[COOKIE], *(each.token for each in server.seats(response))]
    assert {len(each) for each in secrets} == {64}
    stored = b"".join(path.read_bytes() for path in server.folder.iterdir())
    assert not any(each.encode() in stored for each in secrets)


def test_a_seat_or_the_starting_browser_can_delete(server):
    by_browser, _, _ = server.start()
    by_seat, _, watcher = server.start()
    assert server.http.delete(f"/api/games/{by_browser.id}").status_code == 204
    server.http.cookies.clear()
    refused(server.http.delete(f"/api/games/{by_seat.id}"), 401)
    refused(watcher.request("DELETE"), 403)
    refused(Seat(server, by_seat.id, "x").request("DELETE"), 403)
    assert by_seat.request("DELETE").status_code == 204
    refused(by_seat.request("GET"), 404)
    assert server.sql("select game from moves union select game from tokens") == []


def test_a_download_has_the_seed_only_after_the_end(server):
    first, _, _ = server.start("sirius")
    response = first.request("GET", "/record")
    assert response.headers["content-disposition"].endswith(f'"sirius-{first.id}.json"')
    assert accepted(response)["setup"]["luck"]["seed"] is None
    first.play(CONCEDE)
    assert first.record()["setup"]["luck"]["seed"]
    assert wartable.loads(json.dumps(first.record())).winners == [1]


def test_an_unfinished_import_goes_on_with_people_and_new_dice(server):
    game = wartable.new("sirius", seed=7, seats=["program", "program"])
    *people, _ = server.seats(server.upload(game.dumps()))
    mover = people[game.decision.seat]
    mover.play({"action": "stay"}, CONCEDE)
    luck = mover.record()["setup"]["luck"]
    assert (luck["kind"], luck["since"]) == ("secret", game.record.rolls_made)
    assert luck["seed"] != "7"


def test_a_bot_in_an_import_takes_its_turn(server):
    first, _, _ = server.start()
    record = first.record()
    record["setup"]["seats"][0]["player"] = "greedy"
    bot, person, _ = server.seats(server.upload(record))
    assert (bot, person.screen()["status"]) == (None, "1 0")


def test_a_finished_import_is_watched_without_rules(server, monkeypatch):
    first, _, _ = server.start()
    first.play(DASH)
    if not first.state()["over"]:
        first.play(CONCEDE)
    record = first.record()
    monkeypatch.delattr(toys.Race, "turn")
    *_, watcher = server.seats(server.upload(record))
    assert watcher.screen()["over"]
    assert accepted(watcher.request("GET", "/frames"))["frames"][0]["status"] == "0 0"
    assert watcher.record() == record


def test_a_redacted_import_can_only_be_watched(server, monkeypatch):
    first, _, _ = server.start("auction")
    record = first.record()
    monkeypatch.delattr(toys.Auction, "turn")
    seat, _, _ = server.seats(server.upload(record))
    shown = seat.screen()
    assert (shown["watch_only"], shown["over"], shown["status"]) == (True, False, "5 None")
    assert (shown["decision"], shown["rulings"], shown["undo"]) == (None, None, "no")
    assert "only be watched" in refused(seat.send(CONCEDE), 422)["message"]


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda text: text[:200], "truncated"),
        (lambda text: "", "empty"),
        (lambda text: "{}", "not a wartable record"),
        (lambda text: text.replace('"version":1', '"version":99'), "later wartable"),
        (lambda text: text.replace('"game":"sirius"', '"game":"chess"'), "not installed"),
        (lambda text: text.replace('"program"', '"oracle"'), "no player 'oracle'"),
        (lambda text: text.replace("ships/1", "ships/7"), "damaged"),
    ],
)
def test_a_bad_record_is_refused_with_its_cause(server, spoil, cause):
    text = wartable.new("sirius", seed=1).dumps()
    assert cause in refused(server.upload(spoil(text)), 422)["message"]
    assert server.games() == []


def test_a_record_may_be_larger_than_other_bodies_but_not_past_its_limit(server):
    padding = " " * 2_000_000
    accepted(server.upload(wartable.new("sirius", seed=1).dumps() + padding))
    refused(server.http.post("/api/games", content="{}" + padding), 413)
    announced = {"Content-Length": "50000001"}
    refused(server.http.post("/api/games/import", content="{}", headers=announced), 413)
