"""What the rules for minifigs and objects say of vehicles. Their figures are in `road_kit`."""

import pytest

from tests.brikwars.garage import machine, vehicle
from tests.brikwars.kit import (
    END,
    NEXT,
    attack,
    battle,
    facts,
    fig,
    order,
    play,
    refusal,
    script,
    state,
    transcript,
)
from tests.brikwars.road_kit import SMALL, go, next_turn, pose, road
from wartable.cli.terminal.composing import compose
from wartable.games.brikwars.driving.overturning import Overturn
from wartable.games.brikwars.hazards.fire import ignite
from wartable.games.brikwars.hazards.heat import Scorch


def modifiers(game, answer):
    return " ".join(f"{fact.label} {fact.value}" for fact in game.preview(answer)).lower()


@pytest.mark.rule("brikwars.close.modifiers", "brikwars.skill.still-target")
@pytest.mark.parametrize(
    ("car", "inanimate", "still"),
    [({}, True, True), ({"crew": "B1"}, False, True), ({"speed": 2}, False, False)],
)
def test_only_an_unmanned_vehicle_at_rest_is_inanimate(car, inanimate, still):
    game = battle([fig(8.3, 18, "spear")])
    vehicle(game, 10, 18, seat=1, **SMALL | car)
    shown = modifiers(game, attack("A1", "spear", "BV1"))
    assert ("inanimate" in shown, "still target" in shown) == (inanimate, still)


@pytest.mark.rule("brikwars.weapon.rush")
def test_a_rider_rushes_with_the_run_the_speed_and_the_mass_of_its_vehicle():
    game = battle([fig(1, 1, "spear")], [fig(21.1, 18, facing=0), fig(47, 35)])
    vehicle(game, 10, 18, length=3, width=2, height=3, crew="A1", speed=10)
    rush = attack("A1", "spear-rush", "B1")
    assert facts(play(game, go(10)), rush)["Collision speed"].value.startswith('10"')
    # 1 Blok and 2 more, at a multiplier of 2, beat Armor 5.
    assert state(play(script(game, 6), rush), "B1") == "dead"
    assert any("Damage 6 against" in line for line in transcript(game))


@pytest.mark.rule("brikwars.object.push-rolling", "brikwars.object.push-dragging")
def test_a_vehicle_on_wheels_rolls_when_pushed_and_one_on_treads_is_dragged():
    def parked(chassis):
        game = battle([fig(8.4, 18)])
        vehicle(game, 10, 18, chassis=chassis, **SMALL)
        return game

    push = order("A1", "push", thing="AV1", course="afresh", heading=0, speed=1)
    assert pose(play(parked("ground"), push)) == (11, 18, 0)
    assert refusal(parked("treaded"), push) == "brikwars.object.push-dragging"


@pytest.mark.rule("brikwars.crash.righting")
def test_an_overturned_vehicle_cannot_fire():
    game = battle([fig(1, 1)], [fig(15, 18)])
    vehicle(game, 10, 18, "mk1-laser", crew="A1", **SMALL)
    shot = attack("A1", "mk1-laser", "B1")
    assert "Hit" in facts(game, shot)
    game._machine.run((Overturn("AV1"),))
    assert refusal(game, shot) == "brikwars.crash.righting"


@pytest.mark.rule("brikwars.skill.fast-target")
def test_when_units_alternate_a_vehicle_is_as_fast_as_its_latest_go():
    game = road(speed=12, rules={"brikwars.turn.simultaneous": True}, dice=(2, 5))
    play(game, go(12), NEXT, END, END)
    assert (game.battlefield.round, game.battlefield.latest_travel("AV1")) == (2, 12)


@pytest.mark.rule("brikwars.drive.speed")
def test_a_move_can_be_typed():
    def typed(line):
        return game.answer(compose(game.decision, (), [line]))

    game = road()
    typed("order A1 drive 6 path 2 1 45 easy 2 -45 easy")
    assert pose(game) == (14 + 2**0.5, 18 + 2**0.5, 0)
    typed("end")
    typed("end")
    typed("order A1 drive -1 straight")
    next_turn(game)
    typed("order A1 drive 5 toward 30 10")
    assert 300 < machine(game, "AV1").facing < 340


@pytest.mark.rule("brikwars.fire.heat")
@pytest.mark.parametrize(("shelter", "fate"), [("open", "dead"), ("enclosed", "fine")])
def test_a_hull_shields_those_inside_from_flames(shelter, fate):
    game = battle([fig(1, 1), fig(1, 30)])
    car = vehicle(game, 10, 18, crew="A1", places=[shelter])
    ignite(game.battlefield, car, 2)
    # 2d6 rolls 9, which beats Armor 5, but not the hull's 2d10+4 at 14.
    script(game, 4, 5, 5, 5)._machine.run([Scorch("A1")])
    assert state(game, "A1") == fate


@pytest.mark.rule("brikwars.weapon.stun-guns")
def test_a_mounted_gun_names_its_stun_setting_once():
    game = battle([fig(1, 1)])
    vehicle(game, 10, 18, "mounted-machine-gun", crew="A1", tl=6)
    game.battlefield.change("A1", tl=6)
    styles = {mode.style for mode in game.battlefield.profile("A1").modes if mode.post}
    assert styles == {"", "auto", "stun", "auto stun"}
