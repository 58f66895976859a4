"""How far it is to a place for something that must keep clear of walls, and to its own element."""

import heapq
import math
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from wartable.games.brikwars.driving.surfaces import FLOATING
from wartable.games.brikwars.field.land import Land
from wartable.games.brikwars.pieces import BRIK, Feature
from wartable.games.brikwars.state import Battle
from wartable.tabletop import Point

Cell = tuple[int, int]
_CELLS = 24
"""Along the table's longer side."""
_BARRED = 12
"""What an inch costs where it cannot go. It is finite, so that every place has a nearest shore."""
_STEPS = [(x, y, math.hypot(x, y)) for x, y in product((-1, 0, 1), repeat=2) if x or y]


class Grid(NamedTuple):
    size: float
    columns: int
    rows: int
    barred: frozenset[Cell]

    def cell(self, at: Point) -> Cell:
        column, row = int(at[0] // self.size), int(at[1] // self.size)
        return min(max(column, 0), self.columns - 1), min(max(row, 0), self.rows - 1)

    def middle(self, cell: Cell) -> Point:
        return (cell[0] + 0.5) * self.size, (cell[1] + 0.5) * self.size


class Chart:
    """For one machine and one goal."""

    def __init__(self, battle: Battle, machine: str, goal: Point) -> None:
        thing, drive, table = battle.things[machine], battle.profile(machine).drive, battle.table
        assert drive
        assert thing.design
        self.goal, self.flies = goal, drive.medium in ("flyer", "hover")
        step = thing.design.wheel_height * BRIK * battle.rules.move.vehicle_obstacles.slow
        terrain = () if self.flies else tuple(battle.terrain.items())
        extent, floats = (table.right, table.bottom), drive.medium in FLOATING
        self.grid = _grid(terrain, extent, thing.hull.beam, thing.z + step, floats)
        self.costs = {} if self.flies else _costs(self.grid, self.grid.cell(goal))

    def distance(self, at: Point) -> float:
        grid, direct = self.grid, math.dist(at, self.goal)
        if self.flies:
            return direct
        half = grid.size / 2
        around = {grid.cell((at[0] + x, at[1] + y)) for x, y in product((-half, half), repeat=2)}
        return max(direct, min([self.costs[it] + math.dist(at, grid.middle(it)) for it in around]))


@lru_cache(maxsize=64)
def _grid(
    terrain: tuple[tuple[str, Feature], ...], extent: Point, beam: float, step: float, floats: bool
) -> Grid:
    size, land = max(extent) / _CELLS, Land(terrain, ())
    grid = Grid(size, math.ceil(extent[0] / size), math.ceil(extent[1] / size), frozenset())
    # No wall may slip between the middles of two cells.
    room, barred = max(beam, 0.71 * size), set[Cell]()
    walls = [it for it in land.barriers if it.base <= step < it.height and not it.ramp]
    for wall in walls:
        left, top, right, bottom = wall.box
        low, high = grid.cell((left - room, top - room)), grid.cell((right + room, bottom + room))
        cells = product(range(low[0], high[0] + 1), range(low[1], high[1] + 1))
        barred.update(cell for cell in cells if wall.distance(grid.middle(cell)) < room)
    pools = [land.solids[name] for name, feature in terrain if "liquid" in feature.flags]
    for cell in product(range(grid.columns), range(grid.rows)):
        if any(pool.contains(grid.middle(cell)) for pool in pools) != floats:
            barred.add(cell)
    return grid._replace(barred=frozenset(barred))


@lru_cache(maxsize=256)
def _costs(grid: Grid, goal: Cell) -> dict[Cell, float]:
    costs, queue = dict[Cell, float](), [(0.0, goal)]
    while queue:
        cost, cell = heapq.heappop(queue)
        if cell in costs:
            continue
        costs[cell] = cost
        for x, y, length in _STEPS:
            near = cell[0] + x, cell[1] + y
            if near not in costs and 0 <= near[0] < grid.columns and 0 <= near[1] < grid.rows:
                rate = max(1, _BARRED * ((near in grid.barred) + (cell in grid.barred)) / 2)
                heapq.heappush(queue, (cost + length * grid.size * rate, near))
    return costs
