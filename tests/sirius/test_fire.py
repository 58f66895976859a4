"""Volleys and repairs. Once a turn is over, a written position has Ruby first."""

import pytest

from tests.sirius.table import (
    HOLD,
    LOCK_BOTH,
    NOTHING,
    STAY,
    asked,
    fire,
    lock,
    play,
    refusal,
    repair,
    start,
    written,
)

SQUARE = (STAY, NOTHING)
CORNER = (STAY, LOCK_BOTH, NOTHING)


@pytest.mark.rule("sirius.fire.kill", "sirius.end.win")
@pytest.mark.parametrize(
    ("opening", "answers"), [("square 0666 0666 0", SQUARE), ("corner 0066 0666 0", CORNER)]
)
def test_a_locked_side_at_0_is_destroyed_unasked_and_for_nothing(opening, answers):
    game = start(opening, *answers)
    assert (game.over, game.winners, written(game)) == (True, [0], opening)
    assert [ship.destroyed for ship in game.battlefield.ships.values()] == [False, True]


@pytest.mark.rule("sirius.fire.kill", "sirius.ship.empty-survives")
def test_an_unlocked_side_at_0_is_safe():
    assert asked(start("corner 6666 0600 0", STAY, lock("a"), NOTHING)) == (0, "fire")


@pytest.mark.rule("sirius.fire.volley")
def test_one_volley_of_1_to_4_weapons_in_each_lane():
    game = start("corner 6666 6666 0", *CORNER, dice=(1,))
    assert refusal(game, fire(0)) == refusal(game, fire(5)) == "sirius.fire.volley"
    game.answer(fire(1, "a"))
    assert list(game.decision.answers()) == [*(fire(n, "b") for n in (1, 2, 3, 4)), HOLD]


@pytest.mark.rule("sirius.fire.hold")
@pytest.mark.parametrize(
    ("answers", "after"),
    [((HOLD,), "corner 6666 6666 1"), ((fire(1, "b"), HOLD), "corner 5666 6666 0")],
)
def test_holding_fire_in_any_lane(answers, after):
    assert written(start("corner 6666 6666 0", *CORNER, *answers, dice=(6,))) == after


@pytest.mark.rule("sirius.fire.cost", "sirius.ship.power")
@pytest.mark.parametrize(("weapons", "left"), [(1, 6), (2, 5), (3, 4), (4, 3)])
def test_the_books_costs(weapons, left):
    game = start("square 6666 6666 0", *SQUARE, fire(weapons), dice=(1, 2, 3, 4))
    assert written(game) == f"square 6666 {left}666 0"


@pytest.mark.rule("sirius.fire.cost")
def test_each_volley_is_priced_apart():
    answers = (*CORNER, fire(2, "a"), fire(3, "b"))
    assert (
        written(start("corner 6666 6666 0", *answers, dice=(1, 2, 3, 4, 5))) == "corner 6666 5466 0"
    )


@pytest.mark.rule("sirius.fire.cost-side", "sirius.fire.from-empty", "sirius.ship.power")
@pytest.mark.parametrize("power", [0, 1, 2])
def test_only_the_firing_side_pays(power):
    game = start(f"square {power}666 6666 0", *SQUARE, dice=(1, 2, 3))
    assert refusal(game, fire(power + 2)) == "sirius.fire.cost-side"
    game.answer(fire(power + 1))
    assert written(game) == "square 6666 0666 0"


@pytest.mark.rule("sirius.fire.hits", "sirius.ship.shield")
@pytest.mark.parametrize("shield", range(1, 7))
def test_a_die_hits_if_it_equals_or_beats_the_shield(shield):
    games = [start(f"square 6666 {shield}666 0", *SQUARE, fire(1), dice=(n,)) for n in range(1, 7)]
    left = [game.battlefield.ships[1].power[0] for game in games]
    assert left == [shield] * (shield - 1) + [shield - 1] * (7 - shield)


@pytest.mark.rule("sirius.fire.shield-fixed")
def test_5_4_4_against_shield_5_is_one_hit():
    game = start("square 6666 5666 0", *SQUARE, fire(3), dice=(5, 4, 4))
    assert game.battlefield.ships[1].power == (4, 6, 6, 6)


@pytest.mark.rule("sirius.fire.no-overflow", "sirius.ship.power")
def test_surplus_hits_are_lost():
    game = start("corner 6666 2666 0", *CORNER, fire(4, "b"), fire(1, "a"), dice=(3, 4, 5, 6, 1))
    assert (written(game), asked(game)) == ("corner 0666 6366 0", (1, "maneuver"))


@pytest.mark.rule("sirius.geometry.own-lane", "sirius.notation.lanes")
@pytest.mark.parametrize(("lane", "after"), [("a", "5500 0234"), ("b", "4600 1134")])
def test_the_1_faces_the_6_and_the_2_faces_the_5(lane, after):
    game = start("corner 1234 5600 0", STAY, lock(lane), NOTHING, fire(2, lane), dice=(6, 1))
    assert written(game) == f"corner {after} 0"


@pytest.mark.rule("sirius.fire.order", "sirius.fire.second-volley")
def test_the_first_volley_is_finished_first_and_its_repair_pays_for_the_second():
    game = start("corner 0666 6666 0", *CORNER, dice=(6, 6, 1, 6))
    assert refusal(game, fire(2, "a")) == "sirius.fire.cost-side"
    game.answer(fire(2, "b"))
    assert (written(game), asked(game)) == ("corner 0566 4666 0", (0, "repair"))
    play(game, repair("stern"), fire(2, "a"))
    assert written(game) == "corner 4566 0566 0"


@pytest.mark.rule("sirius.repair.matches", "sirius.repair.two-pairs")
@pytest.mark.parametrize(
    ("dice", "points"),
    [
        ((1, 1), 1),
        ((6, 6), 1),
        ((2, 5, 2, 3), 1),
        ((3, 3, 3), 2),
        ((4, 1, 4, 4), 2),
        ((2, 5, 5, 2), 2),
        ((1, 1, 1, 1), 3),
    ],
)
def test_matching_dice_repair_whether_or_not_they_hit(dice, points):
    game = start("square 6116 6666 0", *SQUARE, fire(len(dice)), dice=dice)
    assert {len(answer["sides"]) for answer in game.decision.answers()} == {points}
    game.answer(repair(*["bow"] * points))
    assert game.battlefield.ships[0].power[0] == 1 + points


@pytest.mark.rule("sirius.repair.one-volley")
def test_dice_of_two_volleys_do_not_match():
    game = start("corner 3333 6666 0", *CORNER, fire(1, "a"), fire(2, "b"), dice=(2, 2, 3))
    assert (written(game), asked(game)) == ("corner 6666 3233 0", (1, "maneuver"))


@pytest.mark.rule("sirius.repair.placing")
def test_points_may_be_split_between_the_firing_side_and_empty_sides():
    answers = (*SQUARE, fire(4), repair("stern", "port", "bow"))
    assert written(start("square 5036 6666 0", *answers, dice=(2,) * 4)) == "square 6666 3146 0"


@pytest.mark.rule("sirius.repair.cap", "sirius.ship.power")
@pytest.mark.parametrize("sides", [("bow", "stern"), ("port", "port")])
def test_no_side_is_repaired_beyond_6(sides):
    game = start("square 6566 6666 0", *SQUARE, fire(3), dice=(2, 2, 2))
    assert refusal(game, repair(*sides)) == "sirius.repair.cap"


@pytest.mark.rule("sirius.repair.compulsory")
def test_every_point_is_placed_at_once():
    game = start("square 3333 6666 0", *SQUARE, fire(3), dice=(2, 2, 2))
    assert refusal(game, HOLD) == "sirius.repair.compulsory"
    assert {len(answer["sides"]) for answer in game.decision.answers()} == {2}


@pytest.mark.rule("sirius.repair.compulsory")
def test_points_that_fit_only_one_way_are_placed_unasked():
    game = start("square 6666 6666 0", *SQUARE, fire(4), dice=(1,) * 4)
    assert (written(game), asked(game)) == ("square 6666 6666 0", (1, "maneuver"))


@pytest.mark.rule("sirius.repair.compulsory")
@pytest.mark.parametrize("sides", [(), ("bow",)])
def test_no_point_is_declined(sides):
    game = start("square 3333 6666 0", *SQUARE, fire(3), dice=(2, 2, 2))
    assert refusal(game, repair(*sides)) == "sirius.repair.compulsory"


@pytest.mark.rule("sirius.ship.pay-to-zero")
def test_a_preview_warns_of_the_volley_that_spends_the_last_point():
    game = start("square 2666 6666 0", *SQUARE)
    rules = [[fact.rule for fact in game.preview(fire(weapons))] for weapons in (1, 2, 3)]
    assert ["sirius.ship.pay-to-zero" in each for each in rules] == [False, False, True]
