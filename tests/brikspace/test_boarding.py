"""Boarding parties and the results table, less the 5."""

import pytest

from tests.brikspace.kit import WRECKS, Play, attacking, enemy, off, ship, unit, wreck
from wartable.games.brikspace.craft import Party

HIT = (6, 6)
SPARE = enemy("Cutter", at=(60, 5))
GUNNER = ship("Ajax", "frigate", "plasma cannon", "plasma cannon")


def boarded(*gear, dice, parties=(0,), others=(SPARE,), options=None, **state):
    """Seat 0's parties on Brig have rolled."""
    play = Play(
        ship("Ajax"),
        enemy("Brig", "cruiser", *gear, parties=parties, **state),
        *others,
        options=options,
    )
    play.do("coast", dice=dice)
    return play


def intact(play):
    return [bool(part.hit_points) for part in play["Brig"].parts]


@pytest.mark.rule("brikspace.boarding.parties")
def test_parties_roll_on_any_enemy_ship_in_any_number_and_not_among_friends():
    teams = {"setup.players.teams": [1, 2, 1]}
    friends = ship("Ajax", parties=[0]), ship("Ally", seat=2, at=(5, 5), parties=[0])
    play = Play(*friends, enemy("Wasp", "fighter", parties=[0] * 12), options=teams)
    play.do("coast", dice=(1,) * 12)
    assert [play.parties(name) for name in ("Ajax", "Ally", "Wasp")] == [[0], [0], []]


@pytest.mark.rule("brikspace.boarding.supply")
@pytest.mark.parametrize(("options", "free"), [({}, 0), ({"boarding.supply": 2}, 2)])
def test_where_parties_come_from(options, free):
    gear = ("assault ram", "assault ram", "battle ram", "teleporter", "landing bay")
    play = Play(
        ship("Ajax", "cruiser", *gear, carries=[unit("Pod", "pod")]), enemy(), options=options
    )
    assert (play.parties("Ajax"), play.parties("Brig")) == ([0] * (9 + free), [1] * free)
    assert len(play.battle.docked["Pod"].parties) == 1


@pytest.mark.rule("brikspace.boarding.roll")
def test_each_party_rolls_once_a_turn_and_each_result_comes_before_the_next_roll():
    play = boarded("mine", "ecm", parties=[0, 0], dice=(4,))
    assert play.asked == (0, "sabotage")
    play.do("destroy", part=0, dice=(1,))
    assert (play.asked, play.parties("Brig")) == ((1, "move"), [0])
    play.skip_to(1, "move", dice=(2,))
    assert play.parties("Brig") == []


@pytest.mark.rule("brikspace.boarding.defenders")
@pytest.mark.parametrize(
    ("defenders", "face", "asked", "stays"),
    [
        ([1], 5, (0, "sabotage"), True),
        ([1, 2], 5, (1, "sabotage"), True),
        ([1], 3, (1, "move"), False),
        ([1] * 7, 6, (1, "move"), False),
    ],
)
def test_each_defender_of_the_ships_side_takes_one_off(defenders, face, asked, stays):
    ally, teams = enemy("Ally", seat=2, at=(5, 5)), {"setup.players.teams": [1, 2, 2]}
    play = boarded(
        "mine", "ecm", parties=[0, *defenders], dice=(face,), others=[ally], options=teams
    )
    assert (play.asked, play.parties("Brig")) == (asked, [0] * stays + defenders)


@pytest.mark.rule("brikspace.boarding.defenders")
def test_rival_boarders_are_not_defenders():
    third = enemy("Cutter", seat=2, at=(5, 5))
    assert boarded(parties=[0, 2], dice=(3,), others=[third]).parties("Brig") == [0, 2]


@pytest.mark.rule("brikspace.boarding.eliminated")
@pytest.mark.parametrize("face", [1, 2])
def test_a_1_or_2_loses_the_party(face):
    play = boarded("mine", dice=(face,))
    assert (play.parties("Brig"), intact(play)) == ([], [True])


@pytest.mark.rule("brikspace.boarding.defender-destroys", "brikspace.boarding.boarder-destroys")
@pytest.mark.parametrize(("face", "chooser"), [(3, 1), (4, 0)])
def test_on_a_3_the_crew_and_on_a_4_the_boarders_pick_what_is_destroyed(face, chooser):
    play = boarded("mine", "ecm", dice=(face,))
    assert play.asked == (chooser, "sabotage")
    play.do("destroy", part=1)
    assert (intact(play), play.parties("Brig"), play.lost("Brig")) == ([True, False], [0], 0)


@pytest.mark.rule("brikspace.boarding.choices")
@pytest.mark.parametrize(("face", "action"), [(3, "destroy"), (4, "destroy"), (5, "seize")])
def test_anything_still_there_may_be_picked_but_the_engines(face, action):
    gear = ("spinal mass driver", "battle ram", "mine", "ecm", "gauss cannon")
    play = Play(ship("Ajax"), enemy("Brig", "cruiser", *gear, parties=[0]))
    play.battle.put(play["Brig"].with_part(2, ammo=0).with_part(4, hit_points=0))
    play.do("coast", dice=(face,))
    assert [n for n in ("engines", -1, *range(5)) if play.can(action, part=n)] == [0, 1, 2, 3]
    bare = boarded(dice=(face,))
    assert (bare.asked, bare["Brig"].engines, bare.parties("Brig")) == ((1, "move"), 4, [0])


@pytest.mark.rule("brikspace.boarding.capture")
def test_a_6_takes_the_ship_for_good_from_the_boarders_next_turn():
    play = boarded(dice=(6,))
    assert play.can("move", craft="Brig", facing=0, engines="off")
    assert play.parties("Brig") == [0]
    for _ in range(3):
        play.skip_to(0, "move")
        assert (play["Brig"].controller, play.parties("Brig")) == (0, [])


@pytest.mark.rule("brikspace.boarding.capture-fails")
def test_a_capture_lapses_if_the_ship_is_wrecked_first():
    play = attacking(GUNNER, enemy(at=off(5), hit_points=1, parties=[0]), SPARE, options=WRECKS)
    play.do("end", dice=(6,))
    play.skip_to(0, "last-call")
    play.shoot(*HIT, 6, 6, weapon=0)
    play.skip_to(0, "move")
    assert (play["Brig"].kind, play["Brig"].controller, play.parties("Brig")) == ("wreck", 1, [0])


@pytest.mark.rule("brikspace.boarding.capture-fails")
def test_a_capture_lapses_if_the_party_has_left():
    relay = enemy("Relay", "frigate", "teleporter", at=(60, 42), parties=[0])
    play = Play(ship("Ajax"), enemy(parties=[0]), relay)
    play.battle.change("Relay", parties=play["Relay"].parties[3:])  # Its own would defend it.
    play.do("coast", dice=(6, 5))
    play.do("activate", way="fetch")
    play.skip_to(0, "move")
    assert (play["Brig"].controller, play["Relay"].controller, play.parties("Relay")) == (
        1,
        1,
        [0, 0],
    )


@pytest.mark.rule("brikspace.boarding.capture-fails")
@pytest.mark.parametrize(("teams", "keeper", "left"), [([1, 2, 3], 2, []), ([1, 2, 1], 0, [2])])
def test_a_rivals_claim_follows_in_its_own_turn_and_a_team_mates_lapses(teams, keeper, left):
    third = enemy("Third", seat=2, at=(5, 5))
    play = boarded(
        parties=[0, 2], dice=(6,), others=[SPARE, third], options={"setup.players.teams": teams}
    )
    play.skip_to(0, "move", dice=(6,))
    assert play["Brig"].controller == 0
    play.skip_to(2, "move")
    assert (play["Brig"].controller, play.parties("Brig")) == (keeper, left)


@pytest.mark.rule("brikspace.boarding.capture-fails", "brikspace.boarding.captured-state")
def test_two_sixes_use_one_party_and_the_other_defends_against_the_old_crew():
    play = boarded(parties=[0, 0], dice=(6, 6))
    play.battle.change("Brig", parties=(*play["Brig"].parties, Party(99, 1)))
    play.skip_to(0, "move")
    assert play.parties("Brig") == [0, 1]
    play.skip_to(0, "move", dice=(3,))
    assert play.parties("Brig") == [0]


@pytest.mark.rule("brikspace.boarding.captured-state")
def test_a_prize_keeps_what_it_has_loses_its_running_ability_and_acts_at_once():
    gear = ("mine", "gauss cannon", "ecm", "landing bay")
    load = [unit("Wasp", "fighter"), unit("Pod", "pod")]
    near = enemy("Cutter", at=(55, 30))
    play = boarded(*gear, dice=(6,), others=[near], carries=load, hit_points=3, velocity=(-1, 0))
    play.do("coast")
    play.do("torpedo", side=0)
    play.do("activate")
    prize = play["Brig"]
    assert (prize.controller, prize.velocity, prize.hit_points, prize.parts[0].ammo) == (
        0,
        (-1, 0),
        3,
        11,
    )
    assert not play.battle.running
    play.do("launch", craft=["Wasp", "Pod"], side=180)
    assert (play["Wasp"].controller, play["Pod"].controller, play.parties("Pod")) == (0, 0, [1])
    play.skip_to(0, "attack")
    assert play.can_shoot(ship="Brig", target="Cutter")
    assert play.can("activate")


@pytest.mark.rule("brikspace.boarding.ship-destroyed", "brikspace.boarding.on-wreck")
@pytest.mark.parametrize("options", [{}, WRECKS])
def test_parties_go_with_the_ship_or_with_its_wreck(options):
    play = attacking(GUNNER, enemy(at=off(5), hit_points=1, parties=[0, 1]), SPARE, options=options)
    play.shoot(*HIT, 6, 6, weapon=0)
    if options:
        play.skip_to(0, "attack")  # Nobody rolls on a wreck.
        assert play.parties("Brig") == [0, 1]
        play.shoot(*HIT, 6, 6, weapon=0)
    assert not [party for craft in play.battle.craft.values() for party in craft.parties]


@pytest.mark.rule("brikspace.boarding.on-wreck")
@pytest.mark.parametrize("mover", ["Ajax", "Husk"])
def test_every_owner_may_leave_a_wreck_for_a_ship_that_collides_with_it(mover):
    ajax = ship("Ajax", velocity=(9 * (mover == "Ajax"), 0))
    husk = wreck(
        "Husk", "fighter", at=off(3), velocity=(-9 * (mover == "Husk"), 0), parties=[0, 1, 1, 1]
    )
    play = attacking(ajax, husk, enemy())
    play.do("board")
    assert play.asked == (1, "board")
    play.do("board", parties=2, dice=(1,) * 5)
    assert ("Husk" in play, play.parties("Ajax")) == (False, [0, 1, 1])
