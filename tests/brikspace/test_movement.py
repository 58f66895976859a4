"""Vector movement, with the perks and flaws that change it."""

import pytest

from tests.brikspace.kit import HAIR, Play, attacking, enemy, off, ship, torpedo


def moved(piece, *others, options=None, **order):
    play = Play(piece, *(others or [enemy()]), options=options)
    play.do("move", **order)
    return play["Ajax"]


@pytest.mark.rule("brikspace.move.drift")
def test_there_is_no_friction_and_no_speed_limit():
    play = attacking(ship("Ajax", velocity=(300, -7)), enemy(), options={"table.leaving": "open"})
    play.skip_to(1, "move")
    assert (play["Ajax"].at, play["Ajax"].velocity) == ((620, 6), (300, -7))


@pytest.mark.rule("brikspace.move.turn")
def test_a_ship_turns_any_way_and_keeps_all_its_thrust():
    ajax = moved(ship("Ajax", velocity=(3, 0)), facing=180, engines="on")
    assert (ajax.at, ajax.facing) == ((20 + 3 - 8, 20), 180)


@pytest.mark.rule("brikspace.move.thrust", "brikspace.move.new-vector")
def test_thrust_is_added_to_the_drift_and_both_make_the_next_vector():
    play = Play(ship("Ajax", "cruiser", velocity=(5, 0)), enemy())
    play.do("move", facing=90, engines="on")
    assert (play["Ajax"].at, play["Ajax"].velocity) == ((25, 26), (5, 6))
    play.skip_to(1, "move")
    assert play["Ajax"].at == (30, 32)


@pytest.mark.rule("brikspace.move.coast")
def test_a_coasting_ship_may_still_turn():
    ajax = moved(ship("Ajax", velocity=(5, 1)), facing=123.456, engines="off")
    assert (ajax.at, ajax.velocity, ajax.facing) == ((25, 21), (5, 1), 123.456)


@pytest.mark.rule("brikspace.move.partial-thrust")
def test_partial_thrust_is_an_option():
    partial = {"move.partial-thrust": True}
    assert not Play(ship("Ajax"), enemy()).can("move", facing=0, thrust=2.5)
    assert moved(ship("Ajax"), options=partial, facing=0, thrust=2.5).at == (22.5, 20)
    play = Play(ship("Ajax"), enemy(), options=partial)
    legal = [play.can("move", facing=0, thrust=each) for each in (-HAIR, 0, 8, 8 + HAIR)]
    assert legal == [False, True, True, False]


@pytest.mark.rule("brikspace.move.path")
def test_only_the_straight_line_is_travelled():
    ajax = ship("Ajax", velocity=(8, 0))
    on_the_legs = enemy(at=(26, 20)), enemy("Cutter", at=(28, 23))
    assert moved(ajax, *on_the_legs, facing=90, engines="on").at == (28, 28)
    play = Play(ajax, enemy(at=(24, 24)))
    play.do("move", facing=90, engines="on", dice=(1,) * 10)
    assert play["Ajax"].at == pytest.approx(off(0, 225, start=(24, 24)))


@pytest.mark.rule("brikspace.move.facing")
def test_arcs_follow_the_facing_until_the_next_move():
    play = Play(
        ship("Ajax", "frigate", ("gauss cannon", "fixed"), velocity=(3, 0)), enemy(at=(23, 30))
    )
    play.do("move", facing=90, engines="off")
    assert play.can_shoot()
    play.skip_to(0, "last-call")
    assert play.can_shoot()


@pytest.mark.rule("brikspace.move.acceleration")
def test_acceleration_adds_every_modifier_and_is_never_negative():
    play = attacking(ship("Ajax", "frigate", "boost", traits=["fast", "heavy"]), enemy())
    play.do("activate")
    play.skip_to(0, "move")
    play.do("move", facing=180, engines="on")
    assert play["Ajax"].velocity == (-(8 + 2 - 1 + 3), 0)
    sluggard = ship("Ajax", "mothership", traits=["slow", "heavy"])
    weaker = {"flaw.heavy.hard-turn": -3}
    assert moved(sluggard, options=weaker, facing=180, engines="on").velocity == (0, 0)


@pytest.mark.rule("brikspace.move.friendly-pass")
def test_friends_pass_through_each_other_and_may_overlap():
    others = ship("Ally", at=(23, 20)), torpedo("Eel", at=(25, 20)), ship("Mate", at=(28, 20))
    play = attacking(ship("Ajax", velocity=(8, 0)), *others, enemy())
    assert (play["Ajax"].at, play.lost("Ajax", "Ally", "Eel", "Mate")) == ((28, 20), (0, 0, 0, 0))


@pytest.mark.rule("brikspace.perk.auxiliary-maneuvering-jets")
@pytest.mark.parametrize(("pivot", "facing"), [(45, 135), (-45, 45), (12.25, 102.25), (0, 90)])
def test_jets_pivot_by_any_angle_up_to_45_after_the_move(pivot, facing):
    ajax = moved(ship("Ajax", traits=["jets"]), facing=90, engines="on", pivot=pivot)
    assert (ajax.at, ajax.velocity, ajax.facing) == ((20, 28), (0, 8), facing)


@pytest.mark.rule("brikspace.perk.auxiliary-maneuvering-jets")
@pytest.mark.parametrize(("traits", "pivot"), [(["jets"], 45.01), (["jets"], -45.01), ([], 10)])
def test_no_wider_pivot_and_none_without_jets(traits, pivot):
    play = Play(ship("Ajax", traits=traits), enemy())
    assert not play.can("move", facing=90, engines="on", pivot=pivot)


@pytest.mark.rule("brikspace.flaw.heavy")
@pytest.mark.parametrize(
    ("before", "thrust"), [(90, 8), (270, 8), (350, 8), (90 + HAIR, 7), (180, 7)]
)
def test_a_heavy_ship_loses_an_inch_by_turning_more_than_90(before, thrust):
    heavy = ship("Ajax", traits=["heavy"], facing=before)
    assert moved(heavy, facing=0, engines="on").velocity == (thrust, 0)
    partial = {"move.partial-thrust": True}
    assert moved(heavy, options=partial, facing=0, thrust=8).velocity == (thrust, 0)


@pytest.mark.parametrize(
    ("x", "leaving", "warned"), [(40, "lost", False), (41, "lost", True), (41, "open", False)]
)
def test_the_preview_warns_when_there_is_no_room_left_to_brake(x, leaving, warned):
    """A frigate coasts 20, and braking by 8 a turn carries it 12 and then 4 more: 36 of 76."""
    ajax = ship("Ajax", at=(x, 20), velocity=(20, 0))
    options = {"table.leaving": leaving, "table.size.two.width": 76}
    preview = Play(ajax, enemy(), options=options).preview("move", facing=0, engines="off")
    assert ("Table edge" in preview) == warned
