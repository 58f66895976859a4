"""The cheapest way across the table: A* over a visibility graph that is built only as needed.

A line is priced only when the search wants to take it, and an obstacle's corners join the graph
only once it has got in the way. So the work depends on what lies between the two places, not on
how much is on the table.
"""

import math
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from heapq import heappop, heappush
from typing import NamedTuple

from msgspec import Struct

from wartable.tabletop.measuring import TOLERANCE, Point, direction
from wartable.tabletop.shapes import Polygon

_WIDEST_TURN = math.pi / 4
"""A curve is taken in turns of at most this, which makes it at most 5.5% longer."""
_SPARE = 1e-7
"""So that rounding never makes a line between two turnings overlap what it goes round."""


class Turning(Struct, frozen=True, gc=False):
    """A place where a way may bend."""

    at: Point
    outward: Point = (0.0, 0.0)
    slack: float = 0.0
    """A line through it cuts into its obstacle if more than this share of it runs `outward`."""


Price = Callable[[Point, Point], tuple[float, Iterable[str]]]
"""What a line costs, infinity if it is barred, and the obstacles that are to blame."""
Explore = Callable[[str], tuple[Iterable[Turning], Iterable[str]]]
"""An obstacle's turnings, and the obstacles that must be considered with it."""


def cheapest(
    start: Point,
    goal: Point,
    price: Price,
    explore: Explore,
    *,
    budget: float = math.inf,
    floor: float = 1,
    known: Iterable[str] = (),
    patience: int = 10_000,
    haste: float = 1,
) -> list[Point] | None:
    """The points of the way, both ends included; None if every way costs more than `budget`.

    No inch costs less than `floor`. The obstacles `known` are explored from the outset. The search
    gives up once it has priced `patience` lines. With `haste` above 1 it looks at far fewer, and
    may settle for a dearer way.
    """
    search = _Search(start, goal, explore, budget + TOLERANCE, floor, haste)
    search.link(0, 1)
    search.discover(known)
    spent, before, queue, to_beat = search.spent, search.before, search.queue, search.to_beat
    while queue:
        _, unpriced, node, source, so_far, total = heappop(queue)
        if so_far != spent[source] or total >= to_beat[node]:
            continue
        if not unpriced:
            spent[node], before[node] = total, source
            to_beat[node] = total - TOLERANCE if haste == 1 else 0
            if node == 1:
                return search.way()
            search.link(node, 1)
        elif not patience:
            break
        else:
            patience -= 1
            cost, obstacles = price(search.places[source], search.places[node])
            if obstacles:
                search.discover(obstacles)
            total, to_go = so_far + cost, search.nodes[node][-1]
            if total + to_go <= search.budget and cost < math.inf:
                heappush(queue, (total + to_go * haste, False, node, source, so_far, total))
    return None


class _Search:
    """Node 0 is the start and node 1 the goal."""

    def __init__(
        self, start: Point, goal: Point, explore: Explore, budget: float, floor: float, haste: float
    ) -> None:
        self.explore, self.budget, self.floor, self.haste = explore, budget, floor, haste
        self.places = [start, goal]
        self.nodes = [
            (0, *start, 0.0, 0.0, 0.0, math.dist(start, goal) * floor),
            (1, *goal, 0.0, 0.0, 0.0, 0.0),
        ]
        """The number of each, its Turning laid flat, and the least that is left to pay."""
        self.to_beat = [0.0, math.inf]
        self.spent = {0: 0.0}
        self.before: dict[int, int] = {}
        self.queue: list[tuple[float, bool, int, int, float, float]] = []
        self.explored: set[str] = set()

    def link(self, source: int, first: int) -> None:
        """Queue lines to the nodes from `first` on, at the least that they could cost."""
        so_far, to_beat, hypot = self.spent[source], self.to_beat, math.hypot
        _, x, y, ox, oy, slack, _ = self.nodes[source]
        for node, tx, ty, px, py, other_slack, to_go in self.nodes[first:]:
            dx, dy = tx - x, ty - y
            length = hypot(dx, dy)
            # Either end of the way may be closer to an obstacle than its turnings are.
            if (
                source
                and node > 1
                and (
                    abs(dx * ox + dy * oy) > slack * length
                    or abs(dx * px + dy * py) > other_slack * length
                )
            ):
                continue
            total = so_far + length * self.floor
            if total + to_go <= self.budget and total < to_beat[node]:
                heappush(
                    self.queue, (total + to_go * self.haste, True, node, source, so_far, total)
                )

    def discover(self, obstacles: Iterable[str]) -> None:
        nodes, floor, dist = self.nodes, self.floor, math.dist
        waiting, first, start, goal = list(obstacles), len(nodes), self.places[0], self.places[1]
        while waiting:
            if (obstacle := waiting.pop()) in self.explored:
                continue
            self.explored.add(obstacle)
            turnings, others = self.explore(obstacle)
            waiting += others
            for turning in turnings:
                at = turning.at
                to_go = dist(at, goal) * floor
                if dist(start, at) * floor + to_go <= self.budget:
                    (x, y), (ox, oy) = at, turning.outward
                    nodes.append((len(nodes), x, y, ox, oy, turning.slack, to_go))
                    self.places.append(at)
                    self.to_beat.append(math.inf)
        if len(nodes) > first:
            for source in self.spent:
                self.link(source, first)

    def way(self) -> list[Point]:
        nodes = [1]
        while nodes[-1]:
            nodes.append(self.before[nodes[-1]])
        return [self.places[node] for node in reversed(nodes)]


class Corner(NamedTuple):
    """A corner that juts out. Its edges' outward normals are `turn` radians apart, from `angle`."""

    at: Point
    angle: float
    turn: float

    def turnings(self, margin: float) -> Iterator[Turning]:
        """The way round it for a base of radius `margin`."""
        count = math.ceil(self.turn / _WIDEST_TURN - _SPARE) or 1
        half = self.turn / count / 2
        reach, slack = (margin + _SPARE) / math.cos(half), math.sin(half) + _SPARE
        for n in range(count):
            angle = self.angle + half * (2 * n + 1)
            x, y = math.cos(angle), math.sin(angle)
            yield Turning((self.at[0] + x * reach, self.at[1] + y * reach), (x, y), slack)


def corners(outline: Polygon) -> Iterator[Corner]:
    points = outline.corners
    if sum([a[0] * b[1] - b[0] * a[1] for a, b in outline.edges()]) < 0:
        points = points[::-1]
    for n, (x, y) in enumerate(points):
        (ax, ay), (bx, by) = points[n - 1], points[(n + 1) % len(points)]
        arriving, leaving = math.atan2(y - ay, x - ax), math.atan2(by - y, bx - x)
        turn = (leaving - arriving) % math.tau
        if _SPARE < turn < math.pi:
            yield Corner((x, y), arriving - math.pi / 2, turn)


_ROUND = tuple([direction(heading + 22.5) for heading in range(0, 360, 45)])


@lru_cache(maxsize=1024)
def round_base(centre: Point, reach: float) -> tuple[Turning, ...]:
    """The way round a base, keeping `reach` from its centre."""
    (cx, cy), half = centre, _WIDEST_TURN / 2
    out, slack = (reach + _SPARE) / math.cos(half), math.sin(half) + _SPARE
    return tuple([Turning((cx + x * out, cy + y * out), (x, y), slack) for x, y in _ROUND])
