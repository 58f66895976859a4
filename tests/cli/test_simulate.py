import pytest

from wartable import bots
from wartable.lab import Match, interval, simulate
from wartable.lab.running import runner


def test_the_result_does_not_depend_on_the_number_of_processes(run, monkeypatch):
    monkeypatch.setattr(runner, "CHUNK_SECONDS", 0)
    command = "simulate sirius --seats random,random --games 12 --json --seed"
    alone = run(f"{command} 1 --jobs 1").json
    assert run(f"{command} 1 --jobs 2").json == alone
    assert run(f"{command} 2 --jobs 1").json["rules_seen"] != alone["rules_seen"]
    assert sum(alone["wins"]) + alone["draws"] == alone["games"] == 12


def test_wins_follow_the_bots_while_forces_stay_in_their_seats(run):
    match = Match(game="cosmoforce", bots=("greedy", "random", "random"), seed=1, forces=["torch"])
    setups = [match.setup(number) for number in range(3)]
    assert [[s.player for s in setup.seats].index("greedy") for setup in setups] == [0, 2, 1]
    assert len({setup.seats[0].name for setup in setups}) == 1
    result = run("simulate sirius --seats random,greedy --games 6 --seed 1 --jobs 1 --json").json
    assert (result["wins"], result["seat_wins"]) == ([0, 6], [3, 3])


def test_a_simulated_game_is_the_one_that_play_gives_for_its_seed(run):
    match = Match(game="cosmoforce", bots=("greedy", "random"), seed=4)
    tally = simulate(match, 1)
    played = run(f"play cosmoforce --seats greedy,random --seed {match.seed_of(0)} --json").json
    assert (played["decisions"], played["winners"]) == (tally.decisions, list(tally.wins))


def test_rules_seen_counts_events(run):
    result = run("simulate sirius --scenario duel --games 1 --seed 1 --json").json
    # Two rolls and the verdict, and as many again for each tie.
    assert result["rules_seen"]["sirius.setup.priority"] in (3, 6, 9)


def test_a_crash_is_counted_and_reported_with_its_seed(run, monkeypatch):
    monkeypatch.setitem(bots.BOTS, "greedy", lambda *_: 1 / 0)
    crashed = run("simulate sirius --games 2 --seed 1 --jobs 1 --json")
    assert (crashed.status, crashed.json["games"], crashed.json["wins"]) == (1, 2, [0, 0])
    assert f"--seed {crashed.json['crashes'][1]['seed']} --seats random,greedy" in crashed.err
    assert "2 games crashed" in run("simulate sirius --games 2 --jobs 1").out


def test_the_interval_is_wilsons():
    # With no successes its upper end is z² / (n + z²); at a half it is ± z / 2√(n + z²).
    assert interval(0, 10) == pytest.approx((0, 3.8415 / 13.8415), abs=1e-4)
    assert interval(50, 100) == pytest.approx((0.4038, 0.5962), abs=1e-4)
