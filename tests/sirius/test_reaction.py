"""Locks, and what the defender may do about them."""

import pytest

from tests.sirius.table import (
    HOLD,
    LOCK_BOTH,
    NOTHING,
    STAY,
    asked,
    fire,
    half_turn,
    lock,
    offered,
    quarter_turn,
    refusal,
    sentry,
    sentry_both,
    start,
    written,
)


@pytest.mark.rule("sirius.lock.square")
def test_a_square_lock_is_not_asked():
    game = start("square 6666 6666 0", STAY)
    assert (game.battlefield.locks, asked(game)) == (("a",), (1, "reaction"))


@pytest.mark.rule("sirius.lock.corner", "sirius.lock.compulsory")
def test_a_corner_lock_is_either_lane_or_both():
    game = start("corner 6666 6666 0", STAY)
    assert list(game.decision.answers()) == [lock("a"), lock("b"), LOCK_BOTH]
    assert refusal(game, {"action": "none"}) == "sirius.lock.compulsory"


@pytest.mark.rule("sirius.lock.free")
def test_locking_is_free_even_between_unshielded_sides():
    game = start("corner 0345 2045 0", STAY, LOCK_BOTH)
    assert (written(game), game.battlefield.locks) == ("corner 0345 2045 0", ("a", "b"))


@pytest.mark.rule("sirius.reaction.one-choice")
def test_the_defender_makes_one_reaction():
    game = start("square 6666 6666 0", STAY)
    assert offered(game) == ["nothing", "rotate-90", "rotate-180", "sentry"]
    game.answer(NOTHING)
    assert (written(game), asked(game)) == ("square 6666 6666 0", (0, "fire"))
    assert offered(start("corner 6666 0000 0", STAY, lock("a"))) == ["nothing", "sentry"]


@pytest.mark.rule("sirius.reaction.rotate-90", "sirius.reaction.rotate-180")
@pytest.mark.parametrize(
    ("reaction", "ruby"),
    [
        (quarter_turn("clockwise", "stern"), "6344"),
        (quarter_turn("anticlockwise", "bow"), "4562"),
        (half_turn("port", "port"), "5434"),
        (half_turn("bow", "stern"), "4624"),
    ],
)
def test_rotations_and_their_costs(reaction, ruby):
    assert written(start("square 6666 3456 0", STAY, reaction)) == f"square 6666 {ruby} 0"


@pytest.mark.rule("sirius.ship.paying", "sirius.reaction.rotate-90", "sirius.reaction.rotate-180")
@pytest.mark.parametrize(
    ("ruby", "reaction", "rule"),
    [
        ("1000", half_turn("bow", "bow"), "sirius.reaction.rotate-180"),
        ("1100", half_turn("bow", "bow"), "sirius.ship.paying"),
        ("6666", half_turn("bow"), "sirius.ship.paying"),
        ("6066", quarter_turn("clockwise", "starboard"), "sirius.ship.paying"),
        ("0000", quarter_turn("clockwise", "bow"), "sirius.reaction.rotate-90"),
    ],
)
def test_a_rotation_must_be_paid_in_full(ruby, reaction, rule):
    assert refusal(start(f"corner 6666 {ruby} 0", STAY, lock("a")), reaction) == rule


@pytest.mark.rule("sirius.reaction.lock-follows", "sirius.ship.shield")
def test_the_lock_stays_with_its_lane():
    game = start(
        "corner 6666 0654 0", STAY, lock("b"), quarter_turn("clockwise", "port"), dice=(3,)
    )
    assert refusal(game, fire(1, "a")) == "sirius.geometry.own-lane"
    game.answer(fire(1, "b"))  # The port paid down to 3, so a 3 hits it.
    assert written(game) == "corner 2065 6666 0"


@pytest.mark.rule("sirius.sentry.locked-only")
def test_sentry_fire_needs_a_locked_lane():
    game = start("corner 0666 6666 0", STAY, lock("b"))
    assert refusal(game, sentry("a")) == "sirius.sentry.locked-only"
    assert refusal(game, sentry_both("bow")) == "sirius.sentry.locked-only"


@pytest.mark.rule("sirius.sentry.square", "sirius.sentry.roll")
@pytest.mark.parametrize(("face", "stern"), [(3, 4), (4, 3), (6, 3)])
def test_square_sentry_fire_costs_the_locked_side_1(face, stern):
    game = start("square 4666 5666 0", STAY, sentry(), dice=(face,))
    assert written(game) == f"square {stern}666 4666 0"


@pytest.mark.rule("sirius.sentry.square")
def test_an_empty_side_cannot_give_square_sentry_fire():
    assert refusal(start("square 6666 0666 0", STAY), sentry()) == "sirius.sentry.square"


@pytest.mark.rule("sirius.sentry.corner-single", "sirius.geometry.own-lane")
@pytest.mark.parametrize(("lane", "emerald"), [("a", "2466"), ("b", "3366")])
def test_one_corner_shot_is_free_down_either_lane(lane, emerald):
    game = start("corner 3466 5566 0", STAY, LOCK_BOTH, sentry(lane), dice=(6,))
    assert written(game) == f"corner {emerald} 5566 0"


@pytest.mark.rule("sirius.sentry.corner-double", "sirius.sentry.no-repair")
@pytest.mark.parametrize(("payer", "ruby"), [("bow", "4555"), ("starboard", "5455")])
def test_a_double_shot_costs_1_and_its_pair_repairs_nothing(payer, ruby):
    game = start("corner 3466 5555 0", STAY, LOCK_BOTH, sentry_both(payer), dice=(4, 4))
    assert (written(game), asked(game)) == (f"corner 2366 {ruby} 0", (0, "fire"))


@pytest.mark.rule("sirius.sentry.corner-double")
@pytest.mark.parametrize(("ruby", "payer"), [("6666", "stern"), ("0066", "bow"), ("0066", "port")])
def test_only_a_locked_side_pays_for_a_double_shot(ruby, payer):
    game = start(f"corner 6666 {ruby} 0", STAY, LOCK_BOTH)
    assert refusal(game, sentry_both(payer)) == "sirius.sentry.corner-double"


@pytest.mark.rule("sirius.sentry.from-empty", "sirius.sentry.kill")
@pytest.mark.parametrize("shot", [sentry("b"), sentry_both("starboard")])
def test_an_empty_side_kills_first_and_without_a_roll(shot):
    assert start("corner 6066 0666 0", STAY, LOCK_BOTH, shot).winners == [1]


@pytest.mark.rule("sirius.sentry.pay-first")
def test_a_side_that_pays_its_last_point_shoots_and_is_then_destroyed():
    game = start("square 6666 1666 0", STAY, sentry(), dice=(6,))
    assert (written(game), game.winners) == ("square 5666 0666 0", [0])


@pytest.mark.rule("sirius.sentry.roll", "sirius.fire.from-empty")
def test_a_side_stripped_by_sentry_fire_still_fires_one_weapon():
    game = start("square 1666 6666 0", STAY, sentry(), dice=(1, 5))
    assert list(game.decision.answers()) == [fire(1), HOLD]
    game.answer(fire(1))
    assert written(game) == "square 4666 0666 0"


@pytest.mark.rule("sirius.sentry.square", "sirius.sentry.from-empty")
@pytest.mark.parametrize(
    ("opening", "warned"),
    [("square 0666 1666 0", True), ("square 0666 0666 0", False), ("corner 0666 6066 0", True)],
)
def test_the_mover_is_warned_only_of_sentry_fire_that_can_be_paid_for(opening, warned):
    facts = start(opening).preview({"action": "stay"})
    assert any(fact.rule == "sirius.sentry.kill" for fact in facts) == warned
