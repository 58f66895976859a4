"""Firing guns, and the book's table of them."""

import pytest

from tests.brikspace.kit import HAIR, attacking, enemy, hulk, off, ship, torpedo, wreck
from wartable.tabletop import Circle

HIT = (6, 6)


def gunner(*guns, **state):
    return ship("Ajax", "frigate", *guns, **state)


@pytest.mark.rule(
    "brikspace.gun.rapid-fire-gauss-cannon",
    "brikspace.gun.light-laser-cannon",
    "brikspace.gun.bomb-launcher",
    "brikspace.gun.flak-cannon",
    "brikspace.gun.medium-laser-cannon",
    "brikspace.gun.plasma-cannon",
    "brikspace.gun.plasma-wave-cannon",
    "brikspace.gun.gauss-cannon",
    "brikspace.gun.heavy-laser",
    "brikspace.gun.anti-matter-projector",
    "brikspace.gun.spinal-mass-driver",
    "brikspace.gun.heavy-plasma-cannon",
    "brikspace.response.barred",
)
@pytest.mark.parametrize(
    ("gun", "reach", "accuracy", "damage", "blast", "responds"),
    [  # Rolls are a number of dice and a bonus. Both ships are frigates, of class 1.
        ("rapid-fire gauss cannon", 10, (2, 1), (1, 0), 0, True),
        ("light laser cannon", 8, (2, 2), (1, 0), 0, True),
        ("bomb launcher", 6, (1, 3), (2, 1), 0, True),
        ("flak cannon", 8, (2, 0), (1, 1), 2, False),
        ("medium laser cannon", 12, (2, 0), (1, 2), 0, True),
        ("plasma cannon", 6, (2, 0), (2, 0), 0, True),
        ("plasma wave cannon", 8, (2, 1), (1, 1), 0, False),
        ("gauss cannon", 16, (2, 0), (1, 3), 0, True),
        ("heavy laser", 12, (1, 2), (2, 1), 0, True),
        ("anti-matter projector", 10, (1, 2), (3, 0), 1, False),
        ("spinal mass driver", 24, (1, 3), (3, 0), 0, False),
        ("heavy plasma cannon", 8, (2, 0), (3, 0), 0, True),
    ],
)
def test_the_guns(gun, reach, accuracy, damage, blast, responds):
    assert not attacking(gunner(gun), hulk(at=off(reach + HAIR))).can_shoot()
    aim, total, at = (3,) * accuracy[0], 3 * accuracy[0] + accuracy[1], off(reach)
    miss = attacking(gunner(gun), hulk(at=at, silhouette=total + 1))
    miss.shoot(*aim)
    assert miss.lost("Brig") == 0

    near = hulk("Near", at=off(blast, 90, start=at))
    clear = hulk("Clear", at=off(blast + HAIR, 270, start=at))
    hit = attacking(gunner(gun), hulk(at=at, silhouette=total), near, clear)
    hit.shoot(*aim, *(4,) * damage[0] * (2 if blast else 1), target="Brig")
    lost = 4 * damage[0] + damage[1]
    assert hit.lost("Brig", "Near", "Clear") == (lost, lost if blast else 0, 0)

    held = attacking(ship("Ajax"), enemy("Brig", "frigate", gun, at=at, facing=180))
    assert held.asked == (1, "last-call" if responds else "move")


@pytest.mark.rule("brikspace.gun.bomb-launcher")
@pytest.mark.parametrize(("kind", "bombs"), [("fighter", 2), ("frigate", 4), ("cruiser", 8)])
def test_bombs_run_out_hit_or_miss(kind, bombs):
    play = attacking(ship("Ajax", kind, "bomb launcher"), enemy(at=off(3)))
    for _ in range(bombs):
        play.shoot(1)
        play.do("coast")
        play.do("coast")
    assert play.asked == (1, "move")


@pytest.mark.rule("brikspace.gun.plasma-wave-cannon")
def test_a_wave_rolls_to_hit_each_thing_round_its_target_even_outside_the_mount():
    others = enemy("Cutter", "cruiser", at=off(5, 100)), enemy("Wasp", "fighter", at=off(5, 70))
    play = attacking(gunner(("plasma wave", "180 front")), enemy(at=off(3, 85)), *others)
    assert not play.can_shoot(target="Cutter")
    play.shoot(2, 3, *(2, 3, 6), *(3, 3), target="Brig")
    assert play.lost("Brig", "Cutter", "Wasp") == (0, 1, 0)


@pytest.mark.rule("brikspace.gun.anti-matter-projector")
@pytest.mark.parametrize(
    ("kind", "bases", "gap", "caught"),
    [("fighter", 1.25, 0, False), ("battleship", 2, 3, True), ("battleship", 2, 3 + HAIR, False)],
)
def test_an_anti_matter_blast_is_as_wide_as_its_targets_class(kind, bases, gap, caught):
    other = hulk("Other", at=off(gap, bases=bases, start=(30, 20)))
    play = attacking(gunner("anti-matter projector"), enemy("Brig", kind, at=(30, 20)), other)
    play.shoot(6, *(1, 1, 1) * (1 + caught), target="Brig")
    assert play.lost("Other") == 3 * caught


@pytest.mark.rule("brikspace.gun.spinal-mass-driver")
@pytest.mark.parametrize(
    ("kind", "bases", "dice"), [("cruiser", 1.75, 4), ("battleship", 2, 5), ("mothership", 2.25, 6)]
)
def test_a_mass_driver_grows_with_its_own_ship_and_needs_six_inches(kind, bases, dice):
    driver = ship("Ajax", kind, "spinal mass driver")
    assert not attacking(driver, hulk(at=off(6 - HAIR, bases=bases))).can_shoot()
    play = attacking(driver, hulk(at=off(6, bases=bases)))
    play.shoot(1, *(2,) * dice)
    assert play.lost("Brig") == 2 * dice


@pytest.mark.rule("brikspace.gunnery.once")
def test_each_gun_fires_once_at_a_target_of_its_own():
    play = attacking(
        gunner("gauss cannon", "gauss cannon"), hulk(at=off(5)), hulk("Cutter", at=off(5, 180))
    )
    play.shoot(*HIT, 1, weapon=0, target="Brig")
    again = {"ship": "Ajax", "weapon": 0, "target": "Cutter", "aim": "hull"}
    assert play.refusal("fire", **again) == "brikspace.gunnery.once"
    play.shoot(*HIT, 2, weapon=1, target="Cutter")
    assert (play.lost("Brig", "Cutter"), play.asked) == ((4, 5), (1, "move"))


@pytest.mark.rule("brikspace.gunnery.target")
def test_a_target_needs_range_arc_and_sight():
    places = {"Open": off(5, 60), "Far": off(13, -60), "Astern": off(5, 180), "Hidden": off(8)}
    targets = (enemy(name, at=at) for name, at in places.items())
    play = attacking(
        gunner(("medium laser", "180 front")), *targets, obstacles=[Circle((25, 20), 1)]
    )
    assert [name for name in places if play.can_shoot(target=name)] == ["Open"]


@pytest.mark.rule("brikspace.gunnery.enemies-only")
@pytest.mark.parametrize(
    ("weapon", "aim"),
    [
        ("heavy laser", "hull"),
        ("light missile", "lock"),
        ("light emp", "hull"),
        ("derpcannon", "hull"),
    ],
)
def test_any_aimed_weapon_may_target_any_enemy_craft_or_wreck_and_no_friend(weapon, aim):
    play = attacking(
        gunner(weapon),
        enemy(at=off(4, -40)),
        enemy("Pod", "pod", at=off(4, -20)),
        torpedo("Eel", seat=1, at=off(4)),
        wreck("Husk", at=off(4, 20)),
        ship("Ally", at=off(4, 40)),
        torpedo("Own", at=off(2)),
    )
    legal = [name for name in play.battle.craft if play.can("fire", target=name, aim=aim)]
    assert legal == ["Brig", "Pod", "Eel", "Husk"]
    assert not play.can("fire", target=[25, 20], aim=aim)


@pytest.mark.rule("brikspace.gunnery.hit")
def test_a_roll_that_equals_the_silhouette_hits():
    play = attacking(gunner("heavy laser", "heavy laser"), enemy(at=off(5)))
    shown = play.preview("fire", weapon=0, aim="hull")["Ajax: Heavy laser 1"]
    assert shown.chance == pytest.approx(2 / 6)
    play.shoot(4, weapon=0)
    play.shoot(5, 6, 5)
    assert play.lost("Brig") == 12 // 6


@pytest.mark.rule("brikspace.gunnery.modifiers")
def test_modifiers_add_and_each_kind_counts_once():
    play = attacking(
        ship("Ajax", "cruiser", "gauss cannon", "gauss cannon", "light missile"),
        *(ship(name, "frigate", "painter", at=off(1, 180)) for name in ("Ally", "Mate")),
        hulk("Brig", "ecm", at=off(5), silhouette=9),
        hulk("Cutter", "ecm", at=off(5, 20), silhouette=8),
    )
    play.skip_to(1, "attack")
    play.do("activate", ship="Brig")
    play.do("activate")
    play.battle.change("Ajax", dimmed="end")
    play.skip_to(0, "attack")
    play.do("activate", ship="Ally", target="Brig")
    play.do("activate", target="Brig")
    play.shoot(5, 4, weapon=0, target="Brig")  # ECM -1, dimmed -1, painter +1.
    play.shoot(5, 5, 1, weapon=1, target="Brig")
    assert play.lost("Brig") == 4
    for name in ("Brig", "Cutter"):  # The missile's 10 comes to 9 and to 8, less 1 for a snap shot.
        assert play.can("fire", target=name, aim="lock")
        assert not play.can("fire", target=name, aim="snap")


@pytest.mark.rule("brikspace.gunnery.turret")
@pytest.mark.parametrize(
    ("way", "middle"), [("front", 30), ("right", 120), ("rear", 210), ("left", 300)]
)
def test_turrets(way, middle):
    turns = {"A": 90, "B": -90, "C": 90 + HAIR, "D": -90 - HAIR, "E": 180}
    targets = (enemy(name, at=off(5, middle + turn)) for name, turn in turns.items())
    play = attacking(
        gunner(("gauss cannon", f"180 {way}"), ("gauss cannon", "360"), facing=30), *targets
    )
    assert [name for name in turns if play.can_shoot(weapon=0, target=name)] == ["A", "B"]
    assert all(play.can_shoot(weapon=1, target=name) for name in turns)


@pytest.mark.rule("brikspace.gunnery.fixed-forward")
@pytest.mark.parametrize(
    ("at", "options", "bears"),
    [
        (off(15, 5), {}, True),
        (off(15, -5 - HAIR), {}, False),
        (off(15, 15), {"gunnery.fixed-forward": 15}, True),
        ((23, 20.75), {}, True),
        ((23, 20.75 + HAIR), {}, False),
        ((17, 20), {}, False),
    ],
)
def test_a_fixed_gun_needs_the_base_on_its_ray_or_the_centre_near_it(at, options, bears):
    play = attacking(gunner(("gauss cannon", "fixed")), enemy(at=at), options=options)
    assert play.can_shoot() == bears


@pytest.mark.rule("brikspace.gunnery.no-energy")
def test_every_gun_can_fire_every_turn():
    play = attacking(ship("Ajax", "mothership", *["heavy plasma cannon"] * 8), enemy(at=off(5)))
    for _ in range(25):
        play.do("volley", ship="all", dice=(1, 1) * 8)
        play.skip_to(0, "attack")
    assert len(play.log("brikspace.gunnery.hit")) == 200
