"""The network's guess at the mover's expected score, at any moment of a turn."""

from functools import cache
from pathlib import Path

import numpy as np

from wartable.games.sirius.strategy.nodes import MIRRORED, POWER, Ints, Values, numbered
from wartable.games.sirius.tables import DIE
from wartable.search.network import Floats, Network, chances

WEIGHTS = Path(__file__).with_name("network.json")

_AT_ONCE = 512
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

_SQUARE_IMAGE, _UNCHANGED = numbered(POWER[:, [0, 3, 2, 1]]), numbered(POWER)
_IMAGES = np.array([*(_SQUARE_IMAGE, _UNCHANGED, MIRRORED) * 2, _SQUARE_IMAGE, MIRRORED])
"""By moment, then ship: its mirror image, if that leaves the moment as it is."""


def canonical(moment: Ints, own: Ints, theirs: Ints) -> tuple[Ints, Ints]:
    """A position and its mirror image have one value, so the network learns only one of them."""
    own_image, their_image = _IMAGES[moment, own], _IMAGES[moment, theirs]
    flipped = (their_image << 12 | own_image) < (theirs << 12 | own)
    return np.where(flipped, own_image, own), np.where(flipped, their_image, theirs)


class Judge:
    """The network reads the features of both ships, and has an output for each moment."""

    def __init__(self, network: Network) -> None:
        weights, biases = network.layers[0]
        own, theirs = np.split(weights, 2)
        self._network = network
        self._own, self._theirs = FEATURES @ own + biases, FEATURES @ theirs

    def __call__(self, moment: Ints, own: Ints, theirs: Ints) -> Values:
        own, theirs = canonical(moment, own, theirs)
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
