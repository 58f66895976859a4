"""The network's guess at who wins a duel. It loads NumPy, so import it late."""

from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import pairwise
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from wartable.games.cosmoforce.strategy.figures import SHIP, STAGES, TURN, packed
from wartable.games.cosmoforce.strategy.moment import ACTIONS, DRIFT, RAM, TIE, UPKEEP, Moment
from wartable.games.cosmoforce.tables import Rules
from wartable.games.cosmoforce.weapons import WEAPONS
from wartable.search.network import Floats, Network, chances

WEIGHTS = Path(__file__).with_name("network.json")

Gauge = tuple[Floats, tuple[int, ...]]
"""A figure, and the marks on its scale. The network is told how far it has got between each two."""

_HITS_A_DIE = 6 / 7


class Sight:
    """Some moments, as the network sees them."""

    def __init__(self, rules: Rules, moments: list[Moment]) -> None:
        rows = np.frombuffer(packed(rules, moments), np.int16).reshape(len(moments), -1)
        columns, both = rows.T.astype(np.float32, order="C"), 2 * len(SHIP)
        ships = columns[:both].reshape(2, len(SHIP), -1).swapaxes(0, 1)
        self._rules = rules
        self._ship = ship = dict(zip(SHIP, ships, strict=True))
        """Each figure has a row for the mover and one for the other, so `[::-1]` is the enemy's."""
        self._turn = dict(zip(TURN, columns[both:], strict=True))
        self._life = ship["endurance"] - ship["damage owed"]
        self._ready = ship["standby"] + ship["repairing"]
        self._vigor = 2 * self._ready + ship["hurt"] - ship["harm owed"]

    def inputs(self) -> Floats:
        own, shared = _read(list(self._ship_gauges())), _read(list(self._turn_gauges()))
        return np.concatenate([own[:, 0], own[:, 1], shared]).T

    def for_first(self, values: NDArray[np.float64]) -> NDArray[np.float64]:
        """Turns the mover's scores into those of side 0, and back."""
        return np.where(self._turn["mover"], 1 - values, values)

    def values(self, network: Network) -> NDArray[np.float64]:
        """Side 0's expected score. It is exactly 0, 0.5 or 1 where the duel is decided."""
        alive = self._alive()
        guesses = chances(network.leads(self.inputs())[:, 0]).clip(1e-9, 1 - 1e-9)
        return self.for_first(np.where(alive.all(axis=0), guesses, (1.0 + alive[0] - alive[1]) / 2))

    def decided(self) -> NDArray[np.bool_]:
        return np.asarray(~self._alive().all(axis=0))

    def _alive(self) -> NDArray[np.bool_]:
        return (self._life >= 0) & (self._vigor > 0) & (self._ship["working"] > 0)

    def _ship_gauges(self) -> Iterator[Gauge]:
        rules, ship, life, vigor = self._rules, self._ship, self._life, self._vigor
        speed, lead = ship["speed"], ship["speed"] - ship["speed"][::-1]
        excess = ship["heat"] - rules.heat.manage * ship["dissipator next"]
        drifts = (ship["thrust next"] == 0) | (speed >= rules.collision.trigger)
        collision = drifts * (speed + rules.collision.roll)
        yield life, (0, 1, 2, 3, 4, 6, 8, 10, 13, 16, 20, 26, 40)
        yield life - life[::-1], (0, 4, 10, 20)
        yield ship["endurance next"] - ship["endurance"], (0, 1, 2, 5)
        yield ship["damage owed"], (0, 1, 3, 6, 12)
        yield ship["spare"] - ship["damage owed"], (-8, -4, -2, 0, 2, 4, 8)
        yield ship["armor"], (0, 3, 9)
        yield ship["working"], (1, 2, 4, 10)
        yield speed, (0, 1, 3, 5, 7, 10, 14)
        yield lead, (0, 1, 2, 3, 5, 8)
        yield lead + ship["thrust now"] + rules.burn.speed, (-1, 0, 1)
        yield lead + ship["thrust next"] + rules.burn.speed, (-3, -1, 0, 1, 2, 4)
        yield collision, (0, 1, 4, 8, 14)
        yield life - collision * _HITS_A_DIE, (-3, 0, 3)
        yield life[::-1] - (speed + rules.ram.roll) * _HITS_A_DIE, (-4, -1, 2, 6)
        yield ship["heat"], (0, 2, 4, 8)
        yield excess, (-2, -1, 0, 1, 2, 3, 4, 6, 10)
        yield vigor, (1, 2, 3, 4, 5, 6, 9, 16)
        yield vigor - np.maximum(excess, 0), (-4, -1, 0, 1, 2, 4)
        yield self._ready, (0, 1, 2, 3, 7)
        yield ship["hurt"], (0, 1, 4)
        yield ship["harm owed"], (0, 3)
        yield ship["repairing"], (0, 3)
        yield ship["repairable"], (0, 2, 6)
        yield ship["size"], (1, 2, 3)
        yield ship["mass"], (0, 8, 16, 30)
        for stage in STAGES:
            yield ship[f"thrust {stage}"], (0, 1, 2, 6)
            yield ship[f"dissipator {stage}"], (0, 1, 2, 5)
            yield ship[f"habitat {stage}"], (0, 1)
            yield ship[f"railgun {stage}"], (0, 1, 2, 5)
            yield ship[f"laser {stage}"], (0, 1, 4)
        yield ship["missile now"], (0, 3)
        for stage, faster in (("next", lead > 0), ("mended", True)):
            damage = np.sort(self._damage(stage, faster), axis=0)[-rules.turn.actions :].sum(axis=0)
            yield damage, (0, 2, 4, 7, 14)
            yield damage / (life[::-1].clip(0) + 1) * 4, (0, 1, 2, 4, 8)

    def _turn_gauges(self) -> Iterator[Gauge]:
        turn, speed = self._turn, self._ship["speed"]
        for phase in (TIE, UPKEEP, DRIFT, RAM):
            yield (turn["phase"] == phase).astype(np.float32), (0, 1)
        yield turn["actions"], (0, 1, 2)
        yield turn["rounds"], (0, 1, 2, 4, 7)
        yield turn["last"], (0, 1)
        yield turn["last"] * (speed[0] > speed[1]), (0, 1)
        unfired = 1 - np.array([turn[weapon] for weapon in WEAPONS])
        yield unfired[0] * self._ship["laser now"][0], (0, 1)
        yield unfired[2] * self._ship["railgun now"][0], (0, 1, 2)
        damage = (self._damage("now", speed > speed[::-1])[:, 0] * unfired).max(axis=0)
        damage *= (turn["actions"] > 0) & (turn["phase"] >= ACTIONS)
        yield damage, (0, 1, 3, 6, 12)
        yield damage - self._life[1], (-6, -3, 0, 3)

    def _damage(self, stage: str, faster: NDArray[np.bool_] | bool) -> Floats:
        """By weapon and ship: about what an attack does. The Mass cuts a large roll short."""
        rules, ship = self._rules, self._ship
        railgun, triple, mass = rules.railgun.dice, rules.hangar.triple, ship["mass"][::-1]
        dice = np.array([ship[f"{weapon} {stage}"] for weapon in WEAPONS])
        dice[0] *= rules.laser.dice
        dice[1] *= rules.missile.dice
        dice[2] *= np.where(faster, railgun.slower_target, railgun.usual)
        dice[3] *= rules.hangar.dice
        sitting = (ship["speed"] * ship["thrust now"] == 0)[::-1]
        hits = np.minimum(dice * _HITS_A_DIE, np.sqrt(dice * mass / 4) + sitting * dice)
        hits[3] *= np.where(mass <= triple.mass, triple.damage, 1)
        damage: Floats = hits * (self._turn["rounds"] > 0)
        return damage


def _read(gauges: list[Gauge]) -> Floats:
    """By input, then as each figure is laid out. Every input runs from -0.5 to 0.5."""
    figures, scales = zip(*gauges, strict=True)
    which, middles, widths = _steps(scales)
    steps = np.array(figures, np.float32)[which]
    flat = steps.reshape(len(which), -1)
    flat -= middles
    flat /= widths
    return steps.clip(-0.5, 0.5, out=steps)


@lru_cache(maxsize=2)
def _steps(scales: tuple[tuple[int, ...], ...]) -> tuple[NDArray[np.intp], Floats, Floats]:
    steps = [(n, *marks) for n, scale in enumerate(scales) for marks in pairwise(scale)]
    which, low, high = np.array(steps, np.float32).T
    return which.astype(np.intp), (low + high)[:, None] / 2, (high - low)[:, None]


@cache
def tuned() -> Network:
    return Network.read(WEIGHTS)
