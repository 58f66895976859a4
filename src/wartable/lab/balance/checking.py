"""How well a fit foretells games that it has not seen."""

from collections.abc import Sequence

import numpy as np
from msgspec import Struct

from wartable.lab.balance.fitting import Array, Design, Fit, Meeting
from wartable.lab.estimates import Mean, interval

_BANDS = 5


class Marks(Struct, frozen=True):
    log_loss: float
    brier: float
    accuracy: float | None
    """The share of won games whose winner it favoured. None if all were drawn."""


class Band(Struct, frozen=True):
    """The games in which the favourite was given about one chance."""

    games: int
    predicted: float
    observed: float
    low: float
    high: float


class Check(Struct, frozen=True):
    games: int
    worths: Marks
    baseline: Marks
    """Of prices or guesses alone, with a slope and a first-player term fitted to these games."""
    coin: Marks
    gain: tuple[float, float, float]
    """By how much the worths' log loss is below the baseline's, and the ends of its interval."""
    calibration: list[Band]


def checked(held: Sequence[Meeting], found: Fit, baseline: Fit) -> Check:
    design, ours, theirs = Design(held), found.chances(held), baseline.chances(held)
    score, gain = design.score, Mean()
    # By meeting, since its games are not independent.
    saved = design.by_meeting(_losses(theirs, score) - _losses(ours, score))
    for each in (saved * len(held) / len(score)).tolist():
        gain.add(each)
    return Check(
        len(score),
        marks(ours, score),
        marks(theirs, score),
        marks(np.full_like(score, 0.5), score),
        (round(gain.mean, 4), round(gain.interval[0], 4), round(gain.interval[1], 4)),
        _calibration(ours, score, found.overlap),
    )


def marks(chance: Array, score: Array) -> Marks:
    right = ((1 + np.sign(chance - 0.5) * np.sign(score - 0.5)) / 2)[score != 0.5]
    return Marks(
        round(float(_losses(chance, score).mean()), 4),
        round(float(((chance - score) ** 2).mean()), 4),
        round(float(right.mean()), 4) if right.size else None,
    )


def _losses(chance: Array, score: Array) -> Array:
    chance = np.clip(chance, 1e-9, 1 - 1e-9)
    return -(score * np.log(chance) + (1 - score) * np.log(1 - chance))


def _calibration(chance: Array, score: Array, overlap: float) -> list[Band]:
    """Which force is listed first means nothing, so each game is seen as its favourite's."""
    chance, score = np.maximum(chance, 1 - chance), np.where(chance < 0.5, 1 - score, score)
    places, bands = np.minimum((chance - 0.5) * 2 * _BANDS, _BANDS - 1).astype(int), []
    for place in np.unique(places):
        within = places == place
        games, observed = int(within.sum()), float(score[within].mean())
        trials = max(1, round(games / overlap))
        figures = float(chance[within].mean()), observed, *interval(observed * trials, trials)
        bands.append(Band(games, *(round(each, 4) for each in figures)))
    return bands
