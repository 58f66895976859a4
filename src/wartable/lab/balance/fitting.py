"""Fits a `Model` to games: logistic regression with weak normal priors, by Fisher scoring."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from wartable.forces.appraiser import Holding
from wartable.lab.balance.model import Key, Model

Array = NDArray[np.float64]

SLOPE, FIRST, SKILL = -3, -2, -1
"""The places of the terms that follow the parts'. The slope's is a logarithm."""
_ELO_DOUBT = 300.0
_PRICE_DOUBT = 0.6
_PINNED = 1e-4
_FLOOR = 0.02
"""Of the mean strength."""


class Meeting(NamedTuple):
    """The games between two forces, each as the first one's score and 1, 0 or -1 for its lead."""

    ours: Sequence[Holding]
    theirs: Sequence[Holding]
    games: Sequence[tuple[float, int]]


class Design:
    """Meetings as arrays. Its parts are `keys`, or else all that the meetings have."""

    def __init__(self, meetings: Sequence[Meeting], keys: Sequence[Key] | None = None) -> None:
        sides = [each.ours for each in meetings] + [each.theirs for each in meetings]
        found = {(each.group, each.name) for side in sides for each in side}
        self.keys = sorted(found) if keys is None else list(keys)
        places = {key: place for place, key in enumerate(self.keys)}
        counts, spent = np.zeros((len(sides), len(places))), np.zeros(len(places))
        for row, side in enumerate(sides):
            for each in side:
                if (place := places.get((each.group, each.name))) is not None:
                    counts[row, place] += each.number
                    spent[place] += each.number * each.rough
        sizes = np.array([sum(each.number * each.rough for each in side) for side in sides], float)
        self.rough: Array = spent / np.maximum(counts.sum(axis=0), 1)
        """The mean price or guess of each part."""
        self.counts: Array = counts.reshape(2, len(meetings), len(places))
        self.sizes: Array = sizes.reshape(2, len(meetings))
        games = [(row, *game) for row, each in enumerate(meetings) for game in each.games]
        self.meeting = np.array([row for row, _, _ in games], int)
        self.score: Array = np.array([score for _, score, _ in games], float)
        self.lead: Array = np.array([lead for _, _, lead in games], float)

    def by_meeting(self, values: Array) -> Array:
        return np.bincount(self.meeting, values, self.sizes.shape[1]).astype(float)


@dataclass(frozen=True)
class Fit:
    keys: list[Key]
    numbers_count: bool
    floor: float
    terms: Array
    """What each part is worth beyond its price or guess, then SLOPE, FIRST and SKILL."""
    covariance: Array
    overlap: float
    """The games of a meeting tend to end alike, so this many count as one."""
    tied: list[str]
    """Groups whose level the games cannot show, so that only differences within them are known."""

    @property
    def model(self) -> Model:
        """Rounded, so that the last bits of a machine's arithmetic decide no later match."""
        extra = {key: round(float(self.terms[n]), 2) for n, key in enumerate(self.keys)}
        slope = float(f"{np.exp(self.terms[SLOPE]):.3g}")
        return Model(self.numbers_count, slope, extra, float(f"{self.floor:.2g}"))

    def chances(self, meetings: Sequence[Meeting]) -> Array:
        """The expected score of each game, averaged over the fit's doubt as MacKay does it."""
        design = Design(meetings, self.keys)
        odds, slopes = _log_odds(design, self.terms, self.numbers_count, self.floor)
        variance = (slopes @ self.covariance * slopes).sum(axis=1)
        return _logistic(odds / np.sqrt(1 + np.pi / 8 * variance))


def fit(design: Design, *, numbers_count: bool, two_bots: bool, pinned: bool = False) -> Fit:
    """With `pinned`, every part is held to its price or guess."""
    floor = max(_FLOOR * float(design.sizes.mean()), 0.01)
    tied, ties = _ties(design, numbers_count)
    prior = _precision(design, numbers_count, two_bots, pinned, ties)
    start = np.zeros(len(prior))
    start[SLOPE] = np.log(Model.untaught(numbers_count).slope)

    def misfit(terms: Array, overlap: float) -> float:
        odds, away = _log_odds(design, terms, numbers_count, floor)[0], terms - start
        loss = (np.logaddexp(0, odds) - design.score * odds).sum()
        return float(loss / overlap + away @ prior @ away / 2)

    def climb(terms: Array, overlap: float) -> tuple[Array, Array, Array]:
        for _ in range(100):
            odds, slopes = _log_odds(design, terms, numbers_count, floor)
            chance = _logistic(odds)
            known = slopes.T @ (slopes * (chance * (1 - chance))[:, None]) / overlap + prior
            pull = slopes.T @ (design.score - chance) / overlap - prior @ (terms - start)
            step, before = np.linalg.solve(known, pull), misfit(terms, overlap)
            if step @ pull < 1e-9:
                break
            step /= max(1.0, abs(step[SLOPE]))
            while misfit(terms + step, overlap) > before and step @ pull > 1e-12:
                step /= 2
            terms = terms + step
        return terms, np.linalg.inv(known).astype(float), chance

    terms, covariance, chance = climb(start, 1.5)
    overlap = _overlap(design, chance, len(prior) - float(np.trace(covariance @ prior)))
    terms, covariance, _ = climb(terms, overlap)
    return Fit(design.keys, numbers_count, floor, terms, covariance, overlap, tied)


def _log_odds(
    design: Design, terms: Array, numbers_count: bool, floor: float
) -> tuple[Array, Array]:
    """Of each game, and their derivatives by each term."""
    strength = design.sizes + design.counts @ terms[:SLOPE]
    rate = np.ones_like(strength)
    if numbers_count:
        root = np.hypot(strength, 2 * floor)
        strength, rate = np.log((strength + root) / 2), 1 / root
    slope, rows = np.exp(terms[SLOPE]), design.meeting
    edge = slope * (strength[0] - strength[1])[rows]
    parts = design.counts[0] * rate[0][:, None] - design.counts[1] * rate[1][:, None]
    slopes = np.column_stack([slope * parts[rows], edge, design.lead, np.ones_like(edge)])
    return edge + terms[FIRST] * design.lead + terms[SKILL], slopes


def _logistic(odds: Array) -> Array:
    chance: Array = (1 + np.tanh(odds / 2)) / 2
    return chance


def _precision(
    design: Design, numbers_count: bool, two_bots: bool, pinned: bool, ties: list[Array]
) -> Array:
    """The inverse of the prior's covariance."""
    parts = np.full(len(design.keys), _ELO_DOUBT)
    if numbers_count:
        sizes = np.abs(design.rough[design.rough != 0])
        parts = np.hypot(_PRICE_DOUBT * design.rough, np.median(sizes) if sizes.size else 1.0)
        # A ratio has no unit, so the mean force is held to be worth its price.
        ties = [*ties, design.counts.mean(axis=(0, 1))]
    doubts = [*parts * (_PINNED if pinned else 1), 1.0, 1.0, 3.0 if two_bots else _PINNED]
    doubts[SLOPE] = 1.0 if numbers_count else _PINNED
    precision = np.diag(np.array(doubts) ** -2.0)
    for tie in ties:
        precision[:SLOPE, :SLOPE] += np.outer(tie, tie) / (1e-3 * np.linalg.norm(tie * parts)) ** 2
    return precision


def _ties(design: Design, numbers_count: bool) -> tuple[list[str], list[Array]]:
    """Ways to shift whole groups that change no prediction, as when every ship has one class.

    Each is held at zero. Otherwise every part in those groups would get the prior's wide interval.
    """
    sizes = Counter(group for group, _ in design.keys)
    member = np.array([[group == each for each in sizes] for group, _ in design.keys], float)
    totals = design.counts @ member
    rows = np.concatenate(list(totals)) if numbers_count else totals[0] - totals[1]
    values, ways = np.linalg.eigh(rows.T @ rows)
    free = [way for value, way in zip(values, ways.T, strict=True) if value < 1e-6]
    tied = [group for n, group in enumerate(sizes) if any(abs(way[n]) > 1e-6 for way in free)]
    return tied, [member @ (way / list(sizes.values())) for way in free]


def _overlap(design: Design, chance: Array, spent: float) -> float:
    """Pearson's dispersion by meeting, after the degrees of freedom that the fit has spent."""
    meetings = design.sizes.shape[1]
    seen = (design.by_meeting(design.score - chance) ** 2).sum() / (chance * (1 - chance)).sum()
    return float(np.clip(seen * meetings / max(meetings - spent, 1e-9), 1, 2))
