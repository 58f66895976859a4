import csv
import io
import json
import re
import secrets
import signal
import subprocess
import sys
from base64 import b64decode
from pathlib import Path

import pytest

import wartable
from wartable import bots
from wartable.lab.report import write_csv

SIRIUS = "simulate sirius --seats random,random --jobs 1 --json"
NAME = "=1+1 <script>$x$"
DIES_AFTER_A_SAVE = """
import os
from wartable.cli import main
from wartable.lab import SavedRun

def save(run, done, total, now, save=SavedRun.save):
    if run.done and done > run.done:
        os.kill(os.getpid(), 9)
    save(run, done, total, now=True)

SavedRun.save = save
main()
"""


def rows(path):
    return list(csv.DictReader(Path(path).read_text().splitlines()))


def test_every_output_tells_the_same_story_and_a_name_stays_text(run):
    unit = wartable.new("cosmoforce").setup.seats[0].force["unit"][0]
    ship = {"game": "cosmoforce", "name": NAME, "unit": [unit | {"name": NAME}]}
    Path("ship.json").write_text(json.dumps(ship))
    files = "--html r.html --csv g.csv --summary-csv s.csv --replays odd"
    result = run(
        f"simulate cosmoforce --force ship.json --games 4 --seed 1 --jobs 1 {files} --json"
    )
    summary, games, page = result.json, rows("g.csv"), Path("r.html").read_text()
    assert [game["seat_1_name"] for game in games] == [f"'{NAME}"] * 4
    assert sum(game["seat_2_score"] == "1.0" for game in games) == summary["seat_wins"][1]
    dealt = [it for it in rows("s.csv") if (it["table"], it["measure"]) == ("weapons", "dealt")]
    assert sum(float(it["value"]) for it in dealt) == sum(float(it["damage"]) for it in games)
    assert ("<script" in page, "&lt;script&gt;$x$" in page, "#0101" in page) == (False, True, False)
    assert page.count("<svg") >= 3
    assert not re.search(r"https?:", page)
    first = summary["outliers"][0]
    watched = run(f"replay {summary['replays'][0]} --verify --json").json
    assert (watched["winners"], watched["decisions"]) == (first["winners"], first["decisions"])
    linked = re.search(r"base64,([^\"]+)", page)[1]
    assert b64decode(linked) == Path(summary["replays"][0]).read_bytes()


@pytest.mark.parametrize(
    "name", ["=A1", "+1", "-1", "@SUM(A1)", " \t=A1", "\r=A1", "＝A1", "a;=A1"]
)
def test_no_name_becomes_a_formula(name):
    write_csv(out := io.StringIO(), [name, "n"], [[name, -1.5]])
    head, row = csv.reader(io.StringIO(out.getvalue()))
    assert (head[0], row[1]) == (row[0], "-1.5")
    assert row[0].split(";")[-1].startswith("'")


def test_precision_stops_at_the_first_pair_of_games_that_has_it(run):
    result = run(f"{SIRIUS} --seed 1 --precision 15%").json
    assert (result["games"] % 2, result["margin"] <= 0.15) == (0, True)
    assert run(f"{SIRIUS} --seed 1 --games {result['games'] - 2}").json["margin"] > 0.15
    table = run("simulate sirius --seed 1 --jobs 1 --games 2 --precision 0.01").out
    assert "short of the 1.00% asked for" in table
    assert "wartable simulate sirius --seats greedy,random --seed 1 --replay N" in table


def test_any_game_opens_as_a_replay_and_replaces_no_other_file(run):
    run(f"{SIRIUS} --seed 1 --games 3 --csv g.csv")
    Path("game-3.json").write_text("mine")
    assert run(f"{SIRIUS} --seed 1 --replay 3").json == {"replays": ["game-3.json"]}
    assert run("replay game-3.json --json").json["decisions"] == int(rows("g.csv")[2]["decisions"])
    assert Path("game-3-old.json").read_text() == "mine"


def test_games_against_the_clock_replay_from_their_answers(run, monkeypatch):
    def fickle(game, seat, rng):
        return game.decision_for(seat).sample(secrets.SystemRandom())

    monkeypatch.setitem(bots.BOTS, "random", fickle)
    result = run(f"{SIRIUS} --think 1 --games 3 --state run --replays odd --csv g.csv").json
    for outlier, path in zip(result["outliers"], result["replays"], strict=True):
        assert run(f"replay {path} --json").json["decisions"] == outlier["decisions"]
    assert run(f"{SIRIUS} --think 1 --state run --replay 2").err == ""
    assert Path("game-2.json").read_text() == Path("odd/game-2.json").read_text()
    assert "may go another way" in run(f"{SIRIUS} --think 1 --seed 1 --replay 1").err


def test_a_named_state_is_taken_further_but_only_by_its_own_match(run):
    seed = run(f"{SIRIUS} --games 2 --state run").json["seed"]
    more = run(f"{SIRIUS} --games 5 --state run")
    assert "Resuming after 2 games" in more.err
    assert more.json == run(f"{SIRIUS} --games 5 --seed {seed}").json
    assert "a different run" in run(f"{SIRIUS} --state run --scenario broadsides").err
    assert f"from seed {seed}, not -1" in run(f"{SIRIUS} --state run --seed -1").err


def test_a_crashed_game_replays_up_to_its_fault(run, monkeypatch):
    def brittle(game, seat, rng):
        return game.decision_for(seat).sample(rng) if game.round < 2 else 1 / 0

    monkeypatch.setitem(bots.BOTS, "random", brittle)
    result = run(f"{SIRIUS} --seed 1 --games 1 --replays odd --csv g.csv --html r.html")
    assert (result.status, result.json["outliers"][0]["why"]) == (1, ["Crashed"])
    assert rows("g.csv")[0]["crash"] in Path("r.html").read_text()
    watched = run("replay odd/game-1.json --json").json
    assert (watched["over"], watched["decisions"] > 0) == (False, True)


def test_a_run_that_is_killed_leaves_no_workers_and_resumes(run):
    command = "simulate sirius --seats random,random --games 60 --json --csv g.csv"
    program = [sys.executable, "-c", DIES_AFTER_A_SAVE, *command.split(), "--jobs", "2"]
    # Every worker holds the pipes, so they close only when all are gone.
    assert subprocess.run(program, capture_output=True, timeout=120).returncode == -signal.SIGKILL
    resumed, games = run(f"{command} --jobs 1"), rows("g.csv")
    assert "Resuming after" in resumed.err
    assert not list(Path("data/wartable/runs").iterdir())
    whole = run(f"{command} --jobs 1 --seed {resumed.json['seed']}")
    assert (whole.json, rows("g.csv"), len(games)) == (resumed.json, games, 60)


@pytest.mark.parametrize(
    ("flags", "said"),
    [
        ("--precision 0", "--precision cannot be"),
        ("--precision nan", "--precision cannot be"),
        ("--precision 2", "as 2% or 0.02"),
        ("--html nowhere/r.html", "Cannot save to"),
        ("--csv out --html out", "two different outputs"),
        ("--replay 3", "needs the --seed"),
        ("--scheduler=", "needs an address"),
    ],
)
def test_bad_input_is_refused_before_any_game(run, flags, said):
    result = run(f"simulate sirius --games 10000000 {flags}")
    assert (result.status, said in result.err, result.err.count("\n")) == (2, True, 1)
