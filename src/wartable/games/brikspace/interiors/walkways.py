"""Where a minifig can stand on a plan, and how far it is to walk there, on a fine grid.

The grid errs on the safe side: wherever it finds a way, a minifig's base fits through.
"""

import math
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from itertools import pairwise, product

from wartable.games.brikspace.interiors.plan import CONSOLE, THICKNESS, Plan, console_gap, middle
from wartable.games.brikwars.guest import RADIUS
from wartable.tabletop import Point, Polygon, along
from wartable.tabletop.measuring import distance_to_segment

Cell = tuple[int, int]

_PITCH = 0.25
_CLEAR = RADIUS + 0.02
"""The spare covers the bulge of a corner between two neighbouring cells."""
_FROM_WALL = _CLEAR + THICKNESS / math.sqrt(2)
_RANK = 5
"""Cells between minifigs that are drawn up in an airlock."""


class Walkways:
    def __init__(self, plan: Plan) -> None:
        self._plan = plan
        self._barred = {*self._by_walls(), *self._by_consoles()}
        self._airlocks = [self._main_part(each) for each in plan.airlocks]
        self._fields: dict[tuple[Cell, ...], dict[Cell, int]] = {}

    def in_airlock(self, number: int) -> list[Point]:
        """The places in an airlock, from 1: first those of a tidy formation, then all."""
        cells = self._airlocks[number - 1]
        if not cells:
            return []
        ranks = [_ranks(*ends) for ends in ((min(n), max(n)) for n in zip(*cells, strict=True))]
        formed = [cell for cell in product(*ranks) if cell in cells]
        return [_point(cell) for cell in (*formed, *cells)]

    def from_airlocks(self) -> Iterator[Point]:
        """The whole floor, from the airlocks inward."""
        return map(_point, self._field([cell for cells in self._airlocks for cell in cells]))

    def posts(self, console: Point, reach: float) -> list[Point]:
        """The places from which a console can be worked and that lead to the first airlock.

        Those abreast of it come first, since a minifig drawn there does not hide it.
        """
        inboard = along(console, middle(self._plan.floor), 0.01)
        cells = [it for it in self._around(console, reach) if it in self._field(self._airlocks[0])]
        places = map(_point, cells)
        return sorted(places, key=lambda at: math.dist(at, inboard) + abs(at[1] - console[1]) / 2)

    def joins(self, airlock: int, console: Point, reach: float) -> bool:
        floor = self._field(self._airlocks[airlock - 1])
        return any(cell in floor for cell in self._around(console, reach))

    def way(self, start: Point, console: Point, reach: float) -> list[Point]:
        """From near `start` to a place at a console. It is empty if there is none."""
        steps = self._field([_cell(at) for at in self.posts(console, reach)[:1]])
        near = [cell for cell in _cells(start, start, 2 * _PITCH) if cell in steps]
        way = [min(near, key=steps.__getitem__)] if near else []
        while way and steps[way[-1]]:
            way.append(min(_beside(way[-1]), key=lambda cell: steps.get(cell, math.inf)))
        return [_point(cell) for cell in way]

    def _around(self, console: Point, reach: float) -> Iterator[Cell]:
        for cell in _cells(console, console, CONSOLE / 2 + RADIUS + reach):
            if cell not in self._barred and _reaches(self._plan, cell, console, reach):
                yield cell

    def _field(self, sources: list[Cell]) -> dict[Cell, int]:
        """The steps from the nearest source to every cell that it leads to, in that order."""
        key = tuple(sources)
        if key not in self._fields:
            self._fields[key] = _flood(sources, lambda cell: cell not in self._barred)
        return self._fields[key]

    def _main_part(self, airlock: Polygon) -> list[Cell]:
        """Its places, less any that a wall cuts off from most of them."""
        box, floor = airlock.bounds, self._plan.floor
        left = {
            cell
            for cell in _cells((box.left, box.top), (box.right, box.bottom), 0)
            if cell not in self._barred and airlock.holds(_point(cell), RADIUS)
        }
        parts: list[list[Cell]] = [[]]
        while left:
            part = sorted(_flood([min(left)], left.__contains__))
            parts += [part] * floor.holds(_point(part[0]))
            left.difference_update(part)
        return max(parts, key=len)

    def _by_walls(self) -> Iterator[Cell]:
        for a, b in self._plan.segments():
            pieces = math.ceil(math.dist(a, b) / 3)
            for start, end in pairwise(along(a, b, n / pieces) for n in range(pieces + 1)):
                for cell in _cells(start, end, _FROM_WALL):
                    if distance_to_segment(_point(cell), start, end) < _FROM_WALL:
                        yield cell

    def _by_consoles(self) -> Iterator[Cell]:
        for at in self._plan.stations().values():
            near = _cells(at, at, CONSOLE / 2 + _CLEAR)
            yield from (cell for cell in near if console_gap(_point(cell), at) < _CLEAR)


walkways = lru_cache(maxsize=32)(Walkways)


@lru_cache(maxsize=16384)
def _reaches(plan: Plan, cell: Cell, console: Point, reach: float) -> bool:
    return plan.reaches(_point(cell), console, reach)


def _flood(sources: Iterable[Cell], is_open: Callable[[Cell], bool]) -> dict[Cell, int]:
    steps = dict.fromkeys(sources, 0)
    waiting = deque(steps)
    while waiting:
        cell = waiting.popleft()
        for other in _beside(cell):
            if other not in steps and is_open(other):
                steps[other] = steps[cell] + 1
                waiting.append(other)
    return steps


def _ranks(low: int, high: int) -> range:
    return range(low + (high - low) % _RANK // 2, high + 1, _RANK)


def _cells(a: Point, b: Point, margin: float) -> Iterator[Cell]:
    """Those in the box round two points."""
    across, down = (
        range(math.ceil((min(ends) - margin) / _PITCH), int((max(ends) + margin) // _PITCH) + 1)
        for ends in zip(a, b, strict=True)
    )
    return product(across, down)


def _beside(cell: Cell) -> tuple[Cell, ...]:
    x, y = cell
    return (x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)


def _point(cell: Cell) -> Point:
    return cell[0] * _PITCH, cell[1] * _PITCH


def _cell(at: Point) -> Cell:
    return round(at[0] / _PITCH), round(at[1] / _PITCH)
