"""Where the vehicles in tow go as their tractor moves, and what they run into (§ 4.1.3)."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from wartable.games.brikwars.driving.handling import Handling
from wartable.games.brikwars.driving.obstacles import Hump, Wheels
from wartable.games.brikwars.pieces import TOUCH, TOWING
from wartable.games.brikwars.state import Battle
from wartable.tabletop import ahead, bearing, turn
from wartable.tabletop.hulls import Hull

_DRAWBAR = TOUCH / 2
_STRIDE = 0.25
"""The most inches that the hook goes between two looks at what is behind it."""
_HALVINGS = 6


def in_tow(battle: Battle, machine: str) -> list[str]:
    """All that it pulls, from front to back."""
    return [it for name in battle.bonds(machine, TOWING) for it in (name, *in_tow(battle, name))]


def length_in_tow(battle: Battle, machine: str) -> float:
    return sum([2 * battle.things[name].radius + _DRAWBAR for name in in_tow(battle, machine)])


def trailing(battle: Battle, front: Hull, hulls: list[Hull], *, rigid: bool) -> list[Hull]:
    """Each swings in behind the one before. Those that are backed up are `rigid`."""
    found = []
    for hull in hulls:
        hook = ahead(front.at, front.facing, -front.bow - _DRAWBAR)
        behind = math.dist(hull.at, hook) < math.dist(hull.at, front.at)
        facing = bearing(hull.at, hook) if behind and not rigid else front.facing
        front = hull._replace(at=battle.table.clamp(ahead(hook, facing, -hull.bow)), facing=facing)
        found.append(front)
    return found


class Snag(NamedTuple):
    share: float
    """Of the way that the tractor was to go."""
    trailer: str
    obstacle: str


class Convoy:
    """What one machine has in tow, during a Run. It leaves the battle as it is."""

    def __init__(self, battle: Battle, helm: Handling, humps: list[Hump], *, astern: bool) -> None:
        self.battle, self.astern, self.humps = battle, astern, humps
        self.names = in_tow(battle, helm.machine)
        self.hulls = [battle.things[name].hull for name in self.names]
        self.wheels = [Wheels(battle, helm, name) for name in self.names]
        self.heights = [battle.things[name].z for name in self.names]
        # Whoever hitched them steps aside as they swing into line.
        lined_up = self._behind(battle.things[helm.machine].hull)
        self.passable = {
            hump.name
            for hump in humps
            for hull in self.hulls + ([] if hump.body.solid else lined_up)
            if hull.overlaps(hump.shape)
        }

    def follow(self, start: Hull, end: Hull, z: float) -> Snag | None:
        """The tractor goes, or swings, from `start` to `end`. They follow as far as they can."""
        swing = math.radians(abs(turn(start.facing, end.facing))) * (start.bow + _DRAWBAR)
        count = math.ceil((math.dist(start.at, end.at) + swing) / _STRIDE)
        for number in range(count):
            clear, share = number / count, (number + 1) / count
            front = partway(start, end, share)
            self.passable.update([it.name for it in self._touched(front)])
            if met := self._met(hulls := self._behind(front), z):
                for _ in range(_HALVINGS):
                    middle = (clear + share) / 2
                    hulls = self._behind(partway(start, end, middle))
                    if nearer := self._met(hulls, z):
                        met, share = nearer, middle
                    else:
                        self.hulls, clear = hulls, middle
                return Snag(clear, *met)
            self.hulls = hulls
        return None

    def _behind(self, front: Hull) -> list[Hull]:
        return trailing(self.battle, front, self.hulls, rigid=self.astern)

    def _touched(self, hull: Hull) -> Iterator[Hump]:
        reach = math.hypot(hull.bow, hull.beam)
        for hump in self.humps:
            near = math.dist(hull.at, hump.body.at) < reach + (hump.body.solid or hump.body).radius
            if near and hump.name not in self.passable and hull.overlaps(hump.shape):
                yield hump

    def _met(self, hulls: list[Hull], z: float) -> tuple[str, str] | None:
        """They go wherever the tractor has been, and over what is low beside it or them."""
        for name, hull, wheels, own in zip(
            self.names, hulls, self.wheels, self.heights, strict=True
        ):
            level = max(z, own) if wheels.helm.grounded else z
            for hump in self._touched(hull):
                point = next(filter(hump.shape.holds, hull.corners), hull.at)
                if wheels.meets(hump, point, level, []) == "wall":
                    return name, hump.name
        return None


def partway(start: Hull, end: Hull, share: float) -> Hull:
    shift = end.at[0] - start.at[0], end.at[1] - start.at[1]
    facing = start.facing + turn(start.facing, end.facing) * share
    return start.moved(shift, share)._replace(facing=facing)
