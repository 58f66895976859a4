import os

import pytest

from wartable import BadInput
from wartable.games.sirius.notation import Position
from wartable.games.sirius.solver import cache
from wartable.games.sirius.tables import TABLES

START = Position.parse("square 1111 1111 0")


def rules_with(**more):
    return TABLES.resolve({"sirius": {"ship": {"power": 1}, **more}})


RULES = rules_with()


@pytest.fixture(autouse=True)
def _empty_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("WARTABLE_CACHE", str(tmp_path))


def opened(rules=RULES):
    """As a new process would: the value of the start, and the progress that was reported."""
    cache._open.pop(cache.path_for(rules), None)
    shares = []
    return cache.table_for(rules, shares.append).value(START), shares


def test_a_table_is_solved_once_with_steady_progress(tmp_path):
    value, shares = opened()
    assert (shares[0], shares[-1], shares) == (0, 1, sorted(shares))
    assert list(tmp_path.iterdir()) == [cache.path_for(RULES)]
    assert opened() == (value, [])


def test_a_table_serves_every_starting_power_and_no_other_rules():
    assert cache.path_for(rules_with(setup={"power": 1})) == cache.path_for(RULES)
    other = rules_with(sentry={"square": 2})
    opened()
    cache.path_for(other).write_bytes(cache.path_for(RULES).read_bytes())
    assert opened(other)[1]


@pytest.mark.parametrize(
    "damage",
    [
        lambda whole: b"",
        lambda whole: whole[: len(whole) // 2],
        lambda whole: whole + b"\0",
        lambda whole: whole[:500] + bytes([whole[500] ^ 1]) + whole[501:],
    ],
    ids=["empty", "cut short", "longer", "one bit"],
)
def test_a_damaged_table_is_solved_again(damage, caplog):
    opened()
    path = cache.path_for(RULES)
    whole = path.read_bytes()
    path.unlink()
    path.write_bytes(damage(whole))
    assert opened()[1]
    assert path.read_bytes() == whole
    assert "is damaged" in caplog.text


def test_an_interrupted_write_leaves_nothing_behind(tmp_path, monkeypatch):
    def interrupt(*_):
        raise KeyboardInterrupt

    with monkeypatch.context() as patch:
        patch.setattr(cache, "_checksum", interrupt)
        with pytest.raises(KeyboardInterrupt):
            opened()
    assert list(tmp_path.iterdir()) == []
    assert opened()[1]


def test_old_tables_and_abandoned_parts_are_cleared(tmp_path):
    names = [*(f"sirius-{age}.table" for age in range(4)), "sirius-killed.part", "notes.txt"]
    for age, name in enumerate(names):
        (tmp_path / name).touch()
        os.utime(tmp_path / name, (1000 - age, 1000 - age))
    opened()
    left = {path.name for path in tmp_path.iterdir()}
    assert left == {*names[:3], "notes.txt", cache.path_for(RULES).name}


def test_a_folder_that_cannot_be_written_is_reported_before_the_work(tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    monkeypatch.setenv("WARTABLE_CACHE", str(tmp_path / "file" / "cache"))
    with pytest.raises(BadInput, match=r"cannot be kept in .*Set WARTABLE_CACHE"):
        cache.table_for(RULES, lambda share: pytest.fail("The work began."))
