"""A job's figures as the Lab page draws them, in the words of `simulate` and `compare`."""

from collections.abc import Sequence

from msgspec.structs import replace

from wartable.bots.levels import levels_of
from wartable.engine.names import percent, series
from wartable.lab import Match, Tally, interval, sheets, variant_pages
from wartable.lab.summary import Rate, Summary
from wartable.lab.variants import ROUNDS, Measure
from wartable.library import title_of
from wartable.server.laboratory.schema import (
    LabComparison,
    LabEstimate,
    LabFindings,
    LabPlot,
    LabSheet,
)

_MOST_CRASHES = 20


def heading(match: Match, labels: Sequence[str]) -> str:
    housed = len(labels) > 1 or match.house_rules
    rules = f", under {' and '.join(labels)}" if housed else ""
    levels = _levels(match.game)
    bots = [levels.get(bot, bot) for bot in match.bots]
    players = f"{bots[0]} bots" if len(set(bots)) == 1 else series(bots)
    return f"{match.setup(0).briefing.name}: {players}{rules}"


def so_far(label: str, named: Summary, tally: Tally) -> LabPlot:
    """The wins and draws of a tally. `named` is any summary of its match."""
    games = tally.finished
    levels = _levels(named.game)
    bots = [
        _share(it.label.replace(bot, levels.get(bot, bot), 1), tally.wins[n], games)
        for n, (bot, it) in enumerate(zip(named.seats, named.win_rates, strict=True))
        if len(set(named.seats)) > 1  # Between copies of one bot, they would show only luck.
    ]
    seats = [
        _share(it.label, tally.seat_wins[n], games, n) for n, it in enumerate(named.seat_rates)
    ]
    even = tally.wins.total() / max(games, 1) / len(seats)
    return LabPlot(label, [*bots, *seats, _share("Draws", tally.draws, games)], even)


def findings_of(label: str, summary: Summary, tally: Tally) -> LabFindings:
    wins = so_far(label, summary, tally)
    if summary.first_player:
        wins.estimates.insert(-1, _rate(summary.first_player, tally.with_first))
    if summary.round_limit:
        wins.estimates.append(_rate(summary.round_limit, summary.finished))
    crashes = [
        [str(it.number + 1), str(it.seed), ", ".join(it.seats), it.error]
        for it in tally.crashes[:_MOST_CRASHES]
    ]
    levels = _levels(summary.game)
    outliers = [
        replace(it, seats=tuple([levels.get(bot, bot) for bot in it.seats]))
        for it in summary.outliers
    ]
    endings = [replace(it, label=_in_words(it.label)) for it in summary.endings]
    summary = replace(summary, outliers=outliers, endings=endings)
    return LabFindings(
        label=label,
        crashes=LabSheet(["Game", "Seed", "Seats", "Fault"], crashes),
        crash_note=sheets.crashes(summary),
        wins=wins,
        advantage=sheets.advantage(summary),
        length=sheets.length(summary),
        lengths=list(summary.length.games.items()) if summary.length else [],
        endings=_sheet(sheets.endings(summary), Rate=[it.rate for it in summary.endings]),
        damage=summary.damage,
        units=_sheet(
            sheets.units(summary),
            Survive=[it.survived / it.fielded for it in summary.units],
            Dealt=_of_the_most([it.dealt / it.fielded for it in summary.units]),
        ),
        weapons=_sheet(
            sheets.weapons(summary), Damage=_of_the_most([it.dealt for it in summary.weapons])
        ),
        outliers=_sheet(sheets.outliers(summary)),
    )


def comparison_of(labels: Sequence[str], measures: Sequence[Measure]) -> LabComparison:
    changes = [
        LabEstimate(
            each.name,
            *variant_pages.ends(each.changes[0]),
            variant_pages.shown(each, each.changes[0].value, "+"),
            variant_pages.span(each, each.changes[0], "+"),
        )
        for each in measures
        if each.name != ROUNDS
    ]
    reach = max(0.01, *(max(-it.low, it.high) for it in changes))
    head = ["Measure", *map(str.capitalize, labels), "Change", "95% interval"]
    return LabComparison(
        variant_pages.verdict(labels, measures),
        LabPlot(f"Change under {labels[1]}", changes, 0, -reach, reach),
        LabSheet(head, list(variant_pages.comparison_rows(measures))),
        variant_pages.NOTE,
    )


def _levels(game: str) -> dict[str, str]:
    """What the set-up page calls each bot."""
    return {level.bot: level.label for level in levels_of(title_of(game))}


def _in_words(rule: str) -> str:
    """`swarm.end.last-fleet` is `Last fleet`."""
    return rule.rpartition(".")[-1].replace("-", " ").capitalize()


def _share(label: str, count: int, games: int, seat: int | None = None) -> LabEstimate:
    rate, (low, high) = count / max(games, 1), interval(count, games)
    detail = f"{count:,} of {games:,}; {low:.1%} to {high:.1%}"
    return LabEstimate(label, rate, low, high, percent(rate) if games else "–", detail, seat)


def _rate(rate: Rate, games: int) -> LabEstimate:
    return _share(rate.label, rate.count, games)


def _sheet(sheet: sheets.Sheet, **bars: list[float]) -> LabSheet:
    return LabSheet(list(sheet.head), [list(row) for row in sheet.rows], bars)


def _of_the_most(values: Sequence[float]) -> list[float]:
    most = max(values, default=0) or 1
    return [value / most for value in values]
