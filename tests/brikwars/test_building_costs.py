"""What buildings cost, and what a plan may not be (§ 5.1)."""

import pytest

from tests.brikwars.armies import army, trooper
from tests.brikwars.estate import CELLARS, bill, broken, entry, fit, house, piece
from tests.brikwars.kit import battle, fig, profile
from wartable.cli.arguments import vet
from wartable.engine import BadInput
from wartable.forces import force_from_data
from wartable.games.brikwars import TITLE
from wartable.games.brikwars.buildings.plans import class_row
from wartable.games.brikwars.tables import TABLES

SMALL = {"length": 4, "width": 3}
"""5" between its farthest corners."""


@pytest.mark.rule("brikwars.building.armor-table")
@pytest.mark.parametrize(
    ("grade", "armor", "times", "tl", "power"),
    [
        ("I", "1d10", 1, 1, 2),
        ("ii", "2d10", 2, 1, 4),
        (3, "3d10", 4, 2, 8),
        ("4", "4d10", 8, 4, 12),
        ("V", "5d10", 12, 5, 16),
    ],
)
def test_table_5_1_governs_buildings_and_walls(grade, armor, times, tl, power):
    assert bill(grade=grade, **SMALL).cp == 50 * times
    assert bill(type="wall", grade=grade).cp == times
    for kind in ("building", "wall"):
        assert broken(type=kind, grade=grade, tl=tl) == []
        assert broken(type=kind, grade=grade, tl=tl - 1) == ["brikwars.building.armor-table"]
    game = battle([fig(2, 2)], buildings=[house(grade=grade)])
    assert str(profile(game, piece(game, "wall", 17, 19)).armor) == armor
    assert class_row(TABLES.resolve({}), int(armor[0])).power == power


@pytest.mark.rule("brikwars.building.wall-cost")
@pytest.mark.parametrize(
    ("length", "height", "cp"), [(5, 3, 1), (6, 3, 2), (5, 4, 2), (11, 7, 9), (1, 1, 1)]
)
def test_a_wall_pays_for_each_dimension_rounded_up(length, height, cp):
    assert bill(type="wall", length=length, height=height).cp == cp


@pytest.mark.rule("brikwars.building.wall-cost")
def test_a_wall_that_bends_pays_for_its_whole_length_and_has_no_generator():
    assert bill(type="wall", corners="(0, 0) (3, 4) (3, 9)").cp == 2
    with pytest.raises(BadInput, match="generator"):
        bill(fit("generator"), type="wall")


@pytest.mark.rule("brikwars.building.story-cost")
def test_each_story_pays_by_its_farthest_corners():
    assert bill(length=6, width=4).cp == 80  # 7.2"
    assert bill(fit("story", **SMALL), length=6, width=4).cp == 130
    assert bill(fit("story", 2), **SMALL).cp == 150
    assert bill(corners="0,0 12,0 12,5").cp == 130
    assert bill(battlements=3, **SMALL).cp == bill(roof=False, **SMALL).cp == 50


@pytest.mark.rule("brikwars.building.story-cost")
def test_a_hall_pays_for_each_six_brix_or_part():
    assert [bill(height=brix, **SMALL).cp for brix in (7, 12, 13)] == [100, 100, 150]


@pytest.mark.rule("brikwars.building.story-cost")
def test_a_story_is_a_polygon_six_brix_high_over_the_one_below():
    rule = ["brikwars.building.story-cost"]
    assert broken(fit("story", x=5), length=6) == []
    assert broken(fit("story", x=6), length=6) == rule
    assert broken(corners="0,0 4,4 4,0 0,4") == broken(corners="0,0 4,4") == rule
    assert broken(height=5) == broken(fit("story", 12)) == rule


@pytest.mark.rule("brikwars.building.underground")
def test_a_cellar_is_an_option_at_three_times_the_price_and_needs_stairs():
    cellar, rule = (fit("cellar"), fit("ladder", story=-1)), ["brikwars.building.underground"]
    assert bill(*cellar, rules=CELLARS, grade=2, **SMALL).cp == 100 + 300
    assert broken(*cellar, rules=CELLARS) == []
    assert broken(*cellar) == broken(fit("cellar"), rules=CELLARS) == rule


@pytest.mark.rule("brikwars.building.fittings")
@pytest.mark.parametrize(("grade", "armor"), [(1, "1d10"), (3, "1d10"), (4, "2d10"), (5, "3d10")])
def test_fittings_are_free_and_two_classes_weaker(grade, armor):
    gear = [fit("door", x=3), fit("window", y=2), fit("stairs", x=-2), fit("ladder", x=2)]
    gear += [fit("interior wall", y=-2, to_y=1), fit("landing pad", story=2, width=2)]
    gear += [fit("runway", x=6, to_x=16)]
    assert bill(*gear, grade=grade).cp == bill(grade=grade).cp
    game = battle([fig(2, 2)], buildings=[house(*gear, grade=grade)])
    weak = ("door", "window", "stairs", "ladder", "partition", "floor")
    found = {
        (it.role, str(it.armor)) for it in game.battlefield.terrain.values() if it.role in weak
    }
    assert found == {(role, armor) for role in weak}


@pytest.mark.rule("brikwars.building.strengthen")
@pytest.mark.parametrize(
    ("gear", "cp"),
    [
        (fit("door", grade=3), 2 * 4),
        (fit("window", grade=4), 2 * 8),
        (fit("door", grade=2), 0),
        (fit("stairs", grade=3), 2 * 4),
        (fit("interior wall", x=-3, to_x=3, grade=5), 4 * 12),
        (fit("floor", grade=3), 4 * 4),
    ],
)
def test_a_stronger_fitting_pays_its_new_class_in_full(gear, cp):
    assert bill(gear, grade=4).cp - bill(grade=4).cp == cp


@pytest.mark.rule("brikwars.building.strengthen")
def test_a_stronger_fitting_has_its_armor_and_needs_its_teklevel():
    game = battle([fig(2, 2)], buildings=[house(fit("door", x=3, grade=4), fit("floor", grade=3))])
    assert str(profile(game, piece(game, "door", 23, 20)).armor) == "4d10"
    assert str(profile(game, piece(game, "floor", 20, 19, 2.2)).armor) == "3d10"
    assert broken(fit("door", grade=4), tl=3) == ["brikwars.building.strengthen"]


@pytest.mark.rule("brikwars.building.emplacement")
def test_an_emplacement_is_a_story_with_no_roof_that_mounts_weapons():
    bare = bill(type="emplacement", **SMALL)
    assert (bare.cp, bare.faults) == (50, [])
    laser = bill(fit("mk1 laser"), type="emplacement", **SMALL)
    turned = bill(fit("mk1 laser", turret=True), type="emplacement", **SMALL)
    assert bare.cp < laser.cp < turned.cp
    assert laser.faults == []
    for gear in ("story", "computer bank"):
        with pytest.raises(BadInput):
            bill(fit(gear), type="emplacement")
    game = battle([fig(2, 2)], buildings=[house(type="emplacement")])
    assert game.battlefield.land.levels((20, 20)) == [0]


@pytest.mark.rule("brikwars.building.emplacement")
def test_a_weapon_needs_a_diagonal_three_quarters_of_its_length():
    rule, gun = "brikwars.vehicle.weapon-length", fit("mk5 laser")
    assert rule in broken(gun, grade=5, length=2, width=2)
    assert rule not in broken(gun, grade=5, length=8, width=8)


def test_an_impossible_plan_lists_all_its_faults():
    gear = fit("door", 2), fit("stairs", x=9), fit("window", story=7), fit("door", y=2, width=9)
    reasons = " ".join(fault.reason for fault in bill(*gear, grade=5, tl=3).faults)
    for cause in ("needs TL 5", "overlap", "not clear inside", "no story 7", "does not fit"):
        assert cause in reasons


def test_a_plan_too_large_or_unreadable_is_refused():
    assert broken(fit("story", 5), length=48, width=48) == ["brikwars.building.breach"]
    for text in ("0,0 1,nan 2,2", "0,0 1", "1e9,0 0,0 3,3"):
        with pytest.raises(BadInput, match="pairs of inches"):
            bill(corners=text)


@pytest.mark.rule("brikwars.siege.turret")
@pytest.mark.parametrize(("x", "turrets"), [(1, 5), (-1, 10)])
def test_only_weapons_at_one_place_share_a_turret(x, turrets):
    guns = [fit("machine gun", x=each, turret=True, group=1) for each in (1, x)]
    assert sum(cp for label, cp in bill(*guns).prices if "turret" in label) == turrets


@pytest.mark.rule("brikwars.building.armor-table")
def test_a_force_file_may_give_a_class_as_the_book_prints_it():
    def cost(grade):
        data = army(entry(fit("door", grade=grade), grade=grade), trooper())
        return TITLE.catalogue.check(force_from_data(data, vet=vet), TABLES.resolve(None)).cost

    assert cost("III") == cost("iii") == cost(3) == 4 * (80 + 2) + 5
