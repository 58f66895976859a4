"""The table as arrays, so that many positions are measured at once.

Points are complex numbers. Ships come first in every array, and the last axis is the position.
"""

from typing import Any, NamedTuple, Self

import numpy as np
from msgspec.structs import replace
from numpy.typing import NDArray

from wartable.games.swarm.state import Battle, Ship, deployment_area, facing_the_enemy
from wartable.games.swarm.strategy.might import conditions, firepower
from wartable.games.swarm.victory import score
from wartable.tabletop import Point

Array = NDArray[Any]

OUT_OF_REACH = -999.0
_COVER = 2.0
"""The inches of range that an inch of scenery across the line of sight is as good as."""
_THROUGH_SCENERY = -0.1
"""The best margin of a shot that the ship must collide to take."""


class Positions(NamedTuple):
    margin: Array
    """By attacker and target: the inches to spare after its best primary move, or short if < 0."""
    to_base: Array
    """By ship and objective base: the inches that it must move to claim it."""
    aground: Array
    hull: Array
    ready: Array
    braced: Array
    held: Array
    """By base: 1 if seat 0 holds it, -1 if seat 1 does."""

    def pick(self, columns: list[int]) -> Self:
        """A copy of these positions, in which one may appear many times."""
        chosen = np.array(columns)
        return type(self)(*(each.take(chosen, axis=-1) for each in self))


class Chart:
    """What stays the same while one ship takes its turn, and the position before it does."""

    def __init__(self, battle: Battle) -> None:
        rules = battle.rules
        ships = {
            piece: _deployed(battle, ship)
            for piece, ship in battle.ships.items()
            if ship.status not in ("destroyed", "absent")
        }
        fleet, figures = list(ships.values()), [battle.profile(piece) for piece in ships]
        self.rules = rules
        self.rows = {piece: row for row, piece in enumerate(ships)}
        self.seats = np.array([ship.seat for ship in fleet])
        self.sides = _floats([self.seats == 0, self.seats == 1])
        self.sign = self.sides[0] - self.sides[1]
        self.rounds_after = rules.end.round_limit - battle.round - (battle.phase != "turns")
        self.ships_lead = score(battle, 0).ships - score(battle, 1).ships

        most = max(each.hull for each in figures)
        most = max(most, *(ship.hull for ship in fleet))
        self.conditions = _floats([conditions(rules, ship.type, most) for ship in fleet])
        self.firepower = _floats([[firepower(rules, ship.type)] for ship in fleet])
        self.points = _floats([[each.points] for each in figures])
        self.whole = np.array([[each.hull] for each in figures])
        self.speed = _floats([[each.primary + each.secondary + 0.5] for each in figures])
        self.primary = _floats([[each.primary] for each in figures])
        self.may_claim = _floats([[each.may_claim] for each in figures])
        self._radius = _floats([[ship.radius] for ship in fleet])
        self._reach = _floats([[each.reach] for each in figures]) + self._radius
        self._moves = np.array(
            [
                (each.primary, each.primary / 2, 1j * each.shunt, -1j * each.shunt, -each.shunt)
                for each in figures
            ],
            np.complex64,
        ).T[..., None]

        objects = battle.scenery.values()
        self._centres = _points([each.shape.centre for each in objects])
        self._sizes = _floats([each.shape.radius for each in objects])
        bases = {
            name: each for name, each in battle.scenery.items() if each.kind == "objective-base"
        }
        self.bases = {name: row for row, name in enumerate(bases)}
        self._bases = _points([each.shape.centre for each in bases.values()])[:, None]

        self._at = _points([ship.at for ship in fleet])[:, None]
        everyone = np.arange(len(fleet))
        headings = _floats([[ship.heading] for ship in fleet])
        self._spots, self._caps = self._firing_spots(everyone, self._at, headings)
        margin = np.full((len(fleet), len(fleet), 1), OUT_OF_REACH, np.float32)
        for seat in (0, 1):
            own, foes = everyone[self.seats == seat], everyone[self.seats != seat]
            margin[np.ix_(own, foes)] = self._margins(
                own, self._spots[:, own], self._caps[:, own], foes, self._at[foes]
            )
        held = [0 if each.holder is None else 1 - 2 * each.holder for each in bases.values()]
        self.now = Positions(
            margin,
            self._to_bases(everyone, self._at),
            self._aground(everyone, self._at),
            np.array([[ship.hull] for ship in fleet]),
            np.array([[ship.status != "activated"] for ship in fleet]),
            np.array([[ship.braced] for ship in fleet]),
            _floats(held)[:, None],
        )

    def moved(self, piece: str, ends: list[Point], headings: list[float]) -> Positions:
        """A position for each place where the ship might end its turn."""
        row, at = self.rows[piece], _points(ends)[None]
        own, foes = np.array([row]), np.flatnonzero(self.seats != self.seats[row])
        after = self.now.pick([0] * len(ends))
        spots, caps = self._firing_spots(own, at, _floats([headings]))
        after.margin[row, foes] = self._margins(own, spots, caps, foes, self._at[foes])[0]
        spots, caps = self._spots[:, foes], self._caps[:, foes]
        after.margin[foes, row] = self._margins(foes, spots, caps, own, at)[:, 0]
        after.to_base[row] = self._to_bases(own, at)[0]
        after.aground[row] = self._aground(own, at)[0]
        after.ready[row] = after.braced[row] = False
        return after

    def _firing_spots(self, rows: Array, at: Array, headings: Array) -> tuple[Array, Array]:
        """Where a few primary moves end, and the best margin that a shot from each may have."""
        radius, size = self._radius[rows], self.rules.table.size
        spots = at + self._moves[:, rows] * np.exp(1j * np.radians(headings))
        for axis in (spots.real, spots.imag):
            np.clip(axis, radius, size - radius, out=axis)
        centres, sizes = self._centres[:, None, None, None], self._sizes[:, None, None, None]
        collides = (_off_line(centres, at, spots) < sizes + radius).any(0)
        return spots, np.where(collides, np.float32(_THROUGH_SCENERY), np.float32(-OUT_OF_REACH))

    def _margins(self, rows: Array, spots: Array, caps: Array, foes: Array, at: Array) -> Array:
        spots, radius = spots[:, :, None], self._radius[rows, None]
        margin = self._reach[rows, None] + self._radius[foes] - abs(at - spots)
        margin = np.minimum(margin, caps[:, :, None])
        if len(self._sizes):
            centres, sizes = (each.reshape(-1, 1, 1, 1, 1) for each in (self._centres, self._sizes))
            # `swarm.sight.inside`
            between = (abs(spots - centres) >= sizes + radius) & (
                abs(at - centres) >= sizes + self._radius[foes]
            )
            hidden = ((sizes - _off_line(centres, spots, at)) * between).max(0)
            margin = np.where(hidden > 0, np.minimum(margin, -0.2 - _COVER * hidden), margin)
        best: Array = margin.max(0)
        return best

    def _to_bases(self, rows: Array, at: Array) -> Array:
        reach = self.rules.range.short + self.rules.scenery.radius("objective-base")
        short_by: Array = abs(at[:, None] - self._bases) - self._radius[rows, None] - reach
        return short_by

    def _aground(self, rows: Array, at: Array) -> Array:
        apart = abs(at - self._centres[:, None, None]) - self._sizes[:, None, None]
        return _floats((apart < self._radius[rows]).sum(0))


def _deployed(battle: Battle, ship: Ship) -> Ship:
    """A ship in reserve is taken to be at the front of its area, in the middle."""
    if ship.status != "reserve":
        return ship
    area = deployment_area(battle.rules, ship.seat)
    front = area.bottom - ship.radius if ship.seat else area.top + ship.radius
    return replace(ship, at=(area.right / 2, front), heading=facing_the_enemy(ship.seat))


def _off_line(point: Array, start: Array, end: Array) -> Array:
    """The distance from a point to a segment."""
    line, offset = end - start, point - start
    share = (offset * (line.conj() * (1 / (abs(line) ** 2 + 1e-9)))).real
    apart: Array = abs(offset - line * share.clip(0, 1))
    return apart


def _floats(values: Any) -> Array:
    return np.array(values, np.float32)


def _points(points: list[Point]) -> Array:
    return np.array([complex(*each) for each in points], np.complex64)
