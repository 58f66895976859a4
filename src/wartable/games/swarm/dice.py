"""What an attack's dice and a defence's come to. Play and the exact odds count them alike."""

from functools import lru_cache
from typing import Any, NamedTuple

import icepool

from wartable.engine import Rolled
from wartable.games.swarm.tables import DIE, ResultsTable

Hits = tuple[int, int]
"""Ordinary hits that nothing has cancelled, and automatic hits."""


def hits_left(results: ResultsTable, attack: Rolled, defence: Rolled) -> Hits:
    hits = 0, 0
    for face in range(1, DIE + 1):
        hits = _counted(results, hits, face, attack.count(face), defence.count(face))
    return hits


def _counted(results: ResultsTable, hits: Hits, face: int, attack: int, defence: int) -> Hits:
    """`hits` once the dice that show `face` are added to those that show less.

    The defence dice go first, so they meet only lower hits (`swarm.defend.cancel`). Counting the
    faces upwards wastes none of them (`swarm.defend.best`).
    """
    ordinary, automatic = hits
    ordinary = ordinary - defence if ordinary > defence else 0
    if face >= results.automatic:  # `swarm.defend.automatic`
        return ordinary, automatic + attack
    return (ordinary + attack if face >= results.hit else ordinary), automatic


class _Damage(icepool.MultisetEvaluator[int, int]):
    def __init__(self, results: ResultsTable) -> None:
        self.results = results

    def initial_state(self, order: icepool.Order, /, *_: Any, **__: Any) -> Hits:
        if order != icepool.Order.Ascending:
            raise icepool.UnsupportedOrder
        return 0, 0

    def next_state(self, hits: Any, order: icepool.Order, face: int, /, *counts: int) -> Hits:
        return _counted(self.results, hits, face, *counts)

    def final_outcome(self, hits: Any, /, *_: Any, **__: Any) -> int:
        return int(sum(hits))


@lru_cache(maxsize=1024)
def damage_dealt(results: ResultsTable, attack: int, defense: int) -> "icepool.Die[int]":
    die = icepool.d(DIE)
    damage = _Damage(results).evaluate(die.pool(attack), die.pool(defense))
    assert isinstance(damage, icepool.Die)
    return damage


class Forecast(NamedTuple):
    hit: float
    """The chance of at least 1 damage."""
    mean: float
    """The Hull that is lost on average."""
    kill: float


@lru_cache(maxsize=8192)
def forecast(
    results: ResultsTable, attack: int, defense: int, hull: int, attacks: int = 1
) -> Forecast:
    """What one or more like attacks do to a ship that has `hull` left."""
    lost = (attacks @ damage_dealt(results, attack, defense)).clip(None, hull)
    return Forecast(
        float(1 - lost.probability(0)), float(lost.mean()), float(lost.probability(hull))
    )
