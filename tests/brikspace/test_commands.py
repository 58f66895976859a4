"""`wartable check` and `wartable odds`, as other programs see them."""

import json
import sys

import pytest

from wartable.cli import main

RESOLUTE = """
game = "brikspace"
name = "Third Fleet"
options = { "brikspace.wreck.enabled" = true }

[[unit]]
name = "Resolute"
type = "cruiser"
count = 1
traits = ["fast", "fragile"]
gear = ["heavy laser", "ecm", { name = "light missile", mount = "front", count = 2 }]
"""
ESCORTS = """
[[unit]]
type = "Frigate"
count = 2
gear = [{ name = "Gauss-Cannon", mount = "180 Left" }]
"""


@pytest.fixture
def run(monkeypatch, capsys, tmp_path):
    """Gives the exit status, and the JSON printed or else the error."""

    def run(command, force=""):
        (tmp_path / "fleet.toml").write_text(force, encoding="utf-8")
        monkeypatch.chdir(tmp_path)
        monkeypatch.setattr(sys, "argv", ["wartable", *command.split(), "--json"])
        with pytest.raises(SystemExit) as stop:
            main()
        out, err = capsys.readouterr()
        return stop.value.code, json.loads(out) if out else err

    return run


def test_a_legal_fleet_costs_its_number_of_ships(run):
    status, verdict = run("check fleet.toml", RESOLUTE + ESCORTS)
    assert (status, verdict["legal"], verdict["cost"], verdict["problems"]) == (0, True, 3, [])


@pytest.mark.rule("brikspace.setup.fleet-size")
def test_one_ship_is_no_fleet_unless_an_option_lowers_the_minimum(run):
    status, verdict = run("check fleet.toml", RESOLUTE)
    assert (status, verdict["legal"], verdict["cost"]) == (1, False, 1)
    assert [each["rule"] for each in verdict["problems"]] == ["brikspace.setup.fleet-size"]
    assert run("check fleet.toml --option brikspace.setup.fleet-size.least=1", RESOLUTE)[0] == 0
    lowered = RESOLUTE.replace('wreck.enabled" = true', 'setup.fleet-size.least" = 1')
    assert run("check fleet.toml", lowered)[0] == 0


def test_every_problem_comes_with_its_rule_and_its_ship(run):
    spoiled = RESOLUTE.replace("fragile", "slow").replace("count = 2", "count = 4")
    status, verdict = run("check fleet.toml", spoiled + ESCORTS)
    rules = {each["rule"] for each in verdict["problems"]}
    assert (status, rules) == (1, {"brikspace.design.trait-row", "brikspace.design.slots"})
    assert all("Resolute" in each["message"] for each in verdict["problems"])


def test_an_unknown_name_is_bad_input(run):
    status, error = run("check fleet.toml", RESOLUTE.replace("heavy laser", "heavy lazer"))
    assert status == 2
    assert all(word in error for word in ("fleet.toml", "lazer", "laser"))


def test_odds(run):
    status, odds = run("odds brikspace weapon=heavy-laser attacker=cruiser target=frigate")
    assert (status, odds["hit"], odds["mean_damage"]) == pytest.approx((0, 1 / 3, 11 / 36))
    status, error = run("odds brikspace weapon=heavy-laser attacker=cruiser")
    assert (status, "target" in error) == (2, True)
