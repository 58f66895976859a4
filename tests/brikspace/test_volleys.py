"""Firing everything that bears, which is the same shots declared one by one."""

from tests.brikspace.kit import HAIR, attacking, enemy, hulk, off, ship, torpedo

HIT, MISS = (6, 6), (1, 1)
RESPONDER_FIRST = (3, 4)


def test_a_volley_from_one_ship_leaves_the_others_guns_unfired():
    play = attacking(
        ship("Ajax", "frigate", "gauss cannon"),
        ship("Ally", "frigate", "gauss cannon", at=(20, 25)),
        hulk(at=off(5)),
    )
    play.do("volley", ship="Ally", dice=(*HIT, 2))
    assert (play.lost("Brig"), play["Ajax"].fired, play["Ally"].fired) == (5, (), (0,))


def test_a_volley_snap_fires_the_missiles_that_can_and_locks_the_rest():
    play = attacking(
        ship("Ajax", "frigate", "light missile", "heavy missile"), hulk(at=off(6 + HAIR))
    )
    play.do("volley", ship="all", dice=(3, 3))
    assert (play.lost("Brig"), [each.name for each in play.battle.missiles]) == (
        5,
        ["heavy-missile"],
    )


def test_a_volley_holds_back_a_weapon_that_can_do_nothing_to_its_target():
    play = attacking(
        ship("Ajax", "frigate", "derpcannon", "gauss cannon"),
        torpedo("Eel", seat=1, at=off(3)),
        enemy(),
    )
    play.do("volley", ship="all", dice=MISS)
    assert play["Ajax"].fired == (1,)


def test_a_volley_does_not_declare_a_gun_that_a_response_has_disabled():
    play = attacking(
        ship("Ajax", "frigate", "gauss cannon", "gauss cannon"),
        enemy("Brig", "frigate", "light emp", at=off(5)),
    )
    play.do("volley", ship="all")
    play.do("all", dice=(*RESPONDER_FIRST, *HIT, 5))
    assert play["Ajax"].fired == (0,)


def test_a_volley_keeps_a_missile_whose_lock_a_response_has_spoiled():
    play = attacking(
        ship("Ajax", "frigate", "gauss cannon", "heavy missile"),
        enemy("Brig", "frigate", "derpcannon", at=off(5)),
    )
    play.do("volley", ship="all")
    play.do("all", dice=(*RESPONDER_FIRST, *HIT, *MISS))
    assert (play.battle.missiles, play["Ajax"].parts[1].ammo) == ((), 4)
