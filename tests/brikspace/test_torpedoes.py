"""Using torpedoes, and the book's table of them. A torpedo and a frigate have 1 inch of bases."""

import pytest

from tests.brikspace.kit import (
    HAIR,
    WRECKS,
    Play,
    attacking,
    enemy,
    hulk,
    off,
    ship,
    torpedo,
    wreck,
)
from wartable.tabletop import Circle

FAR = ship("Ajax", at=(5, 5))


def launcher(*gear, **state):
    return ship("Ajax", "frigate", *(gear or ["standard torpedo"]), **state)


def eel(kind="standard-torpedo", **state):
    return torpedo("Eel", kind, **{"at": (20, 20), **state})


def newest(play):
    return play.battle.torpedoes_of(0)[-1]


@pytest.mark.rule(
    "brikspace.torpedo.standard-torpedo",
    "brikspace.torpedo.frag-torpedo",
    "brikspace.torpedo.heavy-torpedo",
    "brikspace.torpedo.anti-matter-torpedo",
    "brikspace.torpedo.mine",
)
@pytest.mark.parametrize(
    ("kind", "acceleration", "silhouette", "damage", "blast", "ammo"),
    [
        ("standard-torpedo", 12, 9, (2, 0), 2, 4),
        ("frag-torpedo", 12, 8, (2, -1), 6, 3),
        ("heavy-torpedo", 11, 8, (2, 2), 2, 3),
        ("anti-matter-torpedo", 9, 8, (3, 0), 4, 2),
        ("mine", 0, 8, (2, 1), 4, 6),
    ],
)
def test_the_torpedoes(kind, acceleration, silhouette, damage, blast, ammo):
    play = attacking(launcher(kind), enemy("Brig", "battleship", kind))
    assert [play[name].parts[0].ammo for name in ("Ajax", "Brig")] == [ammo, 3 * ammo]
    play.do("torpedo", side=0)
    if acceleration:
        play.do("steer", facing=0, engines="on")
    made = newest(play)
    assert made.at == (21 + acceleration, 20)
    assert (made.silhouette, made.armor, made.hit_points) == (silhouette, 1, 1)

    near, clear = hulk(at=off(blast, bases=1)), hulk("Clear", at=off(blast + HAIR, 20, bases=1))
    play = attacking(FAR, eel(kind), near, clear)
    play.do("detonate", dice=(4,) * damage[0])
    assert play.lost("Brig", "Clear") == (4 * damage[0] + damage[1], 0)


@pytest.mark.rule("brikspace.torpedo.frag-torpedo")
def test_a_frag_torpedo_bursts_the_way_it_faces():
    targets = (
        hulk(at=off(3, 112.5), silhouette=20),
        hulk("Aside", at=off(3, 67)),
        hulk("Ahead", at=off(3)),
    )
    play = attacking(FAR, eel("frag-torpedo"), *targets)
    play.do("steer", facing=90, engines="off")
    play.do("detonate", dice=(2, 2))
    assert play.lost("Brig", "Aside", "Ahead") == (3, 0, 0)


@pytest.mark.rule("brikspace.torpedo.anti-matter-torpedo")
@pytest.mark.parametrize("state", [{"armed": False}, {"disabled": "end"}])
def test_an_anti_matter_torpedo_detonates_however_it_is_destroyed(state):
    rammer = hulk("Ajax", seat=0, at=(15, 20), velocity=(9, 0), hit_points=9, full_hit_points=9)
    play = Play(rammer, eel("anti-matter-torpedo", seat=1, **state), enemy())
    play.do("coast", dice=(*[1] * 9, 1, 2, 2, 2))
    assert ("Eel" in play, play.lost("Ajax")) == (False, 1 + 6)


@pytest.mark.rule("brikspace.torpedo.mine")
def test_a_mine_is_laid_at_rest_and_waits_for_its_order():
    play = attacking(launcher("mine", velocity=(9, 0)), hulk(at=(29, 30), velocity=(0, -7)))
    play.do("torpedo", side=90)
    play.skip_to(0, "attack")
    assert (newest(play).at, play.lost("Brig")) == ((29, 21), 0)
    play.do("detonate", dice=(1, 1))
    assert play.lost("Brig") == 3


@pytest.mark.rule("brikspace.torpedo-use.launch")
def test_each_launcher_places_one_a_turn_until_it_is_empty():
    play = attacking(launcher("anti-matter torpedo", "mine"), enemy())
    for left in (1, 0):
        play.do("torpedo", weapon=0, side=200.5)
        assert newest(play).at == pytest.approx(off(0, 200.5, bases=1))
        play.do("steer", facing=0, engines="off")
        assert [play.can("torpedo", weapon=n, side=0) for n in (0, 1)] == [False, True]
        assert play["Ajax"].parts[0].ammo == left
        play.skip_to(0, "attack")
    assert not play.can("torpedo", weapon=0, side=0)


@pytest.mark.rule("brikspace.torpedo-use.launch")
def test_a_torpedo_is_placed_on_the_table_and_clear_of_all_but_friends():
    others = enemy(at=(1, 21.6)), wreck("Husk", at=(1, 18.4)), ship("Ally", at=(2.5, 20))
    play = attacking(launcher(at=(1, 20)), *others)
    assert [side for side in (0, 90, 180, 270) if play.can("torpedo", side=side)] == [0]
    assert not attacking(launcher(), enemy(), obstacles=[Circle((22, 20), 1)]).can(
        "torpedo", side=0
    )


@pytest.mark.rule("brikspace.torpedo-use.first-move")
def test_a_new_torpedo_moves_at_once_with_its_ships_velocity():
    play = attacking(launcher(velocity=(3, 0)), enemy())
    play.do("torpedo", side=90)
    play.do("steer", facing=90, engines="on")
    assert (newest(play).at, newest(play).velocity) == ((26, 33), (3, 12))
    assert play.asked == (1, "move")


@pytest.mark.rule("brikspace.torpedo-use.move")
def test_a_torpedo_moves_once_in_each_attack_phase_for_ever():
    play = Play(FAR, eel(), enemy(), options={"table.leaving": "open"})
    assert not play.can("move", craft="Eel", facing=0, engines="on")
    for _ in range(20):
        play.skip_to(0, "attack")
        play.do("steer", facing=0, engines="on")
        assert not play.can("steer", facing=0, engines="on")
    assert play["Eel"].at == (20 + 12 * sum(range(21)), 20)


@pytest.mark.rule("brikspace.torpedo-use.move")
def test_an_unmoved_torpedo_coasts_before_the_last_call():
    play = attacking(
        FAR, eel(velocity=(20, 0)), enemy("Brig", "frigate", "plasma cannon", at=(45, 20))
    )
    assert play["Eel"].at == (20, 20)
    play.do("end")
    assert (play["Eel"].at, play.asked) == ((40, 20), (1, "last-call"))


@pytest.mark.rule("brikspace.torpedo-use.craft", "brikspace.torpedo-use.destroyed")
def test_a_torpedo_is_shot_down_by_its_own_figures_and_just_vanishes():
    gunner = launcher("light laser", "light laser")
    play = attacking(gunner, eel(seat=1, at=off(1)), enemy(), options=WRECKS)
    play.shoot(3, 3, weapon=0)
    play.shoot(3, 4, 1)
    assert (set(play.battle.craft), play.lost("Ajax")) == ({"Ajax", "Brig"}, 0)


@pytest.mark.rule("brikspace.torpedo-use.craft")
def test_a_torpedo_cannot_be_boarded():
    play = attacking(launcher("teleporter"), eel(seat=1, at=off(1)), enemy())
    assert play.asked == (1, "move")
    play = Play(launcher("teleporter", velocity=(9, 0)), eel(seat=1, at=off(3)), enemy())
    play.do("coast", dice=(1,) * 6)
    assert play.parties("Ajax") == [0, 0, 0]


@pytest.mark.rule("brikspace.torpedo-use.arming")
def test_a_torpedo_is_armed_from_the_end_of_its_first_turn():
    play = attacking(launcher("mine", "mine"), enemy())
    play.do("torpedo", weapon=0, side=0)
    assert play.refusal("detonate", craft=newest(play).id) == "brikspace.torpedo-use.arming"
    play.do("end")
    assert newest(play).armed
    play.skip_to(0, "attack")
    assert play.can("detonate")


@pytest.mark.rule("brikspace.torpedo-use.detonate")
def test_a_torpedo_detonates_before_or_after_its_move_in_its_owners_phase_only():
    play = Play(FAR, eel(), hulk(at=(34, 20)), torpedo("Theirs", seat=1, at=(6, 7)))
    assert not play.can("detonate")
    play.do("coast")
    assert (play.can("detonate", craft="Eel"), play.can("detonate", craft="Theirs")) == (
        True,
        False,
    )
    play.do("steer", facing=0, engines="on")
    play.do("detonate", dice=(1, 2))
    assert ("Eel" in play, play.lost("Brig"), play.asked) == (False, 3, (1, "move"))


@pytest.mark.rule("brikspace.torpedo-use.blast")
def test_a_blast_catches_friend_foe_torpedo_and_wreck():
    others = enemy(at=(23, 20)), torpedo("Own", at=(20, 22)), wreck("Husk", "fighter", at=(20, 18))
    play = attacking(ship("Ajax", at=(18, 20)), eel(), *others)
    assert play.preview("detonate", craft="Eel")["Ajax (friendly)"].warning
    play.do("detonate", craft="Eel", dice=(3, 3, 6, 6, 1, 1, 2, 2))
    assert (play.lost("Ajax", "Brig"), set(play.battle.craft)) == ((1, 2), {"Ajax", "Brig"})


@pytest.mark.rule("brikspace.torpedo-use.collision", "brikspace.torpedo-use.impact-fuse")
def test_a_torpedo_that_strikes_a_ship_only_rams_it_there_and_then():
    play = attacking(launcher("mine", at=(5, 5)), eel(), enemy(at=(26, 20)))
    play.do("steer", facing=0, engines="on", dice=(6, 1, 1, 1, 1, 1))
    assert ("Eel" in play, play.lost("Brig"), play.asked) == (False, 1, (0, "attack"))


@pytest.mark.rule("brikspace.torpedo-use.impact-fuse")
@pytest.mark.parametrize(
    ("state", "dice", "lost"),
    [({}, (6, 6), 2), ({"armed": False}, (1, 1, 1, 1), 0), ({"disabled": "end"}, (1, 1, 1, 1), 0)],
)
def test_with_a_fuse_a_live_torpedo_detonates_in_place_of_rams_and_all(state, dice, lost):
    rammer = launcher("battle ram", at=(15, 20), velocity=(9, 0))
    play = Play(rammer, eel(seat=1, **state), enemy(), options={"torpedo-use.impact-fuse": True})
    play.do("coast", dice=dice)
    assert ("Eel" in play, play.lost("Ajax")) == (False, lost)


@pytest.mark.rule("brikspace.torpedo-use.independent")
@pytest.mark.parametrize("fate", ["destroyed", "disabled", "captured"])
def test_a_torpedo_outlasts_its_ship(fate):
    ajax = launcher("mine", hit_points=1, parties=[1] * (fate == "captured"))
    weapon = {"destroyed": ["gauss cannon"], "disabled": ["emp"], "captured": []}[fate]
    play = attacking(ajax, ship("Ally", at=(5, 40)), enemy("Brig", "frigate", *weapon, at=off(5)))
    play.do("torpedo", side=180)
    if weapon:
        play.do("all", dice=(6, 1, 6, 6, 6))
    else:
        play.skip_to(1, "move", dice=(6,))
        assert play["Ajax"].controller == 1
    play.skip_to(0, "attack")
    assert play.can("detonate")


@pytest.mark.rule("brikspace.torpedo-use.no-hangar")
def test_a_bay_does_not_recover_a_torpedo():
    play = attacking(
        launcher("landing bay"), eel(at=(21, 20)), ship("Wasp", "fighter", at=(20, 22)), enemy()
    )
    assert [play.can("dock", craft=[name]) for name in ("Eel", "Wasp")] == [False, True]
