"""`wartable balance` and `wartable optimize`."""

import csv
import re
from pathlib import Path

import pytest

from wartable import bots
from wartable.lab import SavedRun
from wartable.lab.balance import survey

QUICK = "--seed 1 --seats random --option cosmoforce.time.round-cap=3"
BALANCE = f"balance cosmoforce {QUICK}"
OPTIMIZE = f"optimize cosmoforce {QUICK} --against torch --against hunter --games 40"


def rows_of(name):
    with Path(name).open(newline="", encoding="utf-8") as file:
        return list(csv.DictReader(file))


def test_a_survey_is_the_same_extended_or_in_two_processes(run, monkeypatch):
    monkeypatch.setattr(survey, "FIRST_STAGE", 12)
    whole = run(f"{BALANCE} --games 30 --jobs 2 --json").json
    run(f"{BALANCE} --games 14 --jobs 1 --state run")
    more = run(f"{BALANCE} --games 30 --jobs 1 --state run --json --csv w.csv --html w.html")
    assert "Resuming after 14 games" in more.err
    assert more.json == whole
    assert (whole["measure"], whole["check"]["games"]) == ("Elo points", 6)
    assert [float(row["worth"]) for row in rows_of("w.csv")] == [
        it["worth"] for it in whole["parts"]
    ]
    assert "Predictions" in Path("w.html").read_text("utf-8")
    assert "On 6 unseen games" in run(f"{BALANCE} --games 30 --state run").out


@pytest.mark.parametrize("command", ["balance cosmoforce", "optimize cosmoforce --against torch"])
def test_a_state_takes_the_seed_that_its_run_drew_and_no_other(run, command):
    command += " --games 2 --jobs 1 --state run --json"
    first = run(command).json
    assert run(f"{command} --seed {first['seed']}").json == first
    assert "holds a run from seed" in run(f"{command} --seed {first['seed'] + 1}").err


def test_a_search_that_is_stopped_goes_on_to_the_same_result(run, monkeypatch):
    whole, save = run(f"{OPTIMIZE} --jobs 1 --json").json, SavedRun.save

    def stopping(saved, done, total, now):
        save(saved, done, total, now=True)
        if done:
            monkeypatch.setattr(SavedRun, "save", save)
            raise KeyboardInterrupt

    monkeypatch.setattr(SavedRun, "save", stopping)
    assert run(f"{OPTIMIZE} --jobs 1 --json").status == 130
    again = run(f"{OPTIMIZE} --jobs 1 --json")
    assert "Resuming after" in again.err
    assert again.json == whole


def test_the_best_force_is_a_file_that_check_accepts(run):
    more = "--option cosmoforce.build.slots=14 --budget 12 --output best.toml --csv best.csv"
    found = run(f"{OPTIMIZE} --jobs 1 {more} --html best.html --json").json
    best, verdict = found["forces"][0], run("check best.toml --json")
    assert verdict.status == 0
    assert verdict.json["cost"] == best["cost"] <= 12
    assert best["force"]["options"] == {"cosmoforce.build.slots": 14}
    assert [row["against"] for row in rows_of("best.csv")][:3] == ["", "torch", "hunter"]
    assert "By opponent" in Path("best.html").read_text("utf-8")
    assert found["games"] == 40


def test_a_crash_is_counted_and_can_be_played_again(run, monkeypatch):
    monkeypatch.setitem(bots.BOTS, "greedy", lambda *_: 1 / 0)
    result = run("balance cosmoforce --games 4 --seed 1 --jobs 1 --json --crashes lost")
    assert (result.status, len(result.json["crashes"]), result.json["parts"]) == (1, 4, [])
    flags = re.search(r"Game 2 crashed \(play it with (.*?)\)", result.err)[1]
    flags += " --force lost/game-2-seat-1.toml --force lost/game-2-seat-2.toml"
    assert str(result.json["crashes"][1]["seed"]) in flags
    assert "ZeroDivisionError" in run(f"play cosmoforce {flags}").err
    result = run("optimize cosmoforce --against torch --games 8 --seed 1 --jobs 1")
    assert result.status == 1
    assert "8 games crashed" in result.err


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("balance sirius", "played without forces"),
        ("optimize sirius", "played without forces"),
        ("balance swarm --seats greedy,greedy,greedy", "two at a time"),
        ("balance brikspace --scenario first-game --seed 1", "The scenario places 2 ships"),
        ("optimize brikspace --scenario alliances", "is for 4"),
        ("balance swarm --csv nowhere/w.csv", "nowhere"),
        ("optimize cosmoforce --against torhc", "torch"),
        ("optimize cosmoforce --against torch --against torch", "more than once"),
        ("optimize swarm --against default --option swarm.setup.points=5", "default is not legal"),
        ("optimize cosmoforce --option cosmoforce.build.slots=2", "--against"),
        ("optimize brikspace --budget 2", "within a budget of 2"),
    ],
)
def test_bad_input_names_its_cause(run, command, cause):
    result = run(f"{command} --games 2 --jobs 1")
    assert result.status == 2
    assert cause in result.err
