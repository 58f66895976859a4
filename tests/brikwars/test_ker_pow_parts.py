"""Each result of the Subsystem and Limb Ker-Pow tables (§ 4.3, RV.3.3)."""

import pytest

from tests.brikwars.garage import component, drive, machine, part
from tests.brikwars.ker_pow_kit import (
    CAR,
    choose,
    damage,
    kinds,
    lying,
    picks,
    range_with,
    repairs,
    suffer,
)
from tests.brikwars.kit import (
    END,
    asked,
    at,
    attack,
    facts,
    fig,
    play,
    profile,
    refresh,
    refusal,
    rolls,
    script,
    state,
    transcript,
)
from wartable.games.brikwars.crew.aboard import driver_of
from wartable.games.brikwars.designs import Torso
from wartable.games.brikwars.driving.piloting import piloting_chance
from wartable.games.brikwars.flying.heights import lift_off
from wartable.games.brikwars.kerpow.states import halved, works
from wartable.games.brikwars.kerpow.systems import part_wheels
from wartable.games.brikwars.pieces import mark_of
from wartable.games.brikwars.rating import rating
from wartable.games.brikwars.strikes import Location

NEAR = [fig(16, 18)]
FIRE = attack("B1", "mk1-laser", "A1")


def struck(kind, *results, gear=(), dice=(), **car):
    game = range_with("mk1-laser", *gear, red=NEAR, **car)
    part_wheels(game.battlefield, CAR)
    for result in results:
        suffer(game, result, *dice, table="subsystem", part=kind)
    return game


def laser(game):
    return next(mode for mode in profile(game, "B1").modes if mode.gear.key == "mk1-laser")


def figures(game):
    it = drive(game, CAR)
    return it.top_speed, it.acceleration, it.turn_rate


@pytest.mark.rule("brikwars.ker-pow.subsystem-upgrade")
def test_result_1_upgrades_what_was_struck_and_upgrades_stack():
    assert laser(struck("laser", 1, 1)).reach == 22
    assert drive(struck("engine", 1), CAR).top_speed == 15
    assert facts(play(struck("controls", 1), END), FIRE)["Upgraded controls"].value == "+1"
    game = struck("front-wheels", 1)
    assert picks(game) == ['+1" of top speed', 'TurnRate 1" less']
    assert figures(choose(game, 'TurnRate 1" less')) == (14, 7, 1)
    assert machine(struck("", 1), CAR) == machine(struck(""), CAR)


@pytest.mark.rule("brikwars.ker-pow.subsystem-damaged")
def test_result_3_halves_a_component():
    mode = laser(struck("laser", 3))
    assert (mode.reach, mode.parts[0].total(9)) == (10, 4)
    game = struck("controls", 3)
    assert laser(game).ur == 4
    assert piloting_chance(game.battlefield, CAR, 2) == pytest.approx(3 / 6)
    assert figures(struck("back-wheels", 3)) == (14, 3.5, 2)
    assert figures(struck("front-wheels", 3)) == (14, 7, 4)
    game = struck("engine", 3)
    assert (drive(game, CAR).top_speed, profile(game, CAR).power) == (7, 2)
    assert drive(struck("treads", 3, chassis="treaded"), CAR).top_speed == 7


@pytest.mark.rule("brikwars.ker-pow.subsystem-damaged")
def test_result_3_cancels_a_tied_improvement_first():
    gear = "increased-top-speed", "improved-handling"
    assert figures(struck("engine", 3, gear=gear)) == (14, 7, 1)
    assert figures(struck("front-wheels", 3, gear=gear)) == (21, 10.5, 2)


@pytest.mark.rule("brikwars.ker-pow.subsystem-damaged")
@pytest.mark.rule("brikwars.ker-pow.subsystem-table")
def test_what_cannot_be_halved_again_stops_and_a_part_keeps_its_worst_state():
    assert not works(component(struck("laser", 3, 3), CAR, "laser"))
    assert not works(component(struck("laser", 4, 3), CAR, "laser"))
    assert not works(component(struck("glass-cabin", 3, gear=["glass-cabin"]), CAR, "glass-cabin"))
    assert repairs(struck("", 3)) == []


@pytest.mark.rule("brikwars.ker-pow.subsystem-disabled")
def test_result_4_disables_a_component():
    refusal(play(struck("laser", 4), END), FIRE)
    game = struck("controls", 4)
    assert not driver_of(game.battlefield, CAR)
    assert not any(post.remote for post in profile(game, "B1").posts)
    front, back = struck("front-wheels", 4), struck("back-wheels", 4)
    assert figures(front) == figures(back) == (7, 3.5, 4)
    assert (drive(front, CAR).steers, drive(front, CAR).accelerates) == (False, True)
    assert (drive(back, CAR).steers, drive(back, CAR).accelerates) == (True, False)
    assert profile(struck("", 4, places=["enclosed"]), CAR).berths[0].shelter == "slitted"


@pytest.mark.rule("brikwars.ker-pow.subsystem-disabled")
def test_with_a_dead_engine_it_coasts_and_a_flyer_must_land():
    game = play(struck("engine", 4, speed=5), END)
    assert profile(game, CAR).power == 0
    assert at(play(game, END), CAR) == (20, 18)
    game = range_with(chassis="flyer", speed=12)
    lift_off(game.battlefield, CAR)
    assert mark_of(machine(suffer(game, 4, table="subsystem", part="jets"), CAR), "mayday")


@pytest.mark.rule("brikwars.ker-pow.subsystem-disabled")
def test_a_backup_takes_over_from_disabled_propulsion():
    assert drive(struck("treads", 4, chassis="treaded", gear=["stilts"]), CAR).driven


@pytest.mark.rule("brikwars.ker-pow.subsystem-lost")
def test_result_5_drops_a_component_and_6_destroys_it():
    game = struck("laser", 5)
    assert halved(game.battlefield.things[lying(game)["mk1-laser"]].item)
    assert game.battlefield.touching(lying(game)["mk1-laser"], CAR)
    assert (drive(struck(""), CAR).penalty, drive(game, CAR).penalty) == (1, 0)
    game = struck("laser", 9)
    assert (lying(game), repairs(game)) == ({}, [])
    assert [it.kind for it in game.battlefield.things.values()] == ["ground", "rubble"]
    assert figures(struck("front-wheels", 5)) == figures(struck("back-wheels", 6)) == (7, 3.5, 4)
    assert not drive(struck("engine", 6), CAR).driven


@pytest.mark.rule("brikwars.ker-pow.subsystem-explosive")
def test_an_explosive_goes_off_in_place_on_a_six_and_hits_the_vehicle_anew():
    car = {"gear": ["mk1-warhead"], "places": ["enclosed"]}
    assert halved(component(struck("warhead", 3, dice=[5], **car), CAR, "warhead"))
    game = struck("warhead", 3, dice=[6, 5, 1, 2, 3], **car)  # 8 against 7, and a bruise.
    assert "mk1-warhead" not in kinds(game)
    assert profile(game, "B1").skill == rating("1d6-1")


ARM = {"length": 9, "power": 2, "flexible": 1}
LEG = {"height": 4, "power": 2}
PUNCH = attack("B1", "limb-punch", "A1")


def robot(*more, red=None):
    """Mass 2 and Power 4, so 400 x 16 / 200 = 32" on its two legs. Its arm is 3" long."""
    limbs = [
        part("limb", id=1, changes=ARM),
        part("hand", id=2, on=1, changes={"power": 2}),
        part("limb", id=3, changes=LEG),
        part("foot", on=3),
        part("limb", id=4, changes=LEG),
        part("foot", on=4),
        part("legs", held=True, changes={"power": 4}),
    ]
    torso = Torso(20, rating("10"), 4)
    red = red or [fig(21.5, 18), fig(2, 2)]
    return range_with(*limbs, *more, red=red, chassis="robot", torso=torso, places=["enclosed"])


def limb_hit(game, result, *dice, limb=0):
    number = profile(game, CAR).having("limb")[limb][0].id
    return suffer(game, result, *dice, table="limb", part=number)


GUN = part("mk1-laser", on=1, turret=True, hinge=True)


@pytest.mark.rule("brikwars.robot.limb-table")
def test_a_limb_takes_its_own_table_or_the_subsystem_one_but_never_the_vehicles():
    game = play(
        script(robot(GUN, red=[fig(14, 18, "impact-rifle")]), 4), attack("A1", "impact-rifle", CAR)
    )
    arm, gun = component(game, CAR, "limb").id, component(game, CAR, "laser").id
    for spot in arm, gun:
        refusal(game, {"action": "vehicle", "part": spot})
        assert "Subsystem table" in facts(game, {"action": "subsystem", "part": spot})
    play(script(game, 4, 5, 5), {"action": "limb", "part": gun})  # 11 against 10, and 5 + 1.
    assert rolls(game)[-1] == ("Ker-Pow roll", (10,))
    assert mark_of(component(game, CAR, "limb"), "rigid")


@pytest.mark.rule("brikwars.robot.limb-table")
def test_a_limb_result_that_cannot_apply_is_raised():
    game = limb_hit(limb_hit(robot(), 6), 6)
    assert list(lying(game)) == ["hand"]


@pytest.mark.rule("brikwars.robot.limb-upgrade")
def test_limb_result_1_upgrades_it():
    def upgraded(gain):
        return play(choose(limb_hit(robot(), 1), gain), END)

    assert facts(upgraded("+1 Skill with it"), PUNCH)["Upgraded Limb"].value == "+1"
    assert facts(upgraded("+1 to its damage"), PUNCH)["Damage"].value.startswith("1d6 × 2 +1")
    game = upgraded("+1 to its Armor")
    damage(game, 11, spot=Location(component(game, CAR, "limb").id, "limb"))
    assert "upgraded Limb +1" in transcript(game)[-1]


@pytest.mark.rule("brikwars.robot.limb-numb")
def test_limb_result_3_numbs_it_for_1d6_turns():
    game = play(limb_hit(robot(), 3, 1), END)
    assert facts(game, PUNCH)["Numb Limb"].value == "−1"
    assert drive(game, CAR).top_speed == 32
    assert "Numb Limb" not in facts(play(game, END, END), PUNCH)
    assert drive(limb_hit(robot(), 3, 1, limb=1), CAR).top_speed == 31


@pytest.mark.rule("brikwars.robot.limb-paralyzed")
def test_limb_result_4_leaves_it_limp_for_1d6_turns():
    game = play(limb_hit(robot(GUN), 4, 2), END)
    refusal(game, FIRE)
    refusal(play(game, END, END), PUNCH)
    assert "Hit" in facts(play(game, END, END), FIRE)
    assert drive(limb_hit(robot(), 4, 2, limb=1), CAR).top_speed == 8  # It hops.


@pytest.mark.rule("brikwars.robot.limb-flails")
def test_limb_result_5_gives_the_enemy_one_strike():
    game = limb_hit(robot(GUN), 5)
    game.battlefield.relocate("B2", (24, 20), 0)
    assert asked(play(refresh(game), END)) == (0, "flail")
    assert "Hit" in facts(game, {"action": "strike", "target": CAR})
    play(script(game, 3, 4), {"action": "strike", "target": "B2"})
    assert state(game, "B2") == "dead"
    refusal(game, FIRE)
    assert "Hit" in facts(play(game, END, END), FIRE)


@pytest.mark.rule("brikwars.robot.limb-locked")
def test_limb_result_6_locks_it_but_its_gun_still_fires_where_it_points():
    game = play(limb_hit(robot(GUN, red=[fig(21.5, 18), fig(24, 8)]), 6), END)
    refusal(game, PUNCH)
    assert "Hit" in facts(game, FIRE)
    assert refusal(game, attack("B1", "mk1-laser", "A2")) == "brikwars.siege.arc"
    assert repairs(game) == [9]


@pytest.mark.rule("brikwars.robot.limb-disarmed")
def test_limb_result_7_drops_something_of_the_defenders_choice():
    game = limb_hit(robot(GUN), 7)
    assert (asked(game), picks(game)) == ((1, "ker-pow-pick"), ["Hand", "MkI Laser"])
    choose(game, "MkI Laser")
    assert game.battlefield.things[lying(game)["mk1-laser"]].item.marks == ()


@pytest.mark.rule("brikwars.robot.limb-lost")
def test_limb_results_8_and_9_lose_it_and_what_it_holds():
    sword = part("mounted-shortsword", on=2)
    game = play(limb_hit(robot(GUN, sword), 8), END)
    refusal(game, FIRE)
    assert (list(lying(game)), kinds(game).count("limb")) == (["mounted-shortsword"], 3)
    game = limb_hit(robot(GUN, sword), 9)
    assert list(lying(game)) == ["mounted-shortsword", "limb"]
    assert not works(game.battlefield.things[lying(game)["limb"]].item)
    assert not {"hand", "mk1-laser"} & set(kinds(game))


@pytest.mark.rule("brikwars.robot.limb-explodes")
def test_limb_result_10_blows_it_up_against_the_torso():
    game = limb_hit(robot(GUN, red=[fig(2, 2)]), 14, 10, 3, *[1] * 4)  # A critical, and a bruise.
    assert kinds(game).count("limb") == 2
    assert sorted(lying(game)) == ["hand", "mk1-laser"]
    assert not any(works(game.battlefield.things[name].item) for name in lying(game).values())
    assert profile(game, "B1").skill == rating("1d6-1")
