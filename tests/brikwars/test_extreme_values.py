"""Values at the edge of their limits are played or refused, and never crash."""

import pytest

from wartable.engine import BadInput
from wartable.forces import Force, Unit
from wartable.games.brikwars import TITLE


def rules(key, value):
    return TITLE.tables.resolve({f"brikwars.{key}": value})


@pytest.mark.parametrize(("row", "step", "side"), [("damage", -2, "above"), ("ur", 1, "below")])
def test_a_custom_weapon_s_step_must_go_the_way_that_improves_it(row, step, side):
    with pytest.raises(BadInput, match=f"a step of {row} must be {side} 0"):
        rules(f"weapon.custom.{row}.step", step)


def test_a_whip_with_no_range_is_sold_in_no_lengths():
    def settings(under):
        gear = (part for kind in TITLE.catalogue.offer(under).types for part in kind.gear)
        return [each.name for each in next(it for it in gear if it.name == "flail").settings]

    assert "length" in settings(rules("weapon.whips.flail.range", 1))
    assert "length" not in settings(rules("weapon.whips.flail.range", 0))


def test_an_army_that_costs_less_than_nothing_has_no_heavy_items_too_many():
    army = Force("brikwars", units=(Unit("jetboard"),), spec={"civilization": "johar"})
    verdict = TITLE.catalogue.check(army, rules("civ-johar.jetboard", -100))
    assert verdict.cost < 0
    assert "brikwars.civ-johar.heavy-limit" not in [each.rule for each in verdict.problems]
