"""Kills a server with SIGKILL during play, over and over, and looks for a lost move.

python -m benchmarks.kills [--kills 100] [--servers 4]
"""

import argparse
import sqlite3
import sys
import tempfile
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from http.client import HTTPException
from pathlib import Path
from random import Random

import msgspec

from benchmarks.rig import TITLES, Client, Table, serving
from wartable.store import Store
from wartable.store.database import FILE_NAME

PATIENCE = 60
"""Seconds in which every game must move again after a restart."""


def play(table: Table, moved: threading.Event) -> bool:
    """Until the server dies. Whether an answer was then on its way."""
    answering = False
    with suppress(OSError, HTTPException):
        while not table.over:
            if table.find_the_turn():
                answering = True
                table.move()
                moved.set()
                answering = False
            time.sleep(0.03)
    if table.over:
        moved.set()
    return answering


def lost_moves(store: Store, table: Table) -> int:
    """The acknowledged answers must all be in the record, in their order."""
    record = store.record(table.path.rpartition("/")[2])
    stored = iter((move.seat, move.answer) for move in record.moves)
    return sum((seat, answer) not in stored for seat, _, answer in table.acknowledged)


def run(folder: Path, kills: int, seed: int, titles: tuple[str, ...] = TITLES) -> Counter[str]:
    rng, tally = Random(seed), Counter[str]()
    plans = [*((title, "human") for title in titles), ("sirius", "greedy")]
    playing: dict[tuple[str, str], Table] = {}
    tables: list[Table] = []
    for _ in range(kills):
        with ThreadPoolExecutor(len(plans)) as players, serving(folder) as server:
            for plan in plans:
                if (table := playing.get(plan)) and not table.over:
                    table.client, table.state = Client(server.port), None
                    tally["moves lost"] += _behind(table)
                    tally["resumptions"] += 1
                else:
                    playing[plan] = Table(
                        Client(server.port), plan[0], Random(rng.random()), plan[1]
                    )
                    tables.append(playing[plan])
            moved = {table: threading.Event() for table in playing.values()}
            cut_off = [players.submit(play, *each) for each in moved.items()]
            tally["games stalled"] += sum(not each.wait(PATIENCE) for each in moved.values())
            time.sleep(rng.uniform(0, 0.2))
        tally["kills"] += 1
        tally["answers cut off"] += sum(each.result() for each in cut_off)
        for table in playing.values():
            table.client.close()
    with closing(Store(folder)) as store:
        tally["moves lost"] += sum(lost_moves(store, table) for table in tables)
        for table in tables:
            moves = store.record(table.path.rpartition("/")[2]).moves
            tally["games sent back"] += any(move.kind == "restart" for move in moves)
    with closing(sqlite3.connect(folder / FILE_NAME)) as database:
        tally["corruption"] += database.execute("PRAGMA integrity_check").fetchall() != [("ok",)]
    tally["errors logged"] += len(server.complaints())
    server.print_complaints()
    tally["games"] += len(tables)
    tally["moves acknowledged"] += sum(len(table.acknowledged) for table in tables)
    return tally


def _behind(table: Table) -> bool:
    """Whether the last acknowledged answer is being asked for again."""
    if not table.acknowledged:
        return False
    seat, revision, _ = table.acknowledged[-1]
    return table.ask(seat, "GET")["revision"] <= revision


FAILURES = ("moves lost", "games stalled", "games sent back", "corruption", "errors logged")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=100)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--servers", type=int, default=4, help="how many share the kills")
    asked, tally = parser.parse_args(), Counter[str]()

    def share(number: int) -> Counter[str]:
        with tempfile.TemporaryDirectory() as folder:
            kills = len(range(number, asked.kills, asked.servers))
            return run(Path(folder), kills, asked.seed + number) if kills else Counter()

    with ThreadPoolExecutor(asked.servers) as servers:
        for each in servers.map(share, range(asked.servers)):
            tally.update(each)
    print(msgspec.json.format(msgspec.json.encode(dict(tally))).decode())
    sys.exit(any(tally[each] for each in FAILURES))


if __name__ == "__main__":
    main()
