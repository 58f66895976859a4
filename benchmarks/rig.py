"""A server of a script's own on loopback, and a client that is cheap enough to share its cores."""

import json
import secrets
import sqlite3
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

import msgspec

from wartable.store.database import FILE_NAME

TITLES = ("sirius", "cosmoforce", "swarm", "brikspace", "brikwars")


class Server(NamedTuple):
    process: subprocess.Popen[str]
    port: int
    log: Path

    def complaints(self) -> list[dict[str, Any]]:
        """The errors that it has logged, with any line that is not JSON."""
        lines = self.log.read_text().splitlines()
        logged = [json.loads(each) if each[:1] == "{" else {"message": each} for each in lines]
        return [each for each in logged if each.get("level") != "warning"]

    def print_complaints(self) -> None:
        """The end of each traceback, once."""
        for each in dict.fromkeys(
            it.get("traceback", it["message"])[-900:] for it in self.complaints()
        ):
            print(each, end="\n\n", file=sys.stderr)


@contextmanager
def serving(folder: Path, *options: str) -> Iterator[Server]:
    """It is killed outright at the end."""
    command = [sys.executable, "-m", "wartable", "serve", "--no-browser", "--port", "0"]
    command += ["--data", str(folder), *options]
    log = folder / "log"
    with (
        log.open("a") as errors,
        subprocess.Popen(command, stdout=subprocess.PIPE, stderr=errors, text=True) as process,
    ):
        try:
            greeting = process.stdout.readline()
            assert "http://127.0.0.1:" in greeting, f"The server did not start: {log.read_text()}"
            yield Server(process, int(greeting.strip("/\n").rpartition(":")[2]), log)
        finally:
            process.kill()


class RefusedError(Exception):
    pass


class Client:
    """One browser, with one connection."""

    def __init__(self, port: int, cookie: str = "") -> None:
        self.cookie = cookie
        self._connection = HTTPConnection("127.0.0.1", port, timeout=60)
        self._used = 0.0

    def close(self) -> None:
        self._connection.close()

    def send(self, method: str, path: str, body: Any = None, token: str = "") -> tuple[int, bytes]:
        if time.monotonic() - self._used > 4:  # The server drops a connection after 5 idle seconds.
            self.close()
        headers = {"Authorization": f"Bearer {token}", "Cookie": self.cookie}
        content = body if isinstance(body, bytes | None) else msgspec.json.encode(body)
        self._connection.request(method, f"/api{path}", content, headers)
        response = self._connection.getresponse()
        content, self._used = response.read(), time.monotonic()
        self.cookie = response.getheader("set-cookie", self.cookie).partition(";")[0]
        return response.status, content

    def call(self, method: str, path: str, body: Any = None, token: str = "") -> Any:
        status, content = self.send(method, path, body, token)
        if status >= 300:
            raise RefusedError(f"{method} {path}: {status} {content.decode()}")
        return msgspec.json.decode(content) if content else None


class Table:
    """A game whose human seats give random answers."""

    def __init__(self, client: Client, title: str, rng: Random, rival: str = "human") -> None:
        created = client.call("POST", "/games", {"game": title, "seats": ["human", rival]})
        self.client, self.title, self.rng = client, title, rng
        self.path, self.tokens = f"/games/{created['id']}", list(filter(None, created["tokens"]))
        self.over = False
        self.acknowledged: list[tuple[int, int, Any]] = []
        """The seat, the revision that it answered, and its answer."""
        self.seat, self.state = 0, None

    def ask(self, seat: int, method: str, path: str = "", body: Any = None) -> Any:
        return self.client.call(method, self.path + path, body, self.tokens[seat])

    def find_the_turn(self) -> bool:
        """False if the game is over, or a bot is thinking."""
        for _ in self.tokens:
            if self.state and self.state["decision"]:
                break
            self.seat = (self.seat + 1) % len(self.tokens)
            self.state = self.ask(self.seat, "GET")
        self.over = self.state["over"]
        return bool(self.state["decision"])

    def move(self) -> None:
        answer = self.rng.choice(self.state["decision"]["candidates"])
        revision, self.state = self.state["revision"], None
        self.state = self.ask(
            self.seat, "POST", "/answers", {"revision": revision, "answer": answer}
        )
        self.acknowledged.append((self.seat, revision, answer))


def multiply(folder: Path, total: int) -> None:
    """Copy the games there until there are so many, each copy under a browser of its own."""
    with closing(sqlite3.connect(folder / FILE_NAME)) as database, database:
        models = [id for (id,) in database.execute("SELECT id FROM games")]
        statements = []
        for table, key in (("games", "id"), ("moves", "game"), ("tokens", "game")):
            columns = [row[1] for row in database.execute(f"PRAGMA table_info({table})")]
            fresh = {key: ":id", "owner": ":owner", "holder": ":owner"}
            values = ", ".join(fresh.get(each, f'"{each}"') for each in columns)
            statements.append(
                f"INSERT INTO {table} SELECT {values} FROM {table} WHERE {key}=:model"
            )
        for number in range(total - len(models)):
            copy = {"id": secrets.token_hex(8), "owner": secrets.token_hex(32)}
            for statement in statements:
                database.execute(statement, copy | {"model": models[number % len(models)]})
