"""One short engagement of each kind."""

import pytest

from tests.brikspace.kit import Play, ship, torpedo


@pytest.mark.rule("brikspace.move.thrust", "brikspace.move.new-vector")
def test_thrust_is_added_to_the_drift():
    play = Play(ship("Ajax", "cruiser", velocity=(5, 0)), ship("Brig", seat=1, at=(60, 20)))
    play.do("move", facing=90, engines="on")
    assert (play["Ajax"].at, play["Ajax"].velocity) == ((25, 26), (5, 6))


@pytest.mark.rule("brikspace.gunnery.hit", "brikspace.damage.roll")
def test_a_hit_divides_its_damage_by_armor():
    play = Play(ship("Ajax", "cruiser", "heavy laser"), ship("Brig", seat=1, at=(30, 20)))
    play.do("coast")
    assert play.preview("fire", aim="hull")["Ajax: Heavy laser"].chance == pytest.approx(2 / 6)
    play.do("fire", aim="hull", dice=(5, 6, 5))
    assert play["Brig"].hit_points == 5 - 12 // 6


@pytest.mark.rule("brikspace.response.roll-off", "brikspace.response.pre-empted")
def test_a_quicker_response_cancels_the_attack():
    play = Play(
        ship("Dart", "fighter", "light laser"),
        ship("Brig", "frigate", "plasma cannon", seat=1, at=(25, 20)),
        ship("Ajax", at=(5, 5)),
    )
    play.do("coast")
    play.do("fire", aim="hull")
    play.do("all", dice=(2, 3, 4, 4, 2, 2))
    assert "Dart" not in play
    assert play.log("brikspace.response.pre-empted")


@pytest.mark.rule("brikspace.missile-use.evade")
def test_a_missile_is_evaded_by_leaving_the_arc():
    play = Play(ship("Ajax", "cruiser", "light missile"), ship("Brig", seat=1, at=(26, 20)))
    play.do("coast")
    play.do("fire", aim="lock")
    assert play.preview("move", facing=0, engines="on")["Light missile"].warning
    play.do("move", facing=90, engines="on")
    assert play.log("brikspace.missile-use.evade")


@pytest.mark.rule("brikspace.torpedo-use.blast")
def test_a_blast_catches_friend_and_foe():
    play = Play(ship("Ajax"), torpedo("Eel", at=(22, 20)), ship("Brig", seat=1, at=(25, 20)))
    play.do("coast")
    assert play.preview("detonate")["Ajax (friendly)"].warning
    play.do("detonate", dice=(3, 3, 6, 6))
    assert (play["Ajax"].hit_points, play["Brig"].hit_points) == (4, 3)


@pytest.mark.rule("brikspace.boarding.capture")
def test_a_six_takes_the_ship_next_turn():
    play = Play(ship("Ajax"), ship("Brig", seat=1, at=(40, 20), parties=[0]))
    play.do("coast", dice=(6,))
    assert play["Brig"].controller == 1
    play.skip_to(0, "move")
    assert (play["Brig"].owner, play["Brig"].controller, play["Brig"].parties) == (1, 0, ())
