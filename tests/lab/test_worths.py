"""The statistics of `balance`, on made-up games whose true worths are known."""

from math import exp, log
from random import Random

import numpy as np
import pytest

from wartable.forces.appraiser import Holding
from wartable.lab.balance.checking import checked, marks
from wartable.lab.balance.fitting import FIRST, SKILL, SLOPE, Design, Meeting, fit
from wartable.lab.balance.worths import Worth, flag, part_worths

PRICES = {"fair": 2, "bargain": 1, "dear": 3, "dud": 2}
WORTHS = {"fair": 2, "bargain": 4, "dear": 2, "dud": 0}
"""They add up to the same as the prices, and every part is equally common."""


def meetings(seed, count, draw, rating, *, first=0.0, skill=0.0, twins=False):
    """With `twins`, the second game of a meeting always ends as the first did."""
    rng, made = Random(seed), []
    for _ in range(count):
        ours, theirs = draw(rng), draw(rng)
        edge, luck = rating(ours) - rating(theirs) + skill, [rng.random(), rng.random()]
        games = [
            (float(luck[0 if twins else n] < 1 / (1 + exp(-edge - first * lead))), lead)
            for n, lead in enumerate((1, -1))
        ]
        made.append(Meeting(ours, theirs, games))
    return made


def fleet(rng):
    return [Holding("Ship", name, rng.randint(1, 5), price) for name, price in PRICES.items()]


def square_law(holdings):
    return 3 * log(sum(each.number * WORTHS[each.name] for each in holdings))


def worths(made, numbers_count=True, two_bots=False):
    design = Design(made)
    found = fit(design, numbers_count=numbers_count, two_bots=two_bots)
    return {each.name: each for each in part_worths(made, design, found)}, found


def test_known_worths_are_found_and_flagged_against_their_prices():
    parts, found = worths(meetings(1, 2000, fleet, square_law, first=0.4))
    assert {name: each.worth for name, each in parts.items()} == pytest.approx(WORTHS, abs=0.3)
    assert {name: each.flag for name, each in parts.items()} == {
        "fair": "",
        "bargain": "dominant",
        "dear": "too dear",
        "dud": "useless",
    }
    assert exp(found.terms[SLOPE]) == pytest.approx(3, abs=0.4)
    assert found.terms[FIRST] == pytest.approx(0.4, abs=0.1)


@pytest.mark.parametrize("twins", [False, True])
def test_intervals_hold_the_truth_19_times_in_20_even_if_swapped_games_end_alike(twins):
    held = []
    for seed in range(50):
        parts, found = worths(meetings(seed, 150, fleet, square_law, twins=twins))
        held += [each.low <= WORTHS[name] <= each.high for name, each in parts.items()]
    assert 0.9 <= np.mean(held) <= 0.99
    assert (found.overlap > 1.7) == twins


def test_a_better_bot_is_not_mistaken_for_a_better_force():
    parts, found = worths(meetings(2, 1500, fleet, square_law, skill=1), two_bots=True)
    assert found.terms[SKILL] == pytest.approx(1, abs=0.15)
    assert {name: each.worth for name, each in parts.items()} == pytest.approx(WORTHS, abs=0.4)


def test_classes_of_single_ships_are_measured_from_their_mean():
    elo = {"small": 300, "middling": 200, "large": 100, "gun": 80, "ballast": -60}

    def ship(rng):
        gear = [Holding("System", name, rng.randint(0, 3)) for name in ("gun", "ballast")]
        return [Holding("Class", rng.choice(("small", "middling", "large")), 1), *gear]

    def rating(holdings):
        return log(10) / 400 * sum(each.number * elo[each.name] for each in holdings)

    parts, found = worths(meetings(3, 1500, ship, rating), numbers_count=False)
    assert found.tied == ["Class"]
    expected = elo | {"small": 100, "middling": 0, "large": -100}
    assert {name: each.worth for name, each in parts.items()} == pytest.approx(expected, abs=20)
    assert parts["small"].high - parts["small"].low < 50
    flags = [parts[name].flag for name in ("small", "middling", "large", "ballast")]
    assert flags == ["dominant", "", "outclassed", "harmful"]


def test_parts_that_always_come_together_get_wide_intervals():
    def yoked(rng):
        fair, bargain, dear, dud = fleet(rng)
        return [fair, bargain, dear._replace(number=bargain.number), dud]

    parts, _ = worths(meetings(4, 1500, yoked, square_law))
    width = {name: each.high - each.low for name, each in parts.items()}
    assert min(width["bargain"], width["dear"]) > 5 * width["fair"]


def test_a_force_that_always_wins_still_has_a_finite_worth():
    ours, theirs = [Holding("Ship", "a", 1, 1)], [Holding("Ship", "b", 1, 1)]
    parts, _ = worths([Meeting(ours, theirs, [(1, 1), (1, -1)])] * 50)
    assert parts["b"].worth < 1 < parts["a"].worth < 3


def test_true_worths_beat_wrong_prices_on_unseen_games_and_are_calibrated():
    _, found = worths(meetings(5, 1000, fleet, square_law))
    held = meetings(6, 1000, fleet, square_law)
    baseline = fit(Design(held), numbers_count=True, two_bots=False, pinned=True)
    check = checked(held, found, baseline)
    assert check.worths.log_loss < check.baseline.log_loss < check.coin.log_loss
    assert check.gain[0] == pytest.approx(check.baseline.log_loss - check.worths.log_loss, abs=1e-3)
    assert check.gain[1] > 0
    assert sum(band.games for band in check.calibration) == 2000
    assert all(abs(band.observed - band.predicted) < 0.06 for band in check.calibration)


def test_marks_are_those_worked_out_by_hand():
    found = marks(np.array([0.8, 0.8, 0.25, 0.5]), np.array([1, 0, 0, 0.5]))
    assert found.log_loss == pytest.approx(-log(0.8 * 0.2 * 0.75 * 0.5) / 4, abs=1e-4)
    assert found.brier == pytest.approx((0.04 + 0.64 + 0.0625) / 4, abs=1e-4)
    assert found.accuracy == pytest.approx(2 / 3, abs=1e-4)


@pytest.mark.parametrize(
    ("low", "high", "drawback", "expected"),
    [
        (16, 30, False, "dominant"),
        (14, 30, False, ""),
        (-1, 2, False, "useless"),
        (-1, 3, False, ""),
        (-5, -1, False, "harmful"),
        (-2, 1, True, "harmless"),
        (-9, -4, True, ""),
    ],
)
def test_without_prices_a_flag_needs_the_whole_interval(low, high, drawback, expected):
    others = [Worth("Gun", name, 10, 9, 11, None, 99) for name in "abcd"]
    part = Worth("Gun", "new", (low + high) / 2, low, high, None, 99)
    assert flag(part, [*others, part], drawback, relative=False) == expected
