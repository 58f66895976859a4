"""One unit's surroundings, gathered once for any number of questions about where it can go."""

import math
from collections.abc import Iterable, Sequence
from functools import partial
from itertools import pairwise
from typing import Any

from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.movement.crossings import Crossing, Stretch, crossing
from wartable.games.brikwars.movement.gaits import gait_of
from wartable.games.brikwars.movement.stairways import Footing, by_stairs, flights
from wartable.games.brikwars.movement.turnings import on_table, shore_turnings, turnings_of
from wartable.games.brikwars.pieces import BRIK, HEIGHTS, RADIUS, STORY, Unit
from wartable.games.brikwars.state import Battle
from wartable.tabletop import Point, first_contact, within
from wartable.tabletop.measuring import TOLERANCE
from wartable.tabletop.paths import Turning, cheapest, round_base
from wartable.tabletop.solids import beside

BASE = 2 * RADIUS
PATIENCE = 600
"""The most lines that one search prices. It bounds the time that a maze can take."""
_SAME_LEVEL = 1e-3

Shunned = tuple[str, ...]
"""Grades and feats that a way must do without."""


class Going:
    """It holds only while the battle does not change."""

    def __init__(self, battle: Battle, name: str) -> None:
        if battle.hidden:
            battle = battle.in_view_of(battle.units[name].seat)
        self.battle, self.name, self.land = battle, name, battle.land
        self.unit = unit = battle.units[name]
        self.profile = profile = battle.profile(name)
        self.gait = gait_of(profile)
        self.flies = profile.flies and profile.conscious
        self.left = battle.move_left(name)
        judges = profile.traits[Trait.confines]
        self.bounds = [f for it in judges if (f := it.confines(battle, name))] if judges else ()
        """Each finds fault with places where a rule will not have its move end."""
        self.budget = self.left
        """With the most that a slope could add."""
        self.floor = min(1, self.gait.inch_costs[-1][1])
        """The least that an inch could cost."""
        bonus = max(battle.rules.move.slopes.steep, battle.rules.move.slopes.gentle)
        farthest = (self.left + bonus) / self.floor + RADIUS
        x, y = unit.at
        self.solids = self.land.uneven.in_box(
            x - farthest, y - farthest, x + farthest, y + farthest
        )
        self.fast: list[str] = []
        """The ground nearby on which it is quicker than usual."""
        for solid in () if self.flies else self.solids:
            if solid.ramp:
                self.budget = self.left + bonus
            if self.floor < 1 and self.gait.inch_costs[-1][0] in self.land.flags(solid.name):
                self.fast.append(solid.name)
        self.floor = self.floor if self.fast else 1
        self.reach = self.budget / self.floor
        at, near, dist = unit.at, self.reach + BASE, math.dist
        self.others = {n: each for n, each in battle.units.items() if dist(each.at, at) < near}
        del self.others[name]
        if battle.themes:
            self.others = {n: each for n, each in self.others.items() if not battle.carrier(n)}
        self.foes = {
            n: each
            for n, each in self.others.items()
            if each.seat != unit.seat and each.posture == "standing" and battle.hostile(name, n)
            if not each.solid or each.z > unit.z + BRIK  # A lone block is low enough to step on.
        }
        for trait in battle.traits[Trait.passes_through] if battle.themes else ():
            for each in trait.passes_through(battle, name):
                self.foes.pop(each, None)

    @property
    def submerged(self) -> bool:
        land, at, z = self.land, self.unit.at, self.unit.z
        return (
            land.pools
            and not within(land.surface(at, under=z), z)
            and within(land.bottom(at, under=z), z)
        )

    def occupant(self, at: Point, z: float) -> str:
        """The unit that it would overlap there, if any."""
        for name, other in self.others.items():
            if math.dist(at, other.at) < BASE - TOLERANCE and level_with(other, z):
                return name
        return ""

    def line(self, start: Point, end: Point, z: float | None = None) -> Crossing:
        """On foot, from the height `z` or the unit's. Enemies bar it too (`brikwars.move.path`)."""
        if self.land.storied:
            found = crossing(self.land, self.gait, start, end, self.unit.z if z is None else z)
        elif self.solids or math.dist(self.unit.at, end) > self.reach or start != self.unit.at:
            found = crossing(self.land, self.gait, start, end)
        else:
            length = math.dist(start, end)
            found = Crossing((Stretch(end, 0.0, length, length),), length)
        if self.foes and found.stretches:
            for name, share in self.contacts(start, end):
                if level_with(self.foes[name], _height_at(found, share * math.dist(start, end))):
                    return Crossing((), math.inf, (name,))
        return found

    def contacts(self, start: Point, end: Point) -> list[tuple[str, float]]:
        """The enemies that a line runs into, whatever their height, and at what fraction of it."""
        (x, y), dx, dy = start, end[0] - start[0], end[1] - start[1]
        wide = BASE * math.hypot(dx, dy)
        return [
            (name, share)
            for name, foe in self.foes.items()
            if abs(dx * (foe.at[1] - y) - dy * (foe.at[0] - x)) < wide
            and (share := first_contact(start, end, foe.at, BASE)) is not None
        ]

    def way(
        self, goal: Point, budget: float, shunned: Shunned = (), haste: float = 1, z: float = 0
    ) -> list[Stretch] | None:
        """The cheapest on foot, leaving slopes out of the cost. `z` picks the goal's story."""
        start = self.unit.at
        if self.land.storied:
            here = Footing(start, self.land.surface(start, under=self.unit.z))
            stairs = [each for each in flights(self.land) if not self._guarded(each[1])]
            rate, leg = (
                self.battle.rules.building.access / STORY,
                partial(self._leg, shunned, haste),
            )
            return by_stairs(here, Footing(goal, z), leg, stairs, rate, budget)
        direct = self.line(start, goal)
        if not direct.obstacles and not self.fast and not shunned:
            return list(direct.stretches) if within(direct.cost, budget) else None
        points = cheapest(
            start,
            goal,
            partial(self._price, shunned),
            partial(self.explore, goal),
            budget=budget,
            floor=self.floor,
            known=self.fast,
            patience=PATIENCE,
            haste=haste,
        )
        if points is None:
            return None
        lines = (crossing(self.land, self.gait, a, b) for a, b in pairwise(points))
        return [stretch for line in lines for stretch in line.stretches]

    def _guarded(self, landing: Footing) -> bool:
        return any(
            math.dist(foe.at, landing.at) < BASE - TOLERANCE and level_with(foe, landing.z)
            for foe in self.foes.values()
        )

    def _leg(
        self, shunned: Shunned, haste: float, start: Footing, goal: Footing, budget: float
    ) -> list[Stretch] | None:
        """A way bends on the story where it starts or, failing that, on the one where it ends."""
        if within(math.dist(start.at, goal.at), 0):
            return [] if within(abs(start.z - goal.z), 0) else None
        for level in (
            (start.z,) if within(abs(goal.z - start.z), self.gait.hop) else (start.z, goal.z)
        ):

            def height(at: Point, level: float = level) -> float:
                ends = {start.at: start.z, goal.at: goal.z}
                return ends[at] if at in ends else self.land.surface(at, under=level)

            def price(a: Point, b: Point) -> tuple[float, Iterable[str]]:
                cost, obstacles = self._price(shunned, a, b, height(a))
                last = self.line(a, b, height(a)).stretches[-1:] if cost < math.inf else ()
                astray = last and abs(last[0].z - height(b)) > _SAME_LEVEL
                return math.inf if astray else cost, obstacles

            explore = partial(self.explore, goal.at)
            limits: dict[str, Any] = {"budget": budget, "patience": PATIENCE // 3, "haste": haste}
            points = cheapest(
                start.at, goal.at, price, explore, floor=self.floor, known=self.fast, **limits
            )
            if points:
                lines = (self.line(a, b, height(a)) for a, b in pairwise(points))
                return [stretch for line in lines for stretch in line.stretches]
        return None

    def explore(self, goal: Point, name: str) -> tuple[Sequence[Turning], Sequence[str]]:
        table = self.battle.table
        if name in self.foes:
            return on_table(table, round_base(self.foes[name].at, BASE)), ()
        turnings, others = turnings_of(self.land, table, name)
        flags = self.land.flags(name)
        for ground, rate in self.gait.inch_costs:
            if ground in flags and rate != 1:
                solid, fast = self.land.solids[name], name in self.fast
                shore = shore_turnings(solid, self.unit.at, goal, inside=fast)
                return turnings + on_table(table, shore), others
        return turnings, others

    def _price(
        self, shunned: Shunned, start: Point, end: Point, z: float | None = None
    ) -> tuple[float, Iterable[str]]:
        found = self.line(start, end, z)
        if shunned and any(s.grade in shunned or s.feat in shunned for s in found.stretches):
            slopes = [each.name for each in beside(self.land.uneven, start, end, 0) if each.ramp]
            return math.inf, (*found.obstacles, *slopes)
        return found.cost, found.obstacles


def level_with(other: Unit, z: float) -> bool:
    """Whether a minifig at the height `z` is neither above nor below another."""
    return other.z - HEIGHTS["standing"] + TOLERANCE < z < other.z + HEIGHTS["standing"] - TOLERANCE


def _height_at(line: Crossing, inches: float) -> float:
    """Roughly: a slope counts at the height at which the line leaves it."""
    for stretch in line.stretches:
        inches -= stretch.inches
        if inches <= 0:
            break
    return stretch.z
