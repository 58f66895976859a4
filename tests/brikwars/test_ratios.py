"""Troop Ratios (§ 7.1.1)."""

from itertools import pairwise

import pytest

from tests.brikwars.armies import broken, trooper, verdict
from tests.brikwars.kit import END, asked, battle, fig, play, state
from wartable.engine import BadInput
from wartable.games.brikwars import TITLE
from wartable.games.brikwars.troop_types import rank_of, type_named

ON = {"brikwars.ratio.enabled": True}
NUMBERED, OTHER, ONE = (
    "brikwars.ratio.numbered",
    "brikwars.ratio.other-base",
    "brikwars.ratio.per-battle",
)


def some(kind, count=1, **entry):
    tools = {"gear": ["tools"]} if kind in ("mechanik", "technik") else {}
    return {"type": kind, "count": count, **tools, **entry}


def faults(*units, rules=None):
    return broken(*units, rules=ON | (rules or {}))


def advice(*units):
    (problem,) = verdict(*units, rules=ON).problems
    return problem.message


@pytest.mark.rule("brikwars.ratio.enabled")
def test_ratios_are_off_unless_chosen_and_change_no_price():
    off, on = (verdict(some("hero", 3), rules=rules) for rules in (None, ON))
    assert (off.legal, on.legal, off.cost, on.cost) == (True, False, 36, 36)


@pytest.mark.rule("brikwars.ratio.enabled")
def test_casualties_do_not_break_a_ratio():
    game = battle([fig(5, 5, type="hero"), *(fig(10, 2 + 2 * n) for n in range(7))], rules=ON)
    for name in game.battlefield.led_by(0)[1:]:
        game.battlefield.remove(name)
    assert (asked(play(game, END, END)), state(game, "A1")) == ((0, "orders"), "fine")


@pytest.mark.rule("brikwars.ratio.generic")
def test_every_unlimited_type_that_is_bought_is_a_generic_troop():
    mixed = [some(kind) for kind in ("amazon", "scout", "laborer", "normal person", "riding horse")]
    car = {"type": "ground", "carries": [some("pilot")]}
    assert faults(some("hero"), *mixed, car, trooper()) == []
    assert faults(some("hero"), *mixed, car) == [NUMBERED]
    assert faults(some("amazon", 50)) == []


@pytest.mark.rule("brikwars.ratio.generic")
def test_mercenaries_and_limited_types_are_not_generic_troops():
    assert NUMBERED in faults(some("hero"), trooper(count=6), some("mercenary"))
    assert faults(some("hero"), trooper(count=6), some("champion")) == [NUMBERED]


@pytest.mark.rule("brikwars.ratio.numbered")
def test_two_of_ratio_five_need_ten_troops():
    assert faults(some("synthetik", 2), trooper(count=10)) == []
    assert advice(some("synthetik", 2), trooper(count=9)) == (
        "The army needs 10 generic troops for Synthetik ×2 (10), and has 9: "
        "add 1 generic troop, or remove Synthetik ×1."
    )


@pytest.mark.rule("brikwars.ratio.numbered")
def test_the_needs_of_different_types_add_up():
    assert faults(some("hero"), some("medik"), trooper(count=17)) == []
    assert faults(some("hero"), some("medik"), trooper(count=16)) == [NUMBERED]
    assert advice(some("hero", 2), some("medik"), trooper(count=7)).endswith(
        "add 17 generic troops, or remove Medik ×1 and Hero ×1."
    )


@pytest.mark.rule("brikwars.ratio.other-base")
def test_a_technik_counts_laborers_who_are_still_troops_for_others():
    assert faults(some("technik", 2), some("laborer", 6), some("synthetik")) == []
    assert faults(some("technik", 2), some("laborer", 5), trooper(count=9)) == [OTHER]
    assert "add 1 Laborer, or remove Technik ×1" in advice(some("technik"), some("laborer", 2))


@pytest.mark.rule("brikwars.ratio.other-base")
def test_a_mechanik_counts_vehicles_however_small_but_not_horses():
    scooter = {"type": "ground", "spec": {"length": 4, "width": 2}}
    assert faults(some("mechanik", 2), scooter | {"count": 2}) == []
    assert faults(some("mechanik", 2), scooter, some("riding horse")) == [OTHER]
    assert faults(some("mechanik"), {"type": "wall"}) == [OTHER]


@pytest.mark.rule("brikwars.ratio.other-base")
def test_two_for_each_is_counted_in_whole_multiples():
    def aides(count):
        return some("trooper", count, name="Aide", spec={"move": 7, "ratio": "2 per Champion"})

    assert faults(some("champion"), aides(2)) == []
    assert advice(some("champion"), aides(3)).endswith("add 1 Champion, or remove Aide ×1.")


@pytest.mark.rule("brikwars.ratio.per-battle")
def test_each_army_may_have_one_champion_with_no_troops():
    assert faults(some("champion")) == []
    assert faults(some("champion"), some("champion", spec={"move": 12})) == [ONE]
    assert advice(some("champion", 3)).endswith("remove 2.")
    game = battle([fig(5, 5, type="champion")], [fig(40, 5, type="champion")], rules=ON)
    assert list(game.battlefield.units) == ["A1", "B1"]


@pytest.mark.rule("brikwars.ratio.designed")
def test_a_design_is_limited_by_its_feats_unless_the_players_agree_otherwise():
    plain, one, two = ({"armor": 31, "feats": feats} for feats in range(3))
    assert faults(trooper(count=7, spec=plain), some("hero")) == []
    assert faults(trooper(spec=one), trooper(count=7)) == []
    assert faults(trooper(spec=one), trooper(count=6)) == [NUMBERED]
    assert (faults(trooper(spec=two)), faults(trooper(count=2, spec=two))) == ([], [ONE])
    assert faults(trooper(spec=one | {"ratio": "1 per 2 Troops"}), trooper(count=2)) == []
    assert faults(trooper(spec=plain), rules={"brikwars.ratio.designed.plain": "3"}) == [NUMBERED]
    with pytest.raises(BadInput, match="not a Ratio"):
        TITLE.tables.resolve({"brikwars.ratio.designed.plain": "few"})


@pytest.mark.rule("brikwars.troop.modify-printed")
def test_a_modified_type_keeps_its_ratio_unless_it_gains_feats():
    assert faults(some("medik", spec={"move": 9}), trooper(count=9)) == [NUMBERED]
    assert faults(some("amazon", spec={"feats": 1, "power": 2})) == [NUMBERED]
    assert broken(some("hero", spec={"ratio": "troop"})) == ["brikwars.troop.modify-printed"]


@pytest.mark.rule("brikwars.ratio.rank")
@pytest.mark.parametrize("feats", [True, False])
def test_who_outranks_whom(feats):
    rules = TITLE.tables.resolve({"brikwars.feat.enabled": feats})
    kinds = (
        "champion",
        "hero",
        "medik",
        "ninja",
        "kamikaze",
        "technik",
        "mechanik",
        "pilot",
        "droid",
    )
    ranks = {kind: rank_of(type_named(rules, kind)) for kind in (*kinds, "Cap'n", "First Mate")}
    assert all(ranks[higher] > ranks[lower] for higher, lower in pairwise(kinds))
    assert (ranks["Cap'n"], ranks["First Mate"]) == (ranks["champion"], ranks["hero"])
