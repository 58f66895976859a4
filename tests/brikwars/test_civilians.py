"""Civilians (§ 8.1 to 8.1.3)."""

import pytest

import wartable
from tests.brikwars.armies import broken
from tests.brikwars.kit import (
    END,
    alter,
    asked,
    at,
    attack,
    battle,
    facts,
    fig,
    move,
    order,
    play,
    profile,
    refusal,
    script,
    state,
    transcript,
    unit,
    unrolled,
)
from wartable.engine import BadInput
from wartable.games.brikwars.field import populace
from wartable.games.brikwars.field.layout import Bystander
from wartable.games.brikwars.field.reading import StartReader
from wartable.games.brikwars.pieces import Item
from wartable.games.brikwars.tables import TABLES
from wartable.games.brikwars.troop_types import type_named

RULES = TABLES.resolve()
LEAVE, RUN = {"action": "leave"}, {"action": "run"}
BLUE_RUNS = {"brikwars.civilian.control": 2}
RATIOS = {"brikwars.ratio.enabled": True}
CONTROL = "brikwars.civilian.control"


def person(x, y, kind="normal person", *gear, **more):
    return {"at": [x, y], "type": kind, "gear": list(gear), **more}


def town(red, *civilians, rules=BLUE_RUNS, **more):
    return battle(red, civilians=list(civilians), rules=rules, **more)


def figures(name):
    line = type_named(RULES, name)
    return line.move, str(line.armor), str(line.skill), line.cp


@pytest.mark.rule("brikwars.civilian.normal")
@pytest.mark.rule("brikwars.civilian.abnormal")
@pytest.mark.rule("brikwars.civilian.belligerent")
def test_tables_8_1_to_8_3():
    assert figures("Normal People") == (4, "1d6−1", "1d6−2", 2)
    assert figures("Abnormal Person") == (4, "1d6−1", "1d6", 3)
    assert figures("belligerent people") == (4, "1d6", "1d6", 3)


@pytest.mark.rule("brikwars.civilian.abnormal")
def test_it_takes_ten_normal_people_to_hide_an_abnormal_one():
    mad = {"type": "abnormal person", "gear": ["gyro rifle"]}
    assert not broken({"type": "normal person", "count": 10}, mad, rules=RATIOS)
    assert broken({"type": "trooper", "count": 10}, mad, rules=RATIOS)


@pytest.mark.rule("brikwars.civilian.present")
def test_there_are_no_civilians_unless_the_players_ask_for_them():
    assert list(battle([fig(5, 5)]).battlefield.units) == ["A1", "B1"]
    game = town([fig(24, 18)], [9, 9], rules={"brikwars.civilian.present": 3})
    assert game.battlefield.led_by(-1) == ["n1", "n2", "n3", "n4"]
    assert min(game.battlefield.gap("A1", f"n{n}") for n in (2, 3, 4)) > 0


@pytest.mark.rule("brikwars.civilian.present")
@pytest.mark.parametrize(
    ("entry", "cause"),
    [
        (person(9, 9, "trooper"), "belongs in an army"),
        (person(9, 9, "normle persn"), "no type of unit"),
        (person(9, 9, "normal person", "gyro rifle"), "could never work"),
        (person(9, 9, home=5), "Only a Belligerent Person"),
    ],
)
def test_a_bystander_that_makes_no_sense_is_refused(entry, cause):
    with pytest.raises(BadInput, match=f"civilian 1.*{cause}"):
        town([fig(5, 5)], entry)


@pytest.mark.rule("brikwars.civilian.present")
def test_a_civilian_vehicle_is_anybody_s():
    game = town([fig(5, 5)], person(8, 5, "ground", name="Milk float"))
    assert (game.battlefield.things["V1"].seat, at(game, "V1")) == (-1, (8, 5))
    car = play(game, order("A1", "board", vehicle="V1")).battlefield.things["V1"]
    assert (car.seat, car.army) == (0, -1)
    with pytest.raises(BadInput, match="no room"):
        town([fig(5, 5)], person(0.5, 20, "ground"))


def test_the_editor_keeps_all_of_a_bystander():
    entry = person(9, 9, "creature", spec={"move": 9}, name="Wolf")
    armed = person(3, 4, "belligerent-person", "club", "shield", home=4, teklevel=0)
    reader = StartReader("It", RULES)
    people = reader.start({"civilians": [entry, armed, [1, 2]]}).civilians
    written = [populace.entry_of(populace.figure_of(each)) for each in people]
    assert reader.start({"civilians": written}).civilians == people
    assert (people[2], reader.faults) == (Bystander((1, 2)), [])


@pytest.mark.rule("brikwars.civilian.paying")
def test_bought_civilians_are_an_army_and_scenery_may_be_ruled_out():
    rules = {"brikwars.civilian.paying": "all-bought"}
    game = town([fig(5, 5, "club", type="normal person")], [9, 9], rules=rules)
    assert "n1" not in game.battlefield.units
    assert at(play(game, move("A1", 9, 5), END, END), "A1") == (9, 5)
    assert asked(game) == (0, "orders")


@pytest.mark.rule("brikwars.civilian.paying")
def test_an_army_may_pay_for_neutrals_but_not_only_for_them():
    loose = {"type": "normal person", "spec": {"neutral": True}}
    assert broken(loose) == ["brikwars.civilian.paying"]
    bought = unit(battle([fig(5, 5), fig(9, 9, **loose)]), "A2")
    assert (bought.army, bought.seat) == (-1, -1)


@pytest.mark.rule("brikwars.civilian.control")
def test_neutrals_are_shared_equally_after_the_armies_have_played():
    deals = set()
    for face in (3, 8, 14):
        game = town([fig(5, 5)], *[[9 + 2 * n, 20] for n in range(4)], rules={}, dice=[face])
        assert refusal(game, move("n1", 9, 22)) == "brikwars.turn.activation"
        play(game, END, END)
        assert asked(game) == (0, "civilians")
        reds = [name for name in game.battlefield.led_by(0) if name != "A1"]
        assert asked(play(game, LEAVE)) == (1, "civilians")
        blues = [name for name in game.battlefield.led_by(1) if name != "B1"]
        assert (len(reds), sorted(reds + blues)) == (2, ["n1", "n2", "n3", "n4"])
        assert asked(play(game, LEAVE)) == (0, "orders")
        assert (game.battlefield.round, len(game.battlefield.led_by(-1))) == (2, 4)
        deals.add(tuple(reds))
    assert len(deals) > 1


@pytest.mark.rule("brikwars.civilian.control")
def test_one_player_may_run_them_all_but_not_fight_with_them():
    game = play(town([fig(5, 5, "gyro rifle")], [10, 5]), END, END)
    assert asked(game) == (1, "civilians")
    assert refusal(play(game, RUN), move("B1", 46, 35)) == CONTROL
    play(game, move("n1", 6, 5))
    assert asked(game) == (1, "orders")  # It has drawn no Opportunity Fire.
    assert refusal(game, attack("n1", "fists", "A1")) == CONTROL
    assert refusal(game, order("n1", "ram", target="A1")) == CONTROL
    assert asked(play(game, END)) == (0, "orders")
    assert unit(game, "n1").seat == -1


@pytest.mark.rule("brikwars.civilian.targets")
def test_anyone_may_shoot_a_civilian():
    def odds(game, target):
        return facts(game, attack("A1", "gyro-rifle", target))["Hit"].value

    game = battle([fig(5, 5, "gyro rifle")], [fig(10, 5)], civilians=[[5, 10]])
    assert odds(alter(game, "n1", still=False), "n1") == odds(game, "B1")


@pytest.mark.rule("brikwars.civilian.normal-weapons")
def test_normal_people_use_only_sidearms_rocks_and_close_combat_weapons():
    for gear in ("impact pistol", "battleaxe", "rocks", "shield"):
        assert not broken({"type": "normal person", "gear": [gear]})
    for gear in ("gyro rifle", "bow", "mk1 grenade", "bazooka"):
        assert "brikwars.civilian.normal-weapons" in broken({"type": "conehead", "gear": [gear]})
    game = battle([fig(5, 5, "impact pistol", type="normal person")])
    assert "impact-pistol" in profile(game, "A1").salvos
    alter(game, "A1", gear=(Item(99, "gyro-rifle", held=True),))
    assert {mode.delivery for mode in profile(game, "A1").modes} == {"blow"}


@pytest.mark.rule("brikwars.civilian.abnormal")
def test_an_abnormal_person_left_to_himself_shoots_whoever_is_nearest():
    game = town([fig(5, 5)], person(10, 5, "abnormal person", "gyro rifle"), [10, 8], dice=None)
    play(game, END, END)
    assert "will attack Civilian 2" in facts(game, LEAVE)["Abnormal Person 1"].value
    assert any("fires at Civilian 2" in line for line in transcript(play(game, LEAVE)))


@pytest.mark.rule("brikwars.civilian.cultures")
@pytest.mark.parametrize(
    ("tl", "bonus", "power"), [(0, 2, 2), (1, 2, 1), (2, 1, 1), (3, 1, 1), (4, 0, 1), (7, 0, 1)]
)
def test_table_8_4(tl, bonus, power):
    game = battle([fig(5, 5, type="belligerent person")], tl=tl)
    own = profile(game, "A1")
    assert (own.close_bonus, own.power, unit(game, "A1").cp) == (bonus, power, 3)


@pytest.mark.rule("brikwars.civilian.culture-weapons")
def test_stone_age_people_use_a_spear_as_well_as_tribal_people_do():
    def odds(kind, tl):
        game = battle([fig(5, 5, "spear", type=kind)], [fig(6, 5)], tl=tl)
        return facts(game, attack("A1", "spear", "B1"))["Hit"].value

    assert odds("belligerent person", 0) == odds("belligerent person", 1)
    assert odds("trooper", 0) != odds("trooper", 1)
    assert not broken({"type": "belligerent person", "gear": ["club", "gyro rifle"]})


@pytest.mark.rule("brikwars.civilian.community")
def test_belligerent_people_attack_only_within_their_home():
    guard = person(20, 5, "belligerent person", "gyro rifle", home=4)
    game = play(town([fig(15, 5), fig(20, 8.5)], guard), END, END, RUN)
    assert refusal(game, attack("n1", "gyro-rifle", "A1")) == "brikwars.civilian.community"
    assert not unrolled(play(script(game, 1), attack("n1", "gyro-rifle", "A2")))


@pytest.mark.rule("brikwars.civilian.community")
def test_shooting_at_their_neighbour_sets_them_against_a_whole_army():
    guard = person(20, 5, "belligerent person", "gyro rifle", home=4)
    game = town([fig(15, 5), fig(15, 8, "gyro rifle")], guard, [20, 8], dice=[1, 1])
    assert facts(game, attack("A2", "gyro-rifle", "n2"))["The locals"].warning
    play(game, attack("A2", "gyro-rifle", "n2"), END, END, RUN, attack("n1", "gyro-rifle", "A1"))
    assert not unrolled(game)


@pytest.mark.rule("brikwars.civilian.wolf-rebels")
def test_wolfen_rebels_are_against_every_army_and_no_civilian():
    game = battle([fig(5, 5), fig(12, 5, "gyro rifle", type="wolf rebel")], civilians=[[12, 8]])
    assert (unit(game, "A2").army, game.battlefield.things) == (-1, {})
    game = town([fig(5, 5)], person(12, 5, "wolfen rebel", "gyro rifle"), [12, 8], dice=[1])
    play(game, END, END, RUN)
    assert refusal(game, attack("n1", "gyro-rifle", "n2")) == "brikwars.civilian.wolf-rebels"
    assert not unrolled(play(game, attack("n1", "gyro-rifle", "A1")))


@pytest.mark.rule("brikwars.specialty.medik-civilians")
def test_civilians_obey_the_nearest_medik_within_five_inches():
    mediks = [fig(5, 5, type="medik")], [fig(16, 5, type="medik")]
    game = battle(*mediks, civilians=[[10, 5], [11, 7], [5, 11.1]])
    assert [unit(game, name).seat for name in ("n1", "n2", "n3")] == [0, 1, -1]
    assert at(play(game, move("n1", 8, 5)), "n1") == (8, 5)


@pytest.mark.rule("brikwars.specialty.medik-civilians")
def test_a_device_overrides_a_medik_and_kills_nobody():
    game = battle([fig(5, 5, type="medik")], [fig(12, 5, "psiamp")], civilians=[[7, 5]], tl=6)
    assert (state(game, "n1"), unit(game, "n1").seat) == ("fine", 1)


@pytest.mark.rule("brikwars.civilian.control")
def test_a_controlled_civilian_fights_and_is_not_dealt_out():
    game = battle([fig(5, 5, type="medik")], [fig(9, 5)], civilians=[[8, 5]], dice=[1])
    play(game, attack("n1", "fists", "B1"), {"action": "hold"}, END, END)
    assert (asked(game), game.battlefield.round) == ((0, "orders"), 2)


@pytest.mark.rule("brikwars.equipment.psiamp")
def test_a_psiamp_borrows_even_a_bought_civilian():
    game = battle([fig(5, 5, "psiamp")], [fig(9, 5, type="normal person"), fig(40, 5)], tl=6)
    assert (unit(game, "B1").seat, unit(game, "B1").army) == (0, 1)
    assert unit(play(game, move("A1", 1, 5)), "B1").seat == 1


def test_a_game_in_which_a_neutral_keeps_a_vehicle_can_be_saved_and_opened():
    float_ = {"at": [22, 10], "type": "ground", "name": "Milk float"}
    game = play(town([fig(5, 5)], person(20, 10), float_), END, END, RUN)
    play(game, order("n1", "board", vehicle="V1"), END)
    assert game.battlefield.carrier("n1") == "V1"
    assert wartable.loads(game.dumps()).view(0) == game.view(0)
