"""One job: a thread that only deals out games to other processes and adds up what they send."""

import logging
import secrets
import threading
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial

from msgspec import msgpack
from msgspec.structs import replace

from wartable.bots import studies_for
from wartable.lab import Cancelled, Match, Outcome, Runner, Tally
from wartable.lab.errands import ErrandFailed, elsewhere, prepared
from wartable.lab.simulation import games_for, is_precise
from wartable.lab.summary import Summary, summarise
from wartable.lab.variants import Contrast, Variants
from wartable.server.clock import Now
from wartable.server.laboratory import findings
from wartable.server.laboratory.schema import JobState, LabJob
from wartable.server.limits import Limits

logger = logging.getLogger(__name__)


@dataclass
class Series:
    """The games under one set of rules."""

    label: str
    match: Match
    summary: Summary
    """It is of no games until the job stops, since making one sets a game up."""
    tally: Tally = field(default_factory=Tally)
    _rows: list[bytes] = field(default_factory=list)

    def add(self, game: Outcome) -> None:
        self.tally.add(game)
        row = replace(game, rules_seen={}, units={}, weapons={}, answers=b"")
        self._rows.append(msgpack.encode(row))

    def games(self) -> Iterator[Outcome]:
        """Each with only what its row in a CSV file needs."""
        return (msgpack.decode(row, type=Outcome) for row in self._rows)


class Job:
    """Only `info` and `cancel` may be used while it is running."""

    def __init__(
        self, owner: str, matches: dict[str, Match], games: int, precision: float | None
    ) -> None:
        self.id, self.owner = secrets.token_hex(8), owner
        self.series = [Series(label, it, summarise(it, Tally())) for label, it in matches.items()]
        self.contrast = Contrast()
        self.state: JobState = "running"
        self.cancel = threading.Event()
        self._games, self._precision = games, precision
        self._seats = len(self.series[0].match.bots)
        self._expected = min(games, games_for(precision, self._seats)) if precision else games
        self._heading = findings.heading(self.series[0].match, list(matches))
        self._seconds, self._note = 0.0, ""
        self._adding = threading.Lock()

    def start(self, limits: Limits, now: Now) -> None:
        work = limits, now, now()
        self.thread = threading.Thread(target=self._work, args=work, name="lab", daemon=True)
        self.thread.start()

    def add(self, games: list[Outcome]) -> None:
        with self._adding:
            self.contrast.add(games)
            for series, game in zip(self.series, games, strict=True):
                series.add(game)

    def info(self) -> LabJob:
        first = self.series[0]
        with self._adding:
            return LabJob(
                id=self.id,
                game=first.match.game,
                heading=self._heading,
                state=self.state,
                note=self._note,
                done=first.tally.games,
                expected=self._expected,
                seconds=self._seconds,
                seed=first.match.seed,
                rates=[findings.so_far(it.label, it.summary, it.tally) for it in self.series],
            )

    def _work(self, limits: Limits, now: Now, started: float) -> None:
        def must_stop() -> bool:
            self._seconds = now() - started
            return self.cancel.is_set() or self._seconds >= limits.lab_seconds

        labels, matches = zip(*((it.label, it.match) for it in self.series), strict=True)
        runner = Runner(limits.lab_processes, background=True)
        state: JobState = "finished"
        try:
            try:
                for match in matches:
                    _study(match, must_stop)
                job = Variants(labels, matches, whole=True)
                runner.run(job, self._games, self, enough=Job._is_precise, cancel=must_stop)
            except Cancelled:
                state = "cancelled" if self.cancel.is_set() else "out of time"
            for series in self.series:
                series.summary = summarise(series.match, series.tally)
        except Exception:
            logger.exception("A lab job failed.")
            state = "failed"
        with self._adding:
            self._note, self.state = self._closing_note(state, limits), state

    def _is_precise(self) -> bool:
        return all(is_precise(it.tally, self._precision, self._seats) for it in self.series)

    def _closing_note(self, state: JobState, limits: Limits) -> str:
        if state == "failed":
            return "The server met a fault of its own, and has logged it."
        late = f"This server stops a job after {limits.lab_seconds:,} seconds. "
        note = late * (state == "out of time")
        if all(it.tally.finished for it in self.series):
            margin = max(it.summary.margin for it in self.series)
            note += f"Every win rate is known to within {margin:.1%}"
            short = self._precision and margin > self._precision
            note += f", short of the {self._precision:.1%} asked for." if short else "."
        return note.strip()


def _study(match: Match, must_stop: Callable[[], bool]) -> None:
    """In one process, or every worker would solve the game at once, each with a gigabyte."""
    if studies_for(match.setup(0)):
        with suppress(ErrandFailed):  # The games then crash, and report the cause.
            elsewhere(partial(prepared, match), must_stop)
