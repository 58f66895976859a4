"""Flight. The usual flyer is Small: Class Number 4, Speed 20", Power 4 and Armor 1d10+2."""

import pytest

from tests.brikwars.armies import verdict
from tests.brikwars.garage import machine, part, vehicle
from tests.brikwars.kit import (
    END,
    at,
    attack,
    battle,
    box,
    facts,
    fig,
    order,
    play,
    refresh,
    refusal,
    said,
    script,
    state,
    transcript,
    unit,
    wall,
)
from wartable.games.brikwars.crew.aboard import embark
from wartable.games.brikwars.crew.load import Strain
from wartable.games.brikwars.driving.handling import handling
from wartable.games.brikwars.driving.speed import speed_of
from wartable.games.brikwars.flying.heights import altitude
from wartable.games.brikwars.flying.landing import EmergencyLanding, landing_run
from wartable.games.brikwars.pieces import BRIK, STORY, Item, Thing

TRACKED = {"brikwars.flyer.altitude.tracked": True}
MINIMUM, ALTITUDE = "brikwars.flyer.minimum-speed", "brikwars.flyer.altitude"
TAKE_OFF, LANDING = "brikwars.flyer.take-off", "brikwars.flyer.landing"
EMERGENCY, PITCH = "brikwars.flyer.emergency-landing", "brikwars.flyer.attack-pitch"


def flyer(*gear, stories=1, speed=12, chassis="flyer", blue=None, design=None, **start):
    """AV1 is at (4, 10), flown east by A1."""
    game = battle([fig(1, 1)], blue or [fig(47, 35)], **start)
    vehicle(game, 4, 10, *gear, chassis=chassis, crew="A1", speed=speed, **design or {})
    return raised(game, "AV1", stories)


def raised(game, name, stories):
    field = game.battlefield
    field.change(name, aloft=bool(stories))
    field.relocate(name, field.place(name), stories * STORY)
    return refresh(game)


def fly(flight="level", **params):
    return order("A1", "drive", flight=flight, **params)


def speeds(game, flight):
    helm = handling(game.battlefield, "AV1", {"flight": flight})
    return helm.slowest, helm.fastest


def status(game):
    """Its distance east, its altitude and its speed."""
    field = game.battlefield
    return round(field.place("AV1")[0], 1), altitude(field, "AV1"), speed_of(field, "AV1")


def wrecked(game):
    return "AV1" not in game.battlefield.machines()


@pytest.mark.rule("brikwars.flyer.minimum-speed")
def test_only_a_hover_flyer_or_a_landing_is_slower_than_ten_inches():
    game = flyer()
    assert speeds(game, "level") == (10, 20)
    assert speeds(game, "land") == (2, 20)
    refusal(game, fly(speed=9))
    assert status(play(flyer(chassis="hover", speed=5), fly(speed=0), END, END)) == (4, 1, 0)


@pytest.mark.rule("brikwars.flyer.minimum-speed")
def test_a_flyer_with_no_pilot_slows_and_stalls():
    game = play(battle([fig(1, 1)]), END)
    raised(game, vehicle(game, 4, 10, chassis="flyer", speed=11), 1)
    assert status(play(game, END)) == (14, 1, 10)
    assert wrecked(play(game, END, END))


@pytest.mark.rule("brikwars.flyer.height")
def test_it_passes_over_everything_a_story_above():
    terrain = [box(6, 5, 9, 15, flags=["swamp"]), box(14, 5, 20, 15, height=12)]
    game = play(flyer(terrain=terrain, blue=[fig(11, 10)]), fly(speed=12))
    assert (at(game, "AV1"), machine(game, "AV1").z) == ((16, 10), 12 * BRIK + STORY)
    assert state(game, "B1") == "fine"


@pytest.mark.rule("brikwars.flyer.height")
def test_range_is_measured_to_its_height_and_others_walk_under_it():
    game = play(flyer(chassis="hover", speed=0, blue=[fig(4, 13)]), END)
    play(game, order("B1", "move", to=[4, 10]))
    assert game.battlefield.gap("B1", "AV1") == STORY - 4 * BRIK


@pytest.mark.rule("brikwars.flyer.height")
@pytest.mark.parametrize("flight", ["level", "ram"])
def test_flyers_collide_only_by_choice(flight):
    game = flyer(dice=None)
    raised(game, vehicle(game, 10, 10, chassis="hover", seat=1), 1)
    assert said(play(game, fly(flight, speed=12)), "hits BV1") == (flight == "ram")


@pytest.mark.rule("brikwars.flyer.altitude")
def test_a_climb_costs_two_inches_and_a_dive_brings_two():
    assert refusal(flyer(), fly("climb")) == "brikwars.flyer.height"
    game = flyer(speed=20, stories=2, rules=TRACKED)
    assert (speeds(game, "climb"), speeds(game, "dive")) == ((10, 18), (12, 22))
    assert status(play(game, fly("dive", speed=22))) == (26, 1, 22)
    assert status(play(game, END, END, fly("climb", speed=10))) == (36, 2, 10)


@pytest.mark.rule("brikwars.flyer.altitude")
@pytest.mark.parametrize(("brix", "hits"), [(5, False), (6, True)])
def test_anything_as_tall_as_its_altitude_is_an_obstacle(brix, hits):
    game = flyer(rules=TRACKED, terrain=[box(10, 5, 12, 15, height=brix, name="Tower")], dice=None)
    assert said(play(game, fly(speed=12)), "hits Tower") == hits


def strafe(gun, stories, target="B1"):
    game = flyer(gun, chassis="hover", speed=0, stories=stories, rules=TRACKED, blue=[fig(8, 10)])
    if target == "BV1":
        raised(game, vehicle(game, 12, 10, chassis="hover", seat=1), 3)
    return play(script(game, 1), attack("A1", "mk1-laser", target))


@pytest.mark.rule("brikwars.flyer.attack-pitch")
def test_firing_more_than_a_story_down_or_up_pitches_it():
    assert status(strafe("mk1-laser", 4)) == (4, 3, 0)  # steeper than a weapon's own arc
    assert status(strafe("mk1-laser", 1)) == (4, 1, 0)
    assert status(strafe(part("mk1-laser", hinge=True), 4)) == (4, 4, 0)
    assert status(strafe("mk1-laser", 1, "BV1")) == (4, 2, 0)


@pytest.mark.rule("brikwars.flyer.attack-pitch")
def test_pitching_onto_a_roof_is_a_crash():
    start = {"rules": TRACKED, "terrain": [box(2, 8, 5, 12, height=6)], "blue": [fig(18, 10)]}
    game = flyer("mk1-laser", chassis="hover", speed=0, stories=2, **start)
    assert facts(game, attack("A1", "mk1-laser", "B1"))["Afterwards"].warning
    assert wrecked(play(script(game, 1), attack("A1", "mk1-laser", "B1")))


GLIDER = {"engine": False, "propulsion": "wings"}


@pytest.mark.rule("brikwars.flyer.glider")
def test_a_glider_loses_two_inches_a_turn_and_then_must_land():
    game = flyer(design=GLIDER)
    assert speeds(game, "level") == (10, 10)
    assert status(play(game, END, END)) == (14, 1, 10)
    refusal(game, fly("level"))
    assert status(play(game, END)) == (22, 0, 8)
    assert status(play(game, END)) == (30, 0, 0)
    refusal(play(game, END, END), fly("take-off"))


@pytest.mark.rule("brikwars.flyer.glider")
def test_a_glider_may_give_up_a_story_instead_and_gains_nothing():
    game = flyer(design=GLIDER, stories=3, rules=TRACKED)
    assert status(play(game, fly("dive"))) == (16, 2, 12)


@pytest.mark.rule("brikwars.flyer.take-off")
def test_a_flyer_steers_as_it_taxis_but_not_in_its_run():
    game = flyer(stories=0, speed=0)
    bend = {"steer": "path", "path": [{"run": 0, "turn": 45, "how": "easy"}]}
    assert refusal(game, fly("take-off", speed=10, **bend)) == TAKE_OFF
    assert machine(play(game, fly("taxi", speed=4, **bend)), "AV1").facing == 45


@pytest.mark.rule("brikwars.flyer.take-off")
def test_the_run_of_sixteen_inches_spans_turns_and_ends_in_flight():
    game = flyer(stories=0, speed=0, walls=[wall((22, 5), (22, 15), height=4)])
    assert speeds(game, "taxi") == (-4, 4)
    assert not handling(game.battlefield, "AV1", {"flight": "take-off"}).steers
    assert status(play(game, fly("take-off", speed=10))) == (14, 0, 10)
    assert status(play(game, END, END, fly("take-off", speed=20))) == (34, 1, 20)


@pytest.mark.rule("brikwars.flyer.take-off")
def test_it_stays_down_until_it_makes_ten_inches():
    game = flyer(stories=0, speed=0)
    play(game, fly("take-off", speed=9), END, END, fly("take-off", speed=9), END, END)
    assert status(game) == (22, 0, 9)
    assert status(play(game, fly("take-off", speed=10))) == (32, 1, 10)


@pytest.mark.rule("brikwars.flyer.take-off")
@pytest.mark.rule("brikwars.flyer.landing")
def test_a_hover_flyer_needs_no_strip_but_must_fit():
    game = flyer(chassis="hover", stories=0, speed=0, blue=[fig(9, 10)])
    assert status(play(game, order("A1", "drive", speed=0))) == (4, 1, 0)
    assert status(play(game, END, END, fly("land", speed=5))) == (9, 1, 5)
    assert status(play(game, END, END, fly("land", speed=5))) == (14, 0, 0)


@pytest.mark.rule("brikwars.flyer.landing")
def test_landing_rolls_the_whole_length_at_one_speed():
    game = play(flyer(), fly("land", speed=10))
    assert status(game) == (14, 0, 10)
    assert status(play(game, END, END)) == (20, 0, 0)
    refusal(flyer(stories=2, rules=TRACKED), fly("land"))


@pytest.mark.rule("brikwars.flyer.landing")
def test_a_short_strip_ends_in_a_collision():
    game = flyer(terrain=[box(12, 5, 14, 15, height=6, name="Hangar")], dice=None)
    assert said(play(game, fly("land", speed=12)), 'hits Hangar at 12"')


def wired(game):
    wire = Thing("arrester", "Wire", (9, 10), gear=(Item(999, "arrester"),))
    name = game.battlefield.add(wire)
    refresh(game)
    return name


@pytest.mark.rule("brikwars.flyer.arrester")
def test_an_arrester_halves_the_run():
    wire = wired(game := flyer())
    assert status(play(game, fly("land", speed=12))) == (12, 0, 0)
    assert game.battlefield.has(wire)


@pytest.mark.rule("brikwars.flyer.arrester")
@pytest.mark.parametrize(("length", "run", "breaks"), [(15, 16, False), (16, 32, True)])
def test_a_large_flyer_breaks_it(length, run, breaks):
    wire = wired(game := flyer(design={"length": length, "width": 6}))
    assert landing_run(game.battlefield, "AV1") == (run, wire)
    assert play(game, fly("land", speed=12)).battlefield.has(wire) != breaks


@pytest.mark.rule("brikwars.flyer.arrester")
def test_a_base_buys_one_for_five_cp():
    plain = {"type": "building"}
    with_wire = plain | {"gear": ["arrester"]}
    assert verdict(with_wire).cost - verdict(plain).cost == 5


def stricken(face, *, gradual=False, **more):
    game = play(flyer(**more), END)
    game._machine.run((EmergencyLanding("AV1", gradual),))
    return play(script(game, face), END)


@pytest.mark.rule("brikwars.flyer.emergency-landing")
def test_an_emergency_landing_needs_four_and_one_more_for_each_further_story():
    assert status(stricken(4)) == (28, 0, 12)
    assert status(stricken(4, chassis="hover")) == (16, 0, 0)
    assert wrecked(stricken(3))
    assert wrecked(stricken(4, stories=2, rules=TRACKED))
    assert status(stricken(5, stories=2, rules=TRACKED)) == (28, 0, 12)


@pytest.mark.rule("brikwars.flyer.emergency-landing")
def test_a_flyer_that_is_losing_height_lands_from_its_last_story():
    game = stricken(4, gradual=True, stories=2, rules=TRACKED)
    assert status(game) == (16, 1, 12)
    assert status(play(game, END, END)) == (40, 0, 12)


@pytest.mark.rule("brikwars.crash.flyer")
@pytest.mark.parametrize(("speed", "times"), [(0, 2), (15, 3)])
def test_a_crash_hurts_those_aboard_and_those_beneath(speed, times):
    """Dirt and the flyer, whose Armor is 7.5, both have Mass 2."""
    game = flyer(chassis="hover", speed=speed, blue=[fig(4 + speed, 10, facing=0)])
    play(game, END)._machine.run((EmergencyLanding("AV1"),))
    play(script(game, 3), END)
    assert wrecked(game)
    assert said(game, "falls 1 story")
    assert sum(f"Damage {2 * times} against" in line for line in transcript(game)) == 2
    assert {state(game, "A1"), state(game, "B1")} == {"dead" if 2 * times > 5 else "fine"}


@pytest.mark.rule("brikwars.crash.jump-out")
def test_jumping_from_a_flyer_adds_the_fall():
    game = play(flyer(speed=12), order("A1", "get-out"))
    assert said(game, "falls 1 story")
    assert said(game, "2 Blox × 2 = 4 damage")
    assert (unit(game, "A1").z, unit(game, "A1").posture) == (0, "prone")


@pytest.mark.rule("brikwars.vehicle.overload")
@pytest.mark.parametrize(
    ("chassis", "blox", "crashes"),
    [("flyer", 52, False), ("flyer", 53, True), ("hover", 76, False), ("hover", 77, True)],
)
def test_an_airborne_flyer_is_overloaded_under_ten_inches(chassis, blox, crashes):
    """20" with 2" of capacity is down to 10" at 13 groups of 4, and to 4" at 19."""
    game = flyer(chassis=chassis)
    embark(
        game.battlefield, game.battlefield.add(Thing("crate", "Anvil", (0, 0), mass=blox)), "AV1"
    )
    game._machine.run((Strain("AV1", 20),))
    assert wrecked(game) == crashes
