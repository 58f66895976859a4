"""Firing missiles, and the book's table of them."""

import pytest

from tests.brikspace.kit import HAIR, WRECKS, Play, attacking, enemy, hulk, off, ship, unit, wreck
from wartable.tabletop import Circle

ALLY = ship("Ally", at=(5, 5))


def launcher(*gear, **state):
    return ship("Ajax", "frigate", *(gear or ["heavy missile"]), **state)


def locked(*pieces, **keywords):
    """Ajax has declared a missile on Brig."""
    play = attacking(*pieces, **keywords)
    play.do("fire", ship="Ajax", weapon=0, target="Brig", aim="lock")
    return play


@pytest.mark.rule(
    "brikspace.missile.anti-fighter-missile",
    "brikspace.missile.light-missile",
    "brikspace.missile.frag-missile",
    "brikspace.missile.heavy-missile",
    "brikspace.missile.nuclear-missile",
)
@pytest.mark.parametrize(
    ("missile", "reach", "accuracy", "damage", "blast", "ammo"),
    [  # Damage is a number of dice and a bonus. Ammunition is a frigate's and a battleship's.
        ("anti-fighter missile", 14, 10, (1, 1), 0, [10, 26]),
        ("light missile", 24, 10, (2, -1), 0, [8, 24]),
        ("frag missile", 18, 7, (2, -1), 2, [4, 12]),
        ("heavy missile", 18, 7, (2, 2), 0, [4, 12]),
        ("nuclear missile", 18, 6, (3, 0), 3, [2, 6]),
    ],
)
def test_the_missiles(missile, reach, accuracy, damage, blast, ammo):
    play = Play(launcher(missile), enemy("Brig", "battleship", missile))
    assert [play[name].parts[0].ammo for name in ("Ajax", "Brig")] == ammo
    for target in (hulk(at=off(reach + HAIR)), hulk(at=off(reach), silhouette=accuracy + 1)):
        assert not attacking(launcher(missile), target).can("fire", aim="lock")
    at = off(reach)
    near, clear = (
        hulk("Near", at=off(blast, 90, start=at)),
        hulk("Clear", at=off(blast + HAIR, 270, start=at)),
    )
    play = locked(launcher(missile), hulk(at=at, silhouette=accuracy), near, clear)
    play.do("coast", dice=(4,) * damage[0] * (2 if blast else 1))
    lost = 4 * damage[0] + damage[1]
    assert play.lost("Brig", "Near", "Clear") == (lost, lost if blast else 0, 0)


@pytest.mark.rule("brikspace.missile.anti-fighter-missile")
def test_a_fighter_carries_two():
    assert Play(ship("Dart", "fighter", "anti-fighter missile"), enemy())["Dart"].parts[0].ammo == 2


@pytest.mark.rule("brikspace.missile-use.arc")
@pytest.mark.parametrize(
    ("way", "middle"), [("front", 10), ("right", 100), ("rear", 190), ("left", 280)]
)
def test_a_launcher_covers_45_either_side(way, middle):
    turns = {"A": 45, "B": -45, "C": 45 + HAIR, "D": -45 - HAIR}
    targets = (enemy(name, at=off(9, middle + turn)) for name, turn in turns.items())
    play = attacking(launcher(("heavy missile", way), facing=10), *targets)
    assert [name for name in turns if play.can("fire", target=name, aim="lock")] == ["A", "B"]


@pytest.mark.rule("brikspace.missile-use.declare")
def test_declaring_marks_a_target_in_sight_once_a_launcher():
    pieces = launcher("heavy missile", "light missile"), hulk(at=off(9))
    assert not attacking(*pieces, obstacles=[Circle((25, 20), 1)]).can("fire", weapon=0, aim="lock")
    play = locked(*pieces)
    assert ([each.attack.target for each in play.battle.missiles], play.lost("Brig")) == (
        ["Brig"],
        0,
    )
    assert [play.can("fire", weapon=n, aim="lock") for n in (0, 1)] == [False, True]


@pytest.mark.rule("brikspace.missile-use.lock")
def test_the_lock_is_tested_only_at_declaration():
    play = attacking(launcher("heavy missile", "mine"), enemy("Wasp", "fighter", at=off(5)))
    assert play.refusal("fire", ship="Ajax", weapon=0, aim="lock") == "brikspace.missile-use.lock"
    play = locked(launcher(), enemy("Brig", "frigate", "ecm", at=off(7)))
    play.do("coast")
    play.do("activate", dice=(2, 2))
    assert play.lost("Brig") == 1


@pytest.mark.rule("brikspace.missile-use.ammo")
def test_each_missile_is_spent_at_once_until_the_launcher_is_empty():
    play = attacking(launcher("nuclear missile", "nuclear missile"), hulk(at=off(9)))
    for left in (1, 0):
        play.do("fire", weapon=0, aim="lock")
        assert [part.ammo for part in play["Ajax"].parts] == [left, 2]
        play.skip_to(0, "attack", dice=(1, 1, 1))
    assert play.refusal("fire", ship="Ajax", weapon=0, aim="lock") == "brikspace.design.ammo"


@pytest.mark.rule("brikspace.missile-use.resolve")
def test_a_target_still_in_the_arc_is_hit_beyond_range_and_out_of_sight():
    play = locked(launcher(), hulk(at=(30, 20), velocity=(30, 20)), obstacles=[Circle((30, 25), 1)])
    play.do("coast", dice=(1, 2))
    assert play.lost("Brig") == 5


@pytest.mark.rule("brikspace.missile-use.evade", "brikspace.missile-use.ammo")
def test_a_missile_is_evaded_by_leaving_the_arc():
    play = locked(launcher(), enemy(at=(27.99, 20)))
    assert play.preview("move", facing=0, engines="on")["Heavy missile"].warning
    assert not play.preview("move", facing=90, engines="on")["Heavy missile"].warning
    play.do("move", facing=90, engines="on")
    assert (play.battle.missiles, play.lost("Brig"), play["Ajax"].parts[0].ammo) == ((), 0, 3)


@pytest.mark.rule("brikspace.missile-use.launcher-gone")
@pytest.mark.parametrize(
    ("weapon", "aim", "dice", "lost"),
    [
        ("plasma cannon", 0, (6, 6), 0),
        ("plasma cannon", "hull", (6, 6), 0),
        ("emp", "hull", (6, 1, 1), 4),
    ],
)
def test_a_missile_is_lost_with_its_launcher_or_ship_but_not_if_they_are_disabled(
    weapon, aim, dice, lost
):
    play = locked(launcher(hit_points=1), ALLY, hulk("Brig", weapon, at=off(5)), options=WRECKS)
    play.skip_to(1, "attack")
    play.shoot(6, 6, *dice, aim=aim)
    assert (play.battle.missiles, play.lost("Brig")) == ((), lost)


@pytest.mark.rule("brikspace.missile-use.launcher-gone")
def test_a_missile_is_lost_if_its_ship_is_captured_but_not_if_the_launcher_is_seized():
    play = locked(launcher(parties=[1]), ALLY, hulk(at=off(9)))
    play.do("coast", dice=(5, 1, 1))
    assert (play["Ajax"].parts[0].seized, play.lost("Brig")) == (True, 4)

    play = attacking(launcher(parties=[1]), ALLY, hulk(at=off(9)))
    play.do("end")
    play.do("coast", dice=(6,))
    play.do("coast")
    play.do("fire", aim="lock")
    play.do("coast")
    assert (play["Ajax"].controller, play.battle.missiles, play.lost("Brig")) == (1, (), 0)


@pytest.mark.rule("brikspace.missile-use.target-gone")
def test_a_missile_is_lost_when_its_target_docks_or_leaves():
    carrier = hulk("Aerie", "landing bay", at=off(11), carries=[unit("Spare", "fighter")])
    play = locked(launcher("light missile"), enemy("Brig", "fighter", at=off(9)), carrier)
    play.do("coast")
    play.do("dock", craft=["Brig"])
    assert (play.battle.missiles, play.lost("Aerie")) == ((), 0)
    play = locked(launcher(), enemy(at=off(9), velocity=(60, 0)), hulk("Cutter", at=off(9, 20)))
    play.do("coast")
    assert (play.battle.missiles, play.lost("Cutter")) == ((), 0)


@pytest.mark.rule("brikspace.missile-use.target-gone")
def test_a_missile_still_strikes_a_new_wreck_or_a_prize():
    ajax = launcher("heavy missile", "gauss cannon")
    play = locked(ajax, enemy(at=off(9), hit_points=1), enemy("Cutter"), options=WRECKS)
    play.shoot(6, 6, 6)
    play.do("coast", dice=(2, 2))
    assert "Brig" not in play

    play = attacking(launcher(), hulk(at=off(9), parties=[0]), enemy("Cutter"))
    play.do("fire", aim="lock", dice=(6,))
    play.do("coast", dice=(2, 2))
    assert (play["Brig"].controller, play.lost("Brig")) == (0, 6)


@pytest.mark.rule("brikspace.missile-use.snap-shot")
@pytest.mark.parametrize(
    ("missile", "third", "dice", "lost"),
    [
        ("anti-fighter missile", 14 / 3, (3,), 4),
        ("light missile", 8, (3, 3), 5),
        ("heavy missile", 6, (3, 3), 8),
    ],
)
def test_within_a_third_of_its_range_a_missile_may_strike_at_once(missile, third, dice, lost):
    assert not attacking(launcher(missile), hulk(at=off(third + HAIR))).can("fire", aim="snap")
    play = attacking(launcher(missile), hulk(at=off(third)))
    assert play.can("fire", aim="lock")
    play.do("fire", aim="snap", dice=dice)
    assert (play.lost("Brig"), play.battle.missiles, play.asked) == (lost, (), (1, "move"))


@pytest.mark.rule("brikspace.missile-use.snap-penalty")
def test_a_heavy_missile_can_lock_on_a_frigate_but_snap_only_at_something_bigger():
    play = attacking(launcher(), enemy(at=off(4)), wreck("Husk", "cruiser", at=off(4, 40)))
    assert [play.can("fire", target="Brig", aim=aim) for aim in ("lock", "snap")] == [True, False]
    assert play.can("fire", target="Husk", aim="snap")
