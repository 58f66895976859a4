"""The table, and how things are measured on it."""

import pytest

import wartable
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
from wartable.tabletop import Circle, Polygon, Rectangle

LASER = ship("Ajax", "frigate", "medium laser")


@pytest.mark.rule("brikspace.table.size")
def test_the_table_grows_for_a_third_player():
    assert Play(ship("Ajax"), enemy()).battle.table == Rectangle(0, 0, 72, 48)
    three = Play(ship("Ajax"), enemy(), enemy("Cutter", seat=2, at=(80, 80)))
    assert three.battle.table == Rectangle(0, 0, 96, 96)
    wide = wartable.new("brikspace", options={"brikspace.table.size.two.width": 100})
    assert wide.battlefield.table == Rectangle(0, 0, 100, 48)


@pytest.mark.rule("brikspace.table.craft")
def test_a_ship_may_fly_backwards():
    play = attacking(ship("Ajax", facing=180, velocity=(4, 0)), enemy())
    assert (play["Ajax"].at, play["Ajax"].facing, play["Ajax"].velocity) == ((24, 20), 180, (4, 0))


@pytest.mark.rule("brikspace.table.base-radius")
def test_base_radii():
    kinds = ("fighter", "frigate", "cruiser", "battleship", "mothership", "pod")
    play = Play(*(ship(kind, kind) for kind in kinds), torpedo("Eel"), enemy())
    assert [play[name].radius for name in (*kinds, "Eel")] == [0.5, 0.75, 1, 1.25, 1.5, 0.25, 0.25]
    assert Play(ship("Ajax"), enemy(), options={"table.base-radius.frigate": 2})["Ajax"].radius == 2


@pytest.mark.rule("brikspace.table.obstacles")
def test_an_obstacle_is_never_moved_or_harmed():
    rock = Circle((26, 20), 1)
    play = Play(ship("Ajax", velocity=(10, 0)), enemy(), obstacles=[rock])
    play.do("coast", dice=(1, 1, 1, 1))  # The ship's own damage: it rolls none against the rock.
    assert play.battle.obstacles == (rock,)
    assert not attacking(LASER, enemy(), obstacles=[rock]).can_shoot()


@pytest.mark.rule("brikspace.table.leaving")
@pytest.mark.parametrize(
    ("edges", "speed", "stays"),
    [("lost", 20, True), ("lost", 20 + HAIR, False), ("open", 30, True)],
)
def test_a_ship_whose_centre_leaves_the_table_is_lost_with_all_it_carries(edges, speed, stays):
    carrier = ship(
        "Ajax", "frigate", "hangar", carries=[unit("Wasp", "fighter")], velocity=(-speed, 0)
    )
    play = attacking(
        carrier, ship("Ally", at=(5, 5)), enemy(), options={"table.leaving": edges} | WRECKS
    )
    assert ("Ajax" in play, "Wasp" in play.battle.docked) == (stays, stays)
    assert not play.battle.wrecks


@pytest.mark.rule("brikspace.table.leaving")
def test_nothing_explodes_as_it_leaves():
    leaving = {"at": (1, 20), "velocity": (-2, 0)}
    pieces = wreck("Husk", "cruiser", **leaving), torpedo("Eel", "anti-matter-torpedo", **leaving)
    play = attacking(ship("Ajax", at=(1, 22)), *pieces, enemy())
    play.do("end")
    assert set(play.battle.craft) == {"Ajax", "Brig"}


@pytest.mark.rule("brikspace.table.distance")
@pytest.mark.parametrize(("x", "reaches"), [(34.25, True), (34.25 + HAIR, False)])
def test_range_is_from_base_to_base_and_includes_its_limit(x, reaches):
    assert attacking(LASER, enemy("Brig", "mothership", at=(x, 20))).can_shoot() == reaches


@pytest.mark.rule("brikspace.table.distance")
def test_overlapping_bases_are_no_distance_apart():
    assert Play(LASER, enemy(at=(20.5, 20))).battle.gap("Ajax", "Brig") == 0


@pytest.mark.rule("brikspace.table.arc")
@pytest.mark.parametrize(
    ("at", "bears"), [((20, 25), True), ((20 - HAIR, 25), False), ((20, 20), True)]
)
def test_only_the_targets_centre_counts_for_an_arc(at, bears):
    gunner = ship("Ajax", "frigate", ("medium laser", "180 front"))
    assert attacking(gunner, enemy("Brig", "mothership", at=at)).can_shoot() == bears


@pytest.mark.rule("brikspace.table.line-of-sight")
@pytest.mark.parametrize(
    ("rock", "seen"),
    [
        (Circle((25, 21), 1), True),
        (Circle((25, 21 - HAIR), 1), False),
        (Polygon(((24, 19), (26, 19), (25, 21))), False),
        (Circle((33, 20), 1), True),
    ],
)
def test_sight_is_blocked_by_the_inside_of_an_obstacle(rock, seen):
    assert attacking(LASER, enemy(at=(30, 20)), obstacles=[rock]).can_shoot() == seen


@pytest.mark.rule("brikspace.table.line-of-sight")
def test_live_craft_never_block_sight():
    between = ship("Ally", "mothership", at=(23, 20)), enemy("Cutter", "mothership", at=(27, 20))
    assert attacking(LASER, *between, enemy(at=(31, 20))).can_shoot(target="Brig")


@pytest.mark.rule("brikspace.table.open-information")
def test_everyone_sees_everything():
    play = Play(ship("Ajax", "cruiser", "heavy missile", hit_points=3, velocity=(1, 2)), enemy())
    own, enemys, spectators = (play.game.view(seat)["battlefield"] for seat in (0, 1, None))
    assert own == enemys == spectators
    seen = enemys["craft"]["Ajax"]
    assert (seen["hit_points"], seen["velocity"], seen["parts"][0]["ammo"]) == (3, [1, 2], 8)


@pytest.mark.rule("brikspace.table.dice")
def test_no_roll_is_an_automatic_hit_or_miss():
    play = attacking(
        ship("Ajax", "frigate", "heavy laser"), torpedo("Eel", seat=1, at=off(5)), enemy()
    )
    play.shoot(6)
    assert "Eel" in play
    play = attacking(ship("Ajax", "frigate", "heavy laser"), enemy("Brig", "mothership", at=off(5)))
    play.shoot(1, 6, 6)
    assert play.lost("Brig") == 1
    assert {
        side for move in play.game.record.moves for roll in move.rolls for side in roll.dice
    } == {6}
