"""Armor, hands and equipment (§ 2.1, 2.4)."""

import pytest
from msgspec.structs import replace

from tests.brikwars.kit import (
    END,
    alter,
    attack,
    battle,
    facts,
    fig,
    move,
    order,
    play,
    profile,
    refresh,
    refusal,
    state,
    unit,
    wall,
)
from wartable.games.brikwars import TITLE
from wartable.games.brikwars.armory import armory
from wartable.games.brikwars.field.layout import Bystander
from wartable.games.brikwars.folk.bystanders import add_bystander
from wartable.games.brikwars.organization.squads import usual_squads
from wartable.games.brikwars.pieces import Item

STOCK = armory(TITLE.tables.resolve())
SQUADS = {"brikwars.equipment.communications.enabled": True}


def carrying(*kinds, held=(), tl=5):
    """A Trooper with gear that no quartermaster would pass."""
    gear = tuple(Item(90 + n, kind, kind in held) for n, kind in enumerate(kinds))
    return alter(battle([fig(5, 5)], tl=tl), "A1", gear=gear)


def armor(game):
    return str(profile(game, "A1").armor)


@pytest.mark.rule("brikwars.equipment.armor")
@pytest.mark.parametrize(
    ("key", "figures"),
    [
        ("shield", (1, 1, 0, "2")),
        ("big-shield", (1, 2, 0, "4")),
        ("plate-armor", (2, 5, 1, "1d6")),
        ("no-helmet", (0, -1, 0, "-1")),
        ("helmet", (2, 0, 0, "0")),
        ("visor-helmet", (2, 1, 0, "1")),
        ("horse-blanket", (2, 2, 0, "2")),
    ],
)
def test_table_2_13(key, figures):
    gear = STOCK[key]
    assert (gear.tl, gear.cp, gear.mp, gear.row.armor) == figures


@pytest.mark.rule("brikwars.equipment.armor")
def test_one_shield_one_body_armor_and_one_helmet_add_up():
    kinds = "shield", "big-shield", "plate-armor", "plate-armor", "visor-helmet", "visor-helmet"
    game = carrying(*kinds, "horse-blanket", held=("shield", "big-shield"))
    assert armor(game) == "1d6+10"  # 5, and 4, 1d6 and 1
    assert str(profile(game, "A1").armor_bonus) == "1d6+5"


@pytest.mark.rule("brikwars.equipment.shield")
def test_a_shield_protects_only_in_hand_and_leaves_one_hand():
    assert armor(carrying("shield", held=["shield"])) == "7"
    assert armor(carrying("shield")) == "5"
    both = carrying("shield", "shotgun", held=["shield", "shotgun"])
    assert "shotgun" not in profile(both, "A1").salvos


@pytest.mark.rule("brikwars.equipment.plate")
@pytest.mark.parametrize(
    ("damage", "plate", "end"), [(5, 2, "fine"), (2, 1, "dead"), (5, 6, "fine")]
)
def test_plate_is_a_roll_that_can_be_critical(damage, plate, end):
    # An Impact Pistol does 1d6+2: 7 ties with 5+2, and 4 beats only an Automatic Failure.
    game = battle([fig(5, 5, "impact pistol")], [fig(9, 5, "plate armor")], dice=[4, damage, plate])
    assert profile(game, "B1").allowance == 4
    assert state(play(game, attack("A1", "impact-pistol", "B1")), "B1") == end


@pytest.mark.rule("brikwars.equipment.helmet")
@pytest.mark.parametrize(
    ("tl", "gear", "value", "cp"),
    [(2, (), "5", 5), (5, ["no helmet"], "4", 4), (2, ["visor helmet"], "6", 6), (1, (), "4", 4)],
)
def test_helmets(tl, gear, value, cp):
    game = battle([fig(5, 5, *gear)], tl=tl)
    assert (armor(game), unit(game, "A1").cp) == (value, cp)


@pytest.mark.rule("brikwars.equipment.items")
@pytest.mark.parametrize(
    ("key", "figures"),
    [
        ("jetpack", (5, 5, 0, 0, 0)),
        ("parachute", (4, 2, 0, 0, 0)),
        ("psiamp", (6, 10, 5, 0, 1)),
        ("tools", (1, 5, 0, 0, 1)),
        ("skis", (2, 2, 0, 0, 0)),
        ("flippers", (4, 1, 0, 0, 0)),
        ("container", (1, 1, 0, 0, 1)),
        ("power-pack", (5, 2, 0, 1, 1)),
        ("epaulets", (2, 1, 0, 0, 0)),
    ],
)
def test_table_2_14(key, figures):
    gear = STOCK[key]
    assert (gear.tl, gear.cp, gear.range, gear.mp, gear.hands) == figures


@pytest.mark.rule("brikwars.equipment.epaulets", "brikwars.equipment.items")
def test_epaulets_raise_skill_once_and_die_with_their_wearer():
    assert str(profile(carrying("epaulets", "epaulets"), "A1").skill) == "1d6+1"
    game = battle([fig(5, 5, "revolver")], [fig(9, 5, "epaulets", "knife")], dice=[3, 6])
    play(game, attack("A1", "revolver", "B1"))
    assert [each.item.kind for each in game.battlefield.things.values() if each.item] == ["knife"]


@pytest.mark.rule("brikwars.weapon.hands")
def test_only_what_is_in_hand_works_and_all_of_it_weighs():
    game = battle([fig(5, 5, "siege rifle", "revolver", "quiver")], [fig(12, 5)])
    rifle, revolver, _ = (item.id for item in unit(game, "A1").gear)
    assert profile(game, "A1").allowance == 3
    assert "revolver" not in profile(game, "A1").salvos
    assert "siege-rifle" in profile(game, "A1").salvos

    play(game, order("A1", "wield", items=[rifle, revolver]))
    assert "siege-rifle" not in profile(game, "A1").salvos
    assert "revolver" in profile(game, "A1").salvos
    assert game.battlefield.move_left("A1") == 2
    back = order("A1", "wield", items=[rifle])
    assert "Siege Rifle" in facts(game, back)["Can attack with"].value


@pytest.mark.rule("brikwars.weapon.hands")
def test_a_minifig_has_two_hands():
    game = battle([fig(5, 5, "knife", "knife", "knife")])
    items = [item.id for item in unit(game, "A1").gear]
    assert refusal(game, order("A1", "wield", items=items)) == "brikwars.weapon.hands"


def with_civilian(game, x, y):
    add_bystander(game.battlefield, Bystander((x, y)))
    return play(refresh(game), order("A1", "face", facing=0))


@pytest.mark.rule("brikwars.civilian.normal")
def test_a_normal_person():
    person = profile(with_civilian(battle([fig(5, 5)]), 9, 9), "n1")
    assert (person.allowance, str(person.armor), str(person.skill)) == (4, "1d6−1", "1d6−2")


@pytest.mark.rule("brikwars.equipment.psiamp")
def test_a_psiamp_controls_a_civilian_while_it_is_within_five_inches():
    game = with_civilian(battle([fig(5, 5, "psiamp")], tl=6), 11, 5)
    play(game, move("n1", 10, 5))
    assert unit(game, "n1").seat == 0
    play(game, move("n1", 11.1, 5))
    assert refusal(game, move("n1", 11, 5)) == "brikwars.turn.activation"


@pytest.mark.rule("brikwars.equipment.psiamp")
def test_a_psiamp_must_be_held_by_a_conscious_unit():
    game = with_civilian(battle([fig(5, 5, "psiamp"), fig(2, 20)], tl=6), 8, 5)
    play(alter(game, "A1", stun=2), order("A2", "face", facing=0))
    assert unit(game, "n1").seat == -1
    stowed = tuple(replace(item, held=False) for item in unit(game, "A1").gear)
    play(alter(game, "A1", stun=0, gear=stowed), order("A2", "face", facing=0))
    assert unit(game, "n1").seat == -1


@pytest.mark.rule("brikwars.equipment.psiamp")
def test_two_psiamps_kill_even_when_they_are_friends():
    game = with_civilian(battle([fig(5, 5, "psiamp"), fig(16, 5, "psiamp")], tl=6), 9, 5)
    assert state(game, "n1") == "fine"
    assert state(play(game, move("A2", 15, 5)), "n1") == "dead"


@pytest.mark.rule("brikwars.equipment.communications")
@pytest.mark.parametrize(
    ("key", "figures"),
    [("banner", (2, 2, 0, 0)), ("bugle", (2, 1, 12, 0)), ("cb-radio", (4, 0, 0, 0))],
)
def test_table_2_15(key, figures):
    gear = STOCK[key]
    assert (gear.tl, gear.hands, gear.range, gear.cp) == figures


def two_squads(gap, *gear, other=(), **start):
    """Three in a column, and three more whose bases are `gap` inches from theirs."""
    first = [fig(2, 2, *gear), fig(2, 4), fig(2, 6)]
    second = [fig(3 + gap, 2, *other), fig(3 + gap, 4), fig(3 + gap, 6)]
    game = battle([*first, *second], rules=SQUADS, **start)
    return {profile(game, f"A{n}").allowance for n in range(1, 7)}


@pytest.mark.rule("brikwars.equipment.communications")
def test_squads_out_of_contact_move_at_half_speed():
    assert (two_squads(8), two_squads(8.1)) == ({5}, {2})
    assert (two_squads(12, "bugle"), two_squads(12.1, "bugle")) == ({5}, {2})
    assert (two_squads(30, "cb radio", other=["cb radio"]), two_squads(30, "cb radio")) == (
        {5},
        {2},
    )


@pytest.mark.rule("brikwars.equipment.communications")
def test_a_banner_on_a_lance_reaches_whoever_sees_it():
    assert two_squads(30, "banner", "wood lance") == {5, 4}
    assert two_squads(30, "banner", "wood lance", walls=[wall((10, 0), (10, 12))]) == {2}


@pytest.mark.rule("brikwars.equipment.communications")
def test_an_only_squad_is_never_cut_off_and_the_rule_is_off_by_default():
    spread = [fig(2 + 20 * (n // 3), 2 + 2 * n) for n in range(6)]
    assert profile(battle(spread[1:], rules=SQUADS), "A1").allowance == 5
    assert profile(play(battle(spread), END, END), "A1").allowance == 5
    assert [usual_squads(11).count(squad) for squad in (1, 2, 3)] == [4, 4, 3]
