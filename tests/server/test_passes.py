"""Who can get into a game and out of it, and where its links lead."""

from contextlib import closing

import pytest

from tests.server.driving import Server, accepted, refused
from tests.server.friends import Browser, begun, done
from wartable.server import usher

CONCEDE = {"command": "concede"}
LAN, PUBLIC = "http://table.invalid:8000/", "https://table.example/"


def test_a_seat_that_moved_in_a_rematch_cannot_be_claimed_again_through_the_game_before(server):
    ana, ben = begun(server)
    borrowed = Browser(server).follow(ben, ben.seat.token)
    ana.seat.play(CONCEDE)
    before = borrowed.game
    borrowed.game = accepted(borrowed.ask("POST", "/rematch"))
    ben.follow(borrowed, borrowed.seat.token, move=True)
    borrowed.game = before
    assert accepted(borrowed.ask("POST", "/rematch"))["tokens"] == [None, None]
    assert ben.room()["held"] == [1]


def test_a_link_that_was_ended_stays_ended_when_its_seat_comes_back(server):
    _, ben = begun(server)
    ended = []
    for _ in range(2):
        ended.append(ben.seat.token)
        phone = Browser(server).follow(ben, ben.seat.token, move=True)
        ben.follow(phone, phone.seat.token, move=True)
    server.restart()
    for token in ended:
        refused(ben.ask("GET", token=token), 403)
    assert ben.games()[0]["tokens"] == [None, ben.seat.token]
    assert ben.room()["held"] == [1]


def test_following_a_link_again_keeps_the_tokens_that_a_browser_has(server):
    ana = Browser(server).host()
    ben = Browser(server).sit(ana)
    before, rows = ben.game, server.sql("select * from tokens")
    ben.follow(ana, ana.game["invitation"]).follow(ben, ben.seat.token)
    for name in ("tokens", "watch_token", "invitation"):
        assert ben.game[name] == before[name]
    assert server.sql("select * from tokens") == rows


def test_every_way_into_a_room_counts_its_browsers(server, monkeypatch):
    monkeypatch.setattr(usher, "MOST_BROWSERS", 2)
    ana, ben = begun(server)
    ana.seat.play(CONCEDE)
    path, watching = f"/api/games/{ana.game['id']}/rematch", ana.game["watch_token"]
    ana.game = accepted(ana.ask("POST", "/rematch"))
    accepted(Browser(server).request("POST", path, watching))
    assert "full" in refused(Browser(server).request("POST", path, watching), 409)["message"]
    accepted(ben.ask("POST", "/rematch"))
    Browser(server).follow(ana, ana.game["invitation"])
    done(ana.ask("DELETE", "/seats/1"))
    path = f"/api/games/{ana.game['id']}/seats/1"
    sitting = Browser(server).request("POST", path, ana.game["invitation"], name="Eve")
    assert "full" in refused(sitting, 409)["message"]


def test_a_damaged_game_of_friends_is_deleted_when_both_have_left_it(server):
    ana, ben = begun(server)
    server.sql("update moves set move = '{'")
    server.restart()
    assert "damaged" in refused(ana.ask("GET"), 422)["message"]
    done(ana.ask("POST", "/leave"))
    assert (len(ana.games()), len(ben.games())) == (0, 1)
    done(ben.ask("POST", "/leave"))
    assert server.sql("select id from games") == []


@pytest.mark.parametrize(
    ("public_urls", "page", "shared"),
    [
        ([], "http://localhost/", LAN),
        ([PUBLIC], "http://localhost/", PUBLIC),
        ([PUBLIC], PUBLIC, PUBLIC),
        ([PUBLIC], "http://table.lan/", "http://table.lan/"),
    ],
)
def test_a_link_keeps_the_askers_address_unless_only_they_can_open_it(
    tmp_path, public_urls, page, shared
):
    with closing(Server(tmp_path, loopback=False, public_urls=public_urls)) as server:
        server.http.app.state.lan_address = LAN
        seat, *_ = server.start("sirius")
        link = server.http.post(
            f"{page}api/games/{seat.id}/link",
            json={"page": page},
            headers={"Authorization": f"Bearer {seat.token}"},
        )
    assert accepted(link)["address"] == f"{shared}#/join/{seat.id}/{seat.token}"


def test_the_terms_say_whether_the_other_options_are_yet_to_be_drawn(plain_server):
    hosts = [Browser(plain_server).host("swarm", scenario=each) for each in (None, "Random")]
    assert [host.room()["terms"]["drawn"] for host in hosts] == [False, True]
