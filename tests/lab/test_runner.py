import multiprocessing
import sqlite3
import time
from contextlib import closing
from operator import itemgetter

import pytest

from tests.lab.jobs import Numbers, Sum, plain_sum, value
from wartable.engine import BadInput
from wartable.lab import Cancelled, Runner, SavedRun, pulse
from wartable.lab.running import runner


@pytest.mark.parametrize("jobs", [1, 3])
def test_items_are_added_in_order_and_a_run_stops_at_the_same_one(jobs):
    job = Numbers(pause=0.001)
    assert Runner(jobs).run(job, 60, Sum()) == plain_sum(60)
    stopped = Runner(jobs).run(job, 10**7, Sum(), enough=lambda total: len(total.order) == 37)
    assert stopped == plain_sum(37)
    assert not multiprocessing.active_children()


def test_a_killed_worker_changes_nothing(tmp_path):
    job = Numbers({30: "kill once"}, str(tmp_path / "killed"))
    assert Runner(2).run(job, 200, Sum()) == plain_sum(200)
    assert (tmp_path / "killed").exists()


def test_an_item_that_kills_every_worker_is_the_only_one_to_fail():
    total = Runner(2).run(Numbers({30: "kill"}), 100, Sum())
    assert (total.order, total.errors) == (list(range(100)), {30: "Its worker died"})


@pytest.mark.parametrize("jobs", [1, 2])
def test_items_that_raise_or_hang_are_counted(jobs):
    job = Numbers({3: "raise", 5: "spin", 6: "sleep"})
    total = Runner(jobs, patience=0.45).run(job, 9, Sum())
    hung = "Hung: no progress in 0.45 seconds"
    assert total.errors == {3: "ValueError: no such luck", 5: hung, 6: hung}
    assert total.order == list(range(9))


def test_a_pulse_buys_time():
    class Slow(Numbers):
        def item(self, number):
            pulse(grace=60)
            time.sleep(0.5)
            return super().item(number)

    assert Runner(patience=0.25).one(Slow(), 4) == (4, value(4))


def test_dealing_waits_for_a_slow_chunk_instead_of_piling_up_results():
    class Workers:
        size = 2

        def __init__(self):
            self.out, self.dealt = [], 0

        def submit(self, numbers):
            self.out.append(numbers)
            self.dealt += len(numbers)

        def collect(self, timeout):
            ended, self.out = self.out[1:], self.out[:1]
            return [(numbers, list(numbers), 1.0) for numbers in ended]

    dealer = runner._Dealer(Numbers(), workers := Workers(), range(10**6))
    assert not any(dealer.next_items() for _ in range(1000))
    assert workers.dealt < 100


def test_a_cancelled_run_resumes_to_the_same_total_with_every_row_once(tmp_path):
    job, path, seen = Numbers(), tmp_path / "run", []
    with closing(SavedRun(path, job, row=itemgetter(0), note="first")) as saved:
        with pytest.raises(Cancelled):
            Runner(1).run(
                job, 90, Sum(), progress=seen.append, cancel=lambda: any(seen), saved=saved
            )
        saved.keep(80, (-1, 0))  # As if a crash came before the next save.
    with closing(SavedRun(path, job, row=itemgetter(0), note="second")) as saved:
        assert (saved.note, saved.done) == ("first", seen[-1])
        assert 0 < saved.done < 90
        assert Runner(2).run(job, 90, Sum(), saved=saved) == plain_sum(90)
        assert list(saved.rows(int)) == list(range(90))


def test_a_state_is_refused_to_another_job_another_run_and_a_smaller_count(tmp_path):
    path = tmp_path / "run"
    with closing(SavedRun(path, Numbers())) as saved:
        Runner(1).run(Numbers(), 5, Sum(), saved=saved)
        with pytest.raises(BadInput, match="in use"):
            SavedRun(path, Numbers())
        with pytest.raises(BadInput, match="already holds 5"):
            Runner(1).run(Numbers(), 4, Sum(), saved=saved)
    with pytest.raises(BadInput, match="a different run"):
        SavedRun(path, Numbers(pause=1))
    with closing(SavedRun(path, Numbers(pause=1), fresh=True)) as saved:
        assert saved.done == 0


def test_a_file_that_is_no_state_is_left_as_it_was(tmp_path):
    (tmp_path / "notes").write_text("my notes\n" * 100)
    with closing(sqlite3.connect(tmp_path / "games")) as other:
        other.execute("CREATE TABLE run (name)")
    for path in tmp_path / "notes", tmp_path / "games":
        before = path.read_bytes()
        with pytest.raises(BadInput, match="not the saved state"):
            SavedRun(path, Numbers(), fresh=True)
        assert path.read_bytes() == before
