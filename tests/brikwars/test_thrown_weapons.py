"""The weapons of Table 2.6 (§ 2.2.6). A throw rolls for range, then to hit, then for damage."""

import pytest

from tests.brikwars.kit import (
    END,
    asked,
    attack,
    battle,
    box,
    facts,
    fig,
    move,
    order,
    play,
    profile,
    refusal,
    script,
    state,
    unit,
    unrolled,
    wall,
)
from wartable.games.brikwars.armory import armory

THROWN, ENTANGLE = "brikwars.weapon.thrown", "brikwars.weapon.entangle"
CHAKRAM, DISK = "brikwars.weapon.chakram", "brikwars.weapon.energy-disk"
NEAR_MISSES = {"brikwars.ranged.near-miss": True}
SPARE = fig(47, 35)
CATCH, DROP = {"action": "catch"}, {"action": "drop"}
SCREEN = wall((8, 2.5), (8, 8.5), armor="")


def busy(x, y=5):
    """With no hand free to catch with."""
    return fig(x, y, "knife", "knife")


def armed(gear, *blue, dice=(), **more):
    return battle([fig(5, 5, gear), fig(1, 35)], [*blue, SPARE], dice=dice, tl=6, **more)


def thrown(gear, *blue, **more):
    return play(armed(gear, *blue, **more), attack("A1", gear, "B1"))


def kinds(game):
    return [item.kind for item in unit(game, "A1").gear]


def loose(game, name):
    return [n for n, each in game.battlefield.things.items() if each.name == name and each.tangible]


def bounce(target):
    return {"action": "bounce", "target": target}


@pytest.mark.rule("brikwars.weapon.thrown", "brikwars.weapon.erratum-sling")
@pytest.mark.parametrize(
    ("key", "tl", "cp", "reach", "ur", "damage"),
    [
        ("rocks", 0, 0, 11, 2, "1d6−3"),
        ("sling", 4, 1, 10, 3, "1d6"),
        ("bolo", 1, 1, 11, 2, "1d6"),
        ("net", 1, 2, 11, 2, "2d6"),
        ("boomerang", 1, 1, 11, 2, "1d6−1"),
        ("shuriken", 2, 1, 11, 2, "1d6−1"),
        ("chakram", 2, 3, 22, 2, "1d6"),
        ("energy-disk", 6, 8, 33, 2, "2d6"),
    ],
)
def test_the_rows_of_the_table(key, tl, cp, reach, ur, damage):
    game = armed(key)
    gear, mode = armory(game.battlefield.rules)[key], profile(game, "A1").salvos[key].modes[0]
    assert (gear.tl, gear.cp, gear.hands, gear.mp) == (tl, cp, 1, 0)
    assert (mode.reach, mode.ur, str(gear.parts[0].rating)) == (reach, ur, damage)


@pytest.mark.rule("brikwars.weapon.thrown")
@pytest.mark.parametrize(("key", "reach"), [("chakram", 12), ("energy-disk", 18)])
def test_it_is_the_rolled_range_that_is_multiplied(key, reach):
    def short(gap):
        return facts(armed(key, busy(6 + gap)), attack("A1", key, "B1")).get("Falls short")

    assert short(reach) is None
    assert short(reach + 0.1).chance == pytest.approx(1 / 6)


@pytest.mark.rule("brikwars.weapon.thrown")
def test_rocks_stun_and_never_run_out_and_nor_does_a_sling():
    rocks, sling = thrown("rocks", busy(9), dice=(1, 2, 6)), thrown("sling", busy(9), dice=(3, 6))
    assert (state(rocks, "B1"), kinds(rocks), rocks.battlefield.things) == (
        "stunned",
        ["rocks"],
        {},
    )
    assert (state(sling, "B1"), kinds(sling)) == ("dead", ["sling"])


@pytest.mark.rule("brikwars.weapon.entangle")
@pytest.mark.parametrize(
    ("key", "dice", "caught"),
    [("bolo", (4, 3), True), ("bolo", (4, 4), False), ("net", (2, 3, 4), True)],
)
def test_a_snare_must_beat_its_targets_skill(key, dice, caught):
    game = thrown(key, busy(9), dice=(1, 2, *dice))
    assert (state(game, "B1"), unrolled(game)) == ("fine", [])
    assert unit(game, "B1").posture == ("prone" if caught else "standing")
    assert bool(loose(game, key.title())) is not caught


@pytest.mark.rule("brikwars.weapon.entangle")
def test_the_preview_gives_the_chance_to_entangle():
    preview = facts(armed("bolo", busy(9)), attack("A1", "bolo", "B1"))
    assert preview["Entangle"].chance == pytest.approx(15 / 36)
    assert "Damage" not in preview


@pytest.mark.rule("brikwars.weapon.entangle")
def test_an_entangled_unit_can_only_struggle_at_the_start_of_its_turns():
    game = play(script(thrown("bolo", busy(6.5), dice=(1, 2, 4, 3)), 5, 2), END)
    assert refusal(game, move("B1", 9, 5)) == ENTANGLE
    assert refusal(game, attack("B1", "knife", "A1")) == ENTANGLE
    assert not profile(game, "B1").modes
    play(script(game, 3, 3), END, END, move("B1", 9, 5))
    assert loose(game, "Bolo")


@pytest.mark.rule("brikwars.weapon.entangle")
def test_a_friends_blade_cuts_it_free_for_an_inch():
    blue = busy(9), busy(10, 5.5), fig(9, 4, "club", "club", "knife")
    game = play(thrown("bolo", *blue, dice=(1, 2, 4, 3, 5, 2)), END)
    assert refusal(game, order("B3", "cut-free", friend="B1")) == ENTANGLE
    play(game, order("B2", "cut-free", friend="B1"))
    assert (game.battlefield.move_left("B2"), unit(game, "B1").marks) == (4, ())


@pytest.mark.rule("brikwars.weapon.entangle")
def test_an_axe_cuts_as_well_as_a_blade():
    game = thrown("bolo", busy(9), fig(10, 5.5, "hatchet"), dice=(1, 2, 4, 3, 5, 2))
    assert unit(play(game, END, order("B2", "cut-free", friend="B1")), "B1").marks == ()


@pytest.mark.rule("brikwars.weapon.entangle")
def test_a_net_catches_only_creatures():
    game = armed("net", objects=[{"at": [9, 5], "kind": "crate"}], dice=(1, 3))
    play(game, attack("A1", "net", "o1"))
    assert loose(game, "Net")
    assert not game.battlefield.things["o1"].marks


@pytest.mark.rule("brikwars.weapon.boomerang", "brikwars.weapon.thrown")
def test_a_boomerang_that_hits_stuns_and_drops():
    game = thrown("boomerang", busy(9), dice=(1, 2, 6))
    assert (state(game, "B1"), kinds(game)) == ("stunned", [])
    assert game.battlefield.touching(loose(game, "Boomerang")[0], "B1")


@pytest.mark.rule("brikwars.weapon.boomerang")
@pytest.mark.parametrize("dice", [(6, 1), (1,)])
def test_a_boomerang_comes_back_from_a_miss_or_a_short_throw(dice):
    game = thrown("boomerang", busy(14), dice=dice, rules=NEAR_MISSES)
    assert (asked(game), game.battlefield.things) == ((0, "orders"), {})
    assert [(item.kind, item.held) for item in unit(game, "A1").gear] == [("boomerang", True)]


@pytest.mark.rule("brikwars.weapon.shuriken")
def test_shuriken_come_in_threes_and_two_fly_from_the_belt_in_a_turn():
    game = armed("shuriken", busy(9), dice=(1, 1, 2, 3, 4))
    assert (unit(game, "A1").cp, kinds(game), profile(game, "A1").held) == (6, ["shuriken"] * 3, ())
    play(game, attack("A1", "two-shuriken", "B1"))
    assert (kinds(game), len(loose(game, "Shuriken")), unrolled(game)) == (["shuriken"], 2, [])
    assert "two-shuriken" not in profile(game, "A1").salvos


@pytest.mark.rule("brikwars.weapon.chakram")
def test_a_chakram_bounces_at_a_further_penalty_each_time():
    game = thrown("chakram", busy(9), busy(9, 8), busy(12, 8), dice=(6, 2, 2))
    assert asked(game) == (0, "bounce")
    assert refusal(game, bounce("B1")) == CHAKRAM
    assert facts(game, bounce("B2"))["Hit"].chance == pytest.approx(4 / 6)
    play(script(game, 3, 6), bounce("B2"))
    assert state(game, "B2") == "dead"
    assert facts(game, bounce("B3"))["Hit"].chance == pytest.approx(3 / 6)
    play(script(game, 3), bounce("B3"))
    assert (asked(game), kinds(game)) == ((0, "orders"), [])
    assert game.battlefield.touching(loose(game, "Chakram")[0], "B3")


@pytest.mark.rule("brikwars.weapon.chakram")
@pytest.mark.parametrize(("damage", "chance"), [(6, 5 / 6), (2, 4 / 6)])
def test_it_passes_straight_through_what_it_destroys(damage, chance):
    game = thrown("chakram", busy(9), busy(12), dice=(6, 2, damage))
    assert facts(game, bounce("B2"))["Hit"].chance == pytest.approx(chance)


@pytest.mark.rule("brikwars.weapon.chakram")
def test_its_whole_path_must_be_in_range_including_the_way_home():
    near = thrown("chakram", busy(12), busy(19.1), busy(12, 8), dice=(1, 2, 2))
    assert refusal(near, bounce("B2")) == CHAKRAM
    assert kinds(play(near, CATCH)) == ["chakram"]
    far = thrown("chakram", busy(12.1), busy(14), dice=(1, 2, 2))
    assert refusal(far, CATCH) == CHAKRAM
    assert loose(play(far, DROP), "Chakram")


@pytest.mark.rule("brikwars.weapon.chakram")
def test_each_leg_needs_a_clear_line_but_may_go_round_a_corner():
    blue = busy(10), busy(9, 12), busy(3, 9)
    game = armed("chakram", *blue, walls=[SCREEN], dice=(6, 2, 2))
    assert refusal(game, attack("A1", "chakram", "B1")) == CHAKRAM
    play(game, attack("A1", "chakram", "B2"))
    assert facts(game, bounce("B1"))["Hit"].chance == pytest.approx(4 / 6)
    play(script(game, 3, 2), bounce("B1"))
    assert refusal(game, bounce("B3")) == CHAKRAM


@pytest.mark.rule("brikwars.weapon.energy-disk")
def test_an_energy_disk_curves_round_cover_with_no_penalty():
    game = armed("energy-disk", busy(10), busy(3, 5), walls=[SCREEN], dice=(1, 2, 3, 3))
    assert facts(game, attack("A1", "energy-disk", "B1"))["Hit"].chance == pytest.approx(5 / 6)
    play(game, attack("A1", "energy-disk", "B1"))
    assert state(game, "B1") == "dead"
    assert facts(game, bounce("B2"))["Hit"].chance == pytest.approx(4 / 6)


def tower(half_width, brix):
    """2" thick, and midway between 5 and 15 on the line of the throw."""
    return [box(9, 15 - half_width, 11, 15 + half_width, height=brix)]


def disk_past(terrain, dice):
    red = [fig(5, 15, "energy disk"), fig(1, 35)]
    return battle(red, [busy(15, 15), SPARE], terrain=terrain, dice=dice, tl=6)


@pytest.mark.rule("brikwars.weapon.energy-disk")
@pytest.mark.parametrize("terrain", [tower(3, 40), tower(14, 12)], ids=["round", "over"])
def test_an_energy_disks_range_is_spent_along_its_curve(terrain):
    # 3" aside, or 3" above their heads: 5 + 2 + 5 between centres, so 11" in place of 9".
    game = disk_past(terrain, dice=(3, 2, 1, 2))
    play(game, attack("A1", "energy-disk", "B1"))
    assert 'has 13" of range left' in game.decision.prompt


@pytest.mark.rule("brikwars.weapon.energy-disk")
def test_a_long_way_round_makes_an_energy_disk_fall_short_or_is_refused():
    # 9.6" aside: 10.4 + 2 + 10.4 - 1 is 21.8", beyond the 18" and 21" of a 1 and a 2.
    game = disk_past(tower(9.6, 40), dice=(2,))
    throw = attack("A1", "energy-disk", "B1")
    assert facts(game, throw)["Falls short"].chance == pytest.approx(2 / 6)
    assert (state(play(game, throw), "B1"), unrolled(game)) == ("fine", [])
    assert refusal(disk_past([box(7, 0, 13, 36, height=60)], dice=()), throw) == DISK


@pytest.mark.rule("brikwars.weapon.energy-disk")
def test_the_way_home_curves_too():
    # Of 21", 11" are spent, and 10" would have been enough for a straight line back.
    game = play(disk_past(tower(3, 40), dice=(2, 2, 1, 2)), attack("A1", "energy-disk", "B1"))
    assert refusal(game, CATCH) == DISK


@pytest.mark.rule("brikwars.weapon.energy-disk")
def test_an_energy_disk_returns_from_a_miss_with_no_range_left():
    game = thrown("energy-disk", busy(24), dice=(1, 1), rules=NEAR_MISSES)
    assert (asked(game), kinds(game)) == ((0, "orders"), ["energy-disk"])
