"""Setvia's Robots, droids and Cybernetix (§ 9.2)."""

import pytest

from tests.brikwars.armies import broken, made, trooper, verdict
from tests.brikwars.army_kit import kill, kinds, settled
from tests.brikwars.garage import component, drive, machine, vehicle
from tests.brikwars.kit import (
    END,
    NORTH,
    alter,
    asked,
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
    rolls,
    script,
    state,
    unit,
    unrolled,
)
from wartable.games.brikwars.civilizations.setvia.levels import level_of
from wartable.games.brikwars.crew.aboard import driver_of
from wartable.games.brikwars.kerpow.results import Penetration
from wartable.games.brikwars.kerpow.rolls import KerPow
from wartable.games.brikwars.kerpow.stumps import Sever
from wartable.games.brikwars.pieces import STORY, Mark, Thing
from wartable.games.brikwars.strikes import Location
from wartable.games.brikwars.trades.repairs import jobs
from wartable.games.brikwars.victory import surviving_points

SETVIA = {"civilization": "setvia"}
RATIOS = {"brikwars.ratio.enabled": True}
SPARE = fig(47, 35, facing=NORTH)
BANK, CONSOLE = "robot-computerbank", "robot-console"
LARGE = {"length": 15, "width": 10}
CYBERNETIK, DROID = {"type": "cybernetik", "gear": ["tools"]}, {"type": "workdroid"}


def robot(*gear, **spec):
    """Medium and 3 inches square, unless `spec` says otherwise."""
    spec = {"length": 9, "width": 9, "levels": 3} | spec
    return {"type": "simple robot", "gear": list(gear), "spec": spec}


def gun(kind="machine gun", **spec):
    return made(kind, turret=True, hinge=True, **spec)


def setvia(own, foes=(), **more):
    return battle(own, [*foes, SPARE], specs=[SETVIA], **more)


def fielded(entry, foes=(), **more):
    """The Robot is AV1, and A1 keeps its side in the battle."""
    return setvia([fig(10, 10) | {"entry": entry}, fig(1, 34)], foes, **more)


def minds(game, kind=BANK):
    return [name for name, it in game.battlefield.units.items() if it.type == kind]


def price(*units):
    return verdict(*units, **SETVIA).cost


def ker_pow(game, result, level=1, *dice):
    """With a bonus of 1, against a level."""
    gear = machine(game, "AV1").gear
    spot = next((it.id for it in gear if it.kind == "robot-level" and level_of(it) == level), 0)
    hit = Penetration("AV1", Location(spot), 1, seat=1)
    return settled(script(game, result - 1, *dice), KerPow(hit))


def arms(game):
    return [item.kind for item, _ in profile(game, "AV1").having("laser")]


@pytest.mark.rule("brikwars.civ-setvia.simple-robot")
def test_levels_multiply_cost_capacity_and_turn_rate():
    """A Large Treaded chassis of 150 dots costs 4 + 15, and has Power 10 and TurnRate 4."""
    assert [price(robot(**LARGE, levels=n)) for n in (1, 3)] == [19, 57]
    game = fielded(robot(**LARGE))
    assert (drive(game, "AV1").capacity, drive(game, "AV1").turn_rate) == (30, 12)
    assert (str(profile(game, "AV1").armor), profile(game, "AV1").power) == ("4d10+4", 10)
    assert machine(game, "AV1").height == pytest.approx(3 * STORY)
    assert not broken(robot(gun()), **SETVIA)
    assert broken(robot(), trooper()) == ["brikwars.campaign.civ-choice"]


@pytest.mark.rule("brikwars.civ-setvia.robot-speed")
@pytest.mark.parametrize(
    ("entry", "speed"),
    [
        (robot(), 6),
        (robot(**LARGE), 5),
        (robot("increased top speed"), 6),
        (robot(length=25, width=20), 4),
    ],
)
def test_it_walks_at_half_speed(entry, speed):
    assert drive(fielded(entry), "AV1").top_speed == speed
    assert not broken(entry, **SETVIA)


TOWER = robot(gun("mk1 laser"), gun("mk2 laser", level=3), made("computerbank", level=3))


@pytest.mark.rule("brikwars.civ-setvia.robot-levels")
def test_the_attacker_names_a_level():
    game = play(fielded(TOWER, [fig(20, 10, "gyro rifle")], dice=(6,)), END)
    shot = attack("B1", "gyro-rifle", "AV1")
    assert "MkII Laser" in facts(game, shot)["Level 3"].value
    spots = play(game, shot).decision.action_named("vehicle").params[0].options
    assert {"Hull", "Level 2", "Level 3"} <= {it.label for it in spots}
    assert broken(robot(gun(level=4)), **SETVIA) == ["brikwars.civ-setvia.robot-levels"]


@pytest.mark.rule("brikwars.civ-setvia.robot-levels")
def test_a_result_touches_only_its_level():
    assert arms(play(ker_pow(fielded(TOWER), 10, 3), {"action": "drop", "side": 0})) == [
        "mk1-laser"
    ]
    assert arms(play(ker_pow(fielded(TOWER), 11, 1), {"action": "drop", "side": 0})) == [
        "mk2-laser"
    ]
    assert drive(ker_pow(fielded(TOWER), 12, 1), "AV1").top_speed == 3
    # Level 3 has no propulsion, so the result rises to 15, for the bank that is there.
    game = ker_pow(fielded(TOWER), 12, 3)
    assert (
        drive(game, "AV1").top_speed,
        [it.number for it in jobs(game.battlefield, "AV1").values()],
    ) == (6, [15])
    assert driver_of(game.battlefield, "AV1") == minds(game)[0]


@pytest.mark.rule("brikwars.civ-setvia.robot-levels")
def test_a_destroyed_level_brings_down_those_above():
    game = ker_pow(fielded(TOWER), 20, 2)
    assert (arms(game), len(minds(game))) == (["mk1-laser"], 1)
    assert machine(game, "AV1").height == pytest.approx(STORY)
    assert (drive(game, "AV1").top_speed, jobs(game.battlefield, "AV1")) == (6, {})
    assert not ker_pow(fielded(TOWER), 20, 1).battlefield.has("AV1")


TARGETS = [fig(20, y, facing=NORTH) for y in (5, 10, 15)]


def fire(game, mind, target, weapon):
    return play(script(game, 1), attack(mind, weapon, target))


@pytest.mark.rule("brikwars.civ-setvia.robot-computer")
def test_each_bank_is_a_pilot_with_one_target():
    entry = robot(gun(), gun("gyro rifle"), "computerbank")
    assert price(entry) - price(robot(gun(), gun("gyro rifle"))) == 5
    game = setvia([fig(10, 10) | {"entry": entry}], TARGETS)
    first, second = minds(game)
    assert str(profile(game, first).skill) == "1d6+1"
    play(game, order(first, "drive", speed=2))
    fire(game, first, "B1", "mounted-machine-gun")
    assert refusal(game, attack(first, "mounted-gyro-rifle", "B2")) == "brikwars.attack.allowance"
    assert not fire(game, second, "B2", "mounted-gyro-rifle").over


@pytest.mark.rule("brikwars.civ-setvia.robot-computer")
def test_what_would_kill_a_pilot_fries_a_bank():
    """Shrapnel is 3d10+4, here against a Pilot's 1d6-1."""
    game = ker_pow(fielded(robot(gun(), "computerbank"), TARGETS), 18, 1, 2, 2, 2, 3)
    assert (len(minds(game)), unrolled(game)) == (1, [])
    assert not minds(ker_pow(game, 18, 1, 2, 2, 2, 3))
    assert not driver_of(game.battlefield, "AV1")
    assert not any(it.ready for it in unit(alter(game, "A1", at=(10, 12.1)), "A1").posts)


@pytest.mark.rule("brikwars.civ-setvia.robot-computer")
def test_an_enemy_with_every_bank_has_the_robot():
    boarders = [fig(12.9, 9), fig(12.9, 11), fig(13.2, 10)]
    game = play(fielded(robot(gun(), "computerbank"), boarders), END)
    first, second = minds(game)
    assert refusal(game, order("B3", "seize-bank", computer=first))
    play(game, order("B1", "seize-bank", computer=first))
    assert (machine(game, "AV1").seat, driver_of(game.battlefield, "AV1")) == (0, second)
    assert refusal(game, order("B1", "attack", weapon="fists", target="B3"))
    play(game, order("B2", "seize-bank", computer=second))
    assert (machine(game, "AV1").seat, unit(game, first).army) == (1, 1)


@pytest.mark.rule("brikwars.civ-setvia.robot-console")
def test_a_console_fires_its_own_weapon_at_its_own_target():
    entry = robot(gun(), gun("gyro rifle", console=True))
    assert price(entry) - price(robot(gun(), gun("gyro rifle"))) == 1
    game = fielded(entry, TARGETS)
    (console,), (bank,) = minds(game, CONSOLE), minds(game)
    assert str(profile(game, console).skill) == "1d6+1"
    assert refusal(game, attack(console, "mounted-machine-gun", "B1"))
    fire(fire(game, bank, "B1", "mounted-machine-gun"), console, "B2", "mounted-gyro-rifle")


@pytest.mark.rule("brikwars.civ-setvia.robot-console")
def test_console_and_weapon_shut_down_unless_one_team_has_both():
    entry, foes = robot(gun(console=True)), [fig(12.9, 10), *TARGETS]
    game = play(fielded(entry, foes), END)
    (console,), (bank,) = minds(game, CONSOLE), minds(game)
    taken = play(game.copy(), order("B1", "seize-bank", computer=console))
    assert refusal(taken, attack(console, "mounted-machine-gun", "B2"))
    assert refusal(play(taken, END), attack(bank, "mounted-machine-gun", "B2"))
    play(game, order("B1", "seize-bank", computer=bank), END)
    assert refusal(game, attack(console, "mounted-machine-gun", "B2"))


@pytest.mark.rule("brikwars.civ-setvia.droids")
def test_cheap_droids():
    synthetix = {"type": "synthetik", "count": 4}
    assert price(trooper(), synthetix, DROID) == 5 + 24 + 3
    assert verdict(trooper(), synthetix).cost == 5 + 32
    assert not broken(trooper(), synthetix, rules=RATIOS, **SETVIA)
    medik = {"type": "medik"}
    assert broken(medik, synthetix, DROID | {"count": 10}, rules=RATIOS, **SETVIA)
    game = setvia([fig(5, 5), fig(7, 5, **DROID), fig(20, 5, **DROID)], [fig(8.1, 5)])
    it = profile(game, "A2")
    assert (it.allowance, str(it.armor), str(it.skill), it.power) == (6, "1d6−1", "1d6−1", 2)
    assert refusal(game, attack("A2", "fists", "B1")) == "brikwars.specialty.pacifism"
    assert refusal(game, move("A3", 22, 5)) == "brikwars.specialty.robo-panik"


def cybernetik(x, y, *gear):
    return fig(x, y, "tools", *gear, type="cybernetik")


@pytest.mark.rule("brikwars.civ-setvia.cybernetik")
def test_the_cybernetik():
    game = setvia([cybernetik(5, 5)])
    it = profile(game, "A1")
    assert (it.allowance, str(it.armor), str(it.skill)) == (5, "5", "1d6+1")
    assert (unit(game, "A1").cp, kinds(game, "A1")) == (15, ["tools"])
    designed = trooper(traits=["biomechanical ability"])
    assert (price(designed), broken(designed)) == (9, ["brikwars.civ-setvia.cybernetik"])
    staff = CYBERNETIK, DROID | {"count": 3}, {"type": "synthetik"}
    assert broken(*staff, rules=RATIOS, **SETVIA) == ["brikwars.ratio.other-base"]
    assert not broken(*staff, robot(), rules=RATIOS, **SETVIA)


def casualty(*gear, dice=()):
    """A2 lies beside the Cybernetik."""
    return kill(setvia([cybernetik(5, 5, *gear), fig(6.1, 5)], dice=dice), "A2")


TREAT = order("A1", "treat", patient="A2")


@pytest.mark.rule("brikwars.civ-setvia.cybernetik")
def test_its_tools_are_its_medikit():
    assert refusal(alter(casualty(), "A1", gear=()), TREAT) == "brikwars.civ-setvia.cybernetik"
    assert refusal(casualty("club"), TREAT) == "brikwars.specialty.medikal-action"
    assert rolls(play(casualty(dice=(4,)), TREAT))[-1] == ("treatment", (10,))


def garage(*others, foes=()):
    """A car that has lost its engine, for which a repair must beat 16."""
    game = setvia([cybernetik(10, 11.3, "tools"), *others], foes)
    vehicle(game, 10, 10)
    settled(game, Sever("AV1", component(game, "AV1", "engine").id, "destroyed-component", 16))
    return game, order(
        "A1", "repair", machine="AV1", fault=next(iter(jobs(game.battlefield, "AV1")))
    )


@pytest.mark.rule("brikwars.civ-setvia.cybernetik-repair")
@pytest.mark.parametrize(("dice", "mended"), [((4, 4, 4), True), ((4, 4, 3), False)])
def test_two_droids_assist_and_a_corpse_is_a_spare(dice, mended):
    droids = [fig(*it, **DROID) for it in ((8.4, 10), (11.6, 10), (10, 8.7), (14, 10))]
    game, repair = garage(*droids, foes=[fig(11.1, 11.6)])
    assert refusal(game, repair) == "brikwars.specialty.repair-limits"
    assert refusal(kill(game, "B1"), repair | {"helpers": ["A5"]})
    assert refusal(game, repair | {"helpers": ["A2", "A3", "A4"]})
    play(script(game, *dice), repair)
    assert rolls(game)[-1] == ("repair", (6, 6, 6))
    assert (not jobs(game.battlefield, "AV1"), not game.battlefield.has("B1")) == (mended, mended)
    assert refusal(game, move("A2", 7, 10))
    play(game, move("A4", 10, 8))


def scrapyard(*gear, dice=()):
    """The wreck of a car is beside the Cybernetik, and so is B1."""
    game = setvia([cybernetik(10, 11.2)], [fig(11.1, 11.6), fig(20, 11, facing=NORTH)], dice=dice)
    vehicle(game, 10, 10, *gear, engine=False, controls=0, propulsion=None)
    kill(game, "AV1")
    return game, next(name for name, it in game.battlefield.things.items() if it.wreck_of)


@pytest.mark.rule("brikwars.civ-setvia.cybernetik-repair")
@pytest.mark.parametrize(("face", "topic"), [(3, "salvage"), (2, "orders")])
def test_it_builds_from_wreckage_on_a_three(face, topic):
    game, pile = scrapyard(dice=(face,))
    salvage = order("A1", "salvage", pile=pile)
    assert facts(game, salvage)["Time to build"].chance == pytest.approx(4 / 6)
    assert asked(play(game, salvage))[1] == topic


def well(game, name):
    """A saved patient wakes Unconscious, and this brings it round."""
    return profile(alter(game, name, stun=0, posture="standing"), name)


@pytest.mark.rule("brikwars.civ-setvia.cybernetik-surgery")
@pytest.mark.parametrize(
    ("face", "debris", "hands", "speed"),
    [(2, False, 1, 5), (3, False, 1, 5), (4, False, 2, 0), (3, True, 2, 5), (6, True, 2, 5)],
)
def test_a_limb_is_replaced_with_whatever_is_there(face, debris, hands, speed):
    game = casualty(dice=(5, face))
    marks = (Mark("scrap"),) * debris
    game.battlefield.add(Thing("rubble", "Debris of a tank", (6, 6.5), mass=1, marks=marks))
    it = well(play(refresh(game), TREAT, END, END), "A2")
    assert (it.hands, it.allowance) == (hands, speed)


@pytest.mark.rule("brikwars.civ-setvia.cybernetik-surgery")
def test_a_head_needs_a_computer():
    game = casualty(dice=(10, 1))
    assert facts(game, TREAT)["Saved"].chance == pytest.approx(0.6 * 5 / 6)
    assert state(play(game, TREAT, END, END), "A2") == "dead"
    game = casualty("computer", dice=(10, 1))
    assert facts(game, TREAT)["Saved"].chance == pytest.approx(0.6)
    assert str(well(play(game, TREAT, END, END), "A2").skill) == "1d6−1"
    assert kinds(game, "A1") == ["tools"]


def android(face):
    game = setvia(
        [cybernetik(5, 5, "computer")], [fig(6.1, 5), fig(9, 5, facing=NORTH)], dice=(face,)
    )
    return play(kill(game, "B1"), order("A1", "fit-computer", into="B1"), END, END)


@pytest.mark.rule("brikwars.civ-setvia.computer")
def test_an_enemy_corpse_gets_up_as_an_android():
    cart = ["tools", "container", made("computer", carry="packed")]
    assert price(CYBERNETIK | {"gear": cart}) - price(CYBERNETIK) == 2
    assert broken(trooper("computer")) == ["brikwars.campaign.civ-choice"]
    assert state(android(4), "B1") == "dead"
    game = android(5)
    assert (unit(game, "B1").army, str(well(game, "B1").skill)) == (0, "1d6−1")
    assert (
        refusal(alter(game, "A1", at=(5, 20)), move("B1", 6, 3)) == "brikwars.specialty.robo-panik"
    )
    reprogram = order("B2", "reprogram", computer="B1")
    play(alter(game, "A1", at=(5, 5)), END)
    assert refusal(play(game, move("B2", 7.9, 5)), reprogram)
    assert unit(play(game, END, END, reprogram), "B1").army == 1


@pytest.mark.rule("brikwars.civ-setvia.computer")
def test_a_computer_drives_a_vehicle_while_a_human_is_near():
    game = setvia([cybernetik(10, 11.3, "computer")], [fig(10, 8.5, facing=NORTH)])
    vehicle(game, 10, 10)
    play(game, order("A1", "fit-computer", into="AV1"), END)
    (mind,) = minds(game, "fitted-computer")
    taken = play(game.copy(), order("B1", "reprogram", computer=mind))
    assert machine(taken, "AV1").seat == 1
    assert str(profile(play(game, END), mind).skill) == "1d6−1"
    assert refusal(alter(game.copy(), "A1", at=(10, 16.5)), order(mind, "drive", speed=2))
    play(game, order(mind, "drive", speed=2))
    assert game.battlefield.place("AV1")[0] == pytest.approx(12)


@pytest.mark.rule("brikwars.civ-setvia.cyborg")
def test_a_wreck_and_a_corpse_make_a_cyborg():
    game, pile = scrapyard("mk2-laser", "mk2-laser", dice=(3, 1))
    build = order("A1", "build-cyborg", pile=pile)
    assert refusal(game, build) == "brikwars.civ-setvia.cyborg"
    points = surviving_points(kill(game, "B1").battlefield)
    play(game, build, {"action": "armed", "weapon": "mk2-laser"})
    it = profile(game, "A2")
    assert (it.allowance, str(it.armor), str(it.skill), it.power) == (5, "1d10", "1d6−1", 1)
    assert (game.battlefield.has("B1"), surviving_points(game.battlefield)) == (False, points)
    play(script(game, 1), END, END, attack("A2", "mk2-laser", "B2"))
    assert rolls(game)[-1] == ("Attack Roll", (6,))
