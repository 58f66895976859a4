"""Plays a match, for so many games or until its win rates are known well enough."""

from bisect import bisect_left
from collections.abc import Callable

from wartable.lab.estimates import interval
from wartable.lab.match import Match
from wartable.lab.running import Runner, SavedRun
from wartable.lab.tally import Tally

LEAST_GAMES = 30
"""Before a run may stop for its precision."""


def simulate(
    match: Match,
    games: int,
    jobs: Runner | int | None = None,
    progress: Callable[[int], None] | None = None,
    *,
    precision: float | None = None,
    cancel: Callable[[], bool] | None = None,
    saved: SavedRun | None = None,
) -> Tally:
    """Play `games` games on a Runner, or in `jobs` processes, or in one for each core.

    With `precision` it stops as soon as `margin` is no more than that, and every bot has had
    every seat equally often. The other arguments are those of `Runner.run`.
    """

    def enough(tally: Tally) -> bool:
        return is_precise(tally, precision, len(match.bots))

    match.prepare()
    runner = jobs if isinstance(jobs, Runner) else Runner(jobs)
    return runner.run(
        match, games, Tally(), enough=enough, progress=progress, cancel=cancel, saved=saved
    )


def is_precise(tally: Tally, precision: float | None, seats: int) -> bool:
    if precision is None or tally.games < LEAST_GAMES or tally.games % seats:
        return False
    # A match in which every game crashes would never get there.
    return not tally.finished or margin(tally) <= precision


def games_for(precision: float, seats: int) -> int:
    """The most that a precision takes, which is when a rate is near a half."""
    rounds = range(-(-LEAST_GAMES // seats) * seats, 10**8, seats)
    return rounds[bisect_left(rounds, True, key=lambda n: _half_width(n / 2, n) <= precision)]


def margin(tally: Tally) -> float:
    """Half the width of the widest interval of a win rate, by bot or by seat."""
    counts = (0, *tally.wins.values(), *tally.seat_wins.values())
    return max(_half_width(count, tally.finished) for count in counts)


def _half_width(successes: float, trials: int) -> float:
    low, high = interval(successes, trials)
    return (high - low) / 2
