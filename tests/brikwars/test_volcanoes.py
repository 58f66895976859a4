"""Volcanic ground and lava (§ 9.2.3)."""

import pytest

from tests.brikwars.garage import vehicle
from tests.brikwars.kit import (
    END,
    at,
    attack,
    battle,
    box,
    facts,
    fig,
    move,
    order,
    play,
    rolls,
    script,
    state,
    unrolled,
)
from wartable.games.brikwars.civilizations.setvia.lava import pools, spill

WORLD = {"brikwars.civ-setvia.volcanic-ground.enabled": True}
LAKE = box(12, 5, 16, 15, flags=["lava"])
MILD = (1, 1, 1, 1, 2)
"""5d6 that light nothing."""
TOUGH = {"armor": "20"}


def shot_at_the_ground(*dice, **more):
    """A Gyro Rifle does 1d6+3."""
    game = battle([fig(5, 10, "gyro rifle")], dice=(5, *dice), **more)
    return play(game, attack("A1", "gyro-rifle", (15, 10)))


def places(game):
    return [at(game, pool) for pool in pools(game.battlefield)]


@pytest.mark.rule("brikwars.civ-setvia.volcanic-ground")
@pytest.mark.parametrize(("armor", "erupts"), [((1, 2, 2), True), ((10, 9, 9), False)])
def test_a_shot_that_beats_3d10_opens_a_fumarole(armor, erupts):
    game = shot_at_the_ground(5, *armor, rules=WORLD)
    assert rolls(game)[-1] == ("the ground's Armor Roll", (10, 10, 10))
    assert places(game) == [(15, 10)] * erupts
    assert all(game.battlefield.things[it].radius == 1 for it in pools(game.battlefield))


@pytest.mark.rule("brikwars.civ-setvia.volcanic-ground")
@pytest.mark.parametrize(
    ("rules", "terrain", "tested"),
    [
        ({}, [], False),
        ({}, [box(12, 5, 20, 15, flags=["volcanic"])], True),
        ({}, [box(20, 5, 30, 15, flags=["volcanic"])], False),
        (WORLD, [box(12, 5, 20, 15, flags=["paved"])], False),
    ],
)
def test_only_bare_volcanic_ground_is_tested(rules, terrain, tested):
    game = shot_at_the_ground(2, 9, 9, 9, rules=rules, terrain=terrain)
    assert (not unrolled(game)) == tested


@pytest.mark.rule("brikwars.civ-setvia.volcanic-ground")
def test_an_explosion_is_tested_once_and_the_eruption_not_at_all():
    game = battle([fig(5, 10, "mk1 grenade")], [fig(9, 15.5, spec=TOUGH)], rules=WORLD)
    throw = attack("A1", "mk1-grenade", (9, 12))
    assert facts(game, throw)["The ground erupts"].warning
    game = battle([fig(5, 2, "bazooka", "mk1 missile")], [fig(17, 13.6, spec=TOUGH)], rules=WORLD)
    weapon = next(iter(game.battlefield.profile("A1").salvos))
    # The hit; 9 and more against 4; then 2d10 of the eruption's 3d10, at 3.1 inches.
    play(script(game, 6, 9, 1, 1, 2, 3, 3), attack("A1", weapon, (17, 10)))
    assert [dice for _, dice in rolls(game)][1:4] == [(10,), (10, 10, 10), (10, 10)]
    assert [label for label, _ in rolls(game)].count("the ground's Armor Roll") == 1
    assert places(game) == [(17, 10)]


@pytest.mark.rule("brikwars.civ-setvia.volcanic-ground")
def test_a_fall_strikes_the_ground():
    cliff = box(2, 5, 10, 15, height=6)
    game = battle([fig(9, 10)], rules=WORLD, terrain=[cliff], dice=(5, 5, 5))
    play(game, move("A1", 11, 10))
    assert rolls(game)[-1] == ("the ground's Armor Roll", (10, 10, 10))


@pytest.mark.rule("brikwars.civ-setvia.lava")
def test_lava_burns_on_entry_and_at_the_start_of_each_turn():
    game = battle([fig(10, 10, spec=TOUGH)], terrain=[LAKE], dice=MILD * 2)
    assert "Lava" not in facts(game, move("A1", 11.4, 10))
    assert "5d6" in facts(game, move("A1", 13, 10))["Lava"].value
    play(game, move("A1", 13, 10), move("A1", 14, 10), END)
    assert len(unrolled(game)) == 5
    play(game, END)
    assert [dice for _, dice in rolls(game) if dice] == [(6,) * 5] * 2
    play(game, move("A1", 17, 10), END, END)


@pytest.mark.rule("brikwars.civ-setvia.lava")
def test_nobody_dashes_through_a_stream():
    stream = box(12, 0, 12.5, 30, flags=["lava"])
    game = battle([fig(10, 10), fig(2, 2)], terrain=[stream], dice=MILD)
    play(game, move("A1", 14.5, 10))
    assert state(game, "A1") == "dead"


@pytest.mark.rule("brikwars.civ-setvia.lava")
def test_a_vehicle_takes_the_damage_and_not_its_driver():
    game = battle([fig(2, 2)], terrain=[LAKE], dice=(*MILD, 5, 5))
    vehicle(game, 9, 10, crew="A1")
    play(game, order("A1", "drive", speed=4))
    assert [dice for _, dice in rolls(game) if dice] == [(6,) * 5, (10, 10)]


@pytest.mark.rule("brikwars.civ-setvia.lava")
def test_a_pool_flows_an_inch_a_round_to_the_foot_of_its_slope():
    hill = box(10, 5, 14, 15, height=3, flags=["slope"], downhill=0)
    game = battle([fig(2, 2)], [fig(15.8, 10), fig(40, 30)], rules=WORLD, terrain=[hill], dice=MILD)
    field = game.battlefield
    spill(field, (12.5, 10), field.land.surface((12.5, 10)))
    spill(field, (30, 10), 0)
    assert places(play(game, END)) == [(12.5, 10), (30, 10)]
    assert places(play(game, END)) == [(13.5, 10), (30, 10)]
    assert state(game, "B1") == "fine"
    assert places(play(game, END, END)) == [(14.5, 10), (30, 10)]
    assert state(game, "B1") == "dead"
    assert places(play(game, END, END)) == [(14.5, 10), (30, 10)]
