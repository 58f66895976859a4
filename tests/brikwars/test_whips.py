"""The whips of Table 2.11 (§ 2.3.5)."""

import pytest

from tests.brikwars.brawl_kit import (
    duel,
    kinds,
    labels,
)
from tests.brikwars.kit import (
    END,
    at,
    attack,
    battle,
    box,
    facts,
    fig,
    move,
    order,
    play,
    profile,
    refusal,
    state,
    unit,
)
from wartable.games.brikwars.pieces import Item, mark_of
from wartable.games.brikwars.profiles import gear_of


def long(name, inches):
    return {"name": name, "spec": {"length": inches}}


@pytest.mark.rule("brikwars.weapon.whips")
@pytest.mark.parametrize(("key", "tl", "ur", "damage", "prices"), [
    ("lasso", 1, 2, "", (1, 3)),
    ("leather-whip", 1, 3, "1d6", (1, 3)),
    ("chain", 2, 4, "1d6-1", (2, 6)),
    ("flail", 2, 3, "1d6+1", (2, 4)),
    ("rope-with-hook", 2, 3, "1d6", (4, 6)),
])  # fmt: skip
def test_table_2_11_at_two_and_at_six_inches(key, tl, ur, damage, prices):
    rules = duel().battlefield.rules
    short, six = (gear_of(rules, Item(1, key, changes=each)) for each in ((), (("length", 6),)))
    assert (short.tl, short.hands, short.ur, short.mp, short.row.damage) == (tl, 1, ur, 0, damage)
    assert ((short.cp, six.cp), (short.range, six.range)) == (prices, (2, 6))


@pytest.mark.rule("brikwars.weapon.whips", "brikwars.close.reach")
def test_a_whip_reaches_its_bought_length():
    crack = attack("A1", "flail", "B1")
    assert "Hit" in facts(duel([long("flail", 4)], gap=4), crack)
    assert refusal(duel([long("flail", 4)], gap=4.1), crack)


@pytest.mark.rule("brikwars.weapon.whip-damage")
@pytest.mark.parametrize(("whip", "flesh", "plate", "thing"), [
    ("leather-whip", "Stun", None, None),
    ("chain", "Stun", "Stun", None),
    ("flail", "Stun", "Stun", "Destroy"),
    ("rope-with-hook", "Kill", "Kill", "Destroy"),
])  # fmt: skip
def test_whom_each_whip_hurts(whip, flesh, plate, thing):
    def harm(target, *blue):
        game = duel([whip], blue, objects=[{"at": [10, 8.7], "armor": "3"}])
        shown = facts(game, attack("A1", whip, target))
        return next(
            (n for n in ("Kill", "Stun", "Destroy") if n in shown and shown[n].chance), None
        )

    assert (harm("B1"), harm("B1", "plate-armor"), harm("o1")) == (flesh, plate, thing)


@pytest.mark.rule("brikwars.weapon.whip-damage")
def test_a_lasso_only_grabs():
    blows = [mode for mode in profile(duel(["lasso"]), "A1").modes if mode.delivery == "blow"]
    assert [(mode.style, mode.parts) for mode in blows] == [("grab", ()), ("snatch", ())]


@pytest.mark.rule("brikwars.weapon.whip-grab")
def test_a_whip_holds_a_unit_at_its_length_unharmed_and_lets_go_at_will():
    game = play(duel(["flail"], gap=2, dice=[3]), attack("A1", "flail-grab", "B1"), END)
    assert labels(game) == ["Attack Roll"]
    assert refusal(game, move("B1", 14, 10)) == "brikwars.close.held"
    play(game, END, order("A1", "let-go", target="B1"))
    assert mark_of(unit(game, "B1"), "held") is None


@pytest.mark.rule("brikwars.weapon.whip-grab")
def test_a_miss_holds_nobody_and_a_hook_hurts_as_well():
    missed = play(duel(["flail"], gap=2, dice=[2]), attack("A1", "flail-grab", "B1"))
    assert mark_of(unit(missed, "B1"), "held") is None
    hook = attack("A1", "rope-with-hook-grab", "B1")
    assert state(play(duel(["rope-with-hook"], gap=2, dice=[3, 6]), hook), "B1") == "dead"
    assert mark_of(unit(play(duel(["rope-with-hook"], gap=2, dice=[3, 2]), hook), "B1"), "held")


@pytest.mark.rule("brikwars.weapon.whip-grab")
def test_a_loose_item_or_a_light_thing_is_pulled_in():
    def tug(**thing):
        game = duel(["lasso"], gap=9, dice=[2], objects=[{"at": [10, 7.5], **thing}])
        return play(game, attack("A1", "lasso-grab", "o1"))

    assert kinds(tug(item="saber"), "A1") == ["lasso", "saber"]
    assert tug(mass=2).battlefield.touching("A1", "o1")
    assert at(tug(mass=3), "o1") == (10, 7.5)


@pytest.mark.rule("brikwars.weapon.whip-grab")
@pytest.mark.parametrize(("strain", "loot"), [((4, 3), []), ((3, 3), ["saber"])])
def test_a_held_item_is_snatched_unless_its_holder_rolls_higher(strain, loot):
    game = duel(["lasso"], ["saber"], gap=2, dice=[2, *strain])
    play(game, attack("A1", "lasso-snatch", "B1"))
    assert (kinds(game, "A1")[1:], len(kinds(game, "B1"))) == (loot, 1 - len(loot))


@pytest.mark.rule("brikwars.weapon.whip-grab")
def test_an_anchor_lets_it_swing_over_a_gap_too_wide_to_jump():
    ledges = [box(5, 5, 10.6, 15, height=8), box(13.4, 5, 20, 15, height=8)]
    mast = box(11.8, 8, 12.2, 8.4, height=20)
    game = battle([fig(10, 10, long("lasso", 4))], terrain=[*ledges, mast], dice=[2])
    assert refusal(game, order("A1", "swing", to=[14, 10]))
    play(game, attack("A1", "lasso-grab", "g3"), END, END)
    assert refusal(game, order("A1", "swing", to=[12, 12])) == "brikwars.weapon.whip-grab"
    assert refusal(game, order("A1", "swing", to=[8, 13])) == "brikwars.weapon.whip-grab"
    play(game, order("A1", "swing", to=[14, 10]))
    assert (at(game, "A1"), unit(game, "A1").z) == ((14, 10), 3)
    assert game.battlefield.move_left("A1") == pytest.approx(1)
