"""Many games at once, each with two sockets and a move every two seconds.

python -m benchmarks.load [--games 200] [--seconds 600] [--screens] [--until-it-fails]
"""

import argparse
import itertools
import resource
import sys
import tempfile
import threading
import time
from collections import Counter
from contextlib import ExitStack, closing, suppress
from dataclasses import dataclass, field
from pathlib import Path
from random import Random

import psutil
from websockets.sync.client import connect

from benchmarks.flatness import WARM_UP, flatness
from benchmarks.rig import TITLES, Client, Table, serving

PACE = 2.0
"""Seconds between the moves of one game."""
TARGET_MS = 150
TARGET_MB = 1000
MOST_GAMES = 2000


@dataclass
class Run:
    port: int
    screens: bool
    ready: threading.Barrier
    stop: threading.Event = field(default_factory=threading.Event)
    seating: threading.Semaphore = field(default_factory=lambda: threading.Semaphore(4))
    answers: list[float] = field(default_factory=list)
    """Milliseconds from sending each to its acknowledgement."""
    errors: list[str] = field(default_factory=list)


def keep_a_table_busy(run: Run, number: int) -> None:
    """A game that ends is followed by another of its title."""
    rng, due = Random(number), None
    try:
        while not run.stop.is_set():
            with ExitStack() as exits:
                with run.seating:
                    client = exits.enter_context(closing(Client(run.port)))
                    table = Table(client, TITLES[number % len(TITLES)], rng)
                    sockets = [_follow(exits, run, table, token) for token in table.tokens]
                logs_from = [0] * len(sockets)
                if due is None:
                    run.ready.wait()
                    due = time.monotonic() + rng.uniform(0, PACE)
                while not run.stop.wait(due - time.monotonic()) and table.find_the_turn():
                    due += PACE
                    _move(run, table, sockets, logs_from)
    except Exception as error:
        run.errors.append(repr(error))
        run.ready.abort()


def _follow(exits: ExitStack, run: Run, table: Table, token: str):
    address = f"ws://127.0.0.1:{run.port}/api{table.path}/live"
    socket = exits.enter_context(connect(address, proxy=None, ping_interval=None, open_timeout=60))
    socket.send(token)
    socket.recv(60)
    return socket


def _move(run: Run, table: Table, sockets: list, logs_from: list[int]) -> None:
    sent = time.perf_counter()
    table.move()
    run.answers.append((time.perf_counter() - sent) * 1000)
    sockets[table.seat].recv(60)
    for seat, socket in enumerate(sockets):
        with suppress(TimeoutError):  # The other seat is not told of every secret move.
            while True:
                socket.recv(0)
        if run.screens:
            screen = table.ask(seat, "POST", "/screen", {"log_from": logs_from[seat]})
            logs_from[seat] = screen["revision"] + 1


def percentile(values: list[float], share: float) -> float:
    return sorted(values)[int(share * (len(values) - 1))] if values else float("inf")


def measure(folder: Path, games: int, seconds: float, *, screens: bool) -> bool:
    """Prints a line for each minute, or each tenth of a short run. Whether the targets were met."""
    print(f"\n{games} games for {seconds:g} s")
    print("     s  answers/s  median ms  99% ms  CPU ms/answer     MB  sockets  open games")
    with serving(folder, "--limit", f"open_games={4 * MOST_GAMES}") as server:
        run = Run(server.port, screens, threading.Barrier(games + 1))
        process, monitor = psutil.Process(server.process.pid), Client(server.port)
        monitor.call("GET", "/titles")  # The server is still starting until it has this list.
        for number in range(games):
            threading.Thread(target=keep_a_table_busy, args=(run, number), daemon=True).start()
        with suppress(threading.BrokenBarrierError):
            run.ready.wait(300)
        began, counted, memory = time.monotonic(), 0, {}
        first_cpu = cpu = sum(process.cpu_times()[:2])
        for start, end in itertools.pairwise(_readings(seconds)):
            time.sleep(max(0, began + end - time.monotonic()))
            answers, before, cpu = run.answers[counted:], cpu, sum(process.cpu_times()[:2])
            counted += len(answers)
            memory[end], health = process.memory_info().rss / 1e6, monitor.call("GET", "/health")
            print(
                f"{end:6.0f} {len(answers) / (end - start):10.1f} "
                f"{percentile(answers, 0.5):10.1f} {percentile(answers, 0.99):7.1f} "
                f"{(cpu - before) * 1000 / max(1, len(answers)):14.2f} {memory[end]:6.1f} "
                f"{health['sockets']:8} {health['open_games']:11}",
                flush=True,
            )
        run.stop.set()
        errors = run.errors + [each["message"] for each in server.complaints()]
    slowest, kept_up = percentile(run.answers, 0.99), counted * PACE / (games * seconds)
    peak, (flat, verdict) = max(memory.values()), flatness(memory)
    # A server that falls behind is sent fewer answers, which would flatter its latency.
    met = slowest <= TARGET_MS and peak < TARGET_MB and kept_up >= 0.97 and flat and not errors
    print(
        f"{'Met' if met else 'Failed'}: 99% within {slowest:.0f} ms, {kept_up:.0%} of the pace, "
        f"{(cpu - first_cpu) * 1000 / max(1, counted):.2f} ms of CPU an answer, at most "
        f"{peak:.0f} MB, errors: {Counter(errors).most_common(3) or 'none'}"
    )
    print(verdict)
    return met


def _readings(seconds: float) -> list[float]:
    if seconds < WARM_UP:
        return [seconds * part / 10 for part in range(11)]
    return [*range(0, int(seconds), 60), seconds]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--seconds", type=float, default=600)
    parser.add_argument("--screens", action="store_true", help="both seats redraw after each move")
    parser.add_argument(
        "--until-it-fails", action="store_true", help="add half of --games, and run again"
    )
    asked = parser.parse_args()
    most_files = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    with suppress(ValueError):
        resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    for games in itertools.count(asked.games, max(1, asked.games // 2)):
        with tempfile.TemporaryDirectory() as folder:
            met = measure(Path(folder), games, asked.seconds, screens=asked.screens)
        if not (met and asked.until_it_fails) or games >= MOST_GAMES:
            sys.exit(not (met or asked.until_it_fails))


if __name__ == "__main__":
    main()
