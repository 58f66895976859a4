"""Infantry rules where they meet machines: concussion, stun, phases, cloaks and troop guns."""

import pytest

from tests.brikwars import base_kit
from tests.brikwars.armies import broken, made, verdict
from tests.brikwars.garage import component, machine, part, vehicle
from tests.brikwars.kit import (
    END,
    attack,
    battle,
    facts,
    fig,
    order,
    play,
    profile,
    refresh,
    refusal,
    said,
    script,
    state,
    unrolled,
)
from wartable.games.brikwars.belongings import mark_item
from wartable.games.brikwars.designs import Mount
from wartable.games.brikwars.hazards.flames import burn_level
from wartable.games.brikwars.kerpow import states
from wartable.games.brikwars.pieces import STORY, Item, Mark, Thing
from wartable.games.brikwars.siege.devices import cloaked

HIT, MISS = 6, 1
PHASES = {"brikwars.turn.phases": True}
IDLE = fig(2, 34)


@pytest.mark.rule("brikwars.blast.ignition")
@pytest.mark.parametrize(("weapon", "level"), [("mk1-mass-driver", 0), ("mk1-laser", 1)])
def test_a_boulder_lights_nothing_where_a_laser_does(weapon, level):
    game = battle([fig(10, 11.2), IDLE])
    gun = Item(99, weapon, changes=(("packs", 3),), mount=Mount())
    game.battlefield.add(Thing("gun", "Gun", (10, 10), height=1, seat=0, gear=(gun,)))
    hay = game.battlefield.add(Thing("crate", "Hay", (25, 10), mass=1, flammable=True))
    play(script(refresh(game), HIT, 8), attack("A1", weapon, hay))
    assert said(game, "goes off")
    assert burn_level(game.battlefield, hay) == level


def stunned(game, name, steps):
    game.battlefield.mark(name, Mark(states.STUNNED, amount=steps))
    return refresh(game)


@pytest.mark.rule("brikwars.close.modifiers")
def test_a_disabled_vehicle_is_inanimate_whoever_sits_in_it():
    game = battle([fig(8, 10, "saber")], [fig(30, 30)])
    car = vehicle(game, 10, 10, seat=1, crew="B1")
    swing = attack("A1", "saber", car)
    assert "Inanimate target" not in facts(stunned(game, car, 1), swing)
    assert facts(stunned(game, car, 2), swing)["Inanimate target"].value == "+5"


@pytest.mark.rule("brikwars.base.computers-lost")
def test_a_base_has_no_computers_while_its_only_bank_is_disabled():
    game = battle([fig(2, 2)])
    base_kit.base(game, base_kit.BANK)
    bank = base_kit.fixture(game, "computer-bank")
    assert not said(base_kit.settle(stunned(game, bank, 1)), "no ComputerBank left")
    assert said(base_kit.settle(stunned(game, bank, 2)), "no ComputerBank left")
    assert said(play(script(game, 6), END), "back to life")


@pytest.mark.rule("brikwars.ker-pow.subsystem-disabled")
def test_with_a_broken_engine_a_gun_that_needs_no_power_fires_only_by_hand():
    game = battle([fig(2, 2), IDLE], [fig(20, 10)])
    guns = part("mounted-gyro-rifle", forward=2.5), part("mounted-shotgun")
    car = vehicle(game, 10, 10, *guns, crew="A1", length=15)
    far = attack("A1", "mounted-gyro-rifle", "B1")
    assert facts(game, far)
    mark_item(game.battlefield, car, component(game, car, "engine"), Mark(states.DISABLED))
    assert refusal(refresh(game), far) == "brikwars.ker-pow.subsystem-disabled"
    posts = game.battlefield.units["A1"].posts
    assert [(it.item.kind, it.remote) for it in posts if it.ready] == [("mounted-shotgun", False)]


def ram(*gear, face):
    game = battle([fig(2, 2), IDLE], [fig(15, 10), fig(45, 30)])
    vehicle(game, 10, 10, part("mounted-knife"), *gear, crew="A1", speed=5)
    return play(script(game, face, *[3] * 30), order("A1", "drive", speed=5))


@pytest.mark.rule("brikwars.vehicle.previously-owned")
def test_the_fixed_blade_of_a_previously_owned_vehicle_fails_on_a_two():
    assert said(ram(face=2), "it bites!")
    assert said(ram("previously-owned", face=2), "it glances off.")


@pytest.mark.rule("brikwars.siege.cloak")
def test_running_a_fixed_blade_into_someone_is_an_attack_that_lifts_a_cloak():
    game = ram(part("vehicle-cloak", changes={"units": 3, "packs": 1}), face=MISS)
    assert said(game, f"{machine(game, 'AV1').name} shimmers into view")
    assert not cloaked(game.battlefield, "AV1")


@pytest.mark.rule("brikwars.siege.cloak")
@pytest.mark.parametrize("deed", ["grab", "ram"])
def test_a_grab_or_a_ram_lifts_a_cloak_until_the_next_turn(deed):
    worn = made("power pack", carry="stowed")
    game = battle([fig(10, 10, "cloaking device", worn), IDLE], [fig(11.2, 10), fig(45, 30)])
    assert cloaked(game.battlefield, "A1")
    play(script(game, *[3] * 10), order("A1", deed, target="B1"))
    assert not cloaked(game.battlefield, "A1")
    assert not cloaked(play(game, END).battlefield, "A1")
    assert cloaked(play(game, END).battlefield, "A1")


def bomber(rules=PHASES, driver="pilot"):
    """A1 flies AV1 east from (10, 10), a story up. B1 is under its way."""
    game = battle([fig(2, 2, type=driver), IDLE], [fig(15, 10), fig(40, 10)], rules=rules)
    gear = "mk1-siege-bomb", "mounted-gyro-rifle"
    vehicle(game, 10, 10, *gear, chassis="flyer", crew="A1", speed=12)
    game.battlefield.change("AV1", aloft=True)
    game.battlefield.relocate("AV1", (10, 10), STORY)
    return refresh(game)


def drop(weapon="mk1-siege-bomb", target="B1"):
    return order("A1", "drop-bombs", weapon=weapon, target=target)


@pytest.mark.rule("brikwars.turn.phases")
def test_bombs_and_nothing_else_are_dropped_in_the_movement_phase():
    game = bomber()
    assert refusal(game, drop()) == "brikwars.drive.passenger-fire"
    play(game, order("A1", "drive", speed=12))
    assert refusal(game, attack("A1", "mounted-gyro-rifle", "B2")) == "brikwars.turn.phases"
    refusal(game, drop("mounted-gyro-rifle", "B2"))
    play(script(game, 5, 3), drop())
    assert (state(game, "B1"), game.battlefield.phase, unrolled(game)) == ("dead", "movement", [])
    refusal(play(game, END), attack("A1", "mounted-gyro-rifle", "B2"))  # It has had its target.


@pytest.mark.rule("brikwars.turn.phases")
def test_bombs_may_wait_for_the_combat_phase():
    game = play(bomber(), order("A1", "drive", speed=12), END)
    refusal(game, drop())
    assert facts(game, attack("A1", "mounted-gyro-rifle", "B2"))
    assert state(play(script(game, 5, 3), attack("A1", "mk1-siege-bomb", "B1")), "B1") == "dead"


@pytest.mark.rule("brikwars.turn.phases")
def test_a_pacifist_drops_no_bombs_in_the_movement_phase_either():
    game = play(bomber(driver="laborer"), order("A1", "drive", speed=12))
    assert refusal(game, drop()) == "brikwars.specialty.pacifism"


def jeep(gun):
    return {"type": "ground", "gear": [gun], "carries": [{"type": "pilot"}]}


@pytest.mark.rule("brikwars.siege.mounting-cost")
def test_a_mounted_gun_is_sold_with_the_stun_modes_and_conversions_of_a_carried_one():
    ion, far = made("gyro rifle", stun="machines"), made("gyro rifle", shootfar=True)
    kits = {"brikwars.equipment.conversions.enabled": True}
    plain = verdict(jeep("gyro rifle")).cost
    assert (verdict(jeep(ion)).cost, broken(jeep(ion))) == (plain, [])
    assert (verdict(jeep(far), rules=kits).cost, broken(jeep(far), rules=kits)) == (plain + 2, [])
    assert broken(jeep(ion), tl=4) == ["brikwars.weapon.stun-guns"]
    assert broken(jeep(far)) == ["brikwars.equipment.conversions"]


@pytest.mark.rule("brikwars.siege.mounting-cost")
@pytest.mark.rule("brikwars.weapon.stun-guns")
def test_a_mounted_rifle_that_was_bought_to_stun_machines_does():
    gun = made("gyro rifle", stun="machines", shootfar=True)
    kits = {"brikwars.equipment.conversions.enabled": True}
    game = battle([{**fig(10, 10), "entry": jeep(gun)}, IDLE], rules=kits)
    target = vehicle(game, 34, 10, seat=1, length=3, width=3)
    assert profile(game, "A1").salvos["mounted-gyro-rifle-stun"].reach == 20 + 5
    play(script(game, 4, 5, 2), attack("A1", "mounted-gyro-rifle-stun", target))
    assert states.stun_of(machine(game, target)) == 1  # 5 + 3 against 2 + 4.


@pytest.mark.rule("brikwars.weapon.lances")
@pytest.mark.rule("brikwars.siege.conversion")
@pytest.mark.parametrize("lance", ["mounted-wood-lance", "mounted-iron-lance"])
def test_a_lance_on_a_turret_is_swung_as_a_shovel_of_its_size(lance):
    game = battle([fig(2, 2), IDLE], [fig(12, 10)])
    vehicle(game, 10, 10, part(lance, changes={"scale": 2}, turret=True), crew="A1")
    seen = facts(game, attack("A1", lance, "B1"))
    assert seen["Attack Roll"].value.startswith("1d6 against UR 7")  # The Shovel's 5, and Sx.
    assert seen["Damage"].value.startswith("1d6 × 2 stun")
