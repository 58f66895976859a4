"""Dice, Skill Rolls, cover and the attack sequence (§ 1.4, 3.1.2)."""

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
    play,
    profile,
    refusal,
    rolls,
    state,
    unit,
    unrolled,
    wall,
)
from wartable.engine import BadInput
from wartable.games.brikwars.combat.damage import beats
from wartable.games.brikwars.pieces import BRIK, DOT, STORY, Item
from wartable.games.brikwars.rating import FAILURE, SUCCESS, Rating, luck_of, rating

SHOT = attack("A1", "revolver", "B1")
NO_CRITICALS = {"brikwars.dice.criticals": False}
SPARE = fig(47, 35)


def duel(gun="revolver", *armor, x=9, **more):
    return battle([fig(5, 5, gun)], [fig(x, 5, *armor), SPARE], **more)


def sixths(game, answer=SHOT):
    return pytest.approx(facts(game, answer)["Hit"].chance * 6)


@pytest.mark.rule("brikwars.dice.notation")
@pytest.mark.parametrize(
    ("typed", "dice", "bonus"),
    [("2D6 + 1", (6, 6), 1), ("d10", (10,), 0), ("5", (), 5), ("1d6+1d20 − 3", (20, 6), -3)],
)
def test_ratings_are_read_as_people_type_them(typed, dice, bonus):
    assert rating(typed) == Rating(dice, bonus)


@pytest.mark.parametrize(
    ("typed", "cause"),
    [("9999d6", "9999 dice"), ("2d7", "d7"), ("2d6-1d4", "subtracts"), ("lots", "not a rating")],
)
def test_an_absurd_rating_is_refused_with_its_cause(typed, cause):
    with pytest.raises(BadInput, match=cause):
        rating(typed)


@pytest.mark.rule("brikwars.dice.notation")
@pytest.mark.parametrize(("damage", "end"), [("1d6-9", "fine"), ("1d6-2", "dead")])
def test_damage_and_armor_stop_at_zero(damage, end):
    # Unstopped, 3 - 9 would beat an Armor of -8.
    rules = {
        "brikwars.weapon.pistols.revolver.damage": damage,
        "brikwars.setup.trooper.armor": "-8",
    }
    assert state(play(duel(rules=rules, dice=[3, 3]), SHOT), "B1") == end


@pytest.mark.rule("brikwars.dice.criticals")
def test_a_roll_is_critical_only_if_all_its_dice_agree():
    assert [luck_of((10, 6), faces) for faces in ((10, 6), (1, 1), (6, 6), (1, 2))] == [1, -1, 0, 0]
    assert luck_of((), ()) == 0


@pytest.mark.rule("brikwars.dice.criticals", "brikwars.dice.critical-no-carry")
def test_a_critical_attack_roll_hits_or_misses_whatever_the_total_and_does_no_more():
    hopeless = {"brikwars.weapon.pistols.revolver.ur": 20}
    game = play(duel(rules=hopeless, dice=[6, 5]), SHOT)
    assert (state(game, "B1"), unrolled(game)) == ("fine", [])
    assert sixths(duel(rules=hopeless | NO_CRITICALS)) == 0

    certain = {"brikwars.weapon.pistols.revolver.ur": 1}
    game = play(duel(rules=certain, dice=[1]), SHOT)
    assert (len(rolls(game)), len(unit(game, "A1").gear)) == (1, 1)
    assert sixths(duel(rules=certain | NO_CRITICALS)) == 6


@pytest.mark.rule("brikwars.dice.critical-contest")
def test_criticals_decide_a_contest_unless_they_cancel():
    assert beats(1, SUCCESS, 9, 0)
    assert beats(1, 0, 9, FAILURE)
    assert beats(1, SUCCESS, 9, FAILURE)
    assert not beats(9, FAILURE, 1, 0)
    assert not beats(9, 0, 1, SUCCESS)
    for both in (SUCCESS, FAILURE):
        assert (beats(9, both, 1, both), beats(1, both, 9, both)) == (True, False)


@pytest.mark.rule("brikwars.dice.critical-contest")
def test_a_six_kills_through_a_big_shield():
    assert state(play(duel("revolver", "big shield", dice=[3, 6]), SHOT), "B1") == "dead"
    game = duel("revolver", "big shield", dice=[3, 6], rules=NO_CRITICALS)
    assert state(play(game, SHOT), "B1") == "fine"


@pytest.mark.rule("brikwars.skill.roll", "brikwars.general.precedence")
def test_a_roll_that_equals_the_usage_rating_hits():
    assert state(play(duel(dice=[3, 6]), SHOT), "B1") == "dead"
    assert len(rolls(play(duel(dice=[2]), SHOT))) == 1


@pytest.mark.rule("brikwars.general.precedence")
def test_a_chapters_table_beats_the_summary_chart():
    assert unit(duel("sling"), "A1").cp == 5 + 1


@pytest.mark.rule("brikwars.skill.teklevel")
def test_a_gun_one_level_ahead_is_at_minus_two_and_further_ahead_is_a_bludgeon():
    assert (sixths(duel(tl=4)), sixths(duel(tl=3))) == (4, 2)
    game = alter(duel("club", tl=2, x=6.5), "A1", gear=(Item(9, "revolver", held=True),))
    assert "revolver" not in profile(game, "A1").salvos
    (club,) = (
        key
        for key, each in profile(game, "A1").salvos.items()
        if "revolver" in key and each.modes[0].delivery == "blow"
    )
    assert sixths(game, attack("A1", club, "B1")) == 4


@pytest.mark.rule("brikwars.skill.still-target")
def test_a_target_is_still_once_it_has_spent_a_turn_in_one_place():
    game = alter(duel(), "A1", facing=180)
    assert (sixths(game), sixths(game, attack("A1", "revolver", (9, 9)))) == (4, 5)
    assert sixths(play(game, END, END)) == 5
    assert sixths(play(game, END, move("B1", 9, 6), END)) == 4


@pytest.mark.rule("brikwars.skill.fast-target")
@pytest.mark.parametrize(("legs", "chance"), [((5.9,), 4), ((6,), 3), ((6, 0), 2)])
def test_each_full_six_inches_of_a_targets_path_is_minus_one(legs, chance):
    game = alter(duel(rules={"brikwars.setup.trooper.move": 12}), "A1", facing=180)
    play(game, END, *(move("B1", 9, 5 + each) for each in legs), END)
    assert sixths(game) == chance


@pytest.mark.rule("brikwars.skill.fast-attacker")
@pytest.mark.parametrize(("legs", "chance"), [((5.9,), 4), ((6,), 3), ((6, 0), 2)])
def test_each_full_six_inches_of_an_attackers_path_is_minus_one(legs, chance):
    game = duel(rules={"brikwars.setup.trooper.move": 12})
    assert sixths(play(game, *(move("A1", 5, 5 + each) for each in legs))) == chance


@pytest.mark.rule("brikwars.attack.sequence", "brikwars.setup.measuring")
def test_range_runs_from_edge_to_edge_and_an_attack_beyond_it_is_not_spent():
    assert sixths(duel(x=16)) == sixths(duel(x=6)).expected
    game = duel(x=16.01, dice=[3, 6])
    assert refusal(game, SHOT) == "brikwars.attack.sequence"
    assert state(play(game, move("A1", 6, 5), SHOT), "B1") == "dead"
    assert [label for label, dice in rolls(game) if dice] == ["Attack Roll", "Damage Roll"]


@pytest.mark.rule("brikwars.setup.measuring")
def test_height_counts_and_half_an_inch_is_touching():
    # The tower is 4.5" high, so its top is 3" above a head, and 4" away across the table.
    field = duel(x=10, terrain=[box(9, 4, 11, 6, height=12)]).battlefield
    assert field.gap("A1", "B1") == pytest.approx(5)
    assert [duel(x=x).battlefield.touching("A1", "B1") for x in (6.5, 6.51)] == [True, False]


@pytest.mark.rule("brikwars.setup.minifig")
def test_a_minifig():
    game = duel()
    body, figures = game.battlefield.body("A1"), profile(game, "A1")
    assert (body.radius * 2, figures.mass, figures.power, figures.hands) == (1, 1, 1, 2)
    postures = "standing", "sitting", "prone"
    tops = [alter(game, "A1", posture=each).battlefield.body("A1").top for each in postures]
    assert tops == [4 * 3 / 8, 3 * 3 / 8, 3 / 8]
    assert (3 * DOT, BRIK, STORY) == (1, 0.375, 2.25)


@pytest.mark.rule("brikwars.attack.allowance")
def test_one_attack_a_turn_with_one_gun_on_anything_at_all():
    red = [fig(5, 5, "revolver", "revolver"), fig(5, 8)]
    game = battle(red, [fig(9, 5)], walls=[wall((2, 2), (4, 2))], dice=[2])
    for target in ("A2", "w1", (7, 7)):
        assert facts(game, attack("A1", "revolver", target))["Hit"].chance > 0
    assert facts(game, attack("A1", "revolver", "A2"))["Target"].warning
    assert refusal(play(game, SHOT), SHOT)
    assert len(rolls(game)) == 1


def behind(*armors, gun="impact rifle", dice=()):
    walls = [wall((7 + n, 2.5), (7 + n, 8.5), armor=each) for n, each in enumerate(armors)]
    return duel(gun, x=11, walls=walls, dice=dice)


@pytest.mark.rule("brikwars.cover.hidden")
@pytest.mark.parametrize(
    ("dice", "end"),
    [([5, 5, 3, 3], "dead"), ([5, 5, 3, 4], "fine"), ([2, 2, 7], "fine"), ([6, 6, 9, 9], "dead")],
)
def test_each_layer_of_cover_takes_its_armor_off_the_damage(dice, end):
    # The rifle does 2d6+2. 12 - 3 - 3 beats Armor 5, and a double six is critical throughout.
    game = behind("1d10", "1d10", dice=[6, *dice])
    shot = attack("A1", "impact-rifle", "B1")
    assert facts(game, shot)["Unseen target"].value == "−5"
    assert (state(play(game, shot), "B1"), unrolled(game)) == (end, [])
    assert len(game.battlefield.terrain) == 6


@pytest.mark.rule("brikwars.cover.hidden")
def test_an_explosive_shot_bursts_on_the_cover():
    game = behind("50", gun="siege pistol", dice=[6, 5, 5, 5, 5, 5])
    play(game, attack("A1", "siege-pistol", "B1"))
    (crater,) = (each for each in game.battlefield.things.values() if each.kind == "crater")
    assert (crater.at[0], state(game, "B1")) == (pytest.approx(7, abs=0.3), "fine")


@pytest.mark.rule("brikwars.cover.lobbed")
def test_a_throw_goes_over_cover_which_absorbs_nothing():
    game = duel("hatchet", x=10, terrain=[box(7, 2, 8, 8, height=12)], dice=[3, 6, 6])
    throw = attack("A1", "hatchet-thrown", "B1")
    assert facts(game, throw)["Unseen target"].rule == "brikwars.cover.lobbed"
    assert facts(game, throw)["Unseen target"].value == "−5"
    play(alter(game, "B1", stun=2), throw)
    assert state(game, "B1") == "dead"
