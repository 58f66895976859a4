"""Grabs and holds (§ 3.3.7)."""

import pytest

from tests.brikwars.brawl_kit import (
    HOLD,
    brawny,
    duel,
)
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
    script,
    state,
    unit,
)
from wartable.games.brikwars.pieces import mark_of

GRAB = order("A1", "grab", target="B1")
WRIGGLE = order("B1", "break-free", target="A1")


def holds(game, holder="A1", captive="B1"):
    mark = mark_of(unit(game, captive), "held")
    return mark is not None and mark.of == holder


def caught(red=(), blue=(), **more):
    return play(duel(red, blue, dice=[4, 3], **more), GRAB)


@pytest.mark.rule("brikwars.close.grab")
def test_the_higher_roll_grabs_as_the_attack_and_draws_no_counter():
    game = duel(blue=["saber"], dice=[4, 3])
    assert facts(game, GRAB)["Grab"].chance == pytest.approx(15 / 36)
    assert holds(play(game, GRAB))
    assert asked(game) == (0, "orders")
    assert refusal(game, attack("A1", "fists", "B1")) == "brikwars.attack.allowance"


@pytest.mark.rule("brikwars.close.grab")
def test_a_tie_does_nothing_and_a_winning_defender_may_grab():
    tied = play(duel(dice=[3, 3]), GRAB)
    assert (holds(tied), asked(tied)) == (False, (0, "orders"))
    lost = play(duel(dice=[3, 4]), GRAB)
    assert asked(lost) == (1, "grab-back")
    assert not holds(play(lost.copy(), HOLD), "B1", "A1")
    assert holds(play(lost, {"action": "grab"}), "B1", "A1")
    assert asked(play(duel(blue=["knife", "knife"], dice=[3, 4]), GRAB)) == (0, "orders")


@pytest.mark.rule("brikwars.close.grab")
def test_armor_helps_the_defender_and_the_bonus_helps_either():
    assert not holds(play(duel(blue=["shield"], dice=[5, 3]), GRAB))
    assert not holds(play(duel(blue=["plate-armor"], dice=[5, 3, 2]), GRAB))
    assert not holds(play(duel(["shield"], dice=[3, 3]), GRAB))
    assert holds(play(brawny(duel(dice=[3, 3]), "A1", bonus=1), GRAB))
    assert not holds(play(brawny(duel(dice=[4, 3]), "B1", bonus=1), GRAB))


@pytest.mark.rule("brikwars.close.grab")
def test_a_grab_needs_a_free_hand_and_arms_reach():
    assert refusal(duel(["knife", "knife"]), GRAB) == "brikwars.close.grab"
    assert refusal(duel(gap=0.6), GRAB)
    assert holds(caught(["knife"], gap=0.5))


@pytest.mark.rule("brikwars.close.grab")
def test_friends_and_the_unconscious_are_simply_grabbed():
    assert holds(play(alter(duel(), "B1", stun=2), GRAB))
    friends = battle([fig(10, 10), fig(11, 10)])
    assert holds(play(friends, order("A1", "grab", target="A2")), "A1", "A2")


@pytest.mark.rule("brikwars.close.held")
def test_a_captive_cannot_walk_and_may_attack_only_its_holder():
    game = alter(play(caught(blue=["saber"]), END), "A2", at=(11.4, 11.4))
    assert refusal(game, move("B1", 12, 10)) == "brikwars.close.held"
    assert refusal(game, attack("B1", "saber", "A2")) == "brikwars.close.held"
    assert "Hit" in facts(game, attack("B1", "saber", "A1"))


@pytest.mark.rule("brikwars.close.held")
def test_one_too_heavy_to_lift_is_pinned_unless_it_is_stronger():
    pinned = play(brawny(caught(), "B1", power=1, mass=3), END)
    assert refusal(pinned, move("B1", 12, 10)) == "brikwars.close.held"
    game = play(brawny(caught(), "B1", power=2, mass=3), END, move("B1", 15.4, 10))
    assert holds(game)
    assert game.battlefield.touching("A1", "B1")


@pytest.mark.rule("brikwars.close.held")
def test_dragging_a_holder_is_slow():
    game = play(alter(duel(dice=[4, 3, 1]), "A1", stun=1), GRAB, END)
    assert profile(game, "B1").allowance == 2  # Power 1 against twice 1 Blok


@pytest.mark.rule("brikwars.close.held")
def test_a_holder_may_pick_its_captive_up_carry_it_and_throw_it():
    game = play(caught(), END, END, move("A1", 10, 7))
    assert game.battlefield.move_left("A1") == pytest.approx(1)  # 1 Blok is 1" of MP
    assert (holds(game), asked(game)) == (True, (0, "orders"))
    assert game.battlefield.touching("A1", "B1")
    play(script(game, 3, 4, 2, 2), attack("A1", "load", (14, 7)))
    assert (holds(game), at(game, "B1")) == (False, (14, 7))


@pytest.mark.rule("brikwars.close.held")
def test_the_grip_ends_at_will_by_walking_off_and_by_stun_or_death():
    assert not holds(play(caught(), order("A1", "let-go", target="B1")))
    assert not holds(play(brawny(caught(), "B1", mass=3), END, END, move("A1", 7, 10), HOLD))
    for weapon, fate in (("club", "stunned"), ("saber", "dead")):
        game = play(script(caught(blue=[weapon]), 2, 6), END, attack("B1", weapon, "A1"))
        assert (state(game, "A1"), holds(game)) == (fate, False)


@pytest.mark.rule("brikwars.close.held")
def test_the_gripping_hand_is_not_free_for_a_two_handed_weapon():
    assert "halberd" not in profile(caught(["halberd"]), "A1").salvos


@pytest.mark.rule("brikwars.close.break-free")
def test_one_free_try_a_turn_to_roll_higher():
    game = play(caught(), END)
    assert facts(game, WRIGGLE)["Escape"].chance == pytest.approx(15 / 36)
    assert holds(play(script(game, 4, 4), WRIGGLE))
    assert refusal(game, WRIGGLE) == "brikwars.close.break-free"
    assert not holds(play(script(game, 4, 3), END, END, WRIGGLE))
    assert game.battlefield.move_left("B1") == 5


@pytest.mark.rule("brikwars.close.break-free")
def test_each_rolls_a_die_per_point_of_power_and_none_is_critical():
    game = play(script(brawny(caught(), "A1", power=2), 6, 3, 4), END, WRIGGLE)
    assert (holds(game), [dice for _, dice in rolls(game)[2:]]) == (True, [(6,), (6, 6)])
    weak = play(alter(caught(), "B1", stun=1), END)
    assert facts(weak, WRIGGLE)["Escape"].chance == 0


@pytest.mark.rule("brikwars.close.break-free")
def test_the_try_comes_before_moving():
    game = play(brawny(caught(), "B1", power=2, mass=3), END, move("B1", 13, 10))
    assert refusal(game, WRIGGLE) == "brikwars.close.break-free"
