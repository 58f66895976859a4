import argparse
import builtins
import os
import signal
import sys
from collections import defaultdict
from importlib.machinery import SourceFileLoader
from multiprocessing import get_context
from pathlib import Path
from random import Random
from time import process_time

import pytest
from _pytest.runner import runtestprotocol

from tools.mutation.mutants import SWITCH, described, mutants_in, planted

ROOT = Path(__file__).resolve().parents[2]
MOST_SECONDS = 4
"""Of tests for one mutant. One that lasts so long has survived, so the score errs low."""
HUNG_SECONDS = 20
NOT_RULE_TESTS = "not (greedy or strategy or solver)"


class Trial:
    """A pytest plugin that runs the tests once as they are, and then for each mutant."""

    def __init__(self, mutants):
        self.mutants, self.killed = mutants, []
        self.on, self.reached = None, set()

    def switch(self, number):
        self.reached.add(number)
        return number == self.on

    def pytest_runtestloop(self, session):
        tests = session.items
        reaching = _forked(lambda: self._survey(tests))
        if reaching is None:
            pytest.exit("The tests must pass first.", 1)
        for number, mutant in enumerate(self.mutants):
            self.on = number
            # A cache hides a line from all but the first test, so its neighbours are tried too.
            first = reaching.get(number, [])
            files = {tests[n].path for n in first}
            more = [n for n, test in enumerate(tests) if test.path in files and n not in first]
            chosen = [tests[n] for n in (*first, *more)]
            if first and _forked(lambda chosen=chosen: _survives(chosen)) is not True:
                self.killed.append(mutant)
            else:
                where = f"{mutant.path.relative_to(ROOT)}:{mutant.line}"
                print(
                    f"{'Survived' if first else 'Unreached'} {where}: {mutant.change}", flush=True
                )
        return True

    def _survey(self, tests):
        """For each mutant, the tests that reach it: the quickest first."""
        reaching, seconds = defaultdict(list), {}
        for n, test in enumerate(tests):
            self.reached.clear()
            started = process_time()
            if not _passes(test, tests[n + 1 : n + 2]):
                sys.exit(f"{test.nodeid} fails with no mutant.")
            seconds[n] = process_time() - started
            for number in self.reached:
                reaching[number].append(n)
        return {number: sorted(found, key=seconds.get) for number, found in reaching.items()}


def _passes(test, later):
    reports = runtestprotocol(test, log=False, nextitem=next(iter(later), None))
    return not any(report.failed for report in reports)


def _survives(tests):
    for n, test in enumerate(tests):
        signal.setitimer(signal.ITIMER_VIRTUAL, HUNG_SECONDS)
        if not _passes(test, tests[n + 1 : n + 2]):
            return False
        if process_time() > MOST_SECONDS:
            break
    return True


def _forked(work):
    """What the work returns in a process of its own, or None if that process dies."""
    receiver, sender = (forking := get_context("fork")).Pipe(duplex=False)
    child = forking.Process(target=lambda: sender.send(work()))
    child.start()
    sender.close()
    try:
        return receiver.recv()
    except EOFError:
        return None
    finally:
        child.join()


def _plant(mutants):
    numbers, usual = defaultdict(dict), SourceFileLoader.get_code
    for number, mutant in enumerate(mutants):
        numbers[mutant.path][mutant.place] = number

    def get_code(loader, name):
        path = Path(loader.path)
        if path not in numbers:
            return usual(loader, name)
        return compile(planted(path.read_bytes(), numbers[path]), path, "exec")

    SourceFileLoader.get_code = get_code


def main():
    parser = argparse.ArgumentParser(prog="python -m tools.mutation")
    parser.add_argument("game")
    parser.add_argument("--mutants", type=int, default=100)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--within", default="", help="only the modules whose path has this text")
    asked = parser.parse_args()
    folder = ROOT / "src/wartable/games" / asked.game
    sites = [
        each for each in mutants_in(folder) if asked.within in str(each[0].relative_to(folder))
    ]
    sample = Random(asked.seed).sample(sites, min(asked.mutants, len(sites)))
    trial = Trial(sorted(described(*each) for each in sample))
    setattr(builtins, SWITCH, trial.switch)
    _plant(trial.mutants)
    os.chdir(ROOT)
    if pytest.main([f"tests/{asked.game}", "-qq", "--tb=no", "-k", NOT_RULE_TESTS], [trial]):
        sys.exit("The tests could not be run.")
    from wartable.lab import interval  # Only now, since the games must be imported with mutants.

    killed, (low, high) = len(trial.killed), interval(len(trial.killed), len(sample))
    print(f"{asked.game}: {killed} of {len(sample)} mutants died, out of {len(sites):,} possible.")
    print(f"That is {killed / len(sample):.0%} (95% interval {low:.0%} to {high:.0%}).")


if __name__ == "__main__":
    main()
