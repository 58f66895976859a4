"""Limits, headers, logs and backups: what makes the server safe to put on a network."""

import json
import logging
import re
from contextlib import ExitStack, closing
from pathlib import Path

import pytest
from litestar.exceptions import WebSocketDisconnect
from typer.testing import CliRunner

from tests.server.driving import Server, accepted, refused
from tests.server.toy_titles import TOYS
from wartable.cli import app
from wartable.engine import BadInput
from wartable.library import titles
from wartable.server.limits import Limits, limits_from
from wartable.server.logs import Lines, Unrepeated
from wartable.server.rates import Rates
from wartable.server.sites import origin_of
from wartable.store.backup import back_up
from wartable.store.database import FILE_NAME

WALK = {"action": "walk"}
RACE = {"game": "race", "scenario": "random", "seats": ["human", "human"]}
PUBLIC = "https://table.example"


@pytest.fixture
def hosted(tmp_path, monkeypatch):
    for toy in TOYS:
        monkeypatch.setitem(titles(), toy.id, toy)
    with ExitStack() as exits:
        yield lambda **settings: exits.enter_context(closing(Server(tmp_path / "data", **settings)))


def test_every_response_forbids_inline_and_foreign_code(server):
    stranger = {"Host": "elsewhere.example"}
    for response in (
        server.http.get("/"),
        server.http.get("/api/no/such/route"),
        server.http.get("/", headers=stranger),
    ):
        policy = response.headers["content-security-policy"]
        assert set(re.findall(r" ([^ ;]+)(?:;|$)", policy)) == {"'none'", "'self'"}
        assert {"default-src 'none'", "frame-ancestors 'none'"} <= set(policy.split("; "))
        assert "unsafe" not in policy
        assert response.headers["x-content-type-options"] == "nosniff"
    cover = server.http.get("/api/titles/sirius/art/cover.svg")
    assert "sandbox" in cover.headers["content-security-policy"]


def test_behind_a_proxy_the_cookie_is_secure_and_only_the_public_page_is_served(hosted):
    server = hosted(public_urls=["https://Table.Example:443/"])
    response = server.http.post(f"{PUBLIC}/api/games", json=RACE, headers={"Origin": PUBLIC})
    assert response.headers["set-cookie"].endswith("; Secure")
    seat, *_ = server.seats(response)
    with seat.live(Host="table.example", Origin=PUBLIC) as socket:
        assert socket.receive_json() == {"revision": 0}
    for headers in ({"Origin": "https://elsewhere.example"}, {"Host": "elsewhere.example"}):
        with pytest.raises(WebSocketDisconnect), seat.live(**{"Host": "table.example"} | headers):
            pass


@pytest.mark.parametrize("url", ["table.example", "ftp://a", "https://a/games", "https://a:b", ""])
def test_a_bad_public_address_is_explained(url):
    with pytest.raises(BadInput, match="write it like https://"):
        origin_of(url)


@pytest.mark.parametrize(
    ("settings", "limited"),
    [
        ({}, False),
        ({"loopback": False}, True),
        ({"public_urls": [PUBLIC]}, True),
        ({"rate_limits": True}, True),
        ({"loopback": False, "rate_limits": False}, False),
    ],
)
def test_rate_limits_are_off_by_default_only_on_loopback(hosted, settings, limited):
    server = hosted(**settings)
    statuses = [server.http.post("/api/games", json={}).status_code for _ in range(121)]
    assert statuses == [422] * 120 + [429 if limited else 422]


def test_an_address_that_asks_too_fast_is_told_when_to_come_back(hosted):
    server = hosted(limits=Limits(requests_per_second=1, new_games_per_hour=1))
    server.start()
    response = server.http.post("/api//games/", json=RACE)
    assert "new games" in refused(response, 429)["message"]
    assert response.headers["retry-after"] == "3600"
    assert [server.http.get("/a/b").status_code for _ in range(9)] == [404] * 8 + [429]
    server.time += 1
    assert [server.http.get("/api/games").status_code for _ in range(2)] == [200, 429]


def test_addresses_have_allowances_of_their_own_but_an_ipv6_network_shares_one():
    rates = Rates(Limits(new_games_per_hour=1), lambda: 0.0, by_address=True)
    for address in ("192.0.2.1", "192.0.2.2", "2001:db8:0:1::1", "2001:db8:0:2::1"):
        rates.request(address, starts_a_game=True)
    for address in ("::ffff:192.0.2.1", "2001:db8:0:1::2"):
        with pytest.raises(Exception, match="Too many new games"):
            rates.request(address, starts_a_game=True)


@pytest.mark.parametrize("limit", ["sockets", "sockets_per_address"])
def test_a_socket_past_the_limit_is_closed(hosted, limit):
    server = hosted(limits=Limits(**{limit: 1}))
    first, second, _ = server.start()
    with first.live() as socket:
        socket.receive_json()
        assert accepted(server.http.get("/api/health"))["sockets"] == 1
        with pytest.raises(WebSocketDisconnect), second.live():
            pass
    rates = Rates(server.limits, lambda: 0.0, by_address=True)
    for _ in range(2):
        with rates.socket("192.0.2.1"):
            assert rates.sockets == 1, "a closed socket gives its place back"


def test_the_host_sets_the_size_and_depth_of_bodies_and_the_pace_of_chat(hosted):
    settings = ["body-bytes=100", "record_bytes=200", "nesting=2", "chat_messages=1"]
    server = hosted(limits=limits_from(settings))
    seat, *_ = server.start()
    unannounced = server.http.post("/api/games", content=iter([b" " * 60] * 2))
    assert "at most 100 bytes" in refused(unannounced, 413)["message"]
    refused(server.upload(" " * 200), 422)
    refused(server.upload(" " * 201), 413)
    assert "more than 2 deep" in refused(seat.send({"action": []}), 422)["message"]
    said = [seat.request("POST", "/chat", json={"text": "Hi"}).status_code for _ in range(2)]
    assert said == [204, 429]


@pytest.mark.parametrize(
    ("setting", "cause"),
    [
        ("sockets", "write it like"),
        ("sokets=1", "Did you mean 'sockets'"),
        ("sockets=0", ">= 1"),
        ("bot_seconds=nan", "cannot be 'nan'"),
        ("frames=5", "fixed at 100"),
    ],
)
def test_a_bad_limit_is_explained(setting, cause):
    with pytest.raises(BadInput, match=cause):
        limits_from([setting])


def test_an_idle_game_gives_up_its_place_and_one_in_use_does_not(hosted):
    server = hosted(limits=Limits(open_games=1, stored_games=2))
    early, *_ = server.start()
    assert "games open" in refused(server.http.post("/api/games", json=RACE), 503)["message"]
    assert len(server.games()) == 1
    server.wait(30)
    server.start()
    refused(early.request("GET"), 503)
    server.wait(30)
    early.play(WALK)
    server.wait(30)
    for path, body in (("games", RACE), ("rooms", {"plan": RACE, "open": [1]})):
        assert "Delete one" in refused(server.http.post(f"/api/{path}", json=body), 503)["message"]


def test_the_hosting_guide_states_every_limit(server):
    guide = (Path(__file__).parents[2] / "docs/hosting.md").read_text(encoding="utf-8")
    stated = re.findall(r"^\| `(\w+)` \| ([\d,]+) \|", guide, re.MULTILINE)
    limits = accepted(server.http.get("/api/limits"))
    assert {name: int(value.replace(",", "")) for name, value in stated} == limits


def test_logs_are_json_and_neither_they_nor_the_database_hold_a_token(server, caplog):
    caplog.set_level(logging.INFO, "wartable")
    seat, *_ = server.start()
    seat.play(WALK)
    server.http.get(f"/api/games/{seat.token}?token={seat.token}")
    logging.getLogger("wartable").error("Lost %s", seat.token, exc_info=KeyError(seat.token))
    lines = [Lines(as_json=True).format(each) for each in caplog.records if "wartable" in each.name]
    (answer,) = [each for each in map(json.loads, lines) if "answers" in each["message"]]
    assert (answer["route"], answer["game"]) == ("/api/games/{id}/answers", seat.id)
    assert (answer["method"], answer["status"], answer["level"]) == ("POST", 200, "info")
    assert "KeyError: '[secret]'" in json.loads(lines[-1])["traceback"]
    stored = b"".join(file.read_bytes() for file in server.folder.glob("games.*"))
    for secret in (seat.token, server.http.cookies["wartable-key"]):
        assert secret not in "".join(lines)
        assert secret.encode() not in stored


def test_a_warning_is_logged_once_a_minute():
    said = [("full", 100), ("full", 159), ("other", 159), ("full", 160)]
    records = [{"msg": text, "created": time, "levelno": logging.ERROR} for text, time in said]
    kept = map(Unrepeated().filter, map(logging.makeLogRecord, records))
    assert list(kept) == [True, False, True, True]


def test_a_backup_taken_in_the_middle_of_a_write_can_be_served(server, tmp_path):
    seat, *_ = server.start()
    seat.play(WALK)
    copy = tmp_path / "restored" / FILE_NAME
    copy.parent.mkdir()
    with server.host.store.database.writing() as connection:
        connection.exec_driver_sql("UPDATE games SET moves = moves + 1")
        done = CliRunner().invoke(app, ["backup", str(copy), "--data", server.folder, "--json"])
        connection.exec_driver_sql("UPDATE games SET moves = moves - 1")
    assert json.loads(done.stdout) == {"file": str(copy), "games": 1}
    assert copy.stat().st_mode & 0o777 == 0o600
    with closing(Server(copy.parent)) as restored:
        assert seat.on(restored).screen() == seat.screen()


def test_a_backup_that_cannot_be_made_says_why_and_leaves_nothing(server, tmp_path):
    (tmp_path / "junk").mkdir()
    (tmp_path / "junk" / FILE_NAME).write_text("Not a database, but long enough to be read as one.")
    for folder, copy, cause in [
        (tmp_path, tmp_path / "copy", "no games in"),
        (server.folder, tmp_path / "junk" / FILE_NAME, "already exists"),
        (server.folder, tmp_path / "absent/copy", "No such file"),
        (tmp_path / "junk", tmp_path / "copy", "not a database"),
    ]:
        with pytest.raises(BadInput, match=cause):
            back_up(folder, copy)
    assert sorted(each.name for each in tmp_path.iterdir()) == ["data", "junk"]
