"""Elo ratings from the results of a round robin."""

from collections.abc import Mapping
from math import log
from typing import NamedTuple

import numpy as np

from wartable.lab.estimates import Z95

_ELO = 400 / log(10)


class Rating(NamedTuple):
    """Elo points above the field's mean, with a 95% interval."""

    rating: float
    low: float
    high: float


def ratings(players: int, points: Mapping[tuple[int, int], float]) -> list[Rating]:
    """The Bradley-Terry fit. `points[a, b]` is what a scored against b, a draw being half.

    Each pair is given one more game, drawn, which keeps an unbeaten player's rating finite. The
    intervals come from the curvature of the likelihood, and are a little wide if draws are common.
    """
    won = 0.5 * (1 - np.eye(players))
    for pair, scored in points.items():
        won[pair] += scored
    games, strength = won + won.T, np.zeros(players)
    for _ in range(100):
        expected = 1 / (1 + np.exp(strength[None, :] - strength[:, None]))
        spread = games * expected * (1 - expected)
        # Adding one number to every strength changes nothing, and this inverse keeps the mean 0.
        doubt = np.linalg.pinv(np.diag(spread.sum(axis=1)) - spread, rcond=1e-12, hermitian=True)
        strength += np.clip(doubt @ (won - games * expected).sum(axis=1), -1, 1)
    middles, margins = _ELO * (strength - strength.mean()), _ELO * Z95 * np.sqrt(np.diag(doubt))
    pairs = zip(middles.tolist(), margins.tolist(), strict=True)
    return [Rating(middle, middle - margin, middle + margin) for middle, margin in pairs]
