import sys
from importlib.metadata import EntryPoint

import pytest

from wartable.bots import plugins
from wartable.bots.levels import levels_of
from wartable.library import title_of

BOT = """
from pathlib import Path

Path("imported").touch()

class First:
    def answer(self, game, seat, rng):
        Path("answered").touch()
        return game.decision_for(seat).candidates[0]

class Mute:
    pass

NUMBER = 3
"""


@pytest.fixture(autouse=True)
def _mine(tmp_path, monkeypatch):
    (tmp_path / "mine.py").write_text(BOT)
    monkeypatch.setattr(sys, "path", sys.path.copy())
    yield
    forget()
    plugins.installed.cache_clear()


def forget():
    sys.modules.pop("mine", None)
    plugins.imported.cache_clear()


def test_a_class_in_the_current_folder_plays(run, tmp_path):
    result = run("simulate sirius --seats mine:First,random --games 2 --jobs 1 --seed 1 --json")
    assert (result.status, result.json["seats"]) == (0, ["mine:First", "random"])
    assert (tmp_path / "answered").exists()


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("missing:First", "No module named 'missing'"),
        ("mine:Second", "no attribute 'Second'"),
        ("mine:Mute", "no attribute 'answer'"),
        ("mine:NUMBER", "is no bot"),
        (":", "could not be loaded"),
    ],
)
def test_a_bot_that_cannot_be_loaded_is_refused_with_the_cause(run, name, cause):
    result = run(f"play sirius --seats {name},random")
    assert result.status == 2
    assert cause in result.err


def test_a_saved_game_imports_nothing_without_leave(run, tmp_path):
    left = run("play sirius --seats human,mine:First --seed 1 --save game.json", ["quit"])
    assert "wartable resume game.json --bot mine:First" in left.err
    forget()
    (tmp_path / "imported").unlink()
    refused = run("resume game.json")
    assert (refused.status, (tmp_path / "imported").exists()) == (2, False)
    assert "--bot" in refused.err
    assert run("resume game.json --bot mine:First", ["quit"]).status == 0


def test_an_installed_bot_goes_by_its_name_and_replaces_none(run, tmp_path, monkeypatch):
    points = [EntryPoint(name, "mine:First", plugins.GROUP) for name in ("first", "greedy")]
    monkeypatch.setattr(plugins, "entry_points", lambda group: points)
    plugins.installed.cache_clear()
    assert run("play cosmoforce --seats greedy,random --seed 1").status == 0
    assert not (tmp_path / "imported").exists()
    assert run("play cosmoforce --seats first,random --seed 1").status == 0
    assert (tmp_path / "answered").exists()
    assert levels_of(title_of("swarm"))[-1].bot == "first"
