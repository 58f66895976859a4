"""Siege weapons and robots under a roof, and shells that fall on one (§ 5.1, 6.3, RV.2.2).

The hall runs from x 10 to 30 and from y 14 to 22. Its ceiling is 12 Brix up, at 4 1/2".
"""

import pytest

from tests.brikwars.estate import house
from tests.brikwars.garage import vehicle
from tests.brikwars.kit import (
    END,
    alter,
    attack,
    battle,
    fig,
    order,
    play,
    refresh,
    refusal,
    script,
)
from tests.brikwars.robot_kit import arms, fitting, legs, mek, robot
from wartable.games.brikwars.combat.attack import prepared, strike_at
from wartable.games.brikwars.designs import Mount
from wartable.games.brikwars.hazards.bursts import strike_plan
from wartable.games.brikwars.pieces import Item, Thing

ROOF = 4.5
JETS = fitting("jump jets", power=4, points="up")
"""They lift a Mass of 2 by 10" a turn."""


def hall(*red, blue=(), rules=None):
    building = house(at=(20, 18), length=20, width=8, height=12)
    return battle([*red, fig(2, 2)], [*blue, fig(47, 35)], buildings=[building], rules=rules)


def emplace(game, kind, x):
    gun = Item(999, kind, changes=(("packs", 15),), mount=Mount())
    game.battlefield.add(Thing("gun", "Gun", (x, 18), height=1, seat=0, gear=(gun,)), "G")
    return refresh(game)


def height(game, piece="AV1"):
    return game.battlefield.body(piece).z


@pytest.mark.rule("brikwars.siege.mortar")
def test_a_lobbed_shell_bursts_on_top_of_the_roof_and_not_under_it():
    field = emplace(hall(fig(4, 19.2), blue=[fig(15, 18)]), "mk1-mortar", 4).battlefield
    mode = field.profile("A1").salvos["mk1-mortar"].modes[0]
    planned = strike_plan(field, prepared(field, strike_at(field, "A1", mode, "B1")))
    assert planned.blast.centre.z == ROOF


@pytest.mark.rule("brikwars.siege.driver-launch")
@pytest.mark.parametrize(("x", "level"), [(12, 0), (4, ROOF)])
def test_a_payload_stays_indoors_unless_it_is_lobbed_from_outside(x, level):
    game = hall(fig(x, 19.2), fig(x, 16.8, "parachute"), blue=[fig(19, 18)])
    play(emplace(game, "mk1-mass-driver", x), order("A2", "load-payload", weapon=999, payload="A2"))
    play(script(game, 6, 6), attack("A1", "mk1-mass-driver", (17, 18)))
    assert game.battlefield.place("A2") == pytest.approx((17, 18), abs=1)
    assert height(game, "A2") == level


@pytest.mark.rule("brikwars.siege.driver-launch")
def test_no_flyer_is_launched_through_a_roof():
    game = emplace(hall(fig(14, 19.2)), "mk1-mass-driver", 14)
    flyer = vehicle(game, 14, 16.5, chassis="flyer", length=2)
    alter(game, flyer, z=0)
    launch = order("A1", "launch-flyer", weapon=999, flyer=flyer)
    assert refusal(game, launch) == "brikwars.siege.driver-launch"


@pytest.mark.rule("brikwars.robot.support")
def test_a_robot_does_not_climb_through_the_ceiling():
    game = hall()
    robot(game, 12, 18, mek(legs(), arms(2)))
    assert height(play(game, order("A1", "robot-climb", to=[13, 18]))) == 0


@pytest.mark.rule("brikwars.robot.support")
def test_a_robot_climbs_to_the_roof_from_outside():
    game = hall()
    robot(game, 8.5, 18, mek(legs(), arms(2)))
    assert height(play(game, order("A1", "robot-climb", to=[12, 18]))) == ROOF


@pytest.mark.rule("brikwars.robot.jump")
@pytest.mark.parametrize("length", [9, 18])
def test_a_simple_jump_keeps_under_the_ceiling(length):
    game = hall()
    robot(game, 14, 18, mek(legs(length=length), JETS, power=8))
    if length == 9:
        play(game, order("A1", "jump-jets", lit=["up"]))
    assert height(play(game, order("A1", "robot-jump", to=[17, 18]))) == 0


@pytest.mark.rule("brikwars.robot.jump")
def test_a_jump_by_vectors_is_stopped_by_the_ceiling():
    game = hall(rules={"brikwars.robot.jump.mode": "vectors"})
    robot(game, 14, 18, mek(legs(), power=4))
    play(script(game, *[6] * 9), order("A1", "leap", up=10, to=[14, 18]))
    assert height(game) + game.battlefield.things["AV1"].height <= ROOF
    assert height(play(game, END, END, END, END)) == 0
