"""Limbs at work: blows, weapons, lifting and throwing (§ RV.3.2)."""

import pytest

from tests.brikwars.kit import (
    END,
    at,
    attack,
    battle,
    fig,
    order,
    play,
    profile,
    refusal,
    rolls,
    said,
    script,
    state,
    unrolled,
)
from tests.brikwars.robot_kit import afflict, arms, fitting, mek, named, robot, settle
from wartable.games.brikwars.combat.damage import armor_modifiers
from wartable.games.brikwars.kerpow.states import DAMAGED
from wartable.games.brikwars.pieces import Thing
from wartable.games.brikwars.rating import rating
from wartable.games.brikwars.strikes import Harm, Location

WHEELS = fitting("ground")
ENDS = "brikwars.robot.hands-and-feet"


def brawl(*gear, foes=((13, 10),), **spec):
    """The robot's bow is at x = 10 5/6, so a minifig at 13 is 1 2/3" from it."""
    game = battle([fig(2, 2)], [*(fig(*at) for at in foes), fig(47, 35)])
    robot(game, 10, 10, mek(*gear, **spec))
    return game


def crate(game, mass, x=12):
    thing = Thing("crate", "Crate", (x, 10), height=0.75, mass=mass, armor=rating("20"))
    name = game.battlefield.add(thing)
    settle(game)
    return name


@pytest.mark.rule("brikwars.robot.strike")
def test_a_punch_does_1d6_times_the_power_of_the_hand_and_hurts_the_limb_as_much():
    game = script(brawl(WHEELS, arms(power=3, hand_power=2)), 2, 3, 5)
    play(game, attack("A1", "limb-punch", "B1"))
    assert state(game, "B1") == "dead"
    assert said(game, "against UR 2")
    assert said(game, "Arm takes the same 6 damage")
    assert said(game, "Damage 6 against Armor 1d10+4 rolled 9")
    assert unrolled(game) == []


@pytest.mark.rule("brikwars.robot.strike")
@pytest.mark.rule("brikwars.robot.hands-and-feet")
@pytest.mark.parametrize(("end", "key"), [("foot", "limb-kick"), ("nothing", "limb-swipe")])
def test_a_foot_and_a_bare_limb_have_the_power_of_the_limb(end, key):
    mode = profile(brawl(WHEELS, arms(power=3, end=end)), "A1").salvos[key].modes[0]
    assert (mode.ur, mode.reach, str(mode.parts[0].rating), mode.parts[0].times) == (2, 2, "1d6", 3)


@pytest.mark.rule("brikwars.robot.strike")
def test_a_limb_reaches_its_own_length():
    game = brawl(WHEELS, arms(length=4))
    assert refusal(game, attack("A1", "limb-punch", "B1")) == "brikwars.close.reach"


@pytest.mark.rule("brikwars.robot.strike")
def test_each_limb_strikes_once_at_one_target():
    game = script(brawl(WHEELS, arms(2), foes=((13, 10), (10, 13))), 1, 1)
    play(game, attack("A1", "limb-punch", "B1"))
    assert refusal(game, attack("A1", "limb-punch", "B1")) == "brikwars.siege.operator"
    assert refusal(game, attack("A1", "limb-2-punch", "B2")) == "brikwars.attack.allowance"
    play(game, attack("A1", "limb-2-punch", "B1"))
    assert [label for label, _ in rolls(game)] == ["Attack Roll"] * 2


@pytest.mark.rule("brikwars.robot.strike")
@pytest.mark.parametrize("condition", ["limp", "rigid"])
def test_a_limb_that_cannot_move_cannot_strike(condition):
    game = afflict(brawl(WHEELS, arms()), "AV1", "Arm", condition)
    assert "limb-punch" not in profile(game, "A1").salvos


@pytest.mark.rule("brikwars.robot.strike")
def test_squeezing_does_not_hurt_the_hand():
    game = brawl(WHEELS, arms())
    load = crate(game, 1)
    play(script(game, 4, 3), order("A1", "hoist", load=load))
    assert refusal(game, attack("A1", "limb-punch", "B1")) == "brikwars.robot.strike"
    play(game, attack("A1", "limb-punch", load))
    assert said(game, "Damage 6 against Armor 20")
    assert not said(game, "takes the same")


@pytest.mark.rule("brikwars.robot.reinforcement")
def test_reinforcement_guards_the_limb_and_its_hand_but_not_its_weapon():
    game = brawl(WHEELS, arms(armor=4), fitting("gyro pistol", on="arm"))

    def added(name):
        spot = Location(named(game, "AV1", name).id, "subsystem")
        harm = Harm("AV1", (), "", "", 1, spot=spot)
        return sum(each.value for each in armor_modifiers(game.battlefield, harm))

    assert [added(it) for it in ("Arm", "hand", "mounted-gyro-pistol", "engine")] == [4, 4, 0, 0]
    play(script(game, 2, 5, 5), attack("A1", "limb-punch", "B1"))
    assert said(game, "Damage 10 against Armor 1d10+4 rolled 9, reinforcement +4")


@pytest.mark.rule("brikwars.robot.limb-weapons")
def test_a_flexible_limb_is_a_turret_and_a_hinged_one_is_not():
    pistol, shot = fitting("gyro pistol", on="arm"), attack("A1", "mounted-gyro-pistol", "B1")
    game = brawl(WHEELS, arms(axis="hinge"), pistol, foes=((6, 10),))
    assert refusal(game, shot) == "brikwars.siege.arc"
    game = play(script(brawl(WHEELS, arms(), pistol, foes=((6, 10),)), 1), shot)
    assert [label for label, _ in rolls(game)] == ["Attack Roll"]


@pytest.mark.rule("brikwars.robot.hands-and-feet")
def test_a_two_handed_weapon_is_silenced_with_the_second_hand():
    game = brawl(WHEELS, arms(2), fitting("gyro rifle", held=True))
    shot = attack("A1", "mounted-gyro-rifle", "B1")
    assert game.preview(shot)
    assert refusal(afflict(game, "AV1", "Arm 2", "limp"), shot) == ENDS


@pytest.mark.rule("brikwars.robot.hands-and-feet")
@pytest.mark.parametrize(("count", "mass", "cost"), [(1, 1, 0), (1, 2, 1), (1, 4, 2), (2, 5, 1)])
def test_hands_lift_and_carry_with_their_power(count, mass, cost):
    game = brawl(WHEELS, arms(count), foes=())
    load = crate(game, mass)
    play(game, order("A1", "hoist", load=load))
    assert game.battlefield.activation("AV1").spent == cost
    assert profile(game, "AV1").drive.penalty == count + cost
    play(game, order("A1", "drive", speed=5))
    assert at(game, load) == (15, 10)
    play(game, order("A1", "put-down", load=load))
    assert (game.battlefield.things[load].z, profile(game, "AV1").drive.penalty) == (0, count)


@pytest.mark.rule("brikwars.robot.hands-and-feet")
def test_a_hand_cannot_lift_more_than_twice_its_power_and_drops_its_load_when_limp():
    game = brawl(WHEELS, arms(), foes=())
    assert refusal(game, order("A1", "hoist", load=crate(game, 5))) == ENDS
    load = crate(game, 0, x=8)
    afflict(play(game, order("A1", "hoist", load=load)), "AV1", "Arm", "limp")
    assert game.battlefield.things[load].z == 0


@pytest.mark.rule("brikwars.robot.hands-and-feet")
def test_a_hand_throws_with_its_power():
    game = brawl(WHEELS, arms(power=3), foes=((20, 10),))
    load = crate(game, 2)
    play(game, order("A1", "hoist", load=load))
    mode = profile(game, "A1").salvos["hand-throw"].modes[0]
    assert (mode.reach, mode.ur) == (5 * 3 // 2 + 6, 3)
    play(script(game, 4, 4, 2), attack("A1", "hand-throw", "B1"), {"action": "pass"})
    assert said(game, "Damage 9 against Armor 5")  # (2 - 3 + 2 x 2) x 3
    assert game.battlefield.place(load)[0] > 18
    assert "hand-throw" not in profile(play(game, END, END), "A1").salvos


@pytest.mark.rule("brikwars.robot.hands-and-feet")
def test_a_hand_lifts_a_standing_vehicle_but_not_a_moving_one():
    game = brawl(WHEELS, arms(), foes=((30, 30),))
    empty = robot(game, 12, 10, mek(WHEELS), crew=())
    moving = robot(game, 8, 10, mek(WHEELS), seat=1, crew="B1", speed=2)
    assert refusal(game, order("A1", "hoist", load=moving)) == ENDS
    assert at(play(game, order("A1", "hoist", load=empty)), empty) == (10, 10)


@pytest.mark.rule("brikwars.robot.limb-weapons")
@pytest.mark.parametrize(("weakened", "held"), [("engine", False), ("Arm", True)])
def test_a_weapon_on_a_limb_has_no_more_power_than_reaches_it(weakened, held):
    game = brawl(WHEELS, arms(), fitting("mk1 laser", on="arm", held=held), foes=((20, 10),))
    afflict(game, "AV1", weakened, DAMAGED)
    assert refusal(game, attack("A1", "mk1-laser", "B1")) == "brikwars.siege.power"
