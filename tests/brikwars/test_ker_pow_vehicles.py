"""Each result of the Vehicle Ker-Pow table (§ 4.3.1)."""

import pytest

from tests.brikwars.garage import drive, machine, part
from tests.brikwars.ker_pow_kit import (
    CAR,
    choose,
    kinds,
    lying,
    picks,
    range_with,
    repairs,
    run,
    suffer,
)
from tests.brikwars.kit import (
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
    profile,
    refresh,
    refusal,
    rolls,
    said,
    script,
    state,
    unit,
    unrolled,
)
from wartable.games.brikwars.combat.casualties import Destroy
from wartable.games.brikwars.crew.aboard import driver_of
from wartable.games.brikwars.driving.overturning import is_overturned
from wartable.games.brikwars.driving.piloting import piloting_chance
from wartable.games.brikwars.driving.speed import speed_of
from wartable.games.brikwars.flying.heights import altitude, lift_off
from wartable.games.brikwars.pieces import STORY, mark_of
from wartable.games.brikwars.rating import rating
from wartable.games.brikwars.robots.brain import wake

LASER = part("mk1-laser", turret=True, hinge=True)
FIRE = attack("B1", "mk1-laser", "A1")
NEAR = [fig(12, 10)]
STRAIGHT = {"action": "straight"}


def flyer(*gear, chassis="flyer", speed=12, **more):
    """A Small one, a story up: Speed 20", Armor 1d10+2, and a landing run of 16"."""
    game = range_with(*gear, chassis=chassis, speed=speed, **more)
    lift_off(game.battlefield, CAR)
    return refresh(game)


def speed(game):
    return speed_of(game.battlefield, CAR)


def mayday(game):
    return mark_of(machine(game, CAR), "mayday") is not None


@pytest.mark.rule("brikwars.ker-pow.inspired")
@pytest.mark.parametrize(
    ("boon", "figures"),
    [
        ("+2 Skill", ("1d6+2", "5", 5, 0)),
        ("+2 Armor", ("1d6", "7", 5, 0)),
        ('+2" of Move', ("1d6", "5", 7, 0)),
        ("+2 Close Combat bonus", ("1d6", "5", 5, 2)),
    ],
)
def test_result_1_improves_the_driver(boon, figures):
    it = profile(choose(suffer(range_with(), 1), boon), "B1")
    assert (str(it.skill), str(it.armor), it.allowance, it.close_bonus) == figures


@pytest.mark.rule("brikwars.ker-pow.next-result")
def test_results_that_cannot_apply_are_raised():
    assert repairs(suffer(range_with(blue=0), 1)) == []
    assert repairs(suffer(range_with(blue=0), 4)) == [12]  # No driver, and no weapon.
    assert repairs(suffer(suffer(range_with(), 12), 12)) == [12, 13]
    hulk = range_with(blue=0, engine=False, propulsion=None, controls=0)
    assert is_overturned(suffer(hulk, 3).battlefield, CAR)
    assert CAR not in suffer(hulk, 3).battlefield.things


@pytest.mark.rule("brikwars.ker-pow.smoke")
def test_result_3_smokes_for_1d6_turns():
    game = suffer(range_with(LASER, red=[fig(12, 10, "gyro-rifle")]), 3, 2)
    shot = attack("A1", "gyro-rifle", CAR)
    assert facts(game, shot)["Target in smoke"].value == "−1"
    assert piloting_chance(game.battlefield, CAR, 3) == pytest.approx(3 / 6)
    assert facts(play(game, END), FIRE)["Driving in smoke"].value == "−1"
    assert "Target in smoke" in facts(play(game, END), shot)
    assert "Target in smoke" not in facts(play(game, END, END), shot)


@pytest.mark.rule("brikwars.ker-pow.bruised")
def test_result_4_bruises_add_up():
    assert profile(suffer(suffer(range_with(), 4), 4), "B1").skill == rating("1d6-2")


@pytest.mark.rule("brikwars.ker-pow.confused")
def test_result_5_stops_it_for_a_turn_but_passengers_may_shoot():
    crew = [fig(40, 2), fig(40, 4, "gyro-rifle")]
    game = play(suffer(range_with(LASER, red=NEAR, blue=crew, speed=10), 5), END)
    assert speed(game) == 0
    assert refusal(game, order("B1", "drive", speed=2)) == "brikwars.ker-pow.confused"
    refusal(game, FIRE)
    assert "Hit" in facts(game, attack("B2", "gyro-rifle", "A1"))
    assert "Hit" in facts(play(game, END, END), FIRE)
    assert at(play(game, order("B1", "drive", speed=2)), CAR) == (22, 18)


@pytest.mark.rule("brikwars.ker-pow.confused")
def test_a_confused_flyer_circles():
    game = play(suffer(flyer(), 5), END, END)
    assert at(game, CAR) == (24, 18)
    assert (speed(game), altitude(game.battlefield, CAR)) == (12, 1)


@pytest.mark.rule("brikwars.ker-pow.confused")
def test_a_turn_in_which_it_has_moved_is_not_the_one_that_it_loses():
    game = suffer(play(range_with(), END, order("B1", "drive", speed=2)), 5)
    play(game, END, END)
    assert refusal(game, order("B1", "drive", speed=2)) == "brikwars.ker-pow.confused"


@pytest.mark.rule("brikwars.ker-pow.tantrum")
def test_result_6_runs_straight_at_top_speed_and_cannot_fire():
    game = play(suffer(range_with(LASER, red=NEAR), 6), END)
    assert at(game, CAR) == (10, 18)
    refusal(game, FIRE)
    assert asked(play(game, END, END)) == (1, "orders")
    assert at(game, CAR) == (10, 18)


@pytest.mark.rule("brikwars.ker-pow.panic")
def test_result_7_parks_runs_to_a_tree_and_stays_a_turn():
    scenery = [box(20, 26, 22, 27, height=4), box(20, 13, 22, 14, height=3)]
    game = suffer(range_with(speed=10, start={"terrain": scenery}), 7)
    play(game, END, STRAIGHT)
    assert at(game, CAR) == (21, 18)
    assert speed(play(game, END, END)) == 0
    play(game, END, END)
    assert not game.battlefield.carrier("B1")
    refusal(game, order("B1", "face", facing=0))
    play(game, END, END)  # It is over 5" away, so he gets there only now.
    assert 25 <= unit(game, "B1").at[1] <= 25.5
    assert mark_of(unit(play(game, END, END), "B1"), "panicked")
    assert not mark_of(unit(play(game, END), "B1"), "panicked")


@pytest.mark.rule("brikwars.ker-pow.panic")
def test_with_no_shelter_a_turn_idle_serves():
    for game in range_with(), flyer():
        play(suffer(game, 7), END, END)
        assert not mark_of(unit(game, "B1"), "panicked")
        assert driver_of(game.battlefield, CAR) == "B1"
        assert at(game, CAR) == (24, 18)


@pytest.mark.rule("brikwars.ker-pow.panic")
def test_a_panicking_pilot_lands():
    game = flyer(start={"terrain": [box(20, 26, 22, 27, height=4)]})
    assert not machine(play(suffer(game, 7), END), CAR).aloft


@pytest.mark.rule("brikwars.ker-pow.panic")
@pytest.mark.rule("brikwars.flyer.landing")
def test_a_panicking_pilot_does_not_crawl_down_the_strip():
    """At 10" a turn, the 16" of a Small Flyer's run take two turns."""
    game = flyer(speed=10, start={"terrain": [box(20, 26, 22, 27, height=4)]})
    play(suffer(game, 7), END, END, END)
    assert (at(game, CAR), speed(game)) == ((8, 18), 0)


@pytest.mark.rule("brikwars.ker-pow.next-result")
@pytest.mark.rule("brikwars.robot.brain")
def test_a_robot_brain_is_the_driver_for_all_but_result_7():
    game = range_with(part("robot-brain", changes={"skill": 1, "drives": 1}), blue=0)
    wake(game.battlefield, CAR)
    mind = driver_of(game.battlefield, CAR)
    assert profile(suffer(game, 4), mind).skill == rating("1d6-1")
    assert mark_of(unit(suffer(game, 7), mind), "vendetta")
    assert "robot-brain" not in kinds(suffer(game, 19))


@pytest.mark.rule("brikwars.ker-pow.vendetta")
def test_result_8_attacks_the_offender_and_nobody_else():
    game = play(suffer(range_with(LASER, red=[*NEAR, fig(12, 26)]), 8), END)
    assert refusal(game, attack("B1", "mk1-laser", "A2")) == "brikwars.ker-pow.vendetta"
    play(script(game, 4, 5, *[1] * 9), END)
    assert state(game, "A1") == "dead"
    assert not mark_of(unit(game, "B1"), "vendetta")


@pytest.mark.rule("brikwars.ker-pow.vendetta")
def test_a_vendetta_closes_on_an_offender_who_is_out_of_reach():
    game = play(suffer(range_with(red=[fig(4, 30)]), 8), END, END)
    assert speed(game) == 7
    assert machine(game, CAR).at[1] > 20


@pytest.mark.rule("brikwars.ker-pow.vendetta")
def test_a_vendetta_goes_on_afoot():
    game = suffer(range_with(red=[fig(4, 18), fig(2, 2)]), 8)
    x, y = unit(run(game, Destroy(CAR)), "B1").at
    assert at(play(game, END), "B1") == (x - 5, y)
    assert refusal(game, move("B1", 20, 20)) == "brikwars.ker-pow.vendetta"


@pytest.mark.rule("brikwars.ker-pow.vendetta")
@pytest.mark.rule("brikwars.ker-pow.demoralized")
def test_with_no_attacker_result_8_is_9_which_demoralizes_the_driver():
    game = play(suffer(range_with(LASER, red=NEAR), 8, by=""), END)
    assert piloting_chance(game.battlefield, CAR, 1) == 0
    assert facts(game, FIRE)["Demoralized"].value == "−2"


@pytest.mark.rule("brikwars.ker-pow.demoralized")
@pytest.mark.rule("brikwars.ker-pow.defender-picks")
def test_result_9_takes_a_modification_of_the_defenders_choice():
    game = suffer(range_with("increased-top-speed", "custom-modification", "low-torque"), 9)
    assert asked(game) == (1, "ker-pow-pick")
    assert picks(game) == ["Increased Top Speed", "Custom Modification"]
    assert drive(choose(game, "Increased Top Speed"), CAR).top_speed == 14
    assert list(lying(suffer(game, 9))) == ["custom-modification"]
    assert not mark_of(unit(game, "B1"), "demoralized")


@pytest.mark.rule("brikwars.ker-pow.weapon-off")
@pytest.mark.parametrize(("result", "seat"), [(10, 1), (11, 0)])
def test_results_10_and_11_drop_a_weapon(result, seat):
    game = suffer(range_with("mk1-laser", "mk2-laser"), result)
    assert asked(game) == (seat, "ker-pow-pick")
    assert asked(choose(game, "MkII Laser")) == (1, "weapon-landing")
    play(game, {"action": "drop", "side": 90})
    dropped = game.battlefield.things[name := lying(game)["mk2-laser"]]
    assert game.battlefield.touching(name, CAR)
    assert dropped.at[1] > 18
    assert (dropped.z, dropped.item.marks, repairs(game)) == (0, (), [result])


@pytest.mark.rule("brikwars.ker-pow.weapon-off")
@pytest.mark.parametrize("face", [5, 6])
def test_a_dropped_bomb_goes_off_on_a_six(face):
    game = suffer(range_with("mk1-siege-bomb"), 10, face, *[1] * 9)
    play(game, {"action": "drop", "side": 90})
    assert said(game, "MkI Bomb goes off") == (face == 6)
    assert ("mk1-siege-bomb" in lying(game)) == (face == 5)


@pytest.mark.rule("brikwars.ker-pow.defender-picks")
def test_a_dead_weapon_is_lost_only_when_no_live_one_is_left():
    game = suffer(range_with("mk1-laser", "mk2-laser"), 4, table="subsystem", part="mk1-laser")
    assert "MkII Laser" in suffer(game, 10).decision.prompt


@pytest.mark.rule("brikwars.ker-pow.drive-damaged")
@pytest.mark.rule("brikwars.ker-pow.defender-picks")
def test_result_12_uses_up_a_backup_and_then_halves_top_speed():
    game = suffer(range_with("wheels"), 12)
    assert drive(game, CAR).top_speed == 14
    assert drive(suffer(game, 12), CAR).top_speed == 7


@pytest.mark.rule("brikwars.ker-pow.drive-damaged")
def test_only_a_flyer_left_under_ten_inches_must_come_down():
    assert not mayday(suffer(flyer(), 12))
    assert not mayday(suffer(flyer("heavy-armor", chassis="hover"), 12))
    assert mayday(suffer(flyer("heavy-armor"), 12))  # 20 - (3 - 2), halved.
    game = flyer("heavy-armor", rules={"brikwars.flyer.altitude.tracked": True})
    run(game, *game.battlefield.relocate(CAR, (24, 18), 3 * STORY))
    assert altitude(play(suffer(game, 12), END).battlefield, CAR) == 2


@pytest.mark.rule("brikwars.ker-pow.reverse-only")
def test_result_13_leaves_only_reverse_at_half_speed_whatever_the_backups():
    game = play(suffer(range_with("wheels", speed=10), 13), END)
    refusal(game, order("B1", "drive", speed=1))
    assert at(play(game, order("B1", "drive", speed=-7)), CAR) == (31, 18)
    refusal(play(game, END, END), order("B1", "drive", speed=-8))


@pytest.mark.rule("brikwars.ker-pow.reverse-only")
@pytest.mark.rule("brikwars.ker-pow.drive-off")
@pytest.mark.rule("brikwars.ker-pow.engine-ejected")
@pytest.mark.parametrize("result", [13, 14, 16])
def test_a_crippled_flyer_makes_an_emergency_landing(result):
    game = play(script(suffer(flyer(), result), 4, 4), END)
    assert ("Piloting Roll", (6,)) in rolls(game)
    assert not machine(game, CAR).aloft


@pytest.mark.rule("brikwars.ker-pow.drive-off")
def test_result_14_drops_the_propulsion_and_stops_it_unless_it_has_a_backup():
    game = suffer(range_with("wheels", speed=10), 14)
    assert (speed(game), drive(game, CAR).driven, list(lying(game))) == (10, True, ["wheels"])
    play(suffer(game, 14), END, END)
    assert at(game, CAR) == (24, 18)
    assert "wheels" not in kinds(game)


@pytest.mark.rule("brikwars.ker-pow.runaway")
def test_result_15_runs_at_top_speed_and_the_sides_take_turns_to_steer():
    game = play(suffer(range_with(), 15), END)
    assert asked(game) == (1, "steer")
    assert game.decision.action_named("harshly") is None
    assert at(play(game, STRAIGHT), CAR) == (10, 18)
    assert asked(play(game, END, END)) == (0, "steer")


@pytest.mark.rule("brikwars.ker-pow.runaway")
def test_a_runaway_ends_when_spare_controls_are_manned():
    game = suffer(range_with(blue=2, controls=2), 15)
    assert driver_of(game.battlefield, CAR) == "B2"
    assert not mark_of(machine(game, CAR), "runaway")
    game = play(suffer(range_with(controls=2), 15), END, STRAIGHT, order("B1", "change-place"))
    assert not mark_of(machine(game, CAR), "runaway")


@pytest.mark.rule("brikwars.ker-pow.runaway")
def test_with_no_attacker_the_next_enemy_steers():
    game = play(suffer(range_with(), 15, by="", seat=1), END, STRAIGHT, END, END)
    assert asked(game) == (0, "steer")


@pytest.mark.rule("brikwars.ker-pow.engine-ejected")
def test_result_16_halves_its_speed_once_and_drops_the_engine_on_somebody():
    game = suffer(range_with(LASER, red=[fig(24, 13), fig(2, 2)], speed=10), 16)
    play(script(game, 5, 4), END, STRAIGHT)
    assert at(game, CAR) == (19, 18)
    assert asked(game) == (1, "engine-landing")
    play(game, {"action": "strike", "target": "A1"})
    assert said(game, "1d6+2 rolled 6")
    assert state(game, "A1") == "dead"
    assert at(game, lying(game)["engine"]) == (24, 13)
    posts = [post for post in profile(game, "B1").posts if post.ready]
    assert [(post.remote, post.item.mount.turret) for post in posts] == [(False, False)]
    assert at(play(game, END, END, END), CAR) == (19, 18)
    assert repairs(game) == [16]


@pytest.mark.rule("brikwars.ker-pow.overload")
def test_result_17_fries_the_weapons_and_bolts_at_double_speed():
    gear = "mk1-laser", "mk1-siege-bomb", "mk1-warhead"
    game = suffer(range_with(*gear, speed=9, places=["enclosed"]), 17, 2, 3, 5, 5)
    assert said(game, "Damage 11 against Armor 2d10+4 rolled 14")
    assert not set(gear) & set(kinds(game))
    x, y = machine(game, CAR).at  # The blasts have knocked it back.
    assert at(play(game, END), CAR) == (x - 18, y)
    assert at(play(game, END, END, END), CAR) == (x - 18, y)
    assert (drive(game, CAR).driven, repairs(game)) == (False, [17])


@pytest.mark.rule("brikwars.ker-pow.overload")
def test_an_overloaded_flyer_then_crashes():
    game = play(suffer(flyer(speed=10), 17, *[1] * 9), END)
    assert at(game, CAR) == (4, 18)
    assert said(play(game, END), "falls out of the sky")


@pytest.mark.rule("brikwars.ker-pow.shrapnel")
def test_result_18_rolls_the_armor_against_each_occupant_with_no_blast():
    game = suffer(range_with(blue=2, red=[fig(24, 20)]), 18, 1, 2, 1, 1)
    assert [state(game, name) for name in ("B1", "B2", "A1")] == ["dead", "fine", "fine"]
    assert unrolled(game) == []


@pytest.mark.rule("brikwars.ker-pow.flipped")
def test_result_19_kills_the_driver_and_those_inside_and_overturns_it():
    places = ["open", "slitted", "enclosed", "open"]
    game = suffer(range_with(blue=4, places=places, speed=5), 19, 5, 5)
    assert [state(game, f"B{n}") for n in (1, 2, 3, 4)] == ["dead", "dead", "dead", "fine"]
    assert (game.battlefield.carrier("B4"), unit(game, "B4").posture) == ("", "prone")
    assert said(game, f'{machine(game, CAR).name} hits the ground at 5"')
    assert is_overturned(game.battlefield, CAR)
    assert said(suffer(flyer(), 19), "falls out of the sky")


@pytest.mark.rule("brikwars.ker-pow.explodes")
def test_result_20_explodes_for_its_armor_from_its_outline():
    """Its bow is at x = 23, so these stand 1.9", 3.9" and over 4" from it."""
    red = [fig(20.6, 18), fig(18.6, 18), fig(18.4, 19.1)]
    game = suffer(range_with(red=red, places=["enclosed"]), 25, *[2] * 5)
    assert CAR not in game.battlefield.things
    assert said(game, '2d10+4 blast within 2", 1d10+4 blast within 4"')
    assert [state(game, name) for name in ("B1", "A1", "A2", "A3")] == ["dead"] * 3 + ["fine"]
    assert unrolled(game) == []


@pytest.mark.rule("brikwars.ker-pow.explodes")
def test_an_armor_with_no_d10_reaches_two_inches_and_flyers_crash_and_boats_sink():
    game = suffer(flyer("light-armor", blue=0), 20)
    assert said(game, "falls out of the sky")
    assert said(game, '2 blast within 2".')
    assert said(suffer(range_with(chassis="boat", blue=0), 20), "sinks")


@pytest.mark.rule("brikwars.ker-pow.overload")
@pytest.mark.rule("brikwars.ker-pow.engine-ejected")
@pytest.mark.parametrize("result", [16, 17])
@pytest.mark.parametrize(("propulsion", "moves"), [("sails", True), ("wheels", False)])
def test_sails_outlast_an_engine(result, propulsion, moves):
    game = suffer(range_with(propulsion=propulsion), result)
    if result == 17:  # The engine burns out after its last turn.
        play(game, END, END)
    assert drive(game, CAR).propelled == moves
