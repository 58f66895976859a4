"""A match's results as plain figures. This is what `simulate --json` prints."""

from bisect import bisect_left
from collections.abc import Iterator
from itertools import accumulate
from math import isfinite
from typing import Any

from msgspec import Struct

from wartable.lab import outliers
from wartable.lab.accounts import NO_SEAT
from wartable.lab.estimates import Mean, interval
from wartable.lab.match import Match
from wartable.lab.outcome import Outcome
from wartable.lab.simulation import margin
from wartable.lab.tally import Tally
from wartable.library import title_for
from wartable.titles.scenario import RANDOM

_RARE = 0.25
"""A result is an outlier if it comes up less often. For a win, this is with two seats."""


class Rate(Struct):
    label: str
    count: int
    rate: float
    low: float
    high: float


class Average(Struct):
    mean: float
    low: float | None
    high: float | None


class Length(Struct):
    """In rounds."""

    average: Average
    least: int
    median: int
    most: int
    games: dict[int, int]


class UnitFigures(Struct):
    """Sums over the finished games."""

    seat: int
    name: str
    fielded: int
    survived: int
    dealt: float
    taken: float
    kills: int


class WeaponFigures(Struct):
    seat: int | None
    """None for a hazard."""
    name: str
    hits: int
    dealt: float
    kills: int


class Outlier(Struct):
    game: int
    """Its number from 1, as `--replay` takes it."""
    why: list[str]
    seed: int
    seats: tuple[str, ...]
    winners: tuple[int, ...]
    rounds: int
    decisions: int


class Summary(Struct, kw_only=True):
    game: str
    title: str
    scenario: str
    games: int
    finished: int
    """Those that did not crash. Every rate is of these."""
    seed: int
    seats: tuple[str, ...]
    wins: list[int]
    seat_wins: list[int]
    draws: int
    decisions: int
    margin: float
    win_rates: list[Rate]
    seat_rates: list[Rate]
    draw_rate: Rate
    round_limit: Rate | None
    first_player: Rate | None
    first_player_advantage: Average | None
    """The first mover's score less the mean score of the seats."""
    length: Length | None
    endings: list[Rate]
    damage: str
    """What a point of it is."""
    units: list[UnitFigures]
    weapons: list[WeaponFigures]
    outliers: list[Outlier]
    crashes: list[dict[str, Any]]
    rules_seen: dict[str, int]


def summarise(match: Match, tally: Tally) -> Summary:
    setup, places = match.setup(0), range(len(match.bots))
    title = title_for(setup)

    def rate(label: str, count: int, games: int = tally.finished) -> Rate:
        return Rate(label, count, count / max(games, 1), *interval(count, games))

    names = ["" if setup.scenario == RANDOM else f" ({seat.name})" for seat in setup.seats]
    first = rate("First player", tally.first_wins, tally.with_first)
    return Summary(
        game=title.id,
        title=title.name,
        scenario=setup.scenario,
        games=tally.games,
        finished=tally.finished,
        seed=match.seed,
        seats=match.bots,
        wins=[tally.wins[place] for place in places],
        seat_wins=[tally.seat_wins[seat] for seat in places],
        draws=tally.draws,
        decisions=tally.decisions,
        margin=margin(tally),
        win_rates=[rate(_bot_name(match, place), tally.wins[place]) for place in places],
        seat_rates=[rate(f"Seat {n + 1}{names[n]}", tally.seat_wins[n]) for n in places],
        draw_rate=rate("Draws", tally.draws),
        round_limit=rate("Ended at the round limit", tally.at_limit) if title.analyst else None,
        first_player=first if tally.with_first else None,
        first_player_advantage=_average(tally.first_edge) if tally.with_first else None,
        length=_length(tally) if tally.finished else None,
        endings=[rate(rule, count) for rule, count in tally.endings.most_common() if rule],
        damage=title.analyst.damage if title.analyst else "",
        units=[
            UnitFigures(seat, name, it.fielded, it.survived, it.dealt, it.taken, it.kills)
            for (seat, name), it in sorted(tally.units.items(), key=_by_seat_and_damage)
        ],
        weapons=[
            WeaponFigures(_seat(seat), name, it.hits, it.dealt, it.kills)
            for (seat, name), it in sorted(tally.weapons.items(), key=_by_seat_and_damage)
        ],
        outliers=[
            Outlier(it.number + 1, why, it.seed, it.seats, it.winners, it.rounds, it.decisions)
            for it, why in outliers_of(match, tally)
        ],
        crashes=[crash._asdict() for crash in tally.crashes],
        rules_seen=dict(sorted(tally.rules_seen.items())),
    )


def outliers_of(match: Match, tally: Tally) -> list[tuple[Outcome, list[str]]]:
    """Each with the reasons: crashes, then rare results, then extremes. They replay exactly."""
    found: dict[int, tuple[Outcome, list[str]]] = {}
    for kind, why in _unusual(match, tally):
        for place, (_, game) in enumerate(tally.candidates.get(kind, ())):
            ranked = kind in (outliers.LONGEST, outliers.SHORTEST, outliers.BLOODIEST)
            reason = f"{('Second', 'Third')[place - 1]} {why.lower()}" if ranked and place else why
            found.setdefault(game.number, (game, []))[1].append(reason)
    return list(found.values())


def _unusual(match: Match, tally: Tally) -> Iterator[tuple[str, str]]:
    rare, seats = _RARE * tally.finished, len(match.bots)
    yield outliers.CRASHED, outliers.CRASHED
    for place in range(seats):
        if tally.wins[place] < rare * 2 / seats:
            yield outliers.won_by_bot(place), f"Rare win for {_bot_name(match, place)}"
        if tally.seat_wins[place] < rare * 2 / seats:
            yield outliers.won_by_seat(place), f"Rare win for seat {place + 1}"
    if tally.draws < rare:
        yield outliers.DRAWN, outliers.DRAWN
    if tally.at_limit < rare:
        yield outliers.AT_LIMIT, outliers.AT_LIMIT
    for kind in (outliers.LONGEST, outliers.SHORTEST, outliers.BLOODIEST):
        yield kind, kind


def _bot_name(match: Match, place: int) -> str:
    bot = match.bots[place]
    return f"{bot} {place + 1}" if match.bots.count(bot) > 1 else bot


def _average(mean: Mean) -> Average:
    return Average(mean.mean, *(end if isfinite(end) else None for end in mean.interval))


def _length(tally: Tally) -> Length:
    games = dict(sorted(tally.rounds.items()))
    rounds, middle = list(games), bisect_left(list(accumulate(games.values())), tally.finished / 2)
    return Length(_average(tally.length), rounds[0], rounds[middle], rounds[-1], games)


def _seat(seat: int) -> int | None:
    return None if seat == NO_SEAT else seat


def _by_seat_and_damage(entry: tuple[tuple[int, str], Any]) -> tuple[bool, int, float, str]:
    (seat, name), account = entry
    return seat == NO_SEAT, seat, -account.dealt, name
