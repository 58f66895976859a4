"""What effects do, and for how long (§ SP.2.1 to SP.2.6)."""

import pytest

import wartable
from tests.brikwars.army_kit import kill, settled
from tests.brikwars.kit import (
    END,
    alter,
    asked,
    attack,
    facts,
    fig,
    order,
    play,
    profile,
    refusal,
    rolls,
    said,
    script,
    state,
    unit,
    unrolled,
)
from tests.brikwars.magic import PASS, cast, duel, item, left, mage, pool
from wartable.games.brikwars.combat.attempts import Attempt
from wartable.games.brikwars.hazards.flames import Fire, burn_level, set_level
from wartable.games.brikwars.pieces import Mark, mark_of

GUN = "gyro-rifle"
ROLLED = {"brikwars.sp.duration": "rolled"}


def figures(game, name):
    own = profile(game, name)
    return str(own.skill), str(own.armor), own.allowance, own.power


def next_turn(game, *faces):
    return play(script(game, *faces), END, END)


@pytest.mark.rule("brikwars.sp.instant-enduring")
def test_an_instant_effect_buys_dice_until_the_casters_next_turn():
    game = play(duel([mage(10, 10, 2)]), cast("A1", "armor", "A1", 2), END)
    assert str(profile(game, "A1").armor) == "2d6+5"
    assert str(profile(play(game, END), "A1").armor) == "5"
    assert unit(game, "A1").marks == ()


@pytest.mark.rule("brikwars.sp.instant-enduring")
@pytest.mark.parametrize(
    ("effect", "added"), [("add-damage", "6"), ("add-fire", "3 fire"), ("add-explosion", "2 blast")]
)
def test_an_enduring_effect_buys_points_at_the_price_of_dice(effect, added):
    game = duel([mage(10, 10, 7, GUN)], [fig(20, 10)])
    play(game, cast("A1", effect, "A1", 7, duration=1, item=item(game, "A1", GUN)))
    shot = facts(next_turn(game, 3), attack("A1", GUN, "B1"))
    assert f"and {added} against" in shot["Damage"].value


@pytest.mark.rule("brikwars.sp.duration")
def test_each_target_drops_a_pip_on_a_one_and_the_effect_outlives_its_caster():
    game = duel([mage(10, 10, 4), fig(12, 10), fig(8, 10)], dice=(2,))
    kill(play(game, cast("A1", "strengthen", "A1", 4, area=1, duration=2)), "A1")
    powers = []
    for faces in ((1, 2), (6, 1), (1, 3), (1,)):
        next_turn(game, *faces)
        powers.append((profile(game, "A2").power, profile(game, "A3").power))
    assert powers == [(2, 2), (2, 2), (1, 2), (1, 1)]
    assert unrolled(game) == []


@pytest.mark.rule("brikwars.sp.duration")
def test_the_turns_may_be_rolled_up_front():
    game = duel([mage(10, 10, 3)], dice=(1, 2), rules=ROLLED)
    play(game, cast("A1", "strengthen", "A1", 3, duration=2))
    assert [profile(next_turn(game), "A1").power for _ in range(3)] == [2, 2, 1]


def test_an_enduring_effect_is_saved():
    game = duel([mage(10, 10, 5)], dice=None)
    play(game, cast("A1", "armor", "A1", 5, duration=3), END)
    assert figures(wartable.loads(game.dumps()), "A1") == ("1d6", "7", 5, 1)


@pytest.mark.rule("brikwars.sp.interference")
def test_a_second_enduring_effect_on_one_stat_fails_and_is_still_paid_for():
    game = play(duel([mage(10, 10, 12)]), cast("A1", "haste", "A1", 3, duration=1))
    assert facts(game, cast("A1", "slow", "A1", 2, duration=1))["Fails"].warning
    play(game, cast("A1", "slow", "A1", 2, duration=1), cast("A1", "bless", "A1", 2, duration=1))
    assert (figures(game, "A1"), left(game, "A1")) == (("1d6+1", "5", 7, 1), 5)
    assert profile(play(script(game, 4), cast("A1", "slow", "A1", 1)), "A1").allowance == 3


def hasted(*dice, red=13):
    """The example's Cyborg, A2, has 10" more for 3 pips. It is Blue's turn."""
    game = duel([mage(9, 10, red), fig(10, 10)], [mage(11.2, 10, 3)], dice=dice)
    play(game, cast("A1", "haste", "A2", 13, duration=3), PASS, END)
    return game, cast("B1", "counteract", "A2", 3)


@pytest.mark.rule("brikwars.sp.counteract")
def test_counteracting_takes_dice_of_points_for_good_and_leaves_the_duration():
    game, counter = hasted(1, 2, 4)
    play(game, counter, PASS, PASS)
    assert profile(game, "A2").allowance == 5 + 10 - 7
    assert mark_of(unit(game, "A2"), "sp-duration").amount == 3
    play(script(game, 6), END, END)
    play(script(game, 1, 1, 1), counter, PASS, PASS)
    assert unit(game, "A2").marks == ()


@pytest.mark.rule("brikwars.sp.counteract")
def test_power_is_counteracted_by_dice_and_only_by_a_pool_that_has_it():
    blue = [fig(11.2, 10, pool("minor aspect", 1, kind)) for kind in ("power", "harm")]
    blue[1]["at"] = [10, 11.2]
    game = duel([mage(10, 10, 5)], blue, dice=(4,))
    play(game, cast("A1", "strengthen", "A1", 5, duration=1), PASS, END)
    assert refusal(game, cast("B2", "counteract", "A1", 1)) == "brikwars.sp.aspect-scope"
    assert profile(play(game, cast("B1", "counteract", "A1", 1), PASS, PASS), "A1").power == 1


@pytest.mark.rule("brikwars.sp.protect-effect")
def test_only_the_creator_defends_and_from_any_distance():
    game, counter = hasted(2, 3, 1, 2, 4)
    alter(game, "A1", at=(45, 3))
    assert asked(play(game, counter, PASS)) == (0, "sp-protect")
    play(game, {"action": "protect", "sp": 2})
    assert (profile(game, "A2").allowance, left(game, "A1")) == (15 - (7 - 5), 11)
    game, counter = hasted(1, 2, 4)
    alter(game, "A2", gear=unit(game, "A1").gear)
    assert asked(play(kill(game, "A1"), counter, PASS)) == (1, "orders")


@pytest.mark.rule("brikwars.sp.damage")
def test_dice_added_to_an_attack_serve_for_that_attack_alone():
    game = duel([mage(10, 10, 3, GUN)], [fig(20, 10)], dice=(6, 1, 2, 2, 2))
    plain = facts(game, attack("A1", GUN, "B1"))["Damage"].value
    play(game, cast("A1", "add-stun", "A1", 3))
    assert "and 3d6 stun" in facts(game, attack("A1", GUN, "B1"))["Damage"].value
    play(game, attack("A1", GUN, "B1"))
    assert state(game, "B1") == "stunned"
    game.battlefield.tally("A1", attacks=0)
    assert facts(settled(game), attack("A1", GUN, "B1"))["Damage"].value == plain


@pytest.mark.rule("brikwars.sp.damage")
def test_a_charged_boulder_explodes_where_it_is_thrown():
    boulder = {"kind": "blok", "at": [11, 10]}
    game = duel([mage(10, 10, 9, spec={"power": 6})], [fig(15, 10)], objects=[boulder], dice=None)
    (thing,) = game.battlefield.things
    play(game, cast("A1", "add-explosion", thing, 9), order("A1", "lift", load=thing))
    assert facts(game, attack("A1", "load", "B1"))["Blast"].value.count("d10") == 3


@pytest.mark.rule("brikwars.sp.protect-heal")
def test_the_chaplains_prayer_armors_those_in_its_area_against_any_damage():
    game = duel([mage(10, 10, 3), fig(14, 10), fig(16, 10)], [mage(14, 11.2, 4)], dice=(2, 3))
    play(game, cast("A1", "armor", "A1", 3, area=2), PASS, END)
    assert [str(profile(game, it).armor) for it in ("A1", "A2", "A3")] == ["1d6+5"] * 2 + ["5"]
    play(script(game, 3, 3, 2), cast("B1", "fire", "A2", 4), PASS)
    assert state(game, "A2") == "fine"


@pytest.mark.rule("brikwars.sp.protect-heal")
@pytest.mark.parametrize(("faces", "after"), [((2, 3), "unconscious"), ((3, 3), "stunned")])
def test_healing_that_beats_the_armor_takes_a_step_of_stun(faces, after):
    game = alter(duel([mage(10, 10, 2), fig(11.2, 10)], dice=faces), "A2", stun=2)
    assert facts(game, cast("A1", "heal", "A2", 2))["Recovers"].chance == pytest.approx(26 / 36)
    assert state(play(game, cast("A1", "heal", "A2", 2)), "A2") == after


@pytest.mark.rule("brikwars.sp.protect-heal")
def test_healing_removes_permanent_damage_and_two_sp_a_burn_level():
    game = duel([mage(10, 10, 5), fig(11.2, 10)], dice=(4,))
    set_level(game.battlefield, Fire("A2"), 3)
    game.battlefield.mark("A2", Mark("permanent-damage", amount=6))
    play(settled(game), cast("A1", "heal", "A2", 1), cast("A1", "douse", "A2", 4))
    assert mark_of(unit(game, "A2"), "permanent-damage").amount == 2
    assert burn_level(game.battlefield, "A2") == 1


@pytest.mark.rule("brikwars.sp.skill")
def test_instant_skill_serves_one_roll_of_any_kind():
    game = duel([mage(10, 10, 3, GUN)], [fig(20, 10)], dice=(2, 3))
    assert figures(play(game, cast("A1", "bless", "A1", 2)), "A1")[0] == "1d6+5"
    assert figures(settled(script(game, 2), Attempt("A1", 7)), "A1")[0] == "1d6"
    play(script(game, 4, 2, 1), cast("A1", "bless", "A1", 1), attack("A1", GUN, "B1"))
    assert said(game, "1d6+4 rolled 6")
    assert figures(game, "A1")[0] == "1d6"


@pytest.mark.rule("brikwars.sp.skill")
def test_skill_on_an_object_counts_only_when_that_is_used():
    game = duel([mage(10, 10, 3, "knife", "hatchet")], [fig(11.2, 10)])
    play(game, cast("A1", "bless", "A1", 3, duration=1, item=item(game, "A1", "hatchet")))
    assert facts(game, attack("A1", "hatchet", "B1"))["Enchantment"].value == "+2"
    assert "Enchantment" not in facts(game, attack("A1", "knife", "B1"))
    assert figures(game, "A1")[0] == "1d6"


@pytest.mark.rule("brikwars.sp.movement")
@pytest.mark.parametrize(("inches", "attacks"), [(4, 1), (5, 2), (14, 2), (15, 3), (35, 4)])
def test_each_doubling_of_the_move_before_penalties_is_another_attack(inches, attacks):
    game = duel([mage(10, 10, 40, "plate armor")])
    before = profile(game, "A1").allowance
    after = profile(play(game, cast("A1", "haste", "A1", inches + 1, duration=1)), "A1")
    assert before < 5
    assert (after.allowance, after.attacks, after.flies) == (before + inches, attacks, False)


@pytest.mark.rule("brikwars.sp.movement")
def test_slowing_stops_at_nothing_and_leaves_the_attack():
    game = duel([mage(10, 10, 2)], [fig(11.2, 10)], dice=(6, 5))
    slowed = profile(play(game, cast("A1", "slow", "B1", 2), END), "B1")
    assert (slowed.allowance, slowed.attacks) == (0, 1)


@pytest.mark.rule("brikwars.sp.power")
def test_power_is_a_point_an_sp_and_never_falls_below_one():
    blue = [fig(11.2, 10, spec={"power": 3}), fig(10, 11.2, spec={"power": 0})]
    game = play(duel([mage(10, 10, 12)], blue), cast("A1", "strengthen", "A1", 3))
    play(game, cast("A1", "weaken", "B1", 5, duration=1), cast("A1", "weaken", "B2", 1))
    assert [profile(game, it).power for it in ("A1", "B1", "B2")] == [4, 1, 0]


@pytest.mark.rule("brikwars.sp.alter-reach")
def test_a_weapons_range_changes_for_one_attack_and_not_below_nothing():
    game = duel([mage(2, 10, 20, GUN)], [fig(47, 35)])
    gun, reach = item(game, "A1", GUN), profile(game, "A1").salvos[GUN].reach
    play(script(game, 2, 5), cast("A1", "lengthen", "A1", 2, item=gun))
    assert profile(game, "A1").salvos[GUN].reach == reach + 7
    play(script(game, 1), attack("A1", GUN, (reach + 9, 10)))
    assert profile(game, "A1").salvos[GUN].reach == reach
    play(script(game, *[6] * 9), cast("A1", "shorten", "A1", 9, item=gun))
    assert profile(game, "A1").salvos[GUN].reach == 0


@pytest.mark.rule("brikwars.sp.alter-reach")
@pytest.mark.parametrize(("effect", "zone"), [("widen", '5"'), ("narrow", '0"')])
def test_a_change_of_area_moves_the_edge_of_full_damage(effect, zone):
    game = duel([mage(10, 10, 1, "mk1 grenade")], [fig(15, 10)], dice=(3,))
    play(game, cast("A1", effect, "A1", 1, item=item(game, "A1", "mk1-grenade")))
    assert facts(game, attack("A1", "mk1-grenade", "B1"))["Blast"].value.endswith(f"within {zone}")
    assert rolls(game) == [(f"{effect.title()} blast", (6,))]
