"""Fleets that are bought with points."""

import json
from random import Random

import pytest

import wartable
from wartable.engine import BadInput
from wartable.forces import Force, Gear, Unit
from wartable.games.brikspace import TITLE

pytestmark = pytest.mark.rule("brikspace.setup.points")

POINTS = "brikspace.setup.points"
ON = {f"{POINTS}.enabled": True}
COSTS = {
    "cruiser": 40,
    "fighter": 2,
    "boarding-pod": 3,
    "heavy-laser": 9,
    "bomb-launcher": 5,
    "landing-bay": 4,
    "fast": 6,
    "slow": -8,
    "heavy": -1,
    "stealthy": 0,
}
CARRIER = Unit(
    "cruiser",
    count=2,
    traits=("fast", "heavy"),
    gear=(Gear("heavy laser", 3), Gear("hangar")),
    carries=(Unit("fighter", count=2, gear=(Gear("bomb launcher"),)), Unit("pod")),
)
FLEET = Force("brikspace", units=(CARRIER, Unit("fighter", traits=("stealthy", "slow"))))


def rules_with(budget=None, options=ON):
    house = {POINTS: {"cost": COSTS} | ({"budget": budget} if budget else {})}
    return TITLE.tables.resolve(TITLE.tables.merge(house, options))


def test_a_ship_costs_its_hull_its_parts_and_its_load_and_no_craft_is_free():
    verdict = TITLE.catalogue.check(FLEET, rules_with(187))
    carrier = 40 + 6 - 1 + 3 * 9 + 4 + 2 * (2 + 5) + 3
    assert [each.cost for each in verdict.units] == [2 * carrier, 1]
    assert ("Heavy laser ×3", 54) in verdict.units[0].items
    assert (verdict.legal, verdict.cost, verdict.budget) == (True, 187, "187 of 187 points")


def test_one_point_over_the_budget_is_illegal():
    (problem,) = TITLE.catalogue.check(FLEET, rules_with(186)).problems
    assert problem.rule == POINTS
    assert "1 over the budget of 186" in problem.message


def test_it_is_off_by_default_and_the_limits_on_ships_hold_either_way():
    verdict = TITLE.catalogue.check(FLEET, rules_with(1, options={}))
    assert (verdict.legal, verdict.cost, verdict.budget) == (True, 3, "3 of 9 ships")
    swarm = Force("brikspace", units=(Unit("fighter", count=10),))
    problems = TITLE.catalogue.check(swarm, rules_with()).problems
    assert [each.rule for each in problems] == ["brikspace.setup.fleet-size"]


def test_the_builder_is_offered_a_price_for_everything_only_when_it_is_on():
    def cruiser(rules):
        kind = next(each for each in TITLE.catalogue.offer(rules).types if each.name == "cruiser")
        return kind.blurb, {part.name: part.price for part in (*kind.gear, *kind.traits)}

    blurb, prices = cruiser(rules_with())
    assert blurb.startswith("Hull 40 points")
    assert (prices["heavy laser"], prices["heavy"]) == ("9 points", "−1 point")
    assert all(prices.values())
    assert not any(cruiser(rules_with(options={}))[1].values())


@pytest.mark.parametrize("budget", [6, 120, 300])
def test_random_fleets_keep_to_the_budget(budget):
    rules, rng = rules_with(budget), Random(budget)
    for _ in range(3):
        assert TITLE.catalogue.check(TITLE.catalogue.random_force(rng, rules), rules).legal


def test_the_usual_budget_pays_for_the_duel_and_a_game_enforces_it():
    assert not wartable.new("brikspace", options=ON).over
    with pytest.raises(BadInput, match="over the budget"):
        wartable.new("brikspace", scenario="fleet-action", options=ON)


def test_a_record_from_before_the_option_still_opens():
    game = wartable.new("brikspace", seed=1)
    game.answer(game.decision.sample(Random(1)))

    def without_points(table):
        return {key: value for key, value in table.items() if not key.startswith(POINTS)}

    old = json.dumps(json.loads(game.dumps(), object_hook=without_points))
    assert POINTS in game.dumps()
    assert POINTS not in old
    assert wartable.loads(old).view(seat=0) == game.view(seat=0)
