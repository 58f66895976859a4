"""An outcome's figures against the log and the last position of the same game."""

import re
from dataclasses import replace
from itertools import pairwise

import pytest

import wartable
from wartable import library
from wartable.lab import Match, Mean, Outcome, Tally, simulate
from wartable.lab.summary import summarise


def played(game, scenario=None, seed=1, **more):
    match = Match(game=game, scenario=scenario, bots=("greedy", "greedy"), seed=seed, **more)
    outcome = match.item(0)
    assert outcome.crash is None
    record = match.replay(outcome)
    again = wartable.loads(record.dumps())
    assert (tuple(again.winners), record.decisions) == (outcome.winners, outcome.decisions)
    return outcome, again.battlefield, [event for move in record.moves for event in move.events]


def summed(pattern, log):
    return sum(int(each) for event in log for each in re.findall(pattern, event.text))


def by_seat(outcome, figure):
    units = outcome.units.items()
    return [sum(getattr(it, figure) for (n, _), it in units if n == seat) for seat in (0, 1)]


def first_turn(log):
    return next(event.seat for event in log if event.heading and event.seat is not None)


@pytest.mark.parametrize("seed", [1, 2, 3])
def test_sirius(seed):
    outcome, _, log = played("sirius", seed=seed)
    assert outcome.damage == summed(r"hits?, Power (\d) →", log) - summed(r"hits?, .* → (\d)", log)
    assert (outcome.first, outcome.ending) == (first_turn(log), "sirius.end.win")
    won = [int(seat in outcome.winners) for seat in (0, 1)]
    assert by_seat(outcome, "survived") == by_seat(outcome, "kills") == won
    assert by_seat(outcome, "dealt") == by_seat(outcome, "taken")[::-1]


@pytest.mark.parametrize("seed", [1, 2, 3])
def test_cosmoforce(seed):
    outcome, battle, log = played("cosmoforce", seed=seed)
    assert outcome.damage == summed(r"(\d+) (?:more )?damage", log) > 0
    assert outcome.first == first_turn(log)
    assert by_seat(outcome, "survived") == [not ship.eliminated for ship in battle.ships.values()]


def test_swarm():
    outcome, battle, log = played("swarm", "giants-and-gnats")
    lost = [0, 0]
    for name, ship in battle.ships.items():
        lost[ship.seat] += battle.profile(name).hull - ship.hull
    destroyed = [len(battle.fleet(seat, "destroyed")) for seat in (0, 1)]
    assert (by_seat(outcome, "taken"), outcome.first) == (lost, first_turn(log))
    assert sum(it.kills for it in outcome.weapons.values()) == sum(destroyed) > 0
    assert sum(by_seat(outcome, "survived")) == len(battle.ships) - sum(destroyed)


def test_brikspace():
    outcome, battle, log = played("brikspace")
    assert by_seat(outcome, "survived") == [len(battle.ships_of(seat)) for seat in (0, 1)]
    assert (by_seat(outcome, "fielded"), outcome.first) == ([3, 3], first_turn(log))
    rolls = [it for it in log if it.rule == "brikspace.damage.roll" and " on Wreck" not in it.text]
    lasers = [it for it in rolls if it.text.startswith("Heavy laser on") and it.seat == 0]
    assert outcome.weapons[0, "Heavy laser"].hits == len(lasers) > 0
    # What is rolled beyond a ship's last hit point is not dealt.
    assert 0 < outcome.damage <= summed(r": (\d+) damage", rolls)


def test_brikwars():
    outcome, battle, log = played("brikwars")
    assert by_seat(outcome, "survived") == [len(battle.led_by(seat)) for seat in (0, 1)]
    assert (outcome.first, outcome.at_limit) == (first_turn(log), False)
    # Each Armor Roll follows a line that names its target, and a minifig's name is like "A1".
    rolls = [it for before, it in pairwise(log) if re.search(r" on [AB]\d+ [^:']*:", before.text)]
    assert outcome.damage == pytest.approx(summed(r"^Damage (\d+)", rolls))
    deaths = sum(event.cue.style == "wreck minifig" for event in log if event.cue)
    assert sum(it.kills for it in outcome.weapons.values()) == deaths > 0
    assert (0, "Gyro Rifle") in outcome.weapons


@pytest.mark.parametrize(
    ("game", "limit"),
    [
        ("cosmoforce", "cosmoforce.time.round-cap"),
        ("swarm", "swarm.end.round-limit"),
        ("brikspace", "brikspace.victory.round-limit"),
        ("brikwars", "brikwars.victory.time-limit"),
    ],
)
def test_a_game_of_one_round_ends_at_the_limit(game, limit):
    outcome = Match(game=game, bots=("random", "random"), seed=1, options={limit: 1}).item(0)
    assert (outcome.at_limit, outcome.rounds, outcome.ending) == (True, 1, limit)


def test_a_campaign_has_a_round_limit_but_no_first_player():
    outcome = Match(game="brikwars", scenario="short-campaign", bots=("random",) * 2, seed=1).item(
        0
    )
    assert (outcome.crash, outcome.at_limit, outcome.first) == (None, True, None)


def test_a_title_with_no_analyst_still_simulates(monkeypatch):
    bare = replace(library.title_of("sirius"), analyst=None)
    monkeypatch.setitem(library.titles(), "sirius", bare)
    match = Match(game="sirius", bots=("random", "random"), seed=1)
    summary = summarise(match, simulate(match, 2, 1))
    assert (summary.finished, summary.units, summary.weapons) == (2, [], [])
    assert summary.first_player is summary.round_limit is None


def test_the_first_player_is_whoever_moved_first_and_a_rare_result_is_an_outlier():
    match, tally = Match(game="sirius", bots=("greedy", "random"), seed=1), Tally()
    # The bot in place 0 moves first in every game, and wins all but a draw and a loss.
    for number in range(10):
        seat = number % 2
        winners = {4: (), 7: (1 - seat,)}.get(number, (seat,))
        game = match.failed(number, "")
        more = {"winners": winners, "first": seat, "rounds": number + 1}
        tally.add(Outcome(number=number, seed=0, seats=game.seats, places=game.places, **more))
    summary = summarise(match, tally)
    assert (summary.wins, summary.seat_wins, summary.first_player.count) == ([8, 1], [5, 4], 8)
    assert summary.first_player_advantage.mean == pytest.approx(0.85 - 0.5)
    assert (summary.length.average.mean, summary.length.median) == (5.5, 5)
    assert [(it.game, it.why[0]) for it in summary.outliers[:3]] == [
        (8, "Rare win for random"),
        (5, "Drawn"),
        (10, "Longest"),
    ]


@pytest.mark.parametrize(
    ("count", "t"), [(2, 12.706), (6, 2.571), (10, 2.262), (11, 2.228), (121, 1.980)]
)
def test_a_mean_has_students_interval(count, t):
    mean = Mean()
    for number in range(count):
        mean.add(number)
    # The first n whole numbers have a sample variance of n(n + 1) / 12.
    assert mean.mean == pytest.approx((count - 1) / 2)
    assert mean.margin == pytest.approx(t * ((count + 1) / 12) ** 0.5, rel=1e-3)
