"""Medix and SickBays (§ 7.2.7)."""

import pytest

from tests.brikwars.armies import broken, trooper, verdict
from tests.brikwars.estate import entry, fit, house
from tests.brikwars.ker_pow_kit import run
from tests.brikwars.kit import (
    END,
    FAR_AWAY,
    alter,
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
    unrolled,
)
from wartable.games.brikwars.combat.casualties import Destroy
from wartable.games.brikwars.pieces import mark_of

MEDIKAL = "brikwars.specialty.medikal"
TREAT = order("A1", "treat", patient="A2")


def fallen(*gear, patient=None, others=(), blue=FAR_AWAY, rules=None):
    """A2 has just died beside the Medik A1, in Red's turn."""
    red = [fig(10, 10, *gear, type="medik"), patient or fig(11.2, 10), *others, fig(2, 2)]
    return run(battle(red, blue, rules=rules), Destroy("A2"))


def rounds(game, count):
    return play(game, *[END] * 2 * count)


def bears(game, piece, trait):
    return mark_of(game.battlefield.piece(piece), trait) is not None


@pytest.mark.rule("brikwars.specialty.medikal")
def test_a_five_makes_him_unconscious_next_turn_and_he_recovers_as_usual():
    game = fallen(patient=fig(11.2, 10, "epaulets", "gyro-pistol"))
    assert facts(game, TREAT)["Saved"].chance == pytest.approx(0.6)
    play(script(game, 5), TREAT, END)
    assert (rolls(game), state(game, "A2")) == ([("treatment", (10,))], "dead")
    play(game, END)
    assert (state(game, "A2"), unit(game, "A2").posture) == ("unconscious", "prone")
    assert [item.kind for item in unit(game, "A2").gear] == ["epaulets"]
    assert state(play(script(game, 6), END), "A2") == "stunned"


@pytest.mark.rule("brikwars.specialty.medikal")
def test_a_four_loses_him_and_nobody_gets_another_try():
    game = play(script(fallen(others=[fig(12.4, 10, type="medik")]), 4), TREAT)
    assert refusal(game, order("A3", "treat", patient="A2")) == MEDIKAL
    assert refusal(rounds(game, 1), TREAT) == MEDIKAL
    assert state(game, "A2") == "dead"


@pytest.mark.rule("brikwars.specialty.medikal")
def test_each_death_has_its_own_roll():
    game = rounds(play(script(fallen(), 9), TREAT), 1)
    run(alter(game, "A2", stun=0), Destroy("A2"))
    assert unrolled(play(script(game, 9), TREAT)) == []


@pytest.mark.rule("brikwars.specialty.medikal")
@pytest.mark.parametrize("medik_first", [True, False])
def test_the_window_is_the_medik_s_next_three_turns(medik_first):
    red = [fig(10, 10, type="medik"), fig(11.2, 10), fig(2, 2)]
    game = battle(red, order=[1, 2] if medik_first else [2, 1])
    run(play(game, END) if medik_first else game, Destroy("A2"))  # In Blue's turn.
    rounds(play(game, END), 2)
    assert "Saved" in facts(game, TREAT)
    assert refusal(rounds(game, 1), TREAT) == MEDIKAL


@pytest.mark.rule("brikwars.specialty.medikal-action")
def test_he_walks_up_and_treats_in_place_of_attacking():
    game = fallen(patient=fig(15, 10), blue=[fig(14.5, 11.3, facing=90)])
    assert "Move" in facts(game, TREAT)
    play(script(game, 7), TREAT)
    assert game.battlefield.touching("A1", "A2")
    assert bears(game, "A2", "saved")
    assert refusal(game, attack("A1", "fists", "B1"))
    assert game.battlefield.activation("A1").attacks == 1
    assert refusal(fallen(patient=fig(15.6, 10)), TREAT) == "brikwars.move.allowance"


@pytest.mark.rule("brikwars.specialty.medikal-action")
def test_with_phases_he_cannot_walk_while_treating():
    game = play(fallen(patient=fig(14, 10), rules={"brikwars.turn.phases": True}), END)
    assert refusal(game, TREAT) == "brikwars.turn.phases"


@pytest.mark.rule("brikwars.specialty.medikal-action")
def test_he_needs_his_kit_and_both_hands():
    game = fallen("gyro-pistol")
    assert "gyro-pistol" in profile(game, "A1").salvos
    assert refusal(game, TREAT) == "brikwars.specialty.medikal-action"
    assert "Saved" in facts(play(game, order("A1", "wield", items=[])), TREAT)
    assert refusal(alter(game, "A1", gear=()), TREAT) == "brikwars.specialty.medikal-action"
    assert verdict({"type": "medik"}).cost == 7


@pytest.mark.rule("brikwars.specialty.medikal-patients")
def test_he_treats_only_the_humans_of_his_team():
    patients = "brikwars.specialty.medikal-patients"
    assert refusal(fallen(patient=fig(11.2, 10, type="synthetik")), TREAT) == patients
    red, blue = [fig(10, 10, type="medik"), fig(2, 2)], [fig(11.2, 10), fig(47, 35)]
    treat = order("A1", "treat", patient="B1")
    assert refusal(run(battle(red, blue), Destroy("B1")), treat) == patients
    allied = run(battle(red, blue, [fig(47, 2)], teams=[1, 1, 2]), Destroy("B1"))
    assert state(play(script(allied, 5), treat, END), "B1") == "unconscious"
    bystander = battle(red, civilians=[[11.2, 10]])
    (name,) = [name for name, it in bystander.battlefield.units.items() if it.army == -1]
    assert refusal(run(bystander, Destroy(name)), order("A1", "treat", patient=name)) == patients


def ward(*others, blue=FAR_AWAY, turns=4):
    """One bed at (20, 20). A2 has lain dead beside it for so many turns."""
    red = [fig(19, 21.1, type="medik"), fig(19, 20), *others, fig(2, 2)]
    game = battle(red, blue, buildings=[house(fit("sickbay"), owner=1)])
    return rounds(run(game, Destroy("A2")), turns)


@pytest.mark.rule("brikwars.specialty.sickbay")
def test_a_sickbay_costs_ten_and_one_for_each_bed():
    def cost(*gear):
        return verdict(trooper(), entry(*gear)).cost

    assert cost(fit("SickBay", beds=3)) - cost() == 13
    assert broken(trooper(), entry(fit("sickbay", beds=30))) == ["brikwars.specialty.sickbay"]


@pytest.mark.rule("brikwars.specialty.sickbay")
@pytest.mark.rule("brikwars.specialty.sickbay-results")
@pytest.mark.parametrize(
    ("dice", "fate"),
    [
        ((5,), "saved"),
        ((4, 5), "saved"),
        ((1,), "lost-for-good"),
        ((2, 1), "lost-for-good"),
        ((2, 4), "stable-patient"),
    ],
)
def test_in_a_bed_there_is_no_hurry_and_a_second_roll(dice, fate):
    game = ward()
    assert facts(game, TREAT)["Saved"].chance == pytest.approx(0.6 + 0.3 * 0.6)
    play(script(game, *dice, 3), TREAT)
    assert (unrolled(game), bears(game, "A2", fate)) == ([3], True)
    assert state(rounds(game, 1), "A2") == ("unconscious" if fate == "saved" else "dead")


@pytest.mark.rule("brikwars.specialty.sickbay")
@pytest.mark.rule("brikwars.specialty.sickbed")
def test_a_bed_takes_one_patient_until_he_is_discarded():
    game = run(ward(fig(20.1, 21.1), turns=0), Destroy("A3"))
    rounds(play(script(game, 3, 3), TREAT), 4)
    other = order("A1", "treat", patient="A3")
    assert refusal(game, other) == MEDIKAL
    play(game, order("A1", "discard-patient"))
    assert not game.battlefield.has("A2")
    assert bears(play(script(game, 5), other), "A3", "saved")


@pytest.mark.rule("brikwars.specialty.sickbay")
def test_one_who_was_lost_in_the_field_is_not_admitted():
    game = ward(turns=0)
    alter(game, "A2", at=(18.2, 20.4))
    rounds(play(script(game, 4), TREAT), 1)
    assert refusal(alter(game, "A2", at=(19, 20)), TREAT) == MEDIKAL


@pytest.mark.rule("brikwars.specialty.sickbed")
@pytest.mark.parametrize(("bearer", "fate"), [("medik", "unconscious"), ("trooper", "dead")])
def test_only_a_medik_may_move_a_patient(bearer, fate):
    game = rounds(play(script(ward(fig(21.2, 20, type=bearer)), 5), TREAT), 1)
    assert state(play(game, order("A3", "lift", load="A2")), "A2") == fate
    assert not bears(game, "A2", "abed")


@pytest.mark.rule("brikwars.specialty.sickbed")
def test_a_patient_who_has_come_round_may_leave():
    game = rounds(play(script(ward(), 5), TREAT), 1)
    play(alter(game, "A2", stun=0), move("A2", 22, 20))
    assert (state(game, "A2"), bears(game, "A2", "abed")) == ("fine", False)


@pytest.mark.rule("brikwars.specialty.sickbed")
def test_an_enemy_at_the_console_kills_him_for_an_inch():
    game = play(script(ward(blue=[fig(21.3, 20, facing=0)]), 5), TREAT, END)
    play(game, order("B1", "unplug"))
    assert game.battlefield.move_left("B1") == 4
    assert refusal(play(game, END), TREAT) == MEDIKAL
    assert state(game, "A2") == "dead"
