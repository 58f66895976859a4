"""Destroying buildings (§ 5.2)."""

import math
import random

import pytest

import wartable
from tests.brikwars.estate import CELLARS, fit, house, piece, pieces, run
from tests.brikwars.kit import (
    alter,
    attack,
    battle,
    fig,
    move,
    play,
    refresh,
    refusal,
    rolls,
    state,
    transcript,
    unit,
    unrolled,
)
from wartable.games.brikwars.buildings.breaching import breach, rebuild
from wartable.games.brikwars.buildings.cutting import area_of, middle_line, squares
from wartable.games.brikwars.buildings.structure import story_of
from wartable.games.brikwars.combat.casualties import Destroy
from wartable.games.brikwars.combat.damage import DamageRoll
from wartable.games.brikwars.field.generate import random_field
from wartable.games.brikwars.hazards.blast import Explosion
from wartable.games.brikwars.kerpow.states import upgrades
from wartable.games.brikwars.rating import rating
from wartable.games.brikwars.strikes import Harm, Part
from wartable.games.brikwars.tables import TABLES


def hit(target, damage, kind="normal"):
    parts = (Part(rating(str(damage)), kind),)
    return DamageRoll(Harm(target, parts, "A hit", "brikwars.building.breach", 0, attack=True))


def lengths(game, role="wall"):
    outlines = [game.battlefield.terrain[each].outline for each in pieces(game, role)]
    return sorted([round(math.dist(*middle_line(each)), 3) for each in outlines])


def walls(game, story):
    return [n for n in pieces(game, "wall") if story_of(game.battlefield.terrain[n]) == story]


@pytest.mark.rule("brikwars.building.breach")
def test_walls_are_cut_into_equal_segments_a_story_high_and_floors_into_squares():
    game = battle([fig(2, 2)], buildings=[house(length=5, width=4, height=12)])
    assert lengths(game) == [1.667] * 12 + [2] * 8
    floors = [game.battlefield.terrain[each].outline.corners for each in pieces(game, "floor")]
    assert sorted(map(area_of, floors)) == pytest.approx([2, 2, 4, 4, 4, 4])
    ell = (0, 0), (5, 0), (5, 3), (3, 3), (3, 5), (0, 5)
    assert sum(map(area_of, squares(ell))) == pytest.approx(21)


@pytest.mark.rule("brikwars.building.breach")
@pytest.mark.parametrize(("damage", "torn"), [(7, False), (8, True)])
def test_damage_that_beats_armor_leaves_a_blok_of_rubble_and_a_gap(damage, torn):
    game = battle([fig(16, 19)], buildings=[house(grade=2)], dice=(3, 4))
    segment = piece(game, "wall", 17, 19)
    run(game, hit(segment, damage))
    assert len(pieces(game, "wall")) == 10 - torn
    if torn:
        assert game.battlefield.things[segment].mass == 1
        assert unit(play(game, move("A1", 19, 19)), "A1").z == 0
    else:
        assert refusal(game, move("A1", 19, 19)) == "brikwars.move.obstacles"


@pytest.mark.rule("brikwars.building.breach")
def test_permanent_damage_wears_a_segment_down():
    game = battle([fig(2, 2)], buildings=[house(grade=2)], dice=(5, 6, 5, 6))
    segment = piece(game, "wall", 17, 19)
    play(run(game, hit(segment, 10)), {"action": "end"})
    assert segment not in run(game, hit(segment, 7)).battlefield.terrain  # 7 + 5 beats 11


@pytest.mark.rule("brikwars.building.breach")
def test_a_blast_tests_each_segment_that_it_reaches():
    wall = house(type="wall", length=12)  # From y 14 to 26.
    game = battle([fig(2, 2)], buildings=[wall], dice=(9, 2, 2, 9))
    run(game, Explosion((18.2, 20), (Part(rating("1d10"), "concussion"),), 0))
    assert (len(pieces(game, "wall")), unrolled(game)) == (5, [])


@pytest.mark.rule("brikwars.building.breach")
def test_a_smaller_gap_splits_the_segment_and_can_be_rebuilt():
    game = battle([fig(19, 20)], buildings=[house(type="wall", length=2, height=6)])
    field, (segment,) = game.battlefield, pieces(game, "wall")
    run(game, *breach(field, segment, (20, 19.75), 0.5))
    assert (lengths(game), list(dict(field.things["H1"].ruins))) == ([0.5, 1], [segment])
    rebuild(field, "H1", segment)
    assert (lengths(refresh(game)), field.things["H1"].ruins) == ([0.5, 0.5, 1], ())


@pytest.mark.rule("brikwars.building.secondary-blast")
def test_a_segment_that_an_explosive_tears_out_explodes_and_spares_the_rest():
    wall = house(type="wall", length=6, height=6, grade=2)
    game = battle([fig(2, 2)], [fig(23.5, 20), fig(47, 35)], buildings=[wall], dice=(2, 3, 6))
    run(game, hit(piece(game, "wall", 20, 20), 20, "blast"))
    # 2d10 at the wall is 1d10 at 3", and its 6 beats a Trooper's 5.
    assert (state(game, "B1"), len(pieces(game, "wall")), unrolled(game)) == ("dead", 2, [])


@pytest.mark.rule("brikwars.building.secondary-blast")
def test_neither_a_plain_hit_nor_a_nearby_blast_sets_a_segment_off():
    nearby = Explosion((18.5, 20), (Part(rating("1d10"), "concussion"),), 0)
    for dice in ((2, 9), (7, 2, 9)):
        game = battle([fig(21.5, 20)], buildings=[house(type="wall", length=2)], dice=dice)
        run(game, hit(pieces(game, "wall")[0], 20) if len(dice) == 2 else nearby)
        assert (pieces(game, "wall"), state(game, "A1"), unrolled(game)) == ([], "fine", [9])


@pytest.mark.rule("brikwars.building.secondary-blast")
def test_a_real_weapon_sets_off_one_secondary_blast():
    wall = house(type="wall", length=2, height=6)
    game = battle([fig(16, 20, "mk1 grenade")], buildings=[wall], dice=(5,) * 2 + (2,) * 8)
    play(game, attack("A1", "mk1-grenade", pieces(game, "wall")[0]))
    assert sum("blows apart" in line for line in transcript(game)) == 1, rolls(game)


@pytest.mark.rule("brikwars.building.collapse")
def test_a_free_standing_segment_brings_down_those_above_it_and_whoever_is_on_them():
    game = battle([fig(2, 2)], buildings=[house(type="wall", length=4, height=18)], dice=(5,))
    alter(game, "A1", at=(20, 19), z=6.75)
    run(game, Destroy(piece(game, "wall", 20, 19, 3)))
    assert len(pieces(game, "wall")) == 4
    assert (unit(game, "A1").z, unit(game, "A1").posture) == (2.25, "prone")


@pytest.mark.rule("brikwars.building.collapse")
@pytest.mark.parametrize(("grade", "fate"), [(1, "fine"), (2, "dead")])
def test_a_story_that_loses_over_half_its_wall_falls_with_all_above_it(grade, fate):
    """Mass 2 or 3, times two stories, against a Trooper's 5."""
    red = [fig(20, 20), fig(21, 19), fig(19, 21), fig(2, 2)]
    game = battle(red, buildings=[house(fit("story", 2), grade=grade)], dice=(5,) * 20)
    alter(alter(game, "A2", z=2.25), "A3", z=6.75)
    segments = walls(game, 2)
    run(game, *map(Destroy, segments[:5]))
    assert len(walls(game, 3)) == 10
    run(game, Destroy(segments[5]))
    assert (walls(game, 2), walls(game, 3), len(walls(game, 1))) == ([], [], 10)
    assert [state(game, name) for name in ("A1", "A2", "A3")] == ["fine", fate, fate]
    assert game.battlefield.body("A3").z == 2.25
    assert game.battlefield.land.levels((20, 20)) == [0, 2.25]


@pytest.mark.rule("brikwars.building.collapse")
def test_a_building_whose_ground_story_falls_is_gone():
    game = battle([fig(2, 2)], buildings=[house(fit("mk1 laser"))], dice=None)
    run(game, *map(Destroy, walls(game, 1)[:6]))
    assert (game.battlefield.has("H1"), game.battlefield.terrain) == (False, {})
    assert not game.battlefield.machines()


def test_a_generated_field_may_have_houses():
    start = random_field(random.Random(1), TABLES.resolve({}), houses=True)
    del start["sides"]
    game = battle([fig(1, 1)], **start)
    assert len(start["buildings"]) == len(pieces(game, "doorway")) // 2 >= 2


@pytest.mark.parametrize("seed", range(2))
def test_a_brawl_in_a_keep_survives_saving(seed):
    gear = [fit("story"), fit("cellar"), fit("door", x=-3), fit("window", y=2)]
    gear += [fit("stairs", story=story, x=-story) for story in (-1, 1, 2)]
    red = [fig(18.5, 19, "mk2 grenade"), fig(16, 20, "gyro-pistol")]
    keep = house(*gear, battlements=2)
    game = battle(red, [fig(21.5, 21, "gyro-pistol")], buildings=[keep], rules=CELLARS, dice=None)
    rng = random.Random(seed)
    for _ in range(12):
        if not game.over:
            answer = game.decision.sample(rng)
            game.preview(answer)
            game.answer(answer)
    assert wartable.loads(game.dumps()).view(0) == game.view(0)


@pytest.mark.rule("brikwars.building.breach")
def test_a_penetrated_weapon_rolls_on_the_subsystem_table():
    game = battle([fig(2, 2)], buildings=[house(fit("mk1 laser"))], dice=(5, 1))
    (gun,) = game.battlefield.machines()
    run(game, hit(gun, 6))
    (laser,) = game.battlefield.things[gun].gear
    assert upgrades(laser, "range") == 1  # Result 1, where a segment would have been torn out.
