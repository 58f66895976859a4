"""Move, paths, postures and moves that are cut short."""

import math
from random import Random

import pytest
import shapely

from tests.brikwars.kit import (
    END,
    alter,
    at,
    battle,
    box,
    facts,
    fig,
    move,
    order,
    play,
    profile,
    refusal,
    transcript,
    unit,
    wall,
)
from wartable.engine import Effect
from wartable.games.brikwars.combat.casualties import Worsen
from wartable.games.brikwars.movement import formation
from wartable.games.brikwars.movement.reach import outline, toward
from wartable.games.brikwars.movement.routes import Route, Stop, route_to
from wartable.games.brikwars.movement.walking import Walk

ALLOWANCE, PATH = "brikwars.move.allowance", "brikwars.move.path"
OBSTACLES, MINOR = "brikwars.move.obstacles", "brikwars.action.minor"


def left(game, name="A1"):
    return pytest.approx(game.battlefield.move_left(name), abs=1e-6)


def advance(x, y, *units):
    return {"action": "advance", "units": list(units), "to": [x, y]}


@pytest.mark.rule("brikwars.move.allowance")
def test_a_trooper_goes_five_inches_in_as_many_legs_as_it_likes():
    game = battle([fig(10, 10)])
    assert refusal(game, move("A1", 15.01, 10)) == ALLOWANCE
    play(game, move("A1", 13, 10))
    assert refusal(game, move("A1", 13, 12.01)) == ALLOWANCE
    play(game, move("A1", 13, 12))
    assert at(game, "A1") == (13, 12)
    assert refusal(game, move("A1", 13, 12.1)) == ALLOWANCE


@pytest.mark.rule("brikwars.move.allowance")
def test_unused_inches_do_not_carry_over():
    game = play(battle([fig(10, 10)]), move("A1", 11, 10), END, END)
    assert left(game) == 5


@pytest.mark.rule("brikwars.move.allowance")
def test_move_is_doubled_then_added_to_then_penalised_then_halved():
    game = battle([fig(10, 10, "jetpack", "bazooka"), fig(20, 10, "bazooka", "bazooka")])
    assert (left(game), left(game, "A2")) == (2 * 5 - 3, 0)
    play(game, order("A1", "extra-effort", **{"for": "move"}))
    assert left(game) == 2 * 5 + 5 - 3
    assert profile(alter(game, "A1", stun=1), "A1").allowance == 6


@pytest.mark.rule("brikwars.move.path")
def test_turning_is_free():
    game = play(battle([fig(10, 10)]), move("A1", 10, 15))
    assert unit(game, "A1").facing == 90
    play(game, order("A1", "face", facing=200))
    assert unit(game, "A1").facing == 200


@pytest.mark.rule("brikwars.move.path")
def test_it_passes_through_friends_and_allies_but_stops_on_nobody():
    game = battle([fig(10, 10), fig(12, 10)], [fig(40, 30)], [fig(13.5, 10)], teams=[0, 1, 0])
    assert refusal(game, move("A1", 11.01, 10)) == PATH
    assert refusal(game, move("A1", 14.4, 10)) == PATH
    assert at(play(game, move("A1", 15, 10)), "A1") == (15, 10)


@pytest.mark.rule("brikwars.move.path")
def test_it_goes_round_an_enemy_on_its_feet_and_over_one_that_is_down():
    game = battle([fig(10, 10)], [fig(12, 10)])
    assert refusal(game, move("A1", 15, 10)) == PATH
    # Tangents of root 3 to a circle of 1", and a sixth of that circle.
    best = 2 * math.sqrt(3) + math.pi / 3
    assert best <= route_to(game.battlefield, "A1", (14, 10)).end.cost < best + 0.1
    for posture in ("sitting", "prone"):
        alter(game, "B1", posture=posture)
        assert route_to(game.battlefield, "A1", (15, 10)).end.cost == 5
        assert refusal(game, move("A1", 12.5, 10)) == PATH


@pytest.mark.rule("brikwars.move.path")
def test_enemies_less_than_a_base_apart_hold_a_line():
    def crosses(spacing):
        line = [fig(12, 10 + spacing * (n + 0.5)) for n in range(-3, 3)]
        return isinstance(route_to(battle([fig(10, 10)], line).battlefield, "A1", (14, 10)), Route)

    assert crosses(2)
    assert not crosses(1.9)


@pytest.mark.rule("brikwars.move.path")
def test_corpses_and_dropped_items_never_block():
    game = battle([fig(10, 10)], [fig(12, 10, "saber"), fig(40, 30)])
    game._machine.run((Worsen("B1"),) * 3)
    assert {thing.kind for thing in game.battlefield.things.values()} == {"corpse", "item"}
    assert left(play(game, move("A1", 12, 10))) == 3


@pytest.mark.rule("brikwars.move.path", "brikwars.move.obstacles")
def test_the_way_round_a_wall_is_found_and_paid_for():
    game = battle([fig(10, 10)], walls=[wall((11.5, 9), (11.5, 30))])
    assert refusal(game, move("A1", 13, 12)) == OBSTACLES
    assert refusal(game, move("A1", 11, 10)) == OBSTACLES
    # To each corner of the end a tangent of 1.59" and an arc of 0.47", and 1/3" between them.
    play(game, move("A1", 13, 10))
    assert game.battlefield.activation("A1").travelled == pytest.approx(4.46, abs=0.06)


@pytest.mark.rule("brikwars.move.path", "brikwars.setup.walls")
def test_one_breach_admits_a_minifig_and_a_slit_does_not():
    game = battle(
        [fig(10, 11.5)], walls=[wall((11, 0), (11, 9)), wall((11, 9.9), (11, 12), (11, 30))]
    )
    assert refusal(game, move("A1", 12, 9.45)) == OBSTACLES
    game.battlefield.remove("w7")  # From 10.95 to 12.
    assert isinstance(route_to(game.battlefield, "A1", (12, 9.45)), Route)


def test_no_way_leads_off_the_table():
    game = battle([fig(10, 1)], walls=[wall((11, 0.9), (11, 20))])
    assert refusal(game, move("A1", 12, 1)) == OBSTACLES


@pytest.mark.rule("brikwars.action.minor")
def test_each_change_of_posture_costs_an_inch_that_must_be_there():
    game = battle([fig(10, 10)])
    for answer, posture, inches in (
        (order("A1", "get-down", posture="sitting"), "sitting", 4),
        (order("A1", "get-down", posture="prone"), "prone", 3),
        (order("A1", "stand"), "standing", 2),
    ):
        play(game, answer)
        assert (unit(game, "A1").posture, left(game)) == (posture, inches)
    play(game, move("A1", 11.1, 10))
    assert refusal(game, order("A1", "get-down", posture="prone")) == MINOR


@pytest.mark.rule("brikwars.action.minor")
@pytest.mark.parametrize("posture", ["sitting", "prone"])
def test_a_unit_that_is_down_pays_to_stand_before_it_moves(posture):
    game = alter(battle([fig(10, 10)]), "A1", posture=posture)
    assert refusal(game, move("A1", 14.1, 10)) == ALLOWANCE
    assert facts(game, move("A1", 13, 10))["Standing up"].value == '+1"'
    play(game, move("A1", 13, 10))
    assert (unit(game, "A1").posture, left(game)) == ("standing", 1)


@pytest.mark.rule("brikwars.action.minor", "brikwars.damage.stunned")
def test_a_stunned_unit_crawls():
    game = play(alter(battle([fig(10, 10)]), "A1", posture="prone", stun=1), move("A1", 12, 10))
    assert (unit(game, "A1").posture, left(game)) == ("prone", 0)


class Nothing(Effect, frozen=True):
    def apply(self, field):
        return ()


def walk(game, to, *stops):
    game._machine.run((Walk("A1", route_to(game.battlefield, "A1", to), 0, stops),))
    return game


@pytest.mark.rule("brikwars.attack.opportunity-timing")
@pytest.mark.parametrize(("inches", "x"), [(0.5, 10.5), (2, 11), (3.4, 11), (4.2, 14.2)])
def test_a_mover_that_is_stunned_stops_where_it_last_overlapped_nobody(inches, x):
    game = battle([fig(10, 10), fig(12, 10), fig(13, 10)])
    assert at(walk(game, (15, 10), Stop(inches, Worsen("A1"))), "A1") == (x, 10)


def test_a_move_costs_the_same_however_often_it_pauses():
    game = alter(
        battle([fig(10, 10)], terrain=[box(11, 0, 20, 20, height=3)]), "A1", posture="prone"
    )
    walk(game, (11.5, 10), *(Stop(inches, Nothing()) for inches in (0, 0.5, 1, 1, 1.5)))
    assert (at(game, "A1"), left(game)) == ((11.5, 10), 5 - 1 - 1.5 - 2)


def test_an_advance_keeps_formation_and_each_goes_as_far_as_it_can():
    game = battle([fig(10, 10), fig(11, 10), fig(10.5, 13, "bazooka")])
    order_given = advance(30.5, 11, "A1", "A2", "A3")
    assert facts(game, order_given)["Move"].value == '3 units, 2" to 5"'
    play(game, order_given)
    places = [value for name in ("A1", "A2", "A3") for value in unit(game, name).at]
    assert places == pytest.approx([15, 10, 16, 10, 12.5, 13], abs=0.005)


def test_a_short_advance_arrives_exactly_even_in_single_file():
    game = play(battle([fig(10, 10), fig(11, 10)]), advance(11.5, 10, "A1", "A2"))
    assert (at(game, "A1"), at(game, "A2")) == ((11, 10), (12, 10))


def test_an_advance_takes_the_long_way_out_of_a_dead_end():
    pocket = wall((4, 6), (12, 6), (12, 14), (4, 14))
    game = battle([fig(10, 9), fig(10, 11)], walls=[pocket])
    play(game, advance(18, 10, "A1", "A2"))
    assert unit(game, "A1").at[0] < 6
    for _ in range(4):
        play(game, END, END, advance(18, 10, "A1", "A2"))
    assert min(unit(game, name).at[0] for name in ("A1", "A2")) > 15


def test_with_no_way_at_all_an_advance_goes_up_to_the_obstacle():
    game = battle([fig(10, 9), fig(10, 11)], walls=[wall((13, 0), (13, 36))])
    play(game, advance(30, 10, "A1", "A2"))
    assert 12.08 < unit(game, "A1").at[0] <= 13 - 1 / 6 - 0.5
    play(game, advance(30, 10, "A1", "A2"))
    assert any("can get no closer" in line for line in transcript(game))


def test_each_member_of_an_advance_is_checked_again_when_its_go_comes():
    game = battle([fig(10, 10), fig(10, 12), fig(10, 14), fig(10, 16)])
    steps = formation.advance(game.battlefield, advance(30, 13, "A1", "A2", "A3", "A4"))
    game._machine.run((*[Worsen("A1")] * 3, *[Worsen("A2")] * 2, Worsen("A3"), *steps))
    xs = [game.battlefield.place(name)[0] for name in ("A1", "A2", "A3", "A4")]
    assert xs == pytest.approx([10, 10, 12, 15], abs=0.005)


def test_the_preview_of_an_advance_names_who_pays_more_and_who_is_stuck():
    game = battle([fig(10, 10), fig(10, 12), fig(10, 14)])
    game.battlefield.tally("A3", spent=4)
    alter(alter(game, "A2", posture="prone"), "A3", posture="prone")
    shown = facts(game, advance(30, 12, "A1", "A2", "A3"))
    assert (shown["Move"].value, shown["Standing up"].value) == ('2 units, 4" to 5"', "1 unit")
    assert shown["Can get no closer"].value == unit(game, "A3").name


def test_an_advance_lists_only_those_who_can_move():
    game = play(battle([fig(10, 10), fig(10, 12), fig(10, 14)]), move("A3", 15, 14))
    assert refusal(game, advance(20, 10, "A1", "A3")) == ALLOWANCE
    assert refusal(game, advance(20, 10, "A1", "B1")) == ALLOWANCE


def test_heading_for_an_enemy_stops_at_the_distance_asked_for():
    field = battle([fig(10, 10)], [fig(14, 10)]).battlefield
    assert toward(field, "A1", (14, 10), 1.5).end.at == pytest.approx((12.5, 10), abs=0.005)
    assert toward(field, "A1", (14, 10)).end.at == pytest.approx((13, 10), abs=0.005)
    assert toward(field, "A1", (14, 10), 4) is None


def test_the_outline_of_a_move_shrinks_where_the_going_is_bad():
    swamp, barrier = box(11, 0, 30, 36, flags=["swamp"]), wall((8, 0), (8, 36))
    field = battle([fig(10, 10)], terrain=[swamp], walls=[barrier]).battlefield
    east, south, west, _ = outline(field, "A1", rays=4)
    assert (east[0], south[1], west[0]) == pytest.approx((13, 15, 8 + 1 / 6 + 0.5), abs=0.07)


@pytest.mark.rule("brikwars.move.path")
@pytest.mark.parametrize("seed", range(8))
def test_no_route_ever_cuts_through_a_wall_or_an_enemy(seed):
    rng = Random(seed)
    walls = [wall(*[(rng.uniform(12, 24), rng.uniform(4, 16)) for _ in range(3)]) for _ in range(2)]
    foes = [fig(11 - seed % 2 * 0.2, 7.5 + 2.3 * n) for n in range(3)]
    field = battle([fig(9, 10, "jetpack")], foes, walls=walls).battlefield
    field.tally("A1", spent=-8)
    solid = shapely.union_all([shapely.Polygon(w.outline.corners) for w in field.terrain.values()])
    routes = [route_to(field, "A1", (rng.uniform(12, 24), rng.uniform(4, 16))) for _ in range(25)]
    routes = [route for route in routes if isinstance(route, Route)]
    assert routes
    for route in routes:
        line = shapely.LineString([point.at for point in route.points])
        assert route.end.cost == pytest.approx(line.length)
        assert line.distance(solid) > 0.5 - 1e-6
        assert line.distance(shapely.MultiPoint([foe["at"] for foe in foes])) > 1 - 1e-6
