"""Guns, their settings and conversions, and archery (§ 2.2, 2.4.2)."""

import pytest

from tests.brikwars.kit import (
    END,
    attack,
    battle,
    facts,
    fig,
    move,
    order,
    play,
    profile,
    refusal,
    rolls,
    script,
    state,
    unrolled,
)
from wartable.engine import BadInput
from wartable.games.brikwars.armory import armory
from wartable.games.brikwars.combat.damage import effect
from wartable.games.brikwars.profiles import Profile
from wartable.games.brikwars.ranged.variants import STUNS_LIVING, STUNS_MACHINES, variant_fault

CONVERSIONS = {"brikwars.equipment.conversions.enabled": True}
TARGET = (fig(8, 5), fig(47, 35))
RULES = battle([fig(2, 2)]).battlefield.rules


def variants(rules, gear, tl):
    """The stun modes and conversions that an army of this TekLevel may buy for some gear."""
    kits = [(key, 1) for key in rules.equipment.conversions.kits]
    changes = (STUNS_LIVING, STUNS_MACHINES, *kits)
    return [change for change in changes if not variant_fault(rules, gear, tl, change)]


def bought(name, **spec):
    return {"name": name, "spec": {key.replace("_", "-"): value for key, value in spec.items()}}


def row(key):
    """TL, hands, CP, range, UR, bracketed UR, MP, damage and its kind."""
    gear = armory(RULES)[key]
    (part,) = gear.parts
    figures = gear.tl, gear.hands, gear.cp, gear.range, gear.ur, gear.auto, gear.mp
    return (*figures, str(part.rating), part.kind)


def mode(game, key):
    return profile(game, "A1").salvos[key].modes[0]


def shots(game):
    return {
        key for key, each in profile(game, "A1").salvos.items() if each.modes[0].delivery == "shot"
    }


@pytest.mark.rule("brikwars.weapon.pistols")
def test_table_2_1():
    assert {key: row(key) for key in RULES.weapon.pistols} == {
        "pirate-pistol": (3, 1, 3, 8, 4, 0, 0, "1d6", "normal"),
        "revolver": (4, 1, 3, 10, 3, 0, 0, "1d6", "normal"),
        "machine-pistol": (4, 1, 4, 10, 2, 6, 0, "1d6", "normal"),
        "gyro-pistol": (5, 1, 2, 12, 2, 5, 0, "1d6", "normal"),
        "impact-pistol": (5, 1, 3, 10, 3, 6, 0, "1d6+2", "normal"),
        "siege-pistol": (5, 1, 4, 15, 4, 0, 0, "1d10", "blast"),
    }


@pytest.mark.rule("brikwars.weapon.rifles")
def test_table_2_2():
    assert {key: row(key) for key in RULES.weapon.rifles} == {
        "pirate-rifle": (3, 2, 5, 12, 5, 0, 0, "1d6", "normal"),
        "shotgun": (4, 2, 5, 14, 3, 0, 0, "1d6+1", "normal"),
        "machine-gun": (4, 2, 6, 16, 2, 5, 0, "1d6", "normal"),
        "gyro-rifle": (5, 2, 5, 20, 3, 5, 0, "1d6+3", "normal"),
        "impact-rifle": (5, 2, 6, 18, 4, 6, 0, "2d6+2", "normal"),
        "siege-rifle": (5, 2, 8, 20, 5, 0, 1, "2d10", "blast"),
    }


@pytest.mark.rule("brikwars.weapon.death-guns")
def test_table_2_3():
    assert [row(key) for key in ("bazooka", "death-gun", "sniper-cannon")] == [
        (4, 2, 10, 16, 6, 0, 3, "1d10+3", "blast"),
        (6, 2, 10, 16, 5, 0, 2, "2d10", "blast"),
        (6, 2, 10, 20, 5, 0, 2, "3d6+4", "normal"),
    ]


@pytest.mark.rule("brikwars.ranged.automatic-fire")
def test_automatic_fire_is_three_shots_at_the_bracketed_ur_resolved_apart():
    # Two hits of 3 each would beat AV 5 together. The 4 would hit at the usual UR of 2.
    game = battle([fig(2, 5, "gyro-pistol")], TARGET, dice=(5, 3, 4, 5, 3))
    play(game, attack("A1", "gyro-pistol-auto", "B1"))
    labels = [label for label, _ in rolls(game)]
    assert labels == ["Attack Roll", "Damage Roll", "Attack Roll", "Attack Roll", "Damage Roll"]
    assert state(game, "B1") == "fine"
    assert refusal(game, attack("A1", "gyro-pistol", "B1")) == "brikwars.attack.allowance"


@pytest.mark.rule("brikwars.ranged.automatic-fire")
def test_a_burst_declared_as_cumulative_adds_its_hits():
    game = battle([fig(2, 5, "gyro-pistol")], TARGET, dice=(5, 4, 5, 3, 3))
    play(game, attack("A1", "gyro-pistol-auto-cumulative", "B1"))
    assert (state(game, "B1"), unrolled(game)) == ("dead", [])


@pytest.mark.rule("brikwars.ranged.automatic-fire")
def test_only_guns_with_a_bracketed_ur_fire_bursts():
    assert shots(battle([fig(2, 5, "revolver")])) == {"revolver"}
    game = battle([fig(2, 5, "impact-rifle")], TARGET)
    assert facts(game, attack("A1", "impact-rifle-auto", "B1"))["Hit"].chance == pytest.approx(
        1 - (5 / 6) ** 3
    )


@pytest.mark.rule("brikwars.weapon.stun-guns")
@pytest.mark.parametrize(
    ("key", "tl", "modes"),
    [
        ("revolver", 4, []),
        ("revolver", 5, [STUNS_LIVING]),
        ("revolver", 6, [STUNS_LIVING]),
        ("siege-pistol", 5, []),
        ("pirate-rifle", 3, []),
        ("pirate-rifle", 4, [STUNS_LIVING]),
        ("shotgun", 5, [STUNS_LIVING, STUNS_MACHINES]),
        ("siege-rifle", 5, []),
        ("death-gun", 6, []),
    ],
)
def test_the_armys_teklevel_decides_the_stun_modes_on_sale(key, tl, modes):
    assert variants(RULES, armory(RULES)[key], tl) == modes


@pytest.mark.rule("brikwars.weapon.stun-guns")
def test_a_stun_pistol_is_free_and_can_only_stun():
    game = battle([fig(2, 5, bought("revolver", stun="living"))], TARGET, dice=(3, 6))
    assert (shots(game), game.battlefield.units["A1"].cp) == ({"revolver-stun"}, 5 + 3)
    assert state(play(game, attack("A1", "revolver-stun", "B1")), "B1") == "stunned"


@pytest.mark.rule("brikwars.weapon.stun-guns")
@pytest.mark.parametrize(
    ("gun", "tl", "effects"),
    [
        (bought("shotgun", stun="living"), 4, ["stun", "none"]),
        (bought("shotgun", stun="machines"), 5, ["none", "stun"]),
        ("shotgun", 6, ["stun", "stun"]),
    ],
)
def test_whom_a_rifle_stuns(gun, tl, effects):
    game = battle([fig(2, 5, gun)], tl=tl)
    machine = Profile(RULES, (), (), None, 1, type="robot", living=False)
    (part,) = mode(game, "shotgun-stun").parts
    assert [effect(part, each) for each in (profile(game, "B1"), machine)] == effects


@pytest.mark.rule("brikwars.weapon.stun-guns")
def test_only_rifles_of_a_tl_6_army_switch_at_will():
    assert shots(battle([fig(2, 5, "shotgun")], tl=6)) == {"shotgun", "shotgun-stun"}
    assert "gyro-rifle-auto-stun" in shots(battle([fig(2, 5, "gyro-rifle")], tl=6))
    for gun, tl in (("shotgun", 5), ("siege-rifle", 6), ("revolver", 6)):
        assert shots(battle([fig(2, 5, gun)], tl=tl)) == {gun}


@pytest.mark.rule("brikwars.equipment.conversions")
@pytest.mark.rule("brikwars.equipment.erratum-hi-pro")
@pytest.mark.parametrize(
    ("kits", "figures"),
    [
        (["hi_pro_ammo"], (12, 20, 4, 6, "2d6+3")),
        (["shootfar"], (12, 25, 3, 5, "1d6+3")),
        (["stabilizer_gyro"], (12, 20, 2, 4, "1d6+3")),
        (["hi_pro_ammo", "shootfar", "stabilizer_gyro"], (16, 25, 3, 5, "2d6+3")),
    ],
)
def test_table_2_16_on_a_gyro_rifle(kits, figures):
    gun = bought("gyro-rifle", **dict.fromkeys(kits, True))
    game = battle([fig(2, 5, gun)], rules=CONVERSIONS)
    single, burst = mode(game, "gyro-rifle"), mode(game, "gyro-rifle-auto")
    cp = game.battlefield.units["A1"].cp
    assert (cp, single.reach, single.ur, burst.ur, str(single.parts[0].rating)) == figures


@pytest.mark.rule("brikwars.equipment.conversions")
def test_conversions_need_their_option_a_gun_and_the_teklevel():
    with pytest.raises(BadInput, match="conversions"):
        battle([fig(2, 5, bought("revolver", shootfar=True))])
    rules = battle([fig(2, 2)], rules=CONVERSIONS).battlefield.rules
    stock = armory(rules)
    fitted = {key for key, gear in stock.items() if ("shootfar", 1) in variants(rules, gear, 6)}
    assert fitted == {*rules.weapon.pistols, *rules.weapon.rifles, "death-gun", "sniper-cannon"}
    assert variants(rules, stock["pirate-pistol"], 3) == []


@pytest.mark.rule("brikwars.weapon.archery")
def test_table_2_5():
    assert row("bow") == (1, 2, 1, 5, 4, 0, 0, "1d6−1", "normal")
    assert row("crossbow") == (2, 1, 2, 8, 3, 0, 0, "1d6", "normal")
    quiver = armory(RULES)["quiver"]
    assert (quiver.tl, quiver.hands, quiver.cp, quiver.mp) == (1, 0, 1, 1)


@pytest.mark.rule("brikwars.weapon.archery")
def test_bows_need_a_quiver_and_never_reload():
    assert shots(battle([fig(2, 5, "bow")])) == shots(battle([fig(2, 5, "crossbow")])) == set()
    game = battle([fig(2, 5, "bow", "quiver")], TARGET, dice=(3, 4, 6))
    assert not mode(game, "bow").arcs
    play(game, attack("A1", "bow", "B1"), END, END, attack("A1", "bow", "B1"))
    assert state(game, "B1") == "dead"


@pytest.mark.rule("brikwars.weapon.crossbow")
def test_a_crossbow_takes_the_movement_phase_to_reload_and_may_then_fire():
    game = battle([fig(2, 5, "crossbow", "quiver")], TARGET, dice=(2,))
    play(game, attack("A1", "crossbow", "B1"), END, END)
    assert shots(game) == set()
    moved = play(game.copy(), move("A1", 2, 6))
    assert refusal(moved, order("A1", "reload")) == "brikwars.action.long"
    play(game, order("A1", "reload"))
    assert refusal(game, move("A1", 2, 6)) == "brikwars.action.long"
    assert state(play(script(game, 3, 6), attack("A1", "crossbow", "B1")), "B1") == "dead"


@pytest.mark.rule("brikwars.weapon.crossbow")
def test_a_crossbow_fires_with_one_hand_and_reloads_with_two():
    game = battle([fig(2, 5, "crossbow", "shield", "quiver")], TARGET, dice=(2,))
    play(game, attack("A1", "crossbow", "B1"), END, END)
    assert refusal(game, order("A1", "reload")) == "brikwars.weapon.crossbow"
