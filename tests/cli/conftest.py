import io
import json
import sys
from dataclasses import dataclass

import pytest

from wartable.cli import main


@dataclass
class Run:
    status: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)


@pytest.fixture(autouse=True)
def _own_folders(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))
    monkeypatch.setenv("COLUMNS", "200")
    monkeypatch.delenv("FORCE_COLOR", raising=False)
    monkeypatch.delenv("WARTABLE_DEBUG", raising=False)


@pytest.fixture
def run(monkeypatch, capsys):
    """Runs a command line in this process, with `typed` as the lines of standard input."""

    def run(command, typed=()):
        words = command.split() if isinstance(command, str) else command
        monkeypatch.setattr(sys, "argv", ["wartable", *words])
        monkeypatch.setattr(sys, "stdin", io.StringIO("".join(f"{line}\n" for line in typed)))
        with pytest.raises(SystemExit) as stop:
            main()
        return Run(stop.value.code, *capsys.readouterr())

    return run
