from contextlib import closing

import pytest

from tests.server.driving import Server
from tests.server.toy_titles import TOYS
from wartable.library import titles


@pytest.fixture
def plain_server(tmp_path):
    """A server with only the real games."""
    with closing(Server(tmp_path / "data", client_folder=tmp_path / "client")) as server:
        yield server


@pytest.fixture
def server(monkeypatch, request):
    for toy in TOYS:
        monkeypatch.setitem(titles(), toy.id, toy)
    return request.getfixturevalue("plain_server")
