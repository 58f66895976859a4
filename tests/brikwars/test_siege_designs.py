"""What siege weapons cost, and what may be mounted where (§ 6.1, 6.3, 6.4)."""

import pytest

from tests.brikwars.kit import battle, fig
from wartable.engine import BadInput
from wartable.games.brikwars.armory import armory
from wartable.games.brikwars.profiles import gear_of
from wartable.games.brikwars.siege.fitting import Carrier, appraise, fitted, mountable_named

RULES = battle([fig(1, 1)]).battlefield.rules
ROOMY = Carrier("vehicle", tl=7, power=30, length=40)


def bought(name, **spec):
    item, faults = fitted(RULES, mountable_named(RULES, name), spec)
    assert not faults
    return item


def figures(name, **spec):
    return gear_of(RULES, bought(name, **spec))


def price(*items, on=ROOMY):
    return appraise(RULES, on, items).cp


def broken(*items, **carrier):
    return [fault.rule for fault in appraise(RULES, ROOMY._replace(**carrier), items).faults]


def columns(name):
    it = figures(name)
    assert it.parts[0].kind in ("blast", "concussion")
    return it.tl, it.cp, it.range, it.ur, it.mp, it.needs, it.row.size, str(it.parts[0].rating)


@pytest.mark.rule("brikwars.siege.guns-table")
def test_table_6_1():
    assert [columns(f"mk{mk} laser") for mk in range(1, 6)] == [
        (5, 15, 20, 2, 1, 2, 4, "1d10+4"),
        (5, 20, 20, 3, 1, 4, 6, "2d10+4"),
        (5, 25, 20, 4, 1, 8, 10, "3d10+4"),
        (6, 30, 20, 6, 2, 12, 16, "3d10+10"),
        (6, 45, 25, 8, 3, 15, 20, "4d10+10"),
    ]
    assert [columns(f"mk{mk} mortar") for mk in range(1, 6)] == [
        (3, 20, 20, 5, 2, 2, 6, "1d20"),
        (4, 24, 24, 6, 3, 4, 12, "1d20+2d6"),
        (4, 28, 28, 7, 4, 6, 18, "2d20"),
        (5, 32, 32, 8, 5, 8, 24, "2d20+2d6"),
        (6, 40, 40, 9, 6, 12, 30, "3d20+2d6"),
    ]


@pytest.mark.rule("brikwars.siege.explosives-table")
def test_table_6_2():
    assert columns("cannonball") == (3, 3, 16, 6, 3, 0, 1, "1d10+3")
    assert [columns(f"mk{mk} bomb") for mk in range(1, 7)] == [
        (4, 4, 0, 3, 0, 1, 1, "1d10+3"),
        (4, 8, 0, 3, 1, 1, 2, "1d10+6"),
        (4, 12, 0, 3, 2, 1, 3, "2d10+3"),
        (4, 16, 0, 3, 3, 2, 6, "3d10"),
        (4, 20, 0, 4, 4, 4, 10, "4d10"),
        (4, 24, 0, 5, 5, 8, 16, "5d10"),
    ]
    assert [columns(f"mk{mk} missile") for mk in range(1, 7)] == [
        (4, 6, 20, 6, 0, 2, 1, "1d10+3"),
        (4, 10, 22, 6, 1, 4, 2, "1d10+6"),
        (4, 14, 24, 7, 2, 6, 3, "2d10+3"),
        (4, 18, 26, 7, 3, 8, 6, "3d10"),
        (4, 24, 28, 8, 4, 12, 10, "4d10"),
        (4, 32, 30, 8, 5, 16, 16, "5d10"),
    ]
    assert price(*[bought("MkI Missile")] * 16) == price(*[bought("MkVI Missile")] * 3) == 96


@pytest.mark.rule("brikwars.siege.explosives-mismatch")
def test_mounted_and_carried_explosives_each_keep_their_own_table():
    carried = [armory(RULES)[f"mk{mk}-missile"] for mk in (1, 2, 3)]
    mounted = [figures(f"mk{mk}-missile") for mk in (1, 2, 3)]
    assert (carried[0].tl, carried[1].ur, carried[2].ur) == (3, 7, 8)
    assert (mounted[0].tl, mounted[1].ur, mounted[2].ur) == (4, 6, 7)


@pytest.mark.rule("brikwars.siege.driver-table")
def test_table_6_3():
    names = [f"mk{mk} mass driver" for mk in range(1, 6)]
    assert [(*columns(name), figures(name).row.load) for name in names] == [
        (3, 40, 20, 7, 12, 5, 10, "1d10", 1),
        (3, 50, 30, 8, 16, 10, 15, "1d10+3", 2),
        (4, 60, 40, 10, 20, 15, 20, "2d10", 4),
        (5, 70, 50, 12, 24, 20, 30, "2d10+3", 8),
        (6, 80, 60, 16, 30, 30, 40, "3d10", 12),
    ]
    assert broken(bought(names[0])) == []
    assert broken(bought(names[0]), medium=False) == ["brikwars.siege.driver-table"]


@pytest.mark.rule("brikwars.siege.mounting-cost")
def test_only_a_troop_weapon_pays_for_its_mounting():
    assert price(bought("MkI Mortar")) == 20
    assert price(bought("gyro rifle")) == armory(RULES)["gyro-rifle"].cp + 1
    sniper = bought("Sniper Cannon")
    assert price(sniper) == 10 + 1 + 2
    assert appraise(RULES, ROOMY, [sniper]).mp == 2
    assert broken(sniper, power=0, length=1) == []


@pytest.mark.rule("brikwars.siege.cannonball")
def test_a_cannonball_needs_a_cannon_and_each_weighs_three_inches():
    cannon, ball = bought("cannon"), bought("cannonball")
    assert broken(ball) == ["brikwars.siege.cannonball"]
    found = appraise(RULES, ROOMY, [cannon, ball, ball])
    assert (found.cp, found.mp, found.faults) == (10 + 1 + 3 + 2 * 3, 9, ())


@pytest.mark.rule("brikwars.siege.power")
@pytest.mark.rule("brikwars.equipment.power-pack")
def test_power_packs_make_up_what_a_mount_lacks():
    assert broken(bought("mk3 laser"), bought("mk3 laser"), power=8) == []
    assert broken(bought("mk3 laser", packs=1), power=4) == ["brikwars.siege.power"]
    found = appraise(RULES, ROOMY._replace(power=4), [bought("mk3 laser", packs=2)])
    assert (found.cp, found.mp, found.faults) == (25 + 2 * 2, 1 + 2, ())
    assert broken(bought("mk1 mortar", packs=1), tl=3) == ["brikwars.setup.teklevel"]


@pytest.mark.rule("brikwars.siege.turret")
def test_turrets_and_hinges_are_paid_for_once_a_group():
    assert price(bought("mk1 laser", turret=True)) == price(bought("mk1 laser", hinge=True)) == 20
    both = bought("mk1 laser", turret=True, hinge=True)
    assert (price(both), price(both, both)) == (15 + 8, 2 * (15 + 8))
    assert price(*[bought("mk1 laser", turret=True, hinge=True, group=1)] * 2) == 2 * 15 + 8
    lobbers = [bought(name, turret=True, group=2) for name in ("mk1 mortar", "mk1 missile")]
    assert all(item.mount.hinge for item in lobbers)
    assert price(*lobbers) == 20 + 6 + 5
    assert price(*lobbers, bought("mk1 laser", hinge=True, group=2)) == 20 + 6 + 15 + 8


@pytest.mark.rule("brikwars.siege.conversion")
def test_table_6_4():
    small, big = armory(RULES)["battleaxe"], figures("siege battleaxe", scale=3)
    assert (big.tl, big.cp, big.ur) == (small.tl + 2, small.cp * 3, small.ur + 3)
    assert (big.needs, big.hands, big.range) == (3, small.hands, 3)
    assert (big.parts[0].rating, big.parts[0].times) == (small.parts[0].rating, 3)
    assert figures("knife", scale=4).mp == 1
    assert figures("iron lance", scale=4).mp == 4 * armory(RULES)["iron-lance"].mp > 1
    assert figures("knife", scale=4, length=6).range == 6


@pytest.mark.rule("brikwars.siege.melee-mount")
def test_a_siege_blade_is_free_only_in_a_hand():
    blade, bare = bought("katana", scale=2), 2 * armory(RULES)["katana"].cp
    assert price(blade, on=ROOMY._replace(kind="hand")) == bare
    assert price(blade) == price(blade, on=ROOMY._replace(kind="limb")) == bare + 4
    assert price(bought("katana", scale=2, turret=True, hinge=True)) == bare + 4 + 8


@pytest.mark.rule("brikwars.siege.armor")
def test_the_books_bulldozer_blade():
    blade = figures("big shield", scale=4)
    assert (blade.tl, blade.mp, blade.needs, price(bought("big shield", scale=4))) == (4, 1, 4, 8)


@pytest.mark.rule("brikwars.siege.equipment-table")
def test_table_6_5_and_its_examples():
    def line(name, units):
        it = figures(name, units=units)
        return it.tl, it.cp, it.mp, it.needs, it.range

    assert line("scanner", 5) == (5, 10, 5, 5, 25)
    assert line("vehicle cloak", 3) == (6, 9, 3, 6, 0)
    assert line("base cloak", 12) == (6, 120, 0, 24, 12)
    assert broken(bought("scanner", units=5), area=20) == []
    assert broken(bought("scanner", units=5), area=19) == ["brikwars.siege.equipment-table"]
    assert broken(bought("base cloak", units=12), kind="base", area=48) == []


@pytest.mark.rule("brikwars.siege.cloak")
def test_a_cloak_must_suit_what_it_hides():
    assert broken(bought("vehicle cloak", units=3), mass=3) == []
    assert broken(bought("vehicle cloak", units=3), mass=4) == ["brikwars.siege.cloak"]
    assert broken(bought("base cloak")) == ["brikwars.siege.cloak"]


def test_every_broken_rule_is_listed():
    assert broken(bought("mk5 laser"), tl=4, power=14, length=14, powered=False) == [
        "brikwars.setup.teklevel",
        "brikwars.siege.power",
        "brikwars.vehicle.weapon-length",
        "brikwars.vehicle.unpowered",
    ]


def test_a_setting_is_checked():
    laser = mountable_named(RULES, "MKI LASER")
    item, faults = fitted(RULES, laser, {"packs": 9999})
    assert not item.changes
    assert "from 0 to 20, not 9999" in faults[0].reason
    with pytest.raises(BadInput, match="scale"):
        fitted(RULES, laser, {"scale": 2})
