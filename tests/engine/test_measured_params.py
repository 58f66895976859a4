import math
from random import Random

import pytest

from wartable.engine import (
    Action,
    Berth,
    Decision,
    Deployment,
    Distance,
    Heading,
    IllegalAnswer,
    Piece,
    Place,
)
from wartable.tabletop import Circle, Rectangle, Region

STRIP = Region((Rectangle(0, 0, 10, 4),), (Circle((5, 2), 1),))
DISTANCE = Distance("value", "", "rule", 0, 14 / 3, 2)
PIVOT = Heading("value", "", "rule", 350, 45)
LAUNCH = Heading("value", "", "rule", 90, berth=Berth((3, 2), 1, 0.5, STRIP))
PLACE = Place("value", "", "rule", STRIP, 1, (1, 1))
FLEET = Deployment(
    "value", "", "rule", (Piece("Ajax", 1, (1, 1), 0), Piece("Bold", 1, (3, 1), 0)), STRIP
)
TIGHT = Place(
    "value", "", "rule", Region((Rectangle(0, 0, 6, 2),), (Circle((3, 1), 1),)), 1, (1, 1)
)


def decision(param):
    return Decision(0, "", "", "", (Action("go", "", "", (param,)),))


def checked(param, value):
    return decision(param).check({"action": "go", "value": value})["value"]


def fleet(*places):
    return [{"at": place, "facing": 0} for place in places]


@pytest.mark.parametrize("param", [DISTANCE, PIVOT, LAUNCH, PLACE, FLEET, TIGHT])
def test_samples_and_candidates_are_legal_and_checking_leaves_them_alone(param):
    asked, rng = decision(param), Random(1)
    for answer in (*asked.candidates, *(asked.sample(rng) for _ in range(200))):
        assert asked.check(answer) == answer
    assert asked.only_answer() is None


@pytest.mark.parametrize(
    ("param", "value", "clean"),
    [
        (DISTANCE, 1.23456, 1.235),
        (DISTANCE, 14 / 3, 14 / 3),
        (PIVOT, 35, 35),
        (PIVOT, -55, 305),
        (PLACE, (3, 2), [3, 2]),
        (PLACE, [8.99996, 3], [9, 3]),
        (FLEET, fleet([1, 1], [1, 3]), fleet([1, 1], [1, 3])),
    ],
)
def test_limits_and_touching_are_allowed_and_values_are_rounded(param, value, clean):
    assert checked(param, value) == clean


@pytest.mark.parametrize(
    ("param", "value", "cause"),
    [
        (DISTANCE, 4.7, "from 0 to 4.66667 inches"),
        (DISTANCE, math.nan, "cannot be nan"),
        (DISTANCE, True, "cannot be True"),
        (PIVOT, 35.01, "within 45 of 350"),
        (PIVOT, math.inf, "cannot be inf"),
        (LAUNCH, 0, "where there is room"),
        (PLACE, [9.01, 2], "outside the allowed area"),
        (PLACE, [3.01, 2], "overlaps something"),
        (PLACE, [math.nan, 2], "a point"),
        (PLACE, [10**400, 2], "a point"),
        (FLEET, fleet([1, 1], [2, 2]), "Bold cannot stand at .2, 2., as it overlaps"),
        (FLEET, fleet([1, 1]), "for each of Ajax and Bold"),
    ],
)
def test_refusals_name_the_cause(param, value, cause):
    with pytest.raises(IllegalAnswer, match=cause):
        checked(param, value)


@pytest.mark.parametrize(
    ("region", "wanted", "found"),
    [
        (STRIP, (2, 2), (2, 2)),
        (STRIP, (-5, 9), (1, 3)),
        (Region((Circle((0, 0), 3),)), (30, 40), (1.2, 1.6)),
        (TIGHT.region, (3.4, 1), (5, 1)),
    ],
)
def test_a_region_offers_a_place_near_the_one_wanted(region, wanted, found):
    assert region.nearest(wanted, 1) == pytest.approx(found, abs=0.002)


def test_a_full_region_offers_none():
    assert TIGHT.region.nearest((1, 1), 1.1) is None
