"""Mass Drivers, rams, shields, scanners and cloaks (§ 6.3.3, 6.4)."""

import pytest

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
    rolls,
    script,
    state,
    transcript,
    unit,
    unrolled,
    wall,
)
from tests.brikwars.robot_kit import fitting, mek, robot
from wartable.games.brikwars.armory import armory
from wartable.games.brikwars.combat.damage import armor_modifiers
from wartable.games.brikwars.designs import Mount
from wartable.games.brikwars.driving.speed import speed_of
from wartable.games.brikwars.physics.loads import take_up
from wartable.games.brikwars.pieces import STORY, Item, Thing
from wartable.games.brikwars.rating import rating
from wartable.games.brikwars.siege.devices import cloaked, scanned_by
from wartable.games.brikwars.siege.loading import mend
from wartable.games.brikwars.strikes import Harm, Part

HIT, MISS = 6, 1


def catapult(mk, *friends, foes=((25, 10), (45, 30))):
    """A fixture at (10, 10) that points east, on Power Packs, with A1 beside it."""
    game = battle([fig(10, 11.2), *friends, fig(2, 34)], [fig(*at) for at in foes])
    driver = Item(99, f"mk{mk}-mass-driver", changes=(("packs", 15),), mount=Mount())
    game.battlefield.add(Thing("gun", "Catapult", (10, 10), height=1, seat=0, gear=(driver,)), "G")
    return refresh(game)


def fling(game, mk, *dice, target="B1"):
    return play(script(game, *dice), attack("A1", f"mk{mk}-mass-driver", target))


def load(game, who, payload):
    return play(game, order(who, "load-payload", weapon=99, payload=payload))


def loaded_with(mk, **figures):
    game = catapult(mk, fig(10, 8.8))
    crate = game.battlefield.add(Thing("crate", "Crate", (9, 8), height=0.3, **figures))
    take_up(game.battlefield, ["A2"], crate)
    return load(refresh(game), "A2", crate), crate


@pytest.mark.rule("brikwars.siege.driver-damage")
@pytest.mark.rule("brikwars.siege.driver-reset")
def test_the_books_three_blok_boulder():
    game, shot = catapult(3), attack("A1", "mk3-mass-driver", "B1")
    assert facts(game, shot)["Damage"].value.startswith("2d10 × 20")
    play(fling(game, 3, MISS), END, END)
    assert refusal(game, shot) == "brikwars.siege.driver-reset"
    refusal(game, order("A1", "load-weapon", weapon=99, blox=5))
    play(game, order("A1", "load-weapon", weapon=99, blox=3))
    assert refusal(game, shot) == "brikwars.turn.activation"
    bands = facts(play(game, END, END), shot)["Blast"].value
    assert bands == '2d10 × 15 concussion within 2", 1d10 × 15 concussion within 4"'


@pytest.mark.rule("brikwars.siege.driver-damage")
def test_a_fixed_bonus_is_multiplied_too():
    assert any("= 50" in line for line in transcript(fling(catapult(2), 2, HIT, 2)))


@pytest.mark.rule("brikwars.siege.driver-damage")
@pytest.mark.rule("brikwars.siege.driver-reset")
def test_a_minifig_that_climbs_in_takes_what_it_deals():
    game = fling(load(catapult(1, fig(10, 8.8)), "A2", "A2"), 1, HIT, 2, 2)
    assert (state(game, "B1"), state(game, "A2"), unrolled(game)) == ("dead", "dead", [])
    assert game.battlefield.place("A2") == pytest.approx((25, 10), abs=1.5)


@pytest.mark.rule("brikwars.siege.driver-damage")
def test_an_explosive_payload_also_goes_off():
    game = catapult(1, fig(10, 8.8, "mk1-grenade"))
    fling(load(game, "A2", unit(game, "A2").gear[0].id), 1, HIT, target=(20, 10))
    assert sum("goes off" in line for line in transcript(game)) == 2
    assert not any(thing.item for thing in game.battlefield.things.values())


@pytest.mark.rule("brikwars.siege.driver-overload")
def test_too_heavy_a_payload_burns_it_out_until_it_is_mended():
    game, crate = loaded_with(1, mass=2)
    shot = attack("A1", "mk1-mass-driver", "B1")
    assert facts(game, shot)["Burns out"].chance == 1
    play(game, shot, END, END, order("A1", "load-weapon", weapon=99), END, END)
    assert game.battlefield.place(crate) == pytest.approx((10, 10), abs=1.5)
    assert refusal(game, shot) == "brikwars.siege.driver-overload"
    mend(game.battlefield, "G", component(game, "G", "mass-driver"))
    assert facts(refresh(game), shot)["Hit"].chance == pytest.approx(1 / 6)


@pytest.mark.rule("brikwars.siege.driver-overload")
@pytest.mark.parametrize(("armor", "flies"), [(10, True), (11, False)])
def test_an_unknown_weight_is_rolled(armor, flies):
    game, _ = loaded_with(2, armor=rating("1d20"))
    assert facts(game, attack("A1", "mk2-mass-driver", "B1"))["Burns out"].chance == pytest.approx(
        0.5
    )
    fling(game, 2, armor, *[HIT, 2, 2, 2] * flies)
    assert (state(game, "B1") == "dead", unrolled(game)) == (flies, [])
    assert any("× 10 = 50" in line for line in transcript(game)) == flies


@pytest.mark.rule("brikwars.siege.driver-launch")
def test_a_parachutist_lands_where_the_shot_does_and_hurts_nobody():
    game = fling(load(catapult(1, fig(10, 8.8, "parachute")), "A2", "A2"), 1, HIT)
    assert (state(game, "A2"), state(game, "B1"), len(rolls(game))) == ("fine", "fine", 1)
    assert game.battlefield.gap("A2", "B1") < 1


@pytest.mark.rule("brikwars.siege.driver-launch")
@pytest.mark.parametrize(
    ("mk", "length", "able"), [(2, 2, 1), (2, 6, 0), (3, 6, 1), (4, 20, 0), (5, 20, 1)]
)
def test_which_flyers_each_mk_launches(mk, length, able):
    game = catapult(mk)
    flyer = vehicle(game, 10, 8.5, chassis="flyer", length=length, width=4)
    launch = order("A1", "launch-flyer", weapon=99, flyer=flyer)
    if not able:
        assert refusal(game, launch)
        return
    top = profile(play(game, launch), flyer).drive.top_speed
    assert (machine(game, flyer).aloft, machine(game, flyer).z) == (True, STORY)
    assert speed_of(game.battlefield, flyer) == top


@pytest.mark.rule("brikwars.siege.driver-launch")
@pytest.mark.parametrize(("length", "tl", "saved"), [(2, 5, True), (2, 4, False), (6, 5, False)])
def test_an_antigrav_parachute_saves_only_a_one_piece_vehicle(length, tl, saved):
    game = catapult(3, fig(2, 2, "parachute"))
    game.battlefield.change("A2", tl=tl)
    car = vehicle(game, 10, 8.5, length=length, crew="A2")
    seen = facts(load(game, "A1", car), attack("A1", "mk3-mass-driver", (30, 20)))
    assert ("floats" in seen["Payload"].value, "Burns out" in seen) == (saved, False)
    if saved:
        fling(game, 3, HIT, target=(30, 20))
        assert game.battlefield.gap("A2", (30, 20)) < 1


def rammer(*gear, speed=12):
    game = battle([fig(2, 2)], [fig(13, 10), fig(45, 30)])
    vehicle(game, 10, 10, *gear, crew="A1", speed=speed)
    return game


def damage_rolls(game):
    return [line for line in transcript(game) if line.startswith("The collision on")]


@pytest.mark.rule("brikwars.siege.conversion")
@pytest.mark.rule("brikwars.siege.melee-mount")
def test_a_swivelling_siege_blade_is_rolled_once_and_multiplied():
    knife = armory(battle([fig(1, 1)]).battlefield.rules)["knife"]
    game = rammer(part("mounted-knife", changes={"scale": 2}, turret=True), speed=0)
    seen = facts(game, attack("A1", "mounted-knife", "B1"))
    assert seen["Attack Roll"].value == f'1d6 against UR {knife.ur + 2}, at 1.5"'
    assert seen["Damage"].value.startswith(f"{knife.parts[0].rating} × 2 against")
    assert not any("breaks" in label for label in seen)
    fixed = rammer(part("mounted-knife", changes={"scale": 2}), speed=0)
    assert "mounted-knife" not in profile(fixed, "A1").salvos


@pytest.mark.rule("brikwars.siege.melee-mount")
@pytest.mark.parametrize(
    ("bearing", "face", "bites"), [(0, HIT, True), (0, MISS, False), (180, 2, False)]
)
def test_a_fixed_blade_adds_its_damage_to_a_collision(bearing, face, bites):
    game = rammer(part("mounted-knife", changes={"scale": 2}, bearing=bearing))
    play(script(game, face, *[2] * 30), order("A1", "drive", speed=12))
    assert ("Attack Roll" in dict(rolls(game))) == (bearing == 0)
    assert ("× 2" in damage_rolls(game)[0]) == bites
    assert len(damage_rolls(game)) == 2


@pytest.mark.rule("brikwars.siege.melee-mount")
def test_a_fixed_spear_makes_a_rush_and_spares_its_vehicle():
    game = rammer(part("mounted-spear", changes={"scale": 2}))
    play(script(game, HIT, *[2] * 30), order("A1", "drive", speed=12))
    assert len(damage_rolls(game)) == 1
    assert "× 2" not in damage_rolls(game)[0]
    assert profile(game, "AV1").having("mounted-spear")


@pytest.mark.rule("brikwars.siege.armor")
def test_a_bulldozer_blade_adds_16_armor_within_45_degrees():
    game = rammer(part("mounted-big-shield", changes={"scale": 4}))

    def added(**source):
        harm = Harm("AV1", (Part(rating("9"), by=source.pop("by", "")),), "", "", 1, **source)
        return sum(each.value for each in armor_modifiers(game.battlefield, harm))

    assert [added(at=(20, 20)), added(at=(20, 20.2)), added(by="B1")] == [16, 0, 16]
    play(script(game, *[2] * 30), order("A1", "drive", speed=12))
    assert any("Siege Big Shield ×4 +16" in line for line in transcript(game))


@pytest.mark.rule("brikwars.siege.scanner")
@pytest.mark.parametrize(
    ("turret", "units", "found"), [(False, 2, "B1"), (True, 2, "B1 B3"), (False, 5, "")]
)
def test_a_scanner_sees_through_walls_within_its_cone(turret, units, found):
    foes = [fig(20.5, 10), fig(20.6, 12), fig(5, 10)]
    game = battle([fig(2, 2)], foes, walls=[wall((15, 5), (15, 15), height=12)])
    vehicle(game, 10, 10, part("scanner", changes={"units": units}, turret=turret))
    assert [it for it in ("B1", "B2", "B3") if scanned_by(game.battlefield, it)] == found.split()


@pytest.mark.rule("brikwars.siege.cloak")
def test_a_cloak_escapes_scanners_until_it_attacks():
    game = battle([fig(2, 2), fig(2, 34)], [fig(25, 10)])
    cloak = part("vehicle-cloak", changes={"units": 3, "packs": 1})
    ghost = vehicle(game, 10, 10, cloak, "mk1-laser", crew="A1")
    radar = vehicle(game, 14, 12, part("scanner", turret=True), seat=1)
    assert profile(game, ghost).mass == 3
    assert (cloaked(game.battlefield, "A1"), scanned_by(game.battlefield, ghost)) == (True, [])
    play(script(game, MISS), attack("A1", "mk1-laser", "B1"), END)
    assert (cloaked(game.battlefield, ghost), scanned_by(game.battlefield, ghost)) == (
        False,
        [radar],
    )
    assert cloaked(play(game, END).battlefield, ghost)


@pytest.mark.rule("brikwars.siege.cloak")
def test_a_generator_cloaks_friend_and_foe_wholly_inside_its_radius():
    game = battle([fig(12.5, 10), fig(10, 12.6)], [fig(8, 10)])
    field = Item(99, "base-cloak", changes=(("units", 3), ("packs", 3)), mount=Mount())
    game.battlefield.add(Thing("gun", "Generator", (10, 10), seat=0, gear=(field,)))
    assert [cloaked(game.battlefield, it) for it in ("A1", "A2", "B1")] == [True, False, True]


@pytest.mark.rule("brikwars.siege.scanner")
def test_a_scanner_shows_its_side_what_is_in_a_container():
    box = "container", {"name": "revolver", "spec": {"carry": "packed"}}
    game = battle([fig(2, 2)], [fig(14, 10, *box), fig(20, 10, *box)])
    vehicle(game, 10, 10, "scanner")

    def shown(seat):
        known = game.battlefield.known_to(seat).units
        return [bool(known[name].gear[0].contents) for name in ("B1", "B2")]

    assert (shown(0), shown(None)) == ([True, False], [False, False])


@pytest.mark.rule("brikwars.siege.cloak")
def test_a_minifig_is_cloaked_by_one_unit_and_a_power_pack():
    spy = fig(10, 10, "revolver", "cloaking device", "power pack")
    game = battle([spy, fig(2, 2, "cloaking device")], [fig(14, 10)])
    assert unit(game, "A2").cp == 5 + 3
    assert [cloaked(game.battlefield, it) for it in ("A1", "A2")] == [True, False]
    assert not cloaked(play(script(game, MISS), attack("A1", "revolver", "B1")).battlefield, "A1")


@pytest.mark.rule("brikwars.siege.armor")
@pytest.mark.parametrize(
    ("kinds", "added"),
    [
        (["plate-armor"], 14),
        (["horse-blanket"], 8),
        (["plate-armor", "horse-blanket"], 14),
        (["plate-armor", "visor-helmet", "shield", "big-shield"], 14 + 4 + 16),
    ],
)
def test_any_troop_armor_scales_and_one_of_each_sort_counts(kinds, added):
    game = battle([fig(2, 2)])
    gear = [part(f"mounted-{kind}", changes={"scale": 4}) for kind in kinds]
    tank = vehicle(game, 10, 10, *gear, length=15)

    def armor(source):
        harm = Harm(tank, (), "", "", 1, at=source)
        return sum(each.value for each in armor_modifiers(game.battlefield, harm))

    assert (armor((20, 10)), armor((10, 20))) == (added, 0)


@pytest.mark.rule("brikwars.siege.driver-launch")
@pytest.mark.parametrize(
    ("mk", "length", "able"), [(1, 2, True), (1, 5, False), (5, 20, True), (5, 30, False)]
)
def test_a_robot_is_launched_as_a_flyer_of_its_size(mk, length, able):
    game = catapult(mk)
    flyer = robot(game, 10, 8.5, mek(fitting("flyer"), length=length, power=6), crew=())
    launch = order("A1", "launch-flyer", weapon=99, flyer=flyer)
    assert machine(play(game, launch), flyer).aloft if able else refusal(game, launch)
