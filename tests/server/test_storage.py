import sqlite3
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext

from tests.engine import toys
from tests.engine.toys import REST, WALK
from tests.server.driving import Server, accepted, refused
from wartable.engine import BadInput
from wartable.server.autoplay import RETRY_AFTER
from wartable.store import Store
from wartable.store.database import FILE_NAME
from wartable.store.tables import metadata


def fill_the_disk(server, from_move):
    server.sql(
        f"create trigger full before insert on moves when new.number >= {from_move} "
        "begin select raise(abort, 'disk is full'); end"
    )


def test_the_migrations_make_the_tables_and_every_commit_is_synced(tmp_path):
    with closing(Store(tmp_path)) as store, store.database.reading() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []
        assert connection.exec_driver_sql("pragma journal_mode").scalar() == "wal"
        assert connection.exec_driver_sql("pragma synchronous").scalar() == 2  # FULL


def test_a_database_from_a_later_version_is_left_untouched(tmp_path):
    Store(tmp_path).close()
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as connection, connection:
        connection.execute("update alembic_version set version_num = '9999'")
    before = (tmp_path / FILE_NAME).read_bytes()
    with pytest.raises(BadInput, match="later wartable"):
        Store(tmp_path)
    assert (tmp_path / FILE_NAME).read_bytes() == before


def test_a_file_that_is_no_database_is_left_untouched(tmp_path):
    (tmp_path / FILE_NAME).write_text("notes " * 100)
    with pytest.raises(BadInput, match="not a database"):
        Store(tmp_path)
    assert (tmp_path / FILE_NAME).read_text() == "notes " * 100


def test_a_failed_write_changes_nothing(server):
    first, _, _ = server.start()
    fill_the_disk(server, from_move=1)
    assert "disk is full" in refused(first.send(WALK), 503)["message"]
    assert first.screen()["status"] == server.games()[0]["status"] == "0 0"
    server.sql("drop trigger full")
    accepted(first.send(WALK, revision=0))


@pytest.mark.parametrize("restart", [False, True])
def test_a_bot_whose_move_was_not_saved_carries_on(server, restart):
    person, _, _ = server.start(seats=("human", "greedy"))
    fill_the_disk(server, from_move=3)
    person.play(WALK, REST)
    assert server.games()[0]["waiting"] == [1]
    server.sql("drop trigger full")
    if restart:
        server.restart()
        assert server.host.resumed.wait(60)
    server.wait(RETRY_AFTER)
    assert server.games()[0]["status"] == "1 1"


def test_a_rule_that_raises_leaves_the_game_at_its_last_decision(server, monkeypatch):
    first, _, _ = server.start()
    with monkeypatch.context() as broken:
        broken.setattr(toys.Race, "advance", lambda *_: 1 / 0)
        assert "Traceback" not in refused(first.send(WALK), 500)["message"]
    accepted(first.send(WALK, revision=0))


def test_a_corrected_rule_sends_play_back_once(server, monkeypatch):
    first, _, _ = server.start()
    first.play(WALK)
    monkeypatch.setattr(toys.Race, "advance", lambda race, _: race.distance.update({0: 2}))
    for _ in range(2):
        server.restart()
        assert (first.state()["revision"], first.screen()["status"]) == (2, "0 0")


@pytest.mark.parametrize(
    "damage",
    [
        "update moves set move = 'rubbish' where game = ?",
        "delete from moves where number = 1 and game = ?",
        "update games set header = '[', summary = '[', bot_to_move = 1 where id = ?",
    ],
)
def test_a_damaged_game_does_not_stop_the_others(server, damage):
    damaged, _, _ = server.start()
    damaged.play(WALK)
    sound, _, _ = server.start()
    server.sql(damage, damaged.id)
    server.restart()
    assert "damaged" in refused(damaged.request("GET"), 422)["message"]
    sound.play(WALK)
    assert server.games()[0]["id"] == sound.id
    assert damaged.request("DELETE").status_code == 204


def test_two_servers_on_one_folder_share_a_game(server):
    here, _, _ = server.start()
    with closing(Server(server.folder)) as other:
        there = here.on(other)
        assert there.state()["revision"] == 0
        here.play(WALK)
        refused(there.send(WALK, revision=0), 409)
        there.play(REST)
    assert here.screen()["waiting"] == [1]


def test_of_two_servers_that_race_to_write_a_move_one_loses(server, monkeypatch):
    here, _, _ = server.start()
    append = server.host.store.append
    with closing(Server(server.folder)) as other:

        def late(*arguments, **more):
            here.on(other).play(WALK)
            append(*arguments, **more)

        monkeypatch.setattr(server.host.store, "append", late)
        refused(here.send(toys.DASH), 409)
    assert [move.get("answer") for move in here.record()["moves"]] == [None, WALK]
