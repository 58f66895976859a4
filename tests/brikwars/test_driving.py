"""Speed and turning (§ 4.2). The vehicles' figures are in `road_kit`."""

import math
from random import Random

import pytest

from tests.brikwars.garage import machine, vehicle
from tests.brikwars.kit import (
    END,
    alter,
    asked,
    at,
    attack,
    battle,
    box,
    facts,
    fig,
    play,
    refresh,
    refusal,
    rolls,
    transcript,
    unrolled,
    wall,
)
from tests.brikwars.road_kit import (
    LARGE,
    MEDIUM,
    RADIUS,
    SMALL,
    ZERO,
    go,
    marks,
    next_turn,
    pose,
    road,
    speed,
)
from wartable.games.brikwars.driving.handling import handling
from wartable.games.brikwars.driving.order import course_in
from wartable.games.brikwars.driving.steering import steer_toward
from wartable.games.brikwars.flying.heights import lift_off

ROOT = math.sqrt(0.5)
TANK = {"chassis": "treaded"}


@pytest.mark.rule("brikwars.drive.speed")
def test_speed_changes_by_acceleration_up_to_top_speed_and_is_all_travelled():
    game = road()
    assert refusal(game, go(7.5)) == "brikwars.drive.speed"
    play(game, go(7))
    assert (pose(game), speed(game)) == ((17, 18, 0), 7)
    assert game.battlefield.place("A1")[0] > 16
    assert refusal(game, go(7)) == "brikwars.drive.boarding"
    play(next_turn(game), go(14))
    assert pose(game) == (31, 18, 0)
    next_turn(game)
    assert {refusal(game, go(each)) for each in (14.5, 6.5)} == {"brikwars.drive.speed"}


@pytest.mark.rule("brikwars.drive.speed")
def test_with_no_order_it_runs_on_as_the_time_for_movement_ends():
    game = play(road(speed=6), END)
    assert (pose(game), speed(game), asked(game)) == ((16, 18, 0), 6, (1, "orders"))
    game = play(
        road(speed=6, red=[fig(1, 5, "revolver")], rules={"brikwars.turn.phases": True}), END
    )
    assert (pose(game), game.battlefield.phase) == ((16, 18, 0), "combat")
    assert pose(play(game, END)) == (16, 18, 0)


@pytest.mark.rule("brikwars.drive.speed")
def test_it_drops_at_once_to_a_lowered_top_speed():
    game = road(speed=14)
    alter(game, "AV1", design=machine(road(LARGE), "AV1").design)
    assert speed(game) == 10


@pytest.mark.rule("brikwars.drive.speed")
def test_it_stops_at_the_edge_of_the_table():
    game = play(road(speed=14, at=(40, 18)), go(14))
    assert (pose(game), speed(game)) == ((47, 18, 0), 0)


@pytest.mark.rule("brikwars.drive.reverse")
def test_reverse_is_a_negative_speed_of_up_to_half():
    game = road(speed=3, at=(30, 18))
    assert refusal(game, go(-4.5)) == "brikwars.drive.speed"
    play(game, go(-4))
    assert (pose(game), speed(game)) == ((26, 18, 0), -4)
    assert refusal(next_turn(game), go(-7.5)) == "brikwars.drive.speed"
    play(game, go(-7, (0, 45)))
    assert pose(game) == (26 - 7 * ROOT, 18 - 7 * ROOT, 45)


@pytest.mark.rule("brikwars.drive.uncontrolled")
def test_with_no_driver_it_goes_straight_on_and_loses_an_inch_a_turn():
    game = battle([fig(1, 1)])
    vehicle(game, 30, 18, seat=1, speed=3, **SMALL)
    play(game, END)
    assert (pose(game, "BV1"), speed(game, "BV1")) == ((28, 18, 180), 2)
    assert pose(next_turn(game), "BV1") == (27, 18, 180)
    assert (pose(next_turn(game), "BV1"), speed(game, "BV1")) == ((27, 18, 180), 0)


@pytest.mark.rule("brikwars.drive.inertia")
def test_with_zero_inertia_it_goes_any_distance_and_turns_freely():
    game = road(rules=ZERO)
    assert refusal(game, go(14.5)) == "brikwars.drive.speed"
    assert {refusal(game, go(9, (0, 45, how))) for how in ("harsh", "skid")} == {
        "brikwars.drive.inertia"
    }
    play(game, go(14, (0, 90), (0.5, -90)))
    assert (pose(game), speed(game)) == ((23.5, 18.5, 0), 14)
    assert pose(next_turn(next_turn(game))) == (23.5, 18.5, 0)
    play(game, go(steer="toward", to=[23.5, 15.5]))
    assert (pose(game), speed(game)) == ((23.5, 15.5, 270), 3)


@pytest.mark.rule("brikwars.drive.turn-distance", "brikwars.drive.inertia")
def test_it_runs_its_class_number_before_each_turn_of_45_degrees():
    game = road(LARGE, 8)
    for turns in ([(0, 46)], [(0, 45), (3.9, 45)], [(0, 5), (3.9, 5)]):
        assert refusal(game, go(8, *turns)) == "brikwars.drive.turn-distance"
    assert refusal(game, go(8, (8.5, 45))) == "brikwars.drive.speed"
    play(game, go(7, (0, 45), (4, 45)))
    assert pose(game) == (10 + 4 * ROOT, 21 + 4 * ROOT, 90)
    assert refusal(next_turn(game), go(7, (0.9, -45))) == "brikwars.drive.turn-distance"
    assert machine(play(game, go(7, (1, -45))), "AV1").facing == 45


@pytest.mark.rule("brikwars.drive.turn-distance")
def test_half_speed_halves_the_distance_but_never_below_two_inches():
    game = road(LARGE, 5)
    assert refusal(game, go(5.1, (0, 45), (2, 45))) == "brikwars.drive.turn-distance"
    assert machine(play(game, go(5, (0, 45), (2, 45))), "AV1").facing == 90
    assert refusal(road(MEDIUM), go(6, (0, 45), (1.9, 45))) == "brikwars.drive.turn-distance"


@pytest.mark.rule("brikwars.drive.turn-radius")
def test_an_arc_has_its_turn_rate_as_inner_radius_and_costs_three_quarters_of_it():
    game = road(LARGE, 6, rules=RADIUS)
    assert refusal(game, go(5, (0, 90))) == "brikwars.drive.turn-radius"
    # Its middle is 4" + 2" from the centre of the arc.
    assert pose(play(game, go(7, (0, 90)))) == (16, 25, 90)
    game = play(road(LARGE, 1, rules=RADIUS), go(1, (0, -15)))
    turned = math.radians(15)
    assert pose(game) == (10 + 6 * math.sin(turned), 12 + 6 * math.cos(turned), 345)


@pytest.mark.rule("brikwars.drive.pivot")
def test_treads_turn_in_place_by_top_speed_over_turn_rate_steps():
    assert refusal(road(LARGE), go(0, (0, 45))) == "brikwars.drive.pivot"
    game = road(LARGE, car=TANK)
    assert refusal(game, go(0, (0, 91))) == "brikwars.drive.pivot"
    assert refusal(game, go(3, (0, 10), (1, 10), (1, 10))) == "brikwars.drive.pivot"
    assert pose(play(game, go(0, (0, 90)))) == (10, 18, 90)
    play(next_turn(game), go(3, (0.5, -45), (0, -45)))
    assert pose(game) == (12.5, 18.5, 0)


@pytest.mark.rule("brikwars.drive.harsh-turn")
def test_harsh_turns_halve_the_distance_and_roll_against_three_then_four():
    game = road(LARGE, 8, dice=(3, 4))
    assert refusal(game, go(8, (0, 45), (1.9, 45, "harsh"))) == "brikwars.drive.harsh-turn"
    answer = go(8, (0, 45, "harsh"), (2, 45, "harsh"), (2, 45, "harsh"))
    shown = facts(game, answer)
    odds = [shown[each].chance for each in ("Harsh Turn 1", "Harsh Turn 2", "Holds its course")]
    assert odds == pytest.approx([4 / 6, 3 / 6, 1 / 3])
    play(game, answer)
    assert pose(game) == (10 - 2 * ROOT, 20 + 6 * ROOT, 135)
    assert rolls(game) == [("Piloting Roll", (6,))] * 2
    assert asked(play(road(LARGE, 8, dice=(3, 3)), answer)) == (0, "steer")


@pytest.mark.rule("brikwars.drive.harsh-turn")
def test_a_harsh_arc_and_extra_steps_roll_for_each_45_degrees():
    game = play(road(LARGE, 3, rules=RADIUS, dice=(3, 4)), go(3, (0, 90, "harsh")))
    assert (pose(game), unrolled(game)) == ((14, 22, 90), [])
    game = road(LARGE, car=TANK, dice=(3, 4))
    assert refusal(game, go(0, (0, 181, "harsh"))) == "brikwars.drive.pivot"
    assert (pose(play(game, go(0, (0, 180, "harsh")))), unrolled(game)) == ((10, 18, 180), [])


def skidding():
    """At 10", it fails a turn from south-east to south after 2"."""
    return play(road(LARGE, 10, dice=(2,)), go(10, (0, 45), (2, 45, "harsh")))


@pytest.mark.rule("brikwars.drive.skid")
def test_a_skid_keeps_the_old_course_for_its_class_number():
    game = skidding()
    assert pose(game) == (10 + 2 * ROOT, 18 + 2 * ROOT, 90)
    assert pose(play(game, {"action": "straight"})) == (10 + 6 * ROOT, 22 + 6 * ROOT, 90)


@pytest.mark.rule("brikwars.drive.skid")
def test_steering_into_a_skid_halves_it():
    turns = [{"turn": -45}, {"run": 4, "turn": 45}]
    game = play(skidding(), {"action": "path", "path": turns})
    assert pose(game) == (10 + 6 * ROOT, 22 + 6 * ROOT, 90)
    game = play(road(LARGE, 2), go(2, (0, 45, "skid"), (0, -45)))
    assert "skidding" not in marks(game)
    assert "skidding" in marks(play(road(LARGE, 2), go(1.9, (0, 45, "skid"), (0, -45))))


@pytest.mark.rule("brikwars.drive.skid", "brikwars.drive.controlled-skid")
def test_a_controlled_skid_needs_no_roll_and_carries_over_at_a_fixed_speed():
    game = road(LARGE, 3)
    assert refusal(game, go(3, (0, 46, "skid"))) == "brikwars.drive.controlled-skid"
    assert pose(play(game, go(3, (0, 45, "skid")))) == (13, 18, 45)
    assert refusal(next_turn(game), go(4)) == "brikwars.drive.speed"
    assert pose(play(game, go(3))) == (14 + 2 * ROOT, 18 + 2 * ROOT, 45)


@pytest.mark.rule("brikwars.drive.skid-again")
def test_turning_again_swings_it_further_and_lengthens_the_skid():
    game = play(road(LARGE, 10, car={"height": 20}), go(10, (0, 45, "skid"), (1, 20)))
    assert (pose(game), rolls(game)) == ((18, 20, 90), [])
    assert "overturned" not in marks(game)


@pytest.mark.rule("brikwars.drive.stunt")
def test_a_stunt_is_a_piloting_roll_against_an_agreed_ur():
    def tried(face):
        game = road(LARGE, 6, dice=(face,))
        ruling = {"action": "stunt", "piece": "AV1", "ur": 5, "swing": -45}
        game.submit(0, {"command": "propose", "ruling": ruling, "note": "on two wheels"})
        game.submit(1, {"command": "consent", "agree": True})
        return play(game, go())

    assert pose(tried(5)) == (16, 18, 0)
    assert pose(tried(4)) == (14 + 2 * ROOT, 18 - 2 * ROOT, 315)


@pytest.mark.parametrize("rules", [{}, RADIUS, ZERO])
@pytest.mark.parametrize("car", [{}, TANK])
@pytest.mark.parametrize("goal", [(17, 21), (17, 14)])
def test_a_dragged_point_becomes_a_move_that_ends_on_it(rules, car, goal):
    game = road(speed=7, rules=rules, car=car)
    answer = go(**steer_toward(game.battlefield, "AV1", None, goal))
    seen = course_in(game.battlefield, "AV1", answer)
    play(game, answer)
    assert machine(game, "AV1").at == pytest.approx(goal, abs=0.1)
    assert seen.end.at == at(game, "AV1")
    assert seen.swept[-1] == seen.end


def test_a_point_too_far_round_takes_the_tightest_turns_allowed():
    game = road(LARGE, 8)
    careful = go(**steer_toward(game.battlefield, "AV1", 99, (2, 30)))
    harsh = go(**steer_toward(game.battlefield, "AV1", 10, (2, 30), harsh=True))
    assert careful["speed"] == 10
    assert "Harsh Turn 1" not in facts(game, careful)
    assert facts(game, harsh)["Harsh Turn 2"].chance == 0.5
    assert pose(play(game, careful)) == (10 + 2 * ROOT, 22 + 6 * ROOT, 135)


@pytest.mark.rule("brikwars.attack.opportunity", "brikwars.skill.fast-target")
def test_a_vehicle_draws_opportunity_fire_and_is_a_fast_target():
    game = road(speed=12, blue=[fig(25, 18, "revolver")], dice=(2,))
    assert "Opportunity Fire" in facts(game, go(12))
    assert asked(play(game, go(12))) == (1, "opportunity")
    play(game, {"action": "all"})
    assert any(
        "fast target −2" in line and "Opportunity Fire −2" in line for line in transcript(game)
    )
    assert pose(game) == (22, 18, 0)
    play(game, END)
    assert any(
        "fast target" in f"{it.label} {it.value}".lower() and "−2" in it.value
        for it in game.preview(attack("B1", "revolver", "AV1"))
    )


@pytest.mark.parametrize("rules", [{}, RADIUS, ZERO])
def test_random_driving_is_legal_and_stays_on_the_table(rules):
    terrain = [
        box(20, 4, 30, 12, flags=["liquid"], depth=6),
        box(20, 22, 26, 30, height=6, flags=["slope"], downhill=180),
        box(26, 22, 32, 30, height=6),
    ]
    game = road(speed=7, rules=rules, terrain=terrain, walls=[wall((36, 8), (36, 24))], dice=None)
    rng, driven = Random(1), 0
    for _ in range(150):
        if game.over or "AV1" not in game.battlefield.machines():
            break
        answer = game.decision.sample(rng)
        if game.decision.topic != "orders" or answer.get("do", "drive") == "drive":
            game.preview(answer)
            game.answer(answer)
            driven += "do" in answer
            assert game.battlefield.table.holds(game.battlefield.place("AV1"))
    assert driven


@pytest.mark.rule("brikwars.drive.reverse", "brikwars.crash.rollover")
def test_an_airborne_flyer_cannot_reverse_and_only_skids():
    game = road({"length": 6, "width": 4}, 12, car={"chassis": "flyer", "height": 9}, dice=(2,))
    lift_off(game.battlefield, "AV1")
    assert handling(refresh(game).battlefield, "AV1").slowest >= 0
    play(game, go(12, (0, 45), (2, 45, "harsh")))
    assert (asked(game), "skidding" in marks(game)) == ((0, "steer"), True)
