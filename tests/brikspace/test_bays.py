"""Boarding pods and landing bays."""

import pytest

from tests.brikspace.kit import (
    HAIR,
    WRECKS,
    Play,
    attacking,
    enemy,
    off,
    ship,
    torpedo,
    unit,
    wreck,
)
from wartable.tabletop import Circle

HIT = (6, 6)
WASP, POD = unit("Wasp", "fighter", "bomb launcher"), unit("Pod", "pod")


def carrier(*load, **state):
    return ship("Ajax", "frigate", "landing bay", carries=load, **state)


@pytest.mark.rule("brikspace.pod.boarding-pod")
def test_a_pod_moves_like_a_ship_and_turns_freely():
    play = Play(ship("Pod", "pod"), enemy())
    play.do("move", facing=180, engines="on")
    pod = play["Pod"]
    assert (pod.at, pod.silhouette, pod.armor, pod.hit_points, pod.class_number) == (
        (8, 20),
        8,
        4,
        1,
        0,
    )


@pytest.mark.rule("brikspace.pod.party")
def test_a_pods_party_is_lost_with_it():
    play = attacking(ship("Ajax", "frigate", "light laser"), enemy("Pod", "pod", at=off(5)))
    assert play.parties("Pod") == [1]
    play.shoot(3, 3, 4)
    assert play.game.winners == [0]


@pytest.mark.rule("brikspace.pod.deliver", "brikspace.boarding.roll")
def test_a_pod_puts_its_party_aboard_in_place_of_ramming_and_it_rolls_that_turn():
    play = Play(ship("Pod", "pod"), enemy("Brig", "frigate", "battle ram", at=off(5), facing=180))
    play.do("move", facing=0, engines="on", dice=(6,))
    assert ("Pod" in play, play.parties("Brig"), play.lost("Brig")) == (False, [0], 0)


@pytest.mark.rule("brikspace.pod.deliver")
def test_a_ship_that_runs_into_a_pod_is_boarded_too():
    play = attacking(
        ship("Ajax", "frigate", "battle ram", velocity=(9, 0)),
        enemy("Pod", "pod", at=off(5)),
        enemy(),
    )
    assert ("Pod" in play, play.parties("Ajax")) == (False, [1])


@pytest.mark.rule("brikspace.pod.deliver")
@pytest.mark.parametrize(
    ("other", "dice"),
    [
        (enemy("It", "pod", at=off(5)), (3, 3)),
        (torpedo("It", seat=1, at=off(5)), (3, 3)),
        (wreck("It", at=off(5)), (3,)),
    ],
)
def test_against_anything_else_a_pod_just_collides(other, dice):
    play = Play(ship("Pod", "pod"), other, enemy())
    play.do("move", facing=0, engines="on", dice=dice)
    assert play.parties("Pod") == [0]


@pytest.mark.rule("brikspace.bay.launch")
def test_launched_craft_touch_the_carrier_share_its_motion_and_act_that_turn():
    play = Play(carrier(WASP, POD, velocity=(2, 0), facing=30), enemy(at=(40, 21.25)))
    play.do("launch", craft=["Wasp", "Pod"], side=90)
    assert play["Wasp"].at == (20, 21.25)
    for name in ("Wasp", "Pod"):
        assert (play.battle.gap(name, "Ajax"), play[name].velocity, play[name].facing) == (
            0,
            (2, 0),
            30,
        )
    play.do("move", craft="Wasp", facing=0, engines="on")
    play.skip_to(0, "attack")
    assert (play["Wasp"].at, play.can_shoot()) == ((34, 21.25), True)


@pytest.mark.rule("brikspace.bay.launch")
def test_a_launch_needs_room_and_comes_before_the_carrier_moves():
    others = enemy(at=(1, 22)), wreck("Husk", at=(1, 18)), ship("Ally", at=(3, 20))
    play = Play(carrier(WASP, at=(1, 20)), *others)
    assert [
        side for side in (0, 90, 180, 270) if play.can("launch", craft=["Wasp"], side=side)
    ] == [0]
    play.do("move", craft="Ajax", facing=0, engines="off")
    assert play.refusal("launch", carrier="Ajax", craft=["Wasp"], side=0) == "brikspace.bay.launch"
    rocky = Play(carrier(WASP), enemy(), obstacles=[Circle((22, 20), 1)])
    assert not rocky.can("launch", craft=["Wasp"], side=0)


@pytest.mark.rule("brikspace.bay.recover")
@pytest.mark.parametrize(("options", "reach"), [({}, 1), ({"bay.recover": 3}, 3)])
def test_own_fighters_and_pods_dock_from_nearby_at_any_speed(options, reach):
    x, y = off(reach, bases=1.25)
    play = attacking(
        carrier(),
        ship("Wasp", "fighter", at=(x + 30, y), velocity=(-30, 0)),
        ship("Pod", "pod", at=off(reach, 90, bases=1)),
        ship("Far", "fighter", at=off(reach + HAIR, 180, bases=1.25)),
        ship("Ally", at=off(0, 270)),
        enemy("Foe", "fighter", at=off(0.5, 225)),
        options=options,
    )
    assert [name for name in play.battle.craft if play.can("dock", craft=[name])] == ["Wasp", "Pod"]
    play.do("dock", craft=["Wasp", "Pod"])
    assert (set(play.battle.docked), "Wasp" in play) == ({"Wasp", "Pod"}, False)


@pytest.mark.rule("brikspace.bay.recover", "brikspace.ability.landing-bay")
def test_a_bay_takes_no_more_than_it_has_room_for():
    outside = (ship(name, "fighter", at=(21, 20)) for name in "AB")
    play = attacking(carrier(WASP, POD), *outside, enemy())
    assert not play.can("dock", craft=["A", "B"])
    play.do("dock", craft=["B"])
    assert play.asked == (1, "move")


@pytest.mark.rule("brikspace.bay.rearm")
def test_a_recovered_fighter_comes_out_next_turn_with_full_ammunition():
    ajax = ship("Ajax", "frigate", "bomb launcher", "landing bay")
    play = attacking(ajax, ship("Wasp", "fighter", "bomb launcher", at=(21, 20)), enemy(at=off(5)))
    play.do("stay")
    play.shoot(1, ship="Wasp")
    play.skip_to(0, "recover")
    play.do("dock", craft=["Wasp"])
    assert (play.asked, "launch" in play.actions) == ((0, "attack"), False)
    play.skip_to(0, "move")
    play.do("launch", craft=["Wasp"], side=0)
    assert (play["Wasp"].parts[0].ammo, play["Ajax"].parts[0].ammo) == (2, 4)


@pytest.mark.rule("brikspace.bay.docked")
@pytest.mark.parametrize("options", [{}, WRECKS])
def test_docked_craft_are_out_of_the_fight_and_lost_with_the_carrier(options):
    aerie = enemy("Aerie", "frigate", "landing bay", carries=[WASP], at=off(5), hit_points=1)
    play = attacking(
        ship("Ajax", "frigate", "flak cannon", "flak cannon"), aerie, enemy(), options=options
    )
    assert not play.can_shoot(weapon=0, target="Wasp")
    play.shoot(*HIT, 4, weapon=0)  # No response from the bomber, and no blast roll against it.
    assert set(play.battle.docked) == {"Wasp"}
    play.shoot(*HIT, 5)
    assert (play.battle.docked, "Wasp" in play) == ({}, False)


@pytest.mark.rule("brikspace.bay.docked")
def test_boarders_on_a_docked_fighter_wait_for_it_to_come_out():
    play = attacking(carrier(), ship("Wasp", "fighter", at=(21, 20), parties=[1]), enemy())
    play.do("dock", craft=["Wasp"])
    play.skip_to(0, "move")
    play.do("launch", craft=["Wasp"], side=0)
    play.skip_to(0, "move", dice=(1,))
    assert play.parties("Wasp") == []
