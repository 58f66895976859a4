"""The Lab page's jobs: their results, their owners and their limits."""

import csv
import multiprocessing
import os
import time
from contextlib import closing

import msgspec
import pytest

from tests.server.driving import Server, accepted, refused
from wartable import lab
from wartable.lab.errands import record_to_watch
from wartable.lab.summary import summarise
from wartable.server.laboratory import job as lab_job
from wartable.server.limits import Limits

JOBS = "/api/lab/jobs"
SIRIUS = {"game": "sirius", "seats": ["greedy", "random"], "seed": 1}
ENDLESS = {**SIRIUS, "seats": ["search", "search"], "games": 10_000}


@pytest.fixture
def serve(tmp_path, request):
    def serve(**limits):
        server = Server(tmp_path, Limits(lab_processes=1, **limits))
        request.addfinalizer(server.close)
        return server

    return serve


def start(server, **order):
    return f"{JOBS}/{accepted(server.http.post(JOBS, json=order))['id']}"


def awaited(server, job):
    while (state := accepted(server.http.get(job)))["state"] == "running":
        time.sleep(0.05)
    return state


def test_a_job_gives_what_simulate_gives_and_any_game_as_a_replay(serve):
    server, match = serve(), lab.Match(game="sirius", bots=("greedy", "random"), seed=1)
    job = start(server, **SIRIUS, precision=0.25)
    tally = lab.simulate(match, 1000, 1, precision=0.25)
    state = awaited(server, job)
    assert (state["state"], state["done"]) == ("finished", 30)
    assert state["rates"][0]["estimates"][0]["value"] == tally.wins[0] / 30
    assert state["heading"].endswith(": Regular and Random")
    assert [it["label"] for it in state["rates"][0]["estimates"][:2]] == ["Regular", "Random"]
    summary = msgspec.json.decode(msgspec.json.encode(summarise(match, tally)))
    assert accepted(server.http.get(f"{job}/files/summary.json")) == summary
    rows = list(csv.DictReader(server.http.get(f"{job}/files/games.csv").text.splitlines()))
    assert [int(row["seed"]) for row in rows] == [match.seed_of(n) for n in range(30)]
    (found,) = accepted(server.http.get(f"{job}/results"))["findings"]
    assert sum(games for _, games in found["lengths"]) == 30
    assert found["endings"]["rows"][0][0] == "Win"
    assert found["outliers"]["rows"][0][2].startswith(("Regular in seat", "Random in seat"))
    outliers = [int(row[0]) for row in found["outliers"]["rows"]]
    assert outliers == [each["game"] for each in summary["outliers"]]

    plain = min(set(range(1, 31)) - set(outliers))
    record = server.http.get(f"{job}/games/{plain}")
    assert record.text == match.replay(plain - 1).dumps()
    *_, watcher = server.seats(server.upload(record.content))
    assert watcher.state()["over"]
    assert "played 30" in refused(server.http.get(f"{job}/games/31"), 404)["message"]
    assert "games.csv" in refused(server.http.get(f"{job}/files/comparison.csv"), 404)["message"]
    refused(server.http.get(f"{job}/files/games.csv?rules=1"), 404)


def test_a_game_is_solved_once_before_any_worker_needs_it(serve, tmp_path, monkeypatch):
    monkeypatch.setenv("WARTABLE_CACHE", str(cache := tmp_path / "cache"))
    tables = []

    class Idle(lab.Runner):
        def run(self, *_, **__):
            tables.extend(cache.glob("*.table"))

    monkeypatch.setattr(lab_job, "Runner", Idle)
    server, small = serve(), {"sirius.ship.power": 1}
    awaited(server, start(server, game="sirius", seats=["perfect", "random"], options=small))
    assert len(tables) == 1


def test_house_rules_are_compared_with_the_usual_ones_on_the_same_seeds(serve):
    server, house = serve(), {"swarm.end.round-limit": 1}
    order = {"game": "swarm", "seats": ["random", "random"], "games": 2, "house_rules": house}
    awaited(server, job := start(server, **order, compare=True))
    results = accepted(server.http.get(f"{job}/results"))
    usual, housed = results["findings"]
    assert (usual["lengths"], housed["lengths"]) == ([[10, 2]], [[1, 2]])
    assert results["comparison"]["measures"]["rows"][-1][:4] == ["Rounds", "10.00", "1.00", "-9.00"]
    data = accepted(server.http.get(f"{job}/files/comparison.json"))
    assert data["rules"] == ["usual rules", "house rules"]
    lost = server.http.post(JOBS, json={**order, "compare": True, "scenario": "first-game"})
    assert "the scenario or the options set swarm.end.round-limit" in refused(lost, 422)["message"]


@pytest.mark.parametrize(
    ("change", "told"),
    [
        ({"seats": ["human", "greedy"]}, "There is no bot 'human'"),
        ({"seats": ["my_bots:Clever", "greedy"]}, "only on the command line"),
        ({"games": 10_001}, "at most 10,000"),
        ({"precision": 0.005}, "at most 10,000"),
        ({"games": 0}, "games"),
        ({"scenario": "table"}, "real table"),
        ({"house_rules": {"sirius.ship.powr": 3}}, "Did you mean"),
        ({"compare": True}, "they change nothing"),
    ],
)
def test_a_job_that_could_not_run_is_refused(serve, change, told):
    server = serve()
    assert told in refused(server.http.post(JOBS, json=SIRIUS | change), 422)["message"]
    assert accepted(server.http.get(JOBS)) == []


def test_a_job_is_its_browser_s_alone_and_only_so_many_run_or_are_kept(serve):
    server = serve(lab_results_per_browser=2, lab_results=3)
    http, first = server.http, start(server, **ENDLESS)
    refused(http.post(JOBS, json=ENDLESS), 429)
    refused(http.get(f"{first}/results"), 409)
    ours = dict(http.cookies)
    http.cookies.clear()
    theirs = start(server, **ENDLESS)
    for method, path in (("GET", ""), ("POST", "/cancel"), ("DELETE", ""), ("GET", "/games/1")):
        refused(http.request(method, first + path), 404)
    http.cookies.clear()
    refused(http.post(JOBS, json=ENDLESS), 503)

    http.cookies.update(ours)
    jobs = [first]
    for _ in range(2):
        assert accepted(http.post(f"{jobs[0]}/cancel"))["state"] == "cancelled"
        jobs.insert(0, start(server, **ENDLESS))
    assert [f"{JOBS}/{each['id']}" for each in accepted(http.get(JOBS))] == jobs[:2]
    assert theirs not in jobs
    assert http.delete(jobs[0]).status_code == 204
    refused(http.get(jobs[0]), 404)
    assert accepted(http.get(f"{jobs[1]}/results"))["findings"][0]["lengths"] == []


def test_a_job_stops_at_the_time_limit(serve):
    server = serve(lab_seconds=60)
    job = start(server, **ENDLESS)
    server.wait(60)
    state = awaited(server, job)
    assert (state["state"], "after 60 seconds" in state["note"]) == ("out of time", True)


@pytest.mark.skipif(not hasattr(os, "getpriority"), reason="Only Unix has priorities.")
def test_workers_have_the_lowest_priority_and_end_with_the_server(tmp_path):
    others = set(multiprocessing.active_children())
    with closing(Server(tmp_path, Limits(lab_processes=1))) as server:
        start(server, **ENDLESS)
        while not (workers := set(multiprocessing.active_children()) - others):
            time.sleep(0.02)
        (worker,) = workers
        for _ in range(3000):
            if (priority := os.getpriority(os.PRIO_PROCESS, worker.pid)) == 19:
                break
            time.sleep(0.02)
        assert priority == 19
    assert not worker.is_alive()


def test_a_host_can_turn_the_lab_off(serve):
    response = serve(lab_jobs=0).http.post(JOBS, json=SIRIUS)
    assert "turned off" in refused(response, 403)["message"]


def test_a_crashed_game_is_watched_and_not_played_on(serve):
    server, match = serve(), lab.Match(game="sirius", bots=("greedy", "random"), seed=1)
    whole = match.item(0)
    answers = msgspec.msgpack.encode(msgspec.msgpack.decode(whole.answers)[:3])
    crashed = msgspec.structs.replace(whole, crash="KeyError: 1", answers=answers)
    *_, watcher = server.seats(server.upload(record_to_watch(match, crashed)))
    assert (watcher.state()["revision"], watcher.screen()["watch_only"]) == (3, True)
