from math import log10
from random import Random

import pytest

from wartable.lab.ratings import ratings


def test_three_to_one_is_191_points():
    # With the added draw, 74.5 to 24.5 becomes 75 to 25.
    better, worse = ratings(2, {(0, 1): 74.5, (1, 0): 24.5})
    assert better.rating - worse.rating == pytest.approx(400 * log10(3))
    assert better.rating == pytest.approx(-worse.rating)
    # The gap's standard error is 173.7 / sqrt(100 * 0.75 * 0.25), and each has half of it.
    assert better.high - better.rating == pytest.approx(1.96 * 173.7 / 18.75**0.5 / 2, rel=1e-3)


def test_an_unbeaten_player_has_a_finite_rating():
    better, worse = ratings(2, {(0, 1): 1000})
    assert better.rating - worse.rating == pytest.approx(400 * log10(1000.5 / 0.5))


def test_the_intervals_hold_the_true_ratings_about_95_times_in_100():
    rng, true, held = Random(1), [-150, 0, 150], 0
    for _ in range(60):
        points = {}
        for a, b in [(0, 1), (0, 2), (1, 2)]:
            chance = 1 / (1 + 10 ** ((true[b] - true[a]) / 400))
            points[a, b] = sum(rng.random() < chance for _ in range(80))
            points[b, a] = 80 - points[a, b]
        found = ratings(3, points)
        held += sum(each.low < elo < each.high for each, elo in zip(found, true, strict=True))
    assert 160 <= held < 180
