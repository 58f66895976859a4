"""The network's guess at the mover's expected score, at any moment of a turn."""

from functools import cache
from pathlib import Path

import numpy as np

from wartable.games.sirius.strategy.nodes import POWER, Ints, Values
from wartable.games.sirius.tables import DIE
from wartable.search.network import Floats, Network, chances

WEIGHTS = Path(__file__).with_name("network.json")

_AT_ONCE = 1024
"""More positions than this would not fit the processor's cache."""


def _features() -> Floats:
    """By ship. Each figure is given as whether it reaches 1, 2 and so on."""
    beside, opposite = np.roll(POWER, 1, axis=1), np.roll(POWER, 2, axis=1)
    best_corner = np.minimum(POWER, beside).max(axis=1)
    weakest_axis = np.maximum(POWER, opposite).min(axis=1)
    figures = np.column_stack([POWER, np.sort(POWER), best_corner, weakest_axis])
    reached = figures[..., None] > np.arange(DIE)
    return (reached.reshape(len(POWER), -1) - 0.5).astype(np.float32)


FEATURES = _features()


class Judge:
    """The network reads the features of both ships, and has an output for each moment."""

    def __init__(self, network: Network) -> None:
        weights, biases = network.layers[0]
        own, theirs = np.split(weights, 2)
        self._network = network
        self._own, self._theirs = FEATURES @ own + biases, FEATURES @ theirs

    def __call__(self, moment: Ints, own: Ints, theirs: Ints) -> Values:
        leads = np.empty(len(own), np.float32)
        for start in range(0, len(own), _AT_ONCE):
            some = slice(start, start + _AT_ONCE)
            sums = self._own.take(own[some], axis=0)
            sums += self._theirs.take(theirs[some], axis=0)
            leads[some] = self._network.finished(sums)[np.arange(len(sums)), moment[some]]
        return chances(leads)


@cache
def tuned() -> Judge:
    return Judge(Network.read(WEIGHTS))
