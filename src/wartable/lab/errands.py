"""One call as a job, so that a server can have another process make a replay or a report."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass

from wartable.lab.match import Match
from wartable.lab.match_page import match_page
from wartable.lab.outcome import Outcome
from wartable.lab.running import Runner
from wartable.lab.summary import Summary

MOST_EMBEDDED = 4_000_000
"""The characters of records that one page may carry."""


class ErrandFailed(Exception):
    """The call raised, hung or killed its process."""


@dataclass(frozen=True)
class _Errand:
    call: Callable[[], str]

    def item(self, number: int) -> str | ErrandFailed:
        return self.call()

    def failed(self, number: int, error: str) -> ErrandFailed:
        return ErrandFailed(error)


@dataclass
class _Reply:
    text: str | ErrandFailed = ""

    def add(self, text: str | ErrandFailed) -> None:
        self.text = text


def elsewhere(call: Callable[[], str], cancel: Callable[[], bool]) -> str:
    """What a picklable call returns, from a fresh process at the lowest priority."""
    reply = Runner(1, background=True).run(_Errand(call), 1, _Reply(), cancel=cancel)
    if isinstance(reply.text, ErrandFailed):
        raise reply.text
    return reply.text


def prepared(match: Match) -> str:
    match.prepare()
    return ""


def record_to_watch(match: Match, game: Outcome | int) -> str:
    """That of a crashed game is marked, or a server's bots would play on from it."""
    outcome = match.item(game) if isinstance(game, int) else game
    record = match.replay(outcome)
    record.watch_only = bool(outcome.crash)
    return record.dumps()


def report_with_records(match: Match, summary: Summary, outliers: Sequence[Outcome]) -> str:
    records, room = {}, MOST_EMBEDDED
    for game in outliers:
        with suppress(*[Exception] if game.crash else []):  # It may have crashed as it began.
            record = match.replay(game).dumps()
            if (room := room - len(record)) < 0:
                break
            records[game.number + 1] = record
    return match_page(summary, records)
