"""What a run of games adds up to."""

from collections import Counter
from dataclasses import dataclass, field
from typing import NamedTuple

from wartable.lab import outliers
from wartable.lab.accounts import Account, Key, post
from wartable.lab.estimates import Mean
from wartable.lab.outcome import Outcome


class Crash(NamedTuple):
    """A game that a fault stopped. Its seed and its bots, in seat order, play it again."""

    number: int
    seed: int
    seats: tuple[str, ...]
    error: str


@dataclass
class Tally:
    """The `Total` of a match's outcomes. Only `games` and `crashes` count a crashed game."""

    games: int = 0
    draws: int = 0
    decisions: int = 0
    wins: Counter[int] = field(default_factory=Counter)
    """By each bot's place in `Match.bots`. Every member of a winning team scores."""
    seat_wins: Counter[int] = field(default_factory=Counter)
    rules_seen: Counter[str] = field(default_factory=Counter)
    crashes: list[Crash] = field(default_factory=list)
    endings: Counter[str] = field(default_factory=Counter)
    at_limit: int = 0
    with_first: int = 0
    """The games in which it is known who moved first."""
    first_wins: int = 0
    first_edge: Mean = field(default_factory=Mean)
    """By how much the first mover's score beats the mean score of the seats."""
    rounds: Counter[int] = field(default_factory=Counter)
    length: Mean = field(default_factory=Mean)
    """In rounds."""
    units: dict[Key, Account] = field(default_factory=dict)
    weapons: dict[Key, Account] = field(default_factory=dict)
    candidates: outliers.Candidates = field(default_factory=dict)

    @property
    def finished(self) -> int:
        return self.games - len(self.crashes)

    def add(self, game: Outcome) -> None:
        self.games += 1
        outliers.consider(self.candidates, game)
        if game.crash:
            self.crashes.append(Crash(game.number, game.seed, game.seats, game.crash))
            return
        self.draws += not game.winners
        self.decisions += game.decisions
        self.wins.update(game.places[seat] for seat in game.winners)
        self.seat_wins.update(game.winners)
        self.rules_seen.update(game.rules_seen)
        self.endings[game.ending] += 1
        self.at_limit += game.at_limit
        self.rounds[game.rounds] += 1
        self.length.add(game.rounds)
        post(self.units, game.units)
        post(self.weapons, game.weapons)
        if game.first is not None:
            self.with_first += 1
            self.first_wins += game.first in game.winners
            scores = [game.score(seat) for seat in range(len(game.seats))]
            self.first_edge.add(scores[game.first] - sum(scores) / len(scores))
