"""What a machine's wheels make of whatever is in their way (§ 3.4)."""

import math
from collections.abc import Iterator
from typing import Literal, NamedTuple

from wartable.games.brikwars.driving.handling import Handling
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.pieces import BRIK
from wartable.games.brikwars.state import Battle
from wartable.tabletop import Circle, Obstacle, Point, within
from wartable.tabletop.hulls import Hull
from wartable.tabletop.solids import Body

RULE = "brikwars.move.vehicle-obstacles"

_LEVEL = 0.01
"""Inches. A smaller step is none."""


class Hump(NamedTuple):
    """Anything with height that a machine may come to."""

    name: str
    shape: Obstacle
    body: Body
    aloft: bool
    fixed: bool = False
    """No wheel rides over it, however tall."""

    @property
    def sloping(self) -> bool:
        return bool(self.body.solid and self.body.solid.ramp)

    def top(self, point: Point) -> float:
        solid, top = self.body.solid, self.body.top
        return min(max(solid.top(point), 0), top) if solid else top


def humps_near(battle: Battle, helm: Handling, reach: float) -> Iterator[Hump]:
    """Litter that weighs less than a Blok is no obstacle."""
    at = battle.things[helm.machine].at
    loose = [name for name, it in battle.things.items() if it.tangible and not it.blocks]
    ignored = {helm.machine, *helm.ignores}
    for trait in battle.traits[Trait.passes_through]:
        ignored.update(trait.passes_through(battle, helm.machine))
    for name in (*[solid.name for solid in battle.land.raised], *battle.units, *loose):
        body = battle.body(name)
        radius = body.solid.radius if body.solid else body.radius
        if math.dist(at, body.at) > reach + radius or name in ignored:
            continue
        if body.solid:
            aloft = name in battle.things and battle.things[name].aloft
            fixed = name in battle.things and bool(battle.profile(name).immovable)
            yield Hump(name, body.solid.outline, body, aloft, fixed)
        elif radius and not battle.carrier(name) and battle.profile(name).mass:
            fixed = bool(battle.profile(name).immovable)
            yield Hump(name, Circle(body.at, radius), body, aloft=False, fixed=fixed)


class Wheels:
    """Or treads or legs. Heights are in inches."""

    def __init__(self, battle: Battle, helm: Handling, trailer: str = "") -> None:
        thing, table = battle.things[trailer or helm.machine], battle.rules.move.vehicle_obstacles
        assert thing.design
        self.helm, self.height = helm, thing.height
        wheel = thing.design.wheel_height * BRIK
        self.free, self.bumper = wheel * table.free + _LEVEL, wheel * table.slow + _LEVEL
        self.clearance = thing.design.clearance * BRIK + _LEVEL

    def overhead(self, hump: Hump, z: float) -> bool:
        return within(z + self.height, hump.body.z)

    def meets(
        self, hump: Hump, point: Point, z: float, under: list[Hump]
    ) -> Literal["nothing", "bump", "wall"]:
        """What it amounts to, at the point where the machine touches it."""
        helm = self.helm
        if self.overhead(hump, z):
            return "nothing"
        if not helm.grounded:
            in_the_way = helm.rams if hump.aloft else helm.altitude is not None
            return "wall" if in_the_way and within(z, hump.top(point)) else "nothing"
        rise = self.rise(hump, point, z, under)
        bumper = _LEVEL if hump.fixed else self.bumper
        return "wall" if rise > bumper else "bump" if rise > _LEVEL else "nothing"

    def rise(self, hump: Hump, point: Point, z: float, under: list[Hump]) -> float:
        """On a slope, the ground at either end of a machine is not level with its middle."""
        others = [each for each in under if each is not hump and each.body.solid]
        floors = [
            each.top(point)
            for each in others
            if each.body.solid and each.body.solid.distance(point) < _LEVEL
        ]
        level = 0 if any(each.sloping for each in others) else z
        return hump.top(point) - max([level, *floors])

    def labours(self, hull: Hull, under: list[Hump]) -> bool:
        """Whether it is partly on something that it crosses at half speed."""
        if not under or any(each.sloping for each in under):
            return False
        solids = [each.body.solid for each in under if each.body.solid]
        floor = min(
            max([solid.height for solid in solids if solid.contains(corner)], default=0)
            for corner in hull.corners
        )
        return any(self.free < each.body.top - floor <= self.bumper for each in under)
