"""Waiting rooms, links, chat and rematches."""

import json
import sqlite3
from contextlib import closing

import pytest
from alembic import command
from alembic.config import Config
from sqlalchemy import create_engine

from tests.engine.toys import WALK
from tests.server.driving import Server, accepted, refused
from tests.server.friends import Browser, begun, done
from tests.server.test_live import closing_code, update
from wartable.server.routes.access import COOKIE
from wartable.store.database import FILE_NAME, MIGRATIONS

CONCEDE = {"command": "concede"}


def test_play_begins_when_all_are_seated_and_ready_and_the_host_has_only_their_seat(server):
    ana = Browser(server).host()
    assert "waiting room" in refused(ana.ask("GET"), 409)["message"]
    done(ana.ready())
    server.restart()
    ben = Browser(server).sit(ana)
    assert [(it["begun"], it["waiting"]) for it in ben.games()] == [(False, [1])]
    with ana.seat.live() as socket:
        done(ben.ready())
        assert update(socket) == 0
    assert ana.games()[0]["tokens"] == [ana.seat.token, None]
    assert ben.games()[0]["tokens"] == [None, ben.seat.token]
    assert ben.games()[0]["names"] == ["Ana", "Ben"]
    refused(ana.ask("GET", token=ana.key.token(ana.game["id"], 1)), 403)
    refused(ben.ask("PUT", "/ready", ready=False), 409)
    ana.seat.play(WALK)


def test_only_an_invitation_takes_a_seat_and_only_an_open_one(server):
    ana = Browser(server).host()
    cleo = Browser(server).follow(ana, ana.game["watch_token"])
    assert (cleo.game["invitation"], cleo.game["tokens"]) == (None, [None, None])
    refused(cleo.ask("POST", "/seats/1", name=""), 403)
    refused(cleo.ready(), 403)
    ben = Browser(server).sit(ana)
    for seat, status in ((0, 409), (1, 409), (2, 404)):
        refused(cleo.ask("POST", f"/seats/{seat}", ana.game["invitation"], name=""), status)
    refused(ben.ask("DELETE", "/seats/0"), 403)
    refused(ben.ask("DELETE"), 403)
    done(ana.ask("DELETE", "/seats/1"))
    refused(ben.ready(), 403)
    assert [it["taken"] for it in ana.room()["chairs"]] == [True, False]
    done(ana.ask("DELETE"))
    assert ben.games() == []


def test_a_force_is_judged_under_the_terms_and_is_secret_until_all_are_ready(server):
    def fleet(name, ship="cruiser"):
        return {"game": "brikspace", "name": name, "unit": [{"type": ship, "count": 3}]}

    options = {"brikspace.wreck.enabled": True}
    ana = Browser(server).host("brikspace", forces=[fleet("Planned Surprise")], options=options)
    ben = Browser(server).sit(ana)
    assert options.items() <= ben.room()["terms"]["changes"].items()
    assert "Surprise" not in json.dumps([ben.room(), ben.games()])
    assert "teapot" in refused(ben.ready(fleet("Kitchen", "teapot")), 422)["message"]
    done(ben.ready(fleet("Hidden Fleet")))
    assert ben.room()["terms"]["force"]["name"] == "Hidden Fleet"
    assert "Hidden" not in json.dumps([ana.room(), ana.games()])
    done(ana.ready())
    names = [seat["name"] for seat in ana.seat.screen()["seats"]]
    assert names == ["Planned Surprise", "Hidden Fleet"]


@pytest.mark.parametrize(
    ("change", "cause"),
    [({"open": [1]}, "not a human seat"), ({"turn_limit": 1}, "60"), ({"name": "x" * 31}, "30")],
)
def test_a_room_that_cannot_open_says_why(server, change, cause):
    wanted = {"plan": {"game": "sirius", "seats": ["human", "greedy"]}, "open": [0]} | change
    assert cause in refused(server.http.post("/api/rooms", json=wanted), 422)["message"]


def test_a_seat_is_shared_with_another_device_or_moves_to_it(server):
    ana, _ = begun(server)
    laptop = Browser(server).follow(ana, ana.seat.token)
    assert ana.seat.state() == laptop.seat.state()
    with ana.seat.live() as socket:
        update(socket)
        phone = Browser(server).follow(laptop, laptop.seat.token, move=True)
        assert closing_code(socket) == 4403
    refused(laptop.ask("POST", "/join", move=True), 403)
    assert ana.games()[0]["tokens"] == [None, None]
    phone.seat.play(WALK)


def test_a_link_keeps_its_token_in_the_fragment(server):
    ana = Browser(server).host()
    link = accepted(ana.ask("POST", "/link", ana.game["invitation"], page="https://war.example/"))
    assert link["address"] == (
        f"https://war.example/#/join/{ana.game['id']}/{ana.game['invitation']}"
    )
    assert link["path"].startswith("M4 4h1v1h-1zM5 4")  # a finder pattern, inside the margin
    refused(ana.ask("POST", "/link", page="javascript:alert(1)"), 422)


def test_nobody_can_delete_a_friends_game_and_it_goes_with_the_last_to_leave(server):
    ana, ben = begun(server)
    assert not ana.games()[0]["deletable"]
    for player in (ana, ben):
        refused(player.ask("DELETE"), 403)
    assert "Concede" in refused(ben.ask("POST", "/leave"), 409)["message"]
    ben.seat.play(CONCEDE)
    done(ben.ask("POST", "/leave"))
    assert (ben.games(), ana.games()[0]["winners"]) == ([], [0])
    done(ana.ask("POST", "/leave"))
    assert server.sql("select id from games union select game from rooms") == []


def test_a_link_gives_nothing_else_of_the_browser_that_shared_it(server):
    ana = Browser(server).host(seats=3)
    ana.game = accepted(ana.ask("POST", "/seats/1", ana.game["invitation"], name="Ana"))
    ben = Browser(server).sit(ana, 2)
    refused(ben.ask("POST", "/leave", ana.game["watch_token"]), 403)
    first, second, _ = ana.game["tokens"]
    for token in (first, second, ben.seat.token):
        done(ben.ask("PUT", "/ready", token, ready=True))
    refused(ben.ask("PUT", "/seats/1/stand-in", first, stand_in=True), 403)
    assert Browser(server).follow(ana, first).room()["held"] == [0]


def test_chat_is_kept_as_one_line_of_text_within_its_limits(server):
    ana, ben = begun(server)
    cleo = Browser(server).follow(ana, ana.game["watch_token"])
    done(ben.ask("POST", "/chat", text=" <b>Hi</b>\n\x1b\u202eall ", name="Ana"))
    done(cleo.ask("POST", "/chat", text="Go!", name="Ana"))
    server.restart()
    said = [(it["by"], it["seat"], it["name"], it["text"]) for it in ana.room()["chat"]]
    assert said == [("player", 1, "Ben", "<b>Hi</b> all"), ("spectator", None, "Ana", "Go!")]
    for text in (" ", "x" * 501):
        refused(ana.ask("POST", "/chat", text=text), 422)
    statuses = [ana.ask("POST", "/chat", text="Hm").status_code for _ in range(11)]
    assert statuses == [204] * 10 + [429]
    assert ana.seat.state()["revision"] == 0


def test_a_socket_that_asks_hears_of_the_room_and_gets_its_pings_back(server):
    ana, ben = begun(server)
    with ana.seat.live() as socket:
        update(socket)
        socket.send_text("room")
        assert socket.receive_text(timeout=60) == "room"
        assert [it["present"] for it in ben.room()["chairs"]] == [True, False]
        done(ben.ask("POST", "/chat", text="Hello"))
        assert socket.receive_text(timeout=60) == "room"
        socket.send_text("ping")
        assert socket.receive_text(timeout=60) == "pong"


def test_a_rematch_keeps_each_players_seat_and_draws_a_new_seed(server):
    ana, ben = begun(server)
    cleo = Browser(server).follow(ana, ana.game["watch_token"])
    refused(ana.ask("POST", "/rematch"), 409)
    ana.seat.play(CONCEDE)
    old = ana.room()["seed_hash"]
    refused(cleo.ask("POST", "/rematch"), 403)
    for person in (ben, ana, cleo):
        person.game = accepted(person.ask("POST", "/rematch"))
    assert len({person.game["id"] for person in (ana, ben, cleo)}) == 1
    assert [person.room()["held"] for person in (ana, ben, cleo)] == [[0], [1], []]
    assert cleo.game["invitation"] is None
    done(ana.ready())
    done(ben.ready())
    assert ana.room()["seed_hash"] not in (None, old)


def test_a_released_database_opens_with_its_games_and_tokens(server, tmp_path):
    first, _, watcher = server.start()
    first.play(WALK)
    listed, released = server.games(), tmp_path / "released"
    released.mkdir()
    config = Config()
    config.set_main_option("script_location", str(MIGRATIONS))
    engine = create_engine(f"sqlite:///{released / FILE_NAME}")
    with engine.begin() as connection:
        config.attributes["connection"] = connection
        command.upgrade(config, "0002")
    engine.dispose()
    with closing(sqlite3.connect(released / FILE_NAME)) as old, old:
        old.execute("attach ? as new", [str(server.folder / FILE_NAME)])
        for table in ("games", "moves", "tokens"):
            columns = ", ".join(row[1] for row in old.execute(f"pragma main.table_info({table})"))
            old.execute(f"insert into {table} select {columns} from new.{table}")
        old.execute(
            "update games set header = json_remove(header, '$.setup.luck.seed_hash'), "
            "summary = json_remove(summary, '$.begun', '$.names', '$.consenting')"
        )
    with closing(Server(released)) as upgraded:
        upgraded.http.cookies.set(COOKIE, server.http.cookies[COOKIE])
        assert upgraded.games() == listed
        assert watcher.on(upgraded).screen() == watcher.screen()
        assert accepted(first.on(upgraded).request("GET", "/room"))["held"] == [0, 1]
        first.on(upgraded).play(CONCEDE)
