"""The commands that ask nothing, and bad input to all of them."""

import json
from pathlib import Path

import pytest

from wartable.cli import games
from wartable.server import logs, serving, tuning

ELEVEN = 'game = "cosmoforce"\n{}\n[[unit]]\ntype = "cruiser"\ngear = [{{name="armor", count=11}}]'
BOTS = "play sirius --seats random,random --seed 3 --save game.json"


def test_games_lists_each_scenario(run):
    listed = {each["id"]: each for each in run("games --json").json}
    assert listed["sirius"]["name"] == "Battlespace Sirius"
    assert {"duel", "random"} <= set(listed["cosmoforce"]["scenarios"])
    assert "sample-cruiser" in run("games").out


def test_rules_are_listed_and_searched(run):
    assert all(each["id"].startswith("sirius.") for each in run("rules sirius --json").json)
    assert [each["id"] for each in run("rules sirius fire.cost --json").json] == [
        "sirius.fire.cost"
    ]
    assert "cosmoforce.time.minutes=10" in run("rules cosmoforce --options").out
    nothing = run("rules sirius zebra --json")
    assert (nothing.status, nothing.json) == (1, [])


def test_odds(run):
    # Each of three dice reaches Shield 4 half the time.
    odds = run("odds sirius weapons=3 Shield=4 --json").json
    assert (odds["hit"], odds["mean_damage"]) == pytest.approx((7 / 8, 1.5))
    assert "37.5%" in run("odds sirius weapons=3 shield=4").out
    assert "shield" in run("odds sirius").out
    assert "Chance" in run("odds sirius weapons=1 shield=2").out
    assert "Chance" not in run("odds sirius weapons=1 shield=0").out


def test_serve_passes_on_its_settings(run, monkeypatch):
    calls = []
    monkeypatch.setattr(serving, "serve", lambda **settings: calls.append(settings))
    monkeypatch.setattr(tuning, "tune", lambda: None)  # These two would outlast the test.
    monkeypatch.setattr(logs, "configure", lambda level: None)
    run("serve --port 9 --data here --no-browser --turn-webhook http://127.0.0.1:9/turn")
    wanted = {"host": "127.0.0.1", "port": 9, "data": Path("here"), "open_browser": False}
    wanted |= {"turn_webhook": "http://127.0.0.1:9/turn", "lan": False, "rate_limits": None}
    (given,) = calls
    assert {key: given[key] for key in wanted} == wanted


@pytest.mark.parametrize(
    ("own", "flags", "status"),
    [
        ("", "", 1),
        ("", "--rules house.toml", 0),
        ("", "--option cosmoforce.build.slots=11", 0),
        ("options.cosmoforce.build.slots = 11", "", 0),
        ("options.cosmoforce.build.slots = 10", "--rules house.toml", 1),
        ("options.cosmoforce.build.slots = 11", "--option cosmoforce.build.slots=10", 1),
    ],
)
def test_check_judges_under_house_rules_then_the_file_then_options(run, own, flags, status):
    Path("ship.toml").write_text(ELEVEN.format(own))
    Path("house.toml").write_text("[cosmoforce.build]\nslots = 12")
    checked = run(f"check ship.toml --json {flags}")
    assert (checked.status, checked.json["legal"], checked.json["cost"]) == (status, not status, 11)
    assert [each["rule"] for each in checked.json["problems"]] == [
        "cosmoforce.build.slots"
    ] * status
    assert ("not legal" in run(f"check ship.toml {flags}").out) == bool(status)


def test_play_takes_forces_and_a_scenario_file(run):
    shown = run("play cosmoforce --force sample-fighter --force carrier --force hunter").out
    assert (shown.count("(human)"), shown.count("(greedy)")) == (1, 2)
    shown = run("play cosmoforce --scenario squadrons --force hunter --force torch").out
    assert shown.count("(greedy)") == 3
    Path("mine.toml").write_text('Name = "Grudge"\nSeats = ["Ann", "Bob"]\nguide.maneuver = "Run."')
    shown = run("play sirius --scenario mine.toml --seats human,human").out
    for expected in ("Grudge", "Bob (human)", "Tip: Run."):
        assert expected in shown


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("play sirus", "Did you mean 'sirius'?"),
        ("play sirius --seats human,gready", "Did you mean 'greedy'?"),
        ("play sirius --scenario dual", "Did you mean 'duel'?"),
        ("play sirius --seats human", "2 players"),
        ("play sirius --save no/such/folder.json", "Cannot save"),
        ("play sirius --save .", "not an ordinary file"),
        ("play sirius --real-dice --seed 1", "real dice"),
        ("play cosmoforce --option cosmoforce.time.minuts=3", "'cosmoforce.time.minutes'?"),
        ("play cosmoforce --option minutes", "KEY=VALUE"),
        ("play cosmoforce --force carier", "Did you mean 'carrier'?"),
        ("play cosmoforce --force ship.toml", "cosmoforce.build.slots"),
        ("play cosmoforce --rules ship.toml", "ship.toml: There is no cosmoforce option"),
        ("check typo.toml", "Did you mean 'armor'?"),
        ("check absent.toml", "Cannot read absent.toml"),
        ("odds sirius wepons=1 shield=2", "Did you mean 'weapons'?"),
        ("odds sirius", "weapons="),
        ("simulate sirius --seats human,greedy", "no bot 'human'"),
        ("simulate cosmoforce --force ship.toml", "not legal"),
        ("simulate sirius --games 0", "--games"),
        ("resume ship.toml", "not a wartable record"),
    ],
)
def test_bad_input_is_status_2_with_its_cause(run, command, cause):
    Path("ship.toml").write_text(ELEVEN.format(""))
    Path("typo.toml").write_text(ELEVEN.format("").replace("armor", "armr"))
    refused = run(f"{command} --json")
    assert (refused.status, refused.out) == (2, "")
    assert cause in refused.err


@pytest.mark.parametrize("command", ["resume", "replay"])
@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda text: text[:500], "truncated"),
        (lambda text: "{}", "not a wartable record"),
        (lambda text: text.replace('"version":1', '"version":99'), "later wartable"),
    ],
)
def test_a_bad_record_is_refused_and_left_alone(run, command, spoil, cause):
    run(BOTS)
    Path("game.json").write_text(spoilt := spoil(Path("game.json").read_text()))
    refused = run(f"{command} game.json")
    assert refused.status == 2
    assert cause in refused.err
    assert Path("game.json").read_text() == spoilt


def test_an_altered_record_can_be_watched_but_fails_verification(run):
    run(BOTS)
    record = json.loads(Path("game.json").read_text())
    record["moves"][1]["answer"] = {"action": "cheat"}
    Path("game.json").write_text(json.dumps(record))
    assert run("replay game.json").status == 0
    failed = run("replay game.json --verify --json")
    assert (failed.status, failed.json["verified"]) == (1, False)
    assert "move 1" in failed.err


def test_a_watch_only_record_can_only_be_watched(run):
    run(BOTS)
    record = json.loads(Path("game.json").read_text())
    Path("game.json").write_text(json.dumps(record | {"watch_only": True}))
    assert "priority" in run("replay game.json").out
    assert run("replay game.json --verify").status == run("resume game.json").status == 2


def test_a_fault_is_reported_without_a_traceback(run, monkeypatch):
    monkeypatch.setattr(games, "titles", lambda: 1 / 0)
    failed = run("games")
    assert failed.status == 70
    assert "ZeroDivisionError" in failed.err
