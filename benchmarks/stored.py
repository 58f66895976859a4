"""Compares start-up and the lobby on a small database and on one with many more games.

python -m benchmarks.stored [--games 10000]
"""

import argparse
import statistics
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from random import Random

import psutil

from benchmarks.rig import TITLES, Client, Table, multiply, serving
from wartable.store.database import FILE_NAME

OWN_GAMES = 20
MOVES = 40
STARTS = 3
REQUESTS = 50


def play_some(folder: Path) -> list[Table]:
    """One browser's games, which the others are copied from."""
    with serving(folder) as server:
        client = Client(server.port)
        tables = [Table(client, TITLES[n % len(TITLES)], Random(n)) for n in range(OWN_GAMES)]
        for table in tables:
            while len(table.acknowledged) < MOVES and table.find_the_turn():
                table.move()
    return tables


def measure(folder: Path, cookie: str) -> dict[str, float]:
    """By the clock, and in the server's CPU time, which other work disturbs less."""
    runs = []
    for _ in range(STARTS):
        began = time.perf_counter()
        with serving(folder) as server:
            client, process = Client(server.port, cookie), psutil.Process(server.process.pid)
            assert len(client.call("GET", "/games")) == OWN_GAMES
            runs.append(
                {
                    "start-up, s": time.perf_counter() - began,
                    "start-up, CPU s": sum(process.cpu_times()[:2]),
                    "memory, MB": process.memory_info().rss / 1e6,
                    **_timed("lobby", process, client, _list),
                    **_timed("new game", process, client, _start_and_delete),
                }
            )
    return {name: statistics.median(run[name] for run in runs) for name in runs[0]}


def _list(client: Client) -> None:
    client.call("GET", "/games")


def _start_and_delete(client: Client) -> None:
    client.call("DELETE", Table(client, "sirius", Random(0)).path)


def _timed(
    name: str, server: psutil.Process, client: Client, ask: Callable[[Client], None]
) -> dict[str, float]:
    times, before = [], sum(server.cpu_times()[:2])
    for _ in range(REQUESTS):
        began = time.perf_counter()
        ask(client)
        times.append(time.perf_counter() - began)
    cpu = (sum(server.cpu_times()[:2]) - before) / REQUESTS
    return {f"{name}, ms": statistics.median(times) * 1000, f"{name}, CPU ms": cpu * 1000}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=10_000)
    games = parser.parse_args().games
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        cookie = play_some(folder)[0].client.cookie
        few = measure(folder, cookie)
        multiply(folder, games)
        many = measure(folder, cookie)
        print(f"{'games':18}{OWN_GAMES:10}{games:10}")
        for figure in few:
            print(f"{figure:18}{few[figure]:10.2f}{many[figure]:10.2f}")
        print(f"The database is {(folder / FILE_NAME).stat().st_size / 1e6:.0f} MB.")


if __name__ == "__main__":
    main()
