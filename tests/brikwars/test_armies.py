"""Buying an army (§ 1.3, 2.1, 2.4)."""

import re

import pytest

from tests.brikwars.armies import army, broken, deployed, made, mustered, trooper, verdict
from tests.brikwars.kit import profile, unit
from wartable.engine import BadInput
from wartable.forces import force_from_data, force_toml, parse_force, respelled
from wartable.games.brikwars import TITLE
from wartable.games.brikwars.pieces import mark_of

TEKLEVEL = "brikwars.setup.teklevel"
SQUADS = "brikwars.equipment.communications"
CONVERSIONS = "brikwars.equipment.conversions"
RULES = TITLE.tables.resolve()


def fielded(*units, rules=None, **more):
    return deployed(mustered(army(*units, **more), army(trooper(count=3)), rules=rules))


def held(game):
    return [gear.key for _, gear in profile(game, "A1").held]


@pytest.mark.rule("brikwars.setup.trooper")
def test_a_trooper_has_the_figures_of_table_1_1():
    (report,) = verdict(trooper()).units
    stats = dict(report.stats)
    assert (report.cost, stats["Move"], stats["AV"], stats["Skill"]) == (5, "5″", "5", "1d6")
    one = profile(fielded(trooper()), "A1")
    assert (one.allowance, str(one.armor), str(one.skill)) == (5, "5", "1d6")


def test_costs_are_itemised():
    entry = trooper("gyro rifle", {"name": "MkII Grenade", "count": 2}, "plate armor", count=3)
    (report,) = verdict(entry).units
    prices = ("Trooper", 15), ("Gyro Rifle", 15), ("MkII Grenade ×2", 48), ("Plate Armor", 15)
    assert (report.items, report.cost, dict(report.stats)["Move"]) == (prices, 93, "2″")
    assert unit(fielded(entry), "A3").cp == 31


@pytest.mark.rule("brikwars.weapon.columns")
@pytest.mark.parametrize(
    ("key", "price", "columns"),
    [
        ("gyro-pistol", "2 CP", "TL 5, range 12″, UR 2 (auto 5), 1d6"),
        ("pirate-rifle", "5 CP", "TL 3, two hands, range 12″, UR 5, 1d6"),
        ("machine-gun", "6 CP", "TL 4, two hands, range 16″, UR 2 (auto 5), 1d6"),
        ("siege-rifle", "8 CP", "TL 5, two hands, range 20″, UR 5, 2d10 blast, Move −1″"),
        ("golden-sword", "5 CP", "TL 2, reach 1″, UR 3, 2d6+1"),
        ("shortsword", "2 CP", "TL 2, reach 1″, UR 3, 1d6+1"),
        ("lightsaber", "10 CP", "TL 6, reach 1″, UR 2, 3d6+2"),
    ],
)
def test_a_weapon_is_bought_by_its_key_and_shows_its_columns(key, price, columns):
    (report,) = verdict(trooper(key)).units[0].gear
    assert (report.price, report.blurb) == (price, columns)


@pytest.mark.rule("brikwars.setup.teklevel")
@pytest.mark.parametrize(
    ("tl", "within", "beyond"),
    [(0, "spear", "katana"), (3, "revolver", "gyro pistol"), (4, "jetpack", "lightsaber")],
)
def test_an_army_buys_up_to_one_level_above_its_own(tl, within, beyond):
    assert broken(trooper(within), tl=tl) == []
    assert broken(trooper(beyond), tl=tl) == [TEKLEVEL]
    assert broken(trooper(beyond), rules={TEKLEVEL: tl}) == [TEKLEVEL]


@pytest.mark.rule("brikwars.setup.teklevel")
def test_each_army_has_its_own_teklevel_which_is_five_unless_it_is_named():
    game = fielded(trooper(), tl=7)
    assert (unit(game, "A1").tl, unit(game, "B1").tl) == (7, 5)
    assert broken(trooper(), tl=8) == broken(trooper(), tl=-1) == [TEKLEVEL]


@pytest.mark.rule("brikwars.equipment.helmet")
@pytest.mark.parametrize(
    ("tl", "gear", "cost", "armor"),
    [
        (2, [], 5, "5"),
        (2, ["helmet"], 5, "5"),
        (2, ["no helmet"], 4, "4"),
        (2, ["visor helmet"], 6, "6"),
        (1, [], 4, "4"),
        (0, [], 4, "4"),
    ],
)
def test_a_helmet_changes_the_price(tl, gear, cost, armor):
    (report,) = verdict(trooper(*gear), tl=tl).units
    assert (report.cost, dict(report.stats)["AV"]) == (cost, armor)


@pytest.mark.parametrize(
    ("entry", "tl", "rule"),
    [
        (trooper("no helmet"), 1, "equipment.helmet"),
        (trooper("no helmet", "no helmet"), 5, "equipment.helmet"),
        (trooper("fists"), 5, "weapon.fists"),
        (trooper("shovel"), 5, "weapon.bludgeons"),
        (trooper("hammer"), 5, "weapon.bludgeons"),
        (trooper("horse blanket"), 5, "equipment.armor"),
        (trooper("bugle"), 5, "equipment.communications"),
        (trooper(made("club", carry="packed")), 5, "equipment.container"),
        (trooper(made("club", carry="in hand") | {"count": 3}), 5, "weapon.hands"),
        (trooper({"name": "shuriken", "count": 1000}), 5, "weapon.hands"),
        (trooper(made("chain", length=3)), 5, "weapon.whips"),
        (trooper(made("machine pistol", stun="living")), 4, "weapon.stun-guns"),
        (trooper(made("shotgun", stun="machines")), 4, "weapon.stun-guns"),
        (trooper(made("shotgun", shootfar=True)), 5, "equipment.conversions"),
        (trooper(count=201), 5, "setup.trooper"),
        (trooper(carries=["trooper"]), 5, "setup.trooper"),
    ],
)
def test_what_may_not_be_bought(entry, tl, rule):
    assert broken(entry, tl=tl) == [f"brikwars.{rule}"]


@pytest.mark.rule("brikwars.weapon.hands")
def test_gear_fills_the_hands_in_order_unless_the_file_says_otherwise():
    assert held(fielded(trooper("saber", "shotgun", "shield", "knife"))) == ["saber", "shield"]
    chosen = made("saber", carry="stowed"), "knife", made("shotgun", carry="in hand")
    assert held(fielded(trooper(*chosen))) == ["shotgun"]


def test_whips_conversions_stun_modes_and_packs_reach_the_table():
    gun = made("shotgun", stun="living", hi_pro_ammo=True, shootfar=True)
    entry, rules = trooper(gun, made("chain", length=6), "shuriken"), {f"{CONVERSIONS}.enabled": 1}
    assert verdict(entry, rules=rules).cost == 5 + (5 + 2 + 2) + 3 * 2 + 1
    (_, shotgun), (_, chain), *stars = profile(fielded(entry, rules=rules), "A1").items
    (part,) = shotgun.parts
    assert (shotgun.range, str(part.rating), part.kind) == (19, "2d6+1", "stun")
    assert (chain.range, len(stars)) == (6, 3)


@pytest.mark.rule("brikwars.equipment.container")
def test_packed_gear_is_paid_for_and_hidden():
    entry = trooper("container", made("mk2 grenade", carry="packed"))
    assert verdict(entry).cost == 5 + 1 + 8
    game = fielded(entry)
    assert [item.kind for item in unit(game, "A1").gear[0].contents] == ["mk2-grenade"]
    assert not re.search("mk(2|II).grenade", str(game.view(1)) + game.dumps_for(1), re.IGNORECASE)


@pytest.mark.rule("brikwars.equipment.communications")
def test_squads_have_three_to_five_minifigs():
    rules = {f"{SQUADS}.enabled": True}

    def squad(number, size, *gear):
        return trooper(*gear, count=size, spec={"squad": number})

    assert broken(squad(1, 3), squad(2, 4), squad(2, 1, "radio"), rules=rules) == []
    assert broken(squad(1, 2), squad(2, 6), trooper(), rules=rules) == [SQUADS] * 3
    assert broken(trooper("cb radio"), trooper("banner"), tl=3, rules=rules) == [SQUADS] * 2
    game = fielded(squad(7, 3), rules=rules)
    assert mark_of(unit(game, "A2"), "squad").amount == 7


def test_a_file_as_people_type_it_reads_like_a_clean_one():
    typed = parse_force(
        'Game = "brikwars"\r\n[Spec]\r\nTekLevel = "4"\r\n[[units]]\r\ntype = "Minifigs"\r\n'
        'gear = ["BuzzSaw", { name = "Machine Guns", spec = { Stun = "LIVING", UR = "-1" } }]'
    )
    clean = army(trooper("chainsaw", made("machine gun", stun="living", ur=-1)), tl=4)
    clean = force_from_data(clean)
    assert TITLE.catalogue.check(typed, RULES) == TITLE.catalogue.check(clean, RULES)
    assert respelled(typed, TITLE.catalogue.offer(RULES)) == clean
    assert parse_force(force_toml(clean)) == clean


@pytest.mark.parametrize(
    ("entry", "cause"),
    [
        (trooper("giro rifle"), "Did you mean 'gyro-rifle'"),
        (trooper(made("chain", lenght=4)), "Chain: There is no setting 'lenght'. Did you mean"),
        (trooper(made("chain", length="long")), "length cannot be 'long'"),
        (trooper(made("epaulets", damage=2)), "Epaulets: It has no settings"),
        (trooper(traits=["fast"]), "no specialty 'fast'"),
    ],
)
def test_a_name_that_means_nothing_is_refused(entry, cause):
    with pytest.raises(BadInput, match=cause):
        verdict(entry)


@pytest.mark.rule("brikwars.weapon.columns")
@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("Lance (Iron)", "iron lance"),
        ("Rope w/ Hook", "rope with hook"),
        ("Lasso/Rope", "lasso"),
        ("Discus", "chakram"),
        ("MkII Timed Charge", "mk2 charge"),
        ("Staves", "staff"),
    ],
)
def test_gear_may_be_named_as_the_book_prints_it(typed, name):
    assert verdict(trooper(typed)) == verdict(trooper(name))
