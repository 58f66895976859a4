"""The manual lists the whole public surface."""

import importlib
import re
from pathlib import Path

import pytest
from typer.main import get_command

from wartable.cli import app
from wartable.server.openapi import description

DOCS = Path(__file__).parent.parent / "docs"
NAMES = re.findall(
    r"^\| `(wartable[\w.]*)` \| (.+?) \|", (DOCS / "python.md").read_text("utf-8"), re.M
)


@pytest.mark.parametrize("command", get_command(app).commands)
def test_every_command_has_a_row(command):
    assert re.search(rf"^\| (`.+`, )?`{command}\b", (DOCS / "commands.md").read_text("utf-8"), re.M)


def test_every_route_has_a_row():
    page = re.sub(r"\{\w+\}", "{}", (DOCS / "http.md").read_text("utf-8"))
    rows = set(re.findall(r"`(GET|POST|PUT|DELETE) ?([^`?]*)", page))
    bases = "", "/api/titles/{}", "/api/games/{}", "/api/lab/jobs"
    listed = {(verb.lower(), base + path) for verb, path in rows for base in bases}
    paths = description()["paths"].items()
    routes = {(verb, re.sub(r"\{\w+\}", "{}", path)) for path, verbs in paths for verb in verbs}
    assert routes - listed == set()


@pytest.mark.parametrize(("module", "names"), NAMES, ids=[module for module, _ in NAMES])
def test_every_listed_name_is_there(module, names):
    found = importlib.import_module(module)
    listed = found.__all__ if "__all__" in names else re.findall(r"`(\w+)`", names)
    assert listed
    assert all(hasattr(found, name) for name in listed)
