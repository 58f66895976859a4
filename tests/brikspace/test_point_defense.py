"""The point defense grid."""

import pytest

from tests.brikspace.kit import HAIR, Play, attacking, enemy, hulk, off, ship, torpedo, wreck

ALLY = ship("Ally", at=(5, 5))


def grid(*gear, **state):
    return hulk("Brig", "point defense", *gear, **{"at": (30, 20), **state})


@pytest.mark.rule("brikspace.ability.point-defense-grid")
@pytest.mark.parametrize(("gap", "topic"), [(1, "point-defense"), (1 + HAIR, "move")])
def test_a_grid_may_fire_at_what_passes_within_an_inch(gap, topic):
    play = attacking(ship("Ajax", at=(20, 21.5 + gap), velocity=(20, 0)), grid())
    assert play.asked == (1, topic)


@pytest.mark.rule("brikspace.ability.point-defense-grid")
def test_it_rolls_1d6_once_a_round_for_each_object_whichever_moves():
    soft = {"seat": 0, "velocity": (10, 0)}
    play = attacking(
        hulk("Ajax", at=(20, 22), **soft), hulk("Ally", at=(20, 18), **soft), grid("gauss cannon")
    )
    play.do("fire", dice=(5,))
    play.do("hold")
    assert (play.lost("Ajax", "Ally"), play.asked) == ((5, 0), (1, "last-call"))
    play.skip_to(1, "move")
    play.do("coast")
    play.do("fire", dice=(2,))
    assert (play.lost("Ajax", "Ally"), play.asked) == ((5, 2), (1, "attack"))
    play.skip_to(1, "point-defense")
    play.do("fire", dice=(1,))
    assert play.lost("Ajax") == 6


@pytest.mark.rule("brikspace.ability.point-defense-grid")
def test_a_moving_grid_fires_at_torpedoes_and_wrecks_and_not_at_friends():
    others = (
        ship("Ally", at=(23, 22)),
        torpedo("Eel", seat=1, at=(26, 21.5)),
        wreck("Husk", "fighter", at=(30, 22)),
    )
    play = attacking(ship("Ajax", "frigate", "point defense", velocity=(20, 0)), *others, enemy())
    play.do("fire", dice=(1,))
    play.do("fire", dice=(4,))
    assert (set(play.battle.craft), play["Ajax"].at) == ({"Ajax", "Ally", "Brig"}, (40, 20))


@pytest.mark.rule("brikspace.point-defense.timing")
@pytest.mark.parametrize(("dice", "aboard"), [((4,), []), ((3, 6), [0])])
def test_it_fires_at_the_first_point_in_reach_before_a_pod_can_deliver(dice, aboard):
    play = Play(ship("Pod", "pod"), ALLY, grid())
    play.do("move", craft="Pod", facing=0, engines="on")
    assert play["Pod"].at == (28, 20)
    play.do("fire", dice=dice[:1])
    play.do("coast", dice=dice[1:])
    assert ("Pod" in play, play.parties("Brig")) == (False, aboard)


@pytest.mark.rule("brikspace.point-defense.timing")
def test_a_ship_that_it_destroys_goes_no_further():
    play = attacking(
        ship("Dart", "fighter", velocity=(20, 0)), ALLY, grid(), options={"wreck.enabled": True}
    )
    play.do("fire", dice=(4,))
    assert (play["Dart"].kind, play["Dart"].at, play.lost("Brig")) == ("wreck", (27.75, 20), 0)


@pytest.mark.rule("brikspace.point-defense.intercept")
def test_each_missile_is_stopped_on_4_or_more_snap_shots_included():
    play = attacking(ship("Ajax", "cruiser", *["light missile"] * 4), grid(at=off(5)))
    play.do("fire", weapon=0, aim="snap", dice=(4,))
    play.do("fire", weapon=1, aim="snap", dice=(3, 1, 2))
    play.do("fire", weapon=2, aim="lock")
    play.do("fire", aim="lock")
    play.do("coast", dice=(6, 1, 3, 3))
    assert play.lost("Brig") == 2 + 5


@pytest.mark.rule("brikspace.point-defense.intercept")
def test_there_is_no_roll_against_a_blast_or_a_torpedo():
    pieces = grid(at=(27, 22)), hulk("Cutter", at=(27, 20)), torpedo("Eel", at=(27, 25))
    play = attacking(ship("Ajax", "frigate", "frag missile"), *pieces)
    play.do("fire", target="Cutter", aim="snap", dice=(1, 1, 2, 2))
    play.do("detonate", dice=(3, 3))
    assert play.lost("Brig") == 3 + 6
