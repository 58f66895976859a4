"""Penetrating a machine: the roll, the spot, the odds, stun, fire, wrecks and repairs."""

from random import Random

import pytest

from tests.brikwars.garage import component, drive, machine, part, vehicle
from tests.brikwars.ker_pow_kit import (
    CAR,
    VEHICLE,
    choose,
    damage,
    harm,
    kinds,
    lying,
    range_with,
    repairs,
    run,
    suffer,
)
from tests.brikwars.kit import (
    END,
    asked,
    attack,
    battle,
    box,
    facts,
    fig,
    play,
    profile,
    rolls,
    script,
    state,
    transcript,
    unrolled,
    volley,
)
from wartable.games.brikwars.combat.casualties import Destroy
from wartable.games.brikwars.designs import Mount
from wartable.games.brikwars.hazards.blast import Explosion
from wartable.games.brikwars.hazards.fire import ignite
from wartable.games.brikwars.hazards.flames import burn_level
from wartable.games.brikwars.kerpow import odds
from wartable.games.brikwars.kerpow.faults import faults, mend
from wartable.games.brikwars.kerpow.flimsy import glass_is_strong
from wartable.games.brikwars.kerpow.results import Penetration
from wartable.games.brikwars.kerpow.rolls import CHARTS, KerPow
from wartable.games.brikwars.kerpow.states import halved, stun_of, works
from wartable.games.brikwars.pieces import NOBODY, Item, Thing, mark_of
from wartable.games.brikwars.rating import rating
from wartable.games.brikwars.strikes import Location, parts_of

SHOOTER = [fig(14, 18, "gyro-rifle")]
SHOT = attack("A1", "gyro-rifle", CAR)


def offered(game, table):
    return [option.label for option in game.decision.action_named(table).params[0].options]


def bruises(game):
    return -profile(game, "B1").skill.bonus


@pytest.mark.rule("brikwars.ker-pow.penetration")
def test_the_margin_is_added_to_the_roll_and_the_vehicle_survives():
    game = damage(range_with(), 12, 2, 4, 2)  # 12 against 10, and 2 + 2 is a bruise.
    assert "Vehicle table: 1d20 rolled 2 + 2 = 4." in transcript(game)
    assert bruises(game) == 1
    assert CAR in game.battlefield.things


@pytest.mark.rule("brikwars.ker-pow.penetration")
def test_a_tie_does_nothing_and_a_critical_win_has_a_bonus_of_one():
    assert unrolled(damage(range_with(), 10, 2, 4, 3)) == [3]
    assert bruises(damage(range_with(), 2, 1, 1, 3)) == 1


@pytest.mark.rule("brikwars.ker-pow.penetration")
@pytest.mark.rule("brikwars.ker-pow.choice")
def test_cumulative_damage_asks_once_and_rolls_once():
    game = range_with(red=[*SHOOTER, fig(14, 20, "gyro-rifle")])
    play(
        script(game, 4, 4, 3, 3, 3, 4, 3),
        volley(CAR, "A1", "A2", A1="gyro-rifle", A2="gyro-rifle"),
        VEHICLE,
    )
    assert [label for label, _ in rolls(game)].count("Ker-Pow roll") == 1
    assert bruises(game) == 1  # 12 against 11.


@pytest.mark.rule("brikwars.ker-pow.choice")
def test_the_attacker_picks_the_table_before_the_damage_roll():
    game = play(script(range_with("mk1-laser", red=SHOOTER), 4), SHOT)
    assert asked(game) == (0, "ker-pow-spot")
    laser = component(game, CAR, "laser").id
    play(script(game, 5, 1, 2, 3), {"action": "subsystem", "part": laser})  # 8 against 7.
    assert rolls(game)[-1] == ("Ker-Pow roll", (6,))
    assert not works(component(game, CAR, "laser"))


@pytest.mark.rule("brikwars.ker-pow.choice")
def test_a_nearby_blast_uses_the_vehicle_table_unasked():
    game = script(range_with(places=["enclosed"]), 5, 1, 2, 3)
    run(game, Explosion((24, 20), parts_of(rating("1d10+3")), 0))
    assert bruises(game) == 1


@pytest.mark.rule("brikwars.ker-pow.location")
def test_the_engine_and_enclosed_controls_show_only_through_a_breach():
    game = play(script(range_with("mk1-laser", red=SHOOTER, places=["enclosed"]), 4), SHOT)
    assert offered(game, "subsystem") == ["MkI Laser", "Front Wheels", "Back Wheels", "Hull"]
    game = range_with(red=SHOOTER, places=["enclosed"])
    play(script(suffer(game, 4, table="subsystem"), 4), SHOT)
    assert offered(game, "subsystem")[:2] == ["Engine", "Controls"]


@pytest.mark.rule("brikwars.ker-pow.location")
def test_a_component_behind_a_wall_cannot_be_aimed_at():
    guns = part("mk1-laser", right=0.6), part("mk2-laser", right=-0.6)  # North, and south.
    start = {"terrain": [box(22, 16, 22.5, 17.8, height=8)]}
    game = play(script(range_with(*guns, red=SHOOTER, start=start), 4), SHOT)
    assert [name for name in offered(game, "subsystem") if "Laser" in name] == ["MkII Laser"]


@pytest.mark.rule("brikwars.ker-pow.location")
def test_after_a_near_miss_the_defender_picks_the_spot_and_the_attacker_the_table():
    game = range_with("mk1-laser", red=SHOOTER, rules={"brikwars.ranged.near-miss": True})
    play(script(game, 1), SHOT, {"action": "strike", "target": CAR})
    assert asked(game) == (1, "ker-pow-pick")
    choose(game, "Back Wheels")
    assert asked(game) == (0, "ker-pow-spot")
    assert offered(game, "subsystem") == offered(game, "vehicle") == ["Back Wheels"]


@pytest.mark.rule("brikwars.damage.permanent")
def test_permanent_damage_stays_with_the_component_that_took_it():
    game = range_with("mk1-laser")
    spot = Location(component(game, CAR, "laser").id, "subsystem")
    play(damage(game, 9, 5, 5, attack=True, spot=spot), END)
    assert mark_of(component(game, CAR, "laser"), "permanent-damage").amount == 4
    assert repairs(damage(game, 11, 5, 5, attack=True)) == []  # The hull is as it was.
    damage(game, 11, 5, 5, 3, attack=True, spot=spot)
    assert not works(component(game, CAR, "laser"))  # 15 against 14.


@pytest.mark.rule("brikwars.ker-pow.two")
@pytest.mark.rule("brikwars.ker-pow.vehicle-table")
@pytest.mark.rule("brikwars.ker-pow.subsystem-table")
@pytest.mark.rule("brikwars.robot.limb-table")
def test_each_table_has_a_row_for_every_face_but_two():
    for table, faces in ("vehicle", 20), ("subsystem", 6), ("limb", 10):
        assert list(CHARTS[table].rows) == [1, *range(3, faces + 1)]


@pytest.mark.rule("brikwars.ker-pow.two")
def test_a_one_is_result_one_whatever_the_bonus():
    game = damage(range_with(), 60, 2, 4, 1)
    assert asked(game) == (1, "ker-pow-pick")
    assert "inspired" in game.decision.prompt


@pytest.mark.rule("brikwars.ker-pow.two-dice")
def test_two_d10_may_replace_the_d20():
    two = {"brikwars.ker-pow.two-dice": True}
    assert bruises(damage(range_with(rules=two), 11, 2, 4, 1, 2)) == 1
    assert "inspired" in damage(range_with(rules=two), 60, 2, 4, 1, 1).decision.prompt


@pytest.mark.rule("brikwars.ker-pow.vehicle-table")
def test_a_result_is_announced_with_its_title():
    game = play(script(range_with(red=SHOOTER), 4, 5, 1, 2, 3), SHOT, VEHICLE)
    event = game.record.moves[-1].events[-1]
    assert (event.rule, event.cue.style) == ("brikwars.ker-pow.bruised", "ker-pow")
    assert event.text.startswith(event.cue.text)


@pytest.mark.rule("brikwars.ker-pow.penetration")
def test_the_odds_of_penetration_and_of_each_result():
    """8 beats 2d10+4 when it rolls 6 (1 in 100, by 2) or 7 (2 in 100, by 1)."""
    field = range_with("mk1-laser").battlefield
    assert odds.margins(field, harm(8)) == pytest.approx({2: 0.01, 1: 0.02})
    chances = odds.results(field, harm(8))
    assert chances[1] == pytest.approx(0.03 / 20)
    assert chances[3] == pytest.approx(0.02 / 20)
    assert 8 not in chances  # With no attacker it is raised to 9.
    assert chances[9] == pytest.approx(2 * 0.03 / 20)
    assert chances[20] == pytest.approx(0.01 * 3 / 20 + 0.02 * 2 / 20)


@pytest.mark.rule("brikwars.ker-pow.penetration")
def test_an_attack_previews_its_penetration_and_not_a_kill():
    """With no criticals: a hit on 2 or more, and 1d6+3 beats 2d10+4 in 1 + 3 + 6 of 600 rolls."""
    shown = facts(range_with(red=SHOOTER, rules={"brikwars.dice.criticals": False}), SHOT)
    assert shown["Penetrate"].chance == pytest.approx(5 / 6 * 10 / 600)
    # The bonus is 1 in six of those, 2 in three and 3 in one.
    assert shown["Destroy"].chance == pytest.approx(5 / 6 * (6 * 2 + 3 * 3 + 4) / 600 / 20)
    assert "if it penetrates: 1 Finest Hour 5% · 3 Smoke Signals 3%" in shown["Vehicle table"].value


@pytest.mark.rule("brikwars.ker-pow.choice")
@pytest.mark.rule("brikwars.damage.stun-steps")
def test_stun_damage_halves_then_disables_then_destroys_with_no_ker_pow_roll():
    game = damage(range_with(), 30, 2, 4, kind="stun")
    assert (drive(game, CAR).top_speed, profile(game, CAR).power) == (7, 2)
    damage(game, 30, 2, 4, kind="stun")
    assert not drive(game, CAR).driven
    play(script(game, 6), END, END)
    assert stun_of(machine(game, CAR)) == 1
    damage(damage(game, 30, 2, 4, kind="stun"), 30, 2, 4, kind="stun")
    assert CAR not in game.battlefield.things


@pytest.mark.rule("brikwars.fire.burning")
@pytest.mark.rule("brikwars.fire.volatile")
@pytest.mark.parametrize(("tl", "explodes"), [(5, False), (4, True)])
def test_a_burning_vehicle_takes_a_ker_pow_roll_unless_it_runs_on_petrol(tl, explodes):
    game = range_with("mk1-siege-bomb", blue=0, tl=tl)
    ignite(game.battlefield, CAR, 2)
    assert burn_level(game.battlefield, CAR) == 2
    assert "mk1-siege-bomb" in kinds(game)
    play(script(game, 4, 4, 1, 2, *[1] * 40), END)
    assert (CAR not in game.battlefield.things) == explodes
    assert (("Ker-Pow roll", (20,)) in rolls(game)) != explodes
    assert any("does not care for the heat" in line for line in transcript(game)) == explodes


@pytest.mark.rule("brikwars.damage.remains")
def test_a_wreck_is_half_the_mass_and_remembers_its_design():
    game = range_with("mk1-laser", length=20, width=25)  # Enormous: 4d10+12 is Mass 7.
    design = machine(game, CAR).design
    debris = list(run(game, Destroy(CAR)).battlefield.things.values())
    assert [each.mass for each in debris] == [1, 1, 1]
    assert debris[0].wreck_of.design == design
    assert state(game, "B1") == "fine"


@pytest.mark.rule("brikwars.ker-pow.flimsy")
def test_sails_are_harmed_only_by_fire_and_have_no_armor():
    car = {"propulsion": "sails", "engine": False}
    assert "Sails" not in offered(
        play(script(range_with(red=SHOOTER, **car), 4), SHOT), "subsystem"
    )
    game = range_with(red=[fig(18, 18, "flamethrower")], places=["enclosed"], **car)
    play(script(game, 4), attack("A1", "flamethrower", CAR))
    sails = component(game, CAR, "sails").id
    play(script(game, 1, 2, 9, 9, 3), {"action": "subsystem", "part": sails})
    assert "sails" not in kinds(game)  # 3 against nothing, and 3 + 3.


@pytest.mark.rule("brikwars.ker-pow.flimsy")
def test_canvas_hides_a_passenger_but_does_not_shield_him():
    game = range_with("canvas-cover", red=SHOOTER, places=["enclosed"])
    shot = attack("A1", "gyro-rifle", "B1")
    assert facts(game, shot)["Hidden by canvas"].value == "−5"
    assert state(play(script(game, 6, 3), shot), "B1") == "dead"


@pytest.mark.rule("brikwars.ker-pow.glass")
@pytest.mark.parametrize(("tl", "fate"), [(3, "dead"), (4, "fine"), (5, "fine")])
def test_glass_never_hides_and_is_armor_from_tl4(tl, fate):
    game = range_with("glass-cabin", red=SHOOTER, places=["enclosed"], tl=tl)
    play(script(game, 3, 3, 2, 2), attack("A1", "gyro-rifle", "B1"))
    assert rolls(game)[1][0] == "Damage Roll"
    assert state(game, "B1") == fate


@pytest.mark.rule("brikwars.ker-pow.glass")
def test_civilian_glass_is_strong_only_from_tl5():
    assert [glass_is_strong(tl, military=False) for tl in (3, 4, 5)] == [False, False, True]
    game = battle([fig(2, 2)])
    car = vehicle(game, 24, 18, "glass-cabin", seat=NOBODY, places=["enclosed"], tl=4)
    assert profile(game, car).berths[0].shelter == "open"


@pytest.mark.rule("brikwars.ker-pow.subsystem-table")
def test_a_fixture_rolls_on_the_subsystem_table():
    game = battle([fig(2, 2)])
    gear = (Item(900, "mk1-laser", mount=Mount()),)
    gun = game.battlefield.add(Thing("fixture", "Gun", (9, 9), armor=rating("5"), gear=gear))
    assert halved(component(damage(game, 6, 2, target=gun), gun, "laser"))


@pytest.mark.rule("brikwars.ker-pow.vehicle-table")
@pytest.mark.parametrize("result", [12, 13, 14, 15])
def test_a_lasting_fault_records_its_result_and_can_be_mended(result):
    game = range_with()
    sound = drive(game, CAR)
    assert repairs(suffer(game, result)) == [result]
    assert mend(game.battlefield, CAR, *faults(game.battlefield, CAR))
    assert (repairs(game), drive(game, CAR)) == ([], sound)


@pytest.mark.rule("brikwars.ker-pow.subsystem-lost")
def test_a_blown_off_part_must_be_at_hand_and_goes_back_at_half_effect():
    game = suffer(range_with("mk1-laser"), 5, table="subsystem", part="laser")
    field, far = game.battlefield, game.battlefield.copy()
    far.change(lying(game)["mk1-laser"], at=(24, 22))
    assert not mend(far, CAR, *faults(far, CAR))
    assert mend(field, CAR, *faults(field, CAR))
    assert halved(component(game, CAR, "laser"))
    assert (lying(game), repairs(game)) == ({}, [11])


@pytest.mark.parametrize("seed", range(6))
def test_any_run_of_results_leaves_a_playable_game(seed):
    rng = Random(seed)
    game = battle(SHOOTER, [fig(40, 2, "gyro-pistol"), fig(40, 4), fig(47, 35)], dice=None)
    chassis, speed = rng.choice([("ground", 6), ("treaded", 0), ("hover", 0)])
    gear = "mk1-laser", "mk1-warhead", "high-torque"
    vehicle(game, 24, 18, *gear, seat=1, crew=["B1", "B2"], chassis=chassis, speed=speed)
    for _ in range(40):
        if game.over or CAR not in game.battlefield.things:
            break
        if game.decision.topic == "orders" and rng.random() < 0.3:
            run(game, KerPow(Penetration(CAR, Location(), 1, 0, "A1")))
        else:
            answer = END if asked(game)[1] == "orders" else game.decision.sample(rng)
            game.preview(answer)
            game.answer(answer)
    assert game.over or game.decision.candidates
