"""The pytest plugin that tries each mutant against the tests that reach it."""

import inspect
import linecache
import re
import signal
from collections import defaultdict
from multiprocessing import get_context
from time import process_time

import pytest
from _pytest.runner import runtestprotocol

HUNG_SECONDS = 20
_KEEPS_RESULTS = re.compile(r"\s*@.*(cache|scope=)")


class Trial:
    def __init__(self, fates, seconds):
        self.fates, self.seconds = fates, seconds
        self.on, self.reached, self.cached = None, set(), set()

    def switch(self, number):
        if number not in self.reached:
            self.reached.add(number)
            if _under_a_cache():
                self.cached.add(number)
        return number == self.on

    def pytest_runtestloop(self, session):
        if session.testsfailed:
            pytest.exit("The tests could not be collected.", 1)
        tests = {test.nodeid: test for test in session.items}
        unsurveyed = {n: fate for n, fate in enumerate(self.fates.all) if fate.queue is None}
        if unsurveyed:
            queues = _forked(lambda: self._survey(session.items))
            if queues is None:
                pytest.exit("The tests crashed with no mutant.", 1)
            for number, fate in unsurveyed.items():
                fate.queue = queues.get(number, [])
                fate.reached |= bool(fate.queue)
                if not fate.queue:
                    print(fate, flush=True)
            self.fates.save()
        for number, fate in enumerate(self.fates.all):
            if fate.queue:
                self.on = number
                chosen = [tests[name] for name in fate.queue if name in tests]
                killer = _forked(lambda chosen=chosen: self._killer(chosen))
                fate.killer, fate.queue = "a hang or a crash" if killer is None else killer, []
                self.fates.save()
                if not fate.killer:
                    print(fate, flush=True)
        return True

    def _survey(self, tests):
        """For each mutant, the names of the tests that reach it: the quickest first."""
        reaching, seconds = defaultdict(list), {}
        for n, test in enumerate(tests):
            self.reached.clear()
            started = process_time()
            if not _passes(test, tests[n + 1 : n + 2]):
                print(f"{test.nodeid} fails with no mutant, and is left out.", flush=True)
                continue
            seconds[test] = process_time() - started
            for number in self.reached:
                reaching[number].append(test)
        for number, found in reaching.items():
            found.sort(key=seconds.get)
            if number in self.cached:
                # A cache hides a line from all but the first test, so its neighbours are tried too.
                files = {test.path for test in found}
                others = {test for test in seconds if test.path in files}.difference(found)
                found += sorted(others, key=seconds.get)
        return {number: [test.nodeid for test in found] for number, found in reaching.items()}

    def _killer(self, tests):
        """The name of the first test to fail, or nothing if none does in the time allowed."""
        for n, test in enumerate(tests):
            signal.setitimer(signal.ITIMER_VIRTUAL, HUNG_SECONDS)
            if not _passes(test, tests[n + 1 : n + 2]):
                return test.nodeid
            if n == 0:  # The first test fills the caches, which is not held against the rest.
                deadline = process_time() + self.seconds
            elif process_time() > deadline:
                break
        return ""


def _under_a_cache():
    frame = inspect.currentframe()
    while frame := frame.f_back:
        code = frame.f_code
        if _KEEPS_RESULTS.match(linecache.getline(code.co_filename, code.co_firstlineno)):
            return True
    return False


def _passes(test, later):
    reports = runtestprotocol(test, log=False, nextitem=next(iter(later), None))
    return not any(report.failed for report in reports)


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
