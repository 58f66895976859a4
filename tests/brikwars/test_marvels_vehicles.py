"""Animating a vehicle, commanding its crew, and what lies in a Portal (§ SP.2.5, 2.11, 2.12)."""

import pytest

from tests.brikwars.army_kit import kill
from tests.brikwars.garage import vehicle
from tests.brikwars.kit import (
    END,
    SOUTH,
    at,
    attack,
    facts,
    fig,
    order,
    play,
    profile,
    refusal,
    script,
    state,
)
from tests.brikwars.magic import cast, duel, mage
from wartable.games.brikwars.driving.handling import handling

ANIMATE = "brikwars.sp.animate"


def possessed(sp, **points):
    """Blue's car has a rifle, and neither an engine nor a driver."""
    game = duel([mage(10, 10, 14)], [fig(11.5, 16), fig(40, 30)])
    car = vehicle(game, 11.5, 10, "mounted-gyro-rifle", seat=1, facing=SOUTH, engine=False)
    return play(game, cast("A1", "animate", car, sp, duration=1, **points)), car, f"{car}S"


@pytest.mark.rule("brikwars.sp.animate")
def test_an_empty_vehicle_drives_for_the_caster_at_the_move_bought_and_then_goes_back():
    game, car, spirit = possessed(7)
    assert refusal(game, order(spirit, "drive", speed=1))
    play(script(game, 2), END, END)
    assert handling(game.battlefield, car).top_speed == 6
    assert refusal(game, attack(spirit, "mounted-gyro-rifle", "B1")) == ANIMATE
    play(game, order(spirit, "drive", speed=2))
    assert (at(game, car), game.battlefield.things[car].seat) == ((11.5, 12), 0)
    play(script(game, 1), END, END)
    assert (game.battlefield.things[car].seat, state(game, spirit)) == (1, "dead")


@pytest.mark.rule("brikwars.sp.animate")
def test_with_skill_and_power_it_fires_once_a_turn():
    game, _, spirit = possessed(8, skill=4, power=1)
    play(script(game, 2), END, END)
    assert str(profile(game, spirit).skill) == "1d6"
    play(script(game, 5, 5, 5), attack(spirit, "mounted-gyro-rifle", "B1"))
    assert state(game, "B1") == "dead"
    assert refusal(game, attack(spirit, "mounted-gyro-rifle", "B2"))


@pytest.mark.rule("brikwars.sp.animate")
def test_a_manned_vehicle_cannot_be_animated_and_a_spirit_goes_with_its_own():
    game = duel([mage(10, 10, 6)], [fig(30, 30)])
    car = vehicle(game, 11.7, 10, seat=1, crew="B1")
    assert refusal(game, cast("A1", "animate", car, 6, duration=1)) == ANIMATE
    game, car, spirit = possessed(7)
    kill(game, car)
    assert not game.battlefield.has(spirit)


@pytest.mark.rule("brikwars.sp.influence")
def test_a_unit_is_commanded_into_a_vehicle():
    game = duel([mage(10, 10, 6)], [fig(11.2, 10)])
    car = vehicle(game, 15, 10, seat=1)
    play(game, cast("A1", "influence", "B1", 6))
    board = order("B1", "board", vehicle=car)
    assert facts(game, board)["Obeys"].chance == pytest.approx(5 / 6)
    assert play(script(game, 5), board).battlefield.carrier("B1") == car


@pytest.mark.rule("brikwars.sp.influence-danger")
@pytest.mark.parametrize(("speed", "bonus"), [(0, 0), (3, 2), (6, 3)])
def test_a_driver_minds_getting_out_by_the_speed(speed, bonus):
    game = duel([mage(10, 10, 9)], [fig(30, 30)])
    vehicle(game, 12.5, 10, seat=1, crew="B1", speed=speed, facing=SOUTH)
    play(script(game, 6, 5), cast("A1", "influence", "B1", 9))
    out = order("B1", "get-out")
    assert facts(game, out)["Danger"].value.startswith(f"+{bonus} ")
    assert not play(script(game, 2, 1, 1, 1, 1, 1, 1), out).battlefield.carrier("B1")


@pytest.mark.rule("brikwars.sp.portal-lasting")
def test_a_loose_object_is_sent_through_a_portal_and_counts_against_its_mass():
    game = duel([mage(10, 10, 5), fig(10, 12, "revolver")], dice=(5, 5, 3))
    play(game, cast("A1", "portal", (10, 10), 5, to=[20, 10], area=1, duration=1))
    play(game, order("A2", "drop"))
    gun, before = list(game.battlefield.things)[-1], game.battlefield.move_left("A2")
    x, y = game.battlefield.place(gun)
    play(game, order("A2", "send-through-portal", object=gun))
    assert game.battlefield.place(gun) == pytest.approx((x + 10, y), abs=0.001)
    assert game.battlefield.move_left("A2") == before - 1
    assert refusal(game, order("A2", "cross-portal")) == "brikwars.sp.portal-lasting"
