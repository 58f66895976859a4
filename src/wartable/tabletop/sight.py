"""Six lines from the top of one body to another, among solids."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from wartable.tabletop.measuring import Point
from wartable.tabletop.solids import Body, Solid, beside

LINES = 6


class Sight(NamedTuple):
    blocked: int
    """How many of the six lines are."""
    layers: tuple[str, ...] = ()
    """If all are, the solids on the way to the middle of the target, nearest first."""

    @property
    def seen(self) -> bool:
        return self.blocked < LINES


def sees(looker: Body, target: Body, solids: Sequence[Solid]) -> bool:
    near = _near(looker, target, solids)
    return not near or any(not _blocked(looker, *end, near) for end in _ends(looker, target))


def sight(looker: Body, target: Body, solids: Sequence[Solid]) -> Sight:
    near = _near(looker, target, solids)
    blocked = sum(_blocked(looker, *end, near) for end in _ends(looker, target)) if near else 0
    if blocked < LINES:
        return Sight(blocked)
    middle = (target.z + target.top) / 2
    met = ((solid.meets(looker.at, looker.top, target.at, middle), solid.name) for solid in near)
    return Sight(LINES, tuple(name for _, name in sorted(at for at in met if at[0] is not None)))


def _near(looker: Body, target: Body, solids: Sequence[Solid]) -> list[Solid]:
    near = beside(solids, looker.at, target.at, target.radius)
    return [solid for solid in near if solid is not target.solid and solid is not looker.solid]


def _ends(looker: Body, target: Body) -> Iterator[tuple[Point, float]]:
    (x, y), apart = target.at, math.dist(looker.at, target.at) or 1
    dx, dy = (looker.at[1] - y) / apart * target.radius, (x - looker.at[0]) / apart * target.radius
    for height in (target.top, (target.z + target.top) / 2):
        for end in (target.at, (x + dx, y + dy), (x - dx, y - dy)):
            yield end, height


def _blocked(looker: Body, end: Point, height: float, solids: Sequence[Solid]) -> bool:
    return any(solid.meets(looker.at, looker.top, end, height) is not None for solid in solids)
