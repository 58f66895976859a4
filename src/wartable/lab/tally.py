"""What a run of games adds up to."""

from bisect import insort
from collections import Counter
from dataclasses import dataclass, field
from math import sqrt
from statistics import NormalDist
from typing import NamedTuple

_Z95 = NormalDist().inv_cdf(0.975)


class Crash(NamedTuple):
    """A game that a fault stopped. Its seed and its bots, in seat order, play it again."""

    number: int
    seed: int
    seats: tuple[str, ...]
    error: str


@dataclass
class Tally:
    """The order in which games finish makes no difference."""

    games: int = 0
    draws: int = 0
    decisions: int = 0
    wins: Counter[int] = field(default_factory=Counter)
    """By each bot's place in `Match.bots`. Every member of a winning team scores."""
    seat_wins: Counter[int] = field(default_factory=Counter)
    rules_seen: Counter[str] = field(default_factory=Counter)
    crashes: list[Crash] = field(default_factory=list)

    @property
    def finished(self) -> int:
        return self.games - len(self.crashes)

    def add(self, other: "Tally") -> None:
        self.games += other.games
        self.draws += other.draws
        self.decisions += other.decisions
        self.wins.update(other.wins)
        self.seat_wins.update(other.seat_wins)
        self.rules_seen.update(other.rules_seen)
        for crash in other.crashes:
            insort(self.crashes, crash)


def interval(successes: int, trials: int) -> tuple[float, float]:
    """Wilson's 95% interval for a rate, which stays sensible near 0 and 1."""
    if not trials:
        return 0.0, 1.0
    spread = _Z95 * sqrt(successes * (trials - successes) / trials + _Z95**2 / 4)
    centre, scale = successes + _Z95**2 / 2, trials + _Z95**2
    return max(0.0, (centre - spread) / scale), min(1.0, (centre + spread) / scale)
