"""Talking to a server as its client does."""

import sqlite3
from contextlib import ExitStack, closing, contextmanager

from litestar.testing import TestClient

from wartable.server.app import create_app
from wartable.server.host import Host
from wartable.server.limits import DEFAULTS
from wartable.store import Store
from wartable.store.database import FILE_NAME


class Seat:
    """One token of one game."""

    def __init__(self, server, id, token):
        self.server, self.id, self.token = server, id, token

    def request(self, method, path="", **more):
        headers = {"Authorization": f"Bearer {self.token}"}
        return self.server.http.request(
            method, f"/api/games/{self.id}{path}", headers=headers, **more
        )

    def state(self):
        return accepted(self.request("GET"))

    def screen(self, **asked):
        return accepted(self.request("POST", "/screen", json=asked))

    def record(self):
        return accepted(self.request("GET", "/record"))

    def send(self, answer, revision=None):
        revision = self.state()["revision"] if revision is None else revision
        return self.request("POST", "/answers", json={"revision": revision, "answer": answer})

    def play(self, *answers):
        for answer in answers:
            accepted(self.send(answer))
            self.server.settle()

    def order(self, **orders):
        response = self.request("PUT", "/orders", json=orders)
        self.server.settle()
        return response

    def on(self, server):
        return Seat(server, self.id, self.token)

    @contextmanager
    def live(self, **headers):
        path = f"/api/games/{self.id}/live"
        with self.server.http.websocket_connect(
            path, headers={"Host": "localhost", **headers}
        ) as socket:
            socket.send_text(self.token)
            yield socket


class Server:
    """A server in this process, whose time passes only when a test says so."""

    def __init__(self, folder, limits=DEFAULTS, **settings):
        self.folder, self.time, self.limits = folder, 0.0, limits
        self.host = self._host()
        app = create_app(self.host, **settings)
        client = TestClient(app, base_url="http://127.0.0.1", raise_server_exceptions=False)
        self._exits = ExitStack()
        self._exits.callback(lambda: self.host.close())
        self.http = self._exits.enter_context(client)

    def close(self):
        self._exits.close()

    def restart(self):
        self.host.close()
        self.http.app.state.host = self.host = self._host()

    def _host(self):
        return Host(Store(self.folder), now=lambda: self.time, limits=self.limits)

    def settle(self):
        assert self.host.autoplay.wait_until_idle(timeout=60)

    def wait(self, seconds):
        self.time += seconds
        self.host.tick()
        self.settle()

    def start(self, game="race", seats=("human", "human"), **more):
        """A Seat for each player, None for a bot, and last the spectator."""
        if game in ("race", "auction"):
            more["scenario"] = "random"
        return self.seats(self.http.post("/api/games", json={"game": game, "seats": seats, **more}))

    def seats(self, response):
        created = accepted(response)
        self.settle()
        tokens = [*created["tokens"], created["watch_token"]]
        return [token and Seat(self, created["id"], token) for token in tokens]

    def upload(self, record):
        body = {"json": record} if isinstance(record, dict) else {"content": record}
        return self.http.post("/api/games/import", **body)

    def games(self):
        return accepted(self.http.get("/api/games"))

    def sql(self, statement, *values):
        with closing(sqlite3.connect(self.folder / FILE_NAME)) as connection, connection:
            return connection.execute(statement, values).fetchall()


def accepted(response):
    assert response.status_code == 200, response.text
    return response.json()


def refused(response, status):
    """The Refusal, which must have come with this status."""
    assert response.status_code == status, response.text
    assert set(response.json()) == {"message", "rule"}
    return response.json()
