"""A real Dask scheduler and two worker processes, all on the loopback interface."""

import os
import socket
import subprocess
import sys
from pathlib import Path

import pytest

from tests.lab.jobs import Numbers, Sum, plain_sum
from wartable.engine import BadInput
from wartable.lab import Match, Runner, simulate
from wartable.lab.running import cluster

distributed = pytest.importorskip("distributed")


@pytest.fixture
def scheduler():
    with distributed.LocalCluster(
        n_workers=0, host="127.0.0.1", protocol="tcp", dashboard_address="127.0.0.1:0"
    ) as local:
        yield local.scheduler_address


@pytest.fixture
def workers(scheduler, tmp_path):
    command = [sys.executable, "-m", "distributed.cli.dask_worker", scheduler, "--no-nanny"]
    command += ["--host", "127.0.0.1", "--nthreads", "1", "--no-dashboard"]
    command += ["--dashboard-address", "127.0.0.1:0", "--local-directory", str(tmp_path)]
    paths = [str(Path(__file__).parents[2]), *filter(None, [os.environ.get("PYTHONPATH")])]
    settings = os.environ | {"PYTHONPATH": os.pathsep.join(paths)}
    started = [subprocess.Popen(command, env=settings, stderr=subprocess.DEVNULL) for _ in "12"]
    yield started
    for worker in started:
        worker.kill()
        worker.wait()


def test_a_cluster_gives_the_same_results_though_a_worker_is_killed(scheduler, workers, tmp_path):
    with distributed.Client(scheduler, set_as_default=False) as client:
        client.wait_for_workers(2, timeout=120)
    runner = Runner(scheduler=scheduler)
    job = Numbers({40: "kill once"}, str(tmp_path / "killed"), pause=0.002)
    assert runner.run(job, 150, Sum()) == plain_sum(150)
    assert [worker.poll() for worker in workers].count(None) == 1
    match = Match(game="sirius", bots=("random", "random"), seed=1)
    there = simulate(match, 1000, runner, precision=0.15)
    assert there == simulate(match, 1000, 1, precision=0.15)
    assert (there.games < 100, there.crashes) == (True, [])


def test_a_cluster_with_no_workers_is_given_up(scheduler, monkeypatch):
    monkeypatch.setattr(cluster, "WORKERLESS_SECONDS", -1)
    with pytest.raises(BadInput, match="has no workers"):
        Runner(scheduler=scheduler).run(Numbers(), 5, Sum())


@pytest.mark.parametrize("listening", [False, True])
def test_a_scheduler_that_cannot_be_reached_gets_one_line(listening, monkeypatch):
    monkeypatch.setattr(cluster, "CONNECT_SECONDS", 0.2)
    with socket.socket() as unheard:
        unheard.bind(("127.0.0.1", 0))
        if listening:
            unheard.listen()
        address = f"tcp://127.0.0.1:{unheard.getsockname()[1]}"
        with pytest.raises(BadInput, match=rf"^No Dask scheduler answers at '{address}'\.$"):
            Runner(scheduler=address).run(Numbers(), 5, Sum())


@pytest.mark.parametrize("address", ["bogus://127.0.0.1:1", "127.0.0.1", "127.0.0.1:99999"])
def test_what_is_no_address_is_refused(address):
    with pytest.raises(BadInput, match="is not an address"):
        Runner(scheduler=address).run(Numbers(), 5, Sum())


def test_a_missing_extra_is_named(monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    with pytest.raises(BadInput, match=r"wartable\[cluster\]"):
        Runner(scheduler="unused").run(Numbers(), 5, Sum())
