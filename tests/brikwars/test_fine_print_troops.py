"""Clauses of the rules for minifigs that the topic tests pass over."""

from collections import Counter

import pytest

from tests.brikwars.armies import army, broken, mustered, trooper, verdict, zone
from tests.brikwars.army_kit import column, organized
from tests.brikwars.brawl_kit import duel, kinds
from tests.brikwars.forest import AENNRI, piece, woods
from tests.brikwars.kit import (
    END,
    at,
    attack,
    battle,
    box,
    fig,
    order,
    play,
    profile,
    script,
    state,
    unit,
)
from tests.brikwars.magic import SP, mage
from tests.brikwars.magic import duel as magic_duel
from tests.brikwars.test_medix import TREAT, rounds, ward
from wartable.games.brikwars import TITLE
from wartable.games.brikwars.armory import armory
from wartable.games.brikwars.civilizations.aennri.triggers import trigger_params
from wartable.games.brikwars.combat.chances import harm_outcome
from wartable.games.brikwars.field.spots import spot_within
from wartable.games.brikwars.hazards.falloff import blast_at
from wartable.games.brikwars.hiding.detection import EXPOSED, expose
from wartable.games.brikwars.marvels.haunting import SPIRIT
from wartable.games.brikwars.marvels.uncreating import Uncreate
from wartable.games.brikwars.physics.flight import beside
from wartable.games.brikwars.physics.sliding import slide
from wartable.games.brikwars.pieces import NOBODY
from wartable.games.brikwars.rating import Rating
from wartable.games.brikwars.strikes import Harm, Part
from wartable.games.brikwars.troop_types import troop_type


@pytest.mark.rule("brikwars.equipment.helmet")
@pytest.mark.parametrize(("tl", "armor"), [(0, 4), (1, 4), (2, 5), (3, 5)])
def test_a_troopers_helmet_arrives_at_teklevel_2(tl, armor):
    assert str(profile(battle([fig(5, 5)], tl=tl), "A1").armor) == str(armor)
    assert verdict(trooper(), tl=tl).cost == armor


@pytest.mark.rule("brikwars.sp.token")
def test_a_token_is_free_and_weightless_and_grants_nothing():
    token = armory(TITLE.tables.resolve(SP))["token"]
    assert (token.tl, token.cp, token.hands, token.mp, token.range) == (0, 0, 0, 0, 0)
    assert (token.row.tl, token.row.cp) == (0, 0)


@pytest.mark.rule("brikwars.sp.rewrite-past")
@pytest.mark.parametrize(("sp", "offered"), [(1, False), (2, True)])
def test_the_past_takes_one_sp_to_reach_and_another_to_change(sp, offered):
    game = play(magic_duel([mage(10, 10, sp)]), END, END)
    assert ("rewrite-past" in [it.name for it in game.rulings_for(0).actions]) == offered


@pytest.mark.rule("brikwars.weapon.whip-grab")
def test_what_is_snatched_falls_at_the_feet_of_a_wielder_with_no_free_hand():
    game = duel(["lasso", "knife"], ["saber"], gap=2, dice=[2, 3, 3])
    play(game, attack("A1", "lasso-snatch", "B1"))
    (saber,) = game.battlefield.things
    assert (kinds(game, "A1"), kinds(game, "B1")) == (["lasso", "knife"], [])
    assert game.battlefield.touching("A1", saber)


@pytest.mark.rule("brikwars.civ-johar.clones")
@pytest.mark.parametrize(("count", "label"), [(2, "Cloned Trooper"), (4, "Cloned Trooper ×2")])
def test_the_bill_counts_the_clones(count, label):
    (report,) = verdict(trooper(count=count), civilization="johar").units
    assert (label, -5 * (count // 2)) in report.items


@pytest.mark.rule("brikwars.civ-aennri.hiding-place")
def test_a_hiding_place_takes_no_gear():
    assert not broken(trooper(), {"type": "hiding place"}, **AENNRI)
    armed = verdict(trooper(), {"type": "hiding place", "gear": ["revolver"]}, **AENNRI)
    assert ["Revolver" in problem.message for problem in armed.problems] == [True]


@pytest.mark.rule("brikwars.object.lift")
def test_a_load_takes_both_hands():
    game = battle([fig(5, 5)], objects=[{"at": [6, 5], "mass": 1}])
    assert profile(game, "A1").hands == 2
    assert profile(play(game, order("A1", "lift", load="o1")), "A1").hands == 0


@pytest.mark.rule("brikwars.setup.deployment")
@pytest.mark.parametrize(("size", "ranks"), [(5, [5]), (12, [5, 5, 2]), (18, [6, 6, 6])])
def test_an_army_forms_up_at_least_five_abreast_and_at_most_three_deep(size, ranks):
    sides = [zone(0, 0, 12, 36), zone(36, 0, 48, 36)]
    game = mustered(army(trooper(count=size)), army(trooper()), sides=sides)
    found = Counter(round(unit(game, f"A{n + 1}").at[0], 1) for n in range(size))
    assert [found[x] for x in sorted(found, reverse=True)] == ranks


@pytest.mark.rule("brikwars.blast.knockback")
def test_a_blast_with_no_source_throws_a_minifig_straight_backwards():
    field = battle([fig(5, 5, facing=30), fig(5, 9)]).battlefield
    assert blast_at(field, "A1", (), 0, "A test").heading == 210
    assert blast_at(field, "A1", (), 0, "A test", field.body("A2")).heading == pytest.approx(270)


def test_what_drops_beside_a_minifig_lies_just_clear_of_its_base():
    x, y = beside(battle([fig(10, 10)]).battlefield, "A1", (2, 10), 0.25)
    assert 9.2 < x < 10 - 0.5 - 0.25
    assert y == pytest.approx(10)


def test_a_reach_is_measured_from_the_edge_of_the_base():
    field = battle([fig(10, 10)]).battlefield
    spot = spot_within(field, "A1", 2, "to", "To", "brikwars.object.lift", lambda _: None)
    assert not spot.region.fault((12.5, 10), 0)
    assert spot.region.fault((12.51, 10), 0)


@pytest.mark.rule("brikwars.civ-aennri.trap-trigger")
def test_the_middle_of_a_trigger_may_be_at_the_very_edge_of_the_table():
    field = woods([fig(20, 20), piece(1.6, 10, "trap")]).battlefield
    _, middle, _ = trigger_params(field, "AT1")
    middle.check({"at": [0, 10]}, clean := {})
    assert clean == {"at": [0, 10]}


def test_only_what_is_hidden_is_exposed_and_only_to_a_player():
    red = [fig(2, 2), piece(10, 11, "trap")]
    field = battle(red, specs=[AENNRI]).battlefield
    expose(field, "AT1", NOBODY)
    expose(field, "B1", 0)
    assert not field.noted(EXPOSED, "AT1")
    assert not field.noted(EXPOSED, "B1")
    expose(field, "AT1", 1)
    assert [note.amount for note in field.noted(EXPOSED, "AT1")] == [1]


@pytest.mark.rule("brikwars.sp.animate")
def test_the_spirit_in_a_vehicle_has_no_body_and_no_price():
    line = troop_type(TITLE.tables.resolve(SP), SPIRIT)
    assert (line.move, line.cp, line.power, line.hands, line.mass) == (0, 0, 0, 0, 0)


@pytest.mark.rule("brikwars.sp.uncreate")
@pytest.mark.parametrize("divine", [True, False])
def test_divine_authority_uncreates_what_stands_on_the_ground_but_not_the_ground(divine):
    terrain = [box(12, 8, 14, 12, height=3), box(12, 14, 14, 16, height=3, armor="1d10")]
    rules = {"brikwars.sp.uncreate": divine}
    field = magic_duel([mage(10, 10, 6)], terrain=terrain, rules=rules).battlefield
    suited = [Uncreate().suits(field, it) for it in (*field.terrain, "B1")]
    assert suited == [False, divine, divine]


@pytest.mark.rule("brikwars.squad.lost-member")
def test_the_larger_part_of_a_split_squad_waits_for_one_who_can_reach_it():
    game = play(organized([*column(10, 10, 1, size=2), *column(19, 10, 1, size=1)]), END)
    assert (at(game, "A1"), at(game, "A2")) == ((10, 10), (10, 12))
    assert game.battlefield.gap("A1", "A3") <= 5


@pytest.mark.rule("brikwars.specialty.sickbed")
@pytest.mark.parametrize(("helper", "fate"), [("medik", "unconscious"), ("trooper", "dead")])
def test_everyone_who_lifts_a_patient_must_be_a_medik(helper, fate):
    game = ward(fig(21.2, 20, type="medik"), fig(20.4, 18.9, type=helper))
    rounds(play(script(game, 5), TREAT), 1)
    assert state(play(game, order("A3", "lift", load="A2", helpers=["A4"])), "A2") == fate


@pytest.mark.rule("brikwars.troop.ninja-armor")
def test_a_ninja_keeps_his_guard_only_if_the_shot_that_joins_a_blow_misses():
    game = battle([fig(10, 10, type="ninja")], rules={"brikwars.dice.criticals": False})
    blow, shot = (Part(Rating(bonus=9), close=True),), (Part(Rating(bonus=1)),)

    def kill(*hits):
        harm = Harm("A1", blow + shot, "A test", "brikwars.troop.ninja-armor", 1)
        return harm_outcome(game.battlefield, harm, hits).destroyed

    # 9 beats 3d6+2 on 20 rolls of 216, and 10 always beats 1d6+2.
    assert kill((1, blow)) == pytest.approx(20 / 216)
    assert kill((1, blow), (0.25, shot)) == pytest.approx(0.25 + 0.75 * 20 / 216)


@pytest.mark.rule("brikwars.blast.knockback")
@pytest.mark.parametrize("inches", [2, 3.5, 4])
def test_what_is_knocked_along_a_slope_follows_it_up(inches):
    # It rises 3 inches in 6, from x = 10.
    hill = box(10, 5, 16, 15, height=8, flags=["slope"], downhill=180)
    field = battle([fig(10.5, 10)], terrain=[hill]).battlefield
    end = slide(field, "A1", 0, inches)
    assert (*end.at, end.z) == pytest.approx((10.5 + inches, 10, (0.5 + inches) / 2))
