"""Robot Brain and Robo-Panik (§ 7.2.3)."""

import pytest

from tests.brikwars.armies import broken, trooper
from tests.brikwars.army_kit import SQUADS, column, kill, organized, settled, squads
from tests.brikwars.kit import (
    END,
    NEXT,
    NORTH,
    at,
    attack,
    battle,
    facts,
    fig,
    move,
    play,
    refusal,
    unit,
    wall,
)
from wartable.games.brikwars.combat.attack import obstacle, strike_at
from wartable.games.brikwars.combat.casualties import Worsen

BRAIN, PANIK = "brikwars.specialty.robot-brain", "brikwars.specialty.robo-panik"


def droids(count, **spec):
    return {"type": "synthetik", "count": count, "spec": spec}


def droid(x, y, *gear, **entry):
    return fig(x, y, *gear, type="synthetik", **entry)


@pytest.mark.rule("brikwars.specialty.robot-brain")
def test_without_squads_the_army_need_only_include_a_human():
    assert broken(droids(9)) == [BRAIN]
    assert broken(droids(9), trooper()) == []


@pytest.mark.rule("brikwars.specialty.robot-brain")
def test_in_squads_one_human_minds_up_to_four():
    assert broken(droids(4, squad=1), trooper(spec={"squad": 1}), rules=SQUADS) == []
    assert broken(droids(3, squad=1), trooper(count=3), rules=SQUADS) == [BRAIN]
    assert broken(droids(4), trooper(), rules=SQUADS) == []
    assert broken(droids(5), trooper(), rules=SQUADS) == [BRAIN]
    car = {"type": "ground vehicle", "spec": {"length": 6, "width": 4}, "carries": [droids(1)]}
    assert BRAIN in broken(car, trooper(count=3), rules=SQUADS)


@pytest.mark.rule("brikwars.specialty.robot-brain")
def test_each_squad_that_is_formed_for_an_army_gets_a_human():
    red = [fig(2, 2), fig(2, 4), *[droid(4, 2 + 2 * n) for n in range(8)]]
    assert sorted((len(it), it[0]) for it in squads(organized(red)).values()) == [
        (5, "A1"),
        (5, "A2"),
    ]
    led = [fig(2, 2, type="hero"), droid(4, 2), droid(4, 4), droid(4, 6)]
    assert list(squads(organized(led)).values()) == [["A1", "A2", "A3", "A4"]]


def apart(gap, **more):
    """The droid, A2, is `gap` inches east of its human."""
    return battle(
        [fig(10, 10), droid(11 + gap, 10, "revolver")], [fig(19, 14, facing=NORTH)], **more
    )


SHOT = attack("A2", "revolver", "B1")


@pytest.mark.rule("brikwars.specialty.robo-panik")
def test_a_droid_panics_beyond_five_inches_until_it_is_back():
    assert "Hit" in facts(apart(5), SHOT)
    game = apart(5.1)
    assert refusal(game, move("A2", 18, 10)) == refusal(game, SHOT) == PANIK
    assert "Hit" in facts(play(game, move("A2", 16, 10)), SHOT)


@pytest.mark.rule("brikwars.specialty.robo-panik")
def test_it_is_tested_as_its_activation_starts():
    assert "Hit" in facts(play(apart(5), move("A2", 20, 10)), SHOT)
    assert refusal(play(apart(5), move("A1", 9, 10)), SHOT) == PANIK


@pytest.mark.rule("brikwars.specialty.robo-panik")
@pytest.mark.parametrize("answers", [[END], [move("A2", 29, 10), END]])
def test_it_closes_at_full_move_whatever_it_is_told(answers):
    assert unit(play(apart(20), *answers), "A2").at == pytest.approx((31 - 7, 10), abs=0.01)


@pytest.mark.rule("brikwars.specialty.robo-panik")
def test_it_closes_before_its_movement_phase_or_its_go_is_over():
    phased = play(apart(20, rules={"brikwars.turn.phases": True}), END)
    turns = play(apart(20, rules={"brikwars.turn.simultaneous": True}), move("A2", 30, 10), NEXT)
    assert [unit(it, "A2").at[0] for it in (phased, turns)] == pytest.approx([24, 24], abs=0.01)


@pytest.mark.rule("brikwars.specialty.robo-panik")
def test_it_finds_its_way_out_of_a_dead_end():
    pocket = wall((40, 8), (29, 8), (29, 12), (40, 12))
    assert unit(play(apart(20, walls=[pocket]), END), "A2").at[0] > 36


@pytest.mark.rule("brikwars.specialty.robo-panik")
def test_with_no_conscious_human_it_stands_still_and_only_counterattacks():
    game = settled(apart(4), Worsen("A1"), Worsen("A1"))
    assert refusal(game, move("A2", 14, 10)) == PANIK
    field = game.battlefield
    gun = field.profile("A2").salvos["revolver"].modes[0]
    assert obstacle(field, strike_at(field, "A2", gun, "B1", occasion="opportunity")).rule == PANIK
    assert obstacle(field, strike_at(field, "A2", gun, "B1", occasion="counter")) is None
    assert at(play(kill(game, "A1"), END), "A2") == (15, 10)


def bereaved(size):
    """A3's humans are dead, a full squad is at hand, and a third is east."""
    first = [*column(10, 10, 1, size=2), droid(10, 14, spec={"squad": 1})]
    return kill(
        organized([*first, *column(6, 10, 2, size=5), *column(22, 14, 3, size=size)]), "A1", "A2"
    )


@pytest.mark.rule("brikwars.specialty.droid-reassign")
def test_a_droid_without_humans_goes_to_join_a_squad_that_has_room():
    game = bereaved(3)
    assert refusal(game, move("A3", 8, 14)) == "brikwars.specialty.droid-reassign"
    assert squads(play(game, move("A3", 15.9, 14)))[1] == ["A3"]
    assert squads(play(game, move("A3", 16, 14)))[3] == ["A3", "A9", "A10", "A11"]
    assert "A3" in squads(play(bereaved(3), END, END))[3]
    assert at(play(bereaved(5), END), "A3") == (10, 14)
