"""The weapons of Tables 2.7 to 2.10."""

import pytest

from tests.brikwars.brawl_kit import (
    HOLD,
    brawny,
    duel,
    figures,
    kinds,
    labels,
    strike,
    unanswered,
)
from tests.brikwars.kit import (
    END,
    WEST,
    alter,
    asked,
    at,
    attack,
    facts,
    move,
    order,
    play,
    profile,
    refresh,
    refusal,
    script,
    state,
    transcript,
    unit,
)
from wartable.games.brikwars.armory import armory
from wartable.games.brikwars.pieces import Item


def rows(group):
    """TL, hands, CP, UR, MP and damage."""
    stock = armory(duel().battlefield.rules).values()
    return {
        each.key: (each.tl, each.hands, each.cp, each.ur, each.mp, each.row.damage)
        for each in stock
        if each.group == group
    }


def target(armor):
    return {"at": [10, 8.7], "armor": armor}


@pytest.mark.rule("brikwars.weapon.bludgeons")
def test_table_2_7():
    assert rows("bludgeons") == {
        "fists": (0, 2, 0, 2, 0, "1d6-1"),
        "club": (0, 1, 1, 2, 0, "1d6"),
        "staff": (1, 2, 1, 2, 0, "1d6"),
        "shovel": (1, 2, 0, 5, 0, "1d6"),
        "hammer": (1, 1, 0, 3, 0, "1d6"),
    }


@pytest.mark.rule("brikwars.weapon.bludgeons")
def test_a_club_stuns_the_living_and_smashes_the_rest():
    game = duel(["club"], dice=[2, 6], objects=[target("3")])
    assert not play(game.copy(), attack("A1", "club", "o1")).battlefield.has("o1")
    assert state(unanswered(game, attack("A1", "club", "B1")), "B1") == "stunned"


@pytest.mark.rule("brikwars.weapon.fists")
def test_fists_are_one_weapon_and_need_both_hands_empty():
    assert list(profile(duel(), "A1").salvos) == ["fists"]
    assert figures(duel(), "A1", "fists") == (2, 0.5, 2, "1d6−1")
    assert "fists" not in profile(duel(["revolver"]), "A1").salvos
    assert "fists" in profile(alter(duel(), "A1", gear=(Item(9, "saber"),)), "A1").salvos


@pytest.mark.rule("brikwars.weapon.fists")
def test_fists_are_not_for_hard_things():
    punch = attack("A1", "fists", "o1")
    assert "Hit" in facts(duel(objects=[target("1d10")]), punch)
    assert refusal(duel(objects=[target("6")]), punch) == "brikwars.weapon.fists"
    assert "Hit" in facts(duel(blue=["plate-armor"]), attack("A1", "fists", "B1"))


@pytest.mark.rule("brikwars.weapon.improvised")
@pytest.mark.parametrize(("gear", "hands", "ur"), [
    ("revolver", 1, 3), ("tools", 1, 3), ("shotgun", 2, 5), ("power-pack", 2, 5),
])  # fmt: skip
def test_small_gear_is_a_hammer_and_bulky_gear_a_shovel(gear, hands, ur):
    assert figures(duel([gear]), "A1", f"{gear}-as-a-bludgeon") == (hands, 1, ur, "1d6")


@pytest.mark.rule("brikwars.weapon.improvised")
@pytest.mark.parametrize(("gear", "damage", "left", "fate"), [
    ("tools", 3, 1, "fine"), ("tools", 4, 0, "fine"), ("tools", 6, 0, "stunned"),
    ("revolver", 6, 1, "stunned"),
])  # fmt: skip
def test_gear_breaks_on_more_than_three_damage_but_guns_do_not(gear, damage, left, fate):
    game = unanswered(duel([gear], dice=[3, damage]), attack("A1", f"{gear}-as-a-bludgeon", "B1"))
    assert (len(kinds(game, "A1")), state(game, "B1")) == (left, fate)


@pytest.mark.rule("brikwars.weapon.improvised", "brikwars.skill.teklevel")
def test_a_cave_dweller_can_club_with_a_lightsaber():
    game = alter(duel(tl=0), "A1", gear=(Item(9, "lightsaber", held=True),))
    blow = attack("A1", "lightsaber-as-a-bludgeon", "B1")
    assert facts(game, blow)["Hit"].chance == pytest.approx(4 / 6)
    assert "lightsaber" not in profile(game, "A1").salvos


@pytest.mark.rule("brikwars.weapon.improvised")
def test_breaking_a_shield_is_never_the_suggestion():
    assert next(iter(profile(duel(["saber", "shield"]), "A1").salvos)) == "saber"
    game = play(duel(["saber"], ["shield"], dice=[1]), attack("A1", "saber", "B1"))
    assert game.decision.candidates == [HOLD, strike("shield-as-a-bludgeon")]


@pytest.mark.rule("brikwars.weapon.turned")
@pytest.mark.parametrize(("gear", "hands", "reach", "ur"), [
    ("katana", 1, 1, 2), ("hatchet", 1, 1, 2), ("battleaxe", 2, 1, 5), ("halberd", 2, 2, 2),
    ("trident", 2, 2, 2),
])  # fmt: skip
def test_a_turned_weapon_stuns_as_the_matching_bludgeon(gear, hands, reach, ur):
    game = duel([gear], dice=[5, 6])
    assert figures(game, "A1", f"{gear}-turned") == (hands, reach, ur, "1d6")
    assert state(unanswered(game, attack("A1", f"{gear}-turned", "B1")), "B1") == "stunned"


@pytest.mark.rule("brikwars.weapon.turned")
@pytest.mark.parametrize("gear", ["lightsaber", "chainsaw", "flail", "torch"])
def test_what_cannot_be_turned(gear):
    salvos = profile(duel([gear], tl=6), "A1").salvos
    assert (gear in salvos, f"{gear}-turned" in salvos) == (True, False)


@pytest.mark.rule("brikwars.weapon.blades")
def test_table_2_8():
    assert rows("blades") == {
        "knife": (1, 1, 1, 2, 0, "1d6-1"),
        "shortsword": (2, 1, 2, 3, 0, "1d6+1"),
        "katana": (2, 1, 4, 2, 0, "1d6+3"),
        "golden-sword": (2, 1, 5, 3, 0, "2d6+1"),
        "saber": (3, 1, 2, 2, 0, "1d6"),
        "chainsaw": (4, 2, 3, 6, 0, "2d6+1"),
        "lightsaber": (6, 1, 10, 2, 0, "3d6+2"),
    }


@pytest.mark.rule("brikwars.weapon.axes")
def test_table_2_10():
    assert rows("axes") == {
        "hatchet": (1, 1, 2, 2, 0, "1d6"),
        "pickaxe": (2, 2, 2, 3, 0, "1d6+2"),
        "battleaxe": (2, 2, 3, 4, 1, "1d6+3"),
        "halberd": (2, 2, 4, 5, 2, "2d6"),
    }


@pytest.mark.rule("brikwars.weapon.spears")
def test_table_2_9():
    assert rows("spears") == {
        "iron-lance": (2, 1, 4, 4, 2, ""),
        "wood-lance": (2, 1, 3, 3, 1, ""),
        "trident": (2, 2, 3, 3, 0, "1d6+1"),
        "spear": (1, 2, 2, 3, 0, "1d6"),
        "gold-spike": (4, 2, 3, 2, 0, "1d6-1"),
    }
    spears = duel().battlefield.rules.weapon.spears.values()
    assert [row.most for row in spears] == [20, 15, 10, 10, 30]


@pytest.mark.rule("brikwars.weapon.spears")
@pytest.mark.parametrize(("gear", "uses"), [
    ("spear", {"spear-rush", "spear-thrown"}), ("trident", {"trident-rush", "trident-thrown"}),
    ("gold-spike", set()), ("wood-lance", {"wood-lance", "wood-lance-rush"}),
])  # fmt: skip
def test_what_a_spear_can_do_in_one_hand(gear, uses):
    held = Item(8, gear, held=True), Item(9, "shield", held=True)
    salvos = profile(alter(duel(), "A1", gear=held), "A1").salvos
    assert {key for key in salvos if "shield" not in key} == uses


@pytest.mark.rule("brikwars.weapon.lances")
def test_a_lance_strikes_as_a_shovel_and_an_iron_one_needs_power_two():
    game = duel(["wood-lance"], dice=[5, 6])
    assert figures(game, "A1", "wood-lance") == (1, 2, 5, "1d6")
    assert state(unanswered(game, attack("A1", "wood-lance", "B1")), "B1") == "stunned"
    heavy = duel(["iron-lance"])
    assert not profile(heavy, "A1").salvos
    assert set(profile(brawny(heavy, "A1", 2), "A1").salvos) == {"iron-lance", "iron-lance-rush"}


RUSH = attack("A1", "spear-rush", "B1")


def charging(*legs, **more):
    """B1 stands at (15, 10)."""
    return play(duel(["spear"], gap=4, **more), *(move("A1", *leg) for leg in legs))


@pytest.mark.rule("brikwars.weapon.rush")
@pytest.mark.parametrize("legs", [[(12, 10)], [(11, 10), (12, 10)], [(10, 11), (12.5, 10)]])
def test_a_straight_run_of_two_inches_allows_a_rush(legs):
    assert facts(charging(*legs), RUSH)["Hit"].chance == pytest.approx(4 / 6)


@pytest.mark.rule("brikwars.weapon.rush")
@pytest.mark.parametrize("legs", [[(11, 10.5), (12.5, 10)], [(12.5, 8), (12.5, 10.5)]])
def test_a_short_or_sideways_run_does_not(legs):
    game = charging(legs[0])
    game.battlefield.tally("A1", spent=0)
    assert refusal(play(refresh(game), move("A1", *legs[1])), RUSH) == "brikwars.weapon.rush"


@pytest.mark.rule("brikwars.weapon.rush")
def test_a_rush_deals_mass_times_the_multiplier_whatever_the_power():
    game = unanswered(brawny(charging((12, 10), dice=[3]), "A1", power=3, mass=5), RUSH)
    assert (state(game, "B1"), state(game, "A1")) == ("fine", "fine")  # 5 Blox at 5"
    game = unanswered(brawny(charging((12, 10), dice=[3]), "A1", mass=6), RUSH)
    assert (state(game, "B1"), kinds(game, "A1")) == ("dead", ["spear"])


@pytest.mark.rule("brikwars.weapon.rush")
def test_a_head_on_rush_over_the_maximum_shatters_the_spear():
    game = charging((12, 10), dice=[3])
    game.battlefield.tally("B1", travelled=5, heading=WEST)
    unanswered(brawny(game, "A1", mass=6), RUSH)
    assert kinds(game, "A1") == []
    assert any("12 cut to 10" in line for line in transcript(game))


@pytest.mark.rule("brikwars.weapon.rush", "brikwars.object.impact-dice")
def test_with_impact_dice_each_point_of_a_rush_is_a_die():
    game = charging((12, 10), dice=[3, 6], rules={"brikwars.object.impact-dice": True})
    assert state(play(game, RUSH), "B1") == "dead"


PROD, DISARM = attack("A1", "trident", "B1"), {"action": "disarm"}


@pytest.mark.rule("brikwars.weapon.trident")
def test_an_automatic_success_may_disarm_instead_of_doing_damage():
    game = play(duel(["trident"], ["saber"], gap=1.5, dice=[6]), PROD)
    assert asked(game) == (0, "disarm")
    assert state(play(script(game.copy(), 5), {"action": "stab"}), "B1") == "dead"
    play(game, DISARM)
    assert (kinds(game, "B1"), labels(game)) == ([], ["Attack Roll"])
    assert [thing.name for thing in game.battlefield.things.values()] == ["Saber"]


@pytest.mark.rule("brikwars.weapon.trident")
def test_the_defender_chooses_which_of_two_things_drops():
    game = play(duel(["trident"], ["saber", "shield"], gap=1.5, dice=[6]), PROD, DISARM)
    assert asked(game) == (1, "disarmed")
    play(game, {"action": "drop", "item": unit(game, "B1").gear[0].id})
    assert kinds(game, "B1") == ["shield"]


@pytest.mark.rule("brikwars.weapon.trident")
@pytest.mark.parametrize(("blue", "roll"), [(["saber"], 5), ([], 6)])
def test_a_plain_hit_or_an_unarmed_foe_just_takes_damage(blue, roll):
    assert state(play(duel(["trident"], blue, dice=[roll, 5]), PROD), "B1") == "dead"


def skewered(weapon="hatchet", stuck=True):
    """It is Red's next turn, with B1 dead and a Blok beside A1."""
    rules = {"brikwars.weapon.stuck": stuck}
    game = duel([weapon], dice=[5, 6], rules=rules, objects=[target("3")])
    return play(game, attack("A1", weapon, "B1"), END, END)


@pytest.mark.rule("brikwars.weapon.stuck")
@pytest.mark.parametrize("weapon", ["hatchet", "spear"])
def test_a_stuck_weapon_cannot_attack_until_two_inches_are_spent(weapon):
    game, chop = skewered(weapon), attack("A1", weapon, "o1")
    assert refusal(game, chop) == "brikwars.weapon.stuck"
    play(game, order("A1", "pull-free"))
    assert game.battlefield.move_left("A1") == 3
    assert "Hit" in facts(game, chop)


@pytest.mark.rule("brikwars.weapon.stuck")
def test_the_corpse_goes_where_the_weapon_goes_unless_it_is_let_go():
    game = play(skewered(), move("A1", 6, 10))
    assert game.battlefield.gap("A1", "B1") == pytest.approx(1, abs=0.02)
    assert refusal(game, order("A1", "pull-free")) == "brikwars.weapon.stuck"
    game = play(skewered(), order("A1", "leave-stuck"), move("A1", 5, 10))
    assert (kinds(game, "A1"), at(game, "B1")) == ([], (11.4, 10))


@pytest.mark.rule("brikwars.weapon.stuck")
@pytest.mark.parametrize(("weapon", "stuck"), [("saber", True), ("hatchet", False)])
def test_blades_never_stick_and_nothing_does_without_the_option(weapon, stuck):
    assert "Hit" in facts(skewered(weapon, stuck), attack("A1", weapon, "o1"))


@pytest.mark.rule("brikwars.weapon.erratum-misprints")
def test_the_misprints_are_mended():
    stock = armory(duel().battlefield.rules)
    assert (stock["chakram"].name, stock["flamethrower"].name) == ("Chakram", "FlameThrower")
    assert figures(duel(["club"]), "A1", "club")[1] == 1
