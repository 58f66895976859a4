"""Fire weapons and flaming arrows (§ 2.2.5, 2.3.6). A throw rolls for range, and then to hit."""

import pytest

from tests.brikwars.kit import (
    END,
    alter,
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
    unrolled,
)
from tests.brikwars.pyro import FIREPROOF, gear, level, next_round, patches, thrown
from wartable.games.brikwars.armory import armory
from wartable.games.brikwars.combat.previews import described
from wartable.games.brikwars.hazards.flames import burn_level, flames

SPARE = fig(40, 30)
HANDS_FULL = ("knife", "knife")
"""So that it is not asked whether it will catch."""
CRATE = {"kind": "crate", "at": [11.2, 10], "radius": 0.5, "armor": "9", "mass": 2}


def busy(x, y):
    return fig(x, y, *HANDS_FULL)


@pytest.mark.rule("brikwars.weapon.fire-weapons")
@pytest.mark.parametrize(
    ("key", "row", "damage"),
    [
        ("lighter", (4, 1, 1, 0, 0, 0), []),
        ("torch", (0, 1, 2, 1, 2, 0), ["1d6 fire"]),
        ("oilflask", (2, 1, 3, 0, 3, 0), ["2d6 fire"]),
        ("greekfire", (2, 1, 5, 20, 3, 0), ["3d6 fire"]),
        ("firebomb", (4, 1, 5, 20, 3, 0), ["1d10 blast", "1d6 fire"]),
        ("flamethrower", (4, 2, 5, 8, 3, 2), ["2d6 fire"]),
        ("plasmagun", (5, 2, 6, 8, 4, 2), ["3d6 fire"]),
    ],
)
def test_table_2_12(key, row, damage):
    it = armory(battle([SPARE]).battlefield.rules)[key]
    assert (it.tl, it.hands, it.cp, it.range, it.ur, it.mp) == row
    assert list(map(described, it.parts)) == damage


@pytest.mark.rule("brikwars.weapon.fire-weapons")
@pytest.mark.parametrize("flame", ["lighter", "torch"])
def test_lighting_something_costs_an_inch_and_gives_level_one(flame):
    game = play(battle([fig(10, 10, flame)], objects=[CRATE]), order("A1", "light", target="o1"))
    assert (level(game, "o1"), game.battlefield.move_left("A1")) == (1, 4)


@pytest.mark.rule("brikwars.weapon.fire-weapons")
def test_a_lighter_lights_only_what_is_willing_flammable_and_touching():
    things = [CRATE | {"flammable": False}, CRATE | {"at": [10, 8.4]}]
    game = battle([fig(10, 10, "lighter"), fig(10, 11.2)], [fig(8.8, 10)], objects=things)
    for target in ("B1", "o1", "o2"):
        assert refusal(game, order("A1", "light", target=target)) == "brikwars.weapon.fire-weapons"
    assert level(play(game, order("A1", "light", target="A2")), "A2") == 1
    assert not any(it.kind == "fire" for mode in profile(game, "A1").modes for it in mode.parts)


@pytest.mark.rule("brikwars.weapon.fire-weapons")
def test_a_torch_is_a_close_combat_weapon():
    game = battle([fig(10, 10, "torch")], [fig(12, 10), SPARE], dice=(2, 6))
    assert state(play(game, attack("A1", "torch", "B1")), "B1") == "dead"


@pytest.mark.rule("brikwars.weapon.fire-weapons")
def test_a_flamethrower_hits_one_target_and_leaves_nothing():
    game = battle([fig(5, 10, "flamethrower")], [fig(12, 10), fig(12, 11)], dice=(3, 3, 3))
    play(game, attack("A1", "flamethrower", "B1"))
    assert (state(game, "B1"), state(game, "B2"), flames(game.battlefield)) == ("dead", "fine", [])


@pytest.mark.rule("brikwars.weapon.incendiaries")
def test_a_firebombs_dice_make_one_roll_and_each_lights_by_its_own_rule():
    blue = [busy(10, 10), busy(10, 12.5), busy(10, 8), busy(12.6, 10)]
    game = battle(
        [fig(5, 10, "firebomb"), SPARE],
        blue,
        dice=(3, 3, 8, 6, 6, 5, 7, 6, 2, 2, 2, 2),
        rules=FIREPROOF,
    )
    play(game, attack("A1", "firebomb", "B1"))
    assert thrown(game, "Damage Roll")[:3] == [(10, 6)] * 3
    assert [level(game, each) for each in ("B1", "B3", "B2", "B4")] == [2, 0, 1, 0]
    assert (gear(game, "A1"), patches(game, "item")) == ([], [])


@pytest.mark.rule("brikwars.weapon.incendiaries")
def test_a_thrown_torch_burns_and_can_be_used_again():
    game = battle([fig(5, 10, "torch"), SPARE], [busy(10, 10)], dice=(3, 2, 6), rules=FIREPROOF)
    play(game, attack("A1", "torch-thrown", "B1"))
    assert (level(game, "B1"), [it.name for it in patches(game, "item")]) == (1, ["Torch"])


@pytest.mark.rule("brikwars.weapon.incendiaries")
@pytest.mark.parametrize(
    ("kind", "launched"), [("greekfire", True), ("firebomb", True), ("oilflask", False)]
)
def test_two_of_them_fly_twenty_inches_from_a_bazooka_at_ur_6(kind, launched):
    modes = profile(battle([fig(5, 10, "bazooka", kind)]), "A1").modes
    assert [(it.reach, it.ur) for it in modes if it.delivery == "shot"] == [(20, 6)] * launched


@pytest.mark.rule("brikwars.weapon.incendiaries")
@pytest.mark.parametrize(("kind", "dice"), [("firebomb", (10, 6)), ("oilflask", (6, 6))])
def test_one_may_be_set_off_in_the_hand(kind, dice):
    game = battle([fig(10, 10, kind), SPARE], [fig(11.5, 10), fig(30, 9)], dice=(3, 3, 3, 3))
    bang = order("A1", "set-off", weapon=kind)
    assert any(fact.warning and "A1" in fact.value for fact in game.preview(bang))
    play(game, bang)
    assert (state(game, "A1"), state(game, "B1")) == ("dead", "dead")
    assert (thrown(game, "Damage Roll"), patches(game, "item")) == ([dice] * 2, [])


@pytest.mark.rule("brikwars.weapon.puddles")
@pytest.mark.parametrize(("kind", "dice", "width"), [("oilflask", 2, 2), ("greekfire", 3, 3)])
def test_a_puddle_hits_all_that_touch_it(kind, dice, width):
    edge = width / 2 + 1
    red = [fig(4, 10, kind), fig(10, 10 + edge), fig(10, 9.9 - edge)]
    game = battle(red, [busy(10, 10)], dice=(3, 3) + (2,) * 6, rules=FIREPROOF)
    throw = attack("A1", kind, "B1")
    assert facts(game, throw)["Friends in the puddle"].value == "A2 Trooper (0% to die)"
    play(game, throw)
    assert thrown(game, "Damage Roll") == [(6,) * dice] * 2
    assert [(it.at, it.radius) for it in patches(game, "puddle")] == [((10, 10), width / 2)]
    assert (gear(game, "A1"), patches(game, "item")) == ([], [])


@pytest.mark.rule("brikwars.weapon.puddles")
def test_a_puddle_burns_on_and_loses_a_level_in_each_of_the_throwers_turns():
    game = battle([fig(4, 10, "greekfire"), SPARE], dice=(6, 3))
    play(game, attack("A1", "greekfire", (12, 10)))
    (puddle,) = game.battlefield.things
    levels = [level(play(game, END), puddle) for _ in range(6)]
    assert (levels, patches(game, "puddle")) == ([3, 2, 2, 1, 1, 0], [])


@pytest.mark.rule("brikwars.weapon.puddles")
def test_a_puddle_burns_whoever_walks_in_and_lights_the_grass():
    meadow = box(12, 5, 20, 15, flags=["flammable"])
    dice = (6, 3, 6, 2, 3, 3)
    red = [fig(4, 10, "oilflask"), fig(2, 30)]
    game = battle(red, [busy(11.5, 5), SPARE], dice=dice, terrain=[meadow])
    play(game, attack("A1", "oilflask", (11.5, 10)), END, move("B1", 11.5, 9))
    assert (state(game, "B1"), [it.at for it in patches(game, "fire")]) == ("dead", [(12, 10)])


def archers(*dice, flame="torch", gap=0.5):
    red = [fig(10, 10, "bow", "quiver"), fig(10, 11 + gap, flame)]
    return battle(red, [fig(15, 10)], dice=dice, rules=FIREPROOF)


LIGHT_ARROW = order("A1", "light-arrow", weapon="bow")


@pytest.mark.rule("brikwars.weapon.flaming-arrows")
def test_a_lit_arrow_does_1d6_fire_instead_and_costs_the_friend_nothing():
    game = play(archers(4, 6), LIGHT_ARROW)
    assert facts(game, attack("A1", "bow", "B1"))["Damage"].value.startswith("1d6 fire against")
    play(game, attack("A1", "bow", "B1"))
    assert (level(game, "B1"), game.battlefield.move_left("A2")) == (1, 5)
    assert [it.marks for it in unit(game, "A1").gear] == [(), ()]


@pytest.mark.rule("brikwars.weapon.flaming-arrows")
def test_it_needs_a_conscious_touching_friend_with_a_flame():
    for game in (archers(flame="club"), archers(gap=0.6), alter(archers(), "A2", stun=2)):
        refusal(game, LIGHT_ARROW)


@pytest.mark.rule("brikwars.weapon.flaming-arrows")
def test_an_arrow_not_loosed_lights_the_bow_which_scorches_whoever_is_near():
    game = play(archers(3, 2, 2), LIGHT_ARROW, END)
    bow = unit(game, "A1").gear[0]
    assert (burn_level(game.battlefield, "A1", bow.id), level(game, "A1")) == (1, 0)
    play(game, END)
    assert (thrown(game, "Damage Roll"), unrolled(game)) == ([(6,), (6,)], [])
    assert flames(next_round(play(game, order("A1", "roll-around"))).battlefield) == []
