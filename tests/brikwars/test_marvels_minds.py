"""Influence (§ SP.2.11). A caster touches its target, so the only die is the resistance roll."""

import pytest

from tests.brikwars.garage import vehicle
from tests.brikwars.kit import (
    EAST,
    END,
    asked,
    at,
    attack,
    box,
    facts,
    fig,
    move,
    order,
    play,
    refusal,
    said,
    script,
    unrolled,
)
from tests.brikwars.magic import cast, duel, left, mage, react
from tests.brikwars.screen import Screen

GUN = "gyro-rifle"
HOLD_FIRE = {"action": "abstain", "from": "attack"}
WAIT = {"action": "wait"}


def swayed(sp, *others, gear=GUN, plan=None, **more):
    game = duel([mage(10, 10, 12), fig(10, 14)], [fig(11.2, 10, gear), *others], **more)
    return play(game, cast("A1", "influence", "B1", sp, **(plan or {})))


@pytest.mark.rule("brikwars.sp.influence")
@pytest.mark.parametrize(("face", "obeys"), [(3, True), (4, False)])
def test_the_blitztrooper_resists_with_a_roll_of_the_points_or_more(face, obeys):
    game = swayed(4)
    assert asked(game) == (0, "sp-command")
    assert facts(game, move("B1", 14, 10))["Obeys"].chance == pytest.approx(3 / 6)
    play(script(game, face), move("B1", 14, 10))
    assert at(game, "B1") == ((14, 10) if obeys else (11.2, 10))
    assert play(game, END).battlefield.move_left("B1") == pytest.approx(5 - 2.8 * obeys)


@pytest.mark.rule("brikwars.sp.influence")
def test_a_top_face_resists_anything_even_without_critical_rolls():
    game = swayed(12, rules={"brikwars.dice.criticals": False})
    assert facts(game, HOLD_FIRE)["Obeys"].chance == pytest.approx(5 / 6)
    assert said(play(script(game, 6), HOLD_FIRE), "shakes it off")


@pytest.mark.rule("brikwars.sp.influence")
@pytest.mark.parametrize("command", [HOLD_FIRE, attack("B1", GUN, "B2")])
def test_an_attack_or_an_abstention_is_taken_from_its_next_turn(command):
    game = play(script(swayed(6, fig(20, 10)), 2, 1), command, END)
    assert refusal(game, attack("B1", GUN, "A2")) == "brikwars.action.long"
    assert "Kill" in facts(play(game, END, END), attack("B1", GUN, "A2"))


@pytest.mark.rule("brikwars.sp.influence")
def test_a_teammate_does_not_mind():
    game = play(duel([mage(10, 10, 3), fig(11.2, 10)]), cast("A1", "influence", "A2", 1))
    assert at(play(game, move("A2", 15, 10)), "A2") == (15, 10)


@pytest.mark.rule("brikwars.sp.influence-danger")
@pytest.mark.parametrize(
    ("gear", "command", "bonus"),
    [
        (GUN, move("B1", 14, 10), 0),
        (GUN, HOLD_FIRE, 0),
        (GUN, attack("B1", GUN, "A2"), 1),
        (GUN, attack("B1", GUN, "B2"), 2),
        ("mk2-grenade", attack("B1", "mk2-grenade", "B2"), 3),
        ("mk1-grenade", attack("B1", "mk1-grenade", (11.2, 9)), 3),
        ("mk2-grenade", attack("B1", "mk2-grenade", (11.2, 9)), 4),
    ],
)
def test_danger_adds_to_the_resistance_roll(gear, command, bonus):
    found = facts(swayed(6, fig(18, 10), gear=gear), command)
    assert found["Danger"].value.startswith(f"+{bonus} ")
    assert found["Obeys"].chance == pytest.approx((5 - bonus) / 6)


@pytest.mark.rule("brikwars.sp.influence-duration")
def test_each_turn_brings_one_command_until_one_is_resisted():
    game = play(script(swayed(5, plan={"duration": 1}), 3), HOLD_FIRE)
    assert asked(game) == (0, "orders")
    play(script(game, 5), END, END)
    assert game.decision.prompt.endswith("Influence of 4.")
    play(script(game, 4), HOLD_FIRE, END, END)
    assert (asked(game), unrolled(game)) == ((0, "orders"), [])


@pytest.mark.rule("brikwars.sp.influence-resist")
def test_each_sp_adds_two_to_its_own_roll():
    game = duel([mage(10, 10, 6)], [mage(11.2, 10, 3)])
    play(game, cast("A1", "influence", "B1", 6), react("B1", "resist", "B1", 2))
    assert facts(game, HOLD_FIRE)["Obeys"].chance == pytest.approx(1 / 6)
    assert said(play(script(game, 2), HOLD_FIRE), "shakes it off")
    assert left(play(game, END), "B1") == 1


@pytest.mark.rule("brikwars.sp.influence-resist")
def test_aiding_another_adds_one_for_each_sp_after_range():
    game = swayed(6, mage(15, 10, 3))
    play(script(game, 3, 4), react("B2", "resist", "B1", 3))
    assert facts(game, HOLD_FIRE)["Obeys"].chance == pytest.approx(3 / 6)


@pytest.mark.rule("brikwars.sp.influence")
def test_a_civilian_minds_only_what_endangers_it():
    blue, roof = [fig(11.2, 10, type="normal person"), fig(40, 30)], box(8, 7, 12, 13, height=12)
    game = play(duel([mage(10, 10, 3)], blue, terrain=[roof]), cast("A1", "influence", "B1", 1))
    assert facts(game, move("B1", 11.2, 12))["Obeys"].chance == 1
    assert facts(game, move("B1", 13, 10))["Obeys"].chance < 1


def swayed_driver(speed=0):
    """Blue's vehicle is going east, and the caster has touched its driver."""
    game = duel([mage(10, 10, 6, "wizards staff")], [fig(30, 30), fig(40, 30), fig(19, 12)])
    car = vehicle(game, 10, 12, seat=1, crew="B1", facing=EAST, speed=speed)
    return play(game, cast("A1", "influence", "B1", 6)), car


@pytest.mark.rule("brikwars.sp.influence")
def test_a_drivers_move_is_its_vehicles_and_is_taken_from_the_next_turn():
    game, car = swayed_driver()
    assert facts(game, order("B1", "drive", speed=3))["Danger"].value.startswith("+0")
    play(script(game, 2), order("B1", "drive", speed=3), END)
    assert refusal(game, order("B1", "drive", speed=3)) == "brikwars.drive.boarding"
    assert at(play(game, END), car) == (13, 12)
    assert at(play(game, END, END, WAIT, {"action": "hold"}), car) == (16, 12)


@pytest.mark.rule("brikwars.sp.influence-danger")
def test_a_driver_minds_running_down_a_friend():
    game, _ = swayed_driver(speed=10)
    assert facts(game, order("B1", "drive", speed=10))["Danger"].value.startswith("+2")


@pytest.mark.rule("brikwars.sp.influence")
def test_a_driver_who_abstains_from_moving_does_not_drive():
    game, _ = swayed_driver()
    play(script(game, 2), {"action": "abstain", "from": "move"}, END)
    assert refusal(game, order("B1", "drive", speed=3)) == "brikwars.sp.influence"


def test_a_drive_is_commanded_by_pointing():
    game, _ = swayed_driver(speed=3)
    screen = Screen(game)
    screen.draft = order("B1", "drive", speed=3, steer="toward", to=[13, 12])
    assert screen.ground(14, 13).draft["to"] == [14, 13]
