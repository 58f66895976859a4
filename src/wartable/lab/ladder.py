"""A round robin between bots."""

from dataclasses import dataclass, field, replace
from itertools import combinations

from msgspec import Struct

from wartable.lab.match import Match
from wartable.lab.outcome import Outcome
from wartable.lab.tally import Crash


@dataclass(frozen=True)
class Ladder:
    """A `Job`. Every pair of the match's bots plays the same seeds, changing sides each game."""

    match: Match

    @property
    def pairs(self) -> list[tuple[str, str]]:
        return list(combinations(self.match.bots, 2))

    def prepare(self) -> None:
        for pair in self.pairs:
            replace(self.match, bots=pair).prepare()

    def item(self, number: int) -> Outcome:
        duel, game = self._placed(number)
        return duel.item(game)

    def failed(self, number: int, error: str) -> Outcome:
        duel, game = self._placed(number)
        return duel.failed(game, error)

    def _placed(self, number: int) -> tuple[Match, int]:
        game, pair = divmod(number, len(self.pairs))
        return replace(self.match, bots=self.pairs[pair]), game


class Score(Struct):
    wins: int = 0
    draws: int = 0
    losses: int = 0

    @property
    def games(self) -> int:
        return self.wins + self.draws + self.losses

    @property
    def points(self) -> float:
        return self.wins + self.draws / 2


@dataclass
class Standings:
    """The `Total` of a ladder."""

    scores: dict[str, dict[str, Score]] = field(default_factory=dict)
    """Of each bot against each other."""
    crashes: list[Crash] = field(default_factory=list)

    def between(self, bot: str, other: str) -> Score:
        return self.scores.setdefault(bot, {}).setdefault(other, Score())

    def add(self, game: Outcome) -> None:
        if game.crash:
            self.crashes.append(Crash(game.number, game.seed, game.seats, game.crash))
            return
        for seat, bot in enumerate(game.seats):
            score = self.between(bot, game.seats[1 - seat])
            if len(game.winners) != 1:
                score.draws += 1
            elif seat in game.winners:
                score.wins += 1
            else:
                score.losses += 1
