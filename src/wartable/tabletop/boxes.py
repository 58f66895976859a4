"""Finding the solids near a place without looking at the others."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from functools import cached_property, lru_cache
from itertools import accumulate
from operator import or_
from typing import TYPE_CHECKING, Any

from wartable.tabletop.measuring import Point

if TYPE_CHECKING:
    from wartable.tabletop.solids import Solid

_MOST_REMEMBERED = 256


class Solids(tuple["Solid", ...]):
    """Solids that are asked about often. What they find is in their own order.

    Each side of their boxes is kept sorted. A search among those gives the solids on the right
    side of a line as the bits of a number, and four such numbers have a box's solids in common.
    """

    def in_box(self, left: float, top: float, right: float, bottom: float) -> Sequence["Solid"]:
        """Those whose boxes meet this one."""
        lefts, tops, rights, bottoms, west, north, east, south, found = self._index
        bits = (
            west[bisect_right(lefts, right)]
            & north[bisect_right(tops, bottom)]
            & east[bisect_left(rights, left)]
            & south[bisect_left(bottoms, top)]
        )
        if not bits:
            return ()
        solids = found.get(bits)
        if solids is None:
            if len(found) >= _MOST_REMEMBERED:
                found.clear()
            solids = found[bits] = self._picked(bits)
        return solids  # type: ignore[no-any-return]

    def holding(self, point: Point) -> Sequence["Solid"]:
        """Those that contain it."""
        x, y = point
        near = self.in_box(x, y, x, y)
        return near and [solid for solid in near if solid.contains(point)]

    def _picked(self, bits: int) -> tuple["Solid", ...]:
        solids = []
        while bits:
            lowest = bits & -bits
            solids.append(self[lowest.bit_length() - 1])
            bits -= lowest
        return tuple(solids)

    @cached_property
    def _index(self) -> tuple[Any, ...]:
        places, members, everything = [], [], (1 << len(self)) - 1
        for side in range(4):
            ranked = sorted([(solid.box[side], 1 << n) for n, solid in enumerate(self)])
            before = list(accumulate([bit for _, bit in ranked], or_, initial=0))
            places.append([place for place, _ in ranked])
            members.append(before if side < 2 else [everything - bits for bits in before])
        return *places, *members, {}


@lru_cache(maxsize=128)
def indexed(*solids: "Solid") -> Solids:
    """Tables that have these in common share one index."""
    return Solids(solids)
