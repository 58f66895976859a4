"""Designed and modified types of troop (§ 7.1.2, § 7.1.3)."""

import pytest

import wartable
from tests.brikwars.armies import broken, trooper, verdict
from tests.brikwars.kit import battle, fig, move, play, profile, refusal, unit
from wartable.engine import BadInput
from wartable.games.brikwars.rating import rating


def design(kind="trooper", *traits, **spec):
    return {"type": kind, "traits": list(traits), "spec": spec}


def cost(*args, rules=None, **spec):
    judged = verdict(design(*args, **spec), trooper(), rules=rules)
    assert judged.problems == ()
    return judged.units[0].cost


def problem(*args, **spec):
    (found,) = verdict(design(*args, **spec), trooper()).problems
    return f"{found.message} [{found.rule}]"


@pytest.mark.rule("brikwars.troop.improve")
@pytest.mark.parametrize(
    ("spec", "cp"),
    [
        ({"move": 7}, 6),
        ({"move": 8}, 7),
        ({"armor": 9}, 7),
        ({"skill": "1d6+2"}, 6),
        ({"close_bonus": 4}, 7),
        ({"power": 3}, 11),
        ({"move": 6, "armor": 6}, 7),
    ],
)
def test_improvements(spec, cp):
    assert cost(**spec) == cp


@pytest.mark.rule("brikwars.troop.improve")
def test_a_design_plays_and_is_saved_with_its_figures():
    spec = {"move": 9, "armor": "2d6", "skill": "1d6+4", "close-bonus": 2, "power": 2}
    game = battle(
        [fig(5, 5, "gyro rifle", name="Guard", spec=spec)],
        [fig(20, 5), fig(40, 30)],
        dice=[2, 4, 4],
    )
    has = profile(wartable.loads(game.dumps()), "A1")
    assert (has.armor, has.skill, has.close_bonus, has.power) == (
        rating("2d6"),
        rating("1d6+4"),
        2,
        2,
    )
    assert refusal(game, move("A1", 14.5, 5))
    assert unit(play(game, move("A1", 14, 5)), "A1").at == (14, 5)


@pytest.mark.rule("brikwars.troop.disimprove")
def test_disimprovements_refund_one_each():
    cheap = [cost(move=3), cost(armor=4), cost(skill="1d6-2"), cost(close_bonus=-3)]
    assert cheap == [3, 4, 3, 2]
    assert cost(move=0, armor=0, power=5) == 7


@pytest.mark.rule("brikwars.troop.disimprove")
def test_disimprovements_have_a_floor():
    assert "from -3 to 20, not -4. [brikwars.troop.disimprove]" in problem(close_bonus=-4)
    assert "from 0 to 100, not -1" in problem(move=-1)
    assert "raise it to 1d6−3. [brikwars.troop.disimprove]" in problem(skill="1d6-4")
    assert "raise it to 0. [brikwars.troop.disimprove]" in problem(armor=-1, power=2)


@pytest.mark.rule("brikwars.troop.powerless")
def test_no_power_refunds_five_and_nothing_for_what_goes_with_it():
    assert cost(power=0, armor=15) == cost(power=0, armor=15, move=0, close_bonus=-3) == 5


@pytest.mark.rule("brikwars.troop.powerless")
def test_a_unit_with_no_power_neither_walks_nor_holds_anything():
    game = battle([fig(5, 5, "knife", spec={"power": 0}), fig(5, 9)], [fig(6.2, 5)])
    assert refusal(game, move("A1", 4.5, 5)) == "brikwars.troop.powerless"
    has = profile(game, "A1")
    assert (has.allowance, has.held, has.modes) == (0, (), ())


@pytest.mark.rule("brikwars.troop.dice-points")
@pytest.mark.parametrize(
    ("armor", "cp"),
    [("1d10+4", 8), ("1d6", 4), ("1d20", 8), ("2d6", 6), ("1d10", 6), ("1d6+1", 5), ("1d6-1", 3)],
)
def test_dice_count_at_their_average_and_round_against_the_buyer(armor, cp):
    assert cost(armor=armor) == cp


@pytest.mark.rule("brikwars.troop.minimum-cost")
def test_no_design_costs_less_than_two():
    assert [cost(move=2), cost(move=1), cost(move=0)] == [2, 2, 2]
    assert (
        verdict(trooper("knife", spec={"move": 1})).cost == 2 + verdict(trooper("knife")).cost - 5
    )
    assert "refunds 2 CP more than it costs" in problem(move=0, armor=3)
    assert problem(move=0, armor=4).endswith("[brikwars.troop.minimum-cost]")


@pytest.mark.rule("brikwars.troop.minimum-cost")
def test_a_printed_price_of_one_stands_until_the_type_is_modified():
    assert (cost("off-brand person"), cost("off-brand person", move=2)) == (1, 2)


@pytest.mark.rule("brikwars.troop.printed-costs", "brikwars.troop.add-specialty")
@pytest.mark.parametrize(
    ("kind", "printed", "designed", "traits", "spec"),
    [
        ("amazon", 6, 7, [], {"move": 7, "armor": "1d6+1", "close_bonus": 2}),
        ("scout", 8, 9, ["targeting"], {"move": 12, "armor": "1d6", "skill": "1d6-1"}),
        (
            "synthetik",
            8,
            9,
            ["robot brain"],
            {"move": 7, "armor": "1d6+2", "skill": "1d10", "power": 2},
        ),
        ("pilot", 6, 5, ["piloting"], {"armor": "1d6-1", "skill": "1d6+2"}),
        ("hero", 12, 13, [], {"armor": "1d10+4", "skill": "1d10+2", "feats": 1}),
        ("champion", 25, 23, [], {"move": 10, "armor": "2d10+1", "skill": "1d10+2", "feats": 3}),
    ],
)
def test_a_printed_price_stands_where_the_design_rules_differ(
    kind, printed, designed, traits, spec
):
    assert verdict(design("trooper", *traits, **spec)).cost == designed
    assert cost(kind) == cost(kind, **spec) == printed


@pytest.mark.rule("brikwars.troop.modify-printed")
def test_a_modified_type_pays_the_difference_between_two_designs():
    assert cost("ninja", move=5) == 17
    assert cost("scout", move=13) == 8
    assert cost("pilot", armor=5) == 8
    assert cost("ninja", stealth=False) == 18
    assert cost("ninja", no_ranged_weapons=False) == 21
    slow = verdict(design("ninja", move=5, stealth="no")).units[0]
    assert slow.items == (("Ninja", 20), ("Move 5″", -3), ("Without Stealth", -2))
    names = profile(battle([fig(5, 5, type="ninja", spec={"stealth": False})]), "A1").traits.names
    assert ("stealth" in names, "spider-gymnastics" in names) == (False, True)


@pytest.mark.rule("brikwars.troop.add-specialty")
@pytest.mark.parametrize(
    ("name", "price"),
    [
        ("Targeting", 2),
        ("Robot Brain", -2),
        ("Pacifism", -2),
        ("Piloting", 1),
        ("Mechanikal Ability", 2),
        ("Medikal Training", 2),
        ("Technikal Training", 1),
        ("No Ranged Weapons", -1),
        ("Stealth", 2),
        ("Spider Gymnastics", 2),
    ],
)
def test_a_design_buys_a_specialty_at_its_price(name, price):
    assert cost("trooper", name) == 5 + price
    game = battle([fig(5, 5, traits=[name.upper()]), fig(7, 5)])
    assert name.lower().replace(" ", "-") in profile(game, "A1").traits.names


@pytest.mark.rule("brikwars.troop.add-specialty")
def test_a_specialty_counts_once_and_needs_a_price():
    assert cost("trooper", "pacifism", "no ranged weapons") == 3
    assert cost("ninja", "pacifism") == 19
    for entry in (
        ("trooper", "stealth", "Stealth"),
        ("pilot", "piloting"),
        ("trooper", "kamikaze bomb"),
        ("trooper", "backstab"),
        ("trooper", "stupendous feats"),
    ):
        assert problem(*entry).endswith("[brikwars.troop.add-specialty]")


@pytest.mark.rule("brikwars.troop.new-ability")
def test_an_invented_ability_has_an_agreed_price_and_ratio():
    assert cost(ability="Breathes water", ability_cp=4) == 9
    assert cost("amazon", ability="Hay fever", ability_cp="-1") == 5
    assert problem(ability_cp=-3).endswith("[brikwars.troop.new-ability]")
    limited, on = design("amazon", ability="Flies", ratio=3), {"brikwars.ratio.enabled": True}
    assert broken(limited, trooper(count=2), rules=on) == ["brikwars.ratio.numbered"]
    assert broken(limited, trooper(count=3), rules=on) == []


@pytest.mark.rule("brikwars.feat.price")
def test_a_feat_costs_three_in_a_type_that_costs_twelve_for_each():
    assert cost(feats=1, armor=13) == 12
    assert profile(battle([fig(5, 5, spec={"feats": 1, "armor": 13})]), "A1").feats == 1
    assert "costs 11: buy 1 CP of improvements" in problem(feats=1, armor=11)
    assert broken(trooper("gyro rifle", spec={"feats": 1, "armor": 11})) == ["brikwars.feat.price"]
    assert "must cost 24 CP" in problem("hero", feats=2)
    assert cost("hero", feats=2, power=4) == 24
    assert problem("hero", move=4).endswith("[brikwars.feat.price]")


@pytest.mark.rule("brikwars.feat.price")
def test_under_a_ban_a_design_has_no_feats_to_pay_for():
    assert cost(feats=1, armor=7, rules={"brikwars.feat.enabled": False}) == 6


@pytest.mark.rule("brikwars.feat.price-erratum")
def test_a_champion_need_cost_only_its_printed_price():
    assert (cost("champion"), cost("champion", move=7, armor="2d10+5")) == (25, 25)
    assert "must cost 25 CP" in problem("champion", move=9)
    assert "must cost 48 CP" in problem("champion", feats=4)
    assert cost("champion", feats=1) == 19


def test_a_design_may_be_typed_as_the_book_prints_it():
    typed = {"Move": '7"', "ARMOR": " 1D6 + 1", "Close Bonus": "+2", "power": "1", "skill": "d6"}
    assert (
        verdict(trooper(spec=typed)).units
        == verdict(design(move=7, armor="1d6+1", close_bonus=2)).units
    )


@pytest.mark.parametrize(
    ("entry", "cause"),
    [
        (design(armor="thick"), "armor: 'thick' is not a rating"),
        (design(skill="13d6"), "at most 12 dice"),
        (design(armor="999+999"), "averages at most 200"),
        (design(move=7, ratio="lots"), "not a Ratio"),
        (design(move=7, ratio="1 per 0"), "not a Ratio"),
        (design(move=7, ratio="1 per 2 dragons"), "no type of unit 'dragons'"),
    ],
)
def test_a_mistyped_rating_or_ratio_is_the_units_problem_and_the_rest_is_priced(entry, cause):
    found = verdict(entry)
    (problem,) = found.problems
    assert (found.legal, problem.unit) == (False, 0)
    assert cause in problem.message
    assert found.cost == verdict(design(move=entry["spec"].get("move", 5))).cost


@pytest.mark.parametrize(
    ("entry", "cause"),
    [
        (design("trooper", "stelth"), "Did you mean 'Stealth'"),
        (design("trooper", "strength"), "power = 2"),
        (design(stealth=False), "no setting 'stealth'"),
    ],
)
def test_a_design_that_means_nothing_is_refused(entry, cause):
    with pytest.raises(BadInput, match=cause):
        verdict(entry)
