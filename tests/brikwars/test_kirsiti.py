"""§ 9.5. A Knight has Skill 2d6 and Armor 1d6+4; a Gyro Rifle UR 3 and damage 1d6+3."""

from itertools import product

import pytest

from tests.brikwars.armies import broken, verdict
from tests.brikwars.army_kit import kill
from tests.brikwars.farce_kit import DODGE, HOLD, KIRSITI, PARRY, clash, kinds, knight
from tests.brikwars.garage import vehicle
from tests.brikwars.kit import (
    END,
    FAR_AWAY,
    WEST,
    asked,
    at,
    attack,
    box,
    facts,
    fig,
    order,
    play,
    profile,
    refusal,
    said,
    script,
    state,
    unit,
    unrolled,
    volley,
    wall,
)
from wartable.games.brikwars import TITLE
from wartable.games.brikwars.hiding.posing import pose
from wartable.games.brikwars.odds import AttackOdds
from wartable.games.brikwars.pieces import NOBODY
from wartable.games.brikwars.troop_types import troop_type

CODE, TELEKINESIS = "brikwars.civ-kirsiti.code", "brikwars.civ-kirsiti.telekinesis"
RULES = TITLE.tables.resolve()
PASS = {"action": "pass"}
SHOT = attack("A1", "gyro-rifle", "B1")


def ours(red, blue=FAR_AWAY, *others, **more):
    return clash(red, blue, *others, specs=[KIRSITI], **more)


def against_a_knight(*red, dice=(), blue=(), **more):
    return clash(red, [knight(10, 10), *blue], specs=[{}, KIRSITI], dice=dice, **more)


def under_fire(*dice, **more):
    return play(against_a_knight(fig(5, 10, "gyro rifle"), dice=dice, **more), SHOT)


def provoked(*blue, red=(), **more):
    """Blue's first unit has shot at the Knight, A1, and missed."""
    game = ours([knight(10, 10), *red], blue, order=[2, 1], dice=[1], **more)
    return play(game, attack("B1", "gyro-rifle", "A1"), END)


def floats(thing, x, y, **more):
    return order("A1", "farce-float", thing=thing, to=[x, y], **more)


def thing_named(game, name):
    return next(key for key, it in game.battlefield.things.items() if it.name.lower() == name)


@pytest.mark.rule("brikwars.civ-kirsiti.medik")
@pytest.mark.parametrize(("face", "fate"), [(4, "has a pulse"), (3, "lost for good")])
def test_a_kirsiti_medik_costs_5_and_saves_a_patient_on_one_less(face, fate):
    assert verdict({"type": "kirsiti medik"}, **KIRSITI).cost == 5
    assert RULES.specialty.medikal.needs == 5
    game = kill(ours([fig(10, 10, type="kirsiti medik"), fig(11.2, 10)], dice=[face]), "A2")
    play(game, order("A1", "treat", patient="A2"))
    assert said(game, fate)


@pytest.mark.rule("brikwars.civ-kirsiti.medik")
def test_no_bonus_saves_a_patient_on_a_natural_1():
    army, rules = (
        [fig(10, 10, type="kirsiti medik"), fig(11.2, 10)],
        {"brikwars.civ-kirsiti.medik.bonus": 9},
    )
    game = kill(ours(army, dice=[1], rules=rules), "A2")
    assert said(play(game, order("A1", "treat", patient="A2")), "lost for good")


@pytest.mark.rule("brikwars.civ-kirsiti.knight")
def test_a_knight_is_as_table_9_5_has_it_and_is_at_home_with_its_lightsaber():
    line = troop_type(RULES, "jeteye-knight")
    assert (line.move, str(line.armor), str(line.skill)) == (8, "1d6+4", "2d6")
    assert (line.feats, line.ratio.per) == (1, 10)
    assert verdict({"type": "jeteye knight"}, **KIRSITI).cost == 30
    assert verdict({"type": "jeteye knight", "gear": ["gyro rifle"]}, **KIRSITI).cost == 35
    assert broken({"type": "jeteye knight"}) == ["brikwars.campaign.civ-choice"]
    game = ours([knight(10, 10), fig(11.2, 11.5, "lightsaber")], [fig(11.2, 10)])
    assert "Unfamiliar TekLevel" not in facts(game, attack("A1", "lightsaber", "B1"))
    assert "Unfamiliar TekLevel" in facts(game, attack("A2", "lightsaber", "B1"))


@pytest.mark.rule("brikwars.civ-kirsiti.dodge")
@pytest.mark.parametrize(("roll", "fate"), [((2, 2), "fine"), ((2, 1), "dead")])
def test_a_dodge_must_beat_the_attackers_margin(roll, fate):
    game = under_fire(6, *roll, 6, 1)  # A margin of 3
    assert asked(game) == (1, "farce-defense")
    assert facts(game, DODGE)["Dodge"].chance == pytest.approx(33 / 36)
    assert state(play(game, DODGE), "B1") == fate


@pytest.mark.rule("brikwars.civ-kirsiti.dodge")
def test_a_dodged_shot_is_a_miss_by_1():
    rules = {"brikwars.ranged.near-miss": True}
    game = play(under_fire(6, 6, 5, blue=[fig(10, 11.2)], rules=rules), DODGE)
    assert asked(game) == (1, "near-miss")
    assert said(play(game, {"action": "sky"}), "A miss by 1")


@pytest.mark.rule("brikwars.civ-kirsiti.dodge")
def test_a_blast_and_a_flame_are_not_dodged():
    for gear, weapon in (("mk1 grenade", "mk1-grenade"), ("flamethrower", "flamethrower")):
        game = against_a_knight(fig(6, 10, gear), dice=[6] * 3 + [1] * 40, blue=FAR_AWAY)
        assert "It dodges" not in facts(game, attack("A1", weapon, "B1"))
        play(game, attack("A1", weapon, "B1"))
        if asked(game)[1] == "catch":
            play(game, PASS)
        assert said(game, "a hit!")
        assert asked(game)[1] != "farce-defense"


def dodges(margin, penalty=0):
    return sum(a + b + penalty > margin for a, b in product(range(1, 7), repeat=2)) / 36


@pytest.mark.rule("brikwars.civ-kirsiti.dodge")
def test_previews_and_odds_count_the_dodge():
    lands = sum(1 - dodges(face - 3) for face in range(3, 7)) / 6
    assert lands == pytest.approx(4 / 216)
    shown = facts(against_a_knight(fig(5, 10, "gyro rifle")), SHOT)
    assert shown["Hit"].chance == pytest.approx(lands)
    assert shown["Kill"].chance == pytest.approx(lands * 10 / 36)  # 1d6+3 over 1d6+4
    rules = TITLE.tables.resolve({"brikwars.dice.criticals": False})
    query = AttackOdds(weapon="gyro-rifle", skill="1d6", armor="jeteye knight")
    assert query.odds(rules).figures["hit"] == pytest.approx(lands)
    tired = AttackOdds(weapon="gyro-rifle", skill="1d6", armor="jeteye knight", defenses=2)
    expected = sum(1 - dodges(face - 3, -4) for face in range(3, 7)) / 6
    assert tired.odds(rules).figures["hit"] == pytest.approx(expected)


@pytest.mark.rule("brikwars.civ-kirsiti.defense-fatigue")
def test_the_odds_of_a_volley_count_the_tiring_of_its_target():
    def none_lands(shots, made):
        hits = sum(dodges(face - 3, -2 * made) for face in range(3, 7)) / 6
        if not shots:
            return 1
        return none_lands(shots - 1, made) / 3 + hits * none_lands(shots - 1, made + 1)

    game = against_a_knight(*[fig(5, 6 + 2 * n, "gyro rifle") for n in range(4)])
    rifles = {f"A{n}": "gyro-rifle" for n in range(1, 5)}
    assert facts(game, volley("B1", *rifles, **rifles))["Hit"].chance == pytest.approx(
        1 - none_lands(4, 0)
    )


@pytest.mark.rule("brikwars.civ-kirsiti.defense-fatigue")
def test_each_defense_makes_the_next_harder_until_its_own_turn():
    rifles = [fig(5, 8 + 2 * n, "gyro rifle") for n in range(3)]
    game = against_a_knight(*rifles, dice=[3, 1, 1, 3, 2, 1, 3, 2, 2, 1, 6, 3, 1, 1])
    for shooter in ("A1", "A2"):  # 2, and then 3 less 2, beat a margin of 0.
        play(game, attack(shooter, "gyro-rifle", "B1"), DODGE)
    assert not said(game, "too slow")
    assert said(play(game, attack("A3", "gyro-rifle", "B1"), DODGE), "too slow")  # 4 less 4
    play(game, END, END, SHOT)
    assert facts(game, DODGE)["Dodge"].chance == pytest.approx(1)


@pytest.mark.rule("brikwars.civ-kirsiti.defense-fatigue")
def test_a_fifth_enemy_may_set_upon_a_knight():
    ring = [(8.6, 10), (11.4, 10), (10, 8.6), (10, 11.4), (11.1, 11.1)]
    game = against_a_knight(*[fig(*at, "saber") for at in ring], dice=[1] * 5)
    for number in range(1, 6):
        play(game, attack(f"A{number}", "saber", "B1"), HOLD)
    assert unrolled(game) == []


@pytest.mark.rule("brikwars.civ-kirsiti.parry")
@pytest.mark.parametrize(
    ("weapon", "roll", "left"),
    [
        ("katana", (3, 2), []),
        ("katana", (2, 2), ["katana"]),
        ("lightsaber", (3, 2), ["lightsaber"]),
    ],
)
def test_a_parry_must_match_the_margin_and_cuts_any_weapon_but_a_lightsaber(weapon, roll, left):
    game = against_a_knight(fig(8.8, 10, weapon), dice=[5, *roll, 1, 6])  # A margin of 3
    game.battlefield.change("A1", tl=6)
    play(game, attack("A1", weapon, "B1"), PARRY)
    assert kinds(game, "A1") == left
    assert said(game, "parried!") == (sum(roll) >= 5)


@pytest.mark.rule("brikwars.civ-kirsiti.parry")
def test_a_parried_shot_does_nothing_and_a_parry_needs_a_lightsaber_in_hand():
    game = under_fire(6, 3, 2, blue=[fig(10, 11.2)], rules={"brikwars.ranged.near-miss": True})
    assert asked(play(game, PARRY)) == (0, "orders")
    rifleman = [knight(10, 10, "gyro rifle")]
    game = clash([fig(5, 10, "gyro rifle")], rifleman, specs=[{}, KIRSITI], dice=[6, 3, 2])
    assert said(play(game, SHOT), "dodged!")


@pytest.mark.rule("brikwars.civ-kirsiti.ricochet")
def test_an_energy_shot_parried_by_twice_its_margin_is_sent_on_with_1d6():
    game, back = play(under_fire(5, 3, 3), PARRY), {"action": "redirect", "target": "A1"}
    assert asked(game) == (1, "ricochet")
    assert facts(game, back)["Hit"].chance == pytest.approx(4 / 6)
    assert state(play(script(game, 3, 3), back), "A1") == "dead"  # 3+3 beats 5
    assert asked(play(under_fire(5, 3, 2), PARRY)) == (0, "orders")
    assert asked(play(under_fire(3, 1, 1), PARRY)) == (0, "orders")  # It needs at least 1.
    game = against_a_knight(fig(5, 10, "revolver"), dice=[3, 6, 5])
    assert asked(play(game, attack("A1", "revolver", "B1"), PARRY)) == (0, "orders")


@pytest.mark.rule("brikwars.civ-kirsiti.code")
def test_a_knight_turns_the_farce_only_on_a_side_that_has_struck_first():
    again = order("A1", "feat", feat="attack-again", weapon="lightsaber", target="B1")
    game = ours([knight(10, 10)], [fig(11.2, 10, "gyro rifle")])
    assert refusal(game, again) == refusal(game, floats("B1", 13, 10, part=0)) == CODE
    assert facts(game, attack("A1", "lightsaber", "B1"))
    game = ours([knight(10, 10)], [fig(11.2, 10, "gyro rifle")], [fig(10, 11.2)], order=[2, 1, 3])
    play(script(game, 1), attack("B1", "gyro-rifle", "A1"), END)
    assert facts(game, again)
    assert refusal(game, {**again, "target": "C1"}) == CODE


@pytest.mark.rule("brikwars.civ-kirsiti.code")
@pytest.mark.parametrize(("victim", "avenged"), [("normal person", True), ("trooper", False)])
def test_an_attack_on_a_civilian_provokes_a_knight_and_one_on_other_soldiers_does_not(
    victim, avenged
):
    armies = [knight(10, 10)], [fig(13, 10, "gyro rifle")], [fig(13, 16, type=victim)]
    game = play(ours(*armies, order=[2, 1, 3], dice=[1]), attack("B1", "gyro-rifle", "C1"), END)
    if avenged:
        assert facts(game, floats("B1", 14, 10, part=0))
    else:
        assert refusal(game, floats("B1", 14, 10, part=0)) == CODE


@pytest.mark.rule("brikwars.civ-kirsiti.sense")
@pytest.mark.parametrize(("x", "known"), [(16, True), (16.2, False)])
def test_a_knight_knows_of_a_ninja_and_into_a_container_within_5_inches(x, known):
    packed = {"name": "katana", "spec": {"carry": "packed"}}
    blue = [fig(x, 10, "container", packed, type="ninja"), *FAR_AWAY]
    game = ours([knight(10, 10, facing=WEST)], blue, walls=[wall((13, 2), (13, 20), height=9)])
    ninja = game.known_to(0).battlefield.units.get("B1")
    assert bool(ninja) == known
    assert not ninja or [it.kind for it in ninja.gear[0].contents] == ["katana"]


@pytest.mark.rule("brikwars.civ-kirsiti.sense")
def test_a_knight_sees_through_a_disguise_within_5_inches():
    game = ours([knight(10, 10)], [fig(16, 10, type="hero"), fig(10, 16.2, type="hero")])
    for spy in ("B1", "B2"):
        pose(game.battlefield, spy, NOBODY, "normal-person")
    known = game.known_to(0).battlefield.units
    assert (known["B1"].type, known["B2"].type) == ("hero", "normal-person")


@pytest.mark.rule("brikwars.civ-kirsiti.sense")
def test_a_ninja_gains_nothing_from_behind_a_knight():
    ninjas = fig(11.2, 10, "katana", type="ninja"), fig(11.2, 20, "katana", type="ninja")
    game = against_a_knight(*ninjas, blue=[fig(10, 20)])
    assert "From behind" not in facts(game, attack("A1", "katana", "B1"))
    assert "From behind" in facts(game, attack("A2", "katana", "B2"))


@pytest.mark.rule("brikwars.civ-kirsiti.telekinesis")
def test_floating_costs_skill_until_its_next_turn_and_goes_at_a_troopers_pace():
    game = ours([knight(10, 10), fig(10, 13), fig(10, 7), fig(13, 10, "katana"), fig(17, 10)])
    assert refusal(game, floats("A2", 14.2, 13, part=0)) == TELEKINESIS  # 4" with a Blok
    assert refusal(game, floats("A2", 10, 16, part=0)) == TELEKINESIS  # Beyond 5"
    refusal(game, floats("A5", 15, 10, part=0))
    play(game, floats("A2", 13.9, 13, part=0))
    assert at(game, "A2") == (13.9, 13)
    assert str(profile(game, "A1").skill) == "1d6"
    play(game, floats("A4", 10.8, 10, part=unit(game, "A4").gear[0].id))
    assert (kinds(game, "A4"), str(profile(game, "A1").skill)) == ([], "1d6−1")
    assert refusal(game, floats("A3", 11, 7, part=0)) == TELEKINESIS  # It has too little left.
    assert str(profile(play(game, END), "A1").skill) == "1d6−1"
    assert str(profile(play(game, END), "A1").skill) == "2d6"


@pytest.mark.rule("brikwars.civ-kirsiti.telekinesis")
def test_an_items_move_penalty_and_a_loads_blox_set_the_cost():
    loads = [{"kind": "crate", "at": [10, y], "mass": mass} for y, mass in ((13, 2), (7, 3))]
    game = ours([knight(10, 10), fig(13, 10, "sniper cannon")], objects=loads)
    light, heavy = game.battlefield.things
    gun = floats("A2", 12, 11, part=unit(game, "A2").gear[0].id)
    assert facts(game, gun)["Its Skill"].value.startswith("2d6−3 ")
    assert refusal(game, floats(heavy, 11, 7)) == TELEKINESIS
    assert str(profile(play(game, floats(light, 12, 13)), "A1").skill) == "0"


@pytest.mark.rule("brikwars.civ-kirsiti.telekinesis")
@pytest.mark.parametrize(("theirs", "left"), [(3, []), (4, ["gyro-rifle"])])
def test_an_enemy_resists_as_against_a_grab(theirs, left):
    game = script(provoked(fig(14, 10, "gyro rifle")), 2, 2, theirs)
    play(game, floats("B1", 11, 10, part=unit(game, "B1").gear[0].id))
    assert (kinds(game, "B1"), str(profile(game, "A1").skill)) == (left, "2d6−1")


@pytest.mark.rule("brikwars.civ-kirsiti.telekinesis")
def test_a_throw_with_the_farce_is_its_attack_and_has_a_skill_of_1d6():
    game = provoked(fig(17, 10, "gyro rifle"), *FAR_AWAY, red=[fig(10, 13, "katana"), fig(10, 7)])
    fling = order("A1", "farce-throw", thing="A2", part=unit(game, "A2").gear[0].id, target="B1")
    assert facts(game, fling)["Attack Roll"].value.startswith("1d6 against UR 2")
    body = {**fling, "thing": "A3", "part": 0}
    assert facts(game, body)["Range"].value == '1d6+5"'
    play(script(game, 1, 2, 3), fling, PASS)  # It carries 6", hits, and does 3+3.
    assert (state(game, "B1"), kinds(game, "A2"), unrolled(game)) == ("dead", [], [])
    assert thing_named(game, "katana")
    refusal(game, body)


@pytest.mark.rule("brikwars.civ-kirsiti.telekinesis")
def test_a_unit_that_the_farce_throws_lands_by_its_target():
    game = script(provoked(fig(17, 10, "gyro rifle"), red=[fig(10, 7)]), 1, 4, 1)
    play(game, order("A1", "farce-throw", thing="A2", part=0, target="B1"))
    assert game.battlefield.touching("A2", "B1")
    assert unit(game, "A2").posture == "prone"


@pytest.mark.rule("brikwars.civ-kirsiti.feat")
def test_a_knights_one_feat_may_be_a_leap_20_inches_high():
    towers = [box(13, 8, 17, 12, height=53), box(13, 18, 17, 22, height=54)]  # 19.9" and 20.3"
    game = ours([knight(10, 10), fig(10, 14, type="hero")], terrain=towers)
    leap = order("A1", "feat", feat="leap", to=[15, 10])
    assert refusal(game, {**leap, "to": [15, 20]}) == "brikwars.feat.leap"
    assert refusal(game, {**leap, "unit": "A2"}) == "brikwars.feat.leap"
    play(game, leap, {"action": "allow"})
    assert unit(game, "A1").z == pytest.approx(53 * 3 / 8)
    assert refusal(game, {**leap, "to": [10, 10]}) == "brikwars.feat.per-turn"


@pytest.mark.rule("brikwars.civ-kirsiti.saber-cuts")
def test_a_lightsaber_opens_an_inch_of_wall_and_leaves_no_rubble():
    game = ours([knight(10, 10)], walls=[wall((11, 9), (11, 11), height=6, armor="1d10")])
    (segment,) = game.battlefield.terrain
    play(script(game, 3, 3, 1, 1, 1, 10), attack("A1", "lightsaber", segment), END, END)
    assert game.battlefield.terrain[segment].marks == ()
    play(script(game, 3, 3, 3, 3, 3, 10), attack("A1", "lightsaber", segment))
    ys = sorted(
        {round(y, 3) for it in game.battlefield.terrain.values() for _, y in it.outline.corners}
    )
    assert ys[2] - ys[1] == pytest.approx(1)
    assert not game.battlefield.things


@pytest.mark.rule("brikwars.civ-kirsiti.saber-cuts")
def test_a_lightsaber_rolls_only_on_the_subsystem_table():
    def results(weapon, skill="jeteye-knight"):
        query = AttackOdds(weapon=weapon, skill=skill, armor="2", target="vehicle")
        return max(int(it[8:]) for it in query.odds(RULES).figures if it.startswith("ker_pow"))

    assert (results("lightsaber"), results("katana")) == (6, 20)
    assert results("lightsaber", "3d6") == 20
    game = ours([knight(10, 10)], dice=[3, 3])
    play(game, attack("A1", "lightsaber", vehicle(game, 12, 10, seat=1)))
    assert [action.name for action in game.decision.actions] == ["subsystem"]
