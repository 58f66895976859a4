"""Mass, lifting, carrying, and items changing hands (§ 3.5, 3.6.1, 3.6.2)."""

import pytest

from tests.brikwars.kit import (
    END,
    alter,
    at,
    attack,
    battle,
    box,
    fig,
    move,
    order,
    play,
    profile,
    refusal,
    unit,
    wall,
)
from wartable.engine.pieces import flatten, plain, restore
from wartable.games.brikwars.physics.loads import bearers
from wartable.games.brikwars.physics.strength import lifting_cost
from wartable.games.brikwars.pieces import BRIK

LIFT, TEAM = "brikwars.object.lift", "brikwars.object.team-up"


def rock(x, y, mass, **more):
    return {"at": [x, y], "mass": mass, **more}


def left(game, name):
    return pytest.approx(game.battlefield.move_left(name))


def gear(game, name):
    return [(item.kind, item.held) for item in unit(game, name).gear]


@pytest.mark.rule("brikwars.object.mass")
@pytest.mark.parametrize(
    ("figures", "mass"),
    [
        ({"armor": "5", "height": 4}, 1),
        ({"armor": "6", "height": 4}, 2),
        ({"armor": "1d10", "height": 4}, 2),
        ({"armor": "2d10", "height": 4}, 3),
        ({"armor": "3d10", "mass": 1}, 1),
        ({"mass": 7}, 7),
        ({}, 1),
        ({"height": 3}, 3),
    ],
)
def test_an_object_weighs_a_fifth_of_its_armor_unless_its_mass_is_stated(figures, mass):
    game = battle([fig(5, 5)], objects=[{"at": [9, 9], **figures}])
    assert profile(game, "o1").mass == mass


@pytest.mark.rule("brikwars.object.mass")
def test_a_minifig_weighs_one_blok_and_its_gear_nothing():
    game = battle([fig(5, 5, "death-gun")], objects=[{"at": [9, 9], "item": "death-gun"}])
    assert (profile(game, "A1").mass, profile(game, "o1").mass) == (1, 0)


@pytest.mark.rule("brikwars.object.mass")
def test_what_is_nailed_down_cannot_be_lifted_or_pushed():
    game = battle([fig(5, 5)], walls=[wall((5.8, 4), (5.8, 6), armor="1")])
    assert refusal(game, order("A1", "lift", load="w1"))
    assert refusal(game, order("A1", "push", thing="w1", heading=0, speed=1))


@pytest.mark.rule("brikwars.object.lift")
@pytest.mark.parametrize(
    ("power", "costs"),
    [
        (0, [0, None, None]),
        (1, [0, 1, 2, None]),
        (3, [0, 0, 0, 1, 1, 1, 2, None]),
    ],
)
def test_the_cost_of_each_mass(power, costs):
    assert [lifting_cost(power, mass) for mass in range(len(costs))] == costs


@pytest.mark.rule("brikwars.object.lift")
@pytest.mark.parametrize(("mass", "after"), [(1, 3), (2, 1)])
def test_lifting_costs_move_and_so_does_carrying(mass, after):
    game = battle([fig(5, 5)], objects=[rock(6, 5, mass)])
    play(game, order("A1", "lift", load="o1"))
    assert left(game, "A1") == after
    play(game, move("A1", 5, 6), END, END)
    assert at(game, "o1") == (5, 6)
    assert left(game, "A1") == 5 - mass
    play(game, order("A1", "set-down", at=[4, 6]))
    assert at(game, "o1") == (4, 6)
    assert game.battlefield.things["o1"].z == 0
    assert left(game, "A1") == 5 - mass


@pytest.mark.rule("brikwars.object.lift")
def test_a_load_needs_strength_hands_and_move():
    objects = [rock(6, 5, 3), rock(6, 10, 1), rock(6, 15, 2)]
    game = battle([fig(5, 5), fig(5, 10, "knife"), fig(1, 15)], objects=objects)
    play(game, move("A3", 5, 15))
    for lifter, load in (("A1", "o1"), ("A2", "o2"), ("A3", "o3")):
        assert refusal(game, order(lifter, "lift", load=load)) == LIFT


@pytest.mark.rule("brikwars.object.lift")
def test_a_load_fills_both_hands():
    game = battle([fig(5, 5)], [fig(4, 5)], objects=[rock(6, 5, 1)])
    assert "fists" in profile(game, "A1").salvos
    play(game, order("A1", "lift", load="o1"))
    assert list(profile(game, "A1").salvos) == ["load"]


@pytest.mark.rule("brikwars.object.lift")
def test_a_load_is_set_down_within_reach_where_there_is_room():
    game = battle([fig(5, 5), fig(4, 5, "knife")], objects=[rock(6, 5, 1, height=4)])
    play(game, order("A1", "lift", load="o1"))
    assert not game.battlefield.things["o1"].blocks
    assert refusal(game, order("A1", "set-down", at=[7, 5])) == LIFT
    assert refusal(game, order("A1", "set-down", at=[4, 5])) == LIFT
    play(game, order("A1", "set-down", at=[5, 6]))
    assert game.battlefield.things["o1"].blocks


@pytest.mark.rule("brikwars.object.lift", "brikwars.damage.stunned")
def test_a_stunned_bearer_drops_its_load():
    game = battle([fig(5, 5)], [fig(4, 5, "club")], objects=[rock(6, 5, 1)], dice=(4, 6))
    play(game, order("A1", "lift", load="o1"), END, attack("B1", "club", "A1"))
    assert unit(game, "A1").stun == 1
    assert game.battlefield.things["o1"].z == 0
    assert profile(game, "A1").hands == 2


@pytest.mark.rule("brikwars.object.lift")
def test_a_dead_bearer_drops_its_load():
    objects = [rock(6, 5, 1)]
    game = battle([fig(5, 5), fig(1, 30)], [fig(9, 5, "revolver")], objects=objects, dice=(5, 6))
    play(game, order("A1", "lift", load="o1"), END, attack("B1", "revolver", "A1"))
    assert game.battlefield.things["o1"].z == 0
    assert not bearers(game.battlefield, "o1")


@pytest.mark.rule("brikwars.object.lift")
def test_an_unconscious_friend_can_be_carried_off():
    game = alter(battle([fig(5, 5), fig(6, 5)]), "A2", stun=2, posture="prone")
    play(game, order("A1", "lift", load="A2"), move("A1", 2, 5))
    assert at(game, "A2") == (2, 5)


@pytest.mark.rule("brikwars.object.lift")
def test_a_cannon_cannot_be_lifted():
    game = battle([fig(5, 5)], objects=[{"at": [6.3, 5], "kind": "cannon"}])
    assert refusal(game, order("A1", "lift", load="o1")) == LIFT


def boulder_gang(count, **more):
    places = [(8.5, 10), (10, 8.5), (10, 11.5), (11.5, 10), (8.9, 8.9), (8.9, 11.1)]
    figures = [fig(x, y) for x, y in places[:count]]
    return battle(figures, objects=[rock(10, 10, 6, radius=0.9, height=4)], **more)


@pytest.mark.rule("brikwars.object.team-up")
@pytest.mark.parametrize(("count", "cost"), [(3, 2), (6, 1)])
def test_the_books_troopers_lift_a_six_blok_boulder(count, cost):
    game = boulder_gang(count)
    helpers = [f"A{number}" for number in range(2, count + 1)]
    play(game, order("A1", "lift", load="o1", helpers=helpers))
    assert all(left(game, each) == 5 - 2 * cost for each in ("A1", *helpers))


@pytest.mark.rule("brikwars.object.team-up")
def test_too_few_cannot_lift_it_and_all_must_touch_it():
    assert refusal(boulder_gang(2), order("A1", "lift", load="o1", helpers=["A2"])) == LIFT
    game = play(boulder_gang(4), move("A4", 12.5, 10))
    assert refusal(game, order("A1", "lift", load="o1", helpers=["A2", "A4"])) == TEAM


@pytest.mark.rule("brikwars.object.team-up")
def test_bearers_move_together_at_the_slowest_pace():
    game = boulder_gang(3)
    play(game, order("A1", "lift", load="o1"), END, END)
    game.battlefield.tally("A3", spent=1)
    alter(game, "A3")
    assert refusal(game, move("A1", 7.5, 10)) == TEAM
    assert refusal(game, order("A1", "haul", to=[11, 10])) == TEAM
    play(game, order("A1", "haul", to=[10.5, 10]))
    assert (at(game, "A2"), at(game, "A3"), at(game, "o1")) == ((12, 8.5), (12, 11.5), (12, 10))
    assert game.battlefield.things["o1"].z == 4 * BRIK


@pytest.mark.rule("brikwars.object.team-up")
def test_a_team_that_loses_a_bearer_drops_what_the_rest_cannot_lift():
    game = boulder_gang(3, blue=[fig(10, 16, "revolver")], dice=(5, 6))
    play(game, order("A1", "lift", load="o1"), END, attack("B1", "revolver", "A3"))
    assert game.battlefield.things["o1"].z == 0
    assert profile(game, "A1").allowance == 5


@pytest.mark.rule("brikwars.object.lift")
def test_an_item_is_free_to_pick_up_even_at_power_nothing():
    game = battle([fig(5, 5)], objects=[{"at": [6, 5], "item": "knife"}])
    play(alter(game, "A1", stun=1), order("A1", "pick-up", thing="o1"))
    assert (profile(game, "A1").power, left(game, "A1")) == (0, 2)
    assert gear(game, "A1") == [("knife", True)]
    assert not game.battlefield.things


@pytest.mark.rule("brikwars.object.lift")
def test_an_item_is_stowed_by_full_hands_and_must_be_within_reach():
    objects = [{"at": [6, 5], "item": "saber"}, {"at": [7, 7], "item": "saber"}]
    game = battle([fig(5, 5, "knife", "shield")], objects=objects)
    assert refusal(game, order("A1", "pick-up", thing="o2")) == LIFT
    play(game, order("A1", "pick-up", thing="o1"))
    assert gear(game, "A1")[-1] == ("saber", False)


@pytest.mark.rule("brikwars.action.minor")
def test_dropping_is_free_and_handing_over_costs_an_inch():
    game = battle([fig(5, 5, "knife", "revolver", "epaulets"), fig(6, 5)])
    knife, revolver, epaulets = (item.id for item in unit(game, "A1").gear)
    play(game, order("A1", "drop", item=knife))
    assert left(game, "A1") == 5
    assert [thing.name for thing in game.battlefield.things.values()] == ["Knife"]
    assert refusal(game, order("A1", "hand-over", item=epaulets, friend="A2"))
    play(game, order("A1", "hand-over", item=revolver, friend="A2"))
    assert (left(game, "A1"), left(game, "A2")) == (4, 5)
    assert gear(game, "A2") == [("revolver", True)]


@pytest.mark.rule("brikwars.object.drop")
def test_a_load_set_down_over_a_ledge_falls():
    cliff = box(0, 0, 10, 10, height=12)
    game = battle([fig(9.5, 5)], terrain=[cliff], objects=[rock(8.5, 5, 2, armor="3")])
    play(game, order("A1", "lift", load="o1"), END, END, order("A1", "set-down", at=[10.6, 5]))
    assert "o1" not in game.battlefield.things


def test_a_battle_with_a_load_in_the_air_can_be_saved():
    field = play(boulder_gang(3), order("A1", "lift", load="o1")).battlefield
    restored = restore(type(field), plain(flatten(field)), field.rules)
    assert (restored.units, restored.things) == (field.units, field.things)
