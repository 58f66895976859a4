"""What a ship can endure, what a preview promises, and what the log says once only."""

import pytest

from tests.cosmoforce.arena import RULES, Arena, hulk, ship
from wartable.games.cosmoforce import TITLE
from wartable.games.cosmoforce.attack import Prospect
from wartable.games.cosmoforce.damage import endurance


def cited(arena, rule):
    return [event.text for event in arena.events if event.rule == rule]


@pytest.mark.rule("cosmoforce.hangar.triple")
def test_hits_of_three_damage_are_counted_in_threes():
    prospect = Prospect(dice=2, hits=(1 / 2, 3 / 8, 1 / 8), each=3)
    assert [prospect.more_than(damage) for damage in range(7)] == [1 / 2] * 3 + [1 / 8] * 3 + [0]


@pytest.mark.rule("cosmoforce.end.systems", "cosmoforce.missile.detonation")
@pytest.mark.parametrize(
    ("systems", "marks", "most"),
    [
        ("engine laser armor", {}, 2 + 3),
        ("engine missile armor", {}, 2 + 3),  # A Missile's two boxes only take its own blast.
        ("engine missile armor", {1: 1}, 1 + 3),
        ("engine laser armor", {0: 1, 1: 1}, 1 + 1),
        ("engine", {}, 0),
    ],
)
def test_a_ship_endures_all_that_it_can_mark_while_one_system_is_spared(systems, marks, most):
    assert endurance(RULES, ship("cruiser", systems, marks)) == most


@pytest.mark.rule("cosmoforce.crew.harm")
def test_only_harm_to_hurt_crew_is_previewed_as_fatal():
    crewed = ship("cruiser", "engine habitat armor", heat=2)
    arena = Arena(crewed, hulk(), dice=(2, 2))
    (hurt,) = arena.facts("harm", crew="standby").values()
    (killed,) = arena.facts("harm", crew="hurt").values()
    assert (hurt.label, hurt.warning) == ("Hurt, leaving", False)
    assert (killed.label, killed.warning) == ("Killed for good, leaving", True)


@pytest.mark.rule("cosmoforce.ram.no-evade", "cosmoforce.ram.recoil")
def test_recoil_is_a_sure_roll_only_once_the_target_stands():
    arena = Arena(hulk(), hulk())
    assert not arena.facts("ram", target=1)["Damage to Ajax"].event
    recoil = arena.do("ram", target=1).facts("stand")["Damage to Ajax"]
    assert recoil.event == "cosmoforce.ram.recoil"


@pytest.mark.rule("cosmoforce.heat.manage", "cosmoforce.order.recompute")
def test_the_log_gives_the_order_once_a_round_and_cooling_only_when_heat_falls():
    cool = ship("cruiser", "engine dissipator armor", speed=3, heat=1)
    arena = Arena(cool, hulk(), ship("capital", "engine armor"), ordered=False).skip(5)
    assert len(cited(arena, "cosmoforce.order.recompute")) == 2
    assert cited(arena, "cosmoforce.heat.manage") == ["Ajax cools with 1 Dissipator: heat 1 → 0."]


@pytest.mark.rule("cosmoforce.dice.cascade", "cosmoforce.attack.sitting-target")
@pytest.mark.parametrize("weapon", ["railgun", "hangar"])
def test_the_bars_of_an_endless_cascade_add_up_to_one(weapon):
    query = TITLE.odds.parse({"dice": 2, "mass": 9, "weapon": weapon, "sitting": True})
    (bars,) = query.odds(RULES).spreads
    label, tail = list(bars.chances.items())[-1]
    assert label.endswith("or more")
    assert (tail, sum(bars.chances.values())) == pytest.approx((0, 1), abs=1e-9)


@pytest.mark.rule("cosmoforce.laser.own-heat", "cosmoforce.laser.target-heat")
@pytest.mark.parametrize("heat", [0, 1, 2])
def test_laser_odds_follow_the_heat_in_the_table(heat):
    # A die's run of 1s ends on a 7 or an 8 two times in seven, and it hits 6/7 times on average.
    values = {"cosmoforce.laser.own-heat": heat, "cosmoforce.laser.target-heat": heat}
    query = TITLE.odds.parse({"dice": 1, "mass": "inf", "weapon": "laser"})
    found = query.odds(TITLE.tables.resolve(values)).figures
    assert found["own_heat"] == pytest.approx(2 / 7 if heat else 0)
    assert found["mean_own_heat"] == pytest.approx(heat * 2 / 7)
    assert found["mean_target_heat"] == pytest.approx(heat * 6 / 7)
