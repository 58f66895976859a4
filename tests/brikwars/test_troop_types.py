"""The printed types of chapter 7, against Tables 7.1 to 7.13."""

from random import Random

import pytest

from tests.brikwars.armies import army, broken, deployed, mustered, trooper, verdict
from tests.brikwars.kit import END, attack, battle, facts, fig, play, profile, state, unit
from wartable.engine import BadInput
from wartable.forces import force_from_data
from wartable.forces.spelling import respelled
from wartable.games.brikwars import TITLE
from wartable.games.brikwars.army.random_army import random_army
from wartable.games.brikwars.army.roster import roster_of
from wartable.games.brikwars.organization.signals import has_radio
from wartable.games.brikwars.rating import rating
from wartable.games.brikwars.troops.describing import particulars
from wartable.games.brikwars.troops.ratios import ratio_in_words

RULES = TITLE.tables.resolve()
CHAPTER_7 = {
    "trooper",
    "amazon",
    "scout",
    "synthetik",
    "laborer",
    "pilot",
    "mechanik",
    "medik",
    "technik",
    "kamikaze",
    "ninja",
    "hero",
    "champion",
}
SPECIALTIES = {*RULES.troop.add_specialty, "kamikaze-bomb"}


def row(mark, *figures):
    return pytest.param(mark.args[0].split(".")[-1], *figures, marks=mark)


@pytest.mark.parametrize(
    ("kind", "figures", "limit", "specialties"),
    [
        row(pytest.mark.rule("brikwars.troop.trooper"), (5, "5", "1d6", 1, 0, 0, 5), "Troop", ""),
        row(
            pytest.mark.rule("brikwars.troop.amazon"), (7, "1d6+1", "1d6", 1, 2, 0, 6), "Troop", ""
        ),
        row(
            pytest.mark.rule("brikwars.troop.scout"),
            (12, "1d6", "1d6-1", 1, 0, 0, 8),
            "Troop",
            "targeting",
        ),
        row(
            pytest.mark.rule("brikwars.troop.synthetik"),
            (7, "1d6+2", "1d10", 2, 0, 0, 8),
            "1 per 5 generic troops",
            "robot-brain",
        ),
        row(
            pytest.mark.rule("brikwars.troop.laborer"),
            (6, "1d6-1", "1d6-1", 2, 0, 0, 4),
            "Troop",
            "pacifism",
        ),
        row(
            pytest.mark.rule("brikwars.troop.pilot"),
            (5, "1d6-1", "1d6+2", 1, 0, 0, 6),
            "Troop",
            "piloting",
        ),
        row(
            pytest.mark.rule("brikwars.troop.mechanik"),
            (5, "5", "1d6", 1, 0, 0, 7),
            "1 per vehicle",
            "mechanikal-ability",
        ),
        row(
            pytest.mark.rule("brikwars.troop.medik"),
            (4, "6", "1d6", 1, 0, 0, 7),
            "1 per 10 generic troops",
            "medikal-training",
        ),
        row(
            pytest.mark.rule("brikwars.troop.technik"),
            (5, "5", "1d6", 1, 0, 0, 6),
            "1 per 3 Laborers",
            "technikal-training",
        ),
        row(
            pytest.mark.rule("brikwars.troop.kamikaze"),
            (8, "1d6-1", "1d6", 1, 0, 0, 5),
            "1 per 4 generic troops",
            "kamikaze-bomb",
        ),
        row(
            pytest.mark.rule("brikwars.troop.ninja"),
            (10, "1d6+2", "3d6+2", 1, 0, 0, 20),
            "1 per 7 generic troops",
            "no-ranged-weapons stealth spider-gymnastics",
        ),
        row(
            pytest.mark.rule("brikwars.troop.hero"),
            (5, "1d10+4", "1d10+2", 1, 0, 1, 12),
            "1 per 7 generic troops",
            "",
        ),
        row(
            pytest.mark.rule("brikwars.troop.champion"),
            (10, "2d10+1", "1d10+2", 1, 0, 3, 25),
            "1 per battle",
            "",
        ),
    ],
)
def test_a_type_takes_the_field_with_its_printed_line(kind, figures, limit, specialties):
    move, armor, skill, power, bonus, feats, cp = figures
    tools = ["tools"] if kind in ("mechanik", "technik") else []
    game = battle([fig(5, 5, *tools, type=kind), fig(7, 5)])
    has = profile(game, "A1")
    assert (has.allowance, has.armor, has.skill) == (move, rating(armor), rating(skill))
    assert (has.power, has.close_bonus, has.feats, has.mass) == (power, bonus, feats, 1)
    assert unit(game, "A1").cp == cp + 5 * len(tools)
    assert ratio_in_words(RULES, has.line.ratio) == limit
    assert has.traits.names & SPECIALTIES == set(specialties.split())
    assert has.human == has.living == (kind != "synthetik")


@pytest.mark.rule("brikwars.troop.synthetik", "brikwars.troop.medik")
def test_a_droid_comes_with_its_radio_and_a_medik_with_his_kit():
    game = battle([fig(5, 5, type="synthetik"), fig(7, 5, type="medik")])
    assert [has_radio(game.battlefield, name) for name in ("A1", "A2")] == [True, False]
    assert [gear.name for _, gear in profile(game, "A2").items] == ["MediKit"]


@pytest.mark.rule("brikwars.troop.mechanik", "brikwars.troop.technik")
@pytest.mark.parametrize(("kind", "cp"), [("mechanik", 12), ("technik", 11)])
def test_a_tradesman_must_buy_his_tools(kind, cp):
    assert not verdict({"type": kind}).legal
    (offered,) = [each for each in TITLE.catalogue.offer(RULES).types if each.name == kind]
    judged = verdict({"type": kind, "gear": [each.name for each in offered.starter.gear]})
    assert (judged.legal, judged.cost) == (True, cp)


@pytest.mark.rule("brikwars.troop.baseline")
@pytest.mark.parametrize("kind", ["trooper", "amazon", "pilot", "medik", "hero"])
def test_a_soldier_uses_any_weapon_of_his_age_and_fights_on_alone(kind):
    red = [fig(5, 5, "gyro rifle", type=kind), fig(5, 9)]
    game = battle(red, [fig(12, 5), fig(40, 30)])
    game.battlefield.remove("A2")
    for _ in range(6):  # A morale roll would find no dice in the script.
        play(game, END)
    assert (unit(game, "A1").seat, state(game, "A1")) == (0, "fine")
    assert not any(
        "TekLevel" in it.value for it in facts(game, attack("A1", "gyro-rifle", "B1")).values()
    )


@pytest.mark.rule("brikwars.troop.amazon")
def test_an_amazon_adds_two_to_a_blow():
    # A Knife's UR is 2, so at -3 a Trooper needs a 5 and she needs a 3.
    harder = {"weapon": "knife", "armor": 5, "modifier": -3}
    hits = [
        TITLE.odds(skill=it, **harder).odds(RULES).figures["hit"] for it in ("trooper", "amazon")
    ]
    assert hits == pytest.approx([2 / 6, 4 / 6])


@pytest.mark.rule("brikwars.specialty.strength")
@pytest.mark.parametrize("entry", [{"type": "synthetik"}, {"spec": {"power": 2}}])
def test_strength_is_power_two(entry):
    game = battle([fig(5, 5, "iron lance", **entry), fig(5, 7, "iron lance")])
    assert profile(game, "A1").power == 2
    usable = [
        any(it.gear.key == "iron-lance" and not it.style for it in profile(game, name).modes)
        for name in ("A1", "A2")
    ]
    assert usable == [True, False]
    assert verdict(trooper(spec={"power": 2})).cost == 8


@pytest.mark.rule("brikwars.troop.looks")
def test_only_a_plain_trooper_trades_a_helmet():
    assert verdict(trooper("no helmet")).cost == 4
    for entry in ({"type": "hero"}, trooper(spec={"move": 7})):
        for helmet in ("no helmet", "visor helmet"):
            assert broken(entry | {"gear": [helmet]}) == ["brikwars.troop.looks"]
    cave = battle([fig(5, 5), fig(5, 7, type="medik"), fig(5, 9, spec={"move": 7})], tl=0)
    figures = [(str(profile(cave, name).armor), unit(cave, name).cp) for name in ("A1", "A2", "A3")]
    assert figures == [("4", 4), ("6", 7), ("5", 6)]


@pytest.mark.rule("brikwars.troop.aliases")
@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("Synthetic", "Synthetik"),
        ("SYNTHETIX", "Synthetik"),
        ("droids", "Synthetik"),
        ("Mechanix", "Mechanik"),
        ("Medix", "Medik"),
        ("Engineer", "Technik"),
        ("Special-Op", "Ninja"),
        ("Officers", "Hero"),
        ("heroes", "Hero"),
        ("High Commander", "Champion"),
        ("Slave", "Laborer"),
        ("FreakoNutCase", "Kamikaze"),
    ],
)
def test_other_names_are_accepted_and_never_shown(typed, shown):
    assert verdict({"type": typed}).units[0].items[0][0] == shown
    force = force_from_data(army({"type": typed}))
    assert respelled(force, TITLE.catalogue.offer(RULES)).units[0].type == shown.lower()


def test_what_is_for_another_type_is_a_problem_and_not_a_mistake():
    retyped = trooper("heavy armor", "knife"), {"type": "ground", "traits": ["stealth"]}
    assert [each.message for each in verdict(*retyped).problems] == [
        "Trooper: Heavy Armor is for another type of unit: take it out.",
        "Small Ground Vehicle: Stealth is for another type of unit: take it out.",
    ]
    with pytest.raises(BadInput, match="knif'"):
        verdict(trooper("heavy armor", "knif"))


def test_a_misspelt_type_is_refused_with_a_suggestion():
    with pytest.raises(BadInput, match="Did you mean 'ninja'"):
        verdict({"type": "ninga"})


@pytest.mark.rule("brikwars.troop.disclosure")
def test_an_opponent_reads_the_type_and_abilities_of_a_unit_whatever_its_name():
    design = {"name": "Scamp", "traits": ["piloting"], "spec": {"ability": "Juggles", "power": 2}}
    game = battle([fig(5, 5, type="kamikaze", name="Friend"), fig(5, 8, **design)], [fig(12, 6)])
    seen = game.known_to(1).battlefield
    said = [particulars(seen.profile(name), seen.label(name)) for name in ("A1", "A2")]
    assert said == [
        ["Kamikaze", "Kamikaze Bomb"],
        ["Designed troop", "Power 2", "Piloting", "Juggles"],
    ]


def test_odds_take_a_type_for_either_side():
    def odds(skill, armor):
        return TITLE.odds(weapon="gyro-rifle", skill=skill, armor=armor).odds(RULES).figures

    assert odds("Heroes", "champion") == odds("1d10+2", "2d10+1")
    assert odds("pilot", "Medik") == odds("1d6+2", 6)
    with pytest.raises(BadInput, match="Ninja cannot attack with that"):
        odds("ninja", 5)
    with pytest.raises(BadInput, match="not a rating"):
        TITLE.odds(weapon="gyro-rifle", skill="1d6", armor="hero", target="vehicle").odds(RULES)


@pytest.mark.parametrize("options", [{}, {"brikwars.ratio.enabled": True}])
def test_random_armies_are_legal(options):
    rules, rng = TITLE.tables.resolve(options), Random(1)
    for _ in range(8):
        force = random_army(rng, rules, 10)
        assert TITLE.catalogue.check(force, rules).problems == ()


def test_random_armies_draw_every_type_and_some_designs():
    rng = Random(2)
    members = [
        it for _ in range(25) for it in roster_of(RULES, random_army(rng, RULES, 30)).members()
    ]
    assert {each.entry.line.key for each in members if each.entry.line} >= CHAPTER_7
    assert any(each.entry.line and each.entry.bought.training for each in members)


def test_the_builder_is_sent_the_gear_of_minifigs_once():
    offer = TITLE.catalogue.offer(RULES)
    sent = {each.name: each for each in offer.abridged().types}
    assert sent.keys() >= CHAPTER_7
    assert (sent["trooper"].gear, sent["trooper"].gear_of) == (offer.types[0].gear, "")
    assert (sent["ninja"].gear, sent["ninja"].gear_of) == ((), "trooper")


@pytest.mark.rule("brikwars.setup.budget")
def test_a_matched_army_recruits_generic_troops_with_their_design():
    red = army(trooper("knife", name="Runner", spec={"move": 9}), {"type": "hero", "gear": "knife"})
    game = mustered(red, army(trooper(count=10)), rules={"brikwars.setup.budget.mode": "matched"})
    (recruit,) = [each for each in game.decision.actions if each.name == "recruit"]
    assert [each.value for each in recruit.params[0].options] == ["A1", "bare"]
    play(game, {"action": "recruit", "like": "A1"})
    assert profile(game, "A3").move == 9


@pytest.mark.rule("brikwars.setup.draft")
def test_a_drafted_minifig_is_what_its_equipment_makes_it():
    red = army({"type": "mechanik", "gear": "tools"}, {"type": "hero", "gear": "katana"})
    blue = army({"type": "medik"}, trooper(), {"type": "riding horse"})
    game = mustered(red, blue, rules={"brikwars.setup.draft": True})

    def take(label, name):
        (action,) = [each for each in game.decision.actions if each.name == "item"]
        (item,) = [it.value for it in action.params[0].options if it.label.startswith(label)]
        play(game, {"action": "item", "item": item, "unit": name})

    assert list(game.battlefield.units) == ["A2"]
    play(game, {"action": "minifig"})
    take("MediKit", "A3")
    take("Tools", "B1")
    play(game, {"action": "animal", "type": "riding-horse"}, {"action": "pass"}, {"action": "pass"})
    kinds = {name: each.type for name, each in deployed(game).battlefield.units.items()}
    assert kinds == {"A2": "hero", "A3": "medik", "B1": "mechanik", "A4": "riding-horse"}
    assert unit(game, "B1").cp == 12
