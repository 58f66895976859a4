"""Many games at once, for those who study a game instead of playing it.

A study is a `Job`, a `Total` and a `Runner`:

    @dataclass
    class Score:
        mean: Mean = field(default_factory=Mean)

        def add(self, game: Outcome) -> None:
            if not game.crash:
                self.mean.add(game.bot_score(0))

    match = Match(game="sirius", bots=("greedy", "random"), seed=1)
    match.prepare()
    Runner().run(match, 1000, Score()).mean.interval

`lab.report` has the pieces of a CSV file and an HTML page, and `cli.running` the shared options.
"""

from wartable.lab.estimates import Mean, interval
from wartable.lab.match import Match, bot_luck
from wartable.lab.outcome import Outcome
from wartable.lab.running import Cancelled, Job, Runner, SavedRun, Total, pulse
from wartable.lab.simulation import simulate
from wartable.lab.tally import Crash, Tally

__all__ = [
    "Cancelled",
    "Crash",
    "Job",
    "Match",
    "Mean",
    "Outcome",
    "Runner",
    "SavedRun",
    "Tally",
    "Total",
    "bot_luck",
    "interval",
    "pulse",
    "simulate",
]
