"""Collisions and contact weapons. The mover's ramming dice are rolled first."""

import pytest

from tests.brikspace.kit import HAIR, Play, attacking, enemy, hulk, off, ship, torpedo, wreck
from wartable.tabletop import Circle

GLANCE = (1,) * 10
"""An exchange between two whole frigates that harms neither."""


def rammer(*gear, **state):
    return ship("Ajax", "frigate", *gear, **{"velocity": (10, 0), **state})


def in_the_way(*gear, **state):
    return enemy("Brig", "frigate", *gear, **{"at": (26, 20), **state})


@pytest.mark.rule("brikspace.ram.collision")
def test_the_whole_base_is_swept_and_stops_against_the_first_enemy():
    play = Play(rammer(), enemy("Cutter", at=(29, 20)), in_the_way(at=(26, 20.9)))
    play.do("coast", dice=GLANCE)
    assert play["Ajax"].at == pytest.approx(
        (26 - 1.2, 20)
    )  # 0.9, 1.2 and 1.5 are a right triangle.
    assert attacking(rammer(), in_the_way(at=(26, 21.5 + HAIR)))["Ajax"].at == (30, 20)


@pytest.mark.rule("brikspace.ram.collision")
def test_leaving_something_that_is_touched_is_no_collision():
    assert attacking(rammer(), in_the_way(at=(18.5, 20)))["Ajax"].at == (30, 20)


@pytest.mark.rule("brikspace.ram.velocity")
def test_neither_vector_is_changed_by_a_collision():
    play = Play(rammer(), in_the_way(velocity=(0, 2)))
    play.do("move", facing=0, engines="on", dice=GLANCE)
    assert (play["Ajax"].at, play["Ajax"].velocity) == ((24.5, 20), (18, 0))
    assert (play["Brig"].at, play["Brig"].velocity) == ((26, 20), (0, 2))


@pytest.mark.rule("brikspace.ram.timing")
def test_collisions_wait_for_every_move_and_lapse_with_their_craft():
    second = ship("Ally", at=(26, 26), velocity=(0, -10))
    play = Play(rammer(), second, in_the_way(hit_points=1), enemy("Cutter"))
    play.do("move", craft="Ally", facing=0, engines="off")
    assert play.lost("Ally") == 0
    play.do("coast", dice=(6, 1, 1, 1, 1, 6))
    assert ("Brig" in play, play.lost("Ally", "Ajax")) == (False, (1, 0))
    assert play["Ajax"].at == (24.5, 20)


@pytest.mark.rule("brikspace.ram.sequence", "brikspace.ram.damage", "brikspace.contact.battle-ram")
def test_rams_strike_then_parties_cross_then_what_is_left_is_rolled():
    play = Play(rammer("battle ram", parties=[0]), in_the_way())
    play.do("coast", dice=(5, 5, 5, 3))
    assert (play.asked, play.lost("Brig")) == ((0, "board"), 3)
    play.do("stay", dice=(1, 1, 1, 1, 2, 6, 6))
    assert play.lost("Ajax", "Brig") == (2, 4)


@pytest.mark.rule("brikspace.ram.sequence")
def test_there_is_no_exchange_with_what_a_ram_has_destroyed():
    play = Play(
        rammer("battle ram"),
        in_the_way(hit_points=4),
        enemy("Cutter"),
        options={"wreck.enabled": True},
    )
    play.do("coast", dice=(6, 6, 6, 6))
    assert (play["Brig"].kind, play.lost("Ajax")) == ("wreck", 0)


@pytest.mark.rule("brikspace.ram.damage")
def test_each_rolls_its_hit_points_as_one_roll_against_the_others_armor():
    play = Play(rammer(hit_points=3), enemy("Brig", "cruiser", at=(26, 20)))
    play.do("coast", dice=(5, 5, 4, *[2] * 7, 3))
    assert (play["Ajax"].hit_points, play["Brig"].hit_points) == (3 - 17 // 6, 8 - 14 // 7)


@pytest.mark.rule("brikspace.ram.simultaneous")
def test_two_ships_can_destroy_each_other():
    play = Play(rammer(hit_points=2), in_the_way(hit_points=2))
    play.do("coast", dice=(6, 6, 6, 6))
    assert not play.battle.craft


@pytest.mark.rule("brikspace.ram.separation")
def test_each_passes_through_the_other_in_its_next_move_only():
    play = Play(rammer(velocity=(5, 0)), in_the_way(velocity=(-4, 0)))
    play.do("coast", dice=GLANCE)
    play.do("coast")
    assert play["Brig"].at == (22, 20)
    play.do("move", facing=180, engines="on")
    assert play["Ajax"].at == (21.5, 20)

    play = Play(rammer(), in_the_way())
    play.do("coast", dice=GLANCE)
    play.do("coast")
    play.do("move", facing=180, engines="on")
    assert play["Ajax"].at == (26.5, 20)
    play.do("move", facing=0, engines="on")  # They overlap, so this move is free too.
    assert play["Brig"].at == (34, 20)
    play.do("move", facing=0, engines="on", dice=GLANCE)
    assert play["Ajax"].at == (32.5, 20)


@pytest.mark.rule("brikspace.ram.obstacle")
@pytest.mark.parametrize(
    ("options", "dice"), [({}, (3, 3, 3, 3)), ({"ram.obstacle": "2D6"}, (6, 6))]
)
def test_an_obstacle_does_damage_and_stops_a_ship_every_time(options, dice):
    play = Play(rammer(), enemy(), obstacles=[Circle((26, 20), 1)], options=options)
    play.do("coast", dice=dice)
    assert (play["Ajax"].at, play["Ajax"].velocity, play.lost("Ajax")) == ((24.25, 20), (0, 0), 2)
    play.do("coast")
    play.do("move", facing=0, engines="on", dice=dice)
    assert (play["Ajax"].at, play.lost("Ajax")) == ((24.25, 20), 4)


@pytest.mark.rule("brikspace.contact-use.strike", "brikspace.contact.assault-ram")
def test_every_ram_strikes_whichever_way_the_ship_faces():
    play = Play(rammer("battle ram", "assault ram", facing=180), hulk(at=(26, 20)))
    play.do("coast", dice=(1, 1, 1, 2, 6, 6, 6))
    assert (play.lost("Brig"), play.parties("Ajax")) == (5 + 18, [0, 0, 0])


@pytest.mark.rule("brikspace.contact-use.strike")
def test_rams_strike_torpedoes_and_do_nothing_to_wrecks_or_obstacles():
    play = Play(rammer("battle ram"), torpedo("Eel", seat=1, at=(26, 20)), enemy())
    play.do("coast", dice=(1, 1, 1, 1))
    assert "Eel" not in play
    play = Play(rammer("battle ram"), wreck("Husk", at=(26, 20)), enemy())
    play.do("coast", dice=(1,) * 5)
    play = Play(rammer("battle ram"), enemy(), obstacles=[Circle((26, 20), 1)])
    play.do("coast", dice=(1,) * 4)
    assert not play.log("brikspace.contact-use.strike")


@pytest.mark.rule("brikspace.contact-use.response")
@pytest.mark.parametrize("facing", [135, 180, 225])
def test_a_ship_rammed_from_the_front_may_strike_back(facing):
    play = attacking(rammer(), in_the_way("battle ram", facing=facing))
    assert play.asked == (1, "ram")
    play.do("all", dice=(3, 3, 3, 3, *[1] * (3 + 5)))
    assert play.lost("Ajax") == 2


@pytest.mark.rule("brikspace.contact-use.response")
@pytest.mark.parametrize("facing", [135 - HAIR, 225 + HAIR, 0])
def test_no_ram_answers_a_blow_from_the_side(facing):
    play = Play(rammer(), in_the_way("battle ram", facing=facing))
    play.do("coast", dice=GLANCE)
    assert play.asked == (1, "move")


@pytest.mark.rule("brikspace.contact-use.response")
def test_a_ram_answers_once_and_not_after_striking_in_its_own_turn():
    second = ship("Ally", at=(20, 20.5), velocity=(10, 0))
    play = attacking(rammer(), second, in_the_way("battle ram", facing=180))
    play.do("all", dice=(1, 1, 1, 1, *GLANCE, *GLANCE))
    assert play.asked == (1, "move")

    play = Play(rammer("battle ram"), in_the_way(), enemy("Cutter", at=(30, 17), velocity=(-11, 6)))
    play.do("coast", dice=(1, 1, 1, 1, *GLANCE))
    play.do("coast", dice=GLANCE)
    assert play.asked == (0, "move")


@pytest.mark.rule("brikspace.contact-use.order")
@pytest.mark.parametrize(("roll_off", "survivor"), [((3, 3), "Ajax"), ((3, 4), "Brig")])
def test_between_two_rams_the_roll_off_decides(roll_off, survivor):
    frail = {"hit_points": 4}
    play = attacking(rammer("battle ram", **frail), in_the_way("battle ram", facing=180, **frail))
    play.do("all", dice=(*roll_off, 6, 6, 6, 6))
    assert [(each.id, each.hit_points) for each in play.battle.craft.values()] == [(survivor, 4)]


@pytest.mark.rule("brikspace.contact-use.with-abilities")
def test_rams_work_while_an_ability_runs():
    play = attacking(
        ship("Ajax", "frigate", "battle ram", "ecm"), enemy(at=off(4), velocity=(-9, 0))
    )
    play.do("activate")
    play.do("coast")
    play.do("all", dice=(2, 2, 1, 1, *[1] * 9))
    assert play.lost("Brig") == 1

    play = attacking(ship("Ajax", "frigate", "battle ram", "boost"), enemy(at=off(4)))
    play.do("activate")
    play.do("coast")
    play.do("move", facing=0, engines="on", dice=(2, 2, 1, 1, *[1] * 9))
    assert play.lost("Brig") == 1


@pytest.mark.rule("brikspace.contact.assault-ram", "brikspace.boarding.by-ramming")
def test_an_assault_ram_that_responds_sends_one_party():
    play = attacking(rammer(), in_the_way("assault ram", facing=180))
    play.do("all", dice=(1, 1, 1))
    assert play.asked == (1, "board")
    assert not play.can("board", parties=2)
    play.do("board", dice=GLANCE)
    assert (play.parties("Ajax"), play.parties("Brig")) == ([1], [1, 1])


@pytest.mark.rule("brikspace.boarding.by-ramming")
def test_any_rammer_sends_any_number_of_its_own_parties_before_the_damage():
    play = attacking(
        rammer(parties=[0, 0, 0, 1], hit_points=1), in_the_way(parties=[1]), ship("Ally", at=(5, 5))
    )
    assert [play.can("board", parties=n) for n in (1, 3, 4)] == [True, True, False]
    play.do("board", parties=2, dice=(1, 6, 1, 1, 1, 1, 4, 4))
    assert ("Ajax" in play, play.parties("Brig")) == (False, [0, 0, 1])


@pytest.mark.rule("brikspace.ram.collision")
@pytest.mark.parametrize("step", [1, -1])
def test_it_is_the_nearest_of_several_things_on_the_path_that_is_struck(step):
    ships = [in_the_way(), enemy("Cutter", at=(29, 20))][::step]
    play = Play(rammer(), *ships, obstacles=[Circle((32, 20), 2)])
    play.do("coast", dice=GLANCE)
    assert play["Ajax"].at == (24.5, 20)
    rocks = [Circle((23, 20), 1), Circle((28, 20), 0.1)][::step]
    play = Play(rammer(), *ships, obstacles=rocks)
    play.do("coast", dice=(1,) * 4)
    assert play["Ajax"].at == (21.25, 20)


@pytest.mark.rule("brikspace.component.weapon-lost", "brikspace.boarding.seize")
@pytest.mark.parametrize("state", [{"hit_points": 0}, {"seized": True}])
def test_a_destroyed_or_seized_ram_does_not_strike(state):
    play = Play(rammer("battle ram"), in_the_way())
    play.battle.put(play["Ajax"].with_part(0, **state))
    play.do("coast", dice=GLANCE)
    assert not play.log("brikspace.contact-use.strike")


@pytest.mark.rule("brikspace.point-defense.timing")
def test_a_grid_beyond_the_point_of_collision_gets_no_shot():
    play = Play(rammer(), in_the_way(), enemy("Cutter", "frigate", "point defense", at=(29, 22)))
    play.do("coast", dice=GLANCE)
    assert play.asked == (1, "move")
