"""A browser's library of forces, and its table in the database."""

import json
from contextlib import closing

import pytest
from alembic import command
from alembic.config import Config
from sqlalchemy import create_engine

from tests.engine.toys import WALK
from tests.server.driving import Server, accepted, refused
from wartable.store.database import FILE_NAME, MIGRATIONS

LIBRARY = "/api/titles/swarm/library"


def save(server, id, name="", unit="frigate"):
    text = json.dumps({"game": "swarm", "name": name, "unit": unit})
    return server.http.put(f"{LIBRARY}/{id}", json={"text": text})


def listed(server, key="name"):
    return [each[key] for each in accepted(server.http.get(LIBRARY))]


def test_forces_are_saved_replaced_and_deleted_and_outlast_a_restart(server):
    assert listed(server) == []
    for id, name in (("a", "First"), ("b", "Second"), ("a", "First again")):
        accepted(save(server, id, name))
    server.restart()
    assert listed(server) == ["First again", "Second"]
    assert server.http.delete(f"{LIBRARY}/a").status_code == 204
    refused(server.http.delete(f"{LIBRARY}/a"), 404)
    assert listed(server) == ["Second"]


def test_a_library_belongs_to_one_browser_and_one_game(server):
    accepted(save(server, "a", "Mine"))
    assert accepted(server.http.get("/api/titles/brikspace/library")) == []
    mine = dict(server.http.cookies)
    server.http.cookies.clear()
    assert listed(server) == []
    refused(server.http.delete(f"{LIBRARY}/a"), 404)
    accepted(save(server, "a", "Theirs"))
    assert server.http.delete(f"{LIBRARY}/a").status_code == 204
    server.http.cookies = mine
    assert listed(server) == ["Mine"]


def test_names_stay_text_and_an_illegal_force_is_kept(server):
    names = ["<img src=x onerror=alert(1)>", "'); drop table forces; --", "[b]{0}%s 旗"]
    for number, name in enumerate(names):
        accepted(save(server, number, name, {"type": "battleship", "count": 99}))
    assert listed(server) == names[::-1]
    assert listed(server, "legal") == [False] * 3


@pytest.mark.parametrize(
    ("id", "name", "unit", "status", "cause"),
    [
        ("a", "x" * 61, "frigate", 422, "the most is 60"),
        ("a", "x" * 200_000, "frigate", 422, "larger than 200 kB"),
        ("a", "x" * 2_100_000, "frigate", 413, "large"),
        ("a", "", "sloop", 422, "no type of ship 'sloop'"),
        ("A_b", "", "frigate", 422, "small letters, digits and hyphens"),
    ],
    ids=["long name", "large file", "large body", "unknown type", "bad id"],
)
def test_a_refused_save_leaves_the_old_force(server, id, name, unit, status, cause):
    accepted(save(server, "a", "Old"))
    assert cause in refused(save(server, id, name, unit), status)["message"]
    assert listed(server) == ["Old"]


def test_a_full_library_takes_changes_but_no_more_forces(server, monkeypatch):
    monkeypatch.setattr("wartable.store.forces.MOST_SAVED", 2)
    for id in "ab":
        accepted(save(server, id, id))
    assert "at most 2 forces" in refused(save(server, "c"), 422)["message"]
    accepted(save(server, "a", "changed"))
    assert listed(server) == ["changed", "b"]


def test_a_failed_write_leaves_the_old_force(server):
    accepted(save(server, "a", "Old"))
    server.sql("create trigger f before insert on forces begin select raise(abort, 'full'); end")
    refused(save(server, "a", "New"), 503)
    assert listed(server) == ["Old"]


def test_a_force_that_no_longer_reads_is_listed_with_the_cause(server):
    for id in "abc":
        accepted(save(server, id, id))
    server.sql("update forces set force = replace(force, 'frigate', 'sloop') where id = 'b'")
    server.sql("update forces set force = '{' where id = 'c'")
    damaged, outdated, _ = listed(server, "summary")
    assert "not valid JSON" in damaged
    assert "'sloop'" in outdated
    assert listed(server, "legal") == [False, False, True]


def test_a_database_from_before_the_library_keeps_its_games(server, tmp_path):
    seat, *_ = server.start()
    seat.play(WALK)
    old = tmp_path / "old"
    old.mkdir()
    config, engine = Config(), create_engine(f"sqlite:///{old / FILE_NAME}")
    config.set_main_option("script_location", str(MIGRATIONS))
    with engine.begin() as connection:
        config.attributes["connection"] = connection
        command.upgrade(config, "0001")
        for table in ("games", "moves", "tokens"):
            columns = [it[1] for it in connection.exec_driver_sql(f"pragma table_info({table})")]
            rows = server.sql(f"select {', '.join(columns)} from {table}")
            marks = ", ".join("?" * len(rows[0]))
            connection.exec_driver_sql(f"insert into {table} values ({marks})", rows)
    engine.dispose()
    with closing(Server(old)) as upgraded:
        assert seat.on(upgraded).state() == seat.state()
        assert seat.on(upgraded).record() == seat.record()
        accepted(save(upgraded, "a", "New"))
        assert listed(upgraded) == ["New"]
