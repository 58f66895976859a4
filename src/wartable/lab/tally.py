"""What a run of games adds up to."""

from collections import Counter
from dataclasses import dataclass, field
from typing import NamedTuple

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

    @property
    def finished(self) -> int:
        return self.games - len(self.crashes)

    def add(self, game: Outcome) -> None:
        self.games += 1
        if game.crash:
            self.crashes.append(Crash(game.number, game.seed, game.seats, game.crash))
            return
        self.draws += not game.winners
        self.decisions += game.decisions
        self.wins.update(game.places[seat] for seat in game.winners)
        self.seat_wins.update(game.winners)
        self.rules_seen.update(game.rules_seen)
