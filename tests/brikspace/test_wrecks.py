"""The optional rule of wrecks."""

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

HIT = (6, 6)
CANNONS = ship("Ajax", "cruiser", *["heavy plasma cannon"] * 3)


@pytest.mark.rule("brikspace.wreck.enabled")
@pytest.mark.parametrize(
    ("kind", "options", "left"),
    [
        ("cruiser", {}, False),
        ("cruiser", WRECKS, True),
        ("fighter", WRECKS, True),
        ("pod", WRECKS, False),
    ],
)
def test_only_ships_leave_wrecks_and_only_by_agreement(kind, options, left):
    play = attacking(
        CANNONS, enemy("Brig", kind, at=off(5), hit_points=1), enemy("Cutter"), options=options
    )
    play.shoot(*HIT, 6, 6, 6, weapon=0)
    assert ("Brig" in play, play.battle.wrecks) == (left, ("Brig",) * left)


@pytest.mark.rule("brikspace.wreck.inert")
def test_a_wreck_does_nothing_and_is_nobodys_friend():
    doomed = enemy("Brig", "frigate", "gauss cannon", "point defense", at=off(0.5), hit_points=1)
    play = attacking(
        CANNONS, doomed, enemy("Cutter", "frigate", "gauss cannon", at=(35, 30)), options=WRECKS
    )
    assert play.asked == (1, "point-defense")
    play.do("hold")
    play.shoot(weapon=0, target="Brig")
    play.do("hold", dice=(*HIT, 6, 6, 6))
    play.skip_to(1, "move")
    assert not play.can("move", craft="Brig", facing=0, engines="off")
    play.do("coast")
    assert (play.can_shoot(ship="Brig", target="Ajax"), play.can_shoot(target="Brig")) == (
        False,
        True,
    )
    play.do("end")
    play.do("coast")
    assert play.asked == (0, "attack")


@pytest.mark.rule("brikspace.wreck.drift")
def test_a_wreck_keeps_its_vector_and_drifts_as_its_last_controller_begins_to_move():
    doomed = enemy(at=off(5), hit_points=1, velocity=(0, 2))
    play = attacking(CANNONS, doomed, enemy("Cutter"), options=WRECKS)
    play.shoot(*HIT, 6, 6, 6, weapon=0)
    for seat, y in ((1, 22), (0, 22), (1, 24)):
        play.skip_to(seat, "move")
        assert play["Brig"].at == (26.5, y)


@pytest.mark.rule("brikspace.wreck.drift")
def test_an_eliminated_players_wrecks_drift_in_their_place_oldest_first():
    old = wreck("Old", seat=1, at=(40, 5), velocity=(5, 0))
    new = wreck("New", seat=1, at=(43, 5), velocity=(5, 0))
    play = Play(ship("Ajax"), old, new, enemy(seat=2))
    play.do("coast")
    assert (play.asked, play["Old"].at, play["New"].at) == ((2, "move"), (41.5, 5), (48, 5))


@pytest.mark.rule("brikspace.wreck.cover")
@pytest.mark.parametrize("seat", [0, 1])
def test_a_wreck_blocks_the_sight_and_the_path_of_either_side(seat):
    pieces = wreck("Husk", seat=seat, at=(24, 20)), enemy(at=(28, 20))
    play = attacking(CANNONS, *pieces)
    assert [play.can_shoot(weapon=0, target=name) for name in ("Husk", "Brig")] == [True, False]
    play = Play(ship("Ajax", velocity=(6, 0)), *pieces)
    play.do("coast", dice=(1,) * 5)
    assert play["Ajax"].at == (22.5, 20)


@pytest.mark.rule("brikspace.wreck.collision")
def test_a_wreck_rolls_no_ramming_dice_but_may_be_set_off():
    play = Play(ship("Ajax", velocity=(6, 0)), wreck("Husk", at=(24, 20)), enemy())
    play.do("coast", dice=(2, 1, 1, 1, 1, 6))
    assert ("Husk" in play, play.lost("Ajax"), play["Ajax"].velocity) == (False, 1, (6, 0))


@pytest.mark.rule("brikspace.wreck.collision")
def test_a_drifting_wreck_stops_separates_and_crashes_like_a_craft():
    husk = wreck("Husk", at=(20, 20), velocity=(6, 0))
    play = Play(ship("Ajax", at=(5, 5)), husk, enemy(at=(24, 20)), obstacles=[Circle((33, 20), 1)])
    play.do("coast", dice=(1,) * 5)
    assert play["Husk"].at == (22.5, 20)
    play.skip_to(1, "move")
    assert play["Husk"].at == (28.5, 20)
    play.skip_to(1, "move", dice=(1,) * 4)
    assert (play["Husk"].at, play["Husk"].velocity) == ((31.25, 20), (0, 0))


@pytest.mark.rule("brikspace.wreck.target", "brikspace.wreck.explode")
def test_a_wreck_keeps_its_figures_and_takes_a_later_whole_point_to_explode():
    doomed = enemy(at=off(5), hit_points=1, traits=["stealthy", "heavy armor"])
    play = attacking(
        ship("Ajax", "cruiser", *["heavy plasma cannon"] * 4),
        doomed,
        enemy("Cutter"),
        options=WRECKS,
    )
    play.shoot(*HIT, 6, 6, 6, weapon=0)
    play.shoot(3, 4, weapon=1)
    play.shoot(4, 4, 2, 2, 2, weapon=2)
    assert "Brig" in play
    play.shoot(4, 4, 2, 2, 3)
    assert "Brig" not in play


@pytest.mark.rule("brikspace.wreck.explode")
@pytest.mark.parametrize(
    ("kind", "number", "bases"),
    [("fighter", 0, 1.25), ("frigate", 1, 1.5), ("cruiser", 2, 1.75), ("mothership", 4, 2.25)],
)
def test_a_wreck_explodes_by_its_class_number(kind, number, bases):
    from_it = {"bases": bases, "start": (29, 20)}
    near, clear = (
        hulk(at=off(number, 90, **from_it)),
        hulk("Clear", at=off(number + HAIR, 270, **from_it)),
    )
    play = attacking(CANNONS, wreck("Husk", kind, at=(29, 20)), near, clear)
    play.shoot(*HIT, 6, 6, 6, *(2,) * number, weapon=0, target="Husk")
    assert ("Husk" in play, play.lost("Brig", "Clear")) == (False, (2 * number, 0))


def test_the_preview_of_ramming_a_wreck_warns_of_its_blast():
    play = Play(ship("Ajax", velocity=(6, 0)), wreck("Husk", at=(24, 20)), enemy())
    blast = play.preview("move", craft="Ajax", facing=0, engines="off")["Blast of Husk"]
    assert blast.value == "If destroyed it explodes, catching Ajax (friendly)."
    assert blast.warning


@pytest.mark.parametrize(
    ("target", "warning"),
    [
        (wreck("Husk", "mothership", at=(25, 20)), True),
        (wreck("Husk", "frigate", at=(25, 20)), False),
        (torpedo("Husk", "anti-matter-torpedo", seat=1, at=(25, 20)), True),
        (torpedo("Husk", "heavy-torpedo", seat=1, at=(25, 20)), None),
    ],
)
def test_the_preview_of_a_shot_warns_if_it_may_set_off_a_blast_among_friends(target, warning):
    play = attacking(CANNONS, target, enemy(at=(25, 22)))
    blast = play.preview("fire", weapon=0, target="Husk", aim="hull").get("Blast of Husk")
    assert (blast and blast.warning) is warning
