"""What a stopped job gives to download. Each file is as `simulate` or `compare` writes it."""

import io
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import msgspec

from wartable.engine.names import counted, quote, series
from wartable.lab import errands, sheets, variant_pages
from wartable.lab.report import write_csv
from wartable.lab.summary import outliers_of
from wartable.lab.variants import measures_of
from wartable.server.errors import Missing
from wartable.server.laboratory.job import Job, Series

MEDIA_TYPES = {"json": "application/json", "csv": "text/csv", "html": "text/html"}


class Slow(NamedTuple):
    """A file that another process should make."""

    make: Callable[[], str]


def series_of(job: Job, rules: int) -> Series:
    if not 0 <= rules < len(job.series):
        raise Missing(f"This job has {counted(len(job.series), 'set')} of rules, counted from 0.")
    return job.series[rules]


def record(games: Series, number: int) -> Slow:
    """Of a game, by its number from 1. Only an outlier's answers were kept."""
    if not 1 <= number <= games.tally.games:
        raise Missing(f"There is no such game: this job played {games.tally.games:,}.")
    kept = {it.number: it for it, _ in outliers_of(games.match, games.tally)}
    return Slow(partial(errands.record_to_watch, games.match, kept.get(number - 1, number - 1)))


def file(job: Job, name: str, rules: int) -> str | Slow:
    makers = _OF_A_SERIES | (_OF_A_COMPARISON if job.series[1:] else {})
    if name not in makers:
        raise Missing(f"This job has no file {quote(name)}. Choose {series(makers, 'or')}.")
    return makers[name](job, series_of(job, rules))


def _summary_json(_: Job, games: Series) -> str:
    return _json(games.summary)


def _summary_csv(_: Job, games: Series) -> str:
    sheets.write_summary(out := io.StringIO(), games.summary)
    return out.getvalue()


def _games_csv(_: Job, games: Series) -> str:
    sheets.write_games(out := io.StringIO(), len(games.match.bots), games.games())
    return out.getvalue()


def _report(_: Job, games: Series) -> Slow:
    outliers = [it for it, _ in outliers_of(games.match, games.tally)]
    return Slow(partial(errands.report_with_records, games.match, games.summary, outliers))


def _comparison_json(job: Job, games: Series) -> str:
    labels = _labels(job)
    return _json(
        {
            "games": games.tally.games,
            "seed": games.match.seed,
            "rules": labels,
            "measures": measures_of(job.contrast),
            "crashes": [{"rules": labels[n], **it._asdict()} for n, it in job.contrast.crashes],
        }
    )


def _comparison_csv(job: Job, _: Series) -> str:
    rows = variant_pages.csv_rows(_labels(job), measures_of(job.contrast))
    write_csv(out := io.StringIO(), variant_pages.CSV_HEAD, rows)
    return out.getvalue()


def _comparison_page(job: Job, games: Series) -> Slow:
    heading, measures = sheets.heading(games.summary), measures_of(job.contrast)
    return Slow(partial(variant_pages.comparison_page, heading, _labels(job), measures))


def _labels(job: Job) -> list[str]:
    return [each.label for each in job.series]


def _json(data: object) -> str:
    return msgspec.json.format(msgspec.json.encode(data)).decode() + "\n"


_Makers = dict[str, Callable[[Job, Series], str | Slow]]
_OF_A_SERIES: _Makers = {
    "summary.json": _summary_json,
    "summary.csv": _summary_csv,
    "games.csv": _games_csv,
    "report.html": _report,
}
_OF_A_COMPARISON: _Makers = {
    "comparison.json": _comparison_json,
    "comparison.csv": _comparison_csv,
    "comparison.html": _comparison_page,
}
