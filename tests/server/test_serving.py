"""The server as a process of its own, on loopback."""

import json
import signal
import socket
import subprocess
import sys
import threading
import webbrowser
from contextlib import contextmanager

import httpx
import pytest
import uvicorn
from websockets.sync.client import connect

import wartable
from tests.server.driving import Seat, accepted, refused
from wartable.engine import BadInput
from wartable.server.serving import serve

SERVE = """
import pathlib, sys
from wartable.server.serving import serve
serve(port=0, data=pathlib.Path(sys.argv[1]), open_browser=False)
"""
HALF_AN_UPLOAD = b"POST /api/games/import HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9\r\n\r\n{"


@contextmanager
def running(folder, arguments=()):
    command = [sys.executable, *(arguments or ["-c", SERVE, str(folder)])]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen(command, text=True, **pipes) as process:
        try:
            address = process.stdout.readline().split()[-1]
            with httpx.Client(base_url=address, timeout=60, trust_env=False) as process.http:
                yield process
        finally:
            process.kill()


def one_answer_from_a_reaction():
    """A game of Sirius, and an answer that leads to a reaction with no roll between."""
    game = wartable.new("sirius", seed=1)
    while True:
        before, answer = game.copy(), game.decision.candidates[0]
        game.answer(answer)
        if game.decision.topic == "reaction":
            return before, answer, game.decision.seat


def test_a_killed_server_resumes_in_the_middle_of_a_reaction_and_ctrl_c_is_quiet(tmp_path):
    game, answer, defender = one_answer_from_a_reaction()
    with running(tmp_path) as process:
        created = accepted(process.http.post("/api/games/import", content=game.dumps()))
        seats = [Seat(process, created["id"], token) for token in created["tokens"]]
        revision = accepted(seats[game.decision.seat].send(answer))["revision"]
        process.kill()
    with running(tmp_path) as process:
        seats = [seat.on(process) for seat in seats]
        refused(seats[game.decision.seat].send(answer, revision - 1), 409)
        state = seats[defender].state()
        assert (state["revision"], state["decision"]["topic"]) == (revision, "reaction")
        with socket.create_connection(("127.0.0.1", process.http.base_url.port)) as quitter:
            quitter.sendall(HALF_AN_UPLOAD)
        address = f"ws://127.0.0.1:{process.http.base_url.port}/api/games/{created['id']}/live"
        with connect(address, proxy=None) as live:
            live.send(seats[defender].token)
            assert json.loads(live.recv(60)) == {"revision": revision}
            accepted(seats[defender].send({"action": "nothing"}))
            assert json.loads(live.recv(60)) == {"revision": revision + 1}
            process.send_signal(signal.SIGINT)
            assert (process.wait(60), process.stderr.read()) == (0, "")


def test_the_browser_opens_on_a_port_that_is_listening(tmp_path, monkeypatch, capsys):
    opened, reached = [], threading.Event()

    def browse(address):
        opened.append(address)
        with socket.create_connection(("127.0.0.1", httpx.URL(address).port)):
            reached.set()

    monkeypatch.setattr(webbrowser, "open", browse)
    monkeypatch.setattr(uvicorn.Server, "run", lambda *_: reached.wait(60))
    serve(port=0, data=tmp_path)
    assert reached.is_set()
    assert opened[0] in capsys.readouterr().out


def test_a_port_in_use_gets_one_line_before_anything_is_written(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        with pytest.raises(BadInput, match=f"^Port {port} is already in use.*$"):
            serve(port=port, data=tmp_path / "data", open_browser=False)
    assert not (tmp_path / "data").exists()


@pytest.mark.parametrize(
    ("settings", "cause"), [({"host": "a..b"}, "no such host"), ({"port": 70000}, "no port 70000")]
)
def test_a_bad_address_gets_one_line(tmp_path, settings, cause):
    with pytest.raises(BadInput, match=f"^.*{cause}.*$"):
        serve(**{"port": 0} | settings, data=tmp_path, open_browser=False)


@pytest.mark.parametrize("folder", ["file", "file/data"])
def test_an_unusable_data_folder_gets_one_line(tmp_path, folder):
    (tmp_path / "file").touch()
    with pytest.raises(BadInput, match=r"^Cannot use .* as the data folder: .*$"):
        serve(port=0, data=tmp_path / folder, open_browser=False)
