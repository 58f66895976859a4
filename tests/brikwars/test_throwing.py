"""Throwing and catching (§ 3.6.3). A throw rolls for range, then to hit, then for damage."""

import pytest

from tests.brikwars.kit import (
    END,
    alter,
    asked,
    at,
    attack,
    battle,
    facts,
    fig,
    move,
    order,
    play,
    profile,
    refusal,
    rolls,
    state,
    unit,
    unrolled,
    wall,
)
from wartable.games.brikwars.pieces import Mark

RANGE, WEAPON = "brikwars.object.throw-range", "brikwars.object.throw-weapon"
OTHER, CATCH = "brikwars.object.throw-other", "brikwars.object.catch"
GRENADE, SEQUENCE = "brikwars.weapon.grenade", "brikwars.attack.sequence"
SPARE = fig(47, 35)
PASS = {"action": "pass"}


def busy(x, y=5):
    """With no hand free to catch with."""
    return fig(x, y, "knife", "knife")


def duel(gear, x, *dice, **more):
    return battle([fig(5, 5, gear)], [busy(x), SPARE], dice=dice, **more)


def lying(game, name):
    [found] = [each for each in game.battlefield.things.values() if each.name == name]
    assert found.tangible
    return found


def mode(game, key):
    return profile(game, "A1").salvos[key].modes[0]


def catch(name):
    return {"action": "catch", "unit": name}


@pytest.mark.rule("brikwars.object.throw-range")
def test_a_troopers_throw_carries_five_inches_plus_its_skill():
    assert refusal(duel("hatchet", 17.1), attack("A1", "hatchet-thrown", "B1")) == SEQUENCE
    game = duel("hatchet", 14, 3, 2, 6)
    preview = facts(game, attack("A1", "hatchet-thrown", "B1"))
    assert preview["Range"].value == '1d6+5"'
    assert preview["Hit"].chance == pytest.approx(4 / 6 * 5 / 6)
    assert state(play(game, attack("A1", "hatchet-thrown", "B1")), "B1") == "dead"


@pytest.mark.rule("brikwars.object.throw-range")
def test_a_short_throw_lands_on_the_line_with_no_attack_roll():
    """The spot's +1 is an attack modifier, and does nothing for the range."""
    game = play(duel("hatchet", 40, 2), attack("A1", "hatchet-thrown", (13.5, 5)))
    assert [label for label, _ in rolls(game)] == ["throwing range"]
    assert lying(game, "Hatchet").at == pytest.approx((12.5, 5))


@pytest.mark.rule("brikwars.object.throw-range")
def test_a_throw_is_the_only_attack_of_the_turn():
    def quickened():
        game = battle([fig(5, 5, "hatchet", "revolver")], [busy(9)], dice=(2, 2, 2))
        return alter(game, "A1", marks=(Mark("speed-potion", amount=1, turns=3),))

    throw, shot = attack("A1", "hatchet-thrown", "B1"), attack("A1", "revolver", "B1")
    assert profile(quickened(), "A1").attacks == 2
    assert refusal(play(quickened(), shot), throw) == RANGE
    assert refusal(play(quickened(), throw), shot)


def strong(game):
    return alter(game, "A1", marks=(Mark("strength-potion", turns=3),))


@pytest.mark.rule("brikwars.object.throw-range", "brikwars.object.throw-other")
def test_the_books_strong_trooper_throws_a_three_blok_rock():
    game = strong(battle([fig(5, 5)], [busy(9)], objects=[{"at": [5, 6], "mass": 3}]))
    preview = facts(play(game, order("A1", "lift", load="o1")), attack("A1", "load", "B1"))
    assert preview["Range"].value == '1d6+3"'
    assert preview["Damage"].value == "1d6+3 × 2 against Armor 5"
    assert mode(game, "load").ur == 4


@pytest.mark.rule("brikwars.object.throw-weapon")
def test_a_close_combat_weapon_keeps_its_figures_and_lies_where_it_lands():
    game = strong(duel("shortsword", 21, 5, 3, 4))
    assert (mode(game, "shortsword-thrown").ur, mode(game, "shortsword-thrown").reach) == (3, 16)
    play(game, attack("A1", "shortsword-thrown", "B1"))
    assert (state(game, "B1"), unit(game, "A1").gear, unrolled(game)) == ("fine", (), [])
    assert lying(game, "ShortSword").at == pytest.approx((20.16, 5), abs=0.01)


@pytest.mark.rule("brikwars.object.throw-weapon")
@pytest.mark.parametrize(("gear", "ur"), [("revolver", 3), ("shotgun", 5), ("power-pack", 5)])
def test_other_gear_is_thrown_as_a_hammer_or_a_shovel(gear, ur):
    game = duel(gear, 9, 1, ur, 6)
    assert mode(game, f"{gear}-thrown").ur == ur
    assert state(play(game, attack("A1", f"{gear}-thrown", "B1")), "B1") == "stunned"


@pytest.mark.rule("brikwars.object.throw-weapon", "brikwars.cover.lobbed")
def test_a_throw_takes_the_ranged_modifiers():
    game = play(duel("hatchet", 11, walls=[wall((8, 2.5), (8, 8.5), armor="")]), END, END)
    preview = facts(game, attack("A1", "hatchet-thrown", "B1"))
    assert (preview["Still target"].value, preview["Unseen target"].value) == ("+1", "−5")


@pytest.mark.rule("brikwars.object.throw-weapon", "brikwars.ranged.near-miss")
def test_without_near_misses_a_miss_drops_beside_the_target():
    game = play(duel("hatchet", 9, 3, 1), attack("A1", "hatchet-thrown", "B1"))
    assert lying(game, "Hatchet").at == pytest.approx((8.16, 5), abs=0.01)


@pytest.mark.rule("brikwars.object.throw-other")
@pytest.mark.parametrize(
    ("mass", "ur", "reach", "die", "fate"),
    [(1, 4, 11, 5, "fine"), (2, 5, 8, 4, "fine"), (2, 5, 8, 5, "dead")],
)
def test_a_load_is_thrown_at_three_plus_its_penalty(mass, ur, reach, die, fate):
    objects = [{"at": [5, 6], "mass": mass}]
    game = battle([fig(5, 5)], [busy(8), SPARE], objects=objects, dice=(1, ur, die))
    play(game, order("A1", "lift", load="o1"))
    assert (mode(game, "load").ur, mode(game, "load").reach) == (ur, reach)
    play(game, attack("A1", "load", "B1"))
    assert (state(game, "B1"), unrolled(game), profile(game, "A1").hands) == (fate, [], 2)
    assert game.battlefield.touching("o1", "B1")


@pytest.mark.rule("brikwars.object.throw-other", "brikwars.object.team-up")
def test_a_team_throws_with_all_its_power_and_all_its_attacks():
    objects = [{"at": [5, 6], "mass": 1}]
    game = battle([fig(5, 5), fig(5, 7)], [busy(21), SPARE], objects=objects, dice=(5, 3, 4))
    play(game, order("A1", "lift", load="o1", helpers=["A2"]), attack("A1", "load", "B1"))
    assert state(game, "B1") == "dead"  # twice 4 - 3 + 2
    assert game.battlefield.activation("A2").attacks == 1


@pytest.mark.rule("brikwars.object.throw-other")
@pytest.mark.parametrize(("die", "fates"), [(5, ("unconscious", "fine")), (6, ("dead", "dead"))])
def test_a_thrown_unit_takes_the_damage_that_it_deals(die, fates):
    game = battle([fig(5, 5), fig(5, 6), fig(1, 30)], [busy(9), SPARE], dice=(1, 4, die))
    play(alter(game, "A2", stun=2), order("A1", "lift", load="A2"), attack("A1", "load", "B1"))
    assert (state(game, "A2"), state(game, "B1")) == fates
    assert game.battlefield.touching("A2", "B1")


@pytest.mark.rule("brikwars.weapon.grenade")
@pytest.mark.parametrize(("mark", "formula"), [(1, '1d6+5"'), (2, '1d6+4"'), (3, '1d6+3"')])
def test_a_grenades_penalty_shortens_the_throw_and_leaves_its_rating(mark, formula):
    key = f"mk{mark}-grenade"
    game = duel(key, 9)
    assert facts(game, attack("A1", key, "B1"))["Range"].value == formula
    assert mode(game, key).ur == 3


@pytest.mark.rule("brikwars.weapon.grenade")
@pytest.mark.parametrize("dice", [(4, 3, 5), (2, 5)])
def test_a_grenade_explodes_where_it_lands_even_short(dice):
    game = play(duel("mk1-grenade", 14, *dice), attack("A1", "mk1-grenade", "B1"))
    assert (state(game, "B1"), unit(game, "A1").gear, unrolled(game)) == ("dead", (), [])
    assert "MkI Grenade" not in [each.name for each in game.battlefield.things.values()]


@pytest.mark.rule("brikwars.object.catch")
def test_a_caught_grenade_does_not_go_off():
    game = battle([fig(5, 5, "mk1-grenade")], [fig(10, 5)], dice=(3, 5))
    play(game, attack("A1", "mk1-grenade", "B1"))
    assert (asked(game), game.decision.candidates[0]) == ((1, "catch"), PASS)
    assert facts(game, catch("B1"))["Catch"].chance == pytest.approx(2 / 6)
    play(game, catch("B1"))
    assert [(item.kind, item.held) for item in unit(game, "B1").gear] == [("mk1-grenade", True)]
    assert not game.battlefield.things


@pytest.mark.rule("brikwars.object.catch")
def test_a_failed_catch_is_a_hit_and_a_pass_is_an_attack_roll():
    def thrown():
        game = battle([fig(5, 5, "shortsword")], [fig(10, 5), SPARE], dice=(3, 4, 5))
        return play(game, attack("A1", "shortsword-thrown", "B1"))

    failed, passed = play(thrown(), catch("B1")), play(thrown(), PASS)
    assert (state(failed, "B1"), rolls(failed)[1][0]) == ("dead", "catch")
    assert (state(passed, "B1"), rolls(passed)[1][0]) == ("dead", "Attack Roll")


@pytest.mark.rule("brikwars.object.catch")
def test_a_catcher_may_run_on_the_move_left_from_its_latest_turn():
    blue = [busy(12), fig(9, 9), fig(10, 12), fig(7, 12.5)]
    game = battle([fig(5, 5, "hatchet")], blue, dice=(3, 4), order=[2, 1])
    play(game, move("B3", 10, 9), END, attack("A1", "hatchet-thrown", "B1"))
    for too_far in ("B1", "B3", "B4"):
        assert refusal(game, catch(too_far)) == CATCH
    play(game, catch("B2"))
    assert game.battlefield.place("B2") == pytest.approx((9, 6), abs=0.02)
    assert [item.kind for item in unit(game, "B2").gear] == ["hatchet"]


@pytest.mark.rule("brikwars.object.catch")
@pytest.mark.parametrize(("die", "caught"), [(5, True), (4, False)])
def test_a_friend_catches_a_load_at_its_rating_plus_its_mass_and_is_not_hit(die, caught):
    game = battle([fig(5, 5), fig(9, 5)], objects=[{"at": [5, 6]}], dice=(3, die))
    play(game, order("A1", "lift", load="o1"), attack("A1", "load", "A2"))
    assert game.decision.candidates[0] == catch("A2")
    play(game, catch("A2"))
    assert (at(game, "o1") == (9, 5)) is caught
    assert (state(game, "A2"), asked(game), unrolled(game)) == ("fine", (0, "orders"), [])
