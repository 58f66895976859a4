"""Pushing, dragging and coasting (§ 3.6.2), and being trapped (§ 3.3.3)."""

import pytest

from tests.brikwars.kit import (
    EAST,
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
    refusal,
    state,
    unit,
)

ROLLING, DRAGGING = "brikwars.object.push-rolling", "brikwars.object.push-dragging"
SLOPE, TRAPPED = "brikwars.object.slope", "brikwars.object.trapped"
BEHIND = [(8.5, 10), (9, 8.9), (9, 11.1), (10.1, 8.5), (10.1, 11.5), (11.1, 8.5)]


def ball(mass, x=10, **more):
    return {"at": [x, 10], "mass": mass, "radius": 0.9, "height": 4, "traits": ["rolling"]} | more


def gang(count, thing, **more):
    return battle([fig(*place) for place in BEHIND[:count]], objects=[thing], **more)


def push(speed, *helpers, **more):
    crew = {"helpers": list(helpers)} if helpers else {}
    way = more or {"course": "afresh", "heading": 0}
    return order("A1", "push", thing="o1", speed=speed, **crew, **way)


def places_in_turns(game, turns):
    return [round(play(game, END, END).battlefield.place("o1")[0], 6) for _ in range(turns)]


@pytest.mark.rule("brikwars.object.push-rolling")
@pytest.mark.parametrize(("mass", "speed"), [(1, 5), (2, 2), (5, 1)])
def test_one_trooper_has_five_blok_inches(mass, speed):
    game = gang(1, ball(mass))
    assert refusal(game, push(speed + 1)) == ROLLING
    play(game, push(speed))
    assert (at(game, "o1"), at(game, "A1")) == ((10 + speed, 10), (8.5 + speed, 10))
    assert refusal(game, move("A1", 8, 8)) == "brikwars.action.long"


@pytest.mark.rule("brikwars.object.push-rolling", "brikwars.object.team-up")
@pytest.mark.parametrize(("count", "speed"), [(2, 1), (3, 2), (6, 5)])
def test_the_books_troopers_roll_a_six_blok_boulder(count, speed):
    game = play(gang(count, ball(6)), push(speed, *[f"A{n}" for n in range(2, count + 1)]))
    assert at(game, "o1") == (10 + speed, 10)
    assert at(game, "A2") == (9 + speed, 8.9)
    assert refusal(game, move("A2", 8, 8)) == "brikwars.action.long"


@pytest.mark.rule("brikwars.object.push-rolling")
def test_one_trooper_cannot_move_the_boulder():
    assert refusal(gang(1, ball(6)), push(1)) == ROLLING


@pytest.mark.rule("brikwars.object.push-rolling")
def test_it_is_never_pushed_faster_than_the_pushers_can_run():
    game = gang(2, ball(1))
    assert refusal(game, push(6, "A2")) == ROLLING


@pytest.mark.rule("brikwars.object.push-rolling")
def test_pushing_needs_all_of_the_move():
    game = play(gang(1, ball(1)), move("A1", 8.4, 10))
    assert refusal(game, push(1)) == "brikwars.action.long"


@pytest.mark.rule("brikwars.object.push-rolling")
def test_it_coasts_in_its_players_turns_and_loses_an_inch_in_each():
    game = play(gang(1, ball(1)), push(4), END)
    assert at(game, "o1") == (14, 10)
    assert at(play(game, END), "o1") == (17, 10)
    assert places_in_turns(game, 4) == [19, 20, 20, 20]


@pytest.mark.rule("brikwars.object.push-rolling")
def test_it_gathers_speed_while_it_is_pushed():
    game = play(gang(1, ball(2)), push(2), END, END, push(3, course="onward"))
    assert (at(game, "o1"), at(game, "A1")) == ((15, 10), (13.5, 10))
    assert places_in_turns(game, 1) == [17]


@pytest.mark.rule("brikwars.object.push-rolling")
def test_it_can_be_slowed():
    game = play(gang(1, ball(1)), push(5), END, END, push(0, course="onward"))
    assert places_in_turns(game, 1) == [19]


@pytest.mark.rule("brikwars.object.push-rolling")
def test_anything_slides_on_ice():
    game = gang(1, ball(1, traits=[]), terrain=[box(9.3, 0, 40, 20, flags=["slippery"])])
    assert facts(game, push(5))["Friction"].value == '1" a turn'


@pytest.mark.rule("brikwars.object.push-dragging")
def test_what_does_not_roll_gains_speed_at_twice_its_mass_and_holds_it_at_its_own():
    game = gang(1, ball(1, traits=[]))
    assert refusal(game, push(3)) == DRAGGING
    play(game, push(2), END, END)
    assert at(game, "o1") == (12, 10)
    # Restoring 2" takes 2 of its 5 Blok-inches, and the other 3 add 1".
    assert refusal(game, push(4, course="onward")) == DRAGGING
    assert refusal(game, push(3, course="afresh", heading=90)) == DRAGGING
    play(game, push(3, course="onward"))
    assert at(game, "o1") == (15, 10)
    assert places_in_turns(game, 2) == [15, 15]


@pytest.mark.rule("brikwars.object.push-dragging")
def test_it_may_be_dragged_from_in_front():
    game = play(gang(1, ball(1, traits=[])), push(2, course="afresh", heading=180))
    assert (at(game, "o1"), at(game, "A1")) == ((8, 10), (6.5, 10))


def hillside(flag):
    return box(2, 0, 42, 20, height=6, flags=[flag], downhill=0)


@pytest.mark.rule("brikwars.object.slope")
@pytest.mark.parametrize(("flag", "places"), [("steep", [13, 16, 20]), ("slope", [12, 13, 14])])
def test_a_slope_adds_speed_before_friction_takes_it(flag, places):
    game = play(gang(1, ball(5), terrain=[hillside(flag)]), push(1))
    assert places_in_turns(game, 3) == places


@pytest.mark.rule("brikwars.object.slope")
def test_an_object_at_rest_stays_on_its_slope():
    assert places_in_turns(gang(1, ball(5), terrain=[hillside("steep")]), 2) == [10, 10]


@pytest.mark.rule("brikwars.object.collision-damage", "brikwars.object.collision-knockback")
def test_a_rolling_boulder_flattens_a_trooper_and_loses_speed():
    helpers = [f"A{n}" for n in range(2, 7)]
    game = play(gang(6, ball(6), blue=[fig(15.4, 10, facing=EAST), fig(40, 30)]), push(5, *helpers))
    assert state(game, "B1") == "dead"
    assert (at(game, "o1"), at(game, "B1")) == ((14, 10), (21.4, 10))
    # 5", less 1" for the Trooper's mass and 1" of friction
    assert places_in_turns(game, 1) == [17]


@pytest.mark.rule("brikwars.object.push-rolling", "brikwars.setup.table")
def test_it_comes_to_rest_at_the_edge_of_the_table():
    game = play(battle([fig(43.5, 10)], objects=[ball(1, 45)]), push(5))
    assert at(game, "o1") == (47.1, 10)
    assert [mark.trait for mark in game.battlefield.things["o1"].marks] == ["rolling"]


def pushed_off_a_cliff(mass, *more):
    cliff = box(0, 0, 10.5, 20, height=6)
    game = gang(
        1, ball(mass, radius=0.5, at=[9.6, 10]), blue=[fig(11.2, 10), *more], terrain=[cliff]
    )
    return play(game, push(1))


@pytest.mark.rule("brikwars.object.trapped", "brikwars.object.drop")
def test_a_survivor_is_trapped_until_the_weight_is_dragged_off():
    game = play(pushed_off_a_cliff(3, fig(11.1, 11.3)), END)
    assert (state(game, "B1"), unit(game, "B1").posture) == ("fine", "prone")
    assert unit(game, "A1").z > 0
    assert refusal(game, move("B1", 13, 10)) == TRAPPED
    assert refusal(game, order("B1", "lift-off")) == TRAPPED
    play(game, order("B2", "push", thing="o1", course="afresh", heading=270, speed=1))
    assert not unit(game, "B1").marks


@pytest.mark.rule("brikwars.object.trapped")
def test_a_lighter_weight_costs_only_its_lifting_price():
    game = play(pushed_off_a_cliff(2), END)
    assert unit(game, "B1").posture == "standing"
    assert refusal(game, move("B1", 13, 10)) == TRAPPED
    play(game, order("B1", "lift-off"))
    assert game.battlefield.move_left("B1") == 3
    assert not unit(game, "B1").marks


@pytest.mark.rule("brikwars.object.trapped")
def test_destroying_the_weight_frees_its_victim():
    game = pushed_off_a_cliff(3)
    assert unit(game, "B1").marks
    game.battlefield.remove("o1")
    assert not unit(alter(game, "B1"), "B1").marks
