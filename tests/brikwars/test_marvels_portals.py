"""Teleporting, and Portals (§ SP.2.12)."""

import pytest

from tests.brikwars.garage import vehicle
from tests.brikwars.kit import (
    EAST,
    END,
    WEST,
    at,
    box,
    facts,
    fig,
    move,
    order,
    play,
    profile,
    refusal,
    said,
    script,
)
from tests.brikwars.magic import cast, duel, mage
from tests.brikwars.screen import Screen
from wartable.games.brikwars.driving.speed import speed_of
from wartable.games.brikwars.marvels.portals import mouths

RULE = "brikwars.sp.portal"


def teleport(piece, x, y, sp, **more):
    return cast("A1", "teleport", piece, sp, to=[x, y], **more)


def traffic(sp):
    """A vehicle and its driver, an inch in front of Marvin."""
    game = duel([mage(10, 10, sp)], [fig(30, 30), fig(40, 30)])
    return game, vehicle(game, 12.5, 10, seat=1, crew="B1", speed=8)


@pytest.mark.rule("brikwars.sp.portal")
@pytest.mark.rule("brikwars.sp.portal-momentum")
def test_marvin_pays_range_to_both_ends_and_the_mass_and_the_vehicle_zips_on():
    game, bike = traffic(12)
    sp = 1 + 1 + profile(game, bike).mass + 1
    assert refusal(game, teleport(bike, 7.5, 10, sp - 1)) == "brikwars.sp.commit"
    play(script(game, 1, 2, 5), teleport(bike, 7.5, 10, sp))
    battle = game.battlefield
    assert (at(game, bike), battle.carrier("B1")) == ((7.5, 10), bike)
    assert (speed_of(battle, bike), battle.things[bike].facing) == (8, WEST)


@pytest.mark.rule("brikwars.sp.portal-momentum")
def test_a_change_of_speed_is_a_die_for_each_sp():
    game, bike = traffic(12)
    sp = 1 + 1 + profile(game, bike).mass + 1 + 2
    play(script(game, 1, 2, 5, 2, 3), teleport(bike, 7.5, 10, sp, speed=-2))
    assert speed_of(game.battlefield, bike) == 3


@pytest.mark.rule("brikwars.sp.portal-momentum")
@pytest.mark.parametrize(
    ("plan", "dice", "collides"), [({}, (), True), ({"speed": 1}, (1,), False)]
)
def test_marvin_catches_his_train(plan, dice, collides):
    game = play(duel([mage(5, 10, 6)]), move("A1", 10, 10))
    train = vehicle(game, 19, 10, speed=10, places=["enclosed"])
    assert facts(game, teleport("A1", 19, 10, 6))["Of which"].value == "1 for the obstacle"
    play(script(game, 3, 3, 3, *dice, 6, 6, 6), teleport("A1", 19, 10, 6, **plan))
    assert game.battlefield.carrier("A1") == train
    assert said(game, "Damage Multiplier 1") == collides


@pytest.mark.rule("brikwars.sp.portal")
def test_nothing_arrives_in_a_minifig_or_a_wall():
    game = duel([mage(10, 10, 4), fig(14, 10)], terrain=[box(10, 13, 14, 15, height=6)])
    assert refusal(game, teleport("A1", 14.3, 10, 4)) == RULE
    assert refusal(game, teleport("A1", 11, 12.8, 4)) == RULE
    play(script(game, 4), teleport("A1", 20, 10, 4, assign="by hand"))
    play(game, {"action": "range-2"}, {"action": "teleport"}, {"action": "stop"})
    assert said(game, "stays where it is")
    assert at(game, "A1") == (10, 10)


@pytest.mark.rule("brikwars.sp.portal")
def test_an_unseen_end_costs_one_more():
    game = duel([mage(10, 10, 4)], terrain=[box(11, 5, 12, 15, height=8)], dice=(4,))
    assert refusal(game, teleport("A1", 14, 10, 2)) == "brikwars.sp.commit"
    assert at(play(game, teleport("A1", 14, 10, 3)), "A1") == (14, 10)


def opened():
    """Mouths of radius 3 at (10, 10) and (20, 10), for 2 Blox a turn."""
    red = [mage(10, 10, 6), fig(10, 12), fig(8, 10), fig(10, 15)]
    game = duel(red, [fig(21, 8, facing=EAST)], dice=(5, 5, 3))
    return play(game, cast("A1", "portal", (10, 10), 6, to=[20, 10], area=1, duration=1))


def cross(unit):
    return order(unit, "cross-portal")


@pytest.mark.rule("brikwars.sp.portal-lasting")
def test_a_lasting_portal_passes_its_mass_each_turn_either_way_for_no_move():
    game = opened()
    assert [mark.amount for _, mark in mouths(game.battlefield)] == [3, 3]
    assert refusal(game, cross("A4")) == "brikwars.turn.activation"
    play(game, cross("A2"), cross("A1"))
    assert (at(game, "A2"), game.battlefield.move_left("A2")) == ((20, 12), 5)
    assert refusal(game, cross("A3")) == "brikwars.sp.portal-lasting"
    assert at(play(game, END, cross("B1")), "B1") == (11, 8)
    assert not play(script(game, 1), END).battlefield.things


@pytest.mark.rule("brikwars.sp.portal-lasting")
def test_a_lasting_portal_needs_area():
    plain = cast("A1", "portal", (10, 10), 6, to=[14, 10], area=0, duration=1)
    assert refusal(duel([mage(10, 10, 6)]), plain) == "brikwars.sp.area"


@pytest.mark.rule("brikwars.sp.portal")
@pytest.mark.rule("brikwars.sp.move-object")
def test_what_is_immovable_is_neither_teleported_nor_pushed():
    game = duel([mage(10, 10, 12)], dice=(1,))
    play(game, cast("A1", "portal", (10.9, 10), 3, to=[9.1, 10], area=1, duration=1))
    mouth, rule = next(mouths(game.battlefield))[0], "brikwars.sp.portal-lasting"
    assert refusal(game, teleport(mouth, 14, 10, 5)) == rule
    assert refusal(game, cast("A1", "move-object", mouth, 2, pitch="up", heading=0)) == rule


def test_each_mouth_is_placed_by_tapping_near_its_marker():
    screen = Screen(duel([mage(10, 10, 12)]))
    screen.draft = cast("A1", "portal", (16, 10), 12, to=[9.1, 10], area=1, duration=1)
    screen.ground(20, 5).ground(7, 8)
    assert (screen.draft["at"], screen.draft["to"]) == ([20, 5], [7, 8])
