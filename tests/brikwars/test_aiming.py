"""Aiming, and the Sniper Cannon (§ 2.2.3, 3.1.2)."""

import pytest

from tests.brikwars.kit import (
    END,
    asked,
    attack,
    battle,
    facts,
    fig,
    move,
    order,
    play,
    refusal,
    script,
    state,
    wall,
)
from wartable.games.brikwars.ranged.aiming import aim_of

AIM, SNIPER = "brikwars.skill.aim", "brikwars.weapon.sniper-cannon"
TAKE_AIM = order("A1", "aim", target="B1")
SHOOT = attack("A1", "pirate-rifle", "B1")
SNIPE = attack("A1", "sniper-cannon", "B1")
HOLD = {"action": "hold"}
SCREEN = [wall((9, 7), (9, 14), height=8)]


def duel(gun="pirate-rifle", *gear, **more):
    return battle([fig(2, 5, gun)], [fig(10, 5, *gear), fig(12, 3)], **more)


def bonus(game, answer):
    return sum(int(fact.value) for fact in game.preview(answer) if fact.rule in (AIM, SNIPER))


@pytest.mark.rule("brikwars.skill.aim")
def test_a_turn_of_aiming_gives_two_on_that_target_alone():
    game = play(duel(), TAKE_AIM, END, END)
    assert bonus(game, attack("A1", "pirate-rifle", "B2")) == 0
    # 2, +2 for the aim and +1 for the still target, meets UR 5.
    assert state(play(script(game, 2, 6), SHOOT), "B1") == "dead"


@pytest.mark.rule("brikwars.skill.aim")
def test_aiming_takes_the_whole_turn():
    assert refusal(play(duel(), move("A1", 2, 6)), TAKE_AIM) == "brikwars.action.long"
    game = play(duel(), TAKE_AIM)
    assert refusal(game, SHOOT) == refusal(game, move("A1", 2, 6)) == "brikwars.action.long"


@pytest.mark.rule("brikwars.skill.aim")
def test_the_bonus_does_not_grow_and_lasts_one_turn():
    game = play(duel(), TAKE_AIM, END, END, TAKE_AIM, END, END)
    assert bonus(game, SHOOT) == 2
    assert bonus(play(game, END, END), SHOOT) == 0


@pytest.mark.rule("brikwars.skill.aim")
def test_it_cannot_aim_at_the_unseen_or_with_a_sword():
    game = battle([fig(2, 10, "revolver")], [fig(10, 10)], walls=SCREEN)
    assert refusal(game, TAKE_AIM) == AIM
    assert refusal(duel("saber"), TAKE_AIM) == "brikwars.turn.activation"


@pytest.mark.rule("brikwars.skill.aim")
def test_moving_loses_the_aim():
    assert bonus(play(duel(), TAKE_AIM, END, END, move("A1", 2, 5.5)), SHOOT) == 0


@pytest.mark.rule("brikwars.skill.aim")
def test_being_stunned_loses_the_aim():
    game = duel("pirate-rifle", {"name": "revolver", "spec": {"stun": "living"}}, dice=(5, 6))
    play(game, TAKE_AIM, END, attack("B1", "revolver-stun", "A1"))
    assert (state(game, "A1"), aim_of(game.battlefield, "A1")) == ("stunned", None)


@pytest.mark.rule("brikwars.skill.aim")
@pytest.mark.rule("brikwars.attack.opportunity")
def test_opportunity_fire_gets_no_bonus_and_spoils_the_aim():
    game = play(duel(dice=(2,)), TAKE_AIM, END, move("B1", 10, 4))
    assert bonus(game, {"action": "all"}) == 0
    assert bonus(play(game, {"action": "all"}, END), SHOOT) == 0


@pytest.mark.rule("brikwars.skill.aim")
def test_the_aim_follows_a_target_until_it_is_once_out_of_sight():
    game = battle([fig(2, 7, "pirate-rifle")], [fig(10, 6)], walls=SCREEN)
    play(game, TAKE_AIM, END)
    assert bonus(play(game.copy(), move("B1", 10, 5), HOLD, END), SHOOT) == 2
    play(game, move("B1", 10, 8.4), HOLD, move("B1", 10, 6), HOLD, END)
    assert bonus(game, SHOOT) == 0


@pytest.mark.rule("brikwars.weapon.sniper-cannon")
def test_every_shot_of_a_sniper_cannon_needs_a_new_aim():
    game = duel("sniper-cannon", tl=6, dice=(1,))
    assert refusal(game, SNIPE) == SNIPER
    play(game, TAKE_AIM, END, END)
    assert refusal(game, attack("A1", "sniper-cannon", "B2")) == SNIPER
    play(game, SNIPE, END, END)
    assert refusal(game, SNIPE) == SNIPER


@pytest.mark.rule("brikwars.weapon.sniper-cannon")
def test_each_further_turn_on_the_same_target_adds_one():
    game = duel("sniper-cannon", tl=6)
    for expected in (2, 3, 4, 5):
        assert facts(game, TAKE_AIM)["Next turn"].value == f"+{expected} to hit"
        play(game, TAKE_AIM, END, END)
        assert facts(game, SNIPE)["Aim"].value == "+2"
        extra = facts(game, SNIPE).get("Patient aim")
        assert 2 + (int(extra.value) if extra else 0) == expected
    play(game, order("A1", "aim", target="B2"), END, END, TAKE_AIM, END, END)
    assert "Patient aim" not in facts(game, SNIPE)


@pytest.mark.rule("brikwars.weapon.sniper-cannon")
def test_a_sniper_cannon_takes_no_opportunity_fire():
    game = play(duel("sniper-cannon", tl=6), TAKE_AIM, END, move("B1", 10, 4))
    assert asked(game) == (1, "orders")
