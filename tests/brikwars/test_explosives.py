"""Explosives, timed charges and missiles (§ 2.2.3, 2.2.4). A Trooper has Armor 5 and Skill 1d6."""

import pytest

from tests.brikwars.kit import (
    END,
    at,
    attack,
    battle,
    facts,
    fig,
    move,
    order,
    play,
    refusal,
    rolls,
    state,
    unrolled,
    wall,
)
from tests.brikwars.pyro import FIREPROOF, blow_up, gear, level, next_round, patches, run, thrown
from wartable.games.brikwars.armory import armory
from wartable.games.brikwars.combat.casualties import Destroy

SPARE = fig(40, 30)
HANDS_FULL = ("knife", "knife")
"""So that it is not asked whether it will catch."""
MKS = {
    "mk1": (3, 4, 6, 20, 6, 0, "1d10+3"),
    "mk2": (4, 8, 10, 22, 7, 1, "1d10+6"),
    "mk3": (4, 12, 14, 24, 8, 2, "2d10+3"),
}


def figures(key):
    it = armory(battle([SPARE]).battlefield.rules)[key]
    return it.tl, it.hands, it.cp, it.range, it.ur, it.mp, str(it.parts[0].rating)


def set_charge(target, timer, unit="A1"):
    return order(unit, "set-charge", charge="mk1-charge", target=target, timer=timer)


@pytest.mark.rule("brikwars.weapon.explosives")
@pytest.mark.parametrize("mk", MKS)
def test_table_2_4(mk):
    tl, cp, missile_cp, reach, missile_ur, mp, damage = MKS[mk]
    for form in ("grenade", "bomb", "charge"):
        assert figures(f"{mk}-{form}") == (tl, 1, cp, 0, 3, mp, damage)
    assert figures(f"{mk}-missile") == (tl, 1, missile_cp, reach, missile_ur, mp, damage)
    assert figures("cannonball") == (3, 2, 3, 16, 6, 3, "1d10+3")


@pytest.mark.rule("brikwars.weapon.explosives")
def test_a_grenade_is_used_once():
    game = battle([fig(5, 10, "mk1-grenade")], [fig(10, 10, *HANDS_FULL)], dice=(3, 3, 2))
    play(game, attack("A1", "mk1-grenade", "B1"))
    assert (gear(game, "A1"), patches(game, "item"), unrolled(game)) == ([], [], [])
    assert at(game, "B1") == (11, 10)


@pytest.mark.rule("brikwars.weapon.explosives")
@pytest.mark.parametrize("form", ["bomb", "charge", "missile"])
def test_only_a_grenade_explodes_when_thrown(form):
    modes = battle([fig(5, 10, f"mk1-{form}")]).battlefield.profile("A1").modes
    throws = [mode for mode in modes if mode.delivery == "throw"]
    assert {part.kind for mode in throws for part in mode.parts} <= {"normal", "stun"}


@pytest.mark.rule("brikwars.weapon.explosives")
@pytest.mark.parametrize(("near_miss", "blasts"), [(False, 2 + 3 * 4 / 6), (True, 5)])
def test_a_grenades_odds_count_short_throws_and_near_misses(near_miss, blasts):
    """Over 9", ranges of 7" and 8" land within 2" and 6" does not. A miss strays 2" at most.

    9" to 11" hit on 3 or more. 1d10+3 beats 5 on 3 or more.
    """
    rules = {"brikwars.ranged.near-miss": near_miss}
    game = battle([fig(5, 10, "mk1-grenade")], [fig(15, 10, *HANDS_FULL)], rules=rules)
    kill = facts(game, attack("A1", "mk1-grenade", "B1"))["Kill"]
    assert kill.chance == pytest.approx(blasts / 6 * 0.8)


@pytest.mark.rule("brikwars.blast.ignition")
def test_a_cannonball_lights_nothing():
    red = [fig(2, 10, "cannon", "cannonball"), SPARE]
    game = battle(red, [fig(15, 10)], dice=(6, 9), rules=FIREPROOF)
    play(game, attack("A1", "cannonball-launched", "B1"))
    assert (level(game, "B1"), at(game, "B1")) == (0, (16, 10))


@pytest.mark.rule("brikwars.weapon.timed-charge")
def test_setting_a_charge_takes_the_whole_move_but_not_the_attack():
    red = [fig(5, 10, "mk1-charge", "revolver"), fig(5, 15, "mk1-charge")]
    game = battle(red, [fig(12, 10)], dice=(2,))
    play(game, set_charge("ground", 5), move("A2", 6, 15))
    assert refusal(game, move("A1", 6, 10)) == "brikwars.action.long"
    assert refusal(game, set_charge("ground", 5, "A2")) == "brikwars.action.long"
    assert refusal(game, set_charge("ground", -1, "A2"))
    assert gear(play(game, attack("A1", "revolver", "B1")), "A1") == ["revolver"]


@pytest.mark.rule("brikwars.weapon.timed-charge")
@pytest.mark.parametrize(("timer", "endings"), [(0, 0), (1, 1), (2, 3), (3, 5)])
def test_the_timer_drops_at_the_end_of_each_of_the_setters_turns(timer, endings):
    game = play(battle([fig(5, 10, "mk1-charge"), SPARE], dice=(5,)), set_charge("ground", timer))
    for _ in range(endings):
        assert state(game, "A1") == "fine"
        play(game, END)
    assert (state(game, "A1"), patches(game, "charge")) == ("dead", [])


@pytest.mark.rule("brikwars.weapon.timed-charge")
def test_a_charge_breaches_a_wall_from_the_setters_side():
    game = battle([fig(9, 10, "mk1-charge")], dice=(7, 9), walls=[wall((10, 9), (10, 11))])
    assert facts(game, set_charge("w1", 2))["Friends in the blast"].warning
    play(next_round(play(game, set_charge("w1", 2))), move("A1", 5, 10), END)
    assert at(game, "w1") == (11, 10)


@pytest.mark.rule("brikwars.weapon.timed-charge")
@pytest.mark.parametrize(("contest", "stuck"), [((4, 3), True), ((3, 3), False), ((2, 3), False)])
def test_an_enemy_must_lose_a_grab_contest(contest, stuck):
    game = battle([fig(9, 10, "mk1-charge")], [fig(10.2, 10)], dice=contest)
    assert facts(game, set_charge("B1", 2))["Sticks"].chance == pytest.approx(15 / 36)
    play(game, set_charge("B1", 2))
    assert (len(patches(game, "charge")), gear(game, "A1") == []) == (stuck, stuck)


@pytest.mark.rule("brikwars.weapon.timed-charge")
def test_a_charge_goes_wherever_its_host_does_alive_or_dead():
    game = battle([fig(9, 10, "mk1-charge"), fig(10.2, 10)], [fig(19, 10), SPARE], dice=(5,))
    play(game, set_charge("A2", 1), move("A2", 15, 10))
    blow_up(run(game, Destroy("A2")), (14, 10), "1d10+1d6", "concussion")
    assert at(game, "A2") == patches(game, "charge")[0].at == (17, 10)
    assert state(play(game, END), "B1") == "dead"


@pytest.mark.rule("brikwars.weapon.timed-charge")
@pytest.mark.parametrize(("face", "left"), [(5, 1), (6, 0)])
def test_disarming_is_a_long_action_at_difficulty_six(face, left):
    game = battle([fig(9, 10, "mk1-charge")], [fig(10.1, 10), fig(9, 12)], dice=(face,))
    play(game, set_charge("ground", 9), END)
    (charge,) = game.battlefield.things
    refusal(game, order("B2", "disarm", target=charge))
    play(game, order("B1", "disarm", target=charge))
    assert len(patches(game, "charge")) == left
    assert refusal(game, move("B1", 12, 10)) == "brikwars.action.long"


@pytest.mark.rule("brikwars.weapon.timed-charge")
@pytest.mark.rule("brikwars.fire.volatile")
def test_a_blast_can_set_a_charge_off_early():
    game = battle([fig(9, 10, "mk1-charge"), SPARE], dice=(8,))
    next_round(play(game, set_charge("ground", 9)))
    blow_up(play(game, move("A1", 5, 10)), (10, 10), "1d10")
    assert patches(game, "charge") == []


@pytest.mark.rule("brikwars.weapon.missile-by-hand")
@pytest.mark.parametrize(("mk", "flames"), [("mk1", 1), ("mk2", 2), ("mk3", 3)])
def test_a_missile_by_hand_burns_its_user_with_a_die_for_each_mk(mk, flames):
    dice = (1,) * flames + (5,)
    game = battle([fig(5, 10, f"{mk}-missile")], [fig(24, 10)], dice=dice)
    shot = attack("A1", f"{mk}-missile-by-hand", "B1")
    assert facts(game, shot)["No launcher"].value == "−5"
    play(game, shot)
    assert rolls(game)[0] == ("Damage Roll", (6,) * flames)
    assert (gear(game, "A1"), state(game, "B1"), unrolled(game)) == ([], "fine", [])


@pytest.mark.rule("brikwars.weapon.missile-by-hand")
def test_the_missile_flies_though_its_user_is_dead():
    game = battle([fig(5, 10, "mk2-missile"), SPARE], [fig(24, 10)], dice=(3, 3, 6, 2))
    shot = attack("A1", "mk2-missile-by-hand", "B1")
    assert facts(game, shot)["Thrust flames"].chance == pytest.approx(26 / 36)
    play(game, shot)
    assert (state(game, "A1"), state(game, "B1")) == ("dead", "dead")


@pytest.mark.rule("brikwars.weapon.backblast")
@pytest.mark.parametrize(
    ("x", "y", "burnt"),
    [(7, 10, True), (6.9, 10, False), (8.6, 12, True), (9, 12, False), (11.2, 10, False)],
)
def test_a_mk2_missile_sends_2d6_of_flame_two_inches_back(x, y, burnt):
    red = [fig(10, 10, "bazooka", "mk2-missile"), fig(x, y)]
    game = battle(red, [fig(25, 10)], dice=(6, 5, 2) if burnt else (2,), rules=FIREPROOF)
    shot = attack("A1", "mk2-missile-launched", "B1")
    assert ("Friends in the backblast" in facts(game, shot)) == burnt
    play(game, shot)
    assert (thrown(game, "Damage Roll"), level(game, "A2")) == ([(6, 6)] * burnt, burnt)


@pytest.mark.rule("brikwars.weapon.backblast")
def test_a_launched_grenade_has_no_backblast():
    game = battle([fig(10, 10, "bazooka", "mk2-grenade"), fig(8.8, 10)], [fig(25, 10)], dice=(2,))
    assert thrown(play(game, attack("A1", "mk2-grenade-launched", "B1")), "Damage Roll") == []


@pytest.mark.rule("brikwars.fire.volatile")
def test_the_round_in_a_bazooka_goes_off_when_fire_kills_its_carrier():
    blue = [fig(13, 10, "bazooka", "mk1-missile"), fig(15, 10), SPARE]
    game = battle([fig(5, 10, "flamethrower")], blue, dice=(3, 3, 3, 7, 7))
    assert state(play(game, attack("A1", "flamethrower", "B1")), "B2") == "dead"
    assert [(it.item.kind, it.item.contents) for it in patches(game, "item")] == [("bazooka", ())]
