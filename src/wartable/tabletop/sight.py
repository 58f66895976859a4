"""Six lines from the top of one body to another, among solids."""

import math
from collections.abc import Sequence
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
    return _sees_past(looker, target, _near(looker, target, solids))


def _sees_past(looker: Body, target: Body, near: list[Solid]) -> bool:
    """Only under a solid that is off the table can a lower line be clear where the upper is not."""
    floor = target.top if target.top < looker.top else looker.top
    tall = [solid for solid in near if solid.height > floor]
    if not tall or not _blocked(looker, target.at, target.top, tall):
        return True
    edges = _edges(looker, target)
    for end in edges if target.radius else ():
        if not _blocked(looker, end, target.top, tall):
            return True
    middle = (target.z + target.top) / 2
    return any(solid.base for solid in tall) and not all(
        _blocked(looker, end, middle, near) for end in (target.at, *edges)
    )


def cover(looker: Body, target: Body, solids: Sequence[Solid]) -> tuple[str, ...]:
    """`Sight.layers`, which is empty if the target can be seen."""
    middle, near = (target.z + target.top) / 2, _near(looker, target, solids)
    if not near or _sees_past(looker, target, near):
        return ()
    met = [(solid.meets(looker.at, looker.top, target.at, middle), solid.name) for solid in near]
    return tuple([name for _, name in sorted([at for at in met if at[0] is not None])])


def sight(looker: Body, target: Body, solids: Sequence[Solid]) -> Sight:
    near = _near(looker, target, solids)
    if not near:
        return Sight(0)
    ends = target.at, *_edges(looker, target)
    blocked = sum(
        _blocked(looker, end, height, near)
        for height in (target.top, (target.z + target.top) / 2)
        for end in ends
    )
    return Sight(blocked, cover(looker, target, near) if blocked == LINES else ())


def _near(looker: Body, target: Body, solids: Sequence[Solid]) -> list[Solid]:
    near = beside(solids, looker.at, target.at, target.radius)
    if near and (target.solid or looker.solid):
        return [solid for solid in near if solid is not target.solid and solid is not looker.solid]
    return near


def _edges(looker: Body, target: Body) -> tuple[Point, Point]:
    (x, y), apart = target.at, math.dist(looker.at, target.at) or 1
    dx, dy = (looker.at[1] - y) / apart * target.radius, (x - looker.at[0]) / apart * target.radius
    return (x + dx, y + dy), (x - dx, y - dy)


def _blocked(looker: Body, end: Point, height: float, solids: Sequence[Solid]) -> bool:
    for solid in solids:  # noqa: SIM110 - a generator costs as much as the test
        if solid.meets(looker.at, looker.top, end, height) is not None:
            return True
    return False
