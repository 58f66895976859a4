"""Damage rolls, blasts and cones."""

import pytest

from tests.brikspace.kit import HAIR, attacking, enemy, hulk, off, ship, torpedo, wreck
from wartable.tabletop import Circle

HIT = (6, 6)
FLAK = ship("Ajax", "frigate", "flak cannon")
CANNONS = ship("Ajax", "frigate", "heavy plasma cannon", "heavy plasma cannon")


@pytest.mark.rule("brikspace.damage.roll")
@pytest.mark.parametrize(("dice", "lost"), [((2, 2, 2), 0), ((5, 4, 4), 1), ((5, 5, 4), 2)])
def test_damage_is_divided_by_armor_and_rounded_down(dice, lost):
    play = attacking(CANNONS, enemy("Brig", "cruiser", at=off(5)))
    play.shoot(*HIT, *dice, weapon=0)
    assert play.lost("Brig") == lost


@pytest.mark.rule("brikspace.damage.no-carry")
def test_remainders_are_not_kept():
    play = attacking(CANNONS, enemy("Brig", "cruiser", at=off(5)))
    play.do("volley", ship="all", dice=(*HIT, 1, 1, 2) * 2)
    assert play.lost("Brig") == 0


@pytest.mark.rule("brikspace.damage.no-carry")
def test_a_roll_below_0_heals_nothing():
    play = attacking(FLAK, hulk(at=off(5)), options={"gun.flak-cannon.damage": "1D6-3"})
    play.shoot(*HIT, 1)
    assert play.lost("Brig") == 0


@pytest.mark.rule("brikspace.damage.destroyed")
@pytest.mark.parametrize(("hit_points", "stays"), [(4, True), (3, False), (1, False)])
def test_a_ship_at_0_leaves_the_table_at_once(hit_points, stays):
    play = attacking(CANNONS, enemy(at=off(5), hit_points=hit_points), enemy("Cutter", at=off(7)))
    play.shoot(*HIT, 6, 6, 6, weapon=0, target="Brig")
    assert (play.asked, "Brig" in play, play.lost("Cutter")) == ((0, "attack"), stays, 0)


@pytest.mark.rule("brikspace.damage.lasting")
def test_damage_is_never_repaired_and_never_weakens():
    play = attacking(CANNONS, enemy("Brig", "frigate", "ecm", at=off(5)))
    play.shoot(*HIT, 6, 6, 6, weapon=0)
    play.shoot(*HIT, 6, 6, 6, aim=0)
    for _ in range(3):
        play.skip_to(1, "move")
    play.do("move", facing=90, engines="on")
    brig = play["Brig"]
    assert (brig.hit_points, brig.parts[0].hit_points) == (2, 0)
    assert (brig.velocity, brig.armor, brig.silhouette) == ((0, 8), 6, 7)


@pytest.mark.rule("brikspace.blast.radius", "brikspace.blast.separate-rolls")
def test_a_blast_rolls_in_full_against_all_near_the_targets_base():
    middle = off(1)
    play = attacking(
        FLAK,
        hulk(at=middle),
        hulk("Cutter", at=off(2, start=middle), silhouette=20),
        wreck("Husk", at=off(2, 90, start=middle)),
        hulk("Clear", at=off(2 + HAIR, 270, start=middle)),
    )
    play.shoot(*HIT, 1, 5, 3, 4, target="Brig")
    assert play.lost("Brig", "Ajax", "Cutter", "Clear") == (2, 1, 4, 0)
    assert "Husk" in play


@pytest.mark.rule("brikspace.blast.separate-rolls")
def test_a_shield_that_the_blast_destroys_still_covers_its_other_victims():
    play = attacking(
        FLAK, hulk("Brig", "shield", at=off(6), hit_points=1), hulk("Cutter", at=off(8))
    )
    play.skip_to(1, "attack")
    play.do("activate")
    play.do("coast")
    play.shoot(*HIT, target="Brig")
    assert ("Brig" in play, play.lost("Cutter")) == (False, 1)


@pytest.mark.rule("brikspace.blast.miss")
def test_a_miss_makes_no_blast():
    play = attacking(FLAK, enemy(at=off(5)), hulk("Cutter", at=off(7)))
    play.shoot(3, 3, target="Brig")
    assert play.lost("Cutter") == 0


@pytest.mark.rule("brikspace.blast.miss")
@pytest.mark.parametrize(("velocity", "dice"), [((0, 0), (4,)), ((-8, 10), ())])
def test_nor_does_a_missile_that_is_intercepted_or_evaded(velocity, dice):
    target = enemy("Brig", "frigate", "point defense", at=off(8), velocity=velocity)
    escort = hulk("Cutter", at=off(10), velocity=velocity)
    play = attacking(ship("Ajax", "frigate", "frag missile"), target, escort)
    play.do("fire", target="Brig", aim="lock")
    play.do("coast", dice=dice)
    assert (play.battle.missiles, play.lost("Cutter")) == ((), 0)


@pytest.mark.rule("brikspace.blast.cover")
def test_nothing_shelters_from_a_round_blast():
    play = attacking(
        ship("Ajax", at=(5, 5)),
        torpedo("Mine", "mine", at=(20, 20)),
        hulk(at=(24, 20)),
        hulk("Cutter", at=(20, 24)),
        wreck("Husk", at=(20, 22)),
        obstacles=[Circle((22, 20), 1)],
    )
    play.do("detonate", dice=(1, 1, 2, 2, 1, 1))
    assert play.lost("Brig", "Cutter") == (3, 5)


@pytest.mark.rule("brikspace.blast.chain")
def test_explosions_follow_the_whole_attack_in_order_and_once_each():
    middle = off(7)
    play = attacking(
        FLAK,
        torpedo("Eel", "anti-matter-torpedo", seat=1, at=middle),
        wreck("Husk", at=off(0, 90, start=middle)),
        hulk(at=off(0.5, 45, start=middle)),
    )
    play.shoot(*HIT, 1, 5, 2, *(1, 1, 2), 6, target="Eel")
    causes = [line.partition(":")[0] for line in play.log("brikspace.damage.roll")]
    assert causes == [
        "Flak cannon on Eel",
        "Flak cannon blast on Husk",
        "Flak cannon blast on Brig",
        "Anti-matter torpedo on Brig",
        "Exploding wreck on Brig",
    ]
    assert (set(play.battle.craft), play.lost("Brig")) == ({"Ajax", "Brig"}, 3 + 4 + 6)


@pytest.mark.rule("brikspace.blast.cone")
@pytest.mark.parametrize(
    ("other", "options", "caught"),
    [
        (hulk("Other", at=off(8, 22.5)), {}, True),
        (hulk("Other", at=off(8, -22.5), seat=0), {}, True),
        (hulk("Other", at=off(8, 22.5 + HAIR)), {}, False),
        (hulk("Other", at=off(8 + HAIR, 22)), {}, False),
        (hulk("Other", at=off(8)), {}, False),  # Behind the rock.
        (hulk("Other", at=off(8, 30)), {"blast.cone": 60}, True),
    ],
)
def test_a_cone_covers_friend_and_foe_in_its_arc_range_and_sight(other, options, caught):
    wave = ship("Ajax", "frigate", "plasma wave")
    play = attacking(
        wave, hulk(at=off(2)), other, obstacles=[Circle((26, 20), 0.5)], options=options
    )
    play.shoot(*HIT, 1, *(*HIT, 3) * caught, target="Brig")
    assert play.lost("Brig", "Other") == (2, 4 * caught)
