"""Supernatural equipment (§ SP.3)."""

import pytest

from tests.brikwars.armies import broken, made, trooper, verdict
from tests.brikwars.army_kit import kill, kinds
from tests.brikwars.kit import END, facts, fig, order, play, profile, rolls, script
from tests.brikwars.magic import SP, cast, duel, faults, left, mage, pool, price
from wartable.games.brikwars import TITLE
from wartable.games.brikwars.armory import armory
from wartable.games.brikwars.powers.pools import pools_of

RULES = TITLE.tables.resolve(SP)
STOCK = armory(RULES)


def looted(game, unit, kind):
    """A1 dies, and `unit` picks up one of its items."""
    battle = kill(game, "A1").battlefield
    thing = next(it for it, each in battle.things.items() if each.item and each.item.kind == kind)
    battle.change(thing, at=battle.place(unit))
    return play(kill(game), order(unit, "pick-up", thing=thing))


def held(game, unit):
    return [(it.grade, it.sp) for it in pools_of(game.battlefield, unit)]


@pytest.mark.rule("brikwars.sp.equipment-table")
@pytest.mark.parametrize(
    ("key", "tl", "cp", "mp"),
    [
        ("little-cape", 0, 12, 0),
        ("big-cape", 1, 22, 0),
        ("superhero-cape", 4, 4, 0),
        ("hat-of-power", 1, 12, 0),
        ("wizards-hat", 2, 44, 0),
        ("emerald-psihelm", 5, 44, 0),
        ("wand", 2, 1, 0),
        ("wizards-staff", 3, 1, 0),
        ("wizards-lance", 4, 1, 1),
    ],
)
def test_table_sp_1(key, tl, cp, mp):
    gear = STOCK[key]
    assert (gear.tl, price(key), gear.mp, gear.hands < 2) == (tl, cp, mp, True)
    assert broken(trooper(key)) == ["brikwars.sp.enabled"]


@pytest.mark.rule("brikwars.sp.equipment-table")
def test_one_cape_and_one_hat_are_worn_and_the_hat_cancels_a_visor():
    assert faults("little cape", "big cape") == ["brikwars.sp.equipment-table"]
    assert faults({"name": "hat of power", "count": 2}) == ["brikwars.sp.equipment-table"]
    assert price("visor helmet", "hat of power") == price("visor helmet") + 12
    red = [
        fig(10, 10, "superhero cape"),
        fig(12, 10, "little cape", "hat of power", "visor helmet"),
    ]
    game = duel([*red, fig(20, 20, "visor helmet")])
    assert [str(profile(game, it).armor) for it in ("A2", "A3")] == ["5", "6"]
    assert held(looted(game, "A2", "superhero-cape"), "A2") == [("minor", 2), ("minor", 2)]


@pytest.mark.rule("brikwars.sp.token")
def test_bought_sp_die_with_the_unit_whose_token_grants_nothing():
    game = duel([mage(10, 10, 3), fig(12, 10), mage(20, 20, 1, "wand")])
    assert [kinds(game, it).count("token") for it in ("A1", "A2", "A3")] == [1, 0, 0]
    assert left(looted(game, "A2", "token"), "A2") == 0
    assert not [it for it in game.battlefield.things.values() if it.item]


@pytest.mark.rule("brikwars.sp.token")
def test_an_item_above_its_wearers_teklevel_hinders_or_does_nothing():
    game = duel([fig(10, 10, "emerald psihelm")], [fig(16, 10)], tl=4, dice=(4,))
    assert facts(game, cast("A1", "bolt", "B1", 4))["Unfamiliar TekLevel"].value == "−2"
    game.battlefield.change("A1", tl=3)
    assert left(game, "A1") == 0


@pytest.mark.rule("brikwars.sp.fixed-items")
@pytest.mark.parametrize("kind", ["little-cape", "hat-of-power"])
def test_two_minor_sp_go_with_the_item_and_so_does_its_aspect(kind):
    game = duel([fig(10, 10, made(kind, aspect="Fire", power=True)), fig(12, 10)])
    (own,) = pools_of(looted(game, "A2", kind).battlefield, "A2")
    assert (own.grade, own.sp, own.aspect, own.schools) == ("minor", 2, "Fire", ("power",))


@pytest.mark.rule("brikwars.sp.dice-items")
@pytest.mark.parametrize(
    ("kind", "grade"),
    [("big-cape", "minor"), ("wizards-hat", "major"), ("emerald-psihelm", "major")],
)
def test_the_die_is_rolled_once_and_stays_with_the_item(kind, grade):
    game = play(duel([fig(10, 10, kind), fig(12, 10)], dice=(5,)), END, END)
    assert held(game, "A1") == [(grade, 5)]
    assert held(looted(game, "A2", kind), "A2") == [(grade, 5)]


@pytest.mark.rule("brikwars.sp.superhero-cape")
def test_the_superhero_cape_is_four_sp_of_one_ability():
    game = duel([fig(10, 10, made("superhero cape", strengthen="self"))])
    assert (held(game, "A1"), price("superhero cape")) == ([("single", 4)], 4)
    assert profile(play(game, cast("A1", "strengthen", "A1", 4)), "A1").power == 5


@pytest.mark.rule("brikwars.sp.wands")
@pytest.mark.parametrize(
    ("kind", "reach"), [("wand", 1), ("wizards-staff", 2), ("wizards-lance", 2)]
)
def test_what_a_wand_touches_its_bearer_touches(kind, reach):
    game = duel([mage(10, 10, 2, kind)], [fig(11 + reach, 10), fig(10, 11.1 + reach)])
    (blow,) = profile(game, "A1").salvos[kind].modes
    assert (blow.ur, str(blow.parts[0].rating), blow.reach) == (2, "1d6−1", reach)
    assert "Attack Roll" in facts(game, cast("A1", "bolt", "B2", 2))
    assert rolls(play(script(game, 1, 2), cast("A1", "bolt", "B1", 2))) == [("Damage Roll", (6, 6))]


@pytest.mark.rule("brikwars.sp.wands")
def test_one_wand_is_free_to_a_unit_with_sp():
    assert price("wand", "wizards staff") == 2
    assert price("wand", "wizards staff", pool("single ability", 1)) == 2
    assert price("wand", "little cape") == 12


@pytest.mark.rule("brikwars.sp.cape-colors")
def test_a_capes_color_limits_the_name_of_its_aspect():
    assert {it: list(names) for it, names in TITLE.tables.resolve().sp.cape_colors.items()} == {
        "red": ["Fire"],
        "blue": ["Water"],
        "brown": ["Healer", "Earth", "JetEye"],
        "white": ["Healer", "Air", "Ice"],
        "black": ["Dark JetEye"],
        "green": ["Plant", "Nature"],
        "yellow": ["Movement"],
        "grey": ["Animation and Control"],
        "dragon": ["Fire", "Dragon"],
        "snake": ["Water", "Reptile"],
        "bat": ["Evil", "Necromancy"],
    }
    assert faults(made("big cape", color="white", aspect="ice", portal=True)) == []
    assert faults(made("big cape", color="white", aspect="Fire")) == ["brikwars.sp.cape-colors"]
    game = duel([fig(10, 10, made("little cape", color="black"))])
    assert "Black Little Cape (Dark JetEye)" in [it.name for _, it in profile(game, "A1").items]


def test_the_builder_adds_up_a_units_sp():
    def shown(*gear):
        return dict(verdict(trooper(*gear), rules=SP).units[0].stats).get("SP")

    rolled = next(key for key, row in RULES.sp.equipment_table.items() if "d" in row.sp)
    assert shown() is None
    assert shown(pool("unlimited", 2), pool("minor aspect", 3)) == "5"
    assert shown(pool("unlimited", 2), rolled) == "2 + a roll"
