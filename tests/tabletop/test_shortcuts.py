"""The index of boxes and the quick test for a convex outline, with Shapely as the oracle."""

from random import Random

import pytest
import shapely

from wartable.tabletop import Polygon, ahead
from wartable.tabletop.boxes import indexed
from wartable.tabletop.solids import Solid


def box(rng):
    """On whole inches, so that many only touch."""
    left, top = rng.randrange(12), rng.randrange(12)
    return left, top, left + rng.randint(1, 4), top + rng.randint(1, 4)


@pytest.mark.parametrize("count", [0, 1, 70])
def test_the_index_finds_in_order_the_solids_that_meet_a_box(count):
    rng = Random(count)
    shapes = [shapely.box(*box(rng)) for _ in range(count)]
    solids = [Solid("", Polygon(tuple(shape.exterior.coords[:4])), 1) for shape in shapes]
    for _ in range(600):
        meets = shapely.intersects(shapely.box(*(asked := box(rng))), shapes)
        expected = [solid for solid, met in zip(solids, meets, strict=True) if met]
        assert list(indexed(*solids).in_box(*asked)) == expected


@pytest.mark.parametrize(
    "corners",
    [
        [ahead((0, 0), 144 * point, 1) for point in range(5)],
        [(0, 0), (1, 1), (1, 0), (0, 1)],
        [(0, 0), (1, 0), (2, 0)],
        [(0, 0), (1, 0), (1, 0), (0, 1)],
    ],
    ids=["a star that always turns the same way", "a bow tie", "a line", "a corner twice"],
)
def test_an_outline_that_meets_itself_is_not_taken_for_convex(corners):
    with pytest.raises(ValueError, match="cross or touch"):
        Polygon(tuple(corners))
