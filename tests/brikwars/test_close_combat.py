"""Close combat (§ 3.2). A Trooper has AV 5 and Skill 1d6."""

import pytest

from tests.brikwars.brawl_kit import (
    STRIKE,
    brawny,
    duel,
    kinds,
    labels,
    strike,
    unanswered,
    weapons,
)
from tests.brikwars.kit import (
    EAST,
    END,
    WEST,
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
    refresh,
    refusal,
    rolls,
    script,
    state,
    transcript,
    unit,
    unrolled,
    volley,
    wall,
)
from wartable.games.brikwars.armory import armory
from wartable.games.brikwars.combat.damage import DamageRoll
from wartable.games.brikwars.melee.bleeding import LoseLimb
from wartable.games.brikwars.melee.blows import breaking_point
from wartable.games.brikwars.melee.standing import STANDING_ORDERS
from wartable.games.brikwars.physics.shoving import Shove
from wartable.games.brikwars.pieces import Item
from wartable.games.brikwars.rating import rating
from wartable.games.brikwars.strikes import Harm, Part

SLASH = attack("A1", "saber", "B1")
FENCE = [wall((11, 9), (11, 11), height=1)]


@pytest.mark.rule("brikwars.close.reach")
@pytest.mark.parametrize(
    ("weapon", "reach"),
    [("fists", 0.5), ("saber", 1), ("battleaxe", 1), ("staff", 2), ("halberd", 2), ("spear", 2)],
)
def test_a_blow_reaches_so_far_and_no_farther(weapon, reach):
    gear, blow = [] if weapon == "fists" else [weapon], attack("A1", weapon, "B1")
    assert "Hit" in facts(duel(gear, gap=reach), blow)
    game = duel(gear, gap=reach + 0.05, objects=[{"at": [9, 10], "armor": "1"}])
    assert refusal(game, blow) == "brikwars.close.reach"


@pytest.mark.rule("brikwars.close.reach")
def test_a_spear_does_not_reach_what_it_cannot_see():
    game = duel(["spear"], gap=1.5, walls=[wall((11.2, 9), (11.2, 11))])
    assert refusal(game, attack("A1", "spear", "B1")) == "brikwars.close.reach"


@pytest.mark.rule("brikwars.close.modifiers")
def test_a_wall_is_hit_at_plus_six_and_an_unconscious_unit_at_plus_five():
    game = duel(["chainsaw"], gap=1, walls=FENCE, rules={"brikwars.dice.criticals": False})
    shown = facts(game, attack("A1", "chainsaw", "w1"))
    assert (shown["Inanimate target"].value, shown["Still target"].value) == ("+5", "+1")
    blow = attack("A1", "chainsaw", "B1")
    assert facts(alter(game, "B1", stun=1), blow)["Hit"].chance == pytest.approx(1 / 6)
    assert facts(alter(game, "B1", stun=2), blow)["Hit"].chance == pytest.approx(1)


@pytest.mark.rule("brikwars.close.modifiers")
def test_speed_counts_and_a_miss_lands_nowhere():
    game = duel(["saber"], dice=[2], rules={"brikwars.ranged.near-miss": True})
    game.battlefield.tally("B1", travelled=6)
    unanswered(refresh(game), SLASH)
    assert (labels(game), asked(game)) == (["Attack Roll"], (0, "orders"))


@pytest.mark.rule("brikwars.close.counterattack")
@pytest.mark.parametrize("dice", [[1], [3, 2]], ids=["miss", "hit"])
def test_a_survivor_strikes_back_and_may_kill(dice):
    game = play(duel(["saber"], ["katana"], dice=dice), SLASH)
    assert asked(game) == (1, "counterattack")
    assert game.decision.candidates[0] == strike("katana")
    assert state(play(script(game, 2, 3), STRIKE), "A1") == "dead"


@pytest.mark.rule("brikwars.close.counterattack")
def test_a_counterattack_is_free_and_is_not_countered():
    game = play(duel(["saber"], ["saber"], dice=[1, 1]), SLASH, STRIKE)
    assert asked(game) == (0, "orders")
    assert unit(game, "B1").facing == WEST
    play(script(game, 1), END, attack("B1", "saber", "A1"))
    assert asked(game) == (0, "counterattack")


@pytest.mark.rule("brikwars.close.counterattack")
def test_fists_and_pistol_butts_will_do():
    assert weapons(play(duel(["saber"], dice=[1]), SLASH)) == ["fists"]
    game = play(duel(["saber"], ["revolver"], dice=[1]), SLASH)
    assert weapons(game) == ["revolver-as-a-bludgeon"]


@pytest.mark.rule("brikwars.close.counterattack")
def test_who_does_not_strike_back():
    dead = play(duel(["saber"], ["saber"], dice=[3, 6]), SLASH)
    asleep = play(alter(duel(["saber"], ["saber"], dice=[1]), "B1", stun=2), SLASH)
    outreached = play(duel(["spear"], ["saber"], gap=1.5, dice=[1]), attack("A1", "spear", "B1"))
    shot = play(duel(["revolver"], ["saber"], dice=[1]), attack("A1", "revolver", "B1"))
    assert {asked(game) for game in (dead, asleep, outreached, shot)} == {(0, "orders")}


@pytest.mark.rule("brikwars.close.counterattack")
def test_the_preview_warns_of_the_counterattack():
    # A Katana hits on 2 to 6 and kills on 3 to 6: 5/6 * 4/6.
    shown = facts(duel(["saber"], ["katana"]), SLASH)
    assert shown["Counterattack by B1 Trooper"].value == "Katana: 56% to kill"


@pytest.mark.rule("brikwars.close.two-weapons")
def test_blows_and_counters_alternate_and_each_weapon_answers_once():
    game = duel(["saber", "knife"], ["knife", "knife"], dice=[1])
    play(game, attack("A1", "saber-and-knife", "B1"))
    assert labels(game) == ["Attack Roll"]
    play(script(game, 1, 1), STRIKE)
    assert asked(game) == (1, "counterattack")
    play(script(game, 1), STRIKE)
    assert [line[:2] for line in transcript(game) if "swings" in line] == ["A1", "B1"] * 2
    assert asked(game) == (0, "orders")


@pytest.mark.rule("brikwars.close.two-weapons")
@pytest.mark.parametrize(
    ("weapon", "blue", "blows"),
    [("saber-and-knife", ["saber"], 3), ("saber-and-knife", [], 3), ("saber", ["saber"] * 2, 2)],
)
def test_counters_are_limited_by_weapons_and_by_blows(weapon, blue, blows):
    game = duel(["saber", "knife"], blue, dice=[1] * blows)
    play(game, attack("A1", weapon, "B1"), STRIKE)
    assert (asked(game), unrolled(game)) == ((0, "orders"), [])


@pytest.mark.rule("brikwars.close.two-weapons")
def test_cumulative_blows_both_fall_before_any_counter():
    both = attack("A1", "saber-and-knife-cumulative", "B1")
    killed = play(duel(["saber", "knife"], ["saber"], dice=[2, 2, 3, 4]), both)
    assert state(killed, "B1") == "dead"  # 3 and 4-1
    game = play(duel(["saber", "knife"], ["saber", "club"], dice=[1, 1]), both)
    assert (labels(game), asked(game)) == (["Attack Roll"] * 2, (1, "counterattack"))
    assert weapons(play(script(game, 1), strike("saber"))) == ["club"]


def mob(weapon="saber", blue=("saber",), **more):
    ring = [(8.7, 10), (11.3, 10), (10, 8.7), (10, 11.3), (11.2, 11.2)]
    return battle([fig(*at, weapon) for at in ring], [fig(10, 10, *blue), fig(47, 35)], **more)


def slash(number):
    return attack(f"A{number}", "saber", "B1")


@pytest.mark.rule("brikwars.close.ganging-up")
@pytest.mark.parametrize(("before", "damage", "fate"), [
    (0, 5, "fine"), (1, 3, "fine"), (1, 4, "dead"), (2, 2, "dead"), (3, 2, "dead"),
])  # fmt: skip
def test_armor_falls_by_two_for_each_attacker(before, damage, fate):
    game = mob(dice=[1] * before + [2, damage])
    assert state(unanswered(game, *map(slash, range(1, before + 2))), "B1") == fate


@pytest.mark.rule("brikwars.close.ganging-up")
def test_each_attacker_is_countered_at_a_greater_penalty():
    game, chances = mob(dice=[1] * 8), []
    for number in range(1, 5):
        chances.append(facts(play(game, slash(number)), STRIKE)["Hit"].chance)
        play(game, STRIKE)
    assert chances == pytest.approx([5 / 6, 3 / 6, 1 / 6, 1 / 6])
    assert "ganged up on −6" in transcript(game)[-1]


@pytest.mark.rule("brikwars.close.ganging-up")
def test_there_is_no_room_for_a_fifth_until_the_next_turn():
    game = unanswered(mob(dice=[1] * 4), *map(slash, range(1, 5)))
    assert refusal(game, slash(5)) == "brikwars.close.ganging-up"
    unanswered(script(game, 2, 5), END, END, slash(5))
    assert state(game, "B1") == "fine"


@pytest.mark.rule("brikwars.close.ganging-up")
def test_a_combined_roll_meets_the_penalty_of_its_last_attacker():
    game, both = mob(dice=[2, 2, 2, 2]), volley("B1", "A1", "A2")
    # Both hit: 2d6 beats 3 on 33 of 36. Only A1: 1d6 beats 5. Only A2: 1d6 beats 3.
    expected = 25 / 36 * 33 / 36 + 5 / 36 * 1 / 6 + 5 / 36 * 3 / 6
    assert facts(game, both)["Kill"].chance == pytest.approx(expected)
    assert state(play(game, both), "B1") == "dead"


@pytest.mark.rule("brikwars.close.ganging-up")
def test_the_fifth_of_a_volley_keeps_its_attack():
    game = unanswered(mob(dice=[1] * 4), volley("B1", "A1", "A2", "A3", "A4", "A5"))
    assert (len(labels(game)), game.battlefield.activation("A5").attacks) == (4, 0)


def locked(blue=("saber",), **more):
    """It is Blue's turn, after a blow that missed."""
    return unanswered(
        duel(["katana", "knife"], blue, dice=[1], **more), attack("A1", "katana", "B1"), END
    )


@pytest.mark.rule("brikwars.close.breaking-off")
def test_walking_away_earns_one_free_blow_before_the_first_step():
    game = locked()
    assert "Parting blow by A1 Trooper" in facts(game, move("B1", 15, 10))
    play(game, move("B1", 15, 10))
    assert asked(game) == (0, "parting-blow")
    assert all("-and-" not in weapon for weapon in weapons(game))
    play(script(game, 2, 3), STRIKE)  # UR 2, with no penalty
    assert (state(game, "B1"), at(game, "B1")) == ("dead", (11.4, 10))


@pytest.mark.rule("brikwars.close.breaking-off")
def test_a_parting_blow_is_not_countered_and_the_lock_ends():
    game = play(script(locked(["revolver"]), 1), move("B1", 13, 10), STRIKE)
    assert (asked(game), at(game, "B1")) == ((1, "orders"), (13, 10))
    play(game, move("B1", 11.4, 10))
    assert "Hit" in facts(game, attack("B1", "revolver", "A1"))


@pytest.mark.rule("brikwars.close.breaking-off")
def test_shuffling_within_reach_and_knockback_provoke_nothing():
    game = play(locked(), move("B1", 11.9, 10))
    assert asked(game) == (1, "orders")
    game._machine.run((Shove("B1", EAST, 3),))
    assert (asked(game), unit(game, "A1").marks) == ((1, "orders"), ())


@pytest.mark.rule("brikwars.close.breaking-off")
def test_standing_close_is_no_lock_and_nor_is_an_unconscious_foe():
    idle = alter(duel(["saber"], ["saber"]), "A1", facing=WEST)
    assert asked(play(idle, END, move("B1", 15, 10))) == (1, "orders")
    assert asked(play(alter(locked(), "A1", stun=2), move("B1", 15, 10))) == (1, "orders")


@pytest.mark.rule("brikwars.close.breaking-off")
def test_each_opponent_gets_its_blow():
    game = unanswered(mob(dice=[1, 1]), slash(1), slash(2), END)
    for name in ("A3", "A4", "A5"):
        alter(game, name, stun=2, posture="prone")
    play(script(game, 1, 1), move("B1", 10, 6), STRIKE, STRIKE)
    assert (unrolled(game), at(game, "B1")) == ([], (10, 6))


@pytest.mark.rule("brikwars.close.breaking-off")
def test_a_locked_unit_cannot_shoot_but_can_be_shot():
    game = locked(["revolver"])
    assert refusal(game, attack("B1", "revolver", "A1")) == "brikwars.close.breaking-off"
    alter(game, "B2", at=(15, 12), gear=(Item(99, "revolver", held=True),))
    assert "Hit" in facts(game, attack("B2", "revolver", "A1"))


@pytest.mark.rule("brikwars.close.bonus")
def test_the_bonus_is_added_to_both_rolls():
    game = brawny(duel(["battleaxe"], dice=[2, 2]), "A1", bonus=2)
    play(game, attack("A1", "battleaxe", "B1"))  # 2+2 meets UR 4, and 2+3+2 beats 5.
    assert state(game, "B1") == "dead"


@pytest.mark.rule("brikwars.close.bonus")
def test_the_bonus_follows_the_multiplier_and_serves_throws_but_not_guns():
    game = brawny(duel(["saber", "revolver"], dice=[2, 2]), "A1", power=2, bonus=1)
    assert "Close Combat Bonus" not in facts(game, attack("A1", "revolver", "B1"))
    thrown = facts(game, attack("A1", "saber-thrown", "B1"))
    assert thrown["Close Combat Bonus"].value == "+1"
    assert thrown["Damage"].value.startswith("1d6 +1 against")
    assert state(unanswered(game, SLASH), "B1") == "fine"  # 2 * 2 + 1, not (2 + 1) * 2


@pytest.mark.rule("brikwars.close.power")
@pytest.mark.parametrize(("power", "fate"), [(0, "fine"), (1, "fine"), (2, "dead")])
def test_power_multiplies_the_rolled_total(power, fate):
    game = brawny(duel(["shortsword"], dice=[3, 2]), "A1", power)
    unanswered(game, attack("A1", "shortsword", "B1"))
    assert (state(game, "B1"), rolls(game)[1]) == (fate, ("Damage Roll", (6,)))
    assert any(line.startswith(f"Damage {3 * max(1, power)} ") for line in transcript(game))


@pytest.mark.rule("brikwars.close.power")
def test_fire_is_never_multiplied():
    game = brawny(duel(["torch"], dice=[2, 3]), "A1", 3)
    assert state(unanswered(game, attack("A1", "torch", "B1")), "B1") == "fine"


@pytest.mark.rule("brikwars.close.breakage")
def test_table_3_2_and_what_each_weapon_is_made_of():
    rules = duel().battlefield.rules
    assert {name: (row.tl, row.most) for name, row in rules.close.breakage.items()} == {
        "stone": (0, 5), "wood": (1, 10), "iron": (2, 15), "steel": (2, 20),
        "mithril": (2, 30), "adamantium": (5, 50), "energy": (6, 0),
    }  # fmt: skip
    limits = {
        "club": 10, "knife": 10, "shortsword": 15, "katana": 20, "saber": 20, "chainsaw": 20,
        "golden-sword": 30, "lightsaber": 0, "trident": 10, "gold-spike": 30,
    }  # fmt: skip
    assert {key: breaking_point(rules, armory(rules)[key]) for key in limits} == limits


@pytest.mark.rule("brikwars.close.breakage")
@pytest.mark.parametrize(("power", "roll", "left"), [(2, 5, ["hatchet"]), (3, 4, [])])
def test_a_blow_over_the_limit_is_cut_to_it_and_breaks_the_weapon(power, roll, left):
    game = brawny(duel(["hatchet"], ["big-shield", "visor-helmet"], dice=[2, roll]), "A1", power)
    unanswered(game, attack("A1", "hatchet", "B1"))
    assert (kinds(game, "A1"), state(game, "B1")) == (left, "fine")  # 10 against AV 10


@pytest.mark.rule("brikwars.close.breakage")
def test_nothing_breaks_at_power_one_and_fists_never_do():
    game = unanswered(
        brawny(duel(["spear"], dice=[3, 5]), "A1", bonus=9), attack("A1", "spear", "B1")
    )
    assert kinds(game, "A1") == ["spear"]
    game = unanswered(brawny(duel(dice=[2, 5]), "A1", 9), attack("A1", "fists", "B1"))
    assert any(line.startswith("Damage 36 ") for line in transcript(game))


def bleeding(**more):
    game = battle([fig(10, 10, "revolver"), fig(10, 11.4), fig(10, 13)], **more)
    game._machine.run((LoseLimb("A1"),))
    return game


@pytest.mark.rule("brikwars.damage.bleeding")
def test_a_lost_limb_costs_skill_and_1d6_against_armor_each_own_turn():
    game = bleeding(dice=[5, 6])
    assert str(profile(game, "A1").skill) == "1d6−2"
    assert state(play(game, END, END), "A1") == "fine"
    assert state(play(game, END), "A1") == "fine"
    assert state(play(game, END), "A1") == "dead"


@pytest.mark.rule("brikwars.damage.bleeding")
def test_a_touching_friend_bandages_as_a_long_action():
    game = bleeding()
    assert refusal(game, order("A3", "bandage", target="A1"))
    play(game, order("A2", "bandage", target="A1"))
    assert refusal(game, move("A2", 8, 12)) == "brikwars.action.long"
    play(game, END, END)
    assert (rolls(game), str(profile(game, "A1").skill)) == ([], "1d6−2")


@pytest.mark.rule("brikwars.damage.bleeding")
def test_fire_cauterizes():
    game = bleeding(dice=[2])
    scorch = Harm("A1", (Part(rating("1d6"), "fire"),), "Flames", "brikwars.fire.damage", 0)
    game._machine.run((DamageRoll(scorch),))
    assert [mark.trait for mark in unit(game, "A1").marks] == ["maimed"]


def test_the_standing_orders_name_the_actions_of_their_questions():
    games = (
        play(duel(["saber"], dice=[1]), SLASH),
        play(locked(), move("B1", 15, 10)),
        play(duel(dice=[3, 4]), order("A1", "grab", target="B1")),
        play(duel(["trident"], ["saber"], dice=[6]), attack("A1", "trident", "B1")),
    )
    assert {each.topic: set(dict(each.always)) for each in STANDING_ORDERS} == {
        game.decision.topic: {action.name for action in game.decision.actions} for game in games
    }
