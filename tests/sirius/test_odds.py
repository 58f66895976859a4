"""Odds and previews, against the book's arithmetic and against every roll played out."""

from itertools import product
from statistics import fmean

import pytest

from tests.sirius.table import HOLD, NOTHING, STAY, both, fire, repair, sentry, start
from wartable.engine import BadInput
from wartable.games.sirius import TITLE


def odds(weapons, shield):
    return TITLE.odds.parse({"weapons": weapons, "shield": shield}).odds(TITLE.tables.resolve())


def chances(game, answer):
    return {fact.rule: fact.chance for fact in game.preview(answer) if fact.chance is not None}


@pytest.mark.parametrize(("weapons", "shield"), [(1, 1), (1, 6), (2, 1), (2, 4), (3, 2), (4, 3)])
def test_odds_and_previews_match_every_roll(weapons, shield):
    opening = (f"square 3000 {shield}666 0", STAY, NOTHING)
    lost, repaired = [], []
    for dice in product(range(1, 7), repeat=weapons):
        game = start(*opening, fire(weapons), dice=dice, record=False)
        lost.append(shield - game.battlefield.ships[1].power[0])
        repaired.append(len(game.decision.candidates[0].get("sides", ())))
    hit = fmean(map(bool, lost))
    found = odds(weapons, shield)
    figures = {"hit": hit, "mean_damage": fmean(lost), "mean_repair": fmean(repaired)}
    assert found.figures == pytest.approx(figures)
    assert found.damage == pytest.approx([lost.count(n) / len(lost) for n in range(max(lost) + 1)])
    played = {
        "sirius.fire.hits": hit,
        "sirius.fire.no-overflow": lost.count(shield) / len(lost),
        "sirius.repair.matches": fmean(map(bool, repaired)),
    }
    possible = {rule: chance for rule, chance in played.items() if chance}
    assert chances(start(*opening), fire(weapons)) == pytest.approx(possible)


def test_four_weapons_against_a_full_shield():
    figures = odds(4, 6).figures
    assert (figures["hit"], figures["mean_damage"]) == pytest.approx((1 - (5 / 6) ** 4, 4 / 6))


def test_an_unshielded_side_is_a_certain_kill():
    assert odds(2, 0).figures == {"hit": 1, "mean_damage": 0, "mean_repair": 0, "kill": 1}


@pytest.mark.parametrize(("weapons", "shield"), [(0, 3), (5, 3), (5, 0), (1, 7)])
def test_impossible_volleys_have_no_odds(weapons, shield):
    with pytest.raises(BadInput, match=r"weapons|shield"):
        odds(weapons, shield)


def test_a_maneuver_previews_its_cost_its_lanes_and_its_danger():
    facts = start("square 1666 6566 0").preview(both("north-east", 270, "stern"))
    assert [(fact.label, fact.chance, fact.warning) for fact in facts] == [
        ("Cost", None, False),
        ("Your port (6) → their starboard (5)", pytest.approx(2 / 6), False),
        ("Your bow (6) → their bow (6)", pytest.approx(1 / 6), False),
    ]
    assert facts[0].value == "1 Power from the stern"
    exposed = start("square 0666 6666 0").preview(STAY)
    assert [fact.rule for fact in exposed if fact.warning] == ["sirius.sentry.kill"]


def test_a_reaction_previews_the_shot_and_the_fire_that_follows():
    game = start("square 4666 3666 0", STAY)
    expected = {"sirius.sentry.roll": 3 / 6, "sirius.reaction.lock-follows": 5 / 6}
    assert chances(game, sentry()) == pytest.approx(expected)
    assert chances(start("square 0666 3666 0", STAY), sentry()) == {"sirius.sentry.kill": 1}
    assert chances(start("square 6666 0666 0", STAY), NOTHING) == {"sirius.fire.kill": 1}


def test_holding_fire_warns_of_the_draw():
    assert chances(start("square 6666 6666 1", STAY, NOTHING), HOLD) == {"sirius.end.draw": 1}
    assert chances(start("square 6666 6666 0", STAY, NOTHING), HOLD) == {}


def test_a_repair_previews_each_side():
    game = start("square 6116 6666 0", STAY, NOTHING, fire(3), dice=(2, 2, 2))
    assert [(f.label, f.value) for f in game.preview(repair("bow", "bow"))] == [("Bow", "1 → 3")]
