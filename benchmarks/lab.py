"""Whether `wartable simulate` scales: two processes against one, and memory as a run grows.

    python benchmarks/lab.py [scaling | memory] [--jobs N]

It times the whole command, start-up included, so scaling needs two idle cores.
"""

import argparse
import os
import platform
import subprocess
import sys
import tempfile
import time
from typing import NamedTuple

SCALING = (
    ("sirius", "random,random", 30_000),
    ("cosmoforce", "greedy,random", 3_000),
    ("brikwars", "greedy,greedy", 150),
)
LEAST_GAIN, MOST_GROWTH = 1.8, 1.1
SHORT, LONG = 10_000, 100_000


class Run(NamedTuple):
    seconds: float
    megabytes: float
    """The peak of its largest process."""
    result: bytes


def simulate(game: str, seats: str, games: int, jobs: int, *more: str) -> Run:
    command = f"-m wartable simulate {game} --seats {seats} --games {games} --jobs {jobs}".split()
    with tempfile.TemporaryDirectory() as folder, tempfile.TemporaryFile() as out:
        began = time.perf_counter()
        child = subprocess.Popen(
            [sys.executable, *command, "--seed", "1", "--json", "--fresh", *more],
            stdout=out,
            cwd=folder,
        )
        _, status, usage = os.wait4(child.pid, 0)
        seconds, child.returncode = time.perf_counter() - began, os.waitstatus_to_exitcode(status)
        if child.returncode:
            sys.exit(f"{' '.join(command)} ended with status {child.returncode}.")
        out.seek(0)
        unit = 1 if sys.platform == "darwin" else 1024
        return Run(seconds, usage.ru_maxrss * unit / 1e6, out.read())


def scaling() -> bool:
    passed = True
    for game, seats, games in SCALING:
        one, two = (simulate(game, seats, games, jobs) for jobs in (1, 2))
        gain, same = one.seconds / two.seconds, one.result == two.result
        print(
            f"{game} {seats}, {games:,} games: {one.seconds:.1f} s in one process and "
            f"{two.seconds:.1f} s in two, {gain:.2f} times as fast, with "
            f"{'the same' if same else 'DIFFERENT'} results"
        )
        passed &= same and gain >= LEAST_GAIN
    return passed


def memory(jobs: int) -> bool:
    """With a CSV row for every game, which is the output most likely to pile up."""
    peaks = []
    for games in (SHORT, LONG):
        peaks.append(simulate("sirius", "random,random", games, jobs, "--csv", "g.csv").megabytes)
        print(
            f"sirius random,random, {games:,} games, --jobs {jobs}: {peaks[-1]:.1f} MB", flush=True
        )
    return peaks[1] <= peaks[0] * MOST_GROWTH


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("half", nargs="?", choices=("scaling", "memory"))
    parser.add_argument("--jobs", type=int, default=2, help="for the memory half")
    asked = parser.parse_args()
    print(f"Python {platform.python_version()} on {platform.machine()}, {os.cpu_count()} cores")
    passed = asked.half == "memory" or scaling()
    passed &= asked.half == "scaling" or memory(asked.jobs)
    sys.exit(0 if passed else 1)


if __name__ == "__main__":
    main()
