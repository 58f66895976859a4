"""Random battlefields."""

from itertools import combinations
from random import Random

import pytest
from shapely import Polygon

from wartable.engine.setup import Luck, Seat, Setup
from wartable.games.brikwars.field.generate import random_field, roomy_table
from wartable.games.brikwars.field.start import read_start
from wartable.games.brikwars.tables import SEATS, TABLES
from wartable.tabletop import Polygon as Outline
from wartable.tabletop.solids import Solid


def drawn(seed, seats=2, size=None):
    """As the reader takes it, which refuses anything unsound."""
    options = roomy_table(seats)
    rules = TABLES.resolve(dict(zip(options, size, strict=True)) if size else options)
    start = random_field(Random(seed), rules, seats)
    setup = Setup("brikwars", "random", (Seat("Player"),) * seats, {}, start, Luck("asked"))
    return read_start(setup, rules)


def test_a_seed_gives_one_field_and_another_seed_another():
    assert drawn(1) == drawn(1) != drawn(2)


@pytest.mark.parametrize("seats", SEATS)
@pytest.mark.parametrize("size", [(12, 12), (12, 240), (30, 30), (240, 240)])
def test_any_table_gets_a_sound_field_with_a_zone_for_each_seat(seats, size):
    for seed in range(3):
        assert [len(side.zone) for side in drawn(seed, seats, size).sides] == [4] * seats


@pytest.mark.parametrize("seats", SEATS)
def test_zones_on_a_roomy_table_are_beyond_a_mk3_missiles_24_inches(seats):
    zones = [Polygon(side.zone) for side in drawn(0, seats).sides]
    assert min(one.distance(other) for one, other in combinations(zones, 2)) > 24


@pytest.mark.parametrize("seats", SEATS)
def test_every_player_has_the_same_things_at_the_same_distances(seats):
    start = drawn(seats, seats)
    points = [(f"{e.name} {e.height}", at) for e in start.terrain for at in e.corners]
    points += [(f"{e.name} {e.height}", at) for e in start.walls for at in e.points]
    points += [(each.kind, each.at) for each in start.objects]
    assert len(points) > 20 * seats

    def view(side):
        middle = Polygon(side.zone).centroid
        return sorted((name, abs(complex(x - middle.x, y - middle.y))) for name, (x, y) in points)

    names, distances = zip(*view(start.sides[0]), strict=True)
    for side in start.sides[1:]:
        assert view(side) == list(
            zip(names, [pytest.approx(d, abs=0.01) for d in distances], strict=True)
        )


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_each_hillside_rises_gently_from_the_table_to_the_hilltop(seats):
    slopes = [each for seed in range(5) for each in drawn(seed, seats).terrain if each.sloping]
    assert slopes
    for each in slopes:
        solid = Solid("", Outline(each.corners), each.height * 3 / 8, each.downhill)
        heights = [solid.top(at) for at in each.corners]
        assert heights == pytest.approx([solid.height, 0, 0, solid.height], abs=0.005)
        assert abs(complex(*solid.ramp[:2])) < 1


@pytest.mark.parametrize("size", [(48, 36), (24, 24)])
def test_the_fields_between_them_have_every_kind_of_ground(size):
    areas = [area for seed in range(100) for area in drawn(seed, 2, size).terrain]
    flags = {flag for area in areas for flag in area.flags}
    assert flags >= {"slope", "liquid", "swamp", "snow", "slippery", "flammable"}


def test_the_fields_have_walls_and_things_to_throw_roll_and_fire():
    fields = [drawn(seed) for seed in range(30)]
    kinds = {thing.kind for each in fields for thing in each.objects}
    assert {"crate", "boulder", "fuel-barrel", "cannon"} <= kinds
    assert all(each.walls for each in fields)
