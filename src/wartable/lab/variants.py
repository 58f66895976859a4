"""One match under several sets of rules, on the same seeds, so that most of the luck cancels."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from msgspec import Struct
from msgspec.structs import replace

from wartable.lab.estimates import Mean, interval
from wartable.lab.match import Match
from wartable.lab.outcome import Outcome
from wartable.lab.tally import Crash

ROUNDS = "Rounds"
"""The one measure that is no share of the games."""


@dataclass(frozen=True)
class Variants:
    """A `Job`. Item n is game n of every match."""

    labels: tuple[str, ...]
    matches: tuple[Match, ...]
    whole: bool = False
    """Its outcomes keep what a `Contrast` has no use for."""

    def item(self, number: int) -> list[Outcome]:
        bare = {"answers": b"", "rules_seen": {}, "units": {}, "weapons": {}}
        return [replace(match.item(number), **{} if self.whole else bare) for match in self.matches]

    def failed(self, number: int, error: str) -> list[Outcome]:
        return [match.failed(number, error) for match in self.matches]


@dataclass
class Contrast:
    """The `Total` of Variants. A seed on which any of them crashes counts for none."""

    levels: dict[str, list[Mean]] = field(default_factory=dict)
    """For each measure, under each variant."""
    changes: dict[str, list[Mean]] = field(default_factory=dict)
    """The same, less the measure of the same game under the first variant."""
    crashes: list[tuple[int, Crash]] = field(default_factory=list)
    """Each with the number of its variant."""

    def add(self, games: list[Outcome]) -> None:
        crashes = [
            (variant, Crash(game.number, game.seed, game.seats, game.crash))
            for variant, game in enumerate(games)
            if game.crash
        ]
        self.crashes += crashes
        measured = [] if crashes else [dict(_measures(game)) for game in games]
        for name in measured[0] if measured else ():
            if all(name in each for each in measured):
                levels = self.levels.setdefault(name, [Mean() for _ in games])
                changes = self.changes.setdefault(name, [Mean() for _ in games])
                for level, change, each in zip(levels, changes, measured, strict=True):
                    level.add(each[name])
                    change.add(each[name] - measured[0][name])


def _measures(game: Outcome) -> Iterator[tuple[str, float]]:
    for seat in range(len(game.seats)):
        yield f"Seat {seat + 1} score", game.score(seat)
    if len(set(game.seats)) > 1:
        for place in range(len(game.seats)):
            bot = game.seats[game.places.index(place)]
            name = bot if game.seats.count(bot) == 1 else f"{bot} {place + 1}"
            yield f"{name} score", game.bot_score(place)
    if game.first is not None:
        yield "First player's score", game.score(game.first)
    yield "Draws", not game.winners
    yield "At the round limit", game.at_limit
    yield ROUNDS, game.rounds


class Figure(Struct, frozen=True):
    """With its 95% interval, which one game is too few to give."""

    value: float
    low: float | None
    high: float | None

    @property
    def is_clear_of_zero(self) -> bool:
        return self.low is not None and self.high is not None and not self.low <= 0 <= self.high


class Measure(Struct, frozen=True):
    name: str
    levels: list[Figure]
    changes: list[Figure]
    """From the first variant to each of the others."""


def measures_of(contrast: Contrast) -> list[Measure]:
    return [
        Measure(
            name,
            [_spread(each) if name == ROUNDS else _rate(each) for each in levels],
            list(map(_spread if name == ROUNDS else _rate_change, contrast.changes[name][1:])),
        )
        for name, levels in contrast.levels.items()
    ]


def _rate(mean: Mean) -> Figure:
    total = min(max(mean.mean, 0), 1) * mean.count
    return Figure(mean.mean, *interval(total, mean.count))


def _rate_change(mean: Mean) -> Figure:
    """Its interval is at least as wide as the share of games that a run this long can miss."""
    if mean.count < 2:
        return _spread(mean)
    margin = max(mean.margin, interval(0, mean.count)[1])
    return Figure(mean.mean, max(mean.mean - margin, -1), min(mean.mean + margin, 1))


def _spread(mean: Mean) -> Figure:
    if mean.count < 2:
        return Figure(mean.mean, None, None)
    return Figure(mean.mean, mean.mean - mean.margin, mean.mean + mean.margin)
