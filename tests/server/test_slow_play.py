"""Absent players: stand-ins, turn limits, standing orders and the turn webhook."""

import json
import queue
import threading
import time
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from tests.engine.toys import REST, WALK
from tests.server.driving import refused
from tests.server.friends import begun, done
from tests.server.test_live import update
from tests.server.test_serving import running
from wartable.engine import BadInput
from wartable.server.absence import ABSENT_AFTER
from wartable.server.host import IDLE_AFTER
from wartable.server.webhook import Webhook


@pytest.fixture
def later(server, monkeypatch):
    """Lets seconds pass on the wall clock as well as on the server's."""
    real = time.time
    monkeypatch.setattr(time, "time", lambda: real() + server.time)
    return server.wait


def standing_in(browser):
    return [chair["stand_in"] for chair in browser.room()["chairs"]]


def gone(browser, seat):
    """The server learns of a closed socket a moment after the client has closed it."""
    for _ in range(3000):
        if not browser.room()["chairs"][seat]["present"]:
            return
        time.sleep(0.01)
    pytest.fail("The seat is still present.")


def test_an_absent_players_seat_goes_to_a_bot_until_they_take_it_back(server, later):
    ana, ben = begun(server)
    assert "not absent" in refused(ben.hand_over(0), 403)["message"]
    later(ABSENT_AFTER)
    refused(ana.hand_over(1), 403)  # The game is not waiting for him.
    with ana.seat.live() as socket:
        update(socket)
        refused(ben.hand_over(0), 403)
    gone(ben, 0)
    done(ben.hand_over(0))
    assert ben.seat.screen()["waiting"] == [1]
    assert ben.room()["chat"][-1]["text"] == "A bot now plays for Ana, who is absent."
    server.restart()
    ben.seat.play(WALK, REST)
    assert ben.seat.screen()["status"] == "2 1"
    refused(ben.hand_over(0, stand_in=False), 403)
    done(ana.hand_over(0, stand_in=False))
    ben.seat.play(WALK, REST)
    assert ana.seat.screen()["waiting"] == [0]


def test_everyone_at_the_table_must_agree_to_a_stand_in(server, later):
    _, ben, cleo = begun(server, seats=3)
    later(ABSENT_AFTER)
    with cleo.seat.live() as socket:
        update(socket)
        done(ben.hand_over(0))
        assert (standing_in(ben)[0], ben.room()["chairs"][0]["votes"]) == (False, [1])
        done(cleo.hand_over(0))
    assert standing_in(ben) == [True, False, False]


def test_a_stand_in_gives_no_consent_in_its_players_name(server):
    ana, ben = begun(server)
    done(ben.hand_over(1))
    ana.seat.play(WALK, REST, {"command": "undo"})
    *_, last = moves = ana.seat.record()["moves"]
    assert "undo" not in [move["kind"] for move in moves]
    assert (last["seat"], last.get("proposal")) == (1, None)


def test_a_turn_limit_runs_out_in_a_game_that_nobody_has_open_but_spares_the_last_person(
    server, later
):
    ana, ben = begun(server, turn_limit=3600)
    later(3000)
    done(ben.ask("POST", "/chat", text="Chat does not stop the clock."))
    server.restart()
    assert ana.room()["seconds_left"] == pytest.approx(600, abs=60)
    server.restart()
    later(IDLE_AFTER)
    assert ben.games()[0]["waiting"] == [1]
    later(7200)
    assert (standing_in(ben), ben.room()["seconds_left"]) == ([True, False], None)


@pytest.mark.rule("common.clock.expiry")
def test_a_games_own_clock_waits_until_every_friend_is_there(server):
    ana, ben = begun(server)
    with ana.seat.live() as waiting:
        update(waiting)
        server.wait(100)
        assert ana.seat.screen()["clock"] == {"seconds_left": 60, "running": False}
        with ben.seat.live() as arriving:
            update(arriving)
            server.wait(2)
            assert ana.seat.screen()["clock"] == {"seconds_left": 58, "running": True}


def test_a_campaign_has_a_waiting_room_and_a_stand_in(plain_server):
    players = begun(plain_server, "brikwars", scenario="short-campaign")
    first = players[0].games()[0]["waiting"][0]
    done(players[first].hand_over(first))
    assert first not in players[0].games()[0]["waiting"]
    assert players[0].ask("GET", "/luck").json()["seed_hash"]


@pytest.fixture
def receiver():
    """A mock on loopback that notes each call, and answers only once it is released."""
    calls, released = queue.Queue(), threading.Event()

    class Mock(BaseHTTPRequestHandler):
        def do_POST(self):
            body = self.rfile.read(int(self.headers["Content-Length"]))
            calls.put((self.path, json.loads(body)))
            released.wait(60)
            self.send_response(307)
            self.send_header("Location", "/elsewhere")
            self.end_headers()

        def log_message(self, *_):
            pass

    with HTTPServer(("127.0.0.1", 0), Mock) as mock:
        threading.Thread(target=mock.serve_forever, args=(0.01,), daemon=True).start()
        address = f"http://127.0.0.1:{mock.server_port}/turns?key=hush"
        yield address, lambda: calls.get(timeout=60), released
        released.set()
        mock.shutdown()


@pytest.fixture
def hook(server, receiver):
    server.host.webhook = Webhook(receiver[0])
    return receiver[1:]


def test_the_serve_command_calls_the_webhook_that_its_flag_names(tmp_path, receiver):
    address, called, _ = receiver
    options = ["--no-browser", "--port=0", f"--data={tmp_path}", f"--turn-webhook={address}"]
    with running(tmp_path, ["-m", "wartable", "serve", *options]) as process:
        process.settle = lambda: None
        ana, _ = begun(process, "sirius")
        path, body = called()
    assert (path, body["id"], body["game"]) == ("/turns?key=hush", ana.game["id"], "sirius")


def test_the_webhook_names_who_is_awaited_and_away_and_holds_up_no_move(server, hook, caplog):
    called, released = hook
    ana, ben = begun(server)
    id = ana.game["id"]
    turn = {"id": id, "game": "race", "seat": 0, "name": "Ana", "path": f"/#/play/{id}"}
    assert called() == ("/turns?key=hush", turn | {"text": "Ana: your turn in race."})
    done(ana.ask("PUT", "/name", name="<!all> @Ana"))
    with ben.seat.live() as socket:
        update(socket)
        ana.seat.play(WALK, REST)
    ben.seat.play(WALK, REST)
    released.set()
    path, body = called()
    assert (path, body["seat"], body["text"]) == (
        "/turns?key=hush",
        0,
        "all Ana: your turn in race.",
    )
    assert "answered 307" in caplog.text
    assert "hush" not in caplog.text


def test_standing_orders_answer_for_a_player_who_is_away_and_spare_them_the_call(server, hook):
    called, released = hook
    released.set()
    ana, ben = begun(server)
    ben.seat.order(toy="auto")
    ana.seat.play(WALK, REST)
    assert ana.seat.screen()["status"] == "1 1"
    assert [called()[1]["seat"] for _ in range(2)] == [0, 0]


def test_only_the_host_gives_a_webhook_and_it_must_be_a_web_address(server):
    assert server.host.webhook is None
    wanted = {"plan": {"game": "sirius", "seats": ["human"] * 2}, "open": [1], "webhook": "x"}
    assert "webhook" in refused(server.http.post("/api/rooms", json=wanted), 422)["message"]
    for address in ("turns", "ftp://localhost/", "http://", "http://localhost:x/", "http://a b/"):
        with pytest.raises(BadInput, match="turn webhook"):
            Webhook(address)


def test_a_real_table_has_a_waiting_room_but_no_bot_stands_in_at_it(plain_server):
    ana, ben = begun(plain_server, "swarm", scenario="table", real_dice=True)
    assert ben.games()[0]["mode"] == "table"
    assert ben.ask("POST", "/companion", draft=None).json()["decision"]
    assert "real table" in refused(ana.hand_over(0), 422)["message"]
    plan = {"game": "swarm", "scenario": "table", "seats": ["human"] * 2}
    timed = ana.request("POST", "/api/rooms", plan=plan, open=[1], turn_limit=60)
    assert "real table" in refused(timed, 422)["message"]
