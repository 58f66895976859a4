"""Lines of sight and partial cover. A minifig is 4 Brix tall standing, 3 sitting and 1 lying."""

import pytest

from tests.brikwars.kit import WEST, alter, attack, battle, box, facts, fig, wall


def duel(*others, **start):
    return battle([fig(10, 10, "revolver", facing=WEST), *others], [fig(18, 10)], **start)


def blocked(game):
    field = game.battlefield
    assert field.in_sight("A1", "B1") == (field.sight("A1", "B1").blocked < 6)
    return field.sight("A1", "B1").blocked


@pytest.mark.rule("brikwars.sight.line")
def test_neither_minifigs_nor_facing_limit_sight():
    assert blocked(duel(fig(14, 10))) == 0


@pytest.mark.rule("brikwars.sight.line", "brikwars.cover.partial")
@pytest.mark.parametrize(("brix", "lines"), [(2, 0), (3, 3), (4, 3), (4.1, 6)])
def test_the_lines_run_to_the_top_and_to_half_height(brix, lines):
    assert blocked(duel(walls=[wall((17, 0), (17, 20), height=brix)])) == lines


@pytest.mark.rule("brikwars.sight.line", "brikwars.cover.partial")
@pytest.mark.parametrize(("edge", "lines"), [(9.4, 0), (9.8, 2), (10.2, 4), (10.6, 6)])
def test_the_lines_run_to_the_centre_and_to_each_side(edge, lines):
    assert blocked(duel(terrain=[box(16, 0, 17, edge, height=9)])) == lines


@pytest.mark.rule("brikwars.sight.line")
def test_the_posture_of_each_end_counts():
    low = [wall((17, 0), (17, 20), height=2)]
    assert blocked(alter(duel(walls=low), "B1", posture="prone")) == 6
    low = [wall((11, 0), (11, 20), height=2)]
    assert blocked(duel(walls=low)) == 0
    assert blocked(alter(duel(walls=low), "A1", posture="prone")) == 6


@pytest.mark.rule("brikwars.sight.line")
def test_it_sees_over_a_wall_from_a_height():
    walls = [wall((13, 0), (13, 20))]
    assert blocked(duel(walls=walls)) == 6
    assert blocked(duel(walls=walls, terrain=[box(9, 9, 11, 11, height=8)])) == 0


@pytest.mark.rule("brikwars.sight.line")
def test_nothing_is_seen_through_the_seam_between_two_segments():
    field = duel(walls=[wall((14, 0), (14, 20))]).battlefield
    assert field.sight("A1", "B1").blocked == field.sight("B1", "A1").blocked == 6


@pytest.mark.rule("brikwars.cover.partial")
def test_a_target_seen_in_part_is_attacked_without_penalty():
    shot = attack("A1", "revolver", "B1")
    peeking = duel(terrain=[box(16, 0, 17, 10.2, height=9)])
    chances = [fact.chance for fact in facts(peeking, shot).values() if fact.chance is not None]
    assert chances[0] == pytest.approx(4 / 6)  # UR 3 on 1d6.
