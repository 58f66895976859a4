"""What sets a simplified Robot apart from the Treaded Vehicle that it is made from."""

from collections.abc import Iterator

from wartable.games.brikwars.civilizations.setvia.levels import FRAME_KEY, height_in_levels
from wartable.games.brikwars.designs import Design
from wartable.games.brikwars.pieces import Item
from wartable.games.brikwars.presenter.figures import part
from wartable.games.brikwars.presenter.hulls import halves, slab
from wartable.scene import Node

_TAPER = 0.17
"""The share of the lowest level by which each is smaller than the one beneath."""
_MOST_TIERS = 4


def superstructure(design: Design, gear: tuple[Item, ...]) -> Iterator[Node]:
    """Fists and shoulders, a tier for each upper level, and a head."""
    if all(item.kind != FRAME_KEY for item in gear):
        return
    bow, beam = halves(design)
    for side in (-1, 1):
        yield slab(bow * 0.55, side * beam * 0.95, bow * 0.9, beam * 0.26, "metal", beam / 10)
        yield slab(bow * 1.02, side * beam * 0.95, bow * 0.26, beam * 0.42, "rubber", beam / 8)
        yield slab(0, side * beam * 0.9, bow * 0.62, beam * 0.56, "hull turret", beam / 5)
    for tier in range(1, min(height_in_levels(gear), _MOST_TIERS)):
        share, style = 0.85 - _TAPER * tier, "rubber" if tier % 2 else "hull"
        yield slab(0, 0, 2 * bow * share, 2 * beam * share * 0.8, style, beam / 5)
    yield part("setvian-head", bow * 0.3, 0, round(min(bow, beam) * 1.1, 2))
