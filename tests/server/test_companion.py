"""The table companion's routes, and serving to phones."""

import re

import pytest
import segno
import uvicorn

from tests.server.driving import accepted
from wartable.engine import BadInput
from wartable.server.lan import likeliest
from wartable.server.serving import serve


@pytest.fixture
def seats(plain_server):
    return plain_server.start("sirius", scenario="table", real_dice=True)


def sheet(seat, **glance):
    return accepted(seat.request("POST", "/companion", json=glance))


def enter(phone, revision, answer, **more):
    entry = {"revision": revision, "answer": answer, **more}
    return phone.request("POST", "/companion/entries", json=entry)


def dice(*faces):
    return {"action": "dice", "faces": faces}


def test_any_phone_enters_for_any_side_and_an_entry_sent_twice_counts_once(plain_server, seats):
    first, second, spectator = seats
    assert accepted(enter(second, 0, dice(6, 6)))["revision"] == 1
    assert enter(second, 0, dice(6, 6)).status_code == 409
    assert enter(spectator, 1, dice(1, 1)).status_code == 403
    accepted(enter(first, 1, dice(1, 1)))
    plain_server.restart()
    assert sheet(first) == sheet(second)
    assert sheet(spectator)["status"] == "Turn 1: Emerald"
    assert [game["mode"] for game in plain_server.games()] == ["table"]


@pytest.mark.parametrize("faces", [(7, 1), (0, 1), (3,), (1, 2, 3)])
def test_faces_that_the_dice_cannot_show_are_refused(seats, faces):
    assert "2 faces from 1 to 6" in sheet(seats[0], draft=dice(*faces))["refusal"]["message"]
    assert enter(seats[0], 0, dice(*faces)).status_code == 422


def test_a_concession_is_taken_back_after_a_restart(plain_server, seats):
    assert accepted(enter(seats[0], 0, {"command": "concede"}, seat=1))["winners"] == [0]
    plain_server.restart()
    assert not accepted(enter(seats[0], 1, {"command": "undo"}))["over"]
    assert enter(seats[0], 2, {"command": "concede"}, seat=9).status_code == 422


def test_a_game_on_screen_lets_nobody_act_for_another_seat(plain_server):
    seat = plain_server.start("sirius")[0]
    refusal = enter(seat, 0, {"command": "concede"}, seat=1)
    assert "no table companion" in refusal.json()["message"]
    assert not seat.state()["over"]


def test_the_invitation_names_the_address_that_phones_reach(plain_server, seats):
    plain_server.http.app.state.lan_address = "http://table.invalid:8000/"
    link = accepted(seats[0].request("GET", "/companion/invitation"))
    assert link["address"] == f"http://table.invalid:8000/#/table/{seats[0].id}/{seats[0].token}"
    assert seats[2].request("GET", "/companion/invitation").status_code == 403


def test_serving_to_phones_prints_the_code_of_the_address(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(uvicorn.Server, "run", lambda server, sockets: None)
    serve("127.0.0.1", 0, tmp_path, open_browser=False, lan=True)
    printed = capsys.readouterr().out
    (address,) = re.findall(r"scan this, or open (http://127\.0\.0\.1:\d+/)", printed)
    segno.make_qr(address).terminal(compact=True)
    assert capsys.readouterr().out in printed


def test_the_address_for_phones_is_that_of_a_real_private_network():
    adapters = [("lo", "127.0.0.1"), ("eth1", "169.254.0.9")]
    with pytest.raises(BadInput, match="no network"):
        likeliest(adapters)
    assert likeliest([*adapters, ("docker0", "172.17.0.1"), ("wlan0", "10.0.0.7")]) == "10.0.0.7"
    assert likeliest([("eth0", "10.8.0.2"), ("wlan0", "192.168.1.20")]) == "192.168.1.20"
