"""What docs/learning.md promises, and the example that it points to."""

import re
import runpy
import sys
from pathlib import Path
from zlib import crc32

import pytest

from wartable.envs import pettingzoo_env

ROOT = Path(__file__).parents[2]
MANUAL = (ROOT / "docs/learning.md").read_text(encoding="utf-8")
FIELDS = (ROOT / "docs/learning-observations.md").read_text(encoding="utf-8")


@pytest.mark.parametrize("name", re.findall(r"^\| `(\w+_v\d+)`", MANUAL, re.MULTILINE))
def test_the_manual_has_every_size_and_field(name):
    env = pettingzoo_env(name)
    spaces = env.observation_space("player_0")
    (size,), (actions,) = spaces["observation"].shape, spaces["action_mask"].shape
    assert f"| `{name}` | {actions} | {size:,} |" in MANUAL
    for field, meaning in re.findall(
        r"^\| (`\w+`) .* (\| [^|]+ \|)$", env.describe(), re.MULTILINE
    ):
        assert re.search(rf"^\| {field} .* {re.escape(meaning)}$", FIELDS, re.MULTILINE), field


@pytest.mark.parametrize(
    ("name", "checksum"), [("sirius_v0", 2284559017), ("cosmoforce_v0", 3327852914)]
)
def test_action_numbers_change_only_with_the_version(name, checksum):
    env = pettingzoo_env(name)
    names = map(env.action_name, range(env.action_space("player_0").n))
    assert crc32("\n".join(names).encode()) == checksum


def test_its_code_runs():
    blocks = re.findall(r"```python\n(.*?)```", MANUAL, re.DOTALL)
    assert blocks
    for block in blocks:
        exec(block.replace("max_simulations=100", "max_simulations=2"), {})


def test_the_example_trains_and_scores(monkeypatch, capsys):
    monkeypatch.setattr(sys, "argv", ["", "--updates", "1", "--games", "4", "--against", "random"])
    runpy.run_path(str(ROOT / "examples/train_sirius.py"), run_name="__main__")
    *_, trained, scored = capsys.readouterr().out.splitlines()
    assert trained.startswith("Trained on 64 games")
    assert sum(map(int, re.findall(r"(\d+) (?:won|drawn|lost)", scored))) == 4
