import csv
from pathlib import Path

import pytest

from wartable import bots
from wartable.cli.sweep import values_in
from wartable.lab import Outcome
from wartable.lab.variants import Contrast, measures_of

RUN = "--seats random,random --seed 1 --jobs 1"


def game(*winners, rounds=1):
    seats = {"seats": ("greedy", "greedy"), "places": (0, 1)}
    return Outcome(number=0, seed=0, **seats, winners=winners, rounds=rounds)


def named(measures):
    return {each["name"]: each for each in measures}


def test_a_difference_is_taken_seed_by_seed():
    contrast = Contrast()
    for rounds in range(1, 101):  # Lengths vary widely, but always by 1 or 3 between the rules.
        after = game(rounds % 10 == 0, rounds=rounds + 1 + 2 * (rounds % 2))
        contrast.add([game(0, rounds=rounds), after])
    changes = {each.name: each.changes[0] for each in measures_of(contrast)}
    # Student's t for 99 degrees is 1.984. The deviations are 1.005 and 0.3015.
    for name, mean, margin in [("Rounds", 2, 0.1994), ("Seat 1 score", -0.1, 0.0598)]:
        figure = changes[name]
        assert (figure.low, figure.high) == pytest.approx((mean - margin, mean + margin), abs=1e-4)
    # No draw in 100 games still leaves room for 3.84 in 103.84.
    assert changes["Draws"].high == pytest.approx(0.037, abs=1e-4)


def test_no_rate_changes_by_more_than_the_whole():
    contrast = Contrast()
    for _ in range(3):
        contrast.add([game(0, rounds=1), game(1, rounds=1)])
    changes = {each.name: each.changes[0] for each in measures_of(contrast)}
    assert (changes["Seat 1 score"].low, changes["Seat 2 score"].high) == (-1, 1)


def test_each_side_of_a_comparison_is_what_simulate_gives(run):
    Path("=short.toml").write_text("[cosmoforce.time]\nround-cap = 1\n")
    command = f"cosmoforce {RUN} --games 20 --json"
    result = run(f"compare {command} =short.toml --csv c.csv --html c.html").json
    draws, rounds = (named(result["measures"])[name] for name in ("Draws", "Rounds"))
    alone = [run(f"simulate {command}{rules}").json for rules in ("", " --rules =short.toml")]
    assert [20 * each["value"] for each in draws["levels"]] == pytest.approx(
        [each["draws"] for each in alone]
    )
    assert rounds["levels"][1]["value"] == 1
    assert rounds["changes"][0]["high"] < 0
    assert {row[0] for row in csv.reader(Path("c.csv").open())} == {  # noqa: SIM115
        "rules",
        "usual rules",
        "'=short.toml",
    }
    assert "Rounds down" in Path("c.html").read_text(encoding="utf-8")


def test_a_sweep_plots_each_value(run):
    command = f"sweep cosmoforce cosmoforce.time.round-cap=1..2 {RUN} --games 10"
    rounds = named(run(f"{command} --json").json["measures"])["Rounds"]["levels"]
    assert rounds[0]["value"] == 1 < rounds[1]["value"] <= 2
    assert run(command).out.count("●") == 2


@pytest.mark.parametrize(
    ("typed", "values"),
    [
        ("8, 2,4,4", "2 4 8"),
        ("10..30:10", "10 20 30"),
        ("0.1..0.3:0.1", "0.1 0.2 0.3"),
        ("1..-1", "-1 0 1"),
    ],
)
def test_values_are_read_as_typed(typed, values):
    assert values_in(typed) == values.split()


def test_a_crash_is_reported_with_its_rules_and_seed(run, monkeypatch):
    monkeypatch.setitem(bots.BOTS, "greedy", lambda *_: 1 / 0)
    result = run("sweep sirius sirius.end.draw=1,2 --games 2 --jobs 1")
    assert result.status == 1
    assert "crashed under 2 (play it with --seed" in result.err
    assert "4 games crashed" in result.err


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("compare sirius a.toml a.toml", "are the same"),
        ("compare sirius a.toml --option sirius.end.draw=5", "--option sets sirius.end.draw"),
        ("compare sirius a.toml a.toml a.toml", "not 3"),
        ("compare sirius missing.toml", "Cannot read missing.toml"),
        ("sweep sirius sirius.end.drow=1,2", "Did you mean 'sirius.end.draw'"),
        ("sweep sirius sirius.end.draw", "KEY=VALUE"),
        ("sweep sirius sirius.end.draw=1", "2 to 25 numbers"),
        ("sweep sirius sirius.end.draw=1..999999999:0.001", "2 to 25 numbers"),
        ("sweep sirius sirius.end.draw=1..5:0", "2 to 25 numbers"),
        ("sweep sirius sirius.end.draw=8..10", "Under 10: sirius.end.draw cannot be"),
    ],
)
def test_bad_input_names_its_cause(run, command, cause):
    Path("a.toml").write_text('"sirius.end.draw" = 3')
    result = run(command)
    assert result.status == 2
    assert cause in result.err
