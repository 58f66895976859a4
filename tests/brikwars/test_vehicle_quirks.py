"""What a vehicle's parts and modifications do in play (§ 4.1.2, 4.1.3)."""

import json

import pytest

from tests.brikwars.armies import army, deployed, mustered, trooper
from tests.brikwars.garage import component, drive, machine, vehicle
from tests.brikwars.kit import (
    END,
    asked,
    attack,
    battle,
    box,
    fig,
    order,
    play,
    profile,
    refusal,
    script,
    state,
    unrolled,
)
from tests.brikwars.road_kit import NO_CRITICALS, go
from tests.brikwars.test_vehicle_design import design
from wartable.games.brikwars.combat.chances import roll_outcome
from wartable.games.brikwars.combat.damage import DamageRoll
from wartable.games.brikwars.combat.skill import skill_chance
from wartable.games.brikwars.crew.aboard import driver_of
from wartable.games.brikwars.driving.piloting import piloting_chance
from wartable.games.brikwars.kerpow.stumps import Detach
from wartable.games.brikwars.kerpow.systems import Cope
from wartable.games.brikwars.rating import rating
from wartable.games.brikwars.strikes import Harm, Part

WORN = "brikwars.vehicle.previously-owned"


def car(*gear, rules=NO_CRITICALS, start=None, **more):
    """A1 drives AV1 east from (10, 18). It is Small: Class 2, Power 4, Armor 2d10+4, Mass 3."""
    game = battle([fig(1, 1), fig(1, 3)], [fig(20, 18), fig(47, 35)], rules=rules, **(start or {}))
    vehicle(game, 10, 18, *gear, **{"crew": "A1"} | more)
    return game


def hurt(game, damage, *faces):
    harm = Harm("AV1", (Part(rating(damage)),), "A test", WORN, 1)
    script(game, *faces)._machine.run((DamageRoll(harm),))
    return game


@pytest.mark.rule("brikwars.vehicle.handling")
@pytest.mark.parametrize(
    ("gear", "turn_rate", "faces"),
    [("luxury-edition", 4, 4), ("improved-handling", 2, 5), ("decreased-handling", 6, 3)],
)
def test_handling_changes_turn_rate_and_piloting(gear, turn_rate, faces):
    game = car(gear, length=12, width=12)
    assert drive(game, "AV1").turn_rate == turn_rate
    assert piloting_chance(game.battlefield, "AV1", 3) == pytest.approx(faces / 6)


@pytest.mark.rule("brikwars.vehicle.torque")
def test_low_torque_doubles_the_penalty_for_liquid():
    def distance(gear):
        ford = {"terrain": [box(0, 10, 19, 26, flags=["liquid"], depth=1)]}
        return machine(play(car(gear, start=ford), go(6)), "AV1").at[0] - 10

    assert distance("luxury-edition") == pytest.approx(3, abs=0.01)
    assert distance("low-torque") == pytest.approx(2, abs=0.01)


@pytest.mark.rule("brikwars.vehicle.previously-owned")
def test_damage_against_a_previously_owned_vehicle_gains_half():
    # 9 and a half again is 13. A spare die is used only if there is a Ker-Pow roll.
    assert unrolled(hurt(car("previously-owned"), "9", 4, 5, 1)) == [1]
    assert unrolled(hurt(car("previously-owned"), "9", 4, 4, 1)) == []
    game = car("previously-owned")
    hit = ((1, (Part(rating("7")),)),)  # 10 beats 2d10+4 on 2 to 5, which is 10 throws in 100.
    assert roll_outcome(game.rules, hit, profile(game, "AV1")).destroyed == pytest.approx(0.1)


@pytest.mark.rule("brikwars.vehicle.previously-owned")
def test_its_armor_fails_on_twos_even_without_criticals():
    sound, worn = car(), car("previously-owned")
    assert unrolled(hurt(sound, "1", 2, 2, 1)) == [1]
    assert unrolled(hurt(car("previously-owned"), "1", 2, 3, 1)) == [1]
    assert unrolled(hurt(car("previously-owned"), "1", 2, 2, 1)) == []
    hit = ((1, (Part(rating("1")),)),)
    assert roll_outcome(worn.rules, hit, profile(worn, "AV1")).destroyed == pytest.approx(0.04)


@pytest.mark.rule("brikwars.vehicle.previously-owned")
def test_its_piloting_and_its_weapons_fail_on_twos():
    game = car("previously-owned", "mounted-gyro-rifle")
    assert piloting_chance(game.battlefield, "AV1", 1) == pytest.approx(4 / 6)
    assert skill_chance(game.rules, rating("2d6"), 0, 0, 2) == pytest.approx(32 / 36)

    def fired(*faces, gear="previously-owned"):
        game = car(gear, "mk1-laser")  # UR 2, and 1d10+4 against AV 5
        return state(play(script(game, *faces), attack("A1", "mk1-laser", "B1")), "B1")

    assert fired(2, 2, gear="luxury-edition") == "dead"
    assert (fired(2), fired(3, 2), fired(3, 3)) == ("fine", "fine", "dead")


def seen_by(game, seat):
    gear = game.known_to(seat).battlefield.things["AV1"].gear
    return {item.kind for item in gear} - {"engine", "controls", "wheels"}


def lemon(*gear):
    return deployed(mustered(army(design("ground", 6, 4, *gear, carries=[trooper()])), FOES))


FOES = army(trooper())


@pytest.mark.rule("brikwars.vehicle.modifications-shown")
def test_opponents_see_only_improvements_at_first():
    game = lemon("high torque", "custom modification", "light armor")
    assert seen_by(game, 1) == seen_by(game, None) == {"high-torque", "custom-modification"}
    assert seen_by(game, 0) == {"high-torque", "custom-modification", "light-armor"}
    assert "light-armor" not in json.dumps(game.view(seat=1))


@pytest.mark.rule("brikwars.vehicle.modifications-shown")
def test_a_disimprovement_shows_once_it_changes_a_move_or_a_roll():
    game = lemon("decreased top speed", "decreased handling", "light armor", "low torque")
    assert seen_by(play(game, go(3)), 1) == {"decreased-top-speed"}
    while asked(game)[0] == 0:
        game.answer(END)
    play(game, END, go(3, (1, 45)))
    assert seen_by(game, 1) == {"decreased-top-speed", "decreased-handling"}
    game._machine.run((DamageRoll(Harm("AV1", (Part(rating("1")),), "A test", WORN, 1)),))
    assert "light-armor" in seen_by(game, 1)
    assert "low-torque" not in seen_by(game, 1)


@pytest.mark.rule("brikwars.vehicle.no-propulsion")
@pytest.mark.parametrize(("wheels", "inches"), [(2, 2), (0, 1)])
def test_without_propulsion_it_is_pushed_and_rolls_if_it_has_wheels(wheels, inches):
    """One Trooper's 5 Blok-inches roll a Mass of 2 for 2 inches, or drag it for 1."""
    game = battle([fig(1, 1), fig(8.75, 18)])
    vehicle(game, 10, 18, length=4, width=2, crew="A1", propulsion=None, wheel_height=wheels)

    def push(speed):
        return order("A2", "push", thing="AV1", speed=speed, course="afresh", heading=0)

    refusal(game, go(1))
    assert refusal(game, push(inches + 1)).startswith("brikwars.object.push")
    play(game, push(inches))
    assert machine(game, "AV1").at == pytest.approx((10 + inches, 18))


@pytest.mark.rule("brikwars.vehicle.spares")
def test_spare_controls_drive_once_somebody_sits_at_them():
    game = car(controls=2, crew=["A1", "A2"])
    first = component(game, "AV1", "controls")
    game.battlefield.change(
        "AV1", gear=tuple(it for it in machine(game, "AV1").gear if it != first)
    )
    assert driver_of(game.battlefield, "AV1") == "A2"


@pytest.mark.rule("brikwars.vehicle.spares")
@pytest.mark.parametrize("backups", [0, 1])
def test_a_backup_takes_over_at_once(backups):
    game = car(*["treads"] * backups, chassis="treaded")
    treads = component(game, "AV1", "treads")
    game._machine.run((Detach("AV1", treads.id, 0), Cope("AV1")))
    assert drive(game, "AV1").propelled == bool(backups)


@pytest.mark.rule("brikwars.vehicle.unpowered")
@pytest.mark.parametrize("engine", [True, False])
def test_without_an_engine_a_mortar_is_fired_and_reloaded_by_hand(engine):
    game = car("mk1-mortar", engine=engine)
    assert [post.remote for post in profile(game, "A1").posts] == [engine]
    shot = attack("A1", "mk1-mortar", "B1")
    play(script(game, 1), shot, END, END)
    if engine:
        play(script(game, 1), shot)
    else:
        assert refusal(game, shot) in ("brikwars.siege.reload", "brikwars.vehicle.unpowered")
