"""Obstacles, jumps, slopes, liquid, snow and flight. Heights of terrain are in Brix of 3/8"."""

import math

import pytest

from tests.brikwars.kit import (
    EAST,
    END,
    WEST,
    alter,
    at,
    battle,
    box,
    facts,
    fig,
    move,
    order,
    play,
    refusal,
    state,
    unit,
    wall,
)
from wartable.games.brikwars.movement.routes import route_to
from wartable.games.brikwars.pieces import Mark

ALLOWANCE, OBSTACLES = "brikwars.move.allowance", "brikwars.move.obstacles"
LIQUID = "brikwars.move.liquid"


def band(left, right, **more):
    """Terrain right across the table, so that there is no way round."""
    return box(left, 0, right, 36, **more)


def on(*terrain, gear=(), x=10, **more):
    return battle([fig(x, 10, *gear)], terrain=list(terrain), **more)


def cost(game, x, y=10, height=None):
    return pytest.approx(route_to(game.battlefield, "A1", (x, y), height).end.cost, abs=1e-6)


def left(game):
    return pytest.approx(game.battlefield.move_left("A1"), abs=1e-6)


@pytest.mark.rule("brikwars.move.obstacles")
@pytest.mark.parametrize(("brix", "extra"), [(1, 0), (2, 0), (3, 2), (5, 2)])
def test_getting_onto_or_over_an_obstacle(brix, extra):
    game = on(band(11, 12, height=brix))
    assert (cost(game, 11.5), cost(game, 13)) == (1.5 + extra, 3 + extra)
    assert unit(play(game, move("A1", 11.5, 10)), "A1").z == brix * 3 / 8


@pytest.mark.rule("brikwars.move.obstacles")
def test_anything_over_five_brix_is_impassable():
    game = on(band(11, 12, height=5.1))
    assert refusal(game, move("A1", 11.5, 10)) == refusal(game, move("A1", 13, 10)) == OBSTACLES


@pytest.mark.rule("brikwars.move.obstacles")
def test_height_counts_from_where_it_stands():
    assert cost(on(band(11, 12, height=2), band(12, 20, height=7)), 13) == 3 + 2
    stairs = [band(11 + n, 20, height=2 + 2 * n) for n in range(4)]
    assert cost(on(*stairs), 15) == 5


@pytest.mark.rule("brikwars.move.obstacles")
def test_a_step_off_to_one_side_is_found():
    game = on(box(11, 10.5, 12, 11.5, height=4), band(12, 20, height=8), gear=["jetpack"])
    assert facts(game, move("A1", 13, 9.5))["Climbing"].value == '+4"'


@pytest.mark.rule("brikwars.move.obstacles")
def test_it_climbs_or_goes_round_whichever_is_cheaper():
    def preview(top):
        game = battle([fig(10, 10)], walls=[wall((11.5, top), (11.5, 30), height=4)])
        return facts(game, move("A1", 13, 10))

    assert "Climbing" not in preview(top=9.5)
    long = preview(top=8)
    assert [long[key].value for key in ("Move", "Path", "Climbing")] == ['5" of 5"', '3"', '+2"']


@pytest.mark.rule("brikwars.move.obstacles")
def test_a_wall_of_many_segments_is_climbed_once_at_any_angle():
    game = battle([fig(10.3, 10, "jetpack")], walls=[wall((11, 0), (11, 36), height=4)])
    for y in (10, 12, 14, 17):
        assert cost(game, 11.7, y) == math.hypot(1.4, y - 10) + 2


@pytest.mark.rule("brikwars.move.jump")
def test_a_jump_of_up_to_an_inch_upward_costs_only_its_distance():
    assert cost(on(band(11, 20, height=8 / 3)), 12) == 2 + 1
    assert cost(on(band(11, 20, height=2.7)), 12) == 2 + 2


@pytest.mark.rule("brikwars.move.jump")
def test_it_jumps_a_gap_two_inches_across_and_one_up():
    def roofs(gap, brix):
        return on(band(0, 11, height=12), band(11 + gap, 20, height=brix))

    assert cost(roofs(2, 12), 14) == cost(roofs(2, 12 + 8 / 3), 14).expected == 4
    assert facts(roofs(2, 12), move("A1", 14, 10))["Jump"].value == '2" across'
    assert refusal(roofs(2.1, 12), move("A1", 14, 10)) == OBSTACLES
    assert refusal(roofs(2, 15), move("A1", 14, 10)) == OBSTACLES


@pytest.mark.rule("brikwars.move.jump")
def test_a_jump_cannot_end_in_the_air():
    game = play(on(band(0, 11, height=12), band(13, 20, height=12)), move("A1", 12, 10))
    assert (unit(game, "A1").z, unit(game, "A1").posture) == (0, "prone")


@pytest.mark.rule("brikwars.move.jump")
def test_stepping_off_a_ledge_is_free_and_a_story_is_a_fall():
    low = play(on(band(0, 11, height=5)), move("A1", 15, 10))
    assert (unit(low, "A1").z, unit(low, "A1").posture) == (0, "standing")
    high = on(band(0, 11, height=6))
    assert facts(high, move("A1", 11.5, 10))["Fall"].warning
    play(high, move("A1", 11.5, 10))
    assert (unit(high, "A1").z, unit(high, "A1").posture, left(high)) == (0, "prone", 3.5)


@pytest.mark.rule("brikwars.move.jump")
def test_after_a_fall_it_gets_up_and_goes_on_if_it_lives():
    game = play(on(band(0, 11, height=6)), move("A1", 14, 10))
    assert (at(game, "A1"), unit(game, "A1").posture, left(game)) == ((14, 10), "standing", 0)
    cliff = battle([fig(10, 10), fig(2, 2)], terrain=[band(0, 11, height=36)])
    play(cliff, move("A1", 14, 10))  # Six stories do 6 damage to Armor 5.
    assert (state(cliff, "A1"), at(cliff, "A1")) == ("dead", (11.5, 10))


@pytest.mark.rule("brikwars.move.jump")
def test_it_takes_the_stairs_rather_than_fall():
    game = on(band(0, 11, height=8), box(11, 11, 12, 12, height=4))
    assert "Fall" not in facts(game, move("A1", 13, 10))


def hillside(flag, downhill, **more):
    return on(band(5, 25, height=6, flags=[flag], downhill=downhill), **more)


@pytest.mark.rule("brikwars.move.slopes")
@pytest.mark.parametrize(
    ("flag", "downhill", "inches"),
    [("slope", WEST, 4), ("steep", WEST, 3), ("slope", EAST, 6), ("steep", EAST, 7)],
)
def test_slopes_change_move_once_in_a_turn(flag, downhill, inches):
    game = hillside(flag, downhill)
    assert refusal(game, move("A1", 10.01 + inches, 10)) == ALLOWANCE
    assert cost(game, 10 + inches) == 5
    play(game, move("A1", 11.5, 10), move("A1", 10 + inches, 10))
    assert left(game) == 0
    play(game, END, END)
    assert cost(game, 10 + 2 * inches) == 5


@pytest.mark.rule("brikwars.move.slopes")
def test_forty_five_degrees_is_steep_whatever_the_flag():
    assert cost(on(band(11, 14, height=8, flags=["slope"], downhill=WEST)), 12) == 2 + 2


@pytest.mark.rule("brikwars.move.slopes")
def test_the_bonus_needs_an_inch_of_descent_and_no_climb():
    game = hillside("slope", EAST)
    assert (cost(game, 10.9), cost(game, 11), cost(game, 10, 14)) == (0.9, 0, 4)
    play(game, move("A1", 10.6, 10), move("A1", 11.2, 10))
    assert left(game) == 5 + 1 - 1.2
    play(game, move("A1", 11, 10))
    assert left(game) == 5 - 1 - 1.4
    play(game, move("A1", 13, 10))
    assert left(game) == 5 - 1 - 3.4


@pytest.mark.rule("brikwars.move.slopes")
def test_only_the_steepest_climb_counts():
    gentle = band(11, 12, height=1, flags=["slope"], downhill=WEST)
    steep = band(12, 13, height=2, flags=["steep"], downhill=WEST)
    assert cost(on(gentle, steep), 12.9) == 2.9 + 2


@pytest.mark.rule("brikwars.move.slopes")
def test_a_small_slope_is_skirted():
    game = on(box(12, 9.7, 13, 12, height=1, flags=["steep"], downhill=WEST))
    assert "Slope" not in facts(game, move("A1", 14, 10))


@pytest.mark.rule("brikwars.move.liquid")
@pytest.mark.parametrize("flag", ["liquid", "swamp"])
def test_each_inch_in_liquid_or_swamp_costs_two(flag):
    assert cost(on(band(11, 20, flags=[flag])), 13) == 1 + 2 * 2
    assert cost(on(band(0, 11, flags=[flag])), 14) == 2 * 1 + 3


@pytest.mark.rule("brikwars.move.liquid", "brikwars.move.jump")
def test_a_stream_is_jumped_a_river_waded_and_a_bridge_used():
    assert cost(on(band(11, 13, flags=["liquid"])), 15) == 5
    river = band(11, 14, flags=["liquid"])
    assert cost(on(river, gear=["jetpack"]), 15) == 2 + 2 * 3
    assert cost(on(river, box(10.5, 9, 14.5, 11, height=1)), 15) == 5


@pytest.mark.rule("brikwars.move.liquid")
def test_it_goes_round_a_pond_and_wades_out_by_the_best_line():
    pond = on(box(11, 9.5, 14, 15, flags=["liquid"]), gear=["jetpack"])
    assert cost(pond, 15).expected == pytest.approx(3 + 2 * math.hypot(1, 0.5), abs=0.03)
    # An inch from the shore: 1/cos 30° of wading, then the shore less tan 30°.
    shore = on(band(0, 11, flags=["swamp"]), gear=["jetpack"])
    assert cost(shore, 11.02, 16).expected == pytest.approx(6 + math.sqrt(3), abs=0.03)


@pytest.mark.rule("brikwars.move.liquid")
def test_it_sinks_or_rises_a_story_in_a_turn_and_never_drowns():
    game = on(band(0, 14, flags=["liquid"], depth=16), gear=["jetpack"])
    assert refusal(game, order("A1", "dive", depth=2.3)) == LIQUID
    play(game, order("A1", "dive", depth=2))
    assert (unit(game, "A1").z, left(game)) == (-2, 10 - 2 * 2)
    assert refusal(game, order("A1", "dive", depth=1.7)) == LIQUID
    play(game, END, END, order("A1", "dive", depth=4.25), move("A1", 12, 10), END, END)
    assert (unit(game, "A1").z, state(game, "A1")) == (-4.25, "fine")
    assert refusal(game, order("A1", "dive", depth=6.1)) == LIQUID
    assert refusal(game, move("A1", 15, 10)) == LIQUID
    play(game, order("A1", "dive", depth=2), END, END, order("A1", "dive", depth=0))
    assert at(play(game, move("A1", 15, 10)), "A1") == (15, 10)


@pytest.mark.rule("brikwars.equipment.mobility")
def test_a_jetpack_doubles_move_but_does_not_fly():
    assert left(on(gear=["jetpack", "jetpack"])) == 10
    assert refusal(on(band(11, 12, height=6), gear=["jetpack"]), move("A1", 13, 10)) == OBSTACLES


@pytest.mark.rule("brikwars.equipment.mobility")
def test_skis_halve_the_cost_of_snow_but_not_with_a_jetpack():
    snow = band(11, 40, flags=["snow"])
    assert cost(on(snow), 15) == 5
    assert cost(play(on(snow, gear=["skis"]), move("A1", 11, 10)), 19) == 4
    assert cost(on(snow, gear=["skis"]), 5) == 5
    assert cost(on(snow, gear=["skis", "jetpack"]), 19) == 9


@pytest.mark.rule("brikwars.equipment.mobility")
def test_a_skier_goes_out_of_its_way_for_snow():
    game = on(band(10.5, 40, flags=["snow"]), gear=["skis"])
    assert cost(game, 10, 18).expected == pytest.approx(4 + math.sqrt(3) / 2, abs=0.03)


@pytest.mark.rule("brikwars.equipment.mobility")
def test_flippers_cancel_liquid_but_not_swamp():
    assert cost(on(band(0, 20, flags=["liquid"]), gear=["flippers"]), 12) == 2
    assert cost(on(band(0, 20, flags=["swamp"]), gear=["flippers"]), 12) == 4


def flying(game):
    return alter(game, "A1", marks=(Mark("flight-potion", turns=3),))


def fly(x, y, height):
    return order("A1", "move", to=[x, y], height=height)


@pytest.mark.rule("brikwars.equipment.potion-flight")
def test_a_flier_goes_its_move_in_any_direction_and_hovers():
    game = flying(on())
    assert refusal(game, fly(13, 10, 4.1)) == ALLOWANCE
    play(game, fly(13, 10, 4), END, END)
    assert unit(game, "A1").z == 4
    play(game, move("A1", 15, 10), fly(15, 10, 1))
    assert (unit(game, "A1").z, left(game)) == (1, 0)
    assert refusal(on(), fly(11, 10, 1)) == "brikwars.turn.activation"


@pytest.mark.rule("brikwars.equipment.potion-flight")
def test_a_flier_pays_nothing_for_the_ground():
    assert cost(flying(on(band(0, 20, flags=["swamp"]))), 15) == 5
    uphill = flying(on(band(10, 22, height=12, flags=["steep"], downhill=WEST)))
    assert cost(uphill, 14) == math.hypot(4, 1.5)


@pytest.mark.rule("brikwars.equipment.potion-flight")
def test_a_flier_goes_over_a_wall_or_round_it_but_not_through():
    game = flying(on(band(12, 13, height=8), gear=["jetpack"]))
    assert cost(game, 15) == 2 * math.hypot(1.5, 3) + 2
    assert refusal(game, fly(11.8, 10, 2)) == OBSTACLES
    assert unit(play(game, fly(12.5, 10, 0)), "A1").z == 3
    assert cost(flying(on(box(11.5, 10, 12.5, 11, height=30))), 14).expected < 4.3


@pytest.mark.rule("brikwars.equipment.potion-flight", "brikwars.move.path")
def test_a_flier_may_pass_and_hover_above_an_enemy():
    game = play(flying(battle([fig(10, 10)], [fig(12, 10)])), fly(10, 10, 1.5))
    assert (cost(game, 13.5), cost(game, 12)) == (3.5, 2)
    assert refusal(game, fly(12, 10, 1)) == "brikwars.move.path"
