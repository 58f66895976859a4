"""The games from which worths are estimated."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import groupby
from random import Random
from typing import Any

from wartable.forces import Force
from wartable.forces.appraiser import Appraiser
from wartable.lab.balance.arena import Bout, Played, appraiser_for, fight, lost, seated
from wartable.lab.balance.fitting import Design, Fit, Meeting, fit
from wartable.lab.balance.model import Model
from wartable.lab.match import Match
from wartable.lab.running import Runner, SavedRun

FIRST_STAGE = 100
_LINE_UP = 12
_UNEVEN = 1.2
"""The widest log odds that a match aims at. Only uneven ones show what an advantage is worth."""
_HELD_OUT = 5


def is_held_out(meeting: int) -> bool:
    """These are for checking predictions. They are made even by price or guess alone."""
    return meeting % _HELD_OUT == _HELD_OUT - 1


@dataclass(frozen=True)
class Survey:
    """A `Job`. Games 2n and 2n + 1 are between the same random forces, with sides swapped.

    A foregone result teaches nothing, so the forces are those that `model` finds nearly even.
    """

    match: Match
    model: Model | None = None

    def forces(self, number: int) -> tuple[Force, ...]:
        meeting, appraiser = number // 2, appraiser_for(self.match)
        rng, model = Random(f"rivals:{self.match.seed}:{meeting}"), self.model
        if model is None or is_held_out(meeting):
            model = Model.untaught(appraiser.numbers_count)
        first, *others = appraiser.line_up(rng, _LINE_UP)
        wanted = model.rating(appraiser.holdings(first)) + rng.uniform(-_UNEVEN, _UNEVEN)
        second = min(others, key=lambda each: abs(model.rating(appraiser.holdings(each)) - wanted))
        return (first, second) if rng.random() < 0.5 else (second, first)

    def prepare(self) -> None:
        """Several matches, since one might suit a scenario's fixed positions by chance."""
        for number in range(0, 8, 2):
            seated(self.match, self.forces(number), number).prepare()

    def item(self, number: int) -> Bout:
        return fight(self.match, self.forces(number), number)

    def failed(self, number: int, error: str) -> Bout:
        try:
            forces = self.forces(number)
        except Exception:  # The fault may have been in drawing them.
            forces = ()
        return lost(self.match, forces, number, error)

    def run(
        self,
        games: int,
        runner: Runner,
        saved: SavedRun,
        progress: Callable[[int], None] | None = None,
    ) -> Played:
        """Play in stages, each matched by a fit of those before. `saved` must keep whole bouts.

        The stages do not depend on `games`, so a run that is extended is one that was never cut.
        """
        played = Played()
        for start, end in _stages(games):
            if saved.done < end or end == games:
                job = replace(self, model=self._taught(saved, start))
                played = runner.run(job, end, Played(), progress=progress, saved=saved)
        return played

    def meetings(self, bouts: Iterable[Bout]) -> dict[int, Meeting]:
        """By number, and without the games that crashed."""
        appraiser, found = appraiser_for(self.match), {}
        for number, pair in groupby(bouts, lambda bout: bout.number // 2):
            if games := [bout for bout in pair if not bout.crash]:
                ours, theirs = map(appraiser.holdings, games[0].forces)
                results = [(bout.score, _lead(appraiser, bout)) for bout in games]
                found[number] = Meeting(ours, theirs, results)
        return found

    def fit(self, design: Design, *, pinned: bool = False) -> Fit:
        numbers_count, (bot, other) = appraiser_for(self.match).numbers_count, self.match.bots
        return fit(design, numbers_count=numbers_count, two_bots=bot != other, pinned=pinned)

    def _taught(self, saved: SavedRun, games: int) -> Model | None:
        meetings = self.meetings(bout for bout in saved.rows(Bout) if bout.number < games)
        fitted = [each for number, each in meetings.items() if not is_held_out(number)]
        return self.fit(Design(fitted)).model if fitted else None


def _stages(games: int) -> Iterator[tuple[int, int]]:
    start, end = 0, FIRST_STAGE
    while start < games:
        yield start, min(end, games)
        start, end = end, end + end // 6 * 2


def _lead(appraiser: Appraiser[Any], bout: Bout) -> int:
    """Who moved first, or else who had the first seat."""
    return bout.first if bout.first and not appraiser.buys_initiative else 1 - 2 * bout.seat
