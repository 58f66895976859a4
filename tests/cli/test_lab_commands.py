"""What the commands that play many games share: states, scenarios, bots and crashes."""

import pytest

from wartable import bots
from wartable.lab import SavedRun

COMMANDS = {
    "simulate": "simulate sirius --seats random,random",
    "ladder": "ladder sirius --bots random,greedy",
    "compare": "compare sirius short.toml --seats random,random",
    "sweep": "sweep sirius sirius.end.draw=1,2 --seats random,random",
}
QUICK = "--option sirius.ship.power=1 --jobs 1 --json"


@pytest.fixture(params=COMMANDS)
def command(request, tmp_path):
    (tmp_path / "short.toml").write_text('"sirius.end.draw" = 1')
    return f"{COMMANDS[request.param]} {QUICK}"


def test_a_state_goes_on_with_or_without_its_seed_and_refuses_any_other_run(run, command):
    seed = run(f"{command} --games 1 --state run").json["seed"]
    assert "Resuming" in run(f"{command} --games 2 --state run --seed {seed}").err
    other_job = command.replace("power=1", "power=2")
    for wrong, cause in (
        (f"{command} --seed -1", f"from seed {seed}, not -1"),
        (other_job, "a different run"),
        (f"{command} --fresh --option sirius.ship.powr=1", "Did you mean"),
    ):
        refusal = run(f"{wrong} --games 3 --state run")
        assert refusal.status == 2
        assert cause in refusal.err
    more = run(f"{command} --games 3 --state run")
    assert "Resuming after 2" in more.err
    assert more.json == run(f"{command} --games 3 --seed {seed}").json


def test_a_stopped_run_does_not_bar_a_shorter_one(run, command, monkeypatch):
    with monkeypatch.context() as kept:
        kept.setattr(SavedRun, "discard", SavedRun.close)  # As a kill would leave it.
        assert run(f"{command} --games 2 --seed 1").status == 0
    assert run(f"{command} --games 1 --seed 1").status == 0


def test_a_ladder_refuses_a_scenario_that_is_not_for_two(run):
    refusal = run("ladder cosmoforce --bots random,greedy --scenario squadrons --jobs 1")
    assert refusal.status == 2
    assert "'squadrons' is for 4" in refusal.err


def test_a_real_table_comes_with_a_warning(run):
    result = run("simulate sirius --scenario table --games 1 --seed 1 --jobs 1")
    assert result.status == 0
    assert "cannot see a real table" in result.err


def test_a_crash_whose_message_is_not_whole_text_is_still_counted(run, monkeypatch):
    def stumble(*_):
        raise ValueError("caf\udce9")

    monkeypatch.setitem(bots.BOTS, "greedy", stumble)
    result = run("simulate sirius --games 1 --jobs 1 --json")
    assert (result.status, result.json["crashes"][0]["error"]) == (1, "ValueError: caf?")


def test_a_bot_whose_module_exits_is_refused(run, tmp_path, monkeypatch):
    monkeypatch.syspath_prepend(tmp_path)
    (tmp_path / "quitter.py").write_text("raise SystemExit")
    refusal = run("simulate sirius --seats quitter:Bot,random")
    assert refusal.status == 2
    assert "could not be loaded. SystemExit" in refusal.err


def test_too_many_nodes_are_refused(run):
    assert run(f"simulate sirius --nodes {10**400}").status == 2
