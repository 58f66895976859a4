"""A match's results in words and rows, for the terminal, the page and CSV alike."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple, TextIO

from msgspec.structs import asdict, replace

from wartable.engine.names import counted, percent, series
from wartable.lab.outcome import Outcome
from wartable.lab.report import write_csv
from wartable.lab.summary import Average, Outlier, Rate, Summary


class Sheet(NamedTuple):
    head: Sequence[str]
    rows: Sequence[Sequence[str]]


def heading(summary: Summary) -> str:
    games = counted(summary.games, "game")
    return f"{summary.title}, {summary.scenario}: {games} from seed {summary.seed}"


def results(summary: Summary) -> Sheet:
    wins = [*summary.win_rates, *summary.seat_rates, *filter(None, [summary.first_player])]
    rates = [replace(each, label=f"{each.label} wins") for each in wins]
    return _rates("Result", [*rates, summary.draw_rate, *filter(None, [summary.round_limit])])


def endings(summary: Summary) -> Sheet:
    return _rates("Ended by", summary.endings)


def units(summary: Summary) -> Sheet:
    rows = [
        (
            _seat(it.seat),
            it.name,
            f"{it.fielded / summary.finished:,.1f}",
            percent(it.survived / it.fielded),
            *(f"{each / it.fielded:,.2f}" for each in (it.dealt, it.taken, it.kills)),
        )
        for it in summary.units
    ]
    return Sheet(("Seat", "Unit", "Per game", "Survive", "Dealt", "Taken", "Kills"), rows)


def weapons(summary: Summary) -> Sheet:
    rows = [
        (
            _seat(it.seat),
            it.name,
            *(f"{each / summary.finished:,.2f}" for each in (it.hits, it.dealt, it.kills)),
            f"{it.dealt / max(it.hits, 1):,.2f}",
        )
        for it in summary.weapons
    ]
    return Sheet(("Seat", "Weapon", "Rolls", "Damage", "Kills", "Per roll"), rows)


def outliers(summary: Summary) -> Sheet:
    crashed = {crash["number"] + 1 for crash in summary.crashes}
    rows = [
        (str(it.game), "; ".join(it.why), *(("–", "–") if it.game in crashed else _course(it)))
        for it in summary.outliers
    ]
    return Sheet(("Game", "Why", "Winner", "Rounds"), rows)


def length(summary: Summary) -> str:
    if not (it := summary.length):
        return ""
    return (
        f"A game took {it.average.mean:.1f} rounds{_within(it.average, '{:.1f}')} and "
        f"{summary.decisions / summary.finished:.1f} decisions on average. The shortest took "
        f"{counted(it.least, 'round')}, the median {it.median} and the longest {it.most}."
    )


def advantage(summary: Summary) -> str:
    if not (it := summary.first_player_advantage):
        return ""
    return (
        f"Whoever moved first scored {it.mean:+z.1%} against an even share"
        f"{_within(it, '{:+z.1%}')}, with draws shared out."
    )


def crashes(summary: Summary) -> str:
    games = counted(len(summary.crashes), "game")
    return f"{games} crashed. The rates leave those out." if summary.crashes else ""


def write_games(file: TextIO, seats: int, games: Iterable[Outcome]) -> None:
    """A row for each game. Games and seats are numbered from 1."""
    head = ["game", "seed"]
    head += [f"seat_{n + 1}_{part}" for n in range(seats) for part in ("bot", "name", "score")]
    head += ["result", "first_seat", "rounds", "decisions", "damage", "ending", "at_limit", "crash"]
    write_csv(file, head, map(_game_row, games))


def write_summary(file: TextIO, summary: Summary) -> None:
    """A row for each figure, with its interval if it has one."""
    head = ("table", "seat", "name", "measure", "value", "low", "high")
    write_csv(file, head, ([*row, None, None][: len(head)] for row in _figures(summary)))


def _game_row(game: Outcome) -> Iterator[object]:
    yield from (game.number + 1, game.seed)
    for seat, bot in enumerate(game.seats):
        yield from (bot, None, None) if game.crash else (bot, game.names[seat], game.score(seat))
    if game.crash:
        yield from ("crash", None, None, game.decisions, None, None, None, game.crash)
        return
    yield "win" if game.winners else "draw"
    yield None if game.first is None else game.first + 1
    yield from (game.rounds, game.decisions, game.damage, game.ending, int(game.at_limit), None)


def _figures(summary: Summary) -> Iterator[tuple[object, ...]]:
    yield "run", None, "Games", "count", summary.games
    yield "run", None, "Crashes", "count", len(summary.crashes)
    others = filter(None, [summary.first_player, summary.draw_rate, summary.round_limit])
    for table, rates in (
        ("bots", summary.win_rates),
        ("seats", summary.seat_rates),
        ("results", others),
        ("endings", summary.endings),
    ):
        for number, it in enumerate(rates, start=1):
            seat = number if table == "seats" else None
            yield table, seat, it.label, "count", it.count
            yield table, seat, it.label, "rate", it.rate, it.low, it.high
    for name, average in (
        ("First player advantage", summary.first_player_advantage),
        ("Rounds", summary.length.average if summary.length else None),
    ):
        if average:
            yield "results", None, name, "mean", average.mean, average.low, average.high
    for table, entries in (("units", summary.units), ("weapons", summary.weapons)):
        for entry in entries:
            seat = None if entry.seat is None else entry.seat + 1
            for measure, value in list(asdict(entry).items())[2:]:
                yield table, seat, entry.name, measure, value


def _rates(name: str, rates: Iterable[Rate]) -> Sheet:
    rows = [
        (it.label, f"{it.count:,}", percent(it.rate), f"{it.low:.1%} to {it.high:.1%}")
        for it in rates
    ]
    return Sheet((name, "Games", "Rate", "95% interval"), rows)


def _course(game: Outlier) -> tuple[str, str]:
    winners = [f"{game.seats[seat]} in seat {seat + 1}" for seat in game.winners]
    return series(winners) if winners else "Nobody", str(game.rounds)


def _within(average: Average, form: str) -> str:
    if average.low is None:
        return ""
    return f" (95% interval {form.format(average.low)} to {form.format(average.high)})"


def _seat(seat: int | None) -> str:
    return "–" if seat is None else str(seat + 1)
