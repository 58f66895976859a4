"""Johar: shortages, clones, Maniax and its three vehicles (§ 9.1)."""

from functools import partial

import pytest

from tests.brikwars.armies import army, broken, made, mustered, place, trooper, verdict
from tests.brikwars.army_kit import settled
from tests.brikwars.garage import drive, machine
from tests.brikwars.kit import (
    END,
    FAR_AWAY,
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
    said,
    script,
    state,
    unit,
    unrolled,
    wall,
)
from wartable.engine import BadInput
from wartable.games.brikwars.missions.parties import withdrawn

JOHAR = {"civilization": "johar"}
PILOT = {"type": "pilot"}
BOARD = {"type": "jetboard", "carries": [trooper()]}
CYCLE = {"type": "raidcycle", "gear": ["gyro rifle"], "carries": [PILOT]}
SHIP = {"type": "dropship", "carries": [PILOT], "spec": {"in-orbit": False}}
MEDIUM = {"type": "ground", "spec": {"length": 10, "width": 6}}

johar = partial(battle, specs=[JOHAR])
cost = lambda *units, **more: verdict(*units, **JOHAR, **more).cost  # noqa: E731
faults = partial(broken, **JOHAR)


def parked(x, y, entry, **more):
    return {"at": [x, y], "facing": None, "entry": entry | more}


def maniak(x, y, *gear):
    return fig(x, y, *gear, type="maniak")


def capped(limit):
    return {"brikwars.setup.budget.mode": "capped", "brikwars.setup.budget.limit": limit}


@pytest.mark.rule("brikwars.civ-johar.heavy-limit")
@pytest.mark.parametrize(
    ("units", "limit", "legal"),
    [
        ([MEDIUM], 299, False),
        ([MEDIUM], 300, True),
        ([MEDIUM, trooper("mk3 grenade")], 599, False),
        ([MEDIUM, trooper("mk3 grenade")], 600, True),
        ([trooper("mk3 grenade", count=2)], 300, False),
        ([trooper("mk2 grenade"), SHIP], 100, True),
        ([{"type": "emplacement", "gear": [made("mk3 missile", packs=3)]}], 299, False),
    ],
)
def test_heavy_weapons_and_chassis_share_one_allowance(units, limit, legal):
    found = faults(trooper(), *units, rules=capped(limit))
    assert ("brikwars.civ-johar.heavy-limit" not in found) == legal


@pytest.mark.rule("brikwars.civ-johar.mounted-attack")
def test_an_attacker_must_start_mounted():
    attacking, foe = {"brikwars.setup.scenario-edges.attacker": 1}, army(trooper())
    assert mustered(army(trooper(), **JOHAR), foe)
    with pytest.raises(BadInput, match="A1 Trooper must ride"):
        mustered(army(trooper(), BOARD, **JOHAR), foe, rules=attacking)
    game = mustered(army(BOARD, **JOHAR), foe, rules=attacking)
    assert refusal(game, place("A1", 3, 3)) == "brikwars.civ-johar.mounted-attack"


@pytest.mark.rule("brikwars.civ-johar.clones")
def test_every_second_regular_pays_only_for_its_gear():
    rifle = verdict(trooper("gyro rifle")).cost - 5
    assert cost(trooper("gyro rifle", count=3)) == 2 * 5 + 3 * rifle
    assert cost(trooper("gyro rifle"), BOARD) == 5 + rifle + 5
    assert cost({"type": "scout", "count": 2}, {"type": "medik", "count": 2}) == 8 + 2 * 7
    assert verdict(trooper(count=2)).cost == 10
    game = johar([fig(5, 5, "gyro rifle"), fig(5, 8, "gyro rifle")])
    assert [unit(game, it).cp for it in ("A1", "A2")] == [5 + rifle, rifle]


@pytest.mark.rule("brikwars.civ-johar.clones")
def test_a_clone_shares_modifications_and_counts_toward_ratios():
    quick = trooper(spec={"move": 9})
    assert cost(quick, quick) == 7
    assert cost(quick, trooper()) == 7 + 5
    ratios = {"brikwars.ratio.enabled": True}
    assert faults(trooper(count=10), {"type": "maniak"}, rules=ratios) == []
    assert faults(trooper(count=9), {"type": "maniak"}, rules=ratios) == ["brikwars.ratio.numbered"]


@pytest.mark.rule("brikwars.civ-johar.clones")
def test_a_matched_budget_recruits_nobody_at_a_clones_price():
    twins = army(trooper("knife"), trooper("gyro rifle"), **JOHAR)
    game = mustered(twins, army(trooper(count=6)), rules={"brikwars.setup.budget.mode": "matched"})
    assert refusal(game, {"action": "recruit", "like": "A2"})
    assert play(game, {"action": "recruit", "like": "A1"})


@pytest.mark.rule("brikwars.civ-johar.clones")
def test_a_unique_troop_has_no_clone():
    assert cost(trooper(spec={"unique": True}), trooper()) == 10
    game = johar([fig(5, 5, spec={"unique": True}), fig(5, 8), fig(5, 11)])
    assert [unit(game, it).cp for it in ("A1", "A2", "A3")] == [5, 5, 0]


@pytest.mark.rule("brikwars.civ-johar.jetboard")
def test_a_jetboard_is_5_cp_unarmed_and_only_for_johar():
    assert cost(BOARD) == 10
    assert faults(BOARD | {"gear": ["gyro rifle"], "carries": [PILOT]}) == [
        "brikwars.civ-johar.jetboard"
    ]
    assert broken(BOARD) == ["brikwars.campaign.civ-choice"]
    game = johar([parked(10, 10, BOARD)])
    assert (drive(game, "AV1").top_speed, str(profile(game, "AV1").armor)) == (22, "1d6+2")
    assert machine(game, "AV1").aloft


@pytest.mark.rule("brikwars.civ-johar.jetboard")
def test_a_wounded_jetboard_is_simply_gone_and_its_rider_falls():
    game = play(johar([parked(10, 10, BOARD)], [fig(14, 10, "gyro rifle")]), END)
    assert "Penetrate" not in facts(game, attack("B1", "gyro-rifle", "AV1"))
    play(script(game, 5, 5, 2), attack("B1", "gyro-rifle", "AV1"))
    assert not game.battlefield.things
    assert not unrolled(game)
    assert (unit(game, "A1").z, unit(game, "A1").posture) == (0, "prone")


@pytest.mark.rule("brikwars.civ-johar.raidcycle")
def test_a_raidcycle_has_one_or_two_troop_weapons_at_the_usual_price():
    plain = CYCLE | {"type": "ground", "spec": {"length": 5, "width": 2}}
    assert cost(CYCLE) == cost(plain)
    assert faults(CYCLE) == []
    assert faults(CYCLE | {"gear": []}) == ["brikwars.civ-johar.raidcycle"]
    assert faults(CYCLE | {"gear": ["mk1 laser"]}) == ["brikwars.civ-johar.raidcycle"]
    assert faults(CYCLE | {"gear": ["gyro rifle"] * 3}) == ["brikwars.vehicle.one-piece-weapons"]


def lifted(**rules):
    flyer = {"type": "hover", "spec": {"length": 10, "width": 6}, "carries": [PILOT, CYCLE, CYCLE]}
    return johar([parked(10, 10, flyer, gear=["gyro rifle"] * 4)], rules=capped(300) | rules)


@pytest.mark.rule("brikwars.civ-johar.raidcycle")
def test_a_flyer_carries_cycles_at_an_inch_each_and_drops_them_unharmed():
    game = lifted()
    laden = drive(game, "AV1").penalty
    play(game, order("A1", "release-cycle", cycle="AV2"))
    assert drive(game, "AV1").penalty == laden - 1
    assert (machine(game, "AV2").at, machine(game, "AV2").z) == ((10, 10), 0)
    assert game.battlefield.carrier("A2") == "AV2"
    assert not said(game, "falls")


@pytest.mark.rule("brikwars.civ-johar.raidcycle")
def test_a_cycle_that_is_released_higher_falls():
    game = lifted(**{"brikwars.flyer.altitude.tracked": True})
    play(game, order("A1", "drive", flight="climb", speed=0))
    play(script(game, 5), order("A2", "release-cycle", cycle="AV2"))
    assert said(game, "falls 2 stories")


@pytest.mark.rule("brikwars.civ-johar.dropship")
def test_a_medium_dropship_costs_23_and_mounts_four_troop_weapons():
    report = verdict(SHIP, **JOHAR).units[0]
    assert report.cost == 23 + 6
    assert {("Top speed", '4"'), ("AV", "2d6+2"), ("Hold", "40 Blox")} <= set(report.stats)
    assert faults(SHIP | {"gear": ["mk1 laser"]}) == ["brikwars.civ-johar.dropship"]
    assert faults(SHIP | {"gear": ["impact pistol"] * 4}) == []
    assert faults(SHIP | {"gear": ["impact pistol"] * 5}) == ["brikwars.flyer.weapon-limit"]


def hovering(*masses, crew=(), at=(13, 10), lifts=5):
    loads = [
        {"kind": "blok", "at": [at[0], at[1] + 2 * n], "mass": it} for n, it in enumerate(masses)
    ]
    rules = {"brikwars.civ-johar.dropship-crane.lifts": lifts}
    return johar([parked(10, 10, SHIP), *crew], objects=loads, rules=rules)


@pytest.mark.rule("brikwars.civ-johar.dropship")
@pytest.mark.parametrize(("mass", "slowed"), [(40, False), (70, True)])
def test_cargo_within_the_hold_never_slows_it(mass, slowed):
    game = hovering(mass, lifts=100)
    assert ("Top speed" in facts(game, order("A1", "crane", load="o1"))) == slowed


@pytest.mark.rule("brikwars.civ-johar.dropship-crane")
def test_the_crane_lifts_five_blox_once_a_turn_from_three_inches():
    game = play(hovering(5, 1), order("A1", "crane", load="o1"))
    assert game.battlefield.carrier("o1") == "AV1"
    assert refusal(game, order("A1", "crane", load="o2")) == "brikwars.civ-johar.dropship-crane"
    assert play(game, END, END, order("A1", "crane", load="o2"))
    assert refusal(hovering(6), order("A1", "crane", load="o1"))
    assert refusal(hovering(1, at=(15.3, 10)), order("A1", "crane", load="o1"))


@pytest.mark.rule("brikwars.civ-johar.dropship-crane")
def test_cranes_and_minifigs_combine():
    crew = [fig(13, 11), parked(16, 10, SHIP)]
    assert refusal(hovering(13, crew=crew), order("A1", "crane", load="o1"))
    game = hovering(12, crew=crew)
    assert refusal(game, order("A1", "crane", load="o1", helpers=["AV2"]))
    play(game, order("A1", "crane", load="o1", helpers=["A2", "AV2"]))
    assert game.battlefield.carrier("o1") == "AV1"


@pytest.mark.rule("brikwars.civ-johar.dropship-orbit")
def test_a_dropship_comes_down_in_the_turn_after_it_is_summoned():
    ship = SHIP | {"spec": {}}
    assert faults(ship) == ["brikwars.civ-johar.dropship-orbit"]
    sides = [{"places": [{"at": [5, 5]}]}, {"places": [{"at": [40, 30]}]}]
    game = johar(
        [fig(5, 5), parked(0, 0, ship)], sides=sides, terrain=[box(20, 4, 24, 8, height=9)]
    )
    play(game, END, END, order("A1", "summon", ship="AV1"), END)
    assert not game.battlefield.has("AV1")
    assert asked(play(game, END)) == (0, "dropship")
    assert (
        refusal(game, {"action": "descend", "at": [19.5, 6]}) == "brikwars.civ-johar.dropship-orbit"
    )
    play(game, {"action": "descend", "at": [30, 20]})
    assert (machine(game, "AV1").at, game.battlefield.carrier("A2")) == ((30, 20), "AV1")


@pytest.mark.rule("brikwars.civ-johar.dropship-orbit")
def test_it_waits_a_turn_motionless_and_leaves_with_all_aboard():
    game = hovering(1, crew=[fig(5, 5)])
    play(game, order("A1", "crane", load="o1"), order("A1", "return-to-orbit"))
    assert refusal(game, order("A1", "drive", speed=2)) == "brikwars.civ-johar.dropship-orbit"
    assert play(game, END).battlefield.has("AV1")
    assert sorted(dict(withdrawn(play(game, END).battlefield))) == ["A1", "AV1", "o1"]


@pytest.mark.rule("brikwars.civ-johar.maniak")
def test_a_maniak_has_its_printed_line_and_two_attacks_on_any_targets():
    assert cost({"type": "space maniak"}) == 17
    foes = [fig(15, 9, facing=0), fig(15, 11, facing=0)]
    game = johar([maniak(10, 10, "gyro rifle")], foes, dice=(1, 1))
    line = profile(game, "A1")
    assert (line.allowance, str(line.armor), str(line.skill)) == (20, "2d6+3", "1d6")
    play(game, attack("A1", "gyro-rifle", "B1"), attack("A1", "gyro-rifle", "B2"))
    assert refusal(game, attack("A1", "gyro-rifle", "B2"))


@pytest.mark.rule("brikwars.civ-johar.maniak")
@pytest.mark.parametrize(("brix", "spent"), [(6, 4 + 2.25), (7, None)])
def test_it_runs_over_a_wall_of_one_story_for_its_height(brix, spent):
    game = johar([maniak(10, 18)], walls=[wall((12, 0.2), (12, 35.8), height=brix)])
    if spent is None:
        assert refusal(game, move("A1", 14, 18))
    else:
        assert play(game, move("A1", 14, 18)).battlefield.activation("A1").spent == pytest.approx(
            spent
        )
        assert unit(game, "A1").posture == "standing"


@pytest.mark.rule("brikwars.civ-johar.maniak")
@pytest.mark.parametrize(("width", "jumps"), [(4, True), (4.5, False)])
def test_it_jumps_four_inches(width, jumps):
    river = box(12, 0, 12 + width, 36, flags=["liquid"], depth=2)
    game = johar([maniak(10, 18)], terrain=[river])
    assert ("Jump" in facts(game, move("A1", 18, 18))) == jumps


@pytest.mark.rule("brikwars.civ-johar.maniak-burst")
def test_one_that_moves_under_ten_inches_explodes():
    game = johar([maniak(10, 10), maniak(10, 20), fig(20, 11.5)])
    play(game, move("A1", 19.9, 10), move("A2", 15, 20), move("A2", 10, 20))
    assert [*facts(game, END)] == ["A1 Space Maniak"]
    play(script(game, 9), END)
    assert [state(game, it) for it in ("A1", "A2", "A3")] == ["dead", "fine", "dead"]


@pytest.mark.rule("brikwars.civ-johar.maniak-burst")
def test_distance_ridden_counts():
    game = johar([parked(5, 10, BOARD, carries=[{"type": "maniak"}])])
    play(game, order("A1", "drive", speed=11), END, END, END)
    assert state(game, "A1") == "fine"


@pytest.mark.rule("brikwars.civ-johar.maniak-dizzy")
def test_turning_over_720_degrees_costs_four_skill_and_a_calm_turn_gives_back_two():
    game = johar([maniak(10, 10)], FAR_AWAY)
    shuttle = [move("A1", 12.5 - 2.5 * (n % 2), 10) for n in range(6)]
    assert str(profile(play(game, *shuttle[:5]), "A1").skill) == "1d6"
    assert "Dizzy" in facts(game, shuttle[5])
    assert str(profile(play(game, shuttle[5]), "A1").skill) == "1d6−4"
    assert str(profile(play(game, END, END, *shuttle, END, END), "A1").skill) == "1d6−8"
    assert str(profile(play(settled(game), move("A1", 25, 10), END), "A1").skill) == "1d6−6"
